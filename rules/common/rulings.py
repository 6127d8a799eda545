"""What the GM may do to a character. Each ruling is a function of a turn, which `rule` carries out."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from rules.common import scenes
from rules.common.gains import Effects
from rules.common.moments import Moment
from rules.common.scenes import EventOpen, EventRoll
from rules.core.engine import settle
from rules.core.review import Review, Submit
from rules.core.state import State
from rules.core.turn import AnySetting, AnyTurn, Turn
from rules.notation.effects import Change, Either, parse_effect
from rules.notation.errors import RuleError
from rules.notation.rolls import Dice
from rules.schema.checks import Check
from rules.schema.events import Event, Outcome

Ruling = Callable[[AnyTurn], None]

THE_GM = "the GM"


def rule(state: State, ruling: Ruling, dice: Dice, setting: AnySetting) -> AnyTurn:
    if state.status == "rejected":
        raise RuleError("This character was rejected, and nothing more can happen to it.")
    turn = Turn(state, setting, dice, final=True)
    ruling(turn)
    return settle(turn)


def skip(turn: AnyTurn) -> None:
    if not isinstance(turn.state.front, Moment):
        raise RuleError("This character is not waiting at a GM moment, so there is nothing to skip.")
    turn.pop()
    turn.change(unpaused=None)
    turn.say("remark", "The GM let the moment pass")


def play_event(turn: AnyTurn, event: Event) -> None:
    refuse_if_early(turn.state, turn.setting, event.every_effect(), event.checks)
    if isinstance(turn.state.front, Moment):
        turn.pop()
    scenes.play(turn, event)


def apply_effects(turn: AnyTurn, effects: Sequence[str], source: str = "") -> None:
    if not effects:
        raise RuleError("Type at least one effect.", field="effects")
    refuse_if_early(turn.state, turn.setting, effects)
    turn.say("ruling", source or "From the GM", source or THE_GM)
    turn.then(Effects(tuple(effects), source or THE_GM))


def enter(turn: AnyTurn, effects: Sequence[str]) -> None:
    """Begins the journal of a character that was made elsewhere."""
    if effects:
        refuse_if_early(turn.state, turn.setting, effects)
    turn.say("ruling", "Entered by the GM", THE_GM)
    for name, number in turn.state.attributes.items():
        turn.say("change", f"{name} {number}", THE_GM, subject=name, amount=number)
    turn.then(Effects(tuple(effects), THE_GM))


def note_import(turn: AnyTurn) -> None:
    turn.say("remark", "Imported from a file by the GM")


def call_for_check(turn: AnyTurn, check: Check) -> None:
    scene = _open_event(turn).scene
    refuse_if_early(turn.state, turn.setting, (), [check])
    turn.say("remark", f"The GM calls for a check: {check}", scene.title)
    turn.then(EventRoll(scene, check))


def close_event(turn: AnyTurn, outcome: Outcome) -> None:
    title = _open_event(turn).scene.title
    refuse_if_early(turn.state, turn.setting, outcome.effects)
    turn.pop()
    turn.say("remark", f"The GM closes “{title}”")
    turn.say("outcome", outcome.text, title)
    turn.then(Effects(outcome.effects, title))


def approve(turn: AnyTurn, note: str = "") -> None:
    _end_review(turn, "approved")
    turn.change(status="approved")
    _say_with_note(turn, "Approved by the GM", note)


def send_back(turn: AnyTurn, note: str) -> None:
    _end_review(turn, "returned")
    turn.change(status="draft")
    _say_with_note(turn, "Returned by the GM", note)
    turn.then(Submit(was_returned=True, returned_with=note))


def reject(turn: AnyTurn, note: str = "") -> None:
    _abandon(turn, "rejected")
    _say_with_note(turn, "Rejected by the GM", note)


def discard(turn: AnyTurn) -> None:
    """The one ruling that a player makes."""
    _abandon(turn, "discarded")
    turn.say("remark", "Discarded")


def retire(turn: AnyTurn) -> None:
    if turn.state.status != "approved":
        raise RuleError(f"Only an approved character can retire, and this one is {_status(turn)}.")
    turn.change(status="retired", queue=())
    turn.say("remark", "Retired by the GM")


def note_undoing(turn: AnyTurn, remark: str) -> None:
    """The journal has restored an earlier state. This says who did it."""
    turn.say("remark", remark)


def set_level(turn: AnyTurn, level: int) -> None:
    turn.say("remark", f"Level {turn.state.level} → {level}")
    turn.change(level=level)


def refuse_if_early(state: State, setting: AnySetting, effects: Iterable[str], checks: Iterable[Check] = ()) -> None:
    """Looks at every branch of an event now, so that no later choice can strand the player."""
    if not state.attributes:
        raise RuleError("Wait until this character's attributes are assigned.")
    for subject in (*_subjects(effects), *(name for check in checks for name in check.attribute)):
        if reason := setting.method.too_early_for(state, subject):
            raise RuleError(reason)


def _subjects(effects: Iterable[str]) -> Iterator[str]:
    for effect in map(parse_effect, effects):
        options = effect.options if isinstance(effect, Either) else (effect,)
        yield from (option.subject for option in options if isinstance(option, Change))


def _open_event(turn: AnyTurn) -> EventOpen:
    front = turn.state.front
    if isinstance(front, EventOpen):
        return front
    if any(isinstance(step, EventOpen) for step in turn.state.queue):
        raise RuleError("The player has a roll or a choice to make first.")
    raise RuleError("This character is not in an open event.")


def _end_review(turn: AnyTurn, verb: str) -> None:
    if turn.state.status != "submitted":
        raise RuleError(f"Only a submitted character can be {verb}, and this one is {_status(turn)}.")
    if not isinstance(turn.state.front, Review):
        raise RuleError(f"An event is under way. It must finish before this character is {verb}.")
    turn.pop()


def _abandon(turn: AnyTurn, verb: str) -> None:
    if turn.state.status not in ("draft", "submitted"):
        raise RuleError(f"Only a draft or submitted character can be {verb}, and this one is {_status(turn)}.")
    turn.change(status="rejected", queue=())


def _say_with_note(turn: AnyTurn, verdict: str, note: str) -> None:
    turn.say("remark", f"{verdict}: {note}" if note else verdict)


def _status(turn: AnyTurn) -> str:
    return "a draft" if turn.state.status == "draft" else str(turn.state.status)
