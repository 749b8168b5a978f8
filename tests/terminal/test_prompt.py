"""The prompt, in a real pseudo-terminal, against a real server."""

import fcntl
import re
import signal
from contextlib import contextmanager, suppress

import pytest

from tests.games.reviews.deals import GIN
from tests.processes import Remote, eventually, ok, run, running_server
from tests.terminal.terminals import home_in, terminal, token_in

pytestmark = pytest.mark.slow

COLOUR = re.compile(rb"\x1b\[(?:[0-9]+;)*(?:3[0-8]|4[0-8]|9[0-7]|10[0-7])(?:;[0-9]+)*m")


def rummy(host, friend):
    """Start a game in which the host is to play, and no draw is of use to either."""
    setup = {
        "first": 0,
        "hands": [["6s", "7s", "Qd", "2c", "Th"], ["Kh", "4d", "9c"]],
        "discard": ["8s"],
        "stock": ["Ac", "3h", "Js", "5d"],
    }
    game = ok(host.post("/games", {"variant": "rummy", "setup": setup}))
    ok(friend.post("/games/join", {"code": game["join_code"]}))
    return game["id"]


def make(player, game, *moves):
    for text in moves:
        ok(player.post(f"/games/{game}/moves", {"text": text}))


@contextmanager
def at_a_table(server, folder, name="Ada"):
    """Yield Ada's terminal with a game open, her API client, Ben's, and the game's id."""
    with terminal(folder, server.url) as ada:
        ada.expect("Your name:")
        ada.type(name)
        ada.expect("You have no games")
        api, ben = Remote(server.http, token_in(folder)), server.guest("Ben")
        game = rummy(api, ben)
        ada.expect("1 other game waits for you")
        ada.type("")
        ada.expect("^Moves")
        yield ada, api, ben, game


def test_moves_are_completed_and_remembered_and_chat_is_not(server, tmp_path):
    with at_a_table(server, tmp_path) as (ada, _, ben, game):
        ada.child.send("tak\t")
        ada.expect_line("rummy> take")
        ada.type("")
        ada.expect(r"^Hand +\[6♠ 7♠ 8♠\]")
        ada.child.send("meld \t")
        ada.expect_line("rummy> meld 6s 7s 8s")

        ok(ben.post(f"/games/{game}/messages", {"text": "[red]Nice[/red]"}))
        ada.until(lambda: "<Ben> [red]Nice[/red]" in ada.lines)
        ada.expect_line("rummy> meld 6s 7s 8s")  # what was typed has survived the news
        ada.child.send("; discard 10\t")
        ada.expect_line("rummy> meld 6s 7s 8s; discard Th")
        ada.type("")
        ada.expect("^Waiting for Ben")
        ada.type("say my secret")
        ada.expect("<Ada> my secret")
        assert COLOUR.search(ada.raw)

    with terminal(tmp_path, server.url, NO_COLOR="1") as ada:
        ada.expect("Basic Rummy: Ben")
        ada.type("1")
        ada.expect("^Meld 0|^Meld 1")
        ada.child.send("\x1b[A\x1b[A")
        ada.expect_line("rummy> meld 6s 7s 8s; discard Th")
        assert not COLOUR.search(ada.raw)


def test_a_finished_turn_leads_to_the_next_game_that_waits(server, tmp_path):
    with at_a_table(server, tmp_path) as (ada, api, _, first):
        rummy(api, server.guest("Cy"))
        ada.expect("1 other game waits for you")
        ada.type("take; discard Qd")
        ada.expect(r"On to the next game(.|\n)*^  Cy (.|\n)*^Moves")
        assert (
            ok(api.get(f"/games/{first}/seen"))["seq"] == ok(api.get(f"/games/{first}"))["version"]
        )


def test_orders_play_a_turn_and_say_why_they_ended(server, tmp_path):
    with at_a_table(server, tmp_path) as (ada, _, ben, game):
        ada.type("take; discard Qd")
        ada.expect("^Waiting for Ben")
        ada.type("orders discard Kd")
        ada.expect("Kd")
        ada.type("orders")
        ada.expect("^Suggested")
        ada.type("orders keep 9s turns 1")
        ada.expect("^Orders +keep 9♠ turns 1")
        make(ben, game, "draw", "discard Ac")
        ada.expect(r"Ada discarded 3♥")
        make(ben, game, "draw", "discard Js")
        ada.expect("^Moves")
        assert ok(Remote(server.http, token_in(tmp_path)).get(f"/games/{game}/orders"))["stopped"][
            "text"
        ] in " ".join(ada.news.split())


def test_slips_change_nothing_and_a_revoked_token_ends_the_run(server, tmp_path):
    with at_a_table(server, tmp_path) as (ada, api, _, game):
        version = ok(api.get(f"/games/{game}"))["version"]
        for slip, answer in [
            ("gmaes", "Did you mean 'games'"),
            ("tkae", "Did you mean 'take'"),
            ("7", "not a number in the last list"),
            ("new gin targte=5", "target"),
            ("http://127.0.0.1:1/join/KX7M4QPD", "another server"),
            ("resign", "Go on"),
            ("n", "rummy>"),
            ("signout", "You are a guest"),
            ("", "rummy>"),
        ]:
            ada.type(slip)
            ada.expect(answer)
        assert ok(api.get(f"/games/{game}"))["version"] == version

        api.delete("/me/tokens/current")
        ada.type("table")
        assert ada.exit_status() == 5


def test_a_guest_signs_up_and_comes_back_on_another_computer(server, tmp_path):
    with at_a_table(server, tmp_path / "one", "Terminal Ada") as (ada, _, _, _):
        ada.type("signup terminal.ada")
        for question in ("Password:", "The same again:"):
            ada.expect(question)
            ada.type("seven of hearts")
        ada.expect("sign in anywhere")
        assert b"seven of" not in ada.raw

    with terminal(tmp_path / "other", server.url) as ada:
        for question, answer in [
            ("Your name:", "signin"),
            ("Username", "Terminal.Ada"),
            ("Password:", "seven of hearts"),
        ]:
            ada.expect(question)
            ada.type(answer)
        ada.expect("Basic Rummy: Ben +Your turn")


def test_commands_can_come_from_a_pipe(server, tmp_path):
    lines = "Ada\nnew rummy easy\nwait\nhint\nrules\nscores\nlobby\nvariants gin\nresign\ny\ngames"
    done = run("play", server.url, env=home_in(tmp_path), stdin=lines)
    assert (done.returncode, done.stderr) == (0, "")
    assert "Your turn." in done.stdout
    assert "The game is over (resigned). Easy bot 1 won." in done.stdout
    assert "\x1b" not in done.stdout


def test_every_way_to_a_seat_adds_entropy_of_its_own(server, tmp_path):
    def typed(*lines, command=(server.url,)):
        done = run("play", *command, env=home_in(tmp_path), stdin="\n".join(lines))
        assert (done.returncode, done.stderr) == (0, "")

    typed("Ada")
    ada, ben = Remote(server.http, token_in(tmp_path)), server.guest("Ben")
    ok(ben.post("/games", {"variant": "gin", "invite": [ok(ada.get("/me"))["id"]]}))
    ok(ben.post("/games", {"variant": "knock", "seats": 2, "visibility": "public"}))
    code = ok(ben.post("/games", {"variant": "gin"}))["join_code"]
    typed("1", "lobby knock", "1", f"join {code}", "new rummy easy", "resign", "y", "rematch")
    typed(command=("new", "gin", "--server", server.url))
    views = [ok(ada.get(f"/games/{row['id']}")) for row in ok(ada.get("/games"))["results"]]
    assert len({view["fairness"]["entropy"] for view in views} - {None, ""}) == len(views) == 6


def test_a_finished_deal_is_reviewed_with_costs_and_reasons(server, tmp_path):
    with terminal(tmp_path, server.url) as ada:
        ada.expect("Your name:")
        ada.type("Ada")
        ada.expect("Welcome")
        api = Remote(server.http, token_in(tmp_path))
        game = ok(api.post("/games", {"variant": "gin", "setup": GIN}))
        ben = server.guest("Ben")
        ok(ben.post("/games/join", {"code": game["join_code"]}))
        for player, moves in ((api, ["pass"]), (ben, ["pass"]), (api, ["draw", "knock Kd"])):
            make(player, game["id"], *moves)
        ada.type(f"open {game['id']}")
        ada.type("review 9")
        ada.expect("The last is 1.")
        ada.type("review")
        ada.expect(r"Mistake +pass costs [\d.]+ \(95%: [\d.]+ to [\d.]+\)\s+Coach +take\s.*Jc")


def test_a_closed_server_asks_for_an_invitation(tmp_path):
    with running_server(tmp_path, MELDHOUSE_CLOSED="on") as closed:
        made = closed.run("manage", "make_invitation", MELDHOUSE_PUBLIC_URL=closed.url)
        link = re.search(r"http\S+", made)[0]
        account = ["ada", "seven of hearts", "seven of hearts"]
        lines = "\n".join(["KX7M4QPD", *account, link, *account, "new gin easy"])
        done = run("play", closed.url, env=home_in(tmp_path / "ada"), stdin=lines)
    assert (done.returncode, done.stdout.count("is for its members")) == (0, 2)
    assert re.search(r"Welcome, ada(.|\n)*^Hand", done.stdout, re.MULTILINE)


def test_with_no_server_a_bot_is_offered_and_its_server_ends_with_the_client(tmp_path):
    elsewhere = {"DATABASE_URL": "postgres://127.0.0.1:1/none", "MELDHOUSE_SIGN_UP": "off"}
    with terminal(tmp_path, **elsewhere) as player:
        player.expect("Play against a bot")
        player.type("")
        player.expect("^Moves")
        player.type("take")
        player.expect("^New")
        player.child.kill(signal.SIGKILL)

    def is_free():
        with next(tmp_path.glob("**/serve.lock")).open("a") as lock, suppress(OSError):
            return fcntl.lockf(lock, fcntl.LOCK_EX | fcntl.LOCK_NB) is None

    eventually(is_free)
