"""What the word for a sportsperson, or for their ground, says of their game and their gear."""

from __future__ import annotations

from collections.abc import Iterable

from scenec.knowledge.customs import is_one_of
from scenec.knowledge.lexicon import Noun
from scenec.knowledge.wordlists import wordset

VAGUE_PLAY = wordset("playing playing_game playing_a_game playing_match competing practicing")
# They leave the hands free, and the gear is then carried.
IDLE = wordset("standing walking running waiting posing looking watching sitting kneeling crouching")
_GAME_OF_GROUND = {"tennis": "playing tennis", "baseball": "batting", "soccer": "playing soccer"}
_CARRIED = {"tennis player": "tennis racket", "batter": "baseball bat", "surfer": "surfboard"}
_RIDERS, _MOUNTS = wordset("rider jockey equestrian"), wordset("horse bicycle motorcycle camel elephant")
_DRIVEN_ON = wordset("driving racing speeding riding going moving traveling travelling cruising")
_BALANCED = wordset("bicycle motorcycle")
RIDER = "person"
OFF_THE_BOARD = wordset("sitting lying kneeling")  # of one whose board is for snow
# Each is shown by whoever does anything with, or rides, one of those things.
_SHOWN_WITH = {
    "playing tennis": wordset("tennis_ball"),
    "playing baseball": wordset("baseball"),
    "skateboarding": wordset("skateboard"),
    "grinding": wordset("skateboard"),
    "snowboarding": wordset("snowboard"),
    "carving": wordset("snowboard skis surfboard"),
    "cross country": wordset("skis"),
    "surfing": wordset("bodyboard boogie_board"),
    "racing": wordset("horse motorcycle bicycle skis"),
    "mounted": wordset("horse"),
}


def game_played_in(places: Iterable[str]) -> str | None:
    return next((_GAME_OF_GROUND[word] for place in places for word in place.split() if word in _GAME_OF_GROUND), None)


def gear_carried_by(person: Noun) -> str | None:
    return next((_CARRIED[word] for word in (person.word, *person.synonyms, *person.broader) if word in _CARRIED), None)


def is_a_rider(person: Noun) -> bool:
    return is_one_of(person, _RIDERS)


def is_a_mount(noun: Noun) -> bool:
    return is_one_of(noun, _MOUNTS)


def needs_a_rider(noun: Noun, doings: Iterable[str]) -> bool:
    """Return whether it is a two-wheeler that is on the move."""
    return is_one_of(noun, _BALANCED) and any(words.split()[0] in _DRIVEN_ON for words in doings)


def is_shown_with(look: str, gear: Noun) -> bool:
    return look in _SHOWN_WITH and is_one_of(gear, _SHOWN_WITH[look])


def is_for_snow(board: Noun) -> bool:
    return board.category in ("skis", "snowboard")
