import json

import pytest
from lsprotocol import types

from scenec.apps.cli.main import main


def test_diagnostics_follow_the_typing_and_go_when_the_file_closes(editor):
    assert editor.open("object dog1: dog\n").diagnostics() == []
    editor.type('object dog1: dog\r\n# a\u2028# b\r\ndog1 "🐑 cafe\u0301" dgo1\r\n')
    [found] = editor.diagnostics()
    assert found.message == "nothing is called 'dgo1'\nhint: did you mean 'dog1'?"
    assert found.severity == types.DiagnosticSeverity.Error
    assert found.range == types.Range(types.Position(2, 16), types.Position(2, 20))
    editor.close()
    assert editor.diagnostics() == []


def test_columns_in_utf8_when_the_editor_asks_for_that(utf8_editor_with_pack):
    editor = utf8_editor_with_pack
    assert editor.capabilities.position_encoding == "utf-8"
    [found] = editor.open('object a1: okapi\na1 "🐑 cafe\u0301" dgo1\n').diagnostics()
    assert found.range == types.Range(types.Position(1, 17), types.Position(1, 21))


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.scene", "object a: dog\nobject b: dog\na left of b\nb left of a\n"),
        ("a.scene", "object a: dog (colr: red\nobject b dog\nseed 1\nseed 2\n"),
        ("a.scene", 'use "zoo"\nobject a: okapi\nobject b: zzyzx\n'),
        ("a.scene", 'use "nowhere"\nobject a: dog\n'),
        ("a.scene", "object a: dog (count: 501)\n"),
        ("a.scene", "object a: dog\n<<<<<<< ours\n"),
        ("a.scene", "\x00\x01\x02"),
        ("a.scene", ""),
        ("english.txt", "A dog and an elephnat."),
    ],
)
def test_they_are_those_of_the_check_command(editor, capsys, name, text):
    (editor.folder / name).write_text(text)
    main(["check", "--format", "json", str(editor.folder / name)])
    expected = [
        (d["line"] - 1, d["column"] - 1, d["severity"], d["message"], len(d["related"]))
        for d in json.loads(capsys.readouterr().out)
    ]
    found = [
        (
            d.range.start.line,
            d.range.start.character,
            types.DiagnosticSeverity(d.severity).name.lower(),
            d.message.partition("\n")[0],
            len(d.related_information or ()),
        )
        for d in editor.open(text, name).diagnostics()
    ]
    assert expected and sorted(found) == sorted(expected)


def test_a_file_that_was_never_saved(editor):
    [found] = editor.open("object a: dog\na on b", "untitled:Untitled-1").diagnostics()
    assert editor.text_in(found.range) == "b"


def fixed(editor, text, name="a.scene"):
    editor.open(text, name)
    here = types.Range(editor.cursor, editor.cursor)
    actions = editor.ask("code_action", types.CodeActionParams, range=here, context=types.CodeActionContext([]))
    return [editor.after(action.edit.changes[editor.uri]) for action in actions]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ('object dog1: dog\ndog1 "🐑 e\u0301" ‸dgo1  # dgo1', 'object dog1: dog\ndog1 "🐑 e\u0301" dog1  # dgo1'),
        ("object dog1: dog (count: 2)\n‸dgo1[2] on grass", "object dog1: dog (count: 2)\ndog1[2] on grass"),
        ("‸objcet dog1: dog", "object dog1: dog"),
        ("‸dog1: dog", "object dog1: dog"),
        ("object a: dog (‸colr: black)", "object a: dog (color: black)"),
        ("‸weather fogg", "weather fog"),
        ("‸region gras (green)", "region grass (green)"),
        ("‸region kitchen", "setting kitchen"),
        ('‸use "startr"\nobject a: dog', 'use "starter"\nobject a: dog'),
        ('use "zoo"\n‸object okkapi: okkapi (name: "okkapi")', 'use "zoo"\nobject okkapi: okapi (name: "okkapi")'),
        ('use "zoo"\n‸object a: snow globbes', 'use "zoo"\nobject a: snow globes'),
        ("‸object time: dog", "object time1: dog"),
        (
            "object ant1: dog\r\n# Z\r\nobject zed1: dog\r\n\r\nant1 near ‸cow2\r\n",
            "object ant1: dog\r\nobject cow2: cow\r\n# Z\r\nobject zed1: dog\r\n\r\nant1 near cow2\r\n",
        ),
        ("# why\n‸teddy bear on grass", "object teddy_bear: teddy bear\n# why\nteddy_bear on grass"),
    ],
)
def test_hints_are_quick_fixes(editor, before, after):
    assert fixed(editor, before) == [after]


def test_a_mistake_may_have_two_fixes_and_another_line_none(editor):
    start = "object a1: dog\nobject b1: dog\n"
    assert fixed(editor, f"{start}a1 ‸behnd b1") == [f"{start}a1 behind b1", f'{start}a1 "behnd" b1']
    assert fixed(editor, f"‸{start}a1 behnd b1") == []


def test_a_quick_fix_in_english(editor):
    assert fixed(editor, "A dog and an ‸elephnat.", "b.txt") == ["A dog and an elephant."]
