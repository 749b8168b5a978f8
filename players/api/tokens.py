"""Signing devices in and out."""

from datetime import datetime
from textwrap import wrap
from typing import Annotated

from drf_spectacular.utils import OpenApiParameter, extend_schema
from msgspec import Meta, Struct
from rest_framework.request import Request
from rest_framework.response import Response

from config.http.bodies import Body, read_body
from config.http.paging import PAGING, page_of, paginate
from config.http.schema import request_example
from config.http.views import ApiView
from players import actions
from players.account_shapes import TokenInfo, token_info
from players.api import entrance
from players.api.entrance import EntranceView, SignedIn, signed_in
from players.authentication import caller, calling_token
from players.codes import spell_code
from players.models import MAX_LABEL
from players.queries import tokens_of

TOKEN_ID = OpenApiParameter(
    "token_id", str, OpenApiParameter.PATH, description="A token's id, or `current`."
)


class SignInBody(Body, frozen=True):
    """A username and its password."""

    username: entrance.Username
    password: entrance.Password
    device: entrance.DeviceName = ""


class TransferBody(Body, frozen=True):
    """The code that a signed-in device shows."""

    code: entrance.Code
    device: entrance.DeviceName = ""


class TokenChangesBody(Body, frozen=True):
    """A new name for a token."""

    name: Annotated[str, Meta(max_length=MAX_LABEL)]


class TransferCode(Struct, frozen=True):
    """A code that signs in one other device."""

    code: str
    expires_at: datetime


class SignInView(EntranceView):
    @extend_schema(
        operation_id="sign_in",
        summary="Sign in",
        tags=["accounts"],
        request=SignInBody,
        responses={201: SignedIn},
        examples=[
            request_example(
                "On a phone", {"username": "ines", "password": "plum orchard 9", "device": "Phone"}
            )
        ],
    )
    def post(self, request: Request) -> Response:
        body = read_body(request, SignInBody)
        return signed_in(
            *actions.sign_in(
                address=self.rate_caller(request),
                username=body.username,
                password=body.password,
                device=body.device,
            )
        )


class TokensView(ApiView):
    open_to_sanctioned = True

    @extend_schema(
        operation_id="list_tokens",
        summary="The devices that are signed in as you",
        tags=["accounts"],
        parameters=PAGING,
        responses=page_of(TokenInfo),
    )
    def get(self, request: Request) -> Response:
        page = paginate(
            request,
            tokens_of(caller(request)),
            order=["-created_at", "id"],
            show=lambda token: token_info(token, current=calling_token(request)),
        )
        return Response(page)


class TokenView(ApiView):
    open_to_sanctioned = True

    @extend_schema(
        operation_id="rename_token",
        summary="Name a token",
        tags=["accounts"],
        parameters=[TOKEN_ID],
        request=TokenChangesBody,
        responses=TokenInfo,
        examples=[request_example("A name", {"name": "Kitchen tablet"})],
    )
    def patch(self, request: Request, token_id: str) -> Response:
        token = actions.rename_token(
            player=caller(request),
            token_id=_resolve(request, token_id),
            name=read_body(request, TokenChangesBody).name,
        )
        return Response(token_info(token, current=calling_token(request)))

    @extend_schema(
        operation_id="revoke_token",
        summary="Sign a device out",
        tags=["accounts"],
        parameters=[TOKEN_ID],
        responses={204: None},
    )
    def delete(self, request: Request, token_id: str) -> Response:
        """Pushes to that device stop. A guest who revokes their last token cannot come back."""
        actions.revoke_token(player=caller(request), token_id=_resolve(request, token_id))
        return Response(status=204)


class BeginTransferView(ApiView):
    remembers_answers = False
    open_to_sanctioned = True

    @extend_schema(
        operation_id="begin_transfer",
        summary="Get a code that signs in another device",
        tags=["accounts"],
        request=None,
        responses={201: TransferCode},
    )
    def post(self, request: Request) -> Response:
        """It works once, for ten minutes, and for guests too. A new code ends the last one."""
        code = actions.begin_transfer(player=caller(request))
        grouped = "-".join(wrap(spell_code(code), 4))
        return Response(TransferCode(grouped, code.expires_at), status=201)


class RedeemTransferView(EntranceView):
    @extend_schema(
        operation_id="redeem_transfer",
        summary="Sign in with a transfer code",
        tags=["accounts"],
        request=TransferBody,
        responses={201: SignedIn},
        examples=[request_example("A code", {"code": "7KQ2-M9XD-41PB", "device": "Laptop"})],
    )
    def post(self, request: Request) -> Response:
        body = read_body(request, TransferBody)
        return signed_in(*actions.redeem_transfer(code=body.code, device=body.device))


def _resolve(request: Request, token_id: str) -> str:
    return calling_token(request).pk if token_id == "current" else token_id
