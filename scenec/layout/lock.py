"""A lock as TOML: sorted, one object a line, so that it diffs and merges like the scene."""

from __future__ import annotations

import hashlib
import json
import re
import tomllib
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import structs

from scenec.base import limits
from scenec.base.diagnostics import SceneError, Source, error
from scenec.base.project import companion_exists
from scenec.base.records import replace
from scenec.base.sources import read_source
from scenec.select.lock_records import Lock, LockedObject, LockedView, Settings
from scenec.syntax.printer import natural_order

FORMAT_VERSION = 2
REPAIR_HINT = "restore the lock from version control (either side of a merge will do), or start over with --fresh"
_LARGEST = 100 * limits.CANVAS_SIDE
_Whole = Annotated[int, msgspec.Meta(ge=-_LARGEST, le=_LARGEST)]
_Side = Annotated[int, msgspec.Meta(ge=1, le=_LARGEST)]
_Number = Annotated[float, msgspec.Meta(ge=-_LARGEST, le=_LARGEST)]
_Positive = Annotated[float, msgspec.Meta(gt=0, le=_LARGEST)]
_Box = tuple[_Whole, _Whole, _Side, _Side]


class _Settings(msgspec.Struct):
    canvas: tuple[_Side, _Side]
    packs: tuple[str, ...]
    seed: int
    style: str


class _Background(msgspec.Struct):
    crop: _Box
    asked: str = ""
    asset: str = ""
    hash: str = ""
    undrawn: tuple[str, ...] = ()


class _Camera(msgspec.Struct):
    height: Annotated[float, msgspec.Meta(ge=0.001, le=_LARGEST)]
    horizon: _Whole
    lens: Annotated[float, msgspec.Meta(ge=0.1, le=10)] | None = None
    foot_line: _Number | None = None
    shrink: Annotated[float, msgspec.Meta(ge=0.01, le=1)] | None = None
    zoom: _Positive | None = None


class _Object(msgspec.Struct):
    asked: str
    footing: str
    box: _Box
    depth: _Whole
    flip: bool
    asset: str = ""
    hash: str = ""
    at: tuple[_Number, _Number, _Positive] | None = None
    scale: _Positive | None = None
    turn: _Number | None = None
    state: str = ""
    unseen: tuple[str, ...] = ()
    mount: str = ""
    format: int | None = None

    def __post_init__(self) -> None:
        if (self.at is None) != (self.scale is None):
            raise ValueError("`at` and `scale` go together")


class _Document(msgspec.Struct):
    settings: _Settings
    background: _Background
    camera: _Camera
    objects: dict[str, _Object]
    base: str = ""


def print_lock(lock: Lock) -> str:
    """Format 2 adds the stage to format 1. A lock of format 1 that has not changed is printed as it was."""
    view = lock.view
    version = FORMAT_VERSION if view.lens or any(old.at for old in lock.objects.values()) else 1
    sections = {
        "settings": _pairs(structs.asdict(lock.settings)),
        "background": _pairs(
            {"asked": view.asked, "asset": view.asset, "crop": view.crop, "hash": view.hash, "undrawn": view.undrawn}
        ),
        "camera": _pairs(
            {
                "height": view.camera_height,
                "horizon": view.horizon,
                "lens": view.lens,
                "foot_line": view.foot_line,
                "shrink": view.shrink,
                "zoom": view.zoom,
            }
        ),
        "objects": [_object_line(name, lock.objects[name]) for name in sorted(lock.objects, key=natural_order)],
    }
    head = f"# Written by scenec. Commit it beside the .scene; do not edit it.\nversion = {version}\n"
    head += f"base = {_value(lock.base)}\n" if lock.base else ""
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
        if table["version"] not in range(1, FORMAT_VERSION + 1):
            message = f"this lock is in format {table['version']}, but this scenec reads format {FORMAT_VERSION}"
            raise SceneError(error(source.span(), message, "upgrade scenec, or start over with --fresh"))
        document, fields = msgspec.convert(table, _Document), msgspec.structs.asdict
        background, camera = document.background, document.camera
        view = LockedView(
            **fields(background),
            horizon=camera.horizon,
            camera_height=camera.height,
            lens=camera.lens,
            foot_line=camera.foot_line,
            shrink=camera.shrink,
            zoom=camera.zoom,
            span=lines.get("asset", source.span()),
        )
        objects = {
            name: LockedObject(**fields(row), span=lines.get(name, source.span()))
            for name, row in document.objects.items()
        }
        return Lock(Settings(**fields(document.settings)), view, objects, document.base)
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError) as problem:
        reason = f"{problem} is missing" if isinstance(problem, KeyError) else problem
        raise SceneError(error(source.span(), f"this lock is damaged: {reason}", REPAIR_HINT)) from None


def _value(value: object) -> str:
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")  # JSON's scalars and lists are TOML too


def _pairs(values: dict[str, Any]) -> list[str]:
    return [f"{key} = {_value(value)}" for key, value in values.items() if key != "span" and _is_set(key, value)]


def _is_set(key: str, value: object) -> bool:
    return key == "packs" or value not in ("", None, ())


def _object_line(name: str, locked: LockedObject) -> str:
    return f"{_value(name)} = {{ {', '.join(_pairs(vars(locked)))} }}"
