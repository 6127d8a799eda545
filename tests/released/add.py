"""Pins the release that is checked out: python -m tests.released.add

It keeps the Python interface, routes and flags, a stored state of every kind, and the backup of a played campaign.
Run it once for each release, and never edit what it wrote: every later release has to honour all of it.

Between releases, `--unreleased` keeps samples of the kinds of step that no release has yet. Those may be written again.
"""

import json
import os
import shutil
import sys
import tomllib
from pathlib import Path

import django
from django.core.management import call_command

HERE = Path(__file__).parent
UNRELEASED = HERE / "unreleased"


def _keep(recorded, file):
    file.parent.mkdir(exist_ok=True)
    file.write_text(json.dumps(recorded, ensure_ascii=False, separators=(",", ":")) + "\n", encoding="utf-8")


def add_unreleased():
    from tests.released import states

    _keep(states.record_games(), UNRELEASED / "games.json")


def add(release):
    from tests.released import names, states
    from tests.samples.campaign import play

    folder, backup = HERE / release, HERE.with_name("samples") / f"{release}.zip"
    if folder.exists():
        sys.exit(f"Release {release} is pinned already. Raise the version in pyproject.toml first.")
    lines = [*names.names_in("chargen_site.script"), *names.routes(), *names.flags()]
    _keep(states.record_starters(), folder / "states.json")
    _keep(states.record_games(), folder / "games.json")
    shutil.rmtree(UNRELEASED, ignore_errors=True)
    (folder / "names.txt").write_text("".join(f"{line}\n" for line in dict.fromkeys(lines)), encoding="utf-8")
    if not backup.exists():
        call_command("migrate", verbosity=0)
        play()
        call_command("backup", backup)


if __name__ == "__main__":
    # These settings have an empty data folder of their own.
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    os.environ.pop("TEST_DATABASE", None)
    django.setup()
    if "--unreleased" in sys.argv:
        sys.exit(add_unreleased())
    add(tomllib.loads((HERE.parents[1] / "pyproject.toml").read_text(encoding="utf-8"))["project"]["version"])
