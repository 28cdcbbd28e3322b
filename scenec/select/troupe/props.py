"""A card or a solid as something to act on, and as it is once an action has opened or tilted it."""

from __future__ import annotations

import math
from collections.abc import Container
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import chain, count

import numpy as np

from scenec.assets.library import CLIPART
from scenec.assets.mesh import Mesh
from scenec.assets.records import Triple
from scenec.base.records import replace
from scenec.knowledge import things
from scenec.select.cast import Actor
from scenec.select.figures import Figure, solid_figure, top_surface
from scenec.stage.acting.records import Placement, Prop
from scenec.stage.acting.surfaces import Surface, girth, sheet_of, surface_of
from scenec.stage.animals.state import AnimalState
from scenec.stage.solids import SolidState

_THICKNESS = 0.3  # of a side-on card's height
_ADULT, _SMALLEST_FURNITURE = 1.65, 0.6  # metres, and a share of full size
_ALWAYS_HANDY, _LARGER_THAN_LIFE = 0.27, 1.35  # metres, and times the real size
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
    record, hidden, figure = state.asset.record, "shut" if state.is_open else "open", solid_figure(state).scaled(scale)
    spaces = tuple(
        replace(space, low=_scaled(space.low, scale), high=_scaled(space.high, scale))
        for space in record.spaces
        if space.only_when != hidden
    )
    grips = tuple(_scaled(grip, scale) for grip in record.grips)
    if isinstance(state, AnimalState):
        marks = {name: _scaled(point, scale) for name, point in state.anchors.items()}
        size = record.size[0] * scale, figure.height, figure.depth
        return Prop(*size, grips, spaces, marks, nouns=nouns, surface=_surface(state, scale))
    width, depth = girth(state.mesh, scale) or (figure.width, figure.depth)
    return Prop(width, figure.height, depth, grips, spaces, nouns=nouns, surface=_surface(state, scale))


@lru_cache(maxsize=32)
def _surface(state: SolidState, scale: float) -> Surface:
    return surface_of(state.mesh, scale)


def furniture_scale(stature: float) -> float:
    """The share of its full size at which a table suits someone so tall."""
    return round(min(max(stature / _ADULT, _SMALLEST_FURNITURE), 1), 2)


def fit_for_hands(actor: Actor) -> Actor:
    """Clip art draws small things large. In the hands, such a book would hide its reader, so it is nearer life size."""
    figure, noun = actor.figure, actor.role.noun
    is_sized = actor.role.thing.height or any(look.key == "size" for look in actor.role.thing.attributes)
    if is_sized or "handheld" not in noun.traits or not (figure.asset and figure.asset.pack.name == CLIPART):
        return actor
    most = max(_ALWAYS_HANDY, _LARGER_THAN_LIFE * things.extent(noun))
    share = most / max(figure.width, figure.height, figure.depth if figure.solid else 0)
    return replace(actor, figure=figure.scaled(share)) if share < 1 else actor


def prop_name(owner: str, noun: str, taken: Container[str] = ()) -> str:
    """The name of a prop that an action brings: boy1.ball, and boy1.ball2 for a second."""
    name = f"{owner}.{noun.replace(' ', '_')}"
    return next(each for each in chain([name], (f"{name}{number}" for number in count(2))) if each not in taken)


def opened(figure: Figure) -> Figure | None:
    """The figure with its lid or cover open; None if it has no such state."""
    if figure.solid is None or not any(part.only_when for part in figure.solid.asset.record.parts):
        return None
    return solid_figure(SolidState(figure.solid.asset, True)).scaled(figure.scale)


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
