"""The parts from which packs and events are made. They read what people type, within reason."""

import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Protocol, Self, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationInfo,
    WrapValidator,
    model_validator,
)

from rules.notation import limits
from rules.notation.errors import RuleError
from rules.notation.formulas import parse_formula
from rules.notation.vocabulary import Vocabulary
from rules.notation.words import MINUS_SIGNS, fold, quoted
from rules.schema.flaws import Draft, Flaw, repeats, tidy_key, twice, validated

T = TypeVar("T")

# No tidied key ends with a space.
AGAIN = " "


@dataclass(frozen=True)
class Refers:
    """Marks a field that names entries in one of the pack's lists, so that a rename can follow them."""

    key: str


@dataclass(frozen=True)
class Usually:
    """Marks a list with how many entries it usually has, for which the editor then has room."""

    many: int


def _as_list(value: object) -> object:
    if isinstance(value, list) and len(value) > limits.LIST:
        raise RuleError(f"This list has {len(value):,} entries, and the limit is {limits.LIST:,}.")
    return value if isinstance(value, list | tuple) else [value]


def _as_number(value: object) -> object:
    if isinstance(value, bool):
        raise RuleError("This should be a whole number.")
    return value.translate(MINUS_SIGNS) if isinstance(value, str) else value


def _as_effect(value: object, info: ValidationInfo) -> object:
    # Without quotes, YAML reads `gear: Vacc suit` as a mapping.
    if isinstance(value, dict) and len(value) == 1:
        ((label, text),) = value.items()
        value = f"{label}: {text}" if isinstance(text, str) else value
    if not (isinstance(value, str | int | float) and isinstance(info.context, Vocabulary)):
        return value
    # It is spelt before pydantic makes a plain `str` of it, because its type may say where it was typed.
    kind = type(value) if isinstance(value, str) else str
    return info.context.effect(kind(limits.clean_text(str(value))))


def _formula(*, dice: bool) -> AfterValidator:
    def spell(typed: str, info: ValidationInfo) -> str:
        if isinstance(info.context, Vocabulary):
            return info.context.formula(limits.clean_text(typed), dice=dice)
        # A character's file brings formulas with it, and no pack to know their names.
        if parse_formula(typed).has_dice and not dice:
            raise RuleError(f"{quoted(typed)} cannot have dice.")
        return typed

    return AfterValidator(spell)


def _name(name: str) -> str:
    if not fold(name):
        raise RuleError("This cannot be empty.")
    # macOS may store an accent as a character of its own.
    return limits.clean_name(unicodedata.normalize("NFC", name))


def _text(text: str) -> str:
    return limits.clean_text(text)


def _spelt_by(look_up: Callable[[Vocabulary, str], str]) -> AfterValidator:
    """Stored content was checked when it was saved, so it is read again with no vocabulary."""

    def spell(typed: str, info: ValidationInfo) -> str:
        return look_up(info.context, limits.clean_text(typed)) if isinstance(info.context, Vocabulary) else typed

    return AfterValidator(spell)


Many = Annotated[tuple[T, ...], BeforeValidator(_as_list)]
Whole = Annotated[int, BeforeValidator(_as_number)]
Name = Annotated[str, AfterValidator(_name)]
Text = Annotated[str, AfterValidator(_text)]
AttributeName = Annotated[str, _spelt_by(Vocabulary.attribute)]
SkillName = Annotated[str, _spelt_by(Vocabulary.skill)]
EffectText = Annotated[str, BeforeValidator(_as_effect)]
FormulaText = Annotated[str, _formula(dice=False)]
DiceText = Annotated[str, _formula(dice=True)]
Effects = Annotated[Many[EffectText], Field(max_length=100)]


class Content(BaseModel):
    # A slot, so that it is not compared, copied or pickled with the fields.
    __slots__ = ("_worked_out",)
    model_config = ConfigDict(frozen=True, extra="forbid", coerce_numbers_to_str=True)

    @model_validator(mode="before")
    @classmethod
    def _read_loosely(cls, data: Any) -> Any:
        if isinstance(data, str | int) and "name" in cls.model_fields:
            return {"name": data}
        return tidy_keys(data) if isinstance(data, dict) else data

    @model_validator(mode="wrap")
    @classmethod
    def _with_flaws(cls, data: Any, handler: Callable[[Any], Self]) -> Self:
        return validated(data, handler, cls.flaws(Draft(data)) if isinstance(data, dict) else ())

    @classmethod
    def flaws(cls, draft: Draft) -> Iterator[Flaw]:
        """The faults that lie between its fields."""
        yield from ()


class Named(Content):
    name: Name
    text: Text = ""
    formerly: Many[Name] = ()
    hidden: bool = False


class Earned(Named):
    """Something that is open only to a character for whom its formula holds."""

    requires: FormulaText | None = Field(default=None, exclude_if=lambda formula: formula is None)


class Hideable(Protocol):
    @property
    def hidden(self) -> bool: ...


N = TypeVar("N", bound=Named)
H = TypeVar("H", bound=Hideable)


def tidy_keys(data: dict[Any, Any]) -> dict[str, Any]:
    """Keys in any case or spacing; one with no value is as good as left out."""
    tidied = keeping_repeats((tidy_key(key), value) for key, value in data.items())
    return {key: value for key, value in tidied.items() if value is not None or key.endswith(AGAIN)}


def keeping_repeats(pairs: Iterable[tuple[str, T]]) -> dict[str, T]:
    """A repeated key is marked, so that it is refused along with every other problem."""
    mapping: dict[str, T] = {}
    for key, value in pairs:
        mapping[key + AGAIN if key in mapping else key] = value
    return mapping


def refuse_repeats(names: Iterable[str]) -> None:
    seen: set[str] = set()
    for name in names:
        if fold(name) in seen:
            raise RuleError(twice(name))
        seen.add(fold(name))


def all_names(things: Iterable[Named]) -> list[str]:
    return [name for thing in things for name in {fold(each): each for each in (*thing.formerly, thing.name)}.values()]


def _distinct(things: object, handler: Callable[[Any], T]) -> T:
    drafts = Draft({"things": things}).entries("things")
    return validated(things, handler, ((location[1:], sentence) for location, sentence in repeats(drafts)))


Distinct = Annotated[tuple[N, ...], BeforeValidator(_as_list), WrapValidator(_distinct)]


def offered(things: Iterable[H]) -> list[H]:
    """What a player may newly take. A hidden thing is still found by name, so whoever has it keeps it."""
    return [thing for thing in things if not thing.hidden]


def find(things: Sequence[N], name: str) -> N | None:
    """The thing that has this name, or once had it."""
    # Nearly every name is current and spelt as stored, and then none needs folding.
    for thing in things:
        if thing.name == name:
            return thing
    key = fold(name)
    return next((thing for thing in things if fold(thing.name) == key or key in map(fold, thing.formerly)), None)


def name_now(things: Sequence[Named], name: str) -> str:
    thing = find(things, name)
    return thing.name if thing else name
