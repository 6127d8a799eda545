"""What a GM does to a character. With a `version`, each is refused if another GM or the player got there first."""

from collections.abc import Callable, Mapping
from functools import partial
from uuid import UUID

from campaigns.access import require_gm
from campaigns.errors import StaleError
from campaigns.models import Membership
from characters import journal
from characters.dossier import Dossier
from characters.models import Character
from events import threads
from rules.common import rulings
from rules.core.moves import Order
from rules.schema import problems
from rules.schema.checks import Check
from rules.schema.events import Event, Outcome


def _rule(
    gm: Membership,
    character: Character,
    version: int | None,
    name: str,
    ruling_for: Callable[[Dossier], rulings.Ruling],
    shared_as: UUID | None = None,
) -> Dossier:
    require_gm(gm)
    with journal.playing(character, version) as dossier:
        return journal.rule(gm, dossier, name, ruling_for(dossier), shared_as)


def skip(gm: Membership, character: Character, version: int | None = None) -> Dossier:
    return _rule(gm, character, version, "skip", lambda _: rulings.skip)


def play(
    gm: Membership,
    character: Character,
    event: object,
    version: int | None = None,
    occasion: str | None = None,
    shared_as: UUID | None = None,
) -> Dossier:
    """`occasion` guards like a version, but lets the player take other steps meanwhile."""

    def ruling(dossier: Dossier) -> rulings.Ruling:
        if occasion is not None and occasion != dossier.occasion_key:
            raise StaleError(
                f"That moment has passed: another GM got there first, or {character} moved on. Nothing was played."
            )
        return partial(rulings.play_event, event=problems.read(Event, event, dossier.vocabulary))

    return _rule(gm, character, version, "event", ruling, shared_as)


def give(
    gm: Membership, character: Character, effects: object, version: int | None = None, after: int | None = None
) -> Dossier:
    """`after` is the last journal entry that the GM had seen. It lets the player go on, but no gift go twice."""

    def ruling(dossier: Dossier) -> rulings.Ruling:
        if after is not None and dossier.character.steps.filter(name="effects", number__gt=after).exists():
            raise StaleError(
                f"{character} was given effects since you looked. Check the sheet, and apply these again if need be."
            )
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
        # A refusal of the ruling takes this back too.
        if (scene := threads.current_event(dossier)) and scene.is_open_to_table:
            threads.open_to_table(gm, character, scene.number, is_open=False)
        return partial(rulings.close_event, outcome=outcome)

    return _rule(gm, character, version, "close", ruling)


def approve(gm: Membership, character: Character, version: int | None = None, note: str = "") -> Dossier:
    return _rule(gm, character, version, "approve", lambda _: partial(rulings.approve, note=note))


def send_back(gm: Membership, character: Character, note: str = "", version: int | None = None) -> Dossier:
    def ruling(dossier: Dossier) -> rulings.Ruling:
        dossier.character.texts_at_return = dict(dossier.character.texts)
        return partial(rulings.send_back, note=note)

    return _rule(gm, character, version, "return", ruling)


def reject(gm: Membership, character: Character, note: str = "", version: int | None = None) -> Dossier:
    return _rule(gm, character, version, "reject", lambda _: partial(rulings.reject, note=note))


def retire(gm: Membership, character: Character, version: int | None = None) -> Dossier:
    return _rule(gm, character, version, "retire", lambda _: rulings.retire)


def set_level(gm: Membership, character: Character, level: int, version: int | None = None) -> Dossier:
    return _rule(gm, character, version, "level", lambda _: partial(rulings.set_level, level=level))


def die(gm: Membership, character: Character, note: str = "", version: int | None = None) -> Dossier:
    return _rule(gm, character, version, "die", lambda _: partial(rulings.die, note=note))


def drop_effects(gm: Membership, character: Character, version: int | None = None) -> Dossier:
    return _rule(gm, character, version, "drop_effects", lambda _: rulings.drop_effects)


def update(
    gm: Membership, character: Character, attributes: Mapping[str, object] | None = None, version: int | None = None
) -> Dossier:
    return _rule(gm, character, version, "update", lambda _: partial(rulings.update, attributes=attributes or {}))


def warnings(dossier: Dossier, details: Mapping[str, object]) -> list[str]:
    """What is legal but probably not meant in the effects or the event of a ruling that was made."""
    found: list[str] = []
    if "effects" in details:
        problems.read(Outcome, {"effects": details["effects"]}, dossier.vocabulary, found)
    if "event" in details:
        problems.read(Event, details["event"], dossier.vocabulary, found)
    return found


def make_own(gm: Membership, character: Character, ruling: str, name: str, version: int | None = None) -> Dossier:
    """One of the rulings that the character's method adds."""
    return _rule(
        gm, character, version, ruling, lambda _: partial(rulings.make_move, name=ruling, order=Order(name=name))
    )
