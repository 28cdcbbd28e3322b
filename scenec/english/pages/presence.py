"""Who is on a page: those that it names, and whoever speaks, listens, asks or searches, but not what is sought."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from scenec.english.interpret import people
from scenec.english.interpret.noun_phrases import Mentions
from scenec.english.interpret.world import Fact, Thing
from scenec.english.pages.record import Pages
from scenec.english.pages.wording import Wording
from scenec.english.parse.phrases import Phrase, Predicate, Sentence
from scenec.english.parse.words import Text, Word
from scenec.knowledge import relation_names as rel
from scenec.knowledge import stories, verbs
from scenec.knowledge.prepositions import PREPOSITIONS

_END_OF_SENTENCE = re.compile(r"[.!?]")
_CALLED = re.compile(r",\s*\w+\s*[.!?,]|[\"“‘']\s*\w+\s*[,!]")  # the Tom of "Tom, come here" and "Why, Tom?"


class Presence:
    def __init__(self, mentions: Mentions, book: Pages) -> None:
        self.mentions, self.book, self.world = mentions, book, mentions.world
        self.sought: set[Thing] = set()
        self.seeker: Thing | None = None  # who searched on the page before
        self._characters: set[Thing] = set()
        self._noted = 0  # namings

    def recall(self) -> None:
        """Let "they" on a new page stand for the characters on the page before. A fish that is caught is none."""
        memory, earlier = self.mentions.memory, self.world.namings[self._noted :]
        self._noted += len(earlier)
        self._characters |= {n.thing for n in earlier if n.is_topic or n.thing.name or n.thing.kind == "person"}
        prey = {fact.object for fact in self.book.last.facts if fact.quoted} - self._characters
        beings = [being for being in self.book.last.beings if being not in prey]
        if len(beings) > 1 and not any(narrator in beings for narrator in memory.speakers.get("i", ())):
            memory.mention(beings, is_topic=False)

    def cast(self, text: Text, sentences: Sequence[Sentence], wording: Wording, speakers: list[Thing]) -> list[Thing]:
        """Return what the page that has just been read shows. Those who speak or search are set to doing so."""
        if not text.words:
            return []
        predicates = [predicate for sentence in sentences for predicate in sentence.predicates]
        self.sought |= set(self._asked_after(text))
        missing = self._missing(predicates)
        self.mentions.memory.forget(missing - self.sought)
        cast = [thing for thing in self.book.named(speakers) if thing not in missing]
        cast += [thing.owner for thing in cast if thing.kind == "body part" and thing.owner]  # "on Ben's shoulder"
        cast += self._search(text.words[0], predicates, wording, cast)
        cast += self._conversation(speakers, cast)
        cast += self._questioner(text.words[0], wording, cast)
        cast += self._owner(text.words[0], wording, cast)
        cast += self._signs(text, wording, cast)
        self.sought -= {fact.subject for fact in self._facts() if not fact.negated}
        return list(dict.fromkeys(thing for thing in cast if not (self.seeker and thing in self.sought)))

    def _facts(self) -> list[Fact]:
        return self.world.facts[self.book.first_fact :]

    def _things(self, phrases: Sequence[Phrase]) -> list[Thing]:
        found = self.mentions.found
        return [thing.whole or thing for phrase in phrases if phrase in found for thing in found[phrase].things]

    def _is_idle(self, being: Thing) -> bool:
        deeds = (f for f in self._facts() if f.quoted or f.kind.in_hand or f.kind.as_mount)
        is_posed = any(look.key in ("pose", "action") for look in being.attributes.values())
        return not is_posed and not any(being in fact.things for fact in deeds)

    def _do(self, being: Thing, words: str, other: Thing | None, at: Word) -> None:
        span = self.world.span([at])
        if other is None:
            being.describe(words, span)
        else:
            self.world.facts.append(Fact(being, words, other, span, quoted=True, moment=self.world.moment))

    def _asked_after(self, text: Text) -> Iterator[Thing]:
        """Yield the rat of "Where is the rat?"."""
        namings = self.world.namings[self.book.first_naming :]
        for words in (words for words in text.sentences if words[0].text in stories.ASKING_WHERE):
            is_of_a_place = not any(word.tag.startswith("V") for word in words)  # not "Where is Tom going?"
            yield from (n.thing for n in namings if is_of_a_place and words[0].start <= n.start <= words[-1].start)

    def _missing(self, predicates: Sequence[Predicate]) -> set[Thing]:
        """Return those of whom the page only says that they are not there."""
        bare = (p for p in predicates if p.negation and not (p.verb or p.objects or p.qualities))
        start = predicates[0].subjects[0].words[0].start if predicates and predicates[0].subjects else 0
        denied = {
            thing
            for predicate in bare
            for thing in self._things(predicate.subjects)
            if thing in self.sought or (thing.is_animate and thing.owner and thing.span.start >= start)  # "her mother"
        }
        denied |= {t for p in predicates for t in self._things(p.subjects) if t.has_left and t.is_supposed}  # "is gone"
        return denied - {thing for f in self._facts() if not (f.negated or f.is_ownership) for thing in f.things}

    def _hiding_places(self, predicates: Sequence[Predicate]) -> Iterator[tuple[str, Thing]]:
        """Yield the relation and the bed of "Is it under the bed?", unless the page goes on to put something there."""
        taken = {fact.object for fact in self._facts() if not fact.negated and not fact.kind.owns}
        for predicate in (p for p in predicates if p.verb is None or p.lemma in verbs.ACTIONS_OF_BEINGS):
            for each in (each for each in predicate.complements if each.preposition.text in PREPOSITIONS):
                end = _END_OF_SENTENCE.search(self.world.source.text, each.preposition.end)
                is_asked = each.preposition.mood in ("supposed", "spoken") and end is not None and end[0] == "?"
                is_denied = predicate.negation and not self.sought.isdisjoint(self._things(predicate.subjects))
                for thing in self._things(each.objects) if is_asked or is_denied else ():
                    if not (thing.is_place or thing.is_attached or thing in taken):
                        yield PREPOSITIONS[each.preposition.text], thing

    def _search(self, at: Word, predicates: Sequence[Predicate], wording: Wording, cast: list[Thing]) -> list[Thing]:
        """Return whoever is looking for something or has just found it, and where they look."""
        before, self.seeker = self.seeker, None
        places = list(self._hiding_places(predicates))
        found = {fact.subject for fact in self._facts() if not fact.negated}
        is_asking = wording.has(stories.ASKING_WHERE) and bool(self.sought - found)
        if not (places or is_asking or wording.has(stories.NOT_FINDING)):
            return self._finder(before, at, cast)
        candidates = [*cast, *filter(None, [before]), *self.book.last.beings]
        seeker = next((thing for thing in candidates if thing.is_animate and thing not in self.sought), None)
        if seeker is None and (places or wording.tells(stories.FIRST_PERSON)):
            seeker = people.speakers(self.mentions.memory, "i", at)[0]
        if seeker is None:
            return []
        self.seeker, spots = seeker, places[-1:]
        if self._is_idle(seeker):
            deeds = [(stories.LOOKING.get(relation, stories.LOOKING_AT), thing) for relation, thing in spots]
            words, spot = deeds[0] if deeds else (stories.SEARCHING, None)
            self._do(seeker, words, spot, at)
        return [seeker, *(thing for _, thing in places)]

    def _finder(self, seeker: Thing | None, at: Word, cast: list[Thing]) -> list[Thing]:
        found = next((thing for thing in cast if thing in self.sought), None)
        if seeker is None or found is None:
            return []
        self.sought.discard(found)
        if self._is_idle(seeker):
            self._do(seeker, stories.LOOKING_AT, found, at)
        if seeker.kind == "person" and not any(look.key == "expression" for look in seeker.attributes.values()):
            self._do(seeker, stories.HAPPY, None, at)
        return [seeker]

    def _conversation(self, speakers: list[Thing], cast: list[Thing]) -> list[Thing]:
        """Return who is called by name, or was on the page before and is spoken of, or is spoken to by a newcomer."""
        text, near = self.world.source.text, self.book.last.beings
        others = [
            naming.thing
            for naming in self.world.namings[self.book.first_naming :]
            if speakers and naming.thing.is_animate and not (naming.thing.is_supposed or naming.thing in self.sought)
            if naming.thing in near or any(_CALLED.match(text, max(0, naming.start - back)) for back in (1, 2))
        ]
        is_alone = len({thing for thing in (*cast, *others) if thing.is_animate}) == 1
        if is_alone and speakers and speakers[0].kind == "person" and speakers[0] not in near:
            others = [being for being in near if being.kind == "person" and being not in self.sought][:1]
        for speaker in (speaker for speaker in speakers[-1:] if speaker.kind == "person" and self._is_idle(speaker)):
            listeners = (thing for thing in (*cast, *others) if thing.is_animate and thing is not speaker)
            listener = next((thing for thing in listeners if thing.count == 1 and self._is_idle(thing)), None)
            at = Word("", "", speaker.span.start, speaker.span.end)
            if listener and listener.kind == "person":
                self._do(speaker, stories.TALKING_TO, listener, at)
            else:
                self._do(speaker, stories.TALKING, None, at)
                self.world.facts += [Fact(speaker, rel.FACING, listener, speaker.span)] if listener else []
        return others

    def _questioner(self, at: Word, wording: Wording, cast: list[Thing]) -> list[Thing]:
        """Return the narrator of a page that only asks something of themselves, or of the reader."""
        is_known = "i" in self.mentions.memory.speakers
        is_musing = wording.tells(stories.FIRST_PERSON)
        if at.mood not in ("granted", "supposed") or self.seeker or not wording.narration.endswith("? "):
            return []
        if not (is_musing or (is_known and not cast and wording.tells(stories.SECOND_PERSON))):
            return []
        narrator = people.speakers(self.mentions.memory, "i", at)[0]
        if self._is_idle(narrator):
            self._do(narrator, stories.WONDERING if is_musing else stories.ASKING, None, at)
        return [narrator]

    def _owner(self, at: Word, wording: Wording, cast: list[Thing]) -> list[Thing]:
        """Return the narrator of a page that only tells of "my" things, and put them in any that are clothes."""
        if (
            not wording.tells(stories.OWN)
            or not cast
            or self._facts_place_something()
            or any(t.is_animate for t in cast)
        ):
            return []
        narrator = people.speakers(self.mentions.memory, "i", at)[0]
        for thing in (thing for thing in cast if thing.is_speakers and thing.owner is not narrator):
            self.world.own(narrator, thing, [at])
        return [narrator]

    def _facts_place_something(self) -> bool:
        return any(fact.kind.places_subject for fact in self._facts())

    def _signs(self, text: Text, wording: Wording, cast: list[Thing]) -> list[Thing]:
        """Return the sun for a sunny day, lightning for thunder and a cake for a birthday, unless the page has them."""
        nouns = {noun for words, noun in stories.SIGNS.items() if wording.tells([words])}
        self.world.use(*(word for word in text.words if word.text in stories.SIGNS))
        span, there = self.world.span(text.words), {word for thing in cast for word in thing.noun.split()}
        return [self.book.prop(noun, span) for noun in sorted(nouns) if there.isdisjoint(noun.split())]
