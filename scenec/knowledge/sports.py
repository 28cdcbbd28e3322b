"""What the word for a sportsperson, or for their ground, says of their game and their gear."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Final

from scenec.knowledge.customs import is_one_of
from scenec.knowledge.deeds import usual_deed
from scenec.knowledge.lexicon import Noun, same_attribute
from scenec.knowledge.poses import JUMPING
from scenec.knowledge.wordlists import wordset

_A_GAME = wordset("playing_game playing_games playing_a_game")
_VAGUE_PLAY = _A_GAME | wordset("playing playing_match competing practicing")
_ANY_GAME = {True: "playing video game", False: "playing catch"}  # by whether it is indoors
_SLIDING, _SLIDING_HOME, _BALLPLAYERS = "sliding", "sliding to base", wordset("baseball_player ballplayer batter")
_SMASH, _SMASHED, _STROKES = "leaping to hit", "tennis ball", wordset("hitting returning serving swinging_at")
_SPOTS = wordset("home_plate mound")
# They leave the hands free, and the gear is then carried.
IDLE = wordset("standing walking running waiting posing looking watching")
_GAME_OF_GROUND = {"tennis": "playing tennis", "baseball": "batting", "soccer": "playing soccer"}
_CARRIED = {"tennis player": "tennis racket", "batter": "baseball bat", "surfer": "surfboard", "skier": "skis"}
_RIDERS, _MOUNTS = wordset("rider jockey equestrian"), wordset("horse bicycle motorcycle camel elephant")
_DRIVEN_ON = wordset("driving racing speeding riding going moving traveling travelling cruising")
_BALANCED = wordset("bicycle motorcycle")
WATCHING = wordset("watching looking spectating")
SIDELINE: Final = "background"  # the place in the frame of those who watch
IN_A_ROW: Final = "row"
RIDER, FLIER, FLYING = "man", "person", "flying"
OFF_THE_BOARD = wordset("sitting lying kneeling")  # of one whose board is for snow
# Each is shown by whoever does anything with, or rides, one of those things.
_SHOWN_WITH = {
    "playing tennis": wordset("tennis_ball"),
    **dict.fromkeys(("stretching", "extending", "reaching", "lunging"), wordset("tennis_ball frisbee")),
    "playing baseball": wordset("baseball"),
    "skateboarding": wordset("skateboard"),
    "leaning": wordset("tennis_racket baseball_bat tennis_ball skis"),
    "turning": wordset("skis snowboard surfboard"),
    "winding": wordset("tennis_ball baseball"),
    "grinding": wordset("skateboard"),
    "snowboarding": wordset("snowboard"),
    "carving": wordset("snowboard skis surfboard"),
    "cross country": wordset("skis"),
    "surfing": wordset("bodyboard boogie_board"),
    "racing": wordset("horse motorcycle bicycle skis"),
    "mounted": wordset("horse"),
}


def meant_of(person: Noun, look: str, places: Sequence[Noun]) -> str:
    """Return what such a person does in those places, where the look is vague. Else return the look."""
    own = usual_deed(person)
    if look == _SLIDING and is_one_of(person, _BALLPLAYERS):
        return _SLIDING_HOME
    if look not in _VAGUE_PLAY:
        return look
    games = (_GAME_OF_GROUND[word] for place in places for word in place.word.split() if word in _GAME_OF_GROUND)
    is_indoors = all("indoor" in place.traits for place in places)
    return own or next(games, _ANY_GAME[is_indoors] if look in _A_GAME else look)


def is_a_spot(place: Noun) -> bool:
    """Return whether it is so small a part of a playing field that whoever is behind it is on that field."""
    return is_one_of(place, _SPOTS)


def gear_carried_by(person: Noun) -> str | None:
    return next((_CARRIED[word] for word in (person.word, *person.synonyms, *person.broader) if word in _CARRIED), None)


def is_a_rider(person: Noun) -> bool:
    return is_one_of(person, _RIDERS)


def is_a_mount(noun: Noun) -> bool:
    return is_one_of(noun, _MOUNTS)


def needs_a_rider(noun: Noun, doings: Iterable[str]) -> bool:
    """Return whether it is a two-wheeler that is on the move."""
    return is_one_of(noun, _BALANCED) and any(words.split()[0] in _DRIVEN_ON for words in doings)


def needs_a_flier(noun: Noun, looks: Iterable[str]) -> bool:
    return noun.category == "kite" and FLYING in looks


def is_shown_with(look: str, gear: Noun) -> bool:
    return look in _SHOWN_WITH and is_one_of(gear, _SHOWN_WITH[look])


def verb_in_the_air(verb: str, ball: Noun, looks: Iterable[str]) -> str:
    """Return the words for doing it with those looks, where a leap changes the stroke."""
    is_a_leap = any(same_attribute(look) == JUMPING for look in looks)
    return _SMASH if is_a_leap and verb in _STROKES and ball.word == _SMASHED else verb


def is_for_snow(board: Noun) -> bool:
    return board.category in ("skis", "snowboard")
