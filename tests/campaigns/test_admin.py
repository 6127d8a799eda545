"""The operator's pages."""

import pytest
from django.contrib import admin
from django.urls import reverse

from tests.table import Person, nothing_changes, words


@pytest.fixture
def operator(installation):
    return Person("Olga", is_staff=True, is_superuser=True)


def test_every_list_and_record_opens(operator, waiting):
    for model in admin.site._registry:
        page = f"admin:{model._meta.app_label}_{model._meta.model_name}"
        assert operator.visit(reverse(f"{page}_changelist")).status_code == 200
        if first := model.objects.first():
            assert operator.visit(reverse(f"{page}_change", args=[first.pk])).status_code == 200


def test_the_journal_is_read_only(operator, adult):
    step = adult.character.steps.first().pk
    with nothing_changes():
        for route in ("step/add", f"step/{step}/change", f"step/{step}/delete", f"character/{adult.id}/delete"):
            assert operator.send(f"/admin/characters/{route}/", {"post": "yes", "undone": "on"}).status_code == 403
        operator.send("/admin/characters/step/", {"action": "delete_selected", "_selected_action": step, "post": "yes"})
        operator.send(f"/admin/campaigns/user/{adult.player.user.pk}/delete/", {"post": "yes"})


def test_a_gm_is_not_the_operator(table):
    assert table.gm.visit("/admin/").url == "/admin/login/?next=/admin/"


def test_the_operator_lets_an_invited_player_open_campaigns(operator, table):
    assert "cannot open campaigns yet" in words(table.ann.visit("/campaigns/new/"), 403)
    form = {"username": "Ann", "is_active": "on", "may_open_campaigns": "on"}
    operator.send(f"/admin/campaigns/user/{table.ann.user.pk}/change/", form)
    assert table.ann.visit("/campaigns/new/").status_code == 200


def test_the_operator_cannot_give_two_accounts_one_name(operator, table):
    with nothing_changes():
        reply = operator.send(f"/admin/campaigns/user/{table.ann.user.pk}/change/", {"username": "BEN"})
    assert "Someone already has that name" in words(reply)
