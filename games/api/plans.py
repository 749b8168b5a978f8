"""Reads a request for a new game into a plan, or names the field at fault."""

from collections.abc import Sequence

import engine
from config.http.problems import invalid_field
from config.http.query import one_of
from engine.bots import LEVELS
from games.actions.creating import Plan
from games.api.bodies import ClockBody, NewGameBody
from games.models import OnTimeout, Visibility
from players.models import Player


def read_plan(body: NewGameBody, creator: Player) -> Plan:
    rules = engine.make_rules(body.variant, _seat_count(body), body.options)
    clock = body.clock or ClockBody()
    bots = _bots(body, rules.seats)
    free = [number for number in range(1, rules.seats) if number not in bots]
    return Plan(
        rules=rules,
        setup=None if body.setup is None else engine.parse_setup(rules, body.setup),
        turn_seconds=clock.seconds,
        on_timeout=one_of(
            clock.on_timeout or OnTimeout.AUTOPLAY, OnTimeout.values, field="clock.on_timeout"
        ),
        visibility=one_of(
            body.visibility or Visibility.PRIVATE, Visibility.values, field="visibility"
        ),
        rated=bool(body.rated),
        entropy=body.entropy or "",
        bots=bots,
        invited=dict(zip(free, _invited(body.invite or [], creator, len(free)), strict=False)),
    )


def _seat_count(body: NewGameBody) -> int | None:
    """A stacked deal that lists its hands has said how many play."""
    hands = (body.setup or {}).get("hands")
    if body.seats is None and isinstance(hands, list):
        variant = engine.VARIANTS.get(body.variant.strip().lower())
        return len(hands) if variant and len(hands) in variant.seat_counts else None
    return body.seats


def _bots(body: NewGameBody, seats: int) -> dict[int, str]:
    levels = [one_of(level, LEVELS, field="bots") for level in body.bots or []]
    if len(levels) >= seats:
        detail = f"A game of {seats} seats has room for you and {seats - 1} more. Set 'seats'."
        raise invalid_field("bots", detail)
    numbers = range(seats - len(levels), seats) if body.bot_seats is None else body.bot_seats
    if len(numbers) != len(levels) or len(set(numbers) & set(range(1, seats))) != len(levels):
        detail = f"'bot_seats' needs a different seat from 1 to {seats - 1} for each bot."
        raise invalid_field("bot_seats", detail)
    return dict(zip(numbers, levels, strict=True))


def _invited(names: Sequence[str], creator: Player, free_seats: int) -> list[Player]:
    if len(names) > free_seats:
        raise invalid_field("invite", f"You invite {len(names)}, with free seats for {free_seats}.")
    players = [_find(name.strip()) for name in names]
    if len({creator, *players}) <= len(players):
        raise invalid_field("invite", "Invite each player once, and not yourself.")
    return players


def _find(name: str) -> Player:
    players = Player.objects.filter(deleted_at=None)
    player = players.filter(pk=name).first()
    player = player or players.filter(username=Player.normalize_username(name)).first()
    if player is None:
        raise invalid_field("invite", f"There is no player {name!r}.")
    return player
