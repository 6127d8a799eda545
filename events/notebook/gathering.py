"""Reads the notebook's lines from the characters and their journals, so that a rewind or a removal needs no care."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from hashlib import blake2b

from characters.dossier import Dossier
from characters.models import Character, Step
from events.models import UsedLine
from rules.common.people import people_of
from rules.notation.tokens import PEOPLE

SECRET, GM_NOTE = "secret", "gm_note"
KINDS = (*PEOPLE, SECRET, GM_NOTE)


@dataclass(frozen=True)
class Gathered:
    character: Character
    key: str
    kind: str
    text: str
    age: int | None
    origin: str
    """The event or career that brought it."""
    used: bool

    @property
    def id(self) -> str:
        return f"{self.character.pk}-{self.key}"

    @property
    def label(self) -> str:
        return "GM’s note" if self.kind == GM_NOTE else self.kind.title()


def key_of(line: str, nth: int) -> str:
    """For the first, second or later of a character's lines that read the same."""
    return blake2b(f"{nth} {line}".encode(), digest_size=8).hexdigest()


def gather(dossiers: Sequence[Dossier]) -> list[Gathered]:
    """In two queries, however many characters there are."""
    characters = [each.character for each in dossiers]
    ticks = set(UsedLine.objects.filter(character__in=characters).values_list("character", "key"))
    journals = defaultdict(list)
    for step in Step.objects.standing().filter(character__in=characters).only("character", "line_data", "event"):
        journals[step.character_id].append(step)
    lines = []
    for dossier in dossiers:
        character, steps, seen = dossier.character, journals[dossier.character.pk], Counter[str]()
        found = []
        for kind, text, first, age, origin in (*_on_the_sheet(dossier, steps), *_gm_notes(steps)):
            seen[name := f"{kind} {first}"] += 1
            key = key_of(name, seen[name])
            found.append(Gathered(character, key, kind, text, age, origin, (character.pk, key) in ticks))
        lines += sorted(found, key=lambda line: line.age or 0)
    return lines


Found = tuple[str, str, str, int | None, str]
"""The kind, the text, the text as it first was, the age and the origin."""


def _on_the_sheet(dossier: Dossier, steps: Sequence[Step]) -> Iterator[Found]:
    state, gains = dossier.state, defaultdict(list)
    for line in (line for step in steps for line in step.line_data if line["kind"] in ("change", SECRET)):
        gains[line["text"]].append(line)
    people = ((each.kind, each.text, state.first_worded.get(each.text, each.text)) for each in people_of(state))
    for kind, text, first in (*people, *((SECRET, text, text) for text in state.secrets)):
        said = gains[f"{kind.title()}: {first}"]
        gain = said.pop(0) if said else {}
        yield kind, text, first, gain.get("age"), gain.get("source", "")


def _gm_notes(steps: Sequence[Step]) -> Iterator[Found]:
    for step in steps:
        if step.event and (note := step.event.get(GM_NOTE)):
            began = next(line for line in step.line_data if line["kind"] == "event")
            yield GM_NOTE, note, note, began.get("age"), step.event_title
