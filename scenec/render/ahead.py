"""Decoding what a picture will need on another core, while the first solves the layout."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import islice
from threading import Thread

from scenec.assets.pixels import background_pixels
from scenec.assets.reader import BackgroundAsset, SolidAsset
from scenec.base.diagnostics import SceneError
from scenec.render.solids.textures import rip_map

_MOST_TEXTURES = 24  # so that the first are still in the cache when they are wanted


@contextmanager
def decoding_ahead(background: BackgroundAsset | None, solids: Sequence[SolidAsset]) -> Iterator[None]:
    """Fill the caches meanwhile. Any damage is left for whoever asks for those pixels to report."""
    textures = dict.fromkeys((s, part.texture) for s in solids for part in s.record.parts if part.texture is not None)

    def decode() -> None:
        with suppress(SceneError):
            for solid in solids:
                _ = solid.digest  # the lock wants it first
            if background:
                background_pixels(background)
            for solid, number in islice(textures, _MOST_TEXTURES):
                rip_map(solid, number)

    thread = Thread(target=decode)
    thread.start()
    try:
        yield
    finally:
        thread.join()
