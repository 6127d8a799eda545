"""Finished characters of every method, played by the bot through the services."""

from io import BytesIO
from random import Random
from unittest import mock

from PIL import Image

from characters.wizard import services, starting
from events import dealing, rulings
from rules.bots import random_player as bot
from rules.common import moments
from rules.notation.rolls import Dice
from tests.table import Life, ok


def finish(table, method, seed=1, player=None):
    """Plays and approves a character. The GM's own costs nothing."""
    random, player = Random(seed), player or table.gm
    with mock.patch("campaigns.chance.dice", return_value=Dice(random.randrange)):
        dossier = starting.start(player.seat, method)
        while prompt := dossier.prompt:
            character = dossier.character
            if prompt.step == "review":
                dossier = rulings.approve(table.gm.seat, character)
            elif prompt.step == "event_open":
                dossier = rulings.close(table.gm.seat, character)
            elif prompt.kind != "wait":
                dossier = services.take_step(player.seat, character, character.version, bot.answer(prompt, random))
            elif card := moments.draw(dealing.fitting_decks(dossier), Dice(random.randrange)):
                dossier = rulings.play(table.gm.seat, character, card[1].as_json())
            else:
                dossier = rulings.skip(table.gm.seat, character)
    return Life(table, player, ok(player.get(f"characters/{dossier.character.pk}/")))


def export(life, kind, by=None, **query):
    reply = (by or life.player).get(f"{life.route}export/{kind}/", **query)
    assert reply.status_code == 200, reply.content
    return reply.content


def write(life, **texts):
    ok(life.player.patch(life.route, {"texts": texts}))
    return life.look()


def award(life, xp, reason="The heist"):
    entry = {"currency": "xp", "amount": xp, "character": life.id, "reason": reason}
    ok(life.table.gm.post(f"{life.table.route}ledger/", entry), 201)
    return life.look()


def picture(image=None, kind="PNG", **options):
    file = BytesIO()
    (image or Image.radial_gradient("L")).save(file, kind, **options)
    return file.getvalue()
