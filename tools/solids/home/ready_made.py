"""Declaring a thing that is one of Sweet Home 3D's models."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from PIL import Image

from tools.solids.home.things import bounds, level_at, mark_body, thing
from tools.solids.kit import Kit

Extra = Callable[[Kit], None]

_LARGEST_TEXTURE = 320
_HEADROOM = 3.0


def ready_made(
    name: str,
    model: str,
    words: str,
    *extras: Extra,
    triangles: int = 2500,
    turned: Any = (0, 0, 0),
    scale: Any = 1.0,
    body: str | tuple[str, str] | None = "",
    choices: dict[str, Any] | None = None,
    **fields: Any,
) -> None:
    """Declare a thing as `things.thing` does, made of that model, `turned` and scaled, and then of its `extras`.

    `body` is a look for its largest material, or one for each style, or None if no part takes an asked colour.
    `choices` are as for `library.add_object`.
    """

    @thing(name, words, **fields)
    def made(kit: Kit) -> None:
        from tools.solids.library import add_model

        with kit.placed(turn=turned, scale=scale):
            add_model(kit, model, triangles, **choices or {})
        for texture in (piece.texture for piece in kit.pieces if piece.texture):
            texture.thumbnail((_LARGEST_TEXTURE, _LARGEST_TEXTURE), Image.Resampling.LANCZOS)
        if body is not None:
            mark_body(kit, body if isinstance(body, str) else body[kit.is_clipart])
        for extra in extras:
            extra(kit)


def level(name: str, x: float, z: float, at: tuple[float, float] = (0, 0), below: float = 9.0) -> Extra:
    """A surface of that half width and half depth about `at`, on the highest face there that is lower than `below`."""

    def add(kit: Kit) -> None:
        y = level_at(kit, at[0] + 0.003, at[1] + 0.002, below)
        kit.space("surface", (at[0] - x, y, at[1] - z), (at[0] + x, y + _HEADROOM, at[1] + z), name=name)

    return add


def inside(x: float, z: float, rim: float, **more: Any) -> Extra:
    """A hollow of that half width and half depth, from its floor to the rim."""
    return lambda kit: kit.space("hollow", (-x, level_at(kit, 0.003, 0.002, rim), -z), (x, rim, z), **more)


def beneath(x: float, height: float, z: float) -> Extra:
    return lambda kit: kit.space("clearance", (-x, 0, -z), (x, height, z))


def held_at(*shares: float) -> Extra:
    """A grip at those shares of its width, height and depth."""

    def add(kit: Kit) -> None:
        low, high = bounds(kit)
        kit.grip(low + (high - low) * shares)

    return add
