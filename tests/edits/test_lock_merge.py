"""The merge takes records whole, so words stand in for them here."""

import pytest

from scenec.base.records import replace
from scenec.layout.lock_merge import merge_locks
from scenec.select.lock_records import Lock, LockedView


def lock(view="view", settings="settings", **objects):
    return Lock(settings, LockedView(view, "hash", (0, 0, 4, 3), 1, 1.6), objects)


BASE = lock(a="a", b="b", c="c")


def test_each_branchs_moves_additions_and_removals_are_kept():
    ours, theirs = lock(a="a2", b="b", c="c", d="d"), lock(settings="new", a="a", b="b2", e="e")
    assert merge_locks(BASE, ours, theirs) == lock(settings="new", a="a2", b="b2", d="d", e="e")


def test_ours_wins_where_both_moved_one_object_and_a_move_beats_a_removal():
    assert merge_locks(BASE, lock(a="a2", c="c"), lock(a="a3", b="b2", c="c")) == lock(a="a2", b="b2", c="c")


@pytest.mark.parametrize("swapped", [False, True])
def test_places_come_only_from_the_branch_whose_view_is_taken(swapped):
    sides = lock(view="other", a="a2", b="b2", c="c2"), lock(a="a3", b="b", c="c", d="d")
    assert merge_locks(BASE, *(sides[::-1] if swapped else sides)) == sides[0]


def test_two_new_views_give_ours():
    assert merge_locks(BASE, lock("one", a="a2"), lock("two", b="b2")) == lock("one", a="a2")


def test_two_newcomers_of_one_name_both_keep_their_places():
    ours, theirs = lock(cat1="x"), lock(cat1="y", **{"cow1[1]": "z"})
    assert merge_locks(None, ours, theirs) == lock(cat1="x", cat2="y", **{"cow1[1]": "z"})


def test_a_damaged_version_gives_way_as_a_conflict(cli):
    cli.write("a.scene", "style boxes\nobject a: cow")
    cli.ok("compile", "a.scene", "--emit", "layout")
    cli.write("base", "")
    cli.write("ours", "damaged")
    assert cli("git", "merge-lock", "base", "ours", "a.scene.lock").status == 1
    assert cli.text("ours") == cli.text("a.scene.lock")


def test_a_branch_that_converted_the_lock_has_not_changed_the_view():
    converted = replace(BASE, view=replace(BASE.view, lens=1.0, foot_line=0.8), objects={**BASE.objects, "a": "a2"})
    merged = merge_locks(BASE, lock(a="a", b="b2", c="c"), converted)
    assert (merged.view, merged.objects) == (converted.view, {"a": "a2", "b": "b2", "c": "c"})
