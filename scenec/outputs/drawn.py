"""NAME.layout.json: what is drawn."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from scenec.assets.plain import PlainAsset
from scenec.assets.reader import BackgroundAsset, CutoutAsset, SolidAsset
from scenec.assets.records import Rect
from scenec.knowledge.places import LAND, TABLE_TOP, is_table, labels_of, region_name
from scenec.layout.placed import Layout, Placed
from scenec.outputs.graph import Json, named, place_json
from scenec.outputs.keypoints import keypoints_of
from scenec.select.completion.implied import is_implied
from scenec.select.matching import shows_extra
from scenec.stage.display import Balloon
from scenec.stage.screen import intersection
from scenec.syntax.printer import natural_order

FORMAT_VERSION = 1


def layout_json(layout: Layout) -> Json:
    view = layout.view
    order = {placed.name: number for number, placed in enumerate(layout.placed)}
    keypoints = keypoints_of(layout)
    return {
        "version": FORMAT_VERSION,
        "canvas": list(view.canvas),
        "background": _name(view.option.backdrop.asset) or None,
        "camera": {"horizon": round(view.horizon), "height": view.camera_height, "focal": round(view.focal, 1)},
        "objects": [
            entry
            | {"visible": round(layout.visible[placed.name], 3), "order": order[placed.name]}
            | _cut_by_the_frame(placed, layout)
            | ({"keypoints": keypoints[placed.name]} if placed.name in keypoints else {})
            for placed in sorted(layout.placed, key=lambda placed: natural_order(placed.name))
            if placed.actor.is_listed
            for entry in _entries(placed)
        ],
        "regions": list(_regions(layout)),
    } | ({"lettering": list(map(_balloon, layout.balloons))} if layout.balloons else {})


def _balloon(balloon: Balloon) -> Json:
    kind, _, owner = balloon.name.partition(" ")
    tip = {"tip": [round(side) for side in balloon.tail[-1]]} if balloon.tail else {}
    lines = [line for line, _ in balloon.lines]
    return {"kind": kind, "object": owner or None, "lines": lines, "box": [round(side) for side in balloon.box]} | tip


def assets_used(layout: Layout) -> list[CutoutAsset | SolidAsset | BackgroundAsset]:
    figures = [placed.actor.figure for placed in layout.placed]
    assets = (layout.view.option.backdrop.asset, *(a for f in figures for a in (f.asset, f.face)))
    credited = (asset for asset in assets if asset and not isinstance(asset, PlainAsset))
    return sorted({asset.name: asset for asset in credited}.values(), key=lambda asset: asset.name)


def _name(asset: CutoutAsset | SolidAsset | BackgroundAsset | None) -> str:
    return asset.name if asset else ""


def _entries(placed: Placed) -> Iterator[Json]:
    role, figure = placed.actor.role, placed.actor.figure
    shared: Json = {
        "asset": _name(figure.asset) or None,
        "depth": placed.depth,
        "flip": placed.flip,
        "facing": _facing(placed),
    }
    shared |= {"at": [round(metres, 3) + 0.0 for metres in placed.pose[:3]], "turn": placed.pose.turn}
    width = float(np.ptp(figure.solid.mesh.points[:, 0])) * figure.scale if figure.solid else figure.width
    shared |= {"size": [round(metres, 3) for metres in (width, figure.height, figure.depth)]}
    shared |= (
        {"implied": True}
        if is_implied(role.thing) or (placed.actor.blocking and placed.actor.blocking.is_implied)
        else {}
    )
    label = {"category": figure.card.record.label} if figure.card and figure.card.record.label else {}
    own_box = _box(placed, figure.body) if figure.body else list(placed.box)
    yield named(placed.name, role.thing.noun) | label | {"object": role.thing.id, "box": own_box} | shared
    for part in figure.parts:
        extra = next((extra for extra in role.extras if shows_extra(extra, [part.noun])), None)
        name = extra.id + placed.name.removeprefix(role.thing.id) if extra else f"{placed.name}.{part.noun}"
        yield (
            named(name, extra.noun if extra else part.noun)
            | {"part_of": placed.name, "box": _box(placed, part.box)}
            | shared
        )


def _cut_by_the_frame(placed: Placed, layout: Layout) -> Json:
    """Unless a pin asks otherwise, a `box` lies on the canvas."""
    inside = intersection(placed.box, (0, 0, *layout.view.canvas))
    if placed.name not in layout.in_frame or inside is None:
        return {}
    return {"box": list(inside), "whole_box": list(placed.box), "in_frame": round(layout.in_frame[placed.name], 3)}


def _facing(placed: Placed) -> str:
    figure = placed.actor.figure
    if placed.heading:
        return "left" if placed.heading < 0 else "right"
    if figure.solid and figure.solid.asset.record.has_front:
        return "front" if abs(placed.pose.turn) < 90 else "back"
    return figure.card.record.facing if figure.card else "none"


def _box(placed: Placed, rect: Rect) -> list[int]:
    left, top, right, bottom = map(round, placed.on_canvas(rect))
    return [left, top, max(1, right - left), max(1, bottom - top)]


def _regions(layout: Layout) -> Iterator[Json]:
    view, whole = layout.view, (0, 0, *layout.view.canvas)
    listed: set[str] = set()
    for place in dict.fromkeys(layout.cast.scene.places):
        name = view.option.stand_ins.get(region_name(place), region_name(place))
        labels = (*labels_of(name), name, *(LAND if name == "forest" else ()))  # a forest includes its ground
        box = whole if place.kind == "setting" else view.box_of(labels)
        if box and (place.kind == "setting" or view.box_of((*labels_of(name), name))):
            listed |= {name} if place.kind == "region" else set()
            yield place_json(place) | ({"category": name} if place.kind == "region" else {}) | {"box": list(box)}
    pieces = {
        role.by_furniture.piece: spot.piece
        for role in (actor.role for actor in layout.cast.actors)
        if role.by_furniture and not role.is_fitted and (spot := view.spot_of(role))
    }
    for thing, piece in pieces.items():
        box = intersection(view.box_around(piece.low, piece.high), whole)
        yield named(thing.id, thing.noun) | {"box": list(box or whole)}
    for thing in (thing for thing in layout.cast.supplied if thing not in pieces):
        table = is_table(thing.noun)
        listed |= {TABLE_TOP} if table else set()
        beyond = 0, 0, view.canvas[0], max(1, min(round(view.horizon), view.canvas[1]))
        yield named(thing.id, thing.noun) | {"box": list(view.box_of((TABLE_TOP,)) or whole if table else beyond)}
    for name in view.option.backdrop.record.regions:
        if name not in listed and (box := view.box_of((name,))):
            yield {"id": name, "noun": name, "category": name, "box": list(box)}
