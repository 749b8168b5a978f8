"""Clients made by openapi-generator from the committed schemas. Needs Java, Node.js and npm."""

import json
import re
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from importlib.resources import files
from pathlib import Path

import pytest

from tests.contract.watching import committed_schema
from tests.processes import CHECKOUT, ok
from tests.system.playing import choose

pytestmark = pytest.mark.slow

SCHEMA = CHECKOUT / "docs/openapi.yaml"
FIRST_SCHEMA = CHECKOUT / "tests/compatibility/releases/1.0.0/openapi.yaml"
# For each generator: a pattern for the type of a model's field, and one for an untyped type.
FIELDS = {
    "kotlin": (r"^    val \S+: ([^=\n]+)", r"\bAny\b"),
    "swift6": (r"^    public var \S+: (.+)", r"\b(Any|AnyCodable|JSONValue)\b"),
    "dart": (r"^  ([A-Za-z][\w<>?, ]*) \w+;", r"\b(Object|dynamic)\b"),
    "typescript-fetch": (r"^    \w+\??: (.+);", r"\b(any|object|unknown)\b"),
}


def run(*command, cwd=None):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, timeout=500)
    assert done.returncode == 0, done.stdout[-3000:] + done.stderr[-3000:]
    return done.stdout + done.stderr


def generate(generator, folder, schema=SCHEMA, *more):
    jar = files("openapi_generator_cli") / "openapi-generator.jar"
    java = ["java", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-jar", jar]
    parts = "apis,models,supportingFiles,apiDocs=false,modelDocs=false,apiTests=false"
    options = ["-g", generator, "-o", folder, "--global-property", f"{parts},modelTests=false"]
    log = run(*java, "generate", "-i", schema, *options, *more)
    assert not re.findall(r".*\b(?:ERROR|Exception)\b.*", log)


@pytest.mark.parametrize("generator", FIELDS)
def test_every_field_of_every_model_comes_out_typed(tmp_path, generator):
    generate(generator, tmp_path)
    field, untyped = FIELDS[generator]
    models = [
        file for file in tmp_path.rglob("*.*") if file.parent.name.lower().startswith("model")
    ]
    types = [found for file in models for found in re.findall(field, file.read_text(), re.M)]
    components = committed_schema()["components"]["schemas"].values()
    assert len(types) >= sum(len(each.get("properties", ())) for each in components)
    assert [found for found in types if re.search(untyped, found)] == []


def compiled_client(folder, schema):
    project = shutil.copytree(Path(__file__).parent / "typescript", folder / "project")
    generate("typescript-fetch", project / "client", schema)
    run("npm", "install", "--no-audit", "--no-fund", "--ignore-scripts", cwd=project)
    run("node", "node_modules/typescript/bin/tsc", cwd=project)
    return project


def test_the_typescript_client_compiles_and_plays_a_whole_game(tmp_path, server):
    project = compiled_client(tmp_path, SCHEMA)
    result = json.loads(run("node", "--no-warnings", "out/play.js", server.url, cwd=project))
    assert result["reason"] == "completed"
    assert max(result["totals"]) >= 100


def host_with_orders(host, playing):
    """Play each board that waits, and leave orders with each discard, until `playing` is done."""
    orders = {"take": [], "keep": [], "discard": [], "turns": 2}
    cursor = 0
    while not playing.done():
        if news := ok(host.get(f"/me/events?after={cursor}&wait=1"))["results"]:
            cursor = news[-1]["cursor"]
        for board in ok(host.get("/games?turn=mine"))["results"]:
            text = choose(ok(host.get(f"/games/{board['id']}")))
            move = {"text": text} | ({"orders": orders} if text.startswith("discard") else {})
            ok(host.post(f"/games/{board['id']}/moves", move))


def test_the_typescript_client_of_the_first_release_plays_a_match_to_its_end(tmp_path, server):
    project = compiled_client(tmp_path, FIRST_SCHEMA)
    host, guest = server.guest("Newer"), server.guest("Older")
    request = {"variant": "gin", "boards": 3, "clock": {"bank_seconds": 3600}}
    first = ok(host.post("/games", request))
    command = ("node", "--no-warnings", "out/play_match.js", server.url, guest.token)
    with ThreadPoolExecutor(1) as thread:
        playing = thread.submit(run, *command, first["join_code"], cwd=project)
        host_with_orders(host, playing)
    boards = json.loads(playing.result())
    match = ok(host.get(f"/matches/{first['id']}"))
    assert (match["status"], match["ended"]["reason"]) == ("finished", "completed")
    assert {each["id"] for each in boards} == {each["id"] for each in match["boards"]}
    assert match["totals"] == [sum(each["totals"][seat] for each in boards) for seat in (0, 1)]
    assert {by for each in boards for by in each["by"]} == {"player", "orders"}
