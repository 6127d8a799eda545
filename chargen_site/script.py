"""The Python interface that is offered to scripts. It needs no database and no Django settings.

docs/python.md describes it. Whatever is added here is kept working in every later release.
"""

from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path
from random import Random, SystemRandom
from typing import Any

from packs import files, starters
from rules import snapshots
from rules.bots import autoplay
from rules.bots.random_player import RandomPlayer
from rules.core import engine
from rules.core.turn import AnyTurn, Setting
from rules.house_rules import HouseRules
from rules.methods import METHODS
from rules.notation import odds as exact
from rules.notation.dice import parse
from rules.notation.errors import RuleError as RuleError
from rules.notation.rolls import Dice
from rules.schema import problems
from rules.schema.pack import Pack


def read_pack(path: str | PathLike[str]) -> Pack:
    with Path(path).open("rb") as file:
        return files.read_pack(file.read(files.MAX_BYTES + 1), HouseRules())[1]


def roll(notation: str, seed: int | None = None) -> int:
    return Dice(_chance(seed).randrange).roll(parse(notation))[0].total


def odds(notation: str) -> dict[int, float] | None:
    """The chance of each total, or None if that is too costly to work out."""
    chances = exact.distribution(parse(notation))
    return None if chances is None else {total: float(chance) for total, chance in chances.items()}


class Character:
    """One character in the making, with no GM at the table: events are drawn, and nobody waits."""

    def __init__(
        self,
        method: str,
        pack: Pack | None = None,
        *,
        house_rules: Mapping[str, object] | None = None,
        seed: int | None = None,
    ) -> None:
        rules = problems.read(HouseRules, {"dice": "table", **(house_rules or {}), "methods": [method]})
        content = pack or starters.starter(method)
        if content.method != starters.starter(method).method:
            raise RuleError(f"This is a pack for {content.method}, and not for {method}.")
        self._random = _chance(seed)
        self._setting = Setting(
            method=METHODS[method],
            rules=autoplay.unattended(rules),
            revision=0,
            revisions=lambda _: content,
            closes_scenes=True,
        )
        self._turns: list[AnyTurn] = [engine.begin(self._setting, Dice(self._random.randrange))]
        self._state = self._turns[0].state

    @property
    def prompt(self) -> dict[str, Any] | None:
        """What is asked, in the API's shape. It is None once the character is submitted or dead."""
        asked = engine.prompt(self._state, self._setting) if self._state.status == "draft" else None
        return snapshots.to_json(asked) if asked else None

    def answer(self, answer: object = None, dice: Sequence[int] = ()) -> None:
        """`dice` are faces that were rolled elsewhere. A refusal is a `RuleError`, and changes nothing."""
        turn: AnyTurn | None = engine.advance(self._state, answer, Dice(self._random.randrange, dice), self._setting)
        while turn:
            self._turns.append(turn)
            self._state = turn.state
            turn = autoplay.by_itself(self._state, Dice(self._random.randrange), self._setting)

    def play_on(self) -> None:
        """Answers all the rest at random."""
        player = RandomPlayer(self._random)
        while self._state.status == "draft":
            self.answer(player.answer(self._state, self._setting))

    @property
    def sheet(self) -> dict[str, Any]:
        """As the API's `sheet` field."""
        texts = {name: text for turn in self._turns for name, text in turn.texts.items()}
        return engine.numbers(self._state, self._setting, texts) | {"xp": 0}

    @property
    def journal(self) -> list[str]:
        return [line.text for turn in self._turns for line in turn.lines if line.kind != "bookkeeping"]


def _chance(seed: int | None) -> Random:
    return SystemRandom() if seed is None else Random(seed)
