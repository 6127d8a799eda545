from dataclasses import dataclass

from rules.schema.house_rules import BaseHouseRules


@dataclass(frozen=True)
class Rule:
    text: str
    follows: tuple[str, ...] = ()
    """The house rules that are filled into it."""
    is_ruling: bool = False
    """Whether it is Chargen's own reading, where the game is silent or unclear."""

    def is_changed(self, rules: BaseHouseRules) -> bool:
        usual = type(rules)()
        return any(getattr(rules, name) != getattr(usual, name) for name in self.follows)


@dataclass(frozen=True)
class Example:
    typed: str
    meaning: str


@dataclass(frozen=True)
class Topic:
    id: str
    title: str
    rules: tuple[Rule, ...]
    steps: tuple[str, ...] = ()
    """The names of the steps that link to it."""
    examples: tuple[Example, ...] = ()


@dataclass(frozen=True)
class Part:
    id: str
    title: str
    text: str
    topics: tuple[Topic, ...]


def rule(text: str, *follows: str) -> Rule:
    return Rule(text, follows)


def ruling(text: str, *follows: str) -> Rule:
    return Rule(text, follows, is_ruling=True)


def topic(id: str, title: str, *rules: Rule, steps: tuple[str, ...] = ()) -> Topic:  # noqa: A002
    return Topic(id, title, rules, steps)
