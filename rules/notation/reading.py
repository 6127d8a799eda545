"""Reads an effect or a check by the grammar. Whether its names may be used so is for a vocabulary to say."""

import re
from functools import lru_cache
from typing import Any, cast

from lark import Token

from rules.notation import formulas, grammar, limits
from rules.notation.effects import (
    MOVES,
    Adjustment,
    CareerMove,
    Change,
    Effect,
    Either,
    Gear,
    Level,
    Lose,
    Note,
    NoteKind,
    OnlyIf,
    OnSuccess,
    Secret,
    ShortCheck,
    Single,
    Times,
    Train,
    UseTable,
    Word,
    Write,
)
from rules.notation.errors import RuleError
from rules.notation.formulas import Formula, name_in, number_in
from rules.notation.grammar import Node
from rules.notation.names import NO_NAMES, Names
from rules.notation.tokens import LABELS, WHOLE_WORDS
from rules.notation.words import fold, quoted, suggestion

MAX_BEFORE_COLON = 1_000
TWO_IN_A_LINE = re.compile(r"[0-9]\s*(?:[,;]|and\b)\s*[^\W\d]", re.IGNORECASE)
FREE_TEXT_BEGINS = re.compile(rf"\b(?:{'|'.join(LABELS)}|write)\s*:", re.IGNORECASE)


@lru_cache(maxsize=16384)
def parse_effect(typed: str) -> Effect:
    """For text that was checked and stored."""
    return read_effect(typed, NO_NAMES)


def read_effect(typed: str, names: Names) -> Effect:
    if len(typed) > MAX_BEFORE_COLON and len(FREE_TEXT_BEGINS.split(typed, maxsplit=1)[0]) > MAX_BEFORE_COLON:
        raise RuleError(f"{quoted(typed)} is too long for an effect. For a story, begin with “note:”.")
    try:
        return _effect(grammar.parse(typed, "effect", names), names)
    except grammar.NotUnderstoodError as error:
        raise _not_an_effect(" ".join(typed.split()), typed[error.position :]) from None


def read_check(typed: str, names: Names) -> ShortCheck:
    try:
        return _check(grammar.parse(limits.clean_text(typed, formulas.MAX_LENGTH), "check", names), names)
    except grammar.NotUnderstoodError:
        raise RuleError(f"{quoted(typed)} is not a check. Write one like “Strength or Agility 12+”.") from None


def _effect(tree: Node, names: Names) -> Effect:
    parts: list[Any] = tree.children
    match tree.data:
        case "only_if":
            return OnlyIf(_without_dice(parts[1], names), _effect(parts[3], names))
        case "repeat":
            return Times(_without_dice(parts[1], names), _effect(parts[3], names))
        case "on_success":
            return OnSuccess(_check(parts[1], names), _effect(parts[3], names))
        case "write":
            return Write(_text(parts[1], "Ask a question after “write:”."))
    options = tuple(dict.fromkeys(_option(part, names, is_last=part is parts[-1]) for part in parts[::2]))
    return Either(options) if len(options) > 1 else options[0]


def _option(tree: Node, names: Names, *, is_last: bool) -> Single:
    parts: list[Any] = tree.children
    first, last = parts[0], parts[-1]
    match tree.data:
        case "word":
            return MOVES.get(fold(first)) or Word(cast(Any, fold(first)))
        case "labelled":
            return _labelled(fold(first.rstrip(":")), last, is_last=is_last)
        case "use" | "use_many":
            count = _without_dice(parts[1], names) if tree.data == "use_many" else None
            return UseTable(cast(Any, fold(first)), name_in(last, names, "table"), count)
        case "train":
            return Train(name_in(last, names, "skill"))
        case "join":
            return CareerMove("join", name_in(last, names, "career"))
    return _numbered(tree, names)


def _labelled(label: str, token: Token, *, is_last: bool) -> Single:
    kind = label.removeprefix("lose")
    text = _text(token, f"Say what or who after “{kind}:”.")
    thing: Gear | Note | Secret
    if kind == "gear":
        thing = Gear(text if is_last else text.strip('"'))
    else:
        thing = Secret(text) if kind == "secret" else Note(cast(NoteKind, kind), text)
    return thing if kind == label else Lose(thing)


def _numbered(tree: Node, names: Names) -> Single:
    parts: list[Any] = tree.children
    first, last = parts[0], parts[-1]
    if tree.data == "change_first":
        return Change(name_in(last, names, "subject"), number_in(first))
    if tree.data == "level":
        return Level(name_in(first, names, "subject"), number_in(last))
    signs = [last] if isinstance(last, Token) else list(last.scan_values(lambda _: True))
    if tree.data != "adjust" and signs[0].type != "SIGN":
        raise grammar.NotUnderstoodError(0)
    subject = "" if tree.data == "any_skill" else name_in(first, names, "subject")
    if tree.data == "change" and [token.type for token in signs] == ["SIGN", "NUMBER"]:
        amount = number_in("".join(signs))
        is_dashed = signs[0] == "-" and (first.end_pos, signs[0].end_pos) == (signs[0].start_pos, signs[1].start_pos)
        return (
            Level(subject, -amount) if is_dashed and names.means_a_level(subject, -amount) else Change(subject, amount)
        )
    how = fold(parts[1]) if tree.data == "adjust" else ""
    return Adjustment(subject, cast(Any, how), formulas.build(last, names))


def _check(tree: Node, names: Names) -> ShortCheck:
    tokens = cast(list[Token], tree.children)
    attributes = tuple(name_in(token, names, "attribute") for token in tokens if token.type == "ATTRIBUTE")
    skill = next((name_in(token, names, "skill") for token in tokens if token.type == "SKILL"), None)
    return ShortCheck(attributes, skill, number_in(tokens[-1]) if tokens[-1].type == "AT_LEAST" else None)


def _without_dice(tree: Node | Token, names: Names) -> Formula:
    formula = formulas.build(tree, names)
    if formula.has_dice:
        raise RuleError(f"{quoted(formula)} has dice, which a condition or a count cannot. Use a table or a check.")
    return formula


def _text(token: Token, if_empty: str) -> str:
    if text := limits.clean_text(str(token)):
        return text
    raise RuleError(if_empty)


def _not_an_effect(typed: str, rest: str) -> RuleError:
    label, colon, _ = rest.partition(":")
    if colon and rest == typed[-len(rest) :] and label.strip().isalpha():
        advice = suggestion(label, (*LABELS, "write")) or f" Before a colon goes one of: {', '.join(LABELS)}, write."
        return RuleError(f"{quoted(label.strip() + ':')} is not an effect.{advice}")
    if typed.count("(") > typed.count(")"):
        advice = formulas.SPLIT_BY_A_COMMA
    elif TWO_IN_A_LINE.search(typed):
        advice = " Write each effect on a line of its own."
    else:
        advice = suggestion(rest, WHOLE_WORDS) or " Try “Strength +1”, “gear: Rope” or “ally: Old Tom”."
    return RuleError(f"{quoted(typed)} is not an effect.{advice}")
