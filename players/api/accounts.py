from typing import Annotated

from django.contrib.auth import authenticate
from drf_spectacular.utils import extend_schema
from msgspec import Meta, Struct
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from config.http.bodies import Body, read_body
from config.http.problems import unauthenticated
from config.http.views import ApiView
from players import actions
from players.authentication import caller
from players.models import Player
from players.seeds import next_commitment
from players.shapes import PlayerRef, player_ref


class GuestBody(Body):
    """A new guest."""

    name: Annotated[str, Meta(max_length=30)] = ""


class SignInBody(Body):
    """A username and its password."""

    username: Annotated[str, Meta(max_length=30)]
    password: Annotated[str, Meta(max_length=256)]


class SignedIn(Struct, frozen=True):
    """A player, and a new token of theirs."""

    player: PlayerRef
    token: str


class Account(Struct, frozen=True):
    """The caller."""

    id: str
    name: str
    commitment: str


def _signed_in(player: Player) -> Response:
    return Response(SignedIn(player_ref(player), actions.issue_token(player=player)), status=201)


class DoorView(ApiView):
    permission_classes = [AllowAny]
    remembers_answers = False


class GuestsView(DoorView):
    @extend_schema(operation_id="create_guest", request=GuestBody, responses={201: SignedIn})
    def post(self, request: Request) -> Response:
        return _signed_in(actions.create_guest(name=read_body(request, GuestBody).name.strip()))


class PlayersView(DoorView):
    @extend_schema(operation_id="sign_up", request=SignInBody, responses={201: SignedIn})
    def post(self, request: Request) -> Response:
        body = read_body(request, SignInBody)
        return _signed_in(actions.register(username=body.username, password=body.password))


class SignInView(DoorView):
    @extend_schema(operation_id="sign_in", request=SignInBody, responses={201: SignedIn})
    def post(self, request: Request) -> Response:
        body = read_body(request, SignInBody)
        player = authenticate(username=body.username, password=body.password)
        if not isinstance(player, Player):
            raise unauthenticated("That username and password do not match.")
        return _signed_in(player)


class MeView(ApiView):
    open_to_sanctioned = True

    @extend_schema(operation_id="get_me", responses=Account)
    def get(self, request: Request) -> Response:
        player = caller(request)
        return Response(Account(player.id, player.name, next_commitment(player=player)))
