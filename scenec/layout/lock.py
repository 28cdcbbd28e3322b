"""A lock as TOML: sorted, one object a line, so that it diffs and merges like the scene."""

from __future__ import annotations

import hashlib
import json
import re
import tomllib
from dataclasses import replace
from pathlib import Path
from typing import Any

from scenec.base import limits
from scenec.base.diagnostics import SceneError, Source, Span, error
from scenec.base.project import companion_exists
from scenec.base.sources import read_source
from scenec.select.lock_records import Lock, LockedObject, LockedView, Settings
from scenec.syntax.printer import natural_order

FORMAT_VERSION = 1
REPAIR_HINT = "restore the lock from version control (either side of a merge will do), or start over with --fresh"
_LARGEST = 100 * limits.CANVAS_SIDE


def print_lock(lock: Lock) -> str:
    view = lock.view
    sections = {
        "settings": _pairs(vars(lock.settings)),
        "background": _pairs({"asset": view.asset, "crop": view.crop, "hash": view.hash}),
        "camera": _pairs({"height": view.camera_height, "horizon": view.horizon}),
        "objects": [_object_line(name, lock.objects[name]) for name in sorted(lock.objects, key=natural_order)],
    }
    head = f"# Written by scenec. Commit it beside the .scene; do not edit it.\nversion = {FORMAT_VERSION}\n"
    return head + "".join(f"\n[{name}]\n" + "".join(f"{line}\n" for line in lines) for name, lines in sections.items())


def lock_digest(lock: Lock) -> str:
    return hashlib.sha256(print_lock(lock).encode()).hexdigest()[:16]


def read_lock(path: Path) -> Lock | None:
    if not companion_exists(path):
        return None
    try:
        source = read_source(path)
    except SceneError as problem:
        raise SceneError(*(replace(d, hints=(REPAIR_HINT,)) for d in problem.diagnostics)) from None
    return parse_lock(source)


def parse_lock(source: Source) -> Lock:
    lines = {match[1]: source.span(*match.span()) for match in re.finditer(r'^"?([^"=\n]*?)"? =.*', source.text, re.M)}
    try:
        table = tomllib.loads(source.text)
        if table["version"] != FORMAT_VERSION:
            message = f"this lock is in format {table['version']}, but this scenec reads format {FORMAT_VERSION}"
            raise SceneError(error(source.span(), message, "upgrade scenec, or start over with --fresh"))
        objects = {name: _object(row, lines.get(name, source.span())) for name, row in table["objects"].items()}
        view = _view(table["background"], table["camera"], lines.get("asset", source.span()))
        return Lock(_settings(table["settings"]), view, objects)
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError) as problem:
        reason = f"{problem} is missing" if isinstance(problem, KeyError) else problem
        raise SceneError(error(source.span(), f"this lock is damaged: {reason}", REPAIR_HINT)) from None


def _value(value: object) -> str:
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")  # JSON's scalars and lists are TOML too


def _pairs(values: dict[str, Any]) -> list[str]:
    return [f"{key} = {_value(value)}" for key, value in values.items() if key != "span" and value != ""]


def _object_line(name: str, locked: LockedObject) -> str:
    return f"{_value(name)} = {{ {', '.join(_pairs(vars(locked)))} }}"


def _settings(row: dict[str, Any]) -> Settings:
    width, height = (_whole(side, 1) for side in row["canvas"])
    packs = tuple(_typed(name, str) for name in _typed(row["packs"], list))
    return Settings((width, height), packs, _typed(row["seed"], int), _typed(row["style"], str))


def _view(background: dict[str, Any], camera: dict[str, Any], span: Span) -> LockedView:
    height = _typed(camera["height"], float)
    if not 0.001 <= height < _LARGEST:
        raise ValueError(f"the camera's height is {height}")
    return LockedView(*_asset(background), _box(background["crop"]), _whole(camera["horizon"]), height, span)


def _object(row: dict[str, Any], span: Span) -> LockedObject:
    words = _typed(row["asked"], str), _typed(row["footing"], str)
    return LockedObject(*words, *_asset(row), _box(row["box"]), _whole(row["depth"]), _typed(row["flip"], bool), span)


def _asset(row: dict[str, Any]) -> tuple[str, str]:
    return (_typed(row["asset"], str), _typed(row["hash"], str)) if "asset" in row else ("", "")


def _box(numbers: list[Any]) -> tuple[int, int, int, int]:
    if len(numbers) != 4:
        raise ValueError(f"{numbers} is not a box of four numbers")
    return _whole(numbers[0]), _whole(numbers[1]), _whole(numbers[2], 1), _whole(numbers[3], 1)


def _whole(value: Any, least: int = -_LARGEST) -> int:
    if not least <= _typed(value, int) <= _LARGEST:
        raise ValueError(f"the number {value} is out of range")
    return int(value)


def _typed(value: Any, kind: type) -> Any:
    if type(value) is not kind:
        raise ValueError(f"{value!r} is the wrong kind of value")
    return value
