"""Keeps what a release promises: `python -m tests.compatibility.freeze VERSION`."""

import json
import os
import shutil
import sqlite3
import tempfile
from argparse import ArgumentParser
from contextlib import closing
from pathlib import Path

import django
import yaml

from config import __version__
from config.settings.data_folder import DATABASE_FILE
from tests.compatibility.filling import SECRET_KEY, fill
from tests.compatibility.names import public_names
from tests.processes import CHECKOUT, running_server

RELEASES = Path(__file__).parent / "releases"
SCHEMA = CHECKOUT / "docs/openapi.yaml"


def freeze(folder):
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    files = {"names.json": json.dumps(public_names(), indent=1)}
    with tempfile.TemporaryDirectory() as scratch:
        with running_server(Path(scratch), MELDHOUSE_SECRET_KEY=SECRET_KEY) as server:
            files["answers.json"] = json.dumps(fill(server))
        with closing(sqlite3.connect(server.data / DATABASE_FILE)) as database:
            files["database.sql"] = "\n".join(database.iterdump())
    folder.mkdir(parents=True)
    shutil.copy(SCHEMA, folder)
    for name, text in files.items():
        (folder / name).write_text(text + "\n")


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("version")
    parser.add_argument(
        "--trial", type=Path, metavar="DIR", help="freeze there; TEST_RELEASES=DIR then tests it"
    )
    arguments = parser.parse_args()
    folder = (arguments.trial or RELEASES) / arguments.version
    if folder.exists():
        parser.error(f"{folder} exists, and a release is never frozen again.")
    if not arguments.trial:
        if arguments.version != __version__:
            parser.error(f"config/__init__.py says that this is {__version__}.")
        if yaml.safe_load(SCHEMA.read_text())["info"]["version"] != __version__:
            parser.error("The schema names another version. Run `make schema` first.")
    freeze(folder)


if __name__ == "__main__":
    main()
