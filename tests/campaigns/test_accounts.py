"""Signing in, one-time links, passwords and tokens."""

from datetime import timedelta

import pytest
from axes.models import AccessAttempt
from django.test import Client
from django.utils import timezone
from rest_framework.test import APIClient

from campaigns import accounts
from campaigns.models import ApiToken, OneTimeLink, User
from tests.table import PASSWORD, Person, error_beside, nothing_changes, ok, refusal, words

NEW_PASSWORD = "a-quieter-orbit"


@pytest.fixture
def zoe(installation):
    return Person("Zoë Marsh")


def signed_in_as(browser):
    user = User.objects.filter(pk=browser.session.get("_auth_user_id")).first()
    return user and user.username


def sign_in(name, password=PASSWORD, **options):
    return Client(**options).post("/sign-in/", {"username": name, "password": password})


def account_of(token):
    return APIClient().get("/api/v1/account/", headers={"Authorization": f"Token {token}"})


@pytest.mark.parametrize("typed", ["Zoë Marsh", "ZOË MARSH", " zoe\u0308  marsh "])
def test_a_name_ignores_case_and_spacing(zoe, typed):
    assert signed_in_as(sign_in(typed).client) == "Zoë Marsh"


@pytest.mark.parametrize("name", ["Zoë Marsh", "Nobody"])
def test_a_wrong_password_does_not_say_whether_the_name_exists(zoe, name):
    reply = sign_in(name, "wrong")
    assert "That name and password don't match" in words(reply)
    assert signed_in_as(reply.client) is None


def test_nine_wrong_passwords_are_forgiven(zoe):
    for _ in range(9):
        sign_in(zoe.name, "wrong")
    assert signed_in_as(sign_in(zoe.name).client) == zoe.name


def test_ten_wrong_passwords_lock_one_name_at_one_address_for_a_quarter_of_an_hour(zoe):
    Person("Ben")
    for name in ["zoë marsh", "ZOË MARSH"] * 5:
        sign_in(name, "wrong")
    assert "15 minutes" in words(sign_in(zoe.name), 429)
    assert sign_in("Ben").status_code == 302
    assert sign_in(zoe.name, REMOTE_ADDR="192.0.2.7").status_code == 302
    AccessAttempt.objects.update(attempt_time=timezone.now() - timedelta(minutes=16))
    assert sign_in(zoe.name).status_code == 302


def test_signing_out_takes_a_post(zoe):
    assert (zoe.visit("/sign-out/").status_code, signed_in_as(zoe.browser)) == (405, zoe.name)
    zoe.send("/sign-out/")
    assert signed_in_as(zoe.browser) is None


def test_an_expired_sign_in_sends_the_whole_tab_to_the_form(installation):
    headers = {"HX-Request": "true", "HX-Current-URL": "http://testserver/characters/7/"}
    reply = Client().post("/characters/7/step/", headers=headers)
    assert reply.headers["HX-Redirect"] == "/sign-in/?next=/characters/7/"


def test_a_sign_in_link_survives_a_preview_and_works_once(zoe):
    link = accounts.signin_path(zoe.user)
    assert signed_in_as(Client().get(link).client) is None
    assert signed_in_as(Client().post(link).client) == zoe.name
    assert "was used already" in words(Client().post(link), 404)


def test_a_sign_in_link_expires(zoe):
    link = accounts.signin_path(zoe.user)
    OneTimeLink.objects.update(expires_at=timezone.now())
    assert "has expired" in words(Client().post(link), 404)


def test_a_sign_in_link_lifts_a_lockout_and_lets_a_forgotten_password_be_replaced(zoe):
    for _ in range(10):
        sign_in(zoe.name, "wrong")
    browser = Client().post(accounts.signin_path(zoe.user)).client
    browser.post("/account/password/", {"new_password1": NEW_PASSWORD, "new_password2": NEW_PASSWORD})
    assert signed_in_as(sign_in(zoe.name, NEW_PASSWORD).client) == zoe.name


def test_changing_a_password_needs_the_old_one_and_signs_other_browsers_out(zoe):
    phone = sign_in(zoe.name).client
    form = {"new_password1": NEW_PASSWORD, "new_password2": NEW_PASSWORD}
    with nothing_changes():
        assert "incorrectly" in error_beside(
            zoe.send("/account/password/", form | {"old_password": "x"}), "id_old_password"
        )
    zoe.send("/account/password/", form | {"old_password": PASSWORD})
    assert (zoe.visit("/").status_code, phone.get("/").status_code) == (200, 302)
    assert sign_in(zoe.name, NEW_PASSWORD).status_code == 302


def test_changing_a_password_through_the_api(zoe):
    with nothing_changes():
        assert refusal(zoe.post("account/password/", {"password": NEW_PASSWORD})) == "The old password is wrong."
        assert "too short" in refusal(zoe.post("account/password/", {"old_password": PASSWORD, "password": "xq1"}))
    assert zoe.post("account/password/", {"old_password": PASSWORD, "password": NEW_PASSWORD}).status_code == 204
    assert sign_in(zoe.name, NEW_PASSWORD).status_code == 302


def test_a_token_is_shown_once_and_works_until_revoked(zoe):
    made = zoe.send("/account/", {"label": "Bot"})
    secret = made.context["secret"]
    assert secret in made.content.decode()
    assert secret not in zoe.visit("/account/").content.decode() + str(list(ApiToken.objects.values()))
    assert ok(account_of(secret))["username"] == zoe.name
    zoe.send(f"/account/tokens/{zoe.user.tokens.get(label='Bot').pk}/revoke/")
    assert "not known" in refusal(account_of(secret), 401)


def test_a_token_is_revoked_only_by_its_holder(zoe):
    made, ben = ok(zoe.post("account/tokens/", {"label": "Bot"}), 201), Person("Ben")
    with nothing_changes():
        assert refusal(ben.delete(f"account/tokens/{made['id']}/"), 404) == "You have no such token."
        assert ben.send(f"/account/tokens/{made['id']}/revoke/").status_code == 404
    assert zoe.delete(f"account/tokens/{made['id']}/").status_code == 204
    assert account_of(made["token"]).status_code == 401


def test_a_deactivated_account_has_no_way_in(zoe):
    link = accounts.signin_path(zoe.user)
    User.objects.update(is_active=False)
    replies = [zoe.get("account/"), zoe.visit("/"), Client().post(link)]
    assert [each.status_code for each in replies] == [401, 302, 404]
    assert signed_in_as(sign_in(zoe.name).client) is None


@pytest.mark.parametrize("name", ["प्रिया", "มะลิ", "O'Neil-Smith"])
def test_a_name_may_be_in_any_script(db, name):
    assert accounts.create_user(name).username == name
