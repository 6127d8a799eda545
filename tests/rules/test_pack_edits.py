import json

import pytest

from rules import snapshots
from rules.notation.errors import RuleError
from tests.rules.table import grown, named, navy, read_pack


def rename(things, old, new):
    named(things, old).update(name=new, formerly=old)


def renamed_everywhere(pack, kind, old, new):
    """As an author does it who keeps only the latest old name."""
    edited = json.loads(json.dumps(pack).replace(old, new))
    named(edited[kind], new)["formerly"] = old
    return edited


def without_the_navy(pack):
    pack["careers"].remove(navy(pack))
    for school in pack["schools"]:
        del school["application_bonus"]
    return pack


def test_a_renamed_skill_keeps_its_level_and_old_effects_find_it(adult, pack):
    rename(pack["skills"], "Pilot", "Flying")
    adult.give("Pilot +2").publish(pack).give("Pilot +1")
    assert (adult.skills["Flying"], "Pilot" in adult.skills) == (3, False)


def test_a_term_begun_before_a_rename_trains_and_checks_the_renamed_skill(adult, pack):
    rename(pack["skills"], "Engineering", "Mechanics")
    adult.enlist("Engines").choose("Engineering +1").publish(pack).choose("Engineering +1")
    assert (adult.skills["Mechanics"], adult.prompt.attempt.sources) == (2, "Wits +0 and Mechanics +2")


def test_a_second_rename_loses_no_one(adult, pack):
    first = renamed_everywhere(pack, "skills", "Pilot", "Flying")
    second = renamed_everywhere(first, "skills", "Flying", "Helm")
    assert adult.give("Pilot +2").publish(first).publish(second).skills["Helm"] == 2


def test_an_old_name_given_to_something_new_is_no_longer_remembered(pack):
    rename(pack["skills"], "Pilot", "Flying")
    first = read_pack(pack)
    del named(pack["skills"], "Flying")["formerly"]
    pack["skills"].append("Pilot")
    assert [skill.formerly for skill in read_pack(pack).succeeding(first).skills if skill.formerly] == []


def test_old_names_are_remembered_inside_a_career_too(pack):
    rename(navy(pack)["assignments"], "Flight", "Air Wing")
    first = read_pack(pack)
    rename(navy(pack)["assignments"], "Air Wing", "Hangar")
    assert read_pack(pack).succeeding(first).careers[0].assignments[0].formerly == ("Air Wing", "Flight")


def test_a_renamed_career_assignment_and_rank_are_the_same_service(adult, pack):
    rename(navy(pack)["assignments"], "Flight", "Hangar")
    rename(navy(pack)["ranks"], "Ensign", "Pilot Officer")
    rename(pack["careers"], "Navy", "Fleet")
    adult.enlist().publish(pack).serve(20).choose("stay")
    assert adult.numbers["careers"] == [{"name": "Fleet", "assignment": "Hangar", "rank": "Pilot Officer"}]
    assert adult.serve().choose("leave", "Fleet").roll(20).choose("Deck").skills["Vacc Suit"] == 1


def test_a_diploma_follows_a_renamed_school_and_career(adult, pack):
    rename(pack["schools"], "University", "College")
    rename(pack["careers"], "Navy", "Fleet")
    adult.choose("University").roll(20).roll(10).publish(pack)
    assert "College" not in adult.offered
    assert adult.options["Fleet"].attempt.sources == "Wits +0 and College +2"


def test_a_term_keeps_its_content_and_the_next_takes_the_edit(adult, pack):
    named(navy(pack)["assignments"], "Flight").update(training=["Science +1"], risk=None)
    adult.enlist().publish(pack)
    assert (adult.offered[0], adult.train().step) == ("Pilot +1", "roll_risk")
    adult.roll(20).roll(1).choose("stay")
    assert (adult.offered, adult.train().step) == (["Science +1"], "roll_promotion")


def test_a_school_keeps_its_content_and_length(adult, pack):
    named(pack["schools"], "University").update(years=1, graduate=["Pilot +1"])
    adult.choose("University").roll(20).publish(pack).roll(10)
    assert (adult.age, adult.skills["Science"], "Pilot" in adult.skills) == (22, 1, False)


def test_a_term_in_a_removed_career_is_played_out_and_is_the_last(adult, pack):
    adult.enlist().publish(without_the_navy(pack)).serve(20)
    assert (adult.rank, adult.age, adult.step, "Navy" in adult.options) == ("Ensign", 22, "path", False)


def test_an_application_to_a_removed_career_is_still_good_for_one_term(adult, pack):
    adult.choose("Navy").publish(without_the_navy(pack)).roll(10).choose("Flight").serve()
    assert (adult.age, adult.step) == (22, "path")


def test_someone_deciding_whether_to_stay_in_a_removed_career_moves_on(adult, pack):
    assert adult.enlist().serve().publish(without_the_navy(pack)).step == "path"


def test_a_removed_skill_stays_on_the_sheet(pack):
    pack["skills"].append("Juggling")
    juggler = grown(pack=pack).give("Juggling +2")
    pack["skills"].pop()
    assert (juggler.publish(pack).sheet.skills[0].name, juggler.skills["Juggling"]) == ("Juggling", 2)


@pytest.mark.parametrize(
    "ranks", [["Cadet", "Rating", "Ensign", "Captain"], ["Ensign", "Captain"], ["Rating", "Mate", "Captain"]]
)
def test_the_next_rank_is_the_one_above_when_ranks_were_added_or_removed(adult, pack, ranks):
    navy(pack)["ranks"] = ranks
    adult.enlist().serve(20).publish(pack).choose("stay")
    assert (adult.rank, adult.serve(20).rank) == ("Ensign", "Captain")


def test_a_career_that_gains_ranks_starts_its_veterans_at_the_first(adult, pack):
    named(pack["careers"], "Drifter")["ranks"] = ["Stray", "Old Hand"]
    assert adult.choose("Drifter", "Wanderer").train().publish(pack).choose("stay").rank == "Stray"


def test_a_state_from_a_newer_release_is_not_misread(adult):
    with pytest.raises(RuleError, match="newer release"):
        snapshots.load({**json.loads(adult.stored), "format": snapshots.FORMAT + 1}, adult.setting)


def test_a_promotion_passes_over_a_hidden_rank(pack):
    navy(pack)["ranks"] = [{"name": "Cadet", "hidden": True}, *navy(pack)["ranks"], "Admiral"]
    named(navy(pack)["ranks"], "Ensign")["hidden"] = True
    sailor = grown(pack=pack).enlist()
    assert sailor.rank == "Rating"
    assert (sailor.serve(20).rank, "Leadership" in sailor.skills) == ("Captain", False)
    assert sailor.choose("stay").serve(20).rank == "Admiral"


def test_whoever_holds_a_hidden_rank_keeps_it_and_can_rise(adult, pack):
    named(navy(pack)["ranks"], "Ensign")["hidden"] = True
    adult.enlist().serve(20).publish(pack).choose("stay")
    assert (adult.rank, adult.serve(20).rank) == ("Ensign", "Captain")


def test_a_hidden_mishap_is_left_off_the_die(pack):
    navy(pack)["mishaps"][0]["hidden"] = True
    navy(pack)["mishaps"].append("A fire in the galley.")
    sailor = grown(pack=pack).enlist().train().roll(1)
    assert [list(each) for each in sailor.prompt.sides] == [[2]]
    assert "You take the blame for a collision." in [line.text for line in sailor.roll(1).lines]
