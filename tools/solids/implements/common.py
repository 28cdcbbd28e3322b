"""What the implements share."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from tools.solids.recipes import Model, recipe

WOOD, DARK_WOOD = "wood #cf9a58 satin", "dark_wood #553320 satin"
STEEL, BLACK = "steel #c9ced6 satin", "black #2b2b31 satin"
RED, BLUE = "paint #d9362f satin recolor", "paint #2f72d0 satin recolor"
_QUALITY = 0.65  # so that a good card is preferred for one that nobody handles


def implement(name: str, *attributes: str, **fields: Any) -> Callable[[Model], Model]:
    """Declares a solid that is the same in both styles."""
    usual: dict[str, Any] = {"quality": _QUALITY, "scales": (0.75, 1.3), "spare_triangles": 200}
    return recipe("both", f"{name}-solid-1", attributes=attributes, **usual | fields)
