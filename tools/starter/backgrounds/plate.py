"""What every background has in common: a level camera, a description, and the way into the pack."""

from __future__ import annotations

import argparse
import io
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from scenec.assets.records import Background, Credit, Light
from scenec.assets.writer import add_background

Array = NDArray[Any]

PACK = Path(__file__).parents[3] / "scenec/data/starter"
OWN_WORK = Credit("the scenec authors", "CC0-1.0", "tools/starter/backgrounds")
LABEL_WIDTH = 512
REGIONS = (
    *("sky", "grass", "road", "pavement", "dirt", "sand", "snow", "sea", "lake", "river"),
    *("floor", "wall", "forest", "playing field", "dining table"),
)


@dataclass(frozen=True)
class View:
    """A level camera over flat ground. x runs to the right and z away from it, in metres."""

    eye: float
    horizon_share: float
    focal_share: float = 1.2
    width: int = 1920

    @property
    def height(self) -> int:
        return self.width * 3 // 4

    @property
    def horizon(self) -> int:
        return round(self.horizon_share * self.height)

    @property
    def focal(self) -> float:
        return self.focal_share * self.width

    def row(self, z: float) -> float:
        return self.horizon + self.focal * self.eye / z


# The glass, in fractions of the picture.
_WINDOWS = {
    "bathroom": (0.537, 0.108, 0.674, 0.269),
    "bedroom": (0.731, 0.108, 0.872, 0.383),
    "kitchen": (0.257, 0.108, 0.424, 0.311),
    "kitchen-units": (0.257, 0.108, 0.424, 0.311),
    "kitchen-table": (0.3, 0, 0.535, 0.118),
    "dining-table": (0.123, 0, 0.352, 0.215),
    "living-room": (0.16, 0.108, 0.315, 0.38),
    "low-floor": (0.105, 0, 0.343, 0.07),
}


@dataclass(frozen=True)
class Description:
    """The model-labelled part of a record. The word lists are separated by commas."""

    view: View
    camera_range: tuple[float, float]
    settings: str
    attributes: str
    shows: str
    light: Light
    quality: float = 0.7
    kilobytes: int = 430


def label(region: str | None) -> int:
    return REGIONS.index(region) + 1 if region else 0


def publish(name: str, about: Description, pixels: Image.Image, labels: Array, credits: Iterable[Credit]) -> None:
    """Write a background whose `labels` hold the values of `label`."""
    size = (LABEL_WIDTH, LABEL_WIDTH * 3 // 4)
    small = np.asarray(Image.fromarray(labels).resize(size, Image.Resampling.NEAREST))
    counts = np.bincount(small.ravel(), minlength=len(REGIONS) + 1)
    regions = sorted((r for r in REGIONS if counts[label(r)] > 0.002 * small.size), key=lambda r: -counts[label(r)])
    renumber = np.zeros(256, np.uint8)
    renumber[[label(region) for region in regions]] = range(1, len(regions) + 1)
    record = Background(
        id=name,
        size=pixels.size,
        regions=tuple(regions),
        horizon=about.view.horizon,
        camera_height=about.view.eye,
        camera_range=about.camera_range,
        focal=about.view.focal,
        credit=_joined([*credits, OWN_WORK]),
        settings=_words(about.settings),
        attributes=_words(about.attributes),
        shows=_words(about.shows),
        quality=about.quality,
        light=about.light,
        window=tuple(np.multiply(_WINDOWS[name], pixels.size * 2).round().tolist()) if name in _WINDOWS else None,
    )
    add_background(PACK, record, pixels, Image.fromarray(renumber[small]), _jpeg_quality(pixels, about.kilobytes))


def command_line(description: str | None, names: Iterable[str]) -> argparse.ArgumentParser:
    choices = list(names)
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--sources", type=Path, required=True, help="where the Debian packages were unpacked")
    parser.add_argument("--only", nargs="+", choices=choices, default=choices, metavar="ID", help="build just these")
    return parser


def _words(text: str) -> tuple[str, ...]:
    return tuple(word.strip() for word in text.split(",") if word.strip())


def _joined(credits: list[Credit]) -> Credit:
    # CC0 asks for nothing, so it is named only where no other licence applies.
    licences = dict.fromkeys(credit.licence for credit in credits if credit.licence != OWN_WORK.licence)
    return Credit(
        "; ".join(dict.fromkeys(credit.author for credit in credits)),
        " AND ".join(licences) or OWN_WORK.licence,
        "; ".join(dict.fromkeys(credit.source for credit in credits)),
    )


def _jpeg_quality(pixels: Image.Image, kilobytes: int) -> int:
    for quality in range(90, 55, -3):
        encoded = io.BytesIO()
        pixels.save(encoded, "JPEG", quality=quality, optimize=True)
        if encoded.tell() <= kilobytes * 1000:
            break
    return quality
