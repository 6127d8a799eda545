"""How fast the simulator plays the starter pack, and whether its memory grows: `python benchmarks/simulator.py`.

On one core, time is the process's CPU time, so that other work on the machine counts for little. On all of them it is
the clock's. `--profile` shows where it goes.
"""

import cProfile
import resource
import sys
import time

from campaigns.heavy.processes import cores
from packs.simulator.lives import PLAYERS, USUAL_LIVES, simulate
from packs.simulator.report import PlayerName
from packs.starters import starter
from rules.house_rules import HouseRules

TARGET = 1000
"""Lives a second on one core."""


def measure(lives: int, player: PlayerName) -> float:
    pack = starter("lifepath")
    began = time.process_time()
    simulate(pack, HouseRules(), lives=lives, seed=1, player=player, processes=1)
    seconds = time.process_time() - began
    # Linux counts in kilobytes, and macOS in bytes.
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    print(
        f"{lives:>6,} lives, {player:<8} {seconds:6.2f} s of CPU {lives / seconds:6,.0f} a second   peak {peak:.1f} MB"
    )
    return lives / seconds


def measure_on_all_cores(lives: int) -> None:
    pack = starter("lifepath")
    began = time.perf_counter()
    simulate(pack, HouseRules(), lives=lives, seed=1, player="sensible")
    seconds = time.perf_counter() - began
    print(f"{lives:>6,} lives, {cores()} cores  {seconds:6.2f} s in all {lives / seconds:6,.0f} a second")


def main() -> None:
    if "--profile" in sys.argv:
        with cProfile.Profile() as profile:
            measure(USUAL_LIVES, "sensible")
        profile.print_stats("tottime")
        return
    slowest = min(measure(USUAL_LIVES, player) for player in PLAYERS)
    measure(10 * USUAL_LIVES, "sensible")
    measure_on_all_cores(10 * USUAL_LIVES)
    if slowest < TARGET:
        sys.exit(f"MISSED: one core should play {TARGET:,} lives a second.")


if __name__ == "__main__":
    main()
