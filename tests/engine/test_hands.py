import pytest

import engine
from tests.engine.stacked import refusal_of


@pytest.mark.parametrize(
    ("variant", "cards", "more", "points"),
    [
        ("gin", "9s 9d 9c Ts Js", {}, 18),
        ("gin", "4d 5d 6d 7d 8d 9d Ac", {}, 1),
        ("knock", "Qd Kd Ad", {}, 21),
        ("rummy", "Qd Kd Ad As", {"options": {"ace_high": True}}, 15),
        ("rummy", "Qd Qd Kd joker", {}, 10),
        ("rummy500", "Qd Kd Ad 2d 3d", {}, 5),
        ("indian", "3h 4h 5h Qc Qd Qs Td Js Ks", {"wild_rank": "10"}, 0),
        ("indian", "3h 4h 5h Qc Qd Qs", {"wild_rank": "a"}, 30),
        ("shanghai", "8h 9h Th Qc Qc Qc", {"wild_rank": "2"}, 27),
        ("canasta", "Kc Kc 2d 3c 3c 3s 9h", {}, 25),
    ],
)
def test_a_hand_is_laid_out_by_its_variants_rules(variant, cards, more, points):
    arrangement = engine.check_hand(variant, cards.split(), **more)
    assert (arrangement.points, arrangement.exact) == (points, True)
    assert sum(map(len, arrangement.melds)) + len(arrangement.deadwood) == len(cards.split())


@pytest.mark.parametrize(
    ("arguments", "code", "field"),
    [
        (("whist", ["As"]), "invalid_request", "variant"),
        (("gin", []), "invalid_request", "cards"),
        (("shanghai", ["As"] * 31, "A"), "invalid_request", "cards"),
        (("gin", ["As", "As"]), "invalid_request", "cards"),
        (("gin", ["X"]), "invalid_request", "cards"),
        (("rummy", ["X"], None, {"jokers": 0}), "invalid_request", "cards"),
        (("gin", ["1s"]), "bad_notation", "cards"),
        (("gin", ["As"], "A"), "invalid_request", "wild_rank"),
        (("indian", ["As"]), "invalid_request", "wild_rank"),
        (("shanghai", ["As"], "K"), "invalid_request", "wild_rank"),
        (("gin", ["As"], None, {"decks": 2}), "invalid_request", "options.decks"),
    ],
)
def test_a_hand_that_cannot_exist_is_refused_by_its_field(arguments, code, field):
    refusal = refusal_of(engine.check_hand, *arguments)
    assert (refusal.code, refusal.field) == (code, field)
