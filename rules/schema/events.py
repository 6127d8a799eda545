"""An event, as a pack, a GM or a player writes it."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from rules.notation.words import fold
from rules.schema.checks import Check
from rules.schema.content import Content, Effects, FormulaText, Many, Name, Text, offered
from rules.schema.flaws import Draft, Flaw, all_hidden, repeats

When = Literal["accepted", "refused", "term"]


def _lower(typed: object) -> object:
    return typed.strip().lower() if isinstance(typed, str) else typed


class Outcome(Content):
    text: Text = ""
    effects: Effects = ()


class Choice(Content):
    label: Name
    story: Text = ""
    text: Text = ""
    effects: Effects = ()
    check: Check | None = None
    success: Outcome | None = None
    failure: Outcome | None = None
    secret: bool = False
    requires: FormulaText | None = None
    hidden: bool = False

    @classmethod
    def flaws(cls, draft: Draft) -> Iterator[Flaw]:
        if not draft.has("check") and (draft.has("success") or draft.has("failure")):
            yield (), "A success or a failure needs a check to decide it."


class Event(Content):
    title: Name
    text: Text = ""
    when: Annotated[When | None, BeforeValidator(_lower)] = None
    gm_note: Text = ""
    effects: Effects = ()
    choices: Annotated[Many[Choice], Field(max_length=20)] = ()
    open: bool = False
    requires: FormulaText | None = None
    hidden: bool = False

    @classmethod
    def flaws(cls, draft: Draft) -> Iterator[Flaw]:
        yield from repeats(draft.entries("choices"))
        yield from all_hidden(draft, "choices")

    @property
    def offered_choices(self) -> tuple[Choice, ...]:
        return tuple(offered(self.choices))

    @property
    def checks(self) -> list[Check]:
        return [choice.check for choice in self.offered_choices if choice.check]

    def as_json(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude_defaults=True)

    def every_effect(self) -> Iterator[str]:
        yield from self.effects
        for choice in self.offered_choices:
            yield from choice.effects
            for outcome in (choice.success, choice.failure):
                yield from outcome.effects if outcome else ()


@dataclass(frozen=True, kw_only=True)
class Deck:
    name: str
    events: tuple[Event, ...]

    @classmethod
    def of(cls, name: str, events: Iterable[Event]) -> "Deck":
        return cls(name=name, events=tuple(offered(events)))

    @cached_property
    def _titles(self) -> list[str]:
        return [fold(event.title) for event in self.events]

    @cached_property
    def _title_set(self) -> set[str]:
        return set(self._titles)

    def unmet(self, met: set[str]) -> "Deck":
        """Without the events that have these folded titles."""
        return self if met.isdisjoint(self._title_set) else self._without_titles(frozenset(met & self._title_set))

    @cached_property
    def _without_titles(self) -> Callable[[frozenset[str]], "Deck"]:
        """A GM moment asks twice, and many lives leave a small deck the same."""

        @lru_cache(maxsize=64)
        def without(titles: frozenset[str]) -> Deck:
            titled = zip(self._titles, self.events, strict=True)
            return Deck(name=self.name, events=tuple([event for title, event in titled if title not in titles]))

        return without

    @cached_property
    def without_open_events(self) -> "Deck":
        closed = tuple([event for event in self.events if not event.open])
        return self if len(closed) == len(self.events) else Deck(name=self.name, events=closed)

    @cached_property
    def has_requirements(self) -> bool:
        return any(event.requires for event in self.events)

    def where(self, holds: Callable[[str | None], bool]) -> "Deck":
        """Without the events whose `requires` fails."""
        return Deck(name=self.name, events=tuple([event for event in self.events if holds(event.requires)]))

    def without(self, event: Event) -> "Deck":
        return Deck(name=self.name, events=tuple(each for each in self.events if each.title != event.title))
