"""Effects, formulas and checks as the book prints them, which is without naming what it leaves out."""

from collections.abc import Iterable, Iterator

from rules.core.values import AS_PRINTED, SIGNS
from rules.notation.effects import CREDITS, DIE, Effect, Either, OnlyIf, OnSuccess, Times
from rules.notation.formulas import Fact, Formula, Value, parse_formula
from rules.notation.reading import parse_effect
from rules.notation.words import fold
from rules.schema.checks import Check
from rules.schema.content import Content
from rules.schema.events import Event
from rules.schema.game import Game
from rules.schema.pack import Pack
from rules.schema.tables import Table

SURPRISE = "a surprise"
NAMING = ("subject", "skill", "career", "table")
"""The fields in which an effect or a check names something in the pack."""


def is_left_out(thing: object) -> bool:
    return isinstance(thing, Event) or getattr(thing, "hidden", False) or (isinstance(thing, Table) and thing.secret)


def _names(thing: Content, *, left_out: bool = False) -> Iterator[tuple[str, bool]]:
    """Each name in it, and whether that belongs to something that is left out."""
    left_out = left_out or is_left_out(thing)
    own = [thing.title] if isinstance(thing, Event) else [getattr(thing, "name", None), *getattr(thing, "formerly", ())]
    yield from ((fold(name), left_out) for name in own if name)
    for _, value in thing:
        for inner in value if isinstance(value, tuple) else ():
            if isinstance(inner, Content):
                yield from _names(inner, left_out=left_out)


class Wording:
    def __init__(self, pack: Pack, game: Game) -> None:
        self.pack, self.game, self._vocabulary = pack, game, pack.vocabulary(game)
        names = set(_names(pack))
        # An event may share its title with a skill, and the skill is no secret for that.
        known = {name for name, left_out in names if not left_out}
        known |= set(map(fold, (*game.names, *game.figure_named, *game.gear, CREDITS)))
        self._unshown = set(map(fold, game.unshown))
        self._withheld = {name for name, _ in names} - known | self._unshown

    def names(self, names: Iterable[str]) -> list[str]:
        return [name for name in names if fold(name) not in self._withheld]

    def formula(self, formula: Formula | str | None) -> str:
        if formula is None:
            return ""
        formula = parse_formula(formula) if isinstance(formula, str) else formula
        words = formula.words or (formula.as_word(),)
        return "".join(
            SIGNS.sub(lambda sign: AS_PRINTED[sign[0]], word) if isinstance(word, str) else self._called(word)
            for word in words
        )

    def _called(self, part: Value | Fact) -> str:
        name = "something untold" if fold(part.name) in self._withheld else self._vocabulary.name_now(part.name)
        if isinstance(part, Fact):
            return f"{part.verb} {name}"
        return f"{self.game.money if name == CREDITS else name}{' modifier' * part.is_modifier}"

    def check(self, check: Check | None) -> str:
        if check is None:
            return ""
        if check.skill and not self.names([check.skill]):
            check = check.model_copy(update={"skill": "an untold skill"})
        bonus = check.bonus and f"adding {self.formula(check.bonus)}"
        way = "more" if self.game.roll_under else "less"
        failing = check.fails_on is not None and f"failing on dice of {check.fails_on} or {way}"
        return ", ".join(part for part in (str(check) or "The dice alone", bonus, failing) if part)

    def effects(self, effects: Iterable[str]) -> list[str]:
        """Without those that only keep the books."""
        return list(filter(None, (self._effect(parse_effect(each)) for each in effects)))

    def _effect(self, effect: Effect) -> str:
        match effect:
            case Either(options):
                return " or ".join(dict.fromkeys(self._effect(each) or SURPRISE for each in options))
            case OnlyIf() | Times() | OnSuccess():
                then = self._effect(effect.then)
                return then and f"{self._opening(effect)}: {then}"
        if fold(getattr(effect, "subject", "")) in self._unshown:
            return ""
        if str(effect).startswith("secret:") or self._gives_away(effect):
            return SURPRISE
        return "death" if effect == DIE else self._vocabulary.as_now(str(effect))

    def _opening(self, effect: OnlyIf | Times | OnSuccess) -> str:
        if isinstance(effect, OnSuccess):
            return f"on a check of {self.check(Check.of(effect.check))}"
        if self._gives_away(effect):
            return "sometimes"
        if isinstance(effect, OnlyIf):
            return f"if {self.formula(effect.condition)}"
        return f"{self.formula(effect.count)} times"

    def _gives_away(self, effect: Effect) -> bool:
        formulas = (value for value in vars(effect).values() if isinstance(value, Formula))
        names = [leaf.name for formula in formulas for leaf in formula.leaves() if isinstance(leaf, Value | Fact)]
        names += (getattr(effect, key, "") for key in NAMING)
        return self.names(names) != names
