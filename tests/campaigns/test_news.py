"""Who hears, by Discord and by mail, that it is their move."""

from smtplib import SMTPException
from unittest import mock

import pytest

from campaigns.models import Job
from tests.table import error_beside, nothing_changes, ok, refusal, words

SITE = "https://reach.invalid"


@pytest.fixture(autouse=True)
def by_post(settings, later):
    settings.PUBLIC_URL, settings.CAN_MAIL = SITE, True


@pytest.fixture
def news(channel, later):
    """Lets a minute pass, and gives the sentences that Discord has heard since the last call."""

    def heard():
        channel.heard.clear()
        later(61)
        return [each.content.partition(": <")[0] for each in channel.heard]

    return heard


@pytest.fixture
def subscribed(table):
    for person in (table.gm, table.ann, table.ben):
        ok(person.patch("account/", {"email": f"{person.name}@reach.invalid", "wants_mail": True}))


def test_news_is_held_for_a_minute_and_sent_once_with_a_link(table, channel, later, waiting):
    later(59)
    assert channel.heard == []
    later(2)
    later(3600)
    assert [each.content for each in channel.heard] == [f"Ada is waiting for the GM: <{SITE}{table.url('desk')}>"]


def test_news_of_a_wait_that_is_over_is_dropped(news, waiting):
    waiting.rule("skip").choose(waiting.prompt["options"][0]["id"])
    assert (news(), Job.objects.count()) == ([], 0)


def test_a_gift_neither_drops_nor_repeats_the_news(news, waiting):
    waiting.give("credits +5")
    assert news() == ["Ada is waiting for the GM"]


def test_each_turn_of_a_scene_is_told_once(table, news, adult):
    adult.play(open=True).say("Well?", table.gm)
    assert news() == ["Ann, it is your turn with Ada"]
    adult.say("I run.").say("Fast.")
    assert news() == ["Ada is waiting for the GM"]


def test_an_automatic_event_is_news_only_if_the_player_was_waiting(table, news, waiting):
    table.house_rules(gm_moments="auto")
    assert news() == ["Ann, it is your turn with Ada"]
    bens = table.start(table.ben).until("path").choose("Navy").roll(20)
    assert (bens.journal[-1]["step"], news()) == ("gm_moment", [])


def test_an_approval_is_told_once(news, submitted):
    submitted.rule("approve").give("credits +5")
    assert news() == ["Ada is approved"]


def test_a_proposal_is_news_while_it_is_pending(table, news, adult):
    table.ann.post(f"requests/{adult.propose()['id']}/withdrawal/")
    assert news() == []
    adult.propose()
    assert news() == ["Ann has a request for the GM"]


def test_there_is_no_news_of_a_removed_player_or_a_gms_own_character(table, news, waiting):
    table.gm.delete(f"{table.route}members/Ann/")
    table.start(table.gm).submit()
    assert news() == []


def test_a_notice_says_nothing_of_the_event(channel, subscribed, later, mailoutbox, adult):
    adult.play("Hush", text="Hush.", gm_note="Hush.", choices=[{"label": "Hush", "secret": True, "text": "Hush."}])
    later(61)
    (message,), (mail,) = channel.heard, mailoutbox
    assert "Hush" not in message.content + mail.subject + mail.body


def test_mail_goes_to_whoever_has_the_move(subscribed, later, mailoutbox, waiting):
    later(61)
    waiting.rule("skip")
    later(61)
    assert [(mail.to, mail.subject) for mail in mailoutbox] == [
        (["Gwen@reach.invalid"], "[The Reach] Ada is waiting for the GM"),
        (["Ann@reach.invalid"], "[The Reach] Ann, it is your turn with Ada"),
    ]
    assert SITE + waiting.url("wizard") in mailoutbox[1].body
    assert f"{SITE}/account/mail/" in mailoutbox[1].body


def test_mail_stops_as_soon_as_it_is_no_longer_wanted(table, subscribed, later, mailoutbox, waiting):
    table.gm.send("/account/mail/", {"email": "Gwen@reach.invalid"})
    later(61)
    assert (mailoutbox, Job.objects.count()) == ([], 0)


def test_a_failing_mail_server_holds_up_neither_a_step_nor_discord(subscribed, news, mailoutbox, adult):
    with mock.patch("characters.news.send_mail", side_effect=SMTPException):
        assert adult.serve_a_term().step == "gm_moment"
        assert (news(), mailoutbox) == (["Ada is waiting for the GM"], [])
    assert (news(), len(mailoutbox)) == ([], 1)


def test_mail_needs_an_address(table):
    with nothing_changes():
        assert "Give the address" in refusal(table.ann.patch("account/", {"wants_mail": True}))
        assert "valid email" in refusal(table.ann.patch("account/", {"email": "ann"}))
        assert "Give the address" in error_beside(table.ann.send("/account/mail/", {"wants_mail": "on"}), "id_email")


def test_without_a_mail_server_or_a_webhook_there_are_no_jobs(table, settings, subscribed, adult):
    settings.CAN_MAIL = False
    adult.serve_a_term()
    assert Job.objects.count() == 0
    assert "EMAIL_URL" in words(table.ann.visit("/account/mail/"), 404)
