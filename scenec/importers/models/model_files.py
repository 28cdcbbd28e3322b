"""The files that one model is made of. None may lie outside the imported folder."""

from __future__ import annotations

import os
from pathlib import Path, PureWindowsPath

from PIL import Image

from scenec.base import limits
from scenec.importers.analysis.decoding import decode
from scenec.importers.unusable import Unusable

LARGEST_TEXTURE = 1024


class ModelFiles:
    def __init__(self, model: Path, folder: Path) -> None:
        self.model, self._folder = model, folder.resolve()
        self.notes: list[str] = []  # what its owner should know
        self._bytes_left = limits.MODEL_BYTES
        self._texels_left = limits.MODEL_TEXELS

    def read(self, path: Path) -> bytes:
        if not path.resolve().is_relative_to(self._folder):
            raise Unusable("model that needs a file outside the imported folder")
        try:
            self._bytes_left -= path.stat().st_size
            if self._bytes_left < 0:
                raise Unusable(f"model over {limits.MODEL_BYTES >> 20} MB")
            return path.read_bytes()
        except OSError as problem:
            raise Unusable(f"model that cannot be read: {problem.strerror}") from None

    def named(self, name: str) -> bytes | None:
        """A file that the model names, if it is there. Of a path on someone's machine, only the file's name counts."""
        written = PureWindowsPath(name)
        path = self.model.parent.joinpath(*((written.name,) if written.anchor or ":" in name else written.parts))
        if not name.isprintable():
            return None
        if not Path(os.path.realpath(path)).is_relative_to(self._folder):
            raise Unusable("model that needs a file outside the imported folder")
        return self.read(path) if os.path.isfile(path) else None

    def texture(self, name: str, content: bytes | None) -> Image.Image | None:
        """The picture as RGBA at a size fit for a pack, or None, with a note, if it cannot be had."""
        try:
            if content is None:
                raise Unusable("no such file")
            image = decode(content).convert("RGBA")
        except Unusable as reason:
            self.notes.append(f"its texture {name!r} is left out ({reason})")
            return None
        self._texels_left -= image.width * image.height
        if self._texels_left < 0:
            raise Unusable(f"model with over {limits.MODEL_TEXELS // 10**6} megapixels of textures")
        # Each band is shrunk apart, which keeps the colours that lie under transparent texels.
        bands = image.split()
        for band in bands:
            band.thumbnail((LARGEST_TEXTURE, LARGEST_TEXTURE), Image.Resampling.LANCZOS)
        return Image.merge("RGBA", bands)


def check_triangles(count: int) -> None:
    if count > limits.MODEL_TRIANGLES:
        raise Unusable(f"model over {limits.MODEL_TRIANGLES:,} triangles")
