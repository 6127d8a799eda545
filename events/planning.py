"""What lets a GM keep ahead of a whole table, or leave it."""

from collections.abc import Sequence
from uuid import uuid4

from campaigns.access import require_gm
from campaigns.locking import changing, lock
from campaigns.models import Membership
from characters import journal
from characters.dossier import Dossier
from characters.models import IN_PROGRESS, Character
from events import rulings
from packs import revisions
from rules.common.moments import Moment
from rules.notation.errors import RuleError
from rules.schema import problems
from rules.schema.events import Event

MAX_PREPARED = 20


def skip_all(gm: Membership) -> list[Dossier]:
    with changing(require_gm(gm).campaign_id) as campaign:
        on_the_desk = campaign.characters.filter(status__in=IN_PROGRESS, player__removed_at=None)
        drafts = Dossier.open_all(on_the_desk)
        return [rulings.skip(gm, each.character) for each in drafts if isinstance(each.state.front, Moment)]


def set_automatic(gm: Membership, character: Character, automatic: bool, version: int | None = None) -> Dossier:
    """Switching it on also releases a character that is waiting."""
    require_gm(gm)
    with journal.playing(character, version) as dossier:
        dossier.character.has_automatic_events = automatic
        dossier.character.save(update_fields=["has_automatic_events"])
        return journal.resume(dossier.again())


def prepare(gm: Membership, character: Character, event: object, version: int | None = None) -> Dossier:
    """Readies an event for the next GM moment. If the character is at one, that is now."""
    require_gm(gm)
    with journal.playing(character, version) as dossier:
        if dossier.character.status != "draft":
            raise RuleError(f"{character} has no GM moments left. Play the event now instead.")
        if len(dossier.character.prepared) >= MAX_PREPARED:
            raise RuleError(f"A character may have {MAX_PREPARED} events prepared.")
        read = problems.read(Event, event, dossier.vocabulary).as_json()
        dossier.character.prepared = [*dossier.character.prepared, read]
        dossier.character.save(update_fields=["prepared"])
        return journal.resume(dossier.again())


def unprepare(gm: Membership, character: Character, title: str, version: int | None = None) -> Dossier:
    require_gm(gm)
    with journal.playing(character, version) as dossier:
        kept = [event for event in dossier.character.prepared if event["title"] != title]
        if kept == dossier.character.prepared:
            raise RuleError("No event of that title is prepared. It may have been played already.")
        dossier.character.prepared = kept
        dossier.character.save(update_fields=["prepared"])
        return dossier.again()


def play_together(
    gm: Membership, characters: Sequence[Character], event: object, occasion: str | None = None
) -> list[Dossier]:
    """Plays one event to them all, or to none. `occasion` is the first character's."""
    first, *others = dict.fromkeys(characters)
    shared_as = uuid4() if others else None
    with lock(require_gm(gm).campaign_id):
        played = [rulings.play(gm, first, event, occasion=occasion, shared_as=shared_as)]
        for other in others:
            try:
                played.append(rulings.play(gm, other, event, shared_as=shared_as))
            except RuleError as error:
                raise RuleError(f"{other}: {error}", field="others") from None
        return played


def save_to_deck(gm: Membership, method_name: str, deck: str, event: object) -> None:
    method, rules = revisions.method_named(method_name), gm.campaign.house_rules
    revisions.edit(
        gm,
        method.name,
        lambda pack: method.with_event(pack, deck, problems.read(Event, event, method.vocabulary(pack, rules))),
    )
