"""python -m tools.vision DATA [--fit]

Scores both region labellers on the held-out backgrounds. With --fit, first fits and writes their weights.
"""

from __future__ import annotations

import argparse
import tempfile
from collections.abc import Callable
from pathlib import Path

import numpy as np

from scenec.importers.analysis.guess import guess_regions
from scenec.importers.analysis.regions import LabelMap
from scenec.importers.analysis.things import Array
from scenec.importers.vision.labeller import Labeller
from scenec.knowledge.photo_places import REGIONS
from scenec.knowledge.places import LAND, WATER
from tools.vision.examples import CLASSES, Example, for_fitting, held_out
from tools.vision.fitting import fit_guess, fit_head

_IS_REGION = np.array([False, *(name in (*REGIONS, "tree") for name in CLASSES)])
_COARSE = np.array(["", *("land" if name in LAND else "water" if name in WATER else name for name in CLASSES)])


def accuracy(examples: list[Example], label: Callable[[Example], LabelMap]) -> tuple[float, float]:
    """Of the pixels that are truly in a region, the share given that region, and the share given its kind.

    The kinds are land, water, sky, wall and trees. Each photo counts alike.
    """
    shares = []
    for example in examples:
        assert example.labels is not None
        counted = _IS_REGION[example.labels.values]
        true, found = example.labels.values[counted], label(example).values[counted]
        shares.append([(true == found).mean(), (_COARSE[true] == _COARSE[found]).mean()])
    exact, coarse = np.mean(shares, axis=0)
    return float(exact), float(coarse)


def sky_over_grass(example: Example) -> LabelMap:
    values: Array = np.full(example.pixels.shape[:2], CLASSES.index("grass") + 1, np.uint8)
    values[: len(values) // 2] = CLASSES.index("sky") + 1
    return LabelMap(values, CLASSES)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, help="holds coco/ and photos/")
    parser.add_argument("--fit", action="store_true")
    parser.add_argument("--cache", type=Path, help="keeps DINOv2's features between runs")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        cache = options.cache or Path(scratch)
        if options.fit:
            examples = for_fitting(options.data)
            fit_head(examples, cache)
            fit_guess(examples, cache)
        labeller, tested = Labeller(), held_out(options.data)
        labellers: dict[str, Callable[[Example], LabelMap]] = {
            "sky over grass": sky_over_grass,
            "colour and texture": lambda example: guess_regions(example.pixels),
            "DINOv2 head": lambda example: labeller.label_features(example.features(cache), example.pixels.shape),
        }
        for name, label in labellers.items():
            exact, coarse = accuracy(tested, label)
            print(f"{name:20} region {exact:.3f}   kind {coarse:.3f}   on {len(tested)} photos")


if __name__ == "__main__":
    main()
