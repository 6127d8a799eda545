"""`chargen …` and `python manage.py …`."""

import io
import os
import sys

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line

# Django's names for commands are modules, which cannot hold a hyphen.
SPELLINGS = {"signin-link": "signin_link", "check-pack": "check_pack"}
USAGE = """\
Usage: chargen COMMAND [--help]

  serve             run Chargen and open it in a browser
  demo              add a sample campaign, and print links to sign in to it
  token NAME        print an API token, creating the account if there is none
  signin-link NAME  print a single-use link for someone who is locked out
  check-pack FILE   check a pack of skills, careers and events
  simulate [FILE]   play many lives with a pack, to see whether it is fair
  backup FILE       write the whole installation to one archive
  restore FILE      fill an empty installation from such an archive

Django's own commands work too: chargen help"""
INTERRUPTED = 130


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "chargen_site.settings"
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A name that an old console cannot show must not stop a command, and a link must not wait in a pipe.
            stream.reconfigure(errors="replace", line_buffering=True)
    program, *words = sys.argv
    if words in ([], ["--help"], ["-h"]):
        sys.stdout.write(USAGE + "\n")
        return
    try:
        _set_up_django()
        execute_from_command_line([program, SPELLINGS.get(words[0], words[0]), *words[1:]])
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)


def _set_up_django() -> None:
    try:
        django.setup()
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    except OSError as error:
        sys.exit(f"Chargen cannot use its data folder ({error}). Set CHARGEN_DATA_DIR to one that it may write to.")
