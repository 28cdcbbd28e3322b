"""A user's own labelled photos: all that can serve is kept, whichever format it comes in."""

import json
from collections import Counter
from pathlib import Path

import cv2
import numpy as np
import pytest
from PIL import Image, ImageEnhance, ImageFilter, ImageOps

from scenec.assets.pixels import background_pixels, cutout_pixels
from scenec.assets.reader import Pack
from scenec.importers.analysis.backgrounds import Scenery
from scenec.importers.analysis.decoding import in_colour
from scenec.importers.analysis.keeping import good_looking
from scenec.importers.analysis.painting_out import UNNOTICED, painted_out
from scenec.importers.analysis.regions import LabelMap
from scenec.importers.analysis.things import Thing
from scenec.importers.analysis.usual import usual_shape
from scenec.importers.coco.splits import find_photo
from scenec.importers.copies import likeness_of, origins_of
from scenec.importers.vision.scraps import is_scrap

SIZE = 200, 150
RED, BLUE = (220, 30, 30), (30, 30, 220)


def ring(x, y, radius):
    angles = np.linspace(0, 2 * np.pi, 24, endpoint=False)
    return (np.stack([np.cos(angles), np.sin(angles)], axis=1) * radius + (x, y)).clip(0, SIZE).round(1)


def mask_of(*rings, size=SIZE):
    return cv2.fillPoly(np.zeros(size[::-1], np.uint8), [one.round().astype(np.int32) for one in rings], 1) > 0


def photo_of(*shapes):
    pixels = np.full((*SIZE[::-1], 3), (70, 140, 50))
    for rings, colour in shapes:
        pixels[mask_of(*rings)] = colour
    return Image.fromarray((pixels + np.random.default_rng(0).integers(-14, 15, (*SIZE[::-1], 1))).astype(np.uint8))


def write_coco(cli, photo, **objects):
    photo.save(cli.write("own/a.png", b""))
    notes = [
        {"id": n, "image_id": 1, "category_id": n, "segmentation": [one.ravel().tolist() for one in rings]}
        for n, rings in enumerate(objects.values())
    ]
    categories = [{"id": n, "name": name} for n, name in enumerate(objects)]
    images = [{"id": 1, "file_name": "a.png", "width": SIZE[0], "height": SIZE[1]}]
    cli.write("own/labels.json", json.dumps({"images": images, "annotations": notes, "categories": categories}))


def imported(cli, command="import-coco"):
    out = cli.ok("pack", command, "own", "--out", "pack").out
    pack = Pack(Path("pack"))
    assets = [pack.cutout(entry.id) for noun in sorted(pack.nouns) for entry in pack.entries(noun)]
    return pack, {asset.record.label: asset for asset in assets}, out


@pytest.mark.slow
def test_small_split_and_cut_off_things_in_grey_are_kept_unmirrored_and_reported(cli):
    objects = {"cup": [ring(30, 30, 9)], "clip": [ring(90, 40, 12), ring(125, 40, 12)], "gear": [ring(190, 100, 25)]}
    write_coco(cli, photo_of(*((rings, (230, 230, 230)) for rings in objects.values())).convert("L"), **objects)
    _, found, out = imported(cli)
    assert {name: asset.record.cut for name, asset in found.items()} == {"cup": (), "clip": (), "gear": ("right",)}
    assert found["clip"].record.size[0] > 50
    assert all(0 < asset.record.quality < 0.6 and not asset.record.mirror for asset in found.values())
    assert [line.split() for line in out.splitlines() if line.endswith("gear")] == [["1", "1", "0", "gear"]]


def test_twelve_bits_stored_in_sixteen_are_not_black():
    assert np.asarray(in_colour(Image.fromarray(np.array([[0, 2048, 4095]], np.uint16))))[0, :, 0].tolist() == [
        0,
        128,
        255,
    ]


@pytest.mark.slow
def test_yolo_outlines_keep_names_ids_and_splits_and_the_background_is_empty(cli):
    for split, number, x in (("train", 0, 60), ("valid", 2, 140)):
        photo_of(([ring(x, 70, 20)], RED)).save(cli.write(f"own/{split}/images/1.png", b""))
        line = f"{number} " + " ".join(f"{value:.4f}" for value in (ring(x, 70, 20) / SIZE).ravel())
        cli.write(f"own/{split}/labels/1.txt", f"\ufeff{line} \r\n\r\n".encode())
    photo_of(([ring(100, 70, 30)], RED)).save(cli.write("own/test/images/unlabelled.png", b""))
    cli.write("own/data.yaml", "train: ../train/images\nval: ../valid/images\nnames: [no, '1.10', Hex nuts]\n")
    pack, found, _ = imported(cli, "import-yolo")
    assert [(known.id, known.name) for known in pack.classes] == [(0, "no"), (1, "1.10"), (2, "Hex nuts")]
    assert {name: asset.record.origin.split for name, asset in found.items()} == {"no": "train", "Hex nuts": "val"}
    assert np.abs(np.subtract(found["no"].record.size, 40)).max() <= 3
    assert [asset.record.size for asset in pack.backgrounds.values()] == [SIZE, SIZE]
    assert all(background_pixels(asset)[..., 0].max() < 120 for asset in pack.backgrounds.values())  # no red


@pytest.mark.slow
def test_labelme_circles_and_groups(cli):
    pieces = [ring(110, 40, 12), ring(145, 40, 12)]
    photo_of(([ring(50, 90, 20)], RED), (pieces, BLUE)).save(cli.write("own/photos/a.png", b""))
    shapes = [{"label": "7", "shape_type": "circle", "points": [[50, 90], [70, 90]]}]
    shapes += [{"label": "Clip", "shape_type": "polygon", "points": one.tolist(), "group_id": 1} for one in pieces]
    cli.write("own/labels/a.json", json.dumps({"shapes": shapes, "imagePath": "..\\photos\\a.png"}))
    _, found, out = imported(cli)
    assert "2 cut-outs" in out
    assert np.abs(np.subtract([found["7"].record.size, found["Clip"].record.size], [(40, 40), (59, 24)])).max() <= 3


def write_boxes(cli):
    photo_of(([ring(100, 75, 40)], RED)).save(cli.write("own/a.png", b""))
    cli.write("own/a.txt", "0 0.5 0.5 0.4 0.533\n")
    cli.write("own/classes.txt", "gear\n")


def test_boxes_need_the_vision_extra(cli, monkeypatch):
    monkeypatch.setattr("scenec.importers.coco.importer.has_extra", lambda: False)
    write_boxes(cli)
    assert "scenec[vision]" in cli("pack", "import-yolo", "own", "--out", "pack").err


@pytest.mark.slow
def test_the_vision_extra_cuts_out_of_boxes(cli):
    pytest.importorskip("transformers")
    write_boxes(cli)
    solid = cutout_pixels(imported(cli)[1]["gear"])[..., 3] > 127
    assert solid.sum() == pytest.approx(np.pi * 40**2, rel=0.12)


def test_a_scrap_is_told_from_a_thing():
    disc, box = Thing.of("a", "gear", mask_of(ring(100, 75, 40))), (60, 35, 140, 115)
    assert not is_scrap(disc, box)
    assert is_scrap(Thing.of("a", "gear", mask_of(ring(80, 55, 15))), box)
    assert is_scrap(Thing.of("a", "gear", mask_of(ring(72, 47, 12), ring(128, 103, 12))), box)


@pytest.mark.parametrize(
    "name", ["../../label-studio/media/upload/1/a b.png", "images\\1\\a b.png", "/data/upload/1/a%20b.png"]
)
def test_label_studios_file_names_resolve_within_the_folder(tmp_path, name):
    (tmp_path / "a b.png").write_bytes(b"")
    assert find_photo([tmp_path], name) == tmp_path / "a b.png"


def test_copies_share_an_origin_but_photos_from_a_fixed_camera_do_not():
    belt = cv2.resize(np.random.default_rng(0).integers(40, 160, (6, 8, 3), np.uint8), SIZE)
    first, second = (Image.fromarray(np.where(mask_of(ring(x, 70, 9))[..., None], 250, belt)) for x in (50, 120))
    photos = {
        ("1.png", "train"): first,
        ("x.png", "val"): ImageEnhance.Brightness(ImageOps.mirror(first)).enhance(0.7),
        ("y.png", "val"): first.rotate(90, expand=True).filter(ImageFilter.GaussianBlur(1)),
        ("1_aug2.png", "train"): first.crop((20, 20, 150, 120)),
        ("1.png", "val"): second,
        ("2.png", "val"): photo_of(([ring(50, 50, 30)], RED)),
    }
    origins = origins_of([likeness_of(*key, np.asarray(photo)) for key, photo in photos.items()])
    assert origins == ["train/1"] * 4 + ["val/1", "val/2"]
    in_a_jig = [likeness_of(f"{n}.png", "", np.asarray(first)) for n in range(3)]
    assert origins_of(in_a_jig) == ["0", "1", "2"]


def test_a_thing_is_painted_out_with_what_lies_in_its_own_rows():
    pixels, hole = np.array(photo_of()), mask_of(ring(100, 60, 18))
    pixels[:60] = 120, 170, 240
    clean, pixels[hole] = pixels.astype(int), RED
    scenery = Scenery(LabelMap.of({}, pixels.shape), [Thing.of("a", "ball", hole)])
    painted, after = painted_out(pixels, scenery, UNNOTICED)
    assert not after.things
    assert np.abs(painted - clean)[hole].mean() < 12


def test_a_ragged_end_is_trimmed_to_a_cut():
    apple, dog = np.zeros((2, 480, 640), bool)
    cv2.circle(apple.view(np.uint8), (320, 240), 130, 1, -1)
    dog[290:, 120:520] = True
    things = [Thing.of("a", "apple", apple & ~dog), Thing.of("b", "dog", dog)]
    (found,) = [c for c in good_looking(things, (640, 480), Counter(), usual_shape, 0.55) if c.thing.id == "a"]
    assert found.cut == ("bottom",)
    assert 250 < found.frame[3] < 290


@pytest.mark.slow
def test_a_thing_within_a_tilted_cut_out_is_labelled_where_it_shows(cli):
    from pycocotools import mask as coco_mask

    tray, cap = [ring(100, 75, 50)], [ring(120, 55, 14)]
    write_coco(cli, photo_of((tray, BLUE), (cap, RED)), tray=tray, cap=cap)
    imported(cli)
    cli.write("a.scene", "canvas 320 x 240\nview flat\nobject a: tray (height: 70%, rotate: 60..120)\n")
    cli.ok("generate", "a.scene", "--pack", "pack", "--count", 2, "--out-dir", "d", "--workers", 1)
    caps = [note for note in cli.json("d/annotations.json")["annotations"] if note["category_id"] == 1]
    assert len(caps) == 2
    for note in caps:
        pixels = np.asarray(Image.open(f"d/images/{note['image_id']:06}.png")).astype(int)
        red, mask = pixels[..., 0] > 3 * pixels[..., 1:3].max(axis=2) + 40, coco_mask.decode(note["rle"]) > 0
        assert (red & mask).sum() > 0.8 * (red | mask).sum()


@pytest.mark.slow
def test_a_cut_off_thing_is_used_only_with_its_cut_beyond_the_frame(cli):
    whole, cut = [ring(60, 75, 35)], [ring(185, 75, 35)]
    write_coco(cli, photo_of((whole, BLUE), (cut, RED)), gear=whole, other=cut)
    document = cli.json("own/labels.json")
    document["annotations"][1]["category_id"] = 0
    cli.write("own/labels.json", json.dumps(document))
    imported(cli)
    cli.write(
        "a.scene", "canvas 160 x 120\nview flat\nobject a: gear (height: 30%)\nobject b: gear (height: 40%, cut: 20%)\n"
    )
    cli.ok("generate", "a.scene", "--pack", "pack", "--count", 8, "--out-dir", "d", "--workers", 1)
    reds = []
    for note in cli.json("d/annotations.json")["annotations"]:
        (x, y, width, height), picture = note["bbox"], Image.open(f"d/images/{note['image_id']:06}.png")
        red, _, blue = picture.getpixel((x + width // 2, y + height // 2))[:3]
        reds += [(note["name"], x + width)] * (red > blue)
    assert set(reds) == {("b", 160)}


@pytest.mark.parametrize(("width", "wanted"), [(30, {"Grass"}), (100, set())])
@pytest.mark.mostly_slow
def test_a_class_named_like_a_region_is_a_thing_unless_it_spans_the_photo(cli, width, wanted):
    objects = {"Grass": [ring(100, 120, 25) * (width / 25, 1) - (4 * width - 100, 0)], "gear": [ring(100, 40, 20)]}
    write_coco(cli, photo_of(*((rings, RED) for rings in objects.values())), **objects)
    _, found, out = imported(cli)
    assert found.keys() - {"gear"} == wanted
    assert ("taken for a region" in out) == (not wanted)
