"""A number that counts again the things already named: now there are six birds; they have five apples in all."""

import re

from scenec.english.interpret.memory import RECENT, Memory
from scenec.english.interpret.nominals import Nominal
from scenec.english.interpret.world import Thing

_SUMMING = re.compile(r"[^.!?]{0,80}?\b(?:now|altogether|in all|in total|left(?=[.!]))", re.IGNORECASE)
_LEAD_IN = 24  # characters before a sentence's first phrase


def counted_again(nominal: Nominal, memory: Memory) -> list[Thing]:
    """Return the things that the number counts, made as many as it says; none if it brings new ones."""
    world, total = memory.world, nominal.count
    things = [thing for thing in memory.by_noun[nominal.noun][-RECENT:] if not (thing.is_absent or thing.is_supposed)]
    if not (things and isinstance(total, int)) or nominal.determiners or nominal.qualities or world.mood != "told":
        return []
    if things[-1].span.start >= world.sentence_start or not _is_a_sum(world.source.text, world.sentence_start):
        return []
    counts = [thing.count for thing in things if isinstance(thing.count, int)]
    if len(counts) < len(things) or total > sum(counts):
        things[0].count = max(1, total - sum(thing.count for thing in things[1:] if isinstance(thing.count, int)))
    elif total < sum(counts):
        return memory.members(things[0], total) or things
    return things


def _is_a_sum(text: str, start: int) -> bool:
    opening = max(0, start - _LEAD_IN)
    opening += max(text[opening:start].rfind(mark) for mark in ".!?") + 1
    return _SUMMING.match(text, opening) is not None
