"""A long source with too many objects is refused from a sample. How much was read stands in for the time taken."""

import pytest

from scenec.driver import frontend
from scenec.english import reader

FILLER = "The dog is near the cow. "
NOUNS = ("dog", "cat", "cow", "horse", "sheep", "goat", "pig", "hen")
COLOURS = ("black", "white", "brown", "gray", "red", "blue", "green", "pink")
OWNERS = ("boy's", "girl's", "man's", "woman's", "king's", "queen's", "nurse's", "clown's")


def slowly(before, end=". "):
    """Return a text that brings in 64 things as "the ...", long after each word has been used."""
    words = f"The {', the '.join(NOUNS)} and the {', '.join(before)} car. "
    return words + "".join(f"The {word} {noun} sits near the tower{end}" * 60 for word in before for noun in NOUNS)


@pytest.fixture
def lengths_read(monkeypatch):
    # A tenth of the real sizes, for speed.
    monkeypatch.setattr("scenec.english.skimming._OPENINGS", (1600, 4800))
    monkeypatch.setattr("scenec.base.limits.DRAWN_OBJECTS", 50)
    lengths = []

    def measured(function, source_place):
        def wrapper(*arguments):
            lengths.append(len(arguments[source_place].text))
            return function(*arguments)

        return wrapper

    monkeypatch.setattr(reader, "read_with", measured(reader.read_with, 1))
    monkeypatch.setattr(frontend, "parse_leniently", measured(frontend.parse_leniently, 0))
    return lengths


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.txt", "A dog is near a cow. " * 9000),
        ("a.txt", "a big old dog, a small white cow, " * 6000),
        ("a.txt", "dog\ncow\n" * 20000),
        ("a.txt", FILLER * 8000 + "There are 60 sheep."),
        ("a.txt", (FILLER * 60 + "Another cat.\n") * 51),
        ("a.txt", slowly(COLOURS)),
        ("a.txt", slowly(OWNERS)),
        ("a.txt", slowly(COLOURS, end=", ")),
        ("a.scene", "".join(f"object d{i}: dog\n" for i in range(20000))),
        ("a.scene", "a[1] left of a[2]\n" * 20000 + "object a: cow (count: 51)\n"),
    ],
    ids=[
        "sentences",
        "one list",
        "bare nouns",
        "a count at the end",
        "thinly spread",
        "looks",
        "owners",
        "clauses",
        "declarations",
        "relations",
    ],
)
@pytest.mark.mostly_slow
def test_a_long_source_is_refused_before_most_of_it_is_read(cli, lengths_read, name, text):
    cli.write(name, text)
    run = cli("compile", name)
    assert (run.status, "the limit is 50" in run.err, list(cli.files())) == (1, True, [name])
    assert 0 < sum(lengths_read) < len(text) / 4


def test_a_long_text_within_the_limit_is_read_whole(cli, monkeypatch):
    monkeypatch.setattr("scenec.base.limits.LONG_SOURCE", 100)
    cli.write("a.txt", "498 sheep. " + FILLER * 20 + "The dog is black.")
    cli.ok("compile", "a.txt", "--emit", "scene")
    assert "object dog1: dog (color: black)" in cli.text("a.scene")


@pytest.mark.parametrize(("dogs", "status"), [(500, 0), (501, 1)])
@pytest.mark.mostly_slow
def test_a_short_text_is_held_to_the_limit_exactly(cli, dogs, status):
    cli.write("a.txt", "Another dog. " * dogs)
    assert cli("compile", "a.txt", "--emit", "graph").status == status
