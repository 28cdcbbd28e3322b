"""Seeded random scenes that are known to be satisfiable: boxes are planted first, and relations read off them."""

from __future__ import annotations

import math
import random

from scenec.knowledge import lexicon
from scenec.knowledge.measures import Body, Pair
from scenec.knowledge.relations import RELATIONS
from scenec.select.figures import box_figure
from scenec.stage.camera import Camera

CANVAS = 1024, 768
_NOUNS = ("sheep", "cow", "horse", "man", "woman", "pig", "goat", "bench", "bicycle", "zebra", "donkey", "chair")
_HORIZON, _FOCAL = 0.3 * CANVAS[1], 1.3 * CANVAS[0]  # as in the boxes style
_PLANTED = ("left of", "behind", "near", "beside")


def satisfiable_scene(count: int, seed: int) -> str:
    """A .scene of `count` objects with up to 1.2 relations for each."""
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
        pair, kind = Pair(bodies[a], bodies[b], bodies[b]), RELATIONS[name]
        if min(*kind.margins(pair), *kind.shows(pair)) > 1 and (name != "left of" or rng.random() < 8 / count):
            facts.add(f"{names[a]} {name} {names[b]}")
    return "\n".join(
        ["style boxes", *(f"object {name}: {noun}" for name, noun in zip(names, nouns, strict=True)), *sorted(facts)]
    )


def standing_body(camera: Camera, size: tuple[float, float, float], column: float, foot: float) -> Body:
    """A card of that width, height and depth in metres, with its foot on the ground at that pixel."""
    (width, height, depth), z = size, camera.ground_distance(foot)
    zoom = camera.focal / z
    return Body(
        camera.point_at(column, foot, z)[0], 0, z + depth / 2, *size, 0, column, foot, width * zoom, height * zoom, zoom
    )


def shared_area(a: Body, b: Body) -> float:
    across = min(a.column + a.span / 2, b.column + b.span / 2) - max(a.column - a.span / 2, b.column - b.span / 2)
    return float(across > 0 and across * max(0, min(a.foot, b.foot) - max(a.foot - a.rise, b.foot - b.rise)))


def _plant(nouns: list[str], rng: random.Random) -> list[Body]:
    sizes = [
        (figure.width, figure.height, figure.depth) for figure in (box_figure(lexicon.noun(noun), "") for noun in nouns)
    ]
    scale = min(170.0, math.sqrt(0.3 * CANVAS[0] * CANVAS[1] / sum(w * h for w, h, _ in sizes)))  # at the bottom edge
    while True:
        camera = Camera(CANVAS, _FOCAL, CANVAS[0] / 2, _HORIZON, (CANVAS[1] - _HORIZON) / scale)
        bodies: list[Body] = []
        for size in sizes:
            for _ in range(200):
                body = standing_body(camera, size, rng.uniform(0, CANVAS[0]), rng.uniform(0.5, 1) * CANVAS[1])
                covered = sum(shared_area(body, o) / min(body.span * body.rise, o.span * o.rise) for o in bodies)
                if covered < 0.25 and body.span / 2 < body.column < CANVAS[0] - body.span / 2:
                    bodies.append(body)
                    break
        if len(bodies) == len(sizes):
            return bodies
        scale *= 0.9
