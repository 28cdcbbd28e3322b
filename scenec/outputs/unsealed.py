"""Recognising the outputs that scenec 0.1 wrote with no seal, by the exact form that it gave them."""

from __future__ import annotations

import io
import json
import re
from typing import Any

from scenec.base.diagnostics import SceneError
from scenec.outputs.png import chunks_of
from scenec.outputs.seal import with_plain_line_ends

_JSON_KEYS = (
    ("version", "objects", "regions", "relations", "absent"),
    ("version", "canvas", "background", "camera", "objects", "regions"),
    ("info", "licenses", "categories", "images", "annotations", "relations"),
)
_CONDITIONS = ("time", "weather", "season")  # these may follow in a graph
_CREDIT = re.compile(r"(?P<name>[^/]+/[a-z0-9-]+|[^:]+\.\w{3,4}): [^;]*; [^;]+; .*")
_LONGEST_CREDIT = 1000
_MASK_PALETTE = bytes.fromhex("000000a82aa5a8672a392aa8482aa8")  # how it begins
_SHEET_PAPER, _SHEET_PITCHES = (141, 163, 138), ((180, 209), (264, 234))
_PAPER_TOLERANCE = 12  # levels


def is_unsealed_output(content: bytes) -> bool:
    if b"scenec file=" in content:  # its seal is broken
        return False
    try:
        return _is_json(content) or _is_mask(content) or _is_sheet(content) or _is_credits(content)
    except (ValueError, OSError, RecursionError, SceneError):
        return False


def _is_json(content: bytes) -> bool:
    content = with_plain_line_ends(content)
    if not content.startswith(b'{\n "'):
        return False
    table = json.loads(content)
    rewritten = "{\n" + ",\n".join(_json_entry(*pair) for pair in table.items()) + "\n}\n"
    return tuple(key for key in table if key not in _CONDITIONS) in _JSON_KEYS and rewritten.encode() == content


def _json_entry(key: str, item: Any) -> str:
    if isinstance(item, list) and item and isinstance(item[0], dict):
        return f' "{key}": [\n' + ",\n".join(f"  {json.dumps(row, ensure_ascii=False)}" for row in item) + "\n ]"
    return f' "{key}": {json.dumps(item, ensure_ascii=False)}'


def _is_credits(content: bytes) -> bool:
    text = with_plain_line_ends(content).decode()
    credits = [_CREDIT.fullmatch(line[:_LONGEST_CREDIT]) for line in text[:-1].split("\n") if text != "\n"]
    names = [credit["name"] for credit in credits if credit and _agrees_with_pack(credit)]
    return text.endswith("\n") and len(names) == len(credits) and names == sorted(names)


def _agrees_with_pack(credit: re.Match[str]) -> bool:
    """Return whether a line of credit matches its asset. Only built-in packs are checked, as they never change."""
    from scenec.assets.library import built_in_packs

    pack_name, _, asset_id = credit["name"].partition("/")
    found = (pack.cutout(asset_id) or pack.background(asset_id) for pack in built_in_packs() if pack.name == pack_name)
    line = credit[0]
    return all(
        asset is not None
        and line.startswith(f"{asset.name}: {asset.record.credit.author}; ")
        and line.endswith(asset.record.credit.source)
        for asset in found
    )


def _is_mask(content: bytes) -> bool:
    chunks = dict(chunks_of(content))
    has_palette = chunks.get(b"PLTE", b"").startswith(_MASK_PALETTE)
    return has_palette and list(chunks) == [b"IHDR", b"PLTE", b"IDAT", b"IEND"] and content.endswith(b"IEND\xaeB`\x82")


def _is_sheet(content: bytes) -> bool:
    """Return whether it is a contact sheet: a bare picture of whole tiles, with paper down its right side."""
    if not content.startswith((b"\x89PNG", b"\xff\xd8\xff\xe0")) or b"scenec" in content:
        return False
    from PIL import Image, ImageStat

    with Image.open(io.BytesIO(content)) as sheet:
        if sheet.mode != "RGB" or all(sheet.width % across or sheet.height % down for across, down in _SHEET_PITCHES):
            return False
        edge = ImageStat.Stat(sheet.crop((sheet.width - 1, 0, sheet.width, sheet.height))).median
    return all(abs(found - paper) < _PAPER_TOLERANCE for found, paper in zip(edge, _SHEET_PAPER, strict=True))
