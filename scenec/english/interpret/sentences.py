"""Interpreting the sentences of either parser in the order of the text."""

from bisect import bisect_right
from collections import defaultdict

from scenec.base.records import replace
from scenec.english.interpret import (
    answers,
    appositions,
    backstory,
    echoes,
    identity,
    people,
    predicates,
    restrictions,
    rows,
    word_problems,
)
from scenec.english.interpret.memory import RECENT
from scenec.english.interpret.mention import Mention, Situation
from scenec.english.interpret.nominals import read_nominal
from scenec.english.interpret.noun_phrases import Mentions
from scenec.english.interpret.roles import MOST_PARTNERS, Role, roles_in
from scenec.english.interpret.world import Thing
from scenec.english.parse.phrases import Phrase, Predicate, Sentence
from scenec.english.parse.quantities import is_number
from scenec.english.parse.reattachment import reattach
from scenec.english.parse.vocabulary import DEFINITE, ELIDED_HEADS, POSSESSIVES, PRONOUNS
from scenec.english.parse.words import Word
from scenec.knowledge import adjectives, amounts, idioms, lexicon
from scenec.knowledge.amounts import Count
from scenec.knowledge.first_names import NAMES, bearer_of
from scenec.knowledge.lexicon.attributes import is_attribute
from scenec.knowledge.lexicon.inflection import SAME_IN_PLURAL

_BEFORE_PLACE_NAMES = ("in", "at", "from", "on", "over", "through")


def interpret(sentences: list[Sentence], mentions: Mentions) -> None:
    """Add the things and facts of the sentences to the world that the mentions are of."""
    world, said = mentions.world, None
    for sentence in map(reattach, word_problems.counts_first(answers.riddle_first(sentences))):
        first = sentence.phrases[0].words[0] if sentence.phrases else next((p.verb for p in sentence.predicates), None)
        world.mood, world.sentence_start = (first.mood, first.start) if first else ("told", world.sentence_start)
        first_thing, first_fact, topic = len(world.things), len(world.facts), mentions.memory.topic()
        said = echoes.complete(sentence, said)
        word_problems.drop_sums(sentence, world)
        backstory.set_aside(sentence)
        _SentenceReader(answers.completed(sentence, mentions), mentions).run()
        world.end_sentence(first_fact)
        if len(topic) == 1 and sentence.phrases and world.follows(sentence.phrases[0].words[0], (":",)):
            mentions.memory.list_members(topic[0], first_thing)
    world.mood = "told"


def _deny_predicates_of_neither(sentence: Sentence) -> None:
    """Move the "neither" of "neither the cat nor the dog is on the sofa" to the predicate: both are there."""
    for predicate in sentence.predicates:
        words = (
            predicate.subjects[0].words if predicate.subjects and (predicate.is_finite or predicate.after_be) else []
        )
        if len(words) > 2 and words[0].text == "neither" and words[1].text in DEFINITE:
            predicate.negation = words.pop(0)
        elif len(words) > 1 and words[0].text == "neither" and len(predicate.subjects) == 1 and words[-1].tag == "NOUN":
            predicate.negation, words[0] = words[0], replace(words[0], text="both")  # "neither boy"
        elif words and predicate.subjects[-1].conjunction == "nor" and predicate.subjects[0].name:
            predicate.negation = predicate.subjects[-1].head
        elif words and words[-1].text in ("none", "neither") and predicate.subjects[0].of:
            predicate.negation = words[-1]


class _SentenceReader:
    def __init__(self, sentence: Sentence, mentions: Mentions) -> None:
        self.sentence, self.mentions, self.found = sentence, mentions, mentions.found
        self.mood = mentions.world.mood
        _deny_predicates_of_neither(sentence)
        self.roles = roles_in(sentence, mentions.world)
        self.hosts = appositions.hosts_in(sentence)

    def run(self) -> None:
        due = self.predicates_by_last_phrase()
        for predicate in due[-1]:
            self.apply(predicate)
        lists: dict[Phrase, list[Thing]] = defaultdict(list)
        for index, phrase in enumerate(self.sentence.phrases):
            self.take_mood(phrase.head)
            rivals = self.the_one_before(index)
            noun = rivals[0].noun if rivals else self.later_noun(index) or self.earlier_noun(index)
            mention = Mention() if self.says_who(phrase) else self.resolve(phrase, noun, rivals)
            self.found[phrase] = mention
            self.share_qualities(phrase, mention)
            is_topic = self.is_topic(self.roles[phrase])
            is_spoken_of = self.mood == "spoken" and phrase.is_animate and phrase.words[0].text in POSSESSIVES
            self.mentions.memory.mention(mention.things, is_topic and not is_spoken_of)  # "Are you my mother?"
            self.mentions.note(phrase, mention.things, is_topic, self.is_addressed(phrase))
            listed = lists[phrase.first_conjunct or phrase]
            listed += mention.things
            if len(listed) > len(mention.things):  # "a cat and a dog ... they"
                self.mentions.memory.mention(listed, is_topic)
            for predicate in due[index]:
                self.apply(predicate)
        self.mentions.world.mood = self.mood
        if self.mood == "told":
            rows.line_up_in_turn(self.sentence, self.found, self.mentions.world)

    def take_mood(self, word: Word | None) -> None:
        """Read on in the sentence's mood, or as only supposed if the word is backstory."""
        self.mentions.world.mood = "supposed" if word and word.mood == "supposed" else self.mood

    def apply(self, predicate: Predicate) -> None:
        self.take_mood(predicate.anchor)
        predicates.apply(predicate, self.mentions)

    def predicates_by_last_phrase(self) -> dict[int, list[Predicate]]:
        """The predicates, by the index of the last phrase that each needs; -1 for those that need none.

        Each is applied as soon as it can be, since later phrases lean on it: "one is red, and the red one ...".
        """
        starts = [phrase.head.start for phrase in self.sentence.phrases]
        due: dict[int, list[Predicate]] = defaultdict(list)
        for predicate in self.sentence.predicates:
            lists = [predicate.subjects, predicate.objects, *(each.objects for each in predicate.complements)]
            last = max((phrases[-1].head.start for phrases in lists if phrases), default=-1)
            due[bisect_right(starts, last) - 1].append(predicate)
        return due

    def share_qualities(self, phrase: Phrase, mention: Mention) -> None:
        """Make the woman of "an old man and woman" old too."""
        first = phrase.first_conjunct
        is_bare = len(phrase.words) == 1 and phrase.head.tag == "NOUN" and phrase.conjunction == "and"
        if first and is_bare and mention.is_new and first.entry.kind == phrase.entry.kind in adjectives.SHARING_KINDS:
            said = read_nominal(first).qualities
            self.mentions.describe(
                mention.things, [q for q in said if lexicon.attribute_key(q.text) in adjectives.SHARED_KEYS]
            )

    def later_noun(self, index: int) -> str:
        """The noun that this phrase leaves to a later one, as in "two red and three green apples"; else ""."""
        phrases = self.sentence.phrases[index : index + MOST_PARTNERS]
        if (
            phrases[0].head.tag != "ONE"
            or phrases[0].head.text in ELIDED_HEADS
            or not read_nominal(phrases[0]).qualities
        ):
            return ""
        listed = (later for later in phrases if later.first_conjunct is (phrases[0].first_conjunct or phrases[0]))
        return next((read_nominal(later).noun for later in listed if later.head.tag in ("NOUN", "NOUNS")), "")

    def earlier_noun(self, index: int) -> str:
        """The noun of the bare "five" in "four marbles in one bag and five in the other"; else ""."""
        phrases = self.sentence.phrases
        if index < 2 or len(phrases[index].words) > 1 or not is_number(phrases[index].head.text):
            return ""
        counted, place = phrases[index - 2 : index]
        is_parallel = counted.words[0].tag == "NUM" and counted.head.tag == "NOUNS" and place.words[0].text == "one"
        return read_nominal(counted).noun if is_parallel and self.roles[phrases[index]].is_placed else ""

    def the_one_before(self, index: int) -> list[Thing]:
        """What a bare "the other" is set against: the "one basket" or "the red box" that plays the same part."""
        phrases, memory = self.sentence.phrases, self.mentions.memory
        if [word.text for word in phrases[index].words] not in (["the", "other"], ["another"]):
            return []
        for phrase in reversed(phrases[max(0, index - MOST_PARTNERS) : index]):
            things = self.found[phrase].things[:1]
            is_one_of_two = bool(things) and things[0].count == 1 and len(memory.by_noun[things[0].noun]) > 1
            is_one = phrase.words[0].text == "one" and phrase.head.tag == "NOUN"
            if (is_one or is_one_of_two) and self.roles[phrase].is_object == self.roles[phrases[index]].is_object:
                return things
        return []

    def says_who(self, phrase: Phrase) -> bool:
        """Let the phrase tell of one just named, if that is all it does."""
        hosts = self.found[self.hosts[phrase]].things if phrase in self.hosts else []
        memory = self.mentions.memory
        members = hosts[:1] if all(host.count == 1 for host in hosts) else memory.members(hosts[0], 1)
        for member in members:
            identity.relabel(memory, member, phrase)
            if isinstance(hosts[0].count, str):
                hosts[0].count = sum(host is self.hosts[phrase] for host in self.hosts.values())
        return bool(members)

    def is_addressed(self, phrase: Phrase) -> bool:
        """Whether it is the name of who is spoken to, as in "thank you, Pendo"."""
        is_said_of = self.roles[phrase].is_object or any(
            phrase in p.subjects for p in self.sentence.predicates[:RECENT]
        )
        return phrase.head.mood == "spoken" and phrase.head.tag == "NAME" and not is_said_of

    def is_topic(self, role: Role) -> bool:
        """Whether the sentence is about the phrase: its subject, or the object of "this is" or "the photo shows"."""
        empty = all(self.found.get(other, Mention()).role in ("dummy", "picture") for other in role.partners)
        return not role.is_object or (empty and not role.preposition)

    def partners(self, role: Role) -> list[Thing]:
        """The things already known that the phrase is related to."""
        others = [*role.partners, *(inner for other in role.partners for inner in other.of[:MOST_PARTNERS])]
        things = [
            thing for other in others if other in self.found for thing in self.found[other].things[:MOST_PARTNERS]
        ]
        wholes = {thing.whole for thing in things if role.is_object and role.preposition not in ("in", "of")}
        things = [thing for thing in things if thing not in wholes]  # "the smallest of the boxes is on the biggest"
        later = (self.mentions.memory.by_name.get(other.core.head.text) for other in others if other not in self.found)
        return things + [thing for thing in later if thing]

    def resolve(self, phrase: Phrase, later_noun: str, rivals: list[Thing]) -> Mention:
        """What the phrase names, which is none of the rivals; an empty mention if it names nothing to draw."""
        role, head, world = self.roles[phrase], phrase.head, self.mentions.world
        partners = [*rivals, *self.partners(role)]
        if role.is_dummy or (head.text == "it" and role.label and self.only_presents(role.label)):
            return Mention(self.mentions.memory.speakers.get(PRONOUNS.get(head.text, ""), []), role="dummy")
        if role.is_label and partners and identity.is_label(phrase):
            self.add_peers(phrase, partners[-1])
            self.mentions.give_owner(phrase, partners[-1])
            return Mention(partners[-1:] if phrase.name or role.is_subject else [])
        if role.label and role.label.name and head.text in NAMES:
            partners += people.not_called(self.mentions.memory, role.label.name)
        if (role.is_agent and head.tag == "PRON") or (role.is_lifeless and head.text == "it"):
            partners += self.mentions.memory.rivals(of_a_being=not role.is_lifeless or head.text != "it")
        if head.text == "them" and role.preposition in ("in", "into"):  # "rake leaves, and a dog jumps in them"
            partners += self.mentions.memory.rivals(of_a_being=False)
        if role.restriction:
            partners += restrictions.ruled_out(phrase, role.restriction, self.mentions.memory)
        if [word.text for word in phrase.words] in (["the", "one"], ["the", "ones"]):
            partners += restrictions.rivals_of_the_one(phrase, self.mentions.memory)
        first = self.found.get(phrase.first_conjunct, Mention()).things if phrase.first_conjunct else []
        # The "no" of "no cats or dogs" reaches the dogs; that of "no cats and a dog" does not.
        shares_denial = phrase.conjunction in ("or", "nor") or phrase.words[0].tag not in ("DET", "NUM")
        shares_denial &= not world.follows(phrase.words[0], ("only", "just"))
        denied = role.is_denied or bool(first and first[0].is_absent and shares_denial)
        if phrase.conjunction == "or" and first and not denied and world.mood == "told":
            world.warn(phrase.words, "a picture cannot show 'or', so only the first choice was kept")
            return Mention()
        if self.names_no_thing(phrase, role, partners) or self.arrange(phrase, partners, role):
            return Mention()
        said = self.sentence.predicates
        is_alone = len(self.sentence.phrases) == 1 and not any(p.verb or p.complements or p.qualities for p in said)
        known = (role.is_shown, role.is_worn, role.is_from_the_right, role.is_compared, role.is_in_a_row, is_alone)
        is_listed = world.follows(phrase.words[0], ("and",))
        count: Count | None = "some" if (role.is_plural or phrase.is_several) and head.text in SAME_IN_PLURAL else None
        situation = Situation(
            [*partners, *first[:MOST_PARTNERS]],
            role.preposition,
            self.is_topic(role),
            denied,
            *known,
            role.is_taken,
            role.is_share,
            count,
            later_noun or word_problems.noun_left_out(phrase, role.verb, partners, world),
            is_of_things=role.is_of_things,
            doers=[thing for doer in role.doers for thing in self.found.get(doer, Mention()).things[:MOST_PARTNERS]],
            is_elsewhere=role.is_placed and is_listed,
            is_listed=is_listed,
            is_posed=role.is_posed,
        )
        return self.mentions.resolve(phrase, situation)

    def names_no_thing(self, phrase: Phrase, role: Role, partners: list[Thing]) -> bool:
        """Whether it is a town's name, the team that someone is on, or the hands that are held."""
        head = phrase.head
        is_membership = role.preposition in ("on", "in", "from") and lexicon.singular(head.text) in idioms.MEMBERSHIPS
        if (is_membership and partners and not phrase.of) or (role.is_label and head.text == idioms.HANDS):
            self.mentions.world.use(*phrase.words)
            return True
        is_person = bearer_of(head.text) or head.text in self.mentions.memory.by_name
        return head.tag == "NAME" and role.preposition in _BEFORE_PLACE_NAMES and not is_person

    def add_peers(self, label: Phrase, thing: Thing) -> None:
        """Bring in the two other boys of "Tom is the tallest of three boys"."""
        peers = read_nominal(label.of[0]) if label.of else None
        memory = self.mentions.memory
        is_new = peers and not (peers.is_definite and memory.definite(peers, ()))
        if peers and is_new and peers.noun and isinstance(peers.count, int) and peers.count > 1:
            memory.add(Thing(peers.noun, memory.world.span(peers.noun_words), peers.count - 1, is_counted=True))
            if thing.is_guessed:
                memory.rename(thing, peers.noun)

    def only_presents(self, label: Phrase) -> bool:
        """Whether the "it" before this phrase stands for nothing, as in "It was the mitten!" after a dog."""
        entry, known = label.entry, self.mentions.memory.pronoun("it", ())
        is_concrete = entry.known and entry.kind != "abstract" and not is_attribute(label.head.text) and not label.name
        if not (is_concrete and known) or known[0].is_guessed:
            return False
        is_akin = known[0].noun in (entry.word, *entry.broader) or entry.word in known[0].entry.broader
        return known[0].kind != entry.kind or (label.is_definite and not is_akin and entry.kind == "animal")

    def arrange(self, phrase: Phrase, things: list[Thing], role: Role) -> bool:
        """Set out the things that are "in a row" or "in a pile"; False if the phrase is none of those."""
        if role.preposition in ("in", "into") and word_problems.divide(phrase, things, self.mentions.memory):
            return True
        if role.preposition not in ("in", "into") or phrase.of or phrase.words[0].text == "each":
            return False
        world, head = self.mentions.world, phrase.head
        way = amounts.ARRANGEMENTS.get(" ".join(word.text for word in phrase.words[-2:]))
        way = way or amounts.ARRANGEMENTS.get(lexicon.singular(head.text))
        things = list(
            dict.fromkeys(thing.whole if thing.whole in things and thing.whole else thing for thing in things)
        )
        is_several = len(things) > 1 or any(thing.count != 1 for thing in things)
        if not way or not things or not (is_several or way in amounts.IN_ORDER):
            return False
        world.use(*phrase.words)
        if len(phrase.words) == 1 and way == amounts.ROW and head.text in amounts.ROWS_OF_PEOPLE:
            way = amounts.QUEUE  # "waiting in line"
        if world.mood == "told" and not (head.text in amounts.RINGS and role.is_before_around):
            for thing in things:
                thing.arrange = way
            if way in amounts.IN_ORDER:
                rows.line_up(world, things)
        return True
