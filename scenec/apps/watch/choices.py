"""The cut-outs, solids and backgrounds that could take the place of those in a picture."""

from __future__ import annotations

import heapq
import io

from PIL import Image

from scenec.assets.library import Library
from scenec.assets.pixels import background_pixels, cutout_pixels
from scenec.assets.reader import BackgroundAsset, CutoutAsset, SolidAsset
from scenec.knowledge import lexicon
from scenec.layout.placed import Layout
from scenec.render.solids.portrait import portrait
from scenec.select.backgrounds import rank_backgrounds
from scenec.select.catalogue import catalogue_of
from scenec.syntax.editing.pins import BACKGROUND

Asset = CutoutAsset | SolidAsset | BackgroundAsset

_MOST = 48
_THUMBNAIL_SIDE = 256


class Choices:
    """For one compiled picture. Each strip is worked out when first asked for, to keep it off the path of a save."""

    def __init__(self, layout: Layout, library: Library | None) -> None:
        self._layout, self._library = layout, library
        self._strips: dict[str, dict[str, Asset]] = {}

    def offered_for(self, owner: str) -> dict[str, Asset]:
        """By name, best first. What is drawn now is always among them."""
        drawn = self._drawn(owner)
        if drawn and self._library and owner not in self._strips:
            best = self._backgrounds(self._library) if owner == BACKGROUND else self._things(self._library, owner)
            self._strips[owner] = {asset.name: asset for asset in (*best, *drawn)}
        return self._strips.get(owner, {})

    def _drawn(self, owner: str) -> list[Asset]:
        actors = (actor for actor in self._layout.cast.actors if actor.role.thing.id == owner)
        pinnable = [actor.figure.asset for actor in actors if actor.lacks is None]  # a figure is built, not chosen
        assets = [self._layout.view.option.backdrop.asset] if owner == BACKGROUND else [*pinnable]
        return [asset for asset in assets if asset]

    def _things(self, library: Library, owner: str) -> list[CutoutAsset | SolidAsset]:
        role = next(actor.role for actor in self._layout.cast.actors if actor.role.thing.id == owner)
        wanted = {lexicon.same_attribute(look.value) for look in role.thing.attributes}
        ranked = (
            (
                (
                    -len(wanted.intersection(entry.words)),
                    shelf.distance,
                    library.rank(shelf.pack),
                    not shelf.holds_solids,
                    -entry.quality,
                ),
                entry.id,
                shelf,
            )
            for shelf in catalogue_of(library).shelves(role.noun.word)
            for entry in shelf.entries
        )
        best = heapq.nsmallest(_MOST, ranked, key=lambda row: row[:2])
        return [asset for _, asset_id, shelf in best if (asset := shelf.asset(asset_id))]

    def _backgrounds(self, library: Library) -> list[BackgroundAsset]:
        """Those that show what the scene says as well as any does."""
        cast = self._layout.cast
        options = rank_backgrounds(cast.scene, [actor.role for actor in cast.actors], list(cast.supplied), library)
        options = [option for option in options if not any(note.severity == "error" for note in option.notes)]
        least = min((option.shortfall for option in options), default=0)
        return [s.backdrop.asset for s in options if s.backdrop.asset and s.shortfall <= least + 1][:_MOST]


def description(asset: Asset) -> str:
    record = asset.record
    subjects = asset.record.settings[:2] if isinstance(asset, BackgroundAsset) else (asset.record.noun,)
    return ", ".join((*subjects, *record.attributes))


def thumbnail(asset: Asset) -> bytes:
    """As WebP. Decoded past the caches, or a strip would push out what the next compile needs."""
    if isinstance(asset, CutoutAsset):
        image = Image.frombytes("RGBa", asset.record.size, cutout_pixels.__wrapped__(asset).tobytes()).convert("RGBA")
    elif isinstance(asset, SolidAsset):
        square = Image.frombytes("RGBa", (_THUMBNAIL_SIDE,) * 2, portrait(asset, _THUMBNAIL_SIDE).tobytes())
        image = square.convert("RGBA")
        image = image.crop(image.getbbox())  # as a cut-out is, since the page stretches it over the thing's box
    else:
        image = Image.fromarray(background_pixels.__wrapped__(asset))
    image.thumbnail((_THUMBNAIL_SIDE, _THUMBNAIL_SIDE))
    encoded = io.BytesIO()
    image.save(encoded, "WEBP", quality=85, method=0)
    return encoded.getvalue()
