import tomllib
from collections import Counter
from pathlib import Path

import pytest

from scenec.base.diagnostics import SceneError
from scenec.knowledge import actions
from scenec.knowledge.actions import action_for, built_in, with_rows

FILE = Path("actions/mine.toml")


def test_no_words_are_listed_twice():
    files = Path(actions.__file__).parent.glob("*.toml")
    rows = [row for path in files for row in tomllib.loads(path.read_text("utf-8")).values()]
    counts = Counter(words for row in rows for words in row.get("words", ()))
    assert [words for words, count in counts.items() if count > 1] == []


def test_a_verb_takes_the_row_that_lists_it_or_none():
    assert action_for("Sprinting").name == "run"
    assert action_for("sitting  on").bearer == "what"
    assert action_for("photosynthesising") is None


@pytest.mark.parametrize("saved", [str, lambda text: "\ufeff" + text.replace("\n", " \r\n")])
def test_a_packs_row_builds_on_a_built_in_one_and_its_words_win(saved):
    table = with_rows({FILE: saved('format = 1\n[bolt]\nlike = "run"\nwords = ["sprinting"]\n[bolt.who]\nlean = 40\n')})
    bolt, run = action_for("sprinting", table), action_for("running", table)
    assert (bolt.name, bolt.who.lean, bolt.who.left_foot) == ("bolt", 40, run.who.left_foot)
    assert action_for("sprinting").name == "run"
    assert "bolt" not in built_in()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[a", "not TOML"),
        ("format = 2", "format 2"),
        ("a = 3", "must be a table"),
        ('[a]\nwords = "zipping"', "list of strings"),
        ("[run]", "already an action"),
        ('[a]\nlike = "nothing"', "no action is named 'nothing'"),
        ("[a]\nlike = [1]", "no action is named"),
        ('[a]\nlike = "b"\n[b]\nlike = "a"', "circle"),
        ("[a.who]\nleen = 3", "leen"),
        ("[a.who]\nlean = nan", "lean"),
        ("[a.who]\nlean = 1e9", "lean"),
        ('[a.who]\nhands = { at = "elbw" }', "'elbw' is not an anchor"),
        ('[a.who]\nlook = { at = "what" }', "role that the row lacks"),
        ('[a.what]\nimplied = "cup"', "needs a place"),
        ('[a.who]\ntouch = { mark = "cheek" }', "needs _l or _r"),
        ('[a]\nbearer = "what"', "bearer"),
        ('[a]\ninstead = [{ use = "nothing" }]', "no action is named 'nothing'"),
        ('[a]\nwho = 3\n[b.who]\nlike = "a"', "who"),
    ],
)
def test_a_wrong_row_is_refused_with_its_file_and_the_cause(text, message):
    with pytest.raises(SceneError, match=message) as raised:
        with_rows({FILE: text})
    assert "mine.toml" in str(raised.value)
