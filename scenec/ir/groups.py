"""How many members a group has, and which of them a reference means."""

from __future__ import annotations

from scenec.ir import Between, Count, Object, Ref, Scene

_VAGUE_COUNTS = {"some": 3, "many": 7}


def group_sizes(scene: Scene) -> dict[str, int]:
    """Object id to number of members. `some` and `many` are at least one for each thing that they are dealt out to."""
    sizes = {thing.id: _largest(thing.count) for thing in scene.objects}
    plain = dict(sizes)
    for relation in scene.relations:
        subject, other = (scene.by_id.get(ref.id) for ref in relation.refs[:2])
        for ref in relation.refs:
            if ref.members and is_vague(scene.by_id.get(ref.id)):
                sizes[ref.id] = max(sizes[ref.id], ref.members[1])
        if isinstance(subject, Object) and isinstance(other, Object) and not relation.negated:
            if relation.name in ("on", "in") and is_vague(subject) and not is_vague(other):
                each = 3 if plain[other.id] <= 4 else 1
                sizes[subject.id] = max(sizes[subject.id], each * plain[other.id])
            elif relation.name in ("holding", "wearing", "riding", "has") and is_vague(other) and plain[subject.id] > 1:
                sizes[other.id] = max(plain[subject.id], relation.object.members[1] if relation.object.members else 0)
    return sizes


def _largest(count: Count) -> int:
    return count.high if isinstance(count, Between) else count if isinstance(count, int) else _VAGUE_COUNTS[count]


def is_vague(thing: object) -> bool:
    return isinstance(thing, Object) and isinstance(thing.count, str)


def members_of(ref: Ref, sizes: dict[str, int]) -> range:
    size = sizes.get(ref.id, 1)
    low, high = ref.members or (1, size)
    return range(max(low, 1), min(high, size) + 1)


def member_name(name: str, member: int, size: int) -> str:
    return name if size == 1 else f"{name}[{member}]"
