"""A player plays their own game and has its gear, and a horse's rider, a moving bicycle and a kite are not alone."""

from __future__ import annotations

from collections.abc import Iterator

from scenec.base.records import replace
from scenec.ir import Object, Ref, Relation, Scene, Statement
from scenec.knowledge import lexicon, sports, things
from scenec.knowledge.customs import is_one_of
from scenec.knowledge.relation_names import BESIDE, HAS, ON, RIDING
from scenec.knowledge.relations import kind_of
from scenec.select.catalogue import Catalogue
from scenec.select.completion.implied import extended, implied_by, related, relations_of


def with_sportspeople_equipped(scene: Scene, catalogue: Catalogue) -> Scene:
    for name in [thing.id for thing in _people(scene) if not thing.asset]:
        for step in (_with_own_game, _with_own_stroke, _mounted, _dismounted):
            who = scene.by_id[name]
            assert isinstance(who, Object)
            scene = step(who, scene)
    by_a_spot = (r for r in scene.relations if kind_of(r).hides and not r.negated)
    by_a_spot = (r for r in by_a_spot if sports.is_a_spot(lexicon.noun(scene.by_id[r.object.id].noun)))
    scene = _with_kite_flown(_swapped(scene, {line: replace(line, name=ON) for line in by_a_spot}))
    scene = _with_spectators_aside(scene)
    gear = [line for who in _people(scene) for line in _gear_for(who, scene, catalogue)]
    return extended(scene, [*gear, *_riders_lacking(scene)])


def _people(scene: Scene) -> list[Object]:
    return [thing for thing in scene.objects if things.is_person(lexicon.noun(thing.noun))]


def _dealings(who: Object, scene: Scene) -> dict[Relation, Object]:
    """Return each line in which the person acts on, or is borne by, a thing that is not the ground, and that thing."""
    lines = (r for r in scene.relations if r.subject.id == who.id and (r.quoted or kind_of(r).seats) and not r.negated)
    ends = {line: scene.by_id[line.object.id] for line in lines}
    return {r: end for r, end in ends.items() if isinstance(end, Object) and not _is_ground(end)}


def _is_ground(thing: Object) -> bool:
    return things.is_rooted(lexicon.noun(thing.noun))


def _swapped(scene: Scene, changes: dict[Statement, Statement]) -> Scene:
    lines = (changes.get(line, line) for line in scene.statements)
    return replace(scene, statements=tuple(dict.fromkeys(lines))) if changes else scene


def _with_own_game(who: Object, scene: Scene) -> Scene:
    """A tennis player who is "playing" plays tennis. One who hits its ball needs no other pose to show that."""
    noun, places = lexicon.noun(who.noun), [lexicon.noun(place.noun) for place in scene.places]
    gear = [lexicon.noun(thing.noun) for thing in _dealings(who, scene).values()]
    looks = [replace(look, value=sports.meant_of(noun, look.value, places)) for look in who.attributes]
    kept = tuple(look for look in looks if not any(sports.is_shown_with(look.value, each) for each in gear))
    return scene if kept == who.attributes else _swapped(scene, {who: replace(who, attributes=kept)})


def _with_own_stroke(who: Object, scene: Scene) -> Scene:
    looks = [look.value for look in who.attributes]
    verbs = {r: sports.verb_in_the_air(r.name, lexicon.noun(t.noun), looks) for r, t in _dealings(who, scene).items()}
    return _swapped(scene, {line: replace(line, name=verb) for line, verb in verbs.items() if verb != line.name})


def _mounted(who: Object, scene: Scene) -> Scene:
    """Of "a horse and rider", the horse does the jumping, and is where the rider is said to be."""
    mounts = [t for t in scene.objects if sports.is_a_mount(lexicon.noun(t.noun)) and t.count == who.count]
    if not (sports.is_a_rider(lexicon.noun(who.noun)) and len(mounts) == 1) or who.is_pinned or _dealings(who, scene):
        return scene
    (mount,) = mounts
    own = [line for line in scene.relations if line.subject.id == who.id]
    poses = [look for look in who.attributes if look.key == "pose"]
    if any(line.object.id == mount.id for line in own) or not set(poses) <= set(mount.attributes):
        return scene
    changes: dict[Statement, Statement] = {r: replace(r, subject=Ref(mount.id)) for r in own if kind_of(r).lifts}
    changes[who] = replace(who, attributes=tuple(look for look in who.attributes if look not in poses))
    return extended(_swapped(scene, changes), [related(who, RIDING, mount)])


def _dismounted(who: Object, scene: Scene) -> Scene:
    """A snowboarder who sits in the snow has the board at hand."""
    if sports.OFF_THE_BOARD.isdisjoint(look.value for look in who.attributes):
        return scene
    boards = (
        r for r, t in _dealings(who, scene).items() if kind_of(r).rides and sports.is_for_snow(lexicon.noun(t.noun))
    )
    return _swapped(scene, {line: replace(line, name=BESIDE) for line in boards})


def _with_kite_flown(scene: Scene) -> Scene:
    """A kite that flies has someone at the end of its string: whoever is there with nothing to do, or a newcomer."""
    kites = (t for t in scene.objects if sports.needs_a_flier(lexicon.noun(t.noun), (a.value for a in t.attributes)))
    kite, people = next(kites, None), _people(scene)
    if kite is None or kite.is_pinned or kite.count == "many" or scene.absences or len(people) > 1:
        return scene
    flier = people[0] if people else replace(implied_by(kite, sports.FLIER), count=kite.count)
    lines = [line for thing in (kite, *people) for line in relations_of(thing, scene)]
    is_idle = flier.count == kite.count and not any(look.key in ("pose", "action") for look in flier.attributes)
    if not is_idle or any(line.quoted or isinstance(scene.by_id[line.object.id], Object) for line in lines):
        return scene
    held = replace(kite, attributes=tuple(look for look in kite.attributes if look.value != sports.FLYING))
    kept = (held if line is kite else line for line in scene.statements if line not in relations_of(kite, scene))
    flies = replace(related(flier, sports.FLYING, kite), quoted=True)
    return replace(scene, statements=tuple(dict.fromkeys((*kept, flier, flies))))


def _with_spectators_aside(scene: Scene) -> Scene:
    """A crowd that watches a player stands in a row at the back, and not all over the court."""
    people = _people(scene)
    crowds = [who for who in people if isinstance(who.count, str) and not (who.is_pinned or who.arrange)]
    crowds = [who for who in crowds if any(look.value in sports.WATCHING for look in who.attributes)]
    crowds = [who for who in crowds if len(people) > 1 and not _dealings(who, scene)]
    return _swapped(scene, {who: replace(who, arrange=sports.IN_A_ROW, place=(sports.SIDELINE,)) for who in crowds})


def _gear_for(who: Object, scene: Scene, catalogue: Catalogue) -> Iterator[Statement]:
    noun = sports.gear_carried_by(lexicon.noun(who.noun))
    doings = {look.value for look in who.attributes if look.key in ("pose", "action")}
    is_idle = doings and doings <= sports.IDLE and not _dealings(who, scene) and not who.asset
    is_laden = any(r.subject.id == who.id and kind_of(r).in_hand for r in scene.relations)
    if noun and is_idle and not is_laden and catalogue.can_draw(noun):
        word = noun.split()[-1]
        used = {ref.id for other in _people(scene) for line in _dealings(other, scene) for ref in line.refs}
        spare = (thing.noun for thing in scene.objects if thing.id not in used)
        if not any(is_one_of(lexicon.noun(each), {noun}) or each.endswith(word) for each in spare):
            gear = replace(implied_by(who, noun), count=who.count)
            yield from (gear, related(who, RIDING if sports.is_for_snow(lexicon.noun(noun)) else HAS, gear))


def _riders_lacking(scene: Scene) -> Iterator[Statement]:
    for mount in () if _people(scene) or scene.absences else scene.objects:
        verbs = (line.name for line in scene.relations if line.quoted and line.subject.id == mount.id)
        if sports.needs_a_rider(lexicon.noun(mount.noun), [*verbs, *(look.value for look in mount.attributes)]):
            rider = replace(implied_by(mount, sports.RIDER), count=mount.count)
            yield from (rider, related(rider, RIDING, mount))
