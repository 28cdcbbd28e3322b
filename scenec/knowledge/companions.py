"""What a noun brings with it, since it could not be told without: a meal's table, a player's gear."""

from __future__ import annotations

from typing import NamedTuple

from scenec.knowledge import relation_names as rel
from scenec.knowledge.lexicon import Noun
from scenec.knowledge.wordlists import wordset

TABLE = "table"
# From left to right of a meal. None is the meal itself.
PLACE_SETTING = ("fork", None, "knife", "glass")
_MEALS = wordset("meal dinner lunch breakfast supper brunch feast")


class Gear(NamedTuple):
    relation: str
    noun: str


_GEAR = {
    person: Gear(relation, gear)
    for people, relation, gear in (
        ("tennis_player", rel.HOLDING, "tennis racket"),
        ("batter batsman ballplayer", rel.HOLDING, "baseball bat"),
        ("pitcher", rel.HOLDING, "baseball"),
        ("basketball_player", rel.HOLDING, "basketball"),
        ("football_player rugby_player", rel.HOLDING, "football"),
        ("soccer_player goalkeeper", rel.NEAR, "soccer ball"),
        ("golfer", rel.HOLDING, "golf club"),
        ("fisherman angler", rel.HOLDING, "fishing rod"),
        ("photographer cameraman", rel.HOLDING, "camera"),
        ("guitarist", rel.HOLDING, "guitar"),
        ("violinist", rel.HOLDING, "violin"),
        ("drummer", rel.NEAR, "drum"),
        ("pianist", rel.NEAR, "piano"),
        ("hiker backpacker", rel.WEARING, "backpack"),
        ("cyclist bike_rider", rel.RIDING, "bicycle"),
        ("motorcyclist motorcycle_rider", rel.RIDING, "motorcycle"),
        ("jockey equestrian horseman horse_rider", rel.RIDING, "horse"),
        ("skateboarder", rel.RIDING, "skateboard"),
        ("surfer", rel.RIDING, "surfboard"),
        ("snowboarder", rel.RIDING, "snowboard"),
        ("skier", rel.RIDING, "skis"),
    )
    for person in wordset(people)
}


def is_a_meal(noun: Noun) -> bool:
    return noun.word.split()[-1] in _MEALS


def gear_of(noun: Noun) -> Gear | None:
    names = (noun.word, *noun.synonyms, *noun.broader) if noun.kind == "person" else ()
    return next((_GEAR[name] for name in names if name in _GEAR), None)
