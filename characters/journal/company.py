"""The others in a life story: those who shared an event, and those with whom there is a bond."""

from collections.abc import Sequence
from dataclasses import dataclass
from uuid import UUID
from zlib import crc32

from characters.access import known_to_all
from characters.dossier import Dossier
from characters.models import Character, Connection, Step
from rules.sheet import sentences
from rules.sheet.story import Episode

NAMELESS = "someone not yet named"


@dataclass(frozen=True)
class Companion:
    name: str
    choice: str
    """Its label, once it is made."""


def companions(character: Character) -> dict[UUID | None, list[Companion]]:
    """By the `shared_as` of each event that the character played with others."""
    steps = Step.objects.standing().defer("state_before")
    own = steps.filter(character=character, event__isnull=False, shared_as__isnull=False)
    if not (keys := list(own.values_list("shared_as", flat=True))):
        return {}
    shared = steps.filter(event__isnull=False, shared_as__in=keys)
    theirs = shared.filter(character__in=known_to_all(character.campaign)).exclude(character=character)
    began = list(theirs.select_related("character").defer("character__state").order_by("character"))
    choices = list(steps.filter(name="event_choice", character__in=[step.character_id for step in began]))
    found: dict[UUID | None, list[Companion]] = {}
    for step in began:
        found.setdefault(step.shared_as, []).append(Companion(step.character.name or NAMELESS, _chosen(step, choices)))
    return found


def _chosen(began: Step, choices: Sequence[Step]) -> str:
    later = (step for step in choices if step.character_id == began.character_id and step.number > began.number)
    said = next((step.lines[0].text for step in later if step.lines[0].source == began.event_title), "")
    labels: list[str] = [choice["label"] for choice in (began.event or {}).get("choices", ())]
    return max((label for label in labels if said.startswith(f"{label.rstrip('.')}.")), key=len, default="")


def with_bonds(lived: Sequence[Episode], dossier: Dossier, bonds: Sequence[Connection]) -> list[Episode]:
    """Each follows the event that it names or, in a life without that event, stands in its year of the calendar."""
    told = list(lived)
    for bond in bonds:
        is_own, name = bond.character == dossier.character, bond.partner_of(dossier.character).name or NAMELESS
        event = next(
            (place for place, each in enumerate(told) if (each.kind, each.headline) == ("event", bond.event)), None
        )
        age = _age_at(bond, dossier) if event is None else None
        later = (place for place, each in enumerate(told) if age and each.age and each.age > age)
        words = (sentences.naming if is_own else sentences.being_named)(name, bond.event, bond.text)
        # Not its row's id, which is another once the campaign has moved.
        key = crc32(f"{bond.event} {bond.text}".encode())
        episode = Episode("chapter", age, f"With {name}", prose=[words], id=f"bond:{key}")
        told.insert(next(later, len(told)) if event is None else event + 1, episode)
    return told


def _age_at(bond: Connection, dossier: Dossier) -> int | None:
    years = dossier.outline.years
    age = years.last - bond.years_before if years and bond.years_before is not None else 0
    return age if age > 0 else None
