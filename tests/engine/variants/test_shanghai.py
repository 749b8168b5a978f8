import pytest

from tests.engine.stacked import Game

SETS = ["8c 8c 8d", "Jc Jd Js", "Kc Kd Kh"]
RUNS = ["9h Th Jh Qh", "8s 9s Ts Js", "9d Td Jd Qd"]
CONTRACTS = dict(enumerate([(2, 0), (1, 1), (0, 2), (3, 0), (2, 1), (1, 2), (0, 3)], start=1))
THREE_RUNS = ", ".join(RUNS)
NO_DISCARDS = {"last_deal": "no_discards"}


def shanghai(hand, deal=1, other="Qc X", pile="Qs", **more):
    hand = hand.replace(",", "")
    return Game("shanghai", hand, other, deal=deal, pile=pile, **{"stock": "Ks Tc 9c"} | more)


@pytest.mark.parametrize("deal", CONTRACTS)
def test_each_deal_takes_its_own_contract_and_no_other(deal):
    game = shanghai(" ".join(SETS + RUNS), deal, options=NO_DISCARDS).play("draw")
    assert game.table.wild_rank == "A234567"[deal - 1]
    for number, (sets, runs) in CONTRACTS.items():
        move = "meld " + ", ".join(RUNS[:runs] + SETS[:sets])
        if number != deal:
            assert game.refuses(move) == "contract_not_met"
    sets, runs = CONTRACTS[deal]
    assert (game.table.contract.sets, game.table.contract.runs) == (sets, runs)
    assert len(game.play(game.legal[0]).melds) == sets + runs


def test_a_refusal_names_the_contract_and_what_was_laid():
    refusal = shanghai(f"{RUNS[0]} {SETS[0]}", 3).refusal(f"take meld {RUNS[0]}, {SETS[0]}")
    assert refusal.message == "Deal 3 needs two runs of four; you laid one run and one set."


@pytest.mark.parametrize("melds", ["8c 8c 8d 8h 8s, 9h Th Jh Qh", "8c 8c 8d, 9h Th Jh"])
def test_a_set_is_laid_with_four_cards_at_most_and_a_run_with_four_at_least(melds):
    assert shanghai(melds, 2).play("draw").refuses(f"meld {melds}") == "invalid_meld"


def test_sets_may_share_a_rank_and_grow_without_limit():
    game = shanghai("8c 8c 8d 8d 8h 8h 8s 8s X").play("draw", "meld 8c 8c 8d, 8d 8h 8h")
    assert game.play("layoff 8s 8s X on 1").melds[0] == "8c 8c 8d 8s 8s X"


def test_only_readings_that_meet_the_contract_count():
    game = shanghai("3h 3s X X 9d Td Jd Qd", 3, other="Qc")
    assert game.play("draw", "meld 3h 3s X X, 9d Td Jd Qd").melds[0] == "3h 3s=4h X=5h X=6h"


def test_each_set_may_have_its_own_wild():
    game = shanghai("8c 8d X Jc Jd Ah").play("draw")
    assert len(game.play(game.legal[0]).melds) == 2


def test_wilds_written_last_fill_a_double_gap_or_stand_for_the_high_ace():
    game = shanghai("5s 8s X X Jh Qh Kh X", 3).play("draw", "meld 5s 8s X X, Jh Qh Kh X")
    assert game.melds == ["5s X=6s X=7s 8s", "Jh Qh Kh X=Ah"]


def test_a_player_melds_once_and_lays_off_only_after_that():
    game = shanghai(" ".join(SETS), other="8h 4c 4d 4s 6c 6d 6h")
    game.play("draw", f"meld {SETS[0]}, {SETS[1]}")
    assert game.refuses(f"meld {SETS[2]}") == "meld_limit"
    game.play("discard Ks", "draw")
    assert game.refuses("layoff 8h on 1") == "not_opened"
    game.play("meld 4c 4d 4s, 6c 6d 6h; layoff 8h on 1")


def test_a_card_is_kept_for_the_last_discard():
    game = shanghai(f"{SETS[0]} {SETS[1]}", pile="8h").play("take")
    assert game.refuses(f"meld {SETS[0]} 8h, {SETS[1]}") == "must_keep_card"
    game.play(f"meld {SETS[0]}, {SETS[1]}")
    assert (game.refuses("layoff 8h on 1"), game.legal) == ("must_keep_card", ["discard 8h"])


def test_going_out_with_the_contract_is_shanghai():
    game = shanghai(f"{SETS[0]} {SETS[1]}", other="Qc X Ad 4h")
    game.play("draw", f"meld {SETS[0]}, {SETS[1]}; discard Ks")
    assert game.result == ("shanghai", 0, [0, 10 + 50 + 50 + 4 + 25])


def test_going_out_later_earns_nothing_more():
    game = shanghai(f"{SETS[0]} {RUNS[0]} Kh", 2, other="Ad 2c")
    game.play("draw", f"meld {SETS[0]}, {RUNS[0]}; discard Ks").skip()
    assert game.play("draw", "layoff Kh on 2; discard 9c").result == ("out", 0, [0, 65])


def test_the_last_deal_needs_the_whole_hand_and_has_no_bonus():
    game = shanghai(THREE_RUNS, 7, pile="Kh").play("take")
    assert game.refuses(f"meld {THREE_RUNS}") == "contract_not_met"
    assert game.refuses("pass") == "not_allowed_now"
    assert (game.play(game.legal[0]).result, game.state.finished) == (("out", 0, [0, 60]), True)


def test_with_no_discards_a_pass_ends_the_turn_and_the_upcard_must_be_used():
    game = shanghai("4c 4d", 7, options=NO_DISCARDS)
    assert (game.refuses("take"), game.legal) == ("card_not_used", ["draw"])
    assert game.play("draw").refuses("discard 4c") == "not_allowed_now"
    assert (game.legal, game.autoplay) == (["pass"], "pass")
    assert game.play("pass").hand(0) == "4c 4d Ks"


def test_with_no_discards_the_last_card_goes_to_the_table():
    game = shanghai(THREE_RUNS, 7, options=NO_DISCARDS, stock="Kh")
    game.play("draw", f"meld {THREE_RUNS}; layoff Kh on 1")
    assert game.result == ("shanghai", 0, [0, 85])


def test_a_stalemate_adds_every_hand():
    game = shanghai("4c Ad", 7, options=NO_DISCARDS, stock="7h", stock_only=True)
    assert game.skip().result == ("stalemate", None, [69, 60])


def test_with_contract_wins_the_contract_ends_the_deal():
    game = shanghai(" ".join(SETS), options={"contract_wins": True, "deals": 1})
    game.play("draw", f"meld {SETS[0]}, {SETS[1]}")
    assert (game.result, game.state.winners) == (("shanghai", 0, [0, 85]), (0,))


@pytest.mark.parametrize(("deal", "size"), [(4, 11), (5, 13)])
def test_later_deals_have_larger_hands(deal, size):
    assert Game("shanghai", None, None, deal=deal).view().seats[0].cards == size
