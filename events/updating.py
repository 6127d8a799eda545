"""What moving a character to its pack's present game would change."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

from characters.dossier import Dossier
from rules.common import rulings
from rules.core.state import State
from rules.notation.rolls import Dice

NONE = "–"


@dataclass(frozen=True)
class Difference:
    name: str
    before: str
    after: str


def differences(dossier: Dossier, attributes: Mapping[str, object]) -> list[Difference]:
    """Every number on the sheet, before and after."""
    turn = rulings.rule(dossier.state, partial(rulings.update, attributes=attributes), Dice(int), dossier.setting)
    before, after = _numbers(dossier, dossier.state), _numbers(dossier, turn.state)
    return [Difference(name, before.get(name, NONE), after.get(name, NONE)) for name in before | after]


def _numbers(dossier: Dossier, state: State) -> dict[str, str]:
    sheet = dossier.method.sheet(state, dossier.setting, dossier.character.texts, ())
    scores = {score.name: f"{score.value} ({score.note})" if score.note else score.value for score in sheet.attributes}
    return scores | {entry.name: entry.value for entry in (*sheet.vitals, *sheet.skills, *sheet.saves)}
