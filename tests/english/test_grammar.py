import pytest

from scenec.base.grammars import grammar_text
from scenec.english.parse import networks, search
from scenec.english.parse.choices.judge import Choices
from scenec.english.parse.chunker import chunks
from scenec.english.parse.preparation import prepare


def spans(text):
    """Each rule of the sentence's best reading, with its words."""

    def words(node):
        return [w for child in node.children for w in words(child)] if isinstance(node, search.Node) else node.words

    def walk(node):
        yield node.rule, " ".join(word.raw for word in words(node))
        for child in node.children:
            yield from walk(child) if isinstance(child, search.Node) else ()

    found = chunks(prepare(text, [(0, len(text))])[0].sentences[0])
    return set(walk(search.best_reading(found, Choices(found))))


@pytest.mark.parametrize(
    ("text", "rule", "words"),
    [
        ("The cat that the dog chased sat on a chair", "object_relative", "that the dog chased"),
        ("The cat chased by the dog sat on a chair", "participle", "chased by the dog"),
        ("A boy with a kite and a girl with a cat wave", "subjects", "A boy with a kite and a girl with a cat"),
        ("A boy has a kite and a girl waves", "clause", "and a girl waves"),
        ("A man with a beard, glasses, and a hat is waving", "objects", "a beard , glasses , and a hat"),
        ("Tom has a cat and Anna a dog", "gapped", "Anna a dog"),
        ("Behind the bench stands a tree", "presentation", "stands a tree"),
        ("Rex, the dog, sleeps", "apposition", ", the dog"),
    ],
)
def test_the_best_reading_has_the_constituent(text, rule, words):
    assert (rule, words) in spans(text)


@pytest.fixture
def without_object_relatives(monkeypatch):
    network = networks.compiled(grammar_text("english").replace("| object_relative ", ""))
    monkeypatch.setattr(search, "network", lambda: network)
    for name in ("_moves", "_can_read"):
        monkeypatch.setattr(search, name, getattr(search, name).__wrapped__)


def test_a_reading_that_the_grammar_lacks_is_not_found(without_object_relatives):
    assert "object_relative" not in dict(spans("The cat that the dog chased"))


def test_a_damaged_cache_is_built_again(tmp_path, monkeypatch):
    monkeypatch.setattr(networks, "cache_folder", lambda: tmp_path)
    (tmp_path / "english.network.json").write_text('{"cut off')
    assert networks.network.__wrapped__() == networks.network()
    assert networks.network.__wrapped__() == networks.network()
