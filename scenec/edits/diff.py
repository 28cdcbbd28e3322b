"""Differences in meaning between two scenes, in plain words."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from typing import Any, Literal

from msgspec import Struct

from scenec.base.records import replace
from scenec.check.names import with_implied_regions
from scenec.edits.facts import DEFAULTS, RELATION_LIKENESSES, Facts, Slot, facts_of, plain_relation
from scenec.edits.renaming import find_renames, renamed
from scenec.ir import AMOUNTS, PIN_AMOUNTS, Object, Place, Relation, Scene
from scenec.knowledge.relations import converse
from scenec.syntax.printer import natural_order, print_attributes, print_predicate, print_ref


class Change(Struct, frozen=True):
    """One difference, in words."""

    kind: Literal["added", "removed", "changed", "renamed"]
    subject: str  # an id as in the new scene, or the name of a setting such as canvas
    text: str
    old: str | None = None
    new: str | None = None

    def __str__(self) -> str:
        return f"{self.subject}: {self.text}"


def differences(old: Scene, new: Scene) -> list[Change]:
    """Return what has changed, in the order of the subjects' names."""
    old, new = with_implied_regions(old), with_implied_regions(new)
    renames = find_renames(old, new)
    changes = [Change("renamed", now, f"renamed, was {was}", was, now) for was, now in renames.items()]
    old = renamed(old, renames)
    before, after = facts_of(old), facts_of(new)
    for name in old.by_id.keys() ^ new.by_id.keys():
        what = _introduction(new.by_id.get(name) or old.by_id[name])
        added = name in new.by_id
        changes.append(
            Change("added", name, f"added, {what}", None, what)
            if added
            else Change("removed", name, f"removed, was {what}", what)
        )
    for slot in {**before, **after}:
        lasting = not slot.owner or (slot.owner in old.by_id and slot.owner in new.by_id)
        if slot.kind != "relation" and lasting and before.get(slot) != after.get(slot):
            changes.append(_changed_fact(slot, before, after))
    changes += _changed_relations(old, new)
    return sorted(changes, key=lambda change: natural_order(change.subject))


def _introduction(item: Object | Place) -> str:
    """Return an object or place as its noun and attributes."""
    details = print_attributes(item) if isinstance(item, Object) else [look.value for look in item.attributes]
    noun = item.noun if isinstance(item, Object) else f"the {item.kind} {item.noun}"
    return noun + f" ({', '.join(details)})" * bool(details)


def _spoken(slot: Slot, value: Any) -> str:
    """Return the value of a slot in words."""
    if slot.kind == "noun":
        return str(value[1]) if value[0] == "object" else " ".join(value)
    if value is True:
        return str(slot.key)
    if slot.key == "canvas":
        return "{} x {}".format(*value)
    items = value if isinstance(value, tuple) else (value,)
    unit = (AMOUNTS | PIN_AMOUNTS)[slot.key].unit if slot.key in AMOUNTS | PIN_AMOUNTS else "%"
    return (" " if slot.key.partition("[")[0] == "at" else ", ").join(
        f"{item:g}{unit}" if isinstance(item, float) else str(item) for item in items
    )


def _changed_fact(slot: Slot, before: Facts, after: Facts) -> Change:
    """Return the change in a slot other than a relation."""
    if slot.kind == "absent":
        if slot in after:
            return Change("added", slot.key, "now kept out of the picture", None, f"no {slot.key}")
        return Change("removed", slot.key, "no longer kept out of the picture", f"no {slot.key}")
    default = 1 if slot.key == "count" else DEFAULTS.get(slot.key) if slot.kind == "option" else None
    usual = () if default is None else (default,)
    was, now = (
        " and ".join(sorted(_spoken(slot, v) for v in facts.get(slot, usual))) or None for facts in (before, after)
    )
    subject, label = (slot.owner, f"{slot.key} " * (slot.key not in ("", "optional"))) if slot.owner else (slot.key, "")
    if was and now:
        return Change("changed", subject, f"{label}now {now}, was {was}", was, now)
    if now:
        return Change("added", subject, f"{label}now {now}", None, now)
    return Change("removed", subject, f"{label}no longer {was}", was)


def _predicate(relation: Relation) -> str:
    return "preferably " * relation.soft + print_predicate(relation)


def _changed_relations(old: Scene, new: Scene) -> Iterator[Change]:
    """Yield the relations that were replaced, then those that were added, then those that were removed."""
    before, after = ({plain_relation(r, scene): r for r in scene.relations} for scene in (old, new))
    lost = dict.fromkeys(written for fact, written in before.items() if fact not in after)
    gained = dict.fromkeys(written for fact, written in after.items() if fact not in before)
    for likeness in RELATION_LIKENESSES:
        waiting = defaultdict(list)
        for relation in lost:
            waiting[likeness(relation)].append(relation)
        for now in [relation for relation in gained if waiting[likeness(relation)]]:
            if waiting[likeness(now)]:
                was = waiting[likeness(now)].pop(0)
                del lost[was], gained[now]
                yield _changed_relation(was, now)
    for relation in gained:
        yield Change("added", print_ref(relation.subject), f"now {_predicate(relation)}", None, _predicate(relation))
    for relation in lost:
        yield Change("removed", print_ref(relation.subject), f"no longer {_predicate(relation)}", _predicate(relation))


def _changed_relation(was: Relation, now: Relation) -> Change:
    if was.subject != now.subject:
        was = converse(was) or was
    if was.subject != now.subject:
        earlier = f"before, {print_ref(was.subject)} was {_predicate(was)}"
    elif was.refs == now.refs and not was.second:
        earlier = "was " + _predicate(replace(was, object=now.object)).removesuffix(f" {print_ref(now.object)}")
    else:
        earlier = f"was {_predicate(was)}"
    return Change(
        "changed", print_ref(now.subject), f"now {_predicate(now)}, {earlier}", _predicate(was), _predicate(now)
    )
