"""The starter lifepath pack has the shape that it promises."""

import re
from collections import Counter

import pytest

from packs.starters import starter
from rules.methods import METHODS
from rules.notation.effects import Change, Either
from rules.notation.reading import parse_effect
from rules.notation.words import fold


@pytest.fixture
def pack():
    return starter("lifepath")


@pytest.fixture
def events(pack):
    return [event for deck in METHODS["lifepath"].every_deck(pack) for event in deck.events]


def test_its_size(pack):
    assert 28 <= len(pack.skills) <= 34
    assert [school.name for school in pack.schools] == ["University", "Military Academy"]
    assert (len(pack.careers), len(pack.events)) == (12, 24)
    assert [career.name for career in pack.careers if career.application is None] == ["Drifter"]


def test_every_career_is_complete(pack):
    for career in pack.careers:
        assert (len(career.ranks), len(career.mishaps)) == (6, 6), career.name
        assert [len(assignment.events) for assignment in career.assignments] == [2, 2, 2], career.name
        occasions = Counter(event.when or "term" for event in career.events)
        assert occasions == ({"term": 4, "accepted": 1, "refused": 1} if career.application else {"term": 6}), (
            career.name
        )


def test_no_two_events_share_a_title(events):
    assert [title for title, many in Counter(fold(event.title) for event in events).items() if many > 1] == []


def test_each_event_is_two_or_three_sentences(events):
    sentences = {event.title: len(re.findall(r"[.!?][”’\"']?(?:\s+(?=[A-Z“\"])|$)", event.text)) for event in events}
    assert {title: many for title, many in sentences.items() if many not in (2, 3)} == {}


def test_most_events_offer_a_choice(events):
    assert sum(len(event.choices) >= 2 for event in events) > len(events) / 2


def test_every_skill_is_trained_in_some_assignment(pack):
    effects = [parse_effect(each) for career in pack.careers for post in career.assignments for each in post.training]
    options = [option for effect in effects for option in (effect.options if isinstance(effect, Either) else [effect])]
    trained = {option.subject for option in options if isinstance(option, Change)}
    assert {skill.name for skill in pack.skills} - trained == set()
