"""The prompts for rolls, which every kind of step words alike."""

from collections.abc import Mapping, Sequence

from rules.core.prompts import AssignPrompt, Detail, RollPrompt, Scene
from rules.core.turn import AnySetting
from rules.notation.dice import Notation, parse
from rules.notation.effects import show
from rules.notation.rolls import Roll
from rules.notation.words import slot
from rules.schema.checks import Attempt, modifier

FINAL = "The roll is final, and the GM sees it as you do."


def ask_roll(
    step: str, notations: Sequence[Notation], *, title: str, lede: str, details: tuple[Detail, ...] = ()
) -> RollPrompt:
    return RollPrompt(
        step=step,
        title=title,
        lede=lede,
        dice=tuple(each.text for each in notations),
        sides=tuple(tuple(each.die_sides) for each in notations),
        reading=notations[0].reading,
        details=details,
        button="Roll",
        note=FINAL,
    )


def ask_check(
    step: str,
    attempt: Attempt,
    *,
    title: str,
    lede: str = "",
    stakes: tuple[Detail, ...] = (),
    scene: Scene | None = None,
) -> RollPrompt:
    notation = parse(attempt.dice)
    return RollPrompt(
        step=step,
        title=title,
        lede=lede,
        scene=scene,
        dice=(notation.text,),
        sides=(tuple(notation.die_sides),),
        reading=notation.reading,
        odds=attempt.odds,
        attempt=attempt,
        details=stakes,
        button="Roll",
        note=FINAL,
    )


def ask_assign(
    step: str, rolls: tuple[Roll, ...], meanings: Mapping[str, str], *, title: str, optional: bool = False
) -> AssignPrompt:
    return AssignPrompt(
        step=step,
        title=title,
        lede="Tap where each roll goes, or leave it."
        if optional
        else "Tap an attribute to give it that score. If it already has one, the two trade places.",
        values=tuple(roll.total for roll in rolls),
        modifiers=tuple(modifier(roll.total) for roll in rolls),
        rolls=rolls,
        slots=tuple(map(slot, meanings)),
        details=tuple(Detail(name=name, text=text) for name, text in meanings.items()),
        optional=optional,
        note="Back lets you rearrange them, until your next roll.",
    )


def stakes(success: str, failure: str) -> tuple[Detail, Detail]:
    return Detail(name="On a success", text=success, tone="good"), Detail(name="On a failure", text=failure, tone="bad")


def in_brief(effects: Sequence[str], money: str, otherwise: str = "Nothing changes") -> str:
    return " · ".join(show(effect, money) for effect in effects) or otherwise


def brief(effects: Sequence[str], setting: AnySetting, otherwise: str = "Nothing changes") -> str:
    return " · ".join(map(setting.vocabulary.as_now, effects)) or otherwise
