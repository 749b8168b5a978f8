import json
import sys

import pytest

from config.cli import COMMANDS, main
from tests.client import ok
from tests.processes import CHECKOUT, environment, run, running_server
from tests.system.playing import bot_game, my_turn


@pytest.fixture
def record(ada, ben):
    game = ok(ada.post("/games", {"variant": "gin"}))
    ok(ben.post("/games/join", {"code": game["join_code"]}))
    ok(ben.post(f"/games/{game['id']}/resign"))
    return ok(ada.get(f"/games/{game['id']}/record"))


def test_without_a_command_it_lists_them(capsys):
    assert main([]) == 0
    listing = capsys.readouterr().out
    assert all(f"  {name} " in listing for name in COMMANDS)


def test_a_mistyped_command_suggests_the_nearest(capsys):
    assert main(["sevre"]) == 1
    assert (
        capsys.readouterr().err == "meldhouse: There is no command 'sevre'. Did you mean serve?\n"
    )


@pytest.mark.parametrize("port", ["65536", "-1", "eighty"])
def test_a_port_must_be_one(port, capsys):
    with pytest.raises(SystemExit):
        main(["serve", f"--port={port}"])
    assert "a port is a number" in capsys.readouterr().err


def test_a_record_verifies_with_no_database_and_no_data_folder(record, tmp_path):
    env = environment(PYTHONPATH=CHECKOUT, DATABASE_URL="nonsense")
    done = run("verify", "-", stdin=json.dumps(record), env=env, cwd=tmp_path)
    assert record["commitment"] in done.stdout, done.stderr
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("change", [{"seed": "ab" * 32}, {"variant": "\x1b[2J\nfine"}])
def test_a_changed_record_is_refused_in_one_harmless_line(record, change, tmp_path, capsys):
    file = tmp_path / "record.json"
    file.write_text(json.dumps(record | change))
    assert main(["verify", str(file)]) == 1
    complaint = capsys.readouterr().err
    assert complaint.startswith("meldhouse: The record does not verify.")
    assert complaint.removesuffix("\n").isprintable()


def test_a_record_that_is_not_there_is_named(tmp_path, capsys):
    assert main(["verify", str(tmp_path / "lost.json")]) == 1
    assert "lost.json: No such file" in capsys.readouterr().err


@pytest.mark.postgres
def test_a_real_worker_answers_for_a_bot_on_postgres_and_redis(tmp_path):
    with running_server(tmp_path, "redis", first_start=True) as server:
        ada = server.guest()
        game = bot_game(ada, setup={"first": 1})
        my_turn(ada, game["id"])
        assert "bot" in {
            event["by"] for event in ok(ada.get(f"/games/{game['id']}/events"))["results"]
        }


def test_an_asgi_server_can_import_the_application_by_itself(tmp_path):
    env = environment(MELDHOUSE_DATA=tmp_path)
    done = run("from config.asgi import application", command=(sys.executable, "-c"), env=env)
    assert done.returncode == 0, done.stderr
