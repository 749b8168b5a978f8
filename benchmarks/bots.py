"""The bots' strength, level against level, and how often medium bots reach a stalemate."""

import argparse

from engine.arena.entrants import load_entrant
from engine.arena.games import play_moves
from engine.arena.match import line_up, play_match, summarise
from tests.engine.bots.tables import TABLES

SEED, EXPERT_SEED = 7001, 8101
# These bots were changed after a run on the usual seed, so each is judged on an unseen one.
OTHER_SEEDS = {("medium", "indian"): 9001, ("hard", "shanghai"): 9001, ("expert", "indian"): 8201}
GAMES = {
    ("medium", "easy"): {"indian": 1500, "canasta": 160, "hand_and_foot": 40, "ten_hands": 24},
    ("hard", "medium"): {
        "knock": 300,
        "indian": 2000,
        "shanghai": 720,
        "canasta": 300,
        "hand_and_foot": 50,
        "ten_hands": 160,
    },
    ("expert", "hard"): {
        "rummy": 800,
        "gin": 500,
        "knock": 1200,
        "rummy500": 240,
        "indian": 1000,
        "shanghai": 600,
        "canasta": 320,
        "hand_and_foot": 130,
        "ten_hands": 56,
    },
}
USUAL_GAMES = 100
# The share of games that `expert` must win from `hard`. Two deals of Indian are mostly luck, so it
# is judged by pools there. Ten hands has no target.
EXPERT_TARGETS = {
    **dict.fromkeys(("rummy", "knock", "rummy500", "canasta", "hand_and_foot"), 0.55),
    "gin": 0.56,
    "shanghai": 0.4,
}
POOL, POOL_TARGET = 101, 0.6
POOL_GAMES = {"medium": 2000, "hard": 600}
STALEMATE_TABLES = (
    ("rummy", {"target": None, "deals": 10}),
    ("gin", {"target": None, "deals": 10}),
    ("knock", {"target": None, "deals": 10}),
    ("indian", {"deals": 10}),
    ("shanghai", {"deals": 6}),
    ("ten_hands", {}),
)
STALEMATE_DEALS = 500
MOST_STALEMATES = 0.05
UNTARGETED_TABLES = [("hand_and_foot", seats) for seats in range(2, 7)]
UNTARGETED_DEALS = 100


def seed_of(level: str, key: str) -> int:
    return OTHER_SEEDS.get((level, key), EXPERT_SEED if level == "expert" else SEED)


def match(key, rules, bots, games, jobs):
    names = line_up(rules, bots)
    rounds = max(-(-games // len(names)), 2)  # One round gives no interval.
    seed = seed_of(bots[0], key)
    played = play_match(rules, names, rounds=rounds, seed=seed, jobs=jobs)
    return summarise(rules, names, seed, list(played))


def target(level, key, even):
    if level == "expert":
        return EXPERT_TARGETS.get(key)
    return 1.2 * even if level == "hard" else 0.7 if even == 0.5 else 1.5 * even


def verdict(report, wanted):
    won = report.sides[0].share_won
    met = won.mean >= wanted and won.low > report.even_share
    return f"target {wanted:.0%}: {'met' if met else 'MISSED'}"


def show(key, report, remark):
    won, lead = report.sides[0].share_won, report.sides[0].lead_per_deal
    print(
        f"{key:13} {report.games:5} games  {won.mean:.1%} ({won.low:.1%} to {won.high:.1%})  "
        f"{lead.mean:+.1f} ± {lead.high - lead.mean:.1f}  {remark}",
        flush=True,
    )


def strength(bots, keys, games, jobs):
    print(f"\n{bots[0]} against {bots[1]}: games won, and lead a deal, with 95% intervals")
    for key in keys:
        report = match(key, TABLES[key](), bots, games or GAMES[bots].get(key, USUAL_GAMES), jobs)
        if wanted := target(bots[0], key, report.even_share):
            show(key, report, verdict(report, wanted))
        else:
            show(key, report, "no target")


def pools(games, jobs):
    print(f"\nexpert in pools of {POOL} points, against")
    rules = TABLES["indian"](options={"pool": POOL})
    for rival, usual in POOL_GAMES.items():
        report = match("indian", rules, ("expert", rival), games or usual, jobs)
        ahead = "met" if report.sides[0].lead_per_deal.low > 0 else "MISSED"
        wanted = verdict(report, POOL_TARGET) if rival == "medium" else f"target a lead: {ahead}"
        show(rival, report, wanted)


def medium_deals(key, rules, deals):
    """Return the share of stalemates between medium bots, and a line about their deals."""
    seated, rows, turns = [load_entrant("medium")] * rules.seats, [], 0
    for number in range(-(-deals // rules.options.deals)):
        for turn in play_moves(rules, seated, f"{SEED}/{number}"):
            turns += turn.before.turn_number != turn.after.turn_number or turn.after.finished
        rows += turn.after.scoresheet
    share = sum(row.outcome == "stalemate" for row in rows) / len(rows)
    played = f"{len(rows):5} deals of {turns / len(rows):.1f} turns"
    return share, f"{key:13} {rules.seats} seats {played}  {share:.1%}"


def stalemates(keys):
    print("\nStalemates between medium bots")
    for key, options in STALEMATE_TABLES:
        if key in keys:
            share, line = medium_deals(key, TABLES[key](options=options), STALEMATE_DEALS)
            outcome = "met" if share < MOST_STALEMATES else "MISSED"
            print(f"{line}  target under 5%: {outcome}", flush=True)
    for key, seats in UNTARGETED_TABLES:
        if key in keys:
            print(medium_deals(key, TABLES[key](seats), UNTARGETED_DEALS)[1], flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variants", nargs="*", default=list(TABLES))
    parser.add_argument("--only", choices=("medium", "hard", "expert", "pools", "stalemates"))
    parser.add_argument("--games", type=int, help="in each match, in place of the manual's numbers")
    parser.add_argument("--jobs", type=int, default=1)
    arguments = parser.parse_args()
    for bots in GAMES:
        if arguments.only in (None, bots[0]):
            strength(bots, arguments.variants, arguments.games, arguments.jobs)
    if arguments.only in (None, "expert", "pools") and "indian" in arguments.variants:
        pools(arguments.games, arguments.jobs)
    if arguments.only in (None, "stalemates"):
        stalemates(arguments.variants)


if __name__ == "__main__":
    main()
