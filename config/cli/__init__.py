"""The `meldhouse` command."""

import sys
from argparse import REMAINDER, SUPPRESS, ArgumentParser, RawDescriptionHelpFormatter
from collections.abc import Sequence
from difflib import get_close_matches
from pkgutil import resolve_name

from django.core.exceptions import ImproperlyConfigured

from config import __version__
from config.cli.failure import Failure

# Loaded by name, so that each command imports only what it needs.
COMMANDS = {
    "serve": ("config.cli.serve:main", "run a whole server: API, workers and scheduler"),
    "play": ("config.terminal.cli:main", "play in this terminal, on any server or against a bot"),
    "verify": ("config.cli.verify:main", "check a finished game's record, offline"),
    "arena": ("engine.arena.cli:main", "play bots against each other, offline"),
    "api": ("config.cli.parts:api", "run one API process"),
    "worker": ("config.cli.parts:worker", "run one Celery worker"),
    "beat": ("config.cli.parts:beat", "run the scheduler"),
    "freeze": ("config.cli.clocks:freeze", "stop every game's clock"),
    "unfreeze": ("config.cli.clocks:unfreeze", "let the clocks run again"),
    "backup": ("config.cli.backups:backup", "archive a data folder, while its server runs"),
    "restore": ("config.cli.backups:restore", "put such an archive back"),
    "move-to-postgres": ("config.cli.relocation:main", "copy a data folder into PostgreSQL"),
    "manage": ("config.cli.manage:main", "run one of Django's commands"),
}


def main(argv: Sequence[str] | None = None) -> int:
    parser = _parser()
    arguments = parser.parse_args(argv)
    if arguments.version:
        print("meldhouse", __version__)
        return 0
    if arguments.command in (None, "help"):
        parser.print_help()
        return 0
    try:
        status: int = resolve_name(_find(arguments.command))(arguments.rest)
    except (Failure, ImproperlyConfigured) as error:
        print("meldhouse:", *str(error).split(), file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return status


def _parser() -> ArgumentParser:
    listing = "\n".join(f"  {name:18}{summary}" for name, (_, summary) in COMMANDS.items())
    parser = ArgumentParser(
        prog="meldhouse",
        usage="meldhouse COMMAND [--help] ...",
        description=f"The open server for correspondence rummy.\n\ncommands:\n{listing}",
        formatter_class=RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="store_true", help="show the version and exit")
    parser.add_argument("command", nargs="?", help=SUPPRESS)
    parser.add_argument("rest", nargs=REMAINDER, help=SUPPRESS)
    return parser


def _find(command: str) -> str:
    if command not in COMMANDS:
        near = get_close_matches(command.lower(), COMMANDS, n=1)
        advice = f"Did you mean {near[0]}?" if near else "`meldhouse --help` lists them."
        raise Failure(f"There is no command {command!r}. {advice}")
    return COMMANDS[command][0]
