"""What a simulation found. It is stored as JSON, so a new field needs a default."""

from typing import Literal

from pydantic import BaseModel, Field

from rules.lifepath.attributes import MAIN

PlayerName = Literal["sensible", "random"]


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


class CareerFigures(BaseModel):
    name: str
    stints: int = Field(description="How often someone joined it.")
    years: int
    acceptance: Rate
    mishap: Rate
    promotion: Rate
    levels_a_year: float | None = Field(description="Skill levels from joining to leaving, events included.")
    points_a_year: float | None = Field(description="The same for attribute points.")


class SchoolFigures(BaseModel):
    name: str
    acceptance: Rate
    graduation: Rate
    levels_a_year: float | None


class Outlier(BaseModel):
    career: str
    figure: Literal["acceptance", "mishap", "promotion", "levels_a_year"]
    text: str


class UnseenEvent(BaseModel):
    deck: str
    title: str


class Report(BaseModel):
    pack: str
    lives: int
    seed: int
    player: PlayerName
    has_events: bool = Field(description="False under the house rule `gm_moments: none`.")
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
