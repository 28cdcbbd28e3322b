"""What a noun phrase names: new things, or things already mentioned."""

from scenec.base import limits
from scenec.base.records import replace
from scenec.english.interpret import people, word_problems
from scenec.english.interpret.memory import RECENT, Memory, clashes, may_be_called, size_of
from scenec.english.interpret.mention import Mention, Situation
from scenec.english.interpret.nominals import Nominal, Quality, group_qualities, is_called_by_noun, read_nominal
from scenec.english.interpret.qualities import apply_quality
from scenec.english.interpret.stand_ins import StandIn
from scenec.english.interpret.world import Fact, Naming, Thing, World
from scenec.english.parse.phrases import Phrase, Sentence
from scenec.english.parse.quantities import LARGEST_COUNT
from scenec.english.parse.vocabulary import PRONOUNS, SPEAKERS
from scenec.english.parse.words import Word
from scenec.knowledge import amounts, comparisons, framing, idioms, kinship, lexicon, parts
from scenec.knowledge import relation_names as rel
from scenec.knowledge.amounts import COLLECTIVES, Count
from scenec.knowledge.lexicon.inflection import SAME_IN_PLURAL, is_plural_only
from scenec.knowledge.lexicon.nouns import is_everyday
from scenec.knowledge.wordlists import wordset

_THIRD_PERSONS = ("he", "she", "it", "they")
_KINDS_OF_CONTENTS = ("food", "plant", "thing", "region", "animal", "person", "clothing", "vehicle")
_WHOLE_GROUP = wordset("each all both either") | amounts.WHOLE_GROUPS


class Mentions:
    """Resolves noun phrases, and keeps what each was found to name."""

    def __init__(self, world: World) -> None:
        self.world = world
        self.memory = Memory(world)
        self.found: dict[Phrase, Mention] = {}
        self.ranked_noun = ""  # that of the last subject, if it had a rank
        self.question: Sentence | None = None  # the sentence before, if it was an open question

    def resolve(self, phrase: Phrase, situation: Situation) -> Mention:
        """What the phrase names. New things are added to the world."""
        nominal = read_nominal(phrase)
        if phrase.head.tag == "PRON":
            mention = self._pronoun(phrase, situation)
        elif phrase.head.tag == "NAME":
            mention = self._name(phrase, situation)
        else:
            mention = StandIn(self, phrase, nominal, situation).resolve() or self.noun(phrase, nominal, situation)
        if phrase.naming and mention.things:
            self.world.use(phrase.naming[0])
            self.memory.give_name(mention.things[-1], phrase.naming[1:])
        for thing in mention.things if self.world.mood == "told" else ():
            (thing.whole or thing).is_supposed = False
        mention.is_each |= not nominal.determiners.isdisjoint({"each", "every"})
        is_each_side = mention.side[-1:] == [phrase.head] and lexicon.singular(phrase.head.text) == framing.SIDE
        mention.is_both = not nominal.determiners.isdisjoint({"both", "each", "either"} if is_each_side else {"both"})
        mention.is_both |= phrase.head.text in ("everyone", "everybody") and len(mention.things) == 1
        self.found[phrase] = mention
        return mention

    def resolve_all(self, phrases: list[Phrase], situation: Situation) -> Mention:
        """One mention with the things of all the phrases."""
        found = [self.resolve(phrase, situation) for phrase in phrases]
        return replace(found[0], things=[thing for mention in found for thing in mention.things])

    def note(self, phrase: Phrase, things: list[Thing], is_topic: bool, is_addressed: bool = False) -> None:
        """Record where the text mentions these things."""
        world = self.world
        is_granted = phrase.head.tag != "PRON" and (
            phrase.is_definite or self.found[phrase].is_each or world.mood == "granted"
        )
        for thing in things[:RECENT]:
            thing.is_granted |= is_granted and thing.kind != "body part"
            is_shown = world.mood == "told" or (is_addressed and not thing.is_supposed)
            world.namings.append(
                Naming(phrase.head.start, thing, is_topic and world.mood == "told", is_shown, is_granted)
            )

    def describe(self, things: list[Thing], qualities: list[Quality]) -> None:
        things = [thing for thing in things if thing.is_supposed or self.world.mood == "told"]
        for quality in qualities:
            self.world.spend(len(things), quality.words[0])
            for thing in things:
                apply_quality(self.memory, thing, quality)

    def _new(self, noun: str, words: list[Word], count: Count = 1) -> Thing:
        self.world.use(*words)
        return self.memory.add(Thing(noun, self.world.span(words), count))

    def _pronoun(self, phrase: Phrase, situation: Situation) -> Mention:
        word = phrase.head
        pronoun = PRONOUNS.get(word.text, "this")
        if pronoun == "each other":
            return Mention(role="each other")
        if phrase.of:  # "none of the cats"
            count: Count | None = "some" if phrase.of[0].head.text in SAME_IN_PLURAL else None
            return self.resolve_all(phrase.of, replace(situation, is_denied=False, count=count))
        if word.text in idioms.UNTOLD and situation.is_topic:
            self.world.warn([word], f"it is not clear what '{word.raw}' stands for", "name the thing")
        is_unreal_speaker = pronoun in SPEAKERS and self.world.mood != "told"
        if is_unreal_speaker or pronoun in ("this", "nothing") or word.text.endswith(("self", "selves")):
            return Mention(role="dummy")
        if pronoun in SPEAKERS:
            return Mention(people.speakers(self.memory, pronoun, word))
        if word.text in ("everyone", "everybody") and (everyone := people.everyone(self.memory)):
            return Mention(everyone)
        way = situation.preposition
        if pronoun in _THIRD_PERSONS and (things := self.memory.pronoun(pronoun, situation.partners, way)):
            people.learn_sex(things, pronoun)
            return Mention(things)
        if pronoun in idioms.NOUN_OF_PRONOUN and word.text != "them":
            count = "some" if word.text in ("they", "everyone", "everybody") else 1
            person = people.new_being(self.memory, idioms.NOUN_OF_PRONOUN[pronoun], [word], count)
            person.is_absent = pronoun == "nobody" or (situation.is_denied and word.text == "anyone")
            return Mention([person], is_new=True)
        if not situation.is_topic:
            self.world.warn([word], f"it is not clear what '{word.raw}' stands for", "name the thing")
        return Mention(role="dummy")

    def _name(self, phrase: Phrase, situation: Situation) -> Mention:
        member = people.member_of_row(self.memory, phrase.name) if situation.is_topic else None
        is_a_species = len(phrase.name) == 1 and lexicon.noun(phrase.head.text).kind == "animal"
        is_sized = phrase.words[0].is_capitalised and lexicon.attribute_key(phrase.words[0].text) in ("size", "age")
        name = phrase.words if is_a_species and is_sized else phrase.name  # Little Bear is not Mr Bear
        thing, is_new = (member, False) if member else people.named(self.memory, name)
        self.describe([thing], group_qualities([word for word in phrase.words if word.tag != "NAME"]))
        return Mention([thing], is_new=is_new)

    def noun(self, phrase: Phrase, nominal: Nominal, situation: Situation) -> Mention:
        """What a phrase with an ordinary noun names, with its qualities, owner and "of" phrase applied."""
        nominal = _in_plain_words(phrase, nominal, situation)
        nominal = self._with_ranked_noun(self._with_whole(phrase, nominal), situation)
        points_back = (nominal.is_definite or not nominal.noun) and not nominal.qualities
        is_whole = phrase.head.text in _WHOLE_GROUP or (not nominal.noun and phrase.words[0].text in ("each", "every"))
        if is_whole and points_back and len(nominal.noun_words) < 2:
            things = self.memory.pronoun("they", situation.partners)
            self.world.use(*(phrase.words if things else ()))
            if things or phrase.head.text not in idioms.OF_PEOPLE:
                return Mention(things)
        if _only_says_for_whom(phrase) and phrase.owner:
            self.world.use(*phrase.owner.words)
            phrase = replace(phrase, owner=None)
        if kind := self._kind_of_clothing(phrase, situation):
            self.world.use(*kind)
            nominal, phrase = replace(nominal, noun=f"{kind[-1].text} {nominal.noun}"), replace(phrase, owner=None)
        if (phrase.owner or nominal.possessor) and not (nominal.noun or nominal.qualities):  # "Leo's is blue"
            nominal = replace(nominal, noun=self._last_possession())
        owners = self._owners(phrase, nominal, situation)
        is_lacked = situation.preposition == "without" and bool(owners) and not self.memory.by_noun[nominal.noun]
        denied = nominal.is_denied or (situation.is_denied and not nominal.is_definite) or is_lacked
        is_more = not nominal.noun and phrase.words[0].text.endswith("as many")  # "twice as many" are new ones
        known = [] if is_more or (denied and not nominal.is_other) else self._known(nominal, situation, owners)
        things = known or self._introduce(phrase, nominal, situation)
        if things and not known and not denied:
            things = self._with_those_before(things[0], nominal, situation)
        if not things:
            return self.resolve_all(phrase.of, situation) if phrase.of else Mention()  # "a game of frisbee"
        self.world.use(*nominal.noun_words, *nominal.grammar_words)
        things[0].is_absent |= denied and not known
        things[0].pointer = nominal.pointer or things[0].pointer
        things[0].is_speakers |= nominal.possessor in SPEAKERS
        things[0].is_called_so |= is_called_by_noun(phrase) and (
            phrase.head.start > self.world.sentence_start or kinship.is_pet_name(nominal.noun)
        )
        self.describe(things, nominal.qualities)
        for owner in owners[:1] if things[0].count == 1 else owners:
            self.world.own(owner, things[0], phrase.words, is_vague=bool(nominal.possessor))
        if phrase.of:
            self._relate_to_of_phrase(things[0], phrase, situation)
        return Mention(things, is_new=not known)

    def _with_whole(self, phrase: Phrase, nominal: Nominal) -> Nominal:
        """The nominal with the food that a bare "a slice" or "two pieces" is of, if the text has named one."""
        if nominal.noun not in amounts.COUNTED_PORTIONS or phrase.of or nominal.is_definite:
            return nominal
        food = next((thing.noun for thing in self.world.things[:-RECENT:-1] if thing.kind == "food"), "")
        portion = Quality(nominal.noun, nominal.noun_words)
        return replace(nominal, noun=food, qualities=[*nominal.qualities, portion]) if food else nominal

    def _with_ranked_noun(self, nominal: Nominal, situation: Situation) -> Nominal:
        """The nominal with the noun that a bare "the second" takes from "the first plate"."""
        if not situation.is_topic:
            return nominal
        if nominal.rank and not nominal.noun and nominal.is_definite:
            return replace(nominal, noun=self.ranked_noun)
        self.ranked_noun = nominal.noun if nominal.rank else ""
        return nominal

    def give_owner(self, label: Phrase, thing: Thing) -> None:
        """Apply the owner in "it is Tom's hat" or "she is my sister"."""
        nominal = read_nominal(label)
        thing.is_speakers |= nominal.possessor in SPEAKERS
        for owner in self._owners(label, nominal, Situation())[:1] if self.world.mood == "told" else ():
            if owner is not thing:
                self.world.own(owner, thing, label.words, is_vague=True)

    def _kind_of_clothing(self, phrase: Phrase, situation: Situation) -> list[Word]:
        """The words of an owner that only names a kind of clothing: "a chef's hat" needs no chef."""
        owner = phrase.owner
        if not (situation.is_worn and owner and owner.head.tag == "NOUN" and len(owner.words) == 2):
            return []
        is_calling = (
            owner.entry.kind == "person" and not owner.entry.implies and owner.words[0].text in ("a", "an", "the")
        )
        return owner.words if is_calling and not self.memory.by_noun[owner.head.text] else []

    def _owners(self, phrase: Phrase, nominal: Nominal, situation: Situation) -> list[Thing]:
        if phrase.owner is None:
            if nominal.possessor not in _THIRD_PERSONS:
                return self._speakers_who_own(phrase, nominal) if self.world.mood == "told" else []
            owners = self._possessors(nominal, situation)
            if owners and (child := people.child_meant(self.world, owners[0], nominal.noun)):
                owners = [child]
            is_a_beast = bool(owners) and owners[0].kind == "animal" and owners[0] not in situation.doers
            if is_a_beast and nominal.noun in idioms.ONLY_OF_PEOPLE:  # "a cat on her lap"
                owners = [
                    people.new_being(
                        self.memory, idioms.NOUN_OF_PRONOUN.get(nominal.possessor, idioms.PERSON), phrase.words[:1]
                    )
                ]
            people.learn_sex(owners, nominal.possessor)
            return owners
        owners = self.resolve(phrase.owner, Situation()).things
        self.memory.mention(owners, is_topic=True)
        return owners

    def _possessors(self, nominal: Nominal, situation: Situation) -> list[Thing]:
        """Who the "his", "her", "its" or "their" before a noun stands for."""
        pronoun, kind = nominal.possessor, lexicon.noun(nominal.noun).kind
        if kind == "body part" and may_be_called(pronoun, doers := list(situation.doers)):  # "held Jack in his hand"
            return doers
        is_underfoot = situation.preposition in idioms.ONTO_ANOTHER and nominal.noun in idioms.NOT_UNDER_ONESELF
        if is_underfoot and (others := self.memory.pronoun(pronoun, situation.partners)):
            return others
        only = [thing for thing in situation.partners if thing.is_animate] if len(situation.partners) == 1 else []
        is_kept = situation.preposition == "with" or (situation.is_listed and situation.is_topic)  # "and her foal"
        is_kept |= bool(only) and only[0].kind == "person" and kind not in ("body part", "person")  # "in her cot"
        found = only if is_kept and may_be_called(pronoun, only) else self.memory.pronoun(pronoun, ())
        whole = found[0].owner if len(found) == 1 and pronoun == "it" else None
        is_wholes = whole and all(parts.is_natural_part(word, whole.entry) for word in (found[0].noun, nominal.noun))
        return [whole] if whole and is_wholes else found  # "the roof of the house is red and its door is green"

    def _last_possession(self) -> str:
        """The noun of the last thing that someone could own."""
        return next((t.noun for t in self.world.things[:-RECENT:-1] if t.kind != "person" and not t.is_place), "")

    def _speakers_who_own(self, phrase: Phrase, nominal: Nominal) -> list[Thing]:
        """My dog can be drawn without me, but my head cannot."""
        if nominal.possessor and lexicon.noun(nominal.noun).kind == "body part":
            return people.speakers(self.memory, nominal.possessor, phrase.words[0])
        return self.memory.speakers.get(nominal.possessor, [])

    def _known(self, nominal: Nominal, situation: Situation, owners: list[Thing]) -> list[Thing]:
        """The things already mentioned that the phrase names; none if it brings new ones."""
        memory, noun = self.memory, nominal.noun
        if owners:
            noun = noun or self._last_possession()
            owned = (fact.object for fact in self.world.recent_facts() if fact.subject is owners[0])
            kept = (thing for thing in reversed(memory.by_noun[noun][-RECENT:]) if thing.owner is owners[0])
            fitting = [t for t in (*owned, *kept) if noun in (t.noun, *t.entry.synonyms) and not clashes(nominal, t)]
            unowned = [t for t in memory.by_noun[noun][-1:] if t.is_speakers and nominal.possessor in SPEAKERS]
            is_one_of_them = fitting and fitting[0].count != 1 and not (nominal.is_plural or nominal.noun_words)
            return memory.members(fitting[0], 1) if is_one_of_them else (fitting or unowned)[:1]
        if situation.is_compared and noun:
            return memory.definite(replace(nominal, count=None), ())
        is_contrasted = situation.preposition == "than" and not (noun or nominal.is_definite)  # "than blue ones"
        if not nominal.determiners.isdisjoint(comparisons.MORE) or (is_contrasted and nominal.qualities):
            return []
        if total := word_problems.counted_again(nominal, situation, memory):
            return total
        if noun and lexicon.noun(noun).is_place:
            same = [place for place in memory.by_noun[noun][-1:] if not place.is_absent]
            return same or (memory.definite(nominal, ()) if nominal.is_definite else [])
        if not noun and not nominal.determiners.isdisjoint({"former", "latter"}):
            pair = sorted(memory.last_two(()), key=lambda thing: thing.span.start)
            return pair[:1] if "former" in nominal.determiners else pair[1:]
        return self._picked(nominal, situation)

    def _picked(self, nominal: Nominal, situation: Situation) -> list[Thing]:
        """The earlier things or members that "the", "one", "another" or a rank picks out."""
        memory, noun = self.memory, nominal.noun
        group = memory.latest_group(noun)
        named = replace(nominal, noun=noun or memory.latest_noun(nominal, situation.is_topic))
        if not noun and situation.is_of_things and lexicon.noun(named.noun).kind == "person":  # "this one is red"
            named = replace(named, noun=(memory.latest_things() or named).noun)
        if nominal.rank and (nominal.is_definite or not (noun or nominal.determiners)):
            group = (not noun and memory.divided_group("")) or group  # "the first has two buns, the second three"
            is_reversed = situation.is_from_the_right and group is not None and isinstance(group.count, int)
            rank = int(group.count) + 1 - nominal.rank if group and is_reversed else nominal.rank
            ranks = [*nominal.earlier_ranks, rank]
            if "every" in nominal.determiners and group and isinstance(group.count, int) and rank > 0:
                ranks = list(range(rank, min(group.count, limits.DRAWN_OBJECTS) + 1, rank))
            picked = [t for r in ranks for t in memory.ranked(noun or (group or named).noun, r, nominal.count)]
            for thing in (thing for thing in picked if thing.whole):
                thing.is_ranked = True
            return picked
        is_only_a_count = not (noun or nominal.determiners or nominal.qualities) and situation.is_alone
        if group and is_only_a_count and group.count == "some" and isinstance(nominal.count, int):
            group.count, group.is_counted = nominal.count, True  # "Count the stars. There are seven."
            return [group]
        return self._members(named, nominal, situation)

    def _members(self, named: Nominal, nominal: Nominal, situation: Situation) -> list[Thing]:
        """The same with no rank. `named` is the nominal with the noun that it leaves out."""
        memory, noun = self.memory, nominal.noun
        group = (nominal.is_other and situation.is_topic and memory.divided_group(noun)) or memory.latest_group(noun)
        if group and not noun and group.kind == "person" and situation.is_of_things:  # "one is red"
            group = memory.latest_things() or group
        is_unlike = group is not None and clashes(nominal, group)  # "two red and one green"
        if not noun and not nominal.is_definite and (is_unlike or self._is_all_placed(group, situation)):
            return []
        if group and nominal.left_out and isinstance(group.count, int):
            return memory.members(group, group.count - nominal.left_out)
        is_some = not noun and group and isinstance(nominal.count, int) and 1 < nominal.count != group.count
        if nominal.is_definite and not nominal.is_other and not (is_some and not nominal.qualities):
            return memory.definite(named, situation.partners)
        # "Another" picks from a group only while its members are being told apart.
        picks = nominal.is_definite or (not noun and nominal.determiners.isdisjoint({"a", "an", "another"}))
        if nominal.determiners == {"others"} and not (group and group.parts):  # "two men play while others watch"
            return []
        is_one_place = bool(noun) and situation.preposition in ("in", "on", "under") and not nominal.determiners
        is_one_of = nominal.count == 1 and (situation.is_topic or is_one_place) and group not in situation.partners
        is_one_of &= not (noun and situation.is_listed and self._was_just_told_of(group))  # "and one cow does not"
        if group and (picks or (group.parts and nominal.is_other) or (is_one_of and not clashes(nominal, group))):
            return memory.members(group, nominal.count or (None if nominal.is_plural else 1))
        if nominal.is_definite and len(memory.by_noun[named.noun]) > 1:  # "the other", of two single things
            return memory.definite(named, [*situation.partners, *memory.topic()])
        return []

    def _was_just_told_of(self, group: Thing | None) -> bool:
        """Whether this sentence has said what the whole of a counted group has."""
        said = (fact for fact in self.world.recent_facts() if fact.span.start >= self.world.sentence_start)
        return any(fact.subject is group and fact.kind.pairs_off and fact.subject.is_counted for fact in said)

    def _is_all_placed(self, group: Thing | None, situation: Situation) -> bool:
        """Whether these are others than the group, as in "four frogs are in the pond and two on the bank"."""
        said = (fact for fact in self.world.recent_facts() if fact.span.start >= self.world.sentence_start)
        places = (
            f.object for f in said if group and f.subject.noun == group.noun and f.kind.rests and not f.subject.whole
        )
        looks = group.attributes.values() if group and situation.is_listed and situation.is_topic else ()
        is_posed = any(look.key == "pose" and look.span.start >= self.world.sentence_start for look in looks)
        return (is_posed and situation.is_posed) or any(
            (place.is_counted and place.count == 1) or (situation.is_elsewhere and place.kind != "setting")
            for place in places
        )

    def _introduce(self, phrase: Phrase, nominal: Nominal, situation: Situation) -> list[Thing]:
        """The new thing that the phrase names; none if it names nothing that can be drawn."""
        noun = nominal.noun or self.memory.latest_noun(nominal, situation.is_topic)
        if not noun and situation.is_topic and [word.text for word in phrase.words] == ["the", "one"]:
            return [people.new_being(self.memory, idioms.PERSON, phrase.words)]
        is_oneself = situation.is_denied and any(partner.noun == noun for partner in situation.partners)
        if (
            phrase.head.text in ("more", "less")
            and len(phrase.words) == 1
            and not (nominal.noun or self.memory.latest_group())
        ):
            return []  # "the jug holds more"
        if not (nominal.noun or nominal.qualities or nominal.determiners) and (
            situation.preposition == "to" or is_oneself
        ):
            self.world.use(*nominal.grammar_words)  # "counts to ten", "does not have one"
            return []
        if (
            phrase.head.text in idioms.OCCASIONS
            and situation.preposition in ("at", "during", "in")
            and noun == phrase.head.text
        ):
            self.world.use(*phrase.words)
            return []
        if phrase.head.text == "others" and "adult" in lexicon.noun(noun).implies:
            noun = idioms.PERSON
        is_a_colour = lexicon.attribute_key(noun) == "color" and not is_everyday(noun)
        is_coloured = any(lexicon.attribute_key(quality.text) == "color" for quality in nominal.qualities)
        is_abstract = lexicon.noun(noun).kind == "abstract" and not situation.is_shown and not is_coloured
        if kinship.years_in(noun) is not None:  # "a five-year-old"
            child = people.new_being(self.memory, kinship.CHILD, nominal.noun_words)
            child.describe(noun, child.span)
            return [child]
        if len(noun) < 2 or noun[0].isdigit() or is_abstract or is_a_colour:
            return []
        count = _count(noun, nominal, situation) or _usual_count(noun, nominal)
        thing = self._new(noun, nominal.noun_words or [phrase.head], count or ("some" if nominal.is_plural else 1))
        thing.arrange = amounts.QUEUE if phrase.head.text in amounts.QUEUES else None
        thing.is_stuff = not (nominal.determiners or count or nominal.is_plural or phrase.owner)
        thing.is_counted = isinstance(count, int) or (count is not None and nominal.count is not None)
        return [thing]

    def _with_those_before(self, thing: Thing, nominal: Nominal, situation: Situation) -> list[Thing]:
        """Make a new thing the last of a row, if it is "the third" and the text has not named the two before it."""
        if nominal.earlier_ranks and thing.count == "some":
            ranks = [*nominal.earlier_ranks, nominal.rank]
            size = max(ranks) + (1 - min(ranks) if min(ranks) < 0 else 0)  # one is between the first and the last
            thing.count, thing.arrange = min(max(size, len(ranks)), limits.DRAWN_OBJECTS), amounts.ROW
            return [member for rank in ranks for member in self.memory.members_from(thing, rank, 1)]
        is_ranked = nominal.rank and "the" in nominal.determiners and thing.count == 1 and not thing.is_place
        if not is_ranked or thing.is_attached or self.world.mood != "told":
            return [thing]
        earlier = sum(size_of(other.count) for other in self.memory.by_noun[thing.noun][-RECENT:-1])
        size = max(nominal.rank - earlier, amounts.A_FEW * (situation.is_in_a_row and not earlier))
        if size < 2:
            return [thing]
        thing.count, thing.arrange = size, amounts.ROW
        members = self.memory.members_from(thing, max(-1, nominal.rank - earlier), 1)
        for member in members:
            member.is_ranked = True
        return members

    def _relate_to_of_phrase(self, thing: Thing, phrase: Phrase, situation: Situation) -> None:
        """Apply "of": a vase of flowers holds them, a giraffe has its neck, and a statue of a horse is no horse."""
        inner, other = phrase.of[0], read_nominal(phrase.of[0])
        is_bare = inner.words[0].tag != "DET" and inner.owner is None
        if lexicon.singular(phrase.head.text) in framing.LIKENESSES:
            if thing.kind == "structure" and other.noun and inner.head.tag != "PRON":
                self.memory.rename(thing, f"{other.noun} {thing.noun}")
                self.world.use(*other.noun_words)
        elif is_bare and len(inner.words) == 1 and lexicon.attribute_key(other.noun) == "material":
            self.describe([thing], [Quality(other.noun, inner.words)])
        elif idioms.is_made_of(thing.entry, other.noun):
            self.world.use(inner.head)
        else:
            traits = thing.entry.traits
            others = self.resolve_all(phrase.of, Situation([thing], is_denied=situation.is_denied)).things
            self.memory.mention(others, is_topic=False)
            for content in others:
                if isinstance(thing.count, int) and isinstance(content.count, int) and is_bare and content.is_counted:
                    content.count = min(content.count * thing.count, LARGEST_COUNT)  # "three bags of five apples"
                if (
                    is_bare
                    and idioms.is_vessel(thing.entry)
                    and not thing.is_attached
                    and content.kind in _KINDS_OF_CONTENTS
                ):
                    name = rel.ON if "surface" in traits and "container" not in traits else rel.IN
                    self.world.facts.append(Fact(content, name, thing, self.world.span(phrase.words)))
                else:
                    self.world.own(content, thing, phrase.words)


def _only_says_for_whom(phrase: Phrase) -> bool:
    """Whether its owner is no one in particular: "children's toys", "a men's room"."""
    owner = phrase.owner
    if owner is None or owner.head.tag != "NOUNS" or owner.entry.kind != "person" or phrase.entry.kind == "body part":
        return False
    return all(word.text in ("a", "an", "some") for word in owner.words[:-1]) and owner.owner is None


def _in_plain_words(phrase: Phrase, nominal: Nominal, situation: Situation) -> Nominal:
    """The nominal with the noun that is meant: a man "in black" wears clothes; "two glasses" are to drink from."""
    if not nominal.noun and situation.later_noun:
        return replace(nominal, noun=situation.later_noun)
    if lexicon.attribute_key(nominal.noun) == "color" and situation.is_worn and not nominal.determiners:
        colour = Quality(nominal.noun, nominal.noun_words)
        return replace(nominal, noun=idioms.CLOTHES, qualities=[*nominal.qualities, colour])
    sport, _, event = nominal.noun.rpartition(" ")
    if event in idioms.EVENTS and sport in idioms.GROUNDS and (situation.preposition or situation.is_topic):
        return replace(nominal, noun=idioms.GROUNDS[sport])
    if (meant := idioms.AFTER_A_PREPOSITION.get((situation.preposition, nominal.noun))) and not phrase.of:
        looks = [Quality(look, nominal.noun_words) for look in idioms.LOOKS_OF_A_STAND_IN.get(nominal.noun, ())]
        return replace(nominal, noun=meant, qualities=[*nominal.qualities, *looks])
    if nominal.noun in idioms.OF_PEOPLE and not phrase.of and (situation.is_topic or nominal.noun in amounts.QUEUES):
        return replace(nominal, noun=idioms.PERSON, is_plural=True)
    is_known = nominal.is_definite or phrase.owner is not None
    is_of_pupils = situation.preposition in ("", "to", "with", "for") and is_known and not phrase.of
    if nominal.noun in idioms.OF_CHILDREN and is_of_pupils:
        return replace(nominal, noun=kinship.CHILD, is_plural=True)
    if nominal.noun in idioms.SINGULAR_WHEN_COUNTED and (phrase.of or nominal.count not in (None, 1, "some")):
        return replace(nominal, noun=idioms.SINGULAR_WHEN_COUNTED[nominal.noun], is_plural=True)
    return nominal


def _usual_count(noun: str, nominal: Nominal) -> Count | None:
    """How many there are of "the twins", or of the children behind "each child"."""
    if not nominal.determiners.isdisjoint({"each", "every"}):
        return "some"
    return kinship.COUNTS.get(noun) if nominal.is_plural else None


def _count(noun: str, nominal: Nominal, situation: Situation) -> Count | None:
    """How many the phrase names; None if it does not say."""
    count = nominal.count or situation.count
    is_stuff = "mass" in lexicon.noun(noun).traits or nominal.count == "some"  # "some bread"
    is_one = lexicon.plural(noun) != noun or (nominal.count == "some" and is_plural_only(noun))  # "some trousers"
    if is_stuff and isinstance(count, str) and not nominal.is_plural and is_one:
        count = None
    if noun in COLLECTIVES and not isinstance(count, str):
        each = COLLECTIVES[noun]
        if isinstance(each, int):
            return each * (count or 1)
        return count if count and noun in amounts.COUNTED_COLLECTIVES else each
    return count
