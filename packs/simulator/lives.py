"""Plays the lives. It needs no database, and the same seed gives the same report."""

import secrets
from collections.abc import Callable
from random import Random

from packs.simulator import findings
from packs.simulator.report import PlayerName, Report
from packs.simulator.tally import Tally, mean
from rules.bots import autoplay
from rules.bots.random_player import RandomPlayer
from rules.bots.sensible import SensiblePlayer
from rules.core.turn import Setting
from rules.house_rules import HouseRules
from rules.lifepath.life import LifeSetting
from rules.lifepath.method import Lifepath
from rules.lifepath.pack import LifepathPack
from rules.notation.errors import RuleError
from rules.notation.rolls import Dice
from rules.schema.content import offered
from rules.schema.pack import Pack

LIFEPATH = Lifepath()
USUAL_LIVES = 2_000
MAX_LIVES = 100_000
MAX_SEED = 999_999_999
PLAYERS: dict[PlayerName, type[RandomPlayer]] = {"sensible": SensiblePlayer, "random": RandomPlayer}


def new_seed() -> int:
    """Short enough to read out."""
    return secrets.randbelow(100_000)


def check_size(lives: int, seed: int) -> None:
    if not 1 <= lives <= MAX_LIVES:
        raise RuleError(f"Ask for at least 1 life, and at most {MAX_LIVES:,}.", field="lives")
    if not 0 <= seed <= MAX_SEED:
        raise RuleError(f"A seed is a whole number from 0 to {MAX_SEED:,}.", field="seed")


def setting_for(pack: LifepathPack, rules: HouseRules) -> LifeSetting:
    return Setting(
        method=LIFEPATH,
        rules=autoplay.unattended(rules),
        revision=0,
        revisions=lambda revision: pack,
        closes_scenes=True,
    )


def simulate(
    pack: Pack,
    rules: HouseRules,
    *,
    lives: int,
    seed: int,
    player: PlayerName = "sensible",
    progress: Callable[[int], None] | None = None,
) -> Report:
    """`progress` is told after each life how many are played, and may raise to stop the rest."""
    assert isinstance(pack, LifepathPack), "no other method has lives"
    check_size(lives, seed)
    random, setting, tally = Random(seed), setting_for(pack, rules), Tally()
    dice = Dice(random.randrange)
    for played in range(1, lives + 1):
        tally.add(autoplay.play(PLAYERS[player](random), dice, setting))
        if progress:
            progress(played)
    careers = [tally.places[career.name].as_career(career.name) for career in offered(pack.careers)]
    has_events = rules.gm_moments != "none"
    return Report(
        pack=pack.name,
        lives=lives,
        seed=seed,
        player=player,
        has_events=has_events,
        skill_levels=mean(sum(each.levels for each in tally.ages.values()), lives),
        years_refused=mean(sum(each.refusals for each in tally.ages.values()), lives),
        lives_by_years_refused=[tally.lives_by_refusals[years] for years in range(max(tally.lives_by_refusals) + 1)],
        attribute_names=list(setting.game.main),
        ages=[tally.ages[age].figures(age) for age in sorted(tally.ages)],
        careers=careers,
        schools=[tally.places[school.name].as_school(school.name) for school in offered(pack.schools)],
        outliers=findings.outliers(careers),
        untrained_skills=findings.untrained_skills(pack),
        unseen_events=findings.unseen_events(pack, tally.events) if has_events else [],
    )
