"""From a catalogue entry to a finished cut-out and its record."""

from __future__ import annotations

import zlib
from pathlib import Path

import numpy as np
from PIL import Image

from scenec.assets.records import Cutout
from tools.starter.stamps import matte, mending
from tools.starter.stamps.anchors import find_anchors
from tools.starter.stamps.catalogue import Entry
from tools.starter.stamps.grade import grade
from tools.starter.stamps.pixels import Array, from_image, pad, to_image, trim
from tools.starter.stamps.resample import resize, rotate
from tools.starter.stamps.segment import segment
from tools.starter.stamps.sources import credit, open_source
from tools.starter.stamps.stems import on_stems

LONGEST, LONGEST_TALL = 640, 900  # pixels; the second is for trees and aircraft
TALL = 6.0  # metres
SHORTEST = 220  # the tiniest sources are enlarged more than twice, to this


def build(entry: Entry, sources: Path, cache: Path) -> tuple[Cutout, Image.Image]:
    pixels = _finish(entry, _cut_out(entry, open_source(entry, sources), cache))
    picture = to_image(pixels)
    record = Cutout(
        id=entry.id,
        noun=entry.noun,
        size=picture.size,
        height=entry.height,
        credit=credit(entry),
        also=tuple(entry.also),
        attributes=tuple(entry.attributes),
        facing=entry.facing,
        mirror=entry.mirror,
        view=entry.view,
        quality=entry.quality,
        anchors=find_anchors(entry, pixels[..., 3]),
    )
    return record, picture


def _cut_out(entry: Entry, source: Image.Image, cache: Path) -> Array:
    pixels = from_image(source)
    if entry.photo:
        pixels[..., 3] = segment(source, entry.box, entry.inside, entry.outside, cache)
        pixels[..., 3] = np.maximum(pixels[..., 3], matte.polygon_mask(entry.restore, source.size))
        pixels = matte.snap_to_edges(pixels)
    pixels[..., 3] *= 1 - matte.polygon_mask(entry.erase, source.size)
    if entry.burrs:
        pixels[..., 3] = mending.without_burrs(pixels[..., 3], entry.burrs)
    if entry.straws:
        pixels = mending.healed(pixels, entry.straws)
    if not entry.lacy:
        pixels[..., 3] = matte.drop_specks(pixels[..., 3])
    return trim(pixels)


def _finish(entry: Entry, pixels: Array) -> Array:
    side = max(pixels.shape[:2])
    scale = min(
        max(2.0, SHORTEST / side), (entry.longest or (LONGEST_TALL if entry.height >= TALL else LONGEST)) / side
    )
    if 1 < scale < 1.3:
        scale = 1.0  # not worth the bytes
    pixels = resize(grade(matte.defringe(pad(pixels, 6), entry.rim), entry), scale)
    if not entry.lacy:
        pixels[..., 3] = matte.smooth_outline(pixels[..., 3], scale * (1.5 if entry.photo else 1))
    if entry.rotate:
        pixels = rotate(pixels, entry.rotate)
    if entry.blooms:
        rng = np.random.default_rng(zlib.crc32(entry.id.encode()))
        pixels = on_stems(trim(pixels), entry.blooms, entry.bloom_size / entry.height, rng)
    if entry.hooves:
        pixels = mending.with_hooves(trim(pixels), entry.hooves, entry.facing == "left")
    if entry.paws:
        pixels = mending.with_paws(trim(pixels), entry.paws, entry.facing == "left")
    if entry.bristles:
        pixels = mending.with_bristles(trim(pixels), entry.bristles, entry.facing == "left")
    if entry.ropes:
        pixels = mending.with_ropes(trim(pixels), entry.ropes)
    return trim(pixels)
