"""Train one small detector on a few real photos, on those and plain pastes, and on those and scenec's pictures.

python -m benchmarks.detector DATA/coco WORK [--seeds 1 2 3] [--count 60] [--tune]

It needs the `vision` extra. Features, packs and sets are kept in WORK; delete a part to have it made again.
"""

from __future__ import annotations

import argparse
import contextlib
import io
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

import numpy as np
import torch
from pycocotools.cocoeval import COCOeval

from benchmarks.detector.model import Example, Head, example_of
from benchmarks.detector.pictures import Labelled, Photos, augmented, generated, pasted
from scenec.base.chance import chance

CLASSES = "person", "chair", "cup", "bowl", "dog", "bus"
_PHOTOS_A_CLASS = 5
_PARTS = {"train": (0.0, 0.4), "tune": (0.4, 0.6), "test": (0.6, 1.0)}  # no photo is in two
_NO_DERIVS = 3, 6  # COCO's licence ids
_LEAST_AREA = 32**2  # COCO's "small" objects are under a cell of the detector, and are not scored


def photos_of(photos: Photos, part: str) -> list[int]:
    low, high = _PARTS[part]
    return [photo for photo in sorted(photos.coco.imgs) if low <= chance(0, "part", photo) < high]


def few_photos(photos: Photos, random: np.random.Generator) -> list[int]:
    """Return a few training photos of each class."""
    pool = [photo for photo in photos_of(photos, "train") if photos.coco.imgs[photo].get("license") not in _NO_DERIVS]
    chosen: list[int] = []
    for category in reversed(photos.ids):
        showing = [
            photo
            for photo in pool
            if photo not in chosen
            and any(note["category_id"] == category and note["area"] > _LEAST_AREA for note in photos.notes(photo))
        ]
        chosen += random.permutation(showing)[:_PHOTOS_A_CLASS].tolist()
    return chosen


def cached(path: Path, pictures: Callable[[], Iterable[Labelled]]) -> list[Example]:
    if not path.exists():
        examples = [vars(example_of(*labelled)) for labelled in pictures()]
        path.parent.mkdir(parents=True, exist_ok=True)
        torch.save(examples, path)
    return [Example(**fields) for fields in torch.load(path, weights_only=True)]


def precisions(head: Head, photos: Photos, held_out: dict[int, Example]) -> list[float]:
    """Return each class's average precision at an overlap of a half, in percent."""
    found = [
        {"image_id": photo, "category_id": photos.ids[label], "score": score, "bbox": box}
        for photo, example in held_out.items()
        for label, score, box in head.detect(example)
    ]
    with contextlib.redirect_stdout(io.StringIO()):
        scoring = COCOeval(photos.coco, photos.coco.loadRes(found), "bbox")
        vars(scoring.params).update(imgIds=list(held_out), catIds=photos.ids, iouThrs=np.array([0.5]), maxDets=[100])
        vars(scoring.params).update(areaRng=[[_LEAST_AREA, 1e10]], areaRngLbl=["all"])
        scoring.evaluate()
        scoring.accumulate()
    by_id = dict(zip(sorted(photos.ids), scoring.eval["precision"][0, :, :, 0, 0].mean(axis=0), strict=True))
    return [100 * float(by_id[category]) for category in photos.ids]


def sources_of(photos: Photos, seed: int, count: int, folder: Path) -> dict[str, list[list[Example]]]:
    """Return the examples of each way of training."""
    chosen = few_photos(photos, np.random.default_rng(seed))

    def scenecs() -> Iterable[Labelled]:
        made = generated(photos, chosen, count, seed, folder)
        return map(made.labelled, sorted(made.coco.imgs))

    real = cached(folder / "real.pt", partial(augmented, photos, chosen, np.random.default_rng(seed)))
    pastes = cached(folder / f"pastes-{count}.pt", partial(pasted, photos, chosen, count, np.random.default_rng(seed)))
    return {"real": [real], "+ pastes": [real, pastes], "+ scenec": [real, cached(folder / f"set-{count}.pt", scenecs)]}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("coco", type=Path)
    parser.add_argument("work", type=Path)
    parser.add_argument("--seeds", type=int, nargs="+", default=[1, 2, 3])
    parser.add_argument("--count", type=int, default=60, help="made pictures")
    parser.add_argument("--tune", action="store_true", help="score on the photos that are kept for tuning")
    arguments = parser.parse_args()
    instances, part = next(arguments.coco.glob("annotations/instances_*.json")), "tune" if arguments.tune else "test"
    photos = Photos(instances, arguments.coco / instances.stem.removeprefix("instances_"), CLASSES)
    scored = photos_of(photos, part)
    examples = cached(arguments.work / f"{part}.pt", lambda: map(photos.labelled, scored))
    results: dict[str, list[list[float]]] = {}
    for seed in arguments.seeds:
        for way, sources in sources_of(photos, seed, arguments.count, arguments.work / f"seed{seed}").items():
            head = Head(len(CLASSES), seed).fit(*sources)
            results.setdefault(way, []).append(precisions(head, photos, dict(zip(scored, examples, strict=True))))
            print(f"seed {seed}, {way}:", np.round(results[way][-1], 1), flush=True)
    print(f"AP50 on {len(scored)} photos: the mean, each seed, and then {', '.join(CLASSES)}")
    for way, rows in results.items():
        columns = [np.mean(rows)], np.mean(rows, axis=1), np.mean(rows, axis=0)
        print(f"{way:10}", " | ".join(" ".join(f"{value:5.1f}" for value in column) for column in columns))


if __name__ == "__main__":
    main()
