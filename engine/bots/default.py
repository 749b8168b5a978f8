"""The bot for a variant that has none of its own. It reads only `legal` and `arrangement`."""

from engine import ActionView, View, YouView, parse_move
from engine.bots.position import Move
from engine.cards import RANKS

_KNOCK_AT = 20  # points of deadwood, the card knocked with included
_ORDER = ("declare", "meld", "lay_off", "draw", "discard", "pass")


def play(view: View) -> Move:
    if view.you is None or not view.you.legal:
        raise ValueError("A bot needs the view of the seat in turn.")
    you, wild_rank = view.you, view.table.wild_rank
    best = min(you.legal, key=lambda entry: (_urgency(entry, you), _use(entry, you, wild_rank)))
    return parse_move(best.text)


def _urgency(entry: ActionView, you: YouView) -> int:
    # A take that lays a card cannot go on for ever, as a plain one could.
    lays_a_card = entry.type == "take" and bool(entry.melds or entry.cards)
    if lays_a_card or (entry.type == "knock" and you.arrangement.points <= _KNOCK_AT):
        return -1
    return _ORDER.index(entry.type) if entry.type in _ORDER else len(_ORDER)


def _use(entry: ActionView, you: YouView, wild_rank: str | None) -> float:
    """Rate the card that an action gives up: wilds most, then melded, paired and low cards."""
    if entry.card is None:
        return -len(RANKS)
    if entry.card[0] in ("X", wild_rank):
        return 1000
    rank, suit = RANKS.index(entry.card[0]), entry.card[1]
    loose = [name for name in you.arrangement.deadwood if name not in ("X", entry.card)]
    pairs = sum(abs(RANKS.index(name[0]) - rank) == (name[1] == suit) for name in loose)
    return 100 * (entry.card not in you.arrangement.deadwood) + 4 * pairs - min(rank, 9)
