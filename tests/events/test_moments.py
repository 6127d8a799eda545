"""The desk at a GM moment: draw, pick, play or skip."""

import pytest

from tests.table import nothing_changes, ok, refusal, small_pack, words

FITTING = {"A blind landing", "The distress call", "An old friend", "A windfall", "Night classes"}


def inbox(table):
    return ok(table.gm.get(f"{table.route}desk/"))["inbox"]


def click(life, button, *, htmx=False, **form):
    return life.table.gm.send(life.url(button), {"version": life.version, **form}, htmx=htmx)


def test_the_desk_lists_the_longest_wait_first(table, child):
    bens = table.start(table.ben).submit()
    child.until("path").serve_a_term()
    bens.give("credits +5")
    assert [(each["kind"], each["character"]) for each in inbox(table)] == [
        ("review", bens.id),
        ("gm_moment", child.id),
    ]


def test_looking_at_the_desk_changes_neither_the_card_nor_anything_else(table, waiting):
    with nothing_changes():
        title = inbox(table)[0]["card"]["event"]["title"]
        assert title in words(table.gm.visit(table.url("desk")))
    assert title in FITTING


def test_each_draw_is_another_event_that_fits_and_stays_in_hand(table, waiting):
    for _ in range(5):
        held = inbox(table)[0]["card"]
        drawn = ok(table.gm.post(f"{waiting.route}draw/"))
        assert drawn["event"]["title"] in FITTING - {held["event"]["title"]}
        assert inbox(table)[0]["card"] == drawn
    assert waiting.look().step == "gm_moment"


def test_a_drawn_event_is_played_as_it_came(table, waiting):
    event = ok(table.gm.post(f"{waiting.route}draw/"))["event"]
    assert event["text"] in waiting.rule("event", event=event).journal[-1]["text"]
    assert inbox(table) == []


def test_drawing_on_the_page(table, waiting):
    said = words(click(waiting, "draw", htmx=True))
    assert said == f"Drew “{inbox(table)[0]['card']['event']['title']}”."


def test_with_empty_decks_the_gm_is_told_to_write_or_skip(table, adult):
    table.publish(small_pack() | {"events": []})
    adult.choose("Drifter", "Wanderer", "Stealth +1", "Stealth +1")
    assert inbox(table)[0]["card"] is None
    assert "Write one, or skip" in refusal(table.gm.post(f"{adult.route}draw/"))


@pytest.mark.parametrize("htmx", [False, True])
def test_a_picked_event_is_played_once_however_often_it_is_clicked(table, waiting, htmx):
    cards = table.gm.visit(waiting.url("decks")).context["fitting"]
    assert {card.event.title for card in cards} == FITTING
    windfall = next({"deck": card.deck, "title": "A windfall"} for card in cards if card.event.title == "A windfall")
    windfall["occasion"] = waiting.occasion
    click(waiting, "play", htmx=htmx, **windfall)
    assert "That moment has passed" in words(click(waiting, "play", htmx=htmx, **windfall), 409)
    assert (waiting.look().step, waiting.sheet["credits"]) == ("stay_or_leave", 1000)


def test_an_event_that_left_the_pack_cannot_be_played(waiting):
    with nothing_changes():
        assert "no longer in the pack" in words(click(waiting, "play", deck="Navy", title="Mutiny"), 400)


def test_skipping_sends_the_gm_back_to_the_desk(table, waiting):
    assert click(waiting, "skip").url == table.url("desk")
    assert waiting.look().step == "stay_or_leave"


def test_a_gm_alone_skips_from_their_own_wizard(table):
    own = table.start(table.gm).until("path").serve_a_term()
    assert "Skip" in words(table.gm.visit(own.url("gm-moment"), htmx=True))
    assert click(own, "skip").url == own.url("wizard")


def test_a_removed_player_leaves_the_inbox(table, waiting):
    table.gm.delete(f"{table.route}members/Ann/")
    assert inbox(table) == []
