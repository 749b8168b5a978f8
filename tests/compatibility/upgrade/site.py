"""One installation's data and settings, on which the processes of any release can be started."""

from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

from tests.players.notifications.servers import Reply, Server, serving
from tests.processes import (
    CHECKOUT,
    MELDHOUSE,
    Listening,
    Process,
    environment,
    eventually,
    own_database,
    own_queues,
    run,
)


@dataclass
class Site:
    """`code` is the folder of the release that is installed. `hook` stands in for a webhook."""

    folder: Path
    env: dict
    hook: Server
    code: Path = CHECKOUT

    @property
    def data(self):
        return self.folder / "data"

    @property
    def log(self):
        return (self.folder / "log").read_text()

    def attempt(self, *arguments, **variables):
        return run(*arguments, env=self.env | variables, cwd=self.code)

    def run(self, *arguments, **variables):
        done = self.attempt(*arguments, **variables)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    def python(self, code, **variables):
        return self.run("manage", "shell", "--no-imports", "-c", code, **variables)

    @contextmanager
    def running(self, command):
        kind = Listening if command == "api" else Process
        log_file = self.folder / "log"
        process = kind([*MELDHOUSE, command], env=self.env, log_file=log_file, cwd=self.code)
        with ExitStack() as owned:
            owned.callback(process.start().stop)
            if command == "api":
                owned.callback(process.http.close)
                eventually(lambda: process.answers("/healthz"), 120, "the API")
            yield process


@contextmanager
def new_site(folder, stack):
    """Yield a site with no data yet, whose webhook is down."""
    with ExitStack() as owned:
        env = environment(
            MELDHOUSE_DATA=folder / "data",
            MELDHOUSE_SECRET_KEY="for tests only",
            MELDHOUSE_RATE_LIMITS="off",
            MELDHOUSE_PRIVATE_NETWORKS="127.0.0.1/32",
        )
        if stack != "embedded":
            env |= {"DATABASE_URL": owned.enter_context(own_database())}
            env |= owned.enter_context(own_queues(stack))
        yield Site(folder, env, owned.enter_context(serving(lambda call: Reply(503))))
