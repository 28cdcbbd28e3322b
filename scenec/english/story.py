"""Reading a story page by page with one memory, so that each page has its own scene and all share one cast."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

from scenec.base import limits
from scenec.base.diagnostics import Diagnostic, SceneError, Source, Span
from scenec.check.values import too_many_objects
from scenec.english.interpret import coverage, quotations
from scenec.english.interpret.finishing import finished_scene, settle_nouns
from scenec.english.interpret.noun_phrases import Mentions
from scenec.english.interpret.scene_writer import Ids
from scenec.english.interpret.sentences import interpret
from scenec.english.interpret.world import Thing, World
from scenec.english.pages.moment import choose_moment
from scenec.english.pages.presence import Presence
from scenec.english.pages.record import Page, Pages
from scenec.english.pages.whereabouts import Whereabouts
from scenec.english.pages.wording import Wording
from scenec.english.parse.preparation import prepare
from scenec.english.parse.words import Quotation, Text
from scenec.english.reader import Parser, parser_named
from scenec.ir import Scene


class Speech(NamedTuple):
    speaker: str  # the id of an object in the page's scene; "" if the text does not tell
    words: str
    span: Span


class PageReading(Struct, frozen=True):
    scene: Scene | None  # None if the page cannot be drawn; its diagnostics then say why
    diagnostics: tuple[Diagnostic, ...]
    speech: tuple[Speech, ...] = ()


class _ReadPage(NamedTuple):
    page: Page
    speeches: list[tuple[Quotation, Thing | None]]


def read_story(
    source: Source, pages: Sequence[tuple[int, int]], parser: str = "builtin", title: str = ""
) -> list[PageReading]:
    """What each page shows. `pages` are ranges of offsets in the source, and a `title` may tell who is who."""
    world, syntax = World(source, is_story=True), parser_named(parser)
    mentions, texts = Mentions(world), prepare(source.text, pages, is_story=True)
    mentions.memory.nouns_of_names = _nouns_of_names(title)
    book, ids = Pages(world), Ids()
    presence = Presence(mentions, book)
    read = [_read_page(text, source.span(*at), syntax, presence) for text, at in zip(texts, pages, strict=True)]
    settle_nouns(world)
    readings, whereabouts = [], Whereabouts(book)
    for own, text in zip(read, texts, strict=True):
        if isinstance(own, SceneError):
            readings.append(PageReading(None, own.diagnostics))
            continue
        choose_moment(own.page, whereabouts.last_with(own.page), book)
        readings.append(_reading(own._replace(page=whereabouts.continued(own.page)), text, book, ids))
    return readings


def _nouns_of_names(title: str) -> dict[str, str]:
    """What a title such as "Pendo our cow" says its names are."""
    source = Source("title", title)
    mentions, (text,) = Mentions(World(source)), prepare(title, [(0, len(title))], is_story=True)
    interpret(parser_named("builtin")(source, text), mentions)
    return {name: thing.noun for name, thing in mentions.memory.by_name.items() if not thing.is_guessed}


def _read_page(text: Text, span: Span, syntax: Parser, presence: Presence) -> _ReadPage | SceneError:
    mentions, book, world = presence.mentions, presence.book, presence.mentions.world
    book.turn()
    presence.recall()
    first_naming = len(world.namings)
    sentences = syntax(world.source, text)  # a missing parser is no fault of one page
    try:
        interpret(sentences, mentions)
    except SceneError as problem:
        return problem
    speeches = quotations.hand_out(mentions.memory, text.quotations, first_naming)
    quotations.show_manners(mentions.memory, text.words, first_naming)
    wording = Wording.of(span, text.quotations)
    cast = presence.cast(text, sentences, wording, [speaker for _, speaker in speeches if speaker])
    return _ReadPage(book.close(cast, span, wording), speeches)


def _reading(read: _ReadPage, text: Text, book: Pages, ids: Ids) -> PageReading:
    memory, span = book.memory_of(read.page), read.page.span
    scene = finished_scene(memory, ids)
    warnings = tuple(coverage.all_warnings(text, memory.world))
    if not scene.objects and not scene.places:
        return PageReading(None, coverage.nothing_to_draw(text.words, memory.world, list(warnings), span).diagnostics)
    if len(scene.objects) > limits.DRAWN_OBJECTS:
        return PageReading(None, too_many_objects(span.source).diagnostics)
    speech = tuple(
        Speech(
            name if (name := ids.of(speaker)) in scene.by_id else "", said.value, span.source.span(said.start, said.end)
        )
        for said, speaker in read.speeches
    )
    return PageReading(Scene(scene.statements, span=span), warnings, speech)
