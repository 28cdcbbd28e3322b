"""From the front, a backpack is only its straps."""

from __future__ import annotations

from scenec.base.records import replace
from scenec.ir import Object, Relation, Scene, Statement
from scenec.knowledge import lexicon, things
from scenec.knowledge.poses import STANDING
from scenec.knowledge.relations import kind_of
from scenec.select.completion.implied import relations_of

_SIDE_ON = 75.0  # degrees from facing the viewer


def with_backpacks_in_view(scene: Scene) -> Scene:
    """Return the scene with each who wears one turned aside, unless something else decides which way they face."""
    scene = replace(scene, statements=tuple(line for line in scene.statements if not _is_taken_off(line, scene)))
    turned: dict[Statement, Statement] = {}
    had = (line for line in scene.relations if kind_of(line).owns or kind_of(line).on_body)
    for line in (line for line in had if not line.negated):
        who, pack = scene.by_id[line.subject.id], lexicon.noun(scene.by_id[line.object.id].noun)
        if isinstance(who, Object) and things.is_worn_on_the_back(pack) and _only_stands(who, scene):
            turned[who] = replace(who, turn=_SIDE_ON)
    return replace(scene, statements=tuple(turned.get(line, line) for line in scene.statements)) if turned else scene


def _is_taken_off(line: Statement, scene: Scene) -> bool:
    """Whether it says whose a backpack is, while its owner is busy with what is in it."""
    if not (isinstance(line, Relation) and kind_of(line).owns):
        return False
    inside = {r.subject.id for r in scene.relations if r.object == line.object and kind_of(r).encloses}
    is_packed = any(r.quoted and r.subject == line.subject and r.object.id in inside for r in scene.relations)
    return is_packed and things.is_worn_on_the_back(lexicon.noun(scene.by_id[line.object.id].noun))


def _only_stands(who: Object, scene: Scene) -> bool:
    is_idle = all(look.value == STANDING for look in who.attributes if look.key in ("pose", "action"))
    lines = (line for line in relations_of(who, scene) if isinstance(scene.by_id[line.object.id], Object))
    is_free = not (who.facing or who.arrange or any(kind_of(r).turns or kind_of(r).seats for r in lines))
    return things.is_person(lexicon.noun(who.noun)) and is_idle and is_free and who.turn is None
