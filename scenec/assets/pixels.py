"""Decoding an asset's pictures."""

from __future__ import annotations

import io
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from importlib import import_module
from threading import Lock

import cv2
import numpy as np
from cachetools import LRUCache, cached
from numpy.typing import NDArray
from PIL import Image

from scenec.assets.altered import AlteredSolid
from scenec.assets.damage import damage_in
from scenec.assets.reader import Asset, BackgroundAsset, CutoutAsset, Pack, SolidAsset
from scenec.base import limits

Pixels = NDArray[np.uint8]

# Naming the decoder keeps every other one away from untrusted files, and saves loading them.
_DECODERS = {"avif": "Avif", "jpg": "Jpeg", "png": "Png", "webp": "WebP"}


@lru_cache(maxsize=48)
def cutout_pixels(asset: CutoutAsset) -> Pixels:
    """RGBA with premultiplied alpha, which resamples without fringes."""
    return np.asarray(_decode(asset.pack, asset.pictures[0], "RGBA", asset.record.size).convert("RGBa"))


@lru_cache(maxsize=48)
def shadow_pixels(asset: CutoutAsset) -> Pixels:
    return np.asarray(_decode(asset.pack, asset.pictures[1], "L"))


@lru_cache(maxsize=4)
def background_pixels(asset: BackgroundAsset) -> Pixels:
    if asset.decoded:
        return np.asarray(asset.decoded[0])
    pixels = np.asarray(_decode(asset.pack, asset.pictures[0], "RGB", asset.record.size))
    if not asset.left_out:
        return pixels
    from scenec.assets.uncovering import uncovered

    bare, peeled = (np.asarray(_decode(asset.pack, name, "RGB", asset.record.size)) for name in asset.pictures[2:4])
    return uncovered(pixels, bare, peeled, _dressing(asset), asset.left_out)


def dressing_map(asset: BackgroundAsset) -> Pixels:
    """Return the number of the piece of dressing that each pixel shows, at any size."""
    return _dressing(asset)[..., 0]


def _dressing(asset: BackgroundAsset) -> Pixels:
    return np.asarray(_decode(asset.pack, asset.pictures[4], "RGB"))


@lru_cache(maxsize=32)
def region_labels(asset: BackgroundAsset) -> Pixels:
    return np.asarray(asset.decoded[1] if asset.decoded else _decode(asset.pack, asset.pictures[1], "L"))


def texture_key(asset: SolidAsset, number: int) -> Hashable:
    """Equal for equal textures. Each posture of a figure is an asset of its own, but all share the files."""
    is_altered = isinstance(asset, AlteredSolid) and number in asset.textures
    return (asset, number) if is_altered else (asset.pack, asset.texture_file(number))


@cached(LRUCache(32), key=texture_key, lock=Lock())
def texture_pixels(asset: SolidAsset, number: int) -> Pixels:
    if isinstance(asset, AlteredSolid) and number in asset.textures:
        return asset.textures[number]()
    relative = asset.texture_file(number)
    with _opened(asset.pack, relative) as (image, encoded):
        # Pillow keeps other threads waiting while it decodes a WebP, and textures are decoded beside the layout.
        pixels = cv2.imdecode(np.frombuffer(encoded, np.uint8), cv2.IMREAD_COLOR | cv2.IMREAD_IGNORE_ORIENTATION)
        if pixels is None:
            raise ValueError(f"it is not a whole {image.format} picture")
        return np.asarray(cv2.cvtColor(pixels, cv2.COLOR_BGR2RGB), np.uint8)


@lru_cache(maxsize=4)
def depth_map(asset: BackgroundAsset) -> NDArray[np.float32]:
    """Metres along the axis of the background's own camera, at any size; infinite for the sky and what is far off."""
    metres = np.array(_decode(asset.pack, asset.depth_file, "I;16"), dtype=np.float32)
    metres[metres == 0] = np.inf
    metres /= 1000
    return metres


def check_picture(asset: Asset, relative: str) -> None:
    """Raise DamagedPack unless one of an asset's pictures decodes."""
    is_sized = relative == asset.pictures[0] and not isinstance(asset, SolidAsset)
    _decode(asset.pack, relative, "L", (int(asset.record.size[0]), int(asset.record.size[1])) if is_sized else None)


def _decode(pack: Pack, relative: str, mode: str, size: tuple[int, int] | None = None) -> Image.Image:
    with _opened(pack, relative) as (image, _):
        if size and image.size != size:
            raise ValueError(f"its size is {image.size}, but its record says {size}")
        image.load()
        return image if image.mode == mode else image.convert(mode)


@contextmanager
def _opened(pack: Pack, relative: str) -> Iterator[tuple[Image.Image, bytes]]:
    """Yield a picture of which only the header has been read and checked, and its file's bytes."""
    with damage_in(pack.folder / relative):
        try:
            kind, encoded = _DECODERS[relative.rpartition(".")[2]], pack.read(relative)
            image = getattr(import_module(f"PIL.{kind}ImagePlugin"), f"{kind}ImageFile")(io.BytesIO(encoded))
            if image.width * image.height > limits.PHOTO_PIXELS:
                raise ValueError("it is larger than the limit of 100 megapixels")
            yield image, encoded
        except (SyntaxError, EOFError) as problem:  # Pillow's words for a file of the wrong kind
            raise ValueError(problem) from None
