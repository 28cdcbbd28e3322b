"""Which objects a room's own counter, shelf, window or door stands for, and what is placed by them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Sequence

from scenec.assets.records import Background
from scenec.ir import Object, Relation, Scene
from scenec.knowledge import lexicon, things
from scenec.knowledge.fittings import Fitting, fitting_of, is_for_the_wall, takes_it_down
from scenec.knowledge.group_sizes import group_sizes
from scenec.knowledge.places import FLOOR, WALL, labels_of, region_name
from scenec.knowledge.relation_kinds import BesideFurniture
from scenec.knowledge.relations import canonical, converse, kind_of
from scenec.knowledge.staged_verbs import is_shown_by_facing
from scenec.select.cast import ByFurniture
from scenec.select.catalogue import Catalogue
from scenec.select.landscape import names_for
from scenec.select.spots import spot_for

_MOST_ON_TOP = 4  # kinds of thing; more are seen better on a nearer solid or a table top

_ELBOW_ROOM = 1.3  # of the summed widths of things that share a top

_Placings = dict[str, ByFurniture]


def placed_by_furniture(
    scene: Scene,
    objects: Sequence[Object],
    relations: Sequence[Relation],
    catalogue: Catalogue,
    settled: Collection[str],
) -> _Placings:
    """By id, the objects that go on or by furniture which one background has for them all.

    A room's own piece is taken if it is built in, if the scene names the room, or if no pack can draw it.
    """
    placings: _Placings = {}
    counts, rooms = Counter(thing.noun for thing in objects), None
    for piece in sorted(objects, key=lambda thing: thing.id):
        noun = lexicon.noun(piece.noun)
        is_plain = piece == Object(piece.id, piece.noun) and counts[piece.noun] == 1 and piece.id not in settled
        if not (is_plain and things.may_be_in_a_backdrop(noun)) or piece.id in placings:
            continue
        can_draw = catalogue.can_draw(piece.noun)
        if can_draw and not (things.is_built_in(noun) or _names_a_room(scene)):
            continue
        found = _placings_by(piece, scene, relations, is_strict=can_draw)
        taken = placings.keys() | {placing.piece.id for placing in placings.values()}
        if found and not found.keys() & taken:
            rooms = _suitable_rooms(scene, objects, catalogue) if rooms is None else rooms
            if fitting := [room for room in rooms if _serves(room, found, scene, can_draw)]:
                placings, rooms = placings | found, fitting
    return placings


def fitted_to_a_room(
    scene: Scene, objects: Sequence[Object], catalogue: Catalogue, placings: _Placings, locked: str
) -> _Placings:
    """Return the placings, and one for each object that is drawn in the place of a room's own door, window or the like.

    `locked` names the background of a lock that already draws some of the objects.
    """
    rooms, sizes = None, group_sizes(scene)
    for thing in sorted(objects, key=lambda thing: thing.id):
        fitting, twins = fitting_of(lexicon.noun(thing.noun)), sum(other.noun == thing.noun for other in objects)
        is_one = twins == sizes[thing.id] == 1 and thing.id not in placings
        if fitting and is_one and _is_on_its_wall(thing, fitting, scene, catalogue):
            piece = Object(f"{thing.id}.{fitting.piece}", fitting.piece, span=thing.span)
            found = {**placings, thing.id: ByFurniture("instead", piece, thing, thing.noun, 1)}
            if rooms is None:
                named = [asset.record for asset in catalogue.library.backgrounds_named(locked)]
                rooms = named or _suitable_rooms(scene, [*objects, piece], catalogue)
            is_taken = any(placing.piece.noun == piece.noun for placing in placings.values())
            if not is_taken and any(not room.retired and _serves(room, found, scene, True) for room in rooms):
                placings = found
    return placings


def _is_on_its_wall(thing: Object, fitting: Fitting, scene: Scene, catalogue: Catalogue) -> bool:
    """Whether nothing that is said of it, and no pack of the user's, keeps it from the place that rooms have for it."""
    done_to_it = [line for line in scene.relations if line.object.id == thing.id and not line.negated]
    verbs = [line.name for line in done_to_it if line.quoted]
    own = [line for line in scene.relations if line.subject.id == thing.id]
    is_moved = any(kind_of(line).rests and isinstance(scene.by_id[line.object.id], Object) for line in own)
    is_moved |= any(kind_of(line).pairs_off for line in (*done_to_it, *own)) or any(map(takes_it_down, verbs))
    is_moved |= not all(is_for_the_wall(line.name, fitting) for line in done_to_it)
    is_pinned = thing.is_pinned or thing.asset or thing.facing or thing.turn is not None
    is_handled = any(
        things.is_person(lexicon.noun(scene.by_id[line.subject.id].noun))
        and ((line.quoted and not is_shown_by_facing(line.name)) or kind_of(line).rests)
        for line in done_to_it
    )
    shelves = catalogue.shelves(thing.noun)
    is_built_in = bool(shelves) and not any(shelf.pack in catalogue.library.own_packs for shelf in shelves)
    return is_built_in and not (is_moved or is_pinned) and (is_handled or not fitting.only_if_handled)


def _serves(room: Background, placings: _Placings, scene: Scene, can_draw: bool) -> bool:
    """Whether it has room for them. For a piece that no pack can draw, another kind of room may stand in."""
    may_stand_in = not can_draw and (_names_a_room(scene) or not scene.places)
    if room.retired and can_draw and not scene.option("background"):
        return False
    is_allowed = may_stand_in or scene.option("background") or _is_the_place(room, scene)
    spots = {name: spot for name, placing in placings.items() if is_allowed and (spot := spot_for(placing, room))}
    on_top = [name for name in spots if placings[name].where == "within"]
    width = sum(lexicon.noun(placings[name].noun).width * placings[name].count for name in on_top)
    is_crowded = (
        can_draw and len(on_top) > 1 and _ELBOW_ROOM * width > spots[on_top[0]].span[1] - spots[on_top[0]].span[0]
    )
    return bool(is_allowed) and len(spots) == len(placings) and not is_crowded


def _names_a_room(scene: Scene) -> bool:
    return any(place.kind == "setting" and "indoor" in lexicon.noun(place.noun).traits for place in scene.places)


def _placings_by(piece: Object, scene: Scene, relations: Sequence[Relation], is_strict: bool) -> _Placings:
    """Empty if anything is said that a background's piece cannot show."""
    placings: _Placings = {}
    sizes = group_sizes(scene)
    for written in (r for r in relations if piece.id in (ref.id for ref in r.refs)):
        if scene.by_id[written.object.id] in scene.places or scene.by_id[written.subject.id] in scene.places:
            continue
        name, where = _other_end(written, piece)
        thing = scene.by_id[name]
        assert isinstance(thing, Object)
        is_partial = written.negated or written.soft or any(ref.members for ref in written.refs)
        if where is None or is_partial or name in placings or not _is_free_to_place(thing):
            return {}
        placings[name] = ByFurniture(where, piece, written, thing.noun, sizes[name])
    on_top = Counter(placing.where for placing in placings.values())["within"]
    others = (r for r in relations if piece.id not in (ref.id for ref in r.refs))
    return placings if on_top <= _MOST_ON_TOP and all(_can_hold(r, placings, scene, is_strict) for r in others) else {}


def _other_end(relation: Relation, piece: Object) -> tuple[str, BesideFurniture | None]:
    """The id of what is related to the piece, and where that puts it."""
    if relation.subject.id != piece.id:
        return relation.subject.id, kind_of(relation).to_furniture
    if turned := converse(relation):
        return relation.object.id, kind_of(turned).to_furniture
    return relation.object.id, "within" if kind_of(relation).owns else None


def _is_free_to_place(thing: Object) -> bool:
    return not (thing.is_pinned or thing.arrange)


def _can_hold(relation: Relation, placings: _Placings, scene: Scene, is_strict: bool) -> bool:
    """Whether one more relation can be made true of things whose height and depth the furniture has settled."""
    kind, ends = kind_of(relation), [placings.get(ref.id) for ref in relation.refs]
    if not any(ends):
        return True
    for place in (place for place in scene.places if place.id in (ref.id for ref in relation.refs)):
        return place.kind == "setting" or (kind.attaches and not any(end and end.where == "within" for end in ends))
    if kind.fixes in ("on", "in", "riding"):
        return ends[0] is None
    if kind.pairs_off:
        return ends[1] is None
    if (plain := kind_of(canonical(relation))).hides or plain.lifts or plain.fixes:
        return False
    return not is_strict or (all(ends) and len({end.where for end in ends if end}) == 1)


def _suitable_rooms(scene: Scene, objects: Sequence[Object], catalogue: Catalogue) -> list[Background]:
    """The backgrounds with furniture that the scene might have."""
    library, pin = catalogue.library, scene.value("background", "")
    nouns = [lexicon.noun(thing.noun) for thing in objects]
    if not (pin or _names_a_room(scene)) and any(map(things.belongs_outdoors, nouns)):
        return []
    words = [place.noun for place in scene.places] + [noun.word for noun in nouns]
    records = (a.record for a in (library.backgrounds_named(pin) if pin else library.likely_backgrounds(words)))
    return [record for record in records if record.furniture]


def _is_the_place(record: Background, scene: Scene) -> bool:
    for place in scene.places:
        is_region = place.kind == "region"
        wanted = set(labels_of(region_name(place))) & {FLOOR, WALL} if is_region else set(names_for(place.noun))
        if not wanted.intersection(record.regions if is_region else record.settings):
            return False
    return not {absence.noun for absence in scene.absences}.intersection(record.shows)
