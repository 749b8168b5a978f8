"""What is wrong with a command gets one line, and no traceback."""

import socket

import pytest

from tests.processes import environment, free_port, run

pytestmark = pytest.mark.slow

PRODUCTION = "config.settings.production"


def one_line(*arguments, **variables):
    done = run(*arguments, env=environment(**variables))
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1), done.stderr
    return done.stderr


def test_a_taken_port(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is taken" in one_line("serve", "--port", port, "--data", tmp_path)


@pytest.mark.parametrize(
    ("variable", "value", "words"),
    [
        ("DATABASE_URL", "postgres://u:hush@127.0.0.1:{port}/x", "Cannot reach the database x"),
        ("DATABASE_URL", "postgress://u:hush@127.0.0.1/x", "DATABASE_URL must look like"),
        ("CELERY_BROKER_URL", "redis://:hush@127.0.0.1:{port}/0", "Cannot reach the broker"),
        ("CELERY_BROKER_URL", "amqp://u:hush@127.0.0.1:{port}//", "Cannot reach the broker"),
        ("CELERY_BROKER_URL", "reddis://:hush@127.0.0.1", "CELERY_BROKER_URL must look like"),
        ("MELDHOUSE_RATE_LIMITS", "of", "MELDHOUSE_RATE_LIMITS must be on or off"),
        ("DJANGO_SETTINGS_MODULE", PRODUCTION, "MELDHOUSE_SECRET_KEY, MELDHOUSE_ALLOWED_HOSTS"),
    ],
)
def test_a_setting_that_cannot_work(tmp_path, variable, value, words):
    setting = {variable: value.format(port=free_port())}
    line = one_line("serve", "--port", 0, "--data", tmp_path, **setting)
    assert words in line
    assert "hush" not in line


def test_a_folder_that_cannot_be_written(tmp_path):
    (tmp_path / "file").touch()
    line = one_line("serve", "--port", 0, "--data", tmp_path / "file" / "data")
    assert "Cannot write to the data folder" in line


def test_a_database_file_that_is_something_else(tmp_path):
    (tmp_path / "meldhouse.sqlite3").write_text("a shopping list, and long enough to be read")
    assert "not a database" in one_line("serve", "--port", 0, "--data", tmp_path)


def test_freezing_a_folder_that_no_server_has_used(tmp_path):
    assert "No server has used this database" in one_line("freeze", "--data", tmp_path)


def test_a_queue_that_does_not_exist(tmp_path):
    assert "no queue 'bot'" in one_line("worker", "bot", "--data", tmp_path)
