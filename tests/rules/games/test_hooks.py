import pytest

from tests.rules.games.playing import Playing, adult, lifepath, problems_of, warnings_of

BEGIN = "Begin the adventure"
MISHAPS = "mishaps: [{text: Ouch., effects: ['note: mishap']}]"
COLLEGE = "{name: College, application: 10+, graduation: 10+}"


def noting(who, *hooks):
    return ", ".join(f"{hook}: ['note: {who} {hook}']" for hook in hooks)


def test_first_steps_and_last_have_their_places():
    pack = lifepath(
        f"{noting('game', 'first', 'last')}, start_age: 22, counts: {{background_skills: 1}}", steps="'note: steps'"
    )
    ada = Playing(pack).until("background_skills")
    assert ada.notes == ["game first"]
    assert ada.answer({"Pilot": "At home."}).notes == ["game first", "steps"]
    assert (ada.choose("Navy").step, ada.notes) == ("submit", ["game first", "steps", "game last"])


def test_the_games_hook_runs_before_the_careers_and_that_before_the_assignments():
    hooks = ("each_term", "after_term", "on_leave")
    post = f"{{name: Deck, training: [Pilot +1, Wits +1], {noting('post', 'each_term')}}}"
    ada = adult(noting("game", *hooks), f"{{name: Navy, {noting('career', *hooks)}, assignments: [{post}]}}")
    assert ada.choose("Navy", "Deck", "Pilot +1", "Pilot +1", "Leave").notes == [
        "game each_term",
        "career each_term",
        "post each_term",
        "game after_term",
        "career after_term",
        "game on_leave",
        "career on_leave",
    ]


@pytest.mark.parametrize(("hook", "seen"), [("each_term", 1801), ("after_term", 2211)])
def test_each_term_follows_promotion_and_after_term_follows_the_years(hook, seen):
    ada = adult(
        f"{hook}: [credits = 100 * age + 10 * terms + rank]", "{name: Navy, promotion: 2+, ranks: [Rating, Ensign]}"
    )
    assert ada.choose("Navy").roll(20)["credits"] == seen


def test_a_mishap_of_the_games_skips_each_term_and_shortens_the_term():
    ada = adult(
        f"{MISHAPS}, mishap_years: 1, {noting('game', 'each_term', 'after_term', 'on_leave')}",
        "{name: Navy, risk: 10+}",
    )
    assert (ada.choose("Navy").roll(1).roll(1).notes, ada["age"]) == (
        ["mishap", "game after_term", "game on_leave"],
        19,
    )


def test_a_careers_own_mishaps_replace_the_games():
    assert adult(MISHAPS, "{name: Navy, risk: 10+, mishaps: [{text: Oh.}]}").choose("Navy").roll(1).roll(1).notes == []


def test_a_risk_with_no_mishaps_is_a_problem():
    assert "mishap" in problems_of(lifepath(careers="{name: Navy, risk: 10+}"))


def test_after_term_and_on_refusal_come_before_the_gm_moment():
    pack = lifepath(noting("game", "after_term", "on_refusal"), "Navy, {name: Army, application: 10+}")
    served = Playing(pack, gm_moments="pause").until("path").choose("Navy")
    refused = Playing(pack, gm_moments="pause").until("path").choose("Army").roll(1)
    assert [(ada.step, ada.notes) for ada in (served, refused)] == [
        ("gm_moment", ["game after_term"]),
        ("gm_moment", ["game on_refusal"]),
    ]


def test_leave_career_works_after_a_term():
    assert adult("after_term: [leave career]").choose("Navy").step == "path"


def test_a_refusal_costs_its_years_and_then_a_careers_hook_replaces_the_games():
    ada = adult(
        f"refusal_years: 2, {noting('game', 'on_refusal')}",
        "{name: Navy, application: 10+, on_refusal: [credits = age]}",
    )
    assert (ada.choose("Navy").roll(1)["credits"], ada.notes) == (20, [])


def test_a_school_runs_no_hooks_but_its_refusal_costs_the_years():
    ada = adult(
        f"refusal_years: 2, {noting('game', 'on_refusal', 'each_term', 'after_term', 'on_leave')}", schools=COLLEGE
    )
    assert (ada.choose("College").roll(1).choose("College").roll(20).roll(20).notes, ada["age"]) == ([], 24)


def test_on_leave_runs_outside_the_career_with_its_rank_and_terms():
    ada = adult(
        "on_leave: [promotion, credits +10 * terms here + rank]", "{name: Navy, ranks: [Rating, Ensign, Captain]}"
    )
    assert ada.choose("Navy").give("promotion").choose("Stay", "Leave")["credits"] == 21
    assert ada.choose("Navy", "Leave")["credits"] == 21 + 31


def test_on_leave_comes_before_last_when_the_years_run_out():
    assert adult(f"start_age: 22, {noting('game', 'on_leave', 'last')}").choose("Navy").notes == [
        "game on_leave",
        "game last",
    ]


def test_on_leave_does_not_run_for_a_death():
    assert adult(f"after_term: [die], {noting('game', 'on_leave')}").choose("Navy").notes == []


def test_leave_career_in_entry_means_no_term():
    ada = adult(noting("game", "on_leave"), "{name: Navy, entry: [leave career]}").choose("Navy")
    assert (ada.step, ada["age"], ada.notes) == ("path", 18, [])


def test_hooks_are_read_from_the_current_pack_even_within_a_term():
    navy = "{name: Navy, promotion: 10+, ranks: [Rating, Ensign], %s}"
    ada = adult(careers=navy % noting("old", "each_term")).choose("Navy")
    ada.publish(lifepath(noting("game", "each_term"), navy % noting("new", "each_term")))
    assert ada.roll(1).notes == ["game each_term", "new each_term"]


def test_a_removed_career_has_no_hooks():
    ada = adult(
        careers=f"{{name: Navy, promotion: 10+, ranks: [Rating, Ensign], {noting('old', 'each_term', 'on_leave')}}}"
    )
    assert ada.choose("Navy").publish(lifepath(careers="Army")).roll(1).notes == []


@pytest.mark.parametrize(
    ("game", "leaving"),
    [
        ("each_term: [credits = leaving]", 0),
        ("each_term: [leave career, credits = leaving]", 1),
        ("each_term: [credits = leaving], start_age: 22", 1),
    ],
)
def test_leaving_holds_when_the_career_is_known_to_end(game, leaving):
    assert adult(game).choose("Navy")["credits"] == leaving


def test_the_latest_join_begins_its_career_with_no_application_or_requirement():
    careers = (
        "{name: Navy, each_term: [join Scouts, join Army]}, Scouts, {name: Army, application: 30+, requires: Wits 20+}"
    )
    ada = adult(careers=careers).choose("Navy")
    assert ([career["name"] for career in ada["careers"]], ada.step, ada["age"]) == (
        ["Navy", "Army"],
        "stay_or_leave",
        26,
    )


@pytest.mark.parametrize("game", ["start_age: 22", "start_age: choice, max_terms: 1"])
def test_a_join_lapses_with_no_years_or_terms_left(game):
    ada = adult(game, "{name: Navy, each_term: [join Army]}, Army").choose("Navy")
    assert (len(ada["careers"]), ada.step) == (1, "submit")


@pytest.mark.parametrize(
    ("game", "step", "age"),
    [
        ("after_term: ['if terms = 1: stay on']", "stay_or_leave", 26),
        ("after_term: ['if terms = 1: stay on'], start_age: choice, max_terms: 1", "submit", 26),
        ("each_term: [leave career, stay on]", "path", 22),
        ("after_term: [stay on]", "submit", 38),
        ("after_term: [stay on], start_age: choice, first_age: 92", "submit", 100),
    ],
)
def test_stay_on_brings_another_term_while_one_is_possible(game, step, age):
    ada = adult(game).choose("Navy")
    assert (ada.step, ada["age"]) == (step, age)


def test_a_school_or_career_that_fails_its_requirement_is_shown_with_the_reason():
    ada = adult(careers="Navy, {name: Army, requires: Luck 9+}", schools=COLLEGE.replace("}", ", requires: Wits 11+}"))
    assert ada.offered == ["Navy"]
    assert "Luck" in ada.option("Army").unavailable
    assert "Wits" in ada.option("College").unavailable


@pytest.mark.parametrize(("least", "offered"), [(10, ["Deck"]), (11, ["Deck", "Helm"])])
def test_if_no_assignment_or_choice_is_available_all_are(least, offered):
    posts = f"""{{name: Deck, requires: Wits {least}+, training: [Pilot +1]}},
        {{name: Helm, requires: Luck 9+, training: [Pilot +1]}}"""
    choices = f"{{label: Deck, requires: Wits {least}+}}, {{label: Helm, requires: Luck 9+}}"
    assert adult(careers=f"{{name: Navy, assignments: [{posts}]}}").choose("Navy").offered == offered
    assert adult().play(f"title: Alarm, choices: [{choices}]").offered == offered


def test_an_event_that_fails_its_requirement_is_not_drawn():
    pack = lifepath(events="{title: Prize, requires: Luck 9+}, {title: Storm}")
    assert Playing(pack, gm_moments="auto").until("path").choose("Navy", "Stay").state.events == ("Storm",)


def test_with_nothing_on_the_path_the_life_goes_on_to_last_at_the_starting_age():
    ada = adult("last: [credits = age]", "{name: Navy, requires: Luck 9+}")
    assert (ada.step, ada["credits"]) == ("submit", 38)


def test_a_career_may_have_no_assignments_and_its_own_term_years():
    ada = adult("term_years: 3", "{name: Navy, term_years: 6}, Army").choose("Navy")
    assert (ada["age"], ada["careers"][0]["assignment"]) == (24, None)
    assert ada.choose("Leave", "Army")["age"] == 27


def test_the_first_ranks_effects_apply_once_before_entry():
    ada = adult(careers="{name: Navy, entry: ['note: entry'], ranks: [{name: Rating, effects: ['note: rank']}]}")
    assert ada.choose("Navy", "Leave", "Navy").notes == ["rank", "entry"]


def test_the_starting_age_is_never_under_the_first_age():
    ada = adult("first_age: 16, start_age: 1d20")
    assert (ada.step, ada["age"], ada.roll(3)["start_age"]) == ("roll_start_age", 16, 16)


def test_schools_take_applications_at_the_games_ages():
    ada = adult("school_ages: [22, 22]", schools=COLLEGE)
    assert ["College" in ada.offered, *("College" in ada.choose("Navy", "Leave").offered for _ in range(2))] == [
        False,
        True,
        False,
    ]


def test_by_choice_the_adventure_may_begin_after_a_first_term():
    ada = adult("start_age: choice")
    assert (ada.step, BEGIN in ada.offered) == ("path", False)
    assert ada.choose("Navy", "Leave")["start_age"] is None
    assert (ada.choose(BEGIN).step, ada["start_age"]) == ("submit", 22)


def test_by_choice_the_adventure_may_begin_after_a_refusal():
    assert BEGIN in adult("start_age: choice", "{name: Navy, application: 10+}").choose("Navy").roll(1).offered


def test_by_choice_the_adventure_begins_unasked_after_seven_terms():
    ada = adult("start_age: choice").choose("Navy", *["Stay"] * 6)
    assert (ada.step, ada["start_age"]) == ("submit", 46)


def test_by_choice_the_adventure_begins_unasked_from_a_hundred():
    ada = adult("start_age: choice, first_age: 97").choose("Navy")
    assert (ada.step, ada["start_age"]) == ("submit", 101)


def test_a_skill_named_like_a_default_figure_is_warned_of_and_wins():
    pack = lifepath(
        "attributes: [Strength, Agility], scores: {fixed: {Strength: 9, Agility: 9}}",
        skills="{name: Health, attribute: Agility}",
    )
    del pack["game"]["figures"]
    assert "Health" in " ".join(warnings_of(pack))
    assert Playing(pack).give("Health +1")["skills"] == {"Health": 1}


@pytest.mark.parametrize(("limit", "leaving"), [("first_age: 97", 1), ("max_terms: 1", 0)])
def test_by_choice_leaving_holds_only_in_a_term_that_even_stay_on_cannot_follow(limit, leaving):
    ada = adult(f"start_age: choice, {limit}, each_term: [credits = leaving]").choose("Navy")
    assert (ada.step, ada["credits"]) == ("submit", leaving)


def test_a_join_after_a_refusal_takes_the_place_of_the_next_path():
    ada = adult("on_refusal: [join Army]", "{name: Navy, application: 10+}, Army").choose("Navy").roll(1)
    assert ([career["name"] for career in ada["careers"]], ada["age"]) == (["Army"], 23)
