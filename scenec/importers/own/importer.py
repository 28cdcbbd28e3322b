"""Importing a folder of one's own photos."""

from __future__ import annotations

import os
import re
from collections import Counter
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
from PIL import Image

from scenec.assets.licences import OWN_LICENCE
from scenec.assets.records import GUESSED, Credit, Json, Origin
from scenec.assets.writer import add_background, add_cutout
from scenec.base.diagnostics import Diagnostic, SceneError
from scenec.base.records import replace
from scenec.base.sources import file_error
from scenec.importers.analysis.decoding import SUFFIXES, open_upright, shrunk
from scenec.importers.copies import likeness_of
from scenec.importers.draft import Draft, Outcome, Progress, Report, Target, fingerprint, quietly
from scenec.importers.fields import CUTOUT_FIELDS, checked
from scenec.importers.names import noun_of, slug
from scenec.importers.origins import origin_of
from scenec.importers.own.background import describe_own, guessed_scenery
from scenec.importers.own.cutout import LONGEST_SIDE, is_cut_out, own_cutout, with_facts
from scenec.importers.own.detected import Networks
from scenec.importers.own.sidecar import is_label_map, label_map_of, read_sidecar, sidecar_of
from scenec.importers.unusable import Unusable
from scenec.importers.vision.models import has_extra

_BACKGROUND_FOLDERS = {"background", "backgrounds", "scenes"}
_NAMELESS_FOLDERS = {"cutouts", "cut-outs", "objects", "photos", "images", "pictures", "things", "train", "val", "test"}
_UNREADABLE = (".heic", ".heif", ".avif", ".psd", ".xcf", ".gif", ".dng", ".svg")
_BACKGROUND_KEYS = {"regions", "labels", "horizon", "camera_height"}
_BACKGROUND_ENCODING, _CUTOUT_ENCODING = 92, 95  # qualities


@dataclass(frozen=True)
class _File:
    path: Path
    shown: Path  # from the imported folder
    name: str  # its asset id
    facts: Json
    is_background: bool

    label: str | None = None  # the name of its class: what the sidecar or the folder calls it
    noun: str | None = None  # that the class is filed under

    @property
    def origin(self) -> Origin:
        found = origin_of(self.shown.name, " ".join(self.shown.parent.parts))
        return replace(found, photo=f"{self.label or ''}/{found.photo}")  # each folder may have its own 1.png


def import_photos(source: Path, target: Target, progress: Progress = quietly) -> Report:
    if not os.path.isdir(source):
        raise file_error(source, "there is no such folder")
    draft, skipped = Draft(target, source), Counter[str]()
    files = _files(source, skipped)
    if not files and not skipped:
        raise file_error(source, "this folder holds no photos", "put cut-outs in folders named for them: mug/red.png")
    draft.classes.add((label, None) for label in sorted({file.label for file in files if file.label}))
    files = [replace(file, noun=draft.classes[file.label].noun) if file.label else file for file in files]
    networks = Networks() if has_extra() else None
    jobs = {
        f"{file.name} {fingerprint(file.path, sidecar_of(file.path), label_map_of(file.path))}": partial(
            _import, file, draft.folder, networks
        )
        for file in files
    }
    # The networks use every core themselves.
    return draft.fill(networks is None, jobs, skipped, progress, threads=1 if networks else None)


def _files(source: Path, skipped: Counter[str]) -> list[_File]:
    """Return the photos with their sidecars read, so that all mistakes are reported before any pack is made."""
    files: dict[str, _File] = {}
    problems: list[Diagnostic] = []
    for path in sorted(source.rglob("*")):
        shown, suffix = path.relative_to(source), path.suffix.lower()
        hidden = any(part.startswith((".", "__MACOSX")) for part in shown.parts)
        if hidden or is_label_map(path) or any((source / up / "pack.json").exists() for up in shown.parents):
            continue
        if suffix in _UNREADABLE:
            skipped[f"{suffix} file, which must be saved as JPEG or PNG first"] += 1
        elif suffix in SUFFIXES and not path.resolve().is_relative_to(source.resolve()):
            skipped["file name leads out of its folder"] += 1
        elif suffix in SUFFIXES:
            name = slug(*shown.with_suffix("").parts)
            name = slug(*shown.parts, len(files)) if name in files else name
            try:
                files[name] = _file(path, shown, name, source.resolve().name)
            except SceneError as problem:
                problems += problem.diagnostics
    if problems:
        raise SceneError(*problems)
    return list(files.values())


def _file(path: Path, shown: Path, name: str, top: str) -> _File:
    sidecar = sidecar_of(path)
    facts = read_sidecar(sidecar)
    in_folder = _BACKGROUND_FOLDERS & {part.lower() for part in (top, *shown.parent.parts)}
    if in_folder or label_map_of(path) or facts.keys() & _BACKGROUND_KEYS:
        return _File(path, shown, name, facts, is_background=True)
    try:
        fields = checked(facts, CUTOUT_FIELDS)
    except ValueError as problem:
        raise file_error(sidecar or path, str(problem)) from None
    folders = [part for part in shown.parent.parts if part.lower() not in _NAMELESS_FOLDERS and noun_of(part)]
    label = (facts.get("noun") or facts["category"]) if fields.pop("noun", None) else next(reversed(folders), None)
    return _File(path, shown, name, fields, is_background=False, label=label)


def _import(file: _File, pack: Path, networks: Networks | None) -> Outcome:
    outcome = Outcome()
    try:
        photo = open_upright(file.path)
        (_add_background if file.is_background else _add_cutouts)(file, photo, pack, networks, outcome)
        if not is_cut_out(photo):  # all cut-outs of one shape look alike in a thumbnail
            outcome.likeness = likeness_of(
                file.shown.name, file.shown.parent.as_posix(), np.asarray(photo.convert("RGB"))
            )
    except Unusable as reason:
        outcome.skipped[str(reason)] += 1
        outcome.notes.append((str(file.shown), f"left out: {reason}"))
    return outcome


def _add_background(file: _File, photo: Image.Image, pack: Path, networks: Networks | None, outcome: Outcome) -> None:
    survey = networks.scenery if networks else guessed_scenery
    try:
        made = describe_own(file.name, file.path, photo, file.facts, label_map_of(file.path), survey)
    except ValueError as problem:
        if file.facts or label_map_of(file.path):
            raise file_error(sidecar_of(file.path) or file.path, str(problem)) from None
        raise Unusable("background with no clear region") from None
    is_surveyed = "regions" not in file.facts and not label_map_of(file.path)  # so the network is loaded already
    record = networks.embedder.with_background(made.record, made.pixels) if networks and is_surveyed else made.record
    add_background(
        pack,
        replace(record, origin=file.origin),
        Image.fromarray(made.pixels),
        Image.fromarray(made.regions.values),
        quality=_BACKGROUND_ENCODING,
    )
    outcome.backgrounds.append(file.name)
    outcome.nouns, outcome.places = list(made.record.shows), list(made.record.regions)
    if GUESSED in made.record.attributes:
        note = f"its regions are guessed ({', '.join(made.record.regions)}); a sidecar file can outline them"
        outcome.notes.append((str(file.shown), note))


def _add_cutouts(file: _File, photo: Image.Image, pack: Path, networks: Networks | None, outcome: Outcome) -> None:
    credit = Credit("", OWN_LICENCE, file.shown.as_posix())
    if is_cut_out(photo) or (photo.mode == "RGBA" and file.noun and not networks):
        noun = file.noun or noun_of(re.sub(r"\d+", " ", file.path.stem))
        if not noun:
            raise Unusable("cut-out with no name; put it in a folder named for what it shows")
        made = [own_cutout(file.name, noun, photo, file.facts, credit)]
    elif networks:
        small = shrunk(photo.convert("RGB"), LONGEST_SIDE)
        found = networks.cutouts(file.name, file.noun, np.asarray(small), credit, outcome.skipped)
        zoom = small.height / photo.height
        made = [
            (
                with_facts(cutout, file.facts, (round(matte.box[0] / zoom), round(matte.box[1] / zoom)), zoom),
                matte.pixels,
            )
            for cutout, matte in found
        ]
    else:
        raise Unusable("photo with no transparent background; the extra scenec[vision] cuts those out")
    for cutout, pixels in made:
        cutout = replace(cutout, label=file.label, origin=file.origin)
        add_cutout(pack, cutout, Image.fromarray(pixels), quality=_CUTOUT_ENCODING)
        outcome.cutouts.append(cutout.id)
