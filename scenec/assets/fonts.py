"""The one typeface: SIL's Andika, which is drawn for people who are learning to read."""

from __future__ import annotations

import unicodedata
from functools import lru_cache
from pathlib import Path

from PIL import ImageFont

from scenec.assets.damage import BUILT_IN_FOLDER
from scenec.base.diagnostics import Diagnostic, Span, warning

CREDIT = "Andika: SIL International; OFL-1.1; https://software.sil.org/andika/"
LINE_HEIGHT, ASCENT = 1.3, 0.98  # in sizes of the font; the second is from the top of a line to its baseline
_MEASURING_SIZE = 256
_NO_CHARACTER, _STAND_IN = "\U0010ffff", "\ufffd"
_MOST_NAMED = 8
_MOST_BALANCED, _HAIR = 6, 0.01  # lines; sizes of the font


def font_file(bold: bool = False) -> Path:
    return BUILT_IN_FOLDER / "fonts" / f"Andika-{'Bold' if bold else 'Regular'}.ttf"


@lru_cache(maxsize=16)
def font(size: float, bold: bool = False) -> ImageFont.FreeTypeFont:
    """Return the font at a size in pixels. The basic engine is in every Pillow, so text is the same everywhere."""
    return ImageFont.truetype(font_file(bold), size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=4096)
def width_of(text: str, bold: bool = False) -> float:
    """Return the width of one line, in sizes of the font."""
    return font(_MEASURING_SIZE, bold).getlength(text) / _MEASURING_SIZE


def wrapped(text: str, width: float, bold: bool = False) -> list[str]:
    """Return lines no wider than `width` sizes of the font. A word is broken only if it is wider by itself."""
    lines: list[str] = []
    for word in text.split():
        if lines and width_of(f"{lines[-1]} {word}", bold) <= width:
            lines[-1] += f" {word}"
        elif width_of(word, bold) <= width:
            lines.append(word)
        else:
            lines += _broken(word, width, bold)
    return lines


def balanced(text: str, width: float, bold: bool = False) -> list[str]:
    """Return as many lines as `wrapped` does, but of like length, as centred text should be."""
    lines = wrapped(text, width, bold)
    while 1 < len(lines) <= _MOST_BALANCED:
        narrower = wrapped(text, max(width_of(line, bold) for line in lines) - _HAIR, bold)
        if len(narrower) > len(lines) or narrower == lines or " ".join(narrower) != " ".join(lines):
            break
        lines = narrower
    return lines


def printable(text: str, span: Span) -> tuple[str, list[Diagnostic]]:
    """Return the text with a stand-in for each character that the font lacks, and a warning if there is any."""
    shown = "".join(character for character in text if unicodedata.category(character) != "Cf")  # joiners and marks
    lacking = [character for character in dict.fromkeys(shown) if _lacks(character)]
    if not lacking:
        return shown, []
    message = f"the font has no {' '.join(lacking[:_MOST_NAMED])}, so {_STAND_IN} is printed instead"
    note = warning(span, message, "it has the Latin and Cyrillic alphabets, with their accents")
    return "".join(_STAND_IN if character in lacking else character for character in shown), [note]


def _broken(word: str, width: float, bold: bool) -> list[str]:
    pieces, used = [""], 0.0
    for character in word:
        used += width_of(character, bold)
        if pieces[-1] and used > width:
            pieces, used = [*pieces, ""], width_of(character, bold)
        pieces[-1] += character
    return pieces


def _lacks(character: str) -> bool:
    return not (character.isspace() or character.isascii()) and _shape(character) == _shape(_NO_CHARACTER)


@lru_cache(maxsize=1024)
def _shape(character: str) -> bytes:
    return bytes(font(24).getmask(character))
