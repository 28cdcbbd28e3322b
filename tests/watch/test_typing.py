"""Words typed in the page. Most of these start from text that fails early, so that nothing is drawn."""

import codecs
import json

import pytest

from scenec.apps.watch.files import start_if_new
from scenec.base.diagnostics import Source
from scenec.syntax.editing.pins import pin_edits, statement_edits
from scenec.syntax.editing.saved import SavedText


def type_in(preview, text, stamp=None):
    body = json.dumps({"action": "type", "text": text, "stamp": stamp or preview.state["words"]["stamp"]})
    status, _, reply = preview.request("action", body, {"Content-Type": "application/json"})
    return status, json.loads(reply)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize("text", ["a\nx\ny\nc\n", "a\nb\nc", "", "c\n", "a\nb\nc\nc\n", "a\na\nb\nc\n"])
def test_a_file_keeps_its_encoding_and_line_ends(encoding, text):
    saved = SavedText.decode("a.txt", "a\r\nb\r\nc\r\n".encode(encoding))
    assert saved.retyped(text) == text.replace("\n", "\r\n").encode(encoding)


@pytest.mark.parametrize(
    ("before", "key", "value", "after"),
    [
        ("(count: 3, at[3]: 1% 1%)", "at[2]", "5% 5%", "(count: 3, at[2]: 5% 5%, at[3]: 1% 1%)"),
        ("(at[2]: 1% 1%, at: 2% 2%)", "at[2]", None, "(at: 2% 2%)"),
        ("(black, sitting)", "pose", "lying", "(black, lying)"),
        ("(at: 1% 1%)", "action", "running", "(action: running, at: 1% 1%)"),
    ],
)
def test_members_and_looks_are_edited_in_place(before, key, value, after):
    saved = SavedText.decode("a.scene", f"object a: dog {before}\n".encode())
    assert saved.edited(pin_edits(saved.source, "a", key, value)).decode() == f"object a: dog {after}\n"


def test_a_dropped_line_leaves_its_comment():
    text = "A  on b # why\nc on b\n"
    assert SavedText(text, Source("a", text)).edited(statement_edits(Source("a", text), "a on b", False)) == (
        b"# why\nc on b\n"
    )


def test_a_new_name_starts_an_empty_file_and_nothing_else_is_touched(tmp_path):
    (tmp_path / "old.txt").write_text("kept")
    made = [start_if_new(tmp_path / name) for name in ("new.txt", "old.txt", "new.png", "none/new.txt")]
    assert made == [True, False, False, False]
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"new.txt": "", "old.txt": "kept"}


@pytest.mark.parametrize(("keep", "kept", "backup"), [("page", "page", "editor"), ("file", "editor", "page")])
def test_both_versions_survive_a_clash(start, keep, kept, backup):
    preview = start(codecs.BOM_UTF8 + b"object\r\n")
    stamp = type_in(preview, "object\nobject\n")[1]["stamp"]
    assert preview.path.read_bytes() == codecs.BOM_UTF8 + b"object\r\nobject\r\n"
    preview.path.write_text("editor")
    status, reply = type_in(preview, "page", stamp)
    assert (status, reply["clash"], preview.path.read_text()) == (409, True, "editor")
    assert preview.act("settle", text="page", keep=keep)[0] == 200
    assert preview.files() == {"farm.scene": kept.encode(), "farm.scene.bak": backup.encode()}


def test_a_file_that_could_not_be_shown_is_kept_when_it_is_typed_over(start):
    preview = start(b"caf\xe9\n")
    assert type_in(preview, "object\n")[0] == 200
    assert preview.files() == {"farm.scene": b"object\n", "farm.scene.bak": b"caf\xe9\n"}


def test_too_long_a_text_is_refused(start):
    preview = start("")
    assert preview.state["blank"] and not preview.state["diagnostics"]
    assert type_in(preview, "a" * (2**20 + 1))[0] == 409 and preview.path.read_bytes() == b""
