"""How a data set chooses among a user's cut-outs: all of them by turns, each where it looks right."""

from __future__ import annotations

import math

from scenec.assets.records import Cutout
from scenec.select.cast import Role
from scenec.select.demands import Demand
from scenec.select.withholding import Withheld

USUAL_CANVAS = 640, 480
_SCAR_WOULD_SHOW = 20.0  # the fit lost, which leaves it for when there is no other
_LOTTERY, _LEAST_TICKETS = 4.0, 0.25
_FREE_ENLARGEMENT, _FREE_RESIZING = 2.0, 1.5  # of its pixels, and either way of its size in its photo
_FOR_ITS_SIZE = 3.0  # the merit lost for each e-fold past those
_FOR_A_SCAR = 1.5  # the merit gained where one can be hidden, since the whole ones serve everywhere else


def lottery(quality: float, luck: float) -> float:
    """Return a merit with which each cut-out wins about as often as its quality says (Efraimidis and Spirakis 2006)."""
    return _LOTTERY * math.pow(luck, 1 / (_LEAST_TICKETS + max(quality, 0.0)))


def usual_height(cutout: Cutout) -> float | None:
    """Return the height, in percent of the usual canvas, at which it is as large as in its photo."""
    return cutout.share and 100 * cutout.share * math.sqrt(USUAL_CANVAS[0] / USUAL_CANVAS[1])


def merit_for(role: Role, cutout: Cutout) -> float:
    """Return what it gains or loses in the lottery: it should be drawn sharp, and at about the size that it had."""
    merit = 0.0 if cutout.is_whole else _FOR_A_SCAR
    if not (height := role.thing.height):
        return merit
    enlarged = height / 100 * USUAL_CANVAS[1] / cutout.size[1] / _FREE_ENLARGEMENT
    resized = abs(math.log(height / (usual_height(cutout) or height))) - math.log(_FREE_RESIZING)
    return merit - _FOR_ITS_SIZE * max(0.0, math.log(enlarged), resized)


def asks_for_any(role: Role, demand: Demand) -> bool:
    """Whether only its class and size are given, so that no pose or colour suits it better than another."""
    thing = role.thing
    is_described = thing.attributes or thing.facing or role.extras or demand.doing
    return bool(thing.height and not is_described and _is_free(role, demand))


def _is_free(role: Role, demand: Demand) -> bool:
    """Whether it stands alone, wherever the layout likes."""
    return not (role.support or demand.carries or role.thing.at or role.group_size > 1)


def scar_fit(role: Role, demand: Demand, cutout: Cutout, withheld: Withheld | None, is_flat: bool) -> float:
    """Return 0 if the cut-out is whole, or the role can keep its cut or hidden part out of sight. Else less."""
    if cutout.is_whole:
        return 0.0
    thing, sides = role.thing, set(cutout.cut)
    if withheld is None or withheld.scarred or not _is_free(role, demand):
        return -_SCAR_WOULD_SHOW
    if cutout.hidden:
        return -_SCAR_WOULD_SHOW * (not (thing.overlap or role.is_behind))
    cannot_reach = sides >= {"left", "right"} or sides >= {"top", "bottom"} or ("top" in sides and not is_flat)
    return -_SCAR_WOULD_SHOW * bool(not thing.cut or thing.rotate or cannot_reach)
