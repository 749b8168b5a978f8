"""Standings as clients get them, and what everyone made of the deals of a closed challenge."""

from collections.abc import Sequence

from django.db.models import Count, Max

from config.http.api.problems import Problem
from engine.words import phrase
from games.challenges import standings
from games.challenges.coaching import COACH, as_the_coach_played
from games.challenges.models import Challenge, Deal, Play, Stage
from games.challenges.schemas import ChallengeDeal, ChallengePlay, ChallengeStanding
from games.models import Game
from games.queries.crowding import check_room_to_open
from games.queries.games import load_game
from games.reviews.queries import deal_replay, unsaved_replay
from games.reviews.schemas import DealReplay
from players.models import Player
from players.schemas import player_ref


def standing_rows(
    challenge: Challenge, places: Sequence[standings.Place]
) -> list[ChallengeStanding]:
    """Points would tell someone who has yet to play what the cards are worth, so they wait."""
    players = Player.objects.in_bulk(place.player_id for place in places)
    return [
        ChallengeStanding(
            rank=place.rank,
            player=player_ref(players[place.player_id]),
            score=place.score,
            finished=place.finished,
            lead=place.lead if challenge.stage == Stage.CLOSED else None,
        )
        for place in places
    ]


def deal_rows(
    challenge: Challenge, deals: Sequence[Deal], viewer: Player | None
) -> list[ChallengeDeal]:
    tallies = (
        standings.ranked_plays(challenge).values_list("deal").annotate(Count("id"), Max("lead"))
    )
    holders = {deal_id: (count, best) for deal_id, count, best in tallies}
    plays = (
        Play.objects.filter(entry__challenge=challenge.pk, entry__player=viewer) if viewer else ()
    )
    own = {play.deal_id: play for play in plays}
    rows = []
    for deal in deals:
        (count, best), play = holders.get(deal.pk, (0, None)), own.get(deal.pk)
        rows.append(
            ChallengeDeal(
                id=deal.label,
                board=deal.board,
                holders=count,
                best_lead=best,
                coach_lead=deal.coach_lead,
                game=play.game_id if play else None,
                your_lead=play.lead if play else None,
            )
        )
    return rows


def play_rows(challenge: Challenge, deal: Deal, *, start: int, size: int) -> list[ChallengePlay]:
    plays = standings.ranked_plays(challenge).filter(deal=deal)
    shares = standings.percentages(standings.results_of(plays))
    page = sorted(shares, key=lambda each: (-shares[each], each.player_id))[start : start + size]
    players = Player.objects.in_bulk(each.player_id for each in page)
    return [
        ChallengePlay(
            player=player_ref(players[each.player_id]), lead=each.lead, score=round(shares[each], 1)
        )
        for each in page
    ]


def replay_of(
    challenge: Challenge, deal: Deal, who: str, *, after: int
) -> tuple[Game, DealReplay, bool]:
    """Return the game of the coach or a ranked entrant, a page of it, and whether more follow."""
    if who == COACH and deal.coach_lead is not None:
        table = as_the_coach_played(deal)
        return table.game, unsaved_replay(table.game, table.new_steps, after=after), False
    finished = standings.ranked_plays(challenge).filter(deal=deal, lead__isnull=False)
    play = finished.filter(entry__player=who).first()
    if play is None:
        raise Problem(404, "not_found", phrase("challenge.missing_play"))
    game = load_game(play.game_id)
    check_room_to_open(game)
    assert game.state is not None
    return game, *deal_replay(game=game, deal=game.state.deal, viewer=None, after=after)
