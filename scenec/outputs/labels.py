"""Exact labels for a picture: which object shows at each pixel, as COCO instances or a mask image."""

from __future__ import annotations

import io
from collections.abc import Iterable, Iterator, Mapping, Sequence

import cv2
import numpy as np
from msgspec import Struct
from PIL import Image
from pycocotools import mask as coco_mask

from scenec.assets.classes import PackClass
from scenec.assets.licences import ALL_APPLY, licence_urls
from scenec.ir import DISTRACTOR
from scenec.ir.groups import member_name, members_of
from scenec.knowledge import lexicon
from scenec.knowledge.group_sizes import group_sizes
from scenec.layout.placed import Layout, Placed
from scenec.layout.visibility import owner_map
from scenec.outputs.categories import category_ids, category_of
from scenec.outputs.drawn import assets_used
from scenec.outputs.graph import Json
from scenec.outputs.keypoints import NAMES, SKELETON, keypoints_of
from scenec.outputs.polygons import polygons_of
from scenec.render.boxes import colour_of
from scenec.stage.screen import overlap

_LEAST_INNER = 4  # pixels


class Labels(Struct, frozen=True):
    ids: np.ndarray  # for each pixel, the id of the instance that shows there; 0 is the background
    instances: list[Json]  # COCO annotations with ids from 1, a `category` name in place of `category_id`


def labels_of(layout: Layout) -> Labels:
    """An object of which no pixel shows gets no instance."""
    canvas = layout.view.canvas
    owner = owner_map(layout.placed, layout.view.camera)
    ids = np.zeros(owner.shape, dtype=np.uint16)
    sheet = np.zeros(owner.shape, dtype=np.uint8, order="F")
    instances: list[Json] = []
    keypoints = keypoints_of(layout, owner)
    for number, placed in enumerate(layout.placed):
        meeting = overlap(placed.box, (0, 0, *canvas))
        if (
            meeting is None
            or placed.actor.role.thing.role == DISTRACTOR
            or not placed.actor.is_listed
            or not (mask := owner[meeting[1]] == number).any()
        ):
            continue
        ids[meeting[1]][mask] = len(instances) + 1
        sheet[meeting[1]] = mask
        shape = _shape_of(sheet)
        sheet[meeting[1]] = 0
        role, parts = placed.actor.role, [part.noun for part in placed.actor.figure.parts]
        instances.append(
            {"id": len(instances) + 1, "category": category_of(placed)}
            | shape
            | {"name": placed.name, "noun": role.noun.word, "visible": round(layout.visible[placed.name], 3)}
            | ({"includes": parts} if parts else {})
            | (_coco_keypoints(keypoints[placed.name]) if placed.name in keypoints else {})
        )
    for number, placed in enumerate(layout.placed):
        for name, label, mask in _inner_masks(placed, owner, number):
            ids[mask] = len(instances) + 1
            shape = _shape_of(np.asfortranarray(mask, np.uint8))
            facts = {"name": name, "noun": label, "visible": round(layout.visible[placed.name], 3)}
            instances.append({"id": len(instances) + 1, "category": label} | shape | facts | {"within": placed.name})
    return Labels(ids, instances)


def _shape_of(sheet: np.ndarray) -> Json:
    runs = coco_mask.encode(sheet)
    shape, box = {"size": list(runs["size"]), "counts": runs["counts"].decode()}, coco_mask.toBbox(runs)
    return {"segmentation": shape, "area": int(coco_mask.area(runs)), "bbox": list(map(int, box)), "iscrowd": 0}


def _inner_masks(placed: Placed, owner: np.ndarray, number: int) -> Iterator[tuple[str, str, np.ndarray]]:
    """The name, class and mask of each labelled thing that shows within the cut-out, which is `number` in `owner`."""
    card = placed.actor.figure.card
    for index, inner in enumerate(card.record.inner if card else (), 1):
        rings = [np.floor(placed.points_on_canvas(ring)).astype(np.int32) for ring in inner.outlines]
        mask = (cv2.fillPoly(np.zeros(owner.shape, np.uint8), rings, (1,)) > 0) & (owner == number)
        if mask.sum() >= _LEAST_INNER:
            yield f"{placed.name}.inner{index}", inner.label, mask


def _coco_keypoints(points: list[list[float]]) -> Json:
    return {"keypoints": [v for point in points for v in point], "num_keypoints": sum(bool(p[2]) for p in points)}


def triplets_of(layout: Layout, instances: list[Json]) -> Iterator[Json]:
    """The stated relations that were verified, member by member. An end is an instance's id, or the name of a place."""
    scene, sizes = layout.cast.scene, group_sizes(layout.cast.scene)
    ids = {instance["name"]: instance["id"] for instance in instances}
    scenery = {thing.id: thing.noun for thing in layout.cast.supplied} | {
        place.id: place.noun for place in scene.places
    }
    supports = {placed.name: placed.parent.name for placed in layout.placed if placed.parent}
    pairs = {
        (link.statement, a, b) for link in layout.cast.links for x, y, _ in link.triples for a, b in ((x, y), (y, x))
    }
    for relation in dict.fromkeys(
        r for r in scene.relations if not (r.soft or r.negated or r in layout.view.option.unshown)
    ):
        subjects, others, *seconds = (
            [ref.id] if ref.id in scenery else [member_name(ref.id, m, sizes[ref.id]) for m in members_of(ref, sizes)]
            for ref in relation.refs
        )
        for a, b in ((a, b) for a in subjects for b in others if a != b):
            ends = [ids.get(name) or scenery.get(name) for name in (a, b, *(second[0] for second in seconds))]
            # Two groups may be dealt out to each other, and then not every pair is related.
            tied = (
                min(len(subjects), len(others)) == 1
                or (relation, a, b) in pairs
                or b == supports.get(a)
                or a == supports.get(b)
            )
            if all(ends) and tied:
                yield {"subject": ends[0], "relation": relation.name, "object": ends[1]} | (
                    {"second": ends[2]} if seconds else {}
                )


def licences_of(layout: Layout) -> list[str]:
    return sorted({asset.record.credit.licence for asset in assets_used(layout)})


def coco_head(ids: Mapping[str, int], licences: Iterable[str]) -> Json:
    return {
        "info": {"description": "Pictures and labels made by scenec", "version": "2"},
        "licenses": [_coco_licence(number, name) for number, name in enumerate(licences, 1)],
        "categories": [_coco_category(name, number) for name, number in ids.items()],
    }


def _coco_category(name: str, number: int) -> Json:
    noun = lexicon.noun(name)
    joints = {"keypoints": NAMES, "skeleton": SKELETON} if noun.kind == "person" else {}
    return {"id": number, "name": name, "supercategory": noun.kind} | joints


def _coco_licence(number: int, name: str) -> Json:
    """Return an entry of `licenses`. COCO has room for one URL, so `urls` lists those of all that apply."""
    urls = licence_urls(name)
    return {"id": number, "name": name, "url": urls[0] if urls else "", "urls": urls}


def with_polygons(instance: Json) -> Json:
    """Return the instance with its outlines, which are traced unless it has them already."""
    if "polygons" in instance:
        return instance
    rings = polygons_of(instance["segmentation"], instance["bbox"])
    return instance | {"polygons": [ring.ravel().tolist() for ring in rings]}


def coco_annotation(instance: Json, image_id: int, first_id: int, ids: Mapping[str, int]) -> Json:
    """Return the instance with polygons, which every reader takes. Its exact mask stays, under `rle`."""
    rest = {key: value for key, value in instance.items() if key not in ("id", "category", "polygons")}
    numbers = {"id": first_id + instance["id"] - 1, "image_id": image_id, "category_id": ids[instance["category"]]}
    return numbers | rest | {"segmentation": with_polygons(instance)["polygons"], "rle": rest["segmentation"]}


def licence_name(licences: Iterable[str]) -> str:
    """COCO gives a picture one licence, and all those of its parts apply."""
    return ALL_APPLY.join(licences) or "CC0-1.0"


def coco_json(layout: Layout, file_name: str, classes: Sequence[PackClass] = ()) -> Json:
    instances, (width, height) = labels_of(layout).instances, layout.view.canvas
    ids = category_ids((instance["category"] for instance in instances), classes)
    return coco_head(ids, [licence_name(licences_of(layout))]) | {
        "images": [{"id": 1, "file_name": file_name, "width": width, "height": height, "license": 1}],
        "annotations": [coco_annotation(instance, 1, 1, ids) for instance in instances],
        "relations": list(triplets_of(layout, instances)),
    }


def mask_png(layout: Layout) -> bytes:
    """Each pixel's value is its annotation's id. Up to 255 objects it has a palette, so that it can be looked at."""
    labels, encoded = labels_of(layout), io.BytesIO()
    image = Image.fromarray(labels.ids.astype(np.uint8) if len(labels.instances) < 256 else labels.ids)
    if len(labels.instances) < 256:
        image.putpalette([0, 0, 0, *(value for number in range(255) for value in colour_of(str(number)))])
    image.save(encoded, "PNG")
    return encoded.getvalue()
