"""What each release promised still holds."""

import copy
import json
import sqlite3
from contextlib import closing

import pytest
import yaml

import engine
from config.settings.data_folder import DATABASE_FILE
from tests.compatibility.answers import differences
from tests.compatibility.breaks import breaks
from tests.compatibility.freeze import PASSWORD, RELEASES, play
from tests.compatibility.names import public_names
from tests.processes import CHECKOUT, Remote, ok, running_server

each_release = pytest.mark.parametrize("release", sorted(RELEASES.iterdir()), ids=lambda p: p.name)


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
def test_its_record_still_verifies(release):
    answers = json.loads((release / "answers.json").read_text())["answers"]
    (record,) = (answer for route, answer in answers.items() if route.endswith("/record"))
    assert list(engine.verify_record(json.dumps(record)).totals) == record["totals"]


@pytest.mark.slow
@each_release
def test_its_database_opens_whole_and_its_games_play_on(release, tmp_path):
    (tmp_path / "data").mkdir()
    with closing(sqlite3.connect(tmp_path / "data" / DATABASE_FILE)) as database:
        database.executescript((release / "database.sql").read_text())
    kept = json.loads((release / "answers.json").read_text())
    with running_server(tmp_path) as server:
        ok(server.anyone.post("/tokens", {"username": "ada", "password": PASSWORD}))
        ada = Remote(server.http, kept["token"])
        for route, answer in kept["answers"].items():
            assert list(differences(answer, ok(ada.get(route)), route)) == []
        running = ok(ada.get("/games?status=active"))["results"]
        assert {row["variant"] for row in running} >= set(
            json.loads((release / "names.json").read_text())["variants"]
        )
        for row in running:
            view = play(ada, ok(ada.get(f"/games/{row['id']}")), moves=3)
            assert view["version"] > row["version"]
