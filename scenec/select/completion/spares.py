"""Where the rest of a plural is, while someone acts on one of them: on the table or in a basket, not on the floor."""

from __future__ import annotations

from scenec.base.records import replace
from scenec.ir import Object, Ref, Relation, Scene, Statement
from scenec.knowledge import lexicon, spares, things
from scenec.knowledge import relation_names as rel
from scenec.knowledge.group_sizes import group_sizes
from scenec.knowledge.relations import kind_of
from scenec.select.catalogue import Catalogue
from scenec.select.completion.implied import extended, implied_by, related, relations_of


def with_spares_put_by(scene: Scene, catalogue: Catalogue) -> Scene:
    """Return the scene with a place for those of a group that its doers leave over, unless they have one."""
    acts = [line for line in scene.relations if line.quoted and not (line.negated or line.soft)]
    sizes = group_sizes(scene) if acts else {}
    for act, handled in ((line, ref) for line in acts for ref in line.refs[1:] if not ref.members):
        doer, thing = scene.by_id[act.subject.id], scene.by_id[handled.id]
        if isinstance(doer, Object) and isinstance(thing, Object) and sizes[thing.id] > sizes[doer.id]:
            rest = Ref(thing.id, (sizes[doer.id] + 1, sizes[thing.id]))
            if things.is_person(lexicon.noun(doer.noun)) and _is_unplaced(thing, scene):
                scene = extended(scene, _putting_by(rest, doer, act.name, scene, catalogue))
    return scene


def _is_unplaced(thing: Object, scene: Scene) -> bool:
    lines = [line for line in relations_of(thing, scene) if not (line.quoted or _is_of_the_setting(line, scene))]
    return not (
        thing.is_pinned or thing.arrange or any(kind_of(line).rests or not kind_of(line).owns for line in lines)
    )


def _is_of_the_setting(line: Relation, scene: Scene) -> bool:
    return any(place.kind == "setting" and place.id == line.object.id for place in scene.places)


def _putting_by(rest: Ref, doer: Object, verb: str, scene: Scene, catalogue: Catalogue) -> list[Statement]:
    thing = scene.by_id[rest.id]
    assert isinstance(thing, Object)
    own = (line for line in scene.relations if line.subject.id == doer.id and not line.negated)
    about = [(line, other) for line in own if isinstance(other := scene.by_id[line.object.id], Object)]
    is_outdoors = any("outdoor" in lexicon.noun(place.noun).traits for place in scene.places)
    is_seated = any(kind_of(line).seats for line, _ in about)
    store = spares.store_for(lexicon.noun(thing.noun), verb, is_outdoors, is_seated)
    if store is None:  # toys are on the rug, along with whoever plays with them
        floor = next((other for line, other in about if kind_of(line).seats and spares.is_played_on(other.noun)), None)
        return [replace(related(thing, rel.ON, floor), subject=rest)] if floor else []
    at_hand = (other for line, other in about if not kind_of(line).seats and other.count == 1)
    own_store = next((other for other in at_hand if spares.will_do(lexicon.noun(other.noun), store)), None)
    place = own_store or implied_by(thing, store)
    if not catalogue.can_draw(place.noun):
        return []
    way = rel.IN if spares.holds_within(lexicon.noun(place.noun)) else rel.ON
    put = replace(related(thing, way, place), subject=rest)
    return [put] if own_store else [place, put, related(doer, rel.NEAR, place)]
