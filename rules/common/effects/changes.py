"""What an effect does once nothing is left to roll or choose."""

from rules.core.journal import LineKind
from rules.core.state import Death, WaitingEffect
from rules.core.turn import AnyTurn
from rules.notation import limits
from rules.notation.effects import AGE, CREDITS, Adjustment, Change
from rules.schema.game import Figure
from rules.sheet import sentences


def report(turn: AnyTurn, subject: str, before: int, after: int, source: str, called: str = "") -> None:
    name = called or subject
    if after == before:
        turn.say("no_change", f"{name} stays at {before:,}: no change", source)
    else:
        turn.say("change", f"{name} {before:,} → {after:,}", source, subject=subject, amount=after - before)


def must_wait(turn: AnyTurn, effect: Change | Adjustment, source: str) -> bool:
    """Puts by an effect on an attribute that is not assigned yet."""
    state, subject = turn.state, effect.subject
    if subject in state.attributes or subject not in state.own_game.meanings or state.status != "draft":
        return False
    turn.change(waiting=(*state.waiting, WaitingEffect(str(effect), source)))
    return True


def adjust(turn: AnyTurn, effect: Adjustment, amount: int, source: str) -> None:
    subject = effect.subject
    if effect.how in ("damage", "heal") and (pool := turn.game.figure_named.get(subject)) and pool.pool:
        said = change_pool(turn, pool, max(amount, 0) * (1 if effect.how == "heal" else -1))
        turn.say("change" if pool.shown else "bookkeeping", said, source)
    elif effect.how == "=":
        change(turn, Change(subject, amount - _value_of(turn, subject)), source)
    elif effect.how:
        _lacks(turn, subject, source)
    else:
        change(turn, Change(subject, amount), source)


def _value_of(turn: AnyTurn, subject: str) -> int:
    if subject in turn.game.figure_named:
        return turn.values.figure(subject)
    return int(turn.state.score(subject) if subject in turn.state.attributes else turn.state.meaning_of(subject))


def change(turn: AnyTurn, effect: Change, source: str) -> None:
    subject = effect.subject
    if subject in turn.state.attributes or turn.setting.vocabulary.is_skill(subject):
        turn.setting.method.apply(turn, effect, source)
    elif figure := turn.game.figure_named.get(subject):
        _change_figure(turn, figure, effect.amount, source)
    elif subject == CREDITS:
        _pay(turn, effect.amount, source)
    elif subject == AGE or _was_a_skill(turn, subject):
        turn.setting.method.apply(turn, effect, source)
    else:
        _lacks(turn, subject, source)


def _was_a_skill(turn: AnyTurn, subject: str) -> bool:
    """A term is played out with the content that it began with, whose skill the pack may since have dropped."""
    vocabulary = turn.setting.vocabulary
    is_a_number = subject in turn.game.meanings or vocabulary.is_attribute_in_full(subject)
    return vocabulary.skill_levels and not (is_a_number or vocabulary.is_figure(subject))


def _lacks(turn: AnyTurn, subject: str, source: str) -> None:
    kind: LineKind = "bookkeeping" if subject in turn.setting.game.unshown else "no_change"
    turn.say(kind, f"This character has no {subject}: no change", source)


def _change_figure(turn: AnyTurn, figure: Figure, amount: int, source: str) -> None:
    name, added = figure.name, turn.state.added
    before = turn.values.figure(name)
    turn.change(added={**added, name: max(-limits.AMOUNT, min(added.get(name, 0) + amount, limits.AMOUNT))})
    after = turn.values.figure(name)
    if figure.shown:
        report(turn, name, before, after, source)
    else:
        turn.say("bookkeeping", f"{name} {before:,} → {after:,}", source)


def change_pool(turn: AnyTurn, pool: Figure, amount: int) -> str:
    """Stays within 0 and the maximum, and says what became of the pool."""
    values = turn.values
    before, most = values.left_in(pool), values.figure(pool.name)
    after = min(max(before + amount, 0), most)
    if after == before:
        return f"{pool.name} {'stay' if pool.name.endswith('s') else 'stays'} at {before}"
    turn.change(lost={**turn.state.lost, pool.id: most - after})
    condition = turn.setting.method.conditions.get(pool.id, "")
    return f"{pool.name} {before} → {after}" + (f", {condition}" if condition and not after else "")


def _pay(turn: AnyTurn, amount: int, source: str) -> None:
    before, money = turn.state.credits, turn.game.money
    after = min(max(before + amount, 0), limits.AMOUNT)
    turn.change(credits=after)
    report(turn, CREDITS, before, after, source, called=money[0].upper() + money[1:])


def die(turn: AnyTurn, cause: str, source: str) -> None:
    turn.say("outcome", "Died.", source, told=sentences.DEATH)
    turn.change(status="dead", queue=(), unpaused=None, death=Death(cause, turn.state.is_finished))
    turn.final = True
