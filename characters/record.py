"""A character together with its journal, as the pages show it."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from characters.dossier import Dossier
from characters.models import Step
from characters.timeline import Timeline, spans_of, timeline
from rules.journal import Line, Span
from rules.prompts import Field
from rules.sheets import Sheet
from rules.story import Episode, life_story


@dataclass(frozen=True)
class Record:
    dossier: Dossier

    @cached_property
    def steps(self) -> list[Step]:
        return list(self.dossier.character.steps.standing().to_read())

    @cached_property
    def lines(self) -> list[Line]:
        return [line for step in self.steps for line in step.lines]

    @cached_property
    def spans(self) -> list[Span]:
        return spans_of([self.dossier.character])[self.dossier.character.pk]

    @cached_property
    def sheet(self) -> Sheet:
        dossier = self.dossier
        return dossier.method.sheet(dossier.state, dossier.setting, dossier.character.texts, self.lines)

    @cached_property
    def story(self) -> list[Episode]:
        return life_story(self.lines)

    @cached_property
    def timeline(self) -> Timeline | None:
        return timeline(self.sheet.years, self.spans)

    @property
    def gear(self) -> list[tuple[str, int]]:
        return list(Counter(self.dossier.state.gear).items())

    @property
    def own_words(self) -> list[tuple[Field, str]]:
        dossier, texts = self.dossier, self.dossier.character.texts
        fields = dossier.method.text_fields(dossier.state, dossier.setting)
        return [(field, texts[field.id]) for field in fields if field.long and texts.get(field.id)]

    @property
    def can_go_back(self) -> bool:
        return bool(self.steps) and not self.steps[-1].is_final

    @property
    def rejection(self) -> str:
        """The GM's last word, which holds their note."""
        return self.lines[-1].text if self.dossier.character.status == "rejected" else ""
