"""What an average character would be shown, and its odds."""

from dataclasses import dataclass
from functools import reduce
from typing import Any

from packs.forms import Preview
from rules import problems
from rules.asking import in_brief
from rules.checks import Check
from rules.content import Content, Named
from rules.drafts import Location
from rules.errors import RuleError
from rules.events import Choice, Event, Outcome
from rules.house_rules import HouseRules
from rules.method import AnyMethod
from rules.pack import Pack
from rules.prompts import Option, Scene
from rules.scenes import EventChoice
from rules.turn import AnySetting, Setting
from rules.words import percent


@dataclass(frozen=True)
class Shown:
    title: str = ""
    text: str = ""
    effects: str = ""
    options: tuple[Option, ...] = ()


def setting_of(method: AnyMethod, pack: Pack, rules: HouseRules) -> AnySetting:
    return Setting(method=method, rules=rules, revision=0, revisions=lambda _: pack)


def shown(setting: AnySetting, location: Location) -> Shown | None:
    thing, parent = _thing(setting.pack, location), _thing(setting.pack, location[:-2])
    match thing:
        case Event() | Choice():
            return _event(thing if isinstance(thing, Event) else parent, setting)
        case Outcome():
            return Shown(text=thing.text, effects=in_brief(thing.effects, setting.rules.money))
        case Named():
            step = setting.method.offering(str(location[-2]), parent.name, setting.revision)
            offers = getattr(step.prompt(setting.method.average(), setting), "options", ()) if step else ()
            plain = Option(id=thing.name, label=thing.name, text=thing.text)
            return Shown(options=(next((each for each in offers if each.id == thing.name), plain),))
    return None


def _thing(pack: Content, location: Location) -> Any:
    start: Any = pack
    return reduce(lambda held, step: held[step] if isinstance(step, int) else getattr(held, step), location, start)


def _event(event: Event, setting: AnySetting) -> Shown:
    step = EventChoice(Scene(title=event.title, text=event.text), event.offered_choices)
    effects = in_brief(event.effects, setting.rules.money, otherwise="")
    return Shown(event.title, event.text, effects, step.prompt(setting.method.average(), setting).options)


def of_effects(setting: AnySetting, typed: list[str]) -> list[Preview]:
    """Only the refusals: there is no character for the others to change."""
    vocabulary, refusals = setting.method.vocabulary(setting.pack, setting.rules), []
    for each in typed:
        try:
            vocabulary.effect(each)
        except RuleError as error:
            refusals.append(Preview(str(error), is_refused=True))
    return refusals


def of_check(setting: AnySetting, typed: object) -> Preview:
    try:
        check = problems.read(Check, typed, setting.method.vocabulary(setting.pack, setting.rules))
    except RuleError as error:
        return Preview(str(error), is_refused=True)
    average = setting.method.average()
    attempt = setting.method.attempt(average, check, setting)
    trained = setting.method.attempt(average, check.model_copy(update={"skill": None}), setting).odds
    if attempt.odds is None or trained is None:
        return Preview(f"For an average character: {attempt.arithmetic}")
    skilled = f" untrained, and {percent(trained)} with {check.skill} 0" if check.skill else f": {attempt.arithmetic}"
    return Preview(f"{percent(attempt.odds)} for an average character{skilled}")
