"""What a simulation found. It is stored as JSON, so a new field needs a default."""

from typing import Literal

from pydantic import BaseModel, Field

from rules.lifepath.attributes import MAIN

PlayerName = Literal["sensible", "random"]
NumberKind = Literal["attribute", "figure", "money"]
GroupKind = Literal["table", "options", "ranks", "mishaps", "events"]


class Rate(BaseModel):
    rolls: int
    rate: float | None = Field(description="From 0 to 1, or null if it was never rolled.")


class AgeFigures(BaseModel):
    """Means over the lives with one starting age."""

    start_age: int
    lives: int
    skill_levels: float = Field(description="All of a character's skill levels, added up.")
    best_skill: float
    attributes: dict[str, float]
    years_refused: float


class AssignmentFigures(BaseModel):
    name: str
    mishap: Rate
    risk: float | None = Field(
        description="The mean odds of a mishap, over its risk checks. It is 0 with no check, and null if none was made."
    )


class CareerFigures(BaseModel):
    name: str
    stints: int = Field(description="How often someone joined it.")
    years: int
    acceptance: Rate
    mishap: Rate
    promotion: Rate
    levels_a_year: float | None = Field(description="Skill levels from joining to leaving, events included.")
    points_a_year: float | None = Field(description="The same for attribute points.")
    levels_error: float = Field(default=0, description="The standard error of `levels_a_year`.")
    points_error: float = Field(default=0, description="The standard error of `points_a_year`.")
    assignments: list[AssignmentFigures] = []


class SchoolFigures(BaseModel):
    name: str
    acceptance: Rate
    graduation: Rate
    levels_a_year: float | None


class Outlier(BaseModel):
    career: str
    figure: Literal["acceptance", "mishap", "promotion", "levels_a_year", "points_a_year", "assignment_risk"]
    text: str
    assignment: str | None = None


class UnseenEvent(BaseModel):
    deck: str
    title: str


class Band(BaseModel):
    least: int
    most: int
    lives: int


class Spread(BaseModel):
    """One number, over the finished characters. For a pool it is the maximum."""

    kind: NumberKind
    name: str
    mean: float
    least: int
    most: int
    bands: list[Band]


class Frequency(BaseModel):
    name: str
    times: int
    lives: int = Field(description="In how many it came up at least once.")


class Group(BaseModel):
    """The rows of a table, the options of a step, a career's ranks or mishaps, or a deck's events and their choices."""

    kind: GroupKind
    title: str
    entries: list[Frequency]


class Missing(BaseModel):
    kind: GroupKind
    group: str
    name: str = Field(description="Empty for a whole table.")
    why: str = ""


class DeathFigures(BaseModel):
    source: str = Field(description="The career, event or chapter in which it happened.")
    cause: str
    lives: int


class Stuck(BaseModel):
    step: str
    why: str
    lives: int


class Report(BaseModel):
    """The figures of careers, schools and ages are empty for a method that has none."""

    pack: str
    method: str = "lifepath"
    lives: int
    seed: int
    player: PlayerName
    has_events: bool = Field(description="False under the house rule `gm_moments: none`, or with no GM moments.")
    skill_levels: float
    years_refused: float
    lives_by_years_refused: list[int] = Field(description="How many lives lost no year, one year, and so on.")
    attribute_names: list[str] = Field(default=list(MAIN), description="In the order of the sheet.")
    ages: list[AgeFigures]
    careers: list[CareerFigures]
    schools: list[SchoolFigures]
    outliers: list[Outlier]
    untrained_skills: list[str] = Field(description="No effect in the pack raises them.")
    unseen_events: list[UnseenEvent]
    finished: int | None = Field(
        default=None, description="The lives that neither died nor stuck. Null in a report that lacks the keys below."
    )
    deaths: list[DeathFigures] = []
    stuck: list[Stuck] = Field(default=[], description="The lives that do not end.")
    cut_short: dict[str, int] = Field(default={}, description="By event, the lives in which its effects had no end.")
    spreads: list[Spread] = []
    groups: list[Group] = []
    unreachable: list[Missing] = Field(default=[], description="What the pack proves that no life can reach.")
    unseen: list[Missing] = Field(default=[], description="What else did not come up in these lives.")
