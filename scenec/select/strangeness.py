"""How odd it would be to find the objects in a background."""

from __future__ import annotations

from collections.abc import Sequence

from scenec.assets.records import Background
from scenec.ir import Scene
from scenec.knowledge import lexicon, things
from scenec.knowledge.conditions import is_snowy
from scenec.knowledge.places import SKY, SNOW, WATER, labels_of
from scenec.select.cast import Role

_WRONG_SIDE_OF_DOOR = 2.5
_NO_USUAL_SETTING, _EACH_RARER_SETTING, _RAREST_SETTING = 1.2, 0.3, 0.9
_AT_HOME, _EACH_RARER_GROUND, _RAREST_GROUND = 0.2, 0.5, 5
_IF_IT_SUITS, _UNDER_SNOW = 0.3, 0.6  # shares of the cost that remain
_AMPLE = 0.12  # of the background


def strangeness_of(roots: Sequence[Role], record: Background, scene: Scene) -> float:
    """The mean over the kinds of thing. Large ones count for more: a bus with a cup is a street scene."""
    kinds = dict.fromkeys((_deciding_noun(role), role.medium, bool(role.zones or role.by_furniture)) for role in roots)
    weights = {kind: things.extent(kind[0]) ** 0.5 for kind in kinds}
    mean = sum(_strangeness(*kind, record) * weight / sum(weights.values()) for kind, weight in weights.items())
    is_under_snow = SNOW in record.regions and is_snowy(scene.value("season", ""), scene.value("weather", ""))
    return mean * (_UNDER_SNOW if is_under_snow else 1)


def is_wrong_side_of_door(noun: lexicon.Noun, record: Background) -> bool:
    sides = noun.traits & {"indoor", "outdoor"}
    return len(sides) == 1 and bool({"indoor", "outdoor"} - sides & set(record.attributes))


def _deciding_noun(role: Role) -> lexicon.Noun:
    """Its own noun, or that of what it rides, on which its likely place depends."""
    extras = (lexicon.noun(extra.noun) for extra in role.extras)
    return next((noun for noun in extras if "rideable" in noun.traits), role.noun)


def _strangeness(noun: lexicon.Noun, medium: str, is_placed: bool, record: Background) -> float:
    setting = next((i for i, kind in enumerate(noun.settings) if kind in record.settings), None)
    cost = _NO_USUAL_SETTING if setting is None else min(_RAREST_SETTING, _EACH_RARER_SETTING * setting)
    cost += _WRONG_SIDE_OF_DOOR * is_wrong_side_of_door(noun, record)
    cost *= _IF_IT_SUITS if noun.category in record.suits else 1
    if is_placed or medium == "air":
        return cost
    areas = dict(zip(record.regions, record.areas or [1.0] * len(record.regions), strict=False))
    usual = [place for place in noun.places if (place in WATER) == (medium == "water") and place != SKY]
    if setting == 0 and set(usual[:1]) & set(record.regions):  # a street has little pavement, but enough
        return cost + _AT_HOME
    ample = (i for i, place in enumerate(usual) if sum(areas.get(label, 0) for label in labels_of(place)) > _AMPLE)
    return cost + _EACH_RARER_GROUND * min(_RAREST_GROUND, next(ample, _RAREST_GROUND))
