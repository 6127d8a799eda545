"""What the sample backup holds: every method, a draft at each step that the bot comes to, scenes and points."""

from datetime import date
from random import Random

from campaigns import accounts
from campaigns.seats import seating
from characters.wizard import starting
from chargen_site.demo import add_sample_campaign
from events import rulings, threads
from points import bookkeeping, games, spending
from tests.samples.playing import finish, move

GIVES_UP_AFTER = 3
SCENES = [
    {"title": "A knock at the door", "open": True},
    {"title": "A fork", "choices": [{"label": "Left", "effects": ["credits +5"]}, {"label": "Right"}]},
]


def leave_drafts(gm, method, random):
    """One at each step that the bot comes to."""
    left, lives_with_nothing_new = set(), 0
    while lives_with_nothing_new < GIVES_UP_AFTER:
        dossier = starting.start(gm, method)
        while dossier.character.in_progress and dossier.prompt.step in left:
            dossier = move(gm, dossier, random)
        if dossier.character.in_progress:
            left.add(dossier.prompt.step)
        else:
            lives_with_nothing_new += 1


def leave_scenes(gm, random):
    for event in SCENES:
        dossier = starting.start(gm, "lifepath")
        while dossier.prompt.step != "path":
            dossier = move(gm, dossier, random)
        character = rulings.play(gm, dossier.character, event).character
        threads.write(gm, character, "What do you do? 你呢? 🎲")


def keep_books(gm, random):
    player = seating.join(accounts.create_user("Zoë"), gm.campaign.invites.first().code)
    hero = finish(gm, starting.start(player, "basic"), random)
    games.claim(player, games.record(gm, date(2024, 3, 1), [hero]), hero)
    bookkeeping.award(gm, "xp", 500, "The first dungeon", character=hero)
    bookkeeping.reverse(gm, bookkeeping.award(gm, "spe", 7, "A slip", player=player))
    bookkeeping.award(gm, "spe", 5, "A fine map", player=player)
    spending.ask_in_words(player, hero, "spe", 1, "A family sword")
    starting.start(player, "full")


def play():
    gm, random = add_sample_campaign().memberships.first(), Random(1)
    keep_books(gm, random)
    leave_scenes(gm, random)
    for method in gm.campaign.house_rules.methods:
        leave_drafts(gm, method, random)
