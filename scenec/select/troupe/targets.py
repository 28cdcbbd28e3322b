"""What a verb is really done to: the house whose door it is, or the basket that the apples are in."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Mapping

from scenec.base.records import replace
from scenec.ir import Object, Ref, Relation, Scene, Statement
from scenec.ir.actions import pairs_of, with_third
from scenec.ir.groups import members_of
from scenec.knowledge import deeds, lexicon, parts, things
from scenec.knowledge.group_sizes import group_sizes
from scenec.knowledge.poses import HIDING
from scenec.knowledge.relation_names import FACING
from scenec.knowledge.relations import is_holding, kind_of

_TALL_ENOUGH = 0.85  # of another's height, to hold a thing over their head


def with_true_targets(scene: Scene, performers: Collection[str]) -> Scene:
    for retell in (
        _with_baskets,
        _with_canvases,
        _with_spreads,
        _with_errands,
        _with_doors,
        _with_shelter_shared,
        _with_clothes_put_on,
        _with_secrets,
    ):
        scene = retell(scene, performers)
    return scene


def _with_baskets(scene: Scene, performers: Collection[str]) -> Scene:
    """To carry apples that are in a basket is to carry the basket."""
    lines = [r for r in scene.relations if not r.negated and not r.second]
    inside = (r for r in lines if kind_of(r).rests and isinstance(scene.by_id[r.object.id], Object))
    baskets = {r.subject: r.object for r in inside if deeds.is_a_carrier(lexicon.noun(scene.by_id[r.object.id].noun))}
    acts = (r for r in lines if r.subject.id in performers and (is_holding(r) or r.name == deeds.CARRYING))
    return edited(scene, {act: replace(act, object=baskets[act.object]) for act in acts if act.object in baskets})


def _with_canvases(scene: Scene, performers: Collection[str]) -> Scene:
    """The picture that is painted by an easel is the one on it."""
    uses = Counter(ref.id for line in scene.relations for ref in line.refs)
    edits: dict[Statement, Statement | None] = {}
    for act in (r for r in scene.relations if r.quoted and not r.negated and r.subject.id in performers):
        work = scene.by_id[act.object.id]
        stand = next((t for t in scene.objects if t.noun == deeds.stand_for(act.name, work.noun)), None)
        if stand and uses[work.id] == 1 and not work.attributes:
            edits |= {act: replace(act, object=Ref(stand.id)), work: None}
    return edited(scene, edits)


def _with_spreads(scene: Scene, performers: Collection[str]) -> Scene:
    """What is spread on bread is done to the bread, and its jar or dish stands by."""
    lines = [line for line in scene.relations if not line.negated and not line.second]
    beneath = {line.subject: line for line in lines if kind_of(line).rests_on_top}
    edits: dict[Statement, Statement | None] = {}
    for act in (r for r in lines if r.name in deeds.APPLYING and r.subject.id in performers and r.object in beneath):
        line = beneath[act.object]
        below = lexicon.noun(scene.by_id[line.object.id].noun)
        if below.kind == "food" or "handheld" in below.traits:
            edits[act] = with_third(replace(act, object=line.object), "to", act.object)
            edits[line] = None
    return edited(scene, edits)


def _with_errands(scene: Scene, performers: Collection[str]) -> Scene:
    """One who is carrying a load, and is near just one other thing, is on the way to it."""
    errands = []
    for person in (each for each in scene.objects if each.id in performers and each.count == 1 and not each.facing):
        near = [r for r in scene.relations if r.subject.id == person.id and kind_of(r).close and not r.negated]
        other = scene.by_id[near[0].object.id] if len(near) == 1 else None
        is_laden = any(look.value == deeds.CARRYING for look in person.attributes)
        if is_laden and isinstance(other, Object) and other.count == 1:
            errands.append(replace(near[0], name=FACING, soft=True))
    return replace(scene, statements=(*scene.statements, *errands)) if errands else scene


def _with_doors(scene: Scene, performers: Collection[str]) -> Scene:
    """To open the door of a house, a "car door" or the lid of a box is to open the house, the car or the box."""
    owners = {line.object.id: line for line in scene.relations if kind_of(line).owns and not line.negated}
    uses = Counter(ref.id for line in scene.relations for ref in line.refs)
    edits: dict[Statement, Statement | None] = {}
    for act in (r for r in scene.relations if r.quoted and not r.negated and r.subject.id in performers):
        door, has = scene.by_id[act.object.id], owners.get(act.object.id)
        if not isinstance(door, Object) or door.asset or act.name.partition(" ")[0] not in deeds.DONE_TO_A_DOOR:
            continue
        whole = scene.by_id[has.subject.id].noun if has else door.noun.rpartition(" ")[0]
        if not whole or not parts.opens(door.noun, lexicon.noun(whole)):
            continue
        if has is None:
            edits[door] = replace(door, noun=whole)
        elif isinstance(scene.by_id[has.subject.id], Object):
            edits[act] = replace(act, object=has.subject)
            edits |= {has: None, door: None} if uses[door.id] == 2 and not door.attributes else {}
    return edited(scene, edits)


def _with_shelter_shared(scene: Scene, performers: Collection[str]) -> Scene:
    """Two who are under one umbrella share it. The first is who holds it: the taller, unless that is said."""
    sizes = group_sizes(scene)
    for shelter in (t for t in scene.objects if t.count == 1 and deeds.is_held_overhead(lexicon.noun(t.noun))):
        lines = [r for r in scene.relations if r.object.id == shelter.id and r.subject.id in performers]
        lines = [
            r for r in lines if not r.negated and (is_holding(r) or kind_of(r).shelters or r.name == deeds.SHARING)
        ]
        said, lines = lines, [each for line in lines for each in _for_each_sharer(line)]
        heights = {line.subject: lexicon.noun(scene.by_id[line.subject.id].noun).height for line in lines}
        lines.sort(key=lambda line: (not is_holding(line), -heights[line.subject]))
        are_two = sum(len(members_of(ref, sizes)) for ref in heights) == 2
        if are_two and heights[lines[0].subject] > _TALL_ENOUGH * max(heights.values()):
            shared = {line.subject: replace(line, name=deeds.SHARING, quoted=True) for line in lines}
            scene = replace(scene, statements=(*(s for s in scene.statements if s not in said), *shared.values()))
    return scene


def _for_each_sharer(line: Relation) -> list[Relation]:
    own = pairs_of(line)[0]
    return [own, replace(own, subject=line.second)] if line.second else [own]


def _with_clothes_put_on(scene: Scene, performers: Collection[str]) -> Scene:
    """One who puts a hat that is on someone is dressing them with it, or putting it on."""
    lines = [line for line in scene.relations if not line.negated and not line.second]
    worn = {line.subject: line for line in lines if kind_of(line).rests_on_top and line.object.id in performers}
    edits: dict[Statement, Statement | None] = {}
    for act in (r for r in lines if r.name in deeds.PUTTING and r.subject.id in performers and r.object in worn):
        if things.is_clothing(lexicon.noun(scene.by_id[act.object.id].noun)):
            wearer = worn[act.object].object
            dressing = with_third(replace(act, name=deeds.DRESSING, object=wearer), "with", act.object)
            edits[act] = replace(act, name=deeds.PUTTING_ON) if wearer == act.subject else dressing
            edits[worn[act.object]] = None
    return edited(scene, edits)


def _with_secrets(scene: Scene, performers: Collection[str]) -> Scene:
    """What one hides behind oneself is where the action puts it."""
    hidden = {(r.object, r.subject) for r in scene.relations if r.name == HIDING and r.subject.id in performers}
    behind = (r for r in scene.relations if kind_of(r).hides and not r.negated and (r.subject, r.object) in hidden)
    return edited(scene, dict.fromkeys(behind))


def edited(scene: Scene, edits: Mapping[Statement, Statement | None]) -> Scene:
    lines = (edits.get(line, line) for line in scene.statements)
    return replace(scene, statements=tuple(dict.fromkeys(filter(None, lines)))) if edits else scene
