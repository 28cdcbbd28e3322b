"""What the rest of the scene needs of each role's asset."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence

from msgspec import Struct

from scenec.base.records import replace
from scenec.ir import DRAWN_STYLES, Scene
from scenec.knowledge.conditions import season_of
from scenec.knowledge.deeds import is_mount
from scenec.knowledge.fittings import hangs_from, standing_of
from scenec.knowledge.lexicon import Noun
from scenec.knowledge.lexicon.nouns import BOARDS
from scenec.knowledge.poses import SITTING
from scenec.knowledge.relation_kinds import How
from scenec.knowledge.relations import kind_of
from scenec.knowledge.staged_verbs import is_chase
from scenec.knowledge.states import EMPTY
from scenec.knowledge.substances import nature_of
from scenec.knowledge.surroundings import is_a_run
from scenec.knowledge.terrain import RAILS
from scenec.knowledge.things import (
    PROPS,
    SHELF,
    can_span,
    crouched_height,
    goes_at_the_head,
    is_a_dish,
    is_a_load,
    is_decorated_with,
    is_hung_from,
    is_lifted_to_hide,
    is_shelved_upright,
    is_stood_up_in,
)
from scenec.knowledge.ways import CROSSING, way_for
from scenec.select.cast import Link, Role
from scenec.select.faces import looks_of
from scenec.select.figures import HUNG, PILLOWED, PROTRUDING, RAISED, SAT_UP, Figure
from scenec.select.setting_off import is_a_still_life

_EASE = 2.4  # more headroom than it takes to squeeze in
_ROOM_TO_SIT = 0.9  # metres
_LOWEST_SEAT = 0.35  # metres
_NO_SPECK, _NO_SPECK_IN_A_GROUP = 0.055, 0.12  # of the extent of the thing that it is seen with


class Demand(Struct, frozen=True, kw_only=True):
    carries: frozenset[str] = frozenset()  # how things are fixed to it
    load: float = 0.0  # metres of surface that they take
    height: float = 0.0  # metres of headroom that the tallest of them needs
    cargo: bool = False  # a load is in it, and not only passengers
    seated: bool = False  # it rests on something to sit on
    astride: bool = False  # and that is a horse or a bicycle
    runs: bool = False  # it chases or is chased
    company: float = 0.0  # metres across the smallest thing that it is tied to
    overlaps: bool = False  # it must hide part of something, show from behind it, flank it, or line up with its place
    turns: bool = False  # it must look left or right
    doing: frozenset[str] = frozenset()  # the verbs whose subject it is
    headroom: float = 0.0  # metres in the space that it goes in, if that has a roof
    breadth: float = math.inf  # metres across that space
    abed: bool = False  # it lies under covers
    least_extent: float = 0.0  # metres, under which it would be a speck beside its support
    look: str = ""  # the character that it should be, where a pack has several
    season: str = ""  # for a plant or a building
    is_dished: bool = False  # it is on a plate, in a bowl or the like
    is_tipped: bool = False  # it is tilted or opened, by an action or to stand in a cup, which a card cannot show
    is_hung: bool = False  # on a wall, a hook or a line
    is_on_show: bool = False  # nobody is there to use it, and it touches only the ground
    takes_a_prop: bool = False  # it is in a still life, which a prop would not make false


def demands_of(scene: Scene, roles: Sequence[Role], links: Sequence[Link]) -> dict[str, Demand]:
    """As far as they are known before any asset is chosen."""
    by_name, carried = {role.name: role for role in roles}, defaultdict(list)
    for role in roles:
        if role.support and not role.is_on_its_heap:
            carried[role.support.parent].append((role.support.how, role))
    turning = {a for link in links if link.kind.turns for a, _, _ in link.triples}
    overlapping = {
        name for link in links if link.kind.hides or link.kind.flanks for triple in link.triples for name in triple
    }
    company: dict[str, float] = {}
    for a, b, _ in (link.triples[0] for link in links if not link.statement.negated):
        for name, other in ((a, b), (b, a)):
            company[name] = min(company.get(name, by_name[other].extent), by_name[other].extent)
    fenced = _widths_fenced_in(by_name, links)
    beneath = {a: by_name[b] for link in links if link.kind.lifts for a, b, _ in link.triples}
    largest = max((role.extent for role in roles if role.medium in ("land", "water")), default=0.0)
    looks = looks_of(roles) if scene.value("style") in DRAWN_STYLES else {}
    running = {ref.id for relation in scene.relations if is_chase(relation) for ref in relation.refs}
    verbs = defaultdict(set)
    for relation in (r for r in scene.relations if (r.quoted or kind_of(r).fixes == "held") and not r.negated):
        verbs[relation.subject.id].add(relation.name.split()[0])

    is_deserted = not any(role.noun.kind == "person" for role in roles)
    is_a_display = is_a_still_life(scene) and not scene.absences and PROPS.isdisjoint(r.noun.word for r in roles)
    acted_on = {ref.id for relation in scene.relations if relation.quoted for ref in relation.refs}

    def demand_of(role: Role) -> Demand:
        below = by_name[role.support.parent] if role.support else None
        is_seated = below is not None and _is_seated(role, below.noun)
        return Demand(
            carries=_ways_of_carrying(role, carried[role.name]),
            load=sum(child.noun.width for how, child in carried[role.name] if how in ("on", "in")),
            height=max((crouched_height(child.noun) * _EASE for _, child in carried[role.name]), default=0.0),
            cargo=any(how == "in" and is_a_load(child.noun, role.noun) for how, child in carried[role.name]),
            seated=is_seated,
            astride=is_seated and below is not None and is_mount(below.noun),
            runs=role.thing.id in running,
            company=company.get(role.name, 0.0),
            overlaps=role.name in overlapping
            or role.is_in_a_heap
            or _takes_a_berth(role.noun)
            or ("container" in role.noun.traits and role in beneath.values())
            or (can_span(role.noun) and any(zone.crosses for zone in role.zones)),
            turns=role.name in turning,
            doing=frozenset(verbs[role.thing.id]) | {"holding" for how, _ in carried[role.name] if how == "held"},
            least_extent=fenced[role.name]
            or min(_least_extent(role, below or beneath.get(role.name), largest), 1.5 * role.extent),
            look=looks.get(role.name, ""),
            season=season_of(scene) if nature_of(role.noun).gathers_snow else "",
            is_hung=role.stance == "wall" or (below is not None and _hangs_on(below, role, carried[below.name])),
            is_on_show=is_deserted
            and not (below or carried[role.name] or role.is_in_a_heap or role.thing.id in acted_on),
            takes_a_prop=is_a_display and EMPTY not in role.looks,
            is_tipped=_is_stood_up(role, below) or RAISED in _ways_of_carrying(role, carried[role.name]),
            is_dished=below is not None and (is_a_dish(below.noun) or is_decorated_with(below.noun, role.noun)),
        )

    return {role.name: demand_of(role) for role in roles}


def _ways_of_carrying(host: Role, guests: Sequence[tuple[How, Role]]) -> frozenset[str]:
    ways: set[str] = {how for how, _ in guests}
    if guests and all(_is_draped(how, guest, host) for how, guest in guests):
        ways.add(HUNG)
    if any(how == "in" and guest.noun.kind == "thing" and guest.extent > host.extent for how, guest in guests):
        ways.add(PROTRUDING)
    if guests and all(how == "in" and SITTING in guest.looks for how, guest in guests):
        ways.add(SAT_UP)
    if guests and all(how == "under" and is_lifted_to_hide(host.noun, guest.noun) for how, guest in guests):
        ways.add(RAISED)
    if any(how == "on" and goes_at_the_head(guest.noun, host.noun) for how, guest in guests):
        ways.add(PILLOWED)
    return frozenset(ways)


def _is_stood_up(role: Role, below: Role | None) -> bool:
    if below and role.stance == "in" and is_stood_up_in(below.noun, role.noun):
        return True
    support = below.noun.word if below else role.by_furniture.piece.noun if role.by_furniture else ""
    return SHELF in support and is_shelved_upright(role.noun) and not role.is_in_a_heap


def _is_draped(how: How, guest: Role, host: Role) -> bool:
    return how in ("on", "in") and not guest.is_in_a_heap and hangs_from(guest.noun, host.noun, how == "in")


def _hangs_on(host: Role, role: Role, guests: Sequence[tuple[How, Role]]) -> bool:
    if is_hung_from(host.noun):
        return not role.is_alive
    return bool(guests) and all(_is_draped(how, guest, host) for how, guest in guests)


def _takes_a_berth(noun: Noun) -> bool:
    return way_for(noun) in (RAILS, CROSSING) or any(map(standing_of, (noun.word, noun.category, *noun.synonyms)))


def _least_extent(role: Role, below: Role | None, largest: float) -> float:
    """Metres under which it would be a speck. Of a group that is to be counted, each must show well."""
    if below:
        return _NO_SPECK * below.extent
    return _NO_SPECK_IN_A_GROUP * largest * (role.group_size > 1 and role.medium == "land")


def _widths_fenced_in(by_name: Mapping[str, Role], links: Sequence[Link]) -> dict[str, float]:
    """For each fence, the metres that it must span to be before all that is behind it. 0 for other things."""
    widths: dict[str, float] = defaultdict(float)
    for link in (link for link in links if link.kind.hides and not link.statement.negated):
        for far, near, _ in link.triples:
            widths[near] += by_name[far].noun.width * is_a_run(by_name[near].noun)
    return widths


def within(demand: Demand, role: Role, support: Figure) -> Demand:
    """The demand, with what follows from the space that the role has in or under its support."""
    assert role.support is not None
    spaces = support.spaces_for(role.support.how)
    if not spaces or support.solid is None or role.is_on_its_heap or demand.is_hung:
        return demand
    space = spaces[0]
    headroom = (space.high[1] - space.low[1]) * support.solid.asset.record.scales[1]
    if space.kind != "hollow":
        breadth = max(space.high[0] - space.low[0], space.high[2] - space.low[2]) * support.solid.asset.record.scales[1]
        return replace(demand, headroom=round(headroom, 2), breadth=breadth if space.kind == "clearance" else math.inf)
    if space.seen == "covers":
        return replace(demand, abed="sitting" not in role.looks, seated="sitting" in role.looks, astride=False)
    is_long = max(space.high[0] - space.low[0], space.high[2] - space.low[2]) > _ROOM_TO_SIT
    sits = role.noun.kind == "person" and (space.seen == "glass" or (space.seen == "top" and is_long))
    return replace(
        demand, astride=False, seated=demand.seated or sits, headroom=round(headroom, 2) * (space.seen == "front")
    )


def _is_seated(role: Role, below: Noun) -> bool:
    if role.noun.kind != "person" or role.stance not in ("on", "in", "riding") or below.category in BOARDS:
        return False
    if role.looks & {"standing", "jumping", "lying"}:
        return False
    return below.height > _LOWEST_SEAT and (
        "sitting" in role.looks or bool(below.traits & {"seat", "rideable"}) or below.kind == "animal"
    )
