"""The English stage from end to end: words, syntax, meaning, statements."""

from collections.abc import Callable

from scenec.base import limits
from scenec.base.diagnostics import Diagnostic, SceneError, Source
from scenec.check.values import check_object_count, too_many_objects
from scenec.english.interpret import coverage, quotations
from scenec.english.interpret.finishing import finished_scene, settle_nouns
from scenec.english.interpret.noun_phrases import Mentions
from scenec.english.interpret.scene_writer import Ids
from scenec.english.interpret.sentences import interpret
from scenec.english.interpret.world import World
from scenec.english.parse.chunker import chunks
from scenec.english.parse.clauses import parse
from scenec.english.parse.phrases import Sentence
from scenec.english.parse.preparation import prepare
from scenec.english.parse.slips import IsOwn
from scenec.english.parse.words import Text
from scenec.english.skimming import samples
from scenec.ir import Scene

PARSERS = ("builtin", "stanza")
Parser = Callable[[Source, Text], list[Sentence]]


def to_scene(
    source: Source, parser: str = "builtin", is_own: IsOwn | None = None
) -> tuple[Scene, tuple[Diagnostic, ...]]:
    """The scene that an English text describes, with its warnings. Raises `SceneError` if it describes none.

    With `is_own`, a typing mistake is read as what was meant, unless that says it is a word of the user's.
    """
    # The built-in parser reads the samples, as the quicker by far.
    if any(_has_too_many_objects(Source(source.name, sample)) for sample in samples(source.text)):
        raise too_many_objects(source)
    scene, warnings = read_with(parser_named(parser), source, is_own)
    if len(scene.objects) > limits.DRAWN_OBJECTS:
        raise too_many_objects(source)
    return scene, warnings


def _has_too_many_objects(sample: Source) -> bool:
    try:
        return bool(check_object_count(read_with(_builtin_syntax, sample)[0]))
    except SceneError:  # if it is true of the whole text, reading that will say so
        return False


def parser_named(name: str) -> Parser:
    if name == "stanza":
        from scenec.english.parse.stanza_parser import stanza_syntax

        return stanza_syntax
    if name != "builtin":
        raise ValueError(f"no parser is called {name!r}; there are {' and '.join(PARSERS)}")
    return _builtin_syntax


def _builtin_syntax(source: Source, text: Text) -> list[Sentence]:
    return [parse(chunks(words)) for words in text.sentences]


def read_with(syntax: Parser, source: Source, is_own: IsOwn | None = None) -> tuple[Scene, tuple[Diagnostic, ...]]:
    """The scene and its warnings, with the given parser for the syntax."""
    world = World(source)
    mentions, (text,) = Mentions(world), prepare(source.text, [(0, len(source.text))], is_own=is_own)
    coverage.require_english(text.words, world)
    interpret(syntax(source, text), mentions)
    quotations.hand_out(mentions.memory, text.quotations)
    quotations.show_manners(mentions.memory, text.words)
    if all(thing.is_supposed for thing in world.things):  # a bare question shows what it takes for granted
        for thing in world.things:
            thing.is_supposed = not thing.is_granted
    settle_nouns(world)
    scene = finished_scene(mentions.memory, Ids())
    warnings = coverage.all_warnings(text, world)
    if not scene.objects and not scene.places:
        raise coverage.nothing_to_draw(text.words, world, warnings)
    return scene, tuple(warnings)
