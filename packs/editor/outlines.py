"""Entries that are not yet in the pack, laid out to be read over."""

from dataclasses import dataclass
from typing import Any

from packs.editor import wording
from packs.editor.nodes import Json
from packs.editor.parts import Part, parts, title_key
from rules.notation.effects import show
from rules.notation.vocabulary import Vocabulary
from rules.notation.words import listing


@dataclass(frozen=True)
class Outline:
    title: str
    text: str
    roll: str
    facts: list[tuple[str, str]]
    lists: list[tuple[str, list["Outline"]]]

    @classmethod
    def of(cls, part: Part, entry: Json, vocabulary: Vocabulary) -> "Outline":
        title, facts, lists = title_key(part.model), [], []
        for key, each in parts(part.model).items():
            if key not in entry or key in (title, "text", "roll"):
                continue
            if each.kind == "entries":
                lists.append((wording.label(key), [cls.of(each, inner, vocabulary) for inner in entry[key]]))
            elif each.kind == "effects":
                shown = [vocabulary.as_now(effect, with_secrets=True) for effect in entry[key]]
                facts.append((wording.label(key), _in_words(shown)))
            elif key in ("dice", "requires"):
                facts.append((wording.label(key), show(entry[key], vocabulary.money)))
            else:
                facts.append((wording.label(key), _in_words(entry[key])))
        name = "" if title == "text" else entry.get(title, "")
        return cls(name, entry.get("text", ""), entry.get("roll", ""), facts, lists)


def _in_words(value: Any) -> str:
    if value is True:
        return "Yes"
    if isinstance(value, dict):
        attributes = value.get("attribute", [])
        tested = " and ".join(filter(None, [listing(attributes, "or"), value.get("skill")]))
        return f"{tested} {value['difficulty']}+" if "difficulty" in value else tested
    return " · ".join(value) if isinstance(value, list) else str(value)
