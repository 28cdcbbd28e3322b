"""How far what lies beyond the subjects is out of focus.

It follows from the camera and from what is said of the place, so that no edit of an object changes the background.
"""

from __future__ import annotations

from scenec.assets.plain import PlainAsset
from scenec.ir import DRAWN_STYLES, FLAT
from scenec.layout.placed import Layout
from scenec.layout.portrait import LONG_LENS
from scenec.stage.display import Focus

# A thin lens blurs the far distance by its aperture, as that would look where the subject stands.
_APERTURE = 0.007  # metres, as a deviation
_LEAST_IN_NO_PLACE = 0.0048  # of the canvas's side: a place that nobody asked for is kept from drawing the eye
_MOST, _MOST_IN_A_PLACE = 0.009, 0.0045  # likewise; a place that was asked for must still be known
_WIDEST_OPENING = 9  # times the aperture; wider, a ship or an airliner looks like a toy
_FROM_AFAR, _SHARP_FROM_AFAR = 0.012, 1.12  # the blur of a long lens, and how much farther and nearer it is sharp
_LEAST_REACH = 0.5
_SHARP_BEYOND = 1.2  # times the distance of the foot line


def focus_of(layout: Layout) -> Focus | None:
    """Return None where the background is to be left as it is: a user's choice, a drawing, or a picture of format 1."""
    view, scene, lock = layout.view, layout.cast.scene, layout.lock
    is_chosen = scene.option("background") or isinstance(view.option.backdrop.asset, PlainAsset)
    is_flat = scene.value("style") in DRAWN_STYLES or scene.value("view") == FLAT
    is_old = lock.view.foot_line is None or any(line.is_from_format_1 for line in lock.objects.values())
    if is_chosen or is_flat or is_old or layout.cast.for_training:
        return None
    side = (view.canvas[0] * view.canvas[1]) ** 0.5
    drop = max((lock.view.foot_line or 0.0) * view.canvas[1] - view.horizon, 1.0)
    farthest_row = view.camera.ground_row(view.wall_distance) if view.wall_distance else view.horizon
    if view.lens == LONG_LENS:
        farthest, nearest = view.horizon + drop / _SHARP_FROM_AFAR, view.horizon + drop * _SHARP_FROM_AFAR
        return Focus(farthest, farthest_row, _FROM_AFAR * side, nearest)
    blur = _APERTURE * drop / view.camera_height / side
    is_named = scene.places or layout.cast.supplied
    sharp_row = view.horizon + drop / _SHARP_BEYOND
    reach = max(_LEAST_REACH, (sharp_row - farthest_row) / (sharp_row - view.horizon))  # a near wall blurs less
    least = min(_LEAST_IN_NO_PLACE / reach, _WIDEST_OPENING * blur)
    blur = min(blur, _MOST_IN_A_PLACE) if is_named else min(max(blur, least), _MOST)
    return Focus(sharp_row, farthest_row, blur * side)
