"""Declaring everyday things, which are stood on the origin, sized for their style and given a grip."""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import Any

import numpy as np

from scenec.base.records import replace
from scenec.importers.models.soup import area_vectors
from tools.clipart.emoji import caricatured
from tools.solids.kit import Kit
from tools.solids.looks import material
from tools.solids.recipes import STYLES, Model, recipe

PHOTO = "starter"  # as `only`, for a thing that the clip art has as an emoji
LYING = (-90, 0, 0)  # turns what is drawn in x and y to lie face up, with its top away from the viewer
POINTING = (90, 0, 0)  # turns what is drawn along y to point along z, as a tool for one hand does
SIDE_ON: dict[str, Any] = {"turn": 70, "has_front": False}
ROUND: dict[str, Any] = {"has_front": False}

_MOST_ENLARGED = 2.2  # in clip art
_LARGEST_HELD = 1.0  # metres
_SPARE_TRIANGLES = 300
_SPARE_TRIANGLES_IF_LARGE = 1500


def thing(
    name: str, words: str, clipart: str = "", only: str = "", number: int = 1, large: bool = False, **fields: Any
) -> Callable[[Model], Model]:
    """A decorator that declares NAME-solid-NUMBER in both styles, or `only` in one.

    `words` are its attributes, and `clipart` those in clip art if they differ. A thing that is not `large` is drawn
    larger in clip art, as the emoji are, and is held by its middle unless it has a grip. `fields` are as for `recipe`.
    """
    usual: dict[str, Any] = {"scales": (0.9, 1.15), "spare_triangles": _SPARE_TRIANGLES_IF_LARGE} if large else {}
    chosen: dict[str, Any] = {"scales": (0.75, 1.4), "spare_triangles": _SPARE_TRIANGLES, **usual, **fields}

    def declare(model: Model) -> Model:
        @functools.wraps(model)
        def settled(kit: Kit, **options: Any) -> None:
            model(kit, **options)
            _settle(kit, large)

        for style in [only] if only else STYLES:
            attributes = tuple((clipart if clipart and style == "clipart" else words).split())
            recipe(style, f"{name}-solid-{number}", attributes=attributes, **chosen)(settled)
        return model

    return declare


def bounds(kit: Kit) -> tuple[np.ndarray, np.ndarray]:
    """The low and high corner of what has been made so far, leaving out what is there only when open."""
    points = np.concatenate([piece.points.reshape(-1, 3) for piece in kit.pieces if piece.part.only_when != "open"])
    return points.min(axis=0), points.max(axis=0)


def _settle(kit: Kit, large: bool) -> None:
    low, high = bounds(kit)
    extent = float((high - low).max())
    scale = float(np.clip(caricatured(extent) / extent, 1, _MOST_ENLARGED)) if kit.is_clipart and not large else 1.0
    base = (low + high) / 2
    if not large and not kit.grips and extent < _LARGEST_HELD:
        kit.grip(base)
    base[1] = low[1]

    def moved(point: Any) -> Any:
        return tuple((((point - base) * scale).round(4) + 0.0).tolist())

    kit.pieces = [replace(piece, points=(piece.points - base) * scale) for piece in kit.pieces]
    kit.spaces = [replace(space, low=moved(space.low), high=moved(space.high)) for space in kit.spaces]
    kit.grips = [moved(grip) for grip in kit.grips]
    if "waterline" in kit.fields:
        kit.fields["waterline"] *= scale


def mark_body(kit: Kit, look: str = "") -> None:
    """Let the largest opaque material take an asked colour. With a `look`, it is made of that instead."""
    opaque = [piece for piece in kit.pieces if piece.part.opacity == 1]
    body = max(opaque, key=lambda piece: np.linalg.norm(area_vectors(piece.points), axis=1).sum())
    for index, piece in enumerate(kit.pieces):
        is_alike = piece.part.color == body.part.color and piece.texture is body.texture
        if is_alike and piece.part.opacity == 1 and piece.part.use is None:
            made = replace(piece, part=material(f"body {look} plain").part, texture=None) if look else piece
            kit.pieces[index] = replace(made, part=replace(made.part, name="body", recolor=True))


def level_at(kit: Kit, x: float, z: float, below: float = np.inf) -> float:
    """The y of the highest face over that spot which is lower than `below`."""
    corners = np.concatenate([piece.points for piece in kit.pieces])
    flat = corners[..., ::2] - (x, z)
    after, last = np.roll(flat, -1, axis=1), np.roll(flat, -2, axis=1)
    weights = after[..., 0] * last[..., 1] - after[..., 1] * last[..., 0]
    over = ((weights >= 0).all(axis=1) | (weights <= 0).all(axis=1)) & (np.abs(weights.sum(axis=1)) > 1e-12)
    heights = (weights[over] * corners[over, :, 1]).sum(axis=1) / weights[over].sum(axis=1)
    return float(heights[heights < below].max())
