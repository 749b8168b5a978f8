"""Clients made by openapi-generator from the committed schema. Needs Java, Node.js and npm."""

import json
import re
import shutil
import subprocess
from importlib.resources import files
from pathlib import Path

import pytest
import yaml

from tests.processes import CHECKOUT

pytestmark = pytest.mark.slow

SCHEMA = CHECKOUT / "docs/openapi.yaml"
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


def generate(generator, folder):
    jar = files("openapi_generator_cli") / "openapi-generator.jar"
    java = ["java", "-XX:TieredStopAtLevel=1", "-jar", jar]
    parts = "apis,models,supportingFiles,apiDocs=false,modelDocs=false,apiTests=false"
    options = ["-g", generator, "-o", folder, "--global-property", f"{parts},modelTests=false"]
    log = run(*java, "generate", "-i", SCHEMA, *options)
    assert not re.findall(r".*\b(?:ERROR|Exception)\b.*", log)


@pytest.mark.parametrize("generator", FIELDS)
def test_every_field_of_every_model_comes_out_typed(tmp_path, generator):
    generate(generator, tmp_path)
    field, untyped = FIELDS[generator]
    models = [
        file for file in tmp_path.rglob("*.*") if file.parent.name.lower().startswith("model")
    ]
    types = [found for file in models for found in re.findall(field, file.read_text(), re.M)]
    components = yaml.safe_load(SCHEMA.read_text())["components"]["schemas"].values()
    assert len(types) >= sum(len(each.get("properties", ())) for each in components)
    assert [found for found in types if re.search(untyped, found)] == []


def test_the_typescript_client_compiles_and_plays_a_whole_game(tmp_path, server):
    project = shutil.copytree(Path(__file__).parent / "typescript", tmp_path / "project")
    generate("typescript-fetch", project / "client")
    run("npm", "install", "--no-audit", "--no-fund", "--ignore-scripts", cwd=project)
    run("node", "node_modules/typescript/bin/tsc", cwd=project)
    result = json.loads(run("node", "--no-warnings", "out/play.js", server.url, cwd=project))
    assert result["reason"] == "completed"
    assert max(result["totals"]) >= 100
