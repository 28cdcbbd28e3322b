import pytest

from scenec.knowledge.lexicon.tables import row
from tools.lexicon.everyday import SOURCE, read_entries
from tools.lexicon.rows import sense_rows, word_rows

TEXT = SOURCE.read_text(encoding="utf-8")


def tables(text):
    """The rows for the tabled nouns, and for one noun under each, as WordNet would add."""
    entries = read_entries(text)
    nouns = {f"kind of {entry.label}": entry.untabled_kind() for entry in entries}
    nouns |= {name: entry for entry in entries for name in entry.names}
    return set(word_rows({word: {"n": 5} for word in nouns}, nouns)), set(sense_rows(nouns))


@pytest.mark.parametrize("line", ["  aardzork 0.3x0.4", "  zzork 0.3x0.4"])
def test_a_new_noun_changes_only_its_own_rows(line):
    before, after = tables(TEXT), tables(TEXT.replace("\n  adult,", f"\n{line}\n  adult,", 1))
    for old, new in zip(before, after, strict=True):
        assert old < new
        assert all(line.split()[0] in fields[0] for fields in new - old)


def test_a_new_synonym_changes_no_id():
    (old_words, _), (new_words, _) = tables(TEXT), tables(TEXT.replace("adult,grownup", "adult,grownup,zork", 1))
    assert old_words ^ new_words == {("zork", "n5", "adult")}


def test_the_shipped_tables_are_built_from_the_source():
    nouns = {name: entry for entry in read_entries(TEXT) for name in entry.names}
    assert {name: row("words", name)[1] for name in nouns} == {name: entry.label for name, entry in nouns.items()}
    assert [fields for fields in sense_rows(nouns) if row("senses", fields[0]) != list(fields[1:])] == []
