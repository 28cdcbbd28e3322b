import re
from pathlib import Path

import pytest

from scenec.base.diagnostics import Source
from scenec.base.grammars import lalr_parser
from scenec.check import check
from scenec.syntax import format_source, parse_leniently

HERE = Path(__file__).parent


@pytest.mark.parametrize("case", sorted((HERE / "cases").glob("*.scene")), ids=lambda path: path.stem)
def test_formats_to_the_expected_text_and_stays_so(case):
    messy, expected = case.read_text(encoding="utf-8").split("--- formatted\n")
    assert format_source(Source("a.scene", messy)) == expected
    assert format_source(Source("a.scene", expected)) == expected


def test_every_error_of_a_file_is_reported_once_at_its_place_in_plain_words():
    source = Source("lines.scene", (HERE / "errors" / "lines.scene").read_text(encoding="utf-8"))
    scene, mistakes = parse_leniently(source)
    found = sorted([*mistakes, *check(scene)], key=lambda diagnostic: diagnostic.span.start)
    marks = [(n, re.search(r"#! (\d+) (.*)", line)) for n, line in enumerate(source.lines, 1)]
    expected = [(number, int(mark[1]), mark[2]) for number, mark in marks if mark]

    assert [(d.span.line, d.span.column) for d in found] == [(line, column) for line, column, _ in expected]
    for diagnostic, (_, _, words) in zip(found, expected, strict=True):
        said = " ".join([diagnostic.message, *diagnostic.hints])
        assert words in said
        assert not re.search(r"WORD|NUMBER|STRING|LPAR|RPAR|\$END|__ANON", said)


@pytest.mark.parametrize("damage", ["garbage", "no folder"])
def test_the_grammar_loads_whatever_is_wrong_with_its_cache(tmp_path, monkeypatch, damage):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    if damage == "no folder":
        (tmp_path / "cache").write_text("a file")
    expected = lalr_parser("scene", start="line").parse("a on b")
    for path in tmp_path.glob("cache/scenec/*"):
        path.write_bytes(path.read_bytes()[:500])
    assert lalr_parser("scene", start="line").parse("a on b") == expected
