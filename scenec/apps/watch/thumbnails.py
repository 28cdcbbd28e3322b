"""Small pictures of what could be drawn, as WebP."""

from __future__ import annotations

import io
import threading
from functools import lru_cache
from pathlib import Path
from typing import Any

from PIL import Image

from scenec.assets.pixels import background_pixels, cutout_pixels
from scenec.assets.reader import BackgroundAsset, CutoutAsset, SolidAsset
from scenec.base.diagnostics import Source
from scenec.base.inputs import Input
from scenec.base.records import replace
from scenec.driver.compiler import Compilation, Options
from scenec.ir import NO_BACKGROUND, Object, Ref, Scene
from scenec.knowledge.relations import kind_of
from scenec.render.solids.portrait import portrait
from scenec.syntax import print_scene

Asset = CutoutAsset | SolidAsset | BackgroundAsset

_SIDE = 256
_ONE_AT_A_TIME = threading.Lock()  # a strip asks for many at once, and must leave a drag some of the processor


def of_asset(asset: Asset) -> bytes:
    """Decoded past the caches, or a strip would push out what the next compile needs."""
    with _ONE_AT_A_TIME:
        if isinstance(asset, CutoutAsset):
            pixels = cutout_pixels.__wrapped__(asset).tobytes()
            return _small(Image.frombytes("RGBa", asset.record.size, pixels).convert("RGBA"))
        if isinstance(asset, SolidAsset):
            return _small(Image.frombytes("RGBa", (_SIDE, _SIDE), portrait(asset, _SIDE).tobytes()).convert("RGBA"))
        return _small(Image.fromarray(background_pixels.__wrapped__(asset)))


def as_described(compilation: Compilation, thing: Object, pins: dict[str, Any]) -> bytes:
    """Return the thing alone with these pins, painted and dressed as the scene says."""
    scene = compilation.scene
    worn = [r for r in scene.relations if r.subject == Ref(thing.id) and kind_of(r).fixes == "worn" and not r.negated]
    looks = tuple(look for look in thing.attributes if look.key not in ("pose", "action", "expression"))
    settings = (option for option in scene.options if option.key in ("style", "use", "licence"))
    alone = Object(thing.id, thing.noun, looks, **pins)
    text = print_scene(Scene((*settings, alone, *worn, *(scene.by_id[relation.object.id] for relation in worn))))
    options = Options(compilation.options.packs, size=(_SIDE, _SIDE), background=NO_BACKGROUND, allow_missing=True)
    with _ONE_AT_A_TIME:
        return _drawn(text, replace(options, style=compilation.options.style), compilation.scene_file)


def webp(image: Image.Image) -> bytes:
    encoded = io.BytesIO()
    image.save(encoded, "WEBP", quality=85, method=0)
    return encoded.getvalue()


@lru_cache(maxsize=256)
def _drawn(text: str, options: Options, scene_file: Path | None) -> bytes:
    return _small(Compilation(Input(Source("<thumbnail>", text), False, "thumbnail"), options, scene_file).image)


def _small(image: Image.Image) -> bytes:
    image = image.crop(image.getbbox())
    image.thumbnail((_SIDE, _SIDE))
    return webp(image)
