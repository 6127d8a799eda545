import pytest

from rules.notation.rolls import Dice
from tests.rules.table import grown, refusal, showing

LIFE_DECK = ["An old friend", "A windfall", "Night classes"]


@pytest.fixture
def paused():
    return grown(gm_moments="pause")


@pytest.mark.parametrize(("mode", "waits"), [("pause", True), ("terms", False), ("auto", False), ("none", False)])
@pytest.mark.parametrize("place", ["Navy", "University"])
@pytest.mark.parametrize("face", [1, 20])
def test_who_waits_after_an_application(mode, waits, place, face):
    assert (grown(gm_moments=mode).choose(place).roll(face).step == "gm_moment") is waits


@pytest.mark.parametrize(("mode", "waits"), [("pause", True), ("terms", True), ("auto", False), ("none", False)])
def test_who_waits_after_a_term(mode, waits):
    drifter = grown().choose("Drifter", "Wanderer").house_rule(gm_moments=mode).train()
    student = grown().choose("University").roll(20).house_rule(gm_moments=mode).roll(20)
    assert [each.step == "gm_moment" for each in (drifter, student)] == [waits, waits]


def test_a_moment_follows_a_mishap():
    assert grown(gm_moments="terms").enlist().train().roll(1).roll(1).step == "gm_moment"


def test_a_moment_follows_the_last_term():
    last = grown(gm_moments="terms").give("age +19").choose("Drifter", "Wanderer")
    assert (last.step, last.skip().step) == ("gm_moment", "submit")


def test_the_player_waits_until_the_gm_skips(paused):
    assert "waits for the GM" in refusal(paused.choose("Navy").roll(20).answer)
    assert paused.skip().step == "assignment"
    assert "nothing to skip" in refusal(paused.skip)


def test_one_event_ends_the_wait_but_effects_do_not(paused):
    assert paused.choose("Navy").roll(20).give("Wits +1").step == "gm_moment"
    assert paused.play().step == "assignment"


def test_an_event_after_a_term_may_promote_or_end_the_career():
    veteran = grown(gm_moments="terms").enlist().serve().play(effects=["promotion", "leave career"])
    assert (veteran.rank, veteran.step) == ("Ensign", "path")


def test_after_a_term_the_assignments_the_careers_and_the_life_deck_fit(paused):
    paused.choose("Navy").roll(20).skip().choose("Flight").serve()
    assert paused.decks == {
        "Navy: Flight": ["A blind landing"],
        "Navy": ["The distress call"],
        "Life events": LIFE_DECK,
    }


def test_after_a_school_its_deck_and_the_life_deck_fit(paused):
    paused.choose("University").roll(20).skip().roll(20)
    assert paused.decks == {"University": ["The all-night library"], "Life events": LIFE_DECK}


@pytest.mark.parametrize(("face", "title"), [(20, "Sworn in"), (1, "The recruiter's advice")])
def test_after_an_application_only_its_own_events_and_unmarked_life_events_fit(paused, face, title):
    assert paused.choose("Navy").roll(face).decks == {"Navy": [title], "Life events": ["An old friend"]}


def test_an_event_that_the_gm_played_is_not_dealt_again(paused):
    assert paused.play("An old friend").choose("Navy").roll(20).decks == {"Navy": ["Sworn in"]}


def test_auto_deals_no_event_twice_and_then_lets_the_moment_pass():
    unlucky = grown(gm_moments="auto")
    for _ in range(3):
        unlucky.choose("Navy").roll(1)
    assert (unlucky.life.events, unlucky.step) == (("The recruiter's advice", "An old friend"), "path")


def test_a_draw_cannot_be_taken_back_even_when_a_choice_led_to_it():
    drifter = grown(gm_moments="auto").choose("Drifter", "Wanderer").train()
    assert (drifter.life.events, drifter.turn.throws, drifter.turn.final) == (("An old friend",), [], True)


def test_the_server_draws_even_when_the_faces_were_typed():
    applicant = grown(gm_moments="auto", dice="table").choose("Navy")
    applicant.chance = showing(2)
    assert applicant.answer(dice=Dice(showing(), typed=[1])).life.events == ("An old friend",)


@pytest.mark.parametrize(("mode", "events"), [("terms", ()), ("none", ()), ("auto", ("Sworn in",))])
def test_a_change_of_the_rule_releases_those_who_need_no_longer_wait(paused, mode, events):
    paused.choose("Navy").roll(20).house_rule(gm_moments=mode)
    assert (paused.step, paused.life.events) == ("assignment", events)


def test_a_draw_picks_a_deck_and_then_one_of_its_events():
    drawn = []
    for faces in [(1, 1), (2, 1), (3, 1), (3, 3)]:
        veteran = grown(gm_moments="terms").enlist().serve()
        veteran.chance = showing(*faces)
        drawn += veteran.house_rule(gm_moments="auto").life.events
    assert drawn == ["A blind landing", "The distress call", "An old friend", "Night classes"]


def test_a_change_of_the_rule_keeps_those_who_still_must_wait(paused):
    assert paused.choose("Drifter", "Wanderer").train().house_rule(gm_moments="terms").step == "gm_moment"


@pytest.mark.parametrize(("effect", "step"), [("leave career", "path"), ("age +20", "submit")])
def test_an_event_after_acceptance_can_lose_the_career(paused, effect, step):
    paused.choose("Navy").roll(20).play(effects=[effect])
    assert (paused.step, paused.life.careers, "Vacc Suit" in paused.skills) == (step, (), False)


@pytest.mark.parametrize("effect", ["leave career", "age +17"])
def test_an_event_after_acceptance_can_lose_the_school(paused, effect):
    paused.choose("University").roll(20).play(effects=[effect])
    assert (paused.step, paused.life.schools, "Science" in paused.skills) == ("path", (), False)


def test_a_school_whose_place_was_lost_may_be_tried_again(paused):
    assert "University" in paused.choose("University").roll(20).play(effects=["leave career"]).offered


def test_a_place_at_school_is_kept_past_23_if_the_years_still_fit(paused):
    assert paused.choose("University").roll(20).play(effects=["age +16"]).step == "roll_graduation"
