"""A warning for all that a scene says of its figures and that they do not show."""

from __future__ import annotations

import math
from collections.abc import Collection, Iterator, Sequence

from scenec.base.diagnostics import Diagnostic, warning
from scenec.base.records import replace
from scenec.ir import Attribute, Object, Relation, Scene
from scenec.ir.actions import in_pairs
from scenec.ir.groups import group_name
from scenec.knowledge import deeds as words
from scenec.knowledge import lexicon
from scenec.knowledge.actions.contacts import has_contact
from scenec.knowledge.poses import HIDING
from scenec.knowledge.relation_names import FACING, NEAR
from scenec.knowledge.relations import RELATIONS, VERB
from scenec.knowledge.staged_verbs import is_shown_by
from scenec.select.cast import Link, Role
from scenec.select.troupe import deeds
from scenec.select.troupe.deeds import Deed
from scenec.select.troupe.floor_plan import FloorPlan
from scenec.select.troupe.looks import Character

_FAR_SLACK = 2.0


def verbs_with_no_row(
    scene: Scene, verbs: Collection[Relation], ids: Collection[str], shown: Sequence[Deed]
) -> Iterator[Diagnostic]:
    acted = deeds.spoken_for(verbs)
    for line in (r for r in in_pairs(scene).relations if r.quoted and not r.negated and r not in acted):
        poses = {word for deed in shown if group_name(deed.who) == line.subject.id for word in deed.words}
        if line.subject.id in ids and not is_shown_by(line, poses):
            message = f"no action shows {line.subject.id} {line.name}; it is put near {line.object.id}"
            yield warning(line.span, message, "a pack can add an action: see docs/actions.md")


def deeds_left_out(verbs: Sequence[Deed], shown: Sequence[Deed]) -> tuple[list[Diagnostic], list[Link]]:
    """A warning for each deed that is not shown in full, and links that put whoever was left out near the actor."""
    notes, links = [], []
    for deed in verbs:
        said, done = deed.said, [d for d in shown if d.said is deed.said and d.who == deed.who]
        assert isinstance(said, Relation)
        left = [name for name in deed.players.values() if not done or name not in done[0].players.values()]
        left = [name for name in left if name != deed.who]
        if (left or not done or deed.lacks_its_object) and not deed.is_a_look:
            near = f"; it is put near {' and '.join(left)}" * bool(left)
            notes.append(warning(said.span, f"{deed.who} cannot be shown {said.name} in this scene{near}"))
        links += [Link(said, VERB, ((deed.who, name, name),), 1.0) for name in left]
    return notes, links


def people_untouched(verbs: Sequence[Deed], people: Sequence[Role]) -> Iterator[Diagnostic]:
    """A warning for each of a group who is said to be hugged or the like, where a row has room for only the first."""
    for deed, role in deeds.others_of_the_group(verbs, people):
        is_like_the_first = group_name(deed.players.get("what", "")) == role.thing.id and deed.action.what
        if isinstance(deed.said, Relation) and is_like_the_first and has_contact(deed.action, "what"):
            yield warning(deed.said.span, f"{deed.who} cannot be shown {deed.said.name} {role.name} as well")


def left_to_layout(verbs: Sequence[Deed], from_afar: Sequence[Deed], plan: FloorPlan) -> Iterator[Link]:
    """Links that turn each actor toward what is pointed at from afar, and keep the rest of a flock by its feeder."""
    acted_on = {deed.players.get("what") for deed in verbs}
    for deed in verbs:
        said, what = deed.said, deed.players.get("what")
        if not isinstance(said, Relation) or what is None:
            continue
        if deed in from_afar:
            yield Link(said, VERB, ((deed.who, what, what),), _FAR_SLACK)
        rest = [name for name in plan.actors if group_name(name) == group_name(what) and name not in acted_on]
        loose = tuple((name, deed.who, deed.who) for name in rest if plan.parent(name) is None and name != deed.who)
        if loose and not said.object.members and said.object != said.subject and what in plan.turns:
            by_the_first = tuple((name, what, what) for name, _, _ in loose)
            yield Link(replace(said, soft=True), RELATIONS[NEAR], by_the_first, math.sqrt(len(loose)))
            if plan.actors[what].role.is_alive and said.name in words.DRAWS_A_CROWD:
                yield Link(replace(said, soft=True), RELATIONS[FACING], loose, 1.0)


def looks_lacking(role: Role, character: Character, shown: Sequence[Deed]) -> dict[Attribute | Object, Diagnostic]:
    """What was said of a person that their figure does not show, each with its warning."""
    done = [deed for deed in shown if deed.who == role.name or isinstance(deed.said, Attribute)]
    told = {word for deed in done if role.name in deed.players.values() for word in deed.words}
    is_hiding = role.stance in ("in", "under") or role.is_behind
    told |= character.shown | ({HIDING} if is_hiding else set())
    told |= {words.CARRYING for extra in character.worn if words.is_worn_unless_held(lexicon.noun(extra.noun))}
    lacks: dict[Attribute | Object, Diagnostic] = {}
    for look in role.thing.attributes:
        if look.value not in told and not words.is_no_action(look.value):
            message = f"the figure of {role.thing.id} does not show that it is {look.value}"
            lacks[look] = warning(look.span if look.span.end else role.thing.span, message)
    for extra in (extra for extra in role.extras if extra not in character.worn):
        what = " ".join([*(look.value for look in extra.attributes), extra.noun])
        lacks[extra] = warning(extra.span, f"the figure of {role.thing.id} does not show the {what}")
    return lacks


def not_seated(role: Role) -> Diagnostic:
    assert role.support is not None
    return warning(role.thing.span, f"no action fits {role.name} to {role.support.parent}, so it is only put there")


def cramped(role: Role, other: str) -> Diagnostic:
    other = "the rest of the action" if other == role.name else other
    return warning(role.thing.span, f"{role.name} does not fit {other}, so the two overlap")
