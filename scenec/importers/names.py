"""Turning other people's labels and file names into nouns, ids and safe paths."""

from __future__ import annotations

import hashlib
import os
import re
import unicodedata
from itertools import takewhile
from pathlib import Path, PureWindowsPath

from scenec.assets.folders import MANIFEST
from scenec.importers.unusable import Unusable
from scenec.knowledge import lexicon
from scenec.knowledge.photo_objects import RUN_TOGETHER

_LONGEST = 60


def noun_of(label: str) -> str:
    """Return the noun that a label stands for: `Traffic_Cones` and `trafficCone` give "traffic cone"."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", unicodedata.normalize("NFC", label))
    words = " ".join(re.findall(r"[^\W_]+", spaced.lower()))
    words = words.encode()[:_LONGEST].decode(errors="ignore").strip()
    if words in lexicon.COCO_CLASSES or words in RUN_TOGETHER:
        return RUN_TOGETHER.get(words, words)
    single = lexicon.singular(words)
    return single if lexicon.noun(single).known else words


def slug(*parts: object) -> str:
    """Return an asset id. Text that does not survive in a-z and 0-9 adds a digest, so that ids stay apart."""
    text = unicodedata.normalize("NFC", "-".join(map(str, parts))).lower()
    plain = "-".join(re.findall(r"[a-z0-9]+", unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()))
    if text.isascii() and 0 < len(plain) <= _LONGEST:
        return plain
    digest = hashlib.sha256(text.encode(errors="replace")).hexdigest()[:8]
    return f"{plain[:_LONGEST]}-{digest}".lstrip("-")


def path_parts(name: str) -> tuple[str, ...]:
    """Return the steps of a path with either kind of slash that follow its root and its last `..`."""
    path = PureWindowsPath(name)
    if path.name in ("", "..") or not name.isprintable():
        raise Unusable("bad file name")
    return tuple(takewhile(lambda part: part not in ("..", path.anchor), reversed(path.parts)))[::-1]


def files_in(folder: Path) -> list[Path]:
    """Return the files at any depth, but not hidden ones, those of a pack, or those behind a link to a folder."""
    found = []
    for home, folders, names in os.walk(folder):
        is_pack = MANIFEST in names
        folders[:] = [name for name in folders if not (is_pack or name.startswith((".", "__MACOSX")))]
        found += [Path(home, name) for name in names if not (is_pack or name.startswith("."))]
    return sorted(found)


def file_within(folder: Path, *parts: str) -> Path | None:
    path = folder.joinpath(*parts)
    if not os.path.isfile(path):
        return None
    if not path.resolve().is_relative_to(folder.resolve()):
        raise Unusable("file name leads out of its folder")
    return path
