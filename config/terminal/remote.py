"""The routes that both the prompt and the one-shot commands use."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from hashlib import sha256
from secrets import token_hex
from typing import Any
from urllib.parse import parse_qsl, quote, urlsplit

from config.terminal.addresses import Link, link_in
from config.terminal.connection import Connection
from config.terminal.shapes import Event, Game, Listed, Page, SignedIn, Variant
from config.terminal.storage import TokenFile, is_token
from config.terminal.trouble import Refused, Trouble, mistyped
from engine.words import phrase

DEVICE = "meldhouse play"
PAGE_SIZE = 200
MAX_PAGES = 50
# Enough for a round of turns at the largest table.
RECENT_EVENTS = 60


def game_path(game_id: str, rest: str = "") -> str:
    return f"/games/{quote(game_id, safe='', errors='replace').replace('.', '%2E')}{rest}"


class Remote:
    """One server, and the player who is signed in to it."""

    def __init__(self, connection: Connection, tokens: TokenFile) -> None:
        self.connection = connection
        self.tokens = tokens

    @cached_property
    def variants(self) -> list[Variant]:
        return self.connection.get(Page[Variant], "/variants").results

    def variant_name(self, key: str) -> str:
        return next((each.name for each in self.variants if each.key == key), key)

    def become_guest(self, name: str) -> SignedIn:
        return self.sign_in("/guests", {"name": name or None})

    def sign_in(self, route: str, fields: Mapping[str, str | None]) -> SignedIn:
        """Call a route that answers with a token, and keep that."""
        self.tokens.prepare()
        body = {name: value for name, value in fields.items() if value is not None}
        signed_in = self.connection.post(SignedIn, route, body | {"device": DEVICE})
        if not is_token(signed_in.token):
            detail = phrase("terminal.connection.foreign", server=self.connection.origin)
            raise Trouble("not_meldhouse", detail)
        self.tokens.write(signed_in.token)
        self.connection.token = signed_in.token
        return signed_in

    def sign_out(self) -> None:
        try:
            self.connection.request("DELETE", "/me/tokens/current")
        except Refused as refusal:
            if refusal.code != "unauthenticated":
                raise
        self.tokens.forget()
        self.connection.token = None

    def rows(self, path: str, **query: str | int) -> Iterator[Any]:
        """Yield the rows of every page. Of `next` only the query is used, never the host."""
        query = {"limit": PAGE_SIZE} | query
        for _ in range(MAX_PAGES):
            page = self.connection.get(Page[Any], path, **query)
            yield from page.results
            if not page.next:
                return
            query = dict(parse_qsl(urlsplit(page.next).query))

    def listed(self, path: str, **query: str | int) -> list[Listed]:
        return self.connection.read(list[Listed], list(self.rows(path, **query)))

    def games_that_wait(self) -> list[Listed]:
        return [each for each in self.listed("/games", turn="mine") if not each.damaged]

    def events(self, game_id: str, *, after: int, until: int) -> list[Event]:
        if after >= until:
            return []
        rows = list(self.rows(game_path(game_id, "/events"), after=after))
        return [each for each in self.connection.read(list[Event], rows) if each.seq <= until]

    def move(self, game: Game, text: str, *, version: int) -> Any:
        """Play at this version only. The same move there has the same key, in any process.

        Out of turn each has a new key, since `buy`, `pass` and `buy` again share one version.
        """
        is_request = version == game.version and not game.waits_for_me
        key = (
            None if is_request else sha256(f"{version} {text}".encode(errors="replace")).hexdigest()
        )
        body = {"text": text, "expected_version": version}
        return self.connection.request("POST", game_path(game.id, "/moves"), body, key=key)

    def preview(self, game_id: str, text: str) -> Any:
        return self.connection.request("POST", game_path(game_id, "/moves/preview"), {"text": text})

    def join(self, pasted: str) -> Any:
        link = self.own_link(pasted)
        code = link.code if link and link.code else pasted
        return self.take_seat("/games/join", code=code)

    def take_seat(self, path: str, **body: Any) -> Any:
        """Add entropy, so that the server cannot choose the deals."""
        return self.connection.request("POST", path, body | {"entropy": token_hex(16)})

    def own_link(self, pasted: str) -> Link | None:
        """Refuse a link to another server, whose code this one must not learn."""
        link = link_in(pasted)
        if link and link.origin != self.connection.origin:
            rest = f"join/{link.code}" if link.code else f"#/games/{link.game}"
            raise mistyped(phrase("terminal.address.elsewhere", link=f"{link.origin}/{rest}"))
        return link
