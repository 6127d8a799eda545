"""Finished characters that the bot makes for the GM. They are hidden from the players until shown."""

from collections.abc import Collection
from random import SystemRandom

from django.db.models import QuerySet

from campaigns import chance
from campaigns.access import require_gm
from campaigns.locking import changing
from campaigns.models import Campaign, Membership
from characters import journal
from characters.access import visible
from characters.dossier import Dossier
from characters.models import Character
from characters.wizard import starting
from packs import revisions
from rules.bots import autoplay
from rules.bots.author import Author
from rules.common import rulings
from rules.core.state import GONE
from rules.core.turn import AnySetting, AnyTurn
from rules.lifepath.pack import Career
from rules.notation.errors import RuleError
from rules.notation.words import quoted, suggestion
from rules.schema.content import find, offered

MOST_AT_ONCE = 20
LIVES_TO_REACH_A_CAREER = 20


def of(viewer: Membership) -> QuerySet[Character]:
    return visible(viewer).filter(is_npc=True).exclude(status__in=GONE)


def careers(campaign: Campaign, method: str) -> tuple[Career, ...]:
    return tuple(offered(getattr(revisions.pack_of(campaign, method), "careers", ())))


def make(gm: Membership, method: str, count: int = 1, career: str = "") -> list[Dossier]:
    """They cost nothing, their events are drawn, and they are approved as they come."""
    if not 1 <= count <= MOST_AT_ONCE:
        raise RuleError(f"Ask for at least 1, and at most {MOST_AT_ONCE} at a time.", field="count")
    with changing(require_gm(gm).campaign_id) as campaign:
        game = starting.allowed_method(campaign, method)
        aim = career and _career_named(careers(campaign, method), career)
        made = []
        for _ in range(count):
            unborn = game.start(revisions.setting_of(campaign, game))
            dossier = Dossier.open(
                starting.create(
                    campaign, gm, game, unborn, is_npc=True, is_hidden=True, is_counted=False, has_automatic_events=True
                )
            )
            turns = _live(dossier.setting, aim, taken=set(campaign.characters.values_list("name", flat=True)))
            approval = rulings.rule(turns[-1][1].state, rulings.approve, chance.dice(), dossier.setting)
            made.append(journal.record_whole(dossier, [*turns, ("approve", approval)]))
        return made


def _career_named(choices: tuple[Career, ...], typed: str) -> str:
    if not choices:
        raise RuleError("This method has no careers to aim at.", field="career")
    if career := find(choices, typed):
        return career.name
    advice = suggestion(typed, (each.name for each in choices))
    raise RuleError(f"{quoted(typed)} is not a career in this pack.{advice}", field="career")


def _live(setting: AnySetting, aim: str, taken: Collection[str]) -> list[tuple[str, AnyTurn]]:
    """The dice are honest, so a life that ends in death or misses its career is thrown away, and another lived."""
    for _ in range(LIVES_TO_REACH_A_CAREER):
        author = Author(SystemRandom(), taken=taken, aim=aim)
        turns = [(step.name, turn) for step, _, turn in autoplay.play(author, chance.dice(), setting)]
        if turns[-1][1].state.death:
            continue
        if not aim or any(span.kind == "career" and span.label == aim for _, turn in turns for span in turn.spans):
            return turns
    if not aim:
        raise RuleError(f"In {LIVES_TO_REACH_A_CAREER} lives nobody survived the making. Check the pack's deaths.")
    raise RuleError(f"In {LIVES_TO_REACH_A_CAREER} lives nobody got into {aim}. Check its application.", field="career")


def show(gm: Membership, character: Character) -> Dossier:
    """For good: from now on it may be in the books, which everyone reads."""
    require_gm(gm)
    with journal.locked(character) as dossier:
        dossier.character.is_hidden = False
        dossier.character.save(update_fields=["is_hidden"])
        return dossier


def hand_over(gm: Membership, character: Character, player: Membership) -> Dossier:
    """A ready-made character costs its player nothing, and has no bearing on the free roll."""
    require_gm(gm)
    with journal.locked(character) as dossier:
        npc = dossier.character
        if not npc.is_npc or npc.status != "approved":
            raise RuleError(f"Only an NPC in play can be handed over, and {npc} is not one.")
        # What the GM asked for was free, and must not be paid from the player's points.
        journal.lapse_requests(npc)
        npc.player, npc.is_npc, npc.is_hidden, npc.has_automatic_events = player, False, False, False
        return journal.rule(gm, dossier, "hand_over", lambda turn: turn.say("remark", f"Handed to {player}"))
