"""A character sheet as a person reads it, in a shape that suits every method."""

from dataclasses import dataclass

from rules.core.journal import Span

HEALTH = "Health"


@dataclass(frozen=True)
class Entry:
    name: str
    value: str
    note: str = ""
    parts: tuple["Entry", ...] = ()
    """The entries that add up to this one."""
    bonus: int | None = None
    """What it adds to the dice, if it can be rolled."""

    @property
    def number(self) -> int | None:
        digits = self.value.replace("−", "-").replace(",", "")
        return int(digits) if digits.lstrip("+-").isdecimal() else None


@dataclass(frozen=True)
class Section:
    title: str
    entries: tuple[Entry, ...]
    blank: str = ""


@dataclass(frozen=True)
class Pool:
    """Something that is spent and regained in play."""

    id: str
    name: str
    current: int
    max: int
    condition: str = ""
    """What the character suffers from just now, for want of it."""
    parts: tuple[Entry, ...] = ()
    """The entries that add up to its maximum."""

    @property
    def lost(self) -> int:
        return self.max - self.current

    @property
    def is_low(self) -> bool:
        return self.current * 3 <= self.max


@dataclass(frozen=True)
class Years:
    """The ends of the timeline, and the character's place on it."""

    first: int
    now: int
    last: int
    under_way: Span | None = None
    is_open_ended: bool = False
    """Whether `last` is only as far as the timeline is drawn."""


@dataclass(frozen=True, kw_only=True)
class Sheet:
    calling: str
    facts: tuple[str, ...]
    attributes: tuple[Entry, ...]
    vitals: tuple[Entry, ...] = ()
    sections: tuple[Section, ...] = ()
    """Short lists for the draft beside the wizard."""
    skills: tuple[Entry, ...] = ()
    history: tuple[Entry, ...] = ()
    gear_title: str
    years: Years | None = None
    has_life: bool = False
    """Whether the character lives through years, so that a timeline and a life story are to come."""
    pools: tuple[Pool, ...] = ()
    """The vitals hold their short form too."""
    saves: tuple[Entry, ...] = ()
    untrained: tuple[Entry, ...] = ()
    traits: tuple[Section, ...] = ()
    """Lists that are read at the table. An entry's note is its text."""

    @property
    def figures(self) -> tuple[Entry, ...]:
        """The vitals that stand beside the attributes. Of the pools, only Health does."""
        pools = {pool.name for pool in self.pools} - {HEALTH}
        return tuple(entry for entry in self.vitals if entry.name not in pools)

    @property
    def gauges(self) -> tuple[Pool, ...]:
        """The pools that tell more than the figures do."""
        return tuple(pool for pool in self.pools if pool.lost or pool.name != HEALTH)

    @property
    def posts(self) -> list[Entry]:
        """The history without those of its entries that are numbers."""
        return [each for each in self.history if not each.parts]

    @property
    def bonuses(self) -> dict[str, int]:
        """All that can be rolled."""
        entries = (*self.skills, *self.saves, *self.untrained, *self.attributes)
        return {each.name: each.bonus for each in entries if each.bonus is not None}

    @property
    def at_a_glance(self) -> str:
        scores = (f"{each.name[:3]} {each.value}" for each in self.attributes)
        rest = (*self.figures, *self.skills[:3])
        return " · ".join([*scores, *(f"{each.name} {each.value}" for each in rest)])
