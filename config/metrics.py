"""Prometheus metrics.

Request times belong to the process that answers, so scrape each API process by itself. All else is
read from the database at each scrape, and is the same whichever process is asked.
"""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cache
from hmac import compare_digest

from django.conf import settings
from django.db import Error as DatabaseError
from django.http import HttpRequest, HttpResponse
from prometheus_client import CollectorRegistry, Histogram, ProcessCollector, generate_latest
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector

from config import sizes
from config.http.api import problems
from config.http.api.idempotency import answers_backlog
from config.http.api.rendering import accept_of
from games.actions import failures
from games.clocks import service
from games.feed.packing import packing_backlog
from games.queries import archiving
from games.queries.lateness import lateness
from players.notifications.pruning import notices_backlog
from players.notifications.queries import failing_deliveries, outbox_depth

MEDIA_TYPE = "text/plain; version=0.0.4; charset=utf-8"

_registry = CollectorRegistry()
_request_seconds = Histogram(
    "meldhouse_request_seconds",
    "Time that a thread spent on a request. The wait of a long poll or stream is left out.",
    ["method", "route", "status"],
    buckets=(0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10),
    registry=_registry,
)


@cache
def request_timer(method: str, route: str, status: int) -> Histogram:
    return _request_seconds.labels(method, route, status)


def answer(request: HttpRequest) -> HttpResponse:
    if not settings.METRICS_TOKEN:
        return problems.missing("route").response(accept_of(request))
    sent = request.headers.get("Authorization", "")
    if not compare_digest(sent.encode(), f"Bearer {settings.METRICS_TOKEN}".encode()):
        problem = problems.unauthenticated("Send MELDHOUSE_METRICS_TOKEN as a token.")
        return problem.response(accept_of(request))
    return HttpResponse(generate_latest(_registry), content_type=MEDIA_TYPE)


class _Backlog(Collector):
    def collect(self) -> Iterator[GaugeMetricFamily]:
        try:
            readings = _read_backlog()
        except DatabaseError:
            readings = []
        yield GaugeMetricFamily("meldhouse_database_up", "1 if it answered.", int(bool(readings)))
        for name, meaning, value in readings:
            yield GaugeMetricFamily(f"meldhouse_{name}", meaning, value)


def _read_backlog() -> list[tuple[str, str, float]]:
    late, clock = lateness(), service.read()
    return [
        ("late_bots", "Bots whose turn is overdue.", late.late_bots),
        ("bot_lateness_seconds", "The longest wait among them.", late.worst_bot_seconds),
        ("late_experts", "The late bots that are experts.", late.late_experts),
        ("bot_failures", "Times in the last day that a bot needed a stand-in.", failures.count()),
        ("late_clocks", "Clocks that ran out and are not handled yet.", late.late_clocks),
        ("clock_lateness_seconds", "The longest wait among them.", late.worst_clock_seconds),
        ("outbox_depth", "Notices that wait for a worker or a retry.", outbox_depth()),
        ("failing_deliveries", "Those that failed in the last day.", failing_deliveries().count()),
        ("sweep_age_seconds", "Time since a clock worker swept.", clock.sweep_silence),
        ("clocks_frozen", "1 while all clocks are frozen.", int(clock.frozen)),
        ("clocks_stopped", "1 while they stand, for any reason.", int(service.is_stopped(clock))),
        ("downtime_seconds", "How far service time is behind the wall clock.", clock.downtime),
    ]


class _Storage(Collector):
    def collect(self) -> Iterator[GaugeMetricFamily]:
        for read in (_read_tidying, _read_sizes):
            with suppress(DatabaseError):
                yield from read()


def _read_tidying() -> Iterator[GaugeMetricFamily]:
    due = {
        "games": archiving.backlog(),
        "feeds": packing_backlog(),
        "keys": answers_backlog(),
        "notices": notices_backlog(),
    }
    things = {kind: backlog.things for kind, backlog in due.items()}
    seconds = {kind: backlog.seconds for kind, backlog in due.items()}
    yield _by("kind", "tidy_backlog", "Due to be archived, packed or dropped.", things)
    yield _by("kind", "tidy_lateness_seconds", "The longest wait among them.", seconds)
    yield _by(
        "reason", "games_kept_as_rows", "Archiving passed them over.", archiving.kept_as_rows()
    )


def _read_sizes() -> Iterator[GaugeMetricFamily]:
    size, free, tables = sizes.read()
    yield GaugeMetricFamily("meldhouse_database_bytes", "The size of the database.", size)
    if free is not None:
        yield GaugeMetricFamily("meldhouse_database_free_bytes", "Its empty pages.", free)
    yield _by("table", "table_bytes", "With indexes.", {each.name: each.size for each in tables})
    yield _by("table", "table_rows", "An estimate.", {each.name: each.rows for each in tables})


def _by(label: str, name: str, meaning: str, values: Mapping[str, float]) -> GaugeMetricFamily:
    family = GaugeMetricFamily(f"meldhouse_{name}", meaning, labels=[label])
    for key, value in values.items():
        family.add_metric([key], value)
    return family


_registry.register(_Backlog())
_registry.register(_Storage())
ProcessCollector(registry=_registry)
