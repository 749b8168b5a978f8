"""A stacked first deal, for teaching, puzzles and client tests."""

from collections import Counter
from collections.abc import Mapping

from msgspec import Struct, structs

from engine.cards import NAMES, parse_card
from engine.catalog import Rules, variant_of
from engine.options import MAX_DEALS
from engine.refusal import Refusal
from engine.variant import Variant
from engine.wording import counted, quoted, suggestion

MAX_STACKED_HAND = 30
MAX_TOTAL = 1_000_000

Names = tuple[str, ...]


class Setup(Struct, frozen=True):
    """The first deal as its creator stacked it. Cards that it does not name are shuffled."""

    hands: tuple[Names | None, ...]
    discard: Names | None
    stock: Names
    stock_only: bool
    wild: str | None
    deal: int
    first: int
    totals: tuple[int, ...]

    def named(self) -> list[str]:
        """Return every card that the setup puts somewhere."""
        places = (*self.hands, self.discard, self.stock, (self.wild,) if self.wild else ())
        return [name for place in places for name in place or ()]


def parse_setup(rules: Rules, data: Mapping[str, object]) -> Setup:
    """Check a `setup` so fully that `new_game` cannot fail on it. A null field is left out."""
    variant = variant_of(rules)
    if not isinstance(data, Mapping):
        raise Refusal("invalid_request", "The setup must be an object.", field="setup")
    for name in map(str, data):
        if name not in Setup.__struct_fields__:
            hint = suggestion(name, Setup.__struct_fields__)
            raise _invalid(name[:40], f"A setup has no field {quoted(name)}. {hint}")
    given = {name: value for name, value in data.items() if value is not None}
    stock_only = given.get("stock_only", False)
    if not isinstance(stock_only, bool):
        raise _invalid("stock_only", "stock_only must be true or false.")
    deal = _number(given.get("deal", 1), "deal", 1, variant.deals or MAX_DEALS)
    setup = Setup(
        hands=_hands(variant, given.get("hands", [None] * rules.seats), deal),
        discard=_cards(variant, given["discard"], "discard") if "discard" in given else None,
        stock=_cards(variant, given.get("stock", ()), "stock"),
        stock_only=stock_only,
        wild=_wild(variant, given.get("wild")),
        deal=deal,
        first=_number(given.get("first", 0), "first", 0, rules.seats - 1),
        totals=_totals(variant, given.get("totals", [0] * rules.seats)),
    )
    _check_seats_in_play(variant, setup)
    _check_pack(variant, setup)
    return setup


def _invalid(field: str, message: str) -> Refusal:
    return Refusal("invalid_request", message, field=f"setup.{field}")


def _number(value: object, field: str, least: int, most: int) -> int:
    if type(value) is not int or not least <= value <= most:
        raise _invalid(field, f"{field} takes whole numbers from {least} to {most}.")
    return value


def _by_seat(variant: Variant, value: object, field: str) -> list[object]:
    if not isinstance(value, list | tuple) or len(value) != variant.seats:
        raise _invalid(field, f"{field} needs one entry for each of the {variant.seats} seats.")
    return list(value)


def _cards(variant: Variant, value: object, field: str) -> Names:
    size = len(variant.pack())
    if not isinstance(value, list | tuple) or len(value) > size:
        raise _invalid(field, f"Give the cards as a list of at most {size} strings.")
    if not all(isinstance(text, str) for text in value):
        raise _invalid(field, "A card is a string: its rank, then its suit.")
    try:
        return tuple(NAMES[parse_card(text)] for text in value)
    except Refusal as refusal:
        refusal.field = f"setup.{field}"
        raise


def _hands(variant: Variant, value: object, deal: int) -> tuple[Names | None, ...]:
    hands = tuple(
        None if hand is None else _cards(variant, hand, "hands")
        for hand in _by_seat(variant, value, "hands")
    )
    for hand in (hand for hand in hands if hand is not None):
        if variant.table_melds and not 1 <= len(hand) <= MAX_STACKED_HAND:
            message = f"A hand has 1 to {MAX_STACKED_HAND} cards, or is null for a random one."
            raise _invalid("hands", message)
        if not variant.table_melds and len(hand) != (size := variant.hand_size(deal)):
            raise _invalid("hands", f"A hand here has {size} cards, and one has {len(hand)}.")
    return hands


def _wild(variant: Variant, value: object) -> str | None:
    if value is None:
        return None
    if not variant.cuts:
        raise _invalid("wild", f"No card is cut in {variant.name}.")
    return _cards(variant, [value], "wild")[0]


def _totals(variant: Variant, value: object) -> tuple[int, ...]:
    given = _by_seat(variant, value, "totals")
    totals = tuple(_number(total, "totals", -MAX_TOTAL, MAX_TOTAL) for total in given)
    by_team = {variant.team_of(seat): total for seat, total in enumerate(totals)}
    if any(by_team[variant.team_of(seat)] != total for seat, total in enumerate(totals)):
        raise _invalid("totals", "Partners have the same total.")
    return totals


def _check_seats_in_play(variant: Variant, setup: Setup) -> None:
    eliminated = variant.eliminated(setup.totals)
    if variant.seats - len(eliminated) < 2:
        raise _invalid("totals", "With these totals the game is over already.")
    for seat in eliminated:
        if setup.hands[seat] is not None:
            raise _invalid("hands", f"Seat {seat} is out of the game, so its hand must be null.")


def _check_pack(variant: Variant, setup: Setup) -> None:
    pack = Counter(NAMES[card] for card in variant.pack())
    named = Counter(setup.named())
    for name, copies in named.items():
        if copies > pack[name]:
            message = (
                f"The setup names {name} {counted(copies, 'time')}; the pack has {pack[name]}."
            )
            raise _invalid(_last_place_of(name, setup), message)
    random_hands = setup.hands.count(None) - len(variant.eliminated(setup.totals))
    needed = random_hands * variant.hand_size(setup.deal)
    needed += (setup.discard is None) + (variant.cuts and setup.wild is None)
    if needed > (spare := pack.total() - named.total()):
        message = f"The rest of the deal needs {counted(needed, 'card')}; the setup leaves {spare}."
        raise _invalid("hands", message)


def _last_place_of(name: str, setup: Setup) -> str:
    places = structs.asdict(setup) | {"wild": (setup.wild,)}
    fields = [field for field in ("discard", "stock", "wild") if name in (places[field] or ())]
    return fields[-1] if fields else "hands"
