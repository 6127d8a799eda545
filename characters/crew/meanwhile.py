"""What a player can do while the GM has the word."""

from dataclasses import dataclass

from django.db.models import Max, QuerySet

from campaigns.models import Membership
from characters.access import known_to_all
from characters.dossier import Dossier
from characters.models import Character, Step
from rules.core.prompts import Field

LATEST = 3


@dataclass(frozen=True)
class Happening:
    """As much of an event as its player was told."""

    character: Character
    number: int
    title: str
    text: str


def open_scenes(viewer: Membership) -> list[Happening]:
    return _as_told(_events(viewer).filter(is_open_to_table=True))


def latest(viewer: Membership) -> list[Happening]:
    """One from each of the other players' characters."""
    others = _events(viewer).filter(character__is_npc=False, is_open_to_table=False).exclude(character__player=viewer)
    lasts = others.order_by().values("character").annotate(last=Max("pk")).values("last")
    return _as_told(others.filter(pk__in=lasts)[:LATEST])


def unwritten(dossier: Dossier) -> Field | None:
    """The next part of the life story that only its player can write."""
    method, texts = dossier.method, dossier.character.texts
    blank = (each for each in method.text_fields(dossier.state, dossier.setting) if not texts.get(each.id))
    return next((each for each in blank if each.id in (*method.story_opens_with, *method.story_closes_with)), None)


def _events(viewer: Membership) -> QuerySet[Step]:
    steps = Step.objects.standing().filter(character__in=known_to_all(viewer.campaign), event__isnull=False)
    return steps.select_related("character__player__user").defer("state_before", "character__state").order_by("-id")


def _as_told(steps: QuerySet[Step]) -> list[Happening]:
    return [Happening(each.character, each.number, each.event_title, each.event_text) for each in steps]
