import re
import sys
from io import StringIO
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from django.core.management import CommandError, call_command
from django.test import Client

from campaigns import accounts
from campaigns.models import Campaign, User
from characters.models import Character
from chargen_site import cli

SMALL_PACK = Path(__file__).parent.parent / "small_pack.yaml"


def chargen(*words):
    output = StringIO()
    call_command(*words, stdout=output)
    return output.getvalue()


def links_in(output):
    return re.findall(r"https?://\S+", output)


def who_signs_in_with(link):
    browser = Client()
    browser.post(urlsplit(link).path)
    return User.objects.filter(pk=browser.session.get("_auth_user_id")).first()


@pytest.fixture
def command_line(monkeypatch):
    def enter(*words):
        monkeypatch.setenv("DJANGO_SETTINGS_MODULE", "tests.settings")
        monkeypatch.setattr(sys, "argv", ["chargen", *words])
        cli.main()

    return enter


def test_the_last_line_of_token_opens_the_api_for_a_new_account(db, client):
    token = chargen("token", "Ann").splitlines()[-1]
    response = client.get("/api/v1/account/", headers={"Authorization": f"Token {token}"})
    assert response.json()["username"] == "Ann"
    assert not User.objects.get().has_usable_password()


def test_token_finds_an_account_in_any_case_and_grants_it_nothing(db):
    accounts.create_user("Ann")
    chargen("token", "ANN")
    ann = User.objects.get()
    assert (ann.tokens.count(), ann.may_open_campaigns) == (1, False)


@pytest.mark.parametrize("name", ["", "n" * 200], ids=["empty", "long"])
def test_token_refuses_what_cannot_be_a_name(db, name):
    with pytest.raises(CommandError):
        chargen("token", name)
    assert not User.objects.exists()


def test_a_signin_link_works_once(db):
    ann = accounts.create_user("Ann")
    [link] = links_in(chargen("signin_link", "ann"))
    assert who_signs_in_with(link) == ann
    assert who_signs_in_with(link) is None


def test_a_signin_link_has_the_public_address(db, settings):
    settings.PUBLIC_URL = "https://chargen.example.org"
    accounts.create_user("Ann")
    assert links_in(chargen("signin_link", "Ann"))[0].startswith("https://chargen.example.org/sign-in/")


def test_a_signin_link_for_a_misspelt_name_suggests_the_right_one(db):
    accounts.create_user("Ottilie")
    with pytest.raises(CommandError, match=r"no account called .Otilie.*Ottilie"):
        chargen("signin_link", "Otilie")


def test_the_demo_has_characters_under_way_and_a_link_for_each_seat(db):
    gm, *players = [who_signs_in_with(link) for link in links_in(chargen("demo"))]
    seats = {seat.user: seat for seat in Campaign.objects.get().memberships.all()}
    assert set(seats) == {gm, *players}
    assert seats[gm].is_gm
    assert {"approved", "submitted"} < set(Character.objects.values_list("status", flat=True))


def test_the_demo_shows_a_book_a_crew_and_an_evening_of_play(db):
    chargen("demo")
    campaign = Campaign.objects.get()
    gm = Client(headers={"Authorization": f"Token {chargen('token', 'Sample GM').split()[-1]}"})
    shown = {"book": "Keepsake", "hold": "The Patient Heron", "connections": "He lied for me", "games": "luck_left"}
    for part, words in shown.items():
        assert words in gm.get(f"/api/v1/campaigns/{campaign.pk}/{part}/").text


def test_the_demo_never_signs_anyone_in_as_a_real_person(db):
    namesake = accounts.create_user("Sample GM")
    visitors = [who_signs_in_with(link) for link in links_in(chargen("demo"))]
    assert visitors
    assert all(visitors)
    assert namesake not in visitors


def test_check_pack_sums_up_a_sound_pack():
    assert chargen("check_pack", SMALL_PACK).startswith("Small pack is a sound lifepath pack: 12 skills")


@pytest.mark.parametrize(
    ("sound", "slip", "complaint"),
    [("attribute: Agility", "attribute: Agilty", "Agilty"), ("method: lifepath", "method: tarot", "be lifepath")],
)
def test_check_pack_names_a_slip(tmp_path, sound, slip, complaint):
    pack = tmp_path / "pack.yaml"
    pack.write_text(SMALL_PACK.read_text(encoding="utf-8").replace(sound, slip, 1), encoding="utf-8")
    with pytest.raises(CommandError, match=complaint):
        chargen("check_pack", pack)


def test_check_pack_says_when_there_is_no_such_file(tmp_path):
    with pytest.raises(CommandError, match=r"missing\.yaml cannot be read"):
        chargen("check_pack", tmp_path / "missing.yaml")


def test_chargen_alone_lists_its_commands(command_line, capsys):
    command_line()
    assert "signin-link NAME" in capsys.readouterr().out


@pytest.mark.parametrize("command", ["signin-link", "check-pack"])
def test_commands_are_spelt_with_hyphens(command_line, capsys, command):
    with pytest.raises(SystemExit, match=r"^0$"):
        command_line(command, "--help")
    assert capsys.readouterr().out.startswith("usage: chargen")


def test_ctrl_c_while_starting_leaves_no_traceback(command_line, monkeypatch):
    def press_ctrl_c():
        raise KeyboardInterrupt

    monkeypatch.setattr("django.setup", press_ctrl_c)
    with pytest.raises(SystemExit, match=r"^130$"):
        command_line("serve")
