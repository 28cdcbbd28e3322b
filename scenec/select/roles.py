"""From objects to roles: one for each member, each knowing what it rests on and in which medium."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from scenec.base.diagnostics import Diagnostic, raise_on_error
from scenec.base.records import replace
from scenec.ir import Object, Scene
from scenec.ir.groups import member_name
from scenec.knowledge import lexicon
from scenec.knowledge.group_sizes import group_sizes
from scenec.select.cast import Link, Role, Zone
from scenec.select.catalogue import Catalogue
from scenec.select.drawn_objects import DrawnObjects
from scenec.select.habitats import choose_media, lifted_roles, stated_medium, zone_for, zones_by_member
from scenec.select.heaps import arrange_groups
from scenec.select.proportions import compared
from scenec.select.rows import in_rows
from scenec.select.staging import Planner
from scenec.select.supports import Staging
from scenec.syntax.printer import natural_order


def stage_roles(
    scene: Scene, chosen: DrawnObjects, catalogue: Catalogue | None, footings: Mapping[str, str] | None = None
) -> tuple[list[Role], tuple[Link, ...], list[Diagnostic]]:
    """The roles, each after what it rests on; the links between them; and warnings. `footings` are the lock's."""
    sizes = group_sizes(scene)
    roles, zones = _bare_roles(chosen, sizes), zones_by_member(scene, chosen.relations, sizes)
    staging = Staging(roles, sizes, _planner(roles, zones, catalogue))
    staging.stage(r for r in chosen.relations if all(isinstance(scene.by_id[ref.id], Object) for ref in r.refs))
    arrange_groups(staging)
    notes = list(raise_on_error(staging.diagnostics))

    # "A cat on a chair on the lawn" puts the chair on the lawn, whichever of the two the line names.
    root_of = {name: [name, *staging.ancestors(name)][-1] for name in roles}
    for name in staging.supports:
        zones[root_of[name]] += [zone_for(roles[root_of[name]].noun, zone) for zone in zones.pop(name, [])]
    roles = {name: replace(role, zones=tuple(sorted(set(zones[name]), key=repr))) for name, role in roles.items()}
    roots = [roles[name] for name in roles if name == root_of[name]]
    media = choose_media(roots, staging.links, scene, catalogue, _carriers(staging, footings or {}))
    roles = {
        name: replace(
            role, support=staging.supports.get(name), medium=media[root_of[name]], tier=len(staging.ancestors(name))
        )
        for name, role in roles.items()
    }
    roles |= {name: replace(roles[name], lifted=True) for name in lifted_roles(roles, staging.links)}
    hidden = {a for link in staging.links if link.kind.hides and not link.statement.negated for a, _, _ in link.triples}
    roles |= {name: replace(roles[name], is_behind=True) for name in hidden}
    ordered, links = in_rows(compared(list(roles.values()), staging.links), staging.links)
    return sorted(ordered, key=lambda role: role.tier), tuple(links), notes


def _bare_roles(chosen: DrawnObjects, sizes: Mapping[str, int]) -> dict[str, Role]:
    roles = {}
    for thing in sorted(chosen.objects, key=lambda thing: natural_order(thing.id)):
        extras = tuple(sorted(chosen.extras.get(thing.id, ()), key=lambda extra: extra.id))
        noun, size, placing = lexicon.noun(thing.noun), sizes[thing.id], chosen.by_furniture.get(thing.id)
        for member in range(1, size + 1):
            name = member_name(thing.id, member, size)
            own = replace(thing, at=dict(thing.members_at).get(member, thing.at)) if thing.members_at else thing
            roles[name] = Role(name, own, noun, member, size, extras, by_furniture=placing)
    return roles


def _planner(roles: Mapping[str, Role], zones: Mapping[str, Sequence[Zone]], catalogue: Catalogue | None) -> Planner:
    stated = {(role.thing.id, stated_medium(zones[name])) for name, role in roles.items()}
    grounded = {name for name, medium in stated if medium in ("land", "water")}
    grounded |= {role.thing.id for role in roles.values() if role.by_furniture}
    return Planner(catalogue, {name for name, medium in stated if medium == "air"}, grounded)


def _carriers(staging: Staging, footings: Mapping[str, str]) -> set[str]:
    """What has something on or in it, unless a pin or the lock has already settled how that is seen."""
    return {
        support.parent
        for name, support in staging.supports.items()
        if support.how in ("on", "in", "riding") and not staging.roles[name].thing.height
        if not (name in footings and footings.get(support.parent) == "air")
    }
