"""What the English of each page says."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from scenec import english
from scenec.base import limits
from scenec.base.diagnostics import Diagnostic, SceneError, Source, warning
from scenec.base.records import replace
from scenec.driver.books.manuscript import Manuscript, Passage
from scenec.english.story import Speech, read_story
from scenec.ir import Lettering, Ref, Scene


class Reading(NamedTuple):
    scene: Scene | None  # None if it describes none, and the diagnostics say why
    diagnostics: tuple[Diagnostic, ...]


def read_pages(story: Manuscript, parser: str) -> list[Reading]:
    """Return the pages' scenes, in which one individual has one id, with what is spoken in bubbles."""
    ranges = [(passage.span.start, passage.span.end) for passage in story.passages]
    return [
        _with_bubbles(page.scene, page.diagnostics, page.speech) if page.scene else Reading(None, page.diagnostics)
        for page in read_story(story.source, ranges, parser, story.title)
    ]


def read_cards(cards: Manuscript, parser: str) -> list[Reading]:
    """Return the cards' scenes. Each is read by itself, so the first ball of every line is `ball1`."""
    return [_read_card(passage, parser) for passage in cards.passages]


def _read_card(passage: Passage, parser: str) -> Reading:
    span = passage.span
    alone = Source(span.source.name, "\n" * (span.line - 1) + " " * (span.column - 1) + span.text)
    try:
        return Reading(*english.to_scene(alone, parser))
    except SceneError as problem:
        return Reading(None, problem.diagnostics)


def _as_one_speech(parts: list[str]) -> str:
    """The parts run together, with the stop or comma that "said the toad" stood in for."""
    marked = (
        part + ("." if following[0].isupper() else ",") * part[-1].isalnum() for part, following in pairwise(parts)
    )
    return " ".join([*marked, parts[-1]])


def _with_bubbles(scene: Scene, diagnostics: tuple[Diagnostic, ...], speech: Iterable[Speech]) -> Reading:
    spoken: dict[str, list[Speech]] = defaultdict(list)
    for said in (said for said in speech if said.speaker in scene.by_id and said.words.strip()):
        spoken[said.speaker].append(said)
    bubbles = []
    for speaker, parts in spoken.items():
        span, words = parts[0].span, _as_one_speech([" ".join(part.words.split()) for part in parts])
        if len(words) > limits.LETTERING:
            diagnostics += (
                warning(span, f"this is too long for a bubble, whose limit is {limits.LETTERING} characters"),
            )
        else:
            bubbles.append(Lettering("bubble", words, Ref(speaker, span=span), span=span))
    return Reading(replace(scene, statements=(*scene.statements, *bubbles)), diagnostics)
