"""What rules as data cost: `python benchmarks/games.py [CHECKOUT]`.

It times the starter's simulator and step here and, in the same run, in another checkout such as a release. Then it
times reading and stepping a pack of 24 careers and 250 tables, and refusing or stopping careless ones. Each figure is
the least CPU time of several tries, since the machine may be busy.
"""

import json
import os
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from importlib import import_module
from pathlib import Path
from random import Random
from typing import Any

from packs.simulator.lives import setting_for, simulate
from packs.starters import starter
from rules import snapshots
from rules.house_rules import HouseRules
from rules.methods import METHODS

# By their released names, which every checkout has.
autoplay, bot, engine, rolls, errors = (
    import_module(f"rules.{name}") for name in ("autoplay", "bot", "engine", "dice.rolls", "errors")
)
LIVES = 500
TRIES = 3
RULES = HouseRules(gm_moments="auto")


def timed(work: Callable[[], object]) -> float:
    began = time.process_time()
    work()
    return time.process_time() - began


def step_time(pack: Any) -> float:
    """In milliseconds, as a request takes it: load the state, answer, store it, and word the next prompt."""
    random, asked = Random(1), []
    setting = setting_for(pack, HouseRules())
    for _ in range(30):
        before = None
        for _, answer, turn in autoplay.play(bot.RandomPlayer(random), rolls.Dice(random.randrange), setting):
            if before and before.front.is_asked(before, setting) and before.front.name != "event_open":
                asked.append((snapshots.dump(before), answer))
            before = turn.state

    def take_them() -> None:
        for stored, answer in asked:
            fresh = setting_for(pack, RULES)
            state = engine.advance(snapshots.load(stored, fresh), answer, rolls.Dice(lambda sides: 0), fresh).state
            snapshots.dump(state)
            if state.front and state.front.is_asked(state, fresh):
                engine.prompt(state, fresh)

    return min(timed(take_them) for _ in range(TRIES)) / len(asked) * 1000


def of_the_starter() -> dict[str, float]:
    pack = starter("lifepath")
    simulator = min(timed(lambda: simulate(pack, HouseRules(), lives=LIVES, seed=1)) for _ in range(TRIES))
    return {f"{LIVES} lives, s": simulator, "a step, ms": step_time(pack)}


def large_pack() -> dict[str, Any]:
    skills = [f"Craft {letter}{other}" for letter in "ABCDEF" for other in "abcdefghij"]
    gains = [*(f"{skill} +1" for skill in skills), "Wits +1", "Strength -1d3", "credits +1d6*100"]
    random = Random(1)
    tables = [
        {
            "name": f"Table {number}",
            "dice": "1d6 + rank",
            "rows": [
                {
                    "roll": face,
                    "text": f"What comes of a {face}.",
                    "effects": [random.choice(gains), f"credits +{number}{face}"],
                }
                for face in range(1, 7)
            ],
        }
        for number in range(250)
    ]
    careers = [
        {
            "name": f"Career {number}",
            "requires": f"not served Career {(number + 1) % 24}",
            "application": "Wits 8+",
            "risk": "Agility 5+",
            "training": [f"roll Table {number * 10 + table}" for table in range(4)],
            "on_leave": [f"terms here times: roll Table {number * 10 + 5}"],
        }
        for number in range(24)
    ]
    return {"game": {"mishaps": ["A fall."]}, "skills": skills, "tables": tables, "careers": careers}


def careless_packs() -> dict[str, dict[str, Any]]:
    game = {"attributes": ["Might"], "scores": {"fixed": {"Might": 9}}, "figures": ["Luck"]}
    chain = [{"name": f"F{n}", "formula": "+".join([f"F{n - 1}" if n else "Might"] * 24)} for n in range(100)]
    return {
        "tables in a circle": {"game": game, "steps": ["do A"], "tables": [{"name": "A", "gains": ["do A"] * 1000}]},
        "huge counts": {"game": game, "steps": ["100 times: " * 30 + "Luck +1"]},
        "deep brackets": {"game": game, "steps": [f"Luck +{'(' * 240}1{')' * 240}"]},
        "long formulas": {"game": game | {"figures": chain}, "steps": ["100 times: 100 times: F99 +1"]},
    }


def stop(data: dict[str, Any]) -> None:
    with suppress(errors.RuleError):
        method = METHODS["custom"]
        pack = method.read_pack(data, RULES)
        setting = import_module("rules.turn").Setting(method=method, rules=RULES, revision=0, revisions=lambda _: pack)
        engine.begin(setting, rolls.Dice(int))
        sys.exit("A careless pack was neither refused nor stopped.")


def in_checkout(folder: Path) -> dict[str, float]:
    environment = os.environ | {"PYTHONPATH": str(folder)}
    command = [sys.executable, str(Path(__file__).resolve()), "--starter"]
    figures: dict[str, float] = json.loads(subprocess.check_output(command, cwd=folder, env=environment))
    return figures


def main() -> None:
    if "--starter" in sys.argv:
        print(json.dumps(of_the_starter()))
        return
    folders = [Path(__file__).resolve().parents[1], *(Path(other).resolve() for other in sys.argv[1:])]
    rounds = [[in_checkout(folder) for folder in folders] for _ in range(2)]
    for folder, *tries in zip(folders, *rounds, strict=True):
        print(folder.name, *(f"{name} {min(one[name] for one in tries):.3f}" for name in tries[0]), sep="   ")
    data, lifepath = large_pack(), METHODS["lifepath"]
    print(f"24 careers and 250 tables: read in {timed(lambda: lifepath.read_pack(data, RULES)):.2f} s", end="")
    packs = (lifepath.read_pack(data, RULES), starter("lifepath"))
    large, usual = map(min, zip(*([step_time(pack) for pack in packs] for _ in range(TRIES)), strict=True))
    print(f", a step {large:.3f} ms, and one of the starter beside it {usual:.3f} ms")
    for name, careless in careless_packs().items():
        print(f"{name}: refused or stopped in {timed(partial(stop, careless)):.2f} s")


if __name__ == "__main__":
    main()
