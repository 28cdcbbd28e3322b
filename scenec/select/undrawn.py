"""Nouns that have a solid now, but had no cut-out when a lock of format 1 was written. The lock's picture stands."""

from __future__ import annotations

from scenec.ir import Scene
from scenec.ir.groups import group_name
from scenec.knowledge import lexicon
from scenec.select.catalogue import Catalogue
from scenec.select.drawn_objects import DrawnObjects, choose_drawn
from scenec.select.memory import BACKGROUND, Memory


def choose_drawn_as_locked(
    scene: Scene,
    catalogue: Catalogue,
    memory: Memory,
    allow_missing: bool,
    compounds: bool,
    own_furniture: bool,
    said: Scene | None,
) -> tuple[DrawnObjects, tuple[str, ...]]:
    """Also returns the nouns that are still left to the background or to an owner's cut-out, or left out."""
    drawn_before = {(old.noun, old.footing) for old in memory.objects.values()}
    background = memory.view.asset if memory.view else ""
    undrawn = _undrawn_nouns(scene, catalogue, memory, allow_missing)
    chosen = choose_drawn(scene, catalogue.without(undrawn), drawn_before, compounds, own_furniture, background, said)
    missing = {diagnostic.span for diagnostic in chosen.missing}
    if not allow_missing and (needed := undrawn & {thing.noun for thing in scene.objects if thing.span in missing}):
        undrawn -= needed
        chosen = choose_drawn(
            scene, catalogue.without(undrawn), drawn_before, compounds, own_furniture, background, said
        )
    return chosen, tuple(sorted(undrawn))


def _undrawn_nouns(scene: Scene, catalogue: Catalogue, memory: Memory, allow_missing: bool) -> set[str]:
    view = memory.view
    if view is None or not memory.keeps_assets or BACKGROUND in memory.rerolled:
        return set()
    rerolled = {group_name(name) for name in memory.rerolled}
    nouns = {thing.noun for thing in scene.objects} - {t.noun for t in scene.objects if t.asset or t.id in rerolled}
    if view.lens is not None:
        return nouns.intersection(view.undrawn)
    shown = {word for asset in catalogue.library.backgrounds_named(view.asset) for word in asset.record.shows}
    extras = [f" {words}" for old in memory.objects.values() for words in old.asked.split(", ")[1:]]
    return {
        noun
        for noun in nouns - {old.noun for old in memory.objects.values()}
        if allow_missing
        or shown & {noun, lexicon.noun(noun).word, *lexicon.noun(noun).synonyms}
        or any(words.endswith(f" {noun}") for words in extras)
        if (shelves := catalogue.shelves(noun)) and all(shelf.holds_solids for shelf in shelves)
    }
