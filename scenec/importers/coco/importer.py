"""Importing a folder in the COCO format."""

from __future__ import annotations

from array import array
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

import numpy as np
from PIL import Image

from scenec.assets.licences import Terms
from scenec.assets.photo_light import photo_light
from scenec.assets.records import Credit
from scenec.assets.writer import add_background, add_cutout
from scenec.base import limits
from scenec.importers.analysis import curation
from scenec.importers.analysis.backgrounds import Scenery, clearest_crop, describe_background
from scenec.importers.analysis.camera import estimate_camera
from scenec.importers.analysis.candidates import Candidate
from scenec.importers.analysis.cutouts import cut, describe, shortlist
from scenec.importers.analysis.decoding import decode, in_colour, orientation_of, turned
from scenec.importers.analysis.surroundings import with_surroundings
from scenec.importers.analysis.things import Array, Box, rows_and_columns
from scenec.importers.analysis.usual import usual_shape
from scenec.importers.coco.annotations import Photo, load_split
from scenec.importers.coco.captions import Captions
from scenec.importers.coco.masks import Frame, stuff_of, things_of
from scenec.importers.coco.splits import Split, find_photo, find_splits
from scenec.importers.draft import Draft, Outcome, Progress, Report, Target, fingerprint, quietly
from scenec.importers.unusable import Unusable
from scenec.importers.vision.detector import Detector
from scenec.knowledge import lexicon
from scenec.knowledge.photo_objects import BODILESS_KINDS, LIVING_KINDS
from scenec.knowledge.photo_places import SKY
from scenec.knowledge.usual_shapes import Usual

_LEAST_BACKGROUND_QUALITY = 0.25
_LEAST_OFFICIAL_QUALITY = 0.55  # the starter pack has better of each COCO class; of a custom class it may have none
_LEAST_REGION_SHARE = 0.05  # of a photo, for it to count as showing that region
_UNNAMED_FAULT = 0.25  # for a thing that no caption names
_LEAST_CONFIDENCE = 0.5  # of a detection in a background
_ASPECT_TOLERANCE = 0.02  # between a photo and its record
_MOST_OF_PHOTO = 0.45  # a crop with more of the photo than this takes the captions' settings
_ENCODING_QUALITY = 92


@dataclass(frozen=True)
class Choices:
    terms: Terms = field(default_factory=Terms)
    only: frozenset[str] = frozenset()  # the categories to cut out; all, if empty
    check: bool = False  # ask a detector whether each cut-out is whole


@dataclass(frozen=True)
class Plan:
    """What the annotations alone say that a photo can give."""

    candidates: list[Candidate]
    scenery: Scenery
    crop: Box | None

    def __bool__(self) -> bool:
        return bool(self.candidates or self.crop)


def import_coco(source: Path, target: Target, choices: Choices | None = None, progress: Progress = quietly) -> Report:
    splits = find_splits(source)
    importer = Importer(Draft(target, source), choices or Choices())
    for index, split in enumerate(splits):
        progress("reading annotations", index, len(splits))
        importer.add(split, importer.load(split))
    progress("reading annotations", len(splits), len(splits))
    return importer.run(progress)


class Importer:
    def __init__(self, draft: Draft, choices: Choices) -> None:
        self.draft, self.choices = draft, choices
        self.skipped: Counter[str] = Counter()
        self._usual: dict[str, Usual] = {}
        self._labels: dict[str, str] = {}  # the name of the class of each noun
        self._jobs: dict[str, Callable[[], Outcome]] = {}
        self._recipe: list[object] = [choices.terms, sorted(choices.only), choices.check]
        self._detector = Detector() if choices.check else None

    def load(self, split: Split) -> list[Photo]:
        """Return the split's photos whose licences allow their use."""
        photos = load_split(split, self.skipped, self.draft.classes)
        self._labels = {known.noun: known.name for known in self.draft.classes}
        self._usual = _usual_shapes(photos) | self._usual
        self._recipe.append(fingerprint(split.instances, split.captions, split.keypoints, split.stuff))
        objections = [self.choices.terms.objection(photo.licence) for photo in photos]
        self.skipped.update(f"photo under a {objection}" for objection in objections if objection)
        return [photo for photo, objection in zip(photos, objections, strict=True) if not objection]

    def add(self, split: Split, photos: Iterable[Photo]) -> None:
        folders = split.photo_folders()
        for photo in photos:
            try:
                path = find_photo(folders, photo.file_name)
                self._jobs[f"{photo.asset_id} {fingerprint(path)}"] = partial(self._import, photo, path)
            except Unusable as reason:
                self.skipped[str(reason)] += 1

    def add_remote(self, photos: Iterable[Photo], download: Callable[[Photo], bytes]) -> None:
        """Add a job for each photo, which downloads it only if its annotations promise an asset.

        Either way, the annotations count toward what is found where.
        """

        def job(photo: Photo) -> Outcome:
            unseen = Outcome()
            if photo.size and not self._plan(photo, Frame(photo.size), unseen):
                return unseen
            return self._import(photo, download(photo))

        self._jobs |= {photo.asset_id: partial(job, photo) for photo in photos}

    def run(self, progress: Progress, threads: int | None = None) -> Report:
        return self.draft.fill(self._recipe, self._jobs, self.skipped, progress, threads)

    def _plan(self, photo: Photo, frame: Frame, outcome: Outcome) -> Plan:
        if frame.size[0] * frame.size[1] > limits.PHOTO_PIXELS:
            raise Unusable("photo over 100 megapixels")
        things, unplaced = things_of(photo, frame, outcome.skipped)
        candidates = shortlist(things, frame.upright_size, outcome.skipped, self._usual.__getitem__)
        if self.choices.only:
            asked = [c for c in candidates if self.choices.only & {c.thing.noun, lexicon.noun(c.thing.noun).category}]
            outcome.skipped["category not asked for"] += len(candidates) - len(asked)
            candidates = asked
        scenery = Scenery(stuff_of(photo, frame, outcome.skipped), things, tuple(unplaced))
        outcome.nouns = sorted({annotation.label for annotation in photo.objects})
        if not scenery.labels.names:
            return Plan(candidates, scenery, None)
        shares = scenery.labels.as_regions().shares()
        outcome.places = [name for name, share in shares.items() if share > _LEAST_REGION_SHARE]
        crop = clearest_crop(scenery)
        outcome.skipped["no clear room for a background"] += crop is None
        return Plan(candidates, scenery, crop)

    def _import(self, photo: Photo, file: Path | bytes) -> Outcome:
        outcome = Outcome()
        pixels, frame = _open(file, photo)
        plan = self._plan(photo, frame, outcome)
        if not plan:
            return outcome
        captions = Captions.read(photo.captions)
        credit = Credit("the Flickr user who took it" if photo.official else "", photo.licence.name, photo.source)
        light = photo_light(pixels, plan.scenery.labels.as_regions().mask(SKY))
        for candidate in plan.candidates:
            try:
                matte, candidate = cut(pixels, candidate)
                candidate = candidate.with_fault(
                    "named by no caption", _UNNAMED_FAULT * captions.never_name(candidate.thing)
                )
                if self._detector and candidate.quality >= curation.LEAST_QUALITY:
                    doubt = self._detector.doubt(matte.pixels, candidate.thing.noun)
                    candidate = candidate.with_fault("not recognised by the detector", doubt)
                if candidate.quality < (_LEAST_OFFICIAL_QUALITY if photo.official else curation.LEAST_QUALITY):
                    raise Unusable(curation.worst_of(candidate.faults))
                said = captions.about(candidate, plan.scenery.things, pixels)
                cutout = with_surroundings(describe(candidate, matte, said, light, credit), pixels, matte)
                cutout = replace(cutout, label=self._labels[candidate.thing.noun], origin=photo.origin)
                add_cutout(self.draft.folder, cutout, Image.fromarray(matte.pixels), quality=_ENCODING_QUALITY)
                outcome.cutouts.append(cutout.id)
            except Unusable as reason:
                outcome.skipped[str(reason)] += 1
        try:
            if plan.crop:
                self._add_background(photo, pixels, _with_captions(plan, captions), plan.crop, credit)
                outcome.backgrounds.append(photo.asset_id)
        except Unusable as reason:
            outcome.skipped[str(reason)] += 1
        return outcome

    def _add_background(self, photo: Photo, pixels: Array, scenery: Scenery, crop: Box, credit: Credit) -> None:
        cropped = pixels[rows_and_columns(crop)]
        if self._detector:  # labellers pass over small and distant things
            found = (detection.noun for detection in self._detector.detect(cropped, _LEAST_CONFIDENCE))
            scenery = replace(scenery, also_shows=(*scenery.also_shows, *found))
        camera = estimate_camera(scenery.labels.as_regions(), scenery.things)
        record, regions = describe_background(photo.asset_id, pixels, scenery, crop, camera, credit)
        if record.quality < _LEAST_BACKGROUND_QUALITY or not record.regions:
            raise Unusable("background too small, dark, blurred or cluttered")
        add_background(
            self.draft.folder,
            replace(record, origin=photo.origin),
            Image.fromarray(cropped),
            Image.fromarray(regions.values),
            quality=_ENCODING_QUALITY,
        )


def _open(file: Path | bytes, photo: Photo) -> tuple[Array, Frame]:
    """Return the photo's upright pixels, and the frame that it was annotated in.

    Tools annotate a photo with an EXIF turn as it is shown or as it is stored. The stated size tells which.
    """
    image = decode(file)
    orientation = orientation_of(image)
    shown = image.size[::-1] if orientation > 4 else image.size

    def is_annotated(size: tuple[int, int]) -> bool:
        return photo.size is None or abs(size[0] * photo.size[1] / (size[1] * photo.size[0]) - 1) < _ASPECT_TOLERANCE

    if is_annotated(shown):
        frame = Frame(photo.size or shown)
    elif is_annotated(image.size):
        orientation = 1 if photo.official else orientation  # Flickr turned the pixels, and left the tag
        frame = Frame(photo.size or image.size, orientation)
    else:
        raise Unusable("photo of another shape than its record says")
    upright = turned(in_colour(image).convert("RGB"), orientation)
    if upright.size != frame.upright_size:
        upright = upright.resize(frame.upright_size, Image.Resampling.LANCZOS, reducing_gap=3)
    return np.asarray(upright), frame


def _with_captions(plan: Plan, captions: Captions) -> Scenery:
    """Return the scenery with the things that only the captions name, which could be anywhere in the photo."""
    assert plan.crop is not None
    scenery, (left, top, right, bottom) = plan.scenery, plan.crop
    masked = {lexicon.noun(thing.noun).category for thing in scenery.things}
    unmasked = [noun for noun in map(lexicon.noun, captions.nouns) if noun.category not in masked and noun.known]
    solid = [noun.word for noun in unmasked if noun.kind not in BODILESS_KINDS]
    alive = [word for word in solid if lexicon.noun(word).kind in LIVING_KINDS and captions.nouns[word] > 1]
    if alive:
        raise Unusable("background with an unlabelled person or animal")
    most = (right - left) * (bottom - top) > _MOST_OF_PHOTO * scenery.labels.values.size
    return replace(scenery, also_shows=(*scenery.also_shows, *solid), settings=tuple(captions.settings) * most)


def _usual_shapes(photos: list[Photo]) -> dict[str, Usual]:
    aspects: dict[str, list[float]] = defaultdict(list)
    for photo in photos:
        for annotation in photo.objects:
            examples = aspects[annotation.label]
            if photo.size and isinstance(annotation.box, array) and not annotation.crowd:
                with suppress(ValueError):
                    x, y, width, height = annotation.box
                    margin = min(x, y, photo.size[0] - x - width, photo.size[1] - y - height)
                    if margin > 2 and min(width, height) > 1 and max(width, height) >= curation.LEAST_SIDE:
                        examples.append(width / height)
    return {noun: usual_shape(noun, examples) for noun, examples in aspects.items()}
