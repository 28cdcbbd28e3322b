"""Turning other people's labels and file names into nouns, ids and safe paths."""

from __future__ import annotations

import hashlib
import os
import re
import unicodedata
from pathlib import Path, PureWindowsPath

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
    """Return the steps of a relative path with either kind of slash, or only the name of an absolute one."""
    path = PureWindowsPath(name)
    if ".." in path.parts:
        raise Unusable("file name leads out of its folder")
    if not path.name or not name.isprintable():
        raise Unusable("bad file name")
    return (path.name,) if path.anchor else path.parts


def file_within(folder: Path, *parts: str) -> Path | None:
    path = folder.joinpath(*parts)
    if not os.path.isfile(path):
        return None
    if not path.resolve().is_relative_to(folder.resolve()):
        raise Unusable("file name leads out of its folder")
    return path
