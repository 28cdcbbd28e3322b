"""A picture book: a title page, a page for each picture with its words under it, and the credits."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from reportlab.lib.units import mm

from scenec.assets.fonts import LINE_HEIGHT
from scenec.outputs.pdf.document import MARGIN, Area, Document, Print, largest_size, lines_of, paper_size

_WORDS, _TITLE, _BYLINE, _GAP, _FOLIO = 38 * mm, 40 * mm, 14 * mm, 4 * mm, 6 * mm  # heights
_TEXT_SIZES, _TITLE_SIZES, _BYLINE_SIZES = (26, 24, 22, 20, 18, 16, 14), (48, 42, 36, 30, 24, 18, 12), (16, 13, 10, 8)
_LEAST_COMMON_SIZE, _FOLIO_SIZE = 18, 10  # one long page does not make all the others smaller than the first


class Leaf(NamedTuple):
    paragraphs: Sequence[str]
    picture: Print | None  # None if it could not be drawn


class Book:
    def __init__(self, paper: str, canvas: tuple[int, int], has_words: bool) -> None:
        self._size, self._has_words = paper_size(paper, is_wide=canvas[0] > canvas[1]), has_words
        self.frame = self._size[0] - 2 * MARGIN, self._size[1] - 2 * MARGIN - _WORDS * has_words

    def document(self, title: str, byline: str, leaves: Sequence[Leaf], credits: Sequence[str]) -> bytes:
        """Return the PDF."""
        document, prints = Document(title, self._size), [leaf.picture for leaf in leaves if leaf.picture]
        self._title_page(document, title, byline, prints)
        words = Area(MARGIN, MARGIN + self.frame[1] + _GAP, self.frame[0], _WORDS - _GAP)
        sizes = [largest_size(leaf.paragraphs, words[2:], _TEXT_SIZES) for leaf in leaves]
        common = max(min(sizes), _LEAST_COMMON_SIZE)
        for number, (leaf, size) in enumerate(zip(leaves, (min(size, common) for size in sizes), strict=True), 1):
            if leaf.picture:
                document.picture(leaf.picture, Area(MARGIN, MARGIN, *self.frame))
            lines = lines_of(leaf.paragraphs, words.width, size) if self._has_words else []
            fits = len(lines) * LINE_HEIGHT * size <= words.height
            document.text(lines if fits else [], words, size)
            document.text([str(number)], words._replace(top=self._size[1] - MARGIN, height=_FOLIO), _FOLIO_SIZE)
            document.end_page()
            if not fits:
                document.flow([(leaf.paragraphs, common, False)])
        document.credits([title, *credits], prints)
        return document.finished()

    def _title_page(self, document: Document, title: str, byline: str, prints: Sequence[Print]) -> None:
        body = document.body
        foot = body._replace(top=body.top + body.height - _BYLINE, height=_BYLINE)
        for text, area, sizes, bold in (
            (title, body._replace(height=_TITLE), _TITLE_SIZES, True),
            (byline, foot, _BYLINE_SIZES, False),
        ):
            size = largest_size([text], area[2:], sizes, bold)
            lines = lines_of([text], area.width, size, bold)
            document.text(lines[: int(area.height / LINE_HEIGHT / size)], area, size, bold)
        if prints:
            cover = max(prints, key=lambda picture: (not picture.balloons, len(picture.credits)))
            document.picture(cover, body._replace(top=body.top + _TITLE, height=body.height - _TITLE - _BYLINE))
        document.end_page()
