"""How odd it would be to find the objects in a background."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec import Struct

from scenec.assets.records import Background
from scenec.ir import Object, Scene
from scenec.knowledge import lexicon, things
from scenec.knowledge.animals.habits import DRINKING
from scenec.knowledge.conditions import is_snowy
from scenec.knowledge.flight import RUNWAY, needs_a_runway
from scenec.knowledge.places import BARE, GROUND, GROWN_UPS_ONLY, ROAD, SEA, SKY, SNOW, VERGES, WATER, labels_of
from scenec.knowledge.poses import AT_REST, BOISTEROUS
from scenec.knowledge.relations import kind_of
from scenec.knowledge.terrain import BALLAST, PAVED, RAILS
from scenec.knowledge.ways import is_a_car
from scenec.select.cast import Role
from scenec.select.completion.implied import is_implied
from scenec.select.landscape import names_for
from scenec.select.setting_off import is_built_up, suits_a_bare_place

_WRONG_SIDE_OF_DOOR = 2.5
_NO_USUAL_SETTING, _EACH_RARER_SETTING, _RAREST_SETTING = 2.6, 0.9, 1.9
_AT_HOME, _EACH_RARER_GROUND, _RAREST_GROUND = 0.2, 0.5, 5
_IF_IT_SUITS, _UNDER_SNOW = 0.3, 0.6  # shares of the cost that remain
_UNCALLED_FOR, _HALF_CALLED_FOR = 6.0, 1.5
_NEVER_BARE = 30.0  # a scene that tells of something needs a place
_NOWHERE_IN_PARTICULAR, _FOR_AN_ANIMAL = 3.2, 0.4  # what a bare place costs a thing, and a living one besides
_NO_PLACE_FOR_IT, _THAWED, _LITTLE_WATER = 2.0, 5.0, 4.0
_BY_WATER = 0.9  # a park with no lake comes first, unless the thing belongs by one
_ANYWHERE = 0.1  # the weight left to a person, whose things say more about the place than they do
_AT_WORK = 2.0  # and that of one who has a place of work or play
_NO_PLOT, _LEAST_PLOT = 5.0, 0.07  # the second is a share of the background
_OUT_OF_PLACE, _LARGEST_CARRIED = 4.0, 1.5  # the second is in metres
_NO_ROOM, _BANK_IN_THE_WAY = 5.0, 2.5
_AMPLE = 0.12  # of the background


class Calls(Struct, frozen=True):
    """What in a scene might call for a special place, such as a hospital."""

    named: frozenset[str]  # the words for its places and scenery
    implied: frozenset[str]  # the places that those are most like, and those where its things belong
    nouns: frozenset[str]
    is_wintry: bool
    is_a_still_life: bool  # of things that could be set down anywhere

    @classmethod
    def of(cls, scene: Scene, roles: Sequence[Role], supplied: Sequence[Object]) -> Calls:
        roots = [role for role in roles if not role.support]
        said = [*(place.noun for place in scene.places), *(thing.noun for thing in supplied)]
        settings = [place.noun for place in scene.places if place.kind == "setting"]
        kinds = [*map(lexicon.noun, settings), *(role.noun for role in roles)]
        nouns = (word for role in roles for word in (role.noun.word, role.noun.category, *role.noun.broader[:2]))
        named = (name for word in said for name in names_for(word))
        return cls(
            frozenset(named),
            frozenset(kind for noun in kinds for kind in things.settings_of(noun)[:1]),
            frozenset(nouns),
            is_snowy(scene.value("season", ""), scene.value("weather", ""))
            or any(SNOW in (noun.category, *noun.places) for noun in (*kinds, *map(lexicon.noun, said))),
            suits_a_bare_place(roots, scene) and not supplied,
        )

    def surprise_of(self, record: Background) -> float:
        """The cost of a special place that nothing calls for, or for which the scene's word is only a second name."""
        if SNOW in record.regions and not (self.is_wintry or self.named.intersection(record.settings)):
            return _HALF_CALLED_FOR + _UNCALLED_FOR * record.special
        if BARE in record.attributes:
            return 0.0 if self.is_a_still_life else _NEVER_BARE
        if not record.special or (self.named | self.implied).intersection(record.settings[:1]):
            return 0.0
        if self.nouns.intersection(record.suits):
            return 0.0
        return _HALF_CALLED_FOR if self.named.intersection(record.settings) else _UNCALLED_FOR


def strangeness_of(roots: Sequence[Role], record: Background, scene: Scene) -> float:
    """The mean over the kinds of thing. Large ones count for more: a bus with a cup is a street scene."""
    kinds = dict.fromkeys((_deciding_noun(role), role.medium, bool(role.zones or role.by_furniture)) for role in roots)
    weights = {kind: _weight_of(kind[0]) for kind in kinds}
    mean = sum(_strangeness(*kind, record) * weight / sum(weights.values()) for kind, weight in weights.items())
    is_under_snow = SNOW in record.regions and is_snowy(scene.value("season", ""), scene.value("weather", ""))
    is_thawed = SNOW not in record.regions and any(role.noun.places == (SNOW,) and not role.is_alive for role in roots)
    cost = mean * (_UNDER_SNOW if is_under_snow else 1) + _THAWED * is_thawed
    cost += _NO_PLOT * _lacks_a_plot(roots, record) + _OUT_OF_PLACE * any(_is_out_of_place(r, record) for r in roots)
    cost += _NO_ROOM * _lacks_room(roots, record, scene)
    is_afloat = all(role.medium == "water" for role in roots) and any(things.is_driven(role.noun) for role in roots)
    cost += _BANK_IN_THE_WAY * (is_afloat and not set(GROUND).isdisjoint(record.regions))
    return cost + _NO_PLACE_FOR_IT * _is_no_place_for(roots, record, scene)


def _lacks_room(roots: Sequence[Role], record: Background, scene: Scene) -> bool:
    """Whether there is no runway for a plane, no sky for the moon or no pavement for a lamp post, or only a road for
    a car that must stand askew.
    """
    if any(needs_a_runway(role.looks, role.noun) for role in roots):
        return RUNWAY not in record.settings[:1]
    if any(role.is_in_the_heavens for role in roots) and record.areas:
        return dict(zip(record.regions, record.areas, strict=True)).get(SKY, 0) < _AMPLE
    if ROAD in record.regions and any(_is_set_in_the_pavement(role) for role in roots) and record.areas:
        return sum(a for name, a in zip(record.regions, record.areas, strict=True) if name in VERGES) < _LEAST_PLOT
    flanked = {ref.id for line in scene.relations if kind_of(line).flanks for ref in line.refs}
    is_askew = any(role.thing.id in flanked and is_a_car(role.noun) and not role.zones for role in roots)
    return is_askew and any(way.noun == ROAD for way in record.ways)


def _is_set_in_the_pavement(role: Role) -> bool:
    return role.medium == "land" and things.is_street_furniture(role.noun) and not things.is_driven(role.noun)


def _weight_of(noun: lexicon.Noun) -> float:
    """How much it says of the place. A waitress says more than the table that she serves."""
    is_at_work = things.is_person(noun) and "young" not in noun.implies
    return float(
        things.extent(noun) ** 0.5 * (_ANYWHERE if things.goes_anywhere(noun) else _AT_WORK if is_at_work else 1)
    )


def _is_out_of_place(role: Role, record: Background) -> bool:
    """Whether it is named, bulky, and on the wrong side of the door. No number of small things offsets that."""
    is_bulky = things.extent(role.noun) > _LARGEST_CARRIED and not things.is_person(role.noun)
    is_named = not is_implied(role.thing)
    return is_bulky and is_named and BARE not in record.attributes and is_wrong_side_of_door(role.noun, record)


def _lacks_a_plot(roots: Sequence[Role], record: Background) -> bool:
    """Whether a building would have to stand in the road, or the car by it on the grass."""
    if not any(things.needs_a_plot(role.noun) for role in roots):
        return False
    areas = dict(zip(record.regions, record.areas, strict=False))
    beside_it = sum(area for name, area in areas.items() if name in GROUND and name not in PAVED)
    is_unfit = beside_it < _LEAST_PLOT if ROAD in areas else any(role.noun.places[0] == ROAD for role in roots)
    is_unfit |= (
        is_built_up(record) and "outdoor" in record.attributes
    )  # before other buildings it would be a model of one
    return is_unfit


def _is_no_place_for(roots: Sequence[Role], record: Background, scene: Scene) -> bool:
    """Whether what is being done would not be done there."""
    doing = {look for role in roots for look in role.looks} | {line.name for line in scene.relations if line.quoted}
    if SEA in record.regions and doing & DRINKING and any(things.is_animal(role.noun) for role in roots):
        return True
    if SEA in record.regions and any(role.medium == "water" and things.only_wades(role.noun) for role in roots):
        return True
    if RAILS in record.shows and set(GROUND).intersection(record.regions) == {BALLAST}:
        return all(role.is_alive for role in roots)  # they would stand on the rails, and no train needs them
    if not GROWN_UPS_ONLY.isdisjoint(record.settings[:1]):
        ages = (lexicon.noun(thing.noun).implies for thing in scene.objects)
        if any("young" in age for age in ages):
            return True
    if "indoor" in record.attributes:
        return bool(doing & BOISTEROUS) or any(things.is_an_umbrella(lexicon.noun(t.noun)) for t in scene.objects)
    return bool(doing & AT_REST) and not set(PAVED).isdisjoint(record.regions)


def is_wrong_side_of_door(noun: lexicon.Noun, record: Background) -> bool:
    sides = noun.traits & {"indoor", "outdoor"}
    return len(sides) == 1 and bool({"indoor", "outdoor"} - sides & set(record.attributes))


def _deciding_noun(role: Role) -> lexicon.Noun:
    """Its own noun, or that of what it rides, on which its likely place depends."""
    extras = (lexicon.noun(extra.noun) for extra in role.extras)
    return next((noun for noun in extras if "rideable" in noun.traits), role.noun)


def _strangeness(noun: lexicon.Noun, medium: str, is_placed: bool, record: Background) -> float:
    if medium == "air" and things.is_driven(noun):  # an airport's roofs would be cut by the frame
        return 0.0 if record.regions == (SKY,) else _NO_USUAL_SETTING
    if BARE in record.attributes:
        at_odds = _WRONG_SIDE_OF_DOOR * is_wrong_side_of_door(noun, record)
        return _NOWHERE_IN_PARTICULAR + _FOR_AN_ANIMAL * noun.is_animate + at_odds / 2
    setting = next((i for i, kind in enumerate(things.settings_of(noun)) if kind in record.settings), None)
    cost = _NO_USUAL_SETTING if setting is None else min(_RAREST_SETTING, _EACH_RARER_SETTING * setting)
    cost += _WRONG_SIDE_OF_DOOR * is_wrong_side_of_door(noun, record)
    cost *= _IF_IT_SUITS if noun.category in record.suits else 1
    is_by_water = medium == "land" and not set(WATER).isdisjoint(record.regions)
    cost += _BY_WATER * (is_by_water and set(record.settings[:1]).isdisjoint(things.settings_of(noun)))
    if is_placed or medium == "air":
        return cost
    areas = dict(zip(record.regions, record.areas or [1.0] * len(record.regions), strict=False))
    usual = [place for place in noun.places if (place in WATER) == (medium == "water") and place != SKY]
    if medium == "water" and sum(areas.get(label, 0) for label in WATER) < _AMPLE:
        return cost + _LITTLE_WATER
    if setting == 0 and set(usual[:1]) & set(record.regions):  # a street has little pavement, but enough
        return cost + _AT_HOME
    ample = (i for i, place in enumerate(usual) if sum(areas.get(label, 0) for label in labels_of(place)) > _AMPLE)
    return cost + _EACH_RARER_GROUND * min(_RAREST_GROUND, next(ample, _RAREST_GROUND))
