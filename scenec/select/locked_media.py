"""Where the text leaves open whether a thing stands, swims, flies or hangs, the lock's choice stays."""

from __future__ import annotations

from collections.abc import Sequence
from typing import cast, get_args

from scenec.assets.library import Library
from scenec.base.records import replace
from scenec.ir import Scene
from scenec.select.cast import Link, Medium, Role
from scenec.select.lock_records import place_words
from scenec.select.memory import BACKGROUND, Memory


def with_locked_media(
    roles: list[Role], links: Sequence[Link], scene: Scene, memory: Memory, library: Library | None
) -> list[Role]:
    """The roles, with the locked medium for each that no relation ties to a thing or a region."""
    view = memory.view
    if view is None or scene.value("background", view.asset) != view.asset:
        return roles
    if not place_words(scene) <= set(view.asked.split(", ")):  # a new place may suggest another medium
        return roles
    backgrounds = library.backgrounds_named(view.asset) if library and BACKGROUND not in memory.rerolled else []
    lacks_a_wall = any("wall" not in background.record.regions for background in backgrounds)
    tied = {name for link in links for triple in link.triples for name in triple}
    media: dict[str, Medium] = {}
    for role in roles:
        media[role.name] = media[role.support.parent] if role.support else role.medium
        if not (role.support or role.zones or role.by_furniture or role.name in tied):
            media[role.name] = _medium(role, memory, lacks_a_wall)
    return [replace(role, medium=media[role.name]) for role in roles]


def _medium(role: Role, memory: Memory, lacks_a_wall: bool) -> Medium:
    old = memory.objects.get(role.name)
    if old and old.asked == role.asked and old.footing in get_args(Medium) and role.name not in memory.rerolled:
        return cast(Medium, old.footing)
    return "land" if role.medium == "wall" and lacks_a_wall else role.medium  # a clock is worth no new background
