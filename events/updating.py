"""Moving characters to their pack's present game, and what that would change."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

from campaigns.errors import StaleError
from campaigns.locking import changing
from characters.dossier import Dossier
from events import rulings as services
from packs.editor.open_pack import OpenPack
from rules.common import rulings
from rules.core.state import State
from rules.notation.errors import RuleError
from rules.notation.rolls import Dice
from rules.notation.words import slot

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


@dataclass(frozen=True)
class Behind:
    """A character that keeps an older game."""

    dossier: Dossier
    scores: Mapping[str, object]
    """For the attributes that are new to it."""
    differences: list[Difference]
    obstacle: str = ""

    @classmethod
    def of(cls, dossier: Dossier, scores: Mapping[str, object] | None = None) -> "Behind":
        """With no scores, each new attribute is middling."""
        if scores is None:
            game, needed = dossier.setting.game, rulings.scores_needed(dossier.state, dossier.setting)
            scores = dict.fromkeys(map(slot, needed), game.within_range(game.scores.middling()))
        try:
            return cls(dossier, scores, differences(dossier, scores))
        except RuleError as error:
            return cls(dossier, scores, [], str(error))

    @property
    def changes(self) -> list[Difference]:
        return [number for number in self.differences if number.before != number.after]


def update_together(pack: OpenPack, scores: Mapping[int, Mapping[str, object]], revision: int | None = None) -> None:
    """Each character by its id, with the scores that it needs. If one is refused, none is updated."""
    with changing(pack.gm.campaign_id) as campaign:
        behind = {each.character.pk: each for each in Dossier.open_behind(campaign, pack.method.name)}
        if not scores.keys() <= behind.keys() or any(revision not in (None, behind[pk].revision) for pk in scores):
            raise StaleError("The pack or a character has changed since you looked, so nobody was updated. Look again.")
        for pk, attributes in scores.items():
            try:
                services.update(pack.gm, behind[pk].character, attributes)
            except RuleError as error:
                raise RuleError(f"{behind[pk].character}: {error} Nobody was updated.") from None


def _numbers(dossier: Dossier, state: State) -> dict[str, str]:
    sheet = dossier.method.sheet(state, dossier.setting, dossier.character.texts, ())
    scores = {score.name: f"{score.value} ({score.note})" if score.note else score.value for score in sheet.attributes}
    return scores | {entry.name: entry.value for entry in (*sheet.vitals, *sheet.skills, *sheet.saves)}
