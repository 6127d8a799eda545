"""A character sheet as a person reads it, in a shape that suits every method."""

from dataclasses import dataclass

from rules.journal import Span


@dataclass(frozen=True)
class Entry:
    name: str
    value: str
    note: str = ""
    parts: tuple["Entry", ...] = ()
    """The entries that add up to this one."""


@dataclass(frozen=True)
class Section:
    title: str
    entries: tuple[Entry, ...]
    blank: str = ""


@dataclass(frozen=True)
class Years:
    """The ends of the timeline, and the character's place on it."""

    first: int
    now: int
    last: int
    under_way: Span | None = None


@dataclass(frozen=True, kw_only=True)
class Sheet:
    calling: str
    facts: tuple[str, ...]
    attributes: tuple[Entry, ...]
    vitals: tuple[Entry, ...]
    sections: tuple[Section, ...]
    """Short lists for the draft beside the wizard."""
    skills: tuple[Entry, ...]
    history: tuple[Entry, ...]
    gear_title: str
    years: Years | None = None

    @property
    def at_a_glance(self) -> str:
        scores = (f"{each.name[:3]} {each.value}" for each in self.attributes)
        return " · ".join([*scores, *(f"{each.name} {each.value}" for each in (*self.vitals, *self.skills[:3]))])
