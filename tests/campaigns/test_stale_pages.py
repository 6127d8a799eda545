"""A page that stayed open while something changed behind it."""

import pytest
from django.urls import reverse

from tests.array.table import start
from tests.forms import Tab
from tests.table import error_beside, nothing_changes, ok, words


def two_tabs(person, url, having=None):
    return Tab(person, url, having), Tab(person, url, having)


def test_two_tabs_of_words_keep_both_edits(adult):
    first, second = two_tabs(adult.player, adult.url("words"))
    first.send(family="Two aunts.\r\nA goat.")
    second.send(homeworld="Tarn")
    assert [adult.look().seen["texts"][name] for name in ("family", "homeworld")] == ["Two aunts.\nA goat.", "Tarn"]


def test_a_real_conflict_shows_both_versions_and_a_second_save_settles_it(adult):
    first, second = two_tabs(adult.player, adult.url("words"))
    first.send(family="Two aunts.", childhood="Happy.")
    with nothing_changes():
        refused = second.show(second.send(family="An uncle."))
    assert "is now “Two aunts.”" in error_beside(refused, "id_family")
    assert (second.form.values["family"], second.form.values["childhood"]) == (["An uncle."], ["Happy."])
    second.send()
    assert [adult.look().seen["texts"][name] for name in ("family", "childhood")] == ["An uncle.", "Happy."]


def test_the_same_change_twice_is_no_conflict(adult):
    assert [tab.send(name="Eve").status_code for tab in two_tabs(adult.player, adult.url("words"))] == [302, 302]


def test_two_tabs_of_house_rules_keep_both_edits(table):
    first, second = two_tabs(table.gm, table.url("house-rules"))
    first.send(term_years=3, luck_refills=None, methods=["lifepath", "full"], name="Far Reach")
    second.send(skill_cap=4, cost_of_array=2)
    now = ok(table.gm.get(table.route))
    changed = ("term_years", "luck_refills", "methods", "skill_cap", "spe_costs")
    assert [now["house_rules"][name] for name in changed] == [
        3,
        False,
        ["lifepath", "full"],
        4,
        {"full": 1, "array": 2},
    ]
    assert now["name"] == "Far Reach"


def test_a_conflict_between_choices_names_the_other_one(table):
    first, second = two_tabs(table.gm, table.url("house-rules"))
    first.send(gm_moments="pause")
    assert "is now “After applications too”" in words(second.send(gm_moments="none"), 400)


def test_an_old_player_page_does_not_give_the_free_roll_back(table):
    tab = Tab(table.gm, table.url("player", "Ann"))
    ok(table.ann.post(f"{table.route}characters/", {"method": "basic"}), 201)
    tab.send(earlier_levels=4)
    ann = ok(table.gm.get(f"{table.route}players/"))["results"][0]
    assert (ann["earlier_levels"], ann["free_roll"]) == (4, False)


def test_two_tabs_of_a_price_keep_both_edits(table):
    first, second = two_tabs(table.gm, table.url("prices", table.campaign.prices.first().pk), "buys")
    first.send(amount=5)
    second.send(name="Training")
    assert table.campaign.prices.first().terms == "Training, for 5 SPE"


def test_an_old_game_page_keeps_who_has_come_since(table, submitted):
    game = ok(table.gm.post(f"{table.route}games/", {"date": "2024-03-01"}), 201)
    submitted.rule("approve")
    tab = Tab(table.gm, reverse("game", args=[game["id"]]), "game-on")
    ok(table.gm.patch(f"games/{game['id']}/", {"characters": [submitted.id]}))
    tab.send(**{"game-on": "2024-03-02"})
    now = ok(table.gm.get(f"games/{game['id']}/"))
    assert (now["date"], now["characters"]) == ("2024-03-02", [submitted.id])


def test_two_tabs_of_a_packs_entry_keep_both_edits(table):
    first, second = two_tabs(table.gm, table.url("pack-edit", "lifepath", "schools/0"), "years")
    first.send(years=3)
    assert second.send(text="Ivy.").status_code == 302
    school = ok(table.gm.get(f"{table.route}packs/lifepath/"))["schools"][0]
    assert (school["years"], school["text"]) == (3, "Ivy.")


def test_borrowing_is_refused_at_another_price_than_the_one_shown(table):
    hero = start(table, table.ann).until("review").rule("approve")
    tab = Tab(table.ann, reverse("act", args=[hero.id, "borrow"]))
    name = next(field["value"] for field in tab.form.fields if field["name"] == "name" and "disabled" not in field)
    hero.act("spend_surge", amount=2)
    with nothing_changes():
        refused = words(tab.show(tab.send(name=name)), 409)
    assert "It was: Have an ability or a weakness until your next rest. It costs a surge. It is now:" in refused
    assert (tab.send().status_code, hero.look().sheet["borrowed"]) == (302, [name])


def test_a_request_is_refused_at_another_price_than_the_one_shown(table, adult):
    price = table.campaign.prices.first()
    tab = Tab(table.ann, adult.url("spend"), "what")
    table.campaign.prices.update(amount=3)
    with nothing_changes():
        assert "It is now: +1 to an attribute, for 3 SPE" in words(tab.send(what=price.pk, attribute="Wits"), 400)


@pytest.mark.parametrize(("rules", "status"), [({"spe_costs": {"lifepath": 2}}, 409), ({"skill_cap": 3}, 302)])
def test_a_character_is_started_only_at_the_cost_shown(table, rules, status):
    tab = Tab(table.ann, table.url("party"), "method")
    table.house_rules(**rules)
    assert tab.send(method="lifepath").status_code == status
