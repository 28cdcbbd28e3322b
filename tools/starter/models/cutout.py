"""From a recipe to an asset in a pack."""

from __future__ import annotations

import hashlib
from pathlib import Path
from typing import Any

import numpy as np

from scenec.assets.records import Cutout, Part
from scenec.assets.writer import add_cutout
from tools.starter.furniture import vertices
from tools.starter.models import anchors, develop, studio
from tools.starter.models.camera import Camera
from tools.starter.models.recipes import Recipe, read_table
from tools.starter.models.subject import build

SHADOW_PIXELS = 176


def make(recipe: Recipe, sources: Path, pack: Path, cache: Path) -> None:
    studio.clear()
    subject = build(recipe, sources)
    points = subject.points()
    camera = Camera.facing(points, recipe.yaw, recipe.view, recipe.pixels)
    box = anchors.shadow_box(points, camera)
    shadow_camera = camera.framing(box, SHADOW_PIXELS / (box[2] - box[0]))

    stored = cache / f"{recipe.id}-{_fingerprint(recipe, points)}.npz"
    if not stored.exists():
        layers = {"picture": studio.photograph(camera, recipe.samples, recipe.stands).astype(np.float16)}
        if recipe.stands:
            layers["shadow"] = studio.occlusion(shadow_camera)
        np.savez_compressed(stored, **layers)
    with np.load(stored) as raw:
        picture = develop.picture(raw["picture"], recipe.exposure)
        shadow = develop.shadow(raw["shadow"]) if recipe.stands else None

    crop = picture.getchannel("A").getbbox() or (0, 0, *picture.size)
    zoom = camera.focal / shadow_camera.focal
    camera = camera.framing(crop)
    left, top = box[0] - crop[0], box[1] - crop[1]
    shadow_box = (left, top, left + shadow_camera.size[0] * zoom, top + shadow_camera.size[1] * zoom)
    parts = _parts(subject.props, camera)
    record = Cutout(
        id=recipe.id,
        noun=recipe.noun,
        size=camera.size,
        height=camera.metres_high,
        credit=subject.credit,
        rendered=True,
        also=tuple(recipe.also),
        attributes=tuple(recipe.attributes.split()),
        facing=recipe.facing,
        mirror=recipe.mirror,
        view=recipe.view,
        quality=recipe.quality,
        anchors=anchors.measure(recipe, subject, camera),
        parts=parts,
        body=anchors.tidy(camera.box(vertices(subject.body))) if parts else None,
        wears=tuple(recipe.wears),
        shadow=anchors.tidy(shadow_box) if shadow else None,
    )
    add_cutout(pack, record, picture.crop(crop), shadow)


def _parts(props: list[tuple[Any, Any]], camera: Camera) -> tuple[Part, ...]:
    """Props with one noun, such as a left and a right ski, are one part."""
    groups: dict[tuple[str, str], list[Any]] = {}
    for prop, thing in props:
        if prop.part:
            groups.setdefault((prop.part, prop.relation), []).append(vertices(thing))
    return tuple(Part(*key, anchors.tidy(camera.box(np.vstack(group)))) for key, group in groups.items())


def _fingerprint(recipe: Recipe, points: Any) -> str:
    """Covers what changes the raw render, so that mending a label or an anchor costs no rendering."""
    looks = (recipe.paint, recipe.clothes, read_table("coats").get(recipe.coat), [p.paint for p in recipe.props])
    shot = (recipe.yaw, recipe.view, recipe.pixels, recipe.samples, recipe.stands)
    shape = (len(points), points.mean(axis=0).round(4).tolist(), points.std(axis=0).round(4).tolist())
    return hashlib.sha256(repr((looks, shot, shape)).encode()).hexdigest()[:12]
