"""What happened in a game, and what each viewer is told of it."""

from collections.abc import Sequence

from msgspec import Struct

from engine.wording import counted, listed


class Event(Struct, frozen=True, omit_defaults=True, gc=False):
    """One thing that happened, as stored. Only `seat` may see `secret`; the rest is public."""

    type: str
    deal: int = 0
    seat: int | None = None
    cards: tuple[str, ...] = ()
    secret: tuple[str, ...] = ()
    count: int | None = None
    melds: tuple[tuple[str, ...], ...] = ()
    onto: int | None = None
    outcome: str | None = None
    points: tuple[int, ...] = ()
    totals: tuple[int, ...] = ()
    winners: tuple[int, ...] = ()


class EventView(Struct, frozen=True, gc=False):
    """One thing that happened, without the cards that the viewer may not know."""

    type: str
    deal: int
    seat: int | None
    cards: tuple[str, ...]
    count: int | None
    melds: tuple[tuple[str, ...], ...]
    onto: int | None
    outcome: str | None
    points: tuple[int, ...]
    totals: tuple[int, ...]
    winners: tuple[int, ...]
    text: str


_SENTENCES = {
    "created": "{who} created the game.",
    "joined": "{who} joined.",
    "declined": "{who} declined the invitation.",
    "left": "{who} left.",
    "cancelled": "The game was cancelled.",
    "timed_out": "{who} ran out of time.",
    "resigned": "{who} resigned.",
    "forfeited": "{who} forfeited.",
    "adjudicated": "A moderator ruled on the game.",
    "annulled": "A moderator annulled the game.",
    "deal_started": "Deal {deal} began, with {who} to play first.",
    "dealt": "{who} was dealt {cards}.",
    "cut": "The cut card is {cards}.",
    "turned": "The discard pile starts with {cards}.",
    "drew": "{who} drew {cards}.",
    "took": "{who} took {cards} from the pile.",
    "passed": "{who} passed.",
    "laid_out": "{who} laid out {cards}.",
    "melded": "{who} melded {melds}.",
    "laid_off": "{who} laid off {cards} on meld {onto}.",
    "discarded": "{who} discarded {cards}.",
    "knocked": "{who} knocked, discarding {cards}.",
    "declared": "{who} declared, discarding {cards}.",
    "misdeclared": "{who} declared wrongly, discarding {cards}, and is out of the deal.",
    "dropped": "{who} dropped out of the deal.",
    "reshuffled": "The pile was shuffled into a new stock of {cards}.",
    "eliminated": "{who} is out of the game.",
}


def event_view(event: Event, viewer: int | None, names: Sequence[str] | None = None) -> EventView:
    """Return the event as `viewer`, a seat or None for a spectator, may know it."""
    own = viewer is not None and viewer == event.seat
    cards = event.cards + event.secret if own else event.cards
    return EventView(
        type=event.type,
        deal=event.deal,
        seat=event.seat,
        cards=cards,
        count=event.count,
        melds=event.melds,
        onto=event.onto,
        outcome=event.outcome,
        points=event.points,
        totals=event.totals,
        winners=event.winners,
        text=_sentence(event, cards, names or ()),
    )


def _name(seat: int | None, names: Sequence[str]) -> str:
    if seat is None:
        return "Someone"
    return names[seat] if seat < len(names) and names[seat] else f"Seat {seat}"


def _sentence(event: Event, cards: tuple[str, ...], names: Sequence[str]) -> str:
    who = _name(event.seat, names)
    if event.type == "deal_ended":
        return _deal_sentence(event, who, names)
    if event.type == "game_ended":
        winners = listed([_name(seat, names) for seat in event.winners]) or "Nobody"
        return f"The game is over. {winners} won."
    if event.type == "knocked" and not cards:
        return f"{who} knocked with every card melded."
    sentence = _SENTENCES.get(event.type)
    if sentence is None:
        return f"{event.type.replace('_', ' ').capitalize()}."
    return sentence.format(
        who=who,
        deal=event.deal,
        cards=" ".join(cards) or counted(event.count or 0, "card"),
        melds=", ".join([" ".join(meld) for meld in event.melds]),
        onto=event.onto,
    )


def _deal_sentence(event: Event, who: str, names: Sequence[str]) -> str:
    points = ", ".join(f"{_name(seat, names)} {won}" for seat, won in enumerate(event.points))
    if event.seat is None:
        return f"Deal {event.deal} ended in a stalemate. Points: {points}."
    outcome = (event.outcome or "").replace("_", " ")
    return f"{who} won deal {event.deal} ({outcome}). Points: {points}."
