"""`based on "other.scene"`: that scene's statements, less those that this one replaces, and its lock to start from."""

from __future__ import annotations

import os
from collections.abc import Hashable, Iterator
from pathlib import Path

from scenec.base import limits
from scenec.base.diagnostics import SceneError, error
from scenec.base.project import within_project
from scenec.base.records import replace
from scenec.base.sources import read_source
from scenec.ir import Absence, Lettering, Object, Option, Place, Relation, Scene, Statement, refs_of
from scenec.knowledge.relations import kind_of
from scenec.outputs.names import SUFFIXES
from scenec.syntax import parse


def bases_of(scene: Scene, folder: Path) -> Iterator[tuple[Path, Scene]]:
    """Yield the file that a scene in `folder` is based on with its scene, then the base of that, and so on."""
    seen: list[str] = []
    within = folder
    while statement := scene.option("based on"):
        path = _path_of(statement, within, folder)
        if os.path.realpath(path) in seen:
            raise SceneError(error(statement.span, f"{path.name} is based on itself, by way of this line"))
        if len(seen) == limits.BASES:
            raise SceneError(error(statement.span, f"the chain of bases is longer than the limit of {limits.BASES}"))
        seen.append(os.path.realpath(path))
        scene, within = parse(read_source(path)), path.parent
        yield path, scene


def with_bases(scene: Scene, folder: Path) -> Scene:
    """Return all that a scene says, with what it inherits and without `based on`."""
    if not scene.option("based on"):
        return scene
    layers = [_seen_from(folder, base, path.parent) for path, base in bases_of(scene, folder)]
    statements: tuple[Statement, ...] = ()
    for layer in (*reversed(layers), scene):
        own = tuple(said for said in layer.statements if said != layer.option("based on"))
        statements = (*own, *_inherited(Scene(statements), Scene(own)))  # its own packs are tried first
    return replace(scene, statements=statements)


def _path_of(statement: Option, within: Path, project: Path) -> Path:
    name = str(statement.value).replace("\\", "/")
    if Path(name).is_absolute() or not within_project(within / name, project):
        raise SceneError(error(statement.span, "the path of a base must be relative and stay inside the project"))
    if not os.path.realpath(within / name).lower().endswith(SUFFIXES["scene"]):
        hint = "to build on English, compile it and name its .scene"
        raise SceneError(error(statement.span, "a scene can be based only on a .scene file", hint))
    if not os.path.isfile(within / name):
        raise SceneError(error(statement.span, f"there is no file {within / name}", "paths start from this file"))
    return within / name


def _seen_from(folder: Path, base: Scene, home: Path) -> Scene:
    """Return a base that lies in `home`, with its paths to photos and packs starting from `folder`."""
    if os.path.realpath(home) == os.path.realpath(folder):
        return base
    from scenec.assets.library import is_path, names_a_photo

    def moved(said: Statement) -> Statement:
        if not isinstance(said, Option) or said.key not in ("background", "use"):
            return said
        name = str(said.value).replace("\\", "/")
        if not (is_path(name) if said.key == "use" else names_a_photo(name)):
            return said
        path = Path(os.path.relpath(home / name, folder)).as_posix()
        return replace(said, value=path if "/" in path else f"./{path}")

    return replace(base, statements=tuple(map(moved, base.statements)))


def _inherited(base: Scene, own: Scene) -> Iterator[Statement]:
    """Yield the statements of the base on matters of which the scene says nothing itself."""
    settled = {matter for said in own.statements for matter in _matters(said)}
    absent, present = {absence.noun for absence in own.absences}, {thing.noun for thing in own.objects}
    gone = {thing.id for thing in base.objects if thing.noun in absent}
    gone |= {place.id for place in base.places if own.places}
    gone -= own.by_id.keys()
    for said in base.statements:
        names = {said.id} if isinstance(said, Object | Place) else {ref.id for ref in refs_of(said)}
        is_denied = isinstance(said, Absence) and said.noun in present
        if settled.isdisjoint(_matters(said)) and gone.isdisjoint(names) and not is_denied:
            yield said


def _matters(said: Statement) -> list[Hashable]:
    """Return the questions that a statement answers. A later answer to any of them replaces it."""
    match said:
        case Option():
            return [said if said.key == "use" else (Option, said.key)]
        case Relation():
            pairs: list[Hashable] = [frozenset((said.subject.id, ref.id)) for ref in said.refs[1:]]
            return pairs + [(Relation, said.subject.id)] * (kind_of(said).places_subject and not said.negated)
        case Lettering():
            return [(said.kind, said.owner)]
        case Absence():
            return [said]
    return [said.id]
