"""The `meldhouse arena` command."""

import argparse
import json
import sys
from collections.abc import Callable, Sequence
from contextlib import redirect_stdout

import msgspec
from rich.console import Console
from rich.progress import track
from rich.table import Table
from rich.text import Text

from engine import VARIANTS, Refusal, make_rules
from engine.arena.entrants import ArenaError
from engine.arena.intervals import Estimate
from engine.arena.match import Report, line_up, play_match, summarise
from engine.bots import LEVELS

MAX_GAMES = 1_000_000
MAX_JOBS = 64
BAD_USAGE, BOT_FAILED, INTERRUPTED = 2, 1, 130


def main(argv: Sequence[str] | None = None) -> int:
    """Play the match that `argv` describes, print its results, and return the exit status."""
    try:
        arguments = _parser().parse_intermixed_args(argv)
    except SystemExit as stop:
        return int(stop.code or 0)
    status = BAD_USAGE
    try:
        # Whatever a bot prints must stay out of the results.
        with redirect_stdout(sys.stderr):
            rules = make_rules(arguments.variant, arguments.seats, dict(arguments.option))
            names = line_up(rules, arguments.bots)
            status, count = BOT_FAILED, -(-arguments.games // len(names))
            match = play_match(rules, names, rounds=count, seed=arguments.seed, jobs=arguments.jobs)
            console = Console(stderr=True)
            quiet = not console.is_terminal
            rounds = list(track(match, "Playing", count, console=console, disable=quiet))
    except (ArenaError, Refusal) as error:
        print(f"meldhouse arena: {error}", file=sys.stderr)
        return status
    except KeyboardInterrupt:
        return INTERRUPTED
    report = summarise(rules, names, arguments.seed, rounds)
    if arguments.json:
        print(msgspec.json.format(msgspec.json.encode(report)).decode())
    else:
        _print_table(report)
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="meldhouse arena",
        description="Play bots against each other. Every bot plays the same cards from each side.",
        epilog="Example: meldhouse arena gin mybot:play medium --games 200",
    )
    add = parser.add_argument
    add("variant", help=", ".join(VARIANTS))
    add(
        "bots",
        nargs="+",
        metavar="BOT",
        help=f"{', '.join(LEVELS)}, or your own as module:function. Name one for each side; "
        "the last fills the sides that are left",
    )
    games = "how many games, rounded up to whole rounds (default: 100)"
    add("--games", type=_number(MAX_GAMES), default=100, help=games)
    add("--seats", type=int, help="how many seats (default: the variant's)")
    option = "a rule option, such as target=50; may be repeated"
    add("--option", type=_option, action="append", default=[], metavar="NAME=VALUE", help=option)
    add("--seed", type=int, default=1, help="the same seed plays the same games (default: 1)")
    add("--jobs", type=_number(MAX_JOBS), default=1, help="how many processes (default: 1)")
    add("--json", action="store_true", help="print JSON in place of the table")
    return parser


def _number(most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not text.strip().isdecimal() or len(text) > 20 or not 1 <= int(text) <= most:
            raise argparse.ArgumentTypeError(f"give a whole number from 1 to {most}")
        return int(text)

    return read


def _option(text: str) -> tuple[str, object]:
    name, equals, value = (part.strip() for part in text.lower().partition("="))
    if not equals:
        raise argparse.ArgumentTypeError("write it as NAME=VALUE, such as target=50")
    try:
        return name.replace("-", "_"), json.loads(value[:100])
    except ValueError:
        return name.replace("-", "_"), value


def _print_table(report: Report) -> None:
    table = Table(box=None, pad_edge=False)
    table.add_column("Bot", overflow="fold")
    for heading in ("Games won", "Points a deal", "Lead a deal"):
        table.add_column(heading, justify="right")
    for side in report.sides:
        won = _interval(side.share_won, ".1%")
        points, lead = _margin(side.points_per_deal, ".1f"), _margin(side.lead_per_deal, "+.1f")
        table.add_row(Text(side.bot), won, points, lead)
    console = Console(highlight=False)
    console.print(
        f"{VARIANTS[report.variant].name}, {report.seats} seats, seed {report.seed}: "
        f"{report.games} games, {report.deals} deals, {report.stalemates} of them stalemates"
    )
    console.print(table)
    best = "lowest" if report.lowest_wins else "highest"
    console.print(
        f"Intervals are 95%. An even share is {report.even_share:.1%}. The {best} total wins."
    )


def _interval(estimate: Estimate, form: str) -> str:
    mean = format(estimate.mean, form)
    if estimate.low is None or estimate.high is None:
        return mean
    return f"{mean} ({estimate.low:{form}} to {estimate.high:{form}})"


def _margin(estimate: Estimate, form: str) -> str:
    mean = format(estimate.mean, form)
    return mean if estimate.high is None else f"{mean} ± {estimate.high - estimate.mean:.1f}"
