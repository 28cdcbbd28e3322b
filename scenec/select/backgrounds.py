"""Ranking backgrounds: by setting, by the paper's region score, and by where the objects are usually found."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from scenec.assets.library import Library
from scenec.assets.records import DIRECT, GUESSED, Background
from scenec.base.chance import chance
from scenec.base.diagnostics import Diagnostic, error, omission, warning
from scenec.ir import Object, Place, Scene
from scenec.knowledge import lexicon
from scenec.knowledge.places import LAND, SIMILAR_REGIONS, TABLE_TOP, WATER, is_table, labels_of, region_name
from scenec.select.backdrop import Backdrop, banded_backdrop
from scenec.select.cast import BackdropOption, Medium, Role
from scenec.select.conditions import fit_conditions
from scenec.select.zone_fit import with_zones_judged

_FALSE = 100.0  # the picture would contradict the text
_LACKING = 40.0
_OF_ANY_BACKGROUND = ("big", "wide", "open", "empty", "clean", "quiet")
_NEEDS = {"land": (*LAND, TABLE_TOP), "water": WATER, "wall": ("wall",), "air": ("sky",)}


@dataclass
class _Verdict:
    shortfall: float = 0.0
    taste: float = 0.0
    stand_ins: dict[str, str] = field(default_factory=dict)
    notes: list[Diagnostic] = field(default_factory=list)

    def fault(self, cost: float, note: Diagnostic) -> None:
        self.shortfall += cost
        self.notes.append(note)


def rank_backgrounds(
    scene: Scene, roles: Sequence[Role], supplied: Sequence[Object], library: Library, locked: str = ""
) -> list[BackdropOption]:
    """`locked` names a background that is judged even where a large pack has likelier ones."""
    roots = Counter((_deciding_noun(role), role.medium, bool(role.zones)) for role in roles if not role.support)
    drawn = {role.noun.word for role in roles}
    seed, options = scene.value("seed", 0), []
    unwanted = [absence.noun for absence in scene.absences]
    assets = library.likely_backgrounds(_telling_words(scene, roles, supplied), unwanted, seed)
    for name in () if library.photo else (scene.value("background", ""), locked):
        assets += library.backgrounds_named(name)
    for asset in dict.fromkeys(assets):
        verdict = judge(asset.record, scene, roots, drawn, supplied)
        luck = bool(seed) * chance(seed, asset.name)
        penalty = verdict.shortfall + verdict.taste + 0.8 * library.rank(asset.pack) + luck
        backdrop = Backdrop(asset.record, asset)
        option = BackdropOption(backdrop, penalty, verdict.shortfall, verdict.stand_ins, tuple(verdict.notes))
        options.append(with_zones_judged(option, roles))
    return sorted(options, key=lambda option: (option.penalty, option.backdrop.record.id))


def _deciding_noun(role: Role) -> str:
    """Where a man is likely to be depends on what he rides."""
    ridden = (extra.noun for extra in role.extras if "rideable" in lexicon.noun(extra.noun).traits)
    return next(ridden, role.noun.word)


def _telling_words(scene: Scene, roles: Sequence[Role], supplied: Sequence[Object]) -> list[str]:
    """What the record of a fitting background would hold, the most needed first."""
    words = [word for place in scene.places for word in (*labels_of(region_name(place))[:1], place.noun)]
    words += [thing.noun for thing in supplied] + [scene.value(key) for key in ("time", "weather", "season")]
    for noun in list(dict.fromkeys(role.noun for role in roles if not role.support))[:4]:
        words += [noun.places[0], *noun.settings[:1]]
    return list(dict.fromkeys(filter(None, words)))


def banded_option(scene: Scene, roles: Sequence[Role], canvas: tuple[int, int]) -> BackdropOption:
    """The boxes style draws the regions that were named, and whatever else the objects need."""
    regions = {region_name(place) for place in scene.places if place.kind == "region"}
    regions = {"lake" if name == "water" else name for name in regions}
    for medium, default in (("land", "ground"), ("water", "lake"), ("wall", "wall"), ("air", "sky")):
        if any(role.medium == medium for role in roles) and not regions & {default, *_NEEDS[medium]}:
            regions.add(default)
    return with_zones_judged(BackdropOption(banded_backdrop(regions or {"ground"}, canvas), 0, 0, {}, ()), roles)


def judge(
    record: Background,
    scene: Scene,
    roots: Counter[tuple[str, Medium, bool]],
    drawn: set[str],
    supplied: Sequence[Object],
) -> _Verdict:
    verdict = _Verdict(taste=1.5 * (1 - record.quality))
    for place in scene.places:
        if not (record.id == DIRECT and GUESSED in record.attributes and _take_on_trust(place, record, verdict)):
            (_judge_region if place.kind == "region" else _judge_setting)(place, record, verdict)
    _judge_contents(record, scene, drawn, supplied, verdict)
    conditions = fit_conditions(record, scene)
    verdict.taste += conditions.taste
    verdict.shortfall += conditions.shortfall
    verdict.notes += conditions.notes

    for medium in {medium for _, medium, _ in roots}:
        if not set(_NEEDS[medium]) & set(record.regions):
            verdict.shortfall += {"air": 4.0, "wall": 6.0}.get(medium, _LACKING / 2)
    under_snow = "snow" in record.regions and (scene.value("season") == "winter" or scene.value("weather") == "snow")
    # Large things decide the place: a bus with a cup is a street scene.
    weights = {key: max(lexicon.noun(key[0]).height, lexicon.noun(key[0]).width) ** 0.5 for key in roots}
    for (word, medium, placed), weight in weights.items():
        strangeness = _strangeness(lexicon.noun(word), medium, placed, record)
        strangeness *= 0.6 if under_snow else 1
        verdict.taste += strangeness * weight / sum(weights.values())
    if TABLE_TOP in record.regions and not any(is_table(thing.noun) for thing in supplied):
        nouns = [lexicon.noun(word) for word, _, _ in roots]
        belongs = all(TABLE_TOP in noun.places and max(noun.height, noun.width) < 0.6 for noun in nouns)
        verdict.shortfall += 0 if belongs and nouns and not any(map(is_table, drawn)) else _LACKING / 4
    return verdict


def _take_on_trust(place: Place, record: Background, verdict: _Verdict) -> bool:
    """Whoever says "on the sand" of their own photo knows better than our guess at its regions."""
    name = region_name(place)
    if place.kind == "region" and not set(labels_of(name)) & set(record.regions):
        grounds = [region for region in record.regions if region in (*LAND, *WATER)]
        alike = [region for region in grounds if (region in WATER) == (name in (*WATER, "water"))]
        if name not in (*LAND, *WATER, "water", "ground") or not grounds:
            return False
        verdict.stand_ins[name] = (alike or grounds)[0]
    return True


def _judge_region(place: Place, record: Background, verdict: _Verdict) -> None:
    name = region_name(place)
    by_area = [region for _, region in sorted(zip(record.areas, record.regions, strict=False), reverse=True)]
    ranks = [rank for rank, region in enumerate(by_area or record.regions) if region in labels_of(name)]
    if ranks:
        # The paper scores a region 10 for being the largest, 9 for the next, and so on.
        verdict.taste += 0.4 * ranks[0] + (0.6 if place.noun == name else 3) * (place.noun not in record.settings)
        wanted = {lexicon.same_attribute(look.value) for look in place.attributes}
        for word in sorted(wanted - {lexicon.same_attribute(word) for word in record.attributes} - _usual_looks(name)):
            verdict.taste += 0.5
            verdict.notes.append(warning(place.span, f"the background's {place.noun} is not known to be {word}"))
    elif similar := next((other for other in SIMILAR_REGIONS.get(name, ()) if other in record.regions), None):
        verdict.stand_ins[name] = similar
        verdict.fault(8, warning(place.span, f"no background that fits has {name}; {similar} stands in for it"))
    else:
        hint = "name fewer regions, add a pack with --pack, or go on without it with --allow-missing"
        verdict.fault(
            _LACKING, omission(place.span, f"no background has {place.noun} along with the rest of the scene", hint)
        )


def _usual_looks(region: str) -> set[str]:
    colours = {"grass": "green", "forest": "green", "snow": "white", "sky": "blue", "dirt": "brown", "road": "gray"}
    made_of = {"grass": "grassy", "sand": "sandy", "snow": "snowy", "road": "paved", "pavement": "paved"}
    colour = colours.get(region, "blue" if region in (*WATER, "water") else "")
    return {colour, made_of.get(region, ""), *_OF_ANY_BACKGROUND}


def _judge_setting(place: Place, record: Background, verdict: _Verdict) -> None:
    noun = lexicon.noun(place.noun)
    same = [i for i, kind in enumerate(record.settings) if kind in (noun.word, *noun.synonyms)]
    for look in place.attributes:
        if lexicon.same_attribute(look.value) not in (*record.attributes, *_OF_ANY_BACKGROUND):
            verdict.notes.append(warning(place.span, f"the background's {place.noun} is not known to be {look.value}"))
    if same:
        verdict.taste += min(1.0, 0.5 * same[0])
        return
    kinds = (*noun.settings, *noun.broader)
    near = next((i for i, kind in enumerate(kinds) if kind in record.settings), None)
    cost = 14.0 - 2 * len(set(noun.places[:2]) & set(record.regions)) if near is None else 6.0 + min(3, near)
    shown = record.settings[0] if record.settings else "plain view"
    message = f"no background that fits is a kind of {place.noun}; using the nearest kind: {shown}"
    verdict.fault(cost + 4 * _wrong_side_of_door(noun, record), warning(place.span, message))


def _judge_contents(
    record: Background, scene: Scene, drawn: set[str], supplied: Sequence[Object], verdict: _Verdict
) -> None:
    shown = set(record.regions)
    for noun in map(lexicon.noun, record.shows):
        shown |= {noun.word, noun.category, *noun.synonyms, *noun.broader}
    shown |= {"water"} if shown & set(WATER) else set()
    shown |= {"table"} if TABLE_TOP in record.regions else set()
    shown |= {"tree"} if "forest" in shown else set()
    for absence in scene.absences:
        if shown & {absence.noun, lexicon.noun(absence.noun).category}:
            message = f"every background that has the rest of the scene shows {absence.noun}"
            verdict.fault(_FALSE, error(absence.span, message, "add a pack with more backgrounds with --pack"))
    for thing in scene.objects:
        noun = lexicon.noun(thing.noun)
        if thing.noun in drawn and shown & {noun.word, noun.category}:
            if noun.kind in ("plant", "structure", "scenery", "part"):  # far trees do not make "a tree" false
                verdict.taste += 1.5
            else:
                verdict.fault(
                    _LACKING / 2, warning(thing.span, f"the only backgrounds that fit show another {noun.word}")
                )
    for thing in supplied:
        there = (
            TABLE_TOP in record.regions
            if is_table(thing.noun)
            else shown & {thing.noun, *lexicon.noun(thing.noun).synonyms}
        )
        if not there:
            message = f"no pack has a cut-out of '{thing.noun}', and no background that fits shows one"
            verdict.fault(
                _LACKING, omission(thing.span, message, "leave it out with --allow-missing, or add a pack with --pack")
            )


def _wrong_side_of_door(noun: lexicon.Noun, record: Background) -> bool:
    sides = noun.traits & {"indoor", "outdoor"}
    return len(sides) == 1 and bool({"indoor", "outdoor"} - sides & set(record.attributes))


def _strangeness(noun: lexicon.Noun, medium: str, placed: bool, record: Background) -> float:
    setting = next((i for i, kind in enumerate(noun.settings) if kind in record.settings), None)
    cost = 2.5 * _wrong_side_of_door(noun, record) + (1.2 if setting is None else min(0.9, 0.3 * setting))
    cost *= 0.3 if noun.category in record.suits else 1
    if placed or medium == "air":
        return cost
    areas = dict(zip(record.regions, record.areas or [1.0] * len(record.regions), strict=False))
    usual = [place for place in noun.places if (place in WATER) == (medium == "water") and place != "sky"]
    ample = (i for i, place in enumerate(usual) if sum(areas.get(label, 0) for label in labels_of(place)) > 0.12)
    at_home = setting == 0 and bool(set(usual[:1]) & set(record.regions))  # a street has little pavement, but enough
    return cost + (0.2 if at_home else min(2.5, 0.5 * next(ample, 5)))
