"""python -m tools.embedding [--fit COCO] [--cache FILE]

Writes the points of the built-in backgrounds; run it when they change. With --fit, it first judges the patch embedding
against the hand-made score on held-out photos, and then fits and writes its weights.
"""

from __future__ import annotations

import argparse
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from scenec.assets.library import starter_pack
from scenec.assets.photo_light import photo_light
from scenec.assets.pixels import background_pixels
from scenec.assets.place_features import place_features
from scenec.assets.records import Light
from scenec.importers.analysis.decoding import decode
from scenec.importers.analysis.painting_out import holes_of
from scenec.importers.analysis.surroundings import far_half, patch_of, place_of
from scenec.importers.analysis.things import Array, Thing
from scenec.importers.coco.annotations import load_split
from scenec.importers.coco.masks import Frame, objects_of
from scenec.importers.coco.splits import find_photo, find_splits
from scenec.importers.vision.embedder import WEIGHTS, Embedder, blocks_of, features_of_patch, features_of_place
from scenec.select.backdrop_fit import light_misfit
from scenec.select.embedding import BUILT_IN_PLACES
from scenec.training.triplets import Pairs, Weights, fit, held_out, ranks

_LEAST_AREA, _MOST_OF_A_KIND, _MOST_TAKEN = 40**2, 2, 0.5  # of an object; in one photo; of a place, by things
_DINO, _AXES, _COLOURS, _LIGHT = 384, 64, 19, 4  # numbers
_COLOUR_GAIN = 0.4  # that fitting starts from
_COLUMNS = "patch", "place", "category", "photo", "photo_light", "place_light"

Table = dict[str, Array]


def examples_in(coco: Path) -> Table:
    rows: list[tuple[object, ...]] = []
    for split in find_splits(coco):
        for photo in load_split(split, Counter()):
            pixels = np.asarray(decode(find_photo(split.photo_folders(), photo.file_name)).convert("RGB"))
            if photo.size == (pixels.shape[1], len(pixels)):
                rows += _examples(photo.asset_id, pixels, objects_of(photo, Frame(photo.size), Counter()).outlined)
    return dict(zip(_COLUMNS, map(np.array, zip(*rows, strict=True)), strict=True))


def _examples(name: str, pixels: Array, things: list[Thing]) -> Iterator[tuple[object, ...]]:
    holes, light, seen = holes_of(things, pixels.shape), photo_light(pixels), Counter[str]()
    for thing in sorted(things, key=lambda thing: -thing.area):
        half = far_half(pixels.shape[1], thing.box)
        is_usable = not thing.crowd and thing.area > _LEAST_AREA and holes[:, half].mean() <= _MOST_TAKEN
        if is_usable and seen[thing.noun] < _MOST_OF_A_KIND:
            seen[thing.noun] += 1
            patch, place = patch_of(pixels, thing.box, thing.mask), place_of(pixels, things, half)
            lights = (light.hardness, *light.color), place_features(pixels[:, half])[:_LIGHT]
            yield features_of_patch(patch), features_of_place(place), thing.noun, name, *lights


def fitted(table: Table, some: Array) -> tuple[Table, Weights, Pairs]:
    """Return the arrays to ship and the weights, both fitted on `some` of the examples, and all the examples' pairs."""
    means = {side: table[side][some].mean(axis=0) for side in ("patch", "place")}
    patches, places = (table[side] - mean for side, mean in means.items())
    vectors = np.concatenate([side[some, :-_COLOURS].reshape(-1, _DINO) for side in (patches, places)])
    variances, axes = np.linalg.eigh(vectors.T @ vectors / len(vectors))
    basis = axes[:, -_AXES:] / variances[-_AXES:].sum() ** 0.5
    blocks = (np.array([blocks_of(row, basis) for row in side]) for side in (patches, places))
    pairs = Pairs(next(blocks), next(blocks), table["category"], table["photo"])
    colour_gains = _COLOUR_GAIN / places[some, -_COLOURS:].std(axis=0) / _COLOURS**0.5
    mixes = (np.array([*[1 / count] * count, 1]) for count in (pairs.patches.shape[1] - 1, pairs.places.shape[1] - 1))
    weights = fit(pairs.only(some), Weights(next(mixes), next(mixes), np.concatenate([np.ones(_AXES), colour_gains])))
    return (
        {"basis": basis, **{f"{side}_mean": mean for side, mean in means.items()}, **weights._asdict()},
        weights,
        pairs,
    )


def judge(table: Table) -> None:
    found: dict[str, list[float]] = {}
    for fold in held_out(table["photo"]):
        _, weights, pairs = fitted(table, ~fold)
        tested, places = pairs.only(fold), table["place_light"][fold]
        costs = {
            "hand-made, on the light of the near half": _hand_made(table["patch"][fold, -_COLOURS:], places),
            "hand-made, on the light of the whole photo": _hand_made(table["photo_light"][fold], places),
            "the embedding": weights.distances(tested),
        }
        for name, some in costs.items():
            found.setdefault(name, []).extend(ranks(some, tested))
    for name, values in found.items():
        print(f"{name:44} {np.mean(values):.3f} +- {np.std(values) / len(values) ** 0.5:.3f}, {len(values)} places")


def _hand_made(cutouts: Array, places: Array) -> Array:
    sources, targets = (
        [Light(hardness=row[0], color=tuple(row[1:_LIGHT])) for row in rows.tolist()] for rows in (cutouts, places)
    )
    return np.array([[light_misfit(source, target) for source in sources] for target in targets])


def write_places() -> None:
    embedder, lines = Embedder(), []
    for asset in starter_pack().backgrounds.values():
        point = embedder.with_background(asset.record, background_pixels(asset)).point
        lines.append(f"{asset.name}\t{' '.join(str(round(100 * value)) for value in point)}\n")
    BUILT_IN_PLACES.write_text("".join(sorted(lines)), encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--fit", type=Path, metavar="COCO", help="a folder in COCO's layout, with its photos")
    parser.add_argument("--cache", type=Path, help="an .npz file that keeps DINOv2's features between runs")
    options = parser.parse_args()
    if options.fit:
        table = dict(np.load(options.cache)) if options.cache and options.cache.exists() else examples_in(options.fit)
        if options.cache:
            np.savez(options.cache, allow_pickle=False, **table)
        judge(table)
        arrays = fitted(table, np.ones(len(table["photo"]), bool))[0]
        np.savez(WEIGHTS, allow_pickle=False, **{name: array.astype(np.float16) for name, array in arrays.items()})
    write_places()


if __name__ == "__main__":
    main()
