"""The decks that fit a life as it stands."""

from rules.content import find
from rules.events import Deck, Event, When
from rules.lifepath.applications import places
from rules.lifepath.life import Life, LifeSetting
from rules.lifepath.pack import Career, LifepathPack
from rules.moments import Moment
from rules.words import fold

LIFE_DECK = "Life events"


def every_deck(pack: LifepathPack) -> list[Deck]:
    found = [Deck(name=LIFE_DECK, events=pack.events)]
    for place in places(pack):
        found.append(Deck(name=place.name, events=place.events))
        for assignment in place.assignments if isinstance(place, Career) else ():
            found.append(Deck(name=f"{place.name}: {assignment.name}", events=assignment.events))
    return found


def decks(life: Life, setting: LifeSetting) -> list[Deck]:
    moment = _moment(life)
    place = find(places(setting.pack), moment.place)
    assignment = find(place.assignments, moment.assignment) if isinstance(place, Career) else None
    met = set(map(fold, life.events))

    def deck(name: str, events: tuple[Event, ...], unmarked: When) -> Deck:
        fitting = (each for each in events if (each.when or unmarked) == moment.when and fold(each.title) not in met)
        return Deck(name=name, events=tuple(fitting))

    own = [deck(place.name, place.events, "term")] if place else []
    if place and assignment:
        own.insert(0, deck(f"{place.name}: {assignment.name}", assignment.events, "term"))
    return [each for each in (*own, deck(LIFE_DECK, setting.pack.events, moment.when)) if each.events]


def _moment(life: Life) -> Moment:
    """The moment at hand or, when the GM steps in between moments, the nearest thing to one."""
    if isinstance(life.front, Moment):
        return life.front
    if life.offer:
        return Moment("accepted", life.offer)
    if life.posting:
        return Moment("term", life.posting.career, life.posting.assignment)
    return Moment("term", life.under_way.label if life.under_way else "")
