"""Proposals for the pack, and the array's own rulings."""

import pytest
from django.urls import reverse

from tests.table import error_beside, nothing_changes, ok, refusal, words

COOK = {"name": "Cook", "text": "Feeds forty.", "first": "Wisdom", "second": ["Constitution", "Charisma"]}


def decide(table, asked, **decision):
    return table.gm.post(f"requests/{asked['id']}/decision/", {"approve": True, **decision})


@pytest.mark.parametrize(
    ("kind", "step", "entry"),
    [
        ("background", "background", COOK),
        ("complication", "complications", {"name": "Twin"}),
        ("weakness", "weaknesses", {"name": "Rusty"}),
        ("ability", "abilities", {"name": "Whistle", "item": True, "languages": ["Slowship"]}),
    ],
)
def test_an_approved_proposal_joins_the_pack(table, blank, kind, step, entry):
    assert blank.until(step).prompt["proposes"] == kind
    asked = ok(blank.try_proposal(kind, **entry), 201)
    assert ok(table.gm.get(f"{table.route}desk/"))["inbox"][0]["kind"] == f"request_{kind}"
    assert f"{kind} for Cog" in words(table.gm.visit(table.url("desk")))
    assert entry["name"] not in blank.offered
    ok(decide(table, asked))
    assert entry["name"] in blank.offered
    assert "is in the pack, and can be picked" in words(table.ann.visit(blank.url("wizard")))
    assert table.ann.visit(blank.url("wizard")).context["prompt"].options[0].id == entry["name"]


def test_a_decision_heads_the_wizard_until_the_next_step(table, blank):
    def announced():
        return 'data-announce="Declined: ' in table.ann.visit(blank.url("wizard")).text

    ok(decide(table, ok(blank.try_proposal("weakness", name="Rusty"), 201), approve=False))
    assert announced()
    blank.until("background")
    assert not announced()


def test_a_declined_proposal_does_not(table, blank):
    ok(decide(table, ok(blank.until("background").try_proposal("background", **COOK), 201), approve=False))
    assert "Cook" not in blank.offered


@pytest.mark.parametrize(
    ("kind", "entry", "sentence"),
    [
        ("ability", {"name": "haymaker"}, "There is already an ability called “haymaker”."),
        ("ability", {"name": "Hot Temper"}, "borrowed by name"),
        ("ability", {"name": "Latinist", "languages": ["Latin"]}, "not a language in this pack"),
        ("ability", {"name": "Punch", "formerly": ["Kick"]}, "no former names"),
        ("background", {"name": "Cook", "second": ["Wisdom"]}, "two different attributes"),
        ("weakness", {}, "name: This is required."),
    ],
)
def test_a_proposal_that_could_not_join_is_refused_at_once(blank, kind, entry, sentence):
    with nothing_changes():
        assert sentence in refusal(blank.try_proposal(kind, **entry))


def test_the_second_of_two_alike_waits_for_an_edit(table, blank):
    first, second = (ok(blank.try_proposal("weakness", name="Rusty"), 201) for _ in range(2))
    ok(decide(table, first))
    with nothing_changes():
        assert "already a weakness" in refusal(decide(table, second))
    assert "“Creaky”" in ok(decide(table, second, edited={"name": "Creaky"}))["note"]


def test_a_proposal_is_written_and_edited_in_the_pages(table, blank):
    url = blank.until("background").url("propose-entry", "background")
    refused = table.ann.send(url, COOK | {"second": ["Charisma"]})
    assert "two different attributes" in error_beside(refused, "id_second")
    assert table.ann.send(url, COOK | {"occupations": "Baker, Galley hand"}).url == blank.url("wizard")
    assert "Then +1 to Constitution or Charisma" in words(table.gm.visit(table.url("desk")))

    edit = reverse("edit-request", args=[blank.character.requests.get().pk])
    assert "Baker, Galley hand" in words(table.gm.visit(edit))
    table.gm.send(edit, COOK | {"name": "Chef", "first": "Constitution"})
    assert "Hit points 16 → 17" in blank.offered["Chef"]["changes"]


def test_a_lifepath_has_no_such_proposals_or_rulings(table, adult):
    body = {"kind": "ability", "character": adult.id, "entry": {"name": "Flight"}}
    assert "has no “ability”" in refusal(table.ann.post(f"{table.route}requests/", body))
    assert "has no “grant_ability”" in refusal(adult.try_ruling("grant_ability", name="Haymaker"))
    assert table.ann.visit(reverse("propose-entry", args=[adult.id, "ability"])).status_code == 404


def test_the_gms_own_rulings_by_api(table, blank):
    offers = ok(table.gm.get(f"{blank.route}rulings/"))["results"]
    assert [each["id"] for each in offers] == ["unlock_language", "grant_ability", "remove_ability", "train"]
    assert "Slowship" in blank.until("languages").rule("unlock_language", name="Slowship").offered
    assert "needs “name”" in refusal(blank.try_ruling("grant_ability"))
    blank.rule("grant_ability", name="Light Feet").rule("remove_ability", name="Sealed Body")
    assert blank.sheet["abilities"] == ["Light Feet"]
    assert "Back cannot undo" in refusal(blank.try_back())


def test_the_gms_own_rulings_and_the_level_by_page(table, cog):
    url = cog.url("own-ruling", "grant_ability")
    assert url in table.gm.visit(cog.url("gm-character")).content.decode()
    assert "They have it already" in words(table.gm.send(url, {"name": "Haymaker"}), 400)
    table.gm.send(url, {"name": "Light Feet"})
    assert error_beside(table.gm.send(cog.url("set-level"), {"level": "0"}), "id_level")
    table.gm.send(cog.url("set-level"), {"level": "2"})
    assert ("Light Feet" in cog.look().sheet["abilities"], cog.awaits) == (True, "player")
    assert "What does level 2 bring?" in words(table.ann.visit(cog.url("wizard")))
    assert cog.send({"picks": ["Steady Aim"]}, htmx=True)["HX-Redirect"] == cog.url("sheet")
    assert (cog.look().step, cog.awaits) == (None, "")
