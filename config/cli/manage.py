"""`meldhouse manage`: what `manage.py` is to a checkout."""

import os
from argparse import ArgumentParser
from collections.abc import Sequence

from django.core.management import execute_from_command_line

from config.cli import startup


def main(argv: Sequence[str]) -> int:
    parser = ArgumentParser(prog="meldhouse manage", add_help=False, allow_abbrev=False)
    parser.add_argument("--data")
    arguments, rest = parser.parse_known_args(argv)
    if arguments.data:
        os.environ["MELDHOUSE_DATA"] = arguments.data
    # Django would hide a fault in the settings behind "Unknown command".
    startup.set_up_django()
    if rest[:1] == ["migrate"]:
        startup.require_database()
    execute_from_command_line(["meldhouse manage", *rest])
    return 0
