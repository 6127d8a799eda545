"""What is kept between requests is never stale, and never another's."""

import re

import pytest
from django.db import connection, transaction
from django.test import RequestFactory
from django.test.utils import CaptureQueriesContext

from characters import access, journal
from characters.sheet import play
from tests.table import Person, ok, words


def queries(visit):
    with CaptureQueriesContext(connection) as made:
        assert visit().status_code == 200
    return [each["sql"] for each in made]


def as_read_by(person, life):
    request = RequestFactory().get("/")
    request.user = person.user
    return access.dossier(request, life.id)


@pytest.fixture
def approved(submitted):
    return submitted.rule("approve")


def test_after_anothers_step_a_sheet_reads_only_the_sign_in_the_character_and_the_notices(table, approved):
    other = table.start(table.ben).until("path", name="Bo")
    table.ann.visit(approved.url("sheet"))
    other.choose("Wits")
    assert len(queries(lambda: table.ann.visit(approved.url("sheet")))) == 4


def test_each_form_of_a_kept_sheet_gets_a_new_key_and_token(table, approved):
    first, second = (table.ann.visit(approved.url("sheet")).text for _ in range(2))
    for name in ("intention", "csrfmiddlewaretoken"):
        before, after = (re.findall(rf'name="{name}" value="([^"]+)"', page) for page in (first, second))
        assert len(before) == len(after) == first.count('method="post"') > 0
        assert set(before).isdisjoint(after)
    assert "<!--token-->" not in first + second


def test_a_sheet_is_kept_for_each_reader_and_text_cannot_ask_for_a_token(table, approved):
    play.write_notes(table.ann.seat, approved.character, "Hush <!--token-->")
    for _ in range(2):
        assert "Hush &lt;!--token--&gt;" in table.ann.visit(approved.url("sheet")).text
        theirs = table.ben.visit(approved.url("sheet")).text
        assert "Hush" not in theirs
        assert 'form="roll"' not in theirs


def test_a_kept_sheet_follows_a_ruling_the_house_rules_and_the_operator(table, approved):
    def shown():
        return words(table.ben.visit(approved.url("sheet")))

    assert "Strength 17" not in shown()
    approved.give(f"Strength +{17 - approved.character.state['attributes']['Strength']}")
    assert "Strength 17" in (before := shown())
    table.house_rules(health_from="modifiers")
    assert shown() != before
    operator = Person("Olga", is_staff=True, is_superuser=True)
    operator.send(f"/admin/campaigns/user/{table.ann.user.pk}/change/", {"username": "Annika", "is_active": "on"})
    assert "played by Annika" in shown()


def test_a_step_reads_its_character_once(adult):
    form = {"option": "Education", "version": adult.version}
    made = queries(lambda: adult.send(form, htmx=True))
    assert sum(sql.startswith("SELECT") and '"characters_character"."state"' in sql for sql in made) == 1


def test_a_character_is_read_again_if_anything_happened_before_the_lock(table, adult):
    _, dossier = as_read_by(table.ann, adult)
    ok(table.ann.patch(adult.route, {"texts": {"name": "Adeline"}}))
    with journal.locked(dossier.character) as fresh:
        assert fresh.character.name == "Adeline"


def test_a_deed_that_is_rolled_back_leaves_nothing_behind(table, adult):
    _, dossier = as_read_by(table.ann, adult)
    with transaction.atomic():
        with journal.locked(dossier.character) as fresh:
            assert fresh.character.campaign.changes == dossier.character.campaign.changes + 1
            fresh.character.write({"name": "Adeline"})
        adult.give("Strength +5")
        transaction.set_rollback(True)
    assert dossier.character.texts["name"] == "Ada"
    adult.give("Strength +1")
    assert as_read_by(table.ann, adult)[1].state.attributes["Strength"] == 11
