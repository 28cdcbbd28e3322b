"""The set that is made of a pack alone."""

import json
import re
from collections import Counter

import pytest
from PIL import Image
from toys import add_toy, boxes, compiled

from scenec.apps.generate.default_scenes import default_scenes
from scenec.assets.skimming import skimmed
from scenec.assets.writer import write_index
from scenec.driver.compiler import Compilation, Options
from scenec.select.withholding import Withheld


def declared(pack):
    text = "".join(scene.source.text for scene in default_scenes([pack]))
    found = re.findall(r'"(\w+)" \(height: ([\d.]+)%\.\.([\d.]+)%, (\w+)', text)
    return [(name, float(low), float(high), pin) for name, low, high, pin in found]


def test_classes_come_evenly_and_as_large_and_whole_as_in_their_photos(toy_pack):
    add_toy(toy_pack, "screw", "screw", "red", share=0.05)
    add_toy(toy_pack, "pallet", "pallet", "red", share=0.5, cut=("left",))
    write_index(toy_pack)
    things = declared(toy_pack)
    counts = Counter(name for name, *_ in things)
    assert counts.keys() == {"screw", "pallet", "robot", "crate"}
    assert max(counts.values()) - min(counts.values()) <= 1
    assert all(4 < low < 5.8 < high < 9 for name, low, high, _ in things if name == "screw")
    assert all(low < 57.7 < high and pin == "cut" for name, low, high, pin in things if name == "pallet")


def test_grey_photos_give_a_grey_set(toy_pack):
    assert "greyscale" not in default_scenes([toy_pack])[0].source.text
    for path in toy_pack.glob("backgrounds/*.jpg"):
        Image.open(path).convert("L").convert("RGB").save(path)
    grey = toy_pack.rename(toy_pack.with_name("grey"))
    write_index(grey)
    assert all("greyscale 100%" in scene.source.text for scene in default_scenes([grey]))


@pytest.mark.parametrize(("height", "wanted"), [(6, {"small-0", "small-1"}), (50, {"large"})])
def test_a_set_takes_by_turns_the_cutouts_that_had_about_the_asked_size(toy_pack, height, wanted):
    add_toy(toy_pack, "large", "gear", "red", share=0.45)
    add_toy(toy_pack, "small-0", "gear", "red", share=0.05)
    add_toy(toy_pack, "small-1", "gear", "red", share=0.05, view=80)
    write_index(toy_pack)
    given = compiled(f"view flat; object a: gear (height: {height}%)", packs=[toy_pack]).input
    options = (Options(packs=(toy_pack,), seed=seed, withheld=Withheld()) for seed in range(1, 9))
    assert {Compilation(given, some).cast.actors[0].figure.asset.record.id for some in options} == wanted


def test_a_set_reaches_the_worst_of_a_large_pack():
    lines = [str(number) for number in range(300)]
    assert {line for seed in range(60) for line in skimmed(lines, (), (), seed, among_all=True)} == set(lines)


def test_in_a_flat_view_a_users_class_has_the_size_of_its_photos_and_not_of_its_name(toy_pack):
    add_toy(toy_pack, "model", "airplane", "red", height=12, share=0.13)
    manifest = json.loads((toy_pack / "pack.json").read_text())
    classes = [{"id": 1, "name": "airplane", "noun": "airplane"}]
    (toy_pack / "pack.json").write_text(json.dumps(manifest | {"classes": classes}))
    write_index(toy_pack)
    result = compiled("view flat; object a: airplane; object b: robot (height: 20%)", packs=[toy_pack])
    assert boxes(result.layout)["a"].height == pytest.approx(0.15 * 768, abs=2)
    assert Compilation(result.input, result.options, lock=result.lock).lock == result.lock


def test_a_class_whose_name_ends_in_a_line_break_is_written_as_its_noun(toy_pack):
    manifest = json.loads((toy_pack / "pack.json").read_text())
    (toy_pack / "pack.json").write_text(
        json.dumps(manifest | {"classes": [{"id": 1, "name": "Robot\n", "noun": "robot"}]})
    )
    assert {name for name, *_ in declared(toy_pack)} == {"robot"}
