"""What an effect or a check that is still being typed would mean for one character."""

from characters.dossier import Dossier
from packs.forms import Preview
from rules import gains, problems, rulings
from rules.checks import Check
from rules.errors import RuleError
from rules.words import percent

MAX_EFFECTS = 100


def of_effects(dossier: Dossier, typed: list[str]) -> list[Preview]:
    readings = [_read(dossier, each) for each in typed[:MAX_EFFECTS]]
    sound = [each for each in readings if isinstance(each, str)]
    outcomes = iter(gains.preview(dossier.state, sound, dossier.setting))
    return [Preview(next(outcomes)) if isinstance(each, str) else each for each in readings]


def _read(dossier: Dossier, typed: str) -> str | Preview:
    try:
        effect = dossier.vocabulary.effect(typed)
        rulings.refuse_if_early(dossier.state, dossier.setting, [effect])
    except RuleError as error:
        return Preview(str(error), is_refused=True)
    return effect


def of_check(dossier: Dossier, typed: object) -> Preview:
    try:
        check = problems.read(Check, typed, dossier.vocabulary)
        rulings.refuse_if_early(dossier.state, dossier.setting, (), [check])
    except RuleError as error:
        return Preview(str(error), is_refused=True)
    attempt = dossier.method.attempt(dossier.state, check, dossier.setting)
    odds = "" if attempt.odds is None else f"{percent(attempt.odds)} for {dossier.character}: "
    return Preview(f"{odds}{attempt.sources} · {attempt.arithmetic}")
