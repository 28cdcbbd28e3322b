"""Solving one problem: anneal, verify, and lean harder on whatever stays broken."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass

import numpy as np

from scenec.layout.chain import Chain
from scenec.layout.verify import Fault, Verdict, verify
from scenec.select.lock_records import LockedObject

_PATIENCE = 7  # rounds of repair with no gain


@dataclass
class Solver:
    chain: Chain
    kept: Mapping[int, LockedObject]

    def verdict(self) -> Verdict:
        return verify(self.chain.energy, self.chain.geometry, self.kept)

    def solve(self, free: Collection[int], newcomers: Collection[int], budget: int) -> Verdict:
        """Only `free` objects move. `budget` counts moves, never seconds, so that every run gives the same result."""
        chain, count = self.chain, self.chain.problem.count
        if not free:
            return self.verdict()
        end = chain.moves + budget
        chain.construct(newcomers)
        sweeps = int(np.clip(90 // len(free), 5, 16))
        together = len(newcomers) == count and not chain.energy.pins.exact
        chain.anneal(sorted(free), min(sweeps, max(1, budget // (2 * len(free)))), 0.5, together)

        best = latest = self.verdict()
        best_params, idle = chain.params.copy(), 0
        while latest.faults and chain.moves < end and idle < _PATIENCE + count // 5:
            movers = self._lean_on(latest.faults, widely=idle % 3 == 2) & set(free)
            if not movers:
                break
            chain.anneal(sorted(movers), 3, 0.6 + 0.4 * idle)
            latest, idle = self.verdict(), idle + 1
            if _badness(latest) < _badness(best):
                best, best_params, idle = latest, chain.params.copy(), 0
        chain.reset(best_params)
        return best

    def _lean_on(self, faults: tuple[Fault, ...], widely: bool) -> set[int]:
        """Raise the weight of each broken term, and return who could mend it."""
        energy, movers = self.chain.energy, set()
        for fault in faults:
            first = fault.actors[0]
            if fault.kind == "relation":
                energy.pair_weight[fault.pair] *= 1.5
            elif fault.kind == "hidden":
                energy.hidden_weight[first] *= 1.7
                energy.tolerance[first] *= 0.8
            else:
                energy.place_weight[first] *= 1.7
            for i in fault.actors:
                movers |= {i, *energy.problem.ancestors[i]}
                if widely:
                    movers |= set(energy.neighbourhood(i).involved[:12].tolist())
        return movers


def _badness(verdict: Verdict) -> tuple[bool, int]:
    return any(fault.kind != "hidden" for fault in verdict.faults), len(verdict.faults)
