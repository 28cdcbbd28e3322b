"""Importing a folder of one's own glTF and OBJ models."""

from __future__ import annotations

import hashlib
import os
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from scenec.assets.folders import MANIFEST
from scenec.assets.licences import OWN_LICENCE
from scenec.assets.records import Credit, Json
from scenec.assets.writer import add_solid
from scenec.base.diagnostics import Diagnostic, SceneError
from scenec.base.records import replace
from scenec.base.sources import file_error
from scenec.importers.draft import Draft, Outcome, Progress, Report, Target, fingerprint, quietly
from scenec.importers.fields import MODEL_FIELDS, SOLID_FIELDS, checked, merged_attributes, with_changes
from scenec.importers.models.model_files import ModelFiles
from scenec.importers.models.solid import READERS, own_solid
from scenec.importers.names import noun_of, slug
from scenec.importers.own.sidecar import read_sidecar, sidecar_of
from scenec.importers.unusable import Unusable
from scenec.knowledge import lexicon

_UNREADABLE = (".fbx", ".blend", ".dae", ".stl", ".ply", ".3ds", ".usd", ".usdz", ".skp", ".max", ".3mf", ".step")
_NAMELESS = {"model", "mesh", "scene", "solid", "object", "asset", "source", "export", "untitled", "gltf", "glb", "obj"}
_NOT_THINGS = ("setting", "region", "abstract")


@dataclass(frozen=True)
class _Model:
    path: Path
    shown: Path  # from the imported folder
    name: str  # its asset id
    facts: Json


def import_models(source: Path, target: Target, progress: Progress = quietly) -> Report:
    if not os.path.isdir(source):
        raise file_error(source, "there is no such folder")
    draft, paths = Draft(target, source), list(_visible_files(source))
    models = _models(source, [path for path in paths if path.suffix.lower() in READERS])
    exported = {model.path.with_suffix("") for model in models}
    others = (path.suffix.lower() for path in paths if path.with_suffix("") not in exported)
    skipped = Counter(
        f"{end} file, which must be exported as glTF or OBJ first" for end in others if end in _UNREADABLE
    )
    if not models and not skipped:
        raise file_error(source, "this folder holds no .glb, .gltf or .obj files", "name each for what it is: mug.glb")
    jobs = {
        f"{model.name} {fingerprint(model.path)}": partial(_import, model, source, draft.folder) for model in models
    }
    # Any file may be one that a model names, so an interrupted run is resumed only if none of those has changed.
    companions = hashlib.sha256(
        fingerprint(*(path for path in paths if path.suffix.lower() not in READERS)).encode()
    ).hexdigest()
    # The library that thins meshes keeps its state in globals.
    return draft.fill(companions, jobs, skipped, progress, threads=1, kind="model")


def _visible_files(source: Path) -> Iterator[Path]:
    for path in sorted(source.rglob("*")):
        shown = path.relative_to(source)
        is_hidden = any(part.startswith((".", "__MACOSX")) for part in shown.parts)
        if (
            not is_hidden
            and os.path.isfile(path)
            and not any((source / up / MANIFEST).exists() for up in shown.parents)
        ):
            yield path


def _models(source: Path, paths: list[Path]) -> list[_Model]:
    """Every sidecar is read first, so that all their mistakes are reported at once and no pack is made without one."""
    models: dict[str, _Model] = {}
    problems: list[Diagnostic] = []
    for path in paths:
        shown = path.relative_to(source)
        name = slug(*shown.with_suffix("").parts)
        name = slug(*shown.parts, len(models)) if name in models else name
        try:
            models[name] = _Model(path, shown, name, _facts(path))
        except SceneError as problem:
            problems += problem.diagnostics
    if problems:
        raise SceneError(*problems)
    return list(models.values())


def _facts(model: Path) -> Json:
    sidecar = sidecar_of(model)
    try:
        return checked(read_sidecar(sidecar), MODEL_FIELDS)
    except ValueError as problem:
        raise file_error(sidecar or model, str(problem)) from None


def _noun(shown: Path, top: str) -> str | None:
    """What the file's name or its folders call it: the most exact of those that the lexicon knows as things."""
    labels = (noun_of(re.sub(r"\d+", " ", part)) for part in (shown.stem, *reversed(shown.parent.parts)))
    own, *folders = ("" if label.removesuffix("s") in _NAMELESS else label for label in labels)
    folder = next(filter(None, folders), "")
    if _is_thing(own) and (not _is_thing(folder) or folder in lexicon.noun(own).broader):
        return own
    return folder or own or (noun_of(top) if _is_thing(noun_of(top)) else None)


def _is_thing(word: str) -> bool:
    return bool(word) and lexicon.noun(word).known and lexicon.noun(word).kind not in _NOT_THINGS


def _import(model: _Model, source: Path, pack: Path) -> Outcome:
    outcome, files = Outcome(), ModelFiles(model.path, source)
    try:
        noun = model.facts.get("noun") or _noun(model.shown, source.resolve().name)
        if not noun:
            raise Unusable("model with no name; put it in a folder named for what it is")
        seen, assembly = own_solid(
            model.name, noun, files, model.facts, Credit("", OWN_LICENCE, model.shown.as_posix())
        )
    except Unusable as reason:
        outcome.skipped[str(reason)] += 1
        files.notes = [" ".join([f"left out: {reason}", *(f"({note})" for note in files.notes[-1:])])]
    else:
        solid = with_changes(seen, {key: value for key, value in model.facts.items() if key in SOLID_FIELDS})
        solid = replace(solid, attributes=merged_attributes(seen.attributes, solid.attributes))
        add_solid(pack, solid, assembly.mesh, assembly.textures, quality=90)
        outcome.solids.append(solid.id)
    outcome.notes = [(str(model.shown), note) for note in dict.fromkeys(files.notes)]
    return outcome
