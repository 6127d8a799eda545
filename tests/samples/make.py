"""Plays a campaign, and keeps its backup here under the release's number: python -m tests.samples.make

Run it once for each release. Keep the earlier backups, since every later release has to open them all.
"""

import os
from importlib.metadata import version
from pathlib import Path

import django
from django.core.management import call_command

if __name__ == "__main__":
    # These settings have an empty data folder of their own.
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    os.environ.pop("TEST_DATABASE", None)
    django.setup()
    from tests.samples.campaign import play

    call_command("migrate", verbosity=0)
    play()
    call_command("backup", Path(__file__).with_name(f"{version('chargen-site')}.zip"))
