"""Playing an event out in words, and whose move it is meanwhile."""

import pytest

from tests.table import nothing_changes, ok, refusal, words

WITS = {"attribute": "Wits", "difficulty": 10}


@pytest.fixture
def scene(adult):
    return adult.play("The toll", text="A cutter hails you.", open=True)


def said(life, **query):
    return [each["text"] for each in ok(life.table.gm.get(f"{life.route}messages/", **query))["results"]]


def unread(table, person):
    return [(each["title"], each["replies"]) for each in ok(person.get(f"{table.route}unread/"))["threads"]]


def on_the_desk(table):
    return [each["kind"] for each in ok(table.gm.get(f"{table.route}desk/"))["inbox"]]


def test_a_scene_stays_in_view_on_the_desk_while_the_player_has_the_word(table, scene):
    def under_way():
        return [each["character"] for each in ok(table.gm.get(f"{table.route}desk/"))["scenes"]]

    assert under_way() == [scene.character.pk]
    assert "Scenes under way" in words(table.gm.visit(table.url("desk")))
    scene.say("I run.")
    assert under_way() == []


def test_the_word_passes_to_and_fro_in_an_open_event(table, scene):
    assert (scene.awaits, on_the_desk(table)) == ("player", [])
    assert (scene.say("I run.").awaits, on_the_desk(table)) == ("gm", ["event_open"])
    assert scene.say("They follow.", table.gm).awaits == "player"
    assert scene.say("I hide.").rule("check", check=WITS).awaits == "player"
    assert scene.roll(12).awaits == "gm"
    assert (scene.rule("close", text="They give up.").awaits, on_the_desk(table)) == ("player", [])


def test_a_second_message_or_a_gift_does_not_restart_the_wait(scene):
    since = scene.say("I run.").character.moved_at
    scene.say("Fast.").give("credits +5")
    assert (scene.awaits, scene.character.moved_at) == ("gm", since)


def test_a_question_about_a_roll_leaves_the_move_with_the_player(scene):
    assert scene.rule("check", check=WITS).say("Does Pilot help?").awaits == "player"


def test_an_event_within_an_event_has_its_own_thread_and_hands_back_to_the_gm(scene):
    outer = scene.journal[-1]["number"]
    scene.say("I run.").play("The alley", open=True)
    assert scene.say("Before that, I shout.", number=outer).awaits == "player"
    assert (scene.say("I climb.").awaits, said(scene)) == ("gm", ["I climb."])
    scene.rule("close")
    assert (scene.prompt["title"], scene.awaits) == ("The toll", "gm")
    assert said(scene) == ["I run.", "Before that, I shout."]


def test_back_takes_the_move_back_from_the_gm(adult):
    assert adult.play(open=True, choices=[{"label": "Run"}]).choose("Run").awaits == "gm"
    assert adult.back().awaits == "player"


def test_whose_move_it_is_from_a_term_to_approval(table, waiting):
    assert (waiting.awaits, waiting.rule("skip").awaits) == ("gm", "player")
    bens = table.start(table.ben).submit()
    assert (bens.awaits, bens.rule("return").awaits, bens.answer().awaits) == ("gm", "player", "gm")
    assert (bens.play(choices=[{"label": "Run"}]).awaits, bens.choose("Run").awaits) == ("player", "gm")
    assert (bens.rule("approve").awaits, waiting.discard().awaits) == ("", "")


def test_a_scene_through_the_pages(table, scene):
    assert "I <b>run</b>." in words(table.ann.send(scene.url("thread"), {"text": "I <b>run</b>."}, htmx=True))
    check = {"attribute": "Wits or Agility", "difficulty": "risky"}
    table.gm.send(scene.url("call-for-check"), {"version": scene.version, **check})
    scene.look().send({"dice": "20"})
    ending = {"closing-text": "You get away.", "closing-effects": "Stealth +1"}
    table.gm.send(scene.url("close-event"), {"version": scene.look().version, **ending})
    assert (scene.look().step, scene.sheet["skills"]["Stealth"]) == ("path", 1)
    assert "You get away." in words(table.ben.visit(scene.url("sheet")))


def test_an_ending_that_is_refused_keeps_its_words(table, scene):
    ending = {"version": scene.version, "closing-text": "You get away.", "closing-effects": "Pilto +1"}
    with nothing_changes():
        page = words(table.gm.send(scene.url("close-event"), ending), 400)
    assert "You get away." in page
    assert "Did you mean “Pilot”?" in page


def test_a_message_that_is_sent_again_is_kept_once(table, scene):
    for _ in range(2):
        table.ann.send(scene.url("thread"), {"text": "I run.", "after": 0})
    assert said(scene) == ["I run."]


def test_messages_that_cannot_be_written(table, adult):
    route = f"{adult.route}messages/"
    assert "no event yet" in refusal(table.ann.post(route, {"text": "Hello?"}))
    assert said(adult) == []
    adult.play(open=True)
    with nothing_changes():
        assert "No event began" in refusal(table.ann.post(route, {"text": "Hello?", "number": 1}), 404)
        assert table.ann.visit(f"{adult.url('thread')}{10**30}/").status_code == 404
        for text in ("", " \n", "a\0b", "x" * 20_001):
            assert refusal(table.ann.post(route, {"text": text}))
            assert table.ann.send(adult.url("thread"), {"text": text}).status_code == 400


def test_replies_are_unread_until_their_reader_opens_the_thread(table, scene):
    scene.say("I run.").say("They follow.", table.gm).say("Closely.", table.gm)
    assert [unread(table, each) for each in (table.ann, table.ben, table.gm)] == [
        [("The toll", 2)],
        [],
        [("The toll", 1)],
    ]
    table.ann.browser.get(scene.url("thread"), headers={"X-Unseen": "true"})
    assert "2 unread replies" in words(table.ann.visit("/"))
    table.ann.visit(scene.url("thread"))
    assert (unread(table, table.ann), unread(table, table.gm)) == ([], [("The toll", 1)])
    assert unread(table, scene.say("Well?", table.gm).player) == [("The toll", 1)]


@pytest.mark.parametrize("title", ["[1]", "{}", "1984", "null", "true", '"Hi"'])
def test_a_title_that_reads_as_json_stays_text(table, adult, title):
    adult.play(title, text="Well?", open=True).say("Speak up.", table.gm)
    assert unread(table, table.ann) == [(title, 1)]


def test_replies_to_a_withdrawn_event_are_not_unread(table, scene):
    scene.say("Well?", table.gm).rule("withdraw")
    assert unread(table, table.ann) == []


def test_home_says_whose_turn_it_is(table, waiting):
    def turns():
        return ["Your turn" in words(each.visit("/")) for each in (table.ann, table.ben, table.gm)]

    assert turns() == [False, False, True]
    waiting.rule("skip")
    assert turns() == [True, False, False]


def test_a_retelling_takes_the_events_place_in_the_story_but_not_in_the_journal(table, adult):
    field = f"event:{adult.play(text='A cutter hails you.').journal[-1]['number']}"
    table.ann.send(adult.url("words"), {field: "I never saw them coming."})
    sheet = words(table.ben.visit(adult.url("sheet")))
    assert ("I never saw them coming." in sheet, "A cutter hails you." in sheet) == (True, False)
    assert "A cutter hails you." in adult.journal[-1]["text"]
    ok(table.ann.patch(adult.route, {"texts": {field: ""}}))
    assert "A cutter hails you." in words(table.ben.visit(adult.url("sheet")))
    assert refusal(table.ann.patch(adult.route, {"texts": {"event:1": "That was no event."}}))


def test_a_tabs_title_shows_whose_move_it_is(table, scene):
    def marked():
        pages = (table.ann.visit(scene.url("wizard"), htmx=True), table.gm.visit(table.url("desk"), htmx=True))
        return ["<title>●" in each.content.decode() for each in pages]

    assert marked() == [True, False]
    scene.say("I run.")
    assert marked() == [False, True]
