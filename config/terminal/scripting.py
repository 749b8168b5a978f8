"""The one-shot commands. Each returns the server's answer, and the lines that show it."""

import shlex
import sys
import time
from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator
from getpass import getpass
from typing import Any, NamedTuple

from config.terminal import drawing, reading
from config.terminal.remote import RECENT_EVENTS, Remote, game_path
from config.terminal.screen import Line, Row, styled
from config.terminal.shapes import Account, Game, Listed, Message, Preview, SignedIn
from config.terminal.trouble import Exit, Refused, Trouble, Unreachable, mistyped
from engine.words import joined, phrase, say

SECONDS_IN_A_POLL = 50


class Outcome(NamedTuple):
    """`lines` is called only without `--json`, since it may ask the server for more."""

    answer: Any
    lines: Callable[[], Iterable[Line]]


def list_games(remote: Remote, arguments: Namespace) -> Outcome:
    rows = list(remote.rows("/games", **({} if arguments.all else {"turn": "mine"})))

    def lines() -> Iterator[Line]:
        for game in remote.connection.read(list[Listed], rows):
            pieces = drawing.summary(game, remote.variant_name(game.variant))
            yield Row(styled(game.id, drawing.TYPED), pieces, gap="  ")

    return Outcome({"results": rows}, lines)


def show(remote: Remote, arguments: Namespace) -> Outcome:
    return _table(remote, remote.connection.request("GET", game_path(_game(remote, arguments))))


def move(remote: Remote, arguments: Namespace) -> Outcome:
    game_id, text = _game(remote, arguments), " ".join(arguments.move)
    if arguments.preview:
        seen = remote.preview(game_id, text)
        return Outcome(seen, lambda: drawing.preview(remote.connection.read(Preview, seen)))
    game = remote.connection.get(Game, game_path(game_id))
    version = game.version if arguments.at is None else arguments.at
    try:
        return _table(remote, remote.move(game, text, version=version))
    except Trouble as error:
        # A retry that is turned away for its rate says nothing of the try before it.
        if error.exit_status is not Exit.UNREACHABLE:
            raise
        again = shlex.join(["move", game_id, text, "--at", str(version)])
        advice = phrase("terminal.move.unknown", command=again)
        trouble = Unreachable(joined(phrase("common.text", text=str(error)), advice))
        trouble.document["at"] = version
        raise trouble from None


def wait(remote: Remote, arguments: Namespace) -> Outcome:
    connection, path = remote.connection, game_path(_game(remote, arguments))
    deadline = time.monotonic() + arguments.timeout
    while True:
        view = connection.request("GET", path)
        game = connection.read(Game, view)
        if game.waits_for_me or game.is_over:
            return _table(remote, view)
        began = time.monotonic()
        if began >= deadline:
            raise Trouble("still_waiting", phrase("terminal.wait.timeout"), Exit.STILL_WAITING)
        query = {"after": game.version, "wait": int(min(deadline - began + 1, SECONDS_IN_A_POLL))}
        if not connection.request("GET", f"{path}/events", query=query).get("results"):
            time.sleep(max(0, began + 1 - time.monotonic()))  # not every server holds a poll


def new(remote: Remote, arguments: Namespace) -> Outcome:
    body = reading.new_game(" ".join(arguments.terms), remote.variants)
    return _table(remote, remote.take_seat("/games", **body))


def join(remote: Remote, arguments: Namespace) -> Outcome:
    return _table(remote, remote.join(arguments.game))


def chat(remote: Remote, arguments: Namespace) -> Outcome:
    path = game_path(_game(remote, arguments), "/messages")
    sent = remote.connection.request("POST", path, {"text": " ".join(arguments.text)})
    return Outcome(sent, lambda: drawing.chat([remote.connection.read(Message, sent)]))


def guest(remote: Remote, arguments: Namespace) -> Outcome:
    _keep_a_guest(remote)
    return _signed_in(remote.become_guest(" ".join(arguments.name)))


def sign_in(remote: Remote, arguments: Namespace) -> Outcome:
    _keep_a_guest(remote)
    if sys.stdin.isatty():
        password = getpass(f"{say('terminal.account.password')} ")
    else:
        password = sys.stdin.readline().rstrip("\r\n")
    fields = {"username": arguments.username, "password": password}
    return _signed_in(remote.sign_in("/tokens", fields))


def sign_out(remote: Remote, arguments: Namespace) -> Outcome:
    remote.sign_out()
    return Outcome({}, lambda: [say("terminal.account.signed_out")])


def _keep_a_guest(remote: Remote) -> None:
    """Refuse to overwrite a guest's token, which may be the only way to their games."""
    try:
        if remote.connection.token and (me := remote.connection.get(Account, "/me")).guest:
            raise mistyped(phrase("terminal.account.guest_here", name=me.name))
    except Refused as refusal:
        if refusal.code != "unauthenticated":
            raise
    remote.connection.token = None


def _signed_in(answer: SignedIn) -> Outcome:
    """Leave the token out, since output ends up in logs."""
    player = {"id": answer.player.id, "name": answer.player.name}
    return Outcome(
        {"player": player}, lambda: [say("terminal.account.welcome", name=answer.player.name)]
    )


def _game(remote: Remote, arguments: Namespace) -> str:
    link = remote.own_link(arguments.game)
    return link.game if link and link.game else str(arguments.game).strip()


def _table(remote: Remote, view: object) -> Outcome:
    def lines() -> Iterator[Line]:
        game = remote.connection.read(Game, view)
        after = max(0, game.version - RECENT_EVENTS)
        events = remote.events(game.id, after=after, until=game.version)
        yield from drawing.story(game, drawing.since_my_turn(game, events))
        yield from drawing.table(game, remote.variant_name(game.variant))
        yield styled(
            say("text_table.heading.game", id=game.id, version=game.version), drawing.QUIET
        )

    return Outcome(view, lines)
