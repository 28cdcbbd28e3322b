"""Whoever is under a piece of furniture gets down low enough."""

from __future__ import annotations

from scenec.base.records import replace
from scenec.ir import Attribute, Object, Scene, Statement
from scenec.knowledge import lexicon, poses, things
from scenec.knowledge.relations import kind_of


def with_heads_down(scene: Scene) -> Scene:
    """Return the scene with a low pose for each such person, unless another that will do is said of them."""
    lowered: dict[Statement, Statement] = {}
    for line in (line for line in scene.relations if kind_of(line).shelters and not (line.negated or line.soft)):
        who, roof = scene.by_id[line.subject.id], lexicon.noun(scene.by_id[line.object.id].noun)
        if isinstance(who, Object) and things.is_person(lexicon.noun(who.noun)) and not line.subject.members:
            pose, too_tall = poses.pose_beneath(roof)
            kept = tuple(look for look in who.attributes if look.value not in too_tall)
            if pose and not any(look.key == "pose" for look in kept):
                lowered[who] = replace(who, attributes=(*kept, Attribute("pose", pose, span=line.span)))
    return replace(scene, statements=tuple(lowered.get(line, line) for line in scene.statements)) if lowered else scene
