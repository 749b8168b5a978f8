from typing import Annotated

from drf_spectacular.utils import extend_schema
from msgspec import Meta
from rest_framework.request import Request
from rest_framework.response import Response

from config.http.bodies import Body, read_body
from config.http.paging import PAGING, page_of, paginate
from config.http.query import one_of
from config.http.schema import request_example
from config.http.views import ApiView
from games.moderation.actions.reports import file_report
from games.moderation.models import MAX_REPORT, Report
from games.moderation.shapes import ReportView, report_view, reports_by
from players.authentication import caller
from players.text import paragraphs

_REASONS = f"One of: {', '.join(Report.Reason.values)}."


class ReportBody(Body, frozen=True):
    """A complaint about a player."""

    player: Annotated[str, Meta(max_length=64, description="The player's id.")]
    reason: Annotated[str, Meta(max_length=20, description=_REASONS)]
    game: Annotated[str, Meta(max_length=64, description="The id of a game of theirs.")] | None = (
        None
    )
    message: Annotated[str, Meta(max_length=64, description="The id of their message.")] | None = (
        None
    )
    text: Annotated[str, Meta(max_length=MAX_REPORT, description="What happened.")] | None = None


class ReportsView(ApiView):
    rates = {"POST": "report"}

    @extend_schema(
        operation_id="file_report",
        summary="Report a player to the moderators",
        tags=["moderation"],
        request=ReportBody,
        responses={201: ReportView},
        examples=[request_example("Name", {"player": "k3v9x0m2q7c4t8b1n6zr", "reason": "name"})],
    )
    def post(self, request: Request) -> Response:
        """Keeps a copy of the name and the chat as they stand. The player is not told."""
        body = read_body(request, ReportBody)
        report = file_report(
            reporter=caller(request),
            player_id=body.player.strip(),
            reason=one_of(body.reason, Report.Reason.values, field="reason"),
            game_id=(body.game or "").strip(),
            message_id=(body.message or "").strip(),
            text=paragraphs(body.text or ""),
        )
        return Response(report_view(report), status=201)


class MyReportsView(ApiView):
    open_to_sanctioned = True

    @extend_schema(
        operation_id="list_reports",
        summary="List your reports, and what came of them",
        tags=["moderation"],
        parameters=PAGING,
        responses=page_of(ReportView),
    )
    def get(self, request: Request) -> Response:
        reports = reports_by(caller(request))
        return Response(paginate(request, reports, order=["-created_at", "id"], show=report_view))
