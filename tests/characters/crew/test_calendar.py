"""One calendar, the pairs that it suggests, and the pages and cover that show the crew."""

from io import BytesIO

from pypdf import PdfReader

from characters.models import Character
from tests.table import ok, words


def calendar(table):
    return ok(table.ann.get(f"{table.route}calendar/"))


def suggested(table):
    found = ok(table.gm.get(f"{table.route}connections/suggestions/"))["results"]
    return [(each["character"], each["with"], each["reasons"]) for each in found]


def test_the_calendar_counts_years_before_the_adventure_and_marks_overlaps(table, waiting):
    bo = table.start(table.ben).until("path", start_age=36, name="Bo").serve_a_term()
    years = [
        [(each["name"], each["since"], each["until"]) for each in one["stretches"]] for one in calendar(table)["tracks"]
    ]
    assert years == [[("Navy", 20, 16), ("Still to live", 16, 0)], [("Navy", 18, 14), ("Still to live", 14, 0)]]
    assert calendar(table)["overlaps"] == [
        {"kind": "career", "name": "Navy", "since": 18, "until": 16, "characters": [waiting.id, bo.id]}
    ]
    assert suggested(table) == [(waiting.id, bo.id, ["Navy, 18 to 16 years before the adventure"])]
    assert "Navy , 18 to 16 years before the adventure: Ada, Bo" in words(table.ben.visit(table.url("crew")))


def test_a_third_who_comes_and_goes_does_not_split_a_pairs_years(table, waiting, bo):
    bo.serve_a_term()
    table.start(table.seat("Cy")).until("path", start_age=36).serve_a_term()
    assert [len(each["characters"]) for each in calendar(table)["overlaps"]] == [2, 3]
    assert suggested(table)[0] == (waiting.id, bo.id, ["Navy, 20 to 16 years before the adventure"])


def test_the_same_age_or_the_very_next_year_is_no_overlap(table, waiting):
    table.start(table.ben).until("path", start_age=34).serve_a_term()
    assert (calendar(table)["overlaps"], suggested(table)) == ([], [])


def test_those_who_met_one_event_are_suggested_until_one_asks(table, ada, bo):
    bo.play("The Storm")
    assert suggested(table) == [(ada.id, bo.id, ["Both met “The storm”"])]
    assert f"{bo.url('connect')}?with={ada.id}" in table.ben.visit(table.url("crew")).content.decode()
    ada.connect(bo, "The storm")
    assert suggested(table) == []


def test_npcs_and_secrets_are_in_nothing_that_shows_the_crew(table, waiting, bo):
    event = {"gm_note": "Syndicate", "effects": ["secret: Syndicate"]}
    spy = table.start(table.gm).until("path", name="Syndicate spy").serve_a_term().play("The storm", **event)
    Character.objects.filter(pk=spy.id).update(is_npc=True, is_hidden=True)
    waiting.play("The storm", **event).rule("prepare", event={"title": "Syndicate"})
    for person in (table.ann, table.ben, table.gm):
        replies = [person.get(table.route + each) for each in ("calendar/", "connections/suggestions/", "meanwhile/")]
        assert not any("Syndicate" in words(each) for each in (*replies, person.visit(table.url("crew"))))
    assert "Syndicate" not in words(table.ben.visit(bo.url("meanwhile")))
    assert ([each["character"] for each in calendar(table)["tracks"]], suggested(table)) == ([waiting.id, bo.id], [])
    assert waiting.try_connect(spy, "The storm").status_code == 404


def test_the_picture_has_a_line_for_each_bond(table, ada, bo):
    def lines():
        return table.ann.visit(table.url("crew")).content.decode().count('<line class="bond"')

    route = ada.connect(bo, "The storm")
    assert lines() == 0
    ok(table.ben.post(route, {"approve": True}))
    assert lines() == 1


def test_joining_is_asked_in_no_step_and_ends_the_story(table, child):
    assert "joining" not in [each["id"] for each in child.until("identity").prompt["fields"]]
    ok(table.ann.patch(child.until("path").route, {"texts": {"joining": "I won a berth at cards."}}))
    assert ok(table.ben.get(f"{child.route}sheet/"))["story"][-1]["paragraphs"] == ["I won a berth at cards."]
    assert "I won a berth at cards." in words(table.ben.visit(table.url("crew")))


def test_the_partys_pdf_opens_with_the_ship_and_its_crew(table, ada, bo):
    ok(table.gm.patch(f"{table.route}hold/", {"name": "The #Heron", "text": "Slow, and *ours*."}))
    ok(table.ann.patch(ada.route, {"texts": {"joining": "I won a berth."}}))
    ok(table.ben.post(ada.connect(bo, "The storm"), {"approve": True}))
    pdf = PdfReader(BytesIO(table.ben.get(f"{table.route}export/pdf/").content))
    cover = " ".join(pdf.pages[0].extract_text().split())
    for expected in ("The #Heron", "Slow, and *ours*.", "I won a berth.", "Ada and Bo", "He held the lamp."):
        assert expected in cover
