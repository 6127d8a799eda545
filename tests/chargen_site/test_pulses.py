"""Which open pages fetch after a change, and that none of the others has gone stale."""

import re
from random import Random
from unittest.mock import patch

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from benchmarks.server.watching import OpenPage
from campaigns.caching import SizedCache
from campaigns.notices import topics
from campaigns.notices.live import hub
from campaigns.templatetags import keeping
from characters.dossier import Dossier
from characters.models import Character
from tests.points.books import Books
from tests.samples.playing import move
from tests.table import ok

# They differ from one look to the next, or only say when the page was drawn.
PASSING = re.compile(r'name="(csrfmiddlewaretoken|intention)" value="[^"]*"|data-changes="\d+"|seen=[^"]*')
ROWS_AND_ROLLS = re.compile(
    r'<li id="row-.*?</p>\s*(<small class="glance">.*?</small>)?\s*</li>|<ol class="feed.*?</ol>', re.DOTALL
)


class Tab:
    def __init__(self, person, url):
        self.person, self.url, self.replies = person, url, []
        self.page = OpenPage(self.fetch).show(person.visit(url).text)

    def fetch(self, url):
        self.replies.append(self.person.browser.get(url, headers={"HX-Request": "true"}))
        return self.replies[-1].text

    def look(self, url=None):
        """What was kept must be what would be drawn afresh."""
        kept = self._look(url)
        with patch.object(keeping, "parts", SizedCache(0)):
            assert self._look(url) == kept
        return kept

    def _look(self, url):
        return PASSING.sub("", self.person.visit(url or self.url, htmx=True).text)

    def hear(self, news):
        self.replies = []
        if heard := topics.heard_by(self.person.user.pk, news):
            self.page.hear(heard)
        return self.replies


@pytest.fixture
def news_of(monkeypatch, django_capture_on_commit_callbacks):
    def news_of(deed):
        news = {}
        monkeypatch.setattr(hub, "announce", lambda _, more: news.update(more))
        with django_capture_on_commit_callbacks(execute=True):
            deed()
        return news

    return news_of


@pytest.mark.parametrize("wizards", [6, pytest.param(200, marks=pytest.mark.tour)])
def test_a_step_is_fetched_only_by_the_pages_that_show_it(table, adult, news_of, wizards):
    twin = table.start(table.ben).until("path").character
    others = []
    for _ in range(wizards - 1):
        twin.pk, twin.is_counted = None, False
        twin.save()
        others.append(Tab(table.ben, twin.get_absolute_url()))
    own, sheet = Tab(table.ann, adult.url("wizard")), Tab(table.ben, adult.url("sheet"))
    desk, party = Tab(table.gm, table.url("desk")), Tab(table.ben, table.url("party"))

    news = news_of(lambda: own.page.show(adult.send({"option": "Wits"}, htmx=True).text))
    assert [reply for tab in (own, *others) for reply in tab.hear(news)] == []
    assert len(sheet.hear(news)) == 1
    for tab in (desk, party):
        [reply] = tab.hear(news)
        assert (reply.text.count("data-row="), "age 21" in reply.text, "<main" in reply.text) == (1, True, False)


def test_a_second_tab_of_the_actors_follows(table, adult, news_of):
    tab = Tab(table.ann, adult.url("wizard"))
    [reply] = tab.hear(news_of(lambda: adult.choose("Wits")))
    assert f'data-step="{adult.version} ' in reply.text


def test_the_party_page_is_not_sent_again_if_nothing_has_changed(table, adult):
    tab = Tab(table.ben, table.url("party"))
    assert tab.hear({topics.EVERYTHING: 0})[0].status_code == 204
    adult.choose("Wits")
    assert tab.hear({topics.EVERYTHING: 0})[0].status_code == 200


def test_a_service_that_names_nothing_changes_everything(table, news_of):
    assert topics.EVERYTHING in news_of(lambda: table.house_rules(dice="server"))


def test_only_gms_hear_of_a_hidden_npc_and_its_row_cannot_be_asked_for(table, adult, news_of):
    [mark] = Tab(table.ben, table.url("party")).page.marks
    Character.objects.update(is_npc=True, is_hidden=True, player=table.gm.seat)
    news = news_of(lambda: adult.play("Hush"))
    assert [set(topics.heard_by(each.user.pk, news)) for each in (table.gm, table.ann)] == [{topics.YOU}, set()]
    for row in (mark, "nonsense", "9" * 30):
        reply = table.ben.visit(table.url("party"), htmx=True, row=row)
        assert (reply.status_code, "Ada" in reply.text) == (200, False)


def assert_none_goes_stale(tabs, deeds, news_of):
    def looks(tab):
        return [tab.look(tab.url), *(tab.look(part["hx-get"]) for part in tab.page.parts[1:])]

    shown = {tab: looks(tab) for tab in tabs}
    for deed in deeds:
        news = news_of(deed)
        for tab in tabs:
            parts = [tab.url, *(part["hx-get"] for part in tab.page.parts[1:])]
            replies = {reply.request["PATH_INFO"]: reply for reply in tab.hear(news)}
            for url, before in zip(parts, shown[tab], strict=True):
                reply = replies.get(url.partition("?")[0])
                if reply is None:
                    assert tab.look(url) == before, (url, news)
                elif reply.get("HX-Reswap") == "none":
                    assert ROWS_AND_ROLLS.sub("", tab.look(url)) == ROWS_AND_ROLLS.sub("", before), (url, news)
            shown[tab] = looks(tab)


@pytest.mark.tour
@pytest.mark.parametrize("seed", [1, 2])
def test_no_page_goes_stale_while_a_life_is_made(table, news_of, seed):
    table.house_rules(dice="server")
    life, random = table.start(table.ann), Random(seed)
    table.house_rules(dice="table")
    bens = table.start(table.ben).until("path", name="Bo").serve_a_term()
    table.house_rules(dice="server")
    tabs = [
        *(Tab(table.gm, table.url(page)) for page in ("desk", "notebook", "players", "points")),
        *(Tab(table.ben, table.url(page)) for page in ("party", "crew", "hold")),
        *(Tab(table.ben, each) for each in (bens.url("wizard"), bens.url("sheet"), life.url("sheet"))),
        Tab(table.gm, bens.url("gm-character")),
        Tab(table.ann, table.url("party")),
    ]

    def step():
        move(table.gm.seat, Dossier.open(life.character), random)

    assert_none_goes_stale(tabs, (step for _ in range(40) if life.character.status == "draft"), news_of)


def test_no_page_goes_stale_in_play(table, news_of):
    books = Books(table)
    odo, pia = books.finished(), books.finished(table.ben, "Pia")
    game = books.game(odo, pia)
    tabs = [
        Tab(table.gm, table.url("desk")),
        *(Tab(table.ben, url) for url in (table.url("party"), table.url("hold"), pia.url("sheet"))),
        Tab(table.ben, f"/games/{game['id']}/"),
    ]
    deeds = [
        lambda: odo.give("gear: Rope", "gear: Lamp"),
        lambda: odo.act("give", name="Rope", to=pia.id),
        lambda: odo.act("give", name="Lamp", to="hold"),
        lambda: odo.rule("level", level=2),
        lambda: ok(odo.player.patch(odo.route, {"texts": {"name": "Otho"}})),
        lambda: odo.play("Rain"),
        lambda: odo.say("I wait."),
    ]
    assert_none_goes_stale(tabs, deeds, news_of)


def test_a_shared_event_and_a_bond_reach_the_other_sheet(table, adult, news_of):
    bo = table.start(table.ben).until("path", name="Bo")
    adult.play("Rain")
    deeds = [
        lambda: ok(table.ben.post(adult.connect(bo, "Rain"), {"approve": True})),
        lambda: ok(adult.player.patch(adult.route, {"texts": {"name": "Ida"}})),
    ]
    assert_none_goes_stale([Tab(table.ben, bo.url("sheet")), Tab(table.ben, table.url("party"))], deeds, news_of)


def test_the_list_of_games_makes_as_many_queries_for_six_as_for_one(table):
    def listed():
        with CaptureQueriesContext(connection) as queries:
            games = ok(table.ann.get(f"{table.route}games/"))["results"]
        return len(queries), games

    books = Books(table)
    odo = books.finished()
    books.claim(books.game(odo), odo)
    for_one, _ = listed()
    for day in (2, 3, 4, 5, 5):
        books.game(odo, date=f"2024-03-0{day}")
    for_six, games = listed()
    assert for_six == for_one
    assert [(len(each["claims"]), len(each["warnings"])) for each in games] == [(0, 1)] * 2 + [(0, 0)] * 3 + [(1, 0)]


def test_a_long_journal_opens_at_its_latest_entries_in_order(table, adult, monkeypatch):
    def numbers(**query):
        return re.findall(r'class="number">(\d+)', table.ben.visit(adult.url("journal"), **query).text)

    every = numbers()
    monkeypatch.setattr("characters.sheet.views.ENTRIES_ON_A_PAGE", 4)
    assert (numbers(), numbers(page=2), numbers(page="x")) == (every[-4:], every[-8:-4], every[-4:])
