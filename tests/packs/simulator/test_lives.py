"""The simulator's figures are those of the rules."""

from collections import defaultdict
from fractions import Fraction
from math import sqrt
from random import Random

import pytest

from packs.simulator.lives import LIFEPATH, PLAYERS, setting_for, simulate
from packs.starters import starter
from rules.bots import autoplay
from rules.bots.sensible import SensiblePlayer
from rules.house_rules import HouseRules
from rules.notation.dice import parse
from rules.notation.errors import RuleError
from rules.notation.odds import distribution
from rules.notation.rolls import Dice
from tests.table import small_pack

# Beside a die this large a modifier counts for next to nothing, so a check's odds follow from its difficulty alone.
BIG_DIE = HouseRules(check_dice="1d1000")


def with_odds(chance):
    return {"attribute": "Wits", "difficulty": round(1001 - 1000 * chance)}


def career(name, accepts=0.7, safe=0.8, promotes=0.4, training="Pilot +1"):
    post = {"training": training, "risk": with_odds(safe), "promotion": with_odds(promotes)}
    return {
        "name": name,
        "application": with_odds(accepts),
        "ranks": [f"Grade {number}" for number in range(9)],
        "mishaps": ["Bad luck."],
        "assignments": [post | {"name": each} for each in "ABC"],
    }


def pack_of(*careers, **more):
    return LIFEPATH.read_pack({"skills": ["Pilot", "Cookery"], "careers": list(careers), **more}, HouseRules())


def near(figure, exact):
    """Within four standard errors."""
    return abs(figure.rate - exact) < 4 * sqrt(exact * (1 - exact) / figure.rolls)


def turns_of(pack, player, lives, seed=1):
    """Each turn with the state before it, from the same draws as `simulate` makes."""
    random, setting = Random(seed), setting_for(pack, HouseRules())
    for _ in range(lives):
        before = LIFEPATH.begin()
        for played in autoplay.play(player(random), Dice(random.randrange), setting):
            yield before, played, setting
            before = played.turn.state


def test_the_rates_agree_with_the_exact_odds():
    pack = pack_of(career("Navy"), career("Mines", accepts=0.4, safe=0.5, promotes=0.9))
    report = simulate(pack, BIG_DIE, lives=500, seed=1)
    for figures, exact in zip(report.careers, [(0.7, 0.2, 0.4), (0.4, 0.5, 0.9)], strict=True):
        assert all(map(near, (figures.acceptance, figures.mishap, figures.promotion), exact)), figures
    ages = distribution(parse("3d6+20"))
    for age in report.ages:
        assert abs(Fraction(age.lives, 500) - ages[age.start_age]) < 4 * sqrt(ages[age.start_age] / 500)


def test_with_a_d20_the_rates_agree_with_the_odds_that_the_players_were_shown():
    pack, shown = LIFEPATH.read_pack(small_pack(), HouseRules()), defaultdict(list)
    for before, (step, _, _), setting in turns_of(pack, SensiblePlayer, 200):
        if step.is_a_roll and getattr(step, "place", "Navy") == "Navy":
            shown[step.name].append(step.prompt(before, setting).odds)
    navy = simulate(pack, HouseRules(), lives=200, seed=1).careers[0]
    shown["roll_risk"] = [1 - odds for odds in shown["roll_risk"]]
    for step, figure in {"application": navy.acceptance, "risk": navy.mishap, "promotion": navy.promotion}.items():
        odds = shown[f"roll_{step}"]
        assert figure.rolls == len(odds)
        assert near(figure, sum(odds) / len(odds)), step


def test_each_refusal_is_a_year_lost_and_each_training_a_level():
    rules = HouseRules(check_dice="1d1000", skill_cap=20, term_years=2)
    report = simulate(pack_of(career("Navy")), rules, lives=60, seed=2, player="random")
    (navy,) = report.careers
    lost = sum(years * lives for years, lives in enumerate(report.lives_by_years_refused))
    assert lost == round(navy.acceptance.rolls * (1 - navy.acceptance.rate)) == round(report.years_refused * 60)
    assert round(navy.levels_a_year * navy.years) == round(report.skill_levels * 60)
    # Only a last term of one year trains nothing.
    assert 0.4 < navy.levels_a_year <= 0.5


def test_a_hidden_career_trains_nothing():
    cooks = career("Cooks", training="Cookery +1")
    for hidden, untrained in ((False, []), (True, ["Cookery"])):
        pack = pack_of(career("Navy"), cooks | {"hidden": hidden})
        assert simulate(pack, BIG_DIE, lives=1, seed=1).untrained_skills == untrained


def test_it_names_the_outliers_and_what_goes_unused():
    idle = career("Idlers", training="credits +1")
    never = {"title": "No thanks", "when": "refused"}
    sure = {key: each for key, each in career("Drifter").items() if key != "application"} | {"events": [never]}
    pack = pack_of(career("Navy"), career("Guard"), career("Mines", safe=0.4), idle, sure, events=[{"title": "Rain"}])
    report = simulate(pack, BIG_DIE, lives=250, seed=1)
    assert [(each.career, each.figure) for each in report.outliers] == [
        ("Mines", "mishap"),
        ("Idlers", "levels_a_year"),
    ]
    assert report.untrained_skills == ["Cookery"]
    assert [(each.deck, each.title) for each in report.unseen_events] == [("Drifter", "No thanks")]


def odd(report):
    return [(each.career, each.assignment, each.figure) for each in report.outliers]


def test_a_career_that_is_out_of_line_by_its_attribute_gains_stands_out():
    gym = career("Gym") | {"each_term": "Strength +2"}
    report = simulate(pack_of(career("Navy"), career("Guard"), gym), BIG_DIE, lives=120, seed=1)
    assert odd(report) == [("Gym", None, "points_a_year")]


@pytest.mark.parametrize("player", PLAYERS)
def test_an_assignment_that_is_far_riskier_than_its_fellows_stands_out(player):
    navy = career("Navy", safe=0.9)
    navy["assignments"][1]["risk"] = with_odds(0.5)
    report = simulate(pack_of(navy), BIG_DIE, lives=120, seed=1, player=player)
    assert odd(report) == [("Navy", "B", "assignment_risk")]
    assert [round(each.risk, 1) for each in report.careers[0].assignments] == [0.1, 0.5, 0.1]


@pytest.mark.parametrize("player", PLAYERS)
def test_the_starter_raises_no_alarm(player):
    report = simulate(starter("lifepath"), HouseRules(), lives=1000, seed=1, player=player)
    assert (report.outliers, report.unreachable, report.stuck, report.untrained_skills) == ([], [], [], [])


def test_the_parts_of_a_career_that_nobody_can_reach():
    post = {"training": "Pilot +1"}
    clerks = {
        "name": "Clerks",
        "ranks": ["Junior", "Senior"],
        "mishaps": ["A paper cut."],
        "assignments": [post | {"name": "Desk"}, post | {"name": "Attic", "requires": "Wits 31+"}],
        "events": [{"title": "Turned away", "when": "refused"}],
    }
    # With no assignment available, all are.
    giants = {"name": "Giants", "requires": "Strength 31+", "assignments": [clerks["assignments"][1]]}

    def never(*careers):
        report = simulate(pack_of(*careers), HouseRules(), lives=10, seed=1)
        return [each.name for each in report.unreachable]

    assert never(clerks, giants) == ["Giants", "Attic", "Senior", "A paper cut.", "Turned away"]
    fixed = clerks | {"each_term": "promotion", "on_leave": "join Giants"}
    assert never(fixed, giants) == ["Attic", "A paper cut.", "Turned away"]


def test_the_dead_have_no_starting_age_and_their_mishaps_are_counted():
    mines = career("Mines", safe=0.5) | {"mishaps": [{"text": "A cave-in.", "effects": "die"}]}
    report = simulate(pack_of(mines), BIG_DIE, lives=40, seed=1)
    (death,), (mishaps,) = report.deaths, (group for group in report.groups if group.kind == "mishaps")
    assert (death.source, death.cause, death.lives) == ("Mines", "A cave-in.", mishaps.entries[0].times)
    assert sum(age.lives for age in report.ages) == report.finished == 40 - death.lives


def test_an_event_whose_effects_have_no_end_is_named():
    flood = {"title": "Flood", "effects": "100 times: 100 times: credits +1"}
    report = simulate(pack_of(career("Navy"), events=[flood]), BIG_DIE, lives=9, seed=1, player="random")
    ((flooded,),) = (group.entries for group in report.groups if group.kind == "events")
    assert report.cut_short == {"Flood": flooded.lives}


def test_an_open_event_is_closed_and_no_events_means_none():
    pack = pack_of(career("Navy"), events=[{"title": "A long talk", "open": True, "effects": "Cookery 6"}])
    dealt, quiet = (simulate(pack, HouseRules(gm_moments=each), lives=5, seed=1) for each in ("pause", "none"))
    assert (dealt.skill_levels, dealt.has_events) == (6, True)
    assert (quiet.skill_levels, quiet.has_events, quiet.unseen_events) == (0, False, [])


@pytest.mark.parametrize("player", PLAYERS)
def test_a_seed_repeats_its_report(player):
    first, again, other = (
        simulate(starter("lifepath"), HouseRules(), lives=15, seed=seed, player=player) for seed in (7, 7, 8)
    )
    assert first == again
    assert first.careers != other.careers


@pytest.mark.parametrize("player", PLAYERS.values())
def test_a_bot_is_offered_what_a_person_is(player):
    compared = set()
    for before, (step, _, _), setting in turns_of(starter("lifepath"), player, 20):
        if offered := step.offered(before, setting):
            assert list(offered) == [each.id for each in step.prompt(before, setting).options if not each.unavailable]
            compared.add(step.name)
    assert compared >= {"path", "assignment", "training", "event_choice"}


def test_the_sensible_player_is_accepted_more_and_learns_more():
    sensible, random = (simulate(starter("lifepath"), HouseRules(), lives=120, seed=1, player=each) for each in PLAYERS)
    assert sensible.skill_levels > random.skill_levels
    assert sensible.years_refused < random.years_refused


@pytest.mark.parametrize(("lives", "seed", "limit"), [(0, 1, "100,000"), (100_001, 1, "100,000"), (1, -1, "seed")])
def test_a_size_past_the_limits_is_refused(lives, seed, limit):
    with pytest.raises(RuleError, match=limit):
        simulate(starter("lifepath"), HouseRules(), lives=lives, seed=seed)
