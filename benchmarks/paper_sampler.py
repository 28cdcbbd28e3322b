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

from scenec.knowledge.relations import Body, Pair
from scenec.layout.energy import Energy
from scenec.layout.framing import frame
from scenec.layout.needs import needs_of
from scenec.layout.problem import Concessions, Problem
from scenec.layout.verify import verify
from scenec.select.cast import Cast

_BETA, _LONGEST_STEP = 0.5, 30


def solves(cast: Cast, canvas: tuple[int, int], seconds: float, seed: int) -> bool:
    deadline, rng = time.process_time() + seconds, random.Random(seed)
    needs = needs_of(cast, canvas)
    problem = Problem(cast, needs, frame(cast, needs, cast.stages[0], canvas, 1.0), Concessions())
    judge, view = Energy(problem, {}), problem.view
    sizes, tops = (problem.metres * problem.gain[:, None]).tolist(), problem.low[:, 1].tolist()
    ties = [(link.kind, problem.index[a], problem.index[b]) for link in cast.links for a, b, _ in link.triples]
    own_ties = [[tie for tie in ties if i in tie[1:]] for i in range(problem.count)]

    def body(i: int, x: float, foot: float) -> Body | None:
        width, height = (side * view.scale_at(foot) for side in sizes[i])
        inside = width / 2 < x < canvas[0] - width / 2 and max(tops[i], height) < foot < canvas[1]
        return Body(x, foot, width, height, foot, 0) if inside else None

    def squares(i: int) -> float:
        margins = (m for kind, a, b in own_ties[i] for m in kind.margins(Pair(bodies[a], bodies[b], bodies[b], 1)))
        return float(sum(min(margin - 1.5, 0) ** 2 for margin in margins))

    def overlap(i: int) -> float:
        return sum(_shared_area(bodies[i], other) for j, other in enumerate(bodies) if j != i)

    bodies: list[Body] = []
    while len(bodies) < problem.count:
        bodies += filter(None, [body(len(bodies), rng.uniform(0, canvas[0]), rng.uniform(0, canvas[1]))])
    shortfall = sum(map(squares, range(problem.count))) / 2
    while time.process_time() < deadline:
        for _ in range(200):
            i, angle, step = rng.randrange(problem.count), rng.randrange(8) * math.pi / 4, rng.uniform(0, _LONGEST_STEP)
            old = bodies[i]
            if (new := body(i, old.x + step * math.cos(angle), old.foot + step * math.sin(angle))) is None:
                continue
            before, rest = overlap(i) + math.sqrt(shortfall), shortfall - squares(i)
            bodies[i] = new
            moved = max(0.0, rest + squares(i))
            if _BETA * (before - overlap(i) - math.sqrt(moved)) > math.log(1 - rng.random()):
                shortfall = moved
            else:
                bodies[i] = old
        params = np.array([(b.x, b.foot, 1) for b in bodies]).T
        if shortfall < 4 and not verify(judge, problem.pose_all(params), {}).faults:
            return True
    return False


def _shared_area(a: Body, b: Body) -> float:
    across = min(a.x + a.width / 2, b.x + b.width / 2) - max(a.x - a.width / 2, b.x - b.width / 2)
    return float(across > 0 and across * max(0, min(a.foot, b.foot) - max(a.foot - a.height, b.foot - b.height)))
