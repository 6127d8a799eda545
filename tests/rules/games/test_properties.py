"""What holds for any pack, formula or roll. Each is seeded."""

import json
from collections import Counter
from fractions import Fraction
from itertools import product
from random import Random

import pytest

from rules import snapshots
from rules.bots import autoplay
from rules.bots.author import Author
from rules.bots.random_player import RandomPlayer
from rules.core import engine
from rules.core.turn import Setting
from rules.core.values import Values
from rules.house_rules import HouseRules
from rules.methods import METHODS
from rules.notation.errors import RuleError
from rules.notation.reading import parse_effect
from rules.notation.rolls import Dice
from rules.schema.problems import InvalidContentError
from tests.rules.games import generated

RULES = HouseRules(gm_moments="auto", dice="table")
FIXED = {"Might": 16, "Grace": 7, "Sharp Wits": 11}


def setting_for(method, data):
    pack = METHODS[method].read_pack(data, RULES)
    return Setting(method=METHODS[method], rules=RULES, revision=0, revisions=lambda _: pack)


def fixed_game(steps=(), tables=(), **game):
    game = {"attributes": list(FIXED), "scores": {"fixed": FIXED}, **game}
    setting = setting_for("custom", {"game": game, "skills": ["Zero-G"], "steps": steps, "tables": tables})
    return engine.begin(setting, Dice(int)).state, setting


def outcome_of(method, seed):
    random = Random(seed)
    try:
        setting = setting_for(method, generated.pack(random, method))
    except InvalidContentError as invalid:
        return "refused" if all(problem.place and problem.sentence for problem in invalid.problems) else "unclear"
    player = Author(random, taken=()) if seed % 2 else RandomPlayer(random)
    try:
        for number, (_, _, turn) in enumerate(autoplay.play(player, Dice(random.randrange), setting)):
            if number < 25:
                assert snapshots.load(json.loads(json.dumps(snapshots.dump(turn.state))), setting) == turn.state
                snapshots.to_json(engine.prompt(turn.state, setting) or turn.lines[0])
                setting.method.sheet(turn.state, setting, {}, turn.lines)
    except RuleError as error:
        return "stopped" if "1,000 effects" in str(error) or "in a circle" in str(error) else f"{seed}: {error}"
    return turn.state.status


@pytest.mark.parametrize("method", ["custom", "lifepath"])
def test_a_generated_pack_is_refused_clearly_or_played_to_the_end(method):
    outcomes = Counter(outcome_of(method, seed) for seed in range(60))
    assert set(outcomes) <= {"submitted", "dead", "refused", "stopped"}
    assert outcomes["submitted"] > 35


def test_a_formula_agrees_with_plain_arithmetic():
    state, setting = fixed_game()
    random, values = Random(1), Values(state, setting)
    known = FIXED | {"mod(Might)": 3, "mod(gra)": -2, "level": 1, "Zero-G": 0}
    for _ in range(400):
        text, plainly = generated.formula(random, list(known))
        assert values.of(setting.vocabulary.formula(text)) == plainly(known), text


def by_enumeration(state, setting, outcome):
    """The chance of each outcome, from taking the step with every face that its dice can show."""
    sides = [die for pool in engine.prompt(state, setting).sides for die in pool]
    throws = list(product(*(range(1, die + 1) for die in sides)))
    seen = Counter(outcome(engine.advance(state, None, Dice(int, faces), setting).throws[0]) for faces in throws)
    return {key: float(Fraction(ways, len(throws))) for key, ways in seen.items()}


@pytest.mark.parametrize("dice", ["2d6 + mod(Might)", "1d6 * mod(Grace) + 9", "3d4kh2", "max(1d8, 1d6) - 1", "d66 / 6"])
def test_the_odds_shown_for_each_row_agree_with_enumeration(dice):
    rows = [{"roll": roll} for roll in ("1-2", "3", "4-6", "7-8")]
    state, setting = fixed_game(["roll Fate"], [{"name": "Fate", "dice": dice, "rows": rows}])
    shown = {int(row.id): row.odds for row in engine.prompt(state, setting).rows if row.odds}
    assert shown == pytest.approx(by_enumeration(state, setting, lambda throw: throw.row))


@pytest.mark.parametrize(("roll_under", "difficulty"), list(product([True, False], [2, 6, 11])))
def test_the_odds_shown_for_a_check_agree_with_enumeration(roll_under, difficulty):
    check = f"check Grace or Sharp Wits and Zero-G {difficulty}+: Might +1"
    state, setting = fixed_game([check], check_dice="2d6", roll_under=roll_under, untrained_penalty=1)
    passes = by_enumeration(state, setting, lambda throw: throw.passed).get(True, 0)
    assert engine.prompt(state, setting).odds == pytest.approx(passes)


WORDS = [
    "Might",
    "Grace",
    "Zero-G",
    "Luck",
    "Fate",
    "1",
    "2d6",
    "100",
    "+",
    "-",
    "*",
    "/",
    "(",
    ")",
    ",",
    ":",
    "=",
    ">=",
    "8+",
    "or",
    "and",
    "not",
    "has",
    "if",
    "times",
    "check",
    "roll",
    "choose",
    "from",
    "do",
    "shop",
    "any",
    "skill",
    "damage",
    "heal",
    "gear:",
    "write:",
    "die",
    "nothing",
    "min(",
    "mod(",
    '"',
    "'",
    "99999999999",
    "−",
    "é",
]


def test_fuzzing_the_grammar_finds_only_clear_refusals():
    tables, figures = [{"name": "Fate", "rows": ["A"]}], [{"name": "Luck", "pool": True}]
    vocabulary, random, understood = fixed_game(tables=tables, figures=figures)[1].vocabulary, Random(2), 0
    for _ in range(3_000):
        words = generated.effect(random, lifepath=False).split()
        words[random.randrange(len(words)) : random.randrange(len(words) + 1)] = random.sample(
            WORDS, random.randint(0, 3)
        )
        typed = random.choice([" ", " ", ""]).join(words)
        try:
            stored = vocabulary.effect(typed)
        except RuleError as error:
            refusal = str(error)
        else:
            refusal, understood = ".", understood + 1
            assert str(parse_effect(stored)) == stored == vocabulary.effect(stored), typed
        assert refusal[-1] in ".?”", typed
    assert understood > 200


def test_a_formula_that_grows_when_its_names_are_written_in_full_still_opens():
    state, setting = fixed_game(
        figures=[{"name": f"Sum {letter}", "formula": "+".join(["sha"] * 80)} for letter in "abcdefghijklmno"]
    )
    assert Values(state, setting).figure("Sum o") == 880
