"""The first run, and the sample campaign."""

import pytest
from django.test import Client

from campaigns import accounts
from campaigns.models import Campaign, User
from characters.dossier import Dossier
from chargen_site.demo import add_sample_campaign
from tests.table import PASSWORD, Person, error_beside, nothing_changes, ok, words

pytestmark = pytest.mark.usefixtures("installation")
OLGA = {"username": "Olga", "password": PASSWORD}


def test_health_needs_no_sign_in():
    assert ok(Client().get("/health/")) == {"status": "ready"}


def test_from_the_set_up_link_to_an_invite():
    browser, link = Client(), accounts.setup_path()
    with nothing_changes():
        assert browser.get(link, OLGA).status_code == 200
    assert browser.post(link, OLGA).url == "/campaigns/new/"
    form = {"name": "The Reach", "methods": "lifepath", "gm_moments": "auto"}
    page = browser.post("/campaigns/new/", form, follow=True)
    campaign = Campaign.objects.get()
    assert (User.objects.get().is_superuser, campaign.house_rules.gm_moments) == (True, "auto")
    assert f"/join/{campaign.invites.get().code}/" in page.content.decode()


def test_set_up_happens_once_however_many_links_were_printed():
    links = accounts.setup_path(), accounts.setup_path()
    Client().post(links[0], OLGA)
    with nothing_changes():
        for link in links:
            assert "Set-up is finished" in words(Client().post(link, OLGA | {"username": "Otto"}), 404)


def test_neither_a_guess_nor_a_sign_in_link_opens_set_up():
    secret = accounts.signin_path(Person("Ann").user).split("/")[-2]
    with nothing_changes():
        assert [Client().post(f"/setup/{each}/", OLGA).status_code for each in ("guess", secret)] == [404, 404]


def test_a_refused_name_does_not_spend_the_set_up_link():
    Person("olga")
    link = accounts.setup_path()
    assert "already has that name" in error_beside(Client().post(link, OLGA), "id_username")
    assert Client().post(link, OLGA | {"username": "Olga B"}).status_code == 302


def test_set_up_offers_a_sample_with_characters_at_every_stage():
    browser = Client()
    desk = words(browser.post(accounts.setup_path(), OLGA | {"sample": "on"}, follow=True))
    campaign = Campaign.objects.get()
    cast = Dossier.open_all(campaign.characters.all())
    assert [(each.character.name, each.character.status, each.prompt and each.prompt.step) for each in cast] == [
        ("Ottilie Brandt", "approved", None),
        ("Joaquim Sato", "submitted", "review"),
        ("Wren Adeyemi", "draft", "gm_moment"),
        ("Halloran Pike", "draft", "path"),
    ]
    for each in cast:
        assert each.character.name in desk
        for page in ("", "sheet/", "journal/", "gm/"):
            assert each.character.name in words(browser.get(f"/characters/{each.character.pk}/{page}", follow=True))


def test_the_sample_never_takes_over_a_real_account():
    real = Person("sample ann")
    members = add_sample_campaign().memberships.all()
    assert [str(each) for each in members] == ["Sample GM", "Sample Ann 2", "Sample Ben", "Sample Cleo", "Sample Dev"]
    assert not real.user.memberships.exists()


def test_a_form_from_another_site_is_refused(table):
    browser = Client(enforce_csrf_checks=True)
    browser.cookies = table.gm.browser.cookies
    with nothing_changes():
        assert "Nothing was changed" in words(browser.post(table.url("invite")), 403)


def test_a_new_campaign_says_what_to_do_next_until_someone_has_started(table):
    def pages():
        return ["What to do next" in words(table.gm.visit(table.url(page))) for page in ("desk", "players")]

    assert pages() == [True, True]
    table.start(table.ann)
    assert pages() == [False, False]


def test_opening_a_buttons_address_gets_a_page_that_says_so(table):
    reply = table.gm.visit(table.url("skip-all"))
    assert ("belongs to a button" in words(reply, 405), reply["Allow"]) == (True, "POST")
