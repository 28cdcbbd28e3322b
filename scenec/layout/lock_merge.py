"""Merging two branches' locks, record by record. It never conflicts: the next compile places whatever is left out."""

from __future__ import annotations

from scenec.edits.renaming import unused_name
from scenec.ir.groups import group_name
from scenec.select.lock_records import Lock, LockedView


def merge_locks(base: Lock | None, ours: Lock, theirs: Lock) -> Lock:
    """Return a lock with the choices of both branches, as far as they were made for the same view."""
    is_ours_as_it_was = base is not None and _is_one_view(ours.view, base.view)
    if not _is_one_view(ours.view, theirs.view):
        # A place means nothing under another view, so the objects come with the view that was changed.
        return theirs if is_ours_as_it_was else ours
    before = base.objects if base else {}
    objects = {}
    for name in {**ours.objects, **theirs.objects}:
        was, mine, yours = (records.get(name) for records in (before, ours.objects, theirs.objects))
        # Where one removed it and the other moved it, it stays: a spare record costs nothing.
        if record := yours if mine == was else mine if yours == was else mine or yours:
            objects[name] = record
    spare_names = _spare_names(ours, theirs, set(before))
    objects |= {spare_names[name]: record for name, record in theirs.objects.items() if name in spare_names}
    settings = theirs.settings if base and ours.settings == base.settings else ours.settings
    view = theirs.view if base and ours.view == base.view else ours.view
    return Lock(settings, view, objects, theirs.base if base and ours.base == base.base else ours.base)


def _is_one_view(one: LockedView, other: LockedView) -> bool:
    """On a canvas of another size the horizon is in another row, and so is every box."""
    return one.shows_the_same_as(other) and one.horizon == other.horizon


def _spare_names(ours: Lock, theirs: Lock, old: set[str]) -> dict[str, str]:
    """Return new names for their records where each branch added another object under one name, as the .scene gets."""
    used = {group_name(name) for name in (*old, *ours.objects, *theirs.objects)}
    rivals = {group_name(name) for name, record in theirs.objects.items() if ours.objects.get(name, record) != record}
    groups = {}
    for group in sorted(rivals - set(map(group_name, old))):
        groups[group] = unused_name(group, used)
        used.add(groups[group])
    members = ((name, group_name(name)) for name in theirs.objects)
    return {name: groups[group] + name.removeprefix(group) for name, group in members if group in groups}
