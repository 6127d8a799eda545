"""How fast the simulator plays the starter pack, and whether its memory grows: `python benchmarks/simulator.py`.

Time is the process's CPU time, so that other work on the machine counts for little. `--profile` shows where it goes.
"""

import cProfile
import resource
import sys
import time

from packs.simulator.lives import PLAYERS, USUAL_LIVES, simulate
from packs.simulator.report import PlayerName
from packs.starters import starter
from rules.house_rules import HouseRules

TARGET_SECONDS = 5


def measure(lives: int, player: PlayerName) -> float:
    pack = starter("lifepath")
    began = time.process_time()
    simulate(pack, HouseRules(), lives=lives, seed=1, player=player)
    seconds = time.process_time() - began
    # Linux counts in kilobytes, and macOS in bytes.
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    print(
        f"{lives:>6,} lives, {player:<8} {seconds:6.2f} s of CPU {lives / seconds:6,.0f} a second   peak {peak:.1f} MB"
    )
    return seconds


def main() -> None:
    if "--profile" in sys.argv:
        with cProfile.Profile() as profile:
            measure(USUAL_LIVES, "sensible")
        profile.print_stats("tottime")
        return
    slowest = max(measure(USUAL_LIVES, player) for player in PLAYERS)
    measure(10 * USUAL_LIVES, "sensible")
    if slowest >= TARGET_SECONDS:
        sys.exit(f"{USUAL_LIVES:,} lives should take under {TARGET_SECONDS} s.")


if __name__ == "__main__":
    main()
