"""What the GM knows does not reach a player beforehand."""

import pytest

from tests.table import ok, small_pack


def all_that_players_receive(life):
    table, replies = life.table, []
    for person in (table.ann, table.ben):
        pages = ["/", table.url("party"), table.url("house-rules")]
        pages += [life.url(page) for page in ("wizard", "sheet", "journal", "words")]
        replies += [person.visit(page) for page in pages]
        routes = [
            table.route,
            f"{table.route}characters/",
            life.route,
            f"{life.route}journal/",
            f"{life.route}timeline/",
        ]
        replies += [person.get(route) for route in routes]
    for option in life.prompt.get("options", ()):
        replies.append(life.send({"option": option["id"]}, page="preview", htmx=True))
        # A refused page is drawn with the option still chosen.
        replies.append(life.send({"option": option["id"], "version": 0}))
    assert max(each.status_code for each in replies) < 500
    return "".join(each.content.decode() for each in replies)


def test_an_event_in_the_gms_hand_is_unseen(table, waiting):
    ok(table.gm.post(f"{waiting.route}draw/"))
    received = all_that_players_receive(waiting)
    titles = ["A blind landing", "The distress call", "An old friend", "A windfall", "Night classes"]
    assert [title for title in titles if title in received] == []


def test_a_preview_does_not_show_the_event_that_would_be_drawn(table, adult):
    table.publish(small_pack() | {"events": [{"title": "Hush-hush", "effects": ["gear: Hush money"]}]})
    table.house_rules(gm_moments="auto")
    adult.choose("Drifter", "Wanderer", "Stealth +1")
    assert "Hush" not in all_that_players_receive(adult)
    assert adult.choose("Stealth +1").sheet["gear"] == ["Hush money"]


@pytest.fixture
def tempted(adult):
    gamble = {
        "label": "Pick the lock",
        "secret": True,
        "check": {"attribute": "Wits", "difficulty": 10},
        "success": {"text": "Hush-won.", "effects": ["gear: Hush-prize"]},
        "failure": {"text": "Hush-lost.", "effects": ["enemy: Hush-guard"]},
    }
    bribe = {"label": "Knock", "secret": True, "text": "Hush-bribe.", "effects": ["gear: Hush-coin"]}
    return adult.play("The vault", gm_note="Hush-note.", choices=[gamble, bribe])


def test_secret_outcomes_are_unseen_until_they_happen(tempted):
    before = all_that_players_receive(tempted)
    assert "Pick the lock" in before
    assert "Hush" not in before
    assert "Hush" not in all_that_players_receive(tempted.choose("Pick the lock"))
    after = all_that_players_receive(tempted.roll(10))
    secrets = ["won", "prize", "lost", "guard", "bribe", "coin", "note"]
    assert [each for each in secrets if f"Hush-{each}" in after] == ["won", "prize"]
