"""No order of changed answers and rulings reaches `submit` with an illegal character."""

from random import Random

import pytest

from rules.bots import random_player as bot
from rules.common import rulings
from tests.rules.array.table import ARRAY, SLOTS, Table


def assert_legal(table, shifts):
    """The rules of the game, said again without the method's own arithmetic."""
    hero, pack, sheet, training = table.hero, table.setting.pack, table.numbers, table.rules.training_bonus
    background = next(each for each in pack.backgrounds if each.name == sheet["background"])
    origin = next(each for each in pack.origins if each.name == sheet["origin"])
    assert sorted(hero.attributes.values()) == [0, 0, 1, 1, 1, 2]
    assert hero.bonus in background.second
    for name, assigned in hero.attributes.items():
        bonus = [background.first, hero.bonus].count(name)
        assert sheet["attributes"][name.lower()] == assigned + bonus + shifts[name.lower()]

    intelligence = sheet["attributes"]["intelligence"]
    assert (len(sheet["skills"]), len(set(hero.saves))) == (5 + intelligence, 3)
    assert sheet["complications"]
    assert len(sheet["weaknesses"]) <= table.rules.max_weaknesses
    assert set(origin.abilities) <= set(sheet["abilities"])
    assert len(sheet["abilities"]) == 3 + len(origin.abilities) + len(sheet["weaknesses"]) + hero.level - 1

    brought = (language for each in pack.abilities if each.name in sheet["abilities"] for language in each.languages)
    picked = set(sheet["languages"]) - {*origin.languages, *brought}
    best = intelligence + (training if {"Cipher", "Civilization"} & set(sheet["skills"]) else 0)
    assert sheet["languages"][0] == "Common"
    assert len(picked) <= max(2 + best // 2, 1)
    assert picked <= {each.name for each in pack.languages if each.rarity == "common"}
    assert all(table.texts[field] for field in ("name", "role", "device"))


def meddle(table, random, shifts):
    answers, choice = ARRAY.answers(table.hero, table.setting, table.texts), random.random()
    if answers and choice < 0.7:
        step = random.choice(answers).step.name
        table.change(step, bot.answer(table.prompt_of(step), random))
    elif table.prompt.can_wait:
        table.later()
    elif table.hero.attributes and choice < 0.9:
        slot, shift = random.choice(["intelligence", random.choice(SLOTS)]), random.randint(-4, 4)
        table.give(f"{slot} {shift - shifts[slot]:+}")
        shifts[slot] = shift
    elif choice < 0.95:
        table.level(random.randint(1, 3))
    else:
        table.house_rule(training_bonus=random.randint(0, 6))


@pytest.mark.parametrize("seed", range(25))
def test_submit_is_reached_only_with_a_legal_character(seed):
    random, table, shifts, checked = Random(seed), Table(), dict.fromkeys(SLOTS, 0), 0
    for meddling in [True] * 70 + [False] * 20:
        if table.step == "submit":
            assert_legal(table, shifts)
            checked += 1
        if meddling and random.random() < 0.45:
            meddle(table, random, shifts)
        elif table.step == "review":
            table.rule(rulings.send_back, "")
        else:
            table.answer(bot.answer(table.prompt, random))
    assert checked
