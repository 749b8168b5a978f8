"""What each release promised still holds."""

import copy
import json
import os
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
import yaml

import engine
from config.settings.data_folder import DATABASE_FILE
from tests.compatibility.answers import differences
from tests.compatibility.breaks import breaks
from tests.compatibility.filling import SECRET_KEY
from tests.compatibility.freeze import RELEASES
from tests.compatibility.names import public_names
from tests.compatibility.upgrade.playing import next_to_move
from tests.compatibility.upgrade.story import PASSWORD
from tests.processes import CHECKOUT, Remote, environment, ok, run, running_server

FROZEN = sorted(Path(os.environ.get("TEST_RELEASES") or RELEASES).iterdir())
each_release = pytest.mark.parametrize("release", FROZEN, ids=lambda p: p.name)


def load_schema(file):
    return yaml.load(file.read_text(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))


@pytest.fixture(scope="module")
def schema():
    return load_schema(CHECKOUT / "docs/openapi.yaml")


@each_release
def test_the_schema_breaks_no_client(release, schema):
    assert breaks(load_schema(release / "openapi.yaml"), schema) == []


def field(schema, component, name):
    return schema["components"]["schemas"][component]["properties"][name]


@pytest.mark.parametrize(
    "plant",
    [
        lambda new: new["paths"].pop("/api/v1/variants"),
        lambda new: new["paths"]["/api/v1/games"]["get"]["parameters"].pop(),
        lambda new: new["paths"]["/api/v1/games"]["post"]["responses"].pop("201"),
        lambda new: new["components"]["schemas"]["GameView"]["properties"].pop("version"),
        lambda new: new["components"]["schemas"]["JoinRequest"]["required"].append("seat"),
        lambda new: field(new, "GameView", "version").update(type="string"),
        lambda new: field(new, "GameView", "seats").update(nullable=True),
        lambda new: field(new, "JoinRequest", "code").update(maxLength=8),
    ],
)
def test_a_planted_break_is_found(schema, plant):
    changed = copy.deepcopy(schema)
    plant(changed)
    assert len(breaks(schema, changed)) == 1


@each_release
def test_no_public_name_is_gone(release):
    promised, present = json.loads((release / "names.json").read_text()), public_names()
    gone = {kind: set(names) - set(present[kind]) for kind, names in promised.items()}
    assert gone == {kind: set() for kind in promised}


@each_release
def test_its_records_still_verify(release):
    answers = json.loads((release / "answers.json").read_text())["answers"]
    records = [answer for route, answer in answers.items() if route.endswith("/record")]
    assert records
    for record in records:
        assert list(engine.verify_record(json.dumps(record)).totals) == record["totals"]


def restore(release, data):
    data.mkdir()
    with closing(sqlite3.connect(data / DATABASE_FILE)) as database:
        database.execute("PRAGMA synchronous=OFF")
        database.executescript((release / "database.sql").read_text())


COMMANDS = [
    "archive_games",
    "create_admin olga",
    "make_invitation",
    "make_password_link ada",
    "recompute_ratings",
    "repair_game 0123456789ab",
    "reset_second_factor ada",
]
TRY_EACH = f"""
from django.core.management import CommandError, call_command
for command in {COMMANDS}:
    try:
        call_command(*command.split())
    except CommandError as error:
        print(error)
"""


@pytest.mark.slow
def test_commands_on_a_database_that_is_not_yet_migrated_say_so(tmp_path):
    restore(RELEASES / "1.0.0", data := tmp_path / "data")
    done = run(
        "manage", "shell", "--no-imports", "-c", TRY_EACH, env=environment(MELDHOUSE_DATA=data)
    )
    causes = [line.partition(".")[0] for line in done.stdout.splitlines()]
    assert causes == ["The database is not up to date"] * len(COMMANDS), done.stderr


@pytest.mark.slow
@each_release
def test_its_database_opens_whole_and_its_games_play_on(release, tmp_path):
    restore(release, tmp_path / "data")
    kept = json.loads((release / "answers.json").read_text())
    with running_server(tmp_path, MELDHOUSE_SECRET_KEY=SECRET_KEY) as server:
        ok(server.anyone.post("/tokens", {"username": "ada", "password": PASSWORD}))
        ada = Remote(server.http, kept["token"])
        asked = kept["answers"].items()
        changed = (differences(answer, ok(ada.get(route)), route) for route, answer in asked)
        assert [line for lines in changed for line in lines] == []
        for each in kept.get("keyed", ()):  # their games are over, so a new move would be refused
            ok(ada.post(each["path"], each["body"], idempotency_key=each["key"]))
        running = ok(ada.get("/games?status=active&limit=100"))["results"]
        assert {row["variant"] for row in running} >= set(
            json.loads((release / "names.json").read_text())["variants"]
        )
        tokens = {ok(ada.get("/me"))["id"]: kept["token"]} | kept.get("tokens", {})
        for row in running:
            ids = [seat["player"]["id"] for seat in row["seats"] if seat["player"]]
            people = [Remote(server.http, tokens[each]) for each in ids]
            assert play_on(f"/games/{row['id']}", people)["version"] > row["version"]


def play_on(path, people, moves=3):
    for _ in range(moves):
        player, view = next_to_move(path, people)
        if view["status"] == "active":
            view = ok(player.post(f"{path}/moves", {"actions": view["you"]["legal"][:1]}))
    return view
