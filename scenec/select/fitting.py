"""Choosing, among the sizes that things really come in, those at which one fits in, on or under another."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Collection, Sequence
from itertools import permutations

from scenec.assets.records import Space
from scenec.base.records import replace
from scenec.knowledge import lexicon, things
from scenec.select.cast import Actor, Link
from scenec.select.figures import Figure

_ROOMY = 1.75  # a container's width, in widths of the one thing that looks at home in it
_FLAT = 0.08  # the depth, in widths, of what is no deeper for being larger: a bed of straw
_SNUG = 1.05
_LEAST_DEPTH = 0.3  # of a container, in heights of what stands in it
_SHALLOW, _LOOSELY = 0.25, 1.5  # the depth of a pan, in its widths; the floor that a thing takes there, in its own
_HEAP_LAYERS = 2.2
_HIDDEN_BY_ROOF = 1.08  # a card is seen a little from above, so it is taller than the thing that it shows
_NO_SPECK = 0.13  # what a large thing carries should be this share of its extent
_LOAD_ON_A_BACK = 0.55  # of an animal's length; a longer load would hide its head
_GROWN_RIDER = 1.65  # metres
_FEW = 3  # so many upright things stand in one row, since they would look odd in a pile
_IN_A_CLOSET, _HUNG_DOWN = 0.52, 0.8  # of its width; of the height that a thing hangs from
_OVER_ITS_NEIGHBOUR, _TALLEST_TREE = 1.35, 11.0  # times as high; metres
_STUNTED = frozenset({"small", "short", "tiny", "miniature", "young"})
_MOST_STRAIN = 3.0


def fitted(actors: Sequence[Actor], links: Sequence[Link], unposed: Collection[str] = ()) -> tuple[Actor, ...]:
    """The actors, with each solid sized to what it holds, and small ones of their kind where room is short.

    Nothing is sized to shelter the objects whose ids are `unposed`, since their height is not yet known.
    """
    by_name = {actor.role.name: actor for actor in actors}
    guests: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for actor in actors:
        if actor.role.support and not actor.role.is_on_its_heap and not _is_sheltered(actor, unposed):
            guests[actor.role.support.parent][actor.role.support.how].append(actor.role.name)
    for name in reversed(by_name):
        if by_name[name].figure.solid and name in guests and not by_name[name].role.is_in_a_heap:
            groups = {how: [by_name[guest] for guest in names] for how, names in guests[name].items()}
            by_name |= {actor.role.name: actor for actor in _fitted_family(by_name[name], groups)}
    for name, actor in by_name.items():
        if actor.role.stance == "on" and actor.role.support and name not in guests:
            bearer = by_name[actor.role.support.parent]
            by_name[name] = (
                _no_wider_than(actor, _LOAD_ON_A_BACK * bearer.figure.width) if bearer.role.is_alive else actor
            )
    by_name |= {
        name: _clear_of_the_floor(a, by_name[a.role.support.parent]) for name, a in by_name.items() if a.role.support
    }
    for a, b, _ in (link.triples[0] for link in links if not link.statement.negated):
        for large, small in ((a, b), (b, a)):
            by_name[large] = by_name[large] if large in guests else _small_enough(by_name[large], by_name[small].figure)
    plants = {actor.role.name for actor in actors if actor.role.noun.kind == "plant"} - guests.keys()
    triples = (triple for link in links for triple in link.triples if not plants.isdisjoint(triple)) if plants else ()
    for name, other in sorted({pair for triple in triples for pair in permutations(triple, 2) if pair[0] in plants}):
        by_name[name] = _tall_enough(by_name[name], by_name[other])
    return tuple(by_name.values())


def _tall_enough(actor: Actor, neighbour: Actor) -> Actor:
    """Beside a house or a giraffe, a tree is a full-grown one."""
    role, figure = actor.role, actor.figure
    is_a_tree = role.noun.kind == "plant" and things.is_rooted(role.noun) and figure.solid is not None
    if not is_a_tree or role.support or role.thing.height or role.compared or neighbour.role.noun.kind == "plant":
        return actor
    is_small = any(lexicon.same_attribute(look.value) in _STUNTED for look in role.thing.attributes)
    wanted = min(_OVER_ITS_NEIGHBOUR * neighbour.figure.height, _TALLEST_TREE)
    is_aground = neighbour.role.stance == "land"
    grows = is_aground and wanted > figure.height and not is_small
    return replace(actor, figure=figure.scaled(wanted / figure.height)) if grows else actor


def raised_over(actors: Sequence[Actor], posed: Collection[str]) -> tuple[Actor, ...]:
    """The actors, with what shelters the objects whose ids are `posed` made high enough for them."""
    by_name = {actor.role.name: actor for actor in actors}
    for guest in (actor for actor in actors if _is_sheltered(actor, posed)):
        assert guest.role.support is not None
        host = by_name[guest.role.support.parent]
        if host.figure.solid and (least := _scales_for(host.figure, "under", [guest.figure])[0]) > 1:
            largest = host.figure.solid.asset.record.scales[1]
            figure = host.figure.scaled(min(least, _MOST_STRAIN * largest / host.figure.scale))
            by_name[host.role.name] = replace(host, figure=figure, strain=figure.scale / largest)
    return tuple(by_name.values())


def _is_sheltered(actor: Actor, ids: Collection[str]) -> bool:
    return actor.role.stance == "under" and actor.role.thing.id in ids


def _clear_of_the_floor(actor: Actor, host: Actor) -> Actor:
    """What hangs from a chair or in a wardrobe is a size that has room there."""
    spaces = host.figure.spaces_for(actor.role.stance) if host.role.stance == "land" else []
    if not spaces or spaces[0].name not in things.HUNG_FROM or actor.role.is_alive:
        return actor
    (left, low, _), (right, _, _) = spaces[0].low, spaces[0].high
    if spaces[0].kind == "hollow":
        return _no_wider_than(actor, _IN_A_CLOSET * (right - left) * actor.figure.height / actor.figure.width)
    return _no_wider_than(actor, _HUNG_DOWN * low)


def _small_enough(actor: Actor, neighbour: Figure) -> Actor:
    """Beside a rabbit, a tree is a small one."""
    return actor if actor.role.support else _no_wider_than(actor, max(neighbour.width, neighbour.height) / _NO_SPECK)


def _no_wider_than(actor: Actor, metres: float) -> Actor:
    """As near to that as such things come."""
    figure = actor.figure
    if figure.solid is None or _is_sized(actor) or actor.role.is_in_a_heap:
        return actor
    wanted = metres / max(figure.width, figure.height, figure.depth)
    factor = max(wanted, figure.solid.asset.record.scales[0] / figure.scale)
    return replace(actor, figure=figure.scaled(factor)) if factor < 1 else actor


def _fitted_family(host: Actor, groups: dict[str, list[Actor]]) -> list[Actor]:
    assert host.figure.solid is not None
    smallest, largest = (1.0, 1.0) if _is_sized(host) else host.figure.solid.asset.record.scales
    wishes = {how: _scales_for(host.figure, how, [guest.figure for guest in guests]) for how, guests in groups.items()}
    scale = min(max(smallest, *(max(wish) for wish in wishes.values())), largest)
    if riders := _riders(host, groups):  # a child has a child's bicycle
        scale = max(smallest, min(scale, max(rider.role.noun.height for rider in riders) / _GROWN_RIDER))
    changed, needed = [], scale
    for how, guests in groups.items():
        least = wishes[how][0]
        if least > scale:
            shrinks = [1.0 if _is_sized(g) else max(scale / least, things.smallest_scale(g.role.noun)) for g in guests]
            changed += [replace(g, figure=g.figure.scaled(shrink)) for g, shrink in zip(guests, shrinks, strict=True)]
            needed = max(needed, min(least * max(shrinks), _MOST_STRAIN * largest))
    return [*changed, replace(host, figure=host.figure.scaled(needed), strain=needed / largest)]


def _riders(host: Actor, groups: dict[str, list[Actor]]) -> list[Actor]:
    is_mount = host.role.noun.kind == "vehicle" and "rideable" in host.role.noun.traits
    guests = [guest for how in ("on", "riding") for guest in groups.get(how, ())]
    return [guest for guest in guests if is_mount and guest.role.noun.kind == "person"]


def _is_sized(actor: Actor) -> bool:
    thing = actor.role.thing
    return thing.height is not None or bool(actor.role.compared) or any(look.key == "size" for look in thing.attributes)


def _scales_for(host: Figure, how: str, guests: list[Figure]) -> tuple[float, float]:
    """The least scale of the host at which its guests fit at all, and the scale at which they look best."""
    spaces = host.spaces_for(how)
    widest, tallest = max(guest.width for guest in guests), max(guest.height for guest in guests)
    usual = min(1.0, max(widest, tallest) / (_NO_SPECK * max(host.width, host.height, host.depth)))
    if not spaces or any(guest.is_stem for guest in guests):
        return 0.0, 1.0
    space, share = spaces[0], guests[:: len(spaces)]
    across, up, deep = (max(high - low, 1e-3) for low, high in zip(space.low, space.high, strict=True))
    if space.name in things.HUNG_FROM:
        return 0.0, 1.0
    if space.kind == "hollow":
        flare = (1 + host.mouth_of(space) / across) / 2 if space.round else 1.0
        return _scales_of_hollow(space, flare, share, usual, has_cabin=host.width * host.depth > 2)
    if space.kind == "surface":
        area = sum(guest.width * guest.depth for guest in share)
        return 0.0, max(usual, 0.8 * widest / max(across, deep), math.sqrt(1.3 * area / (across * max(deep, widest))))
    return tallest / up / _HIDDEN_BY_ROOF, max(usual, _HIDDEN_BY_ROOF * tallest / up)


def _scales_of_hollow(
    space: Space, flare: float, guests: list[Figure], usual: float, has_cabin: bool
) -> tuple[float, float]:
    across, up, deep = (max(high - low, 1e-3) for low, high in zip(space.low, space.high, strict=True))
    across, deep = flare * across, flare * deep
    widest, tallest = max(guest.width for guest in guests), max(guest.height for guest in guests)
    if space.seen in ("leaves", "covers") or (space.seen == "glass" and has_cabin):
        return 0.0, usual if space.seen == "leaves" else 1.0
    if space.seen == "front":  # it may look out with its head alone
        return max(tallest / up / _HIDDEN_BY_ROOF, 0.5 * widest / across), max(1.0, tallest / up, 0.8 * widest / across)
    floor = across * deep * (math.pi / 4 if space.round else 1)
    one_layer = math.sqrt(sum(guest.width * min(guest.width, guest.height) for guest in guests) / floor)
    if up < _SHALLOW * across:  # nothing can be heaped in a pan
        one_layer = math.sqrt(_LOOSELY * sum(guest.width * guest.depth for guest in guests) / floor)
    least = max(_SNUG * widest / max(across, deep), one_layer / math.sqrt(_HEAP_LAYERS))
    if space.seen == "glass":
        return least, max(usual, 1.3 * widest / across, 1.2 * tallest / up)
    roomy = min(_ROOMY * widest, widest + 0.2) / max(across, deep)
    abreast = _SNUG * len(guests) * widest / max(across, deep) * (len(guests) <= _FEW and tallest > widest)
    deep_enough = min(_LEAST_DEPTH * tallest / up, 1.5 * roomy) * (up >= _FLAT * across)
    return least, max(abreast, roomy, 1.2 * one_layer, deep_enough)
