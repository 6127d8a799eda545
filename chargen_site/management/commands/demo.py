from typing import Any

from campaigns import accounts
from campaigns.models import User
from campaigns.pages import addresses
from chargen_site.demo import add_sample_campaign
from chargen_site.management.base import ChargenCommand


class Command(ChargenCommand):
    help = "Adds a sample campaign, and prints sign-in links: its GM's first, and then its players'."

    def handle(self, **options: Any) -> None:
        campaign = add_sample_campaign()
        self.stdout.write(f"Added “{campaign}”. While Chargen is serving, each of these links signs in once:")
        for user in User.objects.filter(memberships__campaign=campaign).order_by("memberships"):
            self.stdout.write(f"{user}: {addresses.site_address()}{accounts.signin_path(user)}")
