"""Tries an imported campaign before it is kept: its packs, every state that play can reach, and its pages."""

from collections.abc import Iterator
from contextlib import suppress
from copy import copy
from dataclasses import fields, is_dataclass
from random import Random
from typing import Annotated, Any, Literal

from django.db import transaction
from django.http import HttpRequest
from django.urls import resolve, reverse
from django_htmx.middleware import HtmxDetails
from pydantic import BaseModel, Field, RootModel

from campaigns.models import Campaign, Membership
from characters.dossier import Dossier
from characters.exports import document
from characters.exports.archive import check_sizes
from characters.journal.reading import SETTLED_FOR_GOOD, JournalRecord
from characters.models import Character, Request
from chargen_site.archives.files import blaming
from events.requests import entries
from packs import revisions
from packs.book import prose
from packs.book.services import MOST_PAGES
from rules import snapshots
from rules.bots import random_player as bot
from rules.common import rulings
from rules.core import engine
from rules.core.state import State
from rules.core.turn import AnySetting
from rules.notation import limits
from rules.notation.errors import RuleError
from rules.notation.rolls import Dice
from rules.schema import problems
from rules.schema.events import Event

OF_THE_CAMPAIGN = (
    "players house-rules reference book hold crew notebook npcs locker points games ledger prices desk party"
)
OF_A_CHARACTER = "sheet journal gm-character"
STEPS_AHEAD = 12
COUNTED = ("age", "start_age", "years", "level")
"""The rules and the timelines count up to these one by one."""


class Bought(BaseModel):
    buys: Literal["character", "words"]


class BoughtEffects(BaseModel):
    buys: Literal["effects"]
    effects: list[str]


class BoughtReroll(BaseModel):
    buys: Literal["reroll"]
    number: Annotated[int, Field(ge=1, le=limits.AMOUNT)]


class BoughtProtege(BaseModel):
    buys: Literal["protege"]
    method: str


Purchase = RootModel[Annotated[Bought | BoughtEffects | BoughtReroll | BoughtProtege, Field(discriminator="buys")]]


def prove(gm: Membership) -> None:
    campaign = gm.campaign
    packs = dict(campaign.packs.values_list("pk", "method"))
    for revision, method in packs.items():
        with blaming(f"A revision of the pack “{method}”"):
            if revisions.content(revision).method != method:
                raise RuleError("It is another method's.")
    for owner in revisions.methods():
        with blaming(f"The pack “{owner.name}”"):
            owner.read_pack(revisions.as_json(revisions.pack_of(campaign, owner.name)), campaign.house_rules)
    with blaming("The book"):
        _prove_book(campaign)
    for character in campaign.characters.iterator(chunk_size=10):
        with blaming(f"The character “{character}”"):
            dossier = Dossier.open(character)
            _prove_journal(dossier, {pk for pk in packs if packs[pk] == packs[dossier.revision]})
            for request in character.requests.iterator():
                _prove_request(request)
            document.of(JournalRecord.for_viewer(gm, dossier))
            for page in [*OF_A_CHARACTER.split(), *(["wizard"] if dossier.prompt else [])]:
                _open(gm, page, character.pk)
    for page in OF_THE_CAMPAIGN.split():
        with blaming(f"The page “{page}”"):
            _open(gm, page, campaign.pk)


def _prove_book(campaign: Campaign) -> None:
    if campaign.pages.count() > MOST_PAGES:
        raise RuleError(f"The limit is {MOST_PAGES} pages.")
    for page in campaign.pages.iterator(chunk_size=10):
        prose.check(limits.clean_text(page.text))


def _prove_journal(dossier: Dossier, packs: set[int]) -> None:
    """The state as it is, and each to which Back or a rewind can return."""
    character = dossier.character
    _prove_state(dossier, character.state, packs)
    if dossier.state.status != character.status:
        raise RuleError("Its status is not that of its state.")
    _play_ahead(dossier.state, dossier.setting)
    is_settled = False
    for step in character.steps.standing().reverse().iterator(chunk_size=20):
        is_settled |= step.name in SETTLED_FOR_GOOD and step.is_final
        if not is_settled:
            _prove_state(dossier, step.state_before, packs)
        elif step.state_before:
            # Taking a purchase back reads what the character had.
            snapshots.load(step.state_before, dossier.setting)


def _play_ahead(state: State, setting: AnySetting) -> None:
    """The bot plays what is queued, which no page has shown yet. Nothing is kept, and the rules may say no."""
    random = Random(0)
    dice = Dice(random.randrange)
    with suppress(RuleError):
        for _ in range(STEPS_AHEAD):
            if turn := engine.resume(state, dice, setting):
                state = turn.state
            elif (prompt := engine.prompt(state, setting)) is None:
                return
            elif prompt.kind == "wait":
                state = rulings.rule(state, rulings.skip, dice, setting).state
            else:
                state = engine.advance(state, bot.answer(prompt, random), dice, setting).state


def _prove_state(dossier: Dossier, state: snapshots.Json, packs: set[int]) -> None:
    character: Character = copy(dossier.character)
    character.state = state
    then = Dossier(character, dossier.revision)
    for name, value in _parts(then.state):
        if name != "revision":
            check_sizes(value, name)
        elif value not in packs:
            raise RuleError("It names a pack that is not in this file.")
        if name in COUNTED and isinstance(value, int) and abs(value) > limits.AGE:
            raise RuleError(f"An age or a level is at most {limits.AGE:,}.")
    _ = then.prompt, then.outline, then.numbers


def _parts(whole: Any, name: str = "") -> Iterator[tuple[str, object]]:
    """Each plain value in a state, under the name of the field that holds it."""
    if is_dataclass(whole):
        for field in fields(whole):
            yield from _parts(getattr(whole, field.name), field.name)
    elif isinstance(whole, dict | tuple | list):
        for each in whole.values() if isinstance(whole, dict) else whole:
            yield from _parts(each, name)
    elif name != "game":
        yield name, whole


def _prove_request(request: Request) -> None:
    if request.currency:
        problems.read(Purchase, request.content)
    elif request.kind == Request.Kind.EVENT:
        problems.read(Event, request.content)
    else:
        problems.read(entries.require_kind(request.character, request.kind).model, request.content)


def _open(gm: Membership, page: str, of: int) -> None:
    """As the GM would, but whatever looking writes, such as a bookmark, is taken back."""
    request: Any = HttpRequest()
    request.method, request.path, request.user = "GET", reverse(page, args=[of]), gm.user
    request.META["HTTP_HOST"], request.htmx = "localhost", HtmxDetails(request)
    request.resolver_match = match = resolve(request.path)
    with transaction.atomic():
        match.func(request, **match.kwargs)
        transaction.set_rollback(True)
