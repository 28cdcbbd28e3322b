"""One picture on one page, over its credits."""

from __future__ import annotations

from reportlab.lib.units import mm

from scenec.assets.fonts import LINE_HEIGHT
from scenec.outputs.pdf.document import MARGIN, Area, Document, Print, credits_for, lines_of, paper_size

_FOOTER, _GAP, _FOOTER_SIZE = 15 * mm, 3 * mm, 5.5


class PicturePage:
    def __init__(self, paper: str, canvas: tuple[int, int]) -> None:
        self._size = paper_size(paper, is_wide=canvas[0] > canvas[1])
        self.frame = self._size[0] - 2 * MARGIN, self._size[1] - 2 * MARGIN - _FOOTER

    def document(self, title: str, picture: Print) -> bytes:
        """Return the PDF. Credits that are too long for the foot of the page have a page of their own."""
        document = Document(title, self._size)
        document.picture(picture, Area(MARGIN, MARGIN, *self.frame))
        footer = Area(MARGIN, MARGIN + self.frame[1] + _GAP, self.frame[0], _FOOTER)
        lines = lines_of(credits_for([picture]), footer.width, _FOOTER_SIZE, centred=False)
        fits = len(lines) * LINE_HEIGHT * _FOOTER_SIZE <= footer.height
        document.text(lines if fits else [], footer, _FOOTER_SIZE, centred=False)
        document.end_page()
        if not fits:
            document.credits((), [picture])
        return document.finished()
