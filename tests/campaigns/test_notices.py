"""What each person is told in the pages."""

import pytest
from django.urls import reverse

from tests.array.table import start
from tests.forms import Tab
from tests.table import ok, small_pack, words


def notices(person):
    return ok(person.get("notices/"))["results"]


def told(person):
    return [(notice["kind"], notice["text"]) for notice in notices(person)]


def ask(life, text="A mule"):
    body = {"kind": "spe", "character": life.id, "amount": 1, "text": text}
    return ok(life.player.post(f"{life.table.route}requests/", body), 201)["id"]


def decide(table, request_id, approve, note=""):
    ok(table.gm.post(f"requests/{request_id}/decision/", {"approve": approve, "note": note}))


def test_every_answer_is_told_and_stays_on_the_characters_page(table, adult):
    decide(table, ask(adult), False, "No mules.")
    decide(table, ask(adult, "A map"), True, "It is old.")
    assert told(table.ann) == [
        ("decided", "Approved: A map\nThe GM’s note: It is old."),
        ("decided", "Declined: A mule\nThe GM’s note: No mules."),
    ]
    adult.choose("Strength")
    for page in ("sheet", "wizard"):
        assert "A map Approved: It is old. A mule Declined: No mules." in words(table.ann.visit(adult.url(page)))
    assert told(table.ben) == told(table.gm) == []


def test_a_rewind_and_a_withdrawal_are_told_once_each_and_shown_in_the_wizard(table, adult):
    adult.choose("Strength").rule("rewind", number=8)
    assert "The GM rewound to before entry 8" in words(table.ann.visit(adult.url("wizard")))
    adult.play("Rain", open=True).rule("withdraw")
    assert told(table.ann) == [
        ("undone", "Ada · The GM withdrew “Rain”"),
        ("undone", "Ada · The GM rewound to before entry 8"),
    ]


@pytest.mark.parametrize(
    ("ruling", "kind", "text"),
    [
        ("approve", "approved", "Ada · Approved by the GM: Well done."),
        ("return", "returned", "Ada · Returned by the GM: Well done."),
        ("reject", "rejected", "Ada · Rejected by the GM: Well done."),
    ],
)
def test_a_verdict_is_told_with_its_note(table, submitted, ruling, kind, text):
    submitted.rule(ruling, note="Well done.")
    assert told(table.ann) == [(kind, text)]


def test_a_note_with_an_approval_is_kept_from_the_page_too(table, submitted):
    Tab(table.gm, submitted.url("gm-character"), "note").send(verdict="approve", note="Welcome aboard.")
    assert submitted.journal[-1]["text"] == "Approved by the GM: Welcome aboard."


def test_gifts_wounds_and_points_are_told(table):
    hero = start(table, table.ann).until("review").rule("approve").give("gear: Rope")
    ok(table.gm.post(f"{hero.route}actions/", {"action": "damage", "amount": 2}))
    ok(
        table.gm.post(f"{table.route}ledger/", {"currency": "spe", "amount": 2, "player": "Ann", "reason": "A map"}),
        201,
    )
    points, wound, gift, _ = (text for _, text in told(table.ann))
    assert (points, "Damage 2" in wound, gift.endswith("From the GM · Gear: Rope")) == ("+2 SPE: A map", True, True)


def test_a_notice_about_a_wait_or_a_request_ends_with_it(table, waiting):
    request_id = ask(waiting)
    assert told(table.gm) == [("proposal", "Ann asks, for Ada: A mule"), ("gm", "Ada is waiting for the GM")]
    ok(table.ann.post(f"requests/{request_id}/withdrawal/"))
    waiting.rule("skip")
    assert (told(table.gm), told(table.ann)) == ([], [("player", "Ann, it is your turn with Ada")])
    waiting.choose("stay")
    assert told(table.ann) == []


def test_the_header_and_the_home_page_count_them_and_a_link_reads_one(table, adult):
    adult.give("Wits +1").give("Agility +1")
    assert "Notices 2 Mark these as read Unread: Ada · From the GM · Agility 10 → 11" in words(table.ann.visit("/"))
    assert table.ann.visit(adult.url("sheet"), htmx=True)["Chargen-Unread"] == "2"
    link = reverse("notice", args=[notices(table.ann)[0]["id"]])
    assert (table.ben.visit(link).url, table.ann.visit(link).url) == (reverse("notices"), adult.url("wizard"))
    assert "Ann Notices 1 " in words(table.ann.visit(table.url("party")))


def test_only_ones_own_notices_that_the_page_showed_are_marked(table, adult):
    tab = adult.give("Wits +1") and Tab(table.ann, reverse("notices"))
    adult.give("Agility +1")
    assert ok(table.ben.post("notices/read/", {"ids": [notice["id"] for notice in notices(table.ann)]})) == {
        "unread": 0
    }
    tab.send()
    assert [notice["read"] for notice in notices(table.ann)] == [False, True]


def test_someone_who_was_removed_has_none(table, adult):
    adult.give("Wits +1")
    table.gm.delete(f"{table.route}members/Ann/")
    assert told(table.ann) == []


def test_the_writing_of_a_lapsed_proposal_can_be_read_and_sent_again(table, adult):
    proposal = adult.choose("Strength").propose("Flood", text="The river rose.", effects=["Wits +1"])
    adult.rule("rewind", number=8)
    assert ("decided", "Lapsed with a rewind: Flood") in told(table.ann)
    assert "Flood Lapsed The river rose. Open it again" in words(table.ann.visit(adult.url("sheet")))
    Tab(table.ann, f"{adult.url('propose')}?again={proposal['id']}", "title").send()
    assert (
        ok(table.ann.get(f"{table.route}requests/", status="pending"))["results"][0]["content"] == proposal["content"]
    )


def test_a_renamed_skill_has_its_new_name_everywhere_but_in_the_journal(table, adult):
    adult.choose("Navy").roll(20).choose("Flight", "Pilot +1")
    ok(table.gm.post(f"{table.route}prices/", {"name": "Lessons", "amount": 1, "effects": ["Pilot +1"]}), 201)
    pack = small_pack()
    names = [skill["name"] if isinstance(skill, dict) else skill for skill in pack["skills"]]
    pack["skills"][names.index("Pilot")] = {"name": "Flying", "formerly": ["Pilot"]}
    table.publish(pack)
    for page in ("wizard", "sheet", "spend"):
        shown = words(table.ann.visit(adult.url(page)))
        assert ("Flying" in shown, "Pilot" in shown) == (True, False), page
    assert "Pilot 1" in adult.journal[-1]["text"]
