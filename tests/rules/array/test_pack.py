from collections import Counter

import pytest

from packs.starters import starter
from rules.house_rules import HouseRules
from tests.rules.array.table import ARRAY, starter_pack
from tests.rules.table import named, refusal

SMALLEST = {"origins": "Human", "backgrounds": {"name": "Cook", "first": "wis", "second": ["con", "cha"]}}


def test_the_starter_has_all_its_content_with_a_text_each():
    pack = starter("array")
    lists = {key: things for key, things in pack if isinstance(things, tuple) and things}
    assert {key: len(things) for key, things in lists.items()} == {
        **{"skills": 26, "origins": 5, "backgrounds": 19, "complications": 12, "languages": 12},
        **{"weaknesses": 12, "abilities": 48, "roles": 10, "devices": 8},
    }
    assert all(thing.text for things in lists.values() for thing in things)
    assert sum(each.item for each in pack.abilities) == 16
    assert Counter(each.rarity for each in pack.languages) == {"common": 6, "uncommon": 4, "rare": 2}


def test_the_smallest_pack_can_be_played_to_the_end(blank):
    nothing = {step: [] for step in ("complications", "skills", "abilities")}
    answers = {"origin": "Human", "background": "Cook", "background_bonus": "Charisma", "languages": ["Common"]}
    assert blank.publish(SMALLEST).until("review", **nothing, **answers).numbers["languages"] == ["Common"]


@pytest.mark.parametrize(
    ("edit", "sentence"),
    [
        ({"origins": []}, "origins: This needs at least 1"),
        ({"origins": {"name": "Elf", "abilities": "Magic"}}, "Elf brings “Magic”, which is not an ability"),
        ({"abilities": {"name": "Polyglot", "languages": "Latin"}}, "Polyglot brings “Latin”, which is not a language"),
        ({"backgrounds": {"name": "Cook", "first": "Wits", "second": ["Con", "Cha"]}}, "“Wits” is not an attribute"),
        ({"backgrounds": {"name": "Cook", "first": "Wis", "second": ["Con", "con"]}}, "two different attributes"),
        ({"skills": ["Juggling"]}, "skills › no. 1 › attribute: This is required."),
        ({"skills": {"name": "Str", "attribute": "Str"}}, "already means something else"),
        ({"languages": {"name": "Latin", "rarity": "dead"}}, "rarity: This should be"),
        ({"abilities": "Slow", "weaknesses": "slow"}, "borrowed by name"),
        ({"method": "lifepath"}, "method: This should be 'array'"),
    ],
)
def test_a_problem_is_named(edit, sentence):
    assert sentence in refusal(ARRAY.read_pack, SMALLEST | edit, HouseRules())


@pytest.mark.parametrize("stage", ["draft", "cog"])
def test_removing_content_takes_nothing_away(request, stage):
    table = request.getfixturevalue(stage)
    before = table.numbers, table.queue
    table.publish(SMALLEST)
    assert (table.numbers, table.queue) == before


def test_editing_content_changes_nothing_that_is_held(draft):
    pack, before = starter_pack(), draft.numbers
    named(pack["backgrounds"], "Mechanic").update(first="Strength", second=["Wisdom", "Charisma"])
    named(pack["origins"], "Android").update(abilities=[], languages=[])
    named(pack["skills"], "Cipher").update(attribute="Charisma")
    named(pack["languages"], "Oshuli").update(rarity="rare")
    assert (draft.publish(pack).numbers, draft.step) == (before, "submit")


def test_a_character_follows_renames(draft):
    pack = starter_pack()
    renames = {"skills": "Cipher", "origins": "Android", "abilities": "Sealed Body", "languages": "Common"}
    for key, old in renames.items():
        named(pack[key], old).update(name=f"New {old}", formerly=[old])
    numbers = draft.publish(pack).numbers
    assert (numbers["skills"]["New Cipher"], numbers["origin"], draft.step) == (5, "New Android", "submit")
    assert (numbers["abilities"][0], numbers["languages"][0]) == ("New Sealed Body", "New Common")
    assert draft.prompt_of("languages").required == ("New Common",)
