"""The members of a group that a reference means, and their names."""

from __future__ import annotations

from scenec.ir import Object, Ref


def is_vague(thing: object) -> bool:
    return isinstance(thing, Object) and isinstance(thing.count, str)


def members_of(ref: Ref, sizes: dict[str, int]) -> range:
    size = sizes.get(ref.id, 1)
    low, high = ref.members or (1, size)
    return range(max(low, 1), min(high, size) + 1)


def member_name(name: str, member: int, size: int) -> str:
    return name if size == 1 else f"{name}[{member}]"


def group_name(member: str) -> str:
    """The name of the group that `member_name` was given: cat1 for cat1[2], and for cat1."""
    return member.partition("[")[0]
