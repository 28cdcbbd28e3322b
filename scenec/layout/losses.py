"""What the scene names and the finished picture does not show, judged by its pixels."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from scenec.assets.pixels import dressing_map
from scenec.base.diagnostics import Diagnostic, warning
from scenec.ir import Object
from scenec.knowledge import lexicon
from scenec.knowledge.places import TABLE_TOP, WALL, bordered_by, is_table, labels_of, region_name, regions_that_show
from scenec.layout.placed import Placed
from scenec.layout.view import View
from scenec.layout.visibility import Sight
from scenec.select.cast import Cast
from scenec.select.completion.implied import is_implied
from scenec.select.dressing import words_for
from scenec.select.landscape import is_the_place, names_for
from scenec.stage.screen import overlap

_LEAST_VISIBLE = 0.3  # of a thing
_LEAST_OF_WHAT_IS_COVERED = 0.07  # of a thing that is meant to be in or under another, or that bears others
# Of the canvas's height: the side of a square as large as what shows of a thing, and of one of the only two.
_LEAST_EXTENT, _LEAST_EXTENT_IN_A_PAIR = 0.012, 0.021
_LEAST_EXTENT_AT_REST = 0.026  # of the largest of a group, where no hand or bat points it out
_LEAST_AREA = 0.002  # of the canvas, for a region or a piece of the background
_LEAST_ABOVE_THE_HORIZON = 0.04  # of the canvas's height
_MOST_SHRUNK_INDOORS, _MOST_SHRUNK_OUTDOORS = 2.1, 3.0  # the camera's height, in those of the background's own
_MOST_IN_SCALE = 20  # objects; whoever asks for more expects them small
_FEW = 12  # objects; in a crowd, nobody looks for each


def things_lost(placed: Sequence[Placed], sights: Mapping[str, Sight], canvas_height: float) -> Iterator[Diagnostic]:
    """Yield a warning for each named thing that is nearly all hidden, or is a speck."""
    named = [item for item in placed if item.actor.figure.asset and _is_named(item)]
    bearers = {item.parent.name for item in placed if item.parent and item.actor.role.stance in ("on", "in")}
    least = (_LEAST_EXTENT_IN_A_PAIR if len(placed) <= 2 else _LEAST_EXTENT) * canvas_height
    least_at_rest = _LEAST_EXTENT_AT_REST * canvas_height * (len(placed) > 2)
    extents = {i.name: (sights[i.name].visible * sights[i.name].fill * i.box[2] * i.box[3]) ** 0.5 for i in named}
    largest = {item.actor.role.thing.id: extents[item.name] for item in sorted(named, key=lambda i: extents[i.name])}
    for item in named if len(named) <= _FEW else ():
        role, sight = item.actor.role, sights[item.name]
        seen = sight.visible / max(sight.in_frame, 1e-3)
        is_covered = role.stance in ("in", "under", "worn") or item.name in bearers or role.is_in_a_heap
        if seen < (_LEAST_OF_WHAT_IS_COVERED if is_covered else _LEAST_VISIBLE) and sight.covered_by:
            yield warning(role.thing.span, f"{role.name} is {1 - seen:.0%} hidden by {next(iter(sight.covered_by))}")
        elif extents[item.name] < least or (not _is_pointed_out(item) and largest[role.thing.id] < least_at_rest):
            yield warning(role.thing.span, f"{role.thing.id} is too small in this picture to be made out")


def _is_pointed_out(item: Placed) -> bool:
    """Whether it is told by the action that it is in, or as one of several on a thing, as a cake's candles are."""
    return bool(item.actor.blocking or (item.parent and item.actor.role.group_size > 1))


def _is_named(item: Placed) -> bool:
    """Whether the scene asks for it, and leaves it to us how much of it shows."""
    thing = item.actor.role.thing
    return not is_implied(thing) and thing.visible is None and not (thing.height or thing.overlap or thing.cut)


def scenery_lost(cast: Cast, view: View) -> Iterator[Diagnostic]:
    """Yield a warning for each region, and each thing left to the background, that the crop leaves out."""
    option = view.option
    pieces = {actor.role.by_furniture.piece for actor in cast.actors if actor.role.by_furniture}
    for place in dict.fromkeys(place for place in cast.scene.places if place.kind == "region"):
        labels = labels_of(bordered_by(place) or option.stand_ins.get(region_name(place), region_name(place)))
        if not set(labels).isdisjoint(option.backdrop.record.regions) and view.mask(labels).mean() < _LEAST_AREA:
            yield warning(place.span, f"the background's {place.noun} is out of the frame")
    for thing in (thing for thing in cast.supplied if thing not in pieces and not is_table(thing.noun)):
        if not _is_in_view(thing, view):
            yield warning(thing.span, f"{thing.id} is left to the background, whose {thing.noun} is out of the frame")


def scale_lost(cast: Cast, view: View) -> Iterator[Diagnostic]:
    """Yield a warning if things look like toys before the background's walls, since so much had to fit."""
    record, things = view.option.backdrop.record, [actor.role.thing for actor in cast.actors]
    most = _MOST_SHRUNK_INDOORS if "indoor" in record.attributes else _MOST_SHRUNK_OUTDOORS
    is_scaled = view.option.backdrop.asset and WALL in record.regions and TABLE_TOP not in record.regions
    is_free = 0 < len(cast.actors) <= _MOST_IN_SCALE and not any(thing.height for thing in things)
    if is_scaled and is_free and view.camera_height > most * record.camera_height:
        yield warning(things[0].span, "to fit in, things are drawn too small for the background")


def _is_in_view(thing: Object, view: View) -> bool:
    """A piece of dressing has its own pixels. Other scenery goes with some regions, or else stands on the horizon."""
    asset, names = view.option.backdrop.asset, set(names_for(thing.noun))
    if asset is None or is_the_place(asset.record, [thing.noun]) or not names & words_for(asset.record.shows):
        return True
    numbers = [n for n, piece in enumerate(asset.record.dressing, 1) if names & words_for(piece.shows)]
    if numbers:
        return bool(np.isin(view.sampled(dressing_map(asset)), numbers).mean() >= _LEAST_AREA)
    if boxes := [box for piece, box in zip(view.furniture, view.furniture_boxes, strict=True) if piece.noun in names]:
        return any(overlap(box, (0, 0, *view.canvas)) for box in boxes)
    if regions := [each for each in regions_that_show(lexicon.noun(thing.noun)) if each in asset.record.regions]:
        return all(view.mask((region,)).mean() >= _LEAST_AREA for region in regions)
    return view.horizon > _LEAST_ABOVE_THE_HORIZON * view.canvas[1]
