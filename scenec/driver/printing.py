"""A compilation's picture, drawn again at the size at which it is printed."""

from __future__ import annotations

from collections.abc import Mapping

from scenec.base import limits
from scenec.base.records import replace
from scenec.driver.compiler import Compilation
from scenec.driver.emitters import provenance_for
from scenec.layout.display import display_list
from scenec.outputs.pdf.document import Print, Size, fitted_into
from scenec.outputs.picture import credits_of, encode
from scenec.outputs.seal import Provenance
from scenec.render import render

_POINTS_AN_INCH = 72


def printed(compilation: Compilation, frame: Size, earlier: Mapping[Provenance, bytes] | None = None) -> Print:
    """Return the picture for a frame, which is in points. `earlier` has JPEGs that need not be drawn again."""
    layout, dpi = compilation.placement, compilation.options.dpi
    canvas, credits = layout.view.canvas, credits_of(layout)
    wanted = fitted_into(canvas, frame)[0] * dpi / _POINTS_AN_INCH / canvas[0]
    factor = min(max(wanted, limits.LEAST_CANVAS_SIDE / min(canvas)), limits.CANVAS_SIDE / max(canvas))
    size = round(canvas[0] * factor), round(canvas[1] * factor)
    made_from = provenance_for(compilation)
    made_from = replace(made_from, lock=f"{made_from.lock}_{size[0]}")
    jpeg = (earlier or {}).get(made_from)
    if jpeg is None:
        display = replace(display_list(compilation.at_size(size).placement), balloons=())  # those are set as text
        jpeg = encode(render(display), ".jpg", "", made_from, dpi)
    return Print(jpeg, canvas, layout.balloons, tuple(credits.splitlines()))
