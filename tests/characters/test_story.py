"""The story that a sheet tells."""

import pytest

from characters.models import Step
from tests.characters.finished import export, write
from tests.packs.editing import fields_of
from tests.table import ok, small_pack, words

BROOM = {"label": "Take the broom", "story": "You pick up the broom.", "text": "The deck shines."}


def story(life):
    return ok(life.player.get(f"{life.route}sheet/"))["story"]


def paragraphs(life):
    return [paragraph for passage in story(life) for paragraph in passage["paragraphs"]]


@pytest.fixture
def recruit(table, adult):
    """Accepted by the Navy, and waiting for an event."""
    table.house_rules(gm_moments="pause")
    return adult.choose("Navy").roll(20)


def test_it_begins_with_the_players_own_words_and_tells_them_once(adult):
    write(adult, childhood="Hid in the ducts.", homeworld="A wet rock.", family="Two aunts.")
    assert paragraphs(adult)[:3] == ["A wet rock.", "Two aunts.", "Hid in the ducts."]
    assert export(adult, "markdown").decode().count("Two aunts") == 1


def test_it_ends_where_the_adventure_begins(child):
    assert paragraphs(child.submit())[-1] == "You are 23 when the adventure begins."


def test_a_choice_is_told_by_its_story_and_the_journal_keeps_its_label(adult):
    adult.play("Swabbing", text="It is filthy.", choices=[BROOM]).choose("Take the broom")
    assert story(adult)[-1]["paragraphs"] == ["It is filthy.", "You pick up the broom. The deck shines."]
    assert "Take the broom." in adult.journal[-1]["text"]


def test_a_choice_that_was_stored_with_only_its_label_is_told_as_a_sentence(adult):
    adult.play("Swabbing", choices=[BROOM]).choose("Take the broom")
    Step.objects.filter(name="event_choice").update(
        line_data=[{"kind": "outcome", "text": "Take the broom. The deck shines.", "source": "Swabbing"}]
    )
    assert paragraphs(adult)[-1] == "You choose to take the broom. The deck shines."


def test_the_oath_follows_the_acceptance_and_a_terms_event_comes_before_its_mishap(recruit):
    recruit.play("The oath", text="You swear.").choose("Flight", "Pilot +1", "Pilot +1").roll(1).roll(1)
    recruit.play("Night watch", text="You stand it.")
    assert paragraphs(recruit)[1:] == [
        "You try for the Navy life, and the answer is yes.",
        "You swear.",
        "You take up the Navy life, and your first assignment is Flight.",
        "You stand it.",
        "Then your luck runs out. A hatch blows out beside you.",
    ]


def test_rolls_are_beside_the_prose_and_not_in_it(adult):
    term = story(adult.serve_a_term())[-1]
    assert [roll.partition(":")[0] for roll in term["rolls"]] == ["Navy", "Risk", "Promotion"]
    assert "against" not in export(adult, "markdown").decode()
    assert term["rolls"][0] in words(adult.player.visit(adult.url("sheet")))


def test_a_pack_may_tell_a_career_and_an_assignment_in_its_own_words(table, adult):
    pack = small_pack()
    navy = next(career for career in pack["careers"] if career["name"] == "Navy")
    navy["story"], navy["assignments"][0]["story"] = "You join the Navy.", "They give you a boat to fly."
    table.publish(pack)
    assert paragraphs(adult.look().serve_a_term())[-1] == "You join the Navy. They give you a boat to fly."


def test_the_gms_edits_and_what_happens_in_play_stay_in_the_journal(child):
    hero = child.submit()
    before = story(hero)
    hero.give("Wits +1").rule("approve").play("Ambush", text="They come at dawn.").give("gear: Rope")
    assert story(hero) == before
    assert "They come at dawn." in str(hero.journal)


def test_a_death_ends_it_with_the_cause(child):
    hero = child.submit().rule("approve").rule("die", note="Lost with the shuttle.")
    assert paragraphs(hero)[-1] == "Here your story ends. Lost with the shuttle."


def test_any_paragraph_can_be_retold_and_given_back(recruit):
    recruit.play("The oath", text="You swear.").choose("Flight", "Pilot +1", "Pilot +1").roll(1).roll(1)
    recruit.play("Night watch", text="You stand it.")
    before, ids = paragraphs(recruit), [passage["id"] for passage in story(recruit)]
    assert paragraphs(write(recruit, **{key: f"Mine: {key}" for key in ids})) == [f"Mine: {key}" for key in ids]
    assert paragraphs(write(recruit, **dict.fromkeys(ids, ""))) == before


def test_the_page_for_retelling_begins_with_the_paragraph(adult):
    term = story(adult.serve_a_term())[-1]
    url = f"{adult.url('words')}?only={term['id']}"
    form = fields_of(adult.player.browser.get(url))
    [name] = [name for name, value in form.items() if value == term["paragraphs"][0]]
    adult.player.send(url, form | {name: "I flew, badly."})
    assert paragraphs(adult)[-1] == "I flew, badly."
