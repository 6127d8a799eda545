"""What only the real server can show: streams, races, and a public address."""

import os
import re
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import partial
from threading import Barrier

import pytest

from benchmarks.server.watching import news_in
from campaigns.notices.streams import MAX_STREAMS
from tests.chargen_site.running import MANAGE, Caller, RemoteLife, serving
from tests.points.books import Books
from tests.table import PASSWORD, Life, ok, refusal, small_pack, words

pytestmark = pytest.mark.tour

# Only ever a header or the text of a link: every connection goes to loopback.
HOST = "reach.invalid"
SITE = f"https://{HOST}"


def tunnelled(port, token=None):
    """A tunnel speaks HTTPS to its visitors and HTTP to Chargen."""
    caller = Caller(port, token)
    caller.headers["X-Forwarded-Proto"] = "https"
    return caller


class LiveTable:
    def __init__(self, server, port, token):
        self.server, self.port, self.gm = server, port, tunnelled(port, token)
        self.route = f"campaigns/{ok(self.gm.post('campaigns/', {'name': 'The Reach'}), 201)['id']}/"
        self.pulse = f"/api/v1/{self.route}pulse/"
        ok(self.gm.call("PUT", f"{self.route}packs/lifepath/", small_pack()))
        ok(self.gm.call("PATCH", self.route, {"house_rules": {"dice": "table"}}))
        self.code = ok(self.gm.post(f"{self.route}invites/"), 201)["code"]

    def seat(self, name):
        account = tunnelled(self.port).post(f"invites/{self.code}/account/", {"username": name, "password": PASSWORD})
        return tunnelled(self.port, ok(account, 201)["token"])

    def browser_of(self, name):
        browser = tunnelled(self.port)
        browser.headers |= {"Host": HOST, "Origin": SITE}
        browser.ask("GET", "/sign-in/")
        assert browser.send("/sign-in/", {"username": name, "password": PASSWORD}).status_code == 302
        return browser

    def start(self, player):
        return RemoteLife(self, player, ok(player.post(f"{self.route}characters/", {"method": "lifepath"}), 201))


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    return tmp_path_factory.mktemp("live")


@pytest.fixture(scope="module")
def token(data):
    env = os.environ | {"CHARGEN_DATA_DIR": str(data)}
    return subprocess.check_output([sys.executable, MANAGE, "token", "Gwen"], env=env, text=True).split()[-1]


@contextmanager
def live_table(data, token):
    # With a public address the greeting names no port, so one is chosen here.
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with serving(data, port, CHARGEN_URL=f"{SITE}/") as server:
        assert server.stdout.readline().startswith(f"Chargen is running at {SITE}/ ")
        yield LiveTable(server, port, token)


@pytest.fixture(scope="module")
def live(data, token):
    with live_table(data, token) as table:
        yield table


@pytest.fixture(scope="module")
def co_gms(live):
    for name in ("Cleo", "Dan"):
        live.seat(name)
        ok(live.gm.call("PATCH", f"{live.route}members/{name}/", {"role": "gm"}))
    return [live.browser_of("Cleo"), live.browser_of("Dan")]


def next_event(stream):
    return b"".join(stream.readline() for _ in range(3)).decode()


def at_once(*actions):
    start = Barrier(len(actions))

    def act(action):
        start.wait()
        return action()

    with ThreadPoolExecutor(len(actions)) as pool:
        return sorted(pool.map(act, actions), key=lambda reply: reply.status_code)


def test_two_gms_at_one_moment_play_one_event_and_the_other_is_told(live, co_gms):
    life = live.start(live.seat("Ann")).until("path").serve_a_term()
    page = co_gms[0].ask("GET", f"/{live.route}desk/").content.decode()
    occasion = re.search(r'name="occasion" value="([^"]*)"', page)[1]
    form = {"deck": "Life events", "title": "A windfall", "occasion": occasion}
    played, refused = at_once(*(lambda gm=gm: gm.send(life.url("play"), form) for gm in co_gms))
    assert played.status_code == 302
    assert "another GM got there first" in words(refused, 409)
    assert (life.look().step, life.sheet["credits"]) == ("stay_or_leave", 1000)


def test_of_several_rulings_on_one_version_one_is_made(live):
    life = live.start(live.seat("Ben")).until("path").serve_a_term()
    entries = len(life.journal)
    rulings = [{"ruling": "skip"}, *({"ruling": "event", "event": {"title": each}} for each in ("Rain", "Hail", "Fog"))]
    made, *refused = at_once(*(lambda each=each: life.try_ruling(version=life.version, **each) for each in rulings))
    assert ["has moved on" in refusal(each, 409) for each in refused] == [True] * 3
    assert (ok(made)["prompt"]["step"], len(life.journal)) == ("stay_or_leave", entries + 1)


def test_connections_that_race_make_one_bond_and_give_one_gain(live):
    ok(live.gm.call("PATCH", live.route, {"house_rules": {"max_connections": 1, "connection_gain": ["Pilot +1"]}}))
    one, two, three = (live.start(live.seat(name)).until("path").play("Rain") for name in ("Una", "Duo", "Tria"))
    asked, crossed = at_once(partial(one.try_connect, two, "Rain"), partial(two.try_connect, one, "Rain"))
    assert "a pair has only one" in refusal(crossed)
    routes = [f"connections/{ok(asked, 201)['id']}/decision/", three.connect(one, "Rain")] * 2
    replies = at_once(*(partial(live.gm.post, route, {"approve": True}) for route in routes))
    assert [reply.status_code for reply in replies] == [200, 400, 400, 400]
    assert (len(one.look().sheet["bonds"]), one.sheet["skills"]["Pilot"]) == (1, 1)


def test_simultaneous_requests_approvals_and_claims_never_overspend(live):
    def statuses(action, each_of):
        return [reply.status_code for reply in at_once(*(partial(action, each) for each in each_of))]

    books, gil = Books(live), live.seat("Gil")
    assert statuses(lambda _: books.try_start("basic", gil), range(3)) == [201, 400, 400]
    mine = ok(gil.get(f"{live.route}characters/"))["results"][-1]
    hero = books.finish(Life(live, gil, mine))

    assert statuses(lambda _: books.try_ask(hero, amount=1, text="A horse"), range(5)) == [201, 201, 201, 400, 400]
    first, *others = ok(gil.get(f"{live.route}requests/"))["results"]
    assert statuses(books.try_decide, [first] * 3) == [200, 409, 409]
    taken = books.award("spe", -1, player="Gil")
    assert (statuses(books.try_decide, others), books.player("Gil")["spe"]) == ([200, 400], 0)
    assert statuses(books.try_reverse, [taken] * 3) == [201, 400, 400]

    game = books.game(hero)
    assert statuses(lambda _: books.try_claim(game, hero, 2), range(5)) == [201, 201, 201, 400, 400]
    assert ok(gil.get(f"games/{game['id']}/"))["luck"] == [{"character": hero.id, "luck_left": 12}]
    assert [books.player("Gil")[held] for held in ("spe", "spe_reserved", "fraction_points")] == [1, 1, 3]


def test_a_stream_says_only_that_something_changed_and_ends_with_its_seat(live):
    eve = live.seat("Eve")
    life = live.start(eve).until("identity")
    with eve.stream(live.pulse) as stream, live.gm.stream(live.pulse) as gms:
        assert stream.headers["Content-Type"] == "text/event-stream"
        assert next_event(stream) == f"event: hello\ndata: {ok(eve.get(f'{live.route}pulse/'))['changes']}\n\n"
        assert "hello" in next_event(gms)
        life.play("Hush", gm_note="Hush.")
        assert next_event(stream) == next_event(gms) == "event: changed\ndata: \n\n"
        live.gm.call("DELETE", f"{live.route}members/Eve/")
        assert set(stream.read().decode().split()) <= {"event:", "changed", "data:"}
        assert "changed" in next_event(gms)
    with eve.stream(live.pulse) as again:
        assert again.status == 404


def test_a_stream_is_silent_about_what_its_page_does_not_show(live):
    watcher = live.seat("Wanda")
    shown, other = live.start(live.seat("Sam")), live.start(live.seat("Otto"))
    with watcher.stream(f"{live.pulse}?named=true&shows=character:{shown.id}+hold") as stream:
        assert "hello" in next_event(stream)
        other.answer()
        shown.answer()
        assert list(news_in(next_event(stream).splitlines()[1].encode())) == [f"character:{shown.id}"]
        ok(live.gm.call("PATCH", live.route, {"name": "The Verge"}))
        assert '{"everything": 0}' in next_event(stream)


def test_a_stream_is_refused_to_strangers_and_outsiders(live, co_gms):
    elsewhere = ok(live.gm.post("campaigns/", {"name": "Elsewhere"}), 201)["id"]
    attempts = [
        (tunnelled(live.port), live.pulse, 401),
        (tunnelled(live.port), f"/{live.route}pulse/", 302),
        (co_gms[0], f"/campaigns/{elsewhere}/pulse/", 404),
        (co_gms[0], f"/{live.route}pulse/", 200),
    ]
    for caller, url, status in attempts:
        with caller.stream(url) as reply:
            assert (reply.status, reply.headers["Content-Type"] == "text/event-stream") == (status, status == 200)


def test_a_person_has_at_most_twenty_streams_and_they_hold_no_thread(live):
    fay = live.seat("Fay")

    def status(caller):
        with caller.stream(live.pulse) as reply:
            return reply.status

    with ExitStack() as tabs:
        assert {tabs.enter_context(fay.stream(live.pulse)).status for _ in range(MAX_STREAMS)} == {200}
        assert "20 open streams" in refusal(fay.ask("GET", live.pulse, headers={"Accept": "text/event-stream"}), 429)
        assert (status(live.gm), fay.get("account/").status_code) == (200, 200)
    # The server learns in its own time that the tabs were closed.
    assert any(status(fay) == 200 for _ in range(200))


def test_a_public_address_gives_the_links_the_hosts_and_secure_cookies(live, co_gms):
    browser = co_gms[0]
    assert [browser.cookies[name]["secure"] for name in ("chargen_session", "chargen_csrf")] == [True, True]
    for host in (HOST, f"localhost:{live.port}"):
        page = browser.ask("GET", f"/{live.route}players/", headers={"Host": host}).content.decode()
        assert (f"{SITE}/join/{live.code}/" in page, "This address works only" in page) == (True, False)
    assert browser.ask("GET", "/", headers={"Host": "other.invalid"}).status_code == 400
    assert browser.send(f"/{live.route}invites/", {}, {"Origin": "https://other.invalid"}).status_code == 403


@pytest.mark.skipif(os.name == "nt", reason="Windows sends Ctrl-C to a whole console, and not to one process")
def test_ctrl_c_ends_the_streams_cleanly(data, token):
    with live_table(data, token) as live, live.gm.stream(live.pulse) as stream:
        assert "hello" in next_event(stream)
        live.server.send_signal(signal.SIGINT)
        # A stream that was merely cut off would raise IncompleteRead.
        assert (stream.read(), live.server.wait()) == (b"", 0)
        assert "Traceback" not in live.server.stdout.read()
