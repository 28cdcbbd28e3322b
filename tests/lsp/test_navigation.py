"""Hover, definition, references, rename and formatting."""

import pytest
from lsprotocol import types
from pygls.exceptions import JsonRpcException

from scenec.apps.cli.main import main
from scenec.apps.lsp import glossary
from scenec.knowledge.relations import RELATIONS

SCENE = """\
\ufeffuse "zoo"
region grass
object 𝒷ob: snow globe
object zoe\u0308: okapi (count: 2, pose: lying)  # zoe\u0308 is shy
𝒷ob "🐑 zoe\u0308" Zoe\u0308[2]
zoë[1] next to 𝒷ob
𝒷ob on grass
"""


def at(editor, place, text=SCENE):
    """`place` is a stretch of the text, with the cursor in it."""
    assert text.count(place.replace("‸", "")) == 1
    return editor.open(text.replace(place.replace("‸", ""), place))


@pytest.mark.parametrize(
    ("place", "word", "said"),
    [
        ('" Z‸oe', "Zoe\u0308", "object zoë: okapi (count: 2, pose: lying)\n\nokapi: animal"),
        ('" Z‸oe', "Zoe\u0308", '𝒷ob "🐑 zoë" Zoë[2]\nzoë[1] next to 𝒷ob'),
        ("snow ‸globe", "snow globe", "\n1 cut-out in: zoo."),
        (
            "ne‸xt",
            "next to",
            "beside: To one side of it, at the same depth, with a gap.\nAlso written: next to, alongside.",
        ),
        ("co‸unt", "count: 2", "How many"),
        ("reg‸ion", "region", "A part of the background"),
        ("‸🐑", '"🐑 zoe\u0308"', "Any quoted verb"),
    ],
)
def test_hover(editor, place, word, said):
    note = at(editor, place).ask_here("hover", types.HoverParams)
    assert editor.text_in(note.range) == word
    assert said in note.contents.value and note.contents.kind == types.MarkupKind.PlainText


def test_hover_tells_whether_the_packs_can_show_a_look(editor):
    note = editor.open('use "zoo"\nobject a: snow globe (color: r‸ed)').ask_here("hover", types.HoverParams)
    assert note.contents.value == "red: shown by 0 of the 1 cut-outs of snow globe."


def test_a_comment_holds_no_names(editor):
    at(editor, "# z‸oe")
    assert editor.ask_here("hover", types.HoverParams) is None
    assert editor.ask_here("prepare_rename", types.PrepareRenameParams) is None
    assert not editor.ask_here("definition", types.DefinitionParams)


def test_definition_and_references(editor):
    [place] = at(editor, '" Z‸oe').ask_here("definition", types.DefinitionParams)
    assert (place.uri, place.range) == (editor.uri, types.Range(types.Position(3, 7), types.Position(3, 11)))
    uses = editor.ask_here("references", types.ReferenceParams, context=types.ReferenceContext(False))
    assert [(use.range.start.line, editor.text_in(use.range)) for use in uses] == [(4, "Zoe\u0308"), (5, "zoë")]


def renamed(editor, name):
    return editor.after(editor.ask_here("rename", types.RenameParams, new_name=name).changes[editor.uri])


def test_rename_changes_the_name_and_not_the_same_word_elsewhere(editor):
    at(editor, '" Z‸oe')
    assert editor.text_in(editor.ask_here("prepare_rename", types.PrepareRenameParams)) == "Zoe\u0308"
    expected = SCENE.replace("object zoe\u0308", "object ann").replace("Zoe\u0308[", "ann[").replace("zoë[", "ann[")
    assert renamed(editor, "ann") == expected
    editor.open("object dog: dog\nobject b: dog\nb near d‸og\nno dog")
    assert renamed(editor, "rex") == "object rex: dog\nobject b: dog\nb near rex\nno dog"


def test_a_renamed_region_stays_the_same_kind(editor):
    expected = SCENE.replace("region grass", "region home: grass").replace("on grass", "on home")
    assert renamed(at(editor, "ob on gr‸ass"), "home") == expected


@pytest.mark.parametrize(
    ("text", "name", "reason"),
    [
        ("object ‸a: dog\nobject b: dog", "B", "already called 'b'"),
        ("object ‸a: dog", "seed", "is a keyword"),
        ("object ‸a: dog", "two words", "is not a name"),
        ("object ‸a: dog", "1st", "is not a name"),
        ("object ‸a: dog", "sky", "name of a region"),
        ("object ‸a: dog\nobject b: dog\nb left a", "of", "part of a statement"),
        ("object ‸a: dog\na on", "b", "line 2 uses 'a' but has a mistake"),
        ("object a: dog\na on ‸grass", "lawn", "not declared"),
    ],
)
def test_a_rename_that_would_change_the_meaning_is_refused(editor, text, name, reason):
    with pytest.raises(JsonRpcException, match=reason):
        renamed(editor.open(text), name)


def formatting(editor, text):
    options = types.FormattingOptions(tab_size=4, insert_spaces=True)
    return editor.open(text).ask("formatting", types.DocumentFormattingParams, options=options)


@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_formatting_is_that_of_the_fmt_command(editor, tmp_path, end):
    text = "b NEXT TO a # 🐑\n# 𝒷\nobject b:dog( black )\nobject a: dog"
    (tmp_path / "a.scene").write_text(text, encoding="utf-8")
    main(["fmt", str(tmp_path / "a.scene")])
    tidy = (tmp_path / "a.scene").read_text(encoding="utf-8").replace("\n", end)
    assert editor.after(formatting(editor, text.replace("\n", end))) == tidy != text
    assert not formatting(editor, tidy)


def test_formatting_touches_only_untidy_lines_and_no_broken_file(editor):
    [edit] = formatting(editor, "scene 1\n\nobject a:dog\n\na on grass\n")
    assert (editor.text_in(edit.range), edit.new_text) == ("object a:dog\n", "object a: dog\n")
    assert formatting(editor, "object a:dog (\n") is None


def test_the_glossary_explains_every_relation():
    assert glossary.RELATIONS.keys() == RELATIONS.keys()


GIFT = 'object a: man\nobject b: girl\nobject c: book\na "giving" c to b'


def test_hover_tells_an_actions_roles(editor):
    said = at(editor, "giv‸ing", GIFT).ask_here("hover", types.HoverParams).contents.value
    assert "by the action 'give'" in said
    assert said.endswith(f"{', '.join(glossary.ROLES[role] for role in ('who', 'what', 'to'))}.")


def test_the_third_role_is_a_use_of_a_name(editor):
    assert renamed(at(editor, "to ‸b", GIFT), "ana") == GIFT.replace("b:", "ana:").replace("to b", "to ana")


@pytest.mark.parametrize(
    ("noun", "verb", "said"),
    [
        ("dog", "pushing", "An animal shows it by the action 'push'."),
        ("dog", "ironing", "No built-in action shows an animal doing this."),
        ("man", "grazing", "No built-in action shows a person doing this."),
    ],
)
def test_hover_tells_the_action_of_the_one_who_does_it(editor, noun, verb, said):
    editor.open(f'object a: {noun}\nobject b: box\na "{verb[:2]}‸{verb[2:]}" b\n')
    assert editor.ask_here("hover", types.HoverParams).contents.value.endswith(said)
