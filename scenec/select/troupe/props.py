"""A card or a solid as something to act on, and as it is once an action has opened or tilted it."""

from __future__ import annotations

import math
from collections.abc import Container
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import chain, count

import numpy as np

from scenec.assets.library import CLIPART
from scenec.assets.mesh import Mesh, mesh_of
from scenec.assets.reader import SolidAsset
from scenec.assets.records import Space, Triple
from scenec.base.records import replace
from scenec.knowledge import things
from scenec.knowledge.actions.rows import Part
from scenec.knowledge.deeds import (
    DOOR,
    YIELDING,
    comes_in_a_babys_size,
    has_sliding_doors,
    is_made_to_measure,
    shows_a_bite,
)
from scenec.select.cast import Actor
from scenec.select.figures import Figure, solid_figure, top_surface
from scenec.stage.acting.records import Placement, Prop
from scenec.stage.acting.surfaces import SPACING, Surface, girth, sheet_of, surface_of
from scenec.stage.animals.state import AnimalState
from scenec.stage.solids import SolidState

_THICKNESS = 0.3  # of a side-on card's height
_ADULT, _SMALLEST_FURNITURE = 1.65, 0.6  # metres, and a share of full size
_ALWAYS_HANDY, _LARGER_THAN_LIFE = 0.27, 1.35  # metres, and times the real size
_LOST, _PLAIN = 0.055, 0.09  # metres: the sides of squares that are lost in a hand, and that are plain to see
_INSECT, _LARGE_INSECT = 0.12, 1.5  # metres, and times the real size
_CHUNKY = 1.8  # times as large, for the hands of clip art
_TALLEST_BABY, _A_BABYS = 0.9, 0.5  # metres, and a share of full size
_LEAST_TILT = 2.0  # degrees
_MUZZLE_ROWS = 0.55  # an upright animal's mouth is in this top share of its picture
_NEARNESS_OF_A_MOUTH = 0.45  # of the card's height, from the top of its head


@dataclass(frozen=True)
class Tilted(SolidState):
    """Pitched and rolled about its own origin."""

    pitch: float = 0.0
    roll: float = 0.0

    @cached_property
    def mesh(self) -> Mesh:
        upright = SolidState(self.asset, self.is_open).mesh
        tilt = Placement(pitch=self.pitch, roll=self.roll).tilt.T.astype(np.float32)
        return replace(upright, points=upright.points @ tilt, normals=upright.normals @ tilt)


def is_side_on(figure: Figure) -> bool:
    """Whether it is a card that looks left or right, and so cannot be turned toward the camera."""
    return figure.solid is None and figure.heading != 0


def nouns_of(actor: Actor) -> tuple[str, ...]:
    """Its noun, and those that it is a kind of."""
    noun = actor.role.noun
    return noun.word, *noun.synonyms, noun.category, *noun.broader


def prop_of(actor: Actor) -> Prop:
    figure, nouns, is_animal = actor.figure, nouns_of(actor), actor.role.noun.kind == "animal"
    if figure.solid:
        return replace(solid_prop(figure.solid, figure.scale, nouns), is_animal=is_animal)
    width = min(figure.width, _THICKNESS * figure.height) if figure.heading else figure.width
    points = _card_marks(actor)
    marks = {name: _on_card(figure, *point) for name, point in points.items()}
    grips = (_on_card(figure, *figure.anchors.grip),) if figure.anchors.grip else ()
    sheet = (
        sheet_of(figure.pixels[..., 3], figure.width * (figure.heading or 1), figure.height) if figure.card else None
    )
    return Prop(width, figure.height, figure.width, grips, (), marks, True, nouns, is_animal, sheet)


def solid_prop(state: SolidState, scale: float, nouns: tuple[str, ...]) -> Prop:
    """A tree or a lamp is as wide as its trunk or its post, since that is what a person meets."""
    record, figure, spaces = state.asset.record, solid_figure(state).scaled(scale), _spaces(state, scale)
    grips = tuple(_scaled(grip, scale) for grip in record.grips)
    if isinstance(state, AnimalState):
        marks = {name: _scaled(point, scale) for name, point in state.anchors.items()}
        size = record.size[0] * scale, figure.height, figure.depth
        return Prop(*size, grips, spaces, marks, nouns=nouns, surface=solid_surface(state, scale))
    width, depth = girth(state.mesh, scale) or (figure.width, figure.depth)
    marks = {DOOR: _scaled(door, scale)} if (door := _threshold(state.asset)) else {}
    return Prop(width, figure.height, depth, grips, spaces, marks, nouns=nouns, surface=solid_surface(state, scale))


def _threshold(asset: SolidAsset) -> Triple | None:
    """The middle of the foot of its door, if it has one."""
    doors = [n for n, part in enumerate(asset.record.parts) if part.name == DOOR and part.only_when != "open"]
    if not doors:
        return None
    mesh = mesh_of(asset)
    points = mesh.points[mesh.triangles[np.isin(mesh.parts, doors)].ravel()]
    return float(points[:, 0].min() + points[:, 0].max()) / 2, float(points[:, 1].min()), float(points[:, 2].max())


@lru_cache(maxsize=32)
def solid_surface(state: SolidState, scale: float, spacing: float = SPACING) -> Surface:
    """A body must keep out of all of it but its leaves, covers, water and the like."""
    record = state.asset.record
    kinds = (part.name.replace(".", " ").partition(" ")[0] for part in record.parts)
    is_soft = np.array([kind in YIELDING for kind in kinds])[state.mesh.parts]
    hollows = (space for space in _spaces(state, scale) if space.seen in ("top", "front", "glass"))
    return surface_of(state.mesh, scale, is_soft, spacing).round_hollows(hollows)


def _spaces(state: SolidState, scale: float) -> tuple[Space, ...]:
    return tuple(
        replace(space, low=_scaled(space.low, scale), high=_scaled(space.high, scale))
        for space in state.asset.record.spaces
        if space.only_when != ("shut" if state.is_open else "open")
    )


def furniture_scale(stature: float) -> float:
    """The share of its full size at which a table suits someone so tall."""
    return round(min(max(stature / _ADULT, _SMALLEST_FURNITURE), 1), 2)


def fit_for_hands(actor: Actor) -> Actor:
    """Clip art draws small things large. In the hands, such a book would hide its reader, so it is nearer life size.

    A key or a coin would be lost among the fingers, so it is a large one of its kind.
    """
    figure, noun = actor.figure, actor.role.noun
    if actor.role.thing.height or any(look.key == "size" for look in actor.role.thing.attributes):
        return actor
    is_clip_art = bool(figure.asset and figure.asset.pack.name == CLIPART)
    _, broad, longest = sorted((figure.width, figure.height, figure.depth if figure.solid else 0))
    side = math.sqrt(broad * longest) / (_CHUNKY if is_clip_art else 1)
    if actor.role.is_alive and longest < _INSECT:
        return replace(actor, figure=figure.scaled(_LARGE_INSECT / figure.scale))
    if figure.solid and side < _LOST and not actor.role.is_alive:
        largest = min(figure.solid.asset.record.scales[1] / figure.scale, _ALWAYS_HANDY / longest)
        return replace(actor, figure=figure.scaled(max(min(_PLAIN / side, largest), 1)))
    share = max(_ALWAYS_HANDY, _LARGER_THAN_LIFE * things.extent(noun)) / longest
    is_too_large = is_clip_art and "handheld" in noun.traits and share < 1
    return replace(actor, figure=figure.scaled(share)) if is_too_large else actor


def fit_for_user(actor: Actor, stature: float, is_brought: bool = False) -> Actor:
    """A child has a child's guitar or bicycle, and a baby is brought a small bath, unless the scene gives it a size."""
    figure, thing = actor.figure, actor.role.thing
    is_sized = thing.height or any(look.key == "size" for look in thing.attributes)
    is_a_babys = stature < _TALLEST_BABY and is_brought and comes_in_a_babys_size(nouns_of(actor))
    share = (_A_BABYS if is_a_babys else furniture_scale(stature)) / figure.scale
    if is_sized or share >= 1 or not figure.solid or not (is_a_babys or is_made_to_measure(nouns_of(actor))):
        return actor
    return replace(actor, figure=figure.scaled(share))


def matching(prop: Actor, other: Actor) -> Actor:
    """The prop, in the colour that is said of the other."""
    colours = tuple(look for look in other.role.thing.attributes if look.key == "color")
    return replace(prop, role=replace(prop.role, thing=replace(prop.role.thing, attributes=colours[:1])))


def prop_name(owner: str, noun: str, taken: Container[str] = ()) -> str:
    """The name of a prop that an action brings: boy1.ball, and boy1.ball2 for a second."""
    name = f"{owner}.{noun.replace(' ', '_')}"
    return next(each for each in chain([name], (f"{name}{number}" for number in count(2))) if each not in taken)


def opened(figure: Figure) -> Figure | None:
    """The figure with its lid or cover open; None if it has no such state."""
    if figure.solid is None or not any(part.only_when for part in figure.solid.asset.record.parts):
        return None
    return solid_figure(SolidState(figure.solid.asset, True)).scaled(figure.scale)


def as_acted_on(actor: Actor, part: Part, placement: Placement, side: int) -> Figure:
    """Its figure in a tableau that faces that side: 1 is the right."""
    figure, solid = actor.figure, actor.figure.solid
    if part.bitten and solid and shows_a_bite(nouns_of(actor)):
        from scenec.stage.states.bites import bitten

        figure = replace(figure, solid=SolidState(bitten(solid.asset, -side), solid.is_open))
    return (part.opened and _ajar(actor, side)) or tilted(figure, placement)


def _ajar(actor: Actor, side: int) -> Figure | None:
    """A vehicle with the door open that is seen when it faces that side; None for anything else."""
    solid = actor.figure.solid
    if not solid or actor.role.noun.kind != "vehicle" or all(s.seen != "glass" for s in solid.asset.record.spaces):
        return None
    from scenec.stage.doors import Ajar

    state = Ajar(solid.asset, solid.is_open, side=-side, slides=has_sliding_doors(nouns_of(actor)))
    return replace(actor.figure, solid=state)


def tilted(figure: Figure, placement: Placement) -> Figure:
    if figure.solid is None or math.hypot(placement.pitch, placement.roll) < _LEAST_TILT:
        return figure
    state = Tilted(figure.solid.asset, figure.solid.is_open, pitch=placement.pitch, roll=placement.roll)
    return solid_figure(state).scaled(figure.scale)


def _scaled(point: Triple, scale: float) -> Triple:
    return point[0] * scale, point[1] * scale, point[2] * scale


def _on_card(figure: Figure, x: float, y: float) -> Triple:
    """A point of the picture, in fractions of its box, in the frame of a thing that looks along +z."""
    return 0.0, (1 - y) * figure.height, (x - 0.5) * figure.width * figure.heading


def _card_marks(actor: Actor) -> dict[str, tuple[float, float]]:
    figure, noun = actor.figure, actor.role.noun
    marks: dict[str, tuple[float, float]] = {}
    if surface := figure.anchors.surface:
        marks["seat"] = marks["surface"] = (surface[0] + surface[2]) / 2, (surface[1] + surface[3]) / 2
    elif things.has_a_saddle(noun):
        left, top, right, _ = top_surface(figure, 0.5 - 0.14 * figure.heading, highest=True)
        marks["seat"] = (left + right) / 2, top
    if noun.kind != "animal" or not figure.heading or figure.card is None:
        return marks
    left, top, right, _ = top_surface(figure, 0.5 - 0.06 * figure.heading)
    mouth = _muzzle(figure)
    crown = figure.anchors.head or (mouth[0] - 0.1 * figure.heading, max(0.0, mouth[1] - 0.2))
    head = (crown[0] + mouth[0]) / 2, (crown[1] + mouth[1]) / 2
    back = marks.get("seat", ((left + right) / 2, top))
    return marks | {"back": back, "mouth": mouth, "nose": mouth, "crown": crown, "head": head}


def _muzzle(figure: Figure) -> tuple[float, float]:
    """The foremost point of the outline, near the head."""
    opaque = figure.pixels[::2, ::2, 3] > 127
    rows, columns = np.nonzero(opaque)
    x, y = columns / opaque.shape[1], rows / opaque.shape[0]
    lowest = figure.anchors.head[1] + _NEARNESS_OF_A_MOUTH if figure.anchors.head else _MUZZLE_ROWS
    foremost = int(np.argmax(x * figure.heading + 0.3 * y - 9 * (y > lowest)))
    return float(x[foremost]), float(y[foremost])
