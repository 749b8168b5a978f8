"""A match of many rounds, in one process or several, and what it shows."""

from collections.abc import Iterator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context

from msgspec import Struct

from engine import Options, Rules, variant_for
from engine.arena.entrants import ArenaError, load_entrant
from engine.arena.games import Outcome, count_sides, play_round
from engine.arena.intervals import Estimate, ratio, share

_BATCH = 500  # rounds handed to the processes at a time


class Standing(Struct, frozen=True):
    """One side's results. Its lead is over the mean of the other sides, and more is better."""

    bot: str
    games_won: float
    share_won: Estimate
    points_per_deal: Estimate
    lead_per_deal: Estimate


class Report(Struct, frozen=True):
    """A finished match, as `--json` prints it."""

    variant: str
    seats: int
    options: Options
    lowest_wins: bool
    seed: int
    rounds: int
    games: int
    deals: int
    stalemates: int
    even_share: float
    sides: tuple[Standing, ...]


def line_up(rules: Rules, names: Sequence[str]) -> list[str]:
    """Return a bot for each side. The last one named fills the sides that are left."""
    sides = count_sides(rules)
    if len(names) > sides:
        raise ArenaError(f"{len(names)} bots are named, and this table has {sides} sides.")
    checked = [load_entrant(name).name for name in names]
    return checked + checked[-1:] * (sides - len(names))


def play_match(
    rules: Rules, names: Sequence[str], *, rounds: int, seed: int, jobs: int = 1
) -> Iterator[list[Outcome]]:
    """Yield each round's games, in order. They are the same for any number of `jobs`."""
    play = partial(_play_numbered, rules, names, seed)
    if jobs == 1:
        yield from map(play, range(rounds))
        return
    pool = ProcessPoolExecutor(min(jobs, rounds), mp_context=get_context("spawn"))
    try:
        for start in range(0, rounds, _BATCH):
            yield from pool.map(play, range(start, min(start + _BATCH, rounds)))
    except BrokenExecutor as error:
        raise ArenaError("A process died while it played. Try --jobs 1 to see why.") from error
    finally:
        pool.shutdown(cancel_futures=True)


def summarise(
    rules: Rules, names: Sequence[str], seed: int, rounds: Sequence[Sequence[Outcome]]
) -> Report:
    lowest_wins = variant_for(rules.variant, rules.seats, rules.options).lowest_wins
    games = [game for each in rounds for game in each]
    return Report(
        variant=rules.variant,
        seats=rules.seats,
        options=rules.options,
        lowest_wins=lowest_wins,
        seed=seed,
        rounds=len(rounds),
        games=len(games),
        deals=sum(game.deals for game in games),
        stalemates=sum(game.stalemates for game in games),
        even_share=1 / len(names),
        sides=tuple(_standing(name, side, rounds, lowest_wins) for side, name in enumerate(names)),
    )


def _play_numbered(rules: Rules, names: Sequence[str], seed: int, number: int) -> list[Outcome]:
    return play_round(rules, [load_entrant(name) for name in names], f"{seed}/{number + 1}")


def _standing(
    name: str, side: int, rounds: Sequence[Sequence[Outcome]], lowest_wins: bool
) -> Standing:
    sides, sign = len(rounds[0]), -1 if lowest_wins else 1
    wins = [sum(game.wins[side] for game in each) for each in rounds]
    deals = [sum(game.deals for game in each) for each in rounds]
    own = [sum(game.points[side] for game in each) for each in rounds]
    everyone = [sum(sum(game.points) for game in each) for each in rounds]
    leads = [sign * (a - (b - a) / (sides - 1)) for a, b in zip(own, everyone, strict=True)]
    return Standing(
        bot=name,
        games_won=sum(wins),
        share_won=share([won / sides for won in wins]),
        points_per_deal=ratio(own, deals),
        lead_per_deal=ratio(leads, deals),
    )
