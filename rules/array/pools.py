"""Hit points, focus points and surges."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from rules.array.hero import Hero, HeroTurn


@dataclass(frozen=True)
class Reserve:
    id: str
    name: str
    parts: Callable[[Hero], dict[str, int]]
    condition: str = ""
    """What being at 0 is called, by a program and on the sheet."""
    in_words: str = ""

    def maximum(self, hero: Hero) -> int:
        return sum(self.parts(hero).values())

    def current(self, hero: Hero) -> int:
        return max(self.maximum(hero) - hero.lost.get(self.id, 0), 0)

    def change(self, turn: HeroTurn, amount: int) -> str:
        """Stays within 0 and the maximum, and says what became of the pool."""
        hero = turn.state
        before, most = self.current(hero), self.maximum(hero)
        after = min(max(before + amount, 0), most)
        if after == before:
            return f"{self.name} stay at {before}"
        turn.state = replace(hero, lost={**hero.lost, self.id: most - after})
        return f"{self.name} {before} → {after}" + (f", {self.in_words}" if self.in_words and not after else "")


def _growing_with(attribute: str) -> Callable[[Hero], dict[str, int]]:
    def parts(hero: Hero) -> dict[str, int]:
        score = hero.score(attribute)
        return {"Base": 15, attribute: score, "Levels after the first": (hero.level - 1) * max(5 + score, 1)}

    return parts


HIT_POINTS = Reserve("hit_points", "Hit points", _growing_with("Constitution"), "wounded", "gravely wounded")
FOCUS = Reserve("focus_points", "Focus points", _growing_with("Wisdom"), "fatigued", "mentally fatigued")
SURGES = Reserve("surges", "Surges", lambda hero: {"Base": 2, "One for every fifth level": hero.level // 5})
POOLS = (HIT_POINTS, FOCUS, SURGES)
