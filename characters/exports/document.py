"""A character as every export tells it. It holds only what its reader may read on the sheet."""

from dataclasses import dataclass

from campaigns.errors import NotFoundError
from characters.journal.reading import JournalRecord
from characters.models import Step
from characters.sheet.timeline import Timeline
from rules.core.journal import Throw
from rules.core.sheets import Entry, Pool, Section
from rules.schema.game import Look
from rules.sheet.story import Episode

STORY = "Life story"


@dataclass(frozen=True)
class Passage:
    """An entry in the life story, or one event or roll by itself."""

    kind: str
    age: int | None
    title: str
    paragraphs: tuple[str, ...]
    small_print: tuple[str, ...]
    id: str = ""
    """That of the free text which retells it."""
    rolls: tuple[str, ...] = ()

    @property
    def heading(self) -> str:
        return " · ".join(filter(None, [f"Age {self.age}" if self.age else "", self.title]))


@dataclass(frozen=True, kw_only=True)
class Document:
    name: str
    calling: str
    facts: tuple[str, ...]
    status_mark: tuple[str, str] | None
    portrait: bytes
    attributes: tuple[Entry, ...]
    vitals: tuple[Entry, ...]
    pools: tuple[Pool, ...]
    timeline: Timeline | None
    rolls: tuple[Section, ...]
    """Skills and saves."""
    history: Section
    gear: Section
    """Each entry's value is how many."""
    tallies: tuple[Entry, ...]
    """Money, and any level and XP."""
    traits: tuple[Section, ...]
    """Here and in `words`, an entry's note is its text."""
    words: Section
    story: tuple[Passage, ...]
    # The rest is only for paper.
    look: Look = "dossier"
    every_pool: tuple[Pool, ...] = ()
    untrained: tuple[Entry, ...] = ()
    private_notes: str = ""

    @property
    def lists(self) -> list[Section]:
        """Those whose entries are a name and a short value."""
        return [each for each in (*self.rolls, self.history, self.gear) if each.entries]

    @property
    def readings(self) -> list[Section]:
        return [each for each in (*self.traits, self.words) if each.entries]


def of(record: JournalRecord) -> Document:
    sheet, character = record.sheet, record.dossier.character
    rolls = (Section("Skills", sheet.skills), Section("Saves", sheet.saves))
    people = tuple(Entry(note.kind.title(), "", note.text) for note in record.dossier.state.notes)
    secrets = tuple(Entry("Secret", "", text) for text in record.secrets)
    bonds = tuple(Entry("Bond", "", str(partner)) for partner in record.partners)
    lines = (Section("People and notes", bonds + people), Section("Secrets", secrets))
    status = [character.get_status_display().lower()] if character.in_progress else []
    return Document(
        name=character.name or "Not named yet",
        calling=sheet.calling,
        facts=(*sheet.facts, "an NPC" if character.is_npc else f"played by {character.player}", *status),
        status_mark=record.status_mark,
        portrait=record.portrait,
        attributes=sheet.attributes,
        vitals=sheet.figures,
        pools=sheet.gauges,
        timeline=record.timeline,
        rolls=tuple(each for each in rolls if each.entries),
        history=Section("Record", sheet.history),
        gear=Section(sheet.gear_title, tuple(Entry(name, str(many)) for name, many in record.gear)),
        tallies=(record.money, *record.tallies),
        traits=(*sheet.traits, *(each for each in lines if each.entries)),
        words=Section("In their own words", tuple(Entry(field.label, "", text) for field, text in record.own_words)),
        story=tuple(map(_passage, record.story)),
        look=record.dossier.game.look,
        every_pool=sheet.pools,
        untrained=sheet.untrained,
        private_notes=record.private_notes,
    )


def _passage(episode: Episode) -> Passage:
    gains, paragraphs = tuple(filter(None, [" · ".join(episode.changes)])), tuple(episode.paragraphs)
    return Passage(episode.kind, episode.age, episode.title, paragraphs, gains, episode.id, tuple(episode.rolls))


def excerpt(record: JournalRecord, number: int) -> Passage:
    """One entry of the journal. For the entry that began an event, all of the event so far."""
    character = record.dossier.character
    step = character.steps.to_read().filter(number=number).first()
    if step is None:
        raise NotFoundError(f"The journal has no entry {number}.")
    if step in record.event_steps:
        told = _passage([each for each in record.episodes if each.kind == "event"][record.event_steps.index(step)])
        return Passage(told.kind, None, f"{character}: {told.title}", told.paragraphs, (*told.rolls, *told.small_print))
    title = f"{character}: entry {number}{', undone' if step.undone else ''}"
    return Passage("remark", None, title, _said(step), tuple(map(_faces, step.throws)))


def _said(step: Step) -> tuple[str, ...]:
    return tuple(line.text for line in step.lines)


def _faces(throw: Throw) -> str:
    roll = throw.roll
    return f"{throw.label}: {roll.notation} rolled {roll.in_words}{' (typed in)' if roll.typed else ''}"
