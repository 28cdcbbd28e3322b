import json
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from scenec.assets.library import starter_pack
from scenec.assets.pixels import background_pixels
from scenec.assets.reader import Pack
from scenec.importers.own import importer
from scenec.importers.vision.detector import Detector

YARD = """horizon = "30%"
camera_height = "1.5 m"
[regions]
sky = [[0, 0], [640, 0], [640, 160], [0, 160]]
lawn = [["0%", "34%"], ["100%", "34%"], ["100%", "100%"], ["0%", "100%"]]
"""


@pytest.fixture
def photos(cli, coco, monkeypatch):
    monkeypatch.setattr(importer, "has_extra", lambda: False)
    tin = Image.new("RGBA", (400, 500))
    tin.paste((30, 60, 200, 255), (100, 100, 300, 400))
    for name, image in {"mine/Paint Tins/blue 1.png": tin, "mine/backgrounds/yard.jpg": coco.photo_of()}.items():
        Path(name).parent.mkdir(parents=True)
        image.save(name)
    cli.write("mine/backgrounds/yard.toml", YARD)
    return cli


def imported(cli):
    cli.ok("pack", "import-photos", "mine", "--out", "pack")
    return Pack(cli.folder / "pack")


def test_cut_outs_are_named_by_their_folder_and_backgrounds_take_their_outlines(photos):
    pack = imported(photos)
    tin, yard = pack.cutout("paint-tins-blue-1").record, pack.backgrounds["backgrounds-yard"].record
    assert (tin.noun, tin.size, tin.attributes) == ("paint tin", (200, 300), ("blue",))
    assert (yard.regions, yard.horizon, yard.camera_height) == (("grass", "sky"), 144, 1.5)


@pytest.mark.parametrize("suffix", [".toml", ".json"])
@pytest.mark.mostly_slow
def test_a_sidecar_is_obeyed(photos, suffix):
    facts = {"category": "crate", "height": "60 cm", "surface": [110, 100, 290, 120], "flip": False, "recolour": False}
    toml = "\r\n".join(f"{key} = {json.dumps(value)}" for key, value in facts.items())
    photos.write(f"mine/Paint Tins/blue 1{suffix}", "\ufeff" + (toml if suffix == ".toml" else json.dumps(facts)))
    crate = imported(photos).cutout("paint-tins-blue-1").record
    assert (crate.noun, crate.height, crate.anchors.surface) == ("crate", 0.6, (10, 0, 190, 20))
    photos.write("a.scene", 'use "pack"\nobject a: crate (count: 6, color: red)\n')
    assert "is red" in photos.ok("compile", "a.scene", "--emit", "image,layout").err
    for item in photos.json("a.layout.json")["objects"]:
        x, y, width, _ = item["box"]
        red, _, blue = Image.open("a.png").getpixel((x + width // 2, y + 5))
        assert (item["flip"], blue > 2 * red) == (False, True)


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("Paint Tins/blue 1.toml", "hieght = 1", "did you mean 'height'"),
        ("Paint Tins/blue 1.toml", 'height = "tall"', "must be a length"),
        ("Paint Tins/blue 1.json", "{", "not valid JSON"),
        ("backgrounds/yard.toml", "[regions]\ngras = [[0, 0], [9, 0], [9, 9]]", "did you mean 'grass'"),
        ("backgrounds/yard.toml", "[regions]\ngrass = [[0, 0]]", "three or more corners"),
    ],
)
def test_a_mistake_in_a_sidecar_is_named_and_no_pack_is_made(photos, name, text, message):
    photos.write(f"mine/{name}", text)
    run = photos("pack", "import-photos", "mine", "--out", "pack")
    assert (run.status, message in run.err, Path("pack").exists()) == (1, True, False)


@pytest.mark.parametrize("labels", ['["sky", "sand"]', '{"#010101" = "sky", "2" = "beach"}'])
def test_a_label_map(photos, labels):
    values = Image.new("L", (64, 48), 2)
    values.paste(1, (0, 0, 64, 16))
    values.save("mine/backgrounds/yard.regions.png")
    photos.write("mine/backgrounds/yard.toml", f"labels = {labels}")
    assert imported(photos).backgrounds["backgrounds-yard"].record.regions == ("sand", "sky")


def test_without_the_extra_a_plain_photo_is_left_out_with_the_reason(photos, coco):
    coco.photo_of(coco.outline()).save("mine/Paint Tins/plain.jpg")
    assert "scenec[vision]" in photos.ok("pack", "import-photos", "mine", "--out", "pack").err


@pytest.mark.slow
def test_one_photo_is_a_background_by_its_path(photos):
    photos.write("a.scene", 'background "mine/backgrounds/yard.jpg"\nobject a: cow\nregion grass\na on grass\n')
    photos.ok("compile", "a.scene")
    assert np.abs(np.subtract(Image.open("a.png").getpixel((5, 760)), (70, 140, 50))).max() < 20
    assert 'asset = "mine/backgrounds/yard.jpg"' in photos.text("a.scene.lock")
    photos.ok("compile", "a.scene", "--locked")
    photos.ok("pack", "vendor")
    Image.open("mine/backgrounds/yard.jpg").rotate(1).save("mine/backgrounds/yard.jpg")
    assert "has changed since it was locked" in photos("compile", "a.scene").err
    photos.ok("compile", "a.scene", "--reroll", "background")


@pytest.mark.parametrize(("name", "ground"), [("farm", "grass"), ("beach", "sand"), ("living-room", "floor")])
@pytest.mark.mostly_slow
def test_with_no_sidecar_things_still_stand_on_the_ground(cli, name, ground):
    known = starter_pack().backgrounds[name]
    Image.fromarray(background_pixels(known)).save("photo.jpg")
    cli.write("a.scene", f'background "photo.jpg"\nobject a: dog\nregion {ground}\na on {ground}\n')
    cli.ok("compile", "a.scene", "--emit", "layout")
    from scenec.assets.pixels import region_labels
    from scenec.layout.lock import read_lock

    lock, labels = read_lock(Path("a.scene.lock")), region_labels(known)
    (x, y, width, height), (left, top, across, down) = lock.objects["a"].box, lock.view.crop
    foot = np.array([top + (y + height) * down / 768, left + (x + width / 2) * across / 1024])
    assert known.record.regions[labels[tuple((foot * len(labels) / known.record.size[1]).astype(int))] - 1] == ground


@pytest.mark.parametrize(("path", "message"), [("../secret.jpg", "inside the project"), ("yrad.jpg", "yard.jpg")])
def test_a_background_must_be_there_and_in_the_project(cli, coco, path, message):
    for name in ("../secret.jpg", "yard.jpg"):
        coco.photo_of().save(name)
    cli.write("a.scene", f'background "{path}"\nobject a: cow\n')
    assert message in cli("compile", "a.scene").err


@pytest.mark.shared
def test_the_networks_cut_out_and_label_plain_photos(cli, shared_data):
    for name, source in {
        "plane.jpg": "objects/000000005477.jpg",
        "backgrounds/a.jpg": "backgrounds/ADE_val_00001388.jpg",
    }.items():
        cli.write(f"mine/{name}", (shared_data / "photos" / source).read_bytes())
    pack = imported(cli)
    plane = pack.cutout(pack.entries("airplane")[0].id).record
    assert plane.size == pytest.approx((622, 183), abs=20)
    assert "grass" in pack.backgrounds["backgrounds-a"].record.regions


@pytest.mark.shared
def test_the_detector_doubts_a_fragment(shared_data):
    from scenec.assets.pixels import cutout_pixels

    zebra, detector = cutout_pixels(starter_pack().cutout("zebra-50")), Detector()
    assert detector.doubt(zebra, "zebra") < 0.1
    assert detector.doubt(zebra[-len(zebra) // 6 :], "zebra") > 0.4


def test_a_generated_picture_on_a_photo_can_be_rebuilt_without_the_original(photos):
    photos.write("a.scene", 'canvas 320 x 240\nbackground "mine/backgrounds/yard.jpg"\nobject a: cow | pig\n')
    photos.ok("generate", "a.scene", "--out-dir", "set", "--workers", "1")
    Path("mine").rename("gone")
    photos.ok("compile", "set/scenes/000001.scene", "--locked")
    assert (np.asarray(Image.open("set/scenes/000001.png")) == np.asarray(Image.open("set/images/000001.png"))).all()


def test_a_jpeg_that_a_browser_saved_as_jfif(photos):
    Path("mine/backgrounds/yard.jpg").rename("mine/backgrounds/yard.JFIF")
    assert list(imported(photos).backgrounds) == ["backgrounds-yard"]
