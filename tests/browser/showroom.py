"""Furnishes the sample backup with one of everything, and lists its pages. It runs in that installation's shell."""

import json
import re
import sys
from datetime import date
from random import Random

from django.template.loader import render_to_string
from django.test import Client
from django.urls import get_resolver, resolve, reverse

from campaigns import accounts
from campaigns.accounts.forms import SignInLinkForm
from campaigns.models import LedgerEntry, Membership
from campaigns.seats import seating
from characters import hold
from characters.crew import connections
from characters.dossier import Dossier
from characters.models import Character
from characters.party import npcs
from characters.sheet import play, sharing
from characters.wizard import starting
from chargen_site import services
from chargen_site.archives import ending
from events import rulings, threads
from events.requests import decisions, proposals
from packs import revisions
from packs.book import services as book
from packs.simulator import jobs
from packs.simulator import services as simulator
from points import bookkeeping, games, spending
from points.models import Game, Price
from points.spreadsheets import importing
from points.spreadsheets.questions import Answers
from rules.core.moves import Order
from rules.notation.effects import Note
from tests.chargen_site.routes import every_route
from tests.points.books import ORDER
from tests.samples.playing import finish

OF_A_CAMPAIGN = """
    desk party players house-rules reference roller discord npcs locker import-character simulator
    points standings ledger import-ledger award games prices add-player keeping delete-campaign
"""
OF_A_CHARACTER = "sheet journal words portrait share spend propose gm-character gm-moment decks compose"
OF_A_PACK = "pack pack-game pack-behind pack-about pack-import pack-history"


def urls(names, *args):
    return [reverse(name, args=args) for name in names.split()]


def sign_in(seat):
    browser = Client()
    browser.force_login(seat.user, backend="django.contrib.auth.backends.ModelBackend")
    return browser


def steps():
    """One wizard for each kind of prompt, and for each way in which a kind is laid out."""
    wanted = ("path", "background", "abilities", "background_skills", "event_open", "event_choice", "submit")
    drafts = [each for each in Dossier.open_all(Character.objects.all()) if each.prompt]
    by_look = {each.prompt.step if each.prompt.step in wanted else each.prompt.kind: each for each in drafts}
    return [each.character.get_absolute_url() for each in by_look.values()]


def in_the_editor(gm):
    here = (gm.campaign_id, "lifepath")
    first = revisions.current(gm.campaign)["lifepath"]
    services.replace_pack(
        gm, revisions.method_named("lifepath"), revisions.as_json(revisions.content(first)) | {"name": "Ours"}
    )
    done = simulator.start(gm, lives=40, seed=1)
    jobs.play(done.pk)
    cancelled = simulator.cancel(gm, simulator.start(gm).pk)
    return [
        *urls(OF_A_PACK, *here),
        *urls("pack-list pack-add pack-paste", *here, "careers"),
        *urls("pack-edit pack-remove", *here, "careers/0"),
        *urls("pack-edit", gm.campaign_id, "array", "abilities/0"),
        *urls("pack", gm.campaign_id, "custom"),
        *urls("pack-edit", gm.campaign_id, "custom", "tables/1/rows/0"),
        *urls("update-game", Character.objects.filter(status="approved").first().pk),
        *urls("pack-restore", *here, first),
        *(each.get_absolute_url() for each in (done, cancelled)),
    ]


def in_the_book(gm):
    text = "# Worlds\n\nSee [the map](https://example.org/).\n\n| World | Air |\n|---|---|\n| Tarn | Thin |"
    page, _ = book.add(gm, "The Reach", text), book.add(gm, "The ship")
    careers = reverse("book-chapter", args=[gm.campaign_id, "lifepath-careers"])
    return [
        *urls("book copy-book add-page", gm.campaign_id),
        *urls("edit-page", gm.campaign_id, page.pk),
        *urls("book-chapter", gm.campaign_id, f"page-{page.pk}"),
        reverse("book", args=[gm.campaign_id], query={"q": "pilot"}),
        careers,
        f"{careers}?entry=Navy&character=1",
    ]


def in_play(gm, character):
    rulings.give(gm, character, ["gear: Rope", "credits +50", "ally: Old Tom", "secret: Owes the harbour master"])
    hold.edit(gm, name="The Heron", text="Slow, and ours.", gear=["Flare", "Flare"])
    play.act(gm, character, "give", Order(credits=5), to="hold")
    return [
        *urls("hold edit-hold notebook campaign-notes", gm.campaign_id),
        *urls("give-away take private-notes character-notes", character.pk),
        reverse("person", args=[character.pk], query={"who": Note("ally", "Old Tom").key}),
    ]


def in_the_crew(gm):
    """A bond, a connection that waits for the GM's own answer, and a scene that is open to the table."""
    names = ("Yan", "Xia")
    seats = [seating.join(accounts.create_user(name), seating.invite(gm).code) for name in names]
    yan, xia, own = (finish(gm, starting.start(seat, "lifepath"), Random(2)) for seat in (*seats, gm))
    for each in (yan, xia):
        rulings.play(gm, each, {"title": "The storm", "text": "Nobody sleeps."})
    threads.open_to_table(gm, yan)
    connections.decide(gm, connections.ask(gm, yan, xia, "The storm", "She held the lamp."), approve=True)
    connections.ask(gm, yan, own, "The storm", "He bailed.")
    return [*urls("crew", gm.campaign_id), *urls("connect meanwhile", xia.pk)]


def mistakes(gm, player):
    """Each undoing, with something for it to undo."""
    mentor = starting.enter(gm, player, method="basic", name="Twice", attributes=dict.fromkeys(ORDER, 9)).character
    bookkeeping.award(gm, "spe", 1, player=player)
    protege = decisions.decide(gm, spending.ask_for_protege(player, mentor, "basic"), approve=True).protege
    finish(gm, Dossier.open(protege), Random(1))
    game = games.record(gm, date(2024, 3, 1), [mentor])
    games.award(gm, game, [mentor], "xp", 100)
    spare, gone = bookkeeping.add_player(gm, "Spare"), bookkeeping.add_player(gm, "Gone")
    seating.remove(gm, gone.name)
    return [
        *urls("undo-game", game.pk),
        *urls("remove-character retire-protege", protege.pk),
        *urls("other-seat", gm.campaign_id, spare),
        *urls("join-seats", gm.campaign_id, spare, player),
        *urls("bring-back", gm.campaign_id, gone.pk),
    ]


def furnish():
    """Gives the pages that each person can open, and their seats."""
    gm, zoe = Membership.objects.first(), Membership.objects.get(user__username="Zoë")
    campaign, life, hero = gm.campaign_id, Character.objects.first(), zoe.characters.first()
    newcomer = services.open_campaign(accounts.create_user("Newcomer", may_open_campaigns=True), "A bare table")
    android = finish(gm, starting.start(gm, "array"), Random(1))
    playing = in_play(gm, android)
    protege = decisions.decide(gm, spending.ask_for_protege(zoe, hero, "basic"), approve=True).protege
    event = proposals.propose_event(life.player, life, {"title": "An old debt", "text": "It falls due."})
    entry = proposals.propose_entry(gm, android, "ability", {"name": "Whistle", "text": "Very loud."})
    rulings.play(gm, android, {"title": "A knock", "text": "Who is it?", "open": True})
    knock = threads.write(gm, android, "I open the door.").step.number
    npcs.make(gm, "basic", 2)
    imported = importing.carry_out(gm, "Date,Player,SPE\n2024-03-01,Zoë,1".encode(), Answers(), "Old book").record
    seating.invite(gm)
    finished = ending.set_archived(services.open_campaign(gm.user, "A story that is over"), True)
    pages = {
        "gm": [
            *urls("home notices account password mail open import-campaign"),
            *urls("remove-player", campaign, "Zoë"),
            *urls(OF_A_CAMPAIGN, campaign),
            *urls(OF_A_CHARACTER, life.pk),
            *urls("sheet gm-character thread", android.pk),
            *urls("thread copy-entry rewind", android.pk, knock),
            *urls("gm-character", Character.objects.filter(status="submitted").first().pk),
            *urls("copy-sheet", life.pk, "bbcode"),
            *urls("act", android.pk, "borrow"),
            *urls("own-ruling", android.pk, "unlock_language"),
            *urls("propose-entry", android.pk, "background"),
            *(reverse("edit-request", args=[each.pk]) for each in (event, entry)),
            *urls("benefits", protege.pk),
            *urls("game", Game.objects.first().pk),
            *urls("reverse-entry", LedgerEntry.objects.last().pk),
            *urls("undo-import", campaign, imported.pk),
            *urls("prices", campaign, Price.objects.first().pk),
            *urls("player", campaign, "Zoë"),
            *urls("enter-character", campaign, "Zoë", "lifepath"),
            *urls("reference", campaign, "common"),
            reverse("roller", args=[campaign], query={"roll": "4d6H3", "target": 13, "throw": ""}),
            *urls("keeping", finished.campaign_id),
            *in_the_book(gm),
            *steps(),
            *playing,
            *in_the_crew(gm),
            *mistakes(gm, zoe),
            *in_the_editor(gm),
        ],
        "player": [
            *urls("home notices"),
            *urls("party crew house-rules points", campaign),
            *urls("sheet spend", hero.pk),
            *urls("game", Game.objects.first().pk),
            *urls("desk", campaign),
        ],
        "newcomer": urls("desk party crew players points ledger games npcs", newcomer.campaign_id),
        "stranger": [
            *urls("sign-in"),
            *urls("invited-book invited-copy-book", gm.campaign.invites.first().code),
            *urls("invited-book-chapter", gm.campaign.invites.first().code, "lifepath-schools"),
            accounts.setup_path(),
            accounts.signin_path(zoe.user),
            gm.campaign.invites.first().get_absolute_url(),
            sharing.share(gm, life).get_absolute_url(),
            "/nothing-here/",
        ],
    }
    return pages, {"gm": gm, "player": zoe, "newcomer": newcomer}


def show():
    pages, seats = furnish()
    gm, campaign = seats["gm"], seats["gm"].campaign_id
    facts = {
        "pages": pages,
        "refused": {f"player {reverse('desk', args=[campaign])}": 403, "stranger /nothing-here/": 404},
        "sessions": {who: sign_in(seat).session.session_key for who, seat in seats.items()},
        "left_out": left_out(sign_in(gm), [url for each in pages.values() for url in each]),
        "faults": [
            render_to_string("500.html", {"status": 500, "sentence": "Try again."}),
            render_to_string("accounts/locked_out.html", {"failure_limit": 10}),
            # The set-up page is shown only while there is no operator, so this one cannot be served beside it.
            render_to_string(
                "accounts/make_signin_link.html", {"form": SignInLinkForm(), "url": "http://127.0.0.1/", "days": 2}
            ),
        ],
    }
    json.dump(facts, sys.stdout)


def left_out(browser, shown):
    """The names of the routes that answer a GET, and are not among those shown."""
    paths = [url.partition("?")[0] for url in shown if url != "/nothing-here/"]
    seen = {resolve(path).route for path in paths}
    others = (re.sub(r"<\w+>", "1", f"/{route}") for route in every_route(get_resolver().url_patterns))
    ours = (path for path in others if not path.startswith(("/api/", "/^api/", "/admin/")))
    return sorted(
        resolve(path).url_name
        for path in ours
        if resolve(path).route not in seen and browser.get(path).status_code != 405
    )
