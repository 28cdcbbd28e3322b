"""Polygons, keypoints, YOLO's outlines, depth and pose."""

import io
import sys

import numpy as np
import pytest
from PIL import Image
from pycocotools import mask as coco_mask
from pycocotools.coco import COCO
from toys import boxes, compiled

from scenec.outputs.polygons import polygons_of

SCENE = """canvas 320 x 240
region grass
object man1: man
object girl1: girl (action: waving)
object book1: book
man1 "giving" book1 to woman1
object woman1: woman
"""


def overlap(first, second):
    return (first & second).sum() / (first | second).sum()


def test_polygons_keep_holes_pieces_and_single_pixels():
    mask = np.zeros((60, 80), dtype=np.uint8, order="F")
    mask[5:45, 5:45], mask[15:35, 15:35], mask[50:53, 60:75], mask[2, 70] = 1, 0, 1, 1
    runs = coco_mask.encode(mask)
    box = [int(side) for side in coco_mask.toBbox(runs)]
    rings = [ring.ravel().tolist() for ring in polygons_of(runs | {"counts": runs["counts"].decode()}, box)]
    assert len(rings) == 3
    assert overlap(coco_mask.decode(coco_mask.merge(coco_mask.frPyObjects(rings, 60, 80))), mask) > 0.99


@pytest.mark.slow
def test_a_set_has_polygons_keypoints_actions_outlines_and_maps(cli):
    cli.write("a.scene", SCENE)
    options = "generate", "a.scene", "--count", 1, "--out-dir", "d", "--segments", "--emit", "pose,depth"
    cli.ok(*options, "--val", 0)
    truth = COCO("d/annotations/instances_default.json")
    named = {annotation["name"]: annotation for annotation in truth.anns.values()}
    for annotation, line in zip(named.values(), cli.text("d/labels/000001.txt").splitlines(), strict=True):
        assert overlap(truth.annToMask(annotation), coco_mask.decode(annotation["rle"])) > 0.9
        points = np.array(line.split()[1:], dtype=float).reshape(-1, 2) * (320, 240)
        assert [*points.min(axis=0), *np.ptp(points, axis=0)] == pytest.approx(annotation["bbox"], abs=1.1)
    assert len(named["man1"]["keypoints"]) == 3 * len(truth.cats[1]["keypoints"]) == 51
    assert "keypoints" not in named["book1"]
    ids = {name: annotation["id"] for name, annotation in named.items()}
    assert cli.json("d/relations.json")["actions"] == [
        {"image_id": 1, "who": ids["girl1"], "action": "waving"},
        {"image_id": 1, "who": ids["man1"], "action": "giving", "what": ids["book1"], "to": ids["woman1"]},
    ]
    assert "train: train.txt\nval: train.txt" in cli.text("d/data.yaml")
    pose = (cli.folder / "d/pose/000001.png").read_bytes()
    (cli.folder / "d/pose/000001.png").unlink()
    cli.ok(*options)
    assert (cli.folder / "d/pose/000001.png").read_bytes() == pose


@pytest.mark.slow
def test_yolo_holds_pictures_out_unless_told_not_to(cli):
    cli.ok("generate", "--text", "A dog.", "--count", 8, "--out-dir", "d", "--yolo", "--size", "96x72", "--workers", 1)
    assert 1 <= len(cli.text("d/val.txt").split()) <= 3
    assert len(cli.json("d/annotations/instances_val.json")["images"]) == len(cli.text("d/val.txt").split())


def test_depth_is_in_millimetres_and_the_pose_is_on_the_person():
    result = compiled("canvas 320 x 240; region grass; region sky; object a: man; object b: box; a behind b")
    depth, pose = (np.array(Image.open(io.BytesIO(result.emit(kind)))) for kind in ("depth", "pose"))
    man, box = boxes(result.layout)["a"], boxes(result.layout)["b"]
    entry = next(entry for entry in result.layout["objects"] if entry["id"] == "a")
    x, y, _ = np.mean(entry["keypoints"][5:7], axis=0).astype(int)
    assert depth.dtype == np.uint16
    assert depth[y + 4, x] == pytest.approx(1000 * entry["at"][2], abs=300)
    assert depth[-1, 0] < depth[int(box.y), int(box.x)] < depth[y + 4, x] < depth.max() == 65535
    rows, columns = np.nonzero(pose.any(axis=2))
    assert man.left - 3 <= columns.min() < columns.max() <= man.right + 3
    assert np.ptp(rows) > 0.75 * man.height


@pytest.mark.slow
def test_supervision_reads_the_coco_and_yolo_labels_alike(cli):
    import supervision

    cli.write("a.scene", SCENE)
    cli.ok("generate", "a.scene", "--count", 2, "--out-dir", "d", "--segments")
    coco = supervision.DetectionDataset.from_coco("d/images", "d/annotations.json", force_masks=True)
    yolo = supervision.DetectionDataset.from_yolo("d/images", "d/labels", "d/data.yaml", force_masks=True)
    for (_, _, first), (_, _, second) in zip(coco, yolo, strict=True):
        assert [coco.classes[n] for n in first.class_id] == [yolo.classes[n] for n in second.class_id]
        assert all(overlap(a, b) > 0.75 for a, b in zip(first.mask, second.mask, strict=True))


@pytest.mark.slow
def test_torchvision_reads_the_boxes_masks_and_labels(cli):
    torch = pytest.importorskip("torch")
    try:
        datasets = pytest.importorskip("torchvision.datasets")
    except RuntimeError:  # its compiled operators were built for another torch. The readers need only their names
        for name in ("nms", "qnms"):
            torch.library.define(f"torchvision::{name}", "(Tensor boxes, Tensor scores, float overlap) -> Tensor")
        for module in [module for module in sys.modules if module.startswith("torchvision")]:
            del sys.modules[module]
        from torchvision import datasets

    cli.write("a.scene", SCENE)
    cli.ok("generate", "a.scene", "--count", 2, "--out-dir", "d")
    plain = datasets.CocoDetection("d/images", "d/annotations.json")
    wrapped = datasets.wrap_dataset_for_transforms_v2(plain, target_keys=("boxes", "masks", "labels"))
    assert len(wrapped) == 2
    for index in range(2):
        (picture, notes), (_, target) = plain[index], wrapped[index]
        assert notes
        assert target["masks"].shape == (len(notes), picture.height, picture.width)
        assert target["labels"].tolist() == [note["category_id"] for note in notes]
        assert target["boxes"].tolist() == [[x, y, x + w, y + h] for x, y, w, h in (note["bbox"] for note in notes)]
        for mask, note in zip(target["masks"].numpy(), notes, strict=True):
            assert overlap(mask > 0, coco_mask.decode(note["rle"]) > 0) > 0.9
