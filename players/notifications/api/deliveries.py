"""Finding out whether notices get through."""

from typing import Annotated

from drf_spectacular.utils import extend_schema
from msgspec import Meta, Struct
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from config.http.paging import PAGING, Page, page_of, paginate
from config.http.views import ApiView
from players.authentication import caller
from players.notifications import actions, channels, kinds, vapid
from players.notifications.queries import deliveries_of
from players.notifications.shapes import NoticeDelivery, fate_of


class NoticeChannel(Struct, frozen=True):
    """A way to be told, and whether this server offers it."""

    name: str
    on: bool
    detail: Annotated[str | None, Meta(description="Why it is off.")]


class NoticeChannels(Struct, frozen=True):
    """How this server can reach players, and what it tells them."""

    channels: list[NoticeChannel]
    vapid_public_key: Annotated[str | None, Meta(description="Web Push's applicationServerKey.")]
    kinds: Annotated[list[str], Meta(description="The kinds of notice that can be turned off.")]


class ChannelsView(ApiView):
    permission_classes = [AllowAny]

    @extend_schema(
        operation_id="get_channels",
        summary="Which channels for notices are on",
        tags=["notices"],
        responses=NoticeChannels,
    )
    def get(self, request: Request) -> Response:
        off = {name: channels.why_off(name) for name in channels.ALL}
        offered = NoticeChannels(
            channels=[NoticeChannel(name, reason is None, reason) for name, reason in off.items()],
            vapid_public_key=None if off[channels.WEB_PUSH] else vapid.public_key(),
            kinds=list(kinds.OPTIONAL),
        )
        return Response(offered)


class TrialNoticeView(ApiView):
    rates = {"POST": "test_notice"}

    @extend_schema(
        operation_id="send_test_notice",
        summary="Send yourself a test notice",
        tags=["notices"],
        request=None,
        responses={202: page_of(NoticeDelivery)},
    )
    def post(self, request: Request) -> Response:
        """It goes to every receiver, in quiet hours too. `GET /me/deliveries` shows its fate."""
        deliveries = actions.send_test_notice(player=caller(request))
        return Response(Page([fate_of(each) for each in deliveries]), status=202)


class DeliveriesView(ApiView):
    open_to_sanctioned = True

    @extend_schema(
        operation_id="list_deliveries",
        summary="What became of your last week's notices",
        tags=["notices"],
        parameters=PAGING,
        responses=page_of(NoticeDelivery),
    )
    def get(self, request: Request) -> Response:
        deliveries = deliveries_of(caller(request))
        return Response(paginate(request, deliveries, order=["-created_at", "id"], show=fate_of))
