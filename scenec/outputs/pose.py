"""The people's skeletons as OpenPose draws them, which is what image models are steered with."""

from __future__ import annotations

import colorsys
import math

import cv2
import numpy as np

from scenec.layout.placed import Layout
from scenec.outputs.keypoints import OF_THE_FACE, OFF_THE_CANVAS, VISIBLE, keypoints_of

_SHOULDERS = 5, 6
# OpenPose's 18 points by COCO's numbers. 17 is the neck, which COCO lacks.
_FROM_COCO = 0, 17, 6, 8, 10, 5, 7, 9, 12, 14, 16, 11, 13, 15, 2, 1, 4, 3
_LIMBS = (
    *((1, 2), (1, 5), (2, 3), (3, 4), (5, 6), (6, 7), (1, 8), (8, 9), (9, 10), (1, 11), (11, 12), (12, 13)),
    *((1, 0), (0, 14), (14, 16), (0, 15), (15, 17)),
)
_COLOURS = [[round(255 * part) for part in colorsys.hsv_to_rgb(i / 18, 1, 1)[::-1]] for i in range(18)]  # BGR
_LIMB_SHADE = 0.6
_THICKNESS = 4 / 512  # of the shorter side

_Point = tuple[float, float] | None


def pose_png(layout: Layout) -> bytes:
    """Return the skeletons on black, the nearer over the farther."""
    picture = np.zeros((*layout.view.canvas[::-1], 3), dtype=np.uint8)
    thickness = max(1, round(_THICKNESS * min(layout.view.canvas)))
    for keypoints in keypoints_of(layout).values():
        points = _openpose_points(keypoints)
        for (a, b), colour in zip(_LIMBS, _COLOURS, strict=False):
            if (start := points[a]) and (end := points[b]):
                middle = round((start[0] + end[0]) / 2), round((start[1] + end[1]) / 2)
                angle = round(math.degrees(math.atan2(end[1] - start[1], end[0] - start[0])))
                outline = cv2.ellipse2Poly(middle, (round(math.dist(start, end) / 2), thickness), angle, 0, 360, 5)
                cv2.fillConvexPoly(picture, np.asarray(outline), [_LIMB_SHADE * part for part in colour])
        for point, colour in zip(points, _COLOURS, strict=True):
            if point:
                cv2.circle(picture, (round(point[0]), round(point[1])), thickness, colour, cv2.FILLED)
    return cv2.imencode(".png", picture)[1].tobytes()


def _openpose_points(keypoints: list[list[float]]) -> list[_Point]:
    """A hidden limb is drawn, but not the far side of a face: that is how the drawing shows its turn."""
    points: list[_Point] = [
        (x, y) if (seen == VISIBLE if i < OF_THE_FACE else seen != OFF_THE_CANVAS) else None
        for i, (x, y, seen) in enumerate(keypoints)
    ]
    left, right = (points[i] for i in _SHOULDERS)
    points.append(((left[0] + right[0]) / 2, (left[1] + right[1]) / 2) if left and right else None)
    return [points[i] for i in _FROM_COCO]
