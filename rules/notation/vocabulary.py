"""The names that effects and checks may use in one method, however they are typed."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from rules.notation import limits
from rules.notation.effects import AGE, CREDITS, CareerMove, Change, Effect, Either, Level, Single, parse_effect, show
from rules.notation.errors import RuleError
from rules.notation.words import fold, quoted, suggestion


class Vocabulary:
    def __init__(
        self,
        *,
        attributes: Sequence[str],
        skills: Sequence[str] = (),
        former_skills: Mapping[str, str] | None = None,
        aliases: Mapping[str, str] | None = None,
        money: str = CREDITS,
        lifepath: bool = False,
    ) -> None:
        self.attributes, self.skills, self.money, self.lifepath = tuple(attributes), tuple(skills), money, lifepath
        self._skills = {fold(old): name for old, name in (former_skills or {}).items()} | {
            fold(name): name for name in skills
        }
        self._attributes = _spellings({name: name for name in attributes} | dict(aliases or {}))
        self._counters = {fold(money): CREDITS, CREDITS: CREDITS, "credit": CREDITS, AGE: AGE}
        self._misses = 0

    def attribute(self, typed: str) -> str:
        if name := self._attributes.get(fold(typed)):
            return name
        advice = suggestion(typed, self.attributes) or f" They are {', '.join(self.attributes)}."
        raise RuleError(f"{quoted(typed)} is not an attribute.{advice}")

    def skill(self, typed: str) -> str:
        if name := self._skills.get(fold(typed)):
            return name
        raise RuleError(f"{quoted(typed)} is not a skill in this pack.{self._suggestion(typed, self.skills)}")

    def is_taken(self, name: str) -> bool:
        return fold(name) in self._skills or fold(name) in self._attributes

    def name_now(self, stored: str) -> str:
        """A skill's present name. Any other name stays as it is."""
        return self._skills.get(fold(stored), stored)

    def as_now(self, stored: str) -> str:
        """A stored effect as a person should read it today: with present names, and the campaign's word for money."""
        with suppress(RuleError):
            stored = self.effect(stored)
        return show(stored, self.money)

    def effect(self, typed: str) -> str:
        """The effect in its one standard spelling, which is how it is stored."""
        return str(self._resolve(parse_effect(typed)))

    def _resolve(self, effect: Effect) -> Effect:
        if isinstance(effect, Either):
            return Either(tuple(map(self._resolve_single, effect.options)))
        return self._resolve_single(effect)

    def _resolve_single(self, effect: Single) -> Single:
        match effect:
            case Change(subject, amount):
                effect = Change(self._subject(subject), amount)
                if effect.subject == AGE and amount < 0:
                    raise RuleError("Years can pass, but they cannot be taken back.")
            case Level(skill, level):
                name = self._subject(skill)
                if name not in self.skills:
                    raise RuleError(f"Only a skill can be set to a level. Did you mean “{name} +{level}”?")
                effect = Level(name, level)
        if not self.lifepath and self._needs_a_lifepath(effect):
            raise RuleError(f"“{effect}” belongs to the lifepath, and this character has none.")
        return effect

    def _subject(self, typed: str) -> str:
        key = fold(typed)
        if name := self._skills.get(key) or self._attributes.get(key) or self._counters.get(key):
            return name
        advice = self._suggestion(typed, [*self.skills, *self.attributes, self.money, AGE])
        raise RuleError(f"{quoted(typed)} is not a skill or an attribute.{advice}")

    def _suggestion(self, typed: str, names: Sequence[str]) -> str:
        """Finding one is slow, and a pack may have thousands of misses of which only the first are shown."""
        self._misses += 1
        return suggestion(typed, names) if self._misses <= 2 * limits.PROBLEMS else ""

    def _needs_a_lifepath(self, effect: Single) -> bool:
        return isinstance(effect, Level | CareerMove) or (
            isinstance(effect, Change) and effect.subject in (AGE, *self.skills)
        )


def _spellings(names: Mapping[str, str]) -> dict[str, str]:
    """Each name in full, and its first three letters where they belong to one attribute alone."""
    full = {fold(spelling): name for spelling, name in names.items()}
    short = {
        key[:3]: name for key, name in full.items() if {full[each] for each in full if each[:3] == key[:3]} == {name}
    }
    return short | full
