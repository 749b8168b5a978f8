"""Clients that cost little, since they share the cores with the server."""

import asyncio
import itertools
import re
import statistics
import time

import msgspec

from benchmarks.service.bare.sql import ROWS
from tests.processes import ok

CONNECTIONS = 16
_LENGTH = re.compile(rb"content-length: (\d+)")
_KEYS = itertools.count()


class Turn(msgspec.Struct):
    seat: int
    phase: str


class You(msgspec.Struct):
    drawn: list[str]


class Glimpse(msgspec.Struct):
    version: int
    turn: Turn | None
    you: You


_GLIMPSE = msgspec.json.Decoder(Glimpse)


class Link:
    """One keep-alive connection."""

    @classmethod
    async def to(cls, port):
        link = cls()
        link.reader, link.writer = await asyncio.open_connection("127.0.0.1", port)
        return link

    async def ask(self, method, path, token, body=b"", header="", expect=200):
        request = (
            f"{method} {path} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {token}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n{header}\r\n"
        )
        self.writer.write(request.encode() + body)
        head = await self.reader.readuntil(b"\r\n\r\n")
        length = _LENGTH.search(head)
        answer = await self.reader.readexactly(int(length[1])) if length else b""
        assert head[9:12] == b"%d" % expect, head + answer
        return answer


class Table:
    """A game of gin in which nobody knocks, so that it lasts six thousand moves."""

    def __init__(self, api, players=None, **request):
        self.players = players or [api.guest("Ada"), api.guest("Ben")]
        created = ok(self.players[0].post("/games", {"variant": "gin"} | request))
        view = ok(self.players[1].post("/games/join", {"code": created["join_code"]}))
        self.id = view["id"]
        self.path = f"/api/v1/games/{self.id}"
        self.seen = msgspec.convert(view, Glimpse)
        self.etag = None

    async def move(self, link):
        turn = self.seen.turn
        text = {"offer": "pass", "draw": "draw"}.get(turn.phase)
        move = {"text": text or f"discard {self.seen.you.drawn[0]}"}
        body = msgspec.json.encode(move | {"expected_version": self.seen.version})
        token, key = self.players[turn.seat].token, f"Idempotency-Key: {next(_KEYS)}\r\n"
        self.seen = _GLIMPSE.decode(await link.ask("POST", f"{self.path}/moves", token, body, key))

    def advance(self, api, moves):
        async def play():
            link = await Link.to(api.port)
            for _ in range(moves):
                await self.move(link)
            link.writer.close()

        asyncio.run(play())

    def learn_etag(self):
        self.etag = self.players[0].get(self.path).headers["etag"]

    async def poll(self, link):
        header = f"If-None-Match: {self.etag}\r\n"
        await link.ask("GET", self.path, self.players[0].token, header=header, expect=304)


def bare_jobs():
    def job(row):
        return lambda link: link.ask("POST", f"/bare/{row}", "secret", b'{"text": "draw"}')

    return [job(row) for row in range(1, ROWS + 1)]


def per_second(servers, jobs, seconds):
    """Share the jobs among 16 connections, run each connection's in turn, and return the rate."""

    async def one_connection(number):
        link = await Link.to(servers[number % len(servers)].port)
        stop_at, done = time.perf_counter() + seconds, 0
        for job in itertools.cycle(jobs[number::CONNECTIONS]):
            if time.perf_counter() > stop_at:
                break
            await job(link)
            done += 1
        link.writer.close()
        return done

    async def all_connections():
        started = time.perf_counter()
        done = await asyncio.gather(*map(one_connection, range(CONNECTIONS)))
        return sum(done) / (time.perf_counter() - started)

    return asyncio.run(all_connections())


def run_each(server, jobs, times):
    """Run every job so many times, sharing them among 16 connections."""

    async def one_connection(number):
        link = await Link.to(server.port)
        for job in jobs[number::CONNECTIONS] * times:
            await job(link)
        link.writer.close()

    async def all_connections():
        await asyncio.gather(*map(one_connection, range(CONNECTIONS)))

    asyncio.run(all_connections())


async def timed(work):
    started = time.perf_counter()
    await work
    return time.perf_counter() - started


def median_times(cases, rounds):
    """Run each (server, job) once a round, on an otherwise idle server, and return the medians."""

    async def measure():
        links = [await Link.to(server.port) for server, _ in cases]
        times = [[] for _ in cases]
        for _ in range(rounds):
            for link, (_, job), taken in zip(links, cases, times, strict=True):
                taken.append(await timed(job(link)))
                await asyncio.sleep(0.002)  # what follows a commit is not the next case's cost
        for link in links:
            link.writer.close()
        return [statistics.median(taken) for taken in times]

    return asyncio.run(measure())
