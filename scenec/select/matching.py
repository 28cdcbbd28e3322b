"""How well a cut-out fits a role: first what was asked, then what its place needs."""

from __future__ import annotations

import math
from collections.abc import Iterable

from scenec.assets.records import Cutout, Solid
from scenec.ir import Object
from scenec.knowledge import lexicon
from scenec.knowledge.arrangements import is_laid_flat
from scenec.knowledge.conditions import TURNED_SEASONS, is_snowy
from scenec.knowledge.fittings import FITTED, MOUNTED
from scenec.knowledge.mishaps import SEEN_DOINGS
from scenec.knowledge.poses import NEAR_POSES, POSES
from scenec.knowledge.states import toppling_looks
from scenec.knowledge.substances import nature_of
from scenec.knowledge.things import (
    DISPLAYED,
    DRESSED,
    FALLEN,
    HANGING,
    LOOSE,
    PORTIONS,
    PROPPED,
    SERVED,
    smallest_scale,
)
from scenec.select.cast import Role
from scenec.select.demands import Demand
from scenec.select.figures import PROTRUDING, SPACE_OF
from scenec.select.paints import can_paint
from scenec.stage.states.altering import hollow_of

_WEIGHTS = {"color": 4.0, "pose": 5.0, "action": 3.0}
_UNSHOWN_FACT = 8.0  # the cost of an asset in or under which the thing cannot be put
_POOR_PERCH = 2.0  # anything can be put on a thing's outline, though it looks better on a surface
_STICKS_OUT = 1.25  # how much wider than its space a thing may be
_RIGHT_FOR_ITS_SETTING = 4.0
_PIED, _MOTLEY = 0.3, 0.7  # the fit lost for each colour that was not asked, by an animal and by a thing
_PLAINER_TO_SEE = 0.4  # a board that is propped up shows its face
_LIES_FLAT = 3.0  # a card of a book stands up, and so cannot be stacked
_CAN_BE_TIPPED = 5.0
_TAKES_SNOW = 2.0  # none settles on a card


def plain_words(words: Iterable[str]) -> list[str]:
    return [lexicon.same_attribute(word) for word in words]


def shown_words(cutout: Cutout | Solid) -> list[str]:
    return plain_words((*cutout.attributes, *lexicon.noun(cutout.noun).implies))


def wanted_looks(role: Role) -> dict[str, float]:
    """Each asked word in its plain form, and its weight. Size is no matter of choice, nor the pose of a cup."""
    wanted = {lexicon.same_attribute(word): 3.0 for word in role.noun.implies}
    for look in role.thing.attributes:
        if look.key != "size" and (role.is_alive or look.key not in ("pose", "action") or look.value in SEEN_DOINGS):
            wanted[lexicon.same_attribute(look.value)] = _WEIGHTS.get(look.key, 2.0)
    return wanted if role.is_alive else wanted | dict.fromkeys(sorted(toppling_looks(role.looks, role.noun)), 2.0)


def telling_words(role: Role, demand: Demand) -> list[str]:
    """What the index line of a fitting cut-out would hold, the most needed first."""
    wanted = wanted_looks(role)
    needed = {
        "flying": role.stance == "air",
        "riding": demand.astride,
        "sitting": demand.seated,
        "lying": demand.abed or bool(demand.headroom),
        "running": demand.runs,
        demand.season: demand.season in TURNED_SEASONS,
    }
    words = [word for word, is_needed in needed.items() if is_needed]
    for extra in role.extras:
        words += [extra.noun, *(f"{look.value} {extra.noun}" for look in extra.attributes)]
    asked = wanted.keys() - set(plain_words(role.noun.implies))
    return [*words, *sorted(asked, key=lambda word: (-wanted[word], word)), *sorted(demand.doing)]


def shows_extra(extra: Object, words: Iterable[str]) -> float:
    """1 when the cut-out shows the jacket in the asked colour, a half for some other jacket."""
    noun = lexicon.noun(extra.noun)
    names = {noun.word, noun.category, lexicon.plural(noun.word), *noun.synonyms}
    looks = set(plain_words(look.value for look in extra.attributes))
    best = 0.0
    for phrase in words:
        shown = phrase.split()
        if shown and (phrase in names or names & {shown[-1], *lexicon.noun(shown[-1]).broader[:3]}):
            best = max(best, 1.0 if looks <= set(plain_words(shown)) else 0.5)
    return best


def word_fit(
    role: Role, wanted: dict[str, float], demand: Demand, words: list[str], is_solid: bool, painted: float
) -> float:
    """The part of the fit that the index alone can tell. `painted` is the share of a colour's worth that paint has."""
    fit = sum(6 * shows_extra(extra, words) for extra in role.extras) + _looks_fit(
        role, wanted, words, is_solid, painted
    )
    fit += 2 * _does(demand, words) + 2 * (demand.look in words) + _setting_fit(wanted, demand, words)
    if HANGING in words:
        fit += _RIGHT_FOR_ITS_SETTING * (2 if demand.is_hung else -(role.stance in ("land", "on", "in")))
    if MOUNTED in words:
        fit += _PLAINER_TO_SEE if role.stance == "wall" else -2 * _UNSHOWN_FACT
    if DISPLAYED in words:
        fit += _PLAINER_TO_SEE if demand.is_on_show and role.stance == "land" else -_UNSHOWN_FACT
    fit -= _UNSHOWN_FACT * (DRESSED in words and not demand.takes_a_prop)
    fit += _place_fit(role, words, is_solid) + _pose_fit(role, wanted, demand, words)
    special = {word for word in words if lexicon.attribute_key(word) == "action"} - POSES - wanted.keys()
    asked = {word for word in wanted.keys() & set(words) - POSES if lexicon.attribute_key(word) == "action"}
    called_for = special & {role.stance, *demand.doing} or asked
    return fit - 2 * (role.noun.kind == "person" and bool(special) and not called_for)


def _looks_fit(role: Role, wanted: dict[str, float], words: list[str], is_solid: bool, painted: float) -> float:
    colours, fit = [word for word in words if lexicon.attribute_key(word) == "color"], 0.0
    for word, weight in wanted.items():
        if painted and word not in colours[:1] and can_paint(word, role.noun):
            fit += painted * weight
        elif word in words:
            others = (word in colours) * len(set(colours) - wanted.keys()) * (role.is_alive or not is_solid)
            fit += weight * (0.6 if word in colours[1:] else 1) - (_PIED if role.is_alive else _MOTLEY) * others
        elif NEAR_POSES.get(word, set()).intersection(words):
            fit += weight / 2
    return fit


def _place_fit(role: Role, words: list[str], is_solid: bool) -> float:
    """How well what the picture shows suits where the thing is, and how many there are."""
    airborne = role.medium == "air" and not role.support
    afloat = role.medium == "water" and not role.support
    fit = ("flying" in words) * (8.0 if airborne else -8 if role.is_alive else -2)
    fit += ("swimming" in words) * (2 if afloat else -8)
    fit += ("cut" in words) * (3 if role.support else -1)
    fit += (PROPPED in words) * (_PLAINER_TO_SEE if role.stance == "land" else -_UNSHOWN_FACT / 2)
    hangs = role.stance in ("worn", "held", "wall") or role.lifted
    fit += ("worn" in words) * (3 if hangs else -3)  # a tie does not stand upright
    fit += (FITTED in words) * (_UNSHOWN_FACT if role.is_fitted else -_UNSHOWN_FACT)
    # A picture of two shoes or three blooms would spoil a count.
    fit -= 5 * ("pair" in words and (role.group_size > 1 or not role.noun.word.endswith("s")))
    fit += ("bunch" in words) * (0.5 if isinstance(role.thing.count, str) else -4 * min(role.group_size, 2))
    return fit - 3 * (is_solid and role.stance == "worn")


def _setting_fit(wanted: dict[str, float], demand: Demand, words: list[str]) -> float:
    """How well the asset suits the season, the dish that it is put on, and a wish for a whole one."""
    fit = _RIGHT_FOR_ITS_SETTING * ((LOOSE in words) - (SERVED in words)) * (1 if demand.is_dished else -0.5)
    fit -= _RIGHT_FOR_ITS_SETTING * (
        not PORTIONS.isdisjoint(words) and PORTIONS.isdisjoint(wanted) and LOOSE not in words
    )
    fit -= _UNSHOWN_FACT * (FALLEN in words and FALLEN not in wanted)
    if seasons := set(TURNED_SEASONS).intersection(words):
        is_asked_for = not wanted.keys().isdisjoint(words[1:])
        fit += _RIGHT_FOR_ITS_SETTING * (1 if demand.season in seasons else 0 if is_asked_for else -1)
    return fit


def _pose_fit(role: Role, wanted: dict[str, float], demand: Demand, words: list[str]) -> float:
    """The pose that suits the scene, where none is asked for."""
    poses = POSES.intersection(words)
    if wanted.keys() & POSES or demand.abed:
        return 0
    if demand.runs:
        return 4 * ("running" in words) + 2 * ("walking" in words) - 3 * bool(poses & {"lying", "sitting"})
    if role.noun.kind == "person":
        return 4 * ("sitting" in words) if demand.seated else -3 * bool(poses - {"standing", "walking"})
    if role.is_alive and role.stance == "under":
        return "lying" in words
    if role.support and role.support.how in ("through", "across"):
        return 2 * bool(poses & {"walking", "running"}) + ("standing" in words)
    if demand.overlaps:
        return -0.8 * ("lying" in words)
    if demand.carries & {"riding", "on"}:
        return -3 * bool(poses & {"lying", "sitting"})
    settles = role.is_alive and role.stance in ("on", "in")
    return settles * (1.0 if "sitting" in words else 0.5 * ("lying" in words and role.stance == "on")) - 2 * (
        "jumping" in words
    )


def anchor_fit(role: Role, wanted: dict[str, float], demand: Demand, record: Cutout | Solid) -> float:
    """How well the asset's form serves its place in the scene, and whatever is fixed to it."""
    own = _solid_fit(role, demand, record) if isinstance(record, Solid) else _card_fit(role, wanted, demand, record)
    return own + 3 * _does(demand, record.attributes) + _room_fit(role, demand, record)


def size_of(record: Cutout | Solid) -> tuple[float, float]:
    """Its width and height in metres, seen from the side."""
    if isinstance(record, Solid):
        return max(record.size[0], record.size[2]), record.size[1]
    return record.height * record.size[0] / record.size[1], record.height


def _room_fit(role: Role, demand: Demand, record: Cutout | Solid) -> float:
    width, height = size_of(record)
    if demand.abed and role.noun.kind != "person":
        return 2.0 * ("lying" in record.attributes)
    if demand.abed:  # flat on its back, or straight enough to be laid so
        return 12.0 * (height < 0.3 * width) + 9 * (width < 0.42 * height and "standing" in record.attributes)
    if not demand.headroom:
        return 0.0
    too_tall = math.log(max(height / demand.headroom, width / (_STICKS_OUT * demand.breadth)))
    return -round(1.5 * max(0.0, too_tall) + 12 * max(0.0, too_tall + math.log(smallest_scale(role.noun))), 1)


def _support_fit(role: Role, demand: Demand, offered: set[str]) -> float:
    """0 when it has a space of the right kind for all that is fixed to it."""
    lacking = {SPACE_OF[how] for how in demand.carries & SPACE_OF.keys()} - offered
    if "canopy" in role.noun.traits and role.noun.kind == "plant":
        lacking -= {"clearance"}
    is_open_topped = "hollow" in offered and "surface" in lacking  # what is put on it would fall in
    perch = _UNSHOWN_FACT / 2 if is_open_topped and "surface" in role.noun.traits else _POOR_PERCH
    return -sum(perch if kind == "surface" else _UNSHOWN_FACT for kind in lacking)


def _solid_fit(role: Role, demand: Demand, solid: Solid) -> float:
    fit = _support_fit(role, demand, {space.kind for space in solid.spaces})
    for kind in {SPACE_OF[how] for how in demand.carries & SPACE_OF.keys()}:
        if space := next((space for space in solid.spaces if space.kind == kind), None):
            across, up, deep = (solid.scales[1] * (high - low) for low, high in zip(space.low, space.high, strict=True))
            wanted, room = (
                (demand.height, up) if kind in ("clearance", "passage") else (demand.load / 1.5, max(across, deep))
            )
            fit -= round(min(2.5, 3 * max(0.0, wanted / max(room, 0.01) - 1)), 1)
    if PROTRUDING in demand.carries and (hollow := hollow_of(solid.spaces)):  # a mug holds pencils better than a teacup
        fit += _PLAINER_TO_SEE * (hollow.high[1] - hollow.low[1] > hollow.high[0] - hollow.low[0] > solid.size[2] / 2)
    if demand.cargo and role.noun.kind == "vehicle":
        fit -= _POOR_PERCH * all(space.seen == "glass" for space in solid.spaces if space.kind == "hollow")
    has_states = any(part.only_when for part in solid.parts)
    fit += 2 * bool(has_states and role.looks & {"open", "closed"})
    fit += _CAN_BE_TIPPED * demand.is_tipped - 2 * (role.stance == "held" and not solid.grips)
    fit += _TAKES_SNOW * (is_snowy(demand.season) and nature_of(role.noun).gathers_snow)
    fit += _LIES_FLAT * (role.is_in_a_heap and is_laid_flat(role.noun))
    return fit + 4 * bool(role.thing.facing and solid.has_front) + 1.5 * (demand.turns and solid.has_front)


def _card_fit(role: Role, wanted: dict[str, float], demand: Demand, cutout: Cutout) -> float:
    anchors = cutout.anchors
    gear = sum(not any(shows_extra(extra, [part.noun]) for extra in role.extras) for part in cutout.parts)
    # A skier may come with skis that nobody named; a plain man may not.
    expected = role.noun.word in cutout.also or bool(wanted.keys() & set(cutout.attributes) - POSES - _colours(wanted))
    fit = -gear * (0.0 if expected and not role.support else 9.0)
    fit -= _UNSHOWN_FACT * bool(demand.carries and PROPPED in cutout.attributes)
    if anchors.seat:
        fit += 3 if demand.seated else -7 * (not cutout.parts)
    if demand.astride and "riding" in cutout.attributes and not cutout.parts:
        fit += 6
    spaces = {"surface": anchors.surface, "hollow": anchors.opening, "clearance": anchors.clearance}
    fit += _support_fit(role, demand, {kind for kind, anchor in spaces.items() if anchor})
    if demand.carries & {"on", "in"} and anchors.surface and role.noun.kind == "furniture":
        room = (anchors.surface[2] - anchors.surface[0]) * cutout.height / cutout.size[1]
        fit -= round(min(2.5, 1.5 * max(0.0, demand.load / max(room, 0.01) - 1.5)), 1)
    return fit + bool("held" in demand.carries and anchors.hand) + _facing_fit(role, demand, cutout)


def _facing_fit(role: Role, demand: Demand, cutout: Cutout) -> float:
    is_sideways = cutout.facing in ("left", "right")
    if role.thing.facing in ("front", "back"):
        return 4 * (cutout.facing == role.thing.facing)
    if role.thing.facing:
        return 4 * (cutout.facing == role.thing.facing or (is_sideways and cutout.mirror))
    return 1.5 * (demand.turns and is_sideways)


def _does(demand: Demand, words: Iterable[str]) -> float:
    """Whoever throws a ball holds it too, but the throw is what tells."""
    shown = demand.doing.intersection(words)
    return 0.5 if shown == {"holding"} != demand.doing else float(bool(shown))


def _colours(words: Iterable[str]) -> set[str]:
    return {word for word in words if lexicon.attribute_key(word) == "color"}
