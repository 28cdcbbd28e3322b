import codecs
import itertools

import pytest

from scenec.base.diagnostics import Source
from scenec.syntax import format_source
from scenec.syntax.editing.pins import CannotEdit, pin_edits, pins_by_owner
from scenec.syntax.editing.saved import SavedText


def pinned(content, owner, key, value):
    saved = SavedText.decode("a.scene", content if isinstance(content, bytes) else content.encode())
    edited = saved.edited(pin_edits(saved.source, owner, key, value))
    return edited if isinstance(content, bytes) else edited.decode()


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("object a: cat", "object a: cat (at: 1% 2%)"),
        ("  OBJECT  A :cat   # (at: 9% 9%)", "  OBJECT  A :cat (at: 1% 2%)   # (at: 9% 9%)"),
        ("object a: cat ( )", "object a: cat (at: 1% 2% )"),
        ("object a: cat (black,)", "object a: cat (black, at: 1% 2%,)"),
        ("object a: cat (AT :  50 % 60.5 % ,black)", "object a: cat (AT :  1% 2% ,black)"),
        ("object a: cat (black, facing: left)", "object a: cat (black, at: 1% 2%, facing: left)"),
        ('object a: cat (name: "x, at: #1)")', 'object a: cat (name: "x, at: #1)", at: 1% 2%)'),
        ("object a: cat (at:)", "object a: cat (at: 1% 2%)"),
        (
            "object ab: cat\n# object a: x\nobject a: cat\n",
            "object ab: cat\n# object a: x\nobject a: cat (at: 1% 2%)\n",
        ),
        (
            "optional object a: dog | cat (count: 2..5, color: black | white)",
            "optional object a: dog | cat (count: 2..5, color: black | white, at: 1% 2%)",
        ),
    ],
)
def test_a_pin_changes_nothing_else(before, after):
    assert pinned(before, "a", "at", "1% 2%") == after


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("object a: cat (at: 1% 2%)  # mine", "object a: cat  # mine"),
        ("object a: cat (at: 1% 2%, black)", "object a: cat (black)"),
        ("object a: cat (black, at: 1% 2%, lying)", "object a: cat (black, lying)"),
        ("object a: cat (black)", "object a: cat (black)"),
    ],
)
def test_removing_a_pin(before, after):
    assert pinned(before, "a", "at", None) == after


@pytest.mark.parametrize(
    ("before", "value", "after"),
    [
        ("# Title\n\n# Tom\nobject a: cat\n", '"p/b"', '# Title\n\nbackground "p/b"\n# Tom\nobject a: cat\n'),
        ("scene 1\nseed 2", '"p/b"', 'scene 1\nseed 2\nbackground "p/b"'),
        ("background  'p/a' # sunny\n", '"p/b"', 'background  "p/b" # sunny\n'),
        ('scene 1\nbackground "p/a"\nno car\n', None, "scene 1\nno car\n"),
        ('background "p/a"\nno car\n', None, "no car\n"),
        ('background "p/a"  # sunny\n', None, "# sunny\n"),
    ],
)
def test_the_background_pin(before, value, after):
    assert pinned(before, "background", "asset", value) == after


def test_a_formatted_file_stays_formatted_in_whatever_order_pins_come():
    pins = [("a", "at", "5% 50%"), ("a", "height", "9%"), ("a", "asset", '"p/c"'), ("background", "asset", '"p/b"')]
    tidy = 'scene 1\nuse "p"\ntime dusk\n\nobject a: cat (count: 2, color: black, facing: left, blend: alpha)\n'
    for order in itertools.permutations(pins):
        text = tidy
        for pin in order:
            text = pinned(text, *pin)
            assert format_source(Source("a.scene", text)) == text
        assert pins_by_owner(Source("a.scene", text))["a"]["at"] == "5% 50%"
        for owner, key, _ in order:
            text = pinned(text, owner, key, None)
        assert text == tidy


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        (b"", "utf-8"),
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
        (b"", "utf-16-le"),
        (codecs.BOM_UTF32_BE, "utf-32-be"),
    ],
)
def test_encoding_line_ends_and_decomposed_letters_stay(mark, encoding, end):
    def saved(*lines):
        return mark + end.join(lines).encode(encoding)

    comment = "# cafe\u0301 🐑\u2028# more"
    content = saved("scene 1", comment, "object zoe\u0308: cafe\u0301 # e\u0301", "\x1a")
    content = pinned(pinned(content, "zo\u00eb", "height", "5%"), "background", "asset", '"p/b"')
    line = "object zoe\u0308: cafe\u0301 (height: 5%) # e\u0301"
    assert content == saved("scene 1", 'background "p/b"', comment, line, "\x1a")


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("object b: cat", "no longer declares a"),
        ("object a: cat\nobject a: dog", "declared twice"),
        ("object a: cat (black", "has a mistake"),
        ('object a: "cat', "has a mistake"),
        ("object a:", "has a mistake"),
        ("object a: cat (at: 1% 1%, at: 2% 2%)", "'at' twice"),
    ],
)
def test_a_line_that_cannot_be_understood_is_left_alone(text, reason):
    with pytest.raises(CannotEdit, match=reason):
        pinned(text, "a", "at", "1% 2%")
