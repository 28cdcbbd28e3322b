"""Timing whole commands."""

from __future__ import annotations

import compileall
import subprocess
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median

SCENEC = [sys.executable, "-m", "scenec"]
# As pip does when it installs. Otherwise a checkout may be timed compiling its own source.
compileall.compile_dir(Path(__file__).parents[1] / "scenec", quiet=1)
# A process starts with the peak memory of the one that started it, so a small one starts each command.
_TIMER = """
import resource, subprocess, sys, time
start = time.perf_counter()
status = subprocess.call(sys.argv[1:], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
print(status, time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""
_PEAK_UNITS_A_MEGABYTE = 1 << (20 if sys.platform == "darwin" else 10)


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float  # the peak of the largest single process


def cost_of(command: Sequence[str], folder: Path, allowed: Sequence[int] = (0,)) -> Cost:
    timer = [sys.executable, "-S", "-c", _TIMER, *command]
    status, seconds, peak = subprocess.run(timer, cwd=folder, stdout=subprocess.PIPE, check=True).stdout.split()
    if int(status) not in allowed:
        raise SystemExit(f"{' '.join(command)} exited {int(status)}")
    return Cost(float(seconds), int(peak) / _PEAK_UNITS_A_MEGABYTE)


def in_turns(runs: int, *measures: Callable[[], Cost]) -> list[Cost]:
    """The median cost of each. They take turns, so that a busy moment slows all alike."""
    rounds = [[measure() for measure in measures] for _ in range(runs)]
    return [
        Cost(median(c.seconds for c in costs), max(c.megabytes for c in costs)) for costs in zip(*rounds, strict=True)
    ]
