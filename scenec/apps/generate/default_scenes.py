"""The scenes of a data set that is given only packs: their classes, evenly, in the variety that a detector needs."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from scenec.assets.library import Library, open_given, open_library
from scenec.assets.reader import Pack
from scenec.base.inputs import Input, text_input
from scenec.base.sources import file_error
from scenec.ir import Option, Scene
from scenec.knowledge import lexicon
from scenec.knowledge.distractors import DISTRACTORS
from scenec.syntax.printer import quoted

_CANVAS = 640, 480
_FLAT_TURNS = 3  # crowded flat views scored best, if narrowly, in benchmarks/detector
_CAMERA = "empty 6%\nblur 0..0.9\nexposure -0.6..0.5\nnoise 0..5\n"
_FLAT = """view flat
object a: {classes} (height: 20%..60%, rotate: -8..8)
object b: {classes} (height: 15%..45%, overlap: 10%..35%)
object c: {classes} (height: 25%..75%, cut: 10%..35%)
object d: {classes} (height: 10%..30%, rotate: -8..8)
optional object e: {classes} (height: 10%..30%)
optional object f: {classes} (height: 15%..40%, overlap: 10%..35%)
optional object g: {classes} (height: 10%..25%)
"""
_ON_THE_GROUND = """object a: {classes} (height: 20%..55%)
object b: {classes} (height: 12%..35%, overlap: 5%..25%)
optional object c: {classes} (height: 20%..60%, cut: 10%..35%)
optional object d: {classes} (height: 10%..25%)
"""
_DISTRACTOR = "optional object x: {others} (height: 8%..25%, role: distractor)\n"


def default_scenes(packs: Sequence[str | Path]) -> list[Input]:
    """Return the scenes that take turns. Raises SceneError if the packs have no cut-outs or solids."""
    given = [open_given(pack) for pack in packs]
    uses = (Option("use", pack if isinstance(pack, str) else pack.name) for pack in given)
    library = open_library(Scene(tuple(uses)), Path(), [pack for pack in given if isinstance(pack, Pack)])
    classes = _class_names(library)
    if not classes:
        raise file_error(packs[0], "this pack has no things of its own to draw", "give a .scene or captions")
    taken = {word for name in (*classes, *(known.name for known in library.classes)) for word in _words_for(name)}
    others = [noun for noun in DISTRACTORS if taken.isdisjoint(_words_for(noun))]
    distractor = _DISTRACTOR.format(others=" | ".join(others)) if others else ""
    options = " | ".join(map(quoted, classes))
    head = f"scene 1\ncanvas {_CANVAS[0]} x {_CANVAS[1]}\n{_CAMERA}"
    scenes = [("<flat>", _FLAT)] * _FLAT_TURNS + [("<on the ground>", _ON_THE_GROUND)]
    return [text_input(name, head + body.format(classes=options) + distractor, False) for name, body in scenes]


def _class_names(library: Library) -> list[str]:
    """A pack that lists no classes, as one of format 1 or of models, has its nouns for them."""
    names = []
    for pack in library.own_packs:
        nouns = frozenset(filter(pack.can_show, pack.nouns)) | pack.solid_nouns
        filed = [known.name for known in pack.classes if nouns & {known.noun, *_kinds_of(known.noun, nouns)}]
        names += filed or sorted(nouns)
    return list(dict.fromkeys(names))


def _kinds_of(noun: str, nouns: frozenset[str]) -> set[str]:
    """COCO's `person` is filed as a man or a woman."""
    return {other for other in nouns if noun in lexicon.COCO_CLASSES and lexicon.noun(other).category == noun}


def _words_for(name: str) -> set[str]:
    """A bottle is no distractor among `bottle_small` and `bottle_large`."""
    words = name.lower().replace("_", " ").replace("-", " ").split()
    return {*words, *(lexicon.noun(lexicon.singular(word)).category for word in (*words, " ".join(words)))}
