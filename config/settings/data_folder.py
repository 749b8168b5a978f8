"""The data folder of the embedded default, and the secret key that is kept in it."""

import os
import secrets
from contextlib import suppress
from pathlib import Path
from tempfile import NamedTemporaryFile, TemporaryFile

from django.core.exceptions import ImproperlyConfigured

DATABASE_FILE = "meldhouse.sqlite3"


def open_data_folder(name: str) -> Path:
    folder = Path(name).expanduser().resolve()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        TemporaryFile(dir=folder).close()
    except OSError as error:
        reason = "it is a file" if isinstance(error, FileExistsError) else error.strerror
        raise ImproperlyConfigured(f"Cannot write to the data folder {folder}: {reason}.") from None
    return folder


def secret_key(folder: Path) -> str:
    file = folder / "secret-key"
    try:
        if not file.exists():
            _create(file, secrets.token_urlsafe(48))
        return file.read_text().strip()
    except OSError as error:
        raise ImproperlyConfigured(f"Cannot keep a key in {file}: {error.strerror}.") from None


def _create(file: Path, text: str) -> None:
    """The file appears whole, for its owner's eyes only. Of two who race, the first wins."""
    with NamedTemporaryFile("w", dir=file.parent) as draft, suppress(FileExistsError):
        draft.write(text)
        draft.flush()
        os.fsync(draft.fileno())
        os.link(draft.name, file)
