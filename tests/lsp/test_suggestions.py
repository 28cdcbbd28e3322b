import pytest
from lsprotocol import types

from scenec.knowledge.relations import RELATIONS

# The last line is unfinished in every test, as it is while someone types.
START = 'use "zoo"\nregion playing field\nobject zoe\u0308: okapi (count: 2)\nobject 𝒷ob: okapi\n'


def offered(editor, line, start=START):
    items = editor.open(start + line).ask_here("completion", types.CompletionParams)
    return {item.label: editor.after([item.text_edit]).removeprefix(start) for item in items}


@pytest.mark.parametrize(
    ("line", "label", "completed"),
    [
        ("ob‸", "object", "object"),
        ("‸", "𝒷ob", "𝒷ob"),
        ("playing fi‸", "playing field", "playing field"),
        ("object é𝒷: ok‸", "okapi", "object é𝒷: okapi"),
        ("object a:‸", "okapi", "object a: okapi"),
        ("object a: snow gl‸ (blue)", "snow globe", "object a: snow globe (blue)"),
        ("optional object a: dog | ‸", "okapi", "optional object a: dog | okapi"),
        ("no ‸", "okapi", "no okapi"),
        ("region gr‸", "grass", "region grass"),
        ("setting ‸", "farm", "setting farm"),
        ('object a: okapi (name: "🐑 e\u0301", he‸)', "height", 'object a: okapi (name: "🐑 e\u0301", height: )'),
        ("object a: okapi (he‸: 5%)", "height", "object a: okapi (height: 5%)"),
        ("object a: okapi (‸", "lying", "object a: okapi (lying"),
        ("object a: okapi (place: far ‸", "far left", "object a: okapi (place: far left"),
        ('object a: okapi (asset: "zo‸")', "zoo/okapi-2", 'object a: okapi (asset: "zoo/okapi-2")'),
        ("use ‸", "zoo", 'use "zoo"'),
        ('background "‸', "starter/farm", 'background "starter/farm"'),
        ("𝒷ob in fr‸", "in front of", "𝒷ob in front of"),
        ("𝒷ob in ‸", "in front of", "𝒷ob in front of"),
        ("𝒷ob in ‸", "playing field", "𝒷ob in playing field"),
        ("prefer zoe\u0308[1..2] not be‸", "behind", "prefer zoe\u0308[1..2] not behind"),
        ("zoe\u0308 left of 𝒷‸  # 🐑", "𝒷ob", "zoe\u0308 left of 𝒷ob  # 🐑"),
        ('𝒷ob "kic‸"', "kicking", '𝒷ob "kicking"'),
        ('𝒷ob "giving" zoë[1] to z‸', "zoë", '𝒷ob "giving" zoë[1] to zoë'),
        ('𝒷ob "🐑 watching" z‸', "zoë", '𝒷ob "🐑 watching" zoë'),
        ("𝒷ob between zoë ‸", "and", "𝒷ob between zoë and"),
        ("𝒷ob between zoë and ‸", "sea", "𝒷ob between zoë and sea"),
    ],
)
@pytest.mark.mostly_slow
def test_completing(editor, line, label, completed):
    assert offered(editor, line)[label] == completed


@pytest.mark.parametrize(
    ("line", "labels"),
    [
        ("𝒷ob ‸", [*RELATIONS, "not"]),
        ("time ‸", ["dawn", "day", "dusk", "night"]),
        ("object a: snow globe (color: ‸", ["blue"]),
        ("object a: snow globe (pose: ‸", []),
        ("object a: snow globe (asset: ‸", ["zoo/globe-1"]),
        ("object a: okapi (count: ‸", ["some", "many"]),
        ("object ‸", []),
        ("object a: okapi (brown) ‸", []),
        ("# object a: ‸", []),
        ("zoë[‸", []),
        ("seed ‸", []),
    ],
)
def test_only_what_may_stand_there_is_offered(editor, line, labels):
    assert list(offered(editor, line)) == labels


def test_only_verbs_are_offered_in_an_open_quote(editor):
    completed = offered(editor, '𝒷ob "wat‸')
    assert completed["watching"] == '𝒷ob "watching"'
    assert not completed.keys() & {"zoë", "not", "left of"}


def test_a_pin_is_offered_once_and_a_thing_is_not_related_to_itself(editor):
    assert {"at", "height"} & offered(editor, "object a: okapi (at: 1% 2%, ‸").keys() == {"height"}
    assert {"zoë", "𝒷ob"} & offered(editor, "𝒷ob near ‸").keys() == {"zoë"}


def test_nouns_come_from_the_packs_in_use(editor, utf8_editor_with_pack):
    assert {"dog", "okapi"} & offered(editor, "object a: ‸", start="").keys() == {"dog"}
    assert {"dog", "okapi"} & offered(editor, "object a: ‸", start='use "nowhere"\n').keys() == {"dog"}
    assert offered(utf8_editor_with_pack, "object é𝒷: ok‸", start="")["okapi"] == "object é𝒷: okapi"


def test_verbs_of_people_and_of_animals_are_offered_but_not_reactions(editor):
    labels = offered(editor, 'a "‸', "object a: dog\nobject b: cat\n")
    assert {"grazing", "ironing"} <= {label.strip('"') for label in labels}
    assert [label for label in labels if "undergoing" in label] == []
