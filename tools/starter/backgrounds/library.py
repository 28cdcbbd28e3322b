"""The photographs and textures that backgrounds borrow, with their credits."""

from __future__ import annotations

import zipfile
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

import numpy as np
from PIL import Image

from scenec.assets.records import Credit
from tools.starter.backgrounds.plate import Array

GAMMA = 2.2


@dataclass(frozen=True)
class Source:
    package: str
    path: str  # under usr/share; `{}` takes a file's name, and `!` leads into a zip archive
    author: str
    licence: str


_TRIGGER = "games/trigger-rally/data.zip!textures/veg/{}.png"
_PLASMA = "wallpapers/{}/contents/images/2560x1600.jpg"
_LOMIRI = "lomiri-wallpapers-16.04"
_FURNITURE = "sweethome3d/furniture/"
SOURCES = {
    "aitzgorri": Source(_LOMIRI, "backgrounds/aitzgorri_by_Aitzol_Berasategi.jpg", "Aitzol Berasategi", "CC-BY-4.0"),
    "picos": Source(_LOMIRI, "backgrounds/picosdeeuropa_by_Aitzol_Berasategi.jpg", "Aitzol Berasategi", "CC-BY-4.0"),
    "bridge": Source(_LOMIRI, "backgrounds/Bridge_by_Sander_Klootwijk.jpg", "Sander Klootwijk", "CC-BY-SA-4.0"),
    "budgie": Source("budgie-backgrounds", "backgrounds/budgie/{}.jpg", "Budgie Desktop Developers", "CC0-1.0"),
    "plasma": Source("plasma-workspace-wallpapers", _PLASMA, "Risto Saukonpää", "LGPL-3.0"),
    "tuxpaint": Source("tuxpaint-data", "tuxpaint/templates/{}.jpg", "Bill Kendrick", "GPL-2.0-or-later"),
    "guereins": Source(
        "stellarium-data", "stellarium/landscapes/guereins/guereins{}.png", "Fabien Chéreau", "GPL-2.0-or-later"
    ),
    "hurricane": Source(
        "stellarium-data",
        "stellarium/landscapes/hurricane/hurricane{}.png",
        "Johan Meuris and Robert Spearman",
        "GPL-2.0-or-later",
    ),
    "flightgear": Source(
        "flightgear-data-base", "games/flightgear/Textures/{}.png", "the FlightGear team", "GPL-2.0-or-later"
    ),
    "tree": Source("trigger-rally-data", _TRIGGER, "Bleed", "CC-BY-3.0"),
    "free-tree": Source("trigger-rally-data", _TRIGGER, "the Trigger Rally artists", "CC0-1.0"),
    "scopia": Source(
        "sweethome3d-furniture", _FURNITURE + "Scopia.sh3f!scopia/{}.jpg", "Scopia and eTeks", "CC-BY-3.0"
    ),
}


@dataclass
class Library:
    """Opens pictures by names such as `budgie/lake-sherburne`, and remembers whom to credit."""

    root: Path
    credits: list[Credit] = field(default_factory=list)

    def open(self, name: str) -> Image.Image:
        key, _, stem = name.partition("/")
        source = SOURCES[key]
        path, _, member = source.path.format(stem).partition("!")
        title = stem if stem and not stem.isdigit() else key
        credit = Credit(source.author, source.licence, f"Debian {source.package}: {PurePosixPath(title).name}")
        self.credits.append(credit)
        if not member:
            return Image.open(self.root / "usr/share" / path).convert("RGBA")
        with zipfile.ZipFile(self.root / "usr/share" / path) as archive, archive.open(member) as file:
            return Image.open(file).convert("RGBA")

    def photo(self, name: str) -> Array:
        """Linear RGB."""
        return linear(np.asarray(self.open(name))[..., :3])

    def sprite(self, name: str) -> Array:
        """Linear RGBA, premultiplied so that it can be resampled without fringes."""
        pixels = np.asarray(self.open(name))
        alpha = pixels[..., 3:].astype(np.float32) / 255
        return np.dstack([linear(pixels[..., :3]) * alpha, alpha])


def linear(pixels: Array) -> Array:
    table: Array = (np.arange(256, dtype=np.float32) / 255) ** GAMMA
    return np.take(table, pixels)


def rgb(red: int, green: int, blue: int) -> Array:
    return linear(np.array([red, green, blue]))


def encoded(pixels: Array) -> Image.Image:
    return Image.fromarray((np.clip(pixels, 0, 1) ** (1 / GAMMA) * 255 + 0.5).astype(np.uint8))
