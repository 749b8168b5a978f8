"""What a finished game takes on PostgreSQL, before and after archiving, and the time to open it."""

import os
import sys
from argparse import ArgumentParser

import django
from django.core.management import call_command
from django.db import connection

from tests.processes import own_database


def main():
    parser = ArgumentParser(prog="python -m benchmarks.archive", description=__doc__)
    parser.add_argument("--tables", type=int, default=160, help="to play (default: 160)")
    parser.add_argument("--games", type=int, default=10_000, help="to store (default: 10000)")
    parser.add_argument("--compared", type=int, default=32, help="tables (default: 32)")
    arguments = parser.parse_args()
    if min(vars(arguments).values()) < 1:
        parser.error("Each number must be 1 or more.")
    with own_database() as url:
        os.environ |= {"DATABASE_URL": url, "DJANGO_SETTINGS_MODULE": "tests.settings"}
        django.setup()
        from benchmarks.archiving.measuring import measure  # noqa: PLC0415 - after the setup

        call_command("migrate", verbosity=0)
        try:
            return 0 if measure(**vars(arguments)) else 1
        finally:
            connection.close()


if __name__ == "__main__":
    sys.exit(main())
