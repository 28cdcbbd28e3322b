"""What every PDF is made of: pictures, real text in the embedded font, the credits and the seal."""

from __future__ import annotations

import io
import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec import Struct
from reportlab import rl_config
from reportlab.lib import pagesizes
from reportlab.lib.colors import Color
from reportlab.lib.units import mm
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from scenec.assets import fonts
from scenec.base.diagnostics import NOWHERE
from scenec.outputs.seal import Provenance, blank_seal, read_seal, sealed
from scenec.stage.display import INK, Balloon

Size = tuple[float, float]
MARGIN = 14 * mm  # more than any office printer leaves blank
SMALL_PRINT = 7.0
_PAPERS = {"a4": pagesizes.A4, "letter": pagesizes.LETTER}
_FONTS = {False: "Andika", True: "Andika-Bold"}
_INK, _WHITE = Color(*(level / 255 for level in INK)), Color(1, 1, 1)
_HEADING, _NOTICE = 16.0, 11.0
_JPEG = re.compile(rb"stream\r?\n(\xff\xd8.*?\xff\xd9)\s?endstream", re.DOTALL)


class Area(NamedTuple):
    left: float
    top: float
    width: float
    height: float


class Print(Struct, frozen=True):
    """A picture that is ready for a page."""

    jpeg: bytes
    canvas: tuple[int, int]  # that the balloons are on
    balloons: tuple[Balloon, ...]
    credits: tuple[str, ...]


def paper_size(paper: str, is_wide: bool = False) -> Size:
    width, height = _PAPERS[paper]
    return (height, width) if is_wide else (width, height)


def fitted_into(shape: Size, room: Size) -> Size:
    """Return the largest size of that shape that fits."""
    factor = min(room[0] / shape[0], room[1] / shape[1])
    return shape[0] * factor, shape[1] * factor


def lines_of(
    paragraphs: Iterable[str], width: float, size: float, bold: bool = False, centred: bool = True
) -> list[str]:
    wrap = fonts.balanced if centred else fonts.wrapped
    return [line for text in paragraphs for line in wrap(fonts.printable(text, NOWHERE)[0], width / size, bold)]


def largest_size(paragraphs: Sequence[str], room: Size, sizes: Sequence[float], bold: bool = False) -> float:
    """Return the first of the font sizes at which the text fits with its words whole, or else the last."""

    def fits(size: float) -> bool:
        widest = max((fonts.width_of(word, bold) for text in paragraphs for word in text.split()), default=0.0)
        lines = lines_of(paragraphs, room[0], size, bold, centred=False)
        return widest * size <= room[0] and len(lines) * fonts.LINE_HEIGHT * size <= room[1]

    return next(filter(fits, sizes), sizes[-1])


def pictures_in(pdf: bytes) -> dict[Provenance, bytes]:
    """Return the JPEGs in a PDF that scenec wrote, by what each was made from."""
    return {made_from: jpeg for jpeg in _JPEG.findall(pdf) if (made_from := read_seal(jpeg))}


def credits_for(prints: Iterable[Print]) -> list[str]:
    """Return each line of credit once. Assets of one author, licence and source share a line."""
    names: dict[str, list[str]] = {}
    for line in sorted({line for each in prints for line in each.credits}):
        name, _, credit = line.partition(": ")
        names.setdefault(credit, []).append(name)
    return [*(f"{', '.join(assets)}: {credit}" for credit, assets in names.items()), fonts.CREDIT]


class _Jpeg(ImageReader):
    """ReportLab tells pictures apart by their decoded pixels, which takes longer than all the rest of a PDF."""

    def __init__(self, jpeg: bytes) -> None:
        super().__init__(io.BytesIO(jpeg))
        self._jpeg, self._dataA = jpeg, None

    def getRGBData(self) -> bytes:
        return self._jpeg


class Document:
    def __init__(self, title: str, size: Size) -> None:
        rl_config.useA85 = 0  # pictures go in as they are
        for bold, name in _FONTS.items():
            if name not in pdfmetrics.getRegisteredFontNames():
                pdfmetrics.registerFont(TTFont(name, str(fonts.font_file(bold))))
        self.size = size
        self.body = Area(MARGIN, MARGIN, size[0] - 2 * MARGIN, size[1] - 2 * MARGIN)
        self._pen = Canvas(io.BytesIO(), size, invariant=True, initialFontName=_FONTS[False])  # type: ignore[arg-type]
        self._pen.setTitle(title)
        self._pen.setAuthor("")
        self._pen.setSubject("")
        self._pen.setCreator(blank_seal(None))
        self._pen.setViewerPreference("PrintScaling", "None")

    def end_page(self) -> None:
        self._pen.showPage()

    def finished(self) -> bytes:
        """Return the sealed file."""
        return sealed(self._pen.getpdfdata(), blank_seal(None))  # type: ignore[no-untyped-call]

    def picture(self, picture: Print, area: Area) -> None:
        """Draw it as large as fits, in the middle of the area."""
        pen, (width, height) = self._pen, fitted_into(picture.canvas, area[2:])
        left, top = area.left + (area.width - width) / 2, self.size[1] - area.top - (area.height - height) / 2
        pen.drawImage(_Jpeg(picture.jpeg), left, top - height, width, height)
        pen.saveState()
        pen.translate(left, top)
        pen.scale(width / picture.canvas[0], width / picture.canvas[0])
        for balloon in picture.balloons:
            self._balloon(balloon)
        pen.restoreState()

    def text(self, lines: Sequence[str], area: Area, size: float, bold: bool = False, centred: bool = True) -> None:
        """Set the lines in the middle of the area, or from its top left corner."""
        pen, spare = self._pen, area.height - len(lines) * fonts.LINE_HEIGHT * size
        pen.setFont(_FONTS[bold], size)
        pen.setFillColor(_INK)
        for row, line in enumerate(lines):
            y = self.size[1] - area.top - centred * spare / 2 - (row * fonts.LINE_HEIGHT + fonts.ASCENT) * size
            if centred:
                pen.drawCentredString(area.left + area.width / 2, y, line)
            else:
                pen.drawString(area.left, y, line)

    def flow(self, blocks: Iterable[tuple[Sequence[str], float, bool]]) -> None:
        """Fill new pages with blocks of paragraphs, each with its font size and whether it is bold."""
        used = 0.0
        for paragraphs, size, bold in blocks:
            for line in lines_of(paragraphs, self.body.width, size, bold, centred=False):
                if used + fonts.LINE_HEIGHT * size > self.body.height:
                    self.end_page()
                    used = 0.0
                self.text([line], self.body._replace(top=MARGIN + used), size, bold, centred=False)
                used += fonts.LINE_HEIGHT * size
            used += size * bool(paragraphs)
        self.end_page()

    def credits(self, own: Sequence[str], prints: Iterable[Print]) -> None:
        """Add pages with the author's own credits, and those of the pictures and the font."""
        self.flow([(["Credits"], _HEADING, True), (own, _NOTICE, False), (credits_for(prints), SMALL_PRINT, False)])

    def rule(self, start: Size, end: Size, weight: float) -> None:
        self._pen.setLineWidth(weight)
        self._pen.line(start[0], self.size[1] - start[1], end[0], self.size[1] - end[1])

    def _balloon(self, balloon: Balloon) -> None:
        pen, (x, y, width, height) = self._pen, balloon.box
        outline = pen.beginPath()
        outline.roundRect(x, -y - height, width, height, balloon.radius)
        tail = pen.beginPath()
        for number, (column, row) in enumerate(balloon.tail[:1] + balloon.tail[:0:-1]):
            (tail.lineTo if number else tail.moveTo)(column, -row)
        pen.setLineJoin(1)
        is_leader = len(balloon.tail) == 2
        for colour, weight in ((_WHITE, 2.4), (_INK, 1.0)) if is_leader else ():
            pen.setStrokeColor(colour)
            pen.setFillColor(colour)
            pen.setLineWidth(weight * balloon.stroke)
            pen.drawPath(tail)
            pen.circle(balloon.tail[1][0], -balloon.tail[1][1], 1.2 * balloon.stroke, fill=1)
        shapes = [outline, tail] if balloon.tail and not is_leader else [outline]
        pen.setStrokeColor(_INK)
        pen.setFillColor(_WHITE)
        pen.setLineWidth(2 * balloon.stroke)
        for is_filling in (0, 1):  # the fills hide the strokes' inner halves, and so join the shapes
            for shape in shapes:
                pen.drawPath(shape, stroke=1 - is_filling, fill=is_filling)
        pen.setFont(_FONTS[False], balloon.size)
        pen.setFillColor(_INK)
        for line, (column, row) in balloon.lines:
            pen.drawCentredString(column, -row, line)
