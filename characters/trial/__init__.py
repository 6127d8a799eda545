"""A throw-away character, with which a GM tries a change to a pack before saving it.

It is never stored. It is only a seed and its moves, and is played again from the start for each request. So when the
GM changes the pack once more, the same dice and answers go through the new rules.
"""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from random import Random

from rules.bots import autoplay, random_player
from rules.common.effects.chapters import words_above
from rules.core import engine
from rules.core.method import AnyMethod
from rules.core.prompts import Prompt
from rules.core.review import Submit
from rules.core.sheets import Sheet
from rules.core.state import State
from rules.core.turn import AnySetting, AnyTurn, Setting
from rules.notation.errors import RuleError
from rules.notation.rolls import Dice
from rules.schema.game import Game
from rules.schema.house_rules import BaseHouseRules
from rules.schema.pack import Pack

MOST_MOVES = 500
TOO_LONG = f"A trial ends after {MOST_MOVES} steps. The pack may go round in a circle."


@dataclass(frozen=True)
class Move:
    step: str
    answer: object = None
    dice: list[int] = field(default_factory=list)


class Trial:
    def __init__(self, method: AnyMethod, pack: Pack, rules: BaseHouseRules, seed: int) -> None:
        """Events are drawn, since no GM deals them. Faces may always be typed, so that any row can be tried."""
        rules = autoplay.unattended(rules).model_copy(update={"dice": "table"})
        self.setting: AnySetting = Setting(
            method=method, rules=rules, revision=0, revisions=lambda _: pack, closes_scenes=True
        )
        self.seed = seed
        self.moves: list[Move] = []
        self.texts: dict[str, str] = {}
        self.latest: list[AnyTurn] = []
        """The last move, and all that followed it unasked."""
        self.state: State
        dice = self._dice()
        self._settle(engine.begin(self.setting, dice), dice)

    def replay(self, moves: Iterable[Move]) -> str:
        """As far as they still fit. Says why the next one does not, if there is one."""
        for move in moves:
            try:
                self.take(move)
            except RuleError as error:
                return str(error)
        return ""

    def take(self, move: Move) -> None:
        if self.is_over or self.state.queue[0].name != move.step:
            raise RuleError("Another step is asked here now.")
        if len(self.moves) >= MOST_MOVES:
            raise RuleError(TOO_LONG)
        dice = self._dice(move.step)
        self._settle(engine.advance(self.state, move.answer, replace(dice, typed=move.dice), self.setting), dice)
        self.moves.append(move)

    def play_on(self, until: Callable[["Trial"], bool] = lambda _: False) -> None:
        """A bot takes at least one step, and goes on to the end or to the step that is wanted."""
        while (prompt := self.prompt) is not None:
            self.take(Move(prompt.step, random_player.answer(prompt, Random(f"{self.seed} {len(self.moves)}"))))
            if until(self):
                return

    def meets(self, name: str) -> bool:
        """Whether the step that is asked is about the table, chapter, event or option of this name."""
        if (prompt := self.prompt) is None:
            return False
        options = (option.label for option in getattr(prompt, "options", ()))
        return name in (self.chapter, prompt.title, getattr(prompt, "table", None), *options)

    def _dice(self, step: str = "") -> Dice:
        return Dice(Random(f"{self.seed} {len(self.moves)} {step}").randrange)

    def _settle(self, turn: AnyTurn, dice: Dice) -> None:
        turns = [turn]
        while following := autoplay.by_itself(turns[-1].state, dice, self.setting):
            turns.append(following)
            if len(turns) > MOST_MOVES:
                raise RuleError(TOO_LONG)
        self.state, self.latest = turns[-1].state, turns
        self.texts |= turn.texts
        if "name" in turn.texts:
            self.setting = replace(self.setting, name=turn.texts["name"])

    @property
    def is_over(self) -> bool:
        return self.state.front is None or isinstance(self.state.front, Submit)

    @property
    def prompt(self) -> Prompt | None:
        return None if self.is_over else engine.prompt(self.state, self.setting)

    @property
    def chapter(self) -> str:
        return engine.chapter(self.state)

    @property
    def words_above(self) -> str:
        return words_above(self.state)

    @property
    def game(self) -> Game:
        return self.setting.game_of(self.state)

    @property
    def gear(self) -> list[tuple[str, int]]:
        return list(Counter(self.setting.method.gear(self.state, self.texts)).items())

    @property
    def sheet(self) -> Sheet:
        return self.setting.method.sheet(self.state, self.setting, self.texts, ())
