"""A lifepath pack's decks, and those that fit a life as it stands."""

from typing import TypeVar

from rules.common.moments import still_to_meet
from rules.core.state import Occasion
from rules.lifepath.applications import Place, places
from rules.lifepath.life import Life, LifeSetting
from rules.lifepath.pack import Assignment, Career, LifepathPack, School
from rules.notation.errors import RuleError
from rules.notation.words import fold, quoted
from rules.schema.content import find
from rules.schema.events import Deck, Event, When

Holder = TypeVar("Holder", LifepathPack, School, Career, Assignment)

LIFE_DECK = "Life events"


def _deck_name(place: Place, assignment: Assignment) -> str:
    return f"{place.name}: {assignment.name}"


def every_deck(pack: LifepathPack) -> list[Deck]:
    found = [Deck.of(LIFE_DECK, pack.events)]
    for place in places(pack):
        found.append(Deck.of(place.name, place.events))
        for assignment in place.assignments if isinstance(place, Career) else ():
            found.append(Deck.of(_deck_name(place, assignment), assignment.events))
    return found


def decks(life: Life, occasion: Occasion | None, setting: LifeSetting) -> list[Deck]:
    now = occasion or _nearest_occasion(life)
    fitting = setting.once(_fitting, now.when, now.place, now.assignment)
    return still_to_meet(fitting, life, setting)


def _fitting(setting: LifeSetting, when: When, place_name: str, assignment_name: str) -> list[Deck]:
    place = find(places(setting.pack), place_name)
    assignment = find(place.assignments, assignment_name) if isinstance(place, Career) else None

    def deck(name: str, events: tuple[Event, ...], unmarked: When) -> Deck:
        return Deck.of(name, (each for each in events if (each.when or unmarked) == when))

    own = [deck(place.name, place.events, "term")] if place else []
    if place and assignment:
        own.insert(0, deck(_deck_name(place, assignment), assignment.events, "term"))
    return [*own, deck(LIFE_DECK, setting.pack.events, when)]


def _nearest_occasion(life: Life) -> Occasion:
    """For a GM who steps in between moments."""
    if life.offer:
        return Occasion("accepted", life.offer)
    if life.posting:
        return Occasion("term", life.posting.career, life.posting.assignment)
    return Occasion("term", life.under_way.label if life.under_way else "")


def with_event(pack: LifepathPack, deck: str, event: Event) -> LifepathPack:
    if deck not in (each.name for each in every_deck(pack)):
        raise RuleError(f"There is no deck called {quoted(deck)}.", field="deck")

    def filed(holder: Holder, name: str) -> Holder:
        others: tuple[Event, ...] = tuple(each for each in holder.events if fold(each.title) != fold(event.title))
        return holder.model_copy(update={"events": (*others, event)}) if name == deck else holder

    def filed_in_career(career: Career) -> Career:
        assignments = tuple(filed(each, _deck_name(career, each)) for each in career.assignments)
        return filed(career, career.name).model_copy(update={"assignments": assignments})

    schools = tuple(filed(school, school.name) for school in pack.schools)
    return filed(pack, LIFE_DECK).model_copy(
        update={"schools": schools, "careers": tuple(map(filed_in_career, pack.careers))}
    )
