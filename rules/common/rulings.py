"""What the GM may do to a character. Each ruling is a function of a turn, which `rule` carries out."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

from rules.common import scenes
from rules.common.effects import changes, rows
from rules.common.gains import Effects
from rules.common.moments import Moment
from rules.common.scenes import EventOpen, EventRoll
from rules.core import answers
from rules.core.engine import settle
from rules.core.moves import Order, move_named
from rules.core.review import Review, Submit
from rules.core.state import State
from rules.core.turn import AnySetting, AnyTurn, Turn
from rules.notation.effects import Adjustment, Change, OnSuccess, parts_of
from rules.notation.errors import RuleError
from rules.notation.reading import parse_effect
from rules.notation.rolls import Dice
from rules.schema.checks import Check
from rules.schema.events import Event, Outcome

Ruling = Callable[[AnyTurn], None]

THE_GM = "the GM"
NEW_GAME = "The new game"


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


def remove(turn: AnyTurn) -> None:
    if not (turn.state.is_finished or turn.state.death):
        raise RuleError("This character is still in progress, so reject it instead.")
    turn.change(status="rejected", death=None, queue=())
    turn.say("remark", "Removed by the GM, as entered by mistake")


def note_undoing(turn: AnyTurn, remark: str) -> None:
    """The journal has restored an earlier state. This says who did it."""
    turn.say("remark", remark)


def set_level(turn: AnyTurn, level: int) -> None:
    state, pack = turn.state, turn.setting.pack
    _require_life(state)
    highest = max(state.highest_level, state.level)
    turn.say("remark", f"Level {state.level} → {level}")
    turn.change(level=level, highest_level=highest)
    places = filter(None, (rows.found(taken, pack) for taken in dict.fromkeys(state.rows)))
    effects = (*pack.game.each_level, *(effect for _, row in places for effect in row.each_level))
    if effects and level > highest:
        refuse_if_early(state, turn.setting, effects)
        turn.say("ruling", f"Level {level}", f"Level {level}")
        turn.then(*[Effects(effects, f"Level {level}")] * (level - highest))


def make_move(turn: AnyTurn, name: str, order: Order) -> None:
    """One of the rulings that the character's method adds."""
    move = move_named(turn.setting.method.rulings, name)
    _require_life(turn.state)
    move.make(turn, order)


def level_earned(state: State, xp: int, setting: AnySetting) -> int:
    """By the game's `levels`. With none it is 1."""
    return 1 + sum(xp >= needed for needed in rows.levels(state, setting))


def die(turn: AnyTurn, note: str = "") -> None:
    _require_life(turn.state)
    turn.say("ruling", "Death", THE_GM)
    turn.say("outcome", note, THE_GM)
    changes.die(turn, note, THE_GM)


def drop_effects(turn: AnyTurn) -> None:
    """The way on from tables that never end."""
    if not (turn.state.front and turn.state.front.is_an_effect):
        raise RuleError("No effect is waiting for this character, so there is nothing to drop.")
    turn.say("remark", "The GM dropped the effects that were still to come")
    turn.drops_effects = True


def scores_needed(state: State, setting: AnySetting) -> list[str]:
    """The attributes that the pack's game has, and the character's lacks."""
    known = (*state.attributes, *setting.game_of(state).names)
    is_by_house_rule = "attributes" not in setting.game.written | setting.game_of(state).written
    return [] if is_by_house_rule else [name for name in setting.game.names if name not in known]


def update(turn: AnyTurn, attributes: Mapping[str, object]) -> None:
    """Moves the character to the pack's present game."""
    state, setting = turn.state, turn.setting
    if not state.attributes or any(step.sets_scores for step in state.queue):
        raise RuleError("Wait until this character's attributes are assigned.")
    if state.game == setting.kept_game:
        turn.say("remark", "This character plays the pack's present game already")
        return
    least, most = setting.game.range
    scores = answers.scores(attributes, scores_needed(state, setting), range(least, most + 1))
    turn.state = state.playing(setting.game, setting.kept_game, scores)
    turn.say("remark", "The GM moved this character to the pack's present game")
    for name, score in turn.state.attributes.items():
        if name in scores:
            turn.say("change", f"{name} {score}", NEW_GAME, subject=name, amount=score)
        elif score != state.attributes[name]:
            changes.report(turn, name, state.attributes[name], score, NEW_GAME)


def _require_life(state: State) -> None:
    if state.death:
        raise RuleError("This character is dead. To undo that, rewind from the journal.")


def refuse_if_early(state: State, setting: AnySetting, effects: Iterable[str], checks: Iterable[Check] = ()) -> None:
    """Looks at every branch of an event now, so that no later choice can strand the player."""
    _require_life(state)
    if not state.attributes:
        raise RuleError("Wait until this character's attributes are assigned.")
    for subject in (*_subjects(effects), *(name for check in checks for name in check.attribute)):
        if reason := setting.method.too_early_for(state, subject):
            raise RuleError(reason)


def _subjects(effects: Iterable[str]) -> Iterator[str]:
    for part in (part for effect in effects for part in parts_of(parse_effect(effect))):
        if isinstance(part, Change | Adjustment):
            yield part.subject
        elif isinstance(part, OnSuccess):
            yield from part.check.attributes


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
