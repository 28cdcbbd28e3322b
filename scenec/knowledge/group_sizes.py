"""How many members each group of a scene has."""

from __future__ import annotations

from scenec.ir import Between, Object, Scene
from scenec.ir.groups import is_vague
from scenec.knowledge import lexicon
from scenec.knowledge.arrangements import arrangement_of
from scenec.knowledge.relations import kind_named
from scenec.knowledge.wordlists import wordset

VAGUE_COUNTS = {"some": 3, "many": 7}
# One picture of these is already some of them.
_SOME_IN_ONE = wordset(
    "bean green_bean pea fry chip noodle grape vegetable fruit track bleachers reed "
    "step stairs curtain blind hook seed sheet chopstick playing_card"
)


def group_sizes(scene: Scene) -> dict[str, int]:
    """Object id to number of members. `some` and `many` are at least one for each thing that they are dealt out to."""
    sizes = {thing.id: _largest(thing) for thing in scene.objects}
    plain = dict(sizes)
    for relation in scene.relations:
        subject, other = (scene.by_id.get(ref.id) for ref in relation.refs[:2])
        for ref in relation.refs:
            if ref.members and is_vague(scene.by_id.get(ref.id)):
                sizes[ref.id] = max(sizes[ref.id], ref.members[1])
        if isinstance(subject, Object) and isinstance(other, Object) and not relation.negated:
            if kind_named(relation.name, relation.quoted).rests and is_vague(subject) and not is_vague(other):
                each = 3 if plain[other.id] <= 4 and not _is_some_in_one(subject) else 1
                sizes[subject.id] = max(sizes[subject.id], each * plain[other.id])
            elif kind_named(relation.name, relation.quoted).pairs_off and is_vague(other) and plain[subject.id] > 1:
                sizes[other.id] = max(plain[subject.id], relation.object.members[1] if relation.object.members else 0)
    return sizes


def _is_some_in_one(thing: Object) -> bool:
    if thing.count != "some":
        return False
    noun = lexicon.noun(thing.noun)
    return not _SOME_IN_ONE.isdisjoint((noun.word, *noun.synonyms))


def _largest(thing: Object) -> int:
    count, kind = thing.count, arrangement_of(thing)
    if _is_some_in_one(thing):
        return 1
    if isinstance(count, str):
        return max(VAGUE_COUNTS[count], kind.usual_count if kind else 0)
    return count.high if isinstance(count, Between) else count
