"""The baseline: the sampler of the paper that scenec's pipeline follows (see docs/design.md).

From a random start, one object moves in one of 8 directions by up to 30 pixels, and Metropolis accepts at beta = 0.5.
The energy is the summed overlap area plus the root of the summed squares of the relations' shortfalls. The camera, the
sizes, the meaning of the relations and the final check are scenec's own, so that only the search differs.
"""

from __future__ import annotations

import math
import random
import time

import numpy as np

from benchmarks.random_scenes import shared_area, standing_body
from scenec.knowledge.measures import Body, Pair
from scenec.layout.chain import Chain
from scenec.layout.energy import Energy
from scenec.layout.framing import frame
from scenec.layout.needs import needs_of
from scenec.layout.problem import Concessions, Problem
from scenec.layout.verify import Verifier
from scenec.select.cast import Cast

_BETA, _LONGEST_STEP = 0.5, 30
_STEPS_BETWEEN_CHECKS, _NEARLY_TRUE, _SAFETY = 200, 4, 1.5


class _Walk:
    def __init__(self, problem: Problem, seed: int) -> None:
        self.problem, self.rng = problem, random.Random(seed)
        links, index = problem.cast.links, problem.index
        ties = [(link.kind, index[a], index[b]) for link in links for a, b, _ in link.triples]
        self.ties = [[tie for tie in ties if i in tie[1:]] for i in range(problem.count)]
        self.sizes = [(actor.figure.width, actor.figure.height, actor.figure.depth) for actor in problem.actors]
        self.bodies: list[Body] = []
        while len(self.bodies) < problem.count:
            point = (self.rng.uniform(0, side) for side in problem.view.canvas)
            self.bodies += filter(None, [self._body(len(self.bodies), *point)])
        self.shortfall = sum(map(self._squares, range(problem.count))) / 2

    def step(self) -> None:
        rng = self.rng
        i, angle, length = (
            rng.randrange(len(self.bodies)),
            rng.randrange(8) * math.pi / 4,
            rng.uniform(0, _LONGEST_STEP),
        )
        old = self.bodies[i]
        if (new := self._body(i, old.column + length * math.cos(angle), old.foot + length * math.sin(angle))) is None:
            return
        before, rest = self._overlap(i) + math.sqrt(self.shortfall), self.shortfall - self._squares(i)
        self.bodies[i] = new
        moved = max(0.0, rest + self._squares(i))
        if _BETA * (before - self._overlap(i) - math.sqrt(moved)) > math.log(1 - rng.random()):
            self.shortfall = moved
        else:
            self.bodies[i] = old

    def _body(self, i: int, column: float, foot: float) -> Body | None:
        camera = self.problem.camera
        if not max(self.problem.low[i, 1], camera.horizon + 1) < foot < camera.canvas[1]:
            return None
        body = standing_body(camera, self.sizes[i], column, foot)
        return body if body.span / 2 < column < camera.canvas[0] - body.span / 2 and body.rise < foot else None

    def _squares(self, i: int) -> float:
        pairs = ((kind, Pair(self.bodies[a], self.bodies[b], self.bodies[b])) for kind, a, b in self.ties[i])
        return float(sum(min(margin - _SAFETY, 0) ** 2 for kind, pair in pairs for margin in kind.margins(pair)))

    def _overlap(self, i: int) -> float:
        return sum(shared_area(self.bodies[i], other) for j, other in enumerate(self.bodies) if j != i)


def solves(cast: Cast, canvas: tuple[int, int], seconds: float, seed: int) -> bool:
    deadline, needs = time.process_time() + seconds, needs_of(cast, canvas)
    problem = Problem(cast, needs, frame(cast, needs, cast.backdrop_options[0], canvas, 1.0), Concessions())
    judge, walk = Energy(problem, {}), _Walk(problem, seed)
    while time.process_time() < deadline:
        for _ in range(_STEPS_BETWEEN_CHECKS):
            walk.step()
        if walk.shortfall < _NEARLY_TRUE:
            params = np.array([(body.column, body.foot, 0, 0) for body in walk.bodies]).T
            if not Verifier(judge).verdict(Chain(judge, params, np.random.default_rng(seed))).faults:
                return True
    return False
