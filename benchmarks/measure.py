"""Timing whole commands."""

from __future__ import annotations

import compileall
import os
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median

SCENEC = [sys.executable, "-m", "scenec"]
# As pip does when it installs. Otherwise a checkout may be timed compiling its own source.
compileall.compile_dir(Path(__file__).parents[1] / "scenec", quiet=1)


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float  # the peak of the largest single process


def cost_of(command: Sequence[str], folder: Path, allowed: Sequence[int] = (0,)) -> Cost:
    start = time.perf_counter()
    process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode not in allowed:
        raise SystemExit(f"{' '.join(command)} exited {process.returncode}")
    return Cost(time.perf_counter() - start, usage.ru_maxrss / 1024)


def in_turns(runs: int, *measures: Callable[[], Cost]) -> list[Cost]:
    """The median cost of each. They take turns, so that a busy moment slows all alike."""
    rounds = [[measure() for measure in measures] for _ in range(runs)]
    return [
        Cost(median(c.seconds for c in costs), max(c.megabytes for c in costs)) for costs in zip(*rounds, strict=True)
    ]
