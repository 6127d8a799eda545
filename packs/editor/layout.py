"""Where each key stands on its page. A key that is not named here is shown too, so a new one needs no entry."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from packs.editor.parts import Part
from rules.schema.content import Content
from rules.schema.events import Event
from rules.schema.game import Game
from rules.schema.pack import Pack

LONGEST_GRID = 120
"""A longer list has a page for each entry."""
REST = "*"


@dataclass(frozen=True)
class Plan:
    title: str
    keys: str
    hint: str = ""
    folds: bool = False


@dataclass(frozen=True)
class Group:
    plan: Plan
    rows: dict[str, Any]
    is_open: bool


MORE = Plan("More", REST, folds=True)
PLANS: dict[str, tuple[Plan, ...]] = {
    "Game": (
        Plan("", "attributes"),
        Plan("Scores", "scores upbringing_scores range modifier"),
        Plan("", "figures"),
        Plan("Checks", "check_dice untrained_penalty skill_cap training_bonus roll_under difficulties"),
        Plan("What a character picks", "counts max_weaknesses"),
        Plan("The years", "first_age start_age max_terms school_ages term_years refusal_years mishap_years"),
        Plan("Money, gear and the sheet", "money gear_title gear fields look"),
        Plan("Levels", "levels each_level"),
        Plan("Effects for everyone", "first each_term after_term on_refusal on_leave last"),
        Plan("", "mishaps"),
        Plan("Other keys", REST, "These matter to other methods.", folds=True),
    ),
    "Career": (
        Plan("", "name text"),
        Plan("Getting in", "application requires entry"),
        Plan("", "assignments"),
        Plan("Serving with no assignments", "training risk promotion", "For a career that has none.", folds=True),
        Plan("", "ranks mishaps"),
        Plan("Term by term, and leaving", REST, folds=True),
    ),
    "Assignment": (Plan("", "name text training risk promotion"), MORE),
    "Choice": (Plan("", "label text effects"), Plan("A check, and more", REST, folds=True)),
    "Table": (Plan("", "name dice text on_sheet rows gains"), MORE),
    "Row": (Plan("", "roll name text effects"), MORE),
    "Rank": (Plan("", "name effects"), MORE),
    "Mishap": (Plan("", "text effects"), MORE),
    "Attribute": (Plan("", "name short text"), MORE),
    "Figure": (Plan("", "name formula pool"), MORE),
}
ONLY_FOR = {"term_years": "first_age", "training_bonus": "counts", "max_weaknesses": "counts"}
"""Keys that every game has, but that matter only to one that has the second key too."""


def groups(model: type[Content], rows: Mapping[str, Any], holds: Callable[[str], bool]) -> list[Group]:
    plans = next((PLANS[kind.__name__] for kind in model.__mro__ if kind.__name__ in PLANS), (Plan("", REST),))
    idle = {key for key, other in ONLY_FOR.items() if issubclass(model, Game) and other not in rows}
    left, made = dict(rows), []
    for plan in plans:
        keys = list(left) if plan.keys == REST else [key for key in plan.keys.split() if key in left.keys() - idle]
        if keys:
            made.append(Group(plan, {key: left.pop(key) for key in keys}, any(map(holds, keys))))
    return made


def is_a_grid(owner: type[Content], part: Part, length: int) -> bool:
    return not issubclass(owner, Pack) and part.model is not Event and length <= LONGEST_GRID


def blank_rows(part: Part, *, is_new: bool) -> int:
    """How many an empty grid begins with."""
    return {"rows": 4, "ranks": 2, "mishaps": 2}.get(part.key, part.usually) if is_new else 0
