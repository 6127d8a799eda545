"""Everyone's characters side by side, in the same few queries however many there are."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from campaigns.ledger import Balances
from campaigns.models import Membership
from characters.access import visible
from characters.dossier import Dossier
from characters.models import Step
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
        everyone = visible(self.viewer).select_related("player__user", *self.related)
        everyone = everyone.filter(pk__in=self.only) if self.only else everyone
        return Dossier.open_all(everyone, Balances(self.viewer.campaign_id).of)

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
        characters = {each.character.pk: each.character for each in self.dossiers if not each.character.is_npc}
        rollers = visible(self.viewer).filter(is_npc=False) if self.only else list(characters)
        rolled = Step.objects.filter(character__in=rollers, throw_data__isnull=False, former_actor="")
        latest = Step.objects.filter(pk__in=rolled.order_by("-id")[:FEED_LENGTH])
        steps = list(latest.defer("state_before", "event").order_by("-id"))
        if unread := {step.character_id for step in steps} - set(characters):
            characters |= visible(self.viewer).defer("state").in_bulk(unread)
        for step in steps:
            step.character = characters[step.character_id]
        return steps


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


def _is_present(dossier: Dossier) -> bool:
    character = dossier.character
    return not character.is_gone and (character.is_npc or character.player.removed_at is None)
