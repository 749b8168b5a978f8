"""Real servers for tests: processes, ports, databases and queues, each of the test's own.

The fixtures `server` (the embedded default) and `postgres_server` (PostgreSQL and Redis) start
empty for each file, whose tests share them. For one with other settings, or to stop and start:

    with running_server(tmp_path, "redis", MELDHOUSE_RATE_LIMITS="on") as server:
        ada = server.guest("Ada")
        game = ok(ada.post("/games", {"variant": "gin", "bots": ["easy"]}))

Migrating is most of a first start, so a server begins with a copy of a migrated database. With
`first_start=True` it begins with nothing.
"""

import atexit
import fcntl
import hashlib
import os
import secrets
import shutil
import signal
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, closing, contextmanager
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

import httpx
import psycopg
import pytest
from kombu import Connection

from tests.bot_failures import STAND_IN
from tests.calling import Caller, ok
from tests.ports import free_port

CHECKOUT = Path(__file__).parent.parent
MELDHOUSE = (sys.executable, "-m", "config.cli")
# Not imported: pytest loads this module so early that `config` would choose the settings.
DATABASE_FILE = "meldhouse.sqlite3"

POSTGRES_URL = os.environ.get("TEST_POSTGRES_URL") or "postgres://127.0.0.1/postgres"
BROKER_URLS = {
    "redis": os.environ.get("TEST_REDIS_URL") or "redis://127.0.0.1:6379/0",
    "rabbitmq": os.environ.get("TEST_RABBITMQ_URL") or "amqp://guest:guest@127.0.0.1:5672//",
}
STACKS = ("embedded", *BROKER_URLS)
QUEUES = ("clocks", "bots", "deliveries", "reviews", "experts")


def eventually(look, seconds=60, what=None, pause=0.05):
    """Return the first true thing that `look` returns."""
    deadline = time.monotonic() + seconds
    while not (found := look()):
        assert time.monotonic() < deadline, f"Waited {seconds} s for {what or look}."
        time.sleep(pause)
    return found


def environment(**variables):
    """Return this process's environment without Meldhouse's own settings, plus `variables`."""
    ours = ("MELDHOUSE_", "CELERY_", "DATABASE_URL", "DJANGO_", "PYTEST_")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    return kept | {name: str(value) for name, value in variables.items()}


def run(*arguments, env=None, command=MELDHOUSE, cwd=CHECKOUT, stdin=None):
    """Run `meldhouse ARGUMENTS` to its end."""
    return subprocess.run(
        [*command, *map(str, arguments)],
        env=env or environment(),
        cwd=cwd,
        input=stdin,
        capture_output=True,
        text=True,
        timeout=180,
    )


class Remote(Caller):
    """A client that goes over real HTTP."""

    def __init__(self, http, token=None, player=None):
        super().__init__(token, player)
        self.http = http

    def request(self, method, url, body, headers):
        return self.http.request(method, url, json=body, headers=headers)


class Process:
    """A child in a process group of its own, whose output is appended to a file."""

    def __init__(self, arguments, *, env, log_file, cwd=CHECKOUT, **options):
        self.arguments = [str(argument) for argument in arguments]
        self.env = env
        self.log_file = log_file
        self.cwd = cwd
        self.options = options
        self.child = None

    @property
    def log(self):
        return self.log_file.read_text(errors="replace") if self.log_file.exists() else ""

    @property
    def running(self):
        return self.child is not None and self.child.poll() is None

    def start(self):
        with self.log_file.open("a") as output:
            self.child = subprocess.Popen(
                self.arguments,
                env=self.env,
                cwd=self.cwd,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                start_new_session=True,
                **self.options,
            )
        return self

    def stop(self, how=signal.SIGTERM):
        """Signal the process, and return its exit status."""
        if self.running:
            self.child.send_signal(how)
            try:
                self.child.wait(20)
            except subprocess.TimeoutExpired:
                os.killpg(self.child.pid, signal.SIGKILL)
        return self.child and self.child.wait()

    def kill(self):
        return self.stop(signal.SIGKILL)


class Listening(Process):
    """`meldhouse serve` or `meldhouse api`, on a free port that it keeps when started again."""

    def __init__(self, arguments, *, env, log_file, cwd=CHECKOUT):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.http = httpx.Client(base_url=self.url, timeout=70, trust_env=False)
        self.anyone = Remote(self.http)
        super().__init__([*arguments, "--port", self.port], env=env, log_file=log_file, cwd=cwd)

    def answers(self, path="/readyz"):
        assert self.running, f"The server ended:\n{self.log}"
        try:
            return self.http.get(path, timeout=10).status_code == 200
        except httpx.TransportError:
            return False

    def guest(self, name="Ada"):
        return self._signed_in(self.anyone.post("/guests", {"name": name}))

    def sign_up(self, username, password="seven of hearts"):
        body = {"username": username, "password": password}
        return self._signed_in(self.anyone.post("/players", body))

    def _signed_in(self, response):
        answer = ok(response)
        return Remote(self.http, answer["token"], answer["player"])


class Server(Listening):
    """`meldhouse serve`. `start` returns once it says that it is ready."""

    def __init__(self, folder, variables, *, command=MELDHOUSE, cwd=CHECKOUT):
        self.data = folder / "data"
        self.command = command
        env = environment(
            **{"MELDHOUSE_RATE_LIMITS": "off", "MELDHOUSE_DATA": self.data} | variables
        )
        super().__init__([*command, "serve"], env=env, log_file=folder / "server.log", cwd=cwd)

    def start(self):
        earlier = self.log.count("is ready")
        super().start()
        deadline = time.monotonic() + 120
        while self.log.count("is ready") == earlier:
            assert self.running, f"The server ended:\n{self.log}"
            assert time.monotonic() < deadline, f"The server is not ready:\n{self.log}"
            time.sleep(0.05)
        return self

    def run(self, *arguments, stdin=None, **variables):
        """Run another `meldhouse` command on this server's data, and return its output."""
        env = self.env | variables
        done = run(*arguments, env=env, command=self.command, cwd=self.cwd, stdin=stdin)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    def python(self, code):
        """Run Python with Django set up on this server's database, and return its output."""
        return self.run("manage", "shell", "--no-imports", "-c", code)


@contextmanager
def own_database(server_url=POSTGRES_URL, *, migrated=False):
    """Yield the URL of a new PostgreSQL database, which is empty or has only empty tables."""
    name = f"test_meldhouse_{secrets.token_hex(6)}"
    template = f"TEMPLATE {_postgres_template(server_url)}" if migrated else ""
    try:
        with psycopg.connect(server_url, autocommit=True, connect_timeout=5) as link:
            link.execute(f"CREATE DATABASE {name} {template}")
    except psycopg.OperationalError as error:
        pytest.skip(f"needs PostgreSQL: set TEST_POSTGRES_URL ({error})")
    try:
        yield urlsplit(server_url)._replace(path=f"/{name}").geturl()
    finally:
        with psycopg.connect(server_url, autocommit=True) as link:
            link.execute(f"DROP DATABASE {name} WITH (FORCE)")


def _migrate(**variables):
    done = run("manage", "migrate", env=environment(**variables))
    assert done.returncode == 0, done.stderr


@cache
def _postgres_template(server_url):
    """Return the name of a migrated database, which lasts as long as this process."""
    owned = ExitStack()
    atexit.register(owned.close)
    url = owned.enter_context(own_database(server_url))
    with tempfile.TemporaryDirectory() as folder:
        _migrate(DATABASE_URL=url, MELDHOUSE_DATA=folder)
    return urlsplit(url).path.removeprefix("/")


@cache
def sqlite_template():
    """Return a migrated database, which is kept under build/ until a migration changes."""
    sources = [CHECKOUT / "requirements/base.txt"]
    for package in ("config", "games", "players"):
        sources += sorted((CHECKOUT / package).rglob("migrations/*.py"))
    digest = hashlib.sha256(b"".join(map(Path.read_bytes, sources))).hexdigest()
    template = CHECKOUT / "build" / "migrated" / f"{digest[:16]}.sqlite3"
    template.parent.mkdir(parents=True, exist_ok=True)
    with template.with_name("lock").open("a") as lock:
        fcntl.lockf(lock, fcntl.LOCK_EX)
        if not template.exists():
            with tempfile.TemporaryDirectory(dir=template.parent) as folder:
                _migrate(MELDHOUSE_DATA=folder)
                with closing(sqlite3.connect(made := Path(folder, DATABASE_FILE))) as database:
                    database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
                made.rename(template)
    return template


def migrated_folder(folder):
    """Make a data folder whose database is migrated, and return it."""
    folder.mkdir(mode=0o700, parents=True)
    shutil.copy(sqlite_template(), folder / DATABASE_FILE)
    return folder


@contextmanager
def own_queues(broker):
    """Yield the variables for queues of one's own on "redis" or "rabbitmq"."""
    url, prefix = BROKER_URLS[broker], f"test-{secrets.token_hex(6)}"
    with Connection(url, transport_options={"max_retries": 0}) as link:
        try:
            link.connect()
        except link.connection_errors as error:
            pytest.skip(f"needs {broker}: set TEST_{broker.upper()}_URL ({error})")
    try:
        yield {"CELERY_BROKER_URL": url, "MELDHOUSE_QUEUE_PREFIX": prefix}
    finally:
        with Connection(url) as link:
            for name in (f"{prefix}.{kind}" for kind in QUEUES):
                _delete_queue(link.default_channel, name, broker)


def _delete_queue(channel, name, broker):
    if broker == "redis":
        channel.client.delete(name, f"_kombu.binding.{name}")
    else:
        channel.queue_delete(name)
        channel.exchange_delete(name)


@contextmanager
def running_server(
    folder, stack="embedded", *, first_start=False, command=MELDHOUSE, cwd=CHECKOUT, **variables
):
    """Run a server on one of `STACKS`. "redis" and "rabbitmq" come with PostgreSQL."""
    # Another command or folder may hold other migrations.
    migrated = not first_start and (command, cwd) == (MELDHOUSE, CHECKOUT)
    with ExitStack() as owned:
        if stack != "embedded":
            variables = owned.enter_context(own_queues(stack)) | variables
            if "DATABASE_URL" not in variables:
                variables["DATABASE_URL"] = owned.enter_context(own_database(migrated=migrated))
        server = Server(folder, variables, command=command, cwd=cwd)
        data = Path(server.env["MELDHOUSE_DATA"])
        if migrated and "DATABASE_URL" not in variables and not data.exists():
            migrated_folder(data)
        owned.callback(server.http.close)
        owned.callback(server.stop)
        yield server.start()
    assert not STAND_IN.search(server.log), f"A bot failed:\n{server.log[-5000:]}"


@pytest.fixture(scope="session")
def migrated_data(tmp_path_factory):
    """A data folder to copy."""
    return migrated_folder(tmp_path_factory.mktemp("migrated") / "data")


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with running_server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture(scope="module")
def postgres_server(tmp_path_factory):
    with running_server(tmp_path_factory.mktemp("postgres_server"), "redis") as running:
        yield running
