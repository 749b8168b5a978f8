"""A short run of the harness, and proof that it would notice."""

import os
import signal
from copy import deepcopy
from random import Random

import pytest

from tests.chaos import checks, faults
from tests.chaos.cluster import running_cluster
from tests.chaos.harness import play_through_faults

pytestmark = pytest.mark.slow

SEED = 7


@pytest.fixture(scope="module")
def evidence(tmp_path_factory):
    names = faults.schedule(Random(SEED), rounds=1)
    with running_cluster(tmp_path_factory.mktemp("chaos")) as cluster:
        return play_through_faults(cluster, games=20, fault_names=names, seed=SEED)


@pytest.mark.parametrize("check", checks.CHECKS, ids=lambda check: check.__name__)
def test_after_every_kind_of_fault(evidence, check):
    assert list(check(evidence)) == []


def test_a_database_that_answers_before_it_has_written_is_caught(tmp_path):
    forgetful = {"synchronous_commit": "off", "wal_writer_delay": "10s", "bgwriter_lru_maxpages": 0}
    with running_cluster(tmp_path, **forgetful) as cluster:
        # Left to run, the log's writer may happen to catch up just before the crash.
        ((writer,),) = cluster.postgres.rows(
            "SELECT pid FROM pg_stat_activity WHERE backend_type = 'walwriter'"
        )
        os.kill(writer, signal.SIGSTOP)
        names = ["crash PostgreSQL"]
        evidence = play_through_faults(cluster, games=12, fault_names=names, seed=SEED)
    assert list(checks.every_answered_move_is_there_once(evidence))


def a_played_game(evidence):
    return max(evidence.answered, key=lambda game: len(evidence.answered[game]))


def double_a_move(evidence):
    moves = evidence.records[a_played_game(evidence)]["moves"]
    moves.append(next(move for move in moves if move["by"] == "player"))


def change_a_seed(evidence):
    evidence.records[a_played_game(evidence)]["seed"] = "00" * 32


def rate_twice(evidence):
    evidence.rating_changes.append(evidence.rating_changes[0])


def nudge_a_rating(evidence):
    owner, (mu, games) = evidence.ratings.popitem()
    evidence.ratings[owner] = mu + 1, games


def lose_a_notice(evidence):
    lost = evidence.notices[-1][0]
    evidence.received = [body for body in evidence.received if body["data"]["id"] != lost]


def skip_an_event(evidence):
    del max(evidence.heard.values(), key=len)[3]


def log_a_crash(evidence):
    evidence.logs += '{"level": "error", "message": "POST /x answered 500"}\n'


@pytest.mark.parametrize(
    ("tamper", "check"),
    [
        (double_a_move, checks.every_answered_move_is_there_once),
        (change_a_seed, checks.every_game_finished_and_verifies),
        (rate_twice, checks.every_rating_was_applied_once),
        (nudge_a_rating, checks.every_rating_was_applied_once),
        (lose_a_notice, checks.every_notice_went_out),
        (skip_an_event, checks.no_stream_had_a_gap),
        (log_a_crash, checks.only_outages_were_logged_as_errors),
    ],
    ids=lambda function: function.__name__,
)
def test_each_check_notices_what_it_is_for(evidence, tamper, check):
    tampered = deepcopy(evidence)
    tamper(tampered)
    assert set(check(tampered)) > set(check(evidence))
