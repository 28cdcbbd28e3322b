"""A hand or a roof is no object of its own: what is said of it is told of its owner."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from scenec.base.records import replace
from scenec.ir import Attribute, Object, Place, Ref, Relation, Scene, Statement
from scenec.knowledge import lexicon, parts, things
from scenec.knowledge import relation_names as rel
from scenec.knowledge.places import SKY, region_name
from scenec.knowledge.poses import CLOSED, OPEN
from scenec.knowledge.relations import kind_of
from scenec.select.catalogue import Catalogue
from scenec.select.completion.implied import extended, implied_by, related, relations_of


def with_parts_owned(scene: Scene, catalogue: Catalogue) -> Scene:
    scene = _with_insiders(_with_places_marked(scene, catalogue))
    owners = _stated_owners(scene)
    for part in scene.objects:
        if part.id not in owners and not part.asset and _needs_an_owner(part, catalogue):
            scene, owners = _with_owner_found(part, scene, owners, catalogue)
    scene = _with_owners_opened(scene)
    if not owners:
        return scene
    told = [line for statement in scene.statements for line in _told_of_owners(statement, scene, owners)]
    looks = [line for line in told if isinstance(line, tuple)]
    statements = (_with_looks(line, looks) for line in told if not isinstance(line, tuple))
    return replace(scene, statements=tuple(dict.fromkeys(statements)))


def _with_places_marked(scene: Scene, catalogue: Catalogue) -> Scene:
    """Return the scene with the graffiti on a wall, or the tiles of a floor, as looks of that place."""
    marks = {}
    for thing in scene.objects:
        lines = relations_of(thing, scene) if things.is_part(lexicon.noun(thing.noun)) else []
        places = [place for place in scene.places if lines and place.id in (ref.id for ref in lines[0].refs)]
        is_a_mark = len(lines) == 1 and (kind_of(lines[0]).rests or kind_of(lines[0]).owns) and not thing.asset
        if places and is_a_mark and parts.usual_owner(thing.noun) is None and not catalogue.can_draw(thing.noun):
            marks[thing] = places[0].id, Attribute("", parts.look_of_marked(thing.noun), span=thing.span)
    if not marks:
        return scene
    gone = {line for thing in marks for line in (thing, *relations_of(thing, scene))}
    kept = (_with_looks(line, list(marks.values())) for line in scene.statements if line not in gone)
    return replace(scene, statements=tuple(kept))


def _with_insiders(scene: Scene) -> Scene:
    """Return the scene with whoever is on a car's seat, or looks out of a thing's window, in that part."""
    pairs = ((scene.by_id[line.subject.id], line.object) for line in scene.relations if kind_of(line).owns)
    wholes = {part: lexicon.noun(whole.noun) for whole, part in pairs if isinstance(whole, Object)}
    inside = {
        line.refs: Relation(line.subject, rel.IN, line.object, span=line.span)
        for line in scene.relations
        if line.object in wholes and not line.negated
        if line.name in parts.LOOKING_OUT
        or (kind_of(line).rests and parts.is_inside(scene.by_id[line.object.id].noun, wholes[line.object]))
    }
    kept = (line for line in scene.statements if not (isinstance(line, Relation) and line.refs in inside))
    return replace(scene, statements=(*kept, *inside.values())) if inside else scene


def _with_owners_opened(scene: Scene) -> Scene:
    """Return the scene with each thing open or shut as its own lid or door is said to be."""
    looks, bare = [], {}
    for line in (line for line in scene.relations if kind_of(line).owns and not line.negated):
        owner, part = scene.by_id[line.subject.id], scene.by_id[line.object.id]
        if isinstance(part, Object) and parts.opens(part.noun, lexicon.noun(owner.noun)):
            states = [look for look in part.attributes if lexicon.same_attribute(look.value) in (OPEN, CLOSED)]
            looks += [(owner.id, look) for look in states]
            bare[part] = replace(part, attributes=tuple(look for look in part.attributes if look not in states))
    if not looks:
        return scene
    kept = (bare.get(line, line) if isinstance(line, Object) else line for line in scene.statements)
    return replace(scene, statements=tuple(_with_looks(line, looks) for line in kept))


def _stated_owners(scene: Scene) -> dict[str, Object]:
    """Return the owner of each part that is said to have one, by the part's id."""
    owners = {}
    for line in (line for line in scene.relations if not line.negated):
        subject, other = scene.by_id[line.subject.id], scene.by_id[line.object.id]
        owner, part = (subject, other) if kind_of(line).owns else (other, subject)
        if isinstance(owner, Object) and isinstance(part, Object) and _is_of(part, owner, line):
            owners[part.id] = owner
    return owners


def _is_of(part: Object, owner: Object, line: Relation) -> bool:
    """A hand on a table, or on a dog, is not the table's or the dog's."""
    noun, whole = lexicon.noun(part.noun), lexicon.noun(owner.noun)
    if not things.is_part(noun):
        return False
    if kind_of(line).owns:
        return True
    is_anothers = noun.kind == "body part" and not parts.is_natural_part(part.noun, whole)
    return kind_of(line).rests_on_top and not is_anothers and not things.is_part(whole)


def _needs_an_owner(part: Object, catalogue: Catalogue) -> bool:
    noun = lexicon.noun(part.noun)
    return noun.kind == "body part" or bool(parts.usual_owner(part.noun) and not catalogue.can_draw(part.noun))


def _with_owner_found(
    part: Object, scene: Scene, owners: dict[str, Object], catalogue: Catalogue
) -> tuple[Scene, dict[str, Object]]:
    """The owner is whatever has such a part. Failing that it is added, unless the part alone is the subject."""
    lines = relations_of(part, scene)
    if any(kind_of(line).owns and line.object.id == part.id for line in lines):
        return scene, owners
    partners = {ref.id for line in lines for ref in line.refs}
    fitting = [thing for thing in scene.objects if parts.is_natural_part(part.noun, lexicon.noun(thing.noun))]
    is_a_limb = lexicon.noun(part.noun).kind == "body part"
    touched = {line.object.id for line in lines if line.subject.id == part.id and is_a_limb}  # "a hand pets a dog"
    owner = min((t for t in fitting if t.id not in touched), key=lambda thing: thing.id not in partners, default=None)
    if owner is None:
        usual = parts.usual_owner(part.noun)
        if usual is None or not lines or catalogue.can_draw(part.noun) or not catalogue.can_draw(usual):
            return scene, owners
        owner = implied_by(part, usual)
        scene = extended(scene, [owner])
    is_a_part = things.is_part(lexicon.noun(part.noun))
    return extended(scene, [related(owner, rel.HAS, part)]), owners | ({part.id: owner} if is_a_part else {})


def _told_of_owners(
    line: Statement, scene: Scene, owners: Mapping[str, Object]
) -> Iterator[Statement | tuple[str, Attribute]]:
    """Yield the statement as it is staged, or else the id of an owner and the pose that it asks of them."""
    if not isinstance(line, Relation) or kind_of(line).owns or not owners.keys() & {line.subject.id, line.object.id}:
        yield line
        return
    subject, other = scene.by_id[line.subject.id], scene.by_id[line.object.id]
    first, second = (owners.get(end.id, end) for end in (subject, other))
    if subject.id in owners and first is other:
        yield line  # it says whose the part is
    elif isinstance(other, Place) and region_name(other) == SKY:
        yield first.id, Attribute("action", parts.pose_called(f"{subject.noun} in the air"), span=line.span)
    elif first is second and subject is not first and not (line.quoted or parts.is_a_limb(subject.noun)):
        return  # a stripe on its head is a stripe of the whole, and is shown or not as that
    elif first is second and not (line.quoted or line.negated):
        words = [subject.noun] * (subject is not first) + [line.name, other.noun]
        yield first.id, Attribute("action", parts.pose_called(" ".join(words)), span=line.span)
    elif other.id in owners and (borne := _as_borne(line, subject, other, owners[other.id])):
        yield borne
    elif subject.id in owners and first is not second:
        is_touch = kind_of(line).rests and isinstance(other, Object) and lexicon.noun(subject.noun).kind == "body part"
        told = replace(line, subject=Ref(first.id))
        yield replace(told, name=parts.TOUCHING, quoted=True) if is_touch else told
    else:
        yield line


def _as_borne(line: Relation, thing: Object | Place, part: Object | Place, owner: Object) -> Relation | None:
    """Return a thing's being in a hand or on a nose as what the owner does. A person's other parts are the troupe's."""
    whole, rests = lexicon.noun(owner.noun), kind_of(line).rests
    borne = replace(line, subject=Ref(owner.id), object=line.subject)
    if line.negated:
        return None
    if rests and parts.is_a_holder(part.noun, whole):
        return replace(borne, name=rel.HOLDING)
    is_loose = not (things.is_clothing(noun := lexicon.noun(thing.noun)) or things.is_part(noun))
    words = parts.animal_bearing_words(part.noun, line.name, rests) if is_loose and things.is_animal(whole) else None
    return replace(borne, name=words, quoted=True) if words else None


def _with_looks(line: Statement, looks: list[tuple[str, Attribute]]) -> Statement:
    if not isinstance(line, Object | Place):
        return line
    return replace(line, attributes=(*line.attributes, *(look for name, look in looks if name == line.id)))
