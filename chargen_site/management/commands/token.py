from argparse import ArgumentParser
from typing import Any

from campaigns import accounts
from chargen_site.management.base import ChargenCommand


class Command(ChargenCommand):
    help = "Prints an API token, creating the account (with no password) if there is none."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name")

    def handle(self, *, name: str, **options: Any) -> None:
        user = accounts.find_user(name) or accounts.create_user(name, may_open_campaigns=True)
        _, secret = accounts.issue_token(user, "Command line")
        self.stdout.write(f"A new token for {user}:\n{secret}")
