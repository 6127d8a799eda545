"""The sample campaign. The bot plays it through the same services as a person would."""

from itertools import count
from random import Random
from typing import NamedTuple

from django.db import transaction

from campaigns import accounts
from campaigns.models import Campaign, Membership, User
from campaigns.seats import seating
from characters.dossier import Dossier
from characters.wizard import services, starting
from chargen_site import demo_play
from chargen_site.services import open_campaign
from events import dealing, rulings
from rules.bots.author import Author
from rules.common.scenes import EventOpen
from rules.lifepath.method import Lifepath

NAME = "The Lantern Reach (sample)"


class Part(NamedTuple):
    player: str
    career: str
    left_at: str | None
    """The step at which the bot leaves the character, after a term and an event. With none, it is approved."""
    texts: dict[str, str]


CAST = [
    Part(
        "Ann",
        "Survey Corps",
        None,
        {
            "name": "Ottilie Brandt",
            "pronouns": "she/her",
            "homeworld": "Corrow Deep",
            "family": "A pump engineer and a pawnbroker, who agreed on nothing but her.",
            "childhood": "Learned the tunnels by their echoes, and was lost only once, on purpose.",
        },
    ),
    Part(
        "Ben",
        "Free Trader",
        "review",
        {
            "name": "Joaquim Sato",
            "pronouns": "he/him",
            "homeworld": "Meridian",
            "family": "Old money, most of it owed.",
        },
    ),
    Part(
        "Cleo",
        "Navy",
        "gm_moment",
        {"name": "Wren Adeyemi", "pronouns": "they/them", "homeworld": "Tarn", "adolescence": "Stowed away twice."},
    ),
    Part("Dev", "Marines", "path", {"name": "Halloran Pike", "pronouns": "he/him", "homeworld": "Pell's Landing"}),
]


@transaction.atomic
def add_sample_campaign(host: User | None = None) -> Campaign:
    """`host` is its GM. With none, an account is made for that too."""
    gm = open_campaign(host or _sample_account("GM", may_open_campaigns=True), NAME)
    code = gm.campaign.invites.get().code
    demo_play.write_the_setting(gm)
    for part in CAST:
        _cast(gm, seating.join(_sample_account(part.player), code), part)
    demo_play.play_an_evening(gm, list(gm.campaign.characters.all()))
    return gm.campaign


def _sample_account(name: str, *, may_open_campaigns: bool = False) -> User:
    """Always a new account: the demo prints sign-in links, and must never print one for a real person."""
    names = (f"Sample {name} {number}" if number > 1 else f"Sample {name}" for number in count(1))
    return accounts.create_user(
        next(each for each in names if accounts.find_user(each) is None), may_open_campaigns=may_open_campaigns
    )


def _cast(gm: Membership, player: Membership, part: Part) -> None:
    """The dice are honest, so a life that does not come to the part's step is thrown away and another is lived."""
    fits = False
    while not fits:
        with transaction.atomic():
            fits = _live(gm, player, part)
            transaction.set_rollback(not fits)


def _live(gm: Membership, player: Membership, part: Part) -> bool:
    bot = Author(Random(), taken=(), aim=part.career, known=part.texts)
    dossier = starting.start(player, Lifepath.name)
    while (prompt := dossier.prompt) and not (prompt.step == part.left_at and _has_served(dossier)):
        if prompt.kind == "wait":
            dossier = _rule(gm, dossier)
        else:
            answer = bot.answer(dossier.state, dossier.setting)
            # It would stay on to the end, and never choose a path again.
            answer = "leave" if prompt.step == "stay_or_leave" and part.left_at == "path" else answer
            dossier = services.take_step(player, dossier.character, dossier.character.version, answer)
    return _has_served(dossier) and (prompt is None) == (part.left_at is None)


def _has_served(dossier: Dossier) -> bool:
    return bool(dossier.numbers["careers"] and dossier.state.events)


def _rule(gm: Membership, dossier: Dossier) -> Dossier:
    if dossier.character.status == "submitted":
        rulings.give(gm, dossier.character, ["gear: Patched vacc suit", "gear: Signal lantern", "credits +1200"])
        return rulings.approve(gm, dossier.character)
    if isinstance(dossier.state.front, EventOpen):
        return rulings.close(gm, dossier.character)
    card = dealing.card_in_hand(dossier)
    return rulings.play(gm, dossier.character, card.event.as_json()) if card else rulings.skip(gm, dossier.character)
