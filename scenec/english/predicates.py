"""Turning what is said of things into attributes and facts."""

from collections.abc import Callable
from dataclasses import dataclass

from scenec import lexicon
from scenec.english import placement, verbs
from scenec.english import vocabulary as v
from scenec.english.mentions import Mention, Mentions
from scenec.english.nominals import group_qualities, read
from scenec.english.qualities import add_place, apply_quality, set_condition
from scenec.english.syntax import Complement, Phrase, Predicate
from scenec.english.words import Word
from scenec.english.world import Fact, Thing
from scenec.lexicon.attributes import is_attribute
from scenec.lexicon.inflection import ing_form

_PAIRED = ("holding", "wearing", "riding", "has")
_LONGEST_CHAIN = 12  # of members related to each other one by one
_ADVERB_RELATIONS = v.wordmap(
    near="nearby close_by", above="overhead above", below="below", behind="behind", under="underneath beneath",
    in_="inside",
)  # fmt: skip
_VERB_PARTICLES = ("up", "out", "down", "off", "on", "onto", "on to")


@dataclass(frozen=True)
class Link:
    name: str
    quoted: bool = False
    swapped: bool = False
    is_vague: bool = False


class Statement:
    """One predicate whose phrases have been resolved."""

    def __init__(self, mentions: Mentions, predicate: Predicate) -> None:
        self.mentions, self.world, self.found, self.predicate = mentions, mentions.world, mentions.found, predicate
        self.subjects = self.things(predicate.subjects)
        self.adverbs = {word.text for word in predicate.adverbs}
        self.lemma = predicate.lemma
        self.verb_is_spent = predicate.verb is None  # it has gone into a relation

    def things(self, phrases: list[Phrase]) -> list[Thing]:
        if phrases:
            self.world.spend(len(phrases), phrases[0].head)
        return [thing for phrase in phrases if phrase in self.found for thing in self.found[phrase].things]

    def apply(self) -> None:
        predicate = self.predicate
        if not self.subjects:
            self.impersonal()
            if not self.subjects:
                return
        elif predicate.objects:
            self.direct_object()
        for index, complement in enumerate(predicate.complements):
            self.complement(complement, follows_verb=index == 0 and not predicate.objects)
        self.qualities()
        self.place_adverbs()
        if not self.verb_is_spent:
            self.action()

    def impersonal(self) -> None:
        """ "Draw a cat", "the photo shows a cat", "it is raining"."""
        predicate = self.predicate
        if predicate.verb and (self.lemma in verbs.PROMPTS | verbs.DEPICTIONS | verbs.LINKS | verbs.POSTURES):
            self.world.use(predicate.verb)
        self.weather([*predicate.qualities, *([predicate.verb] if predicate.verb else [])])
        self.subjects, self.verb_is_spent = self.things(predicate.objects), True

    def weather(self, words: list[Word]) -> None:
        for word in words:
            text = {"rains": "rain", "snows": "snowing", "dark": "night", "snowy": "snowing"}.get(word.text, word.text)
            if self.predicate.negation is None:
                set_condition(self.world, text, [word])

    def participle(self) -> str:
        verb = self.predicate.verb
        assert verb is not None
        if self.lemma in verbs.POSES and not (self.lemma == "lay" and self.predicate.objects):
            return verbs.POSES[self.lemma]
        if verb.tag == "VING" or (self.predicate.is_passive and self.lemma not in verbs.POSTURES | verbs.MOTIONS):
            return verb.text
        return ing_form(self.lemma)

    def direct_object(self) -> None:
        predicate = self.predicate
        if predicate.verb is None or self.lemma in (*verbs.NAMING, "be", "become"):
            self.identify()
        elif self.lemma in ("face", "look") and self.found[predicate.objects[0]].role in ("side", "picture"):
            self.turn(self.found[predicate.objects[0]].side or [predicate.objects[0].head])
        elif self.lemma == "hold" and [word.text for word in predicate.objects[0].words] == ["hands"]:
            for a, b in self.neighbours():
                self.add(a, Link("beside"), b, [predicate.verb, predicate.objects[0].head])
        elif self.state(predicate.objects, self.verb_link, [predicate.verb]):
            self.verb_is_spent = True

    def verb_link(self, subject: Thing, target: Thing) -> Link:
        name = verbs.RELATIONS.get(self.lemma, "")
        if name == "has" or (name == "holding" and not subject.is_animate and subject.kind != "body part"):
            return self.possession(subject, target)
        if target.is_place and (self.lemma in verbs.MOTIONS or self.lemma == "enter") and not subject.is_place:
            self.describe(subject, self.participle(), [self.predicate.verb or self.predicate.objects[0].head])
            return Link(placement.within(target))
        if self.lemma in verbs.CONVERSES and not subject.is_animate:
            return Link(verbs.CONVERSES[self.lemma], swapped=self.lemma not in ("fill", "top"))
        if name == "riding" and target.kind == "scenery":
            return Link("on")
        return Link(name) if name else Link(self.participle(), quoted=True)

    def possession(self, subject: Thing, target: Thing) -> Link:
        return Link("wearing" if target.kind == "clothing" and subject.is_animate else "has", is_vague=True)

    def identify(self) -> None:
        """ "Anna is a doctor", "a dog named Rex", "the other is a poodle": one thing, not two."""
        phrase, subject = self.predicate.objects[0], self.subjects[-1]
        nominal = read(phrase)
        if self.predicate.negation:
            return
        if self.predicate.verb:
            self.world.use(self.predicate.verb)
        self.verb_is_spent = True
        if phrase.head.tag == "NAME":
            surname = subject.name
            self.mentions.christen(subject, phrase.head)
            subject.name = f"{surname} {subject.name}" if surname and surname != subject.name else subject.name
            return
        if phrase.of:
            return
        entry = lexicon.noun(nominal.noun)
        self.world.use(*nominal.grammar_words)
        for thing in self.subjects:
            if (thing.name and entry.kind in ("person", "animal")) or thing.noun in entry.broader:
                self.mentions.memory.rename(thing, nominal.noun)
                self.world.use(*nominal.noun_words)
            elif nominal.noun in (thing.noun, *thing.entry.broader, *thing.entry.synonyms, "color", "colour"):
                self.world.use(*nominal.noun_words)
            elif nominal.noun and (entry.kind != "abstract" or is_attribute(nominal.noun)):
                self.describe(thing, nominal.noun, nominal.noun_words)
            for quality in nominal.qualities:
                apply_quality(self.mentions.memory, thing, quality)

    def turn(self, words: list[Word]) -> None:
        ways = {"left": "left", "right": "right", "front": "front", "forward": "front", "camera": "front",
                "viewer": "front", "back": "back", "away": "back"}  # fmt: skip
        way = next((ways[word.text] for word in words if word.text in ways), None)
        if way and self.predicate.verb and not self.predicate.negation:
            for thing in self.subjects:
                thing.facing = way
            self.world.use(*words)
            if self.lemma not in verbs.MOTIONS:
                self.world.use(self.predicate.verb)
                self.verb_is_spent = True

    def complement(self, complement: Complement, follows_verb: bool) -> None:
        word = complement.preposition
        first = self.found.get(complement.objects[0], Mention())
        aims = self.lemma in ("face", "look", "turn", "point", "stare", "smile") or self.lemma in verbs.MOTIONS
        if not first.things and first.role in ("side", "picture"):
            if aims and word.text in ("to", "toward", "towards") or (word.text == "at" and first.role == "picture"):
                self.turn(first.side or [complement.objects[0].head])
            else:
                self.in_frame(word, first.side)
            return
        if word.text == "far from" or (word.text == "away from" and self.lemma not in verbs.MOTIONS | {"face", "look"}):
            self.state(complement.objects, lambda a, b: Link("near"), [word], negated=True)
        elif word.text in ("without", "except", "except for", "instead of"):
            if not first.is_new:
                self.state(complement.objects, self.possession, [word], negated=True)
        elif v.PREPOSITIONS.get(word.text) == "between" and self.between(complement):
            return
        else:
            words = [self.predicate.verb, word] if follows_verb and self.predicate.verb else [word]
            self.state(complement.objects, lambda a, b: self.preposition_link(word, first, follows_verb, a, b), words)

    def preposition_link(self, word: Word, mention: Mention, follows_verb: bool, subject: Thing, target: Thing) -> Link:
        preposition = word.text
        if follows_verb and self.predicate.verb and (link := self.verb_and_preposition(preposition, subject, target)):
            self.verb_is_spent = True
            return link
        if preposition == "with" and not (follows_verb and self.lemma in ("play", "talk", "fight", "speak", "work")):
            return self.possession(subject, target)
        if preposition == "in" and target.kind == "clothing" and subject.is_animate:
            return Link("wearing")
        if preposition == "on" and subject.kind == "person" and not mention.side and self.lemma not in verbs.POSTURES:
            if {"phone", "computer"} & {target.noun, *target.entry.broader} and target.size < 0.4:
                return Link("talking on" if target.entry.category == "cell phone" else "working on", quoted=True)
        if preposition in ("of", "full of") and not (follows_verb and self.predicate.verb):
            return Link("has", swapped=True) if preposition == "of" else Link("in", swapped=True)
        if mention.side:
            name = placement.side_relation(preposition, mention.side, subject, target)
            if target.is_place:
                for place in set(placement.frame_places(mention.side)) & {"left", "right", "far left", "far right"}:
                    add_place(subject, place)
        else:
            name = placement.plain_relation(preposition, subject, target)
        if name:
            return Link(name)
        if follows_verb and self.predicate.verb and self.lemma != "be":
            posed = lexicon.attribute_key(self.participle()) == "pose" and subject.is_animate
            self.verb_is_spent = not posed
            return Link(f"{self.participle()} {preposition}", quoted=True)
        return Link(preposition, quoted=True)

    def verb_and_preposition(self, preposition: str, subject: Thing, target: Thing) -> Link | None:
        """The pairs that mean more than their preposition: "chased by", "filled with", "looking at"."""
        lemma = self.lemma
        if self.predicate.is_passive and preposition in ("with", "by", "in"):
            if lemma in verbs.PASSIVES and (preposition != "in" or verbs.PASSIVES[lemma][0] == "wearing"):
                return Link(verbs.PASSIVES[lemma][0], swapped=verbs.PASSIVES[lemma][1])
            stays = lemma in verbs.PLACEMENTS | verbs.POSTURES or lemma == "seat" or target.is_place
            if lemma in verbs.COVERINGS or (preposition == "by" and not stays):
                name = verbs.RELATIONS.get(lemma)
                return Link(name or ing_form(lemma), quoted=not name, swapped=True)
        if lemma == "belong":
            return Link("has", swapped=True)
        if lemma in ("hold", "carry", "wear") and preposition in _VERB_PARTICLES and not self.predicate.is_passive:
            return Link(verbs.RELATIONS[lemma])
        if lemma == "ride" and preposition in ("on", "on top of", "atop") and "rideable" in target.entry.traits:
            return Link("on" if target.kind == "scenery" else "riding")
        if lemma in verbs.AIMED.get(preposition, ()) and not (target.is_place and preposition != "at"):
            return Link(f"{self.participle()} {preposition}", quoted=True)
        return None

    def in_frame(self, preposition: Word, side: list[Word]) -> None:
        """A side of nothing is a side of the owner ("a cake with a cherry on top") or else of the picture."""
        words = placement.side_words(side)
        places = placement.frame_places(side)
        for thing in self.subjects:
            owner = self.owner_of(thing)
            of_owner = words and words[-1] in ("top", "side", "front", "back", "bottom", "middle", "center", "end")
            if owner and of_owner and not owner.is_place and not {"left", "right"} & set(words):
                name = placement.side_relation(preposition.text, side, thing, owner) or "near"
                self.add(thing, Link(name), owner, [preposition, *side])
            elif places and not thing.is_place and not self.predicate.negation:
                for place in places:
                    add_place(thing, place)
                self.world.use(*side)
                if owner and not thing.is_attached:  # "a horse with hills in the background" does not have them
                    self.world.facts[-24:] = [
                        f for f in self.world.facts[-24:] if not (f.object is thing and f.is_vague)
                    ]

    def owner_of(self, thing: Thing) -> Thing | None:
        return next((f.subject for f in self.world.facts[:-24:-1] if f.object is thing and f.is_vague), None)

    def between(self, complement: Complement) -> bool:
        ends = self.things(complement.objects)
        if len(ends) == 1 and ends[0].count != 1 and not ends[0].is_place and ends[0].whole is None:
            ends = [self.mentions.memory.member_range(ends[0], position, 1) for position in (1, 2)]
        if len(ends) != 2:
            return False
        for thing in self.subjects:
            self.add(thing, Link("between"), ends[0], [complement.preposition]).second = ends[1]
        return True

    def state(
        self, phrases: list[Phrase], choose: Callable[[Thing, Thing], Link], words: list[Word], negated: bool = False
    ) -> bool:
        """Relate every subject to every object. False where there is nothing to relate."""
        mentions = [self.found[phrase] for phrase in phrases if phrase in self.found]
        if any(mention.role == "each other" for mention in mentions):
            pairs = self.neighbours()
        else:
            targets = self.things(phrases)
            self.world.spend(len(targets) * len(self.subjects), words[0])
            pairs = [(subject, target) for subject in self.subjects for target in targets]
        for subject, target in pairs:
            link = choose(subject, target)
            if len(pairs) == 1 and mentions[0].role == "each other" and (link.quoted or link.name == "facing"):
                self.add(target, link, subject, words)
            self.add(subject, link, target, words).negated |= negated
            for mention in mentions[:_LONGEST_CHAIN]:
                if target in mention.things[:_LONGEST_CHAIN]:
                    self.distribute(subject, link, target, mention)
                    self.world.use(*mention.side)
        return bool(pairs)

    def neighbours(self) -> list[tuple[Thing, Thing]]:
        """The pairs meant by "each other"."""
        things = self.subjects
        if len(things) == 1 and things[0].count != 1 and things[0].whole is None:
            group = things[0]
            size = min(group.count, _LONGEST_CHAIN) if isinstance(group.count, int) else 2
            things = [self.mentions.memory.member_range(group, position + 1, 1) for position in range(size)]
        return list(zip(things, things[1:], strict=False))

    def distribute(self, subject: Thing, link: Link, target: Thing, mention: Mention) -> None:
        """Two boys who each have a dog have two dogs, and so do two boys with dogs."""
        subject_mention = self.found.get(self.predicate.subjects[0]) if self.predicate.subjects else None
        each = not self.adverbs.isdisjoint({"each", "apiece"}) or (subject_mention and subject_mention.is_each)
        if mention.is_each and subject_mention and subject_mention.is_new and subject.count != target.count:
            _multiply(subject, target)
        elif mention.is_new and len(self.subjects) == 1 and not target.is_place:
            one_each = link.name in ("riding", "holding") and subject.is_animate and isinstance(subject.count, int)
            if each and (link.name in _PAIRED or link.quoted or link.name in ("on", "in")):
                _multiply(target, subject)
            elif one_each and target.count == "some" and not target.is_counted and subject.count != 1:
                target.count = subject.count
        elif mention.is_new and each and subject is self.subjects[-1] and isinstance(target.count, int):
            target.count *= len(self.subjects)
            for index, fact in enumerate(f for f in self.world.facts[-len(self.subjects) * 4 :] if f.object is target):
                share = target.count // len(self.subjects)
                fact.object = self.mentions.memory.member_range(target, index * share + 1, share)

    def add(self, subject: Thing, link: Link, target: Thing, words: list[Word]) -> Fact:
        if link.swapped:
            subject, target = target, subject
        fact = Fact(subject, link.name, target, self.world.span(words), quoted=link.quoted, is_vague=link.is_vague)
        fact.negated = self.predicate.negation is not None
        fact.soft = not self.adverbs.isdisjoint(v.SOFTENERS)
        self.world.use(*(word for word in self.predicate.adverbs if word.text in v.SOFTENERS))
        if link.quoted or self.verb_is_spent or words[0] is not self.predicate.verb or len(words) == 1:
            self.world.use(*words)
        self.world.facts.append(fact)
        if link.quoted and self.lemma in verbs.SETS_FACING and not fact.negated and not target.is_place:
            if link.name.startswith(ing_form(self.lemma)):
                self.world.facts.append(Fact(subject, "facing", target, fact.span, soft=fact.soft))
        return fact

    def describe(self, thing: Thing, value: str, words: list[Word]) -> None:
        if self.predicate.negation is None:
            thing.describe(value, self.world.span(words))
            self.world.use(*words)

    def qualities(self) -> None:
        if self.predicate.negation is not None or not self.predicate.qualities:
            return
        self.world.spend(len(self.subjects) * len(self.predicate.qualities), self.predicate.qualities[0])
        for quality in group_qualities(self.predicate.qualities):
            if quality.text in ("visible", "present", "ready", "close", "able"):
                self.world.use(*quality.words)
                continue
            for thing in self.subjects:
                apply_quality(self.mentions.memory, thing, quality)

    def place_adverbs(self) -> None:
        for word in self.predicate.adverbs:
            if word.text in ("left", "right", "away", "forward") and self.lemma in verbs.MOTIONS | {"face", "look"}:
                self.turn([word])
            elif word.text in ("together", "side by side"):
                if word.text == "together" and len(self.subjects) == 1:
                    self.world.use(word)
                    continue
                for a, b in self.neighbours():
                    self.add(a, Link("near" if word.text == "together" else "beside"), b, [word])
            elif word.text in _ADVERB_RELATIONS:
                self.near_topic(word)

    def near_topic(self, word: Word) -> None:
        """ "A bird flies overhead": above what the text was speaking of."""
        earlier = (things for things, is_topic in reversed(self.mentions.memory.recent) if is_topic)
        subjects = set(self.subjects)
        other = self.owner_of(self.subjects[0]) or next((t[0] for t in earlier if t[0] not in subjects), None)
        if other is not None and not other.is_place:
            for thing in self.subjects:
                self.add(thing, Link(_ADVERB_RELATIONS[word.text]), other, [word])

    def action(self) -> None:
        """A verb that went into no relation is a pose or an action, unless it only says where something is."""
        predicate, verb = self.predicate, self.predicate.verb
        assert verb is not None
        if self.lemma in ("rain", "snow"):
            self.weather([verb])
            return
        if predicate.objects and not self.is_activity():
            return
        links = self.lemma in verbs.LINKS and (predicate.qualities or self.lemma not in ("look", "turn"))
        placed = self.lemma in verbs.PLACEMENTS and (predicate.complements or self.lemma in ("see", "show", "picture"))
        for thing in self.subjects:
            posed = thing.is_animate and lexicon.attribute_key(self.participle()) == "pose"
            if not posed and (links or placed or self.lemma in verbs.POSTURES - {"lean"}):
                self.world.use(verb)
            elif self.lemma in ("want", "like", "need", "know", "think", "love", "hope", "say", "have", "do"):
                continue
            elif predicate.objects:
                self.describe(
                    thing,
                    f"{self.participle()} {read(predicate.objects[0]).noun}",
                    [verb, *read(predicate.objects[0]).noun_words],
                )
            else:
                self.describe(thing, self.participle(), [verb])
            thing.in_a_row |= self.lemma == "line" and thing.count != 1

    def is_activity(self) -> bool:
        """ "Playing tennis" and "doing a trick" name an action, though their objects are no things."""
        phrase = self.predicate.objects[0]
        return self.lemma in ("play", "do", "perform", "practice", "take") and bool(read(phrase).noun) and not phrase.of


def _multiply(thing: Thing, by: Thing) -> None:
    if isinstance(thing.count, int) and isinstance(by.count, int):
        thing.count *= by.count
    elif thing.count == 1:
        thing.count = by.count
