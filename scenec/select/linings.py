"""Which containers get a false bottom.

The near wall hides what one small thing lies on, but several would hover, and so would a flat thing or an
animal that lies.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence

from scenec.base.records import replace
from scenec.knowledge.things import is_driven, is_openwork
from scenec.select.cast import Actor
from scenec.select.figures import Figure
from scenec.select.states import filling_of
from scenec.stage.states.lining import lined

_BELOW_THE_RIM, _LOOKED_OVER = 0.45, 0.04  # of the height of the lowest thing, and of the hollow from front to back
_ONE_LAYER = 0.8  # of its floor; more than this makes a heap
_LAIN_BELOW_THE_RIM = 0.4  # with more, the face of a sleeper is hidden
_FLAT = 0.25  # the greatest height, in lengths, of a thing that the rim would hide whole
_WORTH_RAISING = 0.2  # of the hollow's depth


def with_linings(actors: Sequence[Actor]) -> tuple[Actor, ...]:
    contents: dict[str, list[Actor]] = defaultdict(list)
    for actor in actors:
        if actor.role.support and actor.role.stance == "in":
            contents[actor.role.support.parent].append(actor)
    return tuple(replace(a, figure=_lined(a, contents[a.role.name])) if a.role.name in contents else a for a in actors)


def _lined(container: Actor, things: Sequence[Actor]) -> Figure:
    figure, solid = container.figure, container.figure.solid
    is_flat = all(thing.figure.height < _FLAT * max(thing.figure.width, thing.figure.depth) for thing in things)
    is_a_heap = (len(things) > 1 or is_flat) and not any(
        thing.role.is_alive or thing.figure.is_stem for thing in things
    )
    is_lain_in = all(thing.role.is_alive and thing.figure.lies_low for thing in things)
    if solid is None or not (is_a_heap or is_lain_in) or filling_of(container.role, solid.asset.record):
        return figure
    if is_a_heap and any(thing.blocking for thing in things):  # an action has put it where it is
        return figure
    hollow = next((space for space in solid.asset.record.spaces if space.kind == "hollow"), None)
    if hollow is None or hollow.seen != "top" or is_driven(container.role.noun) or is_openwork(container.role.noun):
        return figure
    (left, floor, back), (right, rim, front) = hollow.low, hollow.high
    lowest = min(thing.figure.height for thing in things) / figure.scale
    is_nested = is_lain_in and hollow.round  # a basket's thick rim hides enough by itself
    drop = (_LAIN_BELOW_THE_RIM if is_lain_in else _BELOW_THE_RIM) * lowest
    level = round(rim - drop - _LOOKED_OVER * (front - back) * (not is_nested), 3)
    taken = sum(thing.figure.width * thing.figure.depth for thing in things) / figure.scale**2
    flare = (figure.mouth_of(figure.spaces_for("in")[0]) / figure.scale / (right - left)) ** 2 if hollow.round else 1.0
    if level - floor < _WORTH_RAISING * (rim - floor) or taken > _ONE_LAYER * (1 + flare) / 2 * (right - left) * (
        front - back
    ):
        return figure
    return replace(figure, solid=replace(solid, asset=lined(solid.asset, hollow, level)))
