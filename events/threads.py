"""The conversation that belongs to an event."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

from django.core.exceptions import PermissionDenied
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.db.models.fields.json import KeyTextTransform

from campaigns.access import require_gm
from campaigns.caching import built_once
from campaigns.errors import NotFoundError
from campaigns.models import Membership, Role
from characters import journal, news
from characters.access import known_to_all, may_act
from characters.dossier import Dossier
from characters.journal.reading import JournalRecord
from characters.models import Character, Side, Step
from events.models import Bookmark, Message
from rules.core.state import GONE
from rules.notation import limits
from rules.notation.errors import RuleError


@dataclass(frozen=True)
class Unread:
    character_id: int
    number: int
    title: str
    replies: int


def current_event(dossier: Dossier) -> Step | None:
    """The event under way, or else the latest."""
    record = JournalRecord(dossier)
    return record.scene or next(reversed(record.event_steps), None)


def find_event(dossier: Dossier, number: int | None) -> Step | None:
    if number is None:
        return current_event(dossier)
    if step := dossier.character.steps.filter(event__isnull=False, number=number).to_read().first():
        return step
    raise NotFoundError("No event began at that entry of the journal.")


def messages(step: Step | None) -> QuerySet[Message]:
    said = Message.objects.filter(step=step).select_related("author__user", "guest", "step__character")
    return said.defer("guest__state", "step__state_before", "step__character__state")


def may_write(author: Membership, character: Character, step: Step | None) -> bool:
    return may_act(author, character) or bool(step and step.is_open_to_table)


def open_to_table(gm: Membership, character: Character, number: int | None = None, *, is_open: bool = True) -> Step:
    require_gm(gm)
    with journal.playing(character) as dossier:
        step = find_event(dossier, number)
        if step is None or step.undone:
            raise RuleError(f"{character} has no such event, or it was undone.")
        if is_open and not known_to_all(gm.campaign).filter(pk=character.pk).exists():
            raise RuleError(f"The other players cannot see {character}, so they cannot join this scene.")
        step.is_open_to_table = is_open
        step.save(update_fields=["is_open_to_table"])
        news.tell_of_scenes(dossier.character)
        return step


def write(
    author: Membership, character: Character, text: str, number: int | None = None, after: int | None = None
) -> Message:
    """`after` is the last message that the author had seen, by which one that is sent again is known."""
    with journal.playing(character) as dossier:
        step = find_event(dossier, number)
        if not may_write(author, character, step):
            raise PermissionDenied("That is another player's scene, and it is not open to the table.")
        if not (text := limits.clean_text(text)):
            raise RuleError("Write something first.", field="text")
        if step is None:
            raise RuleError(f"{character} has had no event yet, so there is no thread to write in.")
        if after is not None and (twin := messages(step).filter(author=author, text=text, pk__gt=after).first()):
            return twin
        if not may_act(author, character):
            # The word stays where it was: nobody waits for a guest.
            guest = known_to_all(author.campaign).filter(player=author, is_npc=False).exclude(status__in=GONE).last()
            return Message.objects.create(step=step, author=author, by_gm=False, guest=guest, text=text)
        by_gm = author.pk != character.player_id
        if dossier.in_open_event and step == current_event(dossier):
            _pass_the_word(dossier.character, by_gm=by_gm)
        return Message.objects.create(step=step, author=author, by_gm=by_gm, text=text)


def _pass_the_word(character: Character, *, by_gm: bool) -> None:
    side = Side.PLAYER if by_gm else Side.GM
    if character.awaits != side:
        news.hand_over(character, side, by_player=not by_gm)
        character.save(update_fields=["awaits", "moved_at"])


def mark_read(reader: Membership, character: Character, last: Message) -> None:
    is_marked = Bookmark.objects.filter(reader=reader, last_read=last)
    if (may_act(reader, character) or last.step.is_open_to_table) and not is_marked.exists():
        Bookmark.objects.update_or_create(reader=reader, step_id=last.step_id, defaults={"last_read": last})


def unread(reader: Membership) -> list[Unread]:
    """Replies to a player's own characters and in the scenes that they have joined or, for a GM, in any."""
    threads = Counter(_unread_replies(reader.campaign_id, reader.pk, reader.role))
    return [Unread(character, number, title, many) for (character, number, title), many in threads.items()]


@built_once
def _unread_replies(campaign_id: int, reader_id: int, role: str) -> QuerySet[Any, tuple[int, int, str]]:
    if role == Role.GM:
        theirs = Q(step__character__campaign=campaign_id)
    else:
        joined = Q(step__is_open_to_table=True, step__in=Message.objects.filter(author=reader_id).values("step"))
        theirs = Q(step__character__player=reader_id, step__character__is_hidden=False) | joined
    read = Bookmark.objects.filter(reader=reader_id, step=OuterRef("step"), last_read__gte=OuterRef("pk"))
    replies = Message.objects.filter(theirs, ~Exists(read), ~Q(author=reader_id), step__undone=False)
    # As text, or SQLite would hand back a title such as [1] decoded.
    titled = replies.annotate(title=KeyTextTransform("title", "step__event"))
    return titled.order_by("step").values_list("step__character", "step__number", "title")


def aftermath(dossier: Dossier, began: Step) -> list[Step]:
    """The entries of the journal that belong to an event: its choices, the checks called for, and how it ended."""
    later = dossier.character.steps.to_read().filter(number__gte=began.number, undone=began.undone)
    found: list[Step] = []
    for step in later:
        if found and step.event_title == began.event_title:
            break
        if any(line.source == began.event_title for line in step.lines):
            found.append(step)
    return found
