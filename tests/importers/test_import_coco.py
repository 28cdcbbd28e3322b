import json
import shutil

import numpy as np
import pytest
from PIL import Image

from scenec.assets.pixels import cutout_pixels
from scenec.assets.reader import Pack
from scenec.importers.coco import importer


def imported(cli, folder, *options):
    run = cli.ok("pack", "import-coco", folder, "--out", "fruit", *options)
    return Pack(cli.folder / "fruit"), run.out


def cutouts(pack):
    return [pack.cutout(entry.id) for noun in sorted(pack.nouns) for entry in pack.entries(noun)]


def assert_is_the_apple(pack, colour="red"):
    (apple,) = cutouts(pack)
    pixels = cutout_pixels(apple).astype(int)
    assert np.abs(np.subtract(apple.record.size, 240)).max() < 8
    assert apple.record.attributes[0] == colour
    assert (pixels[..., 1] - pixels[..., 0]).max() < 15  # no grass at the rim
    return apple.record


def test_a_pack_is_made_with_the_ids_of_its_source_and_is_drawn_from(cli, coco):
    pack, _ = imported(cli, coco.write())
    apple, field = assert_is_the_apple(pack), pack.backgrounds["photo-2"].record
    assert (apple.id, apple.credit.licence) == ("apple-101", "CC-BY-2.0")
    assert field.regions == ("grass", "sky")
    assert field.horizon == pytest.approx(160, abs=8)
    cli.ok("compile", "--text", "an apple", "--pack", "fruit", "-o", "a.png", "--emit", "scene,image,layout")
    assert cli.json("a.layout.json")["objects"][0]["asset"] == "fruit/apple-101"
    assert 'use "fruit"' in cli.text("a.scene")


@pytest.mark.slow
def test_two_imports_agree_byte_for_byte(cli, coco, tmp_path):
    shutil.copytree(coco.write(), tmp_path / "copy")
    for source, out in ((coco.folder, "a"), (tmp_path / "copy", "b")):
        cli.ok("pack", "import-coco", source, "--out", out, "--name", "fruit")
    a, b = ({k[2:]: v for k, v in cli.files().items() if k[0] == out and "pack.json" not in k} for out in "ab")
    assert a == b
    assert len(a) > 5


@pytest.mark.parametrize("form", ["packed runs", "listed runs", "flat polygon", "ids from 0", "backslashes", "utf-16"])
@pytest.mark.mostly_slow
def test_annotations_as_tools_write_them(cli, coco, form):
    (record,), image = coco.document["annotations"], coco.document["images"][0]
    if form.endswith("runs"):
        record["segmentation"] = coco.runs_of(coco.mask_of(coco.outline()), form == "packed runs")
    elif form == "flat polygon":
        record["segmentation"] = record["segmentation"][0]
    elif form == "ids from 0":
        coco.document["categories"] = [{"id": 0, "name": "all-things"}, {"id": 7, "name": "Apples"}]
        record.update(id=0, image_id=0, category_id=7)
        image["id"] = 0
    elif form == "backslashes":
        image["file_name"] = "C:\\data\\val2017\\" + image["file_name"]
    path = coco.write() / "annotations" / "instances_val2017.json"
    if form == "utf-16":
        path.write_text(json.dumps(coco.document), encoding="utf-16")
    assert assert_is_the_apple(imported(cli, coco.folder)[0]).noun == "apple"


@pytest.mark.slow
def test_one_file_beside_its_photos_with_custom_classes(cli, coco):
    coco.document["categories"][0]["name"] = "Widget_Mk2"
    del coco.document["licenses"], coco.document["images"][0]["coco_url"]
    folder = coco.write() / "val2017"
    (folder / "_annotations.coco.json").write_text(json.dumps(coco.document))
    assert assert_is_the_apple(imported(cli, folder)[0]).noun == "widget mk2"


@pytest.mark.parametrize("form", ["cmyk", "exif", "16-bit png"])
@pytest.mark.mostly_slow
def test_photos_as_cameras_save_them(cli, coco, form):
    import cv2

    path, photo = coco.write() / "val2017" / "000000000001.jpg", coco.photos["000000000001.jpg"]
    if form == "cmyk":
        photo.convert("CMYK").save(path, quality=95)
    elif form == "exif":
        exif = Image.Exif()
        exif[0x0112] = 6
        photo.transpose(Image.Transpose.ROTATE_90).save(path, quality=95, exif=exif)
    else:
        path.write_bytes(cv2.imencode(".png", np.asarray(photo)[..., ::-1].astype(np.uint16) * 257)[1].tobytes())
    assert_is_the_apple(imported(cli, coco.folder)[0])


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"segmentation": []}, "no outline"),
        ({"segmentation": [[1, 2, 3, 4]]}, "polygon without three corners"),
        ({"segmentation": [[0, 0, 1e12, 5, 9, 1e12]]}, "wild coordinates"),
        ({"segmentation": {"size": [480, 640], "counts": [5, 5]}}, "RLE of the wrong length"),
        ({"segmentation": "?"}, "outline that is not numbers"),
        ({"category_id": 999}, "unknown category"),
        ({"image_id": 999}, "annotation of no listed photo"),
        ({"iscrowd": 1}, "crowd region"),
    ],
)
@pytest.mark.mostly_slow
def test_a_bad_record_is_counted_and_the_rest_imported(cli, coco, change, reason):
    coco.add_photo(3, coco.outline())
    coco.document["annotations"][-1] |= change
    pack, out = imported(cli, coco.write())
    assert f"1  {reason}" in out
    assert_is_the_apple(pack)


@pytest.mark.parametrize(
    ("fault", "reason"),
    [
        ("gone", "photo missing"),
        ("cut short", "photo truncated or damaged"),
        ("outside", "file name leads out of its folder"),
        ("link", "file name leads out of its folder"),
        ("grey", "greyscale"),
        ("blurred", "blurred"),
        ("at the edge", "truncated"),
        ("small", "tiny"),
    ],
)
@pytest.mark.mostly_slow
def test_a_bad_photo_is_counted(cli, coco, tmp_path, fault, reason):
    from PIL import ImageFilter

    coco.add_photo(
        3, coco.outline((320, 60) if fault == "at the edge" else (320, 300), 20 if fault == "small" else 120)
    )
    name = "000000000003.jpg"
    coco.photos[name].save(tmp_path / "secret.jpg")
    if fault == "outside":
        coco.document["images"][-1]["file_name"] = "../../secret.jpg"
    elif fault in ("grey", "blurred"):
        photo = coco.photos[name]
        coco.photos[name] = photo.convert("L") if fault == "grey" else photo.filter(ImageFilter.GaussianBlur(6))
    path = coco.write() / "val2017" / name
    if fault == "cut short":
        path.write_bytes(path.read_bytes()[:3000])
    elif fault in ("gone", "link"):
        path.unlink()
    if fault == "link":
        path.symlink_to(tmp_path / "secret.jpg")
    pack, out = imported(cli, coco.folder)
    assert f"1  {reason}" in out
    assert_is_the_apple(pack)


def test_what_a_nearer_thing_hides_is_left_out(cli, coco):
    nearer = coco.outline((430, 350), 100)
    hidden = coco.runs_of(coco.mask_of(coco.outline()) & ~coco.mask_of(nearer))
    coco.document["annotations"][0]["segmentation"] = hidden
    coco.document["annotations"].append(
        {"id": 9, "image_id": 1, "category_id": 53, "segmentation": [nearer.ravel().tolist()]}
    )
    assert imported(cli, coco.write())[0].cutout("apple-101") is None


def test_a_cut_off_thing_is_kept_but_an_ordinary_picture_takes_a_whole_one(cli, coco):
    coco.document["annotations"][0]["segmentation"] = [coco.outline((80, 300)).ravel().tolist()]
    coco.photos["000000000001.jpg"] = coco.photo_of(coco.outline((80, 300)))
    pack, _ = imported(cli, coco.write())
    assert [asset.record.cut for asset in cutouts(pack)] == [("left",)]
    cli.ok("compile", "--text", "a red apple", "--pack", "fruit", "-o", "a.png", "--emit", "image,layout")
    assert cli.json("a.layout.json")["objects"][0]["asset"].startswith("starter/")


def test_a_caption_is_tied_to_the_instance_of_its_colour(cli, coco):
    left, right = coco.outline((150, 300), 110), coco.outline((480, 300), 110)
    photo = np.array(coco.photo_of(left))
    photo[coco.mask_of(right) > 0] = np.asarray(coco.photo_of(right, (230, 210, 40)))[coco.mask_of(right) > 0]
    coco.photos["000000000001.jpg"] = Image.fromarray(photo)
    coco.document["annotations"] = [
        {"id": n, "image_id": 1, "category_id": 53, "segmentation": [c.ravel().tolist()]}
        for n, c in enumerate((left, right))
    ]
    coco.captions = [(1, "A red apple next to a spotted yellow apple.")]
    pack, _ = imported(cli, coco.write())
    assert [pack.cutout(f"apple-{n}").record.attributes for n in (0, 1)] == [("red",), ("yellow", "spotted")]


@pytest.mark.parametrize(
    ("options", "kept"), [((), [101, 103]), (("--commercial",), [101]), (("--allow-no-derivs",), [101, 103, 104])]
)
@pytest.mark.mostly_slow
def test_licences(cli, coco, options, kept):
    coco.add_photo(3, coco.outline(), licence=2)
    coco.add_photo(4, coco.outline(), licence=3)
    assert sorted(a.record.id for a in cutouts(imported(cli, coco.write(), *options)[0])) == [
        f"apple-{n}" for n in kept
    ]


@pytest.mark.slow
def test_an_interrupted_import_leaves_the_old_pack_whole_and_resumes(cli, coco, monkeypatch):
    imported(cli, coco.write())
    before = {name: content for name, content in cli.files().items() if name.startswith("fruit/")}
    coco.add_photo(3, coco.outline())
    coco.write()
    add = importer.add_cutout

    def interrupted(folder, cutout, *rest, **options):
        if cutout.id == "apple-103":
            raise KeyboardInterrupt
        add(folder, cutout, *rest, **options)

    with monkeypatch.context() as patch:
        patch.setattr(importer, "add_cutout", interrupted)
        assert cli("pack", "import-coco", coco.folder, "--out", "fruit").status == 130
    assert {name: content for name, content in cli.files().items() if name.startswith("fruit/")} == before
    assert "2 photos had been done" in cli.ok("pack", "import-coco", coco.folder, "--out", "fruit").err
    assert len(cutouts(Pack(cli.folder / "fruit"))) == 2


def test_another_folder_or_pack_is_never_replaced_unasked(cli, coco, toy_pack):
    cli.write("notes/todo.txt", "mine")
    assert "neither a pack nor an empty folder" in cli("pack", "import-coco", coco.write(), "--out", "notes").err
    assert "--replace" in cli("pack", "import-coco", coco.folder, "--out", toy_pack).err
    assert cli.files() == {"notes/todo.txt": b"mine"}
    assert "robot" in Pack(toy_pack).nouns


@pytest.mark.slow
def test_a_background_that_shows_a_sheep_is_not_used_for_two_sheep(cli, coco):
    coco.document["categories"].append({"id": 20, "name": "sheep"})
    far_off = [coco.outline((320, 200), 6).ravel().tolist()]
    coco.document["annotations"].append({"id": 9, "image_id": 2, "category_id": 20, "segmentation": far_off})
    assert "sheep" in imported(cli, coco.write())[0].backgrounds["photo-2"].record.shows
    cli.ok("pack", "correct", "fruit/photo-2", "quality=1", "settings=moor")
    for text, is_used in (("two cows on a moor", True), ("two sheep on a moor", False)):
        cli.ok("compile", "--text", text, "--pack", "fruit", "--emit", "layout", "-o", "a.layout.json", "--fresh")
        assert (cli.json("a.layout.json")["background"] == "fruit/photo-2") == is_used
