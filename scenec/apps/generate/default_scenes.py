"""The scenes of a data set that is given only packs: their classes, evenly, at the sizes that their photos show."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from scenec.assets.classes import PackClass
from scenec.assets.library import Library, open_given, open_library
from scenec.assets.pixels import background_pixels
from scenec.assets.reader import Pack
from scenec.assets.records import Cutout
from scenec.base.chance import chance
from scenec.base.inputs import Input, text_input
from scenec.base.sources import file_error
from scenec.ir import Option, Scene
from scenec.knowledge import lexicon
from scenec.knowledge.distractors import DISTRACTORS
from scenec.select.training_use import USUAL_CANVAS, lottery, usual_height
from scenec.syntax.printer import quoted

_LEAST_SCENES, _FLAT_TURNS = 60, 3  # flat views to each one on the ground
_THINGS_FLAT, _THINGS_ON_THE_GROUND = 7, 3  # at most
_MOST_COVERED = 0.6  # of the canvas, by the boxes of a scene's things
_SMALLER, _LARGER = 0.75, 1.4  # than in its photo
_LEAST_HEIGHT, _MOST_SIDE = 3.0, 90.0  # in percent of the canvas
_UNKNOWN_HEIGHTS = 12.0, 50.0  # of what was cut from no photo
_CUT, _OVERLAPPED = 0.1, 0.15  # the shares of whole things that are
_BACKGROUNDS_SEEN, _GREY = 8, 3  # and the most levels by which the channels of a grey one differ
_CAMERA = "empty 6%\nblur 0..0.9\nexposure -0.6..0.5\nnoise 0..5"
_DISTRACTOR = "optional object x: {others} (height: 8%..20%, role: distractor)"


class _Thing(NamedTuple):
    declaration: str  # its class and pins
    area: float  # the share of the canvas that its box takes


def default_scenes(packs: Sequence[str | Path]) -> list[Input]:
    """Return the scenes that take turns. Raises SceneError if the packs have no cut-outs or solids."""
    given = [open_given(pack) for pack in packs]
    uses = (Option("use", pack if isinstance(pack, str) else pack.name) for pack in given)
    library = open_library(Scene(tuple(uses)), Path(), [pack for pack in given if isinstance(pack, Pack)])
    classes = _classes(library)
    if not classes:
        raise file_error(packs[0], "this pack has no things of its own to draw", "give a .scene or captions")
    taken = {word for name in (*classes, *(known.name for known in library.classes)) for word in _words_for(name)}
    others = [noun for noun in DISTRACTORS if taken.isdisjoint(_words_for(noun))]
    distractors = [_DISTRACTOR.format(others=" | ".join(others))] if others else []
    head = "scene 1", f"canvas {USUAL_CANVAS[0]} x {USUAL_CANVAS[1]}", _CAMERA, *["greyscale 100%"] * _is_grey(library)
    scenes = []
    for is_flat, things in itertools.islice(_dealt(classes), max(_LEAST_SCENES, len(classes))):
        objects = (f"object {name}: {thing.declaration}" for name, thing in zip("abcdefghijkl", things, strict=False))
        text = "\n".join([*head, *["view flat"] * is_flat, *objects, *distractors, ""])
        scenes.append(text_input("<flat>" if is_flat else "<on the ground>", text, False))
    return scenes


_Shelves = list[tuple[Pack, str]]  # the nouns that a class is filed under


def _dealt(classes: dict[str, _Shelves]) -> Iterator[tuple[bool, list[_Thing]]]:
    """Yield for each scene whether it is flat, and its things. Every class has a turn before any has another."""
    names = (name for turn in itertools.count() for name in sorted(classes, key=lambda name: chance(turn, name)))
    deck = (_thing(name, classes[name], number) for number, name in enumerate(names))
    waiting = next(deck)
    for number in itertools.count(1):
        is_flat = bool(number % (_FLAT_TURNS + 1))
        most, things, waiting = _THINGS_FLAT if is_flat else _THINGS_ON_THE_GROUND, [waiting], next(deck)
        while len(things) < most and sum(thing.area for thing in (*things, waiting)) < _MOST_COVERED:
            things.append(waiting)
            waiting = next(deck)
        yield is_flat, things


def _thing(name: str, shelves: _Shelves, number: int) -> _Thing:
    """Return a thing of the class that is about as large, and as whole, as one of its cut-outs was in its photo."""
    example, (low, high), luck = _example(shelves, number), _UNKNOWN_HEIGHTS, chance(number, "whole")
    height = (example and usual_height(example)) or low * (high / low) ** chance(number, "height")
    aspect = (example.size[0] / example.size[1] if example else 1.0) * USUAL_CANVAS[1] / USUAL_CANVAS[0]
    high = max(_LEAST_HEIGHT * _LARGER / _SMALLER, min(_LARGER * height, _MOST_SIDE / max(1.0, aspect)))
    low = high * _SMALLER / _LARGER
    if (example and example.cut) or luck < _CUT:
        pin = "cut: 10%..35%"
    else:
        pin = "overlap: 10%..35%" if (example and example.hidden) or luck > 1 - _OVERLAPPED else "rotate: -8..8"
    return _Thing(f"{quoted(name)} (height: {low:.1f}%..{high:.1f}%, {pin})", aspect * low * high / 100**2)


def _example(shelves: _Shelves, number: int) -> Cutout | None:
    entries = [(pack, entry) for pack, noun in shelves for entry in pack.entries(noun)]
    if not entries:
        return None
    pack, entry = max(entries, key=lambda pair: lottery(pair[1].quality, chance(number, pair[1].id)))
    asset = pack.cutout(entry.id)
    return asset.record if asset else None


def _is_grey(library: Library) -> bool:
    """Whether the user's photos are in greyscale, as far as a few of the backgrounds tell."""
    backgrounds = (asset for pack in library.own_packs for asset in pack.backgrounds.values())
    some = list(itertools.islice(backgrounds, _BACKGROUNDS_SEEN))
    return bool(some) and all(np.ptp(background_pixels(asset)[::4, ::4], axis=2).max() <= _GREY for asset in some)


def _classes(library: Library) -> dict[str, _Shelves]:
    """A pack that lists no classes, as one of format 1 or of models, has its nouns for them."""
    classes: dict[str, _Shelves] = {}
    for pack in library.own_packs:
        nouns = frozenset(filter(pack.can_show, pack.nouns)) | pack.solid_nouns
        filed = {_written(known): nouns & {known.noun, *_kinds_of(known.noun, nouns)} for known in pack.classes}
        for name, some in (filed if any(filed.values()) else {noun: frozenset([noun]) for noun in nouns}).items():
            if some:
                classes.setdefault(name, []).extend((pack, noun) for noun in sorted(some))
    return dict(sorted(classes.items()))


def _written(known: PackClass) -> str:
    """A name with a line break or a control character cannot stand in a scene, but its noun means the same class."""
    return known.name if known.name.isprintable() else known.noun


def _kinds_of(noun: str, nouns: frozenset[str]) -> set[str]:
    """COCO's `person` is filed as a man or a woman."""
    return {other for other in nouns if noun in lexicon.COCO_CLASSES and lexicon.noun(other).category == noun}


def _words_for(name: str) -> set[str]:
    """A bottle is no distractor among `bottle_small` and `bottle_large`."""
    words = name.lower().replace("_", " ").replace("-", " ").split()
    return {*words, *(lexicon.noun(lexicon.singular(word)).category for word in (*words, " ".join(words)))}
