"""The GM changes how the table plays."""

import pytest

from tests.table import error_beside, nothing_changes, ok, refusal


def save(table, **changes):
    form = table.gm.visit(table.url("house-rules")).context["form"]
    shown = {field.name: field.value() for field in form if field.value() is not None}
    return table.gm.send(table.url("house-rules"), shown | changes)


def test_saving_the_page_as_it_stands_changes_no_rule(table):
    before = table.house_rules(spe_costs={"array": 2}, luck_refills=False, statistics=["Might", "Guile", "Sixth Sense"])
    assert save(table).status_code == 302
    assert table.house_rules() == before


def test_a_patch_replaces_only_the_rules_that_it_names(table):
    before = table.house_rules(skill_cap=3)
    assert table.house_rules(term_years=2) == before | {"term_years": 2}
    renamed = ok(table.gm.patch(table.route, {"name": "The Verge"}))
    assert (renamed["name"], renamed["house_rules"]["skill_cap"]) == ("The Verge", 3)


def test_a_rule_applies_from_the_next_step(table, adult):
    adult.choose("Navy")
    save(table, check_dice="3d6")
    assert (adult.look().prompt["dice"], adult.prompt["odds"]) == (["3d6"], 0.625)


def test_those_who_need_no_longer_wait_are_released(table, adult):
    table.house_rules(gm_moments="pause")
    adult.choose("Navy").roll(1)
    bens = table.start(table.ben).until("path").choose("Drifter", "Wanderer", "Stealth +1", "Stealth +1")
    assert (adult.step, bens.step) == ("gm_moment", "gm_moment")
    save(table, gm_moments="terms")
    assert (adult.look().step, bens.look().step) == ("path", "gm_moment")
    table.house_rules(gm_moments="none")
    assert bens.look().step == "stay_or_leave"


def test_a_change_to_auto_deals_the_awaited_event(table, waiting):
    table.house_rules(gm_moments="auto")
    assert waiting.look().step != "gm_moment"
    assert waiting.character.steps.filter(event__isnull=False).count() == 1


def test_a_review_is_never_released(table, submitted):
    table.house_rules(gm_moments="none")
    assert submitted.look().step == "review"


def test_renamed_money_is_accepted_in_effects(table, adult):
    table.house_rules(money="crowns")
    assert adult.give("crowns +50").sheet["credits"] == 50


@pytest.mark.parametrize(
    ("rule", "value"),
    [
        ("skill_cap", 0),
        ("term_years", 10**30),
        ("check_dice", "banana"),
        ("money", "Pilot"),
        ("dice", "loaded"),
        ("methods", ["tarot"]),
    ],
)
def test_a_bad_rule_is_refused_beside_its_field(table, rule, value):
    with nothing_changes():
        page = save(table, name="Renamed", **{rule: value})
        assert rule in refusal(table.gm.patch(table.route, {"name": "Renamed", "house_rules": {rule: value}}))
    assert page.status_code == 400
    assert error_beside(page, f"id_{rule}")
