"""The JSON file: a character with its whole journal, but no snapshot, no queue and none of an event's secrets.

The character's own secrets and private notes are in it only for a reader who may see them.
"""

import json
from base64 import b64encode
from collections import defaultdict
from typing import Annotated, Any, Self

from pydantic import AwareDatetime, Base64Bytes, BaseModel, Field, model_validator

from campaigns.errors import TooLargeError
from characters.journal.reading import JournalRecord
from characters.models import Step, Term
from rules import snapshots
from rules.core.journal import Line, Span, Throw
from rules.notation import limits
from rules.notation.errors import RuleError
from rules.notation.words import quoted
from rules.schema import problems
from rules.schema.content import Text

KIND = "chargen character"
FORMAT = 1
FORMAT_WITH_A_GAME = 2
"""So that a release which knows no `game` refuses the file, and does not misread it."""
MAX_BYTES = 10 * 1024 * 1024
MAX_ENTRIES = 20_000
# A line of the journal may hold a whole text, and a few words around it.
MAX_LINE = limits.TEXT + 1_000
YEARS = range(1, limits.AGE + 1)
TOO_NEW = "This file is from a newer release of Chargen. Upgrade this one first."
NOT_OURS = "This is not a character file. On the character's sheet, choose Export and then JSON."


class JournalEntry(BaseModel):
    number: int
    step: Annotated[str, Field(min_length=1, max_length=40)]
    actor: Annotated[str, Field(max_length=limits.NAME)] | None = None
    by_gm: bool = False
    undone: bool = False
    created_at: AwareDatetime
    lines: list[Line]
    throws: list[Throw] = []
    years: list[Span] = []

    @model_validator(mode="after")
    def _could_have_happened(self) -> Self:
        if sum(line.kind == "event" for line in self.lines) > 1:
            raise RuleError("An entry begins at most one event.")
        if not 2000 <= self.created_at.year < 3000:
            raise RuleError("Its date is not of this millennium.")
        if any(
            span.age not in YEARS or span.years not in YEARS or len(span.label) > limits.NAME for span in self.years
        ):
            raise RuleError(f"Ages and years are from 1 to {YEARS[-1]}, and a label has at most {limits.NAME} letters.")
        return self

    @property
    def event(self) -> dict[str, str] | None:
        """As much of it as the player was told."""
        told = {line.kind: line.text for line in self.lines}
        return {"title": told["event"], "text": told.get("narration", "")} if "event" in told else None


class Header(BaseModel):
    format: Annotated[int, Field(ge=1)]


class Archive(Header):
    method: str
    xp: Annotated[int, Field(ge=0, le=limits.AMOUNT)]
    texts: dict[str, Text]
    state: dict[str, Any]
    game: dict[str, Any] = {}
    journal: Annotated[list[JournalEntry], Field(max_length=MAX_ENTRIES)]
    portrait: Base64Bytes = b""
    private_notes: Text = ""

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        for expected, entry in enumerate(self.journal, start=1):
            if entry.number != expected:
                raise RuleError(f"The journal's entry {expected} is missing or out of place.")
        if not limits.clean_name(self.texts.get("name", "")):
            raise RuleError("This character has no name yet. Finish it where it was made, and export it again.")
        return self


def write(record: JournalRecord) -> dict[str, Any]:
    dossier, character = record.dossier, record.dossier.character
    years = defaultdict(list)
    for term in Term.objects.filter(step__character=character):
        years[term.step_id].append(snapshots.to_json(term.span))
    departing = dossier.method.departing(dossier.state, dossier.setting)
    state = snapshots.dump(departing.changed({"secrets": record.secrets}))
    steps = character.steps.to_read()
    return {
        "kind": KIND,
        "format": FORMAT_WITH_A_GAME if state["game"] else FORMAT,
        "method": character.method,
        # For other programs to read. An import works it out afresh from the state.
        "sheet": dossier.numbers | ({"secrets": list(record.secrets)} if record.with_secrets else {}),
        "xp": dossier.xp,
        "texts": character.texts,
        **({"private_notes": record.private_notes} if record.private_notes else {}),
        "state": {key: value for key, value in state.items() if key not in ("queue", "game")},
        **({"game": json.loads(state["game"])} if state["game"] else {}),
        "journal": [_entry(step, with_secrets=record.with_secrets) | {"years": years[step.pk]} for step in steps],
        "portrait": b64encode(record.portrait).decode(),
    }


def _entry(step: Step, *, with_secrets: bool) -> dict[str, Any]:
    return {
        "number": step.number,
        "step": step.name,
        "actor": step.who,
        "by_gm": step.by_gm,
        "undone": step.undone,
        "created_at": step.created_at.isoformat(),
        "lines": step.own_line_data if with_secrets else step.public_line_data,
        "throws": step.throw_data or [],
    }


def parse(raw: bytes) -> object:
    if len(raw) > MAX_BYTES:
        raise TooLargeError("This file is too large: the limit for a character is 10 MB.")
    if not raw.strip():
        raise RuleError("This file is empty. Export the character again.")
    try:
        data = json.loads(raw)
    except RecursionError:
        raise RuleError(limits.TOO_DEEP) from None
    except UnicodeDecodeError:
        raise RuleError("This file is not Unicode text. Export it again, or save it as UTF-8.") from None
    except json.JSONDecodeError as error:
        found = quoted(error.doc[error.pos : error.pos + 20].partition("\n")[0])
        raise RuleError(f"This stops being JSON in line {error.lineno}, at {found}. Export it again.") from None
    except ValueError:
        raise RuleError("This file holds a number that is far too long.") from None
    limits.check_tree(data)
    return data


def read(data: object) -> Archive:
    if not isinstance(data, dict) or data.get("kind") != KIND:
        raise RuleError(NOT_OURS)
    # Before the rest, of which a newer format may have changed anything.
    if problems.read(Header, data).format > (FORMAT_WITH_A_GAME if "game" in data else FORMAT):
        raise RuleError(TOO_NEW)
    archive = problems.read(Archive, data)
    check_sizes(archive.model_dump(include={"journal", "texts"}))
    return archive


def check_sizes(data: object, place: str = "") -> None:
    """Run on what was validated, so that a number spelt as text has become a number."""
    if isinstance(data, dict | list | tuple):
        for key, inner in data.items() if isinstance(data, dict) else enumerate(data, start=1):
            check_sizes(key, place)
            check_sizes(inner, f"{place} › {str(key)[:60]}")
    elif isinstance(data, int) and abs(data) > limits.AMOUNT:
        raise RuleError(f"{place.lstrip(' ›')}: A number is at most {limits.AMOUNT:,} either way.")
    elif isinstance(data, str) and len(data) > MAX_LINE:
        raise RuleError(f"{place.lstrip(' ›')}: A text is at most {limits.TEXT:,} characters long.")
