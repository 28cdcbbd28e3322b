"""What resolve would object to, found without opening a picture. This is the last thing that `check` does."""

from __future__ import annotations

from scenec.assets.library import Library
from scenec.base.diagnostics import Diagnostic, SceneError
from scenec.base.records import replace
from scenec.ir import Scene
from scenec.select.catalogue import catalogue_of
from scenec.select.completion import completed
from scenec.select.drawn_objects import DrawnObjects, choose_drawn
from scenec.select.own_classes import with_class_nouns
from scenec.select.roles import stage_roles


def preview(scene: Scene, library: Library | None) -> list[Diagnostic]:
    """A missing cut-out is only a warning here: the scene is sound, and another machine may have the pack."""
    scene = completed(with_class_nouns(scene, library), catalogue_of(library)) if library else scene
    chosen = (
        choose_drawn(scene, catalogue_of(library))
        if library
        else DrawnObjects(list(scene.objects), list(scene.relations))
    )
    found = [replace(missing, severity="warning") for missing in chosen.missing]
    try:
        return found + stage_roles(scene, chosen, None)[2]
    except SceneError as problem:
        return [*found, *problem.diagnostics]
