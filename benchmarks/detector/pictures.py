"""The labelled pictures that the detector learns from: real photos, plain pastes, and scenec's."""

from __future__ import annotations

import json
import shutil
import subprocess
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image, ImageOps
from pycocotools.coco import COCO

from benchmarks.detector.model import Box
from benchmarks.measure import SCENEC

Labelled = tuple[Image.Image, list[Box]]

_LEAST_IN_VIEW = 0.3  # of a box, for it to keep its label
_LEAST_ZOOMED, _PASTED_HEIGHTS, _MOST_PASTES, _LEAST_PASTED_AREA = 0.55, (0.1, 0.6), 5, 400


class Photos:
    """A COCO folder, with some of its classes numbered from 0."""

    def __init__(self, annotations: Path, folder: Path, classes: Sequence[str]) -> None:
        self.coco, self.folder = COCO(str(annotations)), folder
        ids = {category["name"]: number for number, category in self.coco.cats.items()}
        self.ids: list[int] = [ids[name] for name in classes]

    def notes(self, photo: int) -> list[dict[str, Any]]:
        return [note for note in self.coco.imgToAnns[photo] if note["category_id"] in self.ids]

    def labelled(self, photo: int) -> Labelled:
        notes = [
            (self.ids.index(note["category_id"]), *note["bbox"]) for note in self.notes(photo) if not note["iscrowd"]
        ]
        picture = Image.open(self.folder / self.coco.imgs[photo]["file_name"]).convert("RGB")
        return picture, [(label, x, y, x + width, y + height) for label, x, y, width, height in notes]


def augmented(photos: Photos, chosen: Sequence[int], random: np.random.Generator) -> Iterator[Labelled]:
    """Yield three more views of each photo: its mirror image, and a random crop of either."""
    for picture, boxes in map(photos.labelled, chosen):
        flipped: list[Box] = [(n, picture.width - r, t, picture.width - left, b) for n, left, t, r, b in boxes]
        yield (mirrored := (ImageOps.mirror(picture), flipped))
        for view in ((picture, boxes), mirrored):
            size = np.array(picture.size) * random.uniform(_LEAST_ZOOMED, 0.9)
            yield _cropped(view, (picture.size - size) * random.random(2), size)


def _cropped(view: Labelled, corner: np.ndarray, size: np.ndarray) -> Labelled:
    boxes: list[Box] = []
    for label, *sides in view[1]:
        whole = np.reshape(sides, (2, 2)) - corner
        (left, top), (right, bottom) = whole.clip(0, size)
        if (right - left) * (bottom - top) > _LEAST_IN_VIEW * np.prod(whole[1] - whole[0]):
            boxes.append((int(label), left, top, right, bottom))
    return view[0].crop((*corner, *(corner + size))), boxes


def pasted(photos: Photos, chosen: Sequence[int], count: int, random: np.random.Generator) -> Iterator[Labelled]:
    """Yield the photos with instances pasted at random, as in Simple Copy-Paste (Ghiasi et al. 2021)."""
    things: dict[int, list[Image.Image]] = {}
    for photo in chosen:
        for note in (note for note in photos.notes(photo) if note["area"] > _LEAST_PASTED_AREA and not note["iscrowd"]):
            thing = photos.labelled(photo)[0]
            thing.putalpha(Image.fromarray(255 * photos.coco.annToMask(note)))
            things.setdefault(photos.ids.index(note["category_id"]), []).append(thing.crop(thing.getbbox()))
    for number in range(count):
        picture, boxes = photos.labelled(chosen[number % len(chosen)])
        for label in random.choice(sorted(things), random.integers(1, _MOST_PASTES + 1)).tolist():
            thing, height = things[label][random.integers(len(things[label]))], random.uniform(*_PASTED_HEIGHTS)
            thing = ImageOps.contain(thing, (picture.width, round(height * picture.height)))
            x, y = (random.random(2) * np.subtract(picture.size, thing.size)).astype(int).tolist()
            picture.paste(thing, (x, y), thing)
            boxes = [box for box in boxes if not _is_buried(box, thing, x, y)]
            boxes.append((label, x, y, x + thing.width, y + thing.height))
        yield picture, boxes


def _is_buried(box: Box, thing: Image.Image, x: int, y: int) -> bool:
    over = np.asarray(thing.getchannel("A").crop((box[1] - x, box[2] - y, box[3] - x + 1, box[4] - y + 1)))
    return bool((over < 128).mean() < _LEAST_IN_VIEW)


def generated(
    photos: Photos, chosen: Sequence[int], count: int, seed: int, out: Path, scene: Path | None
) -> Iterator[Labelled]:
    """Give scenec the photos as a user's own data set, and return the pictures that it makes of them in `out`."""
    categories, pack = photos.coco.loadCats(photos.ids), out.with_name("pack")
    if not pack.exists():
        _export(photos, chosen, own := out.with_name("own"))
        subprocess.run([*SCENEC, "pack", "import-coco", own, "--out", pack], check=True)
    drawing = "--pack", pack, "--count", str(count), "--seed", str(seed), "--workers", "1", "--image-format", "jpg"
    subprocess.run([*SCENEC, "generate", *filter(None, [scene]), *drawing, "--out-dir", out], check=False)  # a few fail
    made = Photos(out / "annotations.json", out / "images", [category["name"] for category in categories])
    return map(made.labelled, sorted(made.coco.imgs))


def _export(photos: Photos, chosen: Sequence[int], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    images = [{key: photos.coco.imgs[photo][key] for key in ("id", "file_name", "width", "height")} for photo in chosen]
    for image in images:
        shutil.copyfile(photos.folder / image["file_name"], folder / image["file_name"])
    notes = [note for photo in chosen for note in photos.notes(photo)]
    labels = {"images": images, "annotations": notes, "categories": photos.coco.loadCats(photos.ids)}
    (folder / "labels.json").write_text(json.dumps(labels))
