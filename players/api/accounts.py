"""Signing up."""

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from config.http.bodies import Body, read_body
from config.http.schema import request_example
from players import actions
from players.api import entrance
from players.api.entrance import EntranceView, SignedIn, signed_in
from players.authentication import BearerAuthentication, caller_if_any


class GuestBody(Body, frozen=True):
    """A new guest. Without a name, they are given one."""

    name: entrance.Name | None = None
    device: entrance.DeviceName = ""


class SignUpBody(Body, frozen=True):
    """A new account. Its name is by default the guest's own, or else the username."""

    username: entrance.Username
    password: entrance.NewPassword
    name: entrance.Name | None = None
    email: entrance.Email | None = None
    device: entrance.DeviceName = ""


class GuestsView(EntranceView):
    rates = {"POST": "sign_up"}

    @extend_schema(
        operation_id="create_guest",
        summary="Start playing as a guest",
        tags=["accounts"],
        request=GuestBody,
        responses={201: SignedIn},
        examples=[request_example("With a name", {"name": "Marta"})],
    )
    def post(self, request: Request) -> Response:
        body = read_body(request, GuestBody)
        guest = actions.create_guest(name=body.name or "")
        return signed_in(guest, actions.issue_token(player=guest, name=body.device))


class PlayersView(EntranceView):
    authentication_classes = [BearerAuthentication]
    rates = {"POST": "sign_up"}

    @extend_schema(
        operation_id="sign_up",
        summary="Open an account, or turn a guest into one",
        tags=["accounts"],
        request=SignUpBody,
        responses={201: SignedIn},
        examples=[request_example("Sign up", {"username": "ines", "password": "plum orchard 9"})],
    )
    def post(self, request: Request) -> Response:
        """Sent with a guest's token, it keeps that guest's id, games and tokens."""
        body = read_body(request, SignUpBody)
        player = actions.register(
            username=body.username,
            password=body.password,
            name=body.name or "",
            email=body.email or "",
            guest=caller_if_any(request),
        )
        return signed_in(player, actions.issue_token(player=player, name=body.device))
