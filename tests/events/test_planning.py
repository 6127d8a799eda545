"""Keeping ahead of the table: prepared, automatic and shared events, decks and previews."""

import pytest

from tests.table import error_beside, nothing_changes, ok, refusal, small_pack, words

FORM = {"title": "The siege", "kind": "plain", "choices-TOTAL_FORMS": 0, "choices-INITIAL_FORMS": 0}
SIEGE = {"title": "The siege", "effects": ["Education +1"]}


@pytest.fixture
def bens(table):
    return table.start(table.ben)


def compose(life, **form):
    return life.table.gm.send(life.url("compose"), {"occasion": life.occasion, **FORM, **form})


def prepared(life):
    return [each["title"] for each in ok(life.table.gm.get(f"{life.route}review/"))["prepared"]]


def events(life):
    return [step.event_title for step in life.character.steps.standing() if step.event]


def test_prepared_events_are_played_in_order_one_at_each_moment(adult):
    compose(adult, action="prepare", effects="credits +5")
    adult.rule("prepare", event={"title": "The thaw", "open": True}).choose("Navy").roll(20)
    assert (adult.step, adult.sheet["credits"], prepared(adult)) == ("assignment", 5, ["The thaw"])
    assert [each["step"] for each in adult.journal[-2:]] == ["roll_application", "gm_moment"]
    adult.choose("Flight", "Pilot +1", "Pilot +1").roll(20).roll(1)
    assert (adult.step, adult.awaits, prepared(adult)) == ("event_open", "player", [])
    assert adult.rule("close").step == "stay_or_leave"


def test_an_event_prepared_for_someone_who_waits_is_played_at_once(waiting):
    waiting.rule("prepare", event=SIEGE)
    assert (events(waiting), waiting.awaits, prepared(waiting)) == (["The siege"], "player", [])


def test_a_prepared_event_can_be_dropped(table, adult):
    adult.rule("prepare", event=SIEGE)
    assert "The siege" in words(table.gm.visit(adult.url("gm-character")))
    table.gm.send(adult.url("unprepare"), {"title": "The siege"})
    assert "No event of that title" in refusal(adult.try_ruling("unprepare", title="The siege"))
    assert (adult.serve_a_term().step, events(adult)) == ("gm_moment", [])


def test_nothing_is_prepared_for_a_finished_life(submitted):
    with nothing_changes():
        assert "no GM moments left" in refusal(submitted.try_ruling("prepare", event=SIEGE))


def test_automatic_events_release_one_character_and_can_be_switched_off(table, waiting, bens):
    bens.until("path").serve_a_term()
    table.gm.send(waiting.url("automatic"), {"automatic": "on"})
    assert (len(events(waiting)), waiting.look().awaits, bens.look().awaits) == (1, "player", "gm")
    assert waiting.journal[-1]["actor"] is None
    table.gm.send(waiting.url("automatic"), {"automatic": "off"})
    assert ok(table.gm.get(f"{waiting.route}review/"))["automatic"] is False


def test_going_offline_deals_an_event_to_all_who_wait(table, waiting, bens):
    bens.until("path").serve_a_term()
    table.gm.send(table.url("all-automatic"))
    assert [(len(events(each)), each.look().awaits) for each in (waiting, bens)] == [(1, "player")] * 2


def test_skip_all_leaves_reviews_and_removed_players_alone(table, waiting, bens):
    bens.submit()
    cleos, dans = (table.start(table.seat(name)).until("path").serve_a_term() for name in ("Cleo", "Dan"))
    table.gm.delete(f"{table.route}members/Dan/")
    assert words(table.gm.send(table.url("skip-all"), htmx=True)) == "2 characters moved on."
    assert [each.character.awaits for each in (waiting, cleos, bens, dans)] == ["player", "player", "gm", "gm"]


def test_a_shared_event_names_the_others_on_each_sheet(table, waiting, bens):
    compose(waiting, others=[bens.until("path", name="Bo").id])
    assert (waiting.look().step, events(bens)) == ("stay_or_leave", ["The siege"])
    assert "You share it with Bo." in words(table.ann.visit(waiting.url("sheet")))
    assert "You share it with Ada." in words(table.ann.visit(bens.url("sheet")))
    bens.rule("withdraw")
    assert "You share it with Bo." not in words(table.ann.visit(waiting.url("sheet")))


def test_a_shared_event_is_played_to_all_or_to_none(table, adult, bens):
    body = {"characters": [adult.id, bens.id, adult.id], "event": SIEGE}
    with nothing_changes():
        assert "Ben’s new character: Wait until" in refusal(table.gm.post(f"{table.route}events/", body))
        assert "Wait until" in error_beside(compose(adult, others=[bens.id]), "id_others")
        assert "cannot wait" in error_beside(compose(adult, others=[bens.id], action="prepare"), "id_others")
        assert "no character" in refusal(table.gm.post(f"{table.route}events/", body | {"characters": [999]}), 404)
    bens.until("path")
    ok(table.gm.post(f"{table.route}events/", body))
    assert [each.look().sheet["attributes"]["education"] for each in (adult, bens)] == [11, 11]


def test_an_event_saved_to_a_deck_is_not_played_and_fits_from_then_on(table, waiting):
    compose(waiting, action="save", deck="Navy: Flight", effects="credits +5")
    saved = {"deck": "Navy: Flight", "event": SIEGE}
    assert table.gm.post(f"{table.route}packs/lifepath/events/", saved).status_code == 204
    cards = table.gm.visit(waiting.url("decks")).context["fitting"]
    assert [(each.deck, each.event.effects) for each in cards if each.event.title == "The siege"] == [
        ("Navy: Flight", ("Education +1",))
    ]
    assert events(waiting) == []
    with nothing_changes():
        assert "no deck called" in refusal(table.gm.post(f"{table.route}packs/lifepath/events/", saved | {"deck": "X"}))
        assert error_beside(compose(waiting, action="save"), "id_deck")


def test_previews_say_what_would_happen_to_this_character(table, waiting):
    trial = {"effects": ["Pilot +1", "Pilto +1", "Pilot +1"], "check": {"attribute": "Wits", "difficulty": "risky"}}
    typed = {"choices-0-effects": "Wits -1", "choices-0-attribute": "Wits", "choices-0-difficulty": "risky"}
    with nothing_changes():
        shown = ok(table.gm.post(f"{waiting.route}previews/", trial))
        page = words(table.gm.send(waiting.url("try-effects"), typed, htmx=True))
    assert [each["is_refused"] for each in shown["effects"]] == [False, True, False]
    assert "2 → 3" in shown["effects"][0]["text"]
    assert shown["check"]["text"].startswith("30% for Ada")
    assert "10 → 9" in page
    assert "30% for Ada" in page


def test_previews_of_what_cannot_happen_yet(table, child):
    trial = {"effects": ["Wits +1"], "check": {"attribute": "Wits", "difficulty": 10}}
    shown = ok(table.gm.post(f"{child.route}previews/", trial))
    assert [each["text"][:10] for each in (*shown["effects"], shown["check"])] == ["Wait until"] * 2


def test_any_effect_can_be_previewed(table, waiting):
    effects = ["age +99", "promotion", "leave career", "promotion", "Pilot +1 or Wits +1", "credits -5", "ally: Mara"]
    shown = ok(table.gm.post(f"{waiting.route}previews/", {"effects": effects}))["effects"]
    assert [bool(each["text"]) and not each["is_refused"] for each in shown] == [True] * len(effects)


def test_what_was_written_beforehand_outlives_its_skill_and_its_money(table, adult):
    pack = small_pack()
    table.publish(pack | {"skills": [*pack["skills"], "Juggling"]})
    dare = {"label": "Dare", "check": {"attribute": "Wits", "skill": "Juggling", "difficulty": 10}}
    event = {"effects": ["Juggling +1", "credits +5"], "choices": [dare]}
    adult.rule("prepare", event={"title": "The fair", **event}).propose(**event)
    table.publish(pack)
    table.house_rules(money="marks")
    for page in (table.url("desk"), adult.url("gm-character")):
        assert "Dare" in words(table.gm.visit(page))
    adult.choose("Navy").roll(20).choose("Dare").roll(20)
    assert (adult.step, adult.sheet["credits"]) == ("assignment", 5)
