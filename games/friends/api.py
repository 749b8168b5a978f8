from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from config.http.api.bodies import Body, read_body
from config.http.api.paging import PAGING, Page, page_of, page_rows
from config.http.api.problems import invalid_field
from config.http.api.query import choice
from config.http.api.views import ApiView
from config.http.values import whole_seconds
from engine.words import phrase
from games.friends import actions, queries
from games.friends.models import State
from games.friends.schemas import (
    NO_TIE,
    Friend,
    HeadToHead,
    ListedFriend,
    Opponent,
    Versus,
    friend,
    listed_friend,
    versus_view,
)
from games.profiles.api import PLAYER
from games.profiles.queries import find_player
from players.authentication import caller, caller_if_any
from players.schemas import player_ref

TAGS = ["friends"]
OTHER = OpenApiParameter(
    "other_id", str, OpenApiParameter.PATH, description="The other player's id, or their username."
)


class FriendsView(ApiView):
    rates = {"GET": "standings"}

    @extend_schema(
        operation_id="list_friends",
        summary="Your friends, and open requests in both directions",
        tags=TAGS,
        parameters=[
            OpenApiParameter("state", str, description=f"One of: {', '.join(State.values)}."),
            *PAGING,
        ],
        responses=page_of(ListedFriend),
    )
    def get(self, request: Request) -> Response:
        """Newest first. To invite a friend, give their id in `invite` of `POST /games`."""
        player = caller(request)
        ties = queries.ties_of(player).select_related("other")
        if state := choice(request, "state", State.values):
            ties = ties.filter(state=state)
        found, more = page_rows(request, ties, order=["-since", "other_id"])
        tallies = queries.tallies_against(player=player, other_ids=[tie.other_id for tie in found])
        return Response(Page([listed_friend(tie, tallies[tie.other_id]) for tie in found], more))


class FriendView(ApiView):
    rates = {"PUT": "friend"}
    open_to_sanctioned = {"DELETE"}

    @extend_schema(
        operation_id="get_friend",
        summary="How you stand with one player",
        tags=TAGS,
        parameters=[PLAYER],
        responses=Friend,
    )
    def get(self, request: Request, player_id: str) -> Response:
        """`state` is `none` if you are not friends, and neither of you has asked."""
        other = find_player(player_id)
        tie = queries.ties_of(caller(request)).filter(other=other).first()
        return Response(friend(tie) if tie else Friend(player_ref(other), NO_TIE, None))

    @extend_schema(
        operation_id="add_friend",
        summary="Ask a player to be your friend, or accept their request",
        tags=TAGS,
        parameters=[PLAYER],
        request=None,
        responses=Friend,
    )
    def put(self, request: Request, player_id: str) -> Response:
        """Two who ask each other are friends. Sending it again changes nothing."""
        read_body(request, Body)
        return Response(
            friend(actions.befriend(player=caller(request), other=find_player(player_id)))
        )

    @extend_schema(
        operation_id="remove_friend",
        summary="End a friendship, or withdraw or decline a request",
        tags=TAGS,
        parameters=[PLAYER],
        responses={204: None},
    )
    def delete(self, request: Request, player_id: str) -> Response:
        """It succeeds even if there was none. The other player gets no notice."""
        actions.part(player=caller(request), other=find_player(player_id))
        return Response(status=204)


class OpponentsView(ApiView):
    rates = {"GET": "standings"}

    @extend_schema(
        operation_id="list_opponents",
        summary="Those with whom you have played lately",
        tags=TAGS,
        parameters=PAGING,
        responses=page_of(Opponent),
    )
    def get(self, request: Request) -> Response:
        """The latest first, from your last 200 games and matches that started.

        Deleted accounts, and players across a block, are left out.
        """
        player = caller(request)
        met = queries.recent_opponents(player=player)
        others, more = page_rows(request, met, order=["-met_at", "id"])
        ids = [each.pk for each in others]
        states = queries.states_of(player=player, other_ids=ids)
        tallies = queries.tallies_against(player=player, other_ids=ids)
        rows = [
            Opponent(
                player=player_ref(each),
                state=states.get(each.pk, NO_TIE),
                met_at=whole_seconds(each.__dict__["met_at"]),
                score=HeadToHead(*tallies[each.pk]),
            )
            for each in others
        ]
        return Response(Page(rows, more))


class VersusView(ApiView):
    permission_classes = [AllowAny]
    rates = {"GET": "standings"}

    @extend_schema(
        operation_id="get_versus",
        summary="The score between two players, for each variant",
        tags=TAGS,
        parameters=[PLAYER, OTHER],
        responses=Versus,
    )
    def get(self, request: Request, player_id: str, other_id: str) -> Response:
        """A match counts once. Stacked, aborted and annulled games do not count.

        A game that is not public counts only if you played in it.
        """
        player, other = find_player(player_id), find_player(other_id)
        if player == other:
            raise invalid_field("other", phrase("friend.versus_oneself"))
        tallies = queries.versus(player=player, other=other, viewer=caller_if_any(request))
        return Response(versus_view(player, other, tallies))
