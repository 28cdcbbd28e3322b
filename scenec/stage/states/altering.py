"""Putting a solid in a state. Each part's `use` says what the state does to it."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache, partial, reduce

import numpy as np
from msgspec import Struct

from scenec.assets.altered import AlteredSolid, altered
from scenec.assets.mesh import Mesh, mesh_of
from scenec.assets.pixels import Pixels, texture_pixels
from scenec.assets.reader import SolidAsset
from scenec.assets.records import Solid, SolidPart, Space, Triple
from scenec.base.records import replace
from scenec.knowledge.contents import Colour, Contents
from scenec.knowledge.finishes import Finish
from scenec.knowledge.mishaps import Break, Fume
from scenec.knowledge.toppings import Topping
from scenec.stage.states import additions

CONTENTS = "contents"  # the name of the part
HEAD_ON = 35.0  # degrees; a solid that is turned further shows its side
_TOPPING = "topping"
_WHITE = (1.0, 1.0, 1.0)
_LAMPLIGHT = (1.0, 0.93, 0.62)
_DIMMED = {"screen": 0.07, "signal": 0.3}  # the share of its colour that is left when it is off
_LIQUID, _GRAINY = 0.25, 0.8  # roughness
_SCATTERED = 0.4  # light goes into a drink and comes out all over
_BLEACHED = 235  # the mean level of a texture under paint
_MOULDED = (58, 120, 200)  # the colour of plastic, for what had only a texture
_WETTED = 0.4  # the share of its opacity that glass keeps, so that the colour behind it is true
_USUAL_TIME = "10:10"
_LABEL = SolidPart("label", (0.97, 0.96, 0.92), roughness=0.85, use="text")


class State(Struct, frozen=True):
    is_lit: bool | None = None  # None: a screen and a flame are, and a lamp is not
    signals: frozenset[str] = frozenset()  # the colours of those that are lit; with none, all look alike
    text: str | None = None
    time: str | None = None
    paper: Colour | None = None  # of the panel that is written on, or the dial, if not its own
    placard: Colour | None = None  # of a label, if it is not white
    painted: frozenset[str] = frozenset()  # the names of further parts that take an asked colour
    contents: Contents | None = None
    fullness: float = 0.0
    finish: Finish | None = None  # of the parts that take a colour
    paints: tuple[tuple[str, Colour], ...] = ()  # for the parts of those names
    broken: Break | None = None
    is_spilled: bool = False  # it is on its side, with its contents in a pool
    fume: Fume | None = None
    is_falling: bool = False
    toppings: tuple[Topping, ...] = ()
    has_exhaust: bool = False  # a flame beneath it


@lru_cache(maxsize=64)
def in_state(asset: SolidAsset, state: State) -> SolidAsset:
    """Return the solid as it looks in that state."""
    record = asset.record
    if state == State() and not any(part.use for part in record.parts):
        return asset
    parts, mesh = [_made_over(_switched(part, state), state.finish) for part in record.parts], mesh_of(asset)
    parts = [replace(part, recolor=True) if part.name in state.painted else part for part in parts]
    textures: dict[int, Callable[[], Pixels]] = {}

    def with_texture(part: SolidPart, draw: Callable[[], Pixels]) -> SolidPart:
        number = 1 + max([*textures, *(own.texture or 0 for own in record.parts)])
        textures[number] = draw
        return replace(part, color=_WHITE, texture=number, recolor=False)

    if state.is_lit is False:
        mesh = _without(mesh, [number for number, part in enumerate(parts) if part.use == "flame"])
    if state.text and not any(part.use == "text" for part in parts):
        labels = additions.label if record.turn <= HEAD_ON else additions.flank_labels
        mesh = additions.joined(mesh, labels(_without(mesh, _usually_hidden(record)), len(parts), len(state.text)))
        parts.append(replace(_LABEL, color=_shares(state.placard)) if state.placard else _LABEL)
    for number, part in enumerate(parts):
        if draw := _face(part, state, mesh.points[mesh.triangles[mesh.parts == number]]):
            parts[number] = with_texture(part, draw)
        elif paint := dict(state.paints).get(part.name):
            bare = part if part.texture is None else with_texture(part, partial(_bleached, asset, part.texture))
            parts[number] = replace(bare, color=_shares(paint), recolor=False)
    if (contents := state.contents) and (hollow := hollow_of(record.spaces)) and not state.is_spilled:
        mesh = additions.joined(mesh, additions.filling(mesh, hollow, state.fullness, contents.is_heaped, len(parts)))
        parts = [part if part.opacity == 1 else replace(part, opacity=_WETTED * part.opacity) for part in parts]
        stuff = SolidPart(CONTENTS, _shares(contents.colour), roughness=_GRAINY if contents.is_heaped else _LIQUID)
        stuff = replace(stuff, only_when=hollow.only_when, glow=0.0 if contents.bits else _SCATTERED)
        parts.append(with_texture(stuff, partial(_grains, contents)) if contents.bits else stuff)
    solid = AlteredSolid(asset.pack, replace(record, parts=tuple(parts)), asset, mesh, textures)
    return _after_mishaps(reduce(_topped, state.toppings, solid), state)


def hollow_of(spaces: tuple[Space, ...]) -> Space | None:
    """Return the space that can be filled."""
    return next((space for space in spaces if space.kind == "hollow" and space.seen in ("top", "glass")), None)


def _usually_hidden(record: Solid) -> list[int]:
    return [n for n, part in enumerate(record.parts) if part.only_when == ("shut" if record.usually_open else "open")]


def _topped(solid: AlteredSolid, topping: Topping) -> AlteredSolid:
    from scenec.stage.states.strewing import strewn

    record = solid.record
    parts = (SolidPart(_TOPPING, _shares(colour), roughness=2 * _LIQUID) for colour in topping.colours)
    bare = _without(solid.mesh, _usually_hidden(record))
    mesh = additions.joined(solid.mesh, strewn(bare, topping, len(record.parts), record.turn > HEAD_ON))
    return altered(solid, replace(record, parts=(*record.parts, *parts)), mesh)


def _after_mishaps(solid: AlteredSolid, state: State) -> AlteredSolid:
    if not (state.broken or state.is_spilled or state.fume or state.has_exhaust or state.is_falling):
        return solid
    from scenec.stage.states import mishaps

    solid = mishaps.broken(solid, state.broken) if state.broken else solid
    if state.is_spilled and state.contents:
        pool = SolidPart(CONTENTS, _shares(state.contents.colour), roughness=_LIQUID, glow=_SCATTERED)
        solid = mishaps.spilled(solid, pool, topples=not state.broken)
    solid = mishaps.falling(solid) if state.is_falling else solid
    solid = mishaps.firing(solid) if state.has_exhaust else solid
    return mishaps.fuming(solid, state.fume) if state.fume else solid


def _switched(part: SolidPart, state: State) -> SolidPart:
    if part.use == "lamp" and state.is_lit:
        return replace(part, color=_LAMPLIGHT, texture=None, glow=1.0)
    if part.use in ("flame", "screen") or (part.use == "signal" and (state.signals or state.is_lit is False)):
        is_on = state.is_lit is not False and (part.use != "signal" or not state.signals.isdisjoint(part.name.split()))
        return replace(part, glow=1.0) if is_on else _dimmed(part)
    return part


def _made_over(part: SolidPart, finish: Finish | None) -> SolidPart:
    if finish is None or not part.recolor:
        return part
    if finish.colour:
        part = replace(part, color=_shares(finish.colour), texture=part.texture if part.use else None)
    elif part.texture is not None and not part.use:
        part = replace(part, color=_shares(_MOULDED), texture=None)
    return replace(part, roughness=finish.roughness, metallic=finish.metallic, opacity=finish.opacity)


def _dimmed(part: SolidPart) -> SolidPart:
    red, green, blue = (level * _DIMMED.get(part.use or "", 1.0) for level in part.color)
    return replace(part, color=(red, green, blue))


def _face(part: SolidPart, state: State, corners: np.ndarray) -> Callable[[], Pixels] | None:
    """Return what draws the part's writing or dial, if the state gives it one."""
    if not len(corners) or not {"text": state.text, "dial": state.time or state.paper}.get(part.use or ""):
        return None
    from scenec.stage.states import faces

    red, green, blue = (round(255 * level) for level in part.color)
    if part.use == "dial":
        return partial(faces.dial, state.time or _USUAL_TIME, state.paper or (red, green, blue))
    width, height, _ = np.ptp(corners.reshape(-1, 3), axis=0).tolist()
    paper = state.paper if state.paper and part.recolor else (red, green, blue)
    return partial(faces.writing, state.text or "", min(max(width / max(height, 1e-6), 0.1), 10.0), paper)


def _bleached(asset: SolidAsset, texture: int) -> Pixels:
    """Return the texture's light and dark alone, to show through a coat of paint."""
    grey = texture_pixels(asset, texture).mean(axis=2, keepdims=True) + 1
    return np.asarray(np.minimum(grey * (_BLEACHED / grey.mean()), 255).astype(np.uint8).repeat(3, axis=2))


def _grains(contents: Contents) -> Pixels:
    from scenec.stage.states.faces import grains

    return grains(contents)


def _without(mesh: Mesh, parts: list[int]) -> Mesh:
    kept = ~np.isin(mesh.parts, parts)
    return replace(mesh, triangles=mesh.triangles[kept], parts=mesh.parts[kept]) if kept.any() else mesh


def _shares(colour: Colour) -> Triple:
    return colour[0] / 255, colour[1] / 255, colour[2] / 255
