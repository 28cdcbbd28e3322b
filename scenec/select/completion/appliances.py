"""What nobody keeps on the floor is put where it is kept: a microwave on the counter, a television on a cabinet."""

from __future__ import annotations

from scenec.ir import Object, Scene, Statement
from scenec.knowledge import lexicon
from scenec.knowledge.fittings import kept_on
from scenec.knowledge.relation_names import ON
from scenec.knowledge.relations import kind_of
from scenec.select.catalogue import Catalogue
from scenec.select.completion.implied import extended, implied_by, related, relations_of
from scenec.select.setting_off import is_a_still_life

_MOST_ON_ONE = 4
_BULKY = 0.45  # metres; with its support, such a thing still reads as being beside another


def with_appliances_raised(scene: Scene, catalogue: Catalogue) -> Scene:
    """Return the scene with a support for each such thing of which nothing says where it is."""
    is_outdoors = any("indoor" not in lexicon.noun(place.noun).traits for place in scene.places)
    if is_outdoors or is_a_still_life(scene) or scene.option("background") or catalogue.library.for_training:
        return scene
    loads: dict[str, list[Object]] = {}
    for thing in scene.objects:
        if (
            (support := kept_on(lexicon.noun(thing.noun)))
            and _is_unplaced(thing, scene)
            and catalogue.can_draw(support)
        ):
            loads.setdefault(support, []).append(thing)
    added: list[Statement] = []
    for noun, things in (load for load in loads.items() if len(load[1]) <= _MOST_ON_ONE):
        named = (t for t in scene.objects if t == Object(t.id, t.noun) and t.noun.endswith(noun))
        below = next(named, implied_by(things[0], noun))
        added += [*[below] * (below.id not in scene.by_id), *(related(thing, ON, below) for thing in things)]
    return extended(scene, added)


def _is_unplaced(thing: Object, scene: Scene) -> bool:
    """Whether all that is said of it is which room it is in."""
    is_free = not (thing.is_pinned or thing.asset or thing.arrange) and thing.count in (1, 2, 3, "some")
    for line in relations_of(thing, scene):
        ends = [scene.by_id[ref.id] for ref in line.refs if ref.id != thing.id]
        is_free &= all(not isinstance(end, Object) and end.kind == "setting" for end in ends) or (
            kind_of(line).adjoins and lexicon.noun(thing.noun).width > _BULKY and not line.negated
        )
    return is_free
