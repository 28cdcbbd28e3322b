"""Importing a labelled data set. YOLO's and LabelMe's are read as if they were in the COCO format."""

from __future__ import annotations

import hashlib
import math
from array import array
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

import numpy as np
from PIL import Image

from scenec.assets.licences import Terms
from scenec.assets.photo_light import photo_light
from scenec.assets.records import Credit, Cutout, Light
from scenec.assets.writer import add_background, add_cutout
from scenec.base import limits
from scenec.base.diagnostics import SceneError
from scenec.base.records import replace
from scenec.base.sources import file_error
from scenec.importers.analysis import curation
from scenec.importers.analysis.backgrounds import Scenery, describe_background
from scenec.importers.analysis.candidates import Candidate
from scenec.importers.analysis.cutouts import cut, describe, unmirrored
from scenec.importers.analysis.decoding import decode, in_colour, orientation_of, turned
from scenec.importers.analysis.inner import inner_things
from scenec.importers.analysis.keeping import for_training, forgiven, good_looking
from scenec.importers.analysis.things import Array, Thing, rows_and_columns
from scenec.importers.analysis.usual import usual_shape
from scenec.importers.coco.annotations import Photo, load_split
from scenec.importers.coco.backdrops import NO_ROOM, backdrop_for_training, good_looking_backdrop, has_room
from scenec.importers.coco.boxes import NEEDS_VISION, cut_from_boxes
from scenec.importers.coco.captions import Captions
from scenec.importers.coco.formats import splits_of
from scenec.importers.coco.masks import Frame, is_only_a_box, objects_of, stuff_of
from scenec.importers.coco.splits import Split, find_photo
from scenec.importers.copies import likeness_of
from scenec.importers.draft import Draft, Outcome, Progress, Report, Target, fingerprint, quietly
from scenec.importers.unusable import Unusable
from scenec.importers.vision.cutter import Cutter
from scenec.importers.vision.detector import Detector
from scenec.importers.vision.embedder import Embedder
from scenec.importers.vision.models import INSTALL_HINT, has_extra
from scenec.knowledge import lexicon
from scenec.knowledge.photo_places import SKY
from scenec.knowledge.usual_shapes import Usual

_LEAST_BACKGROUND_QUALITY = 0.25
_LEAST_OFFICIAL_QUALITY = 0.55  # the starter pack has better of each COCO class
_LEAST_REGION_SHARE = 0.05  # of a photo, for it to count as showing that region
_UNNAMED_FAULT = 0.25  # for a thing that no caption names
_LEAST_CONFIDENCE = 0.5  # of a detection in a background
_ASPECT_TOLERANCE = 0.02  # between a photo and its record
_ENCODING_QUALITY = 92


@dataclass(frozen=True)
class Choices:
    terms: Terms = field(default_factory=Terms)
    only: frozenset[str] = frozenset()  # the categories to cut out; all, if empty
    check: bool = False  # ask a detector whether each cut-out is whole
    for_training: bool = False  # keep all that can serve even of COCO's own photos, as of any others
    format: str = "coco"  # to look for first


@dataclass(frozen=True)
class Plan:
    """What the annotations alone say that a photo can give."""

    candidates: list[Candidate]
    things: list[Thing]  # all of them, with the best masks that there are
    scenery: Scenery
    has_room: bool  # for a background

    def __bool__(self) -> bool:
        return bool(self.candidates or self.has_room)


@dataclass(frozen=True, eq=False)
class _Opened:
    photo: Photo
    pixels: Array
    plan: Plan
    captions: Captions
    credit: Credit
    light: Light


def import_coco(source: Path, target: Target, choices: Choices | None = None, progress: Progress = quietly) -> Report:
    choices, skipped = choices or Choices(), Counter[str]()
    splits = splits_of(source, skipped, choices.format)
    importer = Importer(Draft(target, source), choices)
    importer.skipped += skipped
    for index, split in enumerate(splits):
        progress("reading annotations", index, len(splits))
        importer.add(split, importer.load(split))
    progress("reading annotations", len(splits), len(splits))
    if importer.has_only_boxes and not has_extra():
        message = "this data set has boxes but no outlines, and cutting its objects out needs the extra scenec[vision]"
        raise file_error(source, message, INSTALL_HINT, "or export it with polygons or masks")
    return importer.run(progress)


class Importer:
    def __init__(self, draft: Draft, choices: Choices) -> None:
        self.draft, self.choices = draft, choices
        self.skipped: Counter[str] = Counter()
        self._usual: dict[str, Usual] = {}
        self._labels: dict[str, str] = {}  # the name of the class of each noun
        self._jobs: dict[str, Callable[[], Outcome]] = {}
        self._recipe: list[object] = [choices.terms, sorted(choices.only), choices.check, choices.for_training]
        self._detector = Detector() if choices.check else None
        self._cutter: Cutter | None = None
        self._embedder: Embedder | None = None
        self._is_for_pictures = False  # some photos are curated for their looks
        self._labelled: Counter[str] = Counter()  # objects, by class
        self._boxes = 0  # those of them that have no outline

    @property
    def has_only_boxes(self) -> bool:
        return 0 < self._boxes == self._labelled.total()

    def load(self, split: Split) -> list[Photo]:
        """Return the split's photos whose licences allow their use."""
        photos = load_split(split, self.skipped, self.draft.classes)
        self._labels = {known.noun: known.name for known in self.draft.classes}
        self._usual = _usual_shapes(photos) | self._usual
        self._recipe.append(fingerprint(split.instances, split.captions, split.keypoints, split.stuff))
        self._recipe.append(split.document and hashlib.sha256(repr(split.document).encode()).hexdigest())
        objections = [self.choices.terms.objection(photo.licence) for photo in photos]
        self.skipped.update(f"photo under a {objection}" for objection in objections if objection)
        photos = [photo for photo, objection in zip(photos, objections, strict=True) if not objection]
        asked = [note for photo in photos for note in photo.objects if self._is_asked(note.label)]
        self._labelled.update(self._labels[note.label] for note in asked)
        self._is_for_pictures |= not all(map(self._for_training, photos))
        self._boxes += sum(map(is_only_a_box, asked))
        return photos

    def add(self, split: Split, photos: Iterable[Photo]) -> None:
        folders = split.photo_folders()
        for photo in photos:
            try:
                path = find_photo(folders, photo.file_name)
                self._jobs[f"{photo.asset_id} {fingerprint(path)}"] = partial(self._import, photo, path, split.name)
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
        if self._boxes and has_extra():
            self._cutter, threads = Cutter(), 1  # the network uses every core itself
        notes = self._load_embedder() if self._is_for_pictures and has_extra() else []
        recipe = [*self._recipe, bool(self._cutter), bool(self._embedder)]
        report = self.draft.fill(recipe, self._jobs, self.skipped, progress, threads)
        return replace(report, labelled=self._labelled, notes=report.notes + notes)

    def _load_embedder(self) -> list[tuple[str, str]]:
        """Return a note if it cannot be loaded. The pack is of use without it."""
        try:
            self._embedder = Embedder()
        except SceneError as problem:
            note = f"its cut-outs are ranked without the patch embedding: {problem.diagnostics[0].message}"
            return [(str(self.draft.target.folder), note)]
        return []

    def _for_training(self, photo: Photo) -> bool:
        return self.choices.for_training or not (photo.official and all(known.is_coco for known in self.draft.classes))

    def _plan(self, photo: Photo, frame: Frame, outcome: Outcome, pixels: Array | None = None) -> Plan:
        if frame.size[0] * frame.size[1] > limits.PHOTO_PIXELS:
            raise Unusable("photo over 100 megapixels")
        objects = objects_of(photo, frame, outcome.skipped)
        things = objects.outlined + self._cut_from_boxes(objects.boxed, pixels, outcome.skipped)
        choosing = things, frame.upright_size, outcome.skipped, self._usual.__getitem__
        is_lenient = self._for_training(photo)
        candidates = for_training(*choosing) if is_lenient else good_looking(*choosing, _LEAST_OFFICIAL_QUALITY)
        asked = [candidate for candidate in candidates if self._is_asked(candidate.thing.noun)]
        outcome.skipped["category not asked for"] += len(candidates) - len(asked)
        labels = stuff_of(photo, frame, outcome.skipped)
        scenery = Scenery(labels, objects.outlined + objects.boxed, tuple(objects.unplaced))
        outcome.nouns = sorted({annotation.label for annotation in photo.objects})
        outcome.places = [name for name, share in labels.as_regions().shares().items() if share > _LEAST_REGION_SHARE]
        room = photo.is_exhaustive and not objects.unplaced if is_lenient else has_room(scenery)
        outcome.skipped[NO_ROOM] += bool(labels.names) and not room
        uncut = [box for box in objects.boxed if all(box.id != thing.id for thing in things)]
        return Plan(asked, things + uncut, scenery, room)

    def _is_asked(self, noun: str) -> bool:
        return not self.choices.only or bool(self.choices.only & {noun, lexicon.noun(noun).category})

    def _cut_from_boxes(self, boxes: list[Thing], pixels: Array | None, skipped: Counter[str]) -> list[Thing]:
        boxes = [box for box in boxes if self._is_asked(box.noun)]
        if self._cutter and boxes and pixels is not None:
            return cut_from_boxes(self._cutter, pixels, boxes, skipped)
        skipped[NEEDS_VISION] += len(boxes)
        return []

    def _import(self, photo: Photo, file: Path | bytes, home: str = "") -> Outcome:
        outcome = Outcome()
        pixels, frame = _open(file, photo)
        plan = self._plan(photo, frame, outcome, pixels)
        if not plan:
            return outcome
        if self._for_training(photo):
            outcome.likeness = likeness_of(photo.file_name, home, pixels)
        credit = Credit("the Flickr user who took it" if photo.official else "", photo.licence.name, photo.source)
        light = photo_light(pixels, plan.scenery.labels.as_regions().mask(SKY))
        opened = _Opened(photo, pixels, plan, Captions.read(photo.captions), credit, light)
        for candidate in plan.candidates:
            try:
                cutout = self._add_cutout(opened, candidate)
                outcome.cutouts.append(cutout.id)
                outcome.kept.append((self._labels[candidate.thing.noun], cutout.is_whole))
            except Unusable as reason:
                outcome.skipped[str(reason)] += 1
        try:
            if plan.has_room:
                self._add_background(opened)
                outcome.backgrounds.append(photo.asset_id)
        except Unusable as reason:
            outcome.skipped[str(reason)] += 1
        return outcome

    def _add_cutout(self, opened: _Opened, candidate: Candidate) -> Cutout:
        photo, pixels, things = opened.photo, opened.pixels, opened.plan.things
        matte, candidate = cut(pixels, candidate)
        is_unnamed = opened.captions.never_name(candidate.thing)
        candidate = candidate.with_fault("named by no caption", _UNNAMED_FAULT * is_unnamed)
        if self._detector and candidate.quality >= curation.LEAST_QUALITY:
            doubt = self._detector.doubt(matte.pixels, candidate.thing.noun)
            candidate = candidate.with_fault("not recognised by the detector", doubt)
        if self._for_training(photo):
            candidate = forgiven(candidate)
        elif candidate.quality < _LEAST_OFFICIAL_QUALITY:
            raise Unusable(curation.worst_of(candidate.faults))
        said = opened.captions.about(candidate, things, pixels)
        label = self._labels[candidate.thing.noun]
        is_cocos = photo.official and self.draft.classes[label].is_coco
        said = said if is_cocos else replace(said, noun=None, also=())  # a user's class is filed under its own noun
        cutout = describe(candidate, matte, said, opened.light, opened.credit)
        cutout = self._embedder.with_cutout(cutout, pixels, matte, things) if self._embedder else cutout
        inner = inner_things(candidate.thing, matte, things, self._labels)
        cutout = replace(cutout if is_cocos else unmirrored(cutout), label=label, origin=photo.origin, inner=inner)
        cutout = replace(cutout, share=round(cutout.size[1] / math.sqrt(pixels.shape[0] * pixels.shape[1]), 4))
        add_cutout(self.draft.folder, cutout, Image.fromarray(matte.pixels), quality=_ENCODING_QUALITY)
        return cutout

    def _add_background(self, opened: _Opened) -> None:
        photo, is_lenient = opened.photo, self._for_training(opened.photo)
        if is_lenient:
            made = backdrop_for_training(opened.pixels, opened.plan.scenery)
        else:
            made = good_looking_backdrop(opened.pixels, opened.plan.scenery, opened.captions)
        cropped, scenery = made.pixels[rows_and_columns(made.crop)], made.scenery
        if self._detector:  # labellers pass over small and distant things
            found = (detection.noun for detection in self._detector.detect(cropped, _LEAST_CONFIDENCE))
            scenery = replace(scenery, also_shows=(*scenery.also_shows, *found))
        record, regions = describe_background(
            photo.asset_id, made.pixels, scenery, made.crop, made.camera, opened.credit
        )
        if not record.regions or (record.quality < _LEAST_BACKGROUND_QUALITY and not is_lenient):
            raise Unusable("background too small, dark, blurred or cluttered")
        record = self._embedder.with_background(record, cropped) if self._embedder else record
        add_background(
            self.draft.folder,
            replace(record, origin=photo.origin, quality=round(record.quality * (1 - made.painted), 2)),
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
