"""How much of each object can be seen, counted in the depth buffer."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from threading import Lock

import numpy as np
from cachetools import LRUCache, cached
from msgspec import Struct

from scenec.base.records import replace
from scenec.layout.placed import Placed
from scenec.stage.camera import Camera
from scenec.stage.depth_buffer import Silhouette, owners, solid_silhouette
from scenec.stage.display import Picture, resampled, spare_halvings
from scenec.stage.screen import overlap

_FACE_BELOW_CROWN = 0.08  # of the card's height
_CACHE_BYTES = 8 << 20
SilhouetteCache = dict[str, tuple[object, Silhouette]]


class Sight(Struct, frozen=True):
    visible: float  # of all its pixels
    unblocked: float  # the same, excusing the canvas's edge, its support and what it carries
    unsheltered: float  # the share that its support does not hide
    hidden_by: tuple[str, ...]  # the worst first, and none that is excused
    covered_by: dict[str, int]  # pixels, by everything
    area: int
    shows_face: bool = True
    fill: float = 1.0  # the share of its box that it covers
    in_frame: float = 1.0  # the share of its pixels that are on the canvas


def alpha_of(placed: Placed) -> np.ndarray:
    if placed.actor.figure.card is None:
        return np.full(placed.box[:1:-1], 255, dtype=np.uint8)
    alpha = _sized_alpha(placed.actor.figure.picture, placed.box[2:])
    return alpha[:, :: -1 if placed.flip else 1].copy()


@cached(LRUCache(_CACHE_BYTES, getsizeof=lambda alpha: alpha.nbytes), lock=Lock())
def _sized_alpha(picture: Picture, size: tuple[int, int]) -> np.ndarray:
    """The members of a crowd come in few sizes."""
    return resampled(_halved_alpha(picture, spare_halvings(picture.load(), size)), size, flip=False)


@cached(LRUCache(_CACHE_BYTES * 2, getsizeof=lambda alpha: alpha.nbytes), lock=Lock())
def _halved_alpha(picture: Picture, halvings: int) -> np.ndarray:
    alpha = np.ascontiguousarray(picture.load()[..., 3])
    return resampled(alpha, (alpha.shape[1] >> halvings, len(alpha) >> halvings), flip=False)


def covered_by_support(placed: Placed) -> np.ndarray | None:
    """Coverage, 0 to 1, by the front of a card bowl that it is in or the top of a card table that it is under."""
    parent, (x, y, width, height) = placed.parent, placed.box
    if parent is None or parent.actor.figure.card is None:
        return None
    anchors, stance = parent.actor.figure.anchors, placed.actor.role.stance
    roofed = stance == "under" and anchors.clearance and parent.actor.role.noun.kind == "furniture"
    if not roofed and stance != "in":
        return None
    solid = np.zeros((height, width), dtype=np.float32)
    if meeting := overlap(placed.box, parent.box):
        solid[meeting[0]] = alpha_of(parent)[meeting[1]] / 255
    rows, columns = np.arange(y, y + height)[:, None] + 0.5, np.arange(x, x + width) + 0.5
    if anchors.clearance and roofed:
        return np.asarray(solid * np.clip(parent.on_canvas(anchors.clearance)[1] - rows + 0.5, 0, 1), dtype=np.float32)
    assert anchors.opening is not None
    left, top, right, bottom = parent.on_canvas(anchors.opening)
    across = (2 * columns - left - right) / max(right - left, 1)
    rim = (top + bottom) / 2 + (bottom - top) / 2 * np.sqrt(np.maximum(0, 1 - across**2))
    return np.asarray(np.clip(rows - rim + 0.5, 0, 1) * np.maximum(solid, np.abs(across) < 1), dtype=np.float32)


def silhouette_of(placed: Placed, camera: Camera) -> Silhouette:
    cover = covered_by_support(placed)
    if placed.solid:
        is_afloat = placed.actor.role.stance == "water" and not placed.floating
        shape = solid_silhouette(placed.solid, camera, placed.distance - placed.pose.z, is_afloat)
        cover = None if cover is None else covered_by_support(replace(placed, box=shape.box))
    else:
        whole = alpha_of(placed) > 127
        shape = Silhouette(placed.box, whole, placed.distance, int(np.count_nonzero(whole)))
        if placed.hidden_below is not None:
            whole[max(0, round(placed.hidden_below) - placed.box[1]) :] = False
    return shape if cover is None else replace(shape, covered=shape.covered & (cover < 0.5))


def owner_map(placed: Sequence[Placed], camera: Camera) -> np.ndarray:
    """For each pixel, the index of what shows there, or -1."""
    return owners([silhouette_of(item, camera) for item in placed], camera.canvas)


def sights(everything: Sequence[Placed], camera: Camera, cache: SilhouetteCache) -> dict[str, Sight]:
    """`cache` holds each thing's last silhouette, since most have not moved since they were last counted."""
    placed = sorted((item for item in everything if not item.actor.is_outline), key=lambda item: item.drawing_order)
    for item in placed:
        key = item.pose, item.flip, item.parent and (item.parent.pose, item.parent.flip)
        if item.name not in cache or cache[item.name][0] != key:
            cache[item.name] = key, silhouette_of(item, camera)
    owner = owners([cache[item.name][1] for item in placed], camera.canvas)
    found = {item.name: Sight(1.0, 1.0, 1.0, (), {}, 0) for item in everything if item.actor.is_outline}
    for number, item in enumerate(placed):
        shape = cache[item.name][1]
        meeting = overlap(shape.box, (0, 0, *camera.canvas))
        on_top = owner[meeting[1]][shape.covered[meeting[0]]] if meeting else np.zeros(0, dtype=np.int16)
        hiders = _counted(on_top[on_top != number])
        found[item.name] = _sight(item, {placed[j]: int(n) for j, n in hiders.most_common()}, on_top.size, shape.area)
        for point in _face_of(item, camera):
            column, row = (min(max(int(at), 0), side - 1) for at, side in zip(point, camera.canvas, strict=True))
            if owner[row, column] not in (number, -1):
                found[item.name] = replace(found[item.name], shows_face=False)
    return found


def _counted(numbers: np.ndarray) -> Counter[int]:
    counts = np.bincount(numbers + 1)
    return Counter({number - 1: int(counts[number]) for number in counts.nonzero()[0].tolist()})


def _face_of(item: Placed, camera: Camera) -> list[tuple[float, float]]:
    """The pixel just under the top of an upright card's head, or those of a posed animal's skull and nose."""
    if item.actor.role.noun.kind == "animal" and (marks := getattr(item.actor.figure.solid, "marks", None)):
        return [camera.project(*item.on_stage(marks[name]).tolist()) for name in ("head", "nose")]
    head = item.actor.figure.anchors.head
    if head is None or item.actor.figure.lean:
        return []
    point = head[0], head[1] + _FACE_BELOW_CROWN
    return [item.on_canvas((*point, *point))[:2]]


def _sight(item: Placed, hiders: dict[Placed, int], on_canvas: int, area: int) -> Sight:
    by_support = sum(pixels for other, pixels in hiders.items() if _rests_on(item, other))
    blockers = {other.name: n for other, n in hiders.items() if not _are_fixed_together(item, other)}
    return Sight(
        visible=(on_canvas - sum(hiders.values())) / area if area else 1.0,
        unblocked=1 - sum(blockers.values()) / max(on_canvas - by_support, 1),
        unsheltered=1 - by_support / max(on_canvas, 1),
        hidden_by=tuple(blockers),
        covered_by={other.name: pixels for other, pixels in hiders.items()},
        area=area,
        fill=area / (item.box[2] * item.box[3]),
        in_frame=on_canvas / area if area else 1.0,
    )


def _are_fixed_together(a: Placed, b: Placed) -> bool:
    first, second = a.actor.blocking, b.actor.blocking
    return _rests_on(a, b) or _rests_on(b, a) or bool(first and second and first.tableau == second.tableau)


def _rests_on(item: Placed, support: Placed) -> bool:
    return item.parent is not None and (item.parent.name == support.name or _rests_on(item.parent, support))
