"""What an average character would be shown, and its odds."""

from dataclasses import dataclass
from functools import reduce
from typing import Any

from packs import previews
from packs.forms import Preview
from rules.common.asking import in_brief
from rules.common.scenes import EventChoice
from rules.core.method import AnyMethod
from rules.core.prompts import Option, Scene
from rules.core.turn import AnySetting, Setting
from rules.house_rules import HouseRules
from rules.notation.words import percent
from rules.schema.checks import Check
from rules.schema.content import Content, Named
from rules.schema.events import Choice, Event, Outcome
from rules.schema.flaws import Location
from rules.schema.pack import Pack
from rules.schema.tables import Chapter, Table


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
            return Shown(text=thing.text, effects=in_brief(thing.effects, setting.game.money))
        case Table():
            return Shown(thing.name, thing.text)
        case Chapter():
            return Shown(thing.title or "", thing.text, in_brief(thing.effects, setting.game.money))
        case Named():
            step = setting.method.offering(str(location[-2]), getattr(parent, "name", ""), setting.revision)
            offers = getattr(step.prompt(setting.method.average_in(setting), setting), "options", ()) if step else ()
            plain = Option(id=thing.name, label=thing.name, text=thing.text)
            return Shown(options=(next((each for each in offers if each.id == thing.name), plain),))
    return None


def _thing(pack: Content, location: Location) -> Any:
    start: Any = pack
    return reduce(lambda held, step: held[step] if isinstance(step, int) else getattr(held, step), location, start)


def _event(event: Event, setting: AnySetting) -> Shown:
    step = EventChoice(Scene(title=event.title, text=event.text), event.offered_choices)
    effects = in_brief(event.effects, setting.game.money, otherwise="")
    return Shown(event.title, event.text, effects, step.prompt(setting.method.average_in(setting), setting).options)


def of_effects(setting: AnySetting, typed: list[str]) -> list[Preview]:
    """Only the refusals: what the others would do to a made-up character is no news."""
    return [line for line in previews.of_effects(setting.method.average_in(setting), setting, typed) if line.is_refused]


def of_check(setting: AnySetting, typed: object) -> Preview:
    average = setting.method.average_in(setting)

    def in_words(check: Check) -> str:
        attempt = setting.method.attempt(average, check, setting)
        trained = setting.method.attempt(average, check.model_copy(update={"skill": None}), setting).odds
        if attempt.odds is None or trained is None:
            return f"For an average character: {attempt.arithmetic}"
        rest = f" untrained, and {percent(trained)} with {check.skill} 0" if check.skill else f": {attempt.arithmetic}"
        return f"{percent(attempt.odds)} for an average character{rest}"

    return previews.of_check(average, setting, typed, in_words)
