"""A scene never strands its player, and nothing that the GM made for it is lost."""

import pytest

from tests.array.table import start
from tests.table import ok, refusal, small_pack, words

RAIN = {"title": "Rain", "effects": ["Wits +1"]}


def prepared(life):
    return [event["title"] for event in ok(life.table.gm.get(f"{life.route}review/"))["prepared"]]


def test_the_threads_page_shows_the_check_and_the_outcome(table, adult):
    adult.play("The bridge", open=True).rule("check", check={"attribute": "Agility", "difficulty": 12})
    waiting = words(table.ann.visit(adult.url("thread")))
    assert "The GM calls for a check: Agility, difficulty 12" in waiting
    assert "Go and roll" in waiting
    adult.roll(15).rule("close", text="You get across.", effects=["Agility +1"])
    over = words(table.ben.visit(adult.url("thread"), htmx=True, aftermath=""))
    assert all(part in over for part in ("15 + 0 = 15 against 12", "You get across.", "Agility 10 → 11", "is over"))


def test_an_open_event_is_never_dealt_automatically(table, adult):
    pack = small_pack() | {"events": [{"title": "A talk", "open": True}]}
    for career in pack["careers"]:
        for holder in (career, *career["assignments"]):
            holder.pop("events", None)
    table.publish(pack)
    table.house_rules(gm_moments="auto")
    assert adult.look().serve_a_term().step == "stay_or_leave"


def test_a_plain_event_during_a_scene_leaves_the_gm_their_turn(adult):
    assert adult.play(open=True).say("I knock.").play(**RAIN).awaits == "gm"


@pytest.mark.parametrize("undoing", ["withdraw", "rewind"])
def test_a_prepared_event_is_given_back_and_waits_for_the_next_moment(waiting, undoing):
    waiting.rule("prepare", event=RAIN)
    assert (waiting.step, waiting.sheet["attributes"]["wits"], prepared(waiting)) == ("stay_or_leave", 11, [])
    waiting.rule(undoing, **({"number": waiting.journal[-1]["number"]} if undoing == "rewind" else {}))
    assert (waiting.step, waiting.sheet["attributes"]["wits"], prepared(waiting)) == ("gm_moment", 10, ["Rain"])
    waiting.rule("skip").choose("stay", "Pilot +1", "Pilot +1").roll(20).roll(1)
    assert (waiting.sheet["attributes"]["wits"], prepared(waiting)) == (11, [])


def test_a_longer_rewind_gives_back_each_prepared_event_in_its_order(adult):
    for title in ("First", "Second", "Third"):
        adult.rule("prepare", event={"title": title})
    assert prepared(adult.serve_a_term()) == ["Third"]
    assert prepared(adult.rule("rewind", number=8)) == ["First", "Second", "Third"]


def test_a_players_back_does_not_undo_the_gms_damage(table):
    hero = start(table, table.ann).until("review").rule("approve")
    ok(table.gm.post(f"{hero.route}actions/", {"action": "damage", "amount": 5}))
    assert "only a GM can take it back" in refusal(hero.look().try_back())
    assert ["Undoes" in words(person.visit(hero.url("sheet"))) for person in (table.ann, table.gm)] == [False, True]
    ok(table.gm.post(f"{hero.route}back/", {"version": hero.version}))
