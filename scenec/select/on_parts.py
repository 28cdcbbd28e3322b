"""What is said to be on one part of a solid, such as a bonnet or a chimney, goes there and not on its usual surface."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import numpy as np

from scenec.assets.records import Space
from scenec.base.diagnostics import Diagnostic, warning
from scenec.base.records import replace
from scenec.ir import Object, Relation, Scene
from scenec.knowledge import parts
from scenec.knowledge.relations import kind_of
from scenec.select.cast import Actor
from scenec.select.figures import SPACE_OF
from scenec.stage.solids import SolidState
from scenec.syntax.printer import print_statement

_TOP = 0.025  # metres below a part's highest point
_OUTER, _FORWARD = 0.8, 0.1  # of half a seat's width and of half its depth, past which its arm lies
_HEADROOM = 3.0  # metres


def on_their_parts(actors: Sequence[Actor], scene: Scene) -> tuple[list[Actor], list[Diagnostic]]:
    """Return the actors, each solid with the space on its named part first, and a warning for each that has none."""
    changed, notes = {}, []
    for host in (actor for actor in actors if actor.role.extras and not actor.role.is_alive):
        guests = {a.role.thing.id: a.role.support.how for a in actors if a.role.support and _is_on(a, host)}
        uses = {line: part for line, part in _uses(host, scene) if line.subject.id in guests}
        for line, part in uses.items():
            how = guests[line.subject.id]
            sharers = {other.subject.id for other, its_part in uses.items() if its_part == part}
            is_agreed = sharers >= {name for name, way in guests.items() if way == how}
            space = _space_at(part, host.figure.solid, how) if host.figure.solid and is_agreed else None
            if space:
                changed[host.role.name] = replace(host, figure=replace(host.figure, named_space=space))
            elif how == "on" and host.figure.asset and not parts.is_where_things_go(part.noun):
                notes.append(warning(line.span, f"the picture cannot show this: {print_statement(line)}"))
    return [changed.get(actor.role.name, actor) for actor in actors], notes


def _is_on(guest: Actor, host: Actor) -> bool:
    return guest.role.support is not None and guest.role.support.parent == host.role.name


def _uses(host: Actor, scene: Scene) -> Iterator[tuple[Relation, Object]]:
    extras = {extra.id: extra for extra in host.role.extras}
    for line in scene.relations:
        if line.object.id in extras and kind_of(line).rests and not line.negated:
            yield line, extras[line.object.id]


def _space_at(part: Object, solid: SolidState, how: str) -> Space | None:
    """Return the solid's own space of that name, or else the top of the part."""
    record, names = solid.asset.record, parts.names_of_part(part.noun, [look.value for look in part.attributes])
    for name in names:
        if named := [space for space in record.spaces if space.name == name and space.kind == SPACE_OF.get(how)]:
            return named[0]
    points = _points_of(names, solid) if how == "on" and not parts.is_upright(part.noun) else np.zeros((0, 3))
    if not len(points):
        return None
    top = points[points[:, 1] >= points[:, 1].max() - _TOP]
    (left, _, back), (right, y, front) = top.min(axis=0).tolist(), top.max(axis=0).tolist()
    return Space("surface", (left, y, back), (right, y + _HEADROOM, front), names[0])


def _points_of(names: Sequence[str], solid: SolidState) -> np.ndarray:
    record, mesh = solid.asset.record, solid.mesh
    if parts.HANDLEBAR in names:
        return np.array(record.grips).reshape(-1, 3)
    if parts.ARM in names:
        (x, _, z), (half_width, _, half_depth) = mesh.points.T, mesh.points.max(axis=0)
        return np.asarray(mesh.points[(x > _OUTER * half_width) & (z > _FORWARD * half_depth)])
    is_named = np.array([part.name in names for part in record.parts])
    return np.asarray(mesh.points[mesh.triangles[is_named[mesh.parts]].ravel()])
