"""What can be typed at the prompt. Whatever is no command is a move, for the server to read."""

import select
from collections.abc import Callable, Iterator
from difflib import get_close_matches
from itertools import islice

import msgspec

from config.terminal import accounts, drawing, reading, reviewing
from config.terminal.addresses import link_in
from config.terminal.drawing import QUIET, STRONG, TYPED
from config.terminal.remote import game_path
from config.terminal.screen import Line, Row, styled
from config.terminal.shapes import Game, Hint, Listed, OrdersView, Preview
from config.terminal.sitting import Sitting
from config.terminal.trouble import Refused, mistyped
from engine.words import phrase, quoted, say, suggestion

FINISHED_SHOWN = 3
LOBBY_SHOWN = 20
# Only for telling a slip of the finger from a move. The server says which are legal.
MOVE_VERBS = (
    "draw",
    "take",
    "pass",
    "meld",
    "layoff",
    "lay",
    "discard",
    "knock",
    "declare",
    "drop",
    "swap",
    "buy",
)


def obey(sitting: Sitting, line: str) -> None:
    word, rest = [*line.split(maxsplit=1), "", ""][:2]
    word = word.lower()
    if command := COMMANDS.get(ALIASES.get(word, word)):
        command(sitting, rest.strip())
    elif word.isdecimal() and not rest:
        open_listed(sitting, word)
    elif link_in(line):
        join(sitting, line)
    elif not word:
        carry_on(sitting)
    else:
        near = get_close_matches(word, [*COMMANDS, *MOVE_VERBS], n=1)
        if (near[0] in COMMANDS) if near else sitting.game is None:
            hint = suggestion(word, COMMANDS) if near else phrase("terminal.help.pointer")
            raise mistyped(phrase("terminal.unknown_word", word=quoted(word), hint=hint))
        move(sitting, line.strip())


def move(sitting: Sitting, text: str) -> None:
    game = sitting.open_game()
    try:
        view = sitting.remote.move(game, text, version=game.version)
    except Refused as refusal:
        if refusal.code != "stale_version":
            raise
        sitting.refresh()
        sitting.screen.say(say("terminal.move.stale"), "red")
        return
    sitting.keyboard.remember(text)  # only now, since a refused line may be anything
    sitting.advance(view)
    # A bot answers at once, and the end of a game wants reading. Only a person is worth leaving.
    after = sitting.open_game()
    is_left = game.waits_for_me and after.turn and not after.waits_for_me
    if is_left and not sitting.bot_is_to_play() and (waiting := sitting.others_that_wait()):
        sitting.screen.show(["", styled(say("terminal.next.going", count=len(waiting)), STRONG)])
        sitting.open(waiting[0].id)


def carry_on(sitting: Sitting) -> None:
    """Enter alone goes to a game that waits, unless this one does."""
    if not (sitting.game and sitting.game.waits_for_me) and (waiting := sitting.others_that_wait()):
        sitting.open(waiting[0].id)
    elif sitting.game:
        table(sitting, "")
    else:
        games(sitting, "")


def next_game(sitting: Sitting, rest: str) -> None:
    if waiting := sitting.others_that_wait():
        sitting.open(waiting[0].id)
    else:
        sitting.screen.say(say("terminal.next.none"))


def wait(sitting: Sitting, rest: str) -> None:
    """The prompt waits by itself. This is for commands that come from a pipe."""
    game = sitting.open_game()
    while not (game.waits_for_me or game.is_over):
        select.select([sitting.watch().bell], [], [])
        sitting.take_news()
        game = sitting.open_game()


def games(sitting: Sitting, rest: str) -> None:
    remote = sitting.remote
    invitations = remote.listed("/me/invitations")
    running = [
        *remote.listed("/games", status="active"),
        *remote.listed("/games", status="waiting"),
    ]
    running.sort(key=lambda game: not game.waits_for_me)
    rows = remote.rows("/games", status="finished", limit=FINISHED_SHOWN)
    finished = sitting.connection.read(list[Listed], list(islice(rows, FINISHED_SHOWN)))
    sitting.numbered = [(game, None) for game in running]
    sitting.numbered += [(game, "/accept") for game in invitations]
    sitting.numbered += [(game, None) for game in finished]
    _show_numbered(sitting, empty=say("terminal.games.none"))


def lobby(sitting: Sitting, rest: str) -> None:
    query = {"variant": rest.lower()} if rest else {}
    rows = islice(sitting.remote.rows("/lobby", limit=LOBBY_SHOWN, **query), LOBBY_SHOWN)
    tables = sitting.connection.read(list[Listed], list(rows))
    sitting.numbered = [(game, "/join") for game in tables]
    _show_numbered(sitting, empty=say("terminal.lobby.none"))


def _show_numbered(sitting: Sitting, *, empty: str) -> None:
    lines: list[Line] = []
    for number, (game, route) in enumerate(sitting.numbered, start=1):
        pieces = drawing.summary(game, sitting.remote.variant_name(game.variant))
        pieces += [styled(say("terminal.games.invited", number=number), drawing.GOOD)] * (
            route == "/accept"
        )
        lines.append(Row(styled(f"{number:>3}", TYPED), pieces, gap="  "))
    advice = styled(say("terminal.games.how"), QUIET) if lines else empty
    sitting.screen.show([*lines, advice], label_width=4)


def _numbered(sitting: Sitting, text: str) -> tuple[Listed, str | None]:
    if not (text.isdecimal() and len(text) < 6 and 1 <= int(text) <= len(sitting.numbered)):
        raise mistyped(phrase("terminal.games.no_such_number", text=quoted(text)))
    return sitting.numbered[int(text) - 1]


def open_listed(sitting: Sitting, rest: str) -> None:
    if link_in(rest):
        join(sitting, rest)
    elif rest and not rest.isdecimal():
        sitting.open(rest)
    else:
        game, route = _numbered(sitting, rest)
        if route:
            sitting.sit_at(sitting.remote.take_seat(game_path(game.id, route)))
        else:
            sitting.open(game.id)


def decline(sitting: Sitting, rest: str) -> None:
    game, _ = _numbered(sitting, rest)
    sitting.connection.request("POST", game_path(game.id, "/decline"))
    games(sitting, "")


def join(sitting: Sitting, rest: str) -> None:
    link = sitting.remote.own_link(rest)
    if link and link.game:
        sitting.open(link.game)
    elif rest.isdecimal() and len(rest) < 4:
        open_listed(sitting, rest)
    else:
        sitting.sit_at(sitting.remote.join(rest or sitting.keyboard.ask(say("terminal.join.ask"))))


def new(sitting: Sitting, rest: str) -> None:
    body = reading.new_game(rest, sitting.remote.variants)
    if sitting.alone and "bots" not in body:
        body = reading.new_game(f"{rest} bot", sitting.remote.variants)
    sitting.sit_at(sitting.remote.take_seat("/games", **body))
    sitting.keyboard.remember(f"new {rest}".strip())
    if sitting.open_game().status == "waiting":
        sitting.screen.say(say("terminal.new.or_bots"), QUIET)


def variants(sitting: Sitting, rest: str) -> None:
    known = {each.key: each for each in sitting.remote.variants}
    if not rest:
        sitting.screen.show(Row(styled(key, TYPED), [each.name]) for key, each in known.items())
        return
    chosen = known[reading.new_game(rest, sitting.remote.variants)["variant"]]
    presets = [
        Row(styled(each.key, TYPED), [f"{each.name}: {each.description}"])
        for each in chosen.presets
    ]
    options = [
        Row(styled(f"{option.name}={option.default.strip(chr(34))}", TYPED), [option.description])
        for option in chosen.options
    ]
    how = styled(say("terminal.variants.how", variant=chosen.key), QUIET)
    sitting.screen.show([*presets, *[""] * bool(presets), *options, how])


def bots(sitting: Sitting, rest: str) -> None:
    body = {"level": rest.lower() or "medium"}
    sitting.advance(sitting.connection.request("POST", sitting.path("/bots"), body))


def rematch(sitting: Sitting, rest: str) -> None:
    sitting.sit_at(sitting.remote.take_seat(sitting.path("/rematch")))


def resign(sitting: Sitting, rest: str) -> None:
    game = sitting.open_game()
    question = say("terminal.resign.match" if game.match else "terminal.resign.game")
    if game.is_over or accounts.confirmed(sitting, question):
        sitting.advance(sitting.connection.request("POST", sitting.path("/resign")))
        if game.status == "waiting":
            sitting.game = None


def table(sitting: Sitting, rest: str) -> None:
    sitting.advance(sitting.connection.request("GET", sitting.path()), show_table=True)


def scores(sitting: Sitting, rest: str) -> None:
    sitting.screen.show(drawing.scores(sitting.open_game()))


def rules(sitting: Sitting, rest: str) -> None:
    traits = sitting.open_game().traits
    warnings = [each.warning for each in traits.actions if each.warning]
    sitting.screen.show([traits.summary, *traits.meld_rules, *warnings])


def moves(sitting: Sitting, rest: str) -> None:
    game = sitting.open_game()
    if game.you and game.you.legal:
        texts = [styled(action.text, TYPED) for action in game.you.legal]
        sitting.screen.show([Row(say("text_table.label.moves"), texts, gap=" | ")])
    else:
        sitting.screen.show(drawing.standing(game))


def hint(sitting: Sitting, rest: str) -> None:
    advice = sitting.connection.get(Hint, sitting.path("/hint"))
    sitting.screen.show([styled(advice.text, TYPED), advice.reason])


def try_move(sitting: Sitting, rest: str) -> None:
    seen = sitting.remote.preview(sitting.open_game().id, rest)
    sitting.screen.show(drawing.preview(sitting.connection.read(Preview, seen), sitting.game))


def chat(sitting: Sitting, rest: str) -> None:
    if rest:
        sitting.connection.request("POST", sitting.path("/messages"), {"text": rest})
        sitting.show_chat()
    elif not sitting.show_chat(again=True):
        sitting.screen.say(say("terminal.chat.none"))


def orders(sitting: Sitting, rest: str) -> None:
    connection, path, word = sitting.connection, sitting.path("/orders"), rest.lower()
    if word in ("off", "cancel"):
        view = connection.read(OrdersView, connection.request("DELETE", path))
    elif word in ("", "ok"):
        view = connection.get(OrdersView, path)
        if word and view.suggested:
            view = _give_orders(sitting, msgspec.to_builtins(view.suggested))
    else:
        view = _give_orders(sitting, reading.orders(rest))
    sitting.has_orders = view.orders is not None
    sitting.screen.show(drawing.orders(view))


def _give_orders(sitting: Sitting, asked: dict[str, object]) -> OrdersView:
    """With the version, a late repeat cannot renew orders that have played in the meantime."""
    body = asked | {"expected_version": sitting.open_game().version}
    answer = sitting.connection.request("PUT", sitting.path("/orders"), body)
    return sitting.connection.read(OrdersView, answer)


def show_help(sitting: Sitting, rest: str) -> None:
    sitting.screen.say(say("terminal.help.moves"))
    sitting.screen.show(
        Row(styled(usage, TYPED), [say(f"terminal.help.about.{topic}")])
        for topic, usage in HELP.items()
    )


def leave(sitting: Sitting, rest: str) -> None:
    raise EOFError


COMMANDS: dict[str, Callable[[Sitting, str], None]] = {
    "games": games,
    "open": open_listed,
    "next": next_game,
    "new": new,
    "variants": variants,
    "join": join,
    "lobby": lobby,
    "decline": decline,
    "bots": bots,
    "table": table,
    "moves": moves,
    "scores": scores,
    "rules": rules,
    "hint": hint,
    "review": reviewing.review,
    "try": try_move,
    "say": chat,
    "chat": chat,
    "orders": orders,
    "wait": wait,
    "rematch": rematch,
    "resign": resign,
    "signin": accounts.sign_in,
    "signup": accounts.sign_up,
    "signout": accounts.sign_out,
    "transfer": accounts.transfer,
    "help": show_help,
    "quit": leave,
}
ALIASES = {
    "?": "help",
    "list": "games",
    "ls": "games",
    "show": "table",
    "accept": "open",
    "preview": "try",
    "login": "signin",
    "logout": "signout",
    "exit": "quit",
    "q": "quit",
}
HELP = {
    "table": "table, moves, scores",
    "hint": "rules, hint, try MOVE",
    "review": "review [DEAL]",
    "chat": "say TEXT, chat",
    "orders": "orders",
    "buy": "buy, pass",
    "games": "games, lobby, NUMBER",
    "next": "next",
    "new": "new gin hard",
    "options": "new gin turn=1d",
    "preset": "new shanghai ten hands",
    "variants": "variants [NAME]",
    "join": "join LINK",
    "end": "resign, rematch",
    "account": "signin, signup, signout",
    "transfer": "transfer",
    "quit": "quit",
}


def suggestions(sitting: Sitting, typed: str) -> Iterator[str]:
    """Yield the lines that Tab may complete to. It asks nothing of the server."""
    *before, _ = typed.lower().lstrip().split(" ")
    yield from _moves(sitting.game)
    yield from (f"try {text}" for text in _moves(sitting.game) if before)
    yield from (
        (" ".join([*before, word]) for word in _arguments(sitting, before)) if before else COMMANDS
    )


def _moves(game: Game | None) -> Iterator[str]:
    if game and game.you:
        hand = game.you.hand
        in_order = sorted(game.you.legal, key=lambda each: (*hand, each.card).index(each.card))
        yield from (action.text for action in in_order)
        if game.on_offer:
            yield "pass" if game.you.buy_requested else "buy"


def _arguments(sitting: Sitting, before: list[str]) -> Iterator[str]:
    known = sitting.remote.variants
    hand = sitting.game.you.hand if sitting.game and sitting.game.you else ()
    verb = before[1] if before[0] == "try" and len(before) > 1 else before[0]
    if verb in ("new", "variants", "lobby"):
        chosen = [each for each in known if each.key in before]
        yield from (each.key for each in known if not chosen)
        if verb == "new" and chosen:
            yield from (*(each.key for each in chosen[0].presets), *reading.GAME_WORDS)
            names = [*reading.GAME_FIELDS, *(option.name for option in chosen[0].options)]
            yield from (f"{name}=" for name in names)
    elif verb == "bots":
        yield from reading.LEVELS
    elif verb == "orders":
        yield from ("ok", "off") if len(before) == 1 else ()
        yield from (*reading.ORDER_LISTS, "turns")
        yield from hand if "discard" in before else ()
    elif verb in ("meld", "layoff") and before[-1] != verb:
        yield from (name for name in hand if hand.count(name) > before.count(name.lower()))
