from collections.abc import Mapping
from functools import cache

from rules.core.method import AnyMethod
from rules.core.topics import Part
from rules.house_rules import HouseRules
from rules.methods import METHODS
from rules.reference import common, points
from rules.schema.game import Game


def parts(rules: HouseRules, games: Mapping[str, Game] | None = None) -> list[Part]:
    """Those that apply to a campaign, whose packs have these games."""
    methods = (of_method(METHODS[name], rules, (games or {}).get(name)) for name in rules.allowed_methods)
    return [*methods, common.part(rules), *([points.part(rules)] if rules.points else [])]


def of_method(method: AnyMethod, rules: HouseRules, game: Game | None = None) -> Part:
    topics = method.reference(rules, game) if game and game.written else method.reference(rules)
    return Part(method.name, method.title, method.text, topics)


@cache
def place_of(method: AnyMethod, step: str) -> tuple[str, str]:
    """The part and the topic that explain a step. No house rule moves one."""
    usual = HouseRules()
    for part in (of_method(method, usual), common.part(usual), points.part(usual)):
        for topic in part.topics:
            if step in topic.steps:
                return part.id, topic.id
    return method.name, ""
