"""The starter lifepath pack has the shape that it promises."""

import re
from collections import Counter
from itertools import islice
from random import Random

import pytest

from packs.simulator.lives import LIFEPATH, setting_for
from packs.starters import starter
from rules.bots import autoplay
from rules.bots.sensible import SensiblePlayer
from rules.house_rules import HouseRules
from rules.notation.effects import CREDITS, CareerMove, Change, Either, Level, parts_of
from rules.notation.formulas import Fact, parse_formula
from rules.notation.reading import parse_effect
from rules.notation.rolls import Dice
from rules.notation.words import fold
from rules.schema.events import Deck
from rules.sheet import sentences

A_RELATIVE = re.compile(
    r"\byour (?:\w+ )?(?:(?:grand)?(?:mother|father|parent|son|daughter|child)|brother|sister|uncle|aunt|cousin"
    r"|niece|nephew|wife|husband|family)s?\b",
    re.IGNORECASE,
)


@pytest.fixture
def pack():
    return starter("lifepath")


@pytest.fixture
def events(pack):
    return [event for deck in LIFEPATH.every_deck(pack) for event in deck.events]


def parts(effects):
    return [part for effect in effects for part in parts_of(parse_effect(effect))]


def endings(choice):
    """The effects of each way in which it can turn out."""
    outcomes = (choice.success, choice.failure) if choice.check else (None,)
    return [(*choice.effects, *(outcome.effects if outcome else ())) for outcome in outcomes]


def remembered(event):
    """The earlier events, people and gear that it asks for."""
    leaves = parse_formula(event.requires).leaves() if event.requires else ()
    return [leaf.name for leaf in leaves if isinstance(leaf, Fact) and leaf.verb == "has"]


def test_its_size(pack):
    assert 28 <= len(pack.skills) <= 34
    assert [school.name for school in pack.schools] == ["University", "Military Academy"]
    assert len(pack.careers) == 12
    assert len(pack.events) >= 24
    assert [career.name for career in pack.careers if career.application is None] == ["Drifter"]


def test_every_career_is_complete(pack):
    for career in pack.careers:
        assert (len(career.ranks), len(career.mishaps)) == (6, 6), career.name
        assert [len(assignment.events) >= 2 for assignment in career.assignments] == [True] * 3, career.name
        assert sum(not (event.when or event.requires or event.open) for event in career.events) >= 4, career.name


@pytest.mark.parametrize("when", ["accepted", "refused"])
def test_every_career_has_several_acceptances_and_refusals(pack, when):
    for career in (each for each in pack.careers if each.application):
        fitting = [event for event in career.events if event.when == when]
        assert len(fitting) >= 3, career.name
        assert any(not event.requires for event in fitting), f"{career.name} has none for someone who comes back"


def test_no_two_events_share_a_title(events):
    assert [title for title, many in Counter(fold(event.title) for event in events).items() if many > 1] == []


def test_each_event_is_two_or_three_sentences(events):
    sentences = {event.title: len(re.findall(r"[.!?][”’\"']?(?:\s+(?=[A-Z“\"])|$)", event.text)) for event in events}
    assert {title: many for title, many in sentences.items() if many not in (2, 3)} == {}


def test_most_events_offer_a_choice(events):
    assert sum(len(event.choices) >= 2 for event in events) > len(events) / 2


def test_events_have_many_shapes(events):
    shapes = Counter(len(event.choices) for event in events)
    assert shapes[2] < 0.6 * len(events)
    assert min(shapes[0], shapes[3]) >= 40
    assert sum(any(choice.secret for choice in event.choices) for event in events) >= 50


def test_twelve_events_are_open_and_tell_the_gm_how_to_play_them(events):
    assert sum(event.open and bool(event.gm_note) for event in events) >= 12


def test_twenty_events_can_raise_a_main_attribute(pack, events):
    def raises_one(event):
        changes = [part for part in parts(event.every_effect()) if isinstance(part, Change)]
        return any(change.subject in pack.game.main and change.amount > 0 for change in changes)

    assert sum(map(raises_one, events)) >= 20


def test_every_way_through_an_event_has_an_effect(events):
    for event in (each for each in events if not (each.open or each.effects)):
        assert event.choices, event.title
        assert all(all(endings(choice)) for choice in event.choices), event.title


def test_no_event_offers_two_choices_that_may_change_nothing(events):
    def may_do_nothing(effect):
        """A level may be held already, a purse may be empty, and a mishap may have ended the career."""
        is_a_cost = isinstance(effect, Change) and effect.subject == CREDITS and effect.amount < 0
        return is_a_cost or isinstance(effect, Level | CareerMove | Either)

    def is_idle(choice):
        return all(may_do_nothing(part) for ending in endings(choice) for part in parts(ending))

    assert [event.title for event in events if sum(map(is_idle, event.choices)) > 1] == []


def test_it_invents_no_relatives(pack):
    # One character passes a stranger off as a cousin, which is a lie and not a relative.
    assert A_RELATIVE.findall(pack.model_dump_json().replace("as your cousin", "")) == []


def test_every_place_and_choice_is_told_as_a_sentence(pack, events):
    places = [*pack.schools, *pack.careers, *(post for career in pack.careers for post in career.assignments)]
    assert [place.name for place in places if not place.story] == []
    untold = [choice.label for event in events for choice in event.choices if not choice.story]
    assert [label for label in untold if not sentences.choosing(label).startswith("You choose to ")] == []


class StackedDeck(Dice):
    """Deals a wanted event wherever the rules allow one, and otherwise one that it remembers."""

    def __init__(self, random, wanted, causes):
        super().__init__(random.randrange)
        self.wishes = ({wanted.title}, {event.title for event in causes})

    def draw(self, options):
        for titles in self.wishes:
            for option in options:
                if any(event.title in titles for event in (option.events if isinstance(option, Deck) else [option])):
                    return option
        return super().draw(options)


def test_twenty_four_events_remember_something_and_each_can_come_up(pack, events):
    random, setting = Random(1), setting_for(pack, HouseRules())
    homes = {
        event.title: career.name
        for career in pack.careers
        for holder in (career, *career.assignments)
        for event in holder.events
    }

    def lives_for(event):
        names = remembered(event)
        causes = [each for each in events if any(name in (each.title + str([*each.every_effect()])) for name in names)]
        while True:
            player = SensiblePlayer(random)
            player.aim = homes.get(event.title, "")
            *_, last = autoplay.play(player, StackedDeck(random, event, causes), setting)
            yield last.turn.state

    memories = list(filter(remembered, events))
    assert len(memories) >= 24
    for event in memories:
        assert any(event.title in life.events for life in islice(lives_for(event), 300)), event.title


def test_every_skill_is_trained_in_some_assignment(pack):
    effects = [parse_effect(each) for career in pack.careers for post in career.assignments for each in post.training]
    options = [option for effect in effects for option in (effect.options if isinstance(effect, Either) else [effect])]
    trained = {option.subject for option in options if isinstance(option, Change)}
    assert {skill.name for skill in pack.skills} - trained == set()
