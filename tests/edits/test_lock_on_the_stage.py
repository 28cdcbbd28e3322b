"""An edit changes as little as it can, among solids and what rests on them."""

from functools import cache

import numpy as np
import pytest
from random_scenes import assert_is_settled, assert_nothing_floats, compiled_with

from scenec.layout.lock_merge import merge_locks

BOX = "object box: box (color: red); object ball: ball; object dog: dog; ball in box"
CARTON = "object box: box; object ball: ball; object dog: dog; ball on box"
TABLE = "object table: table; object chair: chair; object cat: cat; object cup: cup; cat on table; cup on table"
AFLOAT = "object house: house (height: 12%); object bottle: bottle; bottle on house; house in lake"
RING = "object table: table; object chair: chair (count: 2); chair around table"
LIFTED = "object box: box; object ball: ball; object dog: dog; ball above box"
BIRD = "object bird: bird; object cow: cow; bird above cow"


def source(scene):
    return "scene 1\n" + scene.replace("; ", "\n")


@cache
def first(scene):
    return compiled_with(source(scene))


def edited(scene, lock):
    compilation = compiled_with(source(scene), lock)
    assert_nothing_floats(compilation)
    assert_is_settled(source(scene), compilation)
    return compilation


def places(compilation):
    return {name: (line.asset, line.at, line.scale, line.turn) for name, line in compilation.lock.objects.items()}


@pytest.mark.parametrize(
    ("scene", "old", "new", "may_change"),
    [
        (BOX, "red", "blue", set()),
        (BOX, "ball: ball", "ball: ball (count: 2)", {"box", "ball[1]", "ball[2]"}),
        (CARTON, "ball on", "ball in", {"ball", "box"}),
        (CARTON, "ball on", "ball under", {"ball", "box"}),
        (TABLE, "cat on table", "cat on chair", {"cat"}),
        (TABLE, "; cat on table", "", {"cat"}),
        (TABLE, "object cat: cat; object cup: cup; cat on table", "object cup: cup", set()),
        (TABLE.replace("cat on", "cat under"), "; cat under table", "", {"cat"}),
        (AFLOAT, ": bottle", ": bottle (count: 2, arrange: row)", {"bottle[1]", "bottle[2]"}),
        (RING, "; chair around table", "", set()),
        (LIFTED, "; ball above box", "", {"ball"}),
        (BIRD, "; bird above cow", "", set()),
    ],
)
@pytest.mark.slow
def test_the_rest_stays_where_it_is(scene, old, new, may_change):
    before, after = first(scene), edited(scene.replace(old, new), first(scene).lock)
    assert after.lock.view.shows_the_same_as(before.lock.view)
    assert {name for name, place in places(after).items() if place != places(before).get(name)} <= may_change


def test_a_second_ball_is_not_put_inside_the_first():
    after = edited(BOX.replace("ball: ball", "ball: ball (count: 2)"), first(BOX).lock)
    one, other = (placed for placed in after.placement.placed if placed.name.startswith("ball"))
    reach = (one.actor.figure.width + other.actor.figure.width) / 2
    assert np.linalg.norm(np.subtract(one.pose[:3], other.pose[:3])) > 0.6 * reach


def with_table_moved(scene):
    (x, y, width, height), (columns, rows) = first(TABLE).lock.objects["table"].box, first(TABLE).lock.settings.canvas
    pin = f"(at: {100 * (x + width / 2) / columns + 2:.1f}% {100 * (y + height) / rows + 3:.1f}%)"
    return scene.replace(": table", f": table {pin}")


def test_a_moved_support_carries_what_is_on_it():
    def offsets(compilation):
        lines = compilation.lock.objects
        return np.subtract([lines["cat"].at, lines["cup"].at], lines["table"].at)

    after = edited(with_table_moved(TABLE), first(TABLE).lock)
    assert after.lock.objects["table"].at != first(TABLE).lock.objects["table"].at
    assert offsets(after) == pytest.approx(offsets(first(TABLE)), abs=0.002)


def test_a_pinned_height_holds_wherever_the_thing_is_then_pinned():
    scene = "object chair: chair (height: 30%)"
    after = edited(scene.replace("30%", "30%, at: 40% 97%"), first(scene).lock)
    assert after.lock.objects["chair"].box[3] == pytest.approx(0.3 * 768, abs=4)


def test_a_clock_is_added_without_a_new_background():
    before = first("style clipart; object cow: cow")
    assert (
        places(edited("style clipart; object cow: cow; object clock: clock", before.lock)).items()
        > places(before).items()
    )


def test_a_merge_leaves_nothing_where_its_support_used_to_be():
    base, with_apple = first(TABLE).lock, TABLE + "; object apple: apple; apple on table"
    ours, theirs = (edited(scene, base).lock for scene in (with_table_moved(TABLE), with_apple))
    merged = merge_locks(base, ours, theirs)
    after = edited(with_table_moved(with_apple), merged).lock.objects
    assert (after["table"], merged.objects["apple"]) == (ours.objects["table"], theirs.objects["apple"])
    assert after["apple"].at != theirs.objects["apple"].at
