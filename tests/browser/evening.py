"""A table in the middle of an evening. It runs in that installation's shell, and prints its sessions and pages."""

import json
import sys
from datetime import date
from random import Random

from django.urls import reverse

from campaigns import accounts
from campaigns.seats import seating
from characters.wizard import starting
from chargen_site.services import open_campaign
from events import rulings
from points import games
from tests.browser.showroom import sign_in
from tests.browser.site import PASSWORD
from tests.samples.playing import finish, move


def until(step, gm, player, random):
    while True:
        dossier = starting.start(player, "lifepath")
        while dossier.prompt.step not in (step, "submit"):
            dossier = move(gm, dossier, random)
        if dossier.prompt.step == step:
            return dossier.character
        rulings.reject(gm, dossier.character)


def furnish():
    gm, random = open_campaign(accounts.create_user("Morgan", may_open_campaigns=True), "Outer Reach"), Random(1)
    code = gm.campaign.invites.get().code
    ann, *others = (seating.join(accounts.create_user(name), code) for name in ("Ann", "Ben", "Cleo"))
    accounts.set_password(ann.user, PASSWORD)
    hero, in_a_scene = (finish(gm, starting.start(ann, "array"), random) for _ in range(2))
    ann.notices.update(is_read=True)
    rulings.give(gm, in_a_scene, ["gear: Lamp"])
    rulings.play(gm, in_a_scene, {"title": "A knock", "text": "It comes again, and louder. " * 40, "open": True})
    waiting = [until("gm_moment", gm, player, random) for player in others]
    here = gm.campaign_id
    pages = {
        **{name: reverse(name, args=[here]) for name in ("desk", "players", "award", "house-rules")},
        **{name: reverse(name, args=[hero.pk]) for name in ("sheet", "words", "journal")},
        "game": games.record(gm, date(2024, 3, 1), [hero]).get_absolute_url(),
        "compose": reverse("compose", args=[waiting[0].pk]),
        "scene": in_a_scene.get_absolute_url(),
        "thread": reverse("thread", args=[in_a_scene.pk]),
        "writing": until("identity", gm, ann, random).get_absolute_url(),
        "skill": reverse("pack-edit", args=[here, "lifepath", "skills/0"]),
    }
    sessions = {who: sign_in(seat).session.session_key for who, seat in (("gm", gm), ("ann", ann))}
    json.dump({"pages": pages, "sessions": sessions}, sys.stdout)
