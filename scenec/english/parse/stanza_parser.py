"""The second parser: Stanford's stanza, an optional extra. Only `download_model` touches the network."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from scenec.base.diagnostics import NOWHERE, SceneError, Source, Span, error
from scenec.english.parse.phrases import Sentence
from scenec.english.parse.tree_converter import from_trees
from scenec.english.parse.trees import Token, spelt_out
from scenec.english.parse.words import Text, Word

PROCESSORS = "tokenize,mwt,pos,lemma,depparse"
DOWNLOAD_COMMAND = "scenec model download"
_LONGEST_SENTENCE = 120  # words; the parser's time and memory grow with the square of this


def _stanza(span: Span) -> Any:
    try:
        import stanza
    except ImportError as problem:
        hint = "it is the extra scenec[stanza]; in scenec's source folder, run: pip install '.[stanza]'"
        raise SceneError(error(span, "the stanza parser is not installed", hint)) from problem
    return stanza


@cache
def _pipeline() -> Any:
    # Without download_method=None, stanza fetches its list of models at every start.
    return _stanza(NOWHERE).Pipeline("en", processors=PROCESSORS, download_method=None, use_gpu=False, verbose=False)


def download_model() -> None:
    """Fetch the English model into stanza's own folder, or the one that STANZA_RESOURCES_DIR names."""
    stanza = _stanza(NOWHERE)
    try:
        stanza.download("en", processors=PROCESSORS)
    except Exception as problem:  # stanza lets the errors of several HTTP clients through
        message = f"stanza's English model could not be downloaded: {problem}"
        raise SceneError(error(NOWHERE, message, "check the network connection and try again")) from problem


def stanza_syntax(source: Source, text: Text) -> list[Sentence]:
    """The sentences of a text as stanza parses them. Raises `SceneError` if it or its model is missing."""
    _stanza(source.span())
    try:
        pipeline = _pipeline()
    except Exception as problem:  # a missing, partial or damaged model fails in many ways inside stanza and torch
        hint = f"get it with: {DOWNLOAD_COMMAND}"
        raise SceneError(error(source.span(), "stanza's English model is missing or unreadable", hint)) from problem
    pieces = [piece for words in text.sentences for piece in _pieces(words)]
    if not pieces:
        return []
    document = pipeline("\n\n".join(_as_input(piece) for piece in pieces))
    trees = [
        [Token(word.text, word.upos, word.head, word.deprel) for word in sentence.words]
        for sentence in document.sentences
    ]
    return from_trees(text, trees)


def _pieces(words: list[Word]) -> Iterator[list[Word]]:
    """The sentence whole, or cut at commas and conjunctions if it is too long."""
    piece: list[Word] = []
    for word in words:
        if len(piece) >= _LONGEST_SENTENCE or (len(piece) >= _LONGEST_SENTENCE // 2 and word.text in (",", "and")):
            yield piece
            piece = []
        piece.append(word)
    yield piece


def _as_input(words: list[Word]) -> str:
    """The words as one line with a full stop, in lower case if capitals throughout would pass for names."""
    line = spelt_out(words)[0]
    return f"{line.lower() if line.isupper() or line.istitle() else line}."
