"""Each format to its end over HTTP, on PostgreSQL and Redis, with its worker killed on the way.

The three run side by side, so that they wait for the same sweeps.
"""

from collections import Counter
from contextlib import ExitStack, closing

import psycopg
import pytest

from tests.processes import (
    MELDHOUSE,
    Listening,
    Process,
    environment,
    eventually,
    ok,
    own_database,
    own_queues,
)
from tests.system.playing import move

pytestmark = pytest.mark.slow

TURN_SECONDS = 86400
# While the test holds the gate "ID INSERT", a worker stops with that tournament's next round
# written and not committed. At "ID UPDATE" it stops likewise, with one of the round's games.
GATES = """
    CREATE FUNCTION gate() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
        PERFORM pg_advisory_xact_lock_shared(1, hashtext(NEW.tournament_id || ' ' || TG_OP));
        RETURN NULL;
    END $$;
    CREATE TRIGGER paired AFTER INSERT ON tournaments_pairing FOR EACH ROW EXECUTE FUNCTION gate();
    CREATE TRIGGER dealt AFTER UPDATE ON tournaments_pairing FOR EACH ROW
        WHEN (OLD.game_id IS NULL AND NEW.game_id IS NOT NULL) EXECUTE FUNCTION gate();
"""
AT_A_GATE = """
    SELECT name FROM unnest(%s::text[]) AS name, pg_locks
    WHERE locktype = 'advisory' AND NOT granted AND objid = hashtext(name)::oid
"""


class Stack:
    """An API process, a clock worker and beat. The test starts the workers of tournaments."""

    def __init__(self, owned, folder):
        url = owned.enter_context(own_database(migrated=True))
        self.env = environment(
            DATABASE_URL=url,
            MELDHOUSE_DATA=folder,
            MELDHOUSE_RATE_LIMITS="off",
            **owned.enter_context(own_queues("redis")),
        )
        self.owned, self.log_file = owned, folder / "log"
        self.sql = owned.enter_context(psycopg.connect(url, autocommit=True))
        self.sql.execute(GATES)
        self.api = self.start("api", kind=Listening)
        owned.enter_context(closing(self.api.http))
        self.start("worker", "clocks")
        self.start("beat")
        eventually(lambda: self.api.answers("/healthz"), 120)

    def start(self, *arguments, kind=Process):
        process = kind([*MELDHOUSE, *arguments], env=self.env, log_file=self.log_file)
        self.owned.callback(process.kill)
        return process.start()

    def kill_a_worker_at_each(self, gates):
        for gate in gates:
            self.sql.execute("SELECT pg_advisory_lock(1, hashtext(%s))", [gate])
        while gates:
            worker = self.start("worker", "reviews")
            (gate,) = eventually(lambda: self.sql.execute(AT_A_GATE, [gates]).fetchone(), 120)
            worker.kill()
            self.sql.execute("SELECT pg_advisory_unlock(1, hashtext(%s))", [gate])
            gates.remove(gate)


@pytest.fixture
def stack(tmp_path):
    with ExitStack() as owned:
        yield Stack(owned, tmp_path)


class Event:
    def __init__(self, stack, kind, count, **terms):
        self.stack, self.organiser = stack, stack.api.guest("Olive")
        clock = {"turn_seconds": TURN_SECONDS, "on_timeout": "forfeit"}
        terms |= {"name": "Cup", "variant": "gin", "format": kind, "clock": clock}
        self.id = ok(self.organiser.post("/tournaments", terms))["id"]
        self.path = f"/tournaments/{self.id}"
        players = [stack.api.guest(f"Seed {seed}") for seed in range(1, count + 1)]
        self.players = {each.player["id"]: each for each in players}
        self.ids = list(self.players)
        for player in players:
            ok(player.post(f"{self.path}/join"))
        ok(self.organiser.post(f"{self.path}/start"))

    def view(self):
        return ok(self.organiser.get(self.path))

    def game(self, game_id):
        return ok(self.organiser.get(f"/games/{game_id}"))

    def running(self):
        dealt = [each for each in self.view()["pairings"] if each["game"] and not each["outcome"]]
        return [each for each in dealt if self.game(each["game"])["status"] == "active"]

    def lose_one_on_time_and_one_player(self):
        late, *_, left = (each for each in self.running() if self.ids[0] not in each["players"])
        self.forfeited, self.late, self.left = late, late["players"][0], left["players"][1]
        # A day passes for this game alone, and the clock worker notices.
        self.stack.sql.execute(
            "UPDATE games_game SET deadline = deadline - %(s)s, alarm = deadline - %(s)s"
            " WHERE id = %(id)s",
            {"s": TURN_SECONDS + 60, "id": late["game"]},
        )
        eventually(lambda: self.game(late["game"])["status"] == "finished")
        ok(self.players[self.left].post(f"{self.path}/withdraw"))
        eventually(lambda: self.game(left["game"])["status"] == "finished")

    def play_on(self):
        """The worse seed resigns each game that has been dealt. Return whether all is over."""
        for pairing in self.running():
            loser = self.players[max(pairing["players"], key=self.ids.index)]
            ok(loser.post(f"/games/{pairing['game']}/resign"))
        return self.view()["status"] == "finished"

    def make_a_move(self):
        pairing = self.running()[0]
        starter = self.players[pairing["players"][0]]
        move(starter, ok(starter.get(f"/games/{pairing['game']}")))

    def check(self, rounds):
        view = self.view()
        pairings = view["pairings"]
        assert (view["end_reason"], view["round"]) == ("completed", rounds)
        assert view["winners"] == self.ids[:1]
        assert max(Counter(frozenset(each["players"]) for each in pairings).values()) == 1
        assert sum(row["score"] for row in view["standings"]) == len(pairings)
        states = {row["player"]["id"]: row["state"] for row in view["standings"]}
        assert states[self.left] == "withdrawn"
        (forfeit,) = (each for each in pairings if each["outcome"] == "forfeit")
        assert forfeit["game"] == self.forfeited["game"]
        assert forfeit["winners"] == self.forfeited["players"][1:]
        for player_id, player in self.players.items():
            own = [each for each in pairings if player_id in each["players"]]
            if rounds > 1:
                assert [each["round"] for each in own] == list(range(1, len(own) + 1))
                assert len(own) == 1 or player_id not in (self.late, self.left)
            games = ok(player.get("/games?group=match"))["results"]
            assert {game["status"] for game in games} <= {"finished"}
            assert len(games) == sum(bool(each["game"]) for each in own)
        return pairings


def test_each_format_ends_despite_a_withdrawal_a_forfeit_and_a_killed_worker(stack):
    # The start deals 6 of these 10 matches, and leaves the others to a worker.
    everyone = Event(stack, "round_robin", 5, boards=7)
    swiss, knockout = Event(stack, "swiss", 7), Event(stack, "knockout", 7)
    events = (everyone, swiss, knockout)
    for event in events:
        event.lose_one_on_time_and_one_player()
        event.make_a_move()
        event.play_on()

    stack.kill_a_worker_at_each(
        [f"{everyone.id} UPDATE", f"{swiss.id} INSERT", f"{knockout.id} UPDATE"]
    )
    for _ in range(2):
        stack.start("worker", "reviews")
    eventually(lambda: sum(event.play_on() for event in events) == 3, 180, pause=0.5)

    assert len(everyone.check(rounds=1)) == 10
    assert Counter(each["round"] for each in swiss.check(rounds=3)) == {1: 4, 2: 3, 3: 3}
    assert Counter(each["round"] for each in knockout.check(rounds=3)) == {1: 4, 2: 2, 3: 1}
    assert " error " not in stack.api.log
