"""Which photos train, tune and test the detector, and how one seed's detectors are scored."""

from __future__ import annotations

import contextlib
import io
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

import numpy as np
import torch
from pycocotools.cocoeval import COCOeval

from benchmarks.detector.model import STEPS, Cells, Head, cells_of
from benchmarks.detector.pictures import Labelled, Photos, augmented, generated, pasted
from scenec.base.chance import chance

CLASSES = "person", "chair", "cup", "bowl", "bottle", "tv", "dog", "car", "cat", "laptop", "bus", "toilet"
_PHOTOS_A_CLASS = 3
_TEST_SHARE = 0.5
_RETRAININGS = 2  # of each head, from other starts; their scores are averaged
_LEAST_AREA = 32**2  # COCO's "small" objects are under a cell of the detector, and are not scored


def _cached(path: Path, pictures: Callable[[], Iterable[Labelled]]) -> list[Cells]:
    if not path.exists():
        computed = [tuple(cells_of(*labelled)) for labelled in pictures()]
        path.parent.mkdir(parents=True, exist_ok=True)
        torch.save(computed, path)
    return [Cells(*fields) for fields in torch.load(path, weights_only=True)]


class Study:
    """The real photos. Those for the test are used for nothing else."""

    def __init__(self, coco: Path, work: Path) -> None:
        instances = next(coco.glob("annotations/instances_*.json"))
        self.photos, self.work = Photos(instances, coco / instances.stem.removeprefix("instances_"), CLASSES), work
        every = sorted(self.photos.coco.imgs)
        self.test = [photo for photo in every if chance(0, "part", photo) >= 1 - _TEST_SHARE]
        self.others = [photo for photo in every if photo not in self.test]
        cells = _cached(work / "photos.pt", lambda: map(self.photos.labelled, every))
        self.cells = dict(zip(every, cells, strict=True))


class Trial:
    """One seed: a few photos of each class to learn from. The rest of those not in the test are for tuning."""

    def __init__(self, study: Study, seed: int) -> None:
        self._study, self._photos, self._seed, self._folder = study, study.photos, seed, study.work / f"seed{seed}"
        self.chosen: list[int] = []
        random = np.random.default_rng(seed)
        for category in reversed(self._photos.ids):
            showing = [photo for photo in study.others if photo not in self.chosen and self._shows(photo, category)]
            self.chosen += random.permutation(showing)[:_PHOTOS_A_CLASS].tolist()

    def _shows(self, photo: int, category: int) -> bool:
        return any(note["category_id"] == category and note["area"] > _LEAST_AREA for note in self._photos.notes(photo))

    def real(self) -> list[Cells]:
        random = np.random.default_rng(self._seed)
        views = _cached(self._folder / "real.pt", lambda: augmented(self._photos, self.chosen, random))
        return [self._study.cells[photo] for photo in self.chosen] + views

    def pastes(self, count: int) -> list[Cells]:
        random = np.random.default_rng(self._seed)
        return _cached(self._folder / f"pastes-{count}.pt", lambda: pasted(self._photos, self.chosen, count, random))

    def generated(self, count: int, scene: Path | None = None) -> list[Cells]:
        out = self._folder / f"{scene.stem if scene else 'default'}-{count}"
        making = self._photos, self.chosen, count, self._seed, out, scene
        return _cached(out.with_suffix(".pt"), lambda: generated(*making))

    def precisions(self, sources: Sequence[Sequence[Cells]], tune: bool, steps: int = STEPS) -> np.ndarray:
        """Return each class's average precision at an overlap of a half, in percent, after training on the sources."""
        scored = [photo for photo in self._study.others if photo not in self.chosen] if tune else self._study.test
        heads = (Head(len(CLASSES), sources, _RETRAININGS * self._seed + n, steps) for n in range(_RETRAININGS))
        return np.asarray(np.mean([self._scores(head, scored) for head in heads], axis=0))

    def _scores(self, head: Head, scored: list[int]) -> list[float]:
        coco, ids = self._photos.coco, self._photos.ids
        found = [
            {"image_id": photo, "category_id": ids[label], "score": score, "bbox": box}
            for photo in scored
            for label, score, box in head.detect(self._study.cells[photo])
        ]
        with contextlib.redirect_stdout(io.StringIO()):
            scoring = COCOeval(coco, coco.loadRes(found), "bbox")
            vars(scoring.params).update(imgIds=scored, catIds=ids, iouThrs=np.array([0.5]), maxDets=[100])
            vars(scoring.params).update(areaRng=[[_LEAST_AREA, 1e10]], areaRngLbl=["all"])
            scoring.evaluate()
            scoring.accumulate()
        by_id = dict(zip(sorted(ids), scoring.eval["precision"][0, :, :, 0, 0].mean(axis=0), strict=True))
        return [100 * float(by_id[category]) for category in ids]
