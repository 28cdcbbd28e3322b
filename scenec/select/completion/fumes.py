"""Smoke and steam are no objects: they are a state of what they rise from."""

from __future__ import annotations

from scenec.base.records import replace
from scenec.ir import Attribute, Object, Scene
from scenec.knowledge import lexicon
from scenec.knowledge.customs import is_one_of
from scenec.knowledge.mishaps import LOOK_OF_FUME, SOURCES
from scenec.knowledge.relations import kind_of
from scenec.knowledge.things import is_alive, is_part
from scenec.select.catalogue import Catalogue
from scenec.select.completion.implied import implied_by, relations_of


def with_fumes_risen(scene: Scene, catalogue: Catalogue) -> Scene:
    """Return the scene with a look for each fume that no pack can draw by itself."""
    for fume in [thing for thing in scene.objects if thing.noun in LOOK_OF_FUME]:
        if not catalogue.can_draw(fume.noun):
            source, lines = _source_of(fume, scene), relations_of(fume, scene)
            look = Attribute("action", LOOK_OF_FUME[fume.noun], span=fume.span)
            kept = (line for line in scene.statements if line not in (fume, source, *lines))
            scene = replace(scene, statements=(*kept, replace(source, attributes=(*source.attributes, look))))
    return scene


def _source_of(fume: Object, scene: Scene) -> Object:
    """Return what it is said to come from, or else the likeliest thing in the scene, or else a new one."""
    ends = [scene.by_id[ref.id] for line in relations_of(fume, scene) for ref in line.refs if ref.id != fume.id]
    said = [_whole_of(end, scene) for end in ends if isinstance(end, Object)]
    for thing in said:
        if not is_alive(lexicon.noun(thing.noun)):
            return thing
    likely = (t for name in SOURCES[fume.noun] for t in scene.objects if is_one_of(lexicon.noun(t.noun), {name}))
    return next(likely, None) or implied_by(fume, SOURCES[fume.noun][0])


def _whole_of(thing: Object, scene: Scene) -> Object:
    """Return the house for its chimney."""
    owners = (scene.by_id[r.subject.id] for r in scene.relations if r.object.id == thing.id and kind_of(r).owns)
    wholes = (owner for owner in owners if isinstance(owner, Object) and is_part(lexicon.noun(thing.noun)))
    return next(wholes, thing)
