"""Merging two branches' versions of a .scene: its statements, its record of the English, and its comments."""

from __future__ import annotations

from collections.abc import Iterator
from difflib import SequenceMatcher

from msgspec import Struct

from scenec.base.records import replace
from scenec.edits.facts import facts_of
from scenec.edits.identity import are_one_object
from scenec.edits.renaming import find_renames, renamed, stem_of, unused_name
from scenec.edits.three_way import Merge, Side, merge_sides, new_errors
from scenec.ir import Scene
from scenec.syntax.printer import print_statement
from scenec.syntax.record import PAGE_MARK

_SAME_PAGE = 0.7  # the share of their words that two versions of one page have in common


class BranchMerge(Struct, frozen=True):
    """The two scenes differ only where the branches clash. Each is whole, so either side of a conflict will do."""

    ours: Scene
    theirs: Scene
    clashes: list[str]


def merge_branches(base: Scene, ours: Scene, theirs: Scene) -> BranchMerge:
    """Return the scene with the changes of both branches, once with each of them winning the clashes."""
    if _are_other_pages(ours, theirs):
        return BranchMerge(ours, theirs, ["the branches have different pages under this number"])
    base, ours, theirs = _with_common_names(*map(_with_record_renamed, (base, ours, theirs)))
    (mine, clashes), (yours, _) = _merge(base, ours, theirs), _merge(base, theirs, ours)
    if not clashes:
        return BranchMerge(mine, mine, [found.message for found in new_errors(mine, ours, theirs)])
    return BranchMerge(mine, yours, clashes)


def _are_other_pages(ours: Scene, theirs: Scene) -> bool:
    """Return whether one branch has renumbered a book, so that the other's edit would land on the wrong page."""
    marks = [next(filter(None, map(PAGE_MARK.fullmatch, scene.header)), None) for scene in (ours, theirs)]
    mine, yours = (mark["words"].casefold().split() if mark else [] for mark in marks)
    return all(marks) and SequenceMatcher(None, mine, yours).ratio() < _SAME_PAGE


def _merge(base: Scene, winner: Scene, loser: Scene) -> tuple[Scene, list[str]]:
    written = merge_sides(*map(Side, (base, winner, loser)))
    said = merge_sides(*(Side(Scene(scene.record)) for scene in (base, winner, loser)))
    clashes = list(dict.fromkeys((*_clashes(written), *_clashes(said))))
    return replace(written.scene, record=said.scene.statements), clashes


def _clashes(merge: Merge) -> Iterator[str]:
    yield from (f"both branches changed {slot}" for slot in merge.disputed)
    yield from (f"one branch removed {name}, and the other says more about it" for name, _ in merge.orphans)
    for rivals in merge.rivals:
        yield "one branch says '{}', and the other '{}'".format(*map(print_statement, rivals))


def _with_record_renamed(scene: Scene) -> Scene:
    """Return the scene with its record under the names that a person has given since it was compiled."""
    origin = Scene(scene.record)
    return replace(scene, record=renamed(origin, _renames(origin, scene)).statements)


def _with_common_names(base: Scene, ours: Scene, theirs: Scene) -> tuple[Scene, Scene, Scene]:
    """Return the three scenes with one name for each object, and no name for two."""
    mine, yours = _renames(base, ours), _renames(base, theirs)
    theirs = renamed(theirs, _names_for_rival_newcomers(base, ours, theirs, {*mine.items()} & {*yours.items()}))
    yours = _renames(base, theirs)
    names = yours | mine  # where both renamed an object, our name holds
    ours, theirs = (
        renamed(scene, {own.get(old, old): new for old, new in names.items()})
        for scene, own in ((ours, mine), (theirs, yours))
    )
    return renamed(base, names), ours, theirs


def _renames(old: Scene, new: Scene) -> dict[str, str]:
    """Return the renames by hand. If only the number differs, the English dropped one thing and added another."""
    found = find_renames(old, new).items()
    return {was: now for was, now in found if stem_of(was) != stem_of(now)}


def _names_for_rival_newcomers(base: Scene, ours: Scene, theirs: Scene, agreed: set[tuple[str, str]]) -> dict[str, str]:
    """Return a free name for each of their objects to whose name we have given another. `agreed` are like renames."""
    new_in_both = _objects(ours) & _objects(theirs) - _objects(base) - {name for _, name in agreed}
    written, said = [facts_of(s) for s in (ours, theirs)], [facts_of(Scene(s.record)) for s in (ours, theirs)]
    recorded = {thing.id for thing in Scene(ours.record).objects} & {thing.id for thing in Scene(theirs.record).objects}
    used = {name for scene in (base, ours, theirs) for name in (*scene.by_id, *_objects(scene))}
    names = {}
    for name in sorted(new_in_both):
        if not are_one_object(name, *(said if name in recorded else written)):
            names[name] = unused_name(name, used)
            used.add(names[name])
    return names


def _objects(scene: Scene) -> set[str]:
    return {thing.id for thing in (*scene.objects, *Scene(scene.record).objects)}
