"""Which buttons a sheet shows to one viewer."""

from dataclasses import dataclass
from functools import cached_property

from campaigns.models import Membership
from characters.access import may_act
from characters.dossier import Dossier
from characters.sheet import play
from rules.core.moves import Offer


@dataclass(frozen=True)
class Buttons:
    viewer: Membership
    dossier: Dossier

    @cached_property
    def offers(self) -> list[Offer]:
        return play.offers_for(self.viewer, self.dossier) if may_act(self.viewer, self.dossier.character) else []

    @cached_property
    def may(self) -> dict[str, bool]:
        return {offer.id: True for offer in self.offers}

    @property
    def loose(self) -> list[Offer]:
        """Those that stand beside no pool, and in no other part of the sheet."""
        return [offer for offer in self.offers if not (offer.pool or offer.about)]
