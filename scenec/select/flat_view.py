"""`view flat`: things lie against the background as on a conveyor or a shelf, with no ground and no perspective.

The background is taken for one wall, on which everything hangs.
"""

from __future__ import annotations

from collections.abc import Sequence
from statistics import median

from scenec.assets.library import Library
from scenec.assets.reader import CutoutAsset
from scenec.base.chance import chance
from scenec.base.diagnostics import SceneError, error
from scenec.base.records import replace
from scenec.ir import Scene
from scenec.knowledge.places import WALL
from scenec.select.backdrop import Backdrop
from scenec.select.cast import BackdropOption, Role
from scenec.select.catalogue import Catalogue
from scenec.select.training_use import usual_height

_ANY_EYE = 0.001, 1000.0  # metres
_LATER_PACK = 2.0
_EXAMPLES, _TALLEST = 12, 60.0  # cut-outs that are measured; percent of the canvas


def laid_flat(scene: Scene, roles: Sequence[Role], catalogue: Catalogue | None) -> list[Role]:
    for place in scene.places:
        raise SceneError(error(place.span, "a flat view has no places", 'name a photo instead: background "belt.jpg"'))
    return [replace(_as_photographed(role, catalogue), medium="wall", lifted=False) for role in roles]


def _as_photographed(role: Role, catalogue: Catalogue | None) -> Role:
    """Return a user's class at the height that their photos give it. Its name may tell nothing of its size."""
    if role.thing.height or role.support or not (catalogue and catalogue.library.is_own_class(role.noun.word)):
        return role
    shelves = catalogue.shelves(role.noun.word)
    assets = (shelf.asset(entry.id) for shelf in shelves for entry in shelf.likely_entries(())[:_EXAMPLES])
    heights = [height for one in assets if isinstance(one, CutoutAsset) and (height := usual_height(one.record))]
    return (
        replace(role, thing=replace(role.thing, height=round(min(median(heights), _TALLEST), 1))) if heights else role
    )


def flat_options(scene: Scene, library: Library, locked: str) -> list[BackdropOption]:
    """Every background that shows nothing which the scene denies, in the order of the seed."""
    seed, denied = scene.value("seed", 0), [absence.noun for absence in scene.absences]
    assets = library.likely_backgrounds([], denied, seed)
    for name in () if library.photo else (scene.value("background", ""), locked):
        assets += library.backgrounds_named(name)
    options = []
    for asset in (asset for asset in dict.fromkeys(assets) if set(denied).isdisjoint(asset.record.shows)):
        record = replace(asset.record, regions=(WALL,), areas=(1.0,), horizon=asset.record.size[1] / 2)
        record = replace(record, camera_range=_ANY_EYE, window=None, depth=False, wall=None, furniture=())
        penalty = _LATER_PACK * (library.rank(asset.pack) + chance(seed, asset.name))
        options.append(BackdropOption(Backdrop(record, asset), penalty, 0.0, {}, ()))
    return sorted(options, key=lambda option: option.penalty)
