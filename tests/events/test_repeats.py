"""No event is dealt twice at one table while another fits."""

import pytest

from characters.models import Character
from tests.table import ok, small_pack, words

TITLES = {"Rain", "Hail", "Snow"}


@pytest.fixture(autouse=True)
def three_events(table):
    def without_events(data):
        if isinstance(data, dict):
            return {key: without_events(value) for key, value in data.items() if key != "events"}
        return list(map(without_events, data)) if isinstance(data, list) else data

    table.publish(without_events(small_pack()) | {"events": [{"title": title} for title in sorted(TITLES)]})


def cards(table):
    return {each["character"]: each["card"] for each in ok(table.gm.get(f"{table.route}desk/"))["inbox"]}


def titles(table):
    return [card["event"]["title"] for card in cards(table).values()]


def arrive(table, name):
    return table.start(table.seat(name)).until("path", name=name)


def test_those_who_wait_have_different_events_ready_and_keep_them(table, waiting):
    first = titles(table)
    arrive(table, "Bo").serve_a_term(), arrive(table, "Cy").serve_a_term()
    ready = titles(table)
    assert (ready[:1], set(ready)) == (first, TITLES)
    waiting.play(ready[0])
    assert titles(table) == ready[1:]


def test_another_draw_passes_over_what_is_met_or_prepared(table, waiting):
    other, last = TITLES - set(titles(table))
    bo = arrive(table, "Bo").rule("prepare", event={"title": other})
    assert ok(table.gm.post(f"{waiting.route}draw/"))["event"]["title"] == last
    bo.play(*(TITLES - {other, last}))
    assert ok(table.gm.post(f"{waiting.route}draw/"))["met_by"] == [bo.id]


def test_an_automatic_event_is_neither_met_nor_ready_for_another(table, waiting):
    met, left = TITLES - set(titles(table))
    arrive(table, "Bo").play(met)
    cy = arrive(table, "Cy")
    table.gm.send(cy.url("automatic"), {"automatic": "on"})
    assert cy.look().serve_a_term().character.state["events"] == [left, met]


def test_the_desk_says_who_has_met_a_repeat(table, waiting):
    assert "A repeat" not in words(table.gm.visit(table.url("desk")))
    bo = arrive(table, "Bo").play("Rain").play("Hail").play("Snow")
    assert cards(table)[waiting.id]["met_by"] == [bo.id]
    for page in (table.url("desk"), waiting.url("decks")):
        assert "A repeat: met already by Bo." in words(table.gm.visit(page))


@pytest.mark.parametrize("facts", [{"is_npc": True}, {"status": "rejected"}])
def test_npcs_and_rejected_characters_do_not_count(table, waiting, facts):
    ready = titles(table)
    bo = arrive(table, "Bo").play(*ready)
    assert titles(table) != ready
    Character.objects.filter(pk=bo.id).update(**facts)
    assert (titles(table), cards(table)[waiting.id]["met_by"]) == (ready, [])
