"""A lone animal is taken as a wildlife photographer would: from far off with a long lens, against a soft background."""

from __future__ import annotations

import numpy as np

from scenec.assets.plain import PlainAsset
from scenec.assets.records import DIRECT
from scenec.ir import DRAWN_STYLES
from scenec.knowledge.places import OPEN_COUNTRY
from scenec.select.cast import Actor, BackdropOption, Cast

LONG_LENS = 2.0  # times the background's own focal length
_CLEAR_OF_THE_GROUND = 0.03  # metres
_HIGHEST_HORIZON, _NO_DISTANCE = 0.22, 20.0  # what stands above it tells the place


def is_a_lone_animal(cast: Cast) -> bool:
    return len(cast.actors) == 1 and cast.actors[0].role.noun.kind == "animal"


def is_leaping(actor: Actor) -> bool:
    """Return whether it is posed clear of the ground that it belongs on."""
    solid = actor.figure.solid
    is_posed_on_land = actor.blocking is not None and actor.role.stance == "land"
    return bool(solid and is_posed_on_land and solid.mesh.points[:, 1].min() > _CLEAR_OF_THE_GROUND)


def is_a_portrait(cast: Cast, option: BackdropOption) -> bool:
    """Return whether it is one animal, of which no more is said than its looks and the ground that it is on."""
    scene, background = cast.scene, option.backdrop.asset
    if background is None or isinstance(background, PlainAsset) or background.record.id == DIRECT:
        return False
    is_set_up = any(scene.option(key) for key in ("background", "view", "zoom")) or scene.value("style") in DRAWN_STYLES
    if not is_a_lone_animal(cast) or is_set_up or cast.for_training or cast.supplied or scene.letterings:
        return False
    if is_leaping(cast.actors[0]):  # only a firm shadow shows how high
        return False
    role = cast.actors[0].role
    is_free = not (role.thing.is_pinned or role.by_furniture) and all(zone.where == "within" for zone in role.zones)
    is_told_when_soft = all(place.kind == "region" or place.noun in OPEN_COUNTRY for place in scene.places)
    return role.stance in ("land", "water") and is_free and is_told_when_soft


def cost_from_afar(closeness: np.ndarray, horizon: np.ndarray) -> np.ndarray:
    """Return the cost of crops. A zoom is given as a share of the closest, and a horizon as one of the canvas."""
    return np.asarray(-np.log(closeness) + _NO_DISTANCE * np.maximum(0, _HIGHEST_HORIZON - horizon))
