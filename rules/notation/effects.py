"""The kinds of effect, such as `Pilot +1`. Each one's `str` is the spelling in which it is stored."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from hashlib import blake2b
from typing import Literal

from rules.notation.formulas import Formula
from rules.notation.names import OPENING_WORDS, stored
from rules.notation.tokens import NOTE_KINDS, PEOPLE

NoteKind = Literal["ally", "contact", "rival", "enemy", "note"]

AGE = "age"
CREDITS = "credits"


def _subject(name: str) -> str:
    """Before a plain number a name needs no quotes, unless it reads like a whole other effect."""
    words = name.split()
    is_misread = ("or" in map(str.lower, words) and words[0].lower() in OPENING_WORDS) or {"damage", "heal"} & {*words}
    return stored(name, "subject") if is_misread else name


@dataclass(frozen=True)
class Change:
    """A skill, an attribute, a figure, `age` or `credits` goes up or down."""

    subject: str
    amount: int

    def __str__(self) -> str:
        return f"{_subject(self.subject)} {self.amount:+}"


@dataclass(frozen=True)
class Level:
    skill: str
    level: int

    def __str__(self) -> str:
        return f"{_subject(self.skill)} {self.level}"


@dataclass(frozen=True)
class Adjustment:
    """A change by a formula, a number that is set, or harm to a pool. With no subject, the player chooses a skill."""

    subject: str
    how: Literal["", "=", "damage", "heal"]
    amount: Formula

    def __str__(self) -> str:
        subject = stored(self.subject, "subject") if self.subject else "any skill"
        return " ".join(filter(None, [subject, self.how, str(self.amount)]))


@dataclass(frozen=True)
class CareerMove:
    move: Literal["promotion", "leave career", "stay on", "join"]
    career: str = ""

    def __str__(self) -> str:
        return f"join {stored(self.career)}" if self.career else self.move


@dataclass(frozen=True)
class Train:
    skill: str

    def __str__(self) -> str:
        return f"train {stored(self.skill)}"


@dataclass(frozen=True)
class Gear:
    name: str

    def __str__(self) -> str:
        return f"gear: {self.name}"


@dataclass(frozen=True)
class Note:
    kind: NoteKind
    text: str

    def __str__(self) -> str:
        return f"{self.kind}: {self.text}"

    @property
    def is_a_person(self) -> bool:
        return self.kind in PEOPLE

    @property
    def key(self) -> str:
        """Short enough for an address, which its text may not be."""
        return blake2b(str(self).encode(), digest_size=6).hexdigest()


@dataclass(frozen=True)
class Secret:
    text: str

    def __str__(self) -> str:
        return f"secret: {self.text}"


@dataclass(frozen=True)
class Lose:
    what: Gear | Note | Secret

    def __str__(self) -> str:
        return f"lose {self.what}"


@dataclass(frozen=True)
class UseTable:
    verb: Literal["roll", "choose", "do", "shop"]
    table: str
    count: Formula | None = None

    def __str__(self) -> str:
        return f"{self.verb} {f'{self.count} from ' if self.count else ''}{stored(self.table)}"


@dataclass(frozen=True)
class Word:
    word: Literal["nothing", "die"]

    def __str__(self) -> str:
        return self.word


Single = Change | Level | Adjustment | CareerMove | Train | Gear | Note | Secret | Lose | UseTable | Word


@dataclass(frozen=True)
class Either:
    options: tuple[Single, ...]

    def __str__(self) -> str:
        *others, last = self.options
        return " or ".join([*map(_before_an_or, others), str(last)])


def _before_an_or(option: Single) -> str:
    """The quotes say where a gear's name ends, to a reader who does not have the pack's names."""
    if isinstance(option, Lose):
        return f"lose {_before_an_or(option.what)}"
    return 'gear: "{}"'.format(option.name.replace('"', "”")) if isinstance(option, Gear) else str(option)


@dataclass(frozen=True)
class Write:
    question: str

    def __str__(self) -> str:
        return f"write: {self.question}"


@dataclass(frozen=True)
class OnlyIf:
    condition: Formula
    then: "Effect"

    def __str__(self) -> str:
        return f"if {self.condition}: {self.then}"


@dataclass(frozen=True)
class Times:
    count: Formula
    then: "Effect"

    def __str__(self) -> str:
        return f"{self.count} times: {self.then}"


@dataclass(frozen=True)
class ShortCheck:
    """`Agility and Pilot 10+`."""

    attributes: tuple[str, ...]
    skill: str | None
    difficulty: int | None

    def __str__(self) -> str:
        skill = f"and {stored(self.skill)}" if self.skill else ""
        difficulty = "" if self.difficulty is None else f"{self.difficulty}+"
        return " ".join(filter(None, [" or ".join(map(stored, self.attributes)), skill, difficulty]))


@dataclass(frozen=True)
class OnSuccess:
    check: ShortCheck
    then: "Effect"

    def __str__(self) -> str:
        return f"check {self.check}: {self.then}"


Effect = Single | Either | Write | OnlyIf | Times | OnSuccess

PROMOTION = CareerMove("promotion")
LEAVE_CAREER = CareerMove("leave career")
STAY_ON = CareerMove("stay on")
DIE, NOTHING = Word("die"), Word("nothing")
MOVES = {"promotion": PROMOTION, "leavecareer": LEAVE_CAREER, "stayon": STAY_ON}
_FREE_TEXT = re.compile(
    rf'((?:{"|".join(NOTE_KINDS)}|secret|write): .*|gear: (?!"[^"]+" or ).*|(?<=gear: )"[^"]+")', re.DOTALL
)
_SECRET = re.compile(r"(?:^|(?<=: )|(?<= or )|(?<=lose ))secret: .*", re.DOTALL)


def parts_of(effect: Effect) -> Iterator[Effect]:
    """The effect, and each one inside it."""
    yield effect
    if isinstance(effect, Either):
        yield from effect.options
    elif isinstance(effect, OnlyIf | Times | OnSuccess):
        yield from parts_of(effect.then)


def holds_a_secret(effect: str) -> bool:
    return "secret: " in effect and bool(_SECRET.search(effect))


def without_secrets(effect: str) -> str:
    return _SECRET.sub(lambda found: "a secret" if found.start() else "A secret", effect)


def show(effect: str, money: str, *, with_secrets: bool = False) -> str:
    """A stored effect as a person reads it: with the campaign's own word for money, and no quotes around names.

    The whole table reads most of what is worded here, so a secret's text is left out unless it is asked for.
    """
    if not with_secrets and holds_a_secret(effect):
        effect = without_secrets(effect)
    if '"' not in effect and (money == CREDITS or CREDITS not in effect):
        return effect
    pieces = _FREE_TEXT.split(effect)
    names = [re.sub(rf"\b{CREDITS}\b", lambda _: money, piece).replace('"', "") for piece in pieces[::2]]
    texts = [text.strip('"') if text[0] == '"' else text for text in pieces[1::2]]
    return "".join(name + text for name, text in zip(names, [*texts, ""], strict=True))
