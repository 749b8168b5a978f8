"""Costs, intervals, grades and reasons, from an expert whose values each test chooses."""

from itertools import pairwise, product
from random import Random
from statistics import fmean

import pytest
from msgspec.structs import replace

import engine
from benchmarks.coach import misses
from benchmarks.training.coach import fit, fit_playouts
from benchmarks.training.coach_coverage import Truths
from benchmarks.training.coach_games import Deal
from benchmarks.training.coach_playouts import Trial
from engine import coach
from engine.arena.intervals import Estimate
from engine.bots import registry
from engine.bots.choices import Candidate
from engine.bots.expert import Expert, causes
from engine.bots.position import Position
from engine.cards import parse_card
from engine.coach import calibration, decisions, sorts
from engine.coach.calibration import Calibration, calibration_of
from engine.coach.reasons import reason_against
from engine.words import languages, phrase, speaking
from tests.engine.bots.tables import Stacked
from tests.engine.coach.test_coach import judged

FIGURES = Calibration(slope=0.8, noise=3, doubt=0.1, ceiling=60)
PLANS = Calibration(slope=0.2, noise=3, doubt=0.4, ceiling=60)
KING, FIVE = parse_card("Kc"), parse_card("5h")


def candidate(text, points, *why):
    return Candidate(engine.parse_move(text), points, phrase("coach.goes_out"), causes=why)


@pytest.fixture
def judge(monkeypatch):
    """Return the decisions on some moves, where an expert gives these lists of candidates."""

    def judge(moves, *weighings):
        table = Stacked("rummy", "7c 8c 9c Qd Qh Qs 5h Kc", pile="2d", stock="Ts")
        answers = iter(weighings)
        expert = Expert(lambda position, played: next(answers))
        for module in (registry, decisions):
            monkeypatch.setattr(module, "expert_for", lambda key: expert)
        monkeypatch.setattr(
            calibration, "measured", lambda: {"rummy": {"cards": FIGURES, "plans": PLANS}}
        )
        return judged(table.play("draw"), *moves)

    return judge


def test_a_gap_within_the_noise_costs_little_and_a_wide_one_its_share():
    costs = [FIGURES.cost(gap) for gap in (0, 1, 3, 10, 40)]
    assert costs[0] == 0 < costs[1] < 0.1
    assert all(less < more for less, more in pairwise(costs))
    assert costs[-1] == pytest.approx(0.8 * 40, rel=0.02)
    assert FIGURES.cost(10_000) == FIGURES.ceiling == FIGURES.interval(55).high


@pytest.mark.parametrize(
    ("gap", "grade", "is_clear"),
    [(2, "good", False), (7, "good", False), (8.5, "inaccuracy", True), (30, "mistake", True)],
)
def test_a_move_is_faulted_only_if_its_interval_is_clear_of_zero(judge, gap, grade, is_clear):
    (decision,) = judge(["discard 5h"], [candidate("discard Kc", gap), candidate("discard 5h", 0)])
    assert (decision.grade, decision.interval.low > 0) == (grade, is_clear)
    assert decision.interval.low < decision.cost < decision.interval.high
    assert decision.cost == round(FIGURES.cost(gap), 1)
    assert engine.format_move(decision.best) == "discard Kc"


@pytest.mark.parametrize("points", [0, 5])
def test_a_move_that_is_as_good_as_the_coachs_or_better_costs_nothing(judge, points):
    weighed = [candidate("discard Kc", 0), candidate("discard 5h", points)]
    (decision,) = judge(["discard 5h"], weighed)
    assert (decision.grade, decision.cost, decision.best) == ("best", 0, decision.played)


def test_advice_that_is_followed_is_never_faulted_and_what_comes_next_is_judged_apart(judge):
    laying, ending = judge(
        ["meld 7c 8c 9c", "discard 5h"],
        [candidate("meld 7c 8c 9c", 30), candidate("meld 7c 8c 9c; discard 5h", 0)],
        [candidate("discard Kc", 30), candidate("discard 5h", 0)],
    )
    assert (laying.key, laying.grade, ending.key, ending.grade) == (0, "best", 1, "mistake")


def test_a_choice_of_what_to_lay_has_a_calibration_of_its_own(judge):
    weighed = [candidate("meld Qd Qh Qs; discard Kc", 30), candidate("discard 5h", 0)]
    (decision,) = judge(["discard 5h"], weighed)
    assert decision.cost == round(PLANS.cost(30), 1)
    assert decision.interval == PLANS.interval(decision.cost)


def test_half_a_turn_is_not_judged(judge):
    assert judge(["meld 7c 8c 9c"]) == []


@pytest.mark.parametrize(
    ("outs", "danger", "score", "cause", "words"),
    [
        (9, 1, 0, "outs", "5h leaves you 2 outs. The coach's: Throwing Kc leaves you 6 outs."),
        (1, 9, 0, "danger", "5h about 40% of the time. The coach's: A rival can use Kc about 5%"),
        (3, 0, 5, "outs", "leaves you 2 outs."),
        (1, -3, 12, "score", "At this score"),
        (1, 1, 0, None, "This goes out."),
    ],
)
def test_the_reason_is_the_cause_that_explains_most(judge, outs, danger, score, cause, words):
    best = causes.outs(KING, 6, outs), causes.danger(KING, 0.05, 0), causes.score(score)
    played = causes.outs(FIVE, 2, 0), causes.danger(FIVE, 0.4, -danger), causes.score(0)
    weighed = [candidate("discard Kc", 10, *best), candidate("discard 5h", 0, *played)]
    (decision,) = judge(["discard 5h"], weighed)
    assert decision.cause == cause
    assert words in decision.reason
    reasons = set()
    for language in languages():
        with speaking(language):
            reasons.add(decision.reason)
    assert len(reasons) == len(languages())


@pytest.mark.parametrize(
    ("plain", "at_this_score", "grade", "cause"),
    [
        (20, 35, "mistake", None),
        (20, 4, "mistake", None),
        (20, 1, "good", None),
        (3, 35, "good", "score"),
        (-9, 35, "good", "score"),
    ],
)
def test_a_cost_is_in_the_deals_points_whatever_the_score(
    judge, plain, at_this_score, grade, cause
):
    best = candidate("discard Kc", at_this_score, causes.score(at_this_score - plain))
    (decision,) = judge(["discard 5h"], [best, candidate("discard 5h", 0, causes.score(0))])
    assert decision.cost == round(FIGURES.cost(max(plain, 0)), 1)
    assert (decision.grade, decision.cause) == (grade, cause)


def test_two_facts_with_the_same_figures_are_no_reason():
    played = candidate("discard 5h", -9, causes.outs(FIVE, 4, -9))
    best = candidate("discard Kc", 0, causes.outs(KING, 4, 0))
    assert reason_against(played, best) == (best.phrase, None)


def test_a_discards_danger_is_no_reason_against_it_beside_another_sort_of_move(judge):
    played = candidate("discard 5h", 0, causes.danger(FIVE, 0.4, -9))
    (decision,) = judge(["discard 5h"], [candidate("meld Qd Qh Qs", 10), played])
    assert (decision.cause, decision.reason) == (None, "This goes out.")


@pytest.mark.parametrize(
    ("played", "best", "words"),
    [
        ("meld 7c 8c 9c; discard Kc", "discard Kc", "keep 7c 8c 9c in your hand"),
        ("discard Kc", "meld Qd Qh Qs; discard Kc", "lay Qd Qh Qs now"),
        ("meld 7c 8c 9c; discard 5h", "discard Kc", "9c in your hand for now. This goes out."),
    ],
)
def test_moves_that_no_cause_explains_are_told_apart_by_what_they_lay(judge, played, best, words):
    (decision,) = judge([played], [candidate(best, 10), candidate(played, 0)])
    assert decision.cause == "laying"
    assert words in decision.reason


@pytest.mark.parametrize("key", engine.VARIANTS)
def test_each_variant_is_calibrated_for_both_sorts_of_decision(key):
    assert set(sorts.BROAD_SORTS) <= set(calibration.measured()[key]) <= set(sorts.SORTS)


@pytest.mark.parametrize(
    ("opened", "played", "best", "sort"),
    [
        (True, "meld 9c 9d 9h; discard 5h", "meld 9h 9d 9c; discard Kc", "cards"),
        (True, "meld 9c 9d 9h; discard 5h", "discard 5h", "plans"),
        (True, "discard 5h", "meld 9c 9d 9h; discard 5h", "plans"),
        (True, "meld 9c 9d 9h 2c; discard 5h", "meld 9c 9d 9h; discard 5h", "spending"),
        (True, "meld 9c 9d 9h; discard 5h", "meld 9c 9d 2c; discard 5h", "saving"),
        (True, "discard 5h", "meld 9c 9d 9h; meld Kc Kd 2c; discard 5h", "plans"),
        (False, "meld Kc Kd 2c; discard 5h", "discard 5h", "opening"),
        (False, "discard 5h", "discard Kc", "cards"),
    ],
)
def test_a_decisions_sort_follows_from_the_position_and_the_moves(opened, played, best, sort):
    table = Stacked("canasta", "9c 9d 9h Kc Kd 2c", pile="4d", stock="5h").play("draw")
    position = Position(*table.known(), Random(0))
    position.me = replace(position.me, opened=opened)
    assert sorts.sort_of(position, *map(engine.parse_move, (played, best))) == sort


def test_a_kind_of_plan_has_its_own_figures_or_else_those_of_plans():
    canasta, rummy = engine.VARIANTS["canasta"], engine.VARIANTS["rummy"]
    opening, spending = (calibration_of(canasta, sort) for sort in ("opening", "spending"))
    assert opening.cost(200) < spending.cost(200) / 2
    assert calibration_of(rummy, "spending") == calibration_of(rummy, "plans")


def trial(gap, sort, loss, variance):
    return Trial(coach.Decision(0, (), (), 0, "good", None, gap=gap, sort=sort), loss, variance, 1)


def test_the_fit_to_playouts_finds_each_sorts_own_curve():
    rng = Random(1)
    truths = {"cards": Calibration(1, 3, 0, 100), "opening": Calibration(0.3, 1, 0, 100)}
    trials = [
        trial(gap, sort, rng.gauss(truth.cost(gap), 1), 1)
        for sort, truth in truths.items()
        for gap in [rng.expovariate(1 / 5) for _ in range(200)]
    ]
    fitted = fit_playouts("gin", trials, leads=[-50, 50])
    assert list(fitted) == list(truths)
    for sort, gap in product(truths, (4, 12)):
        assert fitted[sort].cost(gap) == pytest.approx(truths[sort].cost(gap), 0.2)


@pytest.mark.parametrize("half_width", [2, 6])
def test_coverage_is_estimated_net_of_the_playouts_own_error(half_width):
    rng = Random(1)
    costs = [rng.uniform(1, 9) for _ in range(200)]
    losses = [rng.gauss(cost, 3) for cost in costs]
    trials = [trial(0, "cards", rng.gauss(loss, 3), 9) for loss in losses]
    bounds = ([cost + each for cost in costs] for each in (-half_width, half_width))
    held = fmean([abs(loss - cost) < half_width for loss, cost in zip(losses, costs, strict=True)])
    assert Truths(trials, costs).chances(*bounds).mean() == pytest.approx(held, abs=0.06)


def test_the_fit_finds_the_curve_that_made_the_losses():
    rng, moves = Random(1), [engine.parse_move(text) for text in ("draw", "take")]

    def deal(usual_gap):
        gaps = [rng.expovariate(1 / usual_gap) for _ in range(3)]
        judged = [coach.Decision(0, *moves, 0, "good", None, gap=gap) for gap in gaps]
        return Deal(rng.gauss(-sum(map(truth.cost, gaps)), 1), judged, [], None)

    truth = Calibration(slope=0.4, noise=1, doubt=0, ceiling=100)
    played = {
        level: [[deal(gap) for _ in range(10)] for _ in range(20)]
        for level, gap in (("easy", 6), ("medium", 2))
    }
    fitted = fit("gin", played)["cards"]
    assert [fitted.cost(gap) for gap in (3, 8)] == pytest.approx(
        [truth.cost(3), truth.cost(8)], 0.2
    )
    assert 0 < fitted.doubt < 0.3


@pytest.mark.parametrize(
    ("medium", "expert", "luck", "missed"),
    [
        (14, 1, 0, []),
        (16, 1, 0, ["the charge of medium"]),
        (6, 1, 0, ["the charge of medium"]),
        (10, 11, 2, ["the order of the levels", "luck"]),
    ],
)
def test_the_benchmark_names_each_target_that_is_missed(medium, expert, luck, missed):
    def about(mean):
        return Estimate(mean, mean - 1, mean + 1)

    charges = {"easy": about(30), "medium": about(medium), "expert": about(expert)}
    assert list(misses(charges, {"easy": about(30), "medium": about(10)}, about(luck))) == missed
