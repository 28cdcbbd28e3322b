import json
import re
from pathlib import Path

import pytest

from scenec.knowledge.relations import RELATIONS
from scenec.syntax.statements import KEYWORDS

GRAMMAR = Path(__file__).parents[2] / "grammar" / "scene.tmLanguage.json"


def test_it_knows_every_keyword_and_relation():
    rules = json.loads(GRAMMAR.read_text(encoding="utf-8"))["repository"]
    openings = " ".join(rule.get("begin", "") for rule in rules.values())
    assert set(KEYWORDS) <= set(re.findall(r"[a-z]+", openings))
    wordings = [words for kind in RELATIONS.values() for words in (kind.name, *kind.other_words)]
    assert [re.match(rules["relation-words"]["match"], f"{words} b")[0] for words in wordings] == wordings


@pytest.mark.slow
@pytest.mark.parametrize(
    ("line", "scopes"),
    [
        ("canvas 800x600 # no", "canvas=statement 800=numeric x=by 600=numeric #_no=comment"),
        ('use "a # b"', 'use=statement "=string a_#_b=string "=string'),
        ("time dawn | dusk", "time=statement dawn=property-value |=choice dusk=property-value"),
        ("region sea | lake", "region=storage.type sea=name.type |=choice lake=name.type"),
        ("region my lawn: grass", "region=storage.type my_lawn=declaration grass=name.type"),
        (
            "optional object pét: dog | cat (color: black | white, count: 2..5)",
            "optional=modifier object=storage.type pét=declaration dog=name.type |=choice cat=name.type "
            "color=attribute-name black=property-value |=choice white=property-value "
            "count=attribute-name 2=numeric ..=range 5=numeric",
        ),
        (
            "prefer sheep1[1..2] not in front of onion",
            "prefer=control sheep1=variable 1=numeric ..=range 2=numeric not=control "
            "in_front_of=relation onion=variable",
        ),
        ("object1 “eyeing” no-one", "object1=variable “eyeing”=string no-one=variable"),
        ("NO car", "NO=control car=name.type"),
    ],
)
def test_colouring_with_a_textmate_engine(tmp_path, line, scopes):
    from babi.highlight import Grammars, highlight_line

    (tmp_path / "source.scene.json").write_bytes(GRAMMAR.read_bytes())
    compiler = Grammars(str(tmp_path)).compiler_for_scope("source.scene")
    # A line that is left open must not colour the next.
    state, _ = highlight_line(compiler, compiler.root_state, 'object a: dog (name: "open\n', first_line=True)
    _, regions = highlight_line(compiler, state, f"{line}\n", first_line=False)
    found = [(line[r.start : r.end], r.scope[-1]) for r in regions if len(r.scope) > 1]
    found = [(text, scope) for text, scope in found if text and text not in ("(", ")", ":", ",")]
    expected = [pair.rsplit("=", 1) for pair in scopes.split()]
    assert [text for text, _ in found] == [text.replace("_", " ") for text, _ in expected]
    assert [scope for (_, scope), (_, part) in zip(found, expected, strict=True) if part not in scope] == []
