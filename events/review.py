"""What a GM needs to know before approving a character."""

from dataclasses import dataclass
from functools import cached_property

from django.db.models import QuerySet

from characters.journal.reading import JournalRecord
from characters.models import Character, Step


@dataclass(frozen=True)
class Rewording:
    label: str
    before: str
    after: str


@dataclass(frozen=True)
class Review:
    record: JournalRecord

    @property
    def character(self) -> Character:
        return self.record.dossier.character

    @cached_property
    def last_return(self) -> Step | None:
        """It counts even if a rewind has undone it: that is how a GM lets a player choose again."""
        return self.character.steps.filter(name="return").to_read().last()

    @cached_property
    def steps_since_return(self) -> list[Step]:
        returned = self.last_return
        since = self.character.steps.standing().to_read().exclude(name="submit")
        return list(since.filter(number__gt=returned.number)) if returned else []

    @property
    def rewordings(self) -> list[Rewording]:
        before, after = self.character.texts_at_return, self.character.texts
        fields = self.record.text_fields if before is not None else []
        pairs = (Rewording(field.label, (before or {}).get(field.id, ""), after.get(field.id, "")) for field in fields)
        return [pair for pair in pairs if pair.before != pair.after]

    @property
    def discarded(self) -> QuerySet[Character]:
        return self.character.player.characters.filter(status="rejected").exclude(pk=self.character.pk)
