"""The page's files, compressed once, under a version that changes when any of them does."""

import gzip
import posixpath
import re
from collections.abc import Mapping
from functools import lru_cache
from hashlib import blake2b
from pathlib import Path
from typing import NamedTuple

ASSETS = Path(__file__).parent / "assets"

_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}
_IMPORT = re.compile(rb'^import [^;]*?"(\.[^"]+)";', re.MULTILINE)


class File(NamedTuple):
    content_type: str
    plain: bytes
    gzipped: bytes
    digest: str


class Bundle(NamedTuple):
    version: str
    files: Mapping[str, File]

    def url(self, name: str) -> str:
        return f"/web/{self.version}/{name}"

    def modules_for(self, *entries: str) -> list[str]:
        """Return the modules and all that they import, for the browser to fetch in one round."""
        found = list(entries)
        for name in found:
            for relative in _IMPORT.findall(self.files[name].plain):
                imported = posixpath.normpath(
                    f"{posixpath.dirname(name) or '.'}/{relative.decode()}"
                )
                if imported not in found:
                    found.append(imported)
        return found


def file_of(content: bytes, content_type: str) -> File:
    return File(content_type, content, gzip.compress(content, mtime=0), _digest(content))


def current_bundle(folder: Path = ASSETS) -> Bundle:
    """Return the files as they are on disk now, so that an edit needs no restart."""
    paths = sorted(path for path in folder.rglob("*") if path.suffix in _TYPES)
    return _read(folder, tuple((path, path.stat().st_mtime_ns) for path in paths))


@lru_cache(maxsize=1)
def _read(folder: Path, stamps: tuple[tuple[Path, int], ...]) -> Bundle:
    files = {
        path.relative_to(folder).as_posix(): file_of(path.read_bytes(), _TYPES[path.suffix])
        for path, _ in stamps
    }
    listing = " ".join(f"{name} {file.digest}" for name, file in files.items())
    return Bundle(_digest(listing.encode()), files)


def _digest(content: bytes) -> str:
    return blake2b(content, digest_size=6).hexdigest()
