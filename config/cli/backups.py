"""`meldhouse backup` and `restore`, for a server whose database is in its data folder."""

import os
import re
import shutil
import sqlite3
import tarfile
import zlib
from argparse import ArgumentTypeError
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from config.cli import startup
from config.cli.failure import Failure
from config.settings.data_folder import DATABASE_FILE, open_data_folder

KEYS = ("secret-key", "vapid-key")
# A log left beside a restored database would be played into it, and so would later heartbeats.
DATABASE_FILES = tuple(DATABASE_FILE + end for end in ("-wal", "-shm", "-journal", "-beats", ""))
ARCHIVE = re.compile(r"meldhouse-\d{8}T\d{6}\.\d{3}Z\.tar\.gz")
SECONDS_TO_WAIT_FOR_A_LOCK = 60


def backup(argv: Sequence[str]) -> int:
    parser = startup.command_parser(
        "backup", "Write the database and the keys to one archive. The server may be running."
    )
    parser.add_argument("folder", type=Path, help="where archives are kept")
    parser.add_argument(
        "--keep", type=_count, metavar="N", help="then delete all but the newest N (default: none)"
    )
    arguments = startup.parse(parser, argv)
    data, folder = _data_folder(), arguments.folder.expanduser()
    if not (data / DATABASE_FILE).is_file():
        raise Failure(f"There is no database in {data}. Name the server's folder with --data.")
    with _reported("The backup failed, and older ones are untouched"):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        archive = _write_archive(data, folder)
    print(archive)
    if arguments.keep:
        others = (path for path in folder.iterdir() if ARCHIVE.fullmatch(path.name))
        with _reported("The backup is done, but an older one could not be deleted"):
            for old in sorted(set(others) - {archive}, reverse=True)[arguments.keep - 1 :]:
                old.unlink(missing_ok=True)
    return 0


def _write_archive(data: Path, folder: Path) -> Path:
    """It gets its name only once it is checked and on the disk."""
    with TemporaryDirectory(dir=folder, prefix=".unfinished-") as name:
        copy, draft = Path(name, DATABASE_FILE), Path(name, "archive")
        live = sqlite3.connect(data / DATABASE_FILE, timeout=SECONDS_TO_WAIT_FOR_A_LOCK)
        with closing(live):
            live.execute("VACUUM INTO ?", [str(copy)])  # one read transaction, beside any writer
        _check(copy)
        with tarfile.open(draft, "w:gz", compresslevel=6, dereference=True) as packed:
            for file in (copy, *(data / key for key in KEYS if (data / key).exists())):
                packed.add(file, file.name)
        draft.chmod(0o600)
        _sync(draft)
        archive = draft.rename(folder / f"meldhouse-{_now()}.tar.gz")
    _sync(folder)
    return archive


def restore(argv: Sequence[str]) -> int:
    parser = startup.command_parser(
        "restore", "Put a backup in the data folder of a stopped server. Nothing is deleted."
    )
    parser.add_argument("archive", type=Path, help="a file from `meldhouse backup`")
    archive = startup.parse(parser, argv).archive.expanduser()
    data = open_data_folder(str(_data_folder()))
    with startup.sole_use_of(data), TemporaryDirectory(dir=data, prefix=".unfinished-") as name:
        with _reported(f"{archive} cannot be restored, and nothing has changed"):
            files = _unpack(archive, Path(name))
        with _reported("The restore did not finish. Run it again"):
            aside = _set_aside(data, [*DATABASE_FILES, *(file.name for file in files)])
            for file in files:
                file.rename(data / file.name)
            _sync(data)
    print(f"Restored {archive} to {data}.")
    if aside:
        print(f"What was there before is in {aside}.")
    return 0


def _unpack(archive: Path, folder: Path) -> list[Path]:
    """Take only the files that a backup has, so that no archive can write anywhere else."""
    with tarfile.open(archive, "r:gz") as packed:
        for member in packed:
            if member.name in (DATABASE_FILE, *KEYS) and member.isfile():
                file, source = folder / member.name, packed.extractfile(member)
                assert source
                file.touch(mode=0o600)
                with file.open("wb") as target:
                    shutil.copyfileobj(source, target)
                _sync(file)
        while packed.fileobj and packed.fileobj.read(1 << 20):
            pass  # gzip checks its sum at the very end
    if not (folder / DATABASE_FILE).exists():
        raise tarfile.TarError(f"it holds no {DATABASE_FILE}")
    _check(folder / DATABASE_FILE)
    return list(folder.iterdir())


def _set_aside(data: Path, names: Sequence[str]) -> Path | None:
    present = [name for name in dict.fromkeys(names) if (data / name).exists()]
    if not present:
        return None
    aside = Path(mkdtemp(dir=data, prefix=f"replaced-{_now()}-"))
    for name in present:
        (data / name).rename(aside / name)
    return aside


def _check(database: Path) -> None:
    with closing(sqlite3.connect(database)) as link:
        (verdict,) = link.execute("PRAGMA integrity_check(1)").fetchone()
        if verdict != "ok":
            raise sqlite3.DatabaseError(f"the database is damaged: {verdict}")
        link.execute("SELECT 1 FROM games_game LIMIT 1")


def _data_folder() -> Path:
    if os.environ.get("DATABASE_URL", "").strip():
        raise Failure(
            "DATABASE_URL is set, so the games are not in the data folder. Use pg_dump and"
            " pg_restore."
        )
    name = os.environ.get("MELDHOUSE_DATA", "").strip() or "meldhouse-data"
    return Path(name).expanduser().resolve()


@contextmanager
def _reported(outcome: str) -> Iterator[None]:
    try:
        yield
    except (OSError, EOFError, sqlite3.Error, tarfile.TarError, zlib.error) as error:
        raise Failure(f"{outcome}: {error}.") from None


def _sync(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def _now() -> str:
    return f"{datetime.now(UTC):%Y%m%dT%H%M%S.%f}"[:-3] + "Z"


def _count(text: str) -> int:
    if not text.strip().isdecimal() or int(text) < 1:
        raise ArgumentTypeError("keep 1 or more")
    return int(text)
