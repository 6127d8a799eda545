import pytest

from rules.common import rulings
from tests.rules.table import LIFEPATH, named


def skill(table, name):
    return next(each for each in table.sheet.skills if each.name == name)


def parts(entry):
    return [(part.name, part.value) for part in entry.parts]


def test_a_sheet_can_be_drawn_before_anything_is_rolled(child):
    assert [each.value for each in (*child.sheet.attributes, *child.sheet.vitals)] == ["–"] * 5
    assert (child.numbers["health"], child.sheet.years) == (None, None)


def test_a_skill_shows_the_parts_that_add_up_to_it(adult):
    adult.enlist().train().give("Agility +4", "Pilot -1")
    pilot = skill(adult, "Pilot")
    assert (pilot.value, pilot.note) == ("+3", "Agility · level 1")
    assert parts(pilot) == [("Agility 14", "+2"), ("Navy", "+1"), ("Navy", "+1"), ("The GM", "−1")]


def test_a_gain_that_met_the_cap_counts_for_what_it_gave(adult):
    assert parts(skill(adult.give("Pilot 5", "Pilot +3"), "Pilot"))[1:] == [("The GM", "+5"), ("The GM", "+1")]


def test_the_parts_follow_a_renamed_skill(adult, pack):
    named(pack["skills"], "Pilot").update(name="Flying", formerly="Pilot")
    adult.give("Pilot +2").publish(pack).give("Flying +1")
    assert parts(skill(adult, "Flying"))[1:] == [("The GM", "+2"), ("The GM", "+1")]


def test_the_parts_still_add_up_when_two_skills_become_one(adult, pack):
    pack["skills"].remove(named(pack["skills"], "Gunnery"))
    named(pack["skills"], "Pilot")["formerly"] = "Gunnery"
    pilot = skill(adult.give("Pilot +2", "Gunnery +1").publish(pack), "Pilot")
    assert (pilot.value, parts(pilot)[1:]) == ("+2", [("The GM", "+2"), ("The GM", "+1"), ("Skills merged", "−1")])


@pytest.mark.parametrize(
    ("health_from", "value", "note"), [("scores", "33", "12 + 14 + 7"), ("modifiers", "12", "12 + 2 − 2")]
)
def test_health_follows_the_scores_and_shows_its_sum(adult, health_from, value, note):
    (health,) = adult.house_rule(health_from=health_from).give("Strength +4", "Agility -3").sheet.vitals
    assert (health.value, health.note) == (value, note)


def test_a_finished_sheet_keeps_education_and_social_standing_only_in_its_history(adult):
    assert list(adult.numbers["attributes"])[4:] == ["education", "social_standing"]
    adult.give("age +20").answer().rule(rulings.approve)
    assert list(adult.numbers["attributes"]) == ["strength", "agility", "wits", "charisma"]
    assert [section.title for section in adult.sheet.sections] == ["Skill levels"]
    assert [(each.name, each.value) for each in adult.sheet.history] == [("Education", "10"), ("Social Standing", "10")]


def test_a_character_is_known_by_the_longest_career(adult):
    adult.enlist().serve(20).choose("stay").serve().choose("leave", "Drifter", "Hustler").train()
    assert (adult.sheet.calling, adult.sheet.history[0].note) == ("Ensign · Navy", "Flight · 2 terms")


def test_the_timeline_shows_the_term_under_way(adult):
    years = adult.choose("Education").enlist().sheet.years
    assert (years.first, years.now, years.last, years.under_way.years) == (18, 19, 38, 4)
    assert adult.serve().sheet.years.under_way is None


def test_the_identity_and_each_reason_stay_editable(adult):
    editable = {field.id for field in LIFEPATH.text_fields(adult.life, adult.setting)}
    assert editable == {*adult.texts, "pronouns", "homeworld", "family", "childhood", "adolescence", "joining"}
