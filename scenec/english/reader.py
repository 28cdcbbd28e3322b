"""The English stage from end to end: words, syntax, meaning, statements."""

from collections.abc import Callable

from scenec.base import limits
from scenec.base.diagnostics import Diagnostic, SceneError, Source
from scenec.check.values import check_object_count, too_many_objects
from scenec.english.interpret import coverage, implied
from scenec.english.interpret.scene_writer import build_scene
from scenec.english.interpret.sentences import interpret
from scenec.english.interpret.word_senses import choose_senses
from scenec.english.interpret.world import World
from scenec.english.parse.attacher import attach
from scenec.english.parse.chunker import chunks
from scenec.english.parse.phrases import Sentence
from scenec.english.parse.tagger import tag_words
from scenec.english.parse.words import Text, split_text
from scenec.english.skimming import samples
from scenec.ir import Scene

PARSERS = ("builtin", "stanza")
Parser = Callable[[Source, Text], list[Sentence]]


def to_scene(source: Source, parser: str = "builtin") -> tuple[Scene, tuple[Diagnostic, ...]]:
    """The scene that an English text describes, with its warnings. Raises `SceneError` if it describes none."""
    # The built-in parser reads the samples, as the quicker by far.
    if any(_has_too_many_objects(Source(source.name, sample)) for sample in samples(source.text)):
        raise too_many_objects(source)
    scene, warnings = _read(source, parser)
    if len(scene.objects) > limits.DRAWN_OBJECTS:
        raise too_many_objects(source)
    return scene, warnings


def _has_too_many_objects(sample: Source) -> bool:
    try:
        return bool(check_object_count(read_with(_builtin_syntax, sample)[0]))
    except SceneError:  # if it is true of the whole text, reading that will say so
        return False


def _read(source: Source, parser: str) -> tuple[Scene, tuple[Diagnostic, ...]]:
    if parser == "stanza":
        from scenec.english.parse.stanza_parser import stanza_syntax

        return read_with(stanza_syntax, source)
    if parser != "builtin":
        raise ValueError(f"no parser is called {parser!r}; there are {' and '.join(PARSERS)}")
    return read_with(_builtin_syntax, source)


def _builtin_syntax(source: Source, text: Text) -> list[Sentence]:
    for words in text.sentences:
        tag_words(words)
    return [attach(chunks(words)) for words in text.sentences]


def read_with(syntax: Parser, source: Source) -> tuple[Scene, tuple[Diagnostic, ...]]:
    """The scene and its warnings, with the given parser for the syntax."""
    world, text = World(source), split_text(source.text)
    words = [word for sentence in text.sentences for word in sentence]
    coverage.require_english(words, world)
    memory = interpret(syntax(source, text), world)
    choose_senses(world)
    implied.add_wholes(memory)
    implied.open_wholes(world)
    implied.give_each_a_pair(world)
    implied.add_what_activities_need(memory)
    scene = build_scene(world)
    warnings = world.diagnostics + coverage.word_warnings(words + text.asides, world)
    warnings.sort(key=lambda warning: warning.span.start)
    if not scene.objects and not scene.places:
        raise coverage.nothing_to_draw(words, world, warnings)
    return scene, tuple(warnings)
