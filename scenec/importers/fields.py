"""The fields of a record that people set, in a sidecar file or with `pack correct`, and what each accepts."""

from __future__ import annotations

import math
import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar

from scenec.assets.records import FACINGS, Background, Cutout, Json, Solid, SolidPart
from scenec.base.diagnostics import did_you_mean
from scenec.importers.names import noun_of
from scenec.knowledge import lexicon

Record = TypeVar("Record", bound=Cutout | Background | Solid)

_UNITS = {"": 1.0, "m": 1.0, "cm": 0.01, "mm": 0.001, "in": 0.0254, "ft": 0.3048}
_OTHER_NAMES = {
    "category": "noun",
    "flip": "mirror",
    "recolour": "recolor",
    "license": "licence",
    "setting": "settings",
}
CREDIT_FIELDS = ("author", "licence", "source")
ANCHOR_BOXES = ("footprint", "surface", "opening", "clearance", "face")
ANCHOR_POINTS = ("seat", "hand", "head", "grip")
_LARGEST_NUMBER = 1e6
_LEAST_METRES, _MOST_METRES = 0.001, 1000


def number(value: Any, low: float = -_LARGEST_NUMBER, high: float = _LARGEST_NUMBER) -> float:
    try:
        result = math.nan if isinstance(value, bool) else float(value)
    except (TypeError, ValueError, OverflowError):
        result = math.nan
    if not low <= result <= high:
        raise ValueError("a number" if low == -_LARGEST_NUMBER else f"a number from {low:g} to {high:g}")
    return result


def _metres(value: Any) -> float:
    match = re.fullmatch(r"\s*(\d*\.?\d+)\s*([a-z]*)\s*", str(value).lower())
    if not match or match[2] not in _UNITS or not _LEAST_METRES <= float(match[1]) * _UNITS[match[2]] <= _MOST_METRES:
        raise ValueError('a length in metres, such as 0.3, or with a unit, such as "30 cm"')
    return float(match[1]) * _UNITS[match[2]]


def _flag(value: Any) -> bool:
    if str(value).lower() not in ("true", "false", "yes", "no"):
        raise ValueError("true or false")
    return str(value).lower() in ("true", "yes")


def _text(value: Any) -> str:
    if not isinstance(value, str):
        raise ValueError("text")
    return " ".join(value.split())


def _noun(value: Any) -> str:
    if not isinstance(value, str) or not noun_of(value):
        raise ValueError("a noun")
    return noun_of(value)


def _items(value: Any) -> list[Any]:
    return list(value) if isinstance(value, list | tuple) else [item for item in str(value).split(",") if item.strip()]


def _words(value: Any) -> tuple[str, ...]:
    items = _items(value)
    if not isinstance(value, str | list | tuple) or not all(isinstance(item, str) for item in items):
        raise ValueError("a list of words")
    return tuple(" ".join(word.lower().split()) for item in items for word in _items(item))


def _facing(value: Any) -> str:
    if value not in FACINGS:
        raise ValueError(f"one of {', '.join(FACINGS)}")
    return str(value)


def _axis(value: Any) -> str:
    if not re.fullmatch(r"[+-]?[xyz]", axis := str(value).strip().lower()):
        raise ValueError('an axis of the model, such as "z" or "-x"')
    return axis.removeprefix("+")


def _point(value: Any) -> tuple[float, ...]:
    if len(_items(value)) != 2:
        raise ValueError("a point: [x, y]")
    return tuple(map(number, _items(value)))


def _box(value: Any) -> tuple[float, ...]:
    box = tuple(map(number, _items(value)))
    if len(box) != 4 or box[0] > box[2] or box[1] > box[3]:
        raise ValueError("a box: [left, top, right, bottom]")
    return box


Fields = dict[str, Callable[[Any], Any]]

_SHARED: Fields = {
    "attributes": _words,
    "quality": lambda value: number(value, 0, 1),
    **dict.fromkeys(CREDIT_FIELDS, _text),
}
CUTOUT_FIELDS: Fields = {
    **_SHARED,
    "noun": _noun,
    "also": lambda value: tuple(map(_noun, _words(value))),
    "wears": _words,
    "height": _metres,
    "facing": _facing,
    "mirror": _flag,
    "recolor": _flag,
    "view": lambda value: number(value, -90, 90),
    "waterline": number,
    **dict.fromkeys(ANCHOR_BOXES, _box),
    **dict.fromkeys(ANCHOR_POINTS, _point),
}
BACKGROUND_FIELDS: Fields = {
    **_SHARED,
    "settings": _words,
    "shows": lambda value: tuple(map(_noun, _words(value))),
    "suits": lambda value: tuple(map(_noun, _words(value))),
    "horizon": number,
    "camera_height": _metres,
    "focal": lambda value: number(value, 1, 1e5),
}
SOLID_FIELDS: Fields = {
    **_SHARED,
    **{key: CUTOUT_FIELDS[key] for key in ("noun", "also", "recolor")},
    "has_front": _flag,
    "turn": lambda value: number(value, 0, 90),
}
_SHAPING: Fields = {**dict.fromkeys(("width", "height", "depth"), _metres), "up": _axis, "front": _axis}
MODEL_FIELDS = SOLID_FIELDS | _SHAPING


def checked(changes: Json, fields: Fields) -> Json:
    """Return the changes, each converted by its field's reader. Raises ValueError with a message for the user."""
    result = {}
    for written, value in changes.items():
        key = _OTHER_NAMES.get(written, written)
        if key not in fields:
            hint = did_you_mean(key, fields) or (f"the keys are {', '.join(sorted(fields))}",)
            raise ValueError(f"there is no key '{written}'; {hint[0]}")
        try:
            result[key] = fields[key](value)
        except ValueError as wanted:
            raise ValueError(f"'{written}' must be {wanted}, not {str(value)[:40]!r}") from None
    return result


def with_changes(record: Record, changes: Json) -> Record:
    if isinstance(record, Solid) and (shaping := sorted(changes.keys() & _SHAPING)):
        raise ValueError(f"'{shaping[0]}' changes the mesh: put it in the model's sidecar file, and import again")
    values = checked(changes, {Cutout: CUTOUT_FIELDS, Background: BACKGROUND_FIELDS, Solid: SOLID_FIELDS}[type(record)])

    def taken(*keys: str) -> Json:
        return {key: values.pop(key) for key in keys if key in values}

    values["credit"] = replace(record.credit, **taken(*CREDIT_FIELDS))
    if isinstance(record, Cutout):
        values["anchors"] = replace(record.anchors, **taken(*ANCHOR_BOXES, *ANCHOR_POINTS, "waterline"))
    elif isinstance(record, Solid):
        if "recolor" in values:
            values["parts"] = _paintable(record.parts, values.pop("recolor"))
    elif "camera_height" in values:
        height, (low, high) = round(values["camera_height"], 3), record.camera_range
        lowest = max(_LEAST_METRES, height * low / record.camera_height)
        values["camera_range"] = lowest, height * high / record.camera_height
        values["camera_range"] = min(height, values["camera_range"][0]), max(height, values["camera_range"][1])
        values["camera_height"] = height
    return replace(record, **values)


def _paintable(parts: tuple[SolidPart, ...], allowed: bool) -> tuple[SolidPart, ...]:
    """Return the parts with recolouring allowed or not. If none takes paint yet, all but the glass then do."""
    if allowed and any(part.recolor for part in parts):
        return parts
    return tuple(replace(part, recolor=allowed and part.opacity == 1) for part in parts)


def merged_attributes(seen: tuple[str, ...], stated: tuple[str, ...]) -> tuple[str, ...]:
    """Return the stated attributes and the estimated ones, except a colour or pose that was also stated."""
    keys = set(map(lexicon.attribute_key, stated))
    return (*stated, *(word for word in seen if lexicon.attribute_key(word) not in keys))
