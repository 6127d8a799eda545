"""The routes that belong to no table. With those of test_permissions.py, they are all that there are."""

import re

import pytest
from django.db import transaction
from django.urls import get_resolver
from rest_framework.test import APIClient

from campaigns import accounts
from tests.chargen_site.routes import every_route
from tests.chargen_site.test_permissions import API, ROUTES
from tests.packs.routes import BOOK_API_READINGS, BOOK_READINGS
from tests.table import PASSWORD, nothing_changes

SIGN_IN = "sent to sign in"
# The status for a stranger, an outsider, a teammate, the owner and the GM.
ANYONE, SIGNED_IN, WITH_A_TOKEN = (200,) * 5, (SIGN_IN, *[200] * 4), (401, *[200] * 4)

ELSEWHERE = [
    ("GET", "", {}, SIGNED_IN),
    ("GET", "health/", {}, ANYONE),
    ("GET", "setup/<secret>/", {}, (404,) * 5),
    ("GET", "join/<code>/", {}, ANYONE),
    *(("GET", f"join/<code>/book/{page}", {}, ANYONE) for page in BOOK_READINGS),
    *(("GET", f"{API}invites/<code>/book/{route}", {"q": "navy"}, ANYONE) for route in BOOK_API_READINGS),
    ("GET", "campaigns/new/", {}, (SIGN_IN, 403, 403, 403, 200)),
    ("POST", "campaigns/new/", {}, (SIGN_IN, 403, 403, 403, 400)),
    ("GET", "campaigns/import/", {}, (SIGN_IN, 403, 403, 403, 200)),
    ("POST", "campaigns/import/", {}, (SIGN_IN, 403, 403, 403, 400)),
    ("POST", f"{API}campaigns/import/", {}, (401, 403, 403, 403, 400)),
    ("GET", "sign-in/", {}, (200, *[302] * 4)),
    ("GET", "sign-in/<secret>/", {}, ANYONE),
    ("GET", "sign-out/", {}, (SIGN_IN, *[405] * 4)),
    ("GET", "account/", {}, SIGNED_IN),
    ("GET", "account/password/", {}, SIGNED_IN),
    ("GET", "account/mail/", {}, SIGNED_IN),
    ("GET", "account/sign-in-links/", {}, (SIGN_IN, *[403] * 4)),
    ("GET", "notices/", {}, SIGNED_IN),
    ("GET", "notices/<notice_id>/", {}, (SIGN_IN, *[302] * 4)),
    ("POST", "notices/read/", {}, (SIGN_IN, *[302] * 4)),
    ("POST", f"{API}account/sign-in-links/", {"username": "Ann"}, (401, *[403] * 4)),
    ("GET", f"{API}notices/", {}, WITH_A_TOKEN),
    ("POST", f"{API}notices/read/", {"ids": [1]}, WITH_A_TOKEN),
    ("POST", "account/tokens/<token_id>/revoke/", {}, (SIGN_IN, 404, 404, 302, 404)),
    ("GET", "shared/<secret>/", {}, (404,) * 5),
    ("GET", f"{API}packs/<method>/schema/", {}, ANYONE),
    ("GET", f"{API}docs/", {}, ANYONE),
    ("GET", f"{API}dice/", {"roll": "1d6"}, WITH_A_TOKEN),
    ("GET", f"{API}shelf/", {}, WITH_A_TOKEN),
    ("POST", f"{API}dice/", {"roll": "1d6"}, WITH_A_TOKEN),
    ("GET", f"{API}campaigns/", {}, WITH_A_TOKEN),
    ("POST", f"{API}campaigns/", {"name": "Mine"}, (401, 403, 403, 403, 201)),
    ("GET", f"{API}account/", {}, WITH_A_TOKEN),
    ("POST", f"{API}account/password/", {}, (401, *[400] * 4)),
    ("GET", f"{API}account/tokens/", {}, WITH_A_TOKEN),
    ("DELETE", f"{API}account/tokens/<token_id>/", {}, (401, 404, 404, 204, 404)),
    ("POST", f"{API}invites/<code>/", {}, WITH_A_TOKEN),
    ("POST", f"{API}invites/<code>/account/", {"username": "Eve", "password": PASSWORD}, (201,) * 5),
    # Five whole documents would take seconds to write. A stranger is not turned away before the method is.
    ("POST", f"{API}schema/", {}, (405,) * 5),
    ("GET", "^api/", {}, (404,) * 5),
]


@pytest.fixture
def ask(table, settings):
    settings.CAN_MAIL = True
    people = [None, table.outsider, table.ben, table.ann, table.gm]
    secret = accounts.signin_path(table.ann.user).split("/")[-2]
    names = {"method": "lifepath", "code": table.code, "secret": secret, "token_id": table.ann.user.tokens.get().pk}
    names |= {"chapter_id": "lifepath-careers", "format_name": "bbcode"}

    def one(person, method, route, body):
        url = "/" + re.sub(r"<(\w+)>", lambda part: str(names.get(part[1], 1)), route).lstrip("^")
        client = APIClient() if person is None else person.api if route.startswith(API) else person.browser
        with transaction.atomic():
            reply = getattr(client, method.lower())(url, body)
            transaction.set_rollback(True)
        assert "default-src 'self'" in reply["Content-Security-Policy"], url
        is_sent_away = re.match(r"/(sign-in|admin/login)/\?next=", reply.get("Location", ""))
        return SIGN_IN if is_sent_away else reply.status_code

    return lambda *request: tuple(one(person, *request) for person in people)


def routes(*, of_the_operator):
    return {each for each in every_route(get_resolver().url_patterns) if each.startswith("admin/") == of_the_operator}


def test_away_from_a_table_each_person_gets_only_what_is_theirs(ask):
    with nothing_changes():
        assert [(each[:2], ask(*each[:3])) for each in ELSEWHERE] == [(each[:2], each[3]) for each in ELSEWHERE]


def test_the_operators_pages_are_shut_to_everyone_else(ask):
    # The last two patterns are regular expressions, so an address stands in for each.
    plain = {each for each in routes(of_the_operator=True) if "(?P" not in each} | {"admin/packs/", "admin/nothing"}
    for route in plain - {"admin/login/", "admin/logout/"}:
        assert ask("GET", route, {}) == (SIGN_IN,) * 5, route


def test_there_is_no_route_that_is_not_walked():
    assert routes(of_the_operator=False) == {each[1] for walk in (ELSEWHERE, *ROUTES.values()) for each in walk}
