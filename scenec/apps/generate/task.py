"""Making one picture with its labels. The local pool and a cluster both run `make_pictures`, and nothing else."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache

import cv2

from scenec import english
from scenec.apps.generate.plan import Task, Template
from scenec.apps.generate.splits import SPLITS, wanted_split, withheld_by_split
from scenec.assets.damage import DamagedPack
from scenec.assets.library import Library
from scenec.assets.licences import credit_text
from scenec.base import limits
from scenec.base.chance import lucky_number
from scenec.base.diagnostics import SceneError, Source
from scenec.base.inputs import Input
from scenec.base.records import replace
from scenec.check.variation import varies
from scenec.driver.compiler import Compilation, Options
from scenec.driver.frontend import with_options
from scenec.importers.own.named_photo import PhotoAsset
from scenec.ir import Option, Scene
from scenec.layout.lock import print_lock
from scenec.layout.scars import scars_in_sight
from scenec.outputs.actions import actions_of
from scenec.outputs.drawn import assets_used
from scenec.outputs.graph import Json
from scenec.outputs.labels import labels_of, licences_of, triplets_of, with_polygons
from scenec.select.unshown import as_shown
from scenec.select.withholding import Withheld, unlabelled_in
from scenec.syntax import print_scene

_TRIES = 3  # seeds for one picture, since one sample of a scene may be impossible and the next not
_SAMPLES_FOR_A_SPLIT = 12
_POORER_BACKGROUND = 9.0  # of penalty, of which luck is up to 3.5
_PIN_WITHHELD = 1000  # the loss of a split that lacks a pinned asset


@dataclass(frozen=True)
class Made:
    """One picture's record and files. Workers return them and write nothing, so they need no shared disk."""

    number: int
    record: Json  # its labels, or under "failure" why there is no picture
    files: dict[str, bytes] = field(default_factory=dict)


def stem_of(number: int) -> str:
    return f"{number:06}"


def failed(task: Task, reason: str) -> Made:
    return Made(task.number, {"source": task.template.origin, "failure": reason})


def make_pictures(tasks: Sequence[Task]) -> list[Made]:
    cv2.setNumThreads(1)  # there is a worker for each core already
    return [_make(task) for task in tasks]


def _make(task: Task) -> Made:
    reason = ""
    for attempt in range(_TRIES):
        try:
            compilation, split = _compiled(task, attempt)
            return _labelled(task, _without_scars(task, compilation), split)
        except DamagedPack:  # it would spoil picture after picture
            raise
        except SceneError as problem:
            reason = reason or "; ".join(d.message for d in problem.diagnostics if d.severity == "error")
        except Exception as problem:  # a fault of ours in one scene must not cost the whole run
            return failed(task, f"internal error: {problem!r}")
    return failed(task, reason)


@lru_cache(maxsize=64)
def _parsed(template: Template, options: Options) -> Compilation:
    given = Input(Source(template.origin, template.text), template.is_english, "any")
    return Compilation(given, options, template.folder / "any.scene", merges=False)


_libraries: dict[tuple[object, ...], Library | None] = {}


def _compiled(task: Task, attempt: int) -> tuple[Compilation, str]:
    """Return the compilation of one attempt at the picture, and its split."""
    recipe, first = task.recipe, _parsed(task.template, task.recipe.options)
    base = first.draft.scene.value("seed", 0) if recipe.seed is None else recipe.seed
    seed, wanted = lucky_number(base, task.number, attempt), wanted_split(task.number, recipe.validation, base)
    unlimited = _variant(task, seed)
    if not recipe.validation or unlimited.library is None:
        return unlimited, wanted
    shares = withheld_by_split(unlimited.library, recipe.validation, recipe.seed or 0)
    # A picture goes to the other split when its own lacks the background or the pose that it needs.
    choices = [(_variant(task, seed, shares[split]), split) for split in sorted(SPLITS, key=wanted.__ne__)]
    best = min(choices, key=lambda choice: _loss(choice[0], unlimited, shares[choice[1]]))
    # Rare classes have no photo to spare for validation, so another sample of the scene is drawn for it.
    for again in range(_SAMPLES_FOR_A_SPLIT * (best[1] != wanted and varies(first.draft.scene))):
        limited, free = (_variant(task, lucky_number(seed, again), names) for names in (shares[wanted], frozenset()))
        if not _loss(limited, free, shares[wanted]):
            return limited, wanted
    return best


def _without_scars(task: Task, compilation: Compilation) -> Compilation:
    """Return the compilation, or the same with whole cut-outs if the layout cannot keep their scars out of sight."""
    options, cards = compilation.options, (actor.figure.card for actor in compilation.cast.actors)
    if options.withheld is None or all(card is None or card.record.is_whole for card in cards):
        return compilation
    with suppress(SceneError):
        if not scars_in_sight(compilation.placement.placed, compilation.placement.view.camera):
            return compilation
    return _with_options(task, replace(options, withheld=replace(options.withheld, scarred=True)))


def _variant(task: Task, luck: int, withheld: frozenset[str] = frozenset()) -> Compilation:
    seed = luck % limits.SEED + 1
    return _with_options(task, replace(task.recipe.options, seed=seed, withheld=Withheld(withheld, task.labelled)))


def _with_options(task: Task, options: Options) -> Compilation:
    variant = _parsed(task.template, task.recipe.options).variant(options)
    scene = variant.scene
    key = task.template.folder, options.packs, scene.packs, scene.value("style"), scene.value("licence")
    if key not in _libraries:  # one library for all pictures keeps their decoded assets too
        _libraries[key] = variant.library
    variant.library = _libraries[key]
    return variant


def _loss(limited: Compilation, unlimited: Compilation, withheld: frozenset[str]) -> float:
    """Return how much worse the picture gets when those assets are withheld."""
    try:
        cast, best = limited.cast, unlimited.cast
    except DamagedPack:
        raise
    except SceneError:
        return float("inf")
    pinned = {cast.scene.value("background"), *(thing.asset for thing in cast.scene.objects)}
    option, best_option = cast.backdrop_options[0], best.backdrop_options[0]
    poorer = option.shortfall - best_option.shortfall + (option.penalty > best_option.penalty + _POORER_BACKGROUND)
    more_warnings = max(0, len(cast.warnings) - len(best.warnings))
    return more_warnings + max(0.0, poorer) + _PIN_WITHHELD * bool(pinned & withheld)


def _labelled(task: Task, compilation: Compilation, split: str) -> Made:
    layout, stem = compilation.placement, stem_of(task.number)
    instances = labels_of(layout).instances
    credits = {asset.name: asset.record.credit for asset in assets_used(layout)}
    shown = as_shown(layout.cast, layout.view.option.unshown)
    classes = compilation.library.classes if compilation.library else ()
    is_faithful = task.template.is_english and not compilation.warnings
    image = f"{stem}{task.recipe.suffix}"
    record = {
        "source": task.template.origin,
        "file_name": image,
        "size": layout.view.canvas,
        "split": split,
        "caption": task.template.text if is_faithful else english.to_text(shown, reads_back=False),
        "instances": list(map(with_polygons, instances)),  # here, since the set is put together on one core
        "relations": list(triplets_of(layout, instances)),
        "actions": list(actions_of(layout, shown, instances, compilation.warnings)),
        "unlabelled": sorted(unlabelled_in(layout.view.option, task.labelled | {known.noun for known in classes})),
        "licences": licences_of(layout),
        "credits": {name: credit_text(credit) for name, credit in credits.items()},
        "warnings": [warning.message for warning in compilation.warnings],
    }
    files = {f"images/{image}": compilation.emit("image", task.recipe.suffix)}
    files |= {f"{kind}/{stem}.png": compilation.emit(kind) for kind in task.recipe.maps}
    return Made(task.number, record, files | _sources(compilation, stem))


def _sources(compilation: Compilation, stem: str) -> dict[str, bytes]:
    """Return the files that the picture can be rebuilt from: its .scene, its lock, and any background photo."""
    scene, lock, files = _without_comments(compilation.scene), compilation.lock, {}
    photo = compilation.placement.view.option.backdrop.asset
    if isinstance(photo, PhotoAsset):
        files = {f"scenes/{photo.digest}/{path.name}": path.read_bytes() for path in photo.files}
        copy = f"{photo.digest}/{photo.files[0].name}"
        scene = with_options(scene, [Option("background", copy)])
        lock = replace(lock, view=replace(lock.view, asset=copy))
    texts = {f"scenes/{stem}.scene": print_scene(scene), f"scenes/{stem}.scene.lock": print_lock(lock)}
    return files | {name: text.encode() for name, text in texts.items()}


def _without_comments(scene: Scene) -> Scene:
    """Return the scene without the template's comments, which speak of choices that it no longer has."""
    return Scene(tuple(replace(statement, comments=(), remark="") for statement in scene.statements))
