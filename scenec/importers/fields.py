"""The fields of a record that people set, in a sidecar file or with `pack correct`, and what each accepts."""

from __future__ import annotations

import re
from collections.abc import Callable
from contextlib import suppress
from typing import Annotated, Any, Literal, TypeVar

from msgspec import Meta, ValidationError, convert

from scenec.assets.records import FACINGS, Background, Cutout, Json, Solid, SolidPart
from scenec.base.diagnostics import did_you_mean
from scenec.base.records import replace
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
_FLAGS = {"true": True, "yes": True, "false": False, "no": False}
_A_BOX = "a box: [left, top, right, bottom]"
_LARGEST_NUMBER = 1e6
_LEAST_METRES, _MOST_METRES = 0.001, 1000


Reader = Callable[[Any], Any]
Fields = dict[str, Reader]
_Coordinate = Annotated[float, Meta(ge=-_LARGEST_NUMBER, le=_LARGEST_NUMBER)]


def _reader(kind: Any, wanted: str, prepare: Reader = lambda value: value) -> Reader:
    """Return a function that converts what a person typed to `kind`, or raises ValueError with what is `wanted`."""

    def read(value: Any) -> Any:
        try:
            return convert(prepare(value), kind, strict=False)
        except ValidationError:
            raise ValueError(wanted) from None

    return read


def _between(low: float, high: float) -> Reader:
    return _reader(Annotated[float, Meta(ge=low, le=high)], f"a number from {low:g} to {high:g}", _as_number)


def _as_number(value: Any) -> Any:
    """People write " .5" and "+2", which JSON does not allow."""
    with suppress(ValueError):
        return float(value) if isinstance(value, str) else value
    return value


def _in_metres(value: Any) -> float | None:
    match = re.fullmatch(r"\s*(\d*\.?\d+)\s*([a-z]*)\s*", str(value).lower())
    return float(match[1]) * _UNITS[match[2]] if match and match[2] in _UNITS else None


def _as_list(value: Any) -> Any:
    return [item for item in value.split(",") if item.strip()] if isinstance(value, str) else value


def _as_numbers(value: Any) -> Any:
    items = _as_list(value)
    return list(map(_as_number, items)) if isinstance(items, list | tuple) else items


number: Callable[[Any], float] = _reader(_Coordinate, "a number", _as_number)
_metres = _reader(
    Annotated[float, Meta(ge=_LEAST_METRES, le=_MOST_METRES)],
    'a length in metres, such as 0.3, or with a unit, such as "30 cm"',
    _in_metres,
)
_flag = _reader(bool, "true or false", lambda value: _FLAGS.get(str(value).lower()))
_text = _reader(str, "text", lambda value: " ".join(value.split()) if isinstance(value, str) else value)
_noun = _reader(Annotated[str, Meta(min_length=1)], "a noun", lambda value: isinstance(value, str) and noun_of(value))
_facing = _reader(Literal[FACINGS], f"one of {', '.join(FACINGS)}")
_axis = _reader(
    Annotated[str, Meta(pattern="^-?[xyz]$")],
    'an axis of the model, such as "z" or "-x"',
    lambda value: str(value).strip().lower().removeprefix("+"),
)
_strings = _reader(tuple[str, ...], "a list of words", _as_list)
_point = _reader(tuple[_Coordinate, _Coordinate], "a point: [x, y]", _as_numbers)
_corners = _reader(tuple[_Coordinate, _Coordinate, _Coordinate, _Coordinate], _A_BOX, _as_numbers)


def _words(value: Any) -> tuple[str, ...]:
    return tuple(" ".join(word.lower().split()) for item in _strings(value) for word in _as_list(item))


def _box(value: Any) -> tuple[float, ...]:
    left, top, right, bottom = _corners(value)
    if left > right or top > bottom:
        raise ValueError(_A_BOX)
    return left, top, right, bottom


_SHARED: Fields = {
    "attributes": _words,
    "quality": _between(0, 1),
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
    "view": _between(-90, 90),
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
    "focal": _between(1, 1e5),
}
SOLID_FIELDS: Fields = {
    **_SHARED,
    **{key: CUTOUT_FIELDS[key] for key in ("noun", "also", "recolor")},
    "has_front": _flag,
    "turn": _between(0, 90),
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
    fields: dict[type, Fields] = {Cutout: CUTOUT_FIELDS, Background: BACKGROUND_FIELDS, Solid: SOLID_FIELDS}
    values = checked(changes, fields[type(record)])

    def taken(*keys: str) -> Json:
        return {key: values.pop(key) for key in keys if key in values}

    values["credit"] = replace(record.credit, **taken(*CREDIT_FIELDS))
    if isinstance(record, Cutout):
        values["label"] = record.label if values.get("noun", record.noun) == record.noun else None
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
