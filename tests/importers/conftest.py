"""A small data set in the COCO format, drawn here so that every fact about it is known."""

import copy
import json

import cv2
import numpy as np
import pytest
from PIL import Image
from pycocotools import mask as coco_mask

SIZE = 640, 480
LICENCES = ["by", "by-nc", "by-nd"]


def outline(centre=(320, 300), radius=120):
    angles = np.linspace(0, 2 * np.pi, 40, endpoint=False)
    return (np.stack([np.cos(angles), np.sin(angles)], axis=1) * radius + centre).round(1)


def mask_of(corners):
    return cv2.fillPoly(np.zeros(SIZE[::-1], np.uint8), [corners.round().astype(np.int32)], 1)


def runs_of(mask, packed=True):
    if packed:
        return {"size": list(mask.shape), "counts": coco_mask.encode(np.asfortranarray(mask))["counts"].decode()}
    flat = mask.T.ravel()
    edges = np.flatnonzero(np.diff(flat, prepend=0))
    return {"size": list(mask.shape), "counts": np.diff([0, *edges, flat.size]).tolist()}


def photo_of(corners=None, colour=(200, 30, 30)):
    """Blue sky over green grass, grainy enough to be sharp."""
    pixels = np.full((*SIZE[::-1], 3), (70, 140, 50))
    pixels[:160] = 120, 170, 240
    if corners is not None:
        pixels[mask_of(corners) > 0] = colour
    return Image.fromarray((pixels + np.random.default_rng(0).integers(-14, 15, (*SIZE[::-1], 1))).astype(np.uint8))


class DataSet:
    """Photo 1 shows a red apple, and photo 2 an empty field."""

    outline, mask_of, runs_of, photo_of = map(staticmethod, (outline, mask_of, runs_of, photo_of))

    def __init__(self, folder):
        self.folder, self.photos, self.captions = folder, {}, []
        self.document = {
            "licenses": [
                {"id": n, "url": f"http://creativecommons.org/licenses/{name}/2.0/"}
                for n, name in enumerate(LICENCES, 1)
            ],
            "categories": [{"id": 53, "name": "apple"}],
            "images": [],
            "annotations": [],
        }
        self.add_photo(1, outline())
        self.add_photo(2)

    def add_photo(self, number, corners=None, licence=1, colour=(200, 30, 30)):
        name = f"{number:012}.jpg"
        self.photos[name] = photo_of(corners, colour)
        image = {"id": number, "file_name": name, "width": SIZE[0], "height": SIZE[1], "license": licence}
        self.document["images"].append(image | {"coco_url": f"http://images.cocodataset.org/val2017/{name}"})
        if corners is not None:
            shape = {"segmentation": [corners.ravel().tolist()], "iscrowd": 0}
            self.document["annotations"].append({"id": 100 + number, "image_id": number, "category_id": 53} | shape)

    def files(self):
        sky = np.zeros(SIZE[::-1], np.uint8)
        sky[:160] = 1
        stuff = {
            "categories": [{"id": 1, "name": "sky-other"}, {"id": 2, "name": "grass"}],
            "annotations": [
                {"image_id": 2, "category_id": n, "segmentation": runs_of(mask)} for n, mask in ((1, sky), (2, 1 - sky))
            ],
        }
        captions = {"annotations": [{"image_id": number, "caption": text} for number, text in self.captions]}
        kinds = {"instances": copy.deepcopy(self.document), "stuff": stuff, "captions": captions}
        return {f"annotations/{kind}_val2017.json": json.dumps(content).encode() for kind, content in kinds.items()}

    def write(self):
        for name in ("annotations", "val2017"):
            (self.folder / name).mkdir(parents=True, exist_ok=True)
        for name, content in self.files().items():
            (self.folder / name).write_bytes(content)
        for name, photo in self.photos.items():
            photo.save(self.folder / "val2017" / name, quality=95)
        return self.folder


@pytest.fixture
def coco(tmp_path):
    return DataSet(tmp_path / "coco")
