import io

import numpy as np
import pytest
from PIL import Image
from pypdf import PdfReader

import scenec
from scenec.driver import printing

QUICK = ("--style", "boxes", "--workers", "1", "--emit", "pdf", "--dpi", "36")


def texts(cli, name):
    return [" ".join(page.extract_text().split()) for page in PdfReader(cli.folder / name).pages]


def test_a_book_has_a_title_page_real_text_and_credits(cli, monkeypatch):
    story = '# Zoë <b>& (Вера)\n\n##\nA boy sees a cow.\n\n##\nHe says, "Moo) Tj"\n\n##\n* Text: Ann Lee\n'
    cli.write("s.md", story.replace("<b>", r"\<b>"))
    cli.ok("compile", "s.md", "--pages", *QUICK, "--paper", "letter")
    title, first, second, credits = texts(cli, "s.pdf")
    assert (title, first) == ("Zoë <b>& (Вера) Ann Lee", "A boy sees a cow. 1")
    assert second.count("Moo) Tj") == 2 and "Text: Ann Lee" in credits and "Andika" in credits
    page = PdfReader(cli.folder / "s.pdf").pages[1]
    assert (page.mediabox.width, page.mediabox.height) == (792, 612)
    assert all("/FontFile2" in font["/FontDescriptor"] for font in page["/Resources"]["/Font"].values())

    monkeypatch.setattr(printing, "render", None)  # nothing needs drawing again
    cli.edit("s.md", "Ann Lee", "Bo Lee")
    cli.ok("compile", "s.md", "--pages", *QUICK, "--paper", "letter")
    assert "Bo Lee" in texts(cli, "s.pdf")[0]


def test_a_pdf_that_scenec_did_not_make_stays(cli):
    cli.write("s.txt", "A cat.")
    cli.write("s.pdf", "mine")
    assert cli("compile", "s.txt", "--pages", *QUICK).status == 1
    assert cli.text("s.pdf") == "mine"


def test_a_script_that_the_font_lacks_is_a_warning(cli):
    cli.write("s.md", "# 小猫\n\nA cat.")
    assert "the font has no 小 猫" in cli.ok("compile", "s.md", "--pages", *QUICK).err


@pytest.mark.parametrize(
    ("words", "pages"),
    [("under", ["A cat. A dog.", "A cow."]), ("back", ["", "A cat. A dog.", "", "A cow."]), ("none", ["", ""])],
)
@pytest.mark.mostly_slow
def test_the_words_of_cards_go_where_they_are_asked(cli, words, pages):
    cli.write("c.txt", "A cat.\nA dog.\nA cow.\n")
    cli.ok("compile", "c.txt", "--cards", *QUICK, "--per-page", "2", "--words", words)
    assert texts(cli, "c.pdf")[:-1] == pages


def test_the_back_of_a_card_is_in_its_mirrored_place(cli):
    cli.write("c.txt", "A cat.\nA dog.\n")
    cli.ok("compile", "c.txt", "--cards", *QUICK, "--words", "back")
    lefts = {}
    back = PdfReader(cli.folder / "c.pdf").pages[1]
    back.extract_text(visitor_text=lambda text, _, matrix, *rest: lefts.setdefault(text.strip(), matrix[4]))
    assert lefts["A dog."] < back.mediabox.width / 2 < lefts["A cat."]


@pytest.mark.slow
def test_a_picture_is_printed_at_300_dpi_and_other_formats_carry_theirs():
    result = scenec.compile(text="A cat.", style="boxes", size=(800, 100))
    (image,) = PdfReader(io.BytesIO(result.emit("pdf"))).pages[0].images
    assert image.image.width == pytest.approx((297 - 28) / 25.4 * 300, abs=1)
    assert [round(Image.open(io.BytesIO(result.emit(kind))).info["dpi"][0]) for kind in ("image", "jpg")] == [300, 300]


@pytest.mark.parametrize(("count", "columns"), [(7, 4), (10, 5), (12, 4)])
@pytest.mark.mostly_slow
def test_a_grid_is_even_and_nothing_in_it_overlaps(count, columns):
    layout = scenec.compile(text=f"object a: apple (count: {count}, arrange: grid)", background="white").layout
    boxes = np.array([thing["box"] for thing in layout["objects"]])
    assert len(set(boxes[:, 1] + boxes[:, 3])) == -(-count // columns)
    assert np.ptp(np.diff(boxes[:columns, 0])) <= 2 and (np.diff(boxes[:columns, 0]) > boxes[0, 2]).all()
    assert boxes[columns, 1] > boxes[0, 1] + boxes[0, 3] and boxes[:, 3].max() < 1.1 * boxes[:, 3].min()


@pytest.mark.slow
def test_a_line_drawing_is_black_on_white_with_room_to_colour():
    result = scenec.compile(text="A duck and a cup.", style="lines", background="white", size=(512, 384))
    pixels = result.pixels
    assert (pixels == pixels[..., :1]).all()
    for x, y, width, height in (thing["box"] for thing in result.layout["objects"]):
        assert 0.02 < (pixels[y : y + height, x : x + width, 0] < 128).mean() < 0.3
