"""What a character is asked, as data that the wizard, the API and the bot all read."""

from dataclasses import dataclass, replace
from typing import Any, Literal

from rules.core.journal import Span
from rules.notation.rolls import Roll
from rules.schema.checks import Attempt


@dataclass(frozen=True, kw_only=True)
class Detail:
    name: str
    text: str
    tone: Literal["good", "bad", ""] = ""


@dataclass(frozen=True, kw_only=True)
class Scene:
    title: str
    text: str


@dataclass(frozen=True, kw_only=True)
class Group:
    """A heading under which options stand together."""

    title: str
    note: str = ""
    layout: Literal["list", "two", "compact"] = "list"


# One prompt may make dozens, and a frozen dataclass is three times as slow to make.
@dataclass(unsafe_hash=True, kw_only=True)
class Option:
    id: str
    label: str
    odds: float | None = None
    unavailable: str | None = None
    text: str = ""
    group: Group | None = None
    attempt: Attempt | None = None
    details: tuple[Detail, ...] = ()
    hint: str = ""
    changes: str = ""
    """What taking it would do to the sheet."""
    tags: tuple[str, ...] = ()
    """By which a long list is filtered."""
    span: Span | None = None
    button: str = ""
    note: str = ""
    rolls: bool = False
    """Whether the next step is this option's roll, so that one button may take both."""
    cost: int | None = None
    is_secret: bool = False
    """Whether it spells out a secret, so that only the character's player and the GMs may read it."""


@dataclass(frozen=True, kw_only=True)
class Field:
    id: str
    label: str
    required: bool = False
    long: bool = False
    hint: str = ""
    suggestions: tuple[Detail, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Asking:
    step: str
    title: str
    lede: str = ""
    button: str = "Continue"
    note: str = ""
    scene: Scene | None = None
    current: Any = None
    """The answer that was given before, or as much of it as can be kept. Free text is on the character."""
    again: str = ""
    """Why a step that was answered is asked again."""
    proposes: str = ""
    """The kind of pack entry that the player may propose here."""
    can_wait: bool = False
    """Whether the player may leave it for later."""


@dataclass(frozen=True, kw_only=True)
class RollPrompt(Asking):
    kind: Literal["roll"] = "roll"
    dice: tuple[str, ...]
    sides: tuple[tuple[int, ...], ...]
    reading: str
    odds: float | None = None
    attempt: Attempt | None = None
    details: tuple[Detail, ...] = ()
    is_one_total: bool = False
    """Whether all its dice go into one sum."""
    table: str | None = None
    rows: tuple[Option, ...] = ()
    """Those of the table, each with its odds, and with its roll as the hint."""


@dataclass(frozen=True, kw_only=True)
class BuyPrompt(Asking):
    kind: Literal["buy"] = "buy"
    slots: tuple[str, ...]
    details: tuple[Detail, ...]
    points: int
    costs: dict[int, int]
    modifiers: dict[int, int]


@dataclass(frozen=True, kw_only=True)
class AssignPrompt(Asking):
    kind: Literal["assign"] = "assign"
    values: tuple[int, ...]
    slots: tuple[str, ...]
    details: tuple[Detail, ...]
    """The name and meaning of each slot, in the same order."""
    rolls: tuple[Roll, ...] = ()
    modifiers: tuple[int, ...] = ()
    optional: bool = False
    """Whether a value may be left out."""


@dataclass(frozen=True, kw_only=True)
class SwapPrompt(Asking):
    kind: Literal["swap"] = "swap"
    slots: tuple[str, ...]
    details: tuple[Detail, ...]
    max: int


@dataclass(frozen=True, kw_only=True)
class ChoosePrompt(Asking):
    kind: Literal["choose"] = "choose"
    options: tuple[Option, ...]
    fields: tuple[Field, ...] = ()
    """Free text that may go with the choice, as `{"option": id, field: text}`."""
    table: str | None = None


@dataclass(frozen=True, kw_only=True)
class PickPrompt(Asking):
    kind: Literal["pick"] = "pick"
    options: tuple[Option, ...]
    min: int
    max: int
    required: tuple[str, ...] = ()
    """The options that must be among the picks."""
    reason: str = ""
    """The question to be answered for each pick, if there is one."""
    table: str | None = None
    budget: int | None = None
    """In a shop, the most that the picks may cost in all."""
    money: str = ""


def reason_id(pick: str) -> str:
    """The free text in which the reason for a pick is kept."""
    return f"reason:{pick}"


@dataclass(frozen=True, kw_only=True)
class WritePrompt(Asking):
    kind: Literal["write"] = "write"
    fields: tuple[Field, ...]


@dataclass(frozen=True, kw_only=True)
class ConfirmPrompt(Asking):
    kind: Literal["confirm"] = "confirm"
    returned_with: str | None = None
    """The GM's note, which may be empty, if they returned the character."""


@dataclass(frozen=True, kw_only=True)
class WaitPrompt(Asking):
    kind: Literal["wait"] = "wait"


Prompt = (
    RollPrompt
    | AssignPrompt
    | BuyPrompt
    | ChoosePrompt
    | PickPrompt
    | SwapPrompt
    | WritePrompt
    | ConfirmPrompt
    | WaitPrompt
)


def for_onlookers(prompt: Prompt) -> Prompt:
    """Each option that spells out a secret gives way to one that only says so."""
    if not isinstance(prompt, ChoosePrompt | PickPrompt):
        return prompt
    options = (
        Option(id=f"secret {place}", label="A secret", is_secret=True) if option.is_secret else option
        for place, option in enumerate(prompt.options, start=1)
    )
    return replace(prompt, options=tuple(options))
