"""Which of a background's dressing a scene needs left out: what it has its own of, counts, or denies."""

from __future__ import annotations

from collections.abc import Collection
from functools import lru_cache

from msgspec import Struct

from scenec.assets.reader import BackgroundAsset
from scenec.assets.records import Background
from scenec.assets.undressing import without
from scenec.ir import Object, Scene
from scenec.knowledge import lexicon
from scenec.knowledge.places import TABLE_TOP, WALL
from scenec.knowledge.relations import canonical, kind_of
from scenec.knowledge.things import is_a_wall_ornament
from scenec.select.setting_off import is_a_still_life


class Unwanted(Struct, frozen=True):
    """Nouns that a background had better not show."""

    second: frozenset[str]  # the scene has one, and a second would leave in doubt which is meant
    at_all: frozenset[str]  # not even a shelf full of them
    needed: frozenset[str] = frozenset()  # the scene leaves these to the background, so their pieces stay
    wall_ornaments: bool = False  # the scene's own things hang there, or hover before it
    furniture: bool = False  # it would stand right behind the things of a still life, and merge with them

    @classmethod
    def by(
        cls, scene: Scene, drawn: Collection[str], supplied: Collection[Object], labelled: Collection[str] = ()
    ) -> Unwanted:
        """`labelled` are the classes of a data set, in whose pictures every such thing must have a label."""
        things = [thing for thing in scene.objects if thing.noun in drawn]
        counted = [thing.noun for thing in things if isinstance(thing.count, int) and thing.count > 1]
        counted += [noun for noun in drawn if sum(thing.noun == noun for thing in things) > 1]
        counted += labelled
        denied = [absence.noun for absence in scene.absences]
        needed = frozenset(thing.noun for thing in supplied)
        is_crowded = is_a_still_life(scene) and any(not lexicon.noun(noun).is_animate for noun in drawn)
        hung = [thing for thing in things if lexicon.noun(thing.noun).places[0] == WALL]
        is_hung = bool(hung) and (not scene.places or len(hung) > 1 or hung[0].count != 1)
        is_hung |= any(place.kind == "region" and place.noun == WALL for place in scene.places)
        is_hung |= is_a_still_life(scene) and any(kind_of(canonical(fact)).lifts for fact in scene.relations)
        return cls(_names_of(drawn), _names_of([*counted, *denied]), needed, is_hung, is_crowded)


def dressed_for(asset: BackgroundAsset, unwanted: Unwanted, cleared: Collection[int] = ()) -> BackgroundAsset:
    """Return the background without the pieces that show what is unwanted, and those of the `cleared` numbers."""
    pieces = [
        number
        for number, piece in enumerate(asset.record.dressing, 1)
        if (
            words_for(piece.shows) & (unwanted.at_all if piece.plenty else unwanted.at_all | unwanted.second)
            or any(_is_in_the_way(lexicon.noun(noun), asset.record, unwanted) for noun in piece.shows[:1])
        )
        and not words_for(piece.shows[:1]) & unwanted.needed
    ]
    return without(asset, [*pieces, *cleared])


def _is_in_the_way(piece: lexicon.Noun, record: Background, unwanted: Unwanted) -> bool:
    is_near = "indoor" in record.attributes and TABLE_TOP not in record.regions
    if piece.kind == "furniture":
        return unwanted.furniture and is_near
    return unwanted.wall_ornaments and is_a_wall_ornament(piece)


@lru_cache(maxsize=4096)
def words_for(nouns: tuple[str, ...]) -> frozenset[str]:
    """Return every word that is true of one of the nouns."""
    return frozenset().union(*map(_words_for_one, nouns))


@lru_cache(maxsize=4096)
def _words_for_one(word: str) -> frozenset[str]:
    noun = lexicon.noun(word)
    return frozenset({noun.word, noun.category, *noun.synonyms, *noun.broader})


def _names_of(words: Collection[str]) -> frozenset[str]:
    return frozenset(name for word in words for name in (word, lexicon.noun(word).category))
