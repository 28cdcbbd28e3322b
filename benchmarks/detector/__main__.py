"""Train one small detector on a few real photos, on those and plain pastes, and on those and scenec's pictures.

python -m benchmarks.detector DATA/coco WORK [--seeds 1 2 3 4] [--count 100] [--steps N] [--tune] [--scenes FILE...]

It needs the `vision` extra. Features, packs and sets are kept in WORK; delete a part to have it made again.
"""

from __future__ import annotations

import argparse
from pathlib import Path

import numpy as np

from benchmarks.detector.model import STEPS
from benchmarks.detector.trial import CLASSES, Study, Trial


def _table(results: dict[str, list[np.ndarray]]) -> str:
    """Return each way's mean and deviation over the seeds, and its gain over the first way, with the standard error."""
    first = np.mean(next(iter(results.values())), axis=1)
    lines = [f"AP50: mean, deviation | gain, standard error | each seed | {', '.join(CLASSES)}"]
    for way, rows in results.items():
        seeds, spare = np.mean(rows, axis=1), int(len(rows) > 1)
        gains = (seeds - first).mean(), (seeds - first).std(ddof=spare) / len(seeds) ** 0.5
        columns = (seeds.mean(), seeds.std(ddof=spare)), gains, seeds, np.mean(rows, axis=0)
        lines.append(f"{way:14}" + " | ".join(" ".join(f"{value:4.1f}" for value in column) for column in columns))
    return "\n".join(lines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("coco", type=Path)
    parser.add_argument("work", type=Path)
    parser.add_argument("--seeds", type=int, nargs="+", default=[1, 2, 3, 4])
    parser.add_argument("--count", type=int, default=100, help="made pictures")
    parser.add_argument("--steps", type=int, default=STEPS, help="of training")
    parser.add_argument("--tune", action="store_true", help="score on the photos that are kept for tuning")
    parser.add_argument("--scenes", type=Path, nargs="+", default=[], help="each is tried too, in place of the default")
    arguments = parser.parse_args()
    study, count = Study(arguments.coco, arguments.work), arguments.count
    results: dict[str, list[np.ndarray]] = {}
    for seed in arguments.seeds:
        trial = Trial(study, seed)
        real, pastes, scenecs = trial.real(), trial.pastes(count), trial.generated(count)
        ways = {"real": [real], "+ pastes": [real, pastes], "+ scenec": [real, scenecs]}
        ways |= {f"+ {scene.stem}": [real, trial.generated(count, scene)] for scene in arguments.scenes}
        for way, sources in ways.items():
            results.setdefault(way, []).append(trial.precisions(sources, arguments.tune, arguments.steps))
    print(_table(results))


if __name__ == "__main__":
    main()
