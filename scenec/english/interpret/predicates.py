"""Turning what is said of things into attributes, places in the frame and facts."""

from functools import partial

from scenec.english.interpret import links, prepositions
from scenec.english.interpret.links import Link, participle
from scenec.english.interpret.nominals import group_qualities, read
from scenec.english.interpret.noun_phrases import Mentions
from scenec.english.interpret.pairing import Pairing
from scenec.english.interpret.qualities import add_place, apply_quality, set_condition
from scenec.english.interpret.world import Thing
from scenec.english.parse import vocabulary as v
from scenec.english.parse.phrases import Complement, Predicate
from scenec.english.parse.words import Word
from scenec.knowledge import lexicon, verbs
from scenec.knowledge.lexicon.attributes import is_attribute
from scenec.knowledge.wordlists import wordmap, wordset

_TO_THE_TOPIC = wordmap(
    near="nearby close_by", above="overhead above", below="below", behind="behind", under="underneath beneath",
    in_="inside",
)  # fmt: skip
_AMONG_THEMSELVES = {"together": "near", "side by side": "beside", "from left to right": "left of",
                     "from right to left": "right of"}  # fmt: skip
_FACINGS = wordmap(left="left", right="right", front="front forward camera viewer", back="back away")
_TURNS = verbs.MOTIONS | wordset("face look turn point stare smile")
_WEATHER_VERBS = {"rains": "rain", "snows": "snowing", "dark": "night", "snowy": "snowing"}
_OWNER_SIDES = ("top", "side", "front", "back", "bottom", "middle", "center", "end")
_EMPTY_QUALITIES = ("visible", "present", "ready", "close", "able")
_UNSEEN_VERBS = wordset("want like need know think love hope say have do")
_ACTIVITY_VERBS = wordset("play do perform practice take")


def apply(predicate: Predicate, mentions: Mentions) -> None:
    _Statement(mentions, predicate).apply()


class _Statement(Pairing):
    """One predicate whose phrases have been resolved."""

    def apply(self) -> None:
        predicate = self.predicate
        if is_impersonal := not self.subjects:
            self.impersonal()
            if not self.subjects:
                return
        elif predicate.objects:
            self.direct_object()
        for index, complement in enumerate(predicate.complements):
            self.complement(complement, predicate.verb is not None and index == 0 and not predicate.objects)
        self.qualities()
        self.place_adverbs()
        if predicate.verb and not is_impersonal and not self.verb_is_said:
            self.action(predicate.verb)

    def impersonal(self) -> None:
        """As in "draw a cat", "the photo shows a cat" and "it is raining"."""
        predicate, verb = self.predicate, self.predicate.verb
        if verb and predicate.lemma in verbs.PROMPTS | verbs.DEPICTIONS | verbs.LINKS | verbs.POSTURES:
            self.world.use(verb)
        for word in [*predicate.qualities, *([verb] if verb else [])] if predicate.negation is None else ():
            set_condition(self.world, _WEATHER_VERBS.get(word.text, word.text), [word])
        self.subjects = self.things(predicate.objects)

    def direct_object(self) -> None:
        predicate, verb = self.predicate, self.predicate.verb
        first, mention = predicate.objects[0], self.mention(predicate.objects)
        if verb is None or predicate.is_label:
            self.identify()
        elif predicate.is_holding_hands:
            self.relate_to_each_other(lambda a, b: Link("beside", says_verb=True), [verb, first.head])
        elif predicate.lemma in ("face", "look") and mention.role in ("side", "picture") and not mention.things:
            self.turn(mention.side or [first.head])
        else:
            self.relate(predicate.objects, partial(links.of_verb, predicate), [verb])

    def identify(self) -> None:
        """ "Anna is a doctor", "a dog named Rex" and "the other is a poodle" each speak of one thing, not two."""
        predicate, phrase = self.predicate, self.predicate.objects[0]
        if predicate.negation or phrase.of:
            return
        self.verb_is_said = True
        self.world.use(*([predicate.verb] if predicate.verb else []))
        if phrase.head.tag == "NAME":
            self.memory.christen(self.subjects[-1], phrase.head)
            return
        nominal = read(phrase)
        entry = lexicon.noun(nominal.noun)
        self.world.use(*nominal.grammar_words)
        for thing in self.subjects:
            if (thing.name and entry.kind in ("person", "animal")) or thing.noun in entry.broader:
                self.memory.rename(thing, nominal.noun)
                self.world.use(*nominal.noun_words)
            elif nominal.noun in (thing.noun, *thing.entry.broader, *thing.entry.synonyms, "color", "colour"):
                self.world.use(*nominal.noun_words)
            elif nominal.noun and (entry.kind != "abstract" or is_attribute(nominal.noun)):
                self.describe(thing, nominal.noun, nominal.noun_words)
            for quality in nominal.qualities:
                apply_quality(self.memory, thing, quality)

    def turn(self, words: list[Word]) -> None:
        way = next((_FACINGS[word.text] for word in words if word.text in _FACINGS), None)
        if way and self.predicate.verb and not self.predicate.negation:
            for thing in self.subjects:
                thing.facing = way
            self.world.use(*words)
            if self.predicate.lemma not in verbs.MOTIONS:
                self.world.use(self.predicate.verb)
                self.verb_is_said = True

    def complement(self, complement: Complement, follows_verb: bool) -> None:
        predicate, word, objects = self.predicate, complement.preposition, complement.objects
        first = self.mention(objects)
        if not first.things and first.role in ("side", "picture"):
            aims = word.text in ("to", "toward", "towards") or (word.text == "at" and first.role == "picture")
            if aims and predicate.lemma in _TURNS:
                self.turn(first.side or [objects[0].head])
            else:
                self.in_frame(word, first.side)
        elif word.text == "far from" or (word.text == "away from" and predicate.lemma not in _TURNS):
            self.relate(objects, lambda a, b: Link("near"), [word], negated=True)
        elif word.text in v.EXCLUSIONS:
            self.relate(objects, links.possession, [word], negated=True)
        elif v.PREPOSITIONS.get(word.text) != "between" or not self.between(complement):
            choose = partial(links.of_preposition, predicate, word.text, first.side, follows_verb)
            self.relate(objects, choose, [predicate.verb, word] if follows_verb and predicate.verb else [word])
            if first.things and first.things[0].is_place:  # "on the left of the road" is also on the picture's left
                self.put_in_frame([p for p in prepositions.frame_places(first.side) if p.endswith(("left", "right"))])

    def put_in_frame(self, places: list[str]) -> bool:
        things = [thing for thing in self.subjects if not thing.is_place and not self.predicate.negation]
        for thing in things:
            for place in places:
                add_place(thing, place)
        return bool(things and places)

    def in_frame(self, preposition: Word, side: list[Word]) -> None:
        """A side of nothing is a side of the owner ("a cake with a cherry on top"), or else of the picture."""
        words = prepositions.side_words(side)
        owner = self.world.vague_owner(self.subjects[-1])
        if (
            owner
            and not owner.is_place
            and words[-1:]
            and words[-1] in _OWNER_SIDES
            and not {"left", "right"} & {*words}
        ):
            for thing in self.subjects:
                name = prepositions.side_relation(preposition.text, side, thing, owner) or "near"
                self.add(thing, Link(name), owner, [preposition, *side])
        elif self.put_in_frame(prepositions.frame_places(side)):
            self.world.use(*side)
            for thing in self.subjects if owner else ():
                if not thing.is_attached:  # a horse "with hills in the background" does not have them
                    self.world.disown(thing)

    def between(self, complement: Complement) -> bool:
        ends = self.things(complement.objects)
        if len(ends) == 1 and ends[0].count != 1 and not ends[0].is_place and ends[0].whole is None:
            ends = [self.memory.member_range(ends[0], position, 1) for position in (1, 2)]
        for thing in self.subjects if len(ends) == 2 else ():
            self.add(thing, Link("between"), ends[0], [complement.preposition]).second = ends[1]
        return len(ends) == 2

    def describe(self, thing: Thing, value: str, words: list[Word]) -> None:
        if self.predicate.negation is None:
            thing.describe(value, self.world.span(words))
            self.world.use(*words)

    def qualities(self) -> None:
        if self.predicate.negation is not None or not self.predicate.qualities:
            return
        self.world.spend(len(self.subjects) * len(self.predicate.qualities), self.predicate.qualities[0])
        for quality in group_qualities(self.predicate.qualities):
            self.world.use(*quality.words)
            of_manner = quality.text in ("high", "low", "fast") and self.predicate.lemma in verbs.MOTIONS
            of_manner |= quality.text == "wide" and self.predicate.qualities[-1].text == "open"
            for thing in self.subjects if quality.text not in _EMPTY_QUALITIES and not of_manner else ():
                apply_quality(self.memory, thing, quality)

    def place_adverbs(self) -> None:
        for word in self.predicate.adverbs:
            self.world.spend(len(self.subjects), word)
            turns = _TURNS - verbs.MOTIONS if word.text == "away" else _TURNS  # "runs away" may be any way
            if word.text in _FACINGS and word.text != "back" and self.predicate.lemma in turns:
                self.turn([word])
            elif word.text == "together" and len(self.subjects) == 1:  # a group is drawn together anyway
                self.world.use(word)
            elif word.text in _AMONG_THEMSELVES:
                self.among_themselves(word)
            elif word.text in _TO_THE_TOPIC:
                self.near_topic(word)

    def among_themselves(self, adverb: Word) -> None:
        self.relate_to_each_other(lambda a, b: Link(_AMONG_THEMSELVES[adverb.text]), [adverb])

    def near_topic(self, adverb: Word) -> None:
        """In "a bird flies overhead", it is above what the text was speaking of."""
        subjects = set(self.subjects)
        earlier = (things[0] for things, is_topic in reversed(self.memory.recent) if is_topic)
        other = self.world.vague_owner(self.subjects[-1]) or next((t for t in earlier if t not in subjects), None)
        if _TO_THE_TOPIC[adverb.text] == "under":  # under what the other is on
            supports = (f.object for f in self.world.recent_facts() if f.subject is other and f.name == "on")
            other = next((support for support in supports if not support.is_place), other)
        if other is not None and not other.is_place:
            for thing in self.subjects:
                self.add(thing, Link(_TO_THE_TOPIC[adverb.text]), other, [adverb])

    def action(self, verb: Word) -> None:
        """A verb that went into no relation is a pose or an action, unless it only says where something is."""
        predicate, lemma = self.predicate, self.predicate.lemma
        if lemma in ("rain", "snow"):
            set_condition(self.world, f"{lemma}ing", [verb])
            return
        value, words = participle(predicate), [verb]
        if predicate.objects and not self.mention(predicate.objects).things:
            nominal = read(predicate.objects[0])
            if lemma not in _ACTIVITY_VERBS or not nominal.noun or predicate.objects[0].of:
                return
            value, words = f"{value} {nominal.noun}", [verb, *nominal.noun_words]  # "playing tennis"
        elif lemma in _UNSEEN_VERBS or (predicate.objects and predicate.is_label):
            return
        leads_on = lemma in verbs.LINKS and bool(predicate.qualities or lemma not in ("look", "turn"))
        places = lemma in verbs.PLACEMENTS and bool(predicate.complements or lemma in ("see", "show", "picture"))
        for thing in self.subjects:
            is_posed = thing.is_animate and lexicon.attribute_key(value) == "pose"
            if not is_posed and (leads_on or places or lemma in verbs.POSTURES - {"lean"}):
                self.world.use(verb)
            else:
                self.describe(thing, value, words)
            thing.in_a_row |= lemma == "line" and thing.count != 1
