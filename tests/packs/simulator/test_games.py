"""Every method, and what the report says of a game's numbers, tables and ends."""

from itertools import product
from random import Random

import pytest

from packs.simulator import lives, plots, wording
from packs.simulator.bounds import Bounds
from packs.simulator.lives import PLAYERS, setting_for, simulate
from packs.simulator.spreads import SpreadTally
from packs.simulator.totals import merge
from packs.starters import starter
from rules.bots import autoplay
from rules.bots.random_player import RandomPlayer
from rules.core.prompts import AssignPrompt, PickPrompt
from rules.core.values import Values
from rules.custom.method import Person
from rules.house_rules import HouseRules
from rules.methods import METHODS
from rules.notation.errors import RuleError
from rules.notation.rolls import Dice

GAME = {"attributes": ["Grit", "Luck"], "scores": {"dice": "1d6", "assign": "in order"}, "range": [1, 6]}


def game(*steps, tables=(), **keys):
    data = {"game": GAME | keys, "steps": list(steps), "tables": list(tables)}
    return METHODS["custom"].read_pack(data, HouseRules())


def played(pack, many=200, **options):
    return simulate(pack, HouseRules(), lives=many, seed=1, **options)


def counts(report, title):
    (group,) = (each for each in report.groups if each.title == title)
    return {entry.name: (entry.times, entry.lives) for entry in group.entries}


def places(missing):
    return [(each.group, each.name) for each in missing]


@pytest.mark.parametrize(("method", "player"), list(product(METHODS, PLAYERS)))
def test_each_method_is_played_and_each_of_its_numbers_plotted(method, player):
    report = played(starter(method), 6, method=method, player=player)
    rules = setting_for(starter(method), HouseRules(), method).game
    assert (report.method, report.finished, report.stuck, report.unreachable) == (method, 6, [], [])
    assert [each.name for each in report.spreads if each.kind != "money"] == [*rules.names, *rules.figure_named]
    assert {sum(band.lives for band in each.bands) for each in report.spreads} == {6}


def test_two_methods_share_a_pack_and_the_first_is_the_default():
    basic, full = (played(starter("basic"), 60, method=each) for each in (None, "full"))
    assert (basic.method, full.method) == ("basic", "full")
    assert sum(each.mean for each in full.spreads) > sum(each.mean for each in basic.spreads) + 4
    with pytest.raises(RuleError, match="for basic or full"):
        played(starter("basic"), method="array")


@pytest.mark.parametrize("method", METHODS)
def test_a_bot_is_asked_what_a_person_is(method):
    random, setting = Random(1), setting_for(starter(method), HouseRules(), method)
    for _, _, turn in autoplay.play(RandomPlayer(random), Dice(random.randrange), setting):
        step = turn.state.front
        asked, outline = step.prompt(turn.state, setting), step.outline(turn.state, setting)
        keys = {AssignPrompt: ("values", "slots", "optional"), PickPrompt: ("min", "max", "required", "reason")}
        assert all(getattr(asked, key) == getattr(outline, key) for key in ("kind", *keys.get(type(asked), ())))
        person, bot = (
            [each.id for each in getattr(one, "options", ()) if not each.unavailable] for one in (asked, outline)
        )
        assert person == list(step.offered(turn.state, setting) or bot)


def test_each_pick_of_the_array_is_counted():
    report = played(starter("array"), 12)
    assert sum(times for times, _ in counts(report, "Origin").values()) == 12
    assert counts(report, "Languages")["Common"] == (12, 12)


def test_a_figure_is_spread_as_its_formula_says():
    grit, _, twice = played(game(figures=[{"name": "Twice", "formula": "2 * Grit"}])).spreads
    assert (twice.least, twice.most, twice.mean) == (2, 12, 2 * grit.mean)
    assert [band.lives for band in twice.bands[::2]] == [band.lives for band in grit.bands]


def test_a_wide_spread_keeps_few_totals_and_exact_bands():
    random, tally = Random(1), SpreadTally()
    values = [random.randrange(-20_000, 900_000) for _ in range(20_000)]
    for half in (values[::2], values[1::2]):
        part = SpreadTally()
        part.add(half)
        merge(tally, part)
    spread = tally.figures("money", "Gold")
    assert len(tally.lives) < 3_000
    assert (spread.least, spread.most, len(tally.ends)) == (min(values), max(values), 2)
    assert all(band.lives == sum(band.least <= value <= band.most for value in values) for band in spread.bands)


def test_rows_are_counted_however_they_are_taken_and_told_apart_by_their_text():
    twins = [{"text": text, "effects": "Grit +1"} for text in ("Rain.", "Snow.")]
    tables = [{"name": "Weather", "rows": twins}, {"name": "Kit", "rows": ["Rope", "Lamp"]}]
    report = played(game("2 times: do Weather", "choose 2 from Kit", "roll Kit", tables=tables))
    assert counts(report, "Weather") == {"Rain.": (400, 200), "Snow.": (400, 200)}
    assert sum(times for times, _ in counts(report, "Kit").values()) == 600


def test_deaths_are_counted_by_cause_and_left_out_of_the_numbers():
    pit = {"name": "Pit", "rows": [{"text": "The rope broke.", "effects": "die"}]}
    report = played(game({"title": "Descent", "effects": "if Luck <= 2: roll Pit"}, tables=[pit]))
    (death,) = report.deaths
    assert (death.source, death.cause, death.lives + report.finished) == ("Descent", "The rope broke.", 200)
    assert counts(report, "Pit") == {"The rope broke.": (death.lives, death.lives)}
    assert (report.spreads[1].name, report.spreads[1].least) == ("Luck", 3)


def test_a_game_that_nobody_survives_has_a_report():
    report = played(game("die"), 3)
    assert (report.finished, report.spreads, plots.by_age(report)) == (0, [], [])
    assert wording.summary(report) == "Of these lives, 100% end in death."


def test_what_can_never_be_reached_is_told_from_what_did_not_come_up():
    rolls = {"1": "Too low", "2-12": "Usual", "13-99": {"name": "Too high", "effects": "roll Beyond"}}
    fate = [{"roll": roll, **(row if isinstance(row, dict) else {"name": row})} for roll, row in rolls.items()]
    trades = ["Porter", {"name": "Giant", "requires": "Grit 7+"}, {"name": "Heir", "requires": "credits 1+"}]
    tables = [
        {"name": "Fate", "dice": "1d6 + Luck", "rows": fate},
        {"name": "Trade", "rows": trades},
        {"name": "Rolled", "rows": [{"name": "Titan", "requires": "Grit 7+"}]},
        *({"name": name, "rows": ["One"]} for name in ("Beyond", "Forgotten", "Behind an if", "Later")),
    ]
    steps = ("roll Fate", "choose Trade", "roll Rolled", "if Luck > 6: roll Behind an if")
    report = played(game(*steps, tables=tables, each_level=["roll Later"]))
    assert {(each.group, each.name): each.why for each in report.unreachable} == {
        ("Fate", "Too low"): "It needs a roll of 1, which 1d6 + Luck never gives.",
        ("Fate", "Too high"): "It needs a roll of 13-99, which 1d6 + Luck never gives.",
        ("Trade", "Giant"): "Nobody can meet its requirement, “Grit 7+”.",
        **{
            (name, ""): "No effect that can be reached uses this table."
            for name in ("Beyond", "Forgotten", "Behind an if")
        },
    }
    assert places(report.unseen) == [("Trade", "Heir"), ("Later", "")]


def test_before_the_scores_an_attribute_counts_nothing():
    tables = [{"name": "Cradle", "rows": [{"name": "Unborn", "requires": "Grit < 1"}]}]
    report = played(game(tables=tables, first=["choose Cradle"]), 2)
    assert (report.unreachable, counts(report, "Cradle")) == ([], {"Unborn": (2, 2)})


def test_no_value_of_a_formula_lies_outside_its_bounds():
    random, setting = Random(1), setting_for(game(), HouseRules())
    signs = ["+", "-", "*", "/", ">=", ">", "<", "<=", "=", "!=", "and", "or"]

    def formula(depth):
        if not depth:
            return random.choice(["Grit", "Luck", "mod(Grit)", "0", "3", "7"])
        one, other = formula(depth - 1), formula(random.randrange(depth))
        return random.choice([f"min({one}, {other})", f"(not {one})", *(f"({one} {sign} {other})" for sign in signs)])

    for text in (formula(3) for _ in range(200)):
        least, most = Bounds(setting).of(text)
        for grit, luck in product(range(1, 7), repeat=2):
            person = Person(game=setting.kept_game, attributes={"Grit": grit, "Luck": luck})
            assert least <= Values(person, setting).of(text) <= most, text


def test_lives_that_go_round_in_a_circle_name_their_step(monkeypatch):
    monkeypatch.setattr(autoplay, "MOST_TURNS", 60)
    maze = {"name": "Maze", "rows": [{"effects": ["roll Maze", "roll Maze"]}]}
    report = played(game("if Luck = 6: roll Maze", tables=[maze]), 30)
    (stuck,) = report.stuck
    assert (stuck.step, stuck.lives + report.finished, report.spreads[1].most) == ("roll_table (Maze)", 30, 5)


def test_lives_whose_effects_run_away_name_the_effect():
    report = played(game("if Luck = 6: 100 times: 100 times: credits +1"), 30)
    (stuck,) = report.stuck
    assert 0 < stuck.lives == 30 - report.finished < 30
    assert "credits +1” is one of more than 1,000 effects" in stuck.why


def test_a_game_that_cannot_begin_has_a_report():
    (stuck,) = played(game(first=["100 times: 100 times: credits +1"]), 2).stuck
    assert (stuck.step, stuck.lives) == ("begin", 2)


def test_the_report_is_the_same_in_any_number_of_processes(monkeypatch):
    monkeypatch.setattr(lives, "BATCHES_WORTH_A_PROCESS", 1)
    started, elsewhere, told = [], lives.elsewhere, []
    monkeypatch.setattr(lives, "elsewhere", lambda work, tasks: started.append(tasks) or elsewhere(work, tasks))
    pack = game("credits +1d1000 * 77", "if Luck = 1: die")
    alone, shared = (played(pack, 1010, processes=many, progress=told.append) for many in (1, 3))
    assert alone.model_dump_json() == shared.model_dump_json()
    assert list(map(list, started)) == [[1, 4], [2]]
    assert told == [*range(1, 1011)] * 2
