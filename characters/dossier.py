"""A stored character, opened for the rules."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from typing import Any, TypeVar, cast

from django.db.models import Case, F, QuerySet, Value, When

from campaigns import ledger
from campaigns.models import Campaign
from characters import holdings, proteges
from characters.models import Character, Side
from packs import revisions
from rules import snapshots
from rules.common import moments, play, rulings
from rules.common.effects import rows
from rules.common.scenes import EventOpen
from rules.core import engine
from rules.core.method import AnyMethod
from rules.core.moves import Offer
from rules.core.prompts import Prompt
from rules.core.sheets import Sheet
from rules.core.state import GONE, Occasion, State
from rules.core.steps import Answer
from rules.core.turn import AnySetting, Setting
from rules.methods import METHODS, shared_packs
from rules.notation.vocabulary import Vocabulary
from rules.schema.checks import Check
from rules.schema.events import Event
from rules.schema.game import Game

T = TypeVar("T")


@dataclass(frozen=True)
class Dossier:
    """A view of one moment: after a step, open the character again."""

    character: Character
    revision: int
    """The current one of its method's pack."""
    balance: ledger.BalanceOf = ledger.balance
    changing: str = ""
    """An earlier step, if that is the one to be asked."""

    @classmethod
    def open(cls, character: Character) -> "Dossier":
        return cls(character, revisions.current(character.campaign)[character.method])

    @classmethod
    def open_all(cls, characters: QuerySet[Character], balance: ledger.BalanceOf = ledger.balance) -> list["Dossier"]:
        """In one query."""
        return [cls(each, each.revision, balance) for each in with_revision(characters)]

    @classmethod
    def get(cls, characters: QuerySet[Character], character_id: int) -> "Dossier":
        found = with_revision(characters).get(pk=character_id)
        return cls(found, found.revision)

    @classmethod
    def open_behind(cls, campaign: Campaign, pack: str) -> list["Dossier"]:
        """Those that are still at the table, and keep an older game than this pack's."""
        methods = [name for name, method in METHODS.items() if method.pack_owner.name == pack]
        present = campaign.characters.filter(method__in=methods).exclude(status__in=GONE)
        return [dossier for dossier in cls.open_all(present.select_related("player__user")) if dossier.is_behind]

    def again(self) -> "Dossier":
        return Dossier(self.character, self.revision)

    def revisiting(self, step: str) -> "Dossier":
        return Dossier(self.character, self.revision, changing=step)

    @cached_property
    def fingerprint(self) -> str:
        """Differs whenever the character, or what the rules make of it, does."""
        character = self.character
        facts = (character.pk, character.version, character.texts, character.awaits, str(character.player))
        wishes = (character.appetite, character.has_automatic_events)
        # Sorted, because PostgreSQL gives keys back in an order of its own.
        return json.dumps([facts, wishes, self.revision, character.campaign.chosen_rules], sort_keys=True)

    @property
    def method(self) -> AnyMethod:
        return METHODS[self.character.method]

    @cached_property
    def setting(self) -> AnySetting:
        character, rules = self.character, self.character.campaign.house_rules
        return Setting(
            method=self.method,
            rules=rules.model_copy(update={"gm_moments": "auto"}) if character.has_automatic_events else rules,
            revision=self.revision,
            revisions=revisions.content,
            removed=partial(revisions.removed, self.revision),
            name=character.name,
            texts=character.texts,
            player_spe=lambda: holdings.spe_for_extras(character.player),
            prepared=Event.model_validate(character.prepared[0]) if character.prepared else None,
        )

    def once(self, work: Callable[["Dossier"], T]) -> T:
        """`work(dossier)`, remembered between requests. It may use nothing but the state, the texts and the rules."""
        known = _worked_out(self._as_opened)
        if work in known:
            return cast(T, known[work])
        found = work(self)
        # A service writes to the character that it has opened.
        if self._as_opened == self._inputs():
            known[work] = found
        return found

    def _inputs(self) -> str:
        """With the state itself, since a version that was rolled back is given out again."""
        character = self.character
        own = (character.pk, character.version, character.state, character.texts, character.has_automatic_events)
        return repr((own, self.revision, character.campaign.chosen_rules))

    @cached_property
    def _as_opened(self) -> str:
        return self._inputs()

    @cached_property
    def state(self) -> State:
        return self.once(_state)

    @cached_property
    def asking(self) -> State:
        """The state with the step that is to be asked in front."""
        return engine.revisit(self.state, self.changing, self.setting) if self.changing else self.state

    @cached_property
    def prompt(self) -> Prompt | None:
        return engine.prompt(self.asking, self.setting)

    @cached_property
    def answers(self) -> list[Answer]:
        return self.method.answers(self.state, self.setting, self.character.texts)

    @cached_property
    def actions(self) -> list[Offer]:
        return self.once(_actions)

    @cached_property
    def own_rulings(self) -> list[Offer]:
        """Those that its method adds to the GM's."""
        return [move.offer(self.state, self.setting) for move in self.method.rulings]

    @property
    def gear(self) -> tuple[str, ...]:
        return self.method.gear(self.state, self.character.texts)

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return self.method.vocabulary_of(self.state, self.setting)

    @cached_property
    def outline(self) -> Sheet:
        """The sheet without the history of its numbers, which would need the journal."""
        return self.once(_outline)

    @cached_property
    def xp(self) -> int:
        return proteges.xp_of(self.character, self.balance)

    @property
    def game(self) -> Game:
        return self.setting.game_of(self.state)

    @property
    def is_behind(self) -> bool:
        """Whether its pack's game has changed since it began."""
        return self.state.game != self.setting.kept_game

    @cached_property
    def level_earned(self) -> int | None:
        """A higher level than it has, if its game's `levels` say that its XP has reached one."""
        if self.character.status != "approved" or not rows.levels(self.state, self.setting):
            return None
        level = rulings.level_earned(self.state, self.xp, self.setting)
        return level if level > self.state.level else None

    def odds_of(self, check: Check) -> float | None:
        if any(self.method.too_early_for(self.state, name) for name in check.attribute):
            return None
        return self.method.attempt(self.state, check, self.setting).odds

    @property
    def waits_for_gm(self) -> bool:
        return self.character.awaits == Side.GM

    @property
    def waits_for_player(self) -> bool:
        return self.character.awaits == Side.PLAYER

    @property
    def in_open_event(self) -> bool:
        return isinstance(self.state.front, EventOpen)

    @property
    def occasion(self) -> Occasion | None:
        return moments.occasion_at_hand(self.state)

    @property
    def occasion_key(self) -> str:
        """Unlike the version, it holds while the player goes on, and changes with the next event or GM moment."""
        occasion = self.occasion
        return f"{len(self.state.events)} {occasion.when} {occasion.age}" if occasion else str(len(self.state.events))

    @property
    def joining(self) -> str:
        """How it came to the party, in its player's words."""
        return " ".join(filter(None, map(self.character.texts.get, self.method.story_closes_with)))

    @property
    def doing(self) -> str:
        return self.state.front.doing if self.state.front else self.state.status.title()

    @property
    def numbers(self) -> dict[str, Any]:
        return engine.numbers(self.state, self.setting, self.character.texts) | {"xp": self.xp}


@lru_cache(maxsize=256)
def _worked_out(inputs: str) -> dict[object, Any]:
    return {}


def _state(dossier: Dossier) -> State:
    return snapshots.load(dossier.character.state, dossier.setting)


def _outline(dossier: Dossier) -> Sheet:
    return dossier.method.sheet(dossier.state, dossier.setting, dossier.character.texts, ())


def _actions(dossier: Dossier) -> list[Offer]:
    return play.offers(dossier.state, dossier.setting)


def with_revision(characters: QuerySet[Character]) -> QuerySet[Any]:
    shared = (When(method=name, then=Value(pack)) for name, pack in shared_packs().items())
    current = characters.filter(
        campaign__packs__is_current=True, campaign__packs__method=Case(*shared, default="method")
    )
    return current.annotate(revision=F("campaign__packs"))
