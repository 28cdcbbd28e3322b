"""Where the pictures are in the unpacked Debian packages, and whom to credit."""

from __future__ import annotations

import io
from pathlib import Path

from PIL import Image

from scenec.assets.records import Credit
from tools.starter.stamps.catalogue import Entry
from tools.starter.stamps.jigsaw import assemble
from tools.starter.stamps.rcc import read_resource


def open_source(entry: Entry, root: Path) -> Image.Image:
    if entry.stamp:
        return Image.open(root / "usr/share/tuxpaint/stamps" / f"{entry.stamp}.png")
    activity, name = entry.photo.split("/")
    archive = root / "usr/share/gcompris-qt/rcc" / f"{activity}.rcc"
    photo = _open_photo(archive, name)
    if entry.pieces:
        return assemble(photo, ((_open_photo(archive, piece), (x, y)) for piece, x, y in entry.pieces))
    return photo


def _open_photo(archive: Path, name: str) -> Image.Image:
    return Image.open(io.BytesIO(read_resource(archive, f"{name}.webp")))


def credit(entry: Entry) -> Credit:
    changes = ", recoloured" * entry.recoloured + ", set on generated stems" * bool(entry.blooms)
    changes += ", hooves painted in" * bool(entry.hooves)
    if entry.stamp:
        source = f"Debian tuxpaint-stamps-default, {entry.stamp}.png, retouched{changes}"
        return Credit("Bill Kendrick and the Tux Paint contributors", "GPL-2.0-or-later", source)
    source = f"{entry.origin} by way of Debian gcompris-qt-data, cut out and retouched{changes}"
    return Credit(entry.author, entry.licence, source)
