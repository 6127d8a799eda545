"""Basic and full characters, stored as JSON between any two steps."""

import json
from functools import partial

import pytest

from rules import snapshots
from rules.common import rulings
from rules.core import engine
from rules.core.turn import Setting
from rules.house_rules import HouseRules
from rules.methods import METHODS
from rules.notation.rolls import Dice
from rules.schema.pack import Pack
from tests.rules.table import refusal, showing


class Hero:
    def __init__(self, method="basic", spe=0, **rules):
        self.method, self.spe, self.rules = METHODS[method], spe, HouseRules(**rules)
        self.state = self.method.begin()

    @property
    def setting(self):
        return Setting(
            method=self.method,
            rules=self.rules,
            revision=0,
            revisions=lambda _: Pack(method=self.method.name),
            player_spe=lambda: self.spe,
        )

    @property
    def prompt(self):
        return engine.prompt(self.state, self.setting)

    @property
    def offered(self):
        return [option.id for option in self.prompt.options if not option.unavailable]

    @property
    def scores(self):
        return [self.state.attributes[name] for name in self.state.statistics]

    def _keep(self, turn):
        self.state = snapshots.load(json.loads(json.dumps(snapshots.dump(turn.state))), self.setting)
        return self

    def answer(self, answer=None, faces=()):
        return self._keep(engine.advance(self.state, answer, Dice(showing(*faces)), self.setting))

    def roll(self, *totals):
        return self.answer(faces=[(total + offset) // 3 for total in totals for offset in range(3)])

    def reroll(self, name, total):
        return self.answer(name).roll(total)

    def give(self, *effects):
        ruling = partial(rulings.apply_effects, effects=effects)
        return self._keep(rulings.rule(self.state, ruling, Dice(showing()), self.setting))


def frail(**rules):
    """Strength, Intelligence and Wisdom are low."""
    return Hero(**rules).roll(5, 4, 3, 6, 12, 18)


def test_the_statistics_fall_in_order_and_one_low_is_allowed():
    hero = Hero(spe=5).roll(5, 6, 9, 12, 15, 18)
    assert (hero.scores, hero.prompt.step) == ([5, 6, 9, 12, 15, 18], "swaps")


def test_six_spe_bring_two_extras_before_any_reroll():
    hero = Hero(spe=6).roll(5, 4, 10, 10, 10, 10)
    hero.spe = 0
    hero.roll(17, 3)
    for wrong in ({"strength": 17, "wisdom": 17}, {"strength": 16}, {"luck": 17}, {"strength": "17"}, [17]):
        assert refusal(hero.answer, wrong)
    assert (hero.answer({"strength": 17}).scores, hero.prompt.step) == ([17, 4, 10, 10, 10, 10], "swaps")


def test_an_extra_may_make_a_statistic_low():
    hero = Hero(spe=6).roll(5, 10, 10, 10, 10, 10).roll(17, 3).answer({"wisdom": 3, "charisma": 17})
    assert (hero.scores, hero.offered) == ([5, 10, 3, 10, 10, 17], ["Strength", "Wisdom"])


@pytest.mark.parametrize(
    ("stands_below", "total", "is_listed"), [(5, 4, False), (5, 5, True), (5, 6, False), (6, 5, False), (6, 6, False)]
)
def test_what_a_reroll_leaves_on_the_list(stands_below, total, is_listed):
    hero = frail(reroll_stands_below=stands_below).reroll("Strength", total)
    assert (hero.scores[0], hero.offered) == (total, ["Strength"] * is_listed + ["Intelligence", "Wisdom"])


def test_a_standing_score_waits_for_the_next_round():
    hero = frail().reroll("Strength", 3)
    assert "stands until this round is over" in refusal(hero.answer, "Strength")
    assert "still low" in refusal(hero.answer, "Stop")
    assert hero.reroll("Wisdom", 9).reroll("Intelligence", 4).offered == ["Strength", "Intelligence"]


def test_with_one_low_the_player_may_stop_or_go_on():
    stops, goes_on = (frail().reroll("Strength", 9).reroll("Wisdom", 9) for _ in range(2))
    assert stops.offered == ["Intelligence", "Stop"]
    assert (stops.answer("Stop").prompt.step, stops.scores[:3]) == ("swaps", [9, 4, 9])
    assert (goes_on.reroll("Intelligence", 3).prompt.step, goes_on.scores[:3]) == ("swaps", [9, 3, 9])


def test_an_effect_takes_a_statistic_off_the_list_even_at_its_roll():
    hero = frail().answer("Strength").give("Strength +1")
    assert (hero.prompt.step, hero.offered) == ("reroll", ["Intelligence", "Wisdom"])
    assert hero.give("Intelligence +2", "Wisdom +3").prompt.step == "swaps"


def test_two_swaps_apply_in_order():
    hero = Hero().roll(7, 8, 9, 10, 11, 12)
    pair = ["strength", "wisdom"]
    for wrong in ([pair] * 3, [["wisdom", "wisdom"]], [["wisdom", "luck"]], [["wisdom"]], [[{}, 1]], pair, {}):
        assert refusal(hero.answer, wrong)
    assert hero.answer([pair, ["wisdom", "charisma"]]).scores == [9, 8, 12, 10, 11, 7]
    assert refusal(hero.answer, {"class": "Thief"})
    assert hero.answer({"name": "Odo"}).prompt.step == "submit"


def test_a_full_character_keeps_the_best_three_and_has_no_rerolls_or_extras():
    hero = Hero("full", spe=9, statistics=["Might", "Guile", "Sixth Sense"])
    hero.answer(faces=[6, 5, 1, 4, 1, 1, 1, 1, 2, 1, 1, 1])
    assert "assigned" in refusal(hero.give, "Might +1")
    hero.rules = HouseRules()
    assert refusal(hero.answer, {"might": 15, "guile": 15, "sixth_sense": 3})
    hero.answer({"might": 3, "guile": 4, "sixth_sense": 15})
    assert (hero.state.attributes, hero.prompt.step) == ({"Might": 3, "Guile": 4, "Sixth Sense": 15}, "identity")


def test_the_gm_chooses_a_full_characters_dice():
    assert list(Hero("full", full_dice="2d6+6").prompt.dice) == ["2d6+6"] * 6
