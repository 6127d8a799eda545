"""The prompts for rolls, which every kind of step words alike."""

from collections.abc import Sequence

from rules.checks import Attempt
from rules.dice.notation import Notation, parse
from rules.effects import show
from rules.prompts import Detail, RollPrompt, Scene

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


def stakes(success: str, failure: str) -> tuple[Detail, Detail]:
    return Detail(name="On a success", text=success, tone="good"), Detail(name="On a failure", text=failure, tone="bad")


def in_brief(effects: Sequence[str], money: str, otherwise: str = "Nothing changes") -> str:
    return " · ".join(show(effect, money) for effect in effects) or otherwise
