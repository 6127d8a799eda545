"""The prompts for rolls, which every kind of step words alike."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

from rules.core.prompts import AssignPrompt, Detail, RollPrompt, Scene
from rules.core.turn import AnySetting
from rules.core.values import Values
from rules.notation.dice import Notation, dice_in, parse
from rules.notation.effects import DIE, Adjustment, Change, parts_of, show
from rules.notation.formulas import Formula
from rules.notation.reading import parse_effect
from rules.notation.rolls import Roll
from rules.notation.words import slot
from rules.schema.checks import Attempt
from rules.schema.game import Game, as_usual

FINAL = "The roll is final, and the GM sees it as you do."
USUAL_GAME = as_usual(Game, "")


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


def ask_formula(step: str, formula: Formula, values: Values, *, title: str, lede: str) -> RollPrompt:
    """Its `dice` are the formula's dice terms alone, and its reading has the rest, with the numbers filled in."""
    asked = ask_roll(step, dice_in(formula), title=title, lede=lede)
    return replace(asked, reading=values.to_roll(formula).reading, is_one_total=True)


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
    step: str,
    rolls: tuple[Roll, ...],
    meanings: Mapping[str, str],
    *,
    title: str,
    optional: bool = False,
    game: Game = USUAL_GAME,
) -> AssignPrompt:
    """With no rolls, it is the game's array that is assigned."""
    scores = scores_of(rolls, game)
    return AssignPrompt(
        step=step,
        title=title,
        lede="Tap where each roll goes, or leave it."
        if optional
        else "Tap an attribute to give it that score. If it already has one, the two trade places.",
        values=scores,
        modifiers=tuple(map(game.modifier_of, scores)) if game.has_modifiers else (),
        rolls=rolls,
        slots=tuple(map(slot, meanings)),
        details=_details(tuple(meanings.items())),
        optional=optional,
        note="Back lets you rearrange them, until your next roll.",
    )


@lru_cache(maxsize=256)
def _details(meanings: tuple[tuple[str, str], ...]) -> tuple[Detail, ...]:
    return tuple(Detail(name=name, text=text) for name, text in meanings)


def scores_of(rolls: Sequence[Roll], game: Game) -> tuple[int, ...]:
    return tuple([game.within_range(roll.total) for roll in rolls]) or game.scores.array or ()


def stakes(success: str, failure: str) -> tuple[Detail, Detail]:
    return Detail(name="On a success", text=success, tone="good"), Detail(name="On a failure", text=failure, tone="bad")


def in_brief(
    effects: Sequence[str], money: str, otherwise: str = "Nothing changes", *, with_secrets: bool = False
) -> str:
    return " · ".join(show(effect, money, with_secrets=with_secrets) for effect in effects) or otherwise


def brief(effects: Sequence[str], setting: AnySetting, otherwise: str = "Nothing changes") -> str:
    """Without those that only keep the books."""
    unshown = setting.game.unshown
    shown = [effect for effect in effects if not _keeps_the_books(effect, unshown)] if unshown else effects
    return (
        " · ".join("Death" if effect == DIE.word else setting.vocabulary.as_now(effect) for effect in shown)
        or otherwise
    )


def _keeps_the_books(effect: str, unshown: frozenset[str]) -> bool:
    *_, last = parts_of(parse_effect(effect))
    return isinstance(last, Change | Adjustment) and last.subject in unshown
