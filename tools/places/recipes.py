"""What is said of a place besides its shapes, and the list of all places."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from tools.places.site import Site
from tools.places.views import View

Builder = Callable[[Site], None]


@dataclass(frozen=True)
class Recipe:
    """Lists of words have commas between them."""

    name: str
    build: Builder
    settings: str  # the kinds of place that it is, the most exact first
    views: tuple[View, ...]
    light: str = "sun"  # a key of lights.LIGHTS
    looks: str = ""
    suits: str = ""
    is_usual: bool = False  # whether it will do for a scene that neither names it nor has anything that belongs there
    is_drawn: bool = True  # whether clip art needs it, too


RECIPES: dict[str, Recipe] = {}


def place(settings: str, *views: View, **more: Any) -> Callable[[Builder], Builder]:
    """Declare the function as the builder of a place, which takes its name."""

    def declare(build: Builder) -> Builder:
        name = build.__name__.strip("_").replace("_", "-")
        RECIPES[name] = Recipe(name, build, settings, views, **more)
        return build

    return declare
