import pytest

from chargen_site.script import Character, RuleError, odds, read_pack, roll
from rules.methods import METHODS
from tests.table import SMALL_PACK


def played(method, seed):
    character = Character(method, seed=seed)
    character.play_on()
    return character


@pytest.mark.parametrize("method", METHODS)
def test_a_seed_gives_the_same_character_again(method):
    first, again, other = played(method, 1), played(method, 1), played(method, 2)
    assert (first.prompt, first.sheet["name"], first.journal[-1]) == (None, "A stranger", "Submitted to the GM")
    assert first.sheet == again.sheet != other.sheet


def test_a_wrong_method_or_pack_is_refused():
    with pytest.raises(RuleError, match="“chess” is not a method"):
        Character("chess")
    with pytest.raises(RuleError, match="a pack for lifepath, and not for array"):
        Character("array", read_pack(SMALL_PACK))


def test_dice():
    assert (roll("3d1+2"), odds("1d2"), odds("100d1000")) == (5, {1: 0.5, 2: 0.5}, None)
