"""One player names another's character as part of an event. Once that is accepted, the two have a bond."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from django.core.exceptions import PermissionDenied

from campaigns.access import require_gm
from campaigns.errors import NotFoundError
from campaigns.locking import lock
from campaigns.models import Membership
from characters import journal, news
from characters.access import may_act, require_player_or_gm
from characters.dossier import Dossier
from characters.journal.reading import JournalRecord
from characters.models import Character, Connection
from rules.common import rulings
from rules.notation import limits
from rules.notation.errors import RuleError
from rules.notation.words import count, fold, quoted, suggestion
from rules.schema import problems
from rules.schema.events import Outcome

GAIN = "connection"
"""The name of the journal's entry that gives `connection_gain`."""
Status = Connection.Status


def obstacle(dossier: Dossier, bonds: int) -> str:
    """Why a character with this many bonds can have no new one, if it cannot."""
    character, most = dossier.character, dossier.setting.rules.max_connections
    if character.is_npc or character.player.removed_at:
        return f"{character} has no player at this table."
    if not dossier.method.makes_connections:
        return f"{character} has lived no lifepath, and so has no years to share."
    if character.status in ("rejected", "dead"):
        return f"{character} is {character.status}."
    if bonds >= most:
        return f"{character} may have {count(most, 'connection')}, and has no room for another."
    return ""


def ask(actor: Membership, character: Character, other: Character, event: str, text: str) -> Connection:
    require_player_or_gm(actor, character)
    if not (text := limits.clean_text(text)):
        raise RuleError("Say how they were part of it.", field="text")
    with journal.locked(character) as own, journal.locked(other) as theirs:
        character, other = own.character, theirs.character
        if character.player_id == other.player_id:
            raise RuleError("A connection is with another player's character.", field="with")
        if twin := Connection.objects.of(character).of(other).exclude(status=Status.DECLINED).first():
            how = "have a connection" if twin.is_accepted else "have one that waits for an answer"
            raise RuleError(f"{character} and {other} {how} already, and a pair has only one.", field="with")
        _require_room(own, theirs)
        title, years_before = _event(own, event)
        asked = Connection.objects.create(
            character=character, other=other, event=title, years_before=years_before, text=text
        )
        news.tell_of_connection(asked, actor)
        return asked


def decide(actor: Membership, connection: Connection, *, approve: bool) -> Connection:
    if not may_act(actor, connection.other):
        raise PermissionDenied(f"Only the player of {connection.other}, or a GM, can answer that.")
    with _locked(connection, Status.PENDING) as (fresh, own, theirs):
        if approve:
            _require_room(own, theirs)
            _give_gain(actor, own, fresh)
            _give_gain(actor, theirs, fresh)
        fresh.status = Status.ACCEPTED if approve else Status.DECLINED
        fresh.save()
        news.tell_of_connection(fresh, actor)
        return fresh


def withdraw(actor: Membership, connection: Connection) -> None:
    require_player_or_gm(actor, connection.character)
    with _locked(connection, Status.PENDING) as (fresh, *_):
        news.forget_connection(fresh)
        fresh.delete()


def undo(gm: Membership, connection: Connection) -> list[Character]:
    """Gives those who keep their gain, because to take it back would undo what they have done since."""
    require_gm(gm)
    with _locked(connection, Status.ACCEPTED) as (fresh, *both):
        keepers = [each.character for each in both if not _take_gain_back(gm, each, fresh)]
        fresh.status = Status.DECLINED
        fresh.save()
        news.tell_of_connection(fresh, gm, was_undone=True)
        return keepers


@contextmanager
def _locked(connection: Connection, expected: str) -> Iterator[tuple[Connection, Dossier, Dossier]]:
    with lock(connection.character.campaign_id):
        if (fresh := Connection.objects.to_read().filter(pk=connection.pk).first()) is None:
            raise NotFoundError("That connection was withdrawn.")
        if fresh.status != expected:
            raise RuleError(f"That connection is {fresh.status}{'' if fresh.is_pending else ' already'}.")
        yield fresh, Dossier.open(fresh.character), Dossier.open(fresh.other)


def _require_room(*both: Dossier) -> None:
    for dossier in both:
        if reason := obstacle(dossier, Connection.objects.of(dossier.character).bonds().count()):
            raise RuleError(reason)


def _event(dossier: Dossier, typed: str) -> tuple[str, int | None]:
    """Its title as the journal spells it, and how many years before the adventure it came."""
    events, years = [line for line in JournalRecord(dossier).lines if line.kind == "event"], dossier.outline.years
    for line in events:
        if fold(line.text) == fold(typed):
            return line.text, max(years.last - line.age, 0) if years and line.age else None
    advice = suggestion(typed, (line.text for line in events))
    raise RuleError(f"{dossier.character} has met no event called {quoted(typed)}.{advice}", field="event")


def _give_gain(actor: Membership, dossier: Dossier, connection: Connection) -> None:
    character, rules = dossier.character, dossier.setting.rules
    # A bond that ends frees its place, but must not be a way to gain again and again.
    if not rules.connection_gain or character.steps.standing().filter(name=GAIN).count() >= rules.max_connections:
        return
    number, source = journal.next_number(character), f"Connection with {connection.partner_of(character)}"
    try:
        effects = problems.read(Outcome, {"effects": rules.connection_gain}, dossier.vocabulary).effects
        journal.rule(actor, dossier, GAIN, partial(rulings.apply_effects, effects=effects, source=source))
    except RuleError as error:
        raise RuleError(f"{character} cannot be given the gain of a connection yet. {error}") from None
    connection.gains.add(character.steps.get(number=number))


def _take_gain_back(gm: Membership, dossier: Dossier, connection: Connection) -> bool:
    steps = dossier.character.steps.standing()
    gain = steps.filter(pk__in=connection.gains.values("pk")).first()
    if gain is None:
        return True
    # A gain may have asked for choices and rolls, whose lines have it as their source.
    later = steps.filter(number__gt=gain.number).to_read()
    if any(all(line.source != gain.lines[0].source for line in step.own_lines) for step in later):
        return False
    remark = f"The GM undid the connection with {connection.partner_of(dossier.character)}"
    restored = journal.undo_from(dossier, gain, by_player=False)
    journal.rule(gm, restored, "disconnect", partial(rulings.note_undoing, remark=remark))
    return True
