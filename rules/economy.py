"""The arithmetic of points: who is new, what a claim costs, and a protégé's share."""

from dataclasses import dataclass
from datetime import MAXYEAR, date

from rules.notation.dice import parse
from rules.notation.errors import RuleError
from rules.schema.house_rules import BonusAt

VETERAN_LEVELS = 10
CLAIMS_PER_GAME = 3
CLAIMS_BELOW_LEVEL = 3
LUCK_DIE = parse("1d6")
PROTEGE_COST = 1


def a_year_after(day: date) -> date:
    if day.year == MAXYEAR:
        return date.max
    return date(day.year + 1, 3, 1) if (day.month, day.day) == (2, 29) else day.replace(year=day.year + 1)


@dataclass(frozen=True)
class Experience:
    """How far a player has come. `since` is None until they have played."""

    levels: int
    since: date | None

    @property
    def year_ends(self) -> date | None:
        return a_year_after(self.since) if self.since else None

    def is_new(self, on: date) -> bool:
        return self.levels < VETERAN_LEVELS or self.year_ends is None or on < self.year_ends


@dataclass(frozen=True)
class Claimant:
    """A character at a game, with what its player has claimed there."""

    experience: Experience
    game_date: date
    level: int
    claims: int
    luck: int
    today: date = date.max

    @property
    def obstacle(self) -> str | None:
        if self.game_date > self.today:
            return f"This game is still to come. Its claims open on {self.game_date}."
        if not self.experience.is_new(self.game_date):
            since = f"{self.experience.levels} levels, and a year of play since {self.experience.since}"
            return f"Only new players claim fraction points, and this one has {since}."
        if self.level >= CLAIMS_BELOW_LEVEL:
            return f"A claim needs a character below level {CLAIMS_BELOW_LEVEL}, and this one is level {self.level}."
        if self.claims >= CLAIMS_PER_GAME:
            return f"A player may claim {CLAIMS_PER_GAME} fraction points in a game, and this one has {self.claims}."
        return "A claim needs at least 1 free luck, and this character has 0." if self.luck < 1 else None

    def luck_spent(self, face: int) -> int:
        if self.obstacle:
            raise RuleError(self.obstacle)
        return min(face, self.luck)


@dataclass(frozen=True)
class Sharing:
    """An off-stage protégé's part in the mentor's XP."""

    mentor_xp: int
    target: int
    bonus_at: BonusAt

    @property
    def earned(self) -> int:
        return max(self.mentor_xp - self.target, 0)

    @property
    def share(self) -> int:
        return self.earned // 2

    @property
    def progress(self) -> int:
        return min(self.earned if self.bonus_at == "mentor" else self.share, self.target)

    @property
    def bonus(self) -> int:
        return self.target if self.progress == self.target else 0

    @property
    def xp(self) -> int:
        return self.share + self.bonus
