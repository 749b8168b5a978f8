"""Taking one's data away, and deleting it."""

from tempfile import TemporaryFile

from django.http import FileResponse
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from config.http.links import absolute_url
from config.http.views import ApiView
from games.accounts.deletion import delete_account
from games.accounts.export import AccountExport, write_export
from players.api.me import MeView
from players.authentication import caller

TAGS = ["accounts"]


class ExportView(ApiView):
    open_to_sanctioned = True
    rates = {"GET": "export"}

    @extend_schema(
        operation_id="export_me",
        summary="All that is held on you, as one file",
        tags=TAGS,
        responses=AccountExport,
    )
    def get(self, request: Request) -> FileResponse:
        """Of a running game it holds only what you can see at the table."""
        file = TemporaryFile()  # noqa: SIM115 - the response closes it
        write_export(player=caller(request), site=absolute_url(request, ""), file=file)
        file.seek(0)
        return FileResponse(
            file,
            as_attachment=True,
            filename="meldhouse-export.json",
            content_type="application/json",
        )


class DeletableMeView(MeView):
    """The whole of /me, since deleting an account reaches into games and `players` may not."""

    @extend_schema(
        operation_id="delete_me", summary="Delete your account", tags=TAGS, responses={204: None}
    )
    def delete(self, request: Request) -> Response:
        """Resigns your games, revokes your tokens and erases you, for good.

        Your opponents keep the records of your games, with an anonymous player in your seat.
        """
        delete_account(player=caller(request))
        return Response(status=204)
