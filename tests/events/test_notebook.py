"""The GM's notebook."""

import pytest

from tests.table import ok, refusal, words


def lines(table):
    return ok(table.gm.get(f"{table.route}notebook/"))["results"]


@pytest.fixture
def ada(child):
    effects = ["ally: Tom", "secret: Cannot swim", "note: A scar", "gear: Rope"]
    child.until("path", start_age=23).play("The ferry", effects=effects, gm_note="Tom sank it.")
    return child.submit().rule("approve").give("enemy: The pilot")


def test_it_gathers_people_secrets_and_played_notes_with_whose_and_when(table, ada):
    assert [(each["kind"], each["text"], each["character"], each["age"], each["used"]) for each in lines(table)] == [
        ("ally", "Tom", ada.id, 18, False),
        ("secret", "Cannot swim", ada.id, 18, False),
        ("gm_note", "Tom sank it.", ada.id, 18, False),
        ("enemy", "The pilot", ada.id, 23, False),
    ]


def test_a_tick_and_an_age_outlast_the_edits_of_their_person(table, ada):
    tom = lines(table)[0]
    ok(table.gm.patch(f"{table.route}notebook/{tom['id']}/", {"used": True}))
    ada.act("edit_person", name="Tom", text="Old Tom").act("edit_person", name="Old Tom", text="Poor Tom")
    assert lines(table)[0] == tom | {"text": "Poor Tom", "used": True}
    table.gm.send(table.url("tick"), {"line": tom["id"], "used": "no"})
    assert not lines(table)[0]["used"]


def test_what_is_removed_or_rewound_leaves_it(table, ada):
    *kept, enemy = lines(table)
    ada.rule("rewind", number=ada.journal[-1]["number"]).act("remove_person", name="Tom")
    assert lines(table) == kept[1:]
    assert "no such line" in refusal(table.gm.patch(f"{table.route}notebook/{enemy['id']}/", {"used": True}), 404)


def test_free_notes_are_kept_on_the_campaign_and_on_each_character(table, ada):
    ok(table.gm.put(f"{table.route}notebook/notes/", {"text": "The war is staged."}))
    ok(table.gm.put(f"{ada.route}notebook/", {"text": "She will notice."}))
    page = words(table.gm.visit(table.url("notebook")))
    assert page.index("The war is staged.") < page.index("She will notice.") < page.index("Cannot swim")
