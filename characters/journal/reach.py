"""Which open pages a change to one character concerns."""

from dataclasses import dataclass

from campaigns.locking import announce, new_edition
from campaigns.models import Role
from campaigns.notices import topics
from characters.models import Character, Side


@dataclass(frozen=True)
class Glimpse:
    """What other pages than its own show of a character, at one moment."""

    place: object
    """Where it stands in the campaign. Points, protégés, free rolls and the lists of characters all follow from it."""
    name: object
    version: int
    waits_for_gm: bool

    @classmethod
    def of(cls, character: Character) -> "Glimpse":
        return cls(
            place=(character.in_progress or character.status, character.state.get("level"), character.is_hidden),
            name=(character.name, character.status),
            version=character.version,
            waits_for_gm=character.awaits == Side.GM,
        )


def announce_since(before: Glimpse, character: Character) -> None:
    now = Glimpse.of(character)
    changed = _topics(before, now, character)
    is_only_a_step = now.version != before.version and now.name == before.name and not character.is_hidden
    if not (is_only_a_step or topics.EVERYTHING in changed):
        new_edition(character.campaign_id)
    announce(character.campaign_id, *changed, changes=character.campaign.changes)


def _topics(before: Glimpse, now: Glimpse, character: Character) -> set[str]:
    """Only a character that the whole table knows is ever named."""
    if character.is_hidden:
        return _gms(character)
    if now.place != before.place or character.is_npc or character.is_gone or character.player.removed_at:
        return {topics.EVERYTHING}
    named = {topics.character(character.pk), topics.person(character.player.user_id)}
    if now.name != before.name:
        named.add(topics.NAMES)
    # What is not a step, such as a message or a card that is drawn, shows on the desk outside the character's row.
    if before.waits_for_gm or now.waits_for_gm or now.version == before.version:
        named |= _gms(character)
    return named


def announce_life(character: Character) -> None:
    """For its years, an event or a choice in one, which other people's stories and the crew's calendar may show."""
    if not character.is_hidden:
        announce(character.campaign_id, topics.LIVES, changes=character.campaign.changes)


def _gms(character: Character) -> set[str]:
    gms = character.campaign.memberships.seated().filter(role=Role.GM)
    return set(map(topics.person, gms.values_list("user", flat=True)))
