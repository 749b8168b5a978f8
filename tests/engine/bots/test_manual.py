"""The listings and commands of docs/bots.md, run as they stand."""

import re
import sys
from pathlib import Path

import pytest

from engine.arena.cli import main
from tests.processes import environment, run, running_server

PAGE = (Path(__file__).parents[3] / "docs" / "bots.md").read_text()


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", PAGE, re.DOTALL)


IN_PROCESS, OVER_HTTP = blocks("python")


def test_each_bot_fits_in_thirty_lines():
    assert max(len(IN_PROCESS.splitlines()), len(OVER_HTTP.splitlines())) <= 30


def test_the_arena_prints_the_table_that_the_page_shows(capsys):
    command, *shown = blocks("console")[0].splitlines()
    assert main(command.split()[3:]) == 0
    assert [line.rstrip() for line in capsys.readouterr().out.splitlines()] == shown


@pytest.mark.slow
def test_the_in_process_bot_plays_from_the_current_folder_with_no_database(tmp_path):
    (tmp_path / "mybot.py").write_text(IN_PROCESS)
    checkout = Path(__file__).parents[3]
    env = environment(PYTHONPATH=checkout, PYTHONSAFEPATH=1, MELDHOUSE_DATA=tmp_path / "data")
    done = run(*blocks("sh")[0].split()[1:], env=env, cwd=tmp_path)
    assert done.returncode == 0, done.stderr[-1000:]
    assert "20 games" in done.stdout
    assert "mybot:play" in done.stdout
    assert not (tmp_path / "data").exists()


@pytest.mark.slow
def test_the_http_bot_plays_a_game_to_its_end(tmp_path):
    (tmp_path / "webbot.py").write_text(OVER_HTTP)
    with running_server(tmp_path) as server:
        env = environment(no_proxy="127.0.0.1")
        done = run("webbot.py", server.url, command=(sys.executable, "-S"), env=env, cwd=tmp_path)
    assert done.returncode == 0, done.stderr
    assert re.fullmatch(r"Totals: \[\d+, \d+\]\n", done.stdout)
