"""A layout as a display list: what each stance and kind of thing means for light and shadow."""

from __future__ import annotations

from collections.abc import Callable
from typing import Literal

import numpy as np

from scenec.assets.reader import CutoutAsset
from scenec.base.records import replace
from scenec.knowledge.substances import nature_of, substance_of
from scenec.knowledge.things import is_driven, shines
from scenec.layout.continuing import tracks_of
from scenec.layout.lens import focus_of
from scenec.layout.placed import Layout, Placed
from scenec.layout.skyline import covered_by_land, is_beyond_the_land
from scenec.layout.view import View
from scenec.layout.visibility import covered_by_support
from scenec.select.coats import coat_of
from scenec.select.conditions import fit_conditions, is_indoors
from scenec.stage.camera import Box
from scenec.stage.display import Card, CastShadow, DisplayList, DropShadow, Item, Outline, Plate, Shelter

_ON_THE_GROUND = ("land", "under", "at")
_DROP_SHADOWS = {
    "wall": DropShadow(0.04, 0.3),
    "held": DropShadow(0.07, 0.3),
    "worn": DropShadow(0.04, 0.3),
    "in": DropShadow(0.17, 0.6),
    "on": DropShadow(0.07, 0.42),
    "riding": DropShadow(0.04, 0.35),
}
_SHELTERS = {
    "land": Shelter(0.2, 0.22),
    "under": Shelter(0.2, 0.22, gain=0.8),
    "at": Shelter(0.22, 0.4),
    "on": Shelter(0.2, 0.3),
    "in": Shelter(0.4, 0.7),
    "water": Shelter(0.2, 0.2),
}
# A solid casts its own shade on what is in or under it.
_BY_A_WINDOW = Shelter(gain=1.6)  # in the roof's true shade, a passenger is lost against the dark cabin
_SHELTERS_BY_SOLIDS = {"under": _SHELTERS["land"], "in": Shelter(0.22, 0.5)}
_LONGEST_LABEL = 40


def display_list(layout: Layout) -> DisplayList:
    plate, scene = replace(plate_of(layout.view), tracks=tracks_of(layout)), layout.cast.scene
    if plate.asset is None:
        outlines = tuple(map(_outline, layout.placed))
        regions = region_outlines(layout.view)
        return DisplayList(plate, style="boxes", outlines=outlines, regions=regions, balloons=layout.balloons)
    items = tuple(_item(placed, layout) for placed in layout.placed)
    conditions = fit_conditions(plate.record, scene).conditions
    plate = replace(plate, focus=focus_of(layout))
    return DisplayList(plate, items, scene.value("style", "photo"), conditions, balloons=layout.balloons)


def plate_of(view: View) -> Plate:
    backdrop = view.option.backdrop
    record, labels = backdrop.record, backdrop.labels
    return Plate(view.camera, record, backdrop.asset, view.crop, labels, view.labels, view.cell, is_indoors(record))


def region_outlines(view: View) -> tuple[Outline, ...]:
    return tuple(Outline(box, name) for name in view.option.backdrop.record.regions if (box := view.box_of((name,))))


def _outline(placed: Placed) -> Outline:
    role = placed.actor.role
    words = " ".join([*(look.value for look in role.thing.attributes), role.thing.noun])
    return Outline(placed.box, words[:_LONGEST_LABEL], role.noun.word)


def _item(placed: Placed, layout: Layout) -> Item:
    role, asset, parent, base = placed.actor.role, placed.actor.figure.asset, placed.parent, _base(placed)
    assert asset is not None
    coat = coat_of(role, asset.record)
    return Item(
        placed.name,
        placed.solid or _card(placed),
        placed.pose,
        placed.distance,
        placed.depth,
        blend=role.thing.blend or layout.cast.scene.value("blend", "auto"),
        paints=coat.paints,
        pattern=coat.pattern,
        nature=nature_of(role.noun),
        member=role.member,
        footing=_footing(placed),
        region=_region_under(placed, layout.view),
        is_aloft=role.medium in ("air", "wall"),
        hovers=placed.floating or role.stance == "air",
        shines=shines(role.noun),
        shelter=_shelter(placed),
        support=parent.name if parent else None,
        base=None if base is placed else base.name,
        hidden_below=placed.hidden_below,
        cover=_cover(placed, layout.view),
        on_backdrop=_shadow_on_backdrop(placed, layout.view),
        on_support=_shadow_on_support(placed),
    )


def _cover(placed: Placed, view: View) -> Callable[[Box], np.ndarray | None]:
    if is_beyond_the_land(placed, view):
        return lambda box: covered_by_land(box, view)
    return lambda box: covered_by_support(replace(placed, box=box))


def _card(placed: Placed) -> Card:
    figure = placed.actor.figure
    assert isinstance(figure.asset, CutoutAsset)
    return Card(
        figure.picture,
        placed.box,
        figure.height,
        figure.footprint,
        placed.flip,
        substance_of(placed.actor.role.noun.kind, (placed.actor.role.noun.word, *placed.actor.role.noun.broader)),
        paintable=figure.body,  # the rest of a compound is some other thing
        fits_baked_shadow=not (figure.anchors.seat or figure.lean or figure.shown < 1),
    )


def _base(placed: Placed) -> Placed:
    """What holds it up from the ground or the water, or the thing itself."""
    return _base(placed.parent) if placed.parent and placed.actor.role.stance not in _ON_THE_GROUND else placed


def _footing(placed: Placed) -> Literal["ground", "water"] | None:
    role = placed.actor.role
    if placed.floating or role.is_on_furniture:
        return None
    if role.stance == "water":
        return "water"
    return "ground" if role.stance in _ON_THE_GROUND and role.medium == "land" else None


def _shelter(placed: Placed) -> Shelter:
    stance = placed.actor.role.stance
    if placed.floating:
        return Shelter()
    if stance == "in" and placed.parent and _has_a_cabin(placed.parent):
        return _BY_A_WINDOW
    if placed.parent and placed.parent.solid and stance in _SHELTERS_BY_SOLIDS:
        return _SHELTERS_BY_SOLIDS[stance]
    return _SHELTERS.get(stance, Shelter())


def _has_a_cabin(placed: Placed) -> bool:
    is_glazed = any(space.seen == "glass" for space in placed.actor.figure.spaces_for("in"))
    return is_glazed and is_driven(placed.actor.role.noun)


def _region_under(placed: Placed, view: View) -> str:
    x, y, width, height = placed.box
    if (
        placed.floating
        or placed.actor.role.is_on_furniture
        or placed.actor.role.stance not in (*_ON_THE_GROUND, "water")
    ):
        return ""
    return view.region_at(x + width / 2, placed.depth if placed.solid else y + height - 1)


def _shadow_on_backdrop(placed: Placed, view: View) -> CastShadow | DropShadow | None:
    base, foot = _base(placed), placed.box[1] + placed.box[3]
    if placed.actor.role.stance == "wall":
        return _DROP_SHADOWS["wall"]
    if base.actor.role.is_on_furniture and (spot := view.spot_of(base.actor.role)) and spot.piece.surface:
        low, (right, _, far) = spot.piece.surface
        top = view.box_around(low, (right, low[1], far))
        return CastShadow(None if base is placed else top[1] + top[3] / 2, top)
    if placed.solid and _footing(placed) == "water":
        return CastShadow()
    if _footing(base) != "ground":
        return CastShadow(placed.depth) if placed.floating and placed.depth > max(foot, view.horizon) else None
    if base is placed:
        return CastShadow(
            is_in_shade=placed.actor.role.stance == "under" and bool(placed.parent and placed.parent.solid)
        )
    if base.solid:
        return CastShadow(view.camera.ground_row(placed.pose.z))
    _, back, _, front = base.on_canvas(base.actor.figure.footprint)
    has_feet_down = placed.actor.figure.anchors.seat and foot > (back + front) / 2
    return CastShadow() if has_feet_down else CastShadow((back + 3 * front) / 4)


def _shadow_on_support(placed: Placed) -> CastShadow | DropShadow | None:
    if placed.parent is None:
        return None
    stance = placed.actor.role.stance
    stands = stance == "on" or (stance == "in" and placed.parent.solid)
    if stands and (placed.solid or not placed.actor.figure.anchors.seat):
        return CastShadow()
    return None if stance == "in" and stands else _DROP_SHADOWS.get("on" if stands else stance)
