"""All that the wizard's page shows around the step that is asked."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.urls import reverse

from characters.dossier import Dossier
from characters.journal.reading import JournalRecord
from characters.models import Step
from characters.sheet.timeline import Timeline, timeline
from characters.wizard.forms import AnswerForm, ChooseForm
from packs.book.links import StepLinks
from rules.common.effects import rows
from rules.common.effects.chapters import words_above
from rules.core import engine
from rules.core.journal import Line, Throw
from rules.core.prompts import Option, RollPrompt
from rules.core.sheets import Sheet
from rules.core.steps import Answer
from rules.reference import book

LATEST_STEPS = 4
RETOLD = ("event", "narration", "outcome", "change", "no_change", "ruling", "failed", "secret")


@dataclass(frozen=True)
class Chapter:
    title: str
    is_current: bool
    is_done: bool
    answer: Answer | None
    """The one that its link opens."""


@dataclass(frozen=True)
class Happening:
    throws: list[Throw]
    lines: list[Line]

    @property
    def is_all_alike(self) -> bool:
        return len({throw.roll.reading for throw in self.throws}) == 1


@dataclass(frozen=True)
class Landing:
    table: str
    rows: tuple[Option, ...]
    row: str


@dataclass(frozen=True)
class Wizard:
    record: JournalRecord
    form: AnswerForm[Any]
    since: int | None = None
    """The journal entry with which a run of rolls began, if one has just been made."""

    @property
    def dossier(self) -> Dossier:
        return self.record.dossier

    @cached_property
    def chapter(self) -> str:
        return engine.chapter(self.dossier.asking) if self.dossier.character.in_progress else ""

    @property
    def rules_url(self) -> str:
        character = self.dossier.character
        part, topic = book.place_of(self.dossier.method, self.form.prompt.step)
        return reverse(
            "reference", args=[character.campaign_id, part], query={"character": character.pk}, fragment=topic
        )

    @cached_property
    def book(self) -> StepLinks:
        dossier, character = self.dossier, self.dossier.character
        return StepLinks(character.campaign, character.pk, dossier.setting, dossier.asking, self.form.prompt)

    @property
    def rail(self) -> list[Chapter]:
        dossier = self.dossier
        to_come = {step.heading for step in dossier.asking.queue} if self.chapter else set()
        # Backwards, so that each chapter is left with its first.
        answers = {each.step.chapter: each for each in reversed(dossier.answers)}
        # A pack's chapters join the queue only when they are reached.
        to_come |= set(self.chapters[self.chapter_number :]) - set(dossier.method.chapters)
        return [
            Chapter(title, title == self.chapter, title not in to_come, answers.get(title)) for title in self.chapters
        ]

    @cached_property
    def chapters(self) -> list[str]:
        listed = list(self.dossier.method.chapters_of(self.dossier.state, self.dossier.setting))
        return listed if self.chapter in ("", *listed) else [self.chapter, *listed]

    @property
    def words_above(self) -> str:
        """The GM's own, for a chapter of the pack."""
        return "" if self.form.prompt.scene else words_above(self.dossier.asking)

    @property
    def may_roll_on(self) -> bool:
        """Not where several scores are rolled at once, since a choice follows those."""
        prompt = self.form.prompt
        return isinstance(prompt, RollPrompt) and (prompt.is_one_total or len(prompt.dice) == 1)

    @property
    def also_asked_again(self) -> list[Answer]:
        return [each for each in self.dossier.answers if each.again and each.step.name != self.form.prompt.step]

    @property
    def shows_requests_first(self) -> bool:
        return bool(self.form.prompt.proposes or self.record.just_decided)

    @property
    def has_preview(self) -> bool:
        return self.form.prompt.kind in ("assign", "buy", "choose", "pick") and not getattr(
            self.form.prompt, "reason", ""
        )

    @property
    def chapter_number(self) -> int:
        """Counted from 1. An event after approval stands past the last."""
        chapters = self.chapters
        return chapters.index(self.chapter) + 1 if self.chapter else len(chapters) + 1

    @property
    def chosen(self) -> Option | None:
        return self.form.chosen if isinstance(self.form, ChooseForm) else None

    @property
    def rolls_at_once(self) -> bool:
        """Where real dice are welcome, the roll gets a page of its own for their faces."""
        return bool(self.chosen and self.chosen.rolls and self.dossier.setting.rules.dice == "server")

    @property
    def button(self) -> str:
        chosen_button = self.chosen.button if self.chosen else ""
        if self.rolls_at_once:
            return f"{chosen_button or 'Choose'} and roll"
        return chosen_button or ("Save this answer" if self.dossier.changing else self.form.prompt.button)

    @property
    def note(self) -> str:
        return (self.chosen.note if self.chosen else "") or self.form.prompt.note

    @cached_property
    def timeline(self) -> Timeline | None:
        return timeline(self.dossier.outline.years, self.record.spans, self.chosen.span if self.chosen else None)

    @cached_property
    def sheet(self) -> Sheet:
        """The sheet as the answer in the form would leave it."""
        dossier, state = self.dossier, self.dossier.asking
        if self.has_preview:
            state = engine.foresee(state, self.form.answer(), dossier.setting)
        if state is dossier.state:
            return dossier.outline
        return dossier.method.sheet(state, dossier.setting, dossier.character.texts, ())

    @cached_property
    def changed(self) -> set[str]:
        before, after = (set(_entries(sheet)) for sheet in (self.dossier.outline, self.sheet))
        return {name for name, _ in after - before}

    @cached_property
    def latest(self) -> list[Step]:
        """The player's own last step and whatever has happened since."""
        steps = self.record.steps
        if self.since:
            return [step for step in steps if step.number >= self.since]
        own = [index for index, step in enumerate(steps) if step.actor_id and not step.by_gm]
        return steps[own[-1] if own else 0 :][-LATEST_STEPS:]

    @property
    def event_just_ended(self) -> bool:
        titles = self.dossier.state.events[-1:]
        return not self.form.prompt.scene and any(line.source in titles for line in self.latest_lines)

    @cached_property
    def latest_throws(self) -> list[Throw]:
        shown_in_the_step = getattr(self.form.prompt, "rolls", ())
        return [throw for step in self.latest for throw in step.throws if throw.roll not in shown_in_the_step]

    @property
    def rolled_at_once(self) -> bool:
        """Whether the latest throws are many, and all of one step."""
        throws = self.latest_throws
        return len(throws) > 2 and not self.since and any(step.throws == throws for step in self.latest)

    @property
    def happenings(self) -> list[Happening]:
        """What just happened: in one piece or, after a run of rolls, roll by roll."""
        pieces = [[step] for step in self.latest] if self.since else [self.latest]
        throws = self.latest_throws
        told = (
            Happening([t for step in steps for t in step.throws if t in throws], self._lines_of(steps))
            for steps in pieces
        )
        return [happening for happening in told if happening.throws or happening.lines]

    @property
    def landing(self) -> Landing | None:
        """The table that was rolled on last, if it still has that row."""
        throw = next(reversed(self.latest_throws), None)
        table = rows.table_named(self.dossier.setting, throw.label) if throw and throw.row is not None else None
        listed = rows.listed(table, self.dossier.setting) if table else ()
        if throw and (str(throw.row), throw.landed_on) in ((row.id, row.label) for row in listed):
            return Landing(throw.label, listed, str(throw.row))
        return None

    @property
    def latest_lines(self) -> list[Line]:
        return self._lines_of(self.latest)

    def _lines_of(self, steps: list[Step]) -> list[Line]:
        scene = self.form.prompt.scene
        on_the_page = [f"{throw.label} {throw.total}" for throw in self.latest_throws]
        on_the_page += [throw.landed_on for throw in self.latest_throws]
        on_the_page += [scene.title, scene.text] if scene else []
        # What a plain choice changed was in view as it was made, and is on the sheet.
        lines = (line for step in steps if step.is_final or _tells_a_story(step) for line in step.own_lines)
        undoings = [line for step in steps if step.name in ("rewind", "withdraw") for line in step.lines[:1]]
        return [line for line in lines if (line.kind in RETOLD or line in undoings) and line.text not in on_the_page]


def _tells_a_story(step: Step) -> bool:
    return any(line.kind == "outcome" for line in step.lines)


def _entries(sheet: Sheet) -> list[tuple[str, str]]:
    listed = (entry for section in sheet.sections for entry in section.entries)
    return [(entry.name, entry.value) for entry in (*sheet.attributes, *sheet.vitals, *listed)]
