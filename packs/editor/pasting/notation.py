"""Reads effects and checks as books and posts write them, with the names of one pack."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from packs.editor.pasting.lines import is_blank
from packs.editor.pasting.reading import Json, Reading
from rules.notation.doubts import Pasted
from rules.notation.effects import CREDITS
from rules.notation.errors import RuleError
from rules.notation.tokens import LABELS
from rules.notation.vocabulary import Vocabulary
from rules.notation.words import MINUS_SIGNS, fold, quoted
from rules.schema import problems
from rules.schema.checks import Check

SEVERAL = re.compile(r";|,(?![0-9]{3})")
LONGEST = 300
"""Of an effect that has to be told from the words around it, and of a check."""
FREE_TEXT = re.compile(rf"\b(?:{'|'.join(LABELS)}|write) ?:", re.IGNORECASE)
PLAINLY_AN_EFFECT = re.compile(r"[0-9:]|^(?:leave career|promotion|stay on|(?:roll|choose|join|train) .*)$", re.I)
REWORDINGS = [
    (re.compile(pattern, re.IGNORECASE), standard)
    for pattern, standard in (
        (r"^(?:and |you )?(?:gain|get|take|learn|add) |^and | \(any\)|\.$", ""),
        (r"^(?:you )?lose ([0-9][0-9,]*|[0-9]*d[0-9]+) (?:points? (?:of|from) )?(.+)", r"\2 -\1"),
        (r"^([-+][0-9]+) (?:to|in) ", r"\1 "),
        (r"^([-+][0-9]*d[0-9]+) (.+)", r"\2 \1"),
        (r"^cr\.? ?([0-9][0-9,]*)$", r"credits +\1"),
        (r"^(.+) \(([-+]?[0-9]+)\)$", r"\1 \2"),
        (r"^(.+) at level ", r"\1 "),
    )
]
_NAME = r"(?P<name>[^\W\d_]+(?:[ '’-][^\W\d_]+){0,2}?)"
SKILL = re.compile(rf"{_NAME}(?: ?(?P<gain>\+[1-5])|(?:-| | level )(?P<level>[0-5]))?", re.IGNORECASE)
GAIN_FIRST = re.compile(r"^(\+[1-5]) (.+)")
# Another game's attribute, or a cross-reference, is not to be offered as a skill.
NO_SKILLS = re.compile(
    r"(?:str|dex|con|end|int|wis|cha|edu|soc|strength|dexterity|constitution|endurance|intelligence|intellect|wisdom"
    r"|charisma|education|social standing|hp|hit points|xp|dm|none|(?:see|page|p|table|chapter|level|rank|roll|term"
    r"|any|all|one|two|a|an|the|you|your|choose|pick|if|no|part|room|day|week|year|age)(?: .*)?)",
    re.IGNORECASE,
)
NO_CHECK = ("none", "automatic", "auto", "always", "no roll", "no check", "open to all")
CHECK_REWORDINGS = [
    (re.compile(pattern, re.IGNORECASE), standard)
    for pattern, standard in (
        (r"^(?:roll|throw) |[(),]|\b(?:check|difficulty|dc|tn|target|vs)\b\.?:?", " "),
        (r" or (?:more|higher|better)\b", "+"),
        (r"^\s*([0-9]+) ?\+? +(?:on |with )?(\D+)$", r"\2 \1+"),
        (r"([0-9]) ?\+?\s*$", r"\1+"),
        (r" ?/ ?", " or "),
        (r"(?<=[^\W\d]) ?\+ ?(?=[^\W\d])", " and "),
    )
]


def pieces(text: str, separators: re.Pattern[str] = SEVERAL) -> list[str]:
    """Parted at each separator that is outside brackets."""
    found, start, depth, seen = [], 0, 0, 0
    for separator in separators.finditer(text):
        passed, seen = text[seen : separator.start()], separator.start()
        depth += sum(map(passed.count, "([")) - sum(map(passed.count, ")]"))
        if depth <= 0:
            found.append(text[start : separator.start()])
            start = separator.end()
    return [piece.strip() for piece in (*found, text[start:]) if piece.strip()]


@dataclass
class Effects:
    """What some words would come to, if they were taken for effects."""

    found: list[str] = field(default_factory=list)
    unknown: list[str] = field(default_factory=list)
    refused: list[tuple[str, str]] = field(default_factory=list)

    @property
    def is_whole(self) -> bool:
        return bool(self.found) and not self.refused


@dataclass
class Notation:
    """With no vocabulary, effects are taken as typed where a column holds them, and looked for nowhere else."""

    reading: Reading
    vocabulary: Vocabulary | None = None
    add_skills: bool = False
    unit: str = ""
    """That of the first price. A price in other coins is not the same number."""

    @property
    def money(self) -> str:
        return self.vocabulary.money if self.vocabulary else CREDITS

    def trial(self, text: str, bare: str = "") -> Effects:
        """`bare` is what a skill's name alone gives here, such as `+1`."""
        effects = Effects()
        for piece in pieces(text):
            try:
                self._add(piece, bare, effects)
            except RuleError as error:
                if effects.found and FREE_TEXT.search(effects.found[-1]) and not re.search(r"[-+−] ?[0-9]", piece):
                    effects.found[-1] += f", {piece}"
                elif not is_blank(piece):
                    effects.refused.append((piece, str(error)))
        return effects

    def take(self, effects: Effects, number: int) -> list[str]:
        self._note(effects.unknown)
        for piece, reason in effects.refused:
            self.reading.leave(number, piece, reason)
        return effects.found

    def effects(self, text: str, number: int, bare: str = "") -> list[str]:
        return self.take(self.trial(text, bare), number)

    def if_effects(self, text: str, number: int, bare: str = "", *, known_only: bool = False) -> list[str]:
        """For words that may as well be prose: all of them are effects, or none is."""
        if not self.vocabulary or len(text) > LONGEST or not (bare or PLAINLY_AN_EFFECT.search(text)):
            return []
        effects = self.trial(text, bare)
        if not effects.is_whole or (effects.unknown and known_only):
            return []
        self._note(effects.unknown)
        if effects.unknown and not self.add_skills:
            self.reading.leave(number, text, f"It is kept as text, since {quoted(effects.unknown[0])} is not a skill.")
            return []
        return effects.found

    def _note(self, names: list[str]) -> None:
        for name in names:
            if fold(name) not in map(fold, self.reading.unknown_skills):
                self.reading.unknown_skills.append(name)

    def _add(self, piece: str, bare: str, effects: Effects) -> None:
        if self.vocabulary is None:
            effects.found.append(Pasted(piece))
            return
        try:
            effects.found.append(self.vocabulary.effect(Pasted(piece)))
        except RuleError:
            if len(piece) > LONGEST:
                raise
            unknown: list[str] = []
            found = [
                " or ".join(self._option(option, bare, unknown, self.vocabulary) for option in re.split(" or |/", each))
                for each in piece.split(" and ")
            ]
            effects.found += found
            effects.unknown += unknown

    def _option(self, typed: str, bare: str, unknown: list[str], vocabulary: Vocabulary) -> str:
        typed = typed.translate(MINUS_SIGNS).strip()
        for pattern, standard in REWORDINGS:
            typed = pattern.sub(standard, typed)
        amount, _, word = typed.partition(" ")
        spellings = [typed, *([f"{typed} {bare}"] if bare and not re.search("[0-9]", typed) else [])]
        if amount[:1].isdigit() and not vocabulary.is_skill(word):
            spellings.append(f"{word} +{amount}")
        if spelt := next((each for each in spellings if vocabulary.is_effect(each)), None):
            return vocabulary.effect(Pasted(spelt))
        skill = SKILL.fullmatch(GAIN_FIRST.sub(r"\2 \1", typed))
        if skill and vocabulary.skill_levels and (level := skill["gain"] or skill["level"] or bare):
            name = skill["name"]
            if name[0].isupper() and not (NO_SKILLS.fullmatch(name) or vocabulary.is_known(name, "subject")):
                unknown.append(name)
                return f"{name} {level}"
        return vocabulary.effect(Pasted(typed))

    def check(self, text: str, number: int) -> Json | None:
        typed, *more = re.split(r"(?<=[0-9+)])[.;] +|(?<=\+),? +(?=\(?(?:DM|[-+−][0-9]))", text, maxsplit=1)
        if more:
            self.reading.leave(number, more[0], "A check has an attribute, a skill and a number, and no more.")
        if is_blank(typed) or typed.lower().rstrip(".") in NO_CHECK:
            return None
        try:
            return problems.read(Check, self._short_check(typed), self.vocabulary).model_dump(
                mode="json", exclude_defaults=True
            )
        except RuleError as error:
            self.reading.leave(number, typed, str(error))
            return None

    def _short_check(self, typed: str) -> Any:
        if len(typed) > LONGEST:
            return typed
        typed = typed.rstrip(".")
        for pattern, standard in CHECK_REWORDINGS:
            typed = pattern.sub(standard, typed)
        *names, last = typed.split() or [""]
        if self.vocabulary and self.vocabulary.is_skill(" ".join(names)):
            return {"skill": " ".join(names), "difficulty": last}
        if names and last.isalpha() and self.attribute(" ".join(names)):
            return {"attribute": " ".join(names), "difficulty": last}
        return " ".join([*names, last])

    def attribute(self, typed: str) -> str:
        with suppress(RuleError):
            return self.vocabulary.attribute(typed) if self.vocabulary else ""
        return ""

    def number(self, text: str, number: int) -> int | None:
        found = re.fullmatch(r"(\D{0,3}?) ?([0-9]{1,3}(?:,[0-9]{3}){1,2}|[0-9]{1,9}) ?([^\W\d]{0,20})\.?", text)
        if found is None or found[1] in ("-", "−", "."):
            self.reading.leave(number, text, "This should be a whole number.")
            return None
        return int(found[2].replace(",", ""))

    def price(self, text: str, number: int) -> int | None:
        unit = re.sub(r"[\s0-9,.]|s\.?$", "", text.lower())
        if unit and fold(self.money).startswith(unit):
            unit = self.money
        self.unit = self.unit or unit
        if unit in ("", self.unit):
            return self.number(text, number)
        self.reading.leave(number, text, "A pack has one kind of money, and the prices above are in another.")
        return None
