"""Baking one view of a place into a pack."""

from __future__ import annotations

import zlib
from collections.abc import Iterable
from pathlib import Path

import cv2
import numpy as np
from PIL import Image

from scenec.assets import writer
from scenec.assets.licences import ALL_APPLY
from scenec.assets.records import Background, Credit
from scenec.base.records import replace
from scenec.knowledge.places import BARE, SKY, TABLE_TOP, WALL
from tools.places import surveying
from tools.places.developing import developed
from tools.places.dressing.rooms import table_before_the_camera
from tools.places.exposure import Exposure, exposed
from tools.places.lights import LIGHTS, lighting_of, recorded_light
from tools.places.recipes import Recipe
from tools.places.site import Site
from tools.places.skies import SKIES, sky_texture
from tools.places.views import View

_OWN_WORK = Credit("the scenec authors", "CC0-1.0", "modelled in tools/places")
_USUAL_QUALITY, _QUALITY = 0.95, 0.85
_PHOTO_ENCODING, _DRAWN_ENCODING = 46, 41  # AVIF's quality
_LESSER_WIDTH = 1280
_WALL_PERCENTILE = 12  # the nearer pixels are a side wall
_BLOCK = 16  # pixels; the encoder spends least on an edge that follows its blocks


def id_of(recipe: Recipe, view: View) -> str:
    return f"{recipe.name}-view-{recipe.views.index(view) + 1}"


def bake(recipe: Recipe, view: View, is_clipart: bool, sources: Path, folder: Path, width: int = 0) -> Background:
    """Write the view into the pack's folder, and return its record. `width` is for a quick trial."""
    asset_id, view = id_of(recipe, view), replace(view, width=width or _width(recipe, view, is_clipart))
    site, ambience = Site(recipe.name, view, is_clipart, sources), LIGHTS[recipe.light]
    recipe.build(site)
    if view.ground:
        table_before_the_camera(site)
    is_outdoors = "outdoor" in ambience.attributes
    seed = zlib.crc32(recipe.name.encode()) % SKIES if is_outdoors else None
    skies = sky_texture(recipe.light, seed, is_clipart), sky_texture(recipe.light, None, is_clipart)
    exposure = exposed(site, lighting_of(ambience, is_clipart), skies)
    regions, labels = surveying.labels_of(exposure, view)
    undressing = surveying.undressing_of(site, exposure, is_outdoors and SKY in regions)
    is_room = not is_outdoors and (WALL in regions or TABLE_TOP in regions)
    in_sight = [site.things[number].nouns for number in (0, *surveying.things_in_sight(exposure))]
    record = Background(
        asset_id,
        view.size,
        regions,
        view.eye.horizon,
        view.height,
        (view.height * view.slack[0], view.height * view.slack[1]),
        view.eye.focal,
        _credit(site.credits),
        settings=_words(recipe.settings),
        attributes=(*ambience.attributes, *_words(recipe.looks)),
        shows=tuple(
            dict.fromkeys(noun for nouns in (*in_sight, *(p.shows for p in undressing.pieces)) for noun in nouns)
        ),
        suits=_words(recipe.suits),
        quality=_USUAL_QUALITY if recipe.is_usual else _QUALITY,
        light=recorded_light(ambience, view, is_clipart),
        window=surveying.window_of(site),
        focus=None if is_clipart or not view.blur else (view.focus, view.blur * view.width / 1000),
        wall=_wall(exposure, view) if is_room else None,
        furniture=surveying.furniture_of(site, exposure, undressing.numbers) if is_room else (),
        square=is_room and not (view.turn or view.ground),
        encoding="avif",
        dressing=undressing.pieces,
        special=not recipe.is_usual,
        ways=surveying.ways_of(site),
    )
    quality = _DRAWN_ENCODING if is_clipart else _PHOTO_ENCODING
    record = writer.add_background(
        folder, record, developed(exposure.full, view, is_clipart), Image.fromarray(labels[1::2, 1::2]), quality
    )
    if record.dressing:
        pictures = zip((exposure.bare, exposure.peeled), undressing.owners.transpose(2, 0, 1), strict=True)
        bare, peeled = (_only_where(developed(traced, view, is_clipart), wanted) for traced, wanted in pictures)
        writer.add_undressed(folder, record, bare, peeled, Image.fromarray(undressing.owners), quality - 9)
    if is_room or WALL in regions:
        writer.add_depth(folder, record, surveying.depths_of(exposure, view))
    return record


def _width(recipe: Recipe, view: View, is_clipart: bool) -> int:
    """Return fewer pixels for what is seldom seen, and for clip art, whose flat colours bear enlarging."""
    return (
        view.width if (recipe.is_usual or BARE in recipe.looks) and not is_clipart else min(view.width, _LESSER_WIDTH)
    )


def _words(text: str) -> tuple[str, ...]:
    return tuple(text.split(", ")) if text else ()


def _wall(exposure: Exposure, view: View) -> float:
    if not view.turn or WALL not in exposure.regions:
        return view.z
    seen = exposure.seen_bare
    return round(float(np.percentile(seen.depths[seen.regions == exposure.regions.index(WALL)], _WALL_PERCENTILE)), 2)


def _only_where(picture: Image.Image, owners: np.ndarray) -> Image.Image:
    """Return the picture, grey wherever no piece of dressing will ever uncover it."""
    owned = cv2.dilate(np.ascontiguousarray(owners), np.ones((3, 3), np.uint8)).astype(np.float32)
    blocks = (
        cv2.resize(owned, (-(-picture.width // _BLOCK), -(-picture.height // _BLOCK)), interpolation=cv2.INTER_AREA) > 0
    )
    mask = blocks.repeat(_BLOCK, axis=0).repeat(_BLOCK, axis=1)[: picture.height, : picture.width]
    return Image.composite(picture, Image.new("RGB", picture.size, "gray"), Image.fromarray(mask))


def _credit(borrowed: Iterable[Credit]) -> Credit:
    """Return one credit for all that the view was made from. Sources are given by collection, not by item."""
    credits = [*borrowed, _OWN_WORK]
    authors = dict.fromkeys(author for credit in credits for author in credit.author.split("; "))
    licences = sorted(
        {licence for credit in credits for licence in credit.licence.split(ALL_APPLY)} - {_OWN_WORK.licence}
    )
    sources = dict.fromkeys(source.partition(": ")[0] for credit in credits for source in credit.source.split("; "))
    return Credit("; ".join(authors), ALL_APPLY.join(licences) or _OWN_WORK.licence, "; ".join(sources))
