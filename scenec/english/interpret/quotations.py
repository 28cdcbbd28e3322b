"""Giving each quotation to its bearer: words to a sign or a speaker, a time to a clock, a manner to a face."""

from bisect import bisect_left
from collections.abc import Callable

from scenec.base import limits
from scenec.base.diagnostics import warning
from scenec.english.interpret.memory import RECENT, Memory
from scenec.english.interpret.world import Naming, Thing
from scenec.english.parse.words import Quotation, Word
from scenec.knowledge import adjectives, clocks, idioms


def hand_out(
    memory: Memory, quotations: list[Quotation], first_naming: int = 0
) -> list[tuple[Quotation, Thing | None]]:
    """Set the text and time of things, and return each speech with its speaker, if the text tells who that is."""
    world = memory.world
    namings = sorted(world.namings[max(0, first_naming - RECENT) :], key=lambda naming: naming.start)
    speeches = []
    for quotation in quotations:
        if quotation.kind == "speech":
            speaker = _nearest(namings, quotation, lambda naming: naming.is_topic and naming.thing.is_animate)
            speeches.append((quotation, speaker))
        elif quotation.kind == "time":
            _set_time(memory, namings, quotation, is_all=len(world.namings) == first_naming)
        else:
            _set_text(memory, namings, quotation)
    return speeches


def show_manners(memory: Memory, words: list[Word], first_naming: int = 0) -> None:
    """Give whoever does something "happily" or "sadly" that expression."""
    world = memory.world
    manners = [(word, look) for word in words if word.mood == "told" and (look := adjectives.expression_of(word.text))]
    namings = sorted(world.namings[first_naming:], key=lambda naming: naming.start) if manners else []
    for word, look in manners:
        said = Quotation("speech", word.text, word.start, word.end, word.start)
        being = _nearest(namings, said, lambda naming: naming.is_topic and naming.thing.is_animate)
        if being and not any(old.key == "expression" for old in being.attributes.values()):
            being.describe(look, world.span([word]))


def _nearest(namings: list[Naming], quotation: Quotation, fits: Callable[[Naming], bool]) -> Thing | None:
    position = bisect_left(namings, quotation.near, key=lambda naming: naming.start)
    before, after = namings[max(0, position - RECENT) : position][::-1], namings[position : position + RECENT]
    ordered = [*after, *before] if quotation.bearer_follows else [*before, *after]
    return next((naming.thing for naming in ordered if fits(naming)), None)


def _set_time(memory: Memory, namings: list[Naming], quotation: Quotation, is_all: bool) -> None:
    """The hour at which something happens needs no clock, but a text that only tells the time does."""
    clock = _nearest(namings, quotation, lambda naming: clocks.tells_time(naming.thing.entry))
    if clock is None and is_all and not memory.world.is_story:
        clock = memory.add(Thing(clocks.CLOCK, memory.world.source.span(quotation.start, quotation.end)))
    if clock is not None:
        clock.time = quotation.value


def _set_text(memory: Memory, namings: list[Naming], quotation: Quotation) -> None:
    bearer = _nearest(namings, quotation, lambda naming: not (naming.thing.is_animate or naming.thing.is_place))
    subject = _nearest(namings, quotation, lambda naming: naming.is_topic)
    if subject and idioms.is_notice(subject.noun) and subject.text is None:  # "the sign on the door says"
        bearer = subject
    if bearer is not None and len(quotation.value) <= limits.WRITTEN_TEXT:
        bearer.text = quotation.value
        return
    span = memory.world.source.span(quotation.start, quotation.end)
    why = f"it has more than {limits.WRITTEN_TEXT} characters" if bearer else "it is not clear what it is written on"
    memory.world.diagnostics.append(warning(span, f"'{quotation.value}' was left out: {why}"))
