"""Plays the lives. It needs no database, and the same seed gives the same report in any number of processes."""

import gc
import secrets
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import cached_property
from math import ceil
from random import Random

from campaigns.heavy.processes import cores, elsewhere
from packs.simulator import summing_up
from packs.simulator.census import Census
from packs.simulator.report import PlayerName, Report
from packs.simulator.totals import merge
from rules.bots import autoplay
from rules.bots.random_player import RandomPlayer
from rules.bots.sensible import SensiblePlayer
from rules.core.method import AnyMethod
from rules.core.turn import AnySetting, Setting
from rules.house_rules import HouseRules
from rules.lifepath.method import Lifepath
from rules.methods import METHODS
from rules.notation.errors import RuleError
from rules.notation.rolls import Dice
from rules.notation.words import listing, quoted
from rules.schema.pack import Pack

LIFEPATH = Lifepath()
"""What is played when no method is named."""
USUAL_LIVES = 2_000
MAX_LIVES = 100_000
MAX_SEED = 999_999_999
PLAYERS: dict[PlayerName, type[RandomPlayer]] = {"sensible": SensiblePlayer, "random": RandomPlayer}
BATCH = 250
"""Each batch of lives has dice of its own, so it does not matter which process plays it."""
BATCHES_WORTH_A_PROCESS = 4


def new_seed() -> int:
    """Short enough to read out."""
    return secrets.randbelow(100_000)


def check_size(lives: int, seed: int) -> None:
    if not 1 <= lives <= MAX_LIVES:
        raise RuleError(f"Ask for at least 1 life, and at most {MAX_LIVES:,}.", field="lives")
    if not 0 <= seed <= MAX_SEED:
        raise RuleError(f"A seed is a whole number from 0 to {MAX_SEED:,}.", field="seed")


def methods_of(pack: str) -> list[str]:
    return [name for name, method in METHODS.items() if method.pack_owner.name == pack]


def method_for(pack: Pack, name: str | None = None) -> AnyMethod:
    """The one that is named, or else the first that plays this pack."""
    fitting = methods_of(pack.method)
    if name not in (None, *fitting):
        raise RuleError(f"This pack is for {listing(fitting, 'or')}, and not for {quoted(name)}.", field="method")
    return METHODS[name or fitting[0]]


def setting_for(pack: Pack, rules: HouseRules, method: str | None = None) -> AnySetting:
    return Setting(
        method=method_for(pack, method),
        rules=autoplay.unattended(rules),
        revision=0,
        revisions=lambda revision: pack,
        closes_scenes=True,
    )


@dataclass(frozen=True)
class Run:
    """All that a process needs to play any batch."""

    pack: Pack
    rules: HouseRules
    method: str | None
    lives: int
    seed: int
    player: PlayerName

    @cached_property
    def setting(self) -> AnySetting:
        return setting_for(self.pack, self.rules, self.method)

    def numbers_in(self, batch: int) -> range:
        return range(batch * BATCH + 1, min((batch + 1) * BATCH, self.lives) + 1)

    def play(self, batch: int, progress: Callable[[int], object] = int) -> Census:
        random, census, finished = Random(batch * (MAX_SEED + 1) + self.seed), Census(), []
        dice = Dice(random.randrange)
        for number in self.numbers_in(batch):
            with _uncollected():
                if life := census.add(autoplay.play(PLAYERS[self.player](random), dice, self.setting)):
                    finished.append(life)
            progress(number)
        census.measure(finished, self.setting)
        return census


@contextmanager
def _uncollected() -> Iterator[None]:
    """A life's turns are all freed at its end. Searching them for garbage before then takes a twentieth of the time."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


def simulate(
    pack: Pack,
    rules: HouseRules,
    *,
    lives: int,
    seed: int,
    player: PlayerName = "sensible",
    progress: Callable[[int], None] | None = None,
    method: str | None = None,
    processes: int | None = None,
) -> Report:
    """`progress` is told after each life how many are played, and may raise to stop the rest.

    `processes` is the most that it may use, and is one for each core if left out. A short run uses fewer.
    """
    check_size(lives, seed)
    if processes is not None and processes < 1:
        raise RuleError("Ask for at least 1 process.", field="processes")
    run = Run(pack, rules, method_for(pack, method).name, lives, seed, player)
    census = _play(run, processes or cores(), progress or int)
    return summing_up.report(census, run.setting, lives=lives, seed=seed, player=player)


def _play(run: Run, most_processes: int, progress: Callable[[int], object]) -> Census:
    """This process and the others take the batches in turn."""
    batches, census = range(ceil(run.lives / BATCH)), Census()
    many = max(min(most_processes, len(batches) // BATCHES_WORTH_A_PROCESS), 1)
    with ExitStack() as stack:
        others: list[Iterator[Census]] = [
            stack.enter_context(elsewhere(run.play, batches[first::many])) for first in range(1, many)
        ]
        for batch in batches:
            if turn := batch % many:
                merge(census, next(others[turn - 1]))
                for number in run.numbers_in(batch):
                    progress(number)
            else:
                merge(census, run.play(batch, progress))
    return census
