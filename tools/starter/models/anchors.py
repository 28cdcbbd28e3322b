"""Measuring a cut-out's anchors on its 3D model."""

from __future__ import annotations

from typing import Any

import numpy as np
from mathutils.bvhtree import BVHTree

from scenec.assets.records import Anchors, Point, Rect
from tools.starter.furniture import vertices
from tools.starter.models.camera import Camera
from tools.starter.models.recipes import Recipe
from tools.starter.models.subject import Subject

FLAT = np.array([1, 1, 0])
STEP = 3  # pixels between the rays that look for a surface


def measure(recipe: Recipe, subject: Subject, camera: Camera) -> Anchors:
    points = subject.points()
    low, high = points.min(axis=0), points.max(axis=0)
    marks = dict(subject.marks)
    if recipe.grip:
        marks["grip"] = low + (high - low) * recipe.grip
    seen: dict[str, Point] = {name: tuple(camera.project(mark).round(1).tolist()) for name, mark in marks.items()}
    footprint = _footprint(points, camera)
    waterline = None
    if recipe.waterline is not None:
        level = high[2] * recipe.waterline
        waterline = float(camera.project(points[points[:, 2] <= level] * FLAT + (0, 0, level))[:, 1].mean())
    return Anchors(
        footprint=tidy(footprint) if recipe.stands else None,
        surface=tidy(_surface(subject.body, recipe.surface, camera)) if recipe.surface else None,
        opening=tidy(_opening(points, float(recipe.opening), camera)) if recipe.opening else None,
        clearance=tidy(_clearance(subject.body, footprint[3], camera)) if recipe.clearance else None,
        seat=seen.get("seat"),
        hand=seen.get("hand"),
        head=seen.get("head"),
        grip=seen.get("grip"),
        waterline=waterline,
    )


def tidy(box: Rect) -> Rect:
    left, top, right, bottom = (round(float(value), 1) for value in box)
    return left, top, right, bottom


def shadow_box(points: Any, camera: Camera) -> Rect:
    """The part of the picture plane that holds the ground under and around the subject."""
    width, depth, height = np.ptp(points, axis=0)
    reach = 0.6 * min(height, max(width, depth)) + 0.14 * max(width, depth)
    right = camera.axes[0]
    ahead = np.cross((0, 0, 1), right)
    return camera.box(np.vstack([points * FLAT + reach * way for way in (right, -right, ahead, -ahead)]))


def _footprint(points: Any, camera: Camera) -> Rect:
    width, depth, height = np.ptp(points, axis=0)
    contact = 0.05 * max(width, depth, height)
    left, top, right, _ = camera.box(points[points[:, 2] < max(0.2 * height, contact)] * FLAT)
    bottom = min(camera.box(points[points[:, 2] < contact] * FLAT)[3], camera.size[1])
    return max(left, 0), max(min(top, bottom - 2), 0), min(right, camera.size[0]), bottom


def _tree(thing: Any) -> Any:
    return BVHTree.FromPolygons(vertices(thing).tolist(), [tuple(face.vertices) for face in thing.data.polygons])


def _surface(thing: Any, level: bool | float, camera: Camera) -> Rect:
    tree, height = _tree(thing), vertices(thing)[:, 2].max()
    heights = np.full((camera.size[1] // STEP, camera.size[0] // STEP), np.nan)
    for row, column in np.ndindex(heights.shape):
        hit, normal, _, _ = tree.ray_cast(camera.position, camera.ray(column * STEP, row * STEP))
        if hit is not None and abs(normal.z) > 0.5:
            heights[row, column] = hit.z / height
    tolerance = 0.07
    if level is True:
        level = float(max(np.linspace(0, 1, 51), key=lambda share: (abs(heights - share) < tolerance / 2).sum()))
    level_patch = abs(heights - level) < tolerance
    # Bridge the gaps between slats and cushions.
    for axis in (0, 1):
        before, after = (np.any([np.roll(level_patch, way * k, axis) for k in (1, 2, 3)], axis=0) for way in (1, -1))
        level_patch |= before & after
    left, top, right, bottom = _largest_box(level_patch)
    return left * STEP, top * STEP, right * STEP, max(bottom * STEP, top * STEP + 1)


def _largest_box(mask: Any) -> Rect:
    """The cells at the corners of the best all-true box. Width counts for more than depth."""
    best, found = 0.0, None
    for top in range(len(mask)):
        columns = mask[top].copy()
        for bottom in range(top, len(mask)):
            columns &= mask[bottom]
            if not columns.any():
                break
            runs = np.flatnonzero(np.diff(columns, prepend=False, append=False)).reshape(-1, 2)
            start, end = max(runs.tolist(), key=lambda run: run[1] - run[0])
            if (score := (end - start) ** 3 * (bottom - top + 1)) > best:
                best, found = score, (start, top, end - 1, bottom)
    if found is None:
        raise ValueError("no level surface is in view")
    return found


def _opening(points: Any, level: float, camera: Camera) -> Rect:
    heights = points[:, 2] / points[:, 2].max()
    left, top, right, bottom = camera.box(points[abs(heights - level) < 0.025])
    inset_x, inset_y = 0.04 * (right - left), 0.06 * (bottom - top)
    return left + inset_x, top + inset_y, right - inset_x, bottom - inset_y


def _clearance(thing: Any, foot_line: float, camera: Camera) -> Rect:
    tree, points = _tree(thing), vertices(thing)
    low, high = points.min(axis=0), points.max(axis=0)
    shares = np.linspace(0.14, 0.86, 24)
    starts = [(low + (high - low) * (x, y, 0)) * FLAT - (0, 0, 0.01) for x in shares for y in shares]
    hits = np.array([hit for start in starts if (hit := tree.ray_cast(start, (0, 0, 1))[0]) is not None])
    hits[:, 2] = np.percentile(hits[:, 2], 20)
    seen = camera.project(hits)
    left, right = np.percentile(seen[:, 0], (3, 97))
    top = start = min(np.percentile(seen[:, 1], 90), foot_line - 2)
    # An apron or a rail may hang lower than the underside.
    while top < (2 * start + foot_line) / 3 and tree.ray_cast(camera.position, camera.ray((left + right) / 2, top))[0]:
        top += 1
    return left, top, right, foot_line
