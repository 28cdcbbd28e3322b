"""How a data set chooses among a user's cut-outs: all of them by turns, each where it looks right."""

from __future__ import annotations

import math

from scenec.assets.records import Cutout
from scenec.select.cast import Role
from scenec.select.demands import Demand
from scenec.select.withholding import Withheld

_SCAR_WOULD_SHOW = 20.0  # the fit lost, which leaves it for when there is no other
_LOTTERY, _LEAST_TICKETS = 4.0, 0.25
_USUAL_CANVAS_HEIGHT = 480
_FREE_ENLARGEMENT, _FOR_BLUR = 2.0, 2.0  # and the merit lost for each e-fold past that


def lottery(quality: float, luck: float) -> float:
    """Return a merit with which each cut-out wins about as often as its quality says (Efraimidis and Spirakis 2006)."""
    return _LOTTERY * math.pow(luck, 1 / (_LEAST_TICKETS + max(quality, 0.0)))


def blur_cost(role: Role, cutout: Cutout) -> float:
    """Return the merit lost for being enlarged to the pinned height."""
    rows = (role.thing.height or 0.0) / 100 * _USUAL_CANVAS_HEIGHT
    return _FOR_BLUR * math.log(max(1.0, rows / (_FREE_ENLARGEMENT * cutout.size[1])))


def scar_fit(role: Role, demand: Demand, cutout: Cutout, withheld: Withheld | None, is_flat: bool) -> float:
    """Return 0 if the cut-out is whole, or the role can keep its cut or hidden part out of sight. Else less."""
    if cutout.is_whole:
        return 0.0
    thing, sides = role.thing, set(cutout.cut)
    is_free = not (role.support or demand.carries or thing.at or role.group_size > 1)
    if withheld is None or withheld.scarred or not is_free:
        return -_SCAR_WOULD_SHOW
    if cutout.hidden:
        return -_SCAR_WOULD_SHOW * (not (thing.overlap or role.is_behind))
    cannot_reach = sides >= {"left", "right"} or sides >= {"top", "bottom"} or ("top" in sides and not is_flat)
    return -_SCAR_WOULD_SHOW * bool(not thing.cut or thing.rotate or cannot_reach)
