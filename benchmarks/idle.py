"""What the embedded default costs while nobody plays, and how soon a bot answers afterwards.

One server is new, and the other has been used. They idle side by side. It reads /proc, so it needs
Linux, and its temporary folder must be on a disk, since the kernel counts no writes to a tmpfs.
"""

import argparse
import os
import tempfile
import threading
import time
from collections import Counter
from contextlib import ExitStack, suppress
from pathlib import Path

import httpx

from benchmarks.service.report import report
from engine import VARIANTS
from engine.bots import LEVELS
from tests.processes import eventually, ok, running_server
from tests.system.playing import (
    bot_game,
    bot_game_at_my_turn,
    friendly_game,
    move,
    my_turn,
    play_out,
)

SECONDS_BETWEEN_LOOKS = 5
WAITING_GAMES = 20
MEMORY = (
    ("Pss", "Memory, as summed Pss", 160),
    ("alone", "Memory, as summed Pss with no library shared outside", 160),
    ("Rss", "Memory, as summed Rss, which counts shared pages again", None),
)


def family(pid):
    """Return a process and all its descendants."""
    found = [pid]
    for listing in Path(f"/proc/{pid}/task").glob("*/children"):
        with suppress(FileNotFoundError, ProcessLookupError):
            found += [each for child in listing.read_text().split() for each in family(child)]
    return found


def usage(server):
    """Sum over the server's processes. Times and bytes include those that have ended."""
    total, files = Counter(), Counter()
    for pid in family(server.child.pid):
        with suppress(FileNotFoundError, ProcessLookupError):
            ticks = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:15]
            total.update(cpu=sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK"), processes=1)
            for file in ("io", "smaps_rollup"):
                for line in Path(f"/proc/{pid}/{file}").read_text().splitlines():
                    name, value = line.split()[:2]
                    if name in ("wchar:", "write_bytes:", "Pss:", "Pss_Anon:", "Rss:"):
                        total[name.removesuffix(":")] += int(value)
            files |= mapped_files(pid)
    total["alone"] = total["Pss_Anon"] + files.total()
    return total


def mapped_files(pid):
    """Return the KiB of each mapped part of a file that are in memory, and still the file's.

    Pss divides these among all who map them. Other programs, such as this one, would lower it.
    """
    sizes = Counter()
    for line in Path(f"/proc/{pid}/smaps").read_text().splitlines():
        name, *words = line.split()
        if not name.endswith(":"):
            part = tuple(words[1:4]) if words[3] != "0" else None  # offset, device and inode
        elif part and name in ("Rss:", "Anonymous:"):
            sizes[part] += int(words[0]) if name == "Rss:" else -int(words[0])
    return sizes


def use(server, owned):
    """Meet each level of bot, every expert and the coach, and leave games and streams open."""
    ada, ben = server.sign_up("ada"), server.sign_up("ben")
    for level in LEVELS:
        game = play_out(ada, bot_game_at_my_turn(ada, bots=[level])["id"])
    eventually(lambda: ok(ada.get(f"/games/{game['id']}/review"))["ready"], 300, pause=0.5)
    for variant in VARIANTS:
        for level in ("hard", "expert"):
            fields = {"variant": variant, "options": {}, "seats": 2, "setup": {"first": 1}}
            my_turn(ben, bot_game(ben, bots=[level], **fields)["id"])
    ok(ada.get(f"/games/{bot_game_at_my_turn(ada)['id']}/hint"))
    for _ in range(WAITING_GAMES):
        view, mover, _ = friendly_game(ada, ben, clock={"turn_seconds": 3 * 86_400})
        move(mover, view)
    server.http.get("/").raise_for_status()
    ok(ada.get("/channels"))
    for player in (ada, ben):
        listen(server, player, owned)


def listen(server, player, owned):
    headers = {"Authorization": f"Bearer {player.token}", "Accept": "text/event-stream"}
    stream = owned.enter_context(server.http.stream("GET", "/api/v1/me/stream", headers=headers))
    stream.raise_for_status()

    def read():
        with suppress(httpx.HTTPError):
            for _ in stream.iter_raw():
                pass

    threading.Thread(target=read, daemon=True).start()


def seconds_to_answer(server, level):
    """From sending the move that ends a turn, until the bot's whole turn can be seen."""
    player = server.guest("Cy")
    view = move(player, bot_game_at_my_turn(player, variant="rummy", options={}, bots=[level]))
    discard = next(action for action in view["you"]["legal"] if action["type"] == "discard")
    began = time.monotonic()
    ok(player.post(f"/games/{view['id']}/moves", {"text": discard["text"]}))
    my_turn(player, view["id"])
    return time.monotonic() - began


def watch(servers, seconds):
    """Return each server's readings, and the seconds between the first and the last."""
    began, readings = time.monotonic(), [[usage(server)] for server in servers]
    while time.monotonic() - began < seconds:
        time.sleep(SECONDS_BETWEEN_LOOKS)
        for server, own in zip(servers, readings, strict=True):
            own.append(usage(server))
    return readings, time.monotonic() - began


def report_idleness(readings, seconds):
    def rate(name):
        return (readings[-1][name] - readings[0][name]) / seconds

    def megabytes(name):
        return [each[name] * 1024 / 1e6 for each in readings]

    report("CPU, of one core", 100 * rate("cpu"), unit="%", at_most=1.5)
    for name, what, most in MEMORY:
        sizes = megabytes(name)
        note = f"{sizes[0]:.0f} at first, {sizes[-1]:.0f} at last"
        report(what, sum(sizes) / len(sizes), unit="MB", at_most=most, note=note)
    report(
        "Written in a second, for the disk (write_bytes)",
        rate("write_bytes") / 1e3,
        unit="KB",
        at_most=3,
    )
    report(
        "Written in a second, to files, pipes and sockets (wchar)",
        rate("wchar") / 1e3,
        unit="KB",
        at_most=3,
    )
    print(f"Processes: {readings[0]['processes']} at first, {readings[-1]['processes']} at last")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=600, help="how long to idle (default: 600)")
    seconds = parser.parse_args().seconds
    if seconds < 1:
        parser.error("--seconds must be 1 or more")
    with ExitStack() as owned:
        folders = [Path(owned.enter_context(tempfile.TemporaryDirectory())) for _ in range(2)]
        new, used = (owned.enter_context(running_server(folder)) for folder in folders)
        use(used, owned)
        readings, seconds = watch([new, used], seconds)
        for name, server, own in zip(("new", "used"), (new, used), readings, strict=True):
            print(f"A {name} server, idle for {seconds:.0f} s")
            report_idleness(own, seconds)
            for level in ("medium", "expert"):
                before, taken = usage(server)["cpu"], seconds_to_answer(server, level)
                note = f"{usage(server)['cpu'] - before:.2f} s of CPU, with making the game"
                report(
                    f"The first answer of the {level} bot", taken, unit="s", at_most=2, note=note
                )


if __name__ == "__main__":
    main()
