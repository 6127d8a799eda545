"""A pack as a tree: each part, what must be so for a character to reach it, and the effects that it then sets off."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from packs.simulator import marks
from packs.simulator.marks import Mark
from packs.simulator.report import GroupKind
from rules.core.method import AnyMethod
from rules.lifepath.decks import LIFE_DECK
from rules.lifepath.pack import Assignment, Career, School
from rules.schema.content import Named, offered
from rules.schema.events import Choice, Event
from rules.schema.game import HOOKS
from rules.schema.pack import Pack
from rules.schema.tables import Row, Table

NOTHING = "Nothing"
OWN_EFFECTS = ("entry", "graduate", "honours", "each_term", "after_term", "on_leave", "on_refusal")


@dataclass(frozen=True, eq=False, kw_only=True)
class Part:
    """One with no mark is not counted."""

    kind: GroupKind = "options"
    group: str = ""
    name: str = ""
    """A name, a text, or effects as they are stored."""
    mark: Mark | None = None
    content: Any = None
    requires: str | None = None
    rivals: Sequence[str | None] = ()
    """Where one option must be taken, what each of them requires. If none is available, all are."""
    barred: str = ""
    """Why nobody reaches it, where the pack's shape alone says so."""
    effects: Sequence[str] = ()
    parts: Sequence["Part"] = ()

    def walk(self) -> Iterator["Part"]:
        yield self
        for part in self.parts:
            yield from part.walk()


def whole(pack: Pack, method: AnyMethod) -> Part:
    """Without what is hidden."""
    hooks = [effect for key in HOOKS for effect in getattr(pack.game, key, ())]
    steps = [effect for chapter in offered(pack.steps) for effect in chapter.effects]
    lists = (part for key, things in pack for part in _options(key, things, "", pack, method))
    return Part(
        effects=(*hooks, *steps),
        parts=(
            *(_table(table) for table in pack.tables),
            *lists,
            *_deck(LIFE_DECK, getattr(pack, "events", ())),
        ),
    )


def _table(table: Table) -> Part:
    def part(row: Row) -> Part:
        return Part(
            kind="table",
            group=table.name,
            name=row.name or row.text or row.label() or NOTHING,
            mark=marks.of_a_row(table.name, row.label(), row.text),
            content=row,
            requires=row.requires,
            effects=(*row.effects, *row.each_level),
        )

    rows = list(map(part, offered(table.every_row)))
    return Part(kind="table", group=table.name, content=table, requires=table.requires, parts=rows)


def _options(key: str, things: Any, parent: str, pack: Pack, method: AnyMethod) -> Iterator[Part]:
    """The entries of a list, if a step offers them."""
    step = method.offering(key, parent, 0) if isinstance(things, tuple) else None
    if step is None:
        return
    title, entries = marks.question(step), offered(things)
    requirements = [getattr(entry, "requires", None) for entry in entries]
    for entry, requires in zip(entries, requirements, strict=True):
        yield Part(
            group=title,
            name=entry.name,
            mark=(marks.OPTION, title, entry.name),
            content=entry,
            requires=requires,
            rivals=() if isinstance(entry, Career | School) else requirements,
            effects=[effect for key in OWN_EFFECTS for effect in getattr(entry, key, None) or ()],
            parts=list(_within(entry, parent, pack, method)),
        )


def _within(entry: Named, parent: str, pack: Pack, method: AnyMethod) -> Iterator[Part]:
    if isinstance(entry, Career):
        yield from _options("assignments", entry.assignments, entry.name, pack, method)
        yield from _training(marks.training(entry.name, ""), entry.training)
        yield from _ranks(entry)
        yield from _mishaps(entry, pack)
    if isinstance(entry, Assignment):
        yield from _training(marks.training(parent, entry.name), entry.training)
        yield from _deck(f"{parent}: {entry.name}", entry.events, "An assignment’s events come only after a term.")
    elif isinstance(entry, Career | School):
        yield from _deck(entry.name, entry.events, "" if entry.application else "There is no application to follow.")


def _training(title: str, effects: Iterable[str]) -> Iterator[Part]:
    return (Part(group=title, name=each, mark=(marks.OPTION, title, each), effects=[each]) for each in effects)


def _ranks(career: Career) -> Iterator[Part]:
    for rank in offered(career.ranks):
        mark = (marks.RANK, career.name, str(career.ranks.index(rank)))
        yield Part(kind="ranks", group=career.name, name=rank.name, mark=mark, effects=rank.effects)


def _mishaps(career: Career, pack: Any) -> Iterator[Part]:
    is_risky = any(post.risk for post in offered(career.posts))
    mishaps = offered(career.mishaps) or offered(pack.game.mishaps if is_risky else ())
    for face, mishap in enumerate(mishaps, start=1):
        yield Part(
            kind="mishaps",
            group=career.name,
            name=mishap.text or ", ".join(mishap.effects) or NOTHING,
            mark=(marks.MISHAP, career.name, str(face)),
            barred="" if is_risky else "The career has no risk check.",
            effects=mishap.effects,
        )


def _deck(name: str, events: Iterable[Event], no_application: str = "") -> Iterator[Part]:
    for event in offered(events):
        yield Part(
            kind="events",
            group=name,
            name=event.title,
            mark=(marks.EVENT, "", event.title),
            requires=event.requires,
            barred=no_application if event.when in ("accepted", "refused") else "",
            effects=event.effects,
            parts=[_choice(name, event, choice) for choice in event.offered_choices],
        )


def _choice(deck: str, event: Event, choice: Choice) -> Part:
    outcomes = filter(None, (choice.success, choice.failure))
    return Part(
        kind="events",
        group=deck,
        name=f"{event.title} → {choice.label}",
        mark=(marks.CHOICE, event.title, choice.label),
        requires=choice.requires,
        rivals=[each.requires for each in event.offered_choices],
        effects=(*choice.effects, *(effect for outcome in outcomes for effect in outcome.effects)),
    )
