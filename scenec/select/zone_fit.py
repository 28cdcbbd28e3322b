"""How well the shapes of a background's regions suit the relations that things have with them."""

from __future__ import annotations

from collections.abc import Sequence

from scenec.base.diagnostics import Diagnostic, warning
from scenec.base.records import replace
from scenec.knowledge.places import FLOOR, WATERS
from scenec.knowledge.things import can_span, is_driven
from scenec.select.cast import BackdropOption, Role, Zone
from scenec.select.sites import Site, commonest_region, is_enclosed, runs_away, site_of, zone_labels
from scenec.select.spots import is_slanted
from scenec.syntax.printer import print_statement

_IMPOSSIBLE, _UNCLEAR = 24.0, 6.0  # shortfalls
_SIDE_ON_CROSSING, _ON_THE_REGION, _STRANGE_GROUND, _BUSY_WALL = 3.0, 2.0, 1.5, 5.0  # matters of taste
_SIDE_ON_TRAFFIC, _HEAD_ON_TRAFFIC, _NARROW_VERGES = 8.0, 4.0, 6.0
_NARROW_BANKS = 3.0  # beside a river that leads away, a picnic would spill into it
_AMPLE_VERGES = 0.07  # of the background
_HINT = "a background with another shape of that region may help; add one with --pack"


def with_zones_judged(option: BackdropOption, roles: Sequence[Role]) -> BackdropOption:
    """The option, with a cost and a warning for each relation to a region that it cannot show plainly."""
    shortfall = taste = 0.0
    notes: list[Diagnostic] = []
    unshown = set()
    present = set(option.backdrop.record.regions)
    one_role_each = {zone: each for each in roles for zone in each.zones if zone.is_binding}
    for zone, role in one_role_each.items():
        if not present.intersection(zone_labels(zone, option)):
            continue
        if zone.where == "within" and not zone.crosses:
            head_on = _HEAD_ON_TRAFFIC if option.backdrop.record.ways else _SIDE_ON_TRAFFIC
            taste += head_on * (is_driven(role.noun) and runs_away(zone, option))
            taste += _NARROW_VERGES * _has_narrow_verges(zone, option)
            continue
        site, line = site_of(zone, role, option), print_statement(zone.statement)
        if site and not site.is_possible:
            shortfall += _IMPOSSIBLE
            unshown.add(zone.statement)
            notes.append(warning(zone.statement.span, f"no background that fits can show this: {line}", _HINT))
        elif _is_unclear(zone, role, site, option):
            shortfall += _UNCLEAR
            notes.append(
                warning(zone.statement.span, f"on the background that fits, this is hard to see: {line}", _HINT)
            )
        taste += _distaste(zone, role, site, option)
    return replace(
        option,
        penalty=option.penalty + shortfall + taste,
        shortfall=option.shortfall + shortfall,
        notes=(*option.notes, *notes),
        unshown=frozenset(unshown),
    )


def _has_narrow_verges(zone: Zone, option: BackdropOption) -> bool:
    """Whether the thing keeps to the sides of the region, and those are too narrow to stand it on."""
    areas = dict(zip(option.backdrop.record.regions, option.backdrop.record.areas, strict=False))
    return bool(zone.verges and areas) and sum(areas.get(verge, 0) for verge in zone.verges) < _AMPLE_VERGES


def _is_unclear(zone: Zone, role: Role, site: Site | None, option: BackdropOption) -> bool:
    if option.backdrop.asset is None:  # plain bands claim no shape
        return False
    if zone.crosses:
        return can_span(role.noun) and role.medium == "water" and not runs_away(zone, option)
    if zone.rings and site and role.group_size > 1:
        return not is_enclosed(zone, option)
    return site is not None and not site.is_plain and zone.where not in ("near", "edge")


def _distaste(zone: Zone, role: Role, site: Site | None, option: BackdropOption) -> float:
    """A card is seen from its side, so it seems to go along what crosses the picture and across what leads away."""
    if zone.crosses:
        return _SIDE_ON_CROSSING * (1 + can_span(role.noun)) * (not runs_away(zone, option))
    if zone.is_against_wall:
        is_plain = FLOOR in option.backdrop.record.regions and not is_slanted(option.backdrop.record)
        return _BUSY_WALL * (not is_plain and not is_driven(role.noun))
    if site is None or role.medium != "land":
        return 0.0
    if not site.is_plain:
        return _ON_THE_REGION
    ground = commonest_region(site.plain, option.backdrop)
    if ground in zone_labels(zone, option):
        return _SIDE_ON_TRAFFIC * runs_away(zone, option)
    is_cramped = zone.where == "near" and zone.region in WATERS and runs_away(zone, option)
    return _STRANGE_GROUND * (ground not in role.noun.places) + _NARROW_BANKS * is_cramped
