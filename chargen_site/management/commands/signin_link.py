from argparse import ArgumentParser
from typing import Any

from django.core.management import CommandError

from campaigns import accounts
from campaigns.models import User
from campaigns.pages import addresses
from chargen_site.management.base import ChargenCommand
from rules.notation.words import quoted, suggestion


class Command(ChargenCommand):
    help = "Prints a single-use link for someone who is locked out."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name")

    def handle(self, *, name: str, **options: Any) -> None:
        user = accounts.find_user(name)
        if user is None:
            advice = suggestion(name, User.objects.values_list("username", flat=True))
            raise CommandError(f"There is no account called {quoted(name)}.{advice}")
        self.stdout.write(f"This link signs {user} in once, within {accounts.LINK_LIFETIME.days} days:")
        self.stdout.write(addresses.site_address() + accounts.signin_path(user))
