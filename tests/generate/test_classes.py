"""The user's classes come out as they went in, and their photos stay in one split."""

import json
from collections import Counter

import numpy as np
import pytest
from PIL import Image, ImageDraw
from pycocotools.coco import COCO
from toys import add_toy, compiled

from scenec.assets.library import built_in_packs
from scenec.assets.reader import Pack
from scenec.assets.records import Origin
from scenec.assets.writer import write_index
from scenec.importers.origins import origin_of
from scenec.knowledge import lexicon
from scenec.knowledge.class_ids import class_id

CLASSES = {3: "cola", 7: "Nuts", 9: "nuts", 12: "container", 18: "jar", 20: "C++ 0.5L", 21: "barrel"}
SMALL = "--size", "160x120", "--workers", 1


@pytest.fixture
def pack(cli):
    """Two photos for training and one for validation, each with a textured oval of every class but the last."""
    rng, categories = np.random.default_rng(0), [{"id": number, "name": name} for number, name in CLASSES.items()]
    for split, count in (("train", 2), ("valid", 1)):
        images, notes = [], []
        for n in range(count):
            photo = Image.fromarray(rng.integers((60, 140, 40), (90, 170, 70), (300, 1100, 3), dtype=np.uint8))
            for place, number in enumerate(list(CLASSES)[:-1]):
                x, mask = 30 + 175 * place, Image.new("L", (130, 220))
                ImageDraw.Draw(mask).ellipse((0, 0, 129, 219), 255)
                photo.paste(Image.fromarray(rng.integers(120, 255, (220, 130, 3), dtype=np.uint8)), (x, 40), mask)
                ring = [v for a in np.linspace(0, 6.2, 40) for v in (x + 65 + 64 * np.cos(a), 150 + 109 * np.sin(a))]
                notes.append({"id": len(notes), "image_id": n, "category_id": number, "segmentation": [ring]})
            photo.save(cli.write(f"own/{split}/{split}{n}.png", b""))
            images.append({"id": n, "file_name": f"{split}{n}.png", "width": 1100, "height": 300})
        document = {"images": images, "annotations": notes, "categories": categories}
        cli.write(f"own/{split}/_annotations.coco.json", json.dumps(document))
    cli.ok("pack", "import-coco", "own", "--out", "pack")
    return cli


@pytest.mark.slow
def test_names_and_ids_are_exact_and_each_object_is_of_its_own_class(pack):
    wanted = {"a": "cola", "b": "Nuts", "c": "nuts", "d": "container", "e": "C++ 0.5L"}
    pack.write(
        "a.scene", 'object a: cola\nobject b: "Nuts"\nobject c: "nuts"\nobject d: container\nobject e: "C++ 0.5L"\n'
    )
    pack.ok("fmt", "a.scene")
    pack.ok("generate", "a.scene", "--pack", "pack", "--count", 4, "--out-dir", "d", "--yolo", "--val", 0.5, *SMALL)
    truth = COCO("d/annotations.json")
    assert {number: category["name"] for number, category in truth.cats.items()} == CLASSES
    assert Counter((a["name"], CLASSES[a["category_id"]]) for a in truth.anns.values()) == dict.fromkeys(
        wanted.items(), 4
    )
    assert pack.text("d/data.yaml").endswith("".join(f'  {n}: "{name}"\n' for n, name in enumerate(CLASSES.values())))
    assert {image["split"] for image in truth.imgs.values()} == {"train", "val"}
    for image in truth.imgs.values():
        assets = [word for word in pack.text(f"d/scenes/{image['id']:06}.scene.lock").split('"') if "pack/" in word]
        assert {"valid" in asset for asset in assets} == {image["split"] == "val"}
    assert "no pack has" in pack("compile", pack.write("b.scene", "object a: barrel"), "--pack", "pack").err
    pack.ok("compile", "d/scenes/000001.scene", "--pack", "pack", "--locked", "--out-dir", "again")


def test_a_quoted_noun_that_is_no_class_is_read_as_any_other():
    assert [thing["category"] for thing in compiled('object a: "Apples"').layout["objects"]] == ["apple"] * 3


def test_built_in_ids_are_cocos_and_all_others_are_fixed_and_distinct():
    assert [class_id(name) for name in ("person", "stop sign", "dog", "bottle", "toothbrush")] == [1, 13, 18, 44, 90]
    classes = {lexicon.noun(noun).category for pack in built_in_packs() for noun in pack.nouns | pack.solid_nouns}
    assert len({class_id(name) for name in classes}) == len(classes)
    assert 90 < class_id("tree") < 1000


def test_a_set_takes_the_users_pictures_and_backgrounds_unless_it_asks_for_others(cli, toy_pack):
    add_toy(toy_pack, "poor-sheep", "sheep", "red")
    record = toy_pack / "cutouts" / "poor-sheep.json"
    record.write_text(record.read_text().replace('"quality": 0.9', '"quality": 0.3'))
    write_index(toy_pack)
    for name, head in (("own", ""), ("mixed", 'use "toys"\nuse "starter"\n')):
        cli.write("a.scene", f"{head}object a: sheep\n")
        cli.ok("generate", "a.scene", "--pack", toy_pack, "--count", 3, "--out-dir", name, *SMALL)
    # The paddock shows a sheep, which would have no label.
    assert [line.split(":")[0] for line in cli.text("own/credits.txt").splitlines()] == ["toys/poor-sheep", "toys/yard"]
    assert "starter/" in cli.text("mixed/credits.txt")


def test_no_background_shows_a_class_that_another_input_labels(cli, toy_pack):
    cli.write("a.txt", "A robot.\n" * 6 + "A sheep.\n")
    cli.ok("generate", "a.txt", "--pack", toy_pack, "--count", 6, "--out-dir", "d", *SMALL)
    assert "paddock" not in cli.text("d/credits.txt")


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.mostly_slow
def test_a_photo_is_in_one_split_and_each_class_keeps_one_for_training(toy_pack, seed):
    from scenec.apps.generate.source_photos import assets_by_split

    for photo in range(6):
        for noun in ("gear", "bolt", "rare")[: 2 + (photo == 0)]:
            add_toy(toy_pack, f"{noun}-{photo}", noun, "red", origin=Origin(f"photo {photo}"))
    write_index(toy_pack)
    splits = assets_by_split([Pack(toy_pack)], 0.34, seed)
    held_out = {name for name in splits["val"] if name[-1].isdigit()}
    assert (len(held_out), len({name[-1] for name in held_out})) == (4, 2)
    assert "toys/rare-0" in splits["train"]


def test_augmented_copies_have_the_origin_of_their_photo():
    names = "shelf_4.jpg", "a\\shelf_4_jpg.rf.0a1b2c.jpg", "shelf_4_aug2.png", "Shelf_4-flipped_rot90.jpg"
    assert {origin_of(name, "valid") for name in names} == {Origin("shelf_4", "val")}
    assert origin_of("shelf_5.jpg", "trainers") == Origin("shelf_5", None)
