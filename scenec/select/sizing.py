"""From a chosen cut-out to the figure that layout places."""

from __future__ import annotations

from dataclasses import replace

from scenec.assets.reader import CutoutAsset
from scenec.knowledge import lexicon
from scenec.select.cast import Role
from scenec.select.drawn_objects import is_eyewear, is_headwear
from scenec.select.faces import face_for
from scenec.select.figures import Figure, box_figure, cutout_figure

_SIZES = {"tiny": 0.55, "miniature": 0.45, "huge": 1.6, "giant": 1.9, "enormous": 1.7, "gigantic": 1.9}
_PLAIN_SIZES = {"small": 0.72, "big": 1.3, "tall": 1.2, "short": 0.85}
_STEM_SHOWN = 0.68  # the rest of a cut flower is inside the vase
_LEANS = (1.0, -21.0, 22.0, -11.0, 12.0, -32.0, 33.0)


def dress(role: Role, asset: CutoutAsset | None, general: bool, parent: Figure | None, place: int) -> Figure:
    """`place` counts the things that came before it on the same support."""
    if asset is None:
        pose = next((lexicon.same_attribute(a.value) for a in role.thing.attributes if a.key == "pose"), "")
        figure = box_figure(role.noun, pose)
    elif role.noun.kind == "plant" and "cut" in asset.record.attributes and parent and _takes_stems(parent):
        figure = cutout_figure(asset, _STEM_SHOWN, _LEANS[place % len(_LEANS)])
        figure = figure.scaled(min(1.0, 1.15 * parent.height / figure.height))
    else:
        figure = replace(cutout_figure(asset, _share_above_water(role, asset)), face=face_for(role, asset))
    if role.stance == "worn" and parent and parent.anchors.face and (fit := _face_widths(role, figure)):
        return figure.scaled(fit * (parent.anchors.face[2] - parent.anchors.face[0]) * parent.width / figure.width)
    if asset and general:
        figure = figure.scaled(_stand_in_scale(role, asset))
    for look in role.thing.attributes:
        if look.key == "size":
            factor = _SIZES.get(look.value) or _PLAIN_SIZES.get(lexicon.same_attribute(look.value), 1.0)
            # A tall man is not a fifth taller, and a little girl is a girl.
            figure = figure.scaled(factor ** (0.35 if role.noun.kind == "person" and look.value not in _SIZES else 1))
    return figure


def settle(role: Role, parent: Role, figure: Figure) -> Role:
    """Make `on` and `in` agree with what the support's cut-out offers: flowers "on" a vase are in it."""
    assert role.support is not None
    how, anchors = role.support.how, figure.anchors
    if how in ("on", "riding") and anchors.opening and not anchors.surface:
        how = "in"
    elif how == "in" and not anchors.opening:
        closed = parent.noun.kind in ("vehicle", "structure") or not (anchors.surface or parent.noun.kind == "plant")
        how = "at" if closed and role.extent < parent.extent else "on"
    return replace(role, support=replace(role.support, how=how))


def _face_widths(role: Role, figure: Figure) -> float:
    """How wide a hat or glasses are, in widths of the wearer's face; 0 for other clothes."""
    if is_headwear(role.noun.word):
        return min(2.0, max(1.25, 1.25 * (figure.width / figure.height) ** 0.6))
    return 1.08 * is_eyewear(role.noun.word)


def _takes_stems(parent: Figure) -> bool:
    return parent.anchors.opening is not None


def _share_above_water(role: Role, asset: CutoutAsset) -> float:
    if role.medium != "water" or role.support:
        return 1.0
    record = asset.record
    if record.anchors.waterline:
        return min(1.0, record.anchors.waterline / record.size[1] + 0.02)
    swimming = any(lexicon.same_attribute(look.value) == "swimming" for look in role.thing.attributes)
    if role.noun.kind == "person" and not record.parts:
        return 0.3 if swimming else 0.72
    if record.parts or role.noun.height < 0.25 * role.noun.width:  # a board planes on the surface
        return 0.97
    return 0.55 if swimming or (role.noun.traits & {"floats", "swims"} and role.is_alive) else 0.78


def _stand_in_scale(role: Role, asset: CutoutAsset) -> float:
    """A dog that plays a puppy is drawn at a puppy's size. People play each other at their own."""
    drawn = lexicon.noun(asset.record.noun)
    ratio = role.extent / max(drawn.height, drawn.width)
    return 1.0 if role.noun.kind == "person" and "young" not in role.noun.implies else min(2.0, max(0.4, ratio))
