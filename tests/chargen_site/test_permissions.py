"""Every page and route, as the owner, a teammate, the GM, an outsider and a stranger."""

import re

import pytest
from django.db import transaction
from django.test import Client
from django.urls import get_resolver

from campaigns.models import LedgerEntry
from characters import hold
from characters.models import Connection, Request
from chargen_site.archives import ending
from events.notebook.gathering import key_of
from packs import revisions
from points.models import Game, LedgerImport, Price
from rules.notation.effects import Note
from tests.array.table import start
from tests.characters.routes import IN_A_CREW, IN_PLAY, ON_SHOW
from tests.chargen_site.routes import every_route
from tests.chargen_site.test_every_form import noting_writes
from tests.chargen_site.who_may import (
    ACTORS,
    ACTORS_ACT,
    API,
    CAMPAIGN,
    CHARACTER,
    CONNECTION,
    ENTRY,
    GAME,
    GM,
    GM_ACTS,
    MEMBERS,
    REQUEST,
)
from tests.packs.routes import IN_THE_BOOK, IN_THE_EDITOR
from tests.points.routes import AT_A_GAME, protege_at_a_game
from tests.table import nothing_changes, refusal, small_pack

LATEST = {"request_id": Request, "game_id": Game, "entry_id": LedgerEntry, "price_id": Price}
LATEST |= {"connection_id": Connection, "import_id": LedgerImport}
SIMULATION = f"{CAMPAIGN}simulations/<simulation_id>/"
EVENT = {"title": "Rain", "kind": "plain", "choices-TOTAL_FORMS": 0, "choices-INITIAL_FORMS": 0}
RAIN = {"event": {"title": "Rain"}}
WEBHOOK = {"url": "https://discord.com/api/webhooks/1/token"}

# For each state of Ann's character: the method, the route, what is sent beside the version and ids, and who may.
ROUTES = {
    "choosing": [
        ("GET", CAMPAIGN, {}, MEMBERS),
        ("GET", f"{CAMPAIGN}pulse/", {}, MEMBERS),
        ("GET", f"{CAMPAIGN}reference/", {}, MEMBERS),
        ("GET", f"{CAMPAIGN}reference/<part_id>/", {}, MEMBERS),
        ("GET", f"{CAMPAIGN}dice/", {}, MEMBERS),
        ("GET", f"{API}{CAMPAIGN}reference/", {}, MEMBERS),
        ("GET", f"{CAMPAIGN}rules/", {}, MEMBERS),
        ("POST", f"{CAMPAIGN}rules/", {}, (403, 403, 400)),
        ("POST", f"{CAMPAIGN}rules/automatic/", {}, GM_ACTS),
        ("GET", f"{CAMPAIGN}export/", {}, GM),
        ("GET", f"{CAMPAIGN}export/campaign/", {}, GM),
        ("POST", f"{CAMPAIGN}archive/", {}, GM_ACTS),
        ("POST", f"{CAMPAIGN}reopen/", {}, GM_ACTS),
        ("GET", f"{CAMPAIGN}delete/", {}, GM),
        ("POST", f"{CAMPAIGN}delete/", {"name": "The Reach"}, GM_ACTS),
        ("GET", f"{API}{CAMPAIGN}export/campaign/", {}, GM),
        ("PUT", f"{API}{CAMPAIGN}archived/", {}, GM),
        ("DELETE", f"{API}{CAMPAIGN}archived/", {}, GM),
        ("DELETE", f"{API}{CAMPAIGN}", {}, (403, 403, 400)),
        ("GET", f"{CAMPAIGN}discord/", {}, GM),
        ("POST", f"{CAMPAIGN}discord/", WEBHOOK, GM_ACTS),
        ("POST", f"{CAMPAIGN}discord/test/", {}, GM_ACTS),
        ("POST", f"{CAMPAIGN}discord/remove/", {}, GM_ACTS),
        ("GET", f"{CAMPAIGN}players/", {}, GM),
        ("POST", f"{CAMPAIGN}players/<username>/promote/", {}, GM_ACTS),
        ("POST", f"{CAMPAIGN}players/<username>/demote/", {}, GM_ACTS),
        ("POST", f"{CAMPAIGN}players/<username>/remove/", {}, GM_ACTS),
        ("GET", f"{CAMPAIGN}players/<username>/remove/", {}, GM),
        ("POST", f"{CAMPAIGN}players/<username>/unclaim/", {}, (403, 403, 400)),
        ("DELETE", f"{API}{CAMPAIGN}members/<username>/claim/", {}, (403, 403, 400)),
        ("POST", f"{CAMPAIGN}invites/", {}, GM_ACTS),
        ("POST", f"{CAMPAIGN}invites/<code>/revoke/", {}, GM_ACTS),
        ("POST", f"{CAMPAIGN}start/", {"method": "lifepath"}, (302, 302, 302)),
        ("GET", CHARACTER, {}, (200, 302, 200)),
        ("POST", f"{CHARACTER}step/", {"option": "Wits"}, ACTORS_ACT),
        ("POST", f"{CHARACTER}preview/", {"option": "Wits"}, ACTORS),
        ("POST", f"{CHARACTER}back/", {}, ACTORS_ACT),
        ("POST", f"{CHARACTER}discard/", {}, ACTORS_ACT),
        ("GET", f"{CHARACTER}sheet/", {}, MEMBERS),
        ("GET", f"{CHARACTER}journal/", {}, MEMBERS),
        ("GET", f"{CHARACTER}words/", {}, ACTORS),
        ("POST", f"{CHARACTER}words/", {"name": "Eve"}, ACTORS_ACT),
        ("GET", f"{API}{CAMPAIGN}", {}, MEMBERS),
        ("PATCH", f"{API}{CAMPAIGN}", {"name": "Mine"}, GM),
        ("GET", f"{API}{CAMPAIGN}pulse/", {}, MEMBERS),
        ("GET", f"{API}{CAMPAIGN}discord/", {}, GM),
        ("PUT", f"{API}{CAMPAIGN}discord/", WEBHOOK, GM),
        ("DELETE", f"{API}{CAMPAIGN}discord/", {}, (403, 403, 204)),
        ("POST", f"{API}{CAMPAIGN}discord/test/", {}, (403, 403, 202)),
        ("GET", f"{API}{CAMPAIGN}invites/", {}, GM),
        ("POST", f"{API}{CAMPAIGN}invites/", {}, (403, 403, 201)),
        ("DELETE", f"{API}{CAMPAIGN}invites/<code>/", {}, (403, 403, 204)),
        ("GET", f"{API}{CAMPAIGN}members/", {}, MEMBERS),
        ("PATCH", f"{API}{CAMPAIGN}members/<username>/", {"role": "gm"}, GM),
        ("DELETE", f"{API}{CAMPAIGN}members/<username>/", {}, (403, 403, 204)),
        *IN_THE_EDITOR,
        ("GET", f"{API}{CAMPAIGN}packs/<method>/", {}, GM),
        ("PUT", f"{API}{CAMPAIGN}packs/<method>/", small_pack(), GM),
        ("GET", f"{API}{CAMPAIGN}characters/", {}, MEMBERS),
        ("POST", f"{API}{CAMPAIGN}characters/", {"method": "lifepath"}, (400, 201, 201)),
        ("GET", f"{API}{CHARACTER}", {}, MEMBERS),
        ("PATCH", f"{API}{CHARACTER}", {"texts": {"name": "Eve"}}, ACTORS),
        ("POST", f"{API}{CHARACTER}steps/", {"answer": "Wits"}, ACTORS),
        ("POST", f"{API}{CHARACTER}back/", {}, ACTORS),
        ("POST", f"{API}{CHARACTER}discard/", {}, ACTORS),
        ("GET", f"{API}{CHARACTER}journal/", {}, MEMBERS),
        ("GET", f"{API}{CHARACTER}timeline/", {}, MEMBERS),
    ],
    "on show": ON_SHOW,
    "in a crew": IN_A_CREW,
    "with a book": IN_THE_BOOK,
    "picking abilities": [
        ("POST", f"{CHARACTER}later/", {}, ACTORS_ACT),
        ("GET", f"{CHARACTER}propose/<kind>/", {}, ACTORS),
        ("POST", f"{CHARACTER}propose/<kind>/", {"name": "Whistle"}, ACTORS_ACT),
        ("POST", f"{CHARACTER}gm/level/", {"level": 2}, GM_ACTS),
        ("POST", f"{CHARACTER}gm/update/", {"confirm": "yes"}, GM_ACTS),
        ("GET", f"{CHARACTER}gm/rulings/<ruling>/", {}, GM),
        ("POST", f"{CHARACTER}gm/rulings/<ruling>/", {"name": "Light Feet"}, GM_ACTS),
        ("GET", f"{API}{CHARACTER}rulings/", {}, GM),
        ("POST", f"{API}{CHARACTER}later/", {}, ACTORS),
        ("POST", f"{API}{CHARACTER}roll-on/", {}, (400, 403, 400)),
        ("GET", f"{API}{CHARACTER}answers/", {}, MEMBERS),
        ("GET", f"{API}{CHARACTER}answers/<step>/", {}, MEMBERS),
        ("POST", f"{API}{CHARACTER}answers/<step>/", {"answer": "Human"}, ACTORS),
    ],
    "in play": [
        ("GET", f"{CHARACTER}actions/<action>/", {}, ACTORS),
        ("POST", f"{CHARACTER}actions/<action>/", {"name": "Light Feet"}, ACTORS_ACT),
        ("POST", f"{CHARACTER}sheet/back/", {}, ACTORS_ACT),
        ("GET", f"{API}{CHARACTER}actions/", {}, MEMBERS),
        ("POST", f"{API}{CHARACTER}actions/", {"action": "rest"}, ACTORS),
        *IN_PLAY,
    ],
    "waiting": [
        ("GET", f"{CAMPAIGN}desk/", {}, GM),
        ("GET", f"{CAMPAIGN}simulations/", {}, GM),
        ("POST", f"{CAMPAIGN}simulations/", {}, (403, 403, 400)),
        ("GET", f"{CAMPAIGN}npcs/", {}, GM),
        ("POST", f"{CAMPAIGN}npcs/", {"method": "basic", "count": 1}, GM_ACTS),
        ("POST", f"{CHARACTER}show/", {}, GM_ACTS),
        ("POST", f"{CHARACTER}hand-over/", {"player": "Ben"}, (403, 403, 400)),
        ("POST", f"{API}{CAMPAIGN}npcs/", {"method": "basic"}, (403, 403, 201)),
        ("POST", f"{API}{CHARACTER}show/", {}, GM),
        ("POST", f"{API}{CHARACTER}hand-over/", {"player": "Ben"}, (403, 403, 400)),
        ("GET", SIMULATION, {}, GM),
        ("POST", f"{SIMULATION}cancel/", {}, GM_ACTS),
        ("GET", f"{API}{CAMPAIGN}simulations/", {}, GM),
        ("POST", f"{API}{CAMPAIGN}simulations/", {}, (403, 403, 400)),
        ("GET", f"{API}{SIMULATION}", {}, GM),
        ("POST", f"{API}{SIMULATION}cancellation/", {}, GM),
        ("GET", f"{CHARACTER}gm/", {}, GM),
        ("GET", f"{CHARACTER}gm/moment/", {}, GM),
        ("GET", f"{CHARACTER}gm/decks/", {}, GM),
        ("GET", f"{CHARACTER}gm/compose/", {}, GM),
        ("POST", f"{CHARACTER}gm/compose/", EVENT, GM_ACTS),
        ("POST", f"{CHARACTER}gm/give/", {"effects": "Pilot +1"}, GM_ACTS),
        ("POST", f"{CHARACTER}gm/review/", {"verdict": "reject"}, GM_ACTS),
        ("POST", f"{CHARACTER}gm/skip/", {}, GM_ACTS),
        ("POST", f"{CHARACTER}gm/draw/", {}, GM_ACTS),
        ("POST", f"{CHARACTER}gm/play/", {"deck": "Navy", "title": "The distress call"}, GM_ACTS),
        ("GET", f"{API}{CAMPAIGN}desk/", {}, GM),
        ("POST", f"{API}{CHARACTER}rulings/", {"ruling": "skip"}, GM),
        ("POST", f"{API}{CHARACTER}draw/", {}, GM),
        ("POST", f"{CAMPAIGN}desk/skip/", {}, GM_ACTS),
        ("POST", f"{CHARACTER}gm/automatic/", {"automatic": "on"}, GM_ACTS),
        ("POST", f"{CHARACTER}try/", {"effects": "Pilot +1"}, ACTORS),
        ("POST", f"{API}{CAMPAIGN}desk/skip/", {}, GM),
        ("POST", f"{API}{CAMPAIGN}events/", RAIN, GM),
        ("POST", f"{API}{CAMPAIGN}packs/<method>/events/", RAIN | {"deck": "Navy"}, (403, 403, 204)),
        ("GET", f"{API}{CHARACTER}review/", {}, GM),
        ("POST", f"{API}{CHARACTER}previews/", {"effects": ["Pilot +1"]}, ACTORS),
    ],
    "in a scene": [
        ("POST", f"{CHARACTER}gm/check/", {"attribute": "Wits", "difficulty": "10"}, GM_ACTS),
        ("POST", f"{CHARACTER}gm/close/", {}, GM_ACTS),
        ("POST", f"{CHARACTER}gm/withdraw/", {}, GM_ACTS),
        ("POST", f"{CHARACTER}gm/unprepare/", {"title": "Rain"}, GM_ACTS),
        ("GET", f"{CHARACTER}gm/rewind/<number>/", {}, GM),
        ("POST", f"{CHARACTER}gm/rewind/<number>/", {}, GM_ACTS),
        ("GET", f"{CHARACTER}thread/", {}, MEMBERS),
        ("GET", f"{CHARACTER}thread/<number>/", {}, MEMBERS),
        ("POST", f"{CHARACTER}thread/<number>/", {"text": "I run."}, ACTORS_ACT),
        ("GET", f"{CHARACTER}propose/", {}, ACTORS),
        ("POST", f"{CHARACTER}propose/", EVENT, ACTORS_ACT),
        ("POST", f"{CHARACTER}wish/", {"appetite": "few"}, ACTORS_ACT),
        ("POST", f"{REQUEST}decide/", {"verdict": "approve"}, GM_ACTS),
        ("GET", f"{REQUEST}edit/", {}, GM),
        ("POST", f"{REQUEST}edit/", EVENT, GM_ACTS),
        ("POST", f"{REQUEST}withdraw/", {}, ACTORS_ACT),
        ("GET", f"{API}{CAMPAIGN}unread/", {}, MEMBERS),
        ("GET", f"{API}{CAMPAIGN}requests/", {}, MEMBERS),
        ("POST", f"{API}{CAMPAIGN}requests/", RAIN | {"kind": "event"}, (201, 403, 201)),
        ("GET", f"{API}{CHARACTER}messages/", {}, MEMBERS),
        ("POST", f"{API}{CHARACTER}messages/", {"text": "I run."}, (201, 403, 201)),
        ("POST", f"{API}{REQUEST}decision/", {"approve": True}, GM),
        ("POST", f"{API}{REQUEST}withdrawal/", {}, ACTORS),
    ],
    "at a game": AT_A_GAME,
}


@pytest.fixture(params=ROUTES)
def stage(request):
    return request.param


@pytest.fixture
def adult(table, stage):
    """Ann's character. Two of the stages need one that is made by the array."""
    if stage == "picking abilities":
        return start(table, table.ann).until("abilities")
    if stage == "in play":
        return (
            start(table, table.ann)
            .until("review")
            .rule("approve")
            .give("ally: Tom", "credits +5")
            .act("damage", amount=1)
        )
    if stage == "at a game":
        return protege_at_a_game(table)
    return table.start(table.ann).until("path")


@pytest.fixture
def routes(table, adult, stage):
    if stage == "waiting":
        adult.serve_a_term()
        table.gm.post(f"{table.route}simulations/")
    elif stage == "in a scene":
        adult.rule("prepare", **RAIN).play(open=True).propose()
    elif stage == "in a crew":
        adult.play("Rain").connect(table.start(table.ben), "Rain")
    elif stage == "with a book":
        table.gm.post(f"{table.route}book/pages/", {"title": "The Reach"})
    elif stage == "in play":
        hold.edit(table.gm.seat, credits=5, jpeg=b"A picture")
    elif stage == "choosing":
        table.gm.put(f"{table.route}discord/", WEBHOOK)
        adult.choose("Strength")
    return ROUTES[stage]


def ask(person, life, method, route, body, **ids):
    """Sends one request, and then takes back whatever it did."""
    table = life.table
    names = {"campaign_id": table.campaign.pk, "character_id": life.id, "username": "Ben", "code": table.code}
    names |= {name: model.objects.values_list("pk", flat=True).last() for name, model in LATEST.items()}
    names |= {
        "other": "Ann",
        "seat_id": table.campaign.memberships.filter(user=None).values_list("pk", flat=True).last(),
    }
    names |= {"number": life.character.steps.count()}
    names |= {"step": "origin", "kind": "ability", "ruling": "grant_ability", "action": "borrow"}
    names |= {"simulation_id": table.campaign.simulations.values_list("pk", flat=True).first()}
    names |= {"revision_id": revisions.current(table.campaign)["lifepath"], "path": "events/0", "file_type": "json"}
    names |= {"line_id": f"{life.id}-{key_of('ally Tom', 1)}"}
    names |= {"format_name": "markdown", "part_id": "common"}
    names |= {"chapter_id": "lifepath-careers", "page_id": table.campaign.pages.values_list("pk", flat=True).first()}
    url = "/" + re.sub(r"<(\w+)>", r"{\1}", route).format(**names | ids, method="lifepath")
    url += f"?who={Note('ally', 'Tom').key}" if route.endswith("/person/") else ""
    if method not in ("GET", "PUT"):
        seen = {"version": life.version, "occasion": life.occasion, "character": life.id, "characters": [life.id]}
        body = seen | body
    client = Client() if person is None else person.api if route.startswith(API) else person.browser
    with transaction.atomic():
        reply = getattr(client, method.lower())(url, body)
        transaction.set_rollback(reply.status_code < 400)
    return reply


@pytest.mark.tour
def test_each_member_may_do_what_their_seat_allows(table, adult, routes):
    with nothing_changes():
        for method, route, body, statuses in routes:
            got = tuple(ask(each, adult, method, route, body).status_code for each in (table.ann, table.ben, table.gm))
            assert got == statuses, f"{method} {route}"


@pytest.mark.tour
def test_nothing_exists_for_an_outsider_or_a_removed_co_gm(table, adult, routes):
    otto, cleo = table.outsider, table.seat("Cleo")
    table.gm.patch(f"{table.route}members/Cleo/", {"role": "gm"})
    table.gm.delete(f"{table.route}members/Cleo/")
    with nothing_changes():
        for method, route, body, _ in routes:
            got = [ask(each, adult, method, route, body).status_code for each in (otto, cleo)]
            assert got == [404, 404], f"{method} {route}"


@pytest.mark.tour
def test_an_archived_campaign_reads_as_before_and_nothing_in_it_changes(table, adult, routes):
    ending.set_archived(table.gm.seat, True)
    for method, route, body, statuses in routes:
        if method == "GET":
            reply = ask(table.gm, adult, method, route, body)
            # The preview of an undoing gives the refusal that the deed would.
            assert reply.status_code == statuses[2] or "is archived" in refusal(reply), route
        elif not route.endswith(("archive/", "archived/", "reopen/", "delete/")):
            with noting_writes() as writes:
                status = ask(table.gm, adult, method, route, body).status_code
            assert status in (400, 409, 415) or (status < 400 and not writes), f"{method} {route}"


@pytest.mark.tour
def test_a_stranger_is_asked_to_sign_in(adult, routes):
    for method, route, _, _ in routes:
        reply = ask(None, adult, method, route, {})
        assert reply.status_code == 401 if route.startswith(API) else reply.url.startswith("/sign-in/?next="), route


@pytest.mark.tour
def test_an_id_too_large_for_the_database_is_not_found(table, adult, routes):
    too_large = dict.fromkeys(["campaign_id", "character_id", *LATEST], 10**30)
    for method, route, body, _ in routes:
        reply = ask(table.gm, adult, method, route, body, **too_large)
        assert reply.status_code == 404, f"{method} {route}"


def test_every_route_at_a_table_is_listed_here():
    every = every_route(get_resolver().url_patterns)
    at_a_table = {
        route
        for route in every
        if any(part in route for part in (CAMPAIGN, CHARACTER, REQUEST, GAME, ENTRY, CONNECTION))
    }
    assert at_a_table == {route for routes in ROUTES.values() for _, route, _, _ in routes}
