"""A program that lost the reply sends its request again."""

from campaigns.models import StoredReply
from tests.table import nothing_changes, ok, refusal

KEY = {"headers": {"Idempotency-Key": "first-try"}}


def test_a_repeated_roll_gives_the_first_result_and_not_a_stale_version(child):
    first = ok(child.player.post(f"{child.route}steps/", {"version": 1}, **KEY))
    with nothing_changes():
        assert ok(child.player.post(f"{child.route}steps/", {"version": 1}, **KEY)) == first


def test_a_repeated_gift_is_given_once(table, adult):
    for _ in range(2):
        ok(table.gm.post(f"{adult.route}rulings/", {"ruling": "effects", "effects": ["credits +500"]}, **KEY))
    assert adult.look().sheet["credits"] == 500


def test_a_repeat_with_no_body_keeps_the_first_status(table):
    first, second = (ok(table.gm.post(f"{table.route}invites/", **KEY), 201) for _ in range(2))
    assert first == second


def test_keys_are_each_persons_own(table):
    start = (f"{table.route}characters/", {"method": "lifepath"})
    assert [ok(each.post(*start, **KEY), 201)["player"] for each in (table.ann, table.ben)] == ["Ann", "Ben"]


def test_a_key_cannot_be_used_for_another_request(adult):
    ok(adult.player.post(f"{adult.route}steps/", {"version": adult.version, "answer": "Wits"}, **KEY))
    with nothing_changes():
        reply = adult.player.post(f"{adult.route}back/", {"version": adult.version + 1}, **KEY)
    assert "used for a different request" in refusal(reply)


def test_a_refusal_leaves_the_key_unused(adult):
    with nothing_changes():
        refusal(adult.player.post(f"{adult.route}steps/", {"version": adult.version, "answer": "Pirate"}, **KEY))
    ok(adult.player.post(f"{adult.route}steps/", {"version": adult.version, "answer": "Wits"}, **KEY))


def test_an_over_long_key_is_refused(table):
    with nothing_changes():
        assert "255" in refusal(table.gm.post(f"{table.route}invites/", headers={"Idempotency-Key": "k" * 256}))


def test_a_new_token_is_never_kept_for_replay(table):
    ok(table.ann.post("account/tokens/", {"label": "Bot"}, **KEY), 201)
    assert not StoredReply.objects.exists()
