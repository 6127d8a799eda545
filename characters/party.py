"""Everyone's characters side by side, in the same few queries however many there are."""

from dataclasses import dataclass
from functools import cached_property

from campaigns.models import Membership
from characters.access import visible
from characters.dossier import Dossier
from characters.models import Step
from characters.timeline import Timeline, spans_of, timeline

FEED_LENGTH = 8


@dataclass(frozen=True)
class Party:
    viewer: Membership

    @cached_property
    def dossiers(self) -> list[Dossier]:
        return Dossier.open_all(self.viewer.campaign, visible(self.viewer))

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

    @cached_property
    def timelines(self) -> list[tuple[Dossier, Timeline | None]]:
        spans = spans_of(each.character for each in self.present)
        return [(each, timeline(each.outline.years, spans[each.character.pk])) for each in self.present]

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
    def finished(self) -> int:
        return sum(not each.character.in_progress for each in self.present)

    @cached_property
    def rolls(self) -> list[Step]:
        characters = {each.character.pk: each.character for each in self.dossiers if not each.character.is_npc}
        rolled = Step.objects.filter(character__in=list(characters), throw_data__isnull=False, former_actor="")
        steps = list(rolled.defer("state_before", "event").order_by("-id")[:FEED_LENGTH])
        for step in steps:
            step.character = characters[step.character_id]
        return steps


def _is_present(dossier: Dossier) -> bool:
    character = dossier.character
    return character.status not in ("rejected", "retired") and (character.is_npc or character.player.removed_at is None)
