"""Runs the real release 1.0.0, upgrades its data, and plays on. It needs the git history.

`--keep` also rewrites the stored copies of that data, which the tests use.
"""

import subprocess
import tempfile
from argparse import ArgumentParser
from dataclasses import replace
from pathlib import Path

from tests.compatibility.upgrade import stored
from tests.compatibility.upgrade.checks import RUNNING, Upgraded
from tests.compatibility.upgrade.site import new_site
from tests.compatibility.upgrade.story import live_through
from tests.processes import CHECKOUT, Remote, eventually, ok

FIRST_RELEASE = "84e8ae4"
STACKS = ("embedded", "redis", "rabbitmq")


def unpack_first_release(folder):
    archive = subprocess.run(["git", "archive", FIRST_RELEASE], cwd=CHECKOUT, capture_output=True)
    if archive.returncode:
        raise SystemExit(f"This needs commit {FIRST_RELEASE}. Run `git fetch --unshallow` first.")
    subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)


def upgrade(site, old, kept):
    site.run("manage", "migrate")
    with site.running("api") as api:
        upgraded = Upgraded(site, api, kept)
        changed = upgraded.changed_answers()
        assert not changed, "\n".join(changed)
        print(f"  {len([*upgraded.asked()])} answers about {len(kept['games'])} games are the same")
        print(f"  {upgraded.check_keys()} requests with old keys do nothing again")
        said = upgraded.check_archiving().splitlines()
        print("  They are the same after archiving and packing:", "; ".join(said))
        upgraded.check_keys()
        upgraded.check_signing_in()
        with upgraded.workers():
            print("  A bot and a review act on the messages in the broker")
            print(f"  {upgraded.check_notices()} undelivered notices arrive")
            upgraded.play_on(RUNNING)
            print(f"  {len(RUNNING)} games are played to their end, and their records verify")
        ok(upgraded.ada.post(f"{upgraded.paths['held']}/messages", {"text": "Well played."}))
    print(
        f"  1.0.0, started again, fails all {start_again(old, kept)} requests and changes nothing"
    )


def start_again(old, kept):
    """There is a notice for its worker to send, too."""
    path = f"/games/{kept['games']['to be told']}"
    requests = [
        (token, "GET", route, None)
        for token, answers in kept["answers"].items()
        for route in list(answers)[:12]
    ]
    ben = kept["tokens"]["ben"]
    requests += [(ben, "POST", f"{path}/resign", None), (ben, "DELETE", "/me", None)]
    requests += [(ben, "POST", f"{path}/moves", {"text": "pass"}), ("", "POST", "/guests", {})]
    before, sent = sorted(stored.dump(old).splitlines()), len(old.hook.calls)
    with old.running("api") as api, old.running("worker"), old.running("beat"):
        eventually(lambda: "notifications.tasks.sweep" in old.log, what="its worker to fail")
        assert not api.answers("/readyz")
        for token, method, route, body in requests:
            answer = Remote(api.http, token).send(method, route, body)
            assert answer.status_code >= 500, (route, answer.text)
    assert (sorted(stored.dump(old).splitlines()), len(old.hook.calls)) == (before, sent)
    return len(requests)


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--stack", choices=STACKS, action="append", help="default: all")
    parser.add_argument("--keep", action="store_true")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as code:
        unpack_first_release(code)
        for stack in arguments.stack or STACKS:
            print(stack, flush=True)
            with tempfile.TemporaryDirectory() as folder, new_site(Path(folder), stack) as site:
                old = replace(site, code=Path(code))
                kept = live_through(old)
                if arguments.keep and stack in stored.FILES:
                    stored.save(old, kept, stored.FILES[stack])
                upgrade(site, old, kept)


if __name__ == "__main__":
    main()
