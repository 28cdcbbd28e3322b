"""How well a cut-out fits a role: first what was asked, then what its place needs."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field

from scenec.assets.records import Cutout
from scenec.ir import Object
from scenec.knowledge import lexicon
from scenec.select.cast import Role

_WEIGHTS = {"color": 4.0, "pose": 5.0, "action": 3.0}
POSES = {
    "standing",
    "walking",
    "running",
    "sitting",
    "lying",
    "squatting",
    "kneeling",
    "flying",
    "swimming",
    "jumping",
}
# The next best thing, where no cut-out has the pose.
_NEAR_POSES = {
    "running": {"walking"},
    "walking": {"running", "standing"},
    "standing": {"walking"},
    "squatting": {"kneeling", "sitting"},
    "kneeling": {"squatting", "sitting"},
    "sitting": {"squatting", "lying"},
    "lying": {"sitting"},
}


@dataclass(frozen=True)
class Demand:
    """What the rest of the scene needs of a role's cut-out."""

    carries: frozenset[str] = frozenset()  # how things rest on it
    load: float = 0.0  # metres of surface that they take
    seated: bool = False  # it rests on something to sit on
    astride: bool = False  # and that is a horse or a bicycle
    runs: bool = False  # it chases or is chased
    turns: bool = False  # it must look left or right
    doing: frozenset[str] = frozenset()  # the verbs whose subject it is
    look: str = field(default="", kw_only=True)  # the character that it should be, where a pack has several


def plain_words(words: Iterable[str]) -> list[str]:
    return [lexicon.same_attribute(word) for word in words]


def shown_words(cutout: Cutout) -> list[str]:
    return plain_words((*cutout.attributes, *lexicon.noun(cutout.noun).implies))


def wanted_looks(role: Role) -> dict[str, float]:
    """Each asked word in its plain form, and its weight. Size is no matter of choice, nor the pose of a cup."""
    wanted = {lexicon.same_attribute(word): 3.0 for word in role.noun.implies}
    for look in role.thing.attributes:
        if look.key != "size" and (role.is_alive or look.key not in ("pose", "action")):
            wanted[lexicon.same_attribute(look.value)] = _WEIGHTS.get(look.key, 2.0)
    return wanted


def telling_words(role: Role, demand: Demand) -> list[str]:
    """What the index line of a fitting cut-out would hold, the most needed first."""
    wanted = wanted_looks(role)
    needed = {
        "flying": role.stance == "air",
        "riding": demand.astride,
        "sitting": demand.seated,
        "running": demand.runs,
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


def word_fit(role: Role, wanted: dict[str, float], demand: Demand, words: list[str]) -> float:
    """The part of the fit that the index alone can tell."""
    colours = [word for word in words if lexicon.attribute_key(word) == "color"]
    poses = POSES.intersection(words)
    fit = sum(6 * shows_extra(extra, words) for extra in role.extras)
    for word, weight in wanted.items():
        if word in words:
            fit += weight * (0.6 if word in colours[1:] else 1) - 0.3 * (word in colours) * (len(colours) - 1)
        elif poses & _NEAR_POSES.get(word, set()):
            fit += weight / 2

    airborne = role.medium == "air" and not role.support
    afloat = role.medium == "water" and not role.support
    fit += ("flying" in words) * (8 if airborne else -8 if role.is_alive else -2)
    fit += ("swimming" in words) * (2 if afloat else -8)
    fit += ("cut" in words) * (3 if role.support else -1)
    fit += ("worn" in words) * (3 if role.stance in ("worn", "held", "wall") else -3)  # a tie does not stand upright
    # A picture of two shoes or three blooms would spoil a count.
    fit -= 5 * ("pair" in words and (role.group_size > 1 or not role.noun.word.endswith("s")))
    fit += ("bunch" in words) * (0.5 if isinstance(role.thing.count, str) else -4)
    fit += 2 * _does(demand, words) + 2 * (demand.look in words)
    if demand.runs and not wanted.keys() & POSES:
        fit += 4 * ("running" in words) + 2 * ("walking" in words) - 3 * bool(poses & {"lying", "sitting"})
    elif not wanted.keys() & POSES:
        if role.noun.kind == "person":
            fit += 4 * ("sitting" in words) if demand.seated else -3 * bool(poses - {"standing", "walking"})
        elif role.is_alive and role.stance == "under":
            fit += "lying" in words
        elif "riding" in demand.carries or "on" in demand.carries:
            fit -= 3 * bool(poses & {"lying", "sitting"})
        else:
            fit -= 2 * ("jumping" in words)
    special = {word for word in words if lexicon.attribute_key(word) == "action"} - POSES - wanted.keys()
    asked = {word for word in wanted.keys() & set(words) - POSES if lexicon.attribute_key(word) == "action"}
    called_for = special & {role.stance, *demand.doing} or asked
    return fit - 2 * (role.noun.kind == "person" and bool(special) and not called_for)


def anchor_fit(role: Role, wanted: dict[str, float], demand: Demand, cutout: Cutout) -> float:
    anchors = cutout.anchors
    gear = sum(not any(shows_extra(extra, [part.noun]) for extra in role.extras) for part in cutout.parts)
    # A skier may come with skis that nobody named; a plain man may not.
    expected = role.noun.word in cutout.also or bool(wanted.keys() & set(cutout.attributes) - POSES - _colours(wanted))
    fit = -gear * (0.0 if expected and not role.support else 9.0)
    if anchors.seat:
        fit += 3 if demand.seated else -7 * (not cutout.parts)
    if demand.astride and "riding" in cutout.attributes and not cutout.parts:
        fit += 6
    if demand.carries & {"on", "riding", "in"}:
        fit += 3 * bool(anchors.opening or anchors.surface)
    if demand.carries & {"on", "in"} and anchors.surface and role.noun.kind == "furniture":
        room = (anchors.surface[2] - anchors.surface[0]) * cutout.height / cutout.size[1]
        fit -= round(min(2.5, 1.5 * max(0.0, demand.load / max(room, 0.01) - 1.5)), 1)
    fit += 2 * bool("under" in demand.carries and anchors.clearance)
    fit += 1 * bool("held" in demand.carries and anchors.hand)
    fit += 3 * _does(demand, cutout.attributes)
    if role.thing.facing in ("front", "back"):
        fit += 4 * (cutout.facing == role.thing.facing)
    elif role.thing.facing:
        fit += 4 * (cutout.facing == role.thing.facing or (cutout.facing in ("left", "right") and cutout.mirror))
    elif demand.turns:
        fit += 1.5 * (cutout.facing in ("left", "right"))
    return fit


def _does(demand: Demand, words: Iterable[str]) -> float:
    """Whoever throws a ball holds it too, but the throw is what tells."""
    shown = demand.doing.intersection(words)
    return 0.5 if shown == {"holding"} != demand.doing else float(bool(shown))


def _colours(words: Iterable[str]) -> set[str]:
    return {word for word in words if lexicon.attribute_key(word) == "color"}
