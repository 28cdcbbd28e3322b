"""Share solved and time, beside the paper's sampler, on the same seeded satisfiable scenes.

python -m benchmarks.solver [--scenes 100] [--baseline-scenes 10]
"""

from __future__ import annotations

import argparse
import time
from collections.abc import Callable
from statistics import median

import scenec
from benchmarks import paper_sampler
from benchmarks.random_scenes import CANVAS, satisfiable_scene
from scenec.layout.search import lay_out
from scenec.select.cast import Cast
from scenec.select.memory import Memory

_BASELINE_SECONDS = 3.0


def _ours(cast: Cast, _: int) -> bool:
    """A layout in which something had to float does not count."""
    try:
        return not any(placed.floating for placed in lay_out(cast, Memory()).placed)
    except scenec.SceneError:
        return False


def _paper(cast: Cast, seed: int) -> bool:
    return paper_sampler.solves(cast, CANVAS, _BASELINE_SECONDS, seed)


def _row(solve: Callable[[Cast, int], bool], casts: list[Cast]) -> tuple[str, float]:
    solved, seconds = 0, []
    for seed, cast in enumerate(casts):
        start = time.process_time()
        solved += solve(cast, seed)
        seconds.append(time.process_time() - start)
    return f"{solved:>4}/{len(casts):<4}{median(seconds):7.3f} s", median(seconds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scenes", type=int, default=100)
    parser.add_argument("--baseline-scenes", type=int, default=10, help="the first of the same scenes")
    arguments = parser.parse_args()
    print(f"objects  {'scenec: solved, median':<24}the paper's, stopped at {_BASELINE_SECONDS:g} s   time ratio")
    for count in (2, 5, 10, 20, 50, 100):
        casts = [scenec.compile(text=satisfiable_scene(count, seed)).cast for seed in range(arguments.scenes)]
        (ours, our_time), (paper, paper_time) = _row(_ours, casts), _row(_paper, casts[: arguments.baseline_scenes])
        print(f"{count:>7}  {ours:<24}{paper:<30}{our_time / paper_time:.3f}", flush=True)


if __name__ == "__main__":
    main()
