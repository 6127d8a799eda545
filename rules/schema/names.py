"""The vocabulary of a pack, whether it is sound or has only been typed."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from rules.notation.tokens import LABELS
from rules.notation.vocabulary import OwnNames, Vocabulary
from rules.notation.words import fold
from rules.schema.content import Named
from rules.schema.flaws import Draft, tidy_key
from rules.schema.game import Attribute, Figure, Game

G = TypeVar("G", bound=Game)

ALIASES = {"Empathy": "Charisma"}
HELD = re.compile(rf'\b(?:{"|".join(LABELS)})\s*:\s*"?([^"]{{1,100}}?)(?="|$|\sor\s)', re.IGNORECASE)
LISTS_OF_THINGS = ("rows", "gear", "origins", "backgrounds", "abilities", "weaknesses", "events")


def vocabulary(
    games: Sequence[Game],
    *,
    skills: Sequence[Named] = (),
    tables: Sequence[Named] = (),
    careers: Sequence[Named] = (),
    content: Callable[[], object] = tuple,
    lifepath: bool = False,
    skill_levels: bool = False,
) -> Vocabulary:
    """The first game is the one that is played. Any other only adds its names."""
    attributes = [attribute for game in reversed(games) for attribute in game.attributes]
    figures = [figure for game in reversed(games) for figure in game.figures]
    names = dict.fromkeys(attribute.name for game in games for attribute in game.attributes)
    aliases = {alias: name for alias, name in ALIASES.items() if lifepath and name in names and alias not in names}
    return Vocabulary(
        attributes=tuple(names),
        aliases=aliases | {attribute.short: attribute.name for attribute in attributes if attribute.short},
        skills=[skill.name for skill in skills],
        former_skills={old: skill.name for skill in skills for old in skill.formerly},
        money=games[0].money,
        lifepath=lifepath,
        skill_levels=skill_levels,
        own=OwnNames(
            figures={name: figure.name for figure in figures for name in (figure.short, figure.name) if name},
            pools=frozenset(figure.name for figure in figures if figure.pool),
            tables=_spellings(tables),
            careers=_spellings(careers),
            things=lambda: [*games[0].gear, *_things(content())],
        ),
        difficulties=games[0].difficulties,
        roll_under=games[0].roll_under,
    )


def _spellings(things: Iterable[Named]) -> dict[str, str]:
    return {name: thing.name for thing in things for name in (*thing.formerly, thing.name)}


def _things(data: object, key: str = "") -> Iterator[str]:
    """All in a pack that a character may come to have."""
    if isinstance(data, str):
        yield from [data] if key in LISTS_OF_THINGS else HELD.findall(data)
    elif isinstance(data, list | tuple):
        for entry in data:
            yield from _things(entry, key)
    elif isinstance(data, dict):
        for inner, value in data.items():
            is_its_name = key in LISTS_OF_THINGS and tidy_key(inner) in ("name", "title")
            yield from _things(value, key if is_its_name else "gear" if inner in LABELS else tidy_key(inner))


def sound_names(entries: Iterable[Draft]) -> tuple[Named, ...]:
    """Only their names, so that a slip beside one does not make every use of it a problem too."""
    things = []
    for entry in entries:
        # Its problems are reported with the rest of the pack's.
        with suppress(ValidationError):
            things.append(Named(name=entry.name, formerly=tuple(entry.words("formerly"))))
    return tuple(things)


def sound_game(kind: type[G], draft: Draft, by_house_rules: Mapping[str, Any]) -> G:
    """As much of a game that was only typed as its vocabulary needs."""
    keys = dict(by_house_rules)
    for key in ("money", "difficulties", "roll_under", "gear"):
        if draft.has(key):
            field = kind.model_fields[key]
            with suppress(ValidationError):
                keys[key] = TypeAdapter(field.rebuild_annotation()).validate_python(draft.values[key])
    if draft.has("attributes"):
        keys["attributes"] = tuple(Attribute.model_construct(**_called(entry)) for entry in _named(draft, "attributes"))
    if draft.values.get("figures") is not None:
        figures = _named(draft, "figures")
        keys["figures"] = tuple(Figure.model_construct(**_called(entry), pool=entry.says("pool")) for entry in figures)
    return kind.model_construct(**keys)


def _named(draft: Draft, key: str) -> list[Draft]:
    return [entry for entry in draft.entries(key) if fold(entry.name) and sound_names([entry])]


def _called(entry: Draft) -> dict[str, Any]:
    return {"name": sound_names([entry])[0].name, "short": next(iter(entry.words("short")), None)}
