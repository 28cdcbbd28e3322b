"""One solid, from its mesh to the canvas: lit, shaded by its neighbours, and matched to the background as a card is."""

from __future__ import annotations

import math

import cv2
import numpy as np

from scenec.base.records import replace
from scenec.knowledge.substances import Nature
from scenec.render.contour import deepen_contour
from scenec.render.exposure import STUDIO, matching_curve
from scenec.render.focus import defocus_of
from scenec.render.grain import add_grain
from scenec.render.individual import own_tones
from scenec.render.matte import cut_by_holder
from scenec.render.patch import Patch, bands, through_curve
from scenec.render.scenery import Scenery
from scenec.render.shadows.casters import Caster, Casters
from scenec.render.shadows.on_solids import ShadowOnSolid
from scenec.render.sharpness import match_sharpness
from scenec.render.solids.drawing import Drawing
from scenec.render.solids.footing import footing_of
from scenec.render.solids.lighting import Lighting
from scenec.render.solids.materials import Materials
from scenec.render.solids.samples import Projection
from scenec.render.sprite import Sprite
from scenec.stage.camera import Box
from scenec.stage.display import Item
from scenec.stage.screen import canvas_unit, intersection
from scenec.stage.solids import PosedSolid

_MARGIN = 2  # pixels, for the blur of the lens
_SHALLOW = 0.12  # of a support's size
_LENS = 0.38  # pixels; the blur that even a sharp photograph has, and a drawing lacks
_CAMERA_CONTRAST = 0.35  # as a difference in the hardness of the light
_SNOW = (0.9, 0.92, 0.95)
_GROUND_STEPS = 16  # the ground's colour is rounded to these, so that neighbours share one mirrored world


def solid_sprite_of(item: Item, solid: PosedSolid, scenery: Scenery, casters: Casters) -> Sprite:
    camera = scenery.plate.camera
    projection = Projection(solid, camera)
    left, top, width, height = projection.box
    framed = left - _MARGIN, top - _MARGIN, width + 2 * _MARGIN, height + 2 * _MARGIN
    box = intersection(framed, (0, 0, *camera.canvas))
    if box is None:
        return Sprite(Patch(0, 0, np.zeros((1, 1, 4), dtype=np.uint8)))
    shadows = _shadows_on(item, box, scenery, casters)
    footing = footing_of(projection, scenery.ground_under(item), item.footing == "water")
    lighting, sun_map = _lighting(item, projection.box, scenery), casters[item.name].sun_map
    materials, nature = Materials(solid, item.paints, item.pattern), item.nature if lighting.lifelike else Nature()
    drawing = Drawing(projection, materials, lighting, sun_map, item.shelter, footing, shadows, nature, item.member)
    drawn = replace(drawing, is_snowed_on=item.nature.gathers_snow and scenery.is_wintry).within(box)
    if not scenery.preset.lifelike:
        deepen_contour(drawn.whole.pixels, canvas_unit(camera.canvas))
    whole, glass = (part and _matched(part, item, scenery) for part in (drawn.whole, drawn.glass))
    assert whole is not None
    cut_by_holder(whole, item)
    return Sprite(whole, glass, tuple((shadow.caster.item.name, shadow.patch) for shadow in shadows))


def _shadows_on(item: Item, box: Box, scenery: Scenery, casters: Casters) -> list[ShadowOnSolid]:
    found = []
    for caster in (caster for caster in casters.over(item.name) if not _is_a_shallow_support(caster, item)):
        shared = caster.reach.meeting(casters[item.name].bounds)
        seen = shared and shared.seen_by(scenery.plate.camera)
        if seen and (part := intersection(seen, box)):
            found.append(ShadowOnSolid(caster, part, scenery, item))
    return found


def _is_a_shallow_support(caster: Caster, item: Item) -> bool:
    """Return whether it is a plate or the like beneath the item. Its blurred rim would darken all of a thin thing."""
    return item.support == caster.item.name and 0 <= caster.bounds.high[1] - item.pose.y < _SHALLOW * caster.size


def _lighting(item: Item, box: Box, scenery: Scenery) -> Lighting:
    ground = _SNOW if scenery.is_snowed_over else scenery.ground_colour(box[0] + box[2] / 2, item.ground_row)
    red, green, blue = (round(float(level) * _GROUND_STEPS) / _GROUND_STEPS for level in ground)
    return Lighting(scenery.light, (red, green, blue), scenery.plate.indoors, scenery.preset.lifelike)


def _matched(patch: Patch, item: Item, scenery: Scenery) -> Patch:
    """Return the patch with the background's white balance, grain, haze and sharpness."""
    pixels, is_matched, zoom = patch.pixels, scenery.blend_of(item) != "alpha", scenery.plate.zoom
    # It is lit as hard as the background already, but lacks the contrast that a camera adds.
    as_drawn = replace(STUDIO, hardness=scenery.light.hardness - _CAMERA_CONTRAST)
    curve = matching_curve(as_drawn, scenery.light, scenery.survey.black)
    for rows in bands(pixels):
        straight = cv2.cvtColor(pixels[rows], cv2.COLOR_mRGBA2RGBA)
        colour = cv2.cvtColor(straight, cv2.COLOR_RGBA2RGB)
        if is_matched:
            colour = through_curve(through_curve(colour, own_tones(item)), curve)
            add_grain(colour, scenery.survey.grain * min(zoom, 1.0), zoom)
        seen = cv2.merge([scenery.seen(colour, item), cv2.extractChannel(straight, 3)])
        pixels[rows] = cv2.cvtColor(seen, cv2.COLOR_RGBA2mRGBA)
    defocus = math.hypot(_LENS, defocus_of(item, max(patch.box[2:]), scenery.plate))
    return Patch(patch.x, patch.y, match_sharpness(pixels, 1, zoom, defocus) if is_matched else pixels)
