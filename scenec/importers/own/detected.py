"""Plain photos, with the `vision` extra: finding and cutting out their objects, and labelling their regions."""

from __future__ import annotations

from collections import Counter
from functools import cached_property

import numpy as np

from scenec.assets.photo_light import photo_light
from scenec.assets.records import Credit, Cutout
from scenec.importers.analysis import curation
from scenec.importers.analysis.backgrounds import Scenery
from scenec.importers.analysis.candidates import Candidate, Said
from scenec.importers.analysis.cutouts import cut, describe, unmirrored
from scenec.importers.analysis.keeping import good_looking
from scenec.importers.analysis.matte import Matte
from scenec.importers.analysis.things import Array, Box, Thing
from scenec.importers.analysis.usual import usual_shape
from scenec.importers.names import slug
from scenec.importers.unusable import Unusable
from scenec.importers.vision.cutter import Cutter
from scenec.importers.vision.detector import Detection, Detector
from scenec.importers.vision.embedder import Embedder
from scenec.importers.vision.labeller import Labeller
from scenec.importers.vision.scraps import SCRAP, is_scrap
from scenec.knowledge import lexicon
from scenec.knowledge.usual_shapes import Usual

_SURE, _LIKELY = 0.85, 0.5  # the detector's confidence
_MOST_OBJECTS = 20
_MARGIN_PARTS, _INSET_PARTS = 20, 25  # the middle leaves out a 20th of each side, and its border is read a 25th inside
_MODEL_CUT_FAULT = 0.1
_LEAST_SUBJECT = 0.01  # of a photo that was taken of it


class Networks:
    """The detector, cutter, labeller and embedder, each loaded when it is first needed."""

    @cached_property
    def _detector(self) -> Detector:
        return Detector()

    @cached_property
    def _cutter(self) -> Cutter:
        return Cutter()

    @cached_property
    def _labeller(self) -> Labeller:
        return Labeller()

    @cached_property
    def embedder(self) -> Embedder:
        return Embedder()

    def scenery(self, pixels: Array) -> Scenery:
        found = self._detector.detect(pixels, _LIKELY)
        things = [Thing("", d.noun, d.box, np.ones((d.box[3] - d.box[1], d.box[2] - d.box[0]), bool)) for d in found]
        return Scenery(self._labeller.label(pixels), things)

    def cutouts(
        self, name: str, noun: str | None, pixels: Array, credit: Credit, skipped: Counter[str]
    ) -> list[tuple[Cutout, Matte]]:
        """Return a cut-out of the one thing that `noun` names, or else of each whole thing that is detected."""
        found = self._detector.detect(pixels, _SURE)[:_MOST_OBJECTS]
        candidates = self._named(name, noun, pixels, found) if noun else self._found(name, pixels, found, skipped)
        made = []
        for candidate in candidates:
            try:
                matte, judged = cut(pixels, candidate)
                if not noun and judged.quality < curation.LEAST_QUALITY:
                    raise Unusable(curation.worst_of(judged.faults))
                cutout = describe(candidate if noun else judged, matte, Said(), photo_light(pixels), credit)
                things = [other.thing for other in candidates]
                made.append((self.embedder.with_cutout(unmirrored(cutout), pixels, matte, things), matte))
            except Unusable as reason:
                skipped[str(reason)] += 1
        return made

    def _found(self, name: str, pixels: Array, found: list[Detection], skipped: Counter[str]) -> list[Candidate]:
        if not found:
            raise Unusable("photo in which no object was found")
        found = sorted(found, key=lambda detection: detection.box)
        masks = self._cutter.masks(pixels, [detection.box for detection in found])
        things = (Thing.of(slug(d.noun, name, n), d.noun, masks[n - 1]) for n, d in enumerate(found, 1))
        whole = [thing for thing, d in zip(things, found, strict=True) if thing and not is_scrap(thing, d.box)]
        skipped[SCRAP] += len(found) - len(whole)
        return good_looking(whole, (pixels.shape[1], pixels.shape[0]), skipped, usual_shape, curation.LEAST_QUALITY)

    def _named(self, name: str, noun: str, pixels: Array, found: list[Detection]) -> list[Candidate]:
        """Return the thing that the photo is said to show: its largest detection, or else what is in the middle."""
        height, width = pixels.shape[:2]
        left, top = width // _MARGIN_PARTS, height // _MARGIN_PARTS
        middle: Box = left, top, width - left, height - top
        boxes = [detection.box for detection in found if detection.noun == lexicon.noun(noun).category]
        box = max(boxes, key=lambda b: (b[2] - b[0]) * (b[3] - b[1]), default=middle)
        mask = self._cutter.masks(pixels, [box])[0]
        if not boxes and _along_border(mask, middle) > 0.5:  # SAM chose the backdrop, whose hole is the thing
            mask = self._cutter.hole_in(mask)
        thing = Thing.of(name, noun, mask)
        if thing is None:
            raise Unusable("photo in which no object was found")
        if is_scrap(thing, box if boxes else None) or thing.area < _LEAST_SUBJECT * width * height:
            raise Unusable(SCRAP)
        return [Candidate(thing, (), Usual(), {"cut by a model": _MODEL_CUT_FAULT})]


def _along_border(mask: Array, box: Box) -> float:
    inner = mask[box[1] : box[3], box[0] : box[2]]
    inset = max(1, min(inner.shape) // _INSET_PARTS)
    return float(np.mean([inner[inset].mean(), inner[-inset].mean(), inner[:, inset].mean(), inner[:, -inset].mean()]))
