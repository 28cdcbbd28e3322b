"""Phrases whose head is not the thing meant, but a side, a picture, a group or a portion of it."""

from __future__ import annotations

from itertools import combinations
from typing import TYPE_CHECKING

from scenec.base import limits
from scenec.base.diagnostics import warning
from scenec.base.records import replace
from scenec.english.interpret.memory import RECENT, VAGUE_SIZE, Memory
from scenec.english.interpret.mention import Mention, Situation
from scenec.english.interpret.nominals import Nominal, Quality, read_nominal
from scenec.english.interpret.qualities import set_condition, set_conditions
from scenec.english.interpret.world import Fact, Thing, World
from scenec.english.parse.phrases import Phrase
from scenec.english.parse.quantities import LARGEST_COUNT, is_number
from scenec.knowledge import adjectives, amounts, comparisons, framing, idioms, kinship, lexicon
from scenec.knowledge import relation_names as rel
from scenec.knowledge.amounts import COLLECTIVES, GROUPS, MEASURES, PORTIONS, Count
from scenec.knowledge.arrangements import grid_shape
from scenec.knowledge.first_names import NAMES
from scenec.knowledge.framing import PICTURES, SIDE_MODIFIERS, SIDES
from scenec.knowledge.lexicon.inflection import SAME_IN_PLURAL, is_plural_only
from scenec.knowledge.lexicon.nouns import is_everyday

if TYPE_CHECKING:
    from scenec.english.interpret.noun_phrases import Mentions

_SEEN_AT_A_GLANCE = 4  # so few are set side by side
_MOST_KEPT_APART = 5  # groups


def _is_plural(phrase: Phrase) -> bool:
    return phrase.head.tag == "NOUNS" or phrase.head.text == "them"


class StandIn:
    def __init__(self, mentions: Mentions, phrase: Phrase, nominal: Nominal, situation: Situation) -> None:
        self.mentions, self.world, self.memory = mentions, mentions.world, mentions.memory
        self.phrase, self.nominal, self.situation = phrase, nominal, situation
        self.head = lexicon.singular(phrase.head.text)

    def resolve(self) -> Mention | None:
        """What the phrase names; None if it is an ordinary noun phrase."""
        phrase, head = self.phrase, self.head
        if head in framing.BACKDROPS and (backdrop := self.backdrop()):
            return backdrop
        if head in NAMES and (phrase.owner or self.nominal.possessor) and not phrase.of:
            return self.bearer_of_name() if self.situation.is_topic else Mention()
        is_spot = (
            head in framing.SPOTS
            and bool(phrase.of)
            and self.situation.preposition in ("in", "on", framing.SPOTS[head])
        )
        if is_spot or (head in SIDES and self.is_side()):
            return self.side()
        if set_conditions(self.world, self.nominal):
            return self.inner(self.situation) if phrase.of else Mention(role="conditions")
        if head in PICTURES and self.is_framing():
            return self.picture()
        return self.amount() if phrase.of else self.half()

    def half(self) -> Mention | None:
        """The members that a bare "half" picks. "Each row" names nothing but those already in rows."""
        if self.head in GROUPS and not self.nominal.determiners.isdisjoint({"each", "every"}) and self.world.things:
            self.world.use(*self.phrase.words)
            return Mention(role="dummy")
        group = self.memory.latest_group() if [word.text for word in self.phrase.words] == [amounts.HALF] else None
        if group is None or not isinstance(group.count, int):
            return None
        self.world.use(self.phrase.head)
        return Mention(self.memory.members(group, group.count // 2))

    def amount(self) -> Mention | None:
        """What a phrase with "of" names, if its head only says how many or how much."""
        phrase, head = self.phrase, self.head
        if not self.nominal.noun or self.fraction():
            return self.partitive()
        if is_number(phrase.of[0].head.text) and (head in GROUPS or head in COLLECTIVES):
            return self.so_many()
        inner = phrase.of[0]
        is_one_thing = inner.head.tag == "NOUN" and inner.words[0].tag == "DET" and head in amounts.ALSO_SINGLE
        is_one_thing |= self.nominal.noun != head and lexicon.noun(self.nominal.noun).is_place  # "the parking lot of"
        if (
            head in GROUPS
            and (inner.entry.kind != "abstract" or inner.of or inner.head.tag == "ONE")
            and not is_one_thing
        ):
            return self.group()
        is_stuff = inner.core.words[0].tag != "DET" and not inner.is_animate  # "a head of lettuce", not "of a cow"
        if head in MEASURES or head in amounts.VISIBLE_PORTIONS or (head in PORTIONS and is_stuff):
            return self.portion()
        return None

    def fraction(self) -> float:
        """The share of a group that "half of" or "two thirds of" takes; 0 for any other phrase, as "the third of"."""
        if self.head not in amounts.FRACTIONS or not _is_plural(self.phrase.of[0]) or self.nominal.is_definite:
            return 0
        times = self.nominal.count if isinstance(self.nominal.count, int) else 1
        return times / amounts.FRACTIONS[self.head]

    def so_many(self) -> Mention:
        """What "a family of four" names, or "a tower of four" after one of blocks."""
        phrase, head, like = self.phrase, self.head, self.memory.latest_things()
        like = like if like and like.arrange and like.arrange == amounts.ARRANGEMENTS.get(head) else None
        if not like and head not in COLLECTIVES and any(not thing.is_animate for thing in self.situation.partners):
            return Mention()  # "pencils come in packs of ten"
        self.world.use(*phrase.of[0].words)
        nominal = (
            self.nominal if head in COLLECTIVES else replace(self.nominal, noun=like.noun if like else idioms.PERSON)
        )
        mention = self.mentions.noun(replace(phrase, of=[]), nominal, self.situation)
        for thing in mention.things:
            thing.count, thing.is_counted = read_nominal(phrase.of[0]).count or thing.count, True
            thing.arrange = like.arrange if like else thing.arrange
        return mention

    def inner(self, situation: Situation) -> Mention:
        """What the phrases after "of" name."""
        return self.mentions.resolve_all(self.phrase.of, situation)

    def backdrop(self) -> Mention | None:
        """Set the plain background that the phrase asks for; None if it only speaks of what is far off."""
        words = [word for word in self.phrase.words[:-1] if word.text in framing.PLAIN_BACKDROPS]
        is_coloured = any(lexicon.attribute_key(quality.text) == "color" for quality in self.nominal.qualities)
        if words and len(self.nominal.qualities) <= len(words):
            self.world.set_option("background", framing.PLAIN_BACKDROPS[words[-1].text], self.phrase.words)
        elif self.situation.is_denied:  # "without a background"
            self.world.set_option("background", framing.PLAIN_BACKDROPS["no"], self.phrase.words)
        elif places := [word for word in self.phrase.words[-2:-1] if lexicon.noun(word.text).is_place]:
            self.world.use(self.phrase.head)
            place = replace(self.nominal, noun=places[0].text, noun_words=places)  # "a sky background"
            self.mentions.noun(self.phrase, place, self.situation)
        elif not is_coloured:
            return None
        return Mention(role="conditions")

    def bearer_of_name(self) -> Mention:
        """Whose name it is, in "her name is Zara"."""
        phrase = self.phrase
        self.world.use(phrase.head)
        pronoun = Phrase([replace(phrase.words[0], text=self.nominal.possessor, tag="PRON")])
        return self.mentions.resolve(phrase.owner or pronoun, self.situation)

    def is_side(self) -> bool:
        if (self.situation.preposition, self.head) in idioms.AFTER_A_PREPOSITION and not self.phrase.of:
            return False
        words = (word for word in self.phrase.words if word not in self.nominal.grammar_words)
        if all(word.text in SIDE_MODIFIERS or lexicon.singular(word.text) in SIDES for word in words):
            return True
        return len(self.nominal.noun_words) == 1 and (bool(self.phrase.of) or self.head in framing.PLANES)

    def side(self) -> Mention:
        """The things whose side is meant, with the words for the side; no things if it is the picture's."""
        phrase, possessor = self.phrase, self.nominal.possessor
        self.world.use(*self.nominal.grammar_words)
        side = [word for word in phrase.words if word.text in SIDE_MODIFIERS or word is phrase.head]
        anchor = Mention()
        if phrase.of and (row := self.row_called(phrase.of[0])):
            anchor.things = [row]
        elif anchors := phrase.of or ([phrase.owner] if phrase.owner else []):
            way = self.head if self.head in ("left", "right") else self.situation.preposition
            anchor = self.mentions.resolve_all(anchors, replace(self.situation, is_denied=False, preposition=way))
        elif possessor in ("it", "he", "she", "they"):
            anchor.things = self.memory.pronoun(possessor, self.situation.partners, self.head)
            if not anchor.things:  # "lying on its side"
                self.world.use(*(side if self.head in framing.BACKS else ()))  # who lies is drawn so
                return anchor
        elif self.situation.preposition == "to" and self.head in ("left", "right"):  # "and to the right is a bin"
            anchor.things = list(filter(None, [self.memory.landmark("it", self.situation.partners, self.head)]))
        elif (last := self.world.last_side) and framing.OTHER_END.get(self.head) == last[0].text:
            anchor.things = last[1] if last[0].start >= self.world.sentence_start else []  # "and a cat at the top"
        self.world.last_side = (phrase.head, anchor.things)
        if anchor.things and not self.situation.preposition:  # "the side of a bus is red"
            self.world.use(*side)
        return replace(anchor, role="each other" if anchor.role == "each other" else "side", side=side)

    def row_called(self, phrase: Phrase) -> Thing | None:
        """The others in "the line" that the subject is at an end of, who are new if the text has named none."""
        way, partners = amounts.ARRANGEMENTS.get(phrase.head.text), list(self.situation.partners)
        if way not in amounts.IN_ORDER or phrase.of or self.head not in framing.ENDS_OF_A_ROW or not partners:
            return None
        rows = (t for t in self.world.things[:-RECENT:-1] if t.arrange in amounts.IN_ORDER and t.count != 1)
        if (row := next(rows, None)) is None:
            anyone = kinship.CHILD if kinship.is_child(partners[0].entry) else idioms.PERSON
            noun = anyone if partners[0].kind == "person" else partners[0].noun
            row = self.memory.add(Thing(noun, self.world.span(phrase.words), VAGUE_SIZE, arrange=way))
        self.world.use(*phrase.words)
        return row

    def is_framing(self) -> bool:
        """Whether "a picture" is the one to be made, and not one that hangs on a wall in it."""
        nominal, situation, head = self.nominal, self.situation, self.phrase.head.text
        if head in framing.ALWAYS_THE_PICTURE or situation.preposition == "for":  # "posing for a photo"
            return True
        if situation.is_shown or nominal.is_plural or (is_everyday(nominal.noun) and len(nominal.noun_words) > 1):
            return False
        is_new = not self.memory.by_noun[nominal.noun]
        if head in framing.PHOTOS and situation.preposition == "in" and is_new:  # "smiles in an old photo"
            return True
        if (
            head in framing.EYES_OF_THE_PICTURE
            and situation.preposition in ("at", "into")
            and is_new
            and not nominal.qualities
        ):
            return True  # "looking at a camera"
        if head in framing.OBJECTS_UNLESS_DEFINITE:
            return nominal.determiners == {"the"} and not situation.is_topic and is_new
        if self.phrase.of:
            return situation.is_topic
        if head in framing.ARTWORKS or (nominal.determiners == {"a"} and self.world.is_all(self.phrase.words)):
            return False
        is_given = not nominal.determiners or not nominal.determiners.isdisjoint({"the", "this"})
        return (is_given and is_new) or (situation.is_topic and not self.world.things)

    def picture(self) -> Mention:
        """What "a photo of" shows, or the place of "a beach scene"."""
        self.world.use(self.phrase.head, *self.nominal.grammar_words)
        self.set_manner()
        mention = Mention(role="picture")
        place = " ".join(word.text for word in self.nominal.noun_words[:-1])
        if place and lexicon.noun(place).is_place:  # "a beach scene"
            mention = self.mentions.noun(replace(self.phrase, of=[]), replace(self.nominal, noun=place), self.situation)
        mention = self.inner(self.situation) if self.phrase.of else mention
        for word in (word for word in self.phrase.words[-2:-1] if word.text in framing.FACING_OF_VIEW):
            for thing in (thing for thing in mention.things if thing.entry.is_traffic):
                thing.facing = framing.FACING_OF_VIEW[word.text]
                self.world.use(word)
        return mention

    def set_manner(self) -> None:
        """Apply the words before "photo" that say what kind of photo it is."""
        words = [word for word in self.phrase.words[:-1] if word.tag in ("MOD", "NMOD")]
        self.world.use(*(word for word in words if word.text in framing.ANY_PICTURE_IS))
        for word in words:
            set_condition(self.world, word.text, [word])  # "a night scene"
        for said, (key, value) in framing.MANNERS.items():
            if said <= {word.text for word in words}:
                self.world.set_option(key, value, [word for word in words if word.text in said])

    def portion(self) -> Mention:
        """The thing that "a slice of" or "a kind of" is taken from."""
        nominal = self.nominal
        count = nominal.count or (self.situation.count or "some" if nominal.is_plural else None)
        if self.head in MEASURES and not nominal.is_plural:  # "some kind of"
            count = self.situation.count
        mention = self.inner(replace(self.situation, count=count))
        self.world.use(self.phrase.head, *nominal.grammar_words)
        visible = [Quality(self.head, [self.phrase.head])] if self.head in amounts.VISIBLE_PORTIONS else []
        self.mentions.describe(mention.things, nominal.qualities + visible)
        return mention

    def group(self) -> Mention:
        """The members of "a herd of", with their count."""
        nominal, inner = self.nominal, read_nominal(self.phrase.of[0])
        self.world.use(self.phrase.head, *nominal.grammar_words)
        counted = idioms.SINGULAR_WHEN_COUNTED.get(inner.noun, inner.noun)
        known = self.memory.ranked_group(counted, nominal.rank) if nominal.rank else []
        is_plain = nominal.determiners == {"the"} and not (nominal.rank or nominal.count or nominal.qualities)
        if is_plain and (self.head == amounts.NUMBER or (self.head in amounts.AS_ONE and inner.is_plural)):
            known = self.memory.definite(inner, ())
        if known:
            self.world.use(*inner.noun_words)
            return Mention(known)
        denied = self.situation.is_denied or nominal.is_denied
        mention = self.inner(replace(self.situation, count=self.group_count(inner), is_denied=denied))
        for thing in mention.things:
            thing.is_a_pair = self.head == amounts.PAIR
            is_only_many = self.head == amounts.BUNCH and not idioms.comes_in_bunches(thing.entry)  # "of children"
            way = thing.arrange if is_only_many else amounts.ARRANGEMENTS.get(self.head, thing.arrange)
            thing.arrange = way if thing.count != 1 else None
            thing.groups = nominal.count if mention.is_new and isinstance(nominal.count, int) else 0
            if thing.groups and isinstance(inner.count, int):
                repeat_group(self.memory, thing, thing.groups, inner.count)
            thing.groups *= isinstance(thing.count, str)
        sizes = [quality for quality in nominal.qualities if lexicon.attribute_key(quality.text) == "size"]
        self.world.use(*(word for quality in sizes for word in quality.words))
        self.mentions.describe(mention.things, [quality for quality in nominal.qualities if quality not in sizes])
        return mention

    def group_count(self, inner: Nominal) -> Count:
        nominal, count = self.nominal, GROUPS[self.head]
        if self.head == amounts.PAIR and is_plural_only(inner.noun):
            count = 1  # of scissors
        if "same" in nominal.determiners:
            earlier = [thing for thing in self.world.things[:-RECENT:-1] if not thing.is_place]
            return next((thing.count for thing in (*(t for t in earlier if t.count != 1), *earlier)), count)
        if isinstance(count, int) and isinstance(nominal.count, int):
            return count * max(nominal.count, 1)
        if nominal.is_plural:
            return "some" if count == 1 and nominal.count != "many" else "many"
        is_large = any(lexicon.same_attribute(quality.text) == adjectives.LARGE for quality in nominal.qualities)
        return "many" if count == "some" and is_large else count

    def partitive(self) -> Mention:
        """The members that "one of the dogs" or "each of them" picks."""
        fraction = self.fraction()
        nominal = replace(self.nominal, rank=0, count=None) if fraction else self.nominal
        self.world.use(*nominal.grammar_words)
        is_of_two = not nominal.determiners.isdisjoint({"both", "neither", "either"})
        mention = self.inner(replace(self.situation, count=2) if is_of_two else self.situation)
        is_extreme = self.phrase.head.text in (*comparisons.OF_ADJECTIVE, *kinship.AGES_OF_KIN)
        count = 1 if nominal.count is None and (nominal.rank or nominal.is_other or is_extreme) else nominal.count
        if len(mention.things) == 1 and nominal.left_out and isinstance(mention.things[0].count, str):
            mention.things[0].count, mention.things[0].is_counted = VAGUE_SIZE + nominal.left_out, True
        if len(mention.things) == 1 and isinstance(size := mention.things[0].count, int):
            count = max(1, int(size * fraction)) if fraction else size - nominal.left_out if nominal.left_out else count
        if fraction:
            self.world.use(self.phrase.head)
            count = count or "some"
        if not count or "both" in nominal.determiners or self.counts_them(mention.things, count):
            return mention
        if len(mention.things) != 1:
            return replace(mention, things=mention.things[:count] if isinstance(count, int) else mention.things)
        group = mention.things[0]
        if mention.is_new and not group.is_counted and group.noun in SAME_IN_PLURAL:  # "some of the sheep"
            group.count = "some"
        if mention.is_new and not group.is_counted and not (self.situation.is_topic and self.phrase.of[0].is_definite):
            group.count = count
            return mention
        if isinstance(group.count, str) and (mention.is_new or isinstance(count, str)):  # there must be others too
            count = count if isinstance(count, int) else amounts.SHARES.get(self.phrase.head.text, VAGUE_SIZE)
            group.count = max(count + VAGUE_SIZE, nominal.rank)
        rank = nominal.rank or _middle_rank(nominal, group, self.world)
        ranks = [*nominal.earlier_ranks, rank] if rank else []
        ranked = [member for each in ranks for member in self.memory.members_from(group, each, count)]
        picked = ranked or self.memory.members(group, count) or [group]
        picked[0].is_ranked = bool(ranked)
        self.mentions.describe(picked, nominal.qualities if is_extreme else [])
        return Mention(picked)

    def counts_them(self, things: list[Thing], count: Count) -> bool:
        """Count the one vague group among the things, if all that is said is "there are four of them"."""
        vague = [thing for thing in things if isinstance(thing.count, str)]
        rest = sum(thing.count for thing in things if isinstance(thing.count, int))
        if not (self.situation.is_alone and len(vague) == 1 and isinstance(count, int) and count > rest):
            return False
        vague[0].count, vague[0].is_counted = count - rest, True
        return True


def _middle_rank(nominal: Nominal, group: Thing, world: World) -> int:
    """The rank of "the middle one" of a group, which is then a row; 0 for any other phrase."""
    said = [word for quality in nominal.qualities for word in quality.words if word.text == amounts.MIDDLE]
    if not said or not isinstance(group.count, int):
        return 0
    world.use(*said)
    group.arrange = group.arrange or amounts.ROW
    return (group.count + 1) // 2


def repeat_group(memory: Memory, thing: Thing, times: int, size: int) -> None:
    """Make "three rows of four apples" twelve apples, in three rows."""
    thing.count, way, thing.arrange = min(times * size, LARGEST_COUNT), thing.arrange, None
    thing.groups, thing.is_counted = 0, True
    if not 1 < times <= limits.DRAWN_OBJECTS:
        thing.arrange = way
    elif way == amounts.ROW and size and grid_shape(thing.count) == (size, times):
        thing.arrange = amounts.GRID
    else:
        if way == amounts.ROW:
            message = f"{times} rows of {size} are not drawn one behind another"
            memory.world.diagnostics += [warning(thing.span, message)] * (memory.world.mood == "told")
        _set_apart(memory, thing, times, size, way or (amounts.ROW if size <= _SEEN_AT_A_GLANCE else amounts.BUNCH))


def _set_apart(memory: Memory, thing: Thing, times: int, size: int, way: str) -> None:
    parts = [memory.member_range(thing, index * size + 1, size) for index in range(times)]
    if thing in parts:
        return
    for part in parts:
        part.arrange, part.stands_apart = way, True
    pairs = combinations(parts, 2) if times <= _MOST_KEPT_APART else ()
    memory.world.facts += [Fact(one, rel.NEAR, other, thing.span, negated=True, soft=True) for one, other in pairs]
