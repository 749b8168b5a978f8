"""A real server works off a backlog by itself."""

from itertools import islice

import psycopg
import pytest

from tests.games.feed.test_stream import events_in, stream_lines
from tests.games.tables import STACKED
from tests.processes import eventually, ok, running_server

pytestmark = pytest.mark.slow

# More than a tidy deletes in its first second, so that it must send itself again.
ENDED_WINDOWS = """
    INSERT INTO http_ratecount (key, window_ends, spent)
    SELECT n::text, 0, 1 FROM generate_series(1, 100000) n
"""
LEFT = "SELECT EXISTS (TABLE feed_entry) OR EXISTS (TABLE http_ratecount)"


def test_workers_pack_a_feed_and_drop_a_backlog_and_a_stream_resumes_as_before(tmp_path):
    with running_server(tmp_path, "redis") as server:
        ada = server.guest()
        game = ok(ada.post("/games", {"variant": "rummy", "setup": STACKED, "bots": ["easy"]}))
        ok(ada.post(f"/games/{game['id']}/moves", {"text": "draw"}))
        before = ok(ada.get("/me/events?after=2"))["results"]
        with psycopg.connect(server.env["DATABASE_URL"], autocommit=True) as database:
            server.stop()
            database.execute(ENDED_WINDOWS)
            database.execute("DELETE FROM feed_mark")
            server.env["MELDHOUSE_PACK_FEED_DAYS"] = "0"
            server.start()
            eventually(lambda: database.execute(LEFT).fetchone() == (False,), 180, pause=0.25)
        with stream_lines(ada, last_event_id=2) as lines:
            assert list(islice(events_in(lines), len(before))) == before != []
