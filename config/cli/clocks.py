"""`meldhouse freeze` and `unfreeze`."""

from collections.abc import Sequence
from pkgutil import resolve_name

from django.db import Error as DatabaseError

from config.cli import startup
from config.cli.failure import Failure


def freeze(argv: Sequence[str]) -> int:
    _set_frozen(argv, "freeze", "Stop every game's clock. Moves are still accepted.", frozen=True)
    print("All clocks are frozen. `meldhouse unfreeze` lets them run again.")
    return 0


def unfreeze(argv: Sequence[str]) -> int:
    _set_frozen(argv, "unfreeze", "Let the clocks run on from where they stopped.", frozen=False)
    print("The clocks are running.")
    return 0


def _set_frozen(argv: Sequence[str], command: str, description: str, *, frozen: bool) -> None:
    startup.parse(startup.command_parser(command, description), argv)
    startup.set_up_django()
    startup.require_database()
    try:
        # By name, since models cannot be imported before Django is set up.
        resolve_name("games.clocks.service:set_frozen")(frozen=frozen)
    except DatabaseError:
        raise Failure(
            "No server has used this database yet. Check --data, or DATABASE_URL."
        ) from None
