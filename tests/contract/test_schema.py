"""The schema itself, and whether real answers keep to it."""

import json
import re
from copy import deepcopy

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

import engine
from tests.contract.watching import committed_schema
from tests.processes import ok, running_server

SCHEMA = deepcopy(committed_schema())
OPERATIONS = [(method.upper(), path) for path, item in SCHEMA["paths"].items() for method in item]
CHECKS = [
    not_a_server_error,
    status_code_conformance,
    content_type_conformance,
    response_schema_conformance,
]
# A stream never ends. Its own tests read it.
ENDLESS = {("GET", "/api/v1/me/stream")}


def test_the_schema_is_the_plain_kind_that_client_generators_like():
    text = json.dumps(SCHEMA)
    assert SCHEMA["openapi"] == "3.0.3"
    assert not re.search(r'"(oneOf|anyOf|enum)":', text)
    assert all(each["type"] == "object" for each in SCHEMA["components"]["schemas"].values())


def test_every_operation_has_a_summary_and_every_body_an_example():
    for method, path in OPERATIONS:
        operation = SCHEMA["paths"][path][method.lower()]
        assert operation.get("summary"), (method, path)
        if body := operation.get("requestBody"):
            assert body["content"]["application/json"].get("examples"), (method, path)


def test_the_browsable_docs_load_nothing_from_elsewhere(client):
    page = client.get("/api/docs").text
    sources = re.findall(r'(?:src|href)="([^"]+)"', page)
    assert len(sources) >= 3
    assert [client.get(source).status_code for source in sources] == [200] * len(sources)
    assert all(source.startswith("/") and not source.startswith("//") for source in sources)


@pytest.fixture(scope="module")
def api():
    return schemathesis.openapi.from_dict(SCHEMA)


@pytest.fixture(scope="module")
def own_server(tmp_path_factory):
    """Not the shared one, where the names that get registered here would be in others' way."""
    with running_server(tmp_path_factory.mktemp("schema"), "redis") as server:
        yield server


@pytest.mark.slow
@pytest.mark.parametrize("variant", engine.VARIANTS)
def test_every_answer_in_a_deal_of_each_variant_keeps_to_the_schema(api, own_server, variant):
    ada = own_server.guest(name=None)

    def checked(method, route, response):
        api[f"/api/v1{route}"][method].validate_response(response)
        return ok(response)

    request = {"variant": variant, "seats": 2, "bots": ["medium"], "options": {"deals": 1}}
    view = checked("POST", "/games", ada.post("/games", request))
    path = f"/games/{view['id']}"
    while view["status"] == "active":
        if legal := view["you"]["legal"]:
            answer = ada.post(f"{path}/moves", {"actions": legal[:1]})
            view = checked("POST", "/games/{game_id}/moves", answer)
        else:
            events = ada.get(f"{path}/events?after={view['version']}&wait=30")
            checked("GET", "/games/{game_id}/events", events)
            view = checked("GET", "/games/{game_id}", ada.get(path))
    assert checked("GET", "/games/{game_id}/record", ada.get(f"{path}/record"))["moves"]
    for route in ("/games", "/me/events", "/me/export"):
        checked("GET", route, ada.get(route))


def keep_at_home(case):
    """Make no request wait, and give the server no address but a closed port of this machine."""
    if isinstance(case.query, dict) and "wait" in case.query:
        case.query["wait"] = 0
    if isinstance(case.body, dict):
        for field in {"url", "endpoint"} & case.body.keys():
            case.body[field] = "https://127.0.0.1:9/"


@pytest.mark.slow
@pytest.mark.parametrize(("method", "path"), sorted(set(OPERATIONS) - ENDLESS))
def test_schemathesis_finds_no_500_and_no_answer_outside_the_schema(api, own_server, method, path):
    ada = own_server.guest(name=None)
    game = ok(ada.post("/games", {"variant": "rummy", "bots": ["easy"], "setup": {"first": 0}}))
    real = {"game_id": game["id"], "code": game["join_code"], "player_id": ada.player["id"]}
    modes = schemathesis.GenerationMode
    operation, statuses = api[path][method], []
    valid, invalid = (operation.as_strategy(generation_mode=mode) for mode in modes)

    @settings(
        max_examples=40,
        derandomize=True,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(valid | invalid)
    def try_case(case):
        keep_at_home(case)
        if len(statuses) % 4:  # mostly things that exist, or little would get past a 404
            for name in real.keys() & (case.path_parameters or {}).keys():
                case.path_parameters[name] = real[name]
        headers = {"Authorization": f"Bearer {ada.token}"}
        response = case.call(base_url=own_server.url, headers=headers)
        statuses.append(response.status_code)
        case.validate_response(response, checks=CHECKS)

    try_case()
    assert statuses
