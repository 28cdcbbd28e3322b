"""Solving one problem: anneal, verify, and lean harder on whatever stays broken."""

from __future__ import annotations

from collections.abc import Collection, Mapping

import numpy as np

from scenec.layout.chain import Chain
from scenec.layout.energy import CROWD
from scenec.layout.faults import Fault
from scenec.layout.verify import Kept, Verdict, Verifier

_PATIENCE = 7  # rounds of repair with no gain
_PATIENCE_FOR_SIGHT = 4  # the same, when all is true and only some is hard to see
_FEW = 12  # objects; moving the camera costs more with each
_FEWEST_SWEEPS, _MOST_SWEEPS = 5, 8  # twice as many leave the median energy as it is
_USUAL_MOVES, _MOST_MOVES = 90, 400  # in all sweeps
_SWEEPS_OF_A_SAMPLE = 2
_HEAVIER = 1.6
_LEAST_MEANT = 0.3
_DEGREE_STEP, _DEGREES = 0.13, (0.15, 0.95)


class Solver:
    def __init__(self, chain: Chain, kept: Mapping[int, Kept]) -> None:
        self.chain, self._verifier = chain, Verifier(chain.energy, kept)

    def verdict(self) -> Verdict:
        return self._verifier.verdict(self.chain)

    def solve(self, free: Collection[int], newcomers: Collection[int], budget: int) -> Verdict:
        """Only `free` objects move. `budget` counts moves, never seconds, so that every run gives the same result."""
        if not free:
            return self.verdict()
        end = self.chain.moves + budget
        self.chain.construct(newcomers)
        return self.settle(free, len(newcomers) == self.chain.problem.count, budget, end)

    def settle(self, free: Collection[int], is_fresh: bool, budget: int, end: int) -> Verdict:
        """Anneal what has been put down, and repair it until move `end`. The camera moves only in a fresh layout."""
        chain, count = self.chain, self.chain.problem.count
        sweeps = min(max(_USUAL_MOVES // len(free), _FEWEST_SWEEPS), _MOST_SWEEPS, _MOST_MOVES // len(free))
        sweeps = min(sweeps, _SWEEPS_OF_A_SAMPLE) if chain.problem.cast.for_training else sweeps
        with_camera = is_fresh and not chain.energy.pins.exact
        chain.anneal(sorted(free), min(sweeps, max(1, budget // (2 * len(free)))), 0.5, with_camera)

        best = latest = self.verdict()
        best_params, idle = chain.params.copy(), 0
        while (
            latest.troubles
            and chain.moves < end
            and idle < (_PATIENCE + count // 5 if best.faults else _PATIENCE_FOR_SIGHT)
        ):
            is_stuck = idle % 3 == 2 if count <= CROWD else idle % _PATIENCE == _PATIENCE - 1
            movers = self._lean_on(latest.troubles, widely=is_stuck) & set(free)
            if not movers:
                break
            if count <= CROWD:
                chain.anneal(sorted(movers), 3, 0.6 + 0.4 * idle, with_camera and count <= _FEW)
            else:  # what is shaken loose would land on others
                chain.find_gaps(sorted(movers))
            latest, idle = self.verdict(), idle + 1
            if latest.badness < best.badness:
                best, best_params, idle = latest, chain.params.copy(), 0
        chain.reset(best_params)
        return best

    def _lean_on(self, faults: tuple[Fault, ...], widely: bool) -> set[int]:
        """Raise the weight of each broken term, and return who could mend it."""
        energy, movers = self.chain.energy, set()
        for fault in faults:
            self._weigh(fault)
            is_own_trouble = fault.kind == "hidden" and energy.problem.count > CROWD and not widely
            for i in fault.actors[:1] if is_own_trouble else fault.actors:
                movers |= {i, *energy.problem.rig.ancestors[i]}
                if widely:
                    movers |= set(energy.neighbourhood(i).involved[:12].tolist())
        return movers

    def _weigh(self, fault: Fault) -> None:
        energy, first = self.chain.energy, fault.actors[0]
        ties, crowding = energy.ties, energy.crowding
        if fault.kind == "relation":
            energy.pair_weight[fault.pair] *= _HEAVIER
        elif fault.kind == "unseen" and fault.pair >= 0:
            energy.show_weight[fault.pair] = min(
                _HEAVIER * energy.show_weight[fault.pair], energy.pair_weight[fault.pair]
            )
            ties.degree[fault.pair] = min(ties.degree[fault.pair] + _DEGREE_STEP * ties.hides[fault.pair], _DEGREES[1])
        elif fault.kind in ("hidden", "unseen"):
            behind = ties.hides & (ties.ends[0] == first)
            # What is meant to be hidden is first asked to show more. A weight would push it right out, and stay.
            is_meant = behind & np.isin(ties.ends[1], fault.actors[1:2]) & (ties.slack <= 1)
            if not ((ties.degree[is_meant] > _LEAST_MEANT) & (ties.degree[is_meant] < 1)).any():
                crowding.weight[first] *= _HEAVIER
                crowding.tolerance[first] *= 0.8
            ties.degree[behind] = np.maximum(ties.degree[behind] - _DEGREE_STEP, _DEGREES[0])
        elif fault.kind == "collision":
            crowding.collision_weight[first] *= _HEAVIER
        else:
            energy.place_weight[first] *= _HEAVIER
