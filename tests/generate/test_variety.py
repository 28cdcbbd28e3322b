"""Ranges, flat views, cuts, overlaps, distractors and empty pictures."""

import numpy as np
import pytest
from pycocotools.coco import COCO
from toys import boxes, compiled, scene_of

from scenec import SceneError
from scenec.base.records import replace
from scenec.check.variation import sample
from scenec.driver.compiler import Compilation
from scenec.ir import Option
from scenec.syntax import print_scene

VARIED = """scene 1
view flat
empty 25%
blur 0..1.5
exposure -1..0.5

object a: robot (height: 10%..40%, rotate: -180..180, cut: 0%..30%)
object view: robot (role: distractor)

view near a
"""


def samples(text, count):
    scene = scene_of(text)
    return [sample(replace(scene, statements=(Option("seed", n), *scene.statements))) for n in range(1, count + 1)]


def test_ranges_print_as_they_were_written_and_are_sampled_within_their_ends():
    assert print_scene(scene_of(VARIED)) == VARIED
    assert scene_of("blur 0..1") not in (scene_of("blur 0..2"), scene_of("blur 0"))
    drawn = samples(VARIED, 200)
    heights = [scene.by_id["a"].height for scene in drawn if "a" in scene.by_id]
    assert 10 <= min(heights) < 13 < 37 < max(heights) <= 40
    assert 0.17 < 1 - len(heights) / len(drawn) < 0.33
    assert all("view" in scene.by_id and sample(scene) == scene == scene_of(print_scene(scene)) for scene in drawn)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("blur 3..1", "lower number first"),
        ("blur 0..50", "from 0 to 20"),
        ("empty 0.1", "in percent"),
        ("noise 5%", "plain number"),
        ("blurr 2", "no setting that takes a number"),
        ("view top", "unknown view"),
        ("object b: cat (cut: 10%..95%)", "from 0% to 80%"),
        ("view flat; region grass", "no places"),
    ],
)
def test_a_bad_amount_is_named(line, message):
    with pytest.raises(SceneError, match=message):
        _ = compiled(f"object a: cat; {line}").cast


@pytest.mark.slow
def test_a_flat_view_strews_things_over_the_whole_frame(toy_pack):
    found = [compiled("view flat; object a: robot (height: 15%)", packs=[toy_pack], seed=n) for n in range(1, 13)]
    places = [boxes(result.layout)["a"] for result in found]
    assert {box.height for box in places} == {115}
    assert np.ptp([box.x for box in places]) > 600
    assert np.ptp([box.y for box in places]) > 400


@pytest.mark.parametrize("view", ["flat", "level"])
def test_a_cut_and_an_overlap_come_near_to_what_was_asked_and_the_lock_keeps_them(toy_pack, view):
    things = "object a: robot (cut: 40%, height: 30%); object b: robot (overlap: 30%, height: 30%)"
    result = compiled(f"view {view}; {things}; object c: robot (height: 30%)", packs=[toy_pack], seed=2)
    entries = result.layout["objects"]
    assert entries[0]["in_frame"] == pytest.approx(0.6, abs=0.1)
    assert 0.5 < min(entry["visible"] for entry in entries) < 0.85
    assert Compilation(result.input, result.options, lock=result.lock).lock == result.lock


def test_a_rotated_square_is_a_diamond(toy_pack):
    (instance,) = compiled("view flat; object a: robot (rotate: 45)", packs=[toy_pack]).placement.placed
    assert (instance.actor.figure.pixels[..., 3] > 127).mean() == pytest.approx(0.5, abs=0.02)


@pytest.mark.slow
def test_each_fault_of_the_sensor_shows(toy_pack):
    plain, blurred, bright, noisy = (
        compiled(f"canvas 160 x 120; object a: robot; {line}", packs=[toy_pack]).pixels.astype(float)
        for line in ("", "blur 2", "exposure 0.5", "noise 10")
    )
    assert np.abs(np.diff(blurred, axis=1)).max() < 0.4 * np.abs(np.diff(plain, axis=1)).max()
    assert bright.mean() / plain.mean() == pytest.approx(2 ** (0.5 / 2.2), abs=0.04)
    assert (noisy - plain).std() == pytest.approx(10, abs=1)


@pytest.mark.slow
def test_a_pack_alone_gives_a_set_of_its_classes_with_no_label_for_a_distractor(cli, toy_pack):
    cli.ok("generate", "--pack", toy_pack, "--count", 8, "--out-dir", "d", "--size", "160x120", "--workers", 1)
    truth = COCO("d/annotations.json")
    assert {category["name"] for category in truth.cats.values()} == {"robot", "crate"}
    assert any("distractor" in cli.text(f"d/scenes/{number:06}.scene") for number in truth.imgs)


def test_a_thing_overlaps_one_other_and_gathers_no_heap(toy_pack):
    others = "; ".join(f"object {name}: robot (height: 15%)" for name in "acde")
    found = boxes(
        compiled(f"view flat; {others}; object f: robot (height: 30%, overlap: 30%)", packs=[toy_pack], seed=2).layout
    )
    own = found.pop("f")
    shares = [
        max(0, min(own.right, box.right) - max(own.left, box.left))
        * max(0, min(own.foot, box.foot) - max(own.top, box.top))
        / (box.width * box.height)
        for box in found.values()
    ]
    assert sorted(shares) == pytest.approx([0, 0, 0, 0.3], abs=0.1)


def test_the_sensor_works_on_a_picture_with_no_background(toy_pack):
    plain, changed = (
        compiled(
            f"canvas 160 x 120; background none; object a: robot (red); {lines}", packs=[toy_pack]
        ).pixels_with_alpha
        for lines in ("", "blur 2; exposure -1; greyscale 100%")
    )
    assert (changed[..., 3] == 255).sum() < (plain[..., 3] == 255).sum() * 0.95
    assert changed[0, 0].tolist() == [0, 0, 0, 0]
    assert not np.ptp(changed[..., :3], axis=2).any()
    inside = changed[..., 3] == 255
    assert changed[inside][:, 0].mean() == pytest.approx(
        (plain[inside][:, :3] @ (0.3, 0.59, 0.11)).mean() * 0.73, abs=3
    )
