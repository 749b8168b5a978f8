import re
import subprocess

import pytest

from tests.contract.pages import code_blocks
from tests.processes import CHECKOUT, Process, environment, eventually, free_port

PAGES = [CHECKOUT / "README.md", *(CHECKOUT / "docs").rglob("*.md")]


@pytest.mark.slow
@pytest.mark.timeout(1200)
def test_the_first_screen_pasted_in_a_fresh_clone_ends_in_a_played_turn(tmp_path):
    clone = tmp_path / "clone"
    subprocess.run(["git", "clone", "--quiet", CHECKOUT, clone], check=True)
    lines = code_blocks("README.md", "sh")[0]
    env = environment(PORT=free_port())
    # Make would pass the flags of the `make` that runs these tests on to the README's.
    env = {name: value for name, value in env.items() if not name.startswith(("MAKE", "MFLAGS"))}
    script = f"set -m\n{lines}\nkill %1\nwait"
    shell = Process(["bash", "-c", script], env=env, log_file=tmp_path / "log", cwd=clone).start()
    try:
        eventually(lambda: not shell.running, 1100, pause=0.5)
    finally:
        shell.stop()
    assert "Meldhouse is ready at" in shell.log
    assert re.search(r"^Hand      (\w\w ){9}\w\w$", shell.log, re.MULTILINE), shell.log
    assert "Medium bot 1's turn, in the draw phase." in shell.log


def anchors(page):
    headings = re.findall(r"^#+ (.*)$", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_every_link_in_the_manual_leads_somewhere():
    broken = []
    for page in PAGES:
        for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
            file = page.parent / target if target else page
            if not file.exists() or (anchor and anchor not in anchors(file)):
                broken.append(f"{page.name}: {target}#{anchor}")
    assert broken == []


def test_the_page_of_limits_states_every_rate(settings):
    page = (CHECKOUT / "docs/limits.md").read_text()
    periods = {1: "second", 60: "minute", 3600: "hour", 86400: "day"}
    stated = dict(re.findall(r"^\| `(\w+)` \| (\d+/\w+) \|", page, re.MULTILINE))
    rates = settings.RATES.items()
    assert stated == {name: f"{count}/{periods[seconds]}" for name, (count, seconds) in rates}
