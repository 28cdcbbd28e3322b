"""Opening photos as cameras and editors really save them."""

from __future__ import annotations

import io
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import numpy as np
from PIL import (
    BmpImagePlugin,
    ExifTags,
    Image,
    JpegImagePlugin,
    PngImagePlugin,
    TiffImagePlugin,
    WebPImagePlugin,
)

from scenec.base import limits
from scenec.importers.unusable import Unusable

SUFFIXES = (".jpg", ".jpeg", ".jfif", ".jpe", ".png", ".webp", ".tif", ".tiff", ".bmp")
# Named decoders, because Image.open has its own size limit and knows formats that start other programs.
_DECODERS = (
    JpegImagePlugin.JpegImageFile,
    PngImagePlugin.PngImageFile,
    WebPImagePlugin.WebPImageFile,
    TiffImagePlugin.TiffImageFile,
    BmpImagePlugin.BmpImageFile,
)
_LAST_UNTRANSPOSED = 4  # higher orientations exchange width and height
_SENSOR_BITS = 8, 10, 12, 14  # industrial cameras store these in 16 without scaling them
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


def decode(source: Path | bytes) -> Image.Image:
    """The picture as it is stored, in its own mode."""
    with _as_unusable():
        image = _opened(source if isinstance(source, bytes) else source.read_bytes())
        image.load()
        return image


def shown_size(path: Path) -> tuple[int, int]:
    """The width and height of the photo when it is upright."""
    with _as_unusable():
        image = _opened(path.read_bytes())
    return (image.height, image.width) if orientation_of(image) > _LAST_UNTRANSPOSED else image.size


def _opened(content: bytes) -> Image.Image:
    for decoder in _DECODERS:
        try:
            image = decoder(io.BytesIO(content))
        except (SyntaxError, OSError):  # Pillow's words for a file of another kind
            continue
        if image.width * image.height > limits.PHOTO_PIXELS:
            raise Unusable("photo over 100 megapixels")
        return image
    raise Unusable("not a JPEG, PNG, WebP, TIFF or BMP photo")


def orientation_of(image: Image.Image) -> int:
    """The EXIF orientation; 1 is upright."""
    with suppress(Unusable), _as_unusable():
        value = image.getexif().get(ExifTags.Base.Orientation)
        return int(value) if value in _TURNS else 1
    return 1


def turned(image: Image.Image, orientation: int) -> Image.Image:
    return image.transpose(_TURNS[orientation]) if orientation in _TURNS else image


def in_colour(image: Image.Image) -> Image.Image:
    """8-bit sRGB, with alpha if the file has any."""
    with _as_unusable():
        if image.mode.startswith(("I", "F")):
            return _from_deep_grey(image)
        profile, mode = image.info.get("icc_profile"), "RGBA" if image.has_transparency_data else "RGB"
        if image.mode != "CMYK":
            image = image.convert(mode)  # first, as a colour key or a palette names colours as they are stored
        if profile:
            from PIL import ImageCms

            with suppress(ImageCms.PyCMSError, OSError):  # a broken profile is no reason to lose the photo
                srgb = ImageCms.createProfile("sRGB")
                image = ImageCms.profileToProfile(image, io.BytesIO(profile), srgb, outputMode=mode) or image
        return image if image.mode == mode else image.convert(mode)


def _from_deep_grey(image: Image.Image) -> Image.Image:
    """Return 16-bit or floating-point grey in 8-bit colour. Pillow would clip it at 255."""
    values = np.nan_to_num(np.asarray(image, dtype=np.float32))
    whites = (1.0,) * (image.mode == "F") + tuple(2.0**bits - 1 for bits in _SENSOR_BITS)
    full = next((white for white in whites if values.max() <= white), 65535.0)
    colour = Image.fromarray((values * (255 / full)).round().clip(0, 255).astype(np.uint8)).convert("RGB")
    if "transparency" in image.info:
        colour.putalpha(Image.fromarray(values != image.info["transparency"]))
    return colour


def open_upright(source: Path | bytes) -> Image.Image:
    image = decode(source)
    return turned(in_colour(image), orientation_of(image))


def shrunk(image: Image.Image, longest: int) -> Image.Image:
    size = shrunk_size(image.size, longest)
    return image if size == image.size else image.resize(size, Image.Resampling.LANCZOS, reducing_gap=3)


def shrunk_size(size: tuple[int, int], longest: int) -> tuple[int, int]:
    scale = min(1.0, longest / max(size))
    return max(1, round(size[0] * scale)), max(1, round(size[1] * scale))


@contextmanager
def _as_unusable() -> Iterator[None]:
    try:
        yield
    except (FileNotFoundError, PermissionError, IsADirectoryError):
        raise Unusable("photo missing or unreadable") from None
    except (OSError, ValueError, TypeError, SyntaxError, EOFError, IndexError, Image.DecompressionBombError):
        raise Unusable("photo truncated or damaged") from None
