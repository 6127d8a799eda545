"""What a GM does to a character. With a `version`, each is refused if another GM or the player got there first."""

from collections.abc import Callable
from functools import partial

from campaigns.access import require_gm
from campaigns.models import Membership
from characters import journal
from characters.dossier import Dossier
from characters.models import Character
from rules import problems, rulings
from rules.checks import Check
from rules.events import Event, Outcome


def _rule(
    gm: Membership,
    character: Character,
    version: int | None,
    name: str,
    ruling_for: Callable[[Dossier], rulings.Ruling],
) -> Dossier:
    require_gm(gm)
    with journal.locked(character, version) as dossier:
        turn = rulings.rule(dossier.state, ruling_for(dossier), journal.dice(), dossier.setting)
        return journal.record(dossier, turn, name, gm, is_ruling=True)


def skip(gm: Membership, character: Character, version: int | None = None) -> Dossier:
    return _rule(gm, character, version, "skip", lambda _: rulings.skip)


def play(gm: Membership, character: Character, event: object, version: int | None = None) -> Dossier:
    def ruling(dossier: Dossier) -> rulings.Ruling:
        return partial(rulings.play_event, event=problems.read(Event, event, dossier.vocabulary))

    return _rule(gm, character, version, "event", ruling)


def give(gm: Membership, character: Character, effects: object, version: int | None = None) -> Dossier:
    def ruling(dossier: Dossier) -> rulings.Ruling:
        outcome = problems.read(Outcome, {"effects": effects}, dossier.vocabulary)
        return partial(rulings.apply_effects, effects=outcome.effects)

    return _rule(gm, character, version, "effects", ruling)


def call_for_check(gm: Membership, character: Character, check: object, version: int | None = None) -> Dossier:
    def ruling(dossier: Dossier) -> rulings.Ruling:
        return partial(rulings.call_for_check, check=problems.read(Check, check, dossier.vocabulary))

    return _rule(gm, character, version, "check", ruling)


def close(
    gm: Membership, character: Character, text: str = "", effects: object = (), version: int | None = None
) -> Dossier:
    def ruling(dossier: Dossier) -> rulings.Ruling:
        outcome = problems.read(Outcome, {"text": text, "effects": effects}, dossier.vocabulary)
        return partial(rulings.close_event, outcome=outcome)

    return _rule(gm, character, version, "close", ruling)


def approve(gm: Membership, character: Character, version: int | None = None) -> Dossier:
    return _rule(gm, character, version, "approve", lambda _: rulings.approve)


def send_back(gm: Membership, character: Character, note: str = "", version: int | None = None) -> Dossier:
    return _rule(gm, character, version, "return", lambda _: partial(rulings.send_back, note=note))


def reject(gm: Membership, character: Character, note: str = "", version: int | None = None) -> Dossier:
    return _rule(gm, character, version, "reject", lambda _: partial(rulings.reject, note=note))


def retire(gm: Membership, character: Character, version: int | None = None) -> Dossier:
    return _rule(gm, character, version, "retire", lambda _: rulings.retire)


def set_level(gm: Membership, character: Character, level: int, version: int | None = None) -> Dossier:
    return _rule(gm, character, version, "level", lambda _: partial(rulings.set_level, level=level))
