"""What the GM knows does not reach a player beforehand."""

import pytest

from tests.table import ok, small_pack, words


def all_that_players_receive(life):
    table, replies = life.table, []
    for person in (table.ann, table.ben):
        pages = ["/", table.url("party"), table.url("house-rules")]
        pages += [life.url(page) for page in ("wizard", "sheet", "journal", "words", "thread", "propose")]
        replies += [person.visit(page) for page in pages]
        routes = [
            table.route,
            life.route,
            *(f"{table.route}{each}/" for each in ("characters", "requests", "unread", "pulse", "desk")),
            *(f"{life.route}{each}/" for each in ("journal", "timeline", "messages", "review")),
        ]
        replies += [person.get(route) for route in routes]
    for option in life.prompt.get("options", ()):
        replies.append(life.send({"option": option["id"]}, page="preview", htmx=True))
        # A refused page is drawn with the option still chosen.
        replies.append(life.send({"option": option["id"], "version": 0}))
    replies.append(life.player.post(f"{life.route}previews/", {"effects": ["age +1", "leave career"]}))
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


def test_a_prepared_event_is_unseen_until_its_moment_and_its_note_for_good(adult):
    adult.rule("prepare", event={"title": "Hush-hush", "effects": ["gear: Hush money"], "gm_note": "Mum's the word."})
    assert "Hush" not in all_that_players_receive(adult)
    assert "Hush" not in all_that_players_receive(adult.choose("Navy"))
    after = all_that_players_receive(adult.roll(20))
    assert ("Hush money" in after, "the word" in after) == (True, False)


def test_a_prepared_event_is_not_previewed_by_the_choice_that_leads_to_it(adult):
    adult.choose("Drifter", "Wanderer", "Stealth +1").rule(
        "prepare", event={"title": "Hush", "effects": ["gear: Hush"]}
    )
    assert "Hush" not in all_that_players_receive(adult)


def test_the_gms_edit_of_a_proposal_keeps_its_secrets(table, adult):
    edited = {"title": "My idea", "gm_note": "Hush.", "choices": [{"label": "Peek", "secret": True, "text": "Hush."}]}
    ok(table.gm.post(f"requests/{adult.propose()['id']}/decision/", {"approve": True, "edited": edited}))
    received = all_that_players_receive(adult.look())
    assert ("Peek" in received, "Hush" in received) == (True, False)


def test_a_teammate_does_not_read_a_proposal(table, adult):
    adult.propose(text="I have a twin.")
    assert [each["content"] for each in ok(table.ben.get(f"{table.route}requests/"))["results"]] == [None]


def test_a_withdrawn_event_keeps_its_secrets(table, tempted):
    number = tempted.journal[-1]["number"]
    assert "Hush" not in all_that_players_receive(tempted.rule("withdraw"))
    assert "Hush" not in words(table.ann.visit(f"{tempted.url('thread')}{number}/"))
    assert "Hush-note." in words(table.gm.visit(tempted.url("journal")))
