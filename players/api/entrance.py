"""What the routes that hand out a token have in common."""

from typing import Annotated

from msgspec import Meta, Struct
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from config.http.rates import client_address
from config.http.views import ApiView
from players.models import MAX_LABEL, MAX_NAME, Player
from players.passwords import MAX_PASSWORD
from players.shapes import PlayerRef, player_ref

Name = Annotated[str, Meta(max_length=MAX_NAME, description="What other players see.")]
Username = Annotated[str, Meta(max_length=60, description="2 to 30 of a-z 0-9 . _ -, in any case.")]
Password = Annotated[str, Meta(max_length=MAX_PASSWORD)]
NewPassword = Annotated[str, Meta(max_length=MAX_PASSWORD, description="At least 8 characters.")]
Email = Annotated[str, Meta(max_length=254)]
Code = Annotated[str, Meta(max_length=60, description="In any case; spaces and dashes ignored.")]
DeviceName = Annotated[str, Meta(max_length=MAX_LABEL, description="A name for the new token.")]


class SignedIn(Struct, frozen=True):
    """A player, and a new token of theirs. The token is never shown again."""

    player: PlayerRef
    token: str


def signed_in(player: Player, token: str) -> Response:
    return Response(SignedIn(player_ref(player), token), status=201)


class EntranceView(ApiView):
    """Open to all. It ignores any token, so that an app's revoked one cannot lock it out."""

    authentication_classes = []
    permission_classes = [AllowAny]
    remembers_answers = False
    open_to_sanctioned = True
    rates = {"POST": "sign_in"}

    def rate_caller(self, request: Request) -> str:
        return client_address(request)
