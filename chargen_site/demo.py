"""The sample campaign. The bot plays it through the same services as a person would."""

from itertools import count
from random import Random

from django.db import transaction

from campaigns import accounts, seating
from campaigns.models import Campaign, Membership, User
from characters import services, starting
from characters.dossier import Dossier
from chargen_site.services import open_campaign
from events import dealing, rulings
from rules import bot
from rules.prompts import ChoosePrompt, Prompt, WritePrompt

NAME = "The Lantern Reach (sample)"
LAST_AGE_TO_APPLY = 21

# Each player's character, and the step at which the bot leaves it.
CAST: list[tuple[str, dict[str, str], str | None]] = [
    (
        "Ann",
        {
            "name": "Ottilie Brandt",
            "pronouns": "she/her",
            "homeworld": "Corrow Deep",
            "family": "A pump engineer and a pawnbroker, who agreed on nothing but her.",
            "childhood": "Learned the tunnels by their echoes, and was lost only once, on purpose.",
        },
        None,
    ),
    (
        "Ben",
        {
            "name": "Joaquim Sato",
            "pronouns": "he/him",
            "homeworld": "Meridian",
            "family": "Old money, most of it owed.",
        },
        "review",
    ),
    (
        "Cleo",
        {"name": "Wren Adeyemi", "pronouns": "they/them", "homeworld": "Tarn", "adolescence": "Stowed away twice."},
        "gm_moment",
    ),
    ("Dev", {"name": "Halloran Pike", "pronouns": "he/him", "homeworld": "Pell's Landing"}, "path"),
]


@transaction.atomic
def add_sample_campaign(host: User | None = None) -> Campaign:
    """`host` is its GM. With none, an account is made for that too."""
    gm = open_campaign(host or _sample_account("GM", may_open_campaigns=True), NAME)
    code, random = gm.campaign.invites.get().code, Random()
    for name, texts, last_step in CAST:
        player = seating.join(_sample_account(name), code)
        _play(gm, player, last_step, texts, random)
    return gm.campaign


def _sample_account(name: str, *, may_open_campaigns: bool = False) -> User:
    """Always a new account: the demo prints sign-in links, and must never print one for a real person."""
    names = (f"Sample {name} {number}" if number > 1 else f"Sample {name}" for number in count(1))
    return accounts.create_user(
        next(each for each in names if accounts.find_user(each) is None), may_open_campaigns=may_open_campaigns
    )


def _play(gm: Membership, player: Membership, last_step: str | None, texts: dict[str, str], random: Random) -> None:
    dossier = starting.start(player, player.campaign.house_rules.methods[0])
    while (prompt := dossier.prompt) and prompt.step != last_step:
        if prompt.kind == "wait":
            dossier = _rule(gm, dossier)
        else:
            answer = _answer(dossier, prompt, texts, random)
            dossier = services.take_step(player, dossier.character, dossier.character.version, answer)


def _rule(gm: Membership, dossier: Dossier) -> Dossier:
    if dossier.character.status == "submitted":
        rulings.give(gm, dossier.character, ["gear: Patched vacc suit", "gear: Signal lantern", "credits +1200"])
        return rulings.approve(gm, dossier.character)
    card = dealing.card_in_hand(dossier)
    return rulings.play(gm, dossier.character, card.event.as_json()) if card else rulings.skip(gm, dossier.character)


def _answer(dossier: Dossier, prompt: Prompt, texts: dict[str, str], random: Random) -> object:
    if isinstance(prompt, WritePrompt):
        return texts
    if isinstance(prompt, ChoosePrompt):
        # Terms make a better sample than years of focus, and a sure place ends a run of refusals.
        places = [each for each in prompt.options if each.span and each.span.kind != "focus" and not each.unavailable]
        sure = [each for each in places if each.attempt is None and not dossier.state.events]
        if places:
            return random.choice(sure if sure and (dossier.state.years_old or 0) > LAST_AGE_TO_APPLY else places).id
    return bot.answer(prompt, random)
