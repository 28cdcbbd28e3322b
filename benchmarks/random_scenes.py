"""Seeded random scenes that are known to be satisfiable: boxes are planted first, and relations read off them."""

from __future__ import annotations

import math
import random

from scenec.knowledge import lexicon
from scenec.knowledge.relations import RELATIONS, Body, Pair

CANVAS = 1024, 768
_NOUNS = ("sheep", "cow", "horse", "man", "woman", "pig", "goat", "bench", "bicycle", "zebra", "donkey", "chair")
_HORIZON = 0.3 * CANVAS[1]  # as in the boxes style
_PLANTED = ("left of", "behind", "near", "beside", "above")


def satisfiable_scene(count: int, seed: int) -> str:
    """A .scene of `count` objects with about 1.2 relations for each."""
    rng = random.Random(f"{count}/{seed}")
    nouns = [rng.choice(_NOUNS) for _ in range(count)]
    bodies = _plant(nouns, rng)
    names = [f"{noun}{i + 1}" for i, noun in enumerate(nouns)]
    facts: set[str] = set()
    for _ in range(200 * count):
        if len(facts) >= min(1.2 * count - 1, count * (count - 1) / 2):
            break
        a, b = rng.sample(range(count), 2)
        name = rng.choice(_PLANTED)
        # Most far-apart pairs are left or right of each other, which would crowd out the harder relations.
        if min(RELATIONS[name].margins(Pair(bodies[a], bodies[b], bodies[b], 1))) > 1 and (
            name != "left of" or rng.random() < 4 / count
        ):
            facts.add(f"{names[a]} {name} {names[b]}")
    return "\n".join(
        ["style boxes", *(f"object {name}: {noun}" for name, noun in zip(names, nouns, strict=True)), *sorted(facts)]
    )


def _plant(nouns: list[str], rng: random.Random) -> list[Body]:
    sizes = [(lexicon.noun(noun).width, lexicon.noun(noun).height) for noun in nouns]
    scale = min(170.0, math.sqrt(0.3 * CANVAS[0] * CANVAS[1] / sum(w * h for w, h in sizes)))  # at the bottom edge
    while True:
        bodies: list[Body] = []
        for width, height in sizes:
            for _ in range(200):
                foot = rng.uniform(0.5, 1) * CANVAS[1]
                pixels = scale * (foot - _HORIZON) / (CANVAS[1] - _HORIZON)
                w, h = width * pixels, height * pixels
                body = Body(rng.uniform(w / 2, CANVAS[0] - w / 2), foot, w, h, foot, 0)
                if sum(_covered(body, other) for other in bodies) < 0.12:
                    bodies.append(body)
                    break
        if len(bodies) == len(sizes):
            return bodies
        scale *= 0.9


def _covered(a: Body, b: Body) -> float:
    across = min(a.x + a.width / 2, b.x + b.width / 2) - max(a.x - a.width / 2, b.x - b.width / 2)
    down = min(a.foot, b.foot) - max(a.foot - a.height, b.foot - b.height)
    return float(max(across, 0) * max(down, 0) / min(a.width * a.height, b.width * b.height))
