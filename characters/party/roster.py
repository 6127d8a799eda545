"""Everyone's characters side by side, in the same few queries however many there are."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from django.db.models import QuerySet

from campaigns.caching import built_once
from campaigns.ledger import Balances
from campaigns.models import Membership
from characters.access import seen_by
from characters.dossier import Dossier, with_revision
from characters.models import Character, Step
from characters.sheet.timeline import Timeline, spans_of, timeline
from rules.core.journal import Span
from rules.core.sheets import Pool

FEED_LENGTH = 6


@dataclass(frozen=True)
class Party:
    viewer: Membership
    related: tuple[str, ...] = ()
    """What else to read along with each character."""
    only: tuple[int, ...] = ()
    """The characters to read, if not all are wanted. The rolls are still everyone's."""

    @cached_property
    def dossiers(self) -> list[Dossier]:
        viewer = self.viewer
        everyone = _everyone(viewer.campaign_id, viewer.pk, viewer.role, *self.related)
        characters = list(everyone.filter(pk__in=self.only) if self.only else everyone)
        for character in characters:
            character.campaign = viewer.campaign
        balance = Balances(viewer.campaign_id).of
        return [Dossier(each, each.revision, balance) for each in characters]

    @cached_property
    def present(self) -> list[Dossier]:
        return [each for each in self.dossiers if _is_present(each) and not each.character.is_npc]

    @cached_property
    def npcs(self) -> list[Dossier]:
        return [each for each in self.dossiers if _is_present(each) and each.character.is_npc]

    @cached_property
    def absent(self) -> list[Dossier]:
        """Rejected and retired characters, and those of players who were removed."""
        return [each for each in self.dossiers if not _is_present(each)]

    @property
    def rows(self) -> list["Row"]:
        return [Row(each, self) for each in self.present]

    @cached_property
    def spans(self) -> Mapping[int, list[Span]]:
        return spans_of(each.character for each in self.present)

    @property
    def has_lives(self) -> bool:
        return any(each.outline.has_life for each in self.present)

    @property
    def own(self) -> list[Dossier]:
        return [each for each in self.present if each.character.player_id == self.viewer.pk]

    @property
    def your_turn(self) -> list[Dossier]:
        return [each for each in self.own if each.waits_for_player]

    @property
    def may_start(self) -> bool:
        return self.viewer.is_gm or not any(
            each.character.in_progress and each.character.is_counted for each in self.own
        )

    @property
    def should_start(self) -> bool:
        """A GM is nudged only at an empty table."""
        return not (self.present if self.viewer.is_gm else self.own)

    @property
    def finished(self) -> int:
        return sum(not each.character.in_progress for each in self.present)

    @cached_property
    def rolls(self) -> list[Step]:
        return list(_rolls(self.viewer.campaign_id, self.viewer.pk, self.viewer.role))


@built_once
def _everyone(campaign_id: int, seat_id: int, role: str, *related: str) -> QuerySet[Any]:
    seen = Character.objects.filter(seen_by(seat_id, role), campaign=campaign_id)
    return with_revision(seen.select_related("player__user", *related))


@built_once
def _rolls(campaign_id: int, seat_id: int, role: str) -> QuerySet[Step]:
    rollers = Character.objects.filter(seen_by(seat_id, role), campaign=campaign_id, is_npc=False)
    rolled = Step.objects.filter(character__in=rollers, throw_data__isnull=False, former_actor="")
    latest = Step.objects.filter(pk__in=rolled.order_by("-id")[:FEED_LENGTH]).order_by("-id")
    names = ("character__name", "character__player__name", "character__player__user__username")
    return latest.select_related("character__player__user").only("throw_data", "undone", "created_at", *names)


@dataclass(frozen=True)
class Row:
    """A character in the list. Its markup is cached, so a timeline is worked out only for one that has changed."""

    dossier: Dossier
    party: Party

    @property
    def timeline(self) -> Timeline | None:
        return timeline(self.dossier.outline.years, self.party.spans[self.dossier.character.pk])

    @property
    def pools(self) -> tuple[Pool, ...]:
        """In play every pool counts, full or not."""
        sheet = self.dossier.outline
        return sheet.pools if self.dossier.state.is_finished else sheet.gauges

    @property
    def at_a_glance(self) -> str:
        """Without its pools, whose maximum would be read as what is left."""
        sheet, drawn = self.dossier.outline, {pool.name for pool in self.pools}
        return replace(sheet, vitals=tuple(each for each in sheet.vitals if each.name not in drawn)).at_a_glance


def _is_present(dossier: Dossier) -> bool:
    character = dossier.character
    return not character.is_gone and (character.is_npc or character.player.removed_at is None)
