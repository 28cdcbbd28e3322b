"""Loading a split's annotation files into compact records, one for each photo."""

from __future__ import annotations

import json
from array import array
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from scenec.assets.licences import OWN_LICENCE, UNKNOWN, Licence, licence_of
from scenec.assets.records import Json, Origin
from scenec.base.sources import file_error
from scenec.importers.classes import Classes
from scenec.importers.coco.splits import Split
from scenec.importers.names import noun_of, slug
from scenec.importers.origins import origin_of
from scenec.knowledge import lexicon

_WIDEST_PATCH = 0.6  # of the photo
_UNUSED_KEYS = ("area", "num_keypoints", "date_captured")


@dataclass(slots=True)
class Annotation:
    asset_id: str
    label: str
    segmentation: Any  # unchecked
    box: Any  # unchecked
    crowd: bool
    keypoints: Any = None


@dataclass(slots=True)
class Photo:
    asset_id: str
    file_name: str
    size: tuple[int, int] | None
    licence: Licence
    source: str
    official: bool  # from COCO's own collection
    origin: Origin
    is_exhaustive: bool = True  # whether all its labels could be read, so that the rest of it is known to be empty
    objects: list[Annotation] = field(default_factory=list)
    stuff: list[Annotation] = field(default_factory=list)
    captions: list[str] = field(default_factory=list)


def load_split(split: Split, skipped: Counter[str], classes: Classes | None = None) -> list[Photo]:
    if split.document is None:
        document = _load(split.instances, "images", "annotations", "categories")
    else:
        document = split.document | {
            "annotations": [_compact(dict(record)) for record in split.document["annotations"]]
        }
    photos = _photos(document, split, skipped)
    labels, classes = _labels(document), Classes() if classes is None else classes
    named = [(name, int(key) if key.isdecimal() else None) for key, name in labels.items()]
    # COCO's photos under other labels are someone's own data set.
    has_cocos_labels = all(noun_of(name) in lexicon.COCO_CLASSES for name in labels.values())
    classes.add(named, is_coco=has_cocos_labels and any(photo.official for photo in photos.values()))
    nouns = {key: classes[name].noun for key, name in labels.items()}
    by_id: dict[tuple[str, str], Annotation] = {}
    taken = set()
    for index, (photo, record) in enumerate(_records(document, photos, skipped)):
        noun = nouns.get(_key(record.get("category_id")))
        if not noun:
            skipped["unknown category"] += 1
            photo.is_exhaustive = False
            continue
        own = _key(record["id"]) if "id" in record else f"n{index}"
        # COCO's ids are unique over all its splits. Other tools count afresh in each split, or in each photo.
        asset_id = slug(noun, own) if photo.official else slug(noun, split.name, _key(record["image_id"]), own)
        if asset_id in taken:
            asset_id = slug(asset_id, f"n{index}")
        taken.add(asset_id)
        annotation = by_id[photo.asset_id, own] = _annotation(asset_id, noun, record)
        photo.objects.append(annotation)
    del document
    _set_regions_apart(list(photos.values()), skipped)
    _add_other_files(split, photos, by_id)
    return list(photos.values())


def _set_regions_apart(photos: list[Photo], skipped: Counter[str]) -> None:
    """Move the classes that are stretches of scenery from the photos' objects to their stuff.

    A class goes as a whole, and only if it mostly spans its photos: patches of ice are things to detect.
    """
    votes: Counter[str] = Counter()
    for photo in photos:
        for annotation in photo.objects:
            if lexicon.noun(annotation.label).kind == "region":
                votes[annotation.label] += 1 if _spans(annotation, photo) else -1
    regions = {label for label, count in votes.items() if count > 0}
    for photo in photos if regions else ():
        stuff = [annotation for annotation in photo.objects if annotation.label in regions]
        photo.stuff += stuff
        photo.objects = [annotation for annotation in photo.objects if annotation.label not in regions]
        skipped.update(f"{annotation.label}, which is taken for a region of the background" for annotation in stuff)


def _spans(annotation: Annotation, photo: Photo) -> bool:
    box, outlines = annotation.box, annotation.segmentation
    if isinstance(box, array) and len(box) > 2:
        width = box[2]
    elif isinstance(outlines, tuple) and (columns := [x for outline in outlines for x in outline[::2]]):
        width = max(columns) - min(columns)
    else:
        return True
    return not photo.size or width >= _WIDEST_PATCH * photo.size[0]


def _add_other_files(split: Split, photos: dict[str, Photo], by_id: dict[tuple[str, str], Annotation]) -> None:
    """Add the keypoints, captions and stuff regions that the split has."""
    if split.keypoints:
        for photo, record in _records(_load(split.keypoints, "annotations"), photos):
            if person := by_id.get((photo.asset_id, _key(record.get("id")))):
                person.keypoints = record.get("keypoints")
    if split.captions:
        for photo, record in _records(_load(split.captions, "annotations"), photos):
            if isinstance(record.get("caption"), str):
                photo.captions.append(record["caption"])
    if split.stuff:
        document = _load(split.stuff, "annotations", "categories")
        labels = _labels(document)
        for photo, record in _records(document, photos):
            if label := labels.get(_key(record.get("category_id"))):
                photo.stuff.append(_annotation("", label, record))


def _load(path: Path, *lists: str) -> Json:
    try:
        content = path.read_bytes()
        text = content.decode(json.detect_encoding(content))
        del content
        document = json.loads(text, object_hook=_compact)
    except OSError as problem:
        raise file_error(path, f"cannot read this file: {problem.strerror}") from None
    except (ValueError, RecursionError) as problem:
        raise file_error(path, f"this is not valid JSON: {problem}", "export or download it again") from None
    for key in lists:
        if not isinstance(document, dict) or not isinstance(document.get(key), list):
            raise file_error(path, f"this is not a COCO annotation file: it has no list of `{key}`")
    return dict(document)


def _compact(record: Json) -> Json:
    """Return a parsed record with its numbers in arrays, which take an eighth of the memory that lists need."""
    for key in _UNUSED_KEYS:
        record.pop(key, None)
    outline = record.get("segmentation")
    with suppress(TypeError, ValueError, OverflowError):  # left as it is, and counted when it is decoded
        if isinstance(outline, list) and outline:
            polygons = outline if isinstance(outline[0], list) else [outline]
            record["segmentation"] = tuple(map(_numbers, polygons))
    for key in ("bbox", "keypoints"):
        if isinstance(record.get(key), list):
            with suppress(TypeError, ValueError, OverflowError):
                record[key] = _numbers(record[key])
    return record


def _numbers(values: list[Any]) -> array[float]:
    """Return the values as floats. Converters from XML and CSV leave them as text."""
    return array("f", map(float, values) if values and isinstance(values[0], str) else values)


def _key(value: object) -> str:
    """Return an id as text, so that 7, 7.0 and "7" are the same."""
    return str(int(value)) if isinstance(value, float) and value.is_integer() else str(value)


def _objects(document: Json, key: str) -> list[Json]:
    listed = document.get(key)
    return [item for item in listed if isinstance(item, dict)] if isinstance(listed, list) else []


def _labels(document: Json) -> dict[str, str]:
    return {_key(item.get("id")): str(item["name"]) for item in _objects(document, "categories") if item.get("name")}


def _photos(document: Json, split: Split, skipped: Counter[str]) -> dict[str, Photo]:
    licences = defaultdict(Licence, {_key(item.get("id")): licence_of(item) for item in _objects(document, "licenses")})
    photos: dict[str, Photo] = {}
    taken = set()
    for record in document["images"]:
        if not isinstance(record, dict) or "id" not in record or not isinstance(record.get("file_name"), str):
            skipped["photo record without id or file name"] += 1
        elif (key := _key(record["id"])) in photos:
            skipped["photo id used twice"] += 1
        else:
            official = "cocodataset.org" in str(record.get("coco_url")) or "mscoco.org" in str(record.get("coco_url"))
            number = _key(record.get("license"))
            licence = licence_of({"id": number}) if official and number not in licences else licences[number]
            licence = licence if official or licence.name != UNKNOWN else Licence(OWN_LICENCE)
            link = (
                record.get("flickr_url")
                or record.get("coco_url")
                or record["file_name"].replace("\\", "/").split("/")[-1]
            )
            source = " ".join((f"COCO photo {key}, {link}" if official else str(link)).split())
            asset_id = slug("photo", key) if official else slug("photo", split.name, key)
            origin = origin_of(record["file_name"], "" if official else split.name)
            asset_id = slug(asset_id, len(photos)) if asset_id in taken else asset_id
            taken.add(asset_id)
            photos[key] = Photo(asset_id, record["file_name"], _size(record), licence, source, official, origin)
            photos[key].is_exhaustive = bool(document["annotations"]) and record.get("exhaustive") is not False
    return photos


def _size(record: Json) -> tuple[int, int] | None:
    with suppress(KeyError, TypeError, ValueError, OverflowError):
        width, height = int(float(record["width"])), int(float(record["height"]))
        return (width, height) if width > 0 and height > 0 else None
    return None


def _records(
    document: Json, photos: dict[str, Photo], skipped: Counter[str] | None = None
) -> Iterator[tuple[Photo, Json]]:
    for record in document["annotations"]:
        if isinstance(record, dict) and (photo := photos.get(_key(record.get("image_id")))):
            yield photo, record
        elif skipped is not None:
            skipped["annotation of no listed photo"] += 1


def _annotation(asset_id: str, label: str, record: Json) -> Annotation:
    crowd = record.get("iscrowd") in (1, "1")
    return Annotation(asset_id, label, record.get("segmentation"), record.get("bbox"), crowd, record.get("keypoints"))
