"""Passwords and email addresses."""

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from config.http.bodies import Body, read_body
from config.http.schema import request_example
from config.http.views import ApiView
from players import actions
from players.api import entrance
from players.api.entrance import EntranceView, SignedIn, signed_in
from players.authentication import caller, calling_token

_CODE = "3N8VQ0TZ5HKD7RWB2YF6XM1CJA"


class PasswordChangeBody(Body, frozen=True):
    """The present password, and the next."""

    password: entrance.Password
    new_password: entrance.NewPassword


class EmailChangeBody(Body, frozen=True):
    """A new address, and the account's password."""

    email: entrance.Email
    password: entrance.Password


class EmailVerificationBody(Body, frozen=True):
    """The code from a mailed link."""

    code: entrance.Code


class ForgottenPasswordBody(Body, frozen=True):
    """The verified address of an account."""

    email: entrance.Email


class PasswordResetBody(Body, frozen=True):
    """The code from a mailed link, and a new password."""

    code: entrance.Code
    new_password: entrance.NewPassword
    device: entrance.DeviceName = ""


class PasswordView(ApiView):
    open_to_sanctioned = True
    rates = {"POST": "sign_in_account"}

    @extend_schema(
        operation_id="change_password",
        summary="Change your password, and sign out your other devices",
        tags=["accounts"],
        request=PasswordChangeBody,
        responses={204: None},
        examples=[
            request_example(
                "A change", {"password": "plum orchard 9", "new_password": "tin roof 44"}
            )
        ],
    )
    def post(self, request: Request) -> Response:
        body = read_body(request, PasswordChangeBody)
        actions.change_password(
            token=calling_token(request), password=body.password, new_password=body.new_password
        )
        return Response(status=204)


class EmailView(ApiView):
    open_to_sanctioned = {"DELETE"}
    rates = {"POST": "email"}

    @extend_schema(
        operation_id="change_email",
        summary="Add or change your email address",
        tags=["accounts"],
        request=EmailChangeBody,
        responses={202: None},
        examples=[
            request_example(
                "An address", {"email": "ines@example.org", "password": "plum orchard 9"}
            )
        ],
    )
    def post(self, request: Request) -> Response:
        """The address is used once the code mailed to it reaches `POST /email/verify`."""
        body = read_body(request, EmailChangeBody)
        actions.change_email(player=caller(request), email=body.email, password=body.password)
        return Response(status=202)

    @extend_schema(
        operation_id="remove_email",
        summary="Remove your email address",
        tags=["accounts"],
        responses={204: None},
    )
    def delete(self, request: Request) -> Response:
        actions.remove_email(player=caller(request))
        return Response(status=204)


class VerifyEmailView(EntranceView):
    @extend_schema(
        operation_id="verify_email",
        summary="Confirm an email address",
        tags=["accounts"],
        request=EmailVerificationBody,
        responses={204: None},
        examples=[request_example("A code", {"code": _CODE})],
    )
    def post(self, request: Request) -> Response:
        actions.verify_email(code=read_body(request, EmailVerificationBody).code)
        return Response(status=204)


class ForgotPasswordView(EntranceView):
    rates = {"POST": "email"}

    @extend_schema(
        operation_id="request_password_reset",
        summary="Have a code for a new password mailed",
        tags=["accounts"],
        request=ForgottenPasswordBody,
        responses={202: None},
        examples=[request_example("An address", {"email": "ines@example.org"})],
    )
    def post(self, request: Request) -> Response:
        """The answer is the same whether or not an account has that address."""
        actions.request_reset(email=read_body(request, ForgottenPasswordBody).email)
        return Response(status=202)


class ResetPasswordView(EntranceView):
    @extend_schema(
        operation_id="reset_password",
        summary="Set a new password with a mailed code",
        tags=["accounts"],
        request=PasswordResetBody,
        responses={201: SignedIn},
        examples=[request_example("A reset", {"code": _CODE, "new_password": "tin roof 44"})],
    )
    def post(self, request: Request) -> Response:
        """Every device is signed out, webhooks are removed, and this device is signed in."""
        body = read_body(request, PasswordResetBody)
        player, token = actions.reset_password(
            code=body.code, new_password=body.new_password, device=body.device
        )
        return signed_in(player, token)
