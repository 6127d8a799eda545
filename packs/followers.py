"""What a pack needs of the characters who play by it.

`characters` imports this package, and not the other way round, so the setting `PACK_FOLLOWERS` names the module that
does them.
"""

from collections.abc import Collection, Sequence
from importlib import import_module
from typing import Protocol, cast

from django.conf import settings
from django.db.models import Model

from campaigns.models import Campaign


class Followers(Protocol):
    def move_on(self, campaign: Campaign) -> None:
        """Lets every character in progress follow a new revision. Runs inside the transaction that saves it."""

    def holding(self, campaign: Campaign, method: str, names: Collection[str]) -> Sequence[Model]:
        """The characters that have something with one of these folded names."""

    def behind(self, campaign: Campaign, pack: str) -> Sequence[Model]:
        """The characters that keep an older `game` than this pack's."""


def followers() -> Followers:
    return cast(Followers, import_module(settings.PACK_FOLLOWERS))
