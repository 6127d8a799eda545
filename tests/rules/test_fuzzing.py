"""Whatever a person types is either understood in full or refused with a sentence."""

from random import Random

from rules.notation.dice import parse
from rules.notation.errors import RuleError
from rules.notation.rolls import Dice
from tests.rules.table import LIFEPATH, grown, read_pack, small_pack

NOISE = [" ", "+", "-", "−", "0", "1", "2", "6", "1000", "9" * 30, "\0", "\ud800", "\n", "٣", "²", "é", ",", ".", ":"]
DICE_WORDS = ["d", "D", "4d6", "2d20", "d66", "d%", "k", "kh", "kl", "H", "L", "dl", "ph", "drop lowest", "+1", "!"]
EFFECT_WORDS = ["Pilot", "Str", "age", "credits", " or ", "level", " +1", " -2", " 3", "promotion", "gear:", "ally: "]
ODD_VALUES = [None, True, -1, 2.5, 10**30, "", "x", "\0", [], [[]], [None], {}, {1: 2}, {"name": []}, {"a": "b"}]


def typings(words, many):
    random = Random(1)
    return ["".join(random.choices(words * 3 + NOISE, k=random.randint(1, 5))) for _ in range(many)]


def understood(read, attempts):
    for attempt in attempts:
        try:
            yield read(attempt)
        except RuleError as error:
            sentence = str(error)
            assert sentence, attempt


def test_dice_that_are_understood_can_be_rolled():
    notations = list(understood(parse, typings(DICE_WORDS, 10_000)))
    assert len(notations) > 300
    for notation in notations:
        (roll,) = Dice(Random(1).randrange).roll(notation)
        assert [die.sides for die in roll.dice] == notation.die_sides or not notation.is_fixed
        assert roll.total in notation.totals
        assert parse(notation.text) == notation


def test_effects_that_are_understood_can_be_stored_and_applied():
    vocabulary = LIFEPATH.vocabulary(grown().setting.pack, grown().setting.rules)
    effects = sorted(set(understood(vocabulary.effect, typings(EFFECT_WORDS, 5_000))))
    assert len(effects) > 300
    assert [vocabulary.effect(effect) for effect in effects] == effects
    for effect in effects[::10]:
        recruit = grown().enlist().give(effect)
        assert recruit.changes or recruit.step == "gain"


def spoilt_pack(random):
    holder = pack = small_pack()
    while True:
        key = random.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        if not isinstance(holder[key], dict | list) or random.random() < 0.15:
            holder[key] = random.choice(ODD_VALUES)
            return pack
        holder = holder[key]


def test_a_spoilt_pack_is_refused_or_can_be_stored():
    random = Random(1)
    packs = list(understood(read_pack, (spoilt_pack(random) for _ in range(400))))
    assert 0 < len(packs) < 200
    assert all(LIFEPATH.pack_type.model_validate_json(pack.model_dump_json()) == pack for pack in packs)
