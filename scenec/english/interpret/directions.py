"""What a predicate says of where its subjects are in the frame and which way they turn, and its adverbs."""

from itertools import product

from scenec.english.interpret import prepositions
from scenec.english.interpret.links import Link
from scenec.english.interpret.looks import Looks
from scenec.english.interpret.mention import Mention
from scenec.english.interpret.qualities import add_place
from scenec.english.interpret.world import Thing
from scenec.english.parse.words import Word
from scenec.knowledge import (
    adjectives,
    amounts,
    comparisons,
    framing,
    idioms,
    poses,
    verbs,
)
from scenec.knowledge import relation_names as rel
from scenec.knowledge.prepositions import (
    ADVERBS_AMONG_SUBJECTS,
    ADVERBS_OF_ARRANGEMENT,
    ADVERBS_TO_THE_TOPIC,
    BACK_TO_BACK,
    HAND_IN_HAND,
    INDOORS,
    OUTDOORS,
)
from scenec.knowledge.relations import kind_named

TURNS = verbs.MOTIONS | verbs.TURNING


class Directions(Looks):
    def turn(self, words: list[Word]) -> None:
        """Set the subjects' facing, if the words name a direction."""
        way = next((framing.FACING_OF_WORD[word.text] for word in words if word.text in framing.FACING_OF_WORD), None)
        if way and self.predicate.verb and not self.predicate.negation:
            for thing in self.subjects:
                thing.facing = way
            self.world.use(*words)
            if self.predicate.lemma not in verbs.MOTIONS:
                self.world.use(self.predicate.verb)
                self.verb_is_said = True

    def towards_or_at_side(self, word: Word, side: Mention, head: Word) -> None:
        """Apply "to the left" or "at the camera": a way to face after a verb of turning, and else a place."""
        aims = word.text in ("to", "toward", "towards") or (word.text in ("at", "into") and side.role == "picture")
        if aims and self.predicate.lemma in TURNS:
            self.turn(side.side or [head])
        else:
            self.in_frame(word, side.side)

    def put_in_frame(self, places: list[str]) -> bool:
        """Give the subjects these places in the frame; False if there was nothing to give, or nobody."""
        things = [thing for thing in self.subjects if not thing.is_place and not self.predicate.negation]
        for thing in things:
            for place in places:
                add_place(thing, place)
        return bool(things and places)

    def in_frame(self, preposition: Word, side: list[Word]) -> None:
        """Apply a side with no "of": the owner's ("a cake with a cherry on top"), or else the picture's."""
        words = prepositions.side_words(side)
        owner = self.world.vague_owner(self.subjects[-1])
        if self.predicate.doers and words == [framing.TOP]:
            owner = self.memory.last_handled(self.subjects) or owner
        if (
            owner
            and owner.kind == "structure"
            and self.subjects[-1].kind == "thing"
            and words[-1:] != []
            and words[-1] in framing.PLANES
        ):
            self.subjects, owner = [owner], None  # "a building with a clock in the background"
        is_owners_side = bool(words) and words[-1] in framing.OWNER_SIDES and not {"left", "right"} & {*words}
        if owner and not owner.is_place and is_owners_side and owner.arrange not in amounts.RINGS:
            for thing in self.subjects:
                name = prepositions.side_relation(preposition.text, side, thing, owner) or rel.NEAR
                self.add(thing, Link(name), owner, [preposition, *side])
        elif (
            words[-1:]
            and framing.PLACE_OF_SIDE.get(words[-1]) == framing.BEHIND_THE_SUBJECT
            and all(t.is_place for t in self.subjects)
        ):
            self.world.use(*side)  # a place is the background
        elif self.put_in_frame(prepositions.frame_places(side) or self.places_at_an_end(words)):
            self.world.use(*side)
            for thing in self.subjects if owner else ():
                if not thing.is_attached:  # a horse "with hills in the background" does not have them
                    self.world.disown(thing)

    def places_at_an_end(self, words: list[str]) -> list[str]:
        """The place in the frame for "at the end" of a row, or "off to the side", which name no one side."""
        is_in_a_row = any(thing.whole for thing in self.subjects)
        return [framing.ANY_SIDE] if words == [framing.SIDE] or (words == [framing.END] and is_in_a_row) else []

    def place_adverbs(self) -> None:
        for word in self.predicate.adverbs:
            self.world.spend(len(self.subjects), word)
            turns = TURNS - verbs.MOTIONS if word.text == "away" else TURNS  # "runs away" may be any way
            if word.text in framing.FACING_OF_WORD and word.text != "back" and self.predicate.lemma in turns:
                self.turn([word])
            elif word.text == "together" and len(self.subjects) == 1:  # a group is drawn together anyway
                self.world.use(word)
            elif word.text in (*ADVERBS_AMONG_SUBJECTS, *ADVERBS_OF_ARRANGEMENT, HAND_IN_HAND, BACK_TO_BACK):
                self.among_themselves(word)
            elif (
                word.text in ("inside", "in")
                and word.start < self.subjects[0].span.start
                and self.put_in_vessel(self.subjects, word)
            ):
                continue  # "inside was a ring"
            elif word.text == "there":
                self.at_last_spot(word)
            elif word.text in ADVERBS_TO_THE_TOPIC:
                self.near_topic(word)
            else:
                self.other_adverb(word)

    def other_adverb(self, word: Word) -> None:
        predicate = self.predicate
        if word.text in comparisons.ORDERS:
            self.relate_to_each_other(lambda a, b: Link(comparisons.ORDERS[word.text]), [word])
            for thing in self.subjects:
                thing.arrange = amounts.ROW
        elif word.text in adjectives.STATE_OF_PARTICLE and predicate.lemma in ("", *verbs.SWITCHING):
            self.switch_by(word)
        elif word.text in ("on", "in") and predicate.lemma in verbs.GETTING_OUT and not predicate.complements:
            vehicles = [things[0] for things, _ in self.memory.recent if things[0].kind == "vehicle"]
            for vehicle, thing in product(vehicles[-1:], self.subjects):  # "the bus stops and they get on"
                self.add(thing, Link(word.text, says_verb=True), vehicle, [word])
        elif word.text in OUTDOORS | INDOORS and predicate.lemma not in verbs.SETS_FACING:
            self.world.use(word)
            self.world.side_of_the_door = word
        elif word.text in ("away", "off") and predicate.lemma in verbs.ARRIVING:
            for thing in self.subjects:
                thing.has_left = True

    def at_last_spot(self, there: Word) -> None:
        """Put the subjects, or what they find or put, where an earlier sentence left off."""
        if self.world.last_spot is None or self.world.last_spot[0].start >= self.world.sentence_start:
            return
        (word, spot), predicate = self.world.last_spot, self.predicate
        is_of_object = predicate.lemma in verbs.COMING_UPON | verbs.PUTTING and predicate.objects
        for thing in self.things(predicate.objects) if is_of_object else self.subjects:
            name = prepositions.plain_relation("at" if word.text == "to" else word.text, thing, spot)
            if name and thing is not spot:
                self.add(thing, Link(name), spot, [there])

    def switch_by(self, particle: Word) -> None:
        """Apply the "on" of "the lamp is on" or "the tap is on"."""
        predicate = self.predicate
        for thing in self.things(predicate.objects) or self.subjects:
            if idioms.lights_up(thing.entry):
                state = adjectives.STATE_OF_PARTICLE[particle.text]
                self.describe(thing, state, [particle, *filter(None, [predicate.verb])])
                self.verb_is_said = True
            elif idioms.runs_when_on(thing.entry) and particle.text == "on" and not predicate.verb:
                self.describe(thing, poses.RUNNING, [particle])
            elif thing.kind == "clothing" and particle.text == "off":  # "his hat has blown off"
                thing.has_left = True

    def among_themselves(self, adverb: Word) -> None:
        """Apply "side by side", "hand in hand" or "one behind the other"."""
        way, name = ADVERBS_OF_ARRANGEMENT.get(adverb.text), ADVERBS_AMONG_SUBJECTS.get(adverb.text, rel.LEFT_OF)
        link = Link(rel.ON if way == amounts.STACK else rel.FOLLOWED_BY if way else name)
        if way and len(self.subjects) == 1:
            self.subjects[0].arrange = way
            self.world.use(adverb)
            return
        if adverb.text == HAND_IN_HAND:
            link = Link(verbs.HOLDING_HANDS_WORDS, quoted=True)
        self.relate_to_each_other(lambda a, b: link, [adverb])
        for fact in self.world.facts[-1:] if adverb.text == BACK_TO_BACK and adverb.start in self.world.used else ():
            fact.subject.facing, fact.object.facing = "left", "right"

    def put_in_vessel(self, placed: list[Thing], adverb: Word) -> bool:
        """Put the things in the container that was last mentioned; False if there is none."""
        named = (things[0] for things, _ in reversed(self.memory.recent) if things[0] not in placed)
        vessel = next(
            (thing for thing in named if "container" in thing.entry.traits or thing.noun in idioms.VAGUE), None
        )
        if vessel is None:
            return False
        for thing in placed:
            self.add(thing, Link(rel.IN), vessel, [adverb])
        return True

    def near_topic(self, adverb: Word) -> None:
        """Relate the subjects to what the text was speaking of, as in "a bird flies overhead"."""
        is_of_object = self.predicate.lemma in verbs.COMING_UPON | verbs.PUTTING and self.predicate.objects
        placed = self.things(self.predicate.objects) if is_of_object else self.subjects
        is_inside = is_of_object and kind_named(ADVERBS_TO_THE_TOPIC[adverb.text]).encloses
        if is_inside and self.put_in_vessel(placed, adverb):  # "and found a kitten inside"
            return
        if adverb.text == "below" and any(
            place.is_place for c in self.predicate.complements for place in self.things(c.objects)
        ):
            self.world.use(adverb)  # "in the field below" lifts nobody
            return
        subjects = set(self.subjects)
        earlier = (things[0] for things, is_topic in reversed(self.memory.recent) if is_topic)
        other = self.world.vague_owner(self.subjects[-1]) or next((t for t in earlier if t not in subjects), None)
        if kind_named(ADVERBS_TO_THE_TOPIC[adverb.text]).shelters:  # under what the other is on
            supports = (f.object for f in self.world.recent_facts() if f.subject is other and f.kind.rests_on_top)
            other = next((support for support in supports if not support.is_place), other)
        if other is not None and other.is_animate and kind_named(ADVERBS_TO_THE_TOPIC[adverb.text]).encloses:
            return
        if other is not None and not other.is_place:
            for thing in self.subjects:
                self.add(thing, Link(ADVERBS_TO_THE_TOPIC[adverb.text]), other, [adverb])
        elif kind_named(ADVERBS_TO_THE_TOPIC[adverb.text]).lifts and all("flies" in t.entry.traits for t in subjects):
            self.world.use(*[adverb] * self.put_in_frame([framing.OVERHEAD]))
