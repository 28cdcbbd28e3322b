"""From a chosen asset to the figure that layout places: opened or shut, leant, sunk to its waterline, and sized."""

from __future__ import annotations

import math
from collections.abc import Collection

from scenec.assets.reader import CutoutAsset, SolidAsset
from scenec.assets.records import Cutout, Solid
from scenec.base.records import replace
from scenec.knowledge import lexicon
from scenec.knowledge.arrangements import is_laid_flat
from scenec.knowledge.flight import pitch_of
from scenec.knowledge.lexicon.nouns import is_miniature
from scenec.knowledge.poses import LEANING, STANDING
from scenec.knowledge.relation_kinds import How
from scenec.knowledge.states import EMPTY, can_be_upturned, has_a_rim, is_laid_down, is_stood_on_end
from scenec.knowledge.things import (
    RAISED_EDGE,
    SHELF,
    is_a_flower,
    is_eyewear,
    is_headwear,
    is_in_by_being_on,
    is_planted,
    is_shelved_upright,
)
from scenec.select.cast import Role
from scenec.select.faces import face_for
from scenec.select.figures import (
    HANDLED,
    HUNG,
    LAID_DOWN,
    PILLOWED,
    PROTRUDING,
    RAISED,
    SAT_UP,
    SPACE_OF,
    Figure,
    box_figure,
    cutout_figure,
    solid_figure,
)
from scenec.select.states import is_own_filling, state_of, stretches_for, toppling_of
from scenec.select.stems import Stem
from scenec.select.uprights import Upright, stood_up
from scenec.stage.solids import SolidState
from scenec.stage.states.altering import hollow_of, in_state
from scenec.stage.states.bedding import turned_down, without_pillows
from scenec.stage.states.stretching import stretched
from scenec.stage.toppled import Toppled

_SIZES = {"tiny": 0.55, "miniature": 0.45, "huge": 1.6, "giant": 1.9, "enormous": 1.7, "gigantic": 1.9}
_PLAIN_SIZES = {"small": 0.72, "big": 1.3, "tall": 1.2, "short": 0.85}
_STUCK_IN = 5.0  # degrees from upright
_STEM_SHOWN = 0.68  # the rest of a cut flower is inside the vase
_STEM_LEANS = (1.0, -21.0, 22.0, -11.0, 12.0, -32.0, 33.0)
_STEM_SHOWN_BY_A_NECK, _NARROW_NECK = 0.95, 1.8
_SHORTEST_STEM = 0.6  # of its own size, in a low vase
_LONGEST_STEM = 2.5  # in heights of the vase, so that a sunflower is cut down
_SLENDER = 2.2  # what is this many times as high as it is thick leans, when it is against something
_LEAN, _LEAP, _PILLOW = 16.0, 13.0, 8.0  # degrees
_STOOD_UP, _ON_ITS_BACK, _COVER_OUT = -50.0, 90.0, -82.0
_HEDGE = 2.0  # what is this many times as wide as it is high is clipped, and has no leaves to lift
_ABOVE_THE_COVERS = 0.46


def sized_figure(
    role: Role,
    asset: CutoutAsset | SolidAsset | None,
    general: bool,
    parent: Figure | None,
    place: int,
    carries: Collection[str],
) -> Figure:
    """`place` counts the things that came before it on the same support. `carries` is how things are fixed to it."""
    if asset is None:
        pose = next((lexicon.same_attribute(a.value) for a in role.thing.attributes if a.key == "pose"), "")
        figure = box_figure(role.noun, pose)
    elif isinstance(asset, SolidAsset):
        figure = _solid_figure(role, asset, parent, place, carries)
    else:
        figure = _card_figure(role, asset, parent, place)
    if role.stance == "worn" and parent and parent.anchors.face and (fit := _face_widths(role, figure)):
        return figure.scaled(fit * (parent.anchors.face[2] - parent.anchors.face[0]) * parent.width / figure.width)
    if asset and general and not is_own_filling(role, asset.record):
        figure = figure.scaled(_stand_in_scale(role, asset.record.noun))
    shown = stretches_for(role, asset.record) if asset else {}
    for look in (look for look in role.thing.attributes if look.key == "size" and look.value not in shown):
        factor = _SIZES.get(look.value) or _PLAIN_SIZES.get(lexicon.same_attribute(look.value), 1.0)
        # A tall man is not a fifth taller, and a little girl is a girl.
        figure = figure.scaled(factor ** (0.35 if role.noun.kind == "person" and look.value not in _SIZES else 1))
    return figure


def settled(role: Role, parent: Role, figure: Figure) -> Role:
    """The role, with a way of resting that its support's asset offers: flowers "on" a vase are in it."""
    assert role.support is not None
    how: How = role.support.how
    if role.is_on_its_heap:
        return role
    if how == "through" and not figure.offers("through"):
        how = "in" if figure.offers("in") else "at"
    if how in ("on", "riding") and figure.offers("in") and not figure.offers("on"):
        how = "in"
    elif how == "in" and not figure.offers("in"):
        closed = parent.noun.kind in ("vehicle", "structure") or not (
            figure.offers("on") or parent.noun.kind == "plant"
        )
        how = "at" if closed and role.extent < parent.extent else "on"
    is_as_good = is_in_by_being_on(parent.noun) and (figure.offers("on") or figure.solid is None)
    is_perched = role.support.how == "in" and how == "on" and figure.asset is not None and not is_as_good
    return replace(role, support=replace(role.support, how=how, is_for_want_of_an_inside=is_perched))


def _solid_figure(role: Role, asset: SolidAsset, parent: Figure | None, place: int, carries: Collection[str]) -> Figure:
    record, state = asset.record, state_of(role, asset.record)
    made = _made_to_suit(role, in_state(asset, state), carries)
    if parent and parent.solid and role.stance == "in" and is_a_flower(role.noun):
        lean = _STEM_LEANS[place % len(_STEM_LEANS)]
        figure = replace(solid_figure(Stem(made, aside=lean)), lean=lean)
        fit = parent.height / record.size[1]
        return figure.scaled(min(1.0, max(min(_SHORTEST_STEM, _LONGEST_STEM * fit), fit)))
    may_stand = role.stance == "in" and set(carries) <= {HANDLED}
    if parent and may_stand and (upright := stood_up(role, made, parent, place, HANDLED in carries)):
        return upright
    if HUNG in carries:
        from scenec.stage.states.hangers import with_a_hanger

        return solid_figure(SolidState(with_a_hanger(made), "in" in carries or record.usually_open))
    if is_stood_on_end(role.noun) and not carries and _stands_on_end(role):
        return solid_figure(Upright(made, aside=_STUCK_IN))
    if toppling_of(role) or (is_laid_down(role.noun) and role.stance in ("land", "on") and not role.lifted):
        return solid_figure(Toppled(made, record.usually_open))
    if topped := _with_a_top(role, made, carries, bool(state.contents)):
        return solid_figure(SolidState(topped, record.usually_open))
    if _needs_an_arch(role, record, carries):
        from scenec.stage.states.thickets import arched

        return solid_figure(SolidState(arched(made), record.usually_open))
    is_open = _is_open(role, record, {*carries, "in"} if state.contents or EMPTY in role.looks else carries)
    return solid_figure(SolidState(made, is_open, _tilt(role, record, parent, carries)))


def _stands_on_end(role: Role) -> bool:
    """Whether it leans on something, stands, or is one of a row."""
    return role.is_propped or bool(role.looks & {STANDING, LEANING}) or role.thing.arrange == "row"


def _made_to_suit(role: Role, asset: SolidAsset, carries: Collection[str]) -> SolidAsset:
    asset = turned_down(asset) if SAT_UP in carries else asset
    asset = without_pillows(asset) if PILLOWED in carries else asset
    for stretch in stretches_for(role, asset.record).values():
        asset = stretched(asset, *stretch)
    return asset


def _tilt(role: Role, record: Solid, parent: Figure | None, carries: Collection[str]) -> float:
    """Degrees that it is tipped backward: to climb, to lie in a stack, to lean, or to show its cover on a shelf."""
    _, height, depth = record.size
    if role.stance == "air" and not carries:
        return pitch_of(role.looks, role.noun)
    if role.is_in_a_heap:
        return _ON_ITS_BACK * (is_laid_flat(role.noun) and height > depth)
    if RAISED in carries:
        return math.degrees(math.atan2(RAISED_EDGE, depth))
    if is_shelved_upright(role.noun) and height < depth and not carries and _is_on_a_shelf(role, parent):
        return _COVER_OUT
    return _LEAN * (role.is_propped and height > _SLENDER * depth)


def _is_on_a_shelf(role: Role, parent: Figure | None) -> bool:
    if parent and role.support and "open" not in role.looks:
        return any(space.name == SHELF for space in parent.spaces_for("on")[:1]) and role.stance in ("on", "in")
    placing = role.by_furniture
    return bool(placing and role.is_on_furniture and SHELF in placing.piece.noun and "open" not in role.looks)


def _needs_an_arch(role: Role, record: Solid, carries: Collection[str]) -> bool:
    is_dense = is_planted(role.noun) and all(space.kind != "clearance" for space in record.spaces)
    return is_dense and set(carries) == {"under"} and 1 < record.size[0] / record.size[1] < _HEDGE


def _with_a_top(role: Role, asset: SolidAsset, carries: Collection[str], is_filled: bool) -> SolidAsset | None:
    """Return an open vessel with a place for what is on it, or None for any other solid."""
    hollow, is_bare = hollow_of(asset.record.spaces), all(space.kind != "surface" for space in asset.record.spaces)
    if hollow is None or not ("on" in carries and is_bare):
        return None
    from scenec.stage.states.tops import upturned, with_a_rim

    if can_be_upturned(role.noun) and not (is_filled or "in" in carries or role.stance == "held"):
        return upturned(asset, hollow)
    return with_a_rim(asset, hollow) if has_a_rim(role.noun) or can_be_upturned(role.noun) else None


def _is_open(role: Role, record: Solid, carries: Collection[str]) -> bool:
    """What is put in it opens it, whatever was said, or it could not be seen."""
    if PROTRUDING in carries:
        return True
    wishes = []
    for how in sorted(carries, key=lambda how: (SPACE_OF.get(how) == "surface", how)):
        wishes += [space.only_when for space in record.spaces if space.kind == SPACE_OF.get(how)][:1]
    said = [{"open": "open", "closed": "shut"}.get(word) for word in sorted(role.looks)]
    order = [*wishes, *said] if {"in", "through"} & set(carries) else [*said, *wishes]
    return next((state == "open" for state in order if state), record.usually_open)


def _card_figure(role: Role, asset: CutoutAsset, parent: Figure | None, place: int) -> Figure:
    record = asset.record
    is_cut = "cut" in record.attributes or ("bunch" in record.attributes and parent is not None and parent.solid)
    if role.noun.kind == "plant" and is_cut and parent and role.stance == "in":
        return _stem(asset, parent, place)
    if parent and role.stance == "in" and parent.has_covers and role.noun.kind == "person" and not record.anchors.seat:
        figure = _tucked_in(asset)
    else:
        figure = cutout_figure(asset, _share_above_water(role, asset), _lean(role, asset, parent))
    return replace(figure, face=face_for(role, asset))


def _stem(asset: CutoutAsset, vase: Figure, place: int) -> Figure:
    lean = _STEM_LEANS[place % len(_STEM_LEANS)]
    if vase.solid is None:
        figure = cutout_figure(asset, _STEM_SHOWN, lean)
        return figure.scaled(min(1.0, 1.15 * vase.height / figure.height))
    # They start from one point in a narrow neck, so they must be longer and fan out more.
    figure = cutout_figure(asset, _STEM_SHOWN_BY_A_NECK, _NARROW_NECK * lean)
    return figure.scaled(min(1.0, 1.1 * vase.height / asset.record.height))


def _tucked_in(asset: CutoutAsset) -> Figure:
    """One who lies has the head raised. Of one who stands, the head and chest are laid back; the covers do the rest."""
    record, (width, height) = asset.record, asset.record.size
    if width > height:
        head = record.anchors.head[0] / width - 0.5 if record.anchors.head else 0.0
        return cutout_figure(asset, lean=-math.copysign(_PILLOW, head) * bool(head))
    return cutout_figure(asset, _ABOVE_THE_COVERS, LAID_DOWN * (-1 if record.facing == "right" else 1))


def _lean(role: Role, asset: CutoutAsset, parent: Figure | None) -> float:
    """Degrees clockwise. What leans against a thing stands on its left."""
    record, (width, height) = asset.record, asset.record.size
    if role.thing.rotate:
        return role.thing.rotate
    backward = -1 if record.facing == "right" else 1
    if role.stance == "air" and (pitch := pitch_of(role.looks, role.noun)):
        return pitch * backward * (record.facing in ("left", "right"))
    if role.support and role.support.how == "against" and height > _SLENDER * width:
        return _LEAN * (0.5 if role.is_alive else 1)
    if parent and role.stance == "in" and not role.is_alive and _must_stand_up(record, parent):
        return _STOOD_UP
    leaps = role.lifted and role.noun.kind == "animal" and "jumping" in role.looks - set(record.attributes)
    return _LEAP * backward * leaps


def _must_stand_up(record: Cutout, container: Figure) -> bool:
    """Whether it is long and thin, and the container deep and narrow: a spoon in a cup."""
    width, height = record.height * record.size[0] / record.size[1], record.height
    across, up = next(((s.high[0] - s.low[0], s.high[1] - s.low[1]) for s in container.spaces_for("in")), (1.0, 0.0))
    return width > 1.8 * height and width > across and up > 0.6 * across


def _face_widths(role: Role, figure: Figure) -> float:
    """How wide a hat or glasses are, in widths of the wearer's face; 0 for other clothes."""
    if is_headwear(role.noun.word):
        return min(2.0, max(1.25, 1.25 * (figure.width / figure.height) ** 0.6))
    return 1.08 * is_eyewear(role.noun.word)


def _share_above_water(role: Role, asset: CutoutAsset) -> float:
    if role.medium != "water" or role.support or role.lifted:
        return 1.0
    record, swimming = asset.record, "swimming" in role.looks
    if record.anchors.waterline:
        return min(1.0, record.anchors.waterline / record.size[1] + 0.02)
    if role.noun.kind == "person" and not record.parts:
        return 0.3 if swimming else 0.72
    if record.parts or role.noun.height < 0.25 * role.noun.width:  # a board planes on the surface
        return 0.97
    return 0.55 if swimming or (role.noun.traits & {"floats", "swims"} and role.is_alive) else 0.78


def _stand_in_scale(role: Role, drawn_noun: str) -> float:
    """A dog that plays a puppy is drawn at a puppy's size. People play each other at their own."""
    drawn = lexicon.noun(drawn_noun)
    ratio = role.extent / max(drawn.height, drawn.width)
    if is_miniature(role.noun):
        return ratio
    return 1.0 if role.noun.kind == "person" and "young" not in role.noun.implies else min(2.0, max(0.4, ratio))
