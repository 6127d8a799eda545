"""Faults that lie between the parts of some content, such as a name used twice.

They are looked for in the content as it was typed, so that a slip in one part does not hide them.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from rules.notation import limits
from rules.notation.errors import RuleError
from rules.notation.words import fold, quoted, slot, suggestion

T = TypeVar("T")
Location = tuple[int | str, ...]
Flaw = tuple[Location, str]

YES = ("true", "yes", "on", "y", "t", "1")


def tidy_key(key: object) -> str:
    return _tidied(str(key))


@lru_cache(maxsize=1024)
def _tidied(key: str) -> str:
    return slot(key.replace("-", " "))


def as_list(value: object) -> list[Any]:
    return list(value) if isinstance(value, list | tuple) else [] if value is None else [value]


class Draft:
    """Content that may not be sound. Whatever cannot be read counts as left out."""

    def __init__(self, data: object, location: Location = ()) -> None:
        pairs = data.items() if isinstance(data, dict) else data if isinstance(data, BaseModel) else [("name", data)]
        # Of a repeated key, the first counts.
        self.values: dict[str, Any] = {tidy_key(key): value for key, value in reversed(list(pairs))}
        self.location = location

    def has(self, key: str) -> bool:
        return self.values.get(key) not in (None, [], ())

    def entries(self, key: str) -> list["Draft"]:
        listed = as_list(self.values.get(key))[: limits.LIST]
        return [Draft(each, (*self.location, key, index)) for index, each in enumerate(listed)]

    def offered(self, key: str) -> list["Draft"]:
        return [each for each in self.entries(key) if not each.is_hidden]

    def words(self, key: str) -> list[str]:
        listed = as_list(self.values.get(key))[: limits.LIST]
        return [str(each) for each in listed if isinstance(each, str | int)]

    @property
    def name(self) -> str:
        return "".join((self.words("name") or self.words("title") or self.words("label"))[:1])

    @property
    def names(self) -> list[str]:
        """Now and formerly."""
        return [
            name for key, name in {fold(each): each for each in (*self.words("formerly"), self.name)}.items() if key
        ]

    @property
    def is_hidden(self) -> bool:
        return self.says("hidden")

    def says(self, key: str) -> bool:
        return any(word.lower() in YES for word in self.words(key))

    def inside(self, key: str) -> "Draft":
        value = self.values.get(key)
        if isinstance(value, BaseModel):
            value = {name: getattr(value, name) for name in value.model_fields_set}
        return Draft(value if isinstance(value, dict) else {}, (*self.location, key))


def twice(name: str) -> str:
    return f"{quoted(name)} is here twice. Rename or remove one."


def repeats(entries: Iterable[Draft]) -> Iterator[Flaw]:
    seen: dict[str, bool] = {}
    for entry in entries:
        for name in entry.names:
            is_former = fold(name) != fold(entry.name)
            if fold(name) in seen:
                note = " A former name counts too." if is_former or seen[fold(name)] else ""
                yield entry.location, twice(name) + note
            seen[fold(name)] = is_former


def shared_names(lists: Iterable[list[Draft]], why: str, taken: Iterable[str] = ()) -> Iterator[Flaw]:
    """Names that are in more than one of the lists."""
    seen = set(map(fold, taken))
    for entries in lists:
        named = [(entry, name) for entry in entries for name in entry.names]
        yield from ((entry.location, f"{why} {twice(name)}") for entry, name in named if fold(name) in seen)
        seen |= {fold(name) for _, name in named}


def unknown_names(uses: Iterable[tuple[Draft, str, str]], known: list[Draft], sentence: str) -> Iterator[Flaw]:
    """Each use is an entry, its key and the name that it gives there."""
    names = {fold(name): name for entry in known for name in entry.names}
    unknown = (use for use in uses if fold(use[2]) not in names)
    for number, (user, key, name) in enumerate(unknown):
        advice = suggestion(name, names.values()) if number < limits.PROBLEMS else ""
        yield (*user.location, key), sentence.format(user=user.name, name=quoted(name)) + advice


def all_hidden(draft: Draft, *keys: str) -> Iterator[Flaw]:
    for key in keys:
        if draft.has(key) and not draft.offered(key):
            yield (key,), f"All the {key} would be hidden, which leaves a player nothing to choose. Show at least one."


def validated(data: object, handler: Callable[[Any], T], flaws: Iterable[Flaw]) -> T:
    """Runs pydantic's own validation, and refuses with its errors and these flaws together."""
    errors: list[Any] = [
        {"type": "value_error", "loc": location, "input": None, "ctx": {"error": RuleError(sentence)}}
        for location, sentence in flaws
    ]
    if not errors:
        return handler(data)
    try:
        handler(data)
    except ValidationError as invalid:
        errors = invalid.errors(include_url=False) + errors
    raise ValidationError.from_exception_data("Content", errors)
