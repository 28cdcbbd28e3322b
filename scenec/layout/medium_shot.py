"""Cutting people at the thigh, where the picture is about something small in or by their hands."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from scenec.assets.plain import PlainAsset
from scenec.knowledge.poses import SITTING, STANDING
from scenec.knowledge.surroundings import DOWN_TO_THE_HIPS, WORKTOP, Share, is_seen_above_the_hips
from scenec.layout.cropping import most_growth
from scenec.layout.needs import root_names
from scenec.layout.placed import Layout, Placed
from scenec.select.cast import Actor, Cast
from scenec.select.completion.implied import is_implied
from scenec.stage.camera import Box
from scenec.stage.figures.state import FigureState

_IN_THE_HAND = 0.3  # metres
_HARD_TO_NAME = 0.045  # of the canvas's width
_MOST_PEOPLE = 2
_WORTH_A_CUT, _MOST_ZOOM = 1.25, 3.0  # the second is the working canvas's pixels for each of a background's
_BEFORE, _AFTER = np.array([0.07, 0.07]), np.array([0.07, 0.04])  # the margins, across and down
_DOWN_THE_THIGH = 0.3  # from the hip to the knee
_LONGEST_STANCE, _FEET_LEVEL = 0.26, 0.05  # of a person's height: between the ankles, along the ground and up
_SPARE = 0.03  # of a thing's box, since boxes are rounded
_WRISTS, _HIPS, _KNEES, _ANKLES = (slice(first, first + 2) for first in (9, 11, 13, 15))  # of COCO's keypoints
_SEEN_IN_THE_FACE = ("age", "expression", "action")


def cut_in_a_medium_shot(cast: Cast) -> dict[str, Share]:
    """Return the people who are busy with a small thing and whose legs tell nothing, and their furniture."""
    roots = root_names(cast)
    busy = {roots[actor.role.name] for actor in cast.actors if _is_small(actor)}
    group = [actor for actor in cast.actors if roots[actor.role.name] in busy]
    people = [actor for actor in group if isinstance(actor.figure.solid, FigureState)]
    if not 0 < len(people) <= _MOST_PEOPLE or not all(map(_legs_tell_nothing, people)):
        return {}
    if any(a.role.stance == "under" or a.role.thing.is_pinned or a.role.thing.visible is not None for a in group):
        return {}
    furniture = (actor for actor in group if actor.role.noun.kind == "furniture" and actor.figure.solid)
    return {a.role.name: DOWN_TO_THE_HIPS for a in people} | {a.role.name: WORKTOP for a in furniture}


def medium_crop(layout: Layout) -> Box | None:
    """Return the crop of a medium shot, if a named thing is hard to make out without one."""
    cast, view = layout.cast, layout.view
    specks = [p for p in layout.placed if _is_small(p.actor) and max(p.box[2:]) < _HARD_TO_NAME * view.canvas[0]]
    if not specks or not _may_be_cropped(layout) or not (shares := cut_in_a_medium_shot(cast)):
        return None
    corners = np.concatenate([_what_must_show(each, shares.get(each.name), layout) for each in layout.placed])
    low, high = corners.min(axis=0), corners.max(axis=0)
    growth = min(*((1 - _BEFORE - _AFTER) * view.canvas / (high - low)), most_growth(layout, _MOST_ZOOM))
    if growth < _WORTH_A_CUT:
        return None
    size = np.rint(np.array(view.crop[2:]) / growth)
    middle = view.crop[:2] + (low + high) / 2 / view.zoom
    corner = np.clip(middle - (1 + _BEFORE - _AFTER) / 2 * size, 0, view.option.backdrop.record.size - size)
    return round(corner[0]), round(corner[1]), int(size[0]), int(size[1])


def _may_be_cropped(layout: Layout) -> bool:
    """Whether it is one group, in a place that needs no ground to show, and nothing else has settled the frame."""
    cast, asset = layout.cast, layout.view.option.backdrop.asset
    if cast.for_training or cast.scene.letterings or cast.scene.option("zoom") or cast.supplied or layout.in_frame:
        return False
    is_anywhere = all(zone.where == "within" or zone.is_against_wall for a in cast.actors for zone in a.role.zones)
    return bool(asset) and not isinstance(asset, PlainAsset) and is_anywhere and len({*root_names(cast).values()}) == 1


def _is_small(actor: Actor) -> bool:
    """Whether it is a named thing that a hand could close on."""
    figure, role = actor.figure, actor.role
    is_named = actor.is_listed and figure.asset is not None and not is_implied(role.thing)
    return is_named and role.stance != "worn" and max(figure.width, figure.height, figure.depth) < _IN_THE_HAND


def _legs_tell_nothing(person: Actor) -> bool:
    """Whether they just stand or sit, and nothing is said of their size, or of what they wear below the waist."""
    role, state = person.role, person.figure.solid
    assert isinstance(state, FigureState)
    is_plain = all(look.key in _SEEN_IN_THE_FACE or look.value in (SITTING, STANDING) for look in role.thing.attributes)
    if not is_plain or role.compared or not all(is_seen_above_the_hips(extra.noun) for extra in role.extras):
        return False
    points, height = state.keypoints, person.figure.height / person.figure.scale
    across, up, along = np.ptp(points[_ANKLES], axis=0)
    is_upright = points[_HIPS, 1].mean() - points[_ANKLES, 1].mean() > _LONGEST_STANCE * height
    return bool(is_upright and np.hypot(across, along) < _LONGEST_STANCE * height and up < _FEET_LEVEL * height)


def _what_must_show(placed: Placed, share: Share | None, layout: Layout) -> Sequence[Sequence[float]]:
    """Return two corners on the canvas: of the whole thing, or of its top part if it may be cut."""
    left, top, width, height = placed.box
    if share is None:
        return (left, top), (left + width, top + height)
    spared, bottom = max(0.0, 1 - share.across - _SPARE) * width / 2, top + (share.up + _SPARE) * height
    if isinstance(state := placed.actor.figure.solid, FigureState):
        _, rows = layout.view.camera.project(*placed.on_stage(state.keypoints).T)
        thighs = rows[_HIPS] + _DOWN_THE_THIGH * (rows[_KNEES] - rows[_HIPS])
        bottom = max(bottom, *thighs, *rows[_WRISTS])
    return (left + spared, top), (left + width - spared, bottom)
