"""The syntax of effects such as `Pilot +1`. What the names in them mean is for a vocabulary to say."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, cast, get_args

from rules.notation import limits
from rules.notation.errors import RuleError
from rules.notation.words import MINUS_SIGNS, fold, quoted, suggestion

NoteKind = Literal["ally", "contact", "rival", "enemy", "note"]


@dataclass(frozen=True)
class Change:
    """A skill, an attribute, `age` or `credits` goes up or down."""

    subject: str
    amount: int

    def __str__(self) -> str:
        return f"{self.subject} {self.amount:+}"


@dataclass(frozen=True)
class Level:
    skill: str
    level: int

    def __str__(self) -> str:
        return f"{self.skill} {self.level}"


@dataclass(frozen=True)
class CareerMove:
    move: Literal["promotion", "leave career"]

    def __str__(self) -> str:
        return self.move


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


Single = Change | Level | CareerMove | Gear | Note


@dataclass(frozen=True)
class Either:
    options: tuple[Single, ...]

    def __str__(self) -> str:
        return " or ".join(map(str, self.options))


Effect = Single | Either

AGE = "age"
CREDITS = "credits"
PROMOTION = CareerMove("promotion")
LEAVE_CAREER = CareerMove("leave career")
MOVES = {fold(each.move): each for each in (PROMOTION, LEAVE_CAREER)}
LABELS = ("gear", *get_args(NoteKind))

NUMBER = r"(?P<number>[0-9]{1,3}(?:,[0-9]{3})+|[0-9]+)"
NAME_THEN_CHANGE = re.compile(rf"(?P<name>[^+]+?) ?(?P<sign>[+-]) ?{NUMBER}")
CHANGE_THEN_NAME = re.compile(rf"(?P<sign>[+-]) ?{NUMBER} ?(?P<name>[^+]+)")
NAME_THEN_LEVEL = re.compile(rf"(?P<name>[^+]+?) ?(?:level ?)?{NUMBER}", re.IGNORECASE)
OR = re.compile(r"(?<= )or |(?<=[0-9])or ?", re.IGNORECASE)
MAX_BEFORE_COLON = 1_000


@lru_cache(maxsize=4096)
def parse_effect(typed: str) -> Effect:
    head, colon, text = typed.partition(":")
    head = " ".join(head.translate(MINUS_SIGNS).split())
    if len(head) > MAX_BEFORE_COLON:
        raise RuleError(f"{quoted(head)} is too long for an effect. For a story, begin with “note:”.")
    options, last = _split_options(head)
    options.append(_labelled(last, text) if colon else _numbered(last) or _refuse(last))
    distinct = tuple(dict.fromkeys(options))
    return Either(distinct) if len(distinct) > 1 else distinct[0]


def _split_options(head: str) -> tuple[list[Single], str]:
    """Splits at each `or` that follows a whole effect, so that a skill's name may hold the word."""
    options, start = [], 0
    for word in OR.finditer(head):
        if option := _numbered(head[start : word.start()].strip()):
            options.append(option)
            start = word.end()
    return options, head[start:]


def _numbered(words: str) -> Single | None:
    if move := MOVES.get(fold(words)):
        return move
    if change := NAME_THEN_CHANGE.fullmatch(words) or CHANGE_THEN_NAME.fullmatch(words):
        return Change(change["name"], _amount(change) * (-1 if change["sign"] == "-" else 1))
    if level := NAME_THEN_LEVEL.fullmatch(words):
        return Level(level["name"], _amount(level))
    return None


def _amount(match: re.Match[str]) -> int:
    amount = int(match["number"].replace(",", ""))
    if amount > limits.AMOUNT:
        raise RuleError(f"An effect's number may be at most {limits.AMOUNT:,}.")
    return amount


def _labelled(label: str, typed: str) -> Gear | Note:
    kind, text = fold(label), limits.clean_text(typed)
    if kind not in LABELS:
        advice = suggestion(label, LABELS) or f" Before a colon goes one of: {', '.join(LABELS)}."
        raise RuleError(f"{quoted(label + ':')} is not an effect.{advice}")
    if not text:
        raise RuleError(f"Say what or who after “{kind}:”.")
    return Gear(text) if kind == "gear" else Note(cast(NoteKind, kind), text)


def _refuse(words: str) -> Single:
    advice = suggestion(words, map(str, MOVES.values())) or " Try “Strength +1”, “gear: Rope” or “ally: Old Tom”."
    raise RuleError(f"{quoted(words)} is not an effect.{advice}")


def show(effect: str, money: str) -> str:
    """The effect with the campaign's own word for money."""
    parsed = parse_effect(effect)
    if isinstance(parsed, Either):
        return " or ".join(show(str(option), money) for option in parsed.options)
    return str(Change(money, parsed.amount)) if isinstance(parsed, Change) and parsed.subject == CREDITS else effect
