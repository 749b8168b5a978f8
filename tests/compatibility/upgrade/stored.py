"""What a real 1.0.0 left behind, as a file, for tests that have no git history to run it from."""

import json
import lzma
import re
import sqlite3
import subprocess
import time
from contextlib import closing
from datetime import datetime, timedelta
from pathlib import Path

import psycopg

from config.settings.data_folder import DATABASE_FILE

FILES = {
    stack: Path(__file__).parent / f"1.0.0-{database}.json.xz"
    for stack, database in [("embedded", "sqlite"), ("redis", "postgresql")]
}
MOMENT = re.compile(r"(\d{4}-\d\d-\d\d)([ T])(\d\d:\d\d:\d\d)")
# Long enough for every failed delivery to be due again.
AGE_SECONDS = 400


def save(site, kept, file):
    queues = site.data / "queues"
    messages = {
        str(path.relative_to(queues)): re.sub(
            r'"origin": "[^"]*"', '"origin": ""', path.read_text()
        )
        for path in sorted(queues.glob("*/*"))
    }
    whole = {"at": time.time(), "kept": kept, "messages": messages, "database": dump(site)}
    file.write_bytes(lzma.compress(json.dumps(whole).encode()))


def load(site, file):
    """Fill the site as if the data were minutes old, and return what its clients held."""
    text = lzma.decompress(file.read_bytes()).decode()
    as_saved = json.loads(text)
    later = timedelta(seconds=int(time.time() - as_saved["at"]) - AGE_SECONDS)

    def shift(found):
        return (datetime.fromisoformat(found[0]) + later).isoformat(found[2])

    text = text.replace(as_saved["kept"]["webhook"]["url"], site.hook.url)
    whole = json.loads(MOMENT.sub(shift, text))
    site.data.mkdir(exist_ok=True)
    for name, message in whole["messages"].items():
        path = site.data / "queues" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(message)
    if url := site.env.get("DATABASE_URL"):
        with psycopg.connect(url) as link:
            link.execute(whole["database"])
    else:
        with closing(sqlite3.connect(site.data / DATABASE_FILE)) as database:
            database.executescript(f"PRAGMA synchronous=OFF; {whole['database']}")
    return whole["kept"]


def dump(site):
    if url := site.env.get("DATABASE_URL"):
        command = ["pg_dump", "--no-owner", "--no-acl", "--rows-per-insert=1000", url]
        dump = subprocess.run(command, check=True, capture_output=True, text=True).stdout
        return re.sub(r"(?m)^(--|\\(un)?restrict ).*\n", "", dump)
    with closing(sqlite3.connect(site.data / DATABASE_FILE)) as database:
        return "\n".join(database.iterdump())
