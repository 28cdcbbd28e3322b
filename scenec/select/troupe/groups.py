"""What a group does, said so that each of its members can show it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator

from scenec.base.records import replace
from scenec.ir import Attribute, Object, Relation, Scene, Statement
from scenec.knowledge import deeds, lexicon
from scenec.knowledge.relations import kind_of
from scenec.knowledge.staged_verbs import is_shown_by_facing
from scenec.select.troupe.deeds import is_on_a_thing
from scenec.select.troupe.targets import edited


def for_each_member(scene: Scene, performers: Collection[str]) -> Scene:
    """Four who wave flags have four, and three who watch a frog all look down."""
    uses = Counter(ref.id for line in scene.relations for ref in line.refs)
    raised = {line.subject.id for line in scene.relations if kind_of(line).lifts or is_on_a_thing(line, scene)}
    edits: dict[Statement, Statement | None] = {}
    for act, people, thing in _acts_of_groups(scene, performers):
        noun = lexicon.noun(thing.noun)
        if is_shown_by_facing(act.name):
            is_idle = all(look.key != "action" for look in people.attributes)
            if is_idle and thing.id not in raised and deeds.is_underfoot(noun):
                look = Attribute("action", deeds.LOOKING_DOWN, span=act.span)
                edits[people] = replace(people, attributes=(*people.attributes, look))
        elif thing.count == "some" and isinstance(people.count, int) and uses[thing.id] == 1 and not thing.arrange:
            edits |= {thing: replace(thing, count=people.count)} if deeds.is_used_by_one(noun) else {}
    return edited(scene, edits)


def _acts_of_groups(scene: Scene, performers: Collection[str]) -> Iterator[tuple[Relation, Object, Object]]:
    for act in (r for r in scene.relations if r.quoted and r.subject.id in performers):
        people, thing = scene.by_id[act.subject.id], scene.by_id[act.object.id]
        is_by_all = not (act.negated or act.subject.members)
        if is_by_all and isinstance(people, Object) and isinstance(thing, Object) and people.count != 1:
            yield act, people, thing
