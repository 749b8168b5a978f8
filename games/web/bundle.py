"""The page's files, compressed once, under a version that changes when any of them does."""

import gzip
import posixpath
import re
from collections.abc import Mapping
from functools import lru_cache
from hashlib import blake2b
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from games.web.translations import served

ASSETS = Path(__file__).parent / "assets"
STYLESHEET = "styles/joined.css"

# In the order of the cascade. As one file they weigh a quarter less.
_STYLES = ("base", "cards", "pages", "table", "sheets", "visit", "replay", "moderation")
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}
_IMPORT = re.compile(rb'^import [^;]*?"(\.[^"]+)";', re.MULTILINE)
_MARGIN = re.compile(rb"^ *(//[^\n]*|/\*.*?\*/)?", re.MULTILINE | re.DOTALL)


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
    paths += sorted(folder.parent.glob("locale/*/LC_MESSAGES/*.po"))
    return _read(folder, tuple((path, path.stat().st_mtime_ns) for path in paths))


_served: list[Bundle] = []


def bundle_of(version: str) -> Bundle | None:
    """A version's files never change, so the disk is looked at once for a visit's fifty."""
    for bundle in _served:
        if bundle.version == version:
            return bundle
    _served[:] = [bundle := current_bundle()]
    return bundle if bundle.version == version else None


@lru_cache(maxsize=1)
def _read(folder: Path, stamps: tuple[tuple[Path, int], ...]) -> Bundle:
    files = {
        path.relative_to(folder).as_posix(): file_of(_content(path), _TYPES[path.suffix])
        for path, _ in stamps
        if path.suffix in _TYPES
    }
    catalogues = (path for path, _ in stamps if path.suffix == ".po")
    for language, paths in groupby(catalogues, lambda path: path.parents[1].name):
        for name, content in served(language, list(paths)):
            files[name] = file_of(content, "application/json")
    sheets = (files.get(f"styles/{name}.css") for name in _STYLES)
    files[STYLESHEET] = file_of(b"".join(each.plain for each in sheets if each), _TYPES[".css"])
    listing = " ".join(f"{name} {file.digest}" for name, file in files.items())
    return Bundle(_digest(listing.encode()), files)


def _content(path: Path) -> bytes:
    """Code loses its indents and the comments that start a line, but keeps its line numbers."""
    content = path.read_bytes()
    if path.suffix not in (".css", ".js"):
        return content
    return _MARGIN.sub(lambda margin: b"\n" * margin[0].count(b"\n"), content)


def _digest(content: bytes) -> str:
    return blake2b(content, digest_size=6).hexdigest()
