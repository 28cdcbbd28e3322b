"""Ranking backgrounds: by setting, by the paper's region score, and by where the objects are usually found."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from msgspec import Struct, field

from scenec.assets.library import Library
from scenec.assets.records import DIRECT, GUESSED, Background
from scenec.base.chance import chance
from scenec.base.diagnostics import Diagnostic, error, omission, warning
from scenec.base.records import replace
from scenec.ir import Object, Place, Scene
from scenec.knowledge import lexicon, place_looks, places, things
from scenec.knowledge.lexicon.nouns import is_everyday
from scenec.knowledge.places import LAND, MEDIUM_REGIONS, TABLE_TOP, WATER, WATERS, is_table, labels_of, region_name
from scenec.knowledge.surroundings import is_another_street
from scenec.knowledge.terrain import RAILS, WOODED
from scenec.knowledge.ways import way_for
from scenec.select.backdrop import Backdrop, banded_backdrop
from scenec.select.cast import BackdropOption, Role
from scenec.select.conditions import fit_conditions
from scenec.select.dressing import Unwanted, dressed_for, words_for
from scenec.select.habitats import is_underwater
from scenec.select.landscape import is_underfoot, names_for
from scenec.select.licensing import is_passed_over
from scenec.select.print_size import background_softness
from scenec.select.setting_off import is_a_still_life, poor_setting_off
from scenec.select.spots import Spot, in_the_way, spot_for
from scenec.select.strangeness import Calls, is_wrong_side_of_door, strangeness_of
from scenec.select.zone_fit import with_zones_judged

# Shortfalls: the costs of not showing what was said.
_FALSE = 100.0  # the picture would contradict the text
_LACKING = 40.0
_SHOWS_ANOTHER, _STAND_IN, _UNASKED_TABLE = 20.0, 13.0, 10.0
_NO_MEDIUM = {"air": 4.0, "wall": 6.0, "land": 20.0, "water": 20.0}
_RELATED_SETTING, _OTHER_SETTING, _SHARED_GROUND, _WRONG_SIDE_OF_DOOR = 10.0, 16.0, 2.0, 4.0
_FARTHEST_RELATIVE = 3
# Matters of taste.
_POOR_QUALITY, _LATER_PACK, _LESSER_REGION, _LESSER_SETTING, _UNKNOWN_LOOK, _MORE_SCENERY = 1.5, 0.8, 0.4, 0.5, 3.0, 1.5
_REGION_NOT_A_SETTING, _WORD_NOT_A_SETTING = 0.6, 6.5  # "road" asks less of a background than "runway" does
_LEAST_OF_ITS_NAMES = 3.0  # a roadside with a lawn is a garden only at a pinch
_ANOTHER_WORD = 2.0  # a cafeteria is more like one that goes by that name than like any cafe
_UNUSUAL_KIND = 1.5  # a room is a living room before it is a kitchen
_ONLY_ITS_HEAD = 6.0  # any park, for a skate park
_ELSEWHERE = 4.0  # a town's street, for a country road
_RETIRED, _ONLY_FAR_OFF, _UNLIKE_SCENERY = 4.0, 4.0, 3.0
_WOODS_FAR_OFF = 4.0  # a meadow with trees beyond it, for a forest
_OUT_OF_FOCUS, _CROUCHING = 0.5, 1.0  # a view for small things, from under so many metres, blurs the place itself
_PAINTED_RAILS = 1.0
_LARGEST_ON_A_TABLE = 0.6  # metres
_TELLING_NOUNS, _TELLING_NAMES = 4, 4
_ASKS_MORE_THAN_CREDIT = 0.7  # no reason to put a skier in a living room
_LUCK_IN_A_DATA_SET = 3.5  # a detector must not learn one background
_ADD_A_PACK = "leave it out with --allow-missing, or add a pack with --pack"


class _Verdict(Struct):
    shortfall: float = 0.0
    taste: float = 0.0
    stand_ins: dict[str, str] = field(default_factory=dict)
    spots: dict[str, Spot] = field(default_factory=dict)
    notes: list[Diagnostic] = field(default_factory=list)

    def fault(self, cost: float, note: Diagnostic) -> None:
        self.shortfall += cost
        self.notes.append(note)


def rank_backgrounds(
    scene: Scene,
    roles: Sequence[Role],
    supplied: Sequence[Object],
    library: Library,
    locked: str = "",
    labelled: Collection[str] = (),
) -> list[BackdropOption]:
    """The likely backgrounds, each dressed for the scene, best first.

    `locked` names one that is judged even where a pack has likelier ones. `labelled` are a data set's classes.
    """
    roots = list({(r.thing.id, r.medium, r.zones): r for r in roles if not r.support}.values())
    drawn = {role.noun.word for role in roles}
    seed, options = scene.value("seed", 0), []
    denied, unwanted = [absence.noun for absence in scene.absences], Unwanted.by(scene, drawn, supplied, labelled)
    assets = library.likely_backgrounds(_telling_words(scene, roles, supplied), denied, seed)
    called_for, is_still_life = Calls.of(scene, roles, supplied), is_a_still_life(scene)
    for name in () if library.photo else (scene.value("background", ""), locked):
        assets += (
            asset
            for asset in library.backgrounds_named(name)
            if name != locked or library.allows(asset) or name == scene.value("background")
        )
    for whole in dict.fromkeys(assets):
        asset = dressed_for(whole, unwanted, _cleared_for(roots, whole.record))
        verdict = _judged(asset.record, scene, roots, drawn, supplied)
        _judge_furniture(asset.record, whole.record, roots, verdict)
        verdict.taste += poor_setting_off(roots, asset.record, scene, is_still_life)
        verdict.taste += called_for.surprise_of(asset.record) + _RETIRED * (
            asset.record.retired and asset.name != locked
        )
        luck = bool(seed) * chance(seed, asset.name) * (_LUCK_IN_A_DATA_SET if library.for_training else 1)
        penalty = verdict.shortfall + verdict.taste + _LATER_PACK * library.rank(asset.pack) + luck
        penalty += _ASKS_MORE_THAN_CREDIT * (not scene.option("licence") and is_passed_over(asset))
        penalty += background_softness(scene, asset.record, asset.pack in library.own_packs)
        backdrop, notes = Backdrop(asset.record, asset, whole.record), tuple(verdict.notes)
        option = BackdropOption(backdrop, penalty, verdict.shortfall, verdict.stand_ins, notes, spots=verdict.spots)
        options.append(with_zones_judged(option, roots))
    return sorted(options, key=lambda option: (option.penalty, option.backdrop.record.id))


def banded_option(scene: Scene, roles: Sequence[Role], canvas: tuple[int, int]) -> BackdropOption:
    """Plain bands for the boxes style: the regions that were named, and whatever else the objects need."""
    regions = {region_name(place) for place in scene.places if place.kind == "region"}
    regions = {places.DEFAULT_REGIONS["water"] if name == places.ANY_WATER else name for name in regions}
    for medium, default in places.DEFAULT_REGIONS.items():
        if any(role.medium == medium for role in roles) and not regions.intersection(MEDIUM_REGIONS[medium]):
            regions.add(default)
    backdrop = banded_backdrop(regions or {places.ANY_GROUND}, canvas, any(role.backs_on_wall for role in roles))
    return with_zones_judged(BackdropOption(backdrop, 0, 0, {}, ()), roles)


def _telling_words(scene: Scene, roles: Sequence[Role], supplied: Sequence[Object]) -> list[str]:
    """What the record of a fitting background would hold, the most needed first."""
    words = [word for place in scene.places for word in (*labels_of(region_name(place))[:1], *_kinds(place))]
    words += [name for thing in supplied for name in names_for(thing.noun)[:_TELLING_NAMES]]
    words += [places.UNDERWATER] * is_underwater([role for role in roles if not role.support], scene)
    words += [scene.value(key) for key in ("time", "weather", "season")]
    for noun in list(dict.fromkeys(role.noun for role in roles if not role.support))[:_TELLING_NOUNS]:
        words += [noun.places[0], *things.settings_of(noun)[:1], noun.category]
    words += [places.BARE] * is_a_still_life(scene)
    words += [places.LEADING_AWAY] * any(zone.crosses for role in roles for zone in role.zones)
    return list(dict.fromkeys(filter(None, words)))


def _kinds(place: Place) -> tuple[str, ...]:
    """The settings that would be this place, or else be most like it."""
    return *names_for(place.noun)[:_TELLING_NAMES], *lexicon.noun(place.noun).settings[:1]


def _judged(
    record: Background, scene: Scene, roots: Sequence[Role], drawn: set[str], supplied: Sequence[Object]
) -> _Verdict:
    verdict = _Verdict(taste=_POOR_QUALITY * (1 - record.quality))
    verdict.taste += _OUT_OF_FOCUS * (not scene.objects and record.camera_height < _CROUCHING)
    for place in scene.places:
        if not (record.id == DIRECT and GUESSED in record.attributes and _take_on_trust(place, record, verdict)):
            by_weather = places.looks_by_weather(region_name(place), scene.value("weather", ""))
            given = (*by_weather, *place_looks.looks_by_contents(record.shows))
            unshown = tuple(look for look in place.attributes if lexicon.same_attribute(look.value) not in given)
            verdict.taste += _UNLIKE_SCENERY * any(look.value in place_looks.FENCED for look in unshown)
            judge = _judge_region if place.kind == "region" else _judge_setting
            judge(replace(place, attributes=unshown), record, verdict)
    pieces = {role.by_furniture.piece for role in roots if role.by_furniture}
    drawn = drawn - {role.noun.word for role in roots if role.is_fitted}  # it hides the room's own
    _judge_contents(record, scene, drawn, [thing for thing in supplied if thing not in pieces], verdict)
    conditions = fit_conditions(record, scene)
    verdict.taste += conditions.taste + strangeness_of(roots, record, scene)
    verdict.shortfall += conditions.shortfall
    verdict.notes += conditions.notes
    for medium in {role.medium for role in roots}:
        verdict.shortfall += _NO_MEDIUM[medium] * set(MEDIUM_REGIONS[medium]).isdisjoint(record.regions)
    for role in (role for role in roots if role.medium == "land" and set(record.regions) <= {*WATER, places.SKY}):
        verdict.notes.append(warning(role.thing.span, f"no background that fits has land for {role.thing.id}"))
    if any(role.medium == "air" for role in roots) and is_underwater(roots, scene):
        verdict.shortfall += _LACKING * (places.UNDERWATER not in record.settings)
    if TABLE_TOP in record.regions and not any(is_table(thing.noun) for thing in supplied):
        belong = all(role.medium == "land" for role in roots) and all(
            TABLE_TOP in role.noun.places and role.extent < _LARGEST_ON_A_TABLE for role in roots
        )
        verdict.shortfall += 0 if belong and roots and not any(map(is_table, drawn)) else _UNASKED_TABLE
    return verdict


def _take_on_trust(place: Place, record: Background, verdict: _Verdict) -> bool:
    """Whether the place is granted: whoever says "on the sand" of their own photo knows better than our guess."""
    name = region_name(place)
    if place.kind == "region" and not set(labels_of(name)) & set(record.regions):
        grounds = [region for region in record.regions if region in (*LAND, *WATER)]
        alike = [region for region in grounds if (region in WATER) == (name in WATERS)]
        if name not in (*LAND, *WATERS, places.ANY_GROUND) or not grounds:
            return False
        verdict.stand_ins[name] = (alike or grounds)[0]
    return True


def _judge_region(place: Place, record: Background, verdict: _Verdict) -> None:
    name = region_name(place)
    by_area = [region for _, region in sorted(zip(record.areas, record.regions, strict=False), reverse=True)]
    ranks = [rank for rank, region in enumerate(by_area or record.regions) if region in labels_of(name)]
    if ranks:
        # The paper scores a region 10 for being the largest, 9 for the next, and so on.
        verdict.taste += (
            _LESSER_REGION * ranks[0] + _unlikeness(place, record) + _ELSEWHERE * _is_elsewhere(place, record)
        )
        if (bordered := places.bordered_by(place)) and set(record.regions).isdisjoint(labels_of(bordered)):
            verdict.fault(
                _STAND_IN, warning(place.span, f"no background that fits has the {bordered} of a {place.noun}")
            )
        wanted = {lexicon.same_attribute(look.value) for look in place.attributes}
        for word in sorted(wanted - set(map(lexicon.same_attribute, record.attributes)) - places.usual_looks(name)):
            verdict.taste += _UNKNOWN_LOOK
            verdict.notes.append(warning(place.span, f"the background's {place.noun} is not known to be {word}"))
    elif similar := next((other for other in places.SIMILAR_REGIONS.get(name, ()) if other in record.regions), None):
        verdict.stand_ins[name] = similar
        verdict.fault(_STAND_IN, warning(place.span, f"no background that fits has {name}; {similar} stands in for it"))
    else:
        hint = "name fewer regions, add a pack with --pack, or go on without it with --allow-missing"
        message = f"no background has {place.noun} along with the rest of the scene"
        verdict.fault(_LACKING, omission(place.span, message, hint))


def _unlikeness(place: Place, record: Background) -> float:
    """The cost of a background that has the region, but may not be what its word says: a lake, for a pool."""
    most = _REGION_NOT_A_SETTING if place.noun == region_name(place) else _WORD_NOT_A_SETTING
    most = max(most, _WOODS_FAR_OFF * (region_name(place) in WOODED))
    for name in names_for(place.noun):
        if name in record.settings:
            is_own_word = place.noun.replace(" ", "").endswith(name.replace(" ", ""))
            return min(most, _LESSER_SETTING * min(2, record.settings.index(name)) + most / 4 * (not is_own_word))
    return most


def _is_elsewhere(place: Place, record: Background) -> bool:
    """Whether the region's name starts with a setting that the background is not: the country of a country road."""
    qualifier = place.noun.rpartition(" ")[0]
    if not qualifier or lexicon.noun(qualifier).kind not in ("setting", "scenery"):
        return False
    return {place.noun, *names_for(qualifier)}.isdisjoint(record.settings)


def _judge_setting(place: Place, record: Background, verdict: _Verdict) -> None:
    noun = lexicon.noun(place.noun)
    same = [i for i, kind in enumerate(record.settings) if kind in names_for(place.noun)]
    for look in place.attributes:
        looks = {*places.looks_of(record.attributes, record.regions), *places.looks_of_setting(record.settings)}
        if lexicon.same_attribute(look.value) not in looks:
            verdict.notes.append(warning(place.span, f"the background's {place.noun} is not known to be {look.value}"))
    if same:
        is_its_word = place.noun in record.settings
        rank = record.settings.index(place.noun) if is_its_word else same[0]
        verdict.taste += min(_LEAST_OF_ITS_NAMES, _LESSER_SETTING * rank) + _ANOTHER_WORD * (not is_its_word)
        verdict.taste += _UNUSUAL_KIND * (same[0] > 0 and set(noun.settings[:1]).isdisjoint(record.settings[:1]))
        is_only_its_head = is_everyday(place.noun) and set(record.settings).isdisjoint((noun.word, *noun.synonyms))
        verdict.taste += _ONLY_ITS_HEAD * is_only_its_head + _ELSEWHERE * _is_elsewhere(place, record)
        return
    near = next((i for i, kind in enumerate((*noun.settings, *noun.broader)) if kind in record.settings), None)
    if near is None:
        cost = _OTHER_SETTING - _SHARED_GROUND * len(set(noun.places[:2]) & set(record.regions))
    else:
        cost = _RELATED_SETTING + min(_FARTHEST_RELATIVE, near)
    shown = record.settings[0] if record.settings else "plain view"
    message = f"no background that fits is a kind of {place.noun}; using the nearest kind: {shown}"
    verdict.fault(cost + _WRONG_SIDE_OF_DOOR * is_wrong_side_of_door(noun, record), warning(place.span, message))


def _judge_contents(
    record: Background, scene: Scene, drawn: Collection[str], supplied: Sequence[Object], verdict: _Verdict
) -> None:
    """It must show what is left to it, and neither what is absent nor a second one of what is drawn."""
    shown = _words_shown(record)
    in_plenty = words_for(tuple(noun for piece in record.dressing if piece.plenty for noun in piece.shows))
    for absence in scene.absences:
        if shown & {absence.noun, lexicon.noun(absence.noun).category}:
            message = f"every background that has the rest of the scene shows {absence.noun}"
            verdict.fault(_FALSE, error(absence.span, message, "add a pack with more backgrounds with --pack"))
    for thing in (thing for thing in scene.objects if thing.noun in drawn):
        noun = lexicon.noun(thing.noun)
        if in_plenty & {noun.word, noun.category}:
            continue
        is_one_of_several = things.is_fixture_of_a_room(noun) and isinstance(thing.count, str)
        if shown & {noun.word, noun.category} and (things.is_common_scenery(noun) or is_one_of_several):
            verdict.taste += _MORE_SCENERY
        elif shown & {noun.word, noun.category}:
            verdict.fault(
                _SHOWS_ANOTHER, warning(thing.span, f"the only backgrounds that fit show another {noun.word}")
            )
    for thing in supplied:
        verdict.taste += _UNLIKE_SCENERY * is_another_street(lexicon.noun(thing.noun), shown)
        if RAILS not in shown and _is_painted(thing, record, drawn):
            verdict.taste += _PAINTED_RAILS
        else:
            _judge_supplied(thing, record, scene, shown, verdict)


def _is_painted(thing: Object, record: Background, drawn: Collection[str]) -> bool:
    """Whether it is the track that is painted under a train on any open ground."""
    is_a_track = things.is_endless(lexicon.noun(thing.noun)) and "indoor" not in record.attributes
    return is_a_track and any(way_for(lexicon.noun(word)) == RAILS for word in drawn)


def _judge_supplied(thing: Object, record: Background, scene: Scene, shown: set[str], verdict: _Verdict) -> None:
    noun, names = lexicon.noun(thing.noun), names_for(thing.noun)
    ranks = [rank for rank, kind in enumerate(record.settings) if kind in names and things.is_landscape(noun)]
    ranks *= RAILS in shown or not places.is_a_railway(noun)
    is_shown = shown.intersection(names) and not (things.is_seen_from_within(noun) and is_underfoot(thing, scene))
    if not (TABLE_TOP in record.regions if is_table(thing.noun) else ranks or is_shown):
        message = f"no pack has a cut-out or solid of '{thing.noun}', and no background that fits shows one"
        verdict.fault(_LACKING, omission(thing.span, message, _ADD_A_PACK))
    elif things.is_landscape(noun):
        verdict.taste += (
            _LESSER_SETTING * min(2, ranks[0]) if ranks else _ONLY_FAR_OFF / (1 if is_underfoot(thing, scene) else 2)
        )
        looks = {lexicon.same_attribute(look.value) for look in thing.attributes}
        verdict.taste += _UNLIKE_SCENERY * len(looks - places.looks_of(record.attributes, record.regions))


def _words_shown(record: Background) -> set[str]:
    shown = {*record.regions, *words_for(record.shows)}
    return shown | places.implied_by(shown)


def _cleared_for(roots: Sequence[Role], record: Background) -> set[int]:
    """The numbers of the dressing that makes way for the scene's fittings."""
    placings = [role.by_furniture for role in roots if role.by_furniture and role.is_fitted]
    spots = filter(None, (spot_for(placing, record) for placing in placings))
    pieces = {piece.dressing for spot in spots for piece in (spot.piece, *in_the_way(spot, record)) if piece.dressing}
    return pieces | {n for n, piece in enumerate(record.dressing, 1) if any(p.noun in piece.shows for p in placings)}


def _judge_furniture(record: Background, whole: Background, roots: Sequence[Role], verdict: _Verdict) -> None:
    """`whole` is the record with all its dressing, whose place a fitting may take."""
    for name, placing in {role.thing.id: role.by_furniture for role in roots if role.by_furniture}.items():
        if spot := spot_for(placing, whole if placing.where == "instead" else record):
            verdict.spots[name] = spot
        else:
            message = f"no background that fits has a {placing.piece.noun} with room for {name}"
            verdict.fault(
                _FALSE, error(placing.statement.span, message, "add a pack with more backgrounds with --pack")
            )
