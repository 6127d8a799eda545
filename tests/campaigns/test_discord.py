"""The webhook and the outbox, against a stand-in for Discord."""

import json
import threading
from http.server import HTTPServer

import pytest

from campaigns.models import Job
from campaigns.notices import discord, outbox
from tests.campaigns.conftest import StandIn
from tests.certificates import self_signed
from tests.table import error_beside, nothing_changes, ok, refusal, words

DAY = 24 * 60 * 60


def send_test(table):
    assert table.gm.post(f"{table.route}discord/test/").status_code == 202


def report(table):
    return ok(table.gm.get(f"{table.route}discord/"))["report"]


def test_each_form_of_address_is_rebuilt_on_the_fixed_host(table, stand_in, later):
    addresses = {
        "https://discord.com/api/webhooks/1/a-B_9": "1/a-B_9?wait=true",
        " https://discordapp.com/api/v9/webhooks/2/b/ ": "2/b?wait=true",
        "https://canary.discord.com/api/webhooks/3/c?thread_id=44": "3/c?wait=true&thread_id=44",
        "https://discord.com/api/webhooks/4/d?wait=true": "4/d?wait=true",
        "https://discord.com/api/webhooks/5/e?wait=false&thread_id=6": "5/e?wait=true&thread_id=6",
        "https://discord.com/api/webhooks/7/f?thread_id=8&wait=true": "7/f?wait=true&thread_id=8",
    }
    for typed, rebuilt in addresses.items():
        table.gm.send(table.url("discord"), {"url": typed})
        table.gm.send(table.url("test-discord"))
        later(0)
        assert stand_in.heard.pop().path == f"/api/v10/webhooks/{rebuilt}"


def test_any_other_address_is_refused(table, stand_in):
    addresses = [
        "http://discord.com/api/webhooks/1/a",
        f"http://127.0.0.1:{stand_in.server_port}/api/webhooks/1/a",
        "https://discord.com.invalid/api/webhooks/1/a",
        "https://discord.com@chat.invalid/api/webhooks/1/a",
        "https://discord.com/api/webhooks/1/a/../../users",
        "https://discord.com/api/webhooks/1/a?thread_id=general",
        "https://discord.com/api/webhooks/١/a",
        "https://discord.com/channels/1/2",
    ]
    with nothing_changes():
        for url in addresses:
            assert "not a Discord webhook" in refusal(table.gm.put(f"{table.route}discord/", {"url": url}))
            assert "not a Discord webhook" in error_beside(table.gm.send(table.url("discord"), {"url": url}), "id_url")
        assert "Save a webhook address first" in refusal(table.gm.post(f"{table.route}discord/test/"))


def test_a_message_is_polite_and_mentions_nobody(table, channel, later):
    send_test(table)
    assert channel.heard == []
    later(0)
    (message,) = channel.heard
    assert (message.content, message.allowed_mentions) == ("Chargen will post news of The Reach here.", {"parse": []})
    assert message.headers["User-Agent"].startswith("DiscordBot (Chargen")
    assert (report(table), Job.objects.count()) == (discord.DELIVERED, 0)


def test_the_token_is_never_shown_again(table, channel):
    for reply in (table.gm.visit(table.url("discord")), table.gm.get(f"{table.route}discord/")):
        assert "se-cret_" not in reply.content.decode()


def test_a_message_is_cut_at_two_thousand_characters(table, channel):
    discord.post(table.campaign.pk, "x" * 2001)
    assert channel.heard[0].content == "x" * 2000


def test_markdown_in_a_name_stays_text(child, channel, later):
    child.until("path", name="**@everyone** [a](b) ||`c`||").serve_a_term()
    later(DAY)
    assert channel.heard[0].content.startswith(r"\*\*\@everyone\*\* \[a\]\(b\) \|\|\`c\`\|\| is waiting")


@pytest.mark.parametrize(("headers", "body"), [({}, '{"retry_after": 89.5}'), ({"Retry-After": "90"}, "<html>")])
def test_a_pause_is_honoured_by_every_message_and_is_no_failure(table, channel, later, headers, body):
    channel.replies = [(429, headers, body)]
    send_test(table)
    send_test(table)
    later(0)
    later(89)
    assert (len(channel.heard), [job.attempts for job in Job.objects.all()]) == (1, [0, 0])
    later(2)
    assert (len(channel.heard), Job.objects.count()) == (3, 0)


def test_a_deleted_webhook_stops_the_messages_and_the_gm_is_told(table, channel, later, adult):
    channel.replies = [(404, {}, "{}")]
    send_test(table)
    later(0)
    adult.serve_a_term()
    later(DAY)
    assert (len(channel.heard), Job.objects.count()) == (1, 0)
    assert discord.GONE in words(table.gm.visit(table.url("desk")))
    table.gm.put(f"{table.route}discord/", {"url": "https://discord.com/api/webhooks/2/b"})
    assert discord.GONE not in words(table.gm.visit(table.url("desk")))


@pytest.mark.parametrize(
    ("status", "code", "advice", "heard"),
    [
        (400, 220001, "with ?thread_id= and", 1),
        (400, 10003, "another thread_id", 1),
        (404, 10003, "another thread_id", 1),
        (403, 160005, "Unlock it", 1),
        (400, 200000, "status 400. It said: Blocked <here>", 2),
    ],
)
def test_the_desk_says_why_discord_refused(table, channel, later, status, code, advice, heard):
    channel.replies = [(status, {}, json.dumps({"code": code, "message": "Blocked <here>"}))] * 2
    send_test(table)
    send_test(table)
    later(0)
    assert (advice in words(table.gm.visit(table.url("desk"))), len(channel.heard)) == (True, heard)
    channel.replies = []
    send_test(table)
    later(0)
    assert report(table) not in words(table.gm.visit(table.url("desk")))


@pytest.mark.parametrize("status", [302, 307])
def test_a_redirect_is_not_followed(table, channel, later, status):
    channel.replies = [(status, {"Location": f"http://127.0.0.1:{channel.server_port}/elsewhere"}, "")]
    send_test(table)
    later(0)
    assert (len(channel.heard), Job.objects.count()) == (1, 0)
    assert f"status {status}" in report(table)


@pytest.mark.parametrize(("status", "told"), [(503, "status 503"), (None, "could not be reached")])
def test_a_failure_is_tried_again_after_a_while(table, channel, later, status, told):
    channel.replies = [(status, {}, "")]
    send_test(table)
    later(0)
    later(29)
    assert (len(channel.heard), told in report(table)) == (1, True)
    later(2)
    assert (report(table), Job.objects.count()) == (discord.DELIVERED, 0)


def test_a_certificate_is_checked_and_named_when_it_is_the_trouble(
    table, channel, later, settings, tmp_path, monkeypatch
):
    context, certificate = self_signed(tmp_path)
    with HTTPServer(("127.0.0.1", 0), StandIn) as server:
        server.socket, server.heard, server.replies = context.wrap_socket(server.socket, server_side=True), [], []
        settings.DISCORD_API = f"https://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        send_test(table)
        later(0)
        assert (report(table), server.heard) == (discord.UNTRUSTED, [])
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
        later(DAY)
        assert report(table) == discord.DELIVERED
        server.shutdown()


def test_the_outbox_gives_up_in_the_end(table, channel, later):
    channel.replies = [(503, {}, "")] * 20
    send_test(table)
    for _ in range(20):
        later(DAY)
    assert (len(channel.heard), Job.objects.count()) == (outbox.MAX_ATTEMPTS, 0)


def test_nothing_is_sent_once_the_webhook_is_removed(table, channel, later, waiting):
    table.gm.send(table.url("remove-discord"))
    later(DAY)
    assert (channel.heard, Job.objects.count()) == ([], 0)
