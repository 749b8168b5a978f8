"""`meldhouse backup` and `restore`, on a small database. tests/system has them on a real server."""

import io
import sqlite3
import tarfile
from contextlib import closing

import pytest

from config.cli import main


@pytest.fixture
def data(tmp_path, monkeypatch):
    folder = tmp_path / "data"
    folder.mkdir()
    (folder / "secret-key").write_text("the key")
    monkeypatch.setenv("MELDHOUSE_DATA", str(folder))
    monkeypatch.delenv("DATABASE_URL", raising=False)
    with closing(connect(folder)) as link:
        link.execute("CREATE TABLE games_game (id)")
        link.execute("INSERT INTO games_game VALUES ('old')")
    return folder


def connect(folder):
    link = sqlite3.connect(folder / "meldhouse.sqlite3", isolation_level=None)
    link.execute("PRAGMA journal_mode=WAL")
    return link


def games_in(folder):
    with closing(connect(folder)) as link:
        return [name for (name,) in link.execute("SELECT id FROM games_game")]


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.name != "serve.lock"}


def backed_up(folder):
    assert main(["backup", str(folder)]) == 0
    return max(folder.glob("meldhouse-*"))


def test_a_backup_holds_what_is_committed_and_no_more(data, tmp_path):
    with closing(connect(data)) as server:
        server.execute("INSERT INTO games_game VALUES ('only in the log')")
        server.execute("BEGIN IMMEDIATE")
        server.execute("INSERT INTO games_game VALUES ('half done')")
        archive = backed_up(tmp_path / "backups")
    assert main(["restore", str(archive), "--data", str(tmp_path / "new")]) == 0

    assert games_in(tmp_path / "new") == ["old", "only in the log"]
    assert (tmp_path / "new/secret-key").read_text() == "the key"
    assert {path.stat().st_mode & 0o77 for path in (archive, tmp_path / "new/secret-key")} == {0}


def test_a_restore_keeps_what_it_replaces_and_ignores_a_crashed_servers_log(data, tmp_path):
    archive = backed_up(tmp_path / "backups")
    with closing(connect(data)) as server:
        server.execute("INSERT INTO games_game VALUES ('later')")
        at_the_crash = files_in(data)
    for name, content in at_the_crash.items():
        (data / name).write_bytes(content)
    (data / "meldhouse.sqlite3-beats").write_bytes(b"later heartbeats")

    assert main(["restore", str(archive)]) == 0
    assert not (data / "meldhouse.sqlite3-beats").exists()
    assert games_in(data) == ["old"]
    assert games_in(next(data.glob("replaced-*"))) == ["old", "later"]


def test_only_old_archives_are_deleted_and_only_after_a_success(data, tmp_path):
    folder = tmp_path / "backups"
    folder.mkdir()
    old = [folder / f"meldhouse-200{year}0101T000000.000Z.tar.gz" for year in range(3)]
    for file in (*old, folder / "meldhouse-by-hand.tar.gz"):
        file.touch()
    assert main(["backup", str(folder), "--keep", "2"]) == 0
    kept = files_in(folder)
    assert [file.exists() for file in old] == [False, False, True]
    assert len(kept) == 3

    (data / "meldhouse.sqlite3").write_bytes(b"damaged" * 1000)
    assert main(["backup", str(folder), "--keep", "1"]) == 1
    assert files_in(folder) == kept


def packed(**files):
    content = io.BytesIO()
    with tarfile.open(fileobj=content, mode="w:gz") as archive:
        for name, text in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(text)
            archive.addfile(member, io.BytesIO(text))
    return content.getvalue()


@pytest.mark.parametrize(
    "spoil",
    [
        lambda good: good[: len(good) // 2],
        lambda good: good[:-8] + bytes(8),
        lambda good: b"",
        lambda good: packed(**{"../secret-key": b"x"}),
        lambda good: packed(**{"meldhouse.sqlite3": b""}),
    ],
    ids=["cut short", "wrong sum", "empty", "another archive", "another database"],
)
def test_a_bad_archive_changes_nothing(data, tmp_path, capsys, spoil):
    archive = backed_up(tmp_path / "backups")
    archive.write_bytes(spoil(archive.read_bytes()))
    before = files_in(data)
    assert main(["restore", str(archive)]) == 1
    assert "nothing has changed" in capsys.readouterr().err
    assert files_in(data) == before
    assert not (tmp_path / "secret-key").exists()


def test_a_folder_without_the_games_is_not_backed_up(data, tmp_path, monkeypatch, capsys):
    assert main(["backup", str(tmp_path / "backups"), "--data", str(tmp_path / "typo")]) == 1
    assert "no database" in capsys.readouterr().err
    monkeypatch.setenv("DATABASE_URL", "postgres://db.example.org/meldhouse")
    assert main(["backup", str(tmp_path / "backups"), "--data", str(data)]) == 1
    assert "pg_dump" in capsys.readouterr().err
    assert [path.name for path in tmp_path.iterdir()] == ["data"]
