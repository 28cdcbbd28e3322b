"""What a noun phrase names: new things, or things already mentioned."""

from dataclasses import replace

from scenec.english.interpret.memory import Memory
from scenec.english.interpret.mention import Mention, Situation
from scenec.english.interpret.nominals import Nominal, Quality, read_nominal
from scenec.english.interpret.qualities import apply_quality
from scenec.english.interpret.stand_ins import StandIn
from scenec.english.interpret.world import Fact, Thing, World
from scenec.english.parse.phrases import Phrase
from scenec.english.parse.vocabulary import PRONOUNS
from scenec.english.parse.words import Word
from scenec.knowledge import amounts, framing, idioms, lexicon
from scenec.knowledge import relation_names as rel
from scenec.knowledge.amounts import COLLECTIVES, Count
from scenec.knowledge.first_names import FIRST_NAMES, TITLES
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

    def resolve(self, phrase: Phrase, situation: Situation) -> Mention:
        """What the phrase names. New things are added to the world."""
        nominal = read_nominal(phrase)
        if phrase.head.tag == "PRON":
            mention = self._pronoun(phrase, situation)
        elif phrase.head.tag == "NAME":
            mention = self._name(phrase.head)
        else:
            mention = StandIn(self, phrase, nominal, situation).resolve() or self.noun(phrase, nominal, situation)
        mention.is_each |= not nominal.determiners.isdisjoint({"each", "every"})
        self.found[phrase] = mention
        return mention

    def resolve_all(self, phrases: list[Phrase], situation: Situation) -> Mention:
        """One mention with the things of all the phrases."""
        found = [self.resolve(phrase, situation) for phrase in phrases]
        return replace(found[0], things=[thing for mention in found for thing in mention.things])

    def describe(self, things: list[Thing], qualities: list[Quality]) -> None:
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
            return self.resolve_all(phrase.of, replace(situation, is_denied=pronoun == "nothing"))
        if pronoun in ("speaker", "this", "nothing") or word.text.endswith(("self", "selves")):
            return Mention(role="dummy")
        way = situation.preposition
        if pronoun in _THIRD_PERSONS and (things := self.memory.pronoun(pronoun, situation.partners, way)):
            return Mention(things)
        if pronoun in idioms.NOUN_OF_PRONOUN and word.text != "them":
            person = self._new(
                idioms.NOUN_OF_PRONOUN[pronoun], [word], "some" if word.text in ("they", "everyone", "everybody") else 1
            )
            person.is_absent = pronoun == "nobody" or (situation.is_denied and word.text == "anyone")
            return Mention([person], is_new=True)
        if not situation.is_topic:
            self.world.warn([word], f"it is not clear what '{word.raw}' stands for", "name the thing")
        return Mention(role="dummy")

    def _name(self, word: Word) -> Mention:
        self.world.use(word)
        if word.text in self.memory.by_name and word.text not in TITLES:
            return Mention([self.memory.by_name[word.text]])
        person = self._new(FIRST_NAMES.get(word.text, idioms.PERSON), [word])
        self.memory.give_name(person, word)
        return Mention([person], is_new=True)

    def noun(self, phrase: Phrase, nominal: Nominal, situation: Situation) -> Mention:
        """What a phrase with an ordinary noun names, with its qualities, owner and "of" phrase applied."""
        nominal = _in_plain_words(phrase, nominal, situation)
        points_back = (nominal.is_definite or not nominal.noun) and not nominal.qualities
        if phrase.head.text in _WHOLE_GROUP and points_back and len(nominal.noun_words) < 2:
            things = self.memory.pronoun("they", situation.partners)
            self.world.use(*(phrase.words if things else ()))
            return Mention(things)
        if kind := self._kind_of_clothing(phrase, situation):
            self.world.use(*kind)
            nominal, phrase = replace(nominal, noun=f"{kind[-1].text} {nominal.noun}"), replace(phrase, owner=None)
        owners = self._owners(phrase, nominal)
        denied = nominal.is_denied or (situation.is_denied and not nominal.is_definite)
        known = [] if denied and not nominal.is_other else self._known(nominal, situation, owners)
        things = known or self._introduce(phrase, nominal, situation)
        if not things:
            return self.resolve_all(phrase.of, situation) if phrase.of else Mention()  # "a game of frisbee"
        self.world.use(*nominal.noun_words, *nominal.grammar_words)
        things[0].is_absent |= denied and not known
        self.describe(things, nominal.qualities)
        for owner in owners[:1] if things[0].count == 1 else owners:
            self.world.own(owner, things[0], phrase.words, is_vague=bool(nominal.possessor))
        if phrase.of:
            self._relate_to_of_phrase(things[0], phrase, situation)
        return Mention(things, is_new=not known)

    def _kind_of_clothing(self, phrase: Phrase, situation: Situation) -> list[Word]:
        """The words of an owner that only names a kind of clothing: "a chef's hat" needs no chef."""
        owner = phrase.owner
        if not (situation.is_worn and owner and owner.head.tag == "NOUN" and len(owner.words) == 2):
            return []
        is_calling = (
            owner.entry.kind == "person" and not owner.entry.implies and owner.words[0].text in ("a", "an", "the")
        )
        return owner.words if is_calling and not self.memory.by_noun[owner.head.text] else []

    def _owners(self, phrase: Phrase, nominal: Nominal) -> list[Thing]:
        if phrase.owner is None:
            return self.memory.pronoun(nominal.possessor, ()) if nominal.possessor in _THIRD_PERSONS else []
        owners = self.resolve(phrase.owner, Situation()).things
        self.memory.mention(owners, is_topic=True)
        return owners

    def _known(self, nominal: Nominal, situation: Situation, owners: list[Thing]) -> list[Thing]:
        """The things already mentioned that the phrase names; none if it brings new ones."""
        memory, noun = self.memory, nominal.noun
        if owners:
            owned = (fact.object for fact in self.world.recent_facts() if fact.subject is owners[0])
            return [thing for thing in owned if thing.noun == noun][:1]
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
        if nominal.rank and nominal.is_definite:
            return memory.ranked(noun or (group.noun if group else named.noun), nominal.rank, nominal.count)
        if nominal.is_definite and not nominal.is_other:
            return memory.definite(named, situation.partners)
        # "Another" picks from a group only while its members are being told apart.
        picks = nominal.is_definite or (not noun and nominal.determiners.isdisjoint({"a", "an", "another"}))
        if nominal.determiners == {"others"} and not (group and group.parts):  # "two men play while others watch"
            return []
        if group and (picks or (group.parts and nominal.is_other) or (nominal.count == 1 and situation.is_topic)):
            return memory.members(group, nominal.count or (None if nominal.is_plural else 1))
        if nominal.is_definite and len(memory.by_noun[named.noun]) > 1:  # "the other", of two single things
            return memory.definite(named, [*situation.partners, *memory.topic()])
        return []

    def _introduce(self, phrase: Phrase, nominal: Nominal, situation: Situation) -> list[Thing]:
        """The new thing that the phrase names; none if it names nothing that can be drawn."""
        noun = nominal.noun or self.memory.latest_noun(nominal, situation.is_topic)
        if phrase.head.text == "others" and lexicon.noun(noun).kind == "person":
            noun = idioms.PERSON
        is_a_colour = lexicon.attribute_key(noun) == "color" and not is_everyday(noun)
        is_coloured = any(lexicon.attribute_key(quality.text) == "color" for quality in nominal.qualities)
        is_abstract = lexicon.noun(noun).kind == "abstract" and not situation.is_shown and not is_coloured
        if len(noun) < 2 or noun[0].isdigit() or is_abstract or is_a_colour:
            return []
        count = _count(noun, nominal, situation)
        thing = self._new(noun, nominal.noun_words or [phrase.head], count or ("some" if nominal.is_plural else 1))
        thing.is_counted = isinstance(count, int) or (count is not None and nominal.count is not None)
        return [thing]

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


def _in_plain_words(phrase: Phrase, nominal: Nominal, situation: Situation) -> Nominal:
    """The nominal with the noun that is meant: a man "in black" wears clothes; "two glasses" are to drink from."""
    if not nominal.noun and situation.later_noun:
        return replace(nominal, noun=situation.later_noun)
    if lexicon.attribute_key(nominal.noun) == "color" and situation.is_worn and not nominal.determiners:
        colour = Quality(nominal.noun, nominal.noun_words)
        return replace(nominal, noun=idioms.CLOTHES, qualities=[*nominal.qualities, colour])
    if nominal.noun in idioms.SINGULAR_WHEN_COUNTED and (phrase.of or nominal.count not in (None, 1)):
        return replace(nominal, noun=idioms.SINGULAR_WHEN_COUNTED[nominal.noun], is_plural=True)
    return nominal


def _count(noun: str, nominal: Nominal, situation: Situation) -> Count | None:
    """How many the phrase names; None if it does not say."""
    count = nominal.count or situation.count
    is_stuff = "mass" in lexicon.noun(noun).traits or nominal.count == "some"  # "some bread"
    if is_stuff and isinstance(count, str) and not nominal.is_plural and lexicon.plural(noun) != noun:
        count = None
    if noun in COLLECTIVES and not isinstance(count, str):
        each = COLLECTIVES[noun]
        if isinstance(each, int):
            return each * (count or 1)
        return count if count and noun in amounts.COUNTED_COLLECTIVES else each
    return count
