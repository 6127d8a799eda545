"""Finds every form that changes something, and sends it twice."""

import re
from contextlib import contextmanager
from functools import partial
from io import BytesIO
from random import Random

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection, transaction
from django.urls import get_resolver, resolve, reverse
from PIL import Image

from campaigns import accounts
from campaigns.notices import discord
from campaigns.seats import seating
from characters.dossier import Dossier
from characters.exports import formats
from characters.journal.reading import JournalRecord
from characters.models import Character
from characters.sheet import play, portraits
from characters.wizard import starting
from chargen_site import demo, services
from events import notebook, planning, rulings
from packs import revisions
from packs.editor import game
from packs.editor.open_pack import OpenPack
from packs.simulator import services as simulator
from points import bookkeeping
from rules.core.moves import Order
from tests.archives.played import exported
from tests.browser import showroom
from tests.chargen_site.routes import every_route
from tests.forms import forms_in
from tests.samples import campaign as sample
from tests.samples.playing import finish, move
from tests.table import PASSWORD

pytestmark = pytest.mark.tour

WRITES = re.compile(r'(?:INSERT INTO|UPDATE|DELETE FROM) "(?!django_session|campaigns_storedreply)')
ONLY_PREVIEWS = {"preview", "try-effects", "pack-try", "pack-trial"}
# These make or end a sign-in, so there is no account to keep a key for, and a second try finds the deed done.
AT_THE_DOOR = {"setup", "sign-in", "signin-link", "sign-out"}
TYPED = {
    **dict.fromkeys(("amount", "luck", "level", "difficulty"), "2"),
    **dict.fromkeys(("new_password1", "new_password2"), PASSWORD),
    **dict.fromkeys(("title", "name", "label", "username", "text", "gear", "benefits"), "Rain"),
    **{f"attribute-{number}": "10" for number in range(4)},
    "attribute": "Strength",
    "effects": "credits +5",
    "email": "gm@example.org",
    "url": "https://discord.com/api/webhooks/1/token",
}


def picture():
    file = BytesIO()
    Image.new("RGB", (8, 8)).save(file, "PNG")
    return file.getvalue()


def furnish_more(pages, seats):
    """The states that have buttons of their own, and that the showroom lacks."""
    gm, zoe, random = seats["gm"], seats["player"], Random(1)
    here = gm.campaign_id
    services.change_campaign(gm, house_rules={"fractions_per_spe": 1})
    discord.connect(gm, TYPED["url"])
    # Only empty fields are typed in, and notes that are sent back unchanged are not saved.
    notebook.write(gm, None, "")
    accounts.issue_token(gm.user, "Old")
    type(gm.user).objects.filter(pk=gm.user_id).update(is_superuser=True)
    bookkeeping.add_player(gm, "Dave")
    seating.join(accounts.create_user("Eve"), seating.invite(gm, "Dave").code)
    seating.set_role(gm, "Sample Dev", "gm")
    hurt = play.act(gm, finish(gm, starting.start(gm, "array"), random), "damage", Order(amount=1)).character
    portraits.put(gm, hurt, picture())
    waiting = starting.start(gm, "lifepath")
    while waiting.prompt.step != "path":
        waiting = move(gm, waiting, random)
    planning.prepare(gm, waiting.character, {"title": "Later"})
    rulings.play(gm, waiting.character, {"title": "Now", "open": True})
    running = simulator.start(gm)
    pages["gm"] += [
        *showroom.urls("sheet portrait share", hurt.pk),
        *showroom.urls("gm-character", waiting.character.pk),
        *showroom.urls("share", Character.objects.first().pk),
        *showroom.urls("make-signin-link"),
        *showroom.urls("pack-list pack-add", here, "lifepath", "skills"),
        *showroom.urls("pack-remove", here, "lifepath", "events/0"),
        running.get_absolute_url(),
    ]
    pages["newcomer"] += [
        seating.invite(gm).get_absolute_url(),
        reverse("simulator", args=[seats["newcomer"].campaign_id]),
    ]
    return {
        "revision": revisions.current(gm.campaign)["lifepath"],
        "portrait": picture(),
        "edit-hold": picture(),
        "import-character": formats.of_character(JournalRecord(Dossier.open(hurt)), "json").content,
        "import-campaign": exported(seats["newcomer"]),
        "import-ledger": f"date,player,currency,amount\n2024-03-01,{zoe},spe,1".encode(),
        "pack-import": b"skills: [Juggling]",
    }


def filled(form, button, route, files):
    values = form.values | ({button["name"]: [button.get("value", "")]} if "name" in button else {})
    for control in form.fields:
        name, kind = control["name"], control["type"]
        if "disabled" in control or kind == "hidden" or any(values.get(name, ())):
            continue
        if kind == "file":
            values |= {name: SimpleUploadedFile("file", files[route]), "confirm": "yes", "revision": files["revision"]}
        elif (kind in ("radio", "select") and name not in ("character", "copy", "into")) or name in (
            "second",
            "characters",
            "game-characters",
        ):
            options = [other["value"] for other in form.fields if other["name"] == name and "disabled" not in other]
            values[name] = options[: 2 if name == "second" else 1] if kind != "select" else control["options"][-1:]
        elif route == "delete-campaign":
            values[name] = demo.NAME
        elif name in TYPED and not (route == "pack-import" and name == "text"):
            values[name] = TYPED[name]
    return values


@contextmanager
def noting_writes():
    writes = []

    def note(execute, sql, *rest):
        writes.extend(WRITES.findall(sql))
        return execute(sql, *rest)

    with connection.execute_wrapper(note):
        yield writes


def send_twice(seat, address, values):
    """Whether the first had an effect, and what the second wrote. Both are then taken back."""
    with transaction.atomic():
        browser = showroom.sign_in(seat)
        with noting_writes() as first:
            was_done = browser.post(address, values()).status_code < 400
        with noting_writes() as second:
            browser.post(address, values())
        transaction.set_rollback(True)
    return (True, second) if was_done and first else (False, [])


def after_a_preview(gm, files):
    """The forms that do their deed only once a preview has been seen, or a field has been changed."""
    pack = OpenPack.of(gm, "lifepath")
    game.change(pack, {"money": "marks"})
    pack, here = OpenPack.of(gm, "lifepath"), (gm.campaign_id, "lifepath")
    seen = {"intention": "a key", "revision": pack.revision}
    pasted, paste = seen | {"text": "Rowing"}, reverse("pack-paste", args=[*here, "skills"])
    browser, game_page = showroom.sign_in(gm), reverse("pack-game", args=here)
    yield reverse("pack-list", args=[*here, "skills"]), lambda: pasted
    yield paste, partial(dict, pasted, confirm=browser.post(paste, pasted).context["fingerprint"])
    form = next(each for each in forms_in(browser.get(game_page)) if "money" in each.values)
    yield game_page, lambda: form.values | {"money": "groats"}
    one = pack.behind[0].pk
    yield reverse("pack-behind", args=here), lambda: seen | {"confirm": "yes", "listed": one, "characters": one}
    yield (
        reverse("import-ledger", args=[gm.campaign_id]),
        lambda: (
            seen
            | {"confirm": "yes", "file": SimpleUploadedFile("file", files["import-ledger"].replace(b"-01", b"-02"))}
        ),
    )


def routes_that_post(browser):
    paths = (re.sub(r"<\w+>", "1", f"/{route}") for route in every_route(get_resolver().url_patterns))
    ours = [path for path in paths if not path.startswith(("/api/", "/^api/", "/admin/", "/sign-out/"))]
    with transaction.atomic():
        posting = {resolve(path).url_name for path in ours if browser.post(path).status_code != 405}
        transaction.set_rollback(True)
    return posting


def test_every_form_has_a_key_and_no_second_effect(installation, settings):
    settings.CAN_MAIL, settings.RATE_LIMITS = True, False
    sample.play()
    pages, seats = showroom.furnish()
    files, proved = furnish_more(pages, seats), set()
    for who, seat in seats.items():
        browser = showroom.sign_in(seat)
        for page in pages[who]:
            for form in forms_in(browser.get(page)):
                assert len(form.values.get("intention", ())) == 1, f"{page}: {form.attributes}"
                for button in form.buttons[:3] or [{}]:
                    address = form.address(page, button)
                    route = resolve(address.partition("?")[0]).url_name
                    had_effect, again = send_twice(seat, address, partial(filled, form, button, route, files))
                    assert again == [], f"{address} from {page}"
                    proved |= {route} if had_effect else set()
    for address, values in after_a_preview(seats["gm"], files):
        assert send_twice(seats["gm"], address, values) == (True, []), address
        proved.add(resolve(address).url_name)
    assert routes_that_post(showroom.sign_in(seats["gm"])) - proved - ONLY_PREVIEWS - AT_THE_DOOR == set()
