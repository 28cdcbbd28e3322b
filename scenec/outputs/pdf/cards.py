"""Sheets of cards with cut marks, and their words under the pictures, on the backs, or left out."""

from __future__ import annotations

import math
from collections.abc import Sequence

from reportlab.lib.units import mm

from scenec.outputs.pdf.book import Leaf
from scenec.outputs.pdf.document import MARGIN, Area, Document, Size, fitted_into, largest_size, lines_of, paper_size

_PADDING, _MARK, _MARK_GAP, _CROSS, _MARK_WEIGHT = 4 * mm, 5 * mm, 1.5 * mm, 1.5 * mm, 0.4
_WORDS_SHARE = 0.24  # of a card's height
_SIZES = (40, 34, 28, 24, 21, 18, 16, 14, 12, 10, 8, 6, 4)


class Sheets:
    def __init__(self, paper: str, canvas: tuple[int, int], per_page: int, words: str) -> None:
        self._size, self._per_page, self._words = paper_size(paper), per_page, words
        self._columns = max(range(1, per_page + 1), key=lambda columns: fitted_into(canvas, self._frame(columns)))
        self._rows = math.ceil(per_page / self._columns)
        self.frame = self._frame(self._columns)

    def document(self, title: str, byline: str, cards: Sequence[Leaf], credits: Sequence[str]) -> bytes:
        """Return the PDF. Backs are mirrored, for printing on both sides with a flip on the long edge."""
        document, is_under = Document(title, self._size), self._words == "under"
        whole = self._inside(0)
        room = whole.width, whole.height - self.frame[1] * is_under
        size = min(largest_size(card.paragraphs, room, _SIZES) for card in cards)
        for first in range(0, len(cards), self._per_page):
            sheet = list(enumerate(cards[first : first + self._per_page]))
            for place, card in sheet:
                inside = self._inside(place)
                if card.picture:
                    document.picture(card.picture, inside._replace(height=self.frame[1]))
                if is_under:
                    words = inside._replace(top=inside.top + self.frame[1], height=room[1])
                    document.text(lines_of(card.paragraphs, room[0], size), words, size)
            self._cut_marks(document)
            document.end_page()
            if self._words == "back":
                for place, card in sheet:
                    document.text(lines_of(card.paragraphs, room[0], size), self._inside(place, is_back=True), size)
                document.end_page()
        document.credits([*filter(None, [byline]), *credits], [card.picture for card in cards if card.picture])
        return document.finished()

    def _card(self, columns: int) -> Size:
        rows = math.ceil(self._per_page / columns)
        return (self._size[0] - 2 * MARGIN) / columns, (self._size[1] - 2 * MARGIN) / rows

    def _frame(self, columns: int) -> Size:
        width, height = self._card(columns)
        return width - 2 * _PADDING, height * (1 - _WORDS_SHARE * (self._words == "under")) - 2 * _PADDING

    def _inside(self, place: int, is_back: bool = False) -> Area:
        (row, column), (width, height) = divmod(place, self._columns), self._card(self._columns)
        left = MARGIN + width * (self._columns - 1 - column if is_back else column)
        return Area(left + _PADDING, MARGIN + height * row + _PADDING, width - 2 * _PADDING, height - 2 * _PADDING)

    def _cut_marks(self, document: Document) -> None:
        """Draw marks in the margin in line with each cut, and a small cross wherever two cuts meet."""
        width, height = self._card(self._columns)
        columns = [MARGIN + width * column for column in range(self._columns + 1)]
        rows = [MARGIN + height * row for row in range(self._rows + 1)]
        for edge, way in ((0, -1), (-1, 1)):
            near, far = way * _MARK_GAP, way * (_MARK_GAP + _MARK)
            for x in columns:
                document.rule((x, rows[edge] + near), (x, rows[edge] + far), _MARK_WEIGHT)
            for y in rows:
                document.rule((columns[edge] + near, y), (columns[edge] + far, y), _MARK_WEIGHT)
        for x, y in ((x, y) for x in columns[1:-1] for y in rows[1:-1]):
            document.rule((x - _CROSS, y), (x + _CROSS, y), _MARK_WEIGHT)
            document.rule((x, y - _CROSS), (x, y + _CROSS), _MARK_WEIGHT)
