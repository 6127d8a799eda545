"""Whatever the house rules, the dice and the GM do, a life ends where it should."""

from contextlib import suppress
from itertools import accumulate

from hypothesis import given, settings
from hypothesis import strategies as st

from rules.bots import random_player as bot
from rules.common import rulings
from rules.notation.errors import RuleError
from rules.sheet.story import life_story
from tests.rules.table import SMALL_PACK, Table, named, navy, small_pack

MOST_STEPS = 600
EFFECTS = [
    *("Pilot +1", "Pilot -2", "Stealth 3", "Medicine +9", "Strength -20", "Wits +25", "Education +1", "credits -5"),
    *("age +1", "age +3", "promotion", "leave career", "gear: Rope", "rival: Bo"),
    *("promotion or leave career or age +9", "Soc +1 or Pilot +1"),
]
HOUSE_RULES = {
    "gm_moments": ["terms", "pause", "auto", "none"],
    "check_dice": ["1d20", "2D", "2d20kh", "d66"],
    "untrained_penalty": [0, 4, 10],
    "skill_cap": [1, 6, 20],
    "health_from": ["scores", "modifiers"],
    "term_years": range(2, 9),
    "money": ["credits", "marks"],
}


def some_effects(random):
    return random.sample(EFFECTS, random.randint(1, 3))


def a_check(random):
    attribute = random.choice(["Wits", "Education", ["Strength", "Agility"]])
    return {"attribute": attribute, "skill": random.choice([None, "Pilot"]), "difficulty": random.randint(0, 25)}


def an_event(random):
    outcomes = {side: {"effects": some_effects(random)} for side in ("success", "failure")}
    choices = [
        {"label": "Dare", "check": a_check(random), **outcomes},
        {"label": "Hide", "effects": some_effects(random), "secret": True},
    ]
    return {"effects": some_effects(random), "choices": choices[: random.randint(0, 2)], "open": random.random() < 0.3}


def an_edited_pack(random):
    pack = small_pack()
    navy(pack)["entry"] = some_effects(random)
    navy(pack)["ranks"][1]["effects"] = some_effects(random)
    named(pack["schools"], "University").update(years=random.randint(1, 6), entry=some_effects(random))
    pack["events"].append({"title": "Fate", **an_event(random)})
    holder, key = random.choice([(navy(pack), "application"), (navy(pack), "ranks"), (pack, "schools")])
    del holder[key]
    if random.random() < 0.3:
        navy(pack).update(name="Fleet", formerly="Navy")
    return pack


def meddle(table, random):
    name = random.choice(list(HOUSE_RULES))
    moves = [
        lambda: table.give(*some_effects(random)),
        lambda: table.play(**an_event(random)),
        lambda: table.play(**navy(SMALL_PACK)["events"][0]),
        lambda: table.call_for(**a_check(random)),
        lambda: table.close("So it goes.", *some_effects(random)),
        table.skip,
        lambda: table.rule(rulings.send_back, "Once more."),
        lambda: table.house_rule(**{name: random.choice(HOUSE_RULES[name])}),
        lambda: table.publish(an_edited_pack(random)),
    ]
    with suppress(RuleError):
        random.choice(moves)()


def move_on(table, random):
    """Nothing here may be refused: it is what the page offers."""
    prompt = table.prompt
    if prompt.kind == "wait":
        gm = {"gm_moment": table.skip, "event_open": table.close, "review": lambda: table.rule(rulings.approve)}
        gm[prompt.step]()
    else:
        taken = len(table.turns)
        answered, *automatic = table.answer(bot.answer(prompt, random)).turns[taken:]
        assert bool(answered.throws) == (prompt.kind == "roll"), "every roll is a step of its own"
        assert not answered.events, "so is every automatic event"
        assert not any(turn.throws for turn in automatic)


def live(random, meddling):
    table = Table(**{name: random.choice(values) for name, values in HOUSE_RULES.items()})
    table.chance = random.randrange
    for _ in range(MOST_STEPS):
        if table.prompt is None:
            break
        (meddle if random.random() < meddling else move_on)(table, random)
    return table


def number(entry):
    return int(entry.value.replace("−", "-"))


@settings(derandomize=True, database=None, deadline=None, max_examples=200)
@given(st.randoms(use_true_random=True), st.sampled_from([0, 0.1, 0.3]))
def test_every_life_is_whole(random, meddling):
    table = live(random, meddling)
    assert (table.life.status, table.age) == ("approved", table.life.start_age)
    assert (table.life.offer, table.life.posting, table.life.under_way) == (None, None, None)

    years = [span.years for span in table.spans]
    assert min(years) > 0
    assert list(accumulate(years, initial=18)) == [*(span.age for span in table.spans), table.age]

    assert all(turn.final for turn in table.turns if turn.throws or turn.events)
    assert all(1 <= score <= 30 for score in table.scores.values())
    assert all(0 <= level <= 20 for level in table.skills.values())
    assert all(number(skill) == sum(map(number, skill.parts)) for skill in table.sheet.skills)
    assert all(part.name != "Skills merged" for skill in table.sheet.skills for part in skill.parts)

    told = [change for episode in life_story(table.lines) for change in episode.changes]
    assert sorted(told) == sorted(
        each.text for each in table.lines if each.kind == "change" and each.source != "Rolled"
    )
