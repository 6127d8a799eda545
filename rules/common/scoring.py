"""The steps by which attributes get their first scores: rolled, assigned, bought or fixed, and then swapped."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from rules.common.asking import ask_assign, ask_roll, scores_of
from rules.common.gains import Effects
from rules.common.scores import change_score, roll_scores, set_scores
from rules.core import answers
from rules.core.prompts import AssignPrompt, BuyPrompt, Detail, RollPrompt, SwapPrompt
from rules.core.state import State
from rules.core.steps import AnyStep, Happening, Step
from rules.core.turn import AnySetting, AnyTurn
from rules.core.values import Values
from rules.notation.dice import Notation
from rules.notation.rolls import Roll
from rules.notation.words import count, listing, slot, spelt
from rules.schema.game import Game
from rules.schema.scores import RolledScores

ATTRIBUTES = "Attributes"
ROLLED, ASSIGNED, BOUGHT, GIVEN, SWAP = SOURCES = ("Rolled", "From the array", "Bought", "At the start", "Swap")


def dice_in_order(names: Sequence[str], usual: str, values: Values) -> list[Notation]:
    own = {attribute.name: attribute.dice for attribute in values.game.attributes}
    return [values.to_roll(own.get(name) or usual) for name in names]


def roll_in_order(turn: AnyTurn, names: Sequence[str], dice: Sequence[Notation]) -> None:
    set_scores(turn, {name: roll.total for name, roll in zip(names, turn.roll(names, *dice), strict=True)}, ROLLED)


@dataclass(frozen=True)
class Assign(Step[Any, Any]):
    name = "assign_attributes"
    chapter = doing = ATTRIBUTES
    sets_scores = True
    title: ClassVar[str] = "What are you good at?"
    meanings: ClassVar[Mapping[str, str]] = {}
    """The attributes for which its title was written, if it suits no others."""
    rolls: tuple[Roll, ...]

    @classmethod
    def names(cls, game: Game) -> tuple[str, ...]:
        return game.main

    def wording(self, game: Game) -> str:
        return self.title if tuple(self.meanings) in ((), self.names(game)) else "Which score goes where?"

    def prompt(self, state: State, setting: AnySetting) -> AssignPrompt:
        game = setting.game_of(state)
        meanings = {name: game.meanings[name] for name in self.names(game)}
        return ask_assign(self.name, self.rolls, meanings, title=self.wording(game), game=game)

    def outline(self, state: State, setting: AnySetting) -> AssignPrompt:
        game = setting.game_of(state)
        values, slots = tuple(scores_of(self.rolls, game)), tuple(map(slot, self.names(game)))
        return AssignPrompt(step=self.name, title="", values=values, slots=slots, details=())

    def take(self, turn: AnyTurn, answer: object) -> None:
        scores = answers.assigned(answer, self.names(turn.game), scores_of(self.rolls, turn.game))
        set_scores(turn, scores, ROLLED if self.rolls else ASSIGNED)


@dataclass(frozen=True)
class RollScores(Step[Any, Any]):
    """Where the scores are not rolled, it gives way to the step by which they are got."""

    name = "roll_attributes"
    chapter = doing = ATTRIBUTES
    sets_scores = True
    title: ClassVar[str] = "Let them fall"
    lede: ClassVar[str] = ""
    """For the method's own `dice`. Others are worded as they come."""
    dice: ClassVar[tuple[Notation, ...]] = ()
    assign: ClassVar[type[Assign]] = Assign

    def way(self, game: Game) -> RolledScores:
        return game.scores

    def is_asked(self, state: State, setting: AnySetting) -> bool:
        game = setting.game_of(state)
        return bool(self.way(game).dice and self.assign.names(game))

    def happen(self, turn: AnyTurn) -> None:
        scores = turn.game.scores
        turn.then(*self.afterwards(turn))
        if scores.fixed:
            set_scores(turn, {name: scores.fixed[name] for name in turn.game.main}, GIVEN)
        else:
            turn.then(self.assign(()) if scores.array else BuyScores())

    def afterwards(self, turn: AnyTurn) -> list[AnyStep]:
        swaps = [Swaps()] if turn.game.scores.swaps else []
        return [*swaps, *([Waited()] if turn.state.waiting else [])]

    def prompt(self, state: State, setting: AnySetting) -> RollPrompt:
        game = setting.game_of(state)
        names, dice = self.assign.names(game), self._dice(state, setting)
        if self.way(game).assign == "in order":
            lede = f"In order: {listing(names)}."
        elif tuple(dice) == self.dice and "attributes" not in game.written:
            lede = self.lede
        else:
            lede = f"One roll for each of {listing(names)}. You decide afterwards which gets which."
        return ask_roll(self.name, dice, title=self.title, lede=lede)

    def take(self, turn: AnyTurn, answer: object) -> None:
        game, dice = turn.game, self._dice(turn.state, turn.setting)
        turn.then(*self.afterwards(turn))
        if self.way(game).assign == "in order":
            roll_in_order(turn, self.assign.names(game), dice)
        else:
            turn.then(self.assign(roll_scores(turn, self.chapter, dice)))

    def _dice(self, state: State, setting: AnySetting) -> list[Notation]:
        values = Values(state, setting)
        way, names = self.way(values.game), self.assign.names(values.game)
        assert way.dice, "the step is asked only where there are dice"
        if way.assign == "in order":
            return dice_in_order(names, way.dice, values)
        return [values.to_roll(way.dice)] * len(names)


@dataclass(frozen=True)
class BuyScores(Step[Any, Any]):
    name = "buy_attributes"
    chapter = doing = ATTRIBUTES
    sets_scores = True

    def prompt(self, state: State, setting: AnySetting) -> BuyPrompt:
        game = setting.game_of(state)
        points, costs = game.scores.points or 0, dict(sorted((game.scores.costs or {}).items()))
        return BuyPrompt(
            step=self.name,
            title="What are you good at?",
            lede=f"Spend up to {count(points, 'point')} on your scores. You may leave some unspent.",
            slots=tuple(map(slot, game.main)),
            details=tuple(Detail(name=name, text=game.meanings[name]) for name in game.main),
            points=points,
            costs=costs,
            modifiers={score: game.modifier_of(score) for score in costs if game.has_modifiers},
        )

    def take(self, turn: AnyTurn, answer: object) -> None:
        scores = turn.game.scores
        set_scores(turn, answers.bought(answer, turn.game.main, scores.costs or {}, scores.points or 0), BOUGHT)


@dataclass(frozen=True)
class Swaps(Step[Any, Any]):
    name = "swaps"
    chapter = ATTRIBUTES
    doing = "Swapping"
    noun: ClassVar[str] = "attributes"

    def most(self, game: Game) -> int:
        return game.scores.swaps

    def as_they_stand(self, state: Any, game: Game) -> Mapping[str, str]:
        return {name: f"Now {state.attributes[name]}" for name in game.main}

    def is_asked(self, state: State, setting: AnySetting) -> bool:
        game = setting.game_of(state)
        return self.most(game) > 0 and len(self.as_they_stand(state, game)) > 1

    def prompt(self, state: State, setting: AnySetting) -> SwapPrompt:
        game = setting.game_of(state)
        standing, most = self.as_they_stand(state, game), self.most(game)
        swaps = f"Up to {spelt(most)} swaps, each between any two {self.noun}, one after the other"
        return SwapPrompt(
            step=self.name,
            title="Trade any two?",
            lede=f"{swaps if most > 1 else f'One swap, between any two {self.noun}'}. Or keep them as they are.",
            slots=tuple(map(slot, standing)),
            details=tuple(Detail(name=name, text=text) for name, text in standing.items()),
            max=most,
        )

    def take(self, turn: AnyTurn, answer: object) -> None:
        pairs = answers.swapped(answer, list(self.as_they_stand(turn.state, turn.game)), self.most(turn.game))
        turn.say("remark", "; ".join(f"Swapped {one} and {other}" for one, other in pairs) or "No swaps")
        for one, other in pairs:
            difference = turn.state.attributes[other] - turn.state.attributes[one]
            change_score(turn, one, difference, SWAP)
            change_score(turn, other, -difference, SWAP)


@dataclass(frozen=True)
class Waited(Happening[Any, Any]):
    """The effects that were put by until the attributes were assigned. It comes after the swaps, which move none."""

    name = "waited"

    def happen(self, turn: AnyTurn) -> None:
        waiting = turn.state.waiting
        turn.change(waiting=())
        turn.then(*(Effects((held.effect,), held.source) for held in waiting))
