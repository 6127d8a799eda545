"""The wizard and the API, for answers that can be changed."""

import re

from tests.array.table import start
from tests.rules.array.table import COG, SKILLS, array, starter_pack
from tests.table import nothing_changes, ok, refusal, words

DULLER = array(2, 1, 1, 0, 1, 0)


def ticked(response):
    return re.findall(r'value="([^"]+)" checked', response.content.decode())


def test_every_step_has_a_page_for_player_and_gm(table, blank):
    for answer in COG.values():
        assert blank.prompt["title"] in words(table.ann.visit(blank.url("wizard")))
        assert "Life so far" not in words(table.gm.visit(blank.url("gm-character")))
        assert "Life story" not in words(table.ben.visit(blank.url("sheet")))
        blank.answer(answer)
    assert "Cog is ready for review" in words(table.gm.visit(table.url("desk")))


def test_an_answer_is_read_and_changed_through_the_api(table, draft):
    listed = ok(table.ann.get(f"{draft.route}answers/"))["results"]
    assert [each["step"] for each in listed] == list(COG)[:-1]
    assert ok(table.ann.get(f"{draft.route}answers/origin/"))["prompt"]["current"] == "Android"
    draft.change("assign_attributes", DULLER)
    assert (draft.step, draft.prompt["max"]) == ("skills", 6)
    assert "Skills: asked again." in draft.journal[-1]["text"]
    assert (draft.back().step, draft.sheet["attributes"]["intelligence"]) == ("submit", 3)


def test_a_refused_change_changes_nothing(table, draft):
    with nothing_changes():
        assert "not one of the options" in refusal(draft.try_change("origin", "Elf"))
        assert "can be changed now" in refusal(draft.try_change("submit", None))
        assert "can be changed now" in refusal(table.ann.get(f"{draft.route}answers/nonsense/"))
        refusal(table.ann.post(f"{draft.route}answers/origin/", {"version": 1, "answer": "Human"}), 409)


def test_the_review_links_to_each_answer_as_it_was_given(table, draft):
    review = table.ann.visit(draft.url("wizard")).content.decode()
    assert all(f"?change={step}" in review for step in list(COG)[:-1])
    assert ticked(table.ann.visit(draft.url("wizard"), change="origin")) == ["Android"]
    assert ticked(table.ann.visit(draft.url("wizard"), change="skills")) == SKILLS
    assert ticked(table.ann.visit(draft.url("wizard"), change="assign_attributes"))[0] == "intelligence"
    assert "Cog is ready" in words(table.ann.visit(draft.url("wizard"), change="nonsense"))


def test_a_change_on_the_page_names_all_that_is_asked_again(draft):
    reply = draft.send({"change": "background", "step": "background", "option": "Pilot"}, htmx=True)
    assert reply["HX-Replace-Url"] == draft.url("wizard")
    assert "Asked again. Pilot adds its second point to Charisma or Wisdom" in words(reply)
    assert "Skills, again. You now get 7 skills" in words(reply)


def test_a_refused_or_stale_change_keeps_the_ticks(draft):
    form = {"change": "skills", "step": "skills", "picks": ["Brawn"]}
    reply = draft.send(form)
    assert ("you have 1" in words(reply, 400), ticked(reply)) == (True, ["Brawn"])
    reply = draft.send(form | {"version": 1})
    assert (reply.status_code, ticked(reply)) == (409, ["Brawn"])


def test_the_sheet_is_previewed_for_a_pick_that_is_half_made(blank):
    blank.until("skills")
    with nothing_changes():
        preview = words(blank.send({"picks": ["Cipher"]}, page="preview", htmx=True))
    assert "Skills 1 of 8 Languages 0 of 4" in preview
    assert "Cipher +5" in preview


def test_the_occupation_and_device_are_free_text(table, blank):
    blank.until("background_bonus").send({"option": "Dexterity", "occupation": "<b>Tinker</b>"})
    blank.look().until("submit")
    assert "Android · <b>Tinker</b>" in words(table.ben.visit(blank.url("sheet")))
    assert "A tin lid" in ok(table.ann.patch(blank.route, {"texts": {"device": "A tin lid"}}))["sheet"]["gear"]


def test_a_step_is_left_for_later_by_page_or_api(table, blank):
    blank.until("background").send(page="later")
    assert blank.look().step == "complications"
    assert ok(table.ann.post(f"{blank.route}later/", {"version": blank.version}))["prompt"]["step"] == "saves"
    assert "left for later" in refusal(table.ann.post(f"{blank.route}later/", {"version": blank.look().version}))


def test_the_pack_is_read_and_replaced(table):
    route = f"{table.route}packs/array/"
    pack = ok(table.gm.get(route))
    assert ok(table.gm.put(route, pack)) == pack == starter_pack()
    assert "method" in refusal(table.gm.put(f"{table.route}packs/lifepath/", pack))


def test_a_campaign_older_than_the_method_gets_its_starter(table):
    table.campaign.packs.filter(method="array").delete()
    assert ok(table.gm.get(f"{table.route}packs/array/")) == starter_pack()
    assert start(table, table.ann).until("submit").sheet["origin"] == "Android"


def test_a_campaign_older_than_the_method_takes_a_pack(table):
    table.campaign.packs.filter(method="array").delete()
    ok(table.gm.put(f"{table.route}packs/array/", starter_pack() | {"name": "Mine"}))
    start(table, table.ann)
    assert ok(table.gm.get(f"{table.route}packs/array/"))["name"] == "Mine"
