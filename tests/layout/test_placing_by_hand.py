"""The pins `at[N]`, `turn` and `look`, and the setting `zoom`."""

import pytest

from scenec.base.diagnostics import SceneError
from scenec.base.inputs import text_input
from scenec.driver.compiler import Compilation
from scenec.layout.lock import print_lock
from scenec.syntax import print_scene

pytestmark = pytest.mark.slow

FLOCK = "region grass\nobject sheep1: sheep (count: 3{})\nsheep1 on grass\n"


def compiled(text, lock=None):
    return Compilation(text_input("a.scene", text, english=False), lock=lock)


def test_one_member_is_pinned_and_the_others_stay():
    before = compiled(FLOCK.format("")).lock
    left, top, width, height = before.objects["sheep1[2]"].box
    across, down = round((left + width / 2) / 10.24) + 2, round((top + height) / 7.68) + 1
    after = compiled(FLOCK.format(f", at[2]: {across}% {down}%"), before)
    x, y, width, height = after.lock.objects["sheep1[2]"].box
    assert (x + width / 2, y + height) == pytest.approx((10.24 * across, 7.68 * down), abs=4)
    assert all(after.lock.objects[name] == before.objects[name] for name in ("sheep1[1]", "sheep1[3]"))
    assert f"(count: 3, at[2]: {across}% {down}%)" in print_scene(after.scene)


@pytest.mark.parametrize(
    ("pins", "message"),
    [
        ("height[1]: 5%", "only 'at' can be given"),
        ("at[1..2]: 5% 5%", "only 'at' can be given"),
        ("at[1]: 5% 5%, at[1]: 6% 6%", "given twice"),
        ("at[0]: 5% 5%", "numbered from 1"),
        ("at[1]: 5% 105%", "outside the canvas"),
        ("turn: 200", "from -180 to 180"),
    ],
)
def test_mistakes(pins, message):
    with pytest.raises(SceneError, match=message):
        _ = compiled(FLOCK.format(f", {pins}")).scene


@pytest.mark.parametrize("noun", ["chair", "girl"])
def test_a_turn_beats_the_lock(noun):
    lock = None
    for turn in (-60, 0, 150):
        lock = compiled(f"object it: {noun} (turn: {turn})\n", lock).lock
        assert lock.objects["it"].turn == turn


def test_a_look_beats_the_lock_and_a_name():
    lock = compiled('object girl1: girl (name: "Ann")\n').lock
    assert "look:7" in compiled('object girl1: girl (name: "Ann", look: 7)\n', lock).lock.objects["girl1"].state.split()


@pytest.mark.parametrize("place", ["region grass", "setting kitchen", "background white"])
@pytest.mark.parametrize("zoom", [60, 150])
def test_a_zoom_scales_everything_once_and_moves_nothing_on_the_stage(place, zoom):
    text = f"{place}\nobject cat1: cat\nobject chair1: chair\ncat1 on chair1\n"
    before = compiled(text).lock
    after = compiled(f"{text}zoom {zoom}%\n", before).lock
    assert after.objects["cat1"].box[3] / before.objects["cat1"].box[3] == pytest.approx(zoom / 100, rel=0.08)
    assert after.objects["cat1"].at == before.objects["cat1"].at
    assert print_lock(compiled(f"{text}zoom {zoom}%\n", after).lock) == print_lock(after)
    assert compiled(text, after).lock.objects["cat1"].box[3] == pytest.approx(before.objects["cat1"].box[3], rel=0.05)
