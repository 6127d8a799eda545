"""Finds the next word of a roll, a formula or an effect, among those that the grammar allows at that place."""

import re
from collections.abc import Callable, Container
from itertools import islice

from lark import Token

from rules.notation.names import Kind, Names
from rules.notation.words import MINUS_SIGNS


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.IGNORECASE | re.VERBOSE | re.DOTALL)


PEOPLE = ("ally", "contact", "rival", "enemy")
NOTE_KINDS = (*PEOPLE, "note")
LABELS = ("gear", *NOTE_KINDS, "secret")
WHOLE_WORDS = ("promotion", "leave career", "stay on", "nothing", "die")

_LABEL = rf"(?:lose\s*)?(?:{'|'.join(LABELS)})\s*:"
_NUMBER = r"(?:[0-9]{1,3}(?:,[0-9]{3})+(?![0-9])|[0-9]+)"
_OPTION_ENDS = r"(?=\s*$|(?<=[0-9])or|\s+or\b)"
_NAME_FOLLOWS = r"\s+(?!or\b)"
# `x` is a multiplication sign, and any other letter begins a word.
_NO_WORD = r"(?![^\W\d_x])"
DICE = _pattern(rf"""
    (?P<count>[0-9]*) \s* d (?:
        \s* (?P<sides>[0-9]+|%)
        (?: \s* (?P<again>rr|ro|r) \s* (?P<face>[0-9]+) )?
        (?: \s* (?P<explodes>!(?!=)) )?
        (?: \s* (?P<how>
                (?:(?:drop|keep)\s*(?:lowest|highest)|kh|kl|k|dl|dh){_NO_WORD} | (?:pl|ph|d|h|l)(?=\s*[0-9])
                | -\s*[lh](?![\w'’])
            ) (?: \s* (?P<many>[0-9]+) )?
        )?
        | {_NO_WORD}
    )""")
FIXED = {
    "ADVANTAGE": _pattern(r"(?:adv(?:antage)?|dis(?:advantage)?)\s*$"),
    "OR": _pattern(r"or\b | (?<=[0-9])or"),
    "AND": _pattern(r"and\b"),
    "COMPARE": _pattern(r">=|<=|!=|≥|≤|≠|==?|>|<"),
    "AT_LEAST": _pattern(r"-?[0-9]+\s*\+(?=\s*(?:$|[):,]|and\b|or\b))"),
    "LEVEL": _pattern(rf"(?:level\s*)?{_NUMBER}{_OPTION_ENDS}"),
    "HOW": _pattern(r"= | (?:damage|heal)\b"),
    "SIGN": _pattern(r"[+-]"),
    "BY": _pattern(r"[*×/÷] | x(?=\s*[0-9(])"),
    "MOD": _pattern(r"mod\s*\("),
    "FUNCTION": _pattern(r"(?:min|max)\s*\("),
    "OPEN": _pattern(r"\("),
    "CLOSE": _pattern(r"\)"),
    "COMMA": _pattern(r","),
    "COLON": _pattern(r":"),
    "TIMES": _pattern(r"times?\s*:"),
    "FROM": _pattern(r"from\b"),
}
OF_A_CONDITION = {"NOT": _pattern(r"not\b"), "HAS": _pattern(r"has\b"), "SERVED": _pattern(r"served\b")}
OPENERS = {
    "IF": _pattern(r"if\b(?=[^:]*:)"),
    "CHECK": _pattern(r"check\b(?=[^:]*:)"),
    "WRITE": _pattern(r"write\s*:"),
    "LABEL": _pattern(_LABEL),
    "COUNT": _pattern(r'(?=(?:"[^"]*"|[^":])*\btimes?\s*:)'),
    "ANY_SKILL": _pattern(r"any\s+skill\b"),
}
VERBS = {
    "WORD": _pattern(rf"(?:promotion|leave[\s_-]*career|stay\s*on|nothing|die){_OPTION_ENDS}"),
    "CHOOSE_MANY": _pattern(r'choose\b(?=(?:"[^"]*"|(?!\bor\s+choose\b)[^":])+?\sfrom\b)'),
    "USE": _pattern(rf"(?:roll|choose|do|shop){_NAME_FOLLOWS}"),
    "TRAIN": _pattern(rf"train{_NAME_FOLLOWS}"),
    "JOIN": _pattern(rf"join{_NAME_FOLLOWS}"),
    "LEADING_AMOUNT": _pattern(rf"[+-]\s*{_NUMBER}"),
}
QUOTED = _pattern(r'"[^"]+"')
_TO_THE_NEXT_OPTION = _pattern(r"[^:]+?(?=\s*$|\s+or\b)")
_A_VALUE = _pattern(r"""
    (?!(?:and|or|not)\b) [^\W\d_]\w* (?: ['’-][^\W\d_]\w* | \s+(?!(?:and|or|times?|from|adv|dis|x)\b)[^\W\d_]\w* )*""")
_IN_A_FORMULA = _pattern(r"[^():]+?(?=\s*(?:$|[():])|\s+(?:and|or)\b)")
UNKNOWN: dict[str, tuple[Kind, re.Pattern[str]]] = {
    "VALUE": ("value", _A_VALUE),
    "ATTRIBUTE": ("attribute", _A_VALUE),
    "SKILL": ("skill", _pattern(r"[^:]+?(?=\s*(?:$|:)|\s+or\b|\s+-?[0-9]+\s*\+)")),
    "TABLE": ("table", _TO_THE_NEXT_OPTION),
    "LAST_SUBJECT": ("subject", _pattern(r"[^+:]+?(?=\s*$|\s+or\b)")),
    "CAREER": ("career", _IN_A_FORMULA),
    "THING": ("thing", _IN_A_FORMULA),
}
"""For each kind of name, how far one runs that the pack does not have."""
_NAME_ENDS = _pattern(r"\s*(?:$|[():,]|(?:and|or)\b|-?[0-9]+\s*\+)")
_AFTER_A_SUBJECT = _pattern(r"\s*(?:[+=-]|(?:damage|heal)\b|(?:level\s*)?[0-9])")
# A name and a plain number, as the first release stored them: the name may hold nearly anything.
_BEFORE_A_NUMBER = rf"(?=\s*(?:[+-]\s*|level\s*)?{_NUMBER}{_OPTION_ENDS})"
_NO_AMOUNT = r"(?!\s-\S|\s=|=\s*[0-9(]|(?-i:\s(?:damage|heal)\s))"
_WITH_A_NUMBER = _pattern(rf'(?!")(?:{_NO_AMOUNT}[^+:])+?{_BEFORE_A_NUMBER}')
_ALONE_WITH_A_NUMBER = _pattern(rf'(?!")(?:{_NO_AMOUNT}(?!\sor\s)[^+:])+?{_BEFORE_A_NUMBER}')
_WITH_A_FORMULA = _pattern(r"[^+:=]+?(?=\s*[+=]|\s+-|-[0-9(]|\s+(?:damage|heal)\b)")
_OR = _pattern(r"\s+or\s+")
_LABELLED = _pattern(rf"(?:^|\s+or\s+){_LABEL}")
_SPACE = _pattern(r"\s*")
_IN_BRACKETS, _PLAIN_NUMBER = _pattern("[0-9]+"), _pattern(_NUMBER)
MOST_TRIES = 10

TERMINALS = (*FIXED, *OF_A_CONDITION, *OPENERS, *VERBS, *UNKNOWN, "SUBJECT", "TEXT", "DICE", "NUMBER")

Found = tuple[str, int] | None


class Scanner:
    def __init__(self, typed: str, names: Names, *, is_a_roll: bool) -> None:
        self.typed, self.text, self.names, self.is_a_roll = typed, typed.translate(MINUS_SIGNS), names, is_a_roll
        self.position = self.last_start = self.open_brackets = 0
        self.last = Token("", "")

    @property
    def is_done(self) -> bool:
        return self.position == len(self.text)

    def next(self, allowed: Container[str]) -> Token | None:
        if self.text[self.position : self.position + 1].isspace():
            self.position = self._end_of(_SPACE) or self.position
        if "TEXT" in allowed:
            found: Found = "TEXT", self._end_of_text()
        elif self.is_done:
            return None
        else:
            found = self._opening(allowed) if "SUBJECT" in allowed else self._within(allowed)
        if found is None:
            return None
        kind, end = found
        source = self.typed if kind == "TEXT" or kind in UNKNOWN or kind == "SUBJECT" else self.text
        self.last = Token(kind, source[self.position : end], self.position, end_pos=end)
        self.last_start, self.position = self.position, end
        self.open_brackets += (kind in ("OPEN", "MOD", "FUNCTION")) - (kind == "CLOSE")
        return self.last

    def _opening(self, allowed: Container[str]) -> Found:
        """A skill may be called Shop or Train, so a name that an amount follows comes before a verb."""
        if found := self._first(OPENERS, allowed):
            return found
        if self.names.knows_any:
            end = self._end_of_known("subject", _AFTER_A_SUBJECT.match)
        else:
            end = self._end_of(_ALONE_WITH_A_NUMBER)
        if end := end or self._end_of(QUOTED):
            return "SUBJECT", end
        if found := self._first(VERBS, allowed):
            return self._unless_a_table(found)
        end = self._end_of(_WITH_A_NUMBER) or self._end_of(_WITH_A_FORMULA)
        return ("SUBJECT", end) if end else None

    def _unless_a_table(self, found: tuple[str, int]) -> Found:
        """`choose Letters from home` names one table."""
        if found[0] == "CHOOSE_MANY":
            start = len(self.text) - len(self.text[found[1] :].lstrip())
            if any(_NAME_ENDS.match(self.text, end) for end in self.names.ends(self.text, start, "table")):
                return "USE", start
        return found

    def _within(self, allowed: Container[str]) -> Found:
        if self.is_a_roll:
            return self._first(FIXED, allowed) or self._number(allowed)
        wanted = next((name for name in UNKNOWN if name in allowed), None)
        if wanted in (None, "VALUE", "ATTRIBUTE") and (found := self._first(FIXED, allowed)):
            return found
        if wanted is None:
            return None
        kind, unknown = UNKNOWN[wanted]
        is_whole = (lambda *_: True) if wanted == "VALUE" else _NAME_ENDS.match
        if end := self._end_of(QUOTED) or self._end_of_known(kind, is_whole):
            return wanted, end
        if found := self._first(OF_A_CONDITION, allowed) or self._number(allowed):
            return found
        return (wanted, end) if (end := self._end_of(unknown)) else None

    def _number(self, allowed: Container[str]) -> Found:
        if "NUMBER" not in allowed:
            return None
        if dice := DICE.match(self.text, self.position):
            return "DICE", self._end_of_dice(dice)
        # Inside brackets a comma parts two numbers, and does not mark thousands.
        end = self._end_of(_IN_BRACKETS if self.open_brackets or self.is_a_roll else _PLAIN_NUMBER)
        return ("NUMBER", end) if end else None

    def _end_of_dice(self, dice: re.Match[str]) -> int:
        """`4d6 - L` drops no die where L is a name."""
        is_a_name = (dice["how"] or "")[:1] == "-" and any(self.names.ends(self.text, dice.end("how") - 1, "value"))
        return len(self.text[: dice.start("how")].rstrip()) if is_a_name else dice.end()

    def _end_of_text(self) -> int:
        """Text runs to the end of the line, but a gear's name ends at an `or` that a whole effect follows."""
        if "gear" in self.last.lower():
            if (end := self._end_of(QUOTED)) and _OR.match(self.text, end):
                return end
            for word in islice(_OR.finditer(self.text, self.position), MOST_TRIES if self.names.knows_any else 0):
                options = _LABELLED.split(self.typed[word.end() :], maxsplit=1)[0]
                if not options or self.names.is_effect(options):
                    return word.start()
        return len(self.text)

    def _first(self, patterns: dict[str, re.Pattern[str]], allowed: Container[str]) -> Found:
        for name, pattern in patterns.items():
            if name in allowed and (found := pattern.match(self.text, self.position)):
                return name, found.end()
        return None

    def _end_of(self, pattern: re.Pattern[str]) -> int | None:
        found = pattern.match(self.text, self.position)
        return found.end() if found else None

    def _end_of_known(self, kind: Kind, fits: Callable[[str, int], object]) -> int | None:
        return next((end for end in self.names.ends(self.text, self.position, kind) if fits(self.text, end)), None)
