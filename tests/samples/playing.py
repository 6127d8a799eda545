"""The bot at a table, for making a sample backup and for playing on from one. It needs Django set up."""

from random import Random

from django.test import Client
from django.urls import reverse

from campaigns.models import Role
from characters.dossier import Dossier
from characters.models import Character
from characters.wizard import services
from events import rulings
from events.requests import decisions
from points import bookkeeping
from rules.bots import random_player as bot


def move(gm, dossier, random):
    """One step, by whoever's move it is."""
    character, prompt = dossier.character, dossier.prompt
    if prompt.kind != "wait":
        return services.take_step(character.player, character, character.version, bot.answer(prompt, random))
    if prompt.step == "spe_approval":
        decisions.decide(gm, character.requests.get(status="pending"), approve=True)
        return Dossier.open(Character.objects.get(pk=character.pk))
    if prompt.step == "event_open":
        return rulings.close(gm, character, "It passes.", [])
    return (rulings.approve if prompt.step == "review" else rulings.skip)(gm, character)


def finish(gm, dossier, random):
    while dossier.character.in_progress:
        dossier = move(gm, dossier, random)
    return dossier.character


def play_on():
    """Opens every character's pages, takes each draft to its approval, and adds to each player's points."""
    random, browser = Random(1), Client()
    for character in Character.objects.all():
        gm = character.campaign.memberships.filter(role=Role.GM).first()
        browser.force_login(gm.user, backend="django.contrib.auth.backends.ModelBackend")
        for page in ("wizard", "sheet", "journal"):
            assert browser.get(reverse(page, args=[character.pk]), follow=True).status_code == 200
        finish(gm, Dossier.open(character), random)
        bookkeeping.award(gm, "spe", 1, player=character.player)
    assert browser.get(reverse("desk", args=[gm.campaign_id])).status_code == 200
