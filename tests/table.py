"""A table of people who use the site as people do: through its pages and its API."""

import html
import re
from contextlib import contextmanager
from functools import cache, cached_property
from pathlib import Path
from unittest import mock

from django.apps import apps
from django.test import Client
from django.urls import reverse
from rest_framework.test import APIClient

from campaigns import accounts
from campaigns.models import Membership
from campaigns.seats import seating
from characters.dossier import Dossier
from characters.models import Character
from characters.wizard.services import take_step
from chargen_site import services
from packs import files
from packs.starters import starter
from rules.house_rules import HouseRules
from rules.methods import METHODS

PASSWORD = "lantern-reach-42"
SMALL_PACK = Path(__file__).parent / "small_pack.yaml"
BACKGROUND = ("Athletics", "Computers", "Medicine", "Persuasion", "Stealth")
TEN = (4, 3, 3)


def small_pack():
    """As its author wrote it, for a test to edit."""
    return files.read(SMALL_PACK.read_bytes())


@cache
def _small_starter(method):
    """The small pack for the lifepath, and for any other method the real starter."""
    return METHODS[method].read_pack(small_pack(), HouseRules()) if method == "lifepath" else starter(method)


def ok(response, status=200):
    assert response.status_code == status, response.content.decode()
    return response.json()


def refusal(response, status=400):
    """The sentence of an API refusal."""
    body = ok(response, status)
    assert set(body) == {"code", "detail"}
    return body["detail"]


def words(response, status=200):
    """What a person reads on the page."""
    assert response.status_code == status, response.content.decode()
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", response.content.decode())).split())


def error_beside(response, field_id):
    found = re.search(rf'<div id="{re.escape(field_id)}_error">(.*?)</div>', response.content.decode(), re.DOTALL)
    return html.unescape(re.sub(r"<[^>]*>", "", found[1])) if found else None


def _every_row():
    ours = [model for model in apps.get_models() if not model.__module__.startswith(("django.", "axes."))]
    return {model.__name__: list(model.objects.order_by("pk").values()) for model in ours}


@contextmanager
def nothing_changes():
    before = _every_row()
    yield
    assert _every_row() == before


class Person:
    """`get`, `post` and their kin call the API below /api/v1/; `visit` and `send` use the pages."""

    def __init__(self, name, **powers):
        self.name = name
        self.user = accounts.create_user(name, PASSWORD, **powers)
        self.api = APIClient(headers={"Authorization": f"Token {accounts.issue_token(self.user, 'Tests')[1]}"})
        self.browser = Client()
        self.browser.force_login(self.user, backend="django.contrib.auth.backends.ModelBackend")
        self.seat = None

    def get(self, route, **query):
        return self.api.get(f"/api/v1/{route}", query)

    def post(self, route, body=None, **options):
        return self.api.post(f"/api/v1/{route}", body, **options)

    def patch(self, route, body=None, **options):
        return self.api.patch(f"/api/v1/{route}", body, **options)

    def put(self, route, body=None, **options):
        return self.api.put(f"/api/v1/{route}", body, **options)

    def delete(self, route):
        return self.api.delete(f"/api/v1/{route}")

    def visit(self, url, *, htmx=False, **query):
        return self.browser.get(url, query, headers={"HX-Request": "true"} if htmx else {})

    def send(self, url, form=None, *, htmx=False):
        return self.browser.post(url, form or {}, headers={"HX-Request": "true"} if htmx else {})


class Table:
    def __init__(self, **house_rules):
        self.gm = Person("Gwen", may_open_campaigns=True)
        with mock.patch("packs.starters.starter", _small_starter):
            self.gm.seat = services.open_campaign(self.gm.user, "The Reach", {"dice": "table", **house_rules})
        self.campaign = self.gm.seat.campaign
        self.code = self.campaign.invites.get().code
        self.route = f"campaigns/{self.campaign.pk}/"
        self.ann, self.ben = self.seat("Ann"), self.seat("Ben")

    @cached_property
    def outsider(self):
        return Person("Otto")

    def seat(self, name):
        person = Person(name)
        person.seat = seating.join(person.user, self.code)
        return person

    def url(self, page, *args):
        return reverse(page, args=[self.campaign.pk, *args])

    def house_rules(self, **changes):
        return ok(self.gm.patch(self.route, {"house_rules": changes}))["house_rules"]

    def publish(self, pack):
        return ok(self.gm.put(f"{self.route}packs/lifepath/", pack))

    def start(self, player):
        return Life(self, player, ok(player.post(f"{self.route}characters/", {"method": "lifepath"}), 201))


class Life:
    """One character, played through the API. `seen` is the last reply: after using a page, `look()` again."""

    def __init__(self, table, player, seen):
        self.table, self.player, self.seen = table, player, seen
        self.id = seen["id"]
        self.route = f"characters/{self.id}/"

    def url(self, page):
        return reverse(page, args=[self.id])

    # What there is to see.

    def look(self):
        return self._see(self.player.get(self.route))

    def _see(self, response):
        self.seen = ok(response)
        return self

    @property
    def character(self):
        return Character.objects.get(pk=self.id)

    @property
    def version(self):
        return self.seen["version"]

    @property
    def occasion(self):
        """What the GM's forms carry, so that an event is played at the moment that it was meant for."""
        return Dossier.open(self.character).occasion_key

    @property
    def status(self):
        return self.seen["status"]

    @property
    def awaits(self):
        return self.seen["awaits"]

    @property
    def prompt(self):
        return self.seen["prompt"]

    @property
    def step(self):
        return self.prompt["step"] if self.prompt else None

    @property
    def sheet(self):
        return self.seen["sheet"]

    @property
    def journal(self):
        return ok(self.player.get(f"{self.route}journal/"))["results"]

    # What the player does. Each `try_` gives the reply, whatever it is.

    def try_step(self, answer=None, dice=None):
        return self.player.post(f"{self.route}steps/", {"version": self.version, "answer": answer, "dice": dice})

    def try_back(self):
        return self.player.post(f"{self.route}back/", {"version": self.version})

    def send(self, form=None, *, page="step", htmx=False):
        """Posts a form of the wizard as it was last seen."""
        return self.player.send(self.url(page), {"version": self.version, "step": self.step, **(form or {})}, htmx=htmx)

    def answer(self, answer=None):
        return self._see(self.try_step(answer))

    def choose(self, *options):
        for option in options:
            self.answer(option)
        return self

    def roll(self, *faces):
        return self._see(self.try_step(dice=faces))

    def back(self):
        return self._see(self.try_back())

    def try_act(self, action, by=None, **order):
        return (by or self.player).post(f"{self.route}actions/", {"action": action, **order})

    def act(self, action, by=None, **order):
        return self._see(self.try_act(action, by, **order))

    def discard(self):
        return self._see(self.player.post(f"{self.route}discard/", {"version": self.version}))

    def propose(self, title="My idea", **event):
        """Gives the request."""
        body = {"kind": "event", "character": self.id, "event": {"title": title, **event}}
        return ok(self.player.post(f"{self.table.route}requests/", body), 201)

    def try_connect(self, other, event, text="He held the lamp."):
        body = {"character": self.id, "with": other.id, "event": event, "text": text}
        return self.player.post(f"{self.table.route}connections/", body)

    def connect(self, other, event, **details):
        """Gives the route at which it is decided."""
        return f"connections/{ok(self.try_connect(other, event, **details), 201)['id']}/decision/"

    def say(self, text, by=None, **details):
        """Writes in the thread of the event, as the player unless someone else is named."""
        ok((by or self.player).post(f"{self.route}messages/", {"text": text, **details}), 201)
        return self.look()

    def until(self, step, start_age=38, name="Ada"):
        """Grows up with 10 in everything, as far as this step."""
        pips = start_age - 20
        youth = {
            "roll_attributes": (None, (*TEN, 1) * 4),
            "assign_attributes": (dict.fromkeys(("strength", "agility", "wits", "charisma"), 10), ()),
            "roll_upbringing": (None, TEN * 2),
            "assign_upbringing": (dict.fromkeys(("education", "social_standing"), 10), ()),
            "identity": ({"name": name}, ()),
            "background_skills": (dict.fromkeys(BACKGROUND, "At home."), ()),
            "roll_start_age": (None, (pips // 3, (pips + 1) // 3, (pips + 2) // 3)),
        }
        order = [*youth, "path"]
        return self._hurry(youth[each] for each in order[order.index(self.step) : order.index(step)])

    def serve_a_term(self):
        """Four years in the Navy's Flight: Pilot 2, no mishap and no promotion."""
        moves = ("Navy", 20, "Flight", "Pilot +1", "Pilot +1", 20, 1)
        return self._hurry((None, [each]) if isinstance(each, int) else (each, ()) for each in moves)

    def _hurry(self, steps):
        """Straight through the service: hundreds of tests begin this way, and the API would double their time."""
        character, seat = self.character, Membership.objects.get(campaign=self.table.campaign, user=self.player.user)
        for answer, faces in steps:
            character = take_step(seat, character, character.version, answer, faces).character
        return self.look()

    def submit(self):
        """Five years of focus bring Strength and Wits to 11."""
        return self.until("path", start_age=23).choose("Strength", "Wits").answer()

    # What the GM does.

    def try_ruling(self, ruling, **details):
        return self.table.gm.post(f"{self.route}rulings/", {"ruling": ruling, **details})

    def rule(self, ruling, **details):
        return self._see(self.try_ruling(ruling, **details))

    def give(self, *effects):
        return self.rule("effects", effects=effects)

    def play(self, title="A surprise", **event):
        return self.rule("event", event={"title": title, **event})
