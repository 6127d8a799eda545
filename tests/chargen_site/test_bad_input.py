"""Bad input gets a clear refusal, changes nothing and is never a server error."""

import json

import pytest

from tests.table import BACKGROUND, nothing_changes, refusal, words

BAD_TEXT = ["a\0b", "\ud800", "x" * 20_001]
NOT_TEXT = [True, [["x"]], {"x": {"y": 1}}, *BAD_TEXT]
NOT_A_NUMBER = [True, "seven", 1.5, [1], {"x": 1}, 10**30, -(10**30)]
JUNK = [*NOT_TEXT, 1.5, 10**30, "", "Emperor", [None], []]


def assert_all_refused(person, method, route, bodies, statuses=(400,)):
    with nothing_changes():
        for body in bodies:
            raw = body if isinstance(body, bytes) else json.dumps(body)
            reply = getattr(person, method)(route, raw, content_type="application/json")
            assert reply.status_code in statuses, raw[:200]
            assert 10 < len(refusal(reply, reply.status_code)) < 400, raw[:200]


def test_a_body_that_is_not_a_json_object(table, adult):
    bodies = [b"{", b"\xff\xfe", b"[" * 100_000, b"[]", b"null", b"7", b'{"version": NaN}', b"9" * 5000]
    for route in ("campaigns/", "account/tokens/", "account/password/", f"{table.route}characters/"):
        assert_all_refused(table.gm, "post", route, bodies)
    for action in ("steps", "back", "discard", "rulings", "draw"):
        assert_all_refused(table.gm, "post", f"{adult.route}{action}/", bodies)
    for route in (table.route, adult.route, f"{table.route}members/Ann/"):
        assert_all_refused(table.gm, "patch", route, bodies)


def test_a_request_past_the_limit_on_size(table, adult):
    huge = "x" * 3_000_000
    with nothing_changes():
        assert "2.5 MB" in refusal(adult.try_step(huge), 413)
        assert "2.5 MB" in words(adult.send({"option": huge}), 413)


@pytest.mark.parametrize("step", ["assign_attributes", "identity", "background_skills", "path"])
def test_an_answer_of_the_wrong_shape(child, step):
    child.until(step)
    nearly = {
        "assign_attributes": [
            {"strength": 10, "agility": 10, "wits": 10, "charisma": each} for each in [18, *NOT_A_NUMBER]
        ],
        "identity": [{"name": each} for each in ["x" * 101, None, 7, *NOT_TEXT]] + [{"name": "Ada", "wealth": "Vast"}],
        "background_skills": [dict.fromkeys(BACKGROUND, each) for each in NOT_TEXT]
        + [BACKGROUND, dict.fromkeys("abcde", "x")],
        "path": [["Navy"], {"Navy": 1}],
    }
    bodies = [{"version": child.version, "answer": each} for each in (None, *JUNK, *nearly[step])]
    assert_all_refused(child.player, "post", f"{child.route}steps/", bodies)


def test_impossible_faces(adult):
    assert "not a roll" in refusal(adult.try_step("Navy", dice=[20]))
    adult.choose("Navy")
    faces = [[0], [21], [1, 1], [None], "20", 20, {"0": 20}, *([each] for each in NOT_A_NUMBER)]
    bodies = [{"version": adult.version, "dice": each} for each in faces]
    assert_all_refused(adult.player, "post", f"{adult.route}steps/", bodies)


def test_a_version_that_is_none(adult):
    bodies = [{"answer": "Navy"}, *({"version": each, "answer": "Navy"} for each in [None, *NOT_A_NUMBER])]
    assert_all_refused(adult.player, "post", f"{adult.route}steps/", bodies, (400, 409))
    with nothing_changes():
        for page in ("step", "back", "discard"):
            for version in ("", "x", "-1", "²", "9" * 5000):
                assert "out of date" in words(adult.send({"version": version, "option": "Navy"}, page=page), 409)


def test_bad_rulings(table, adult):
    adult.play(open=True)
    check = {"attribute": "Wits", "difficulty": 10}
    effects = ["credits +" + "9" * 5000, "credits +1000000001", "gear: " + "x" * 20_001, "gear:", "Pilot +1 or"]
    bodies = [
        *({"ruling": each} for each in JUNK),
        *({"ruling": "effects", "effects": each} for each in [None, *JUNK, *([each] for each in effects)]),
        *({"ruling": "event", "event": each} for each in JUNK),
        *({"ruling": "event", "event": {"title": each}} for each in NOT_TEXT),
        *({"ruling": "event", "event": {"title": "Rain", "choices": each}} for each in NOT_TEXT),
        *({"ruling": "check", "check": each} for each in JUNK),
        *({"ruling": "check", "check": check | {"attribute": junk}} for junk in JUNK if junk != []),
        *({"ruling": "check", "check": check | {"difficulty": each}} for each in NOT_A_NUMBER),
        *({"ruling": "close", "text": each} for each in NOT_TEXT),
        *({"ruling": "reject", "note": each} for each in NOT_TEXT),
        *({"ruling": "level", "level": each} for each in [0, *NOT_A_NUMBER]),
    ]
    assert_all_refused(table.gm, "post", f"{adult.route}rulings/", bodies)


def test_bad_plans_messages_and_requests(table, adult):
    rain, asked = {"title": "Rain"}, adult.play(open=True).propose()["id"]
    ids, texts = [0, None, *NOT_A_NUMBER], ["", None, *NOT_TEXT]
    # For each route, a sound body, and what each of its fields must refuse.
    routes = [
        (f"{adult.route}rulings/", {"ruling": "prepare"}, {"event": JUNK}),
        (f"{adult.route}rulings/", {"ruling": "unprepare"}, {"title": JUNK}),
        (f"{adult.route}rulings/", {"ruling": "automatic"}, {"automatic": ["Emperor", None, [], {}]}),
        (f"{adult.route}rulings/", {"ruling": "rewind"}, {"number": ids}),
        (f"{adult.route}messages/", {"text": "Hello."}, {"text": texts, "number": ids}),
        (f"{adult.route}previews/", {}, {"effects": [*NOT_TEXT, ["age +1"] * 101]}),
        (f"{table.route}events/", {"characters": [adult.id], "event": rain}, {"characters": JUNK, "event": JUNK}),
        (f"{table.route}packs/lifepath/events/", {"deck": "Navy", "event": rain}, {"deck": JUNK, "event": JUNK}),
        (
            f"{table.route}requests/",
            {"kind": "event", "character": adult.id, "event": rain},
            {"kind": JUNK, "character": ids, "event": JUNK},
        ),
        (f"requests/{asked}/decision/", {"approve": True}, {"approve": [None, []], "note": NOT_TEXT, "edited": JUNK}),
    ]
    for route, sound, refused in routes:
        bodies = [sound | {field: each} for field, values in refused.items() for each in values]
        assert_all_refused(table.gm, "post", route, bodies)
    assert_all_refused(table.gm, "put", f"{table.route}discord/", [{"url": each} for each in JUNK])
    assert_all_refused(table.ann, "patch", adult.route, [{"appetite": each} for each in JUNK])
    for query in ({"number": "x"}, {"number": 10**30}, {"number": "²"}):
        assert "number" in refusal(table.gm.get(f"{adult.route}messages/", **query))


def test_a_preview_of_nonsense_is_a_sentence(table, adult):
    for junk in ("a\0b", "x" * 20_001, "9" * 5000, "²", ","):
        typed = dict.fromkeys(("effects", "attribute", "skill", "difficulty"), junk)
        assert 10 < len(words(table.gm.send(adult.url("try-effects"), typed, htmx=True))) < 1000


def test_bad_campaigns_tokens_roles_and_words(table, adult):
    names = ["", " ", "x" * 101, None, *NOT_TEXT]
    campaigns = [{"name": each} for each in names] + [{"name": "x", "house_rules": each} for each in JUNK]
    campaigns += [{"name": "x", "house_rules": {"skill_cap": each}} for each in NOT_A_NUMBER]
    assert_all_refused(table.gm, "post", "campaigns/", campaigns)
    assert_all_refused(table.gm, "patch", table.route, campaigns)
    assert_all_refused(table.gm, "post", "account/tokens/", [{"label": each} for each in names])
    assert_all_refused(table.gm, "post", f"{table.route}characters/", [{"method": each} for each in JUNK])
    assert_all_refused(table.gm, "patch", f"{table.route}members/Ann/", [{"role": each} for each in JUNK])
    texts = [*JUNK, *({"name": each} for each in names)]
    assert_all_refused(table.ann, "patch", adult.route, [{"texts": each} for each in texts])


def test_bad_text_in_the_pages(table, child):
    child.until("identity")
    version = {"version": child.version}
    with nothing_changes():
        for text, sentence in (("a\0b", "NUL"), ("x" * 20_001, "the limit is")):
            replies = [
                child.send({"name": "Ada", "family": text}),
                table.ann.send("/account/", {"label": text}),
                table.gm.send("/campaigns/new/", {"name": text, "methods": "lifepath", "gm_moments": "none"}),
                table.gm.send(child.url("give"), version | {"effects": f"note: {text}"}),
                table.gm.send(child.url("review"), version | {"verdict": "reject", "note": text}),
            ]
            assert [sentence in words(each, 400) for each in replies] == [True] * 5


def test_odd_addresses(table):
    huge = 10**30
    with nothing_changes():
        assert "nothing at this address" in refusal(table.gm.delete(f"account/tokens/{huge}/"), 404)
        assert "nothing at this address" in refusal(table.gm.delete(f"{table.route}members/a%00b/"), 404)
        assert "no such page" in words(table.gm.visit(f"/characters/{'9' * 5000}/"), 404)
        for page in ("0", "x", huge):
            assert "page" in refusal(table.gm.get("campaigns/", page=page), 404)
