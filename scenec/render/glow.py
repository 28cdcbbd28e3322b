"""The halo about a lamp or a flame. Without one, a lit thing in a bright picture is merely pale."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from scenec.render.patch import Patch, to_bytes
from scenec.stage.camera import Camera
from scenec.stage.screen import intersection
from scenec.stage.solids import PosedSolid

_REACH = {"lamp": 0.8, "flame": 1.1, "signal": 0.7}  # its deviation, in sizes of the part that glows
_STRENGTH = {"lamp": 0.72, "flame": 0.55, "signal": 0.45}  # its opacity at the middle
_WHITENING = {"lamp": 0.3, "flame": 0.5, "signal": 0.0}
_DEVIATIONS = 2.2  # at which it has faded to nothing


def halos_of(solid: PosedSolid, camera: Camera) -> Iterator[Patch]:
    """Yield a premultiplied patch for each part that gives light."""
    mesh = solid.state.mesh
    for number, part in enumerate(solid.state.asset.record.parts):
        if not part.glow or part.use not in _REACH:
            continue
        x, y, z = solid.points[mesh.triangles[mesh.parts == number].reshape(-1)].T
        if not len(z) or z.min() <= 0:
            continue
        columns, rows = camera.project(x, y, z)
        middle = (columns.min() + columns.max()) / 2, (rows.min() + rows.max()) / 2
        deviation = max(1.0, _REACH[part.use] * float(max(np.ptp(columns), np.ptp(rows))))
        reach = round(_DEVIATIONS * deviation)
        whole = round(middle[0]) - reach, round(middle[1]) - reach, 2 * reach, 2 * reach
        if box := intersection(whole, (0, 0, *camera.canvas)):
            across, down = (
                np.square((np.arange(box[i], box[i] + box[i + 2], dtype=np.float32) - middle[i]) / deviation)
                for i in (0, 1)
            )
            alpha = _STRENGTH[part.use] * np.maximum(np.exp(-across - down[:, None]) - np.exp(-(_DEVIATIONS**2)), 0)
            colour = (level + _WHITENING[part.use] * (1 - level) for level in part.color)
            yield Patch(*box[:2], np.dstack([to_bytes(alpha * level) for level in (*colour, 1.0)]))
