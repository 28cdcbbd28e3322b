"""What a noun phrase means: new things, things already mentioned, a side of something, or the time of day."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace

from scenec import lexicon
from scenec.english import nominals
from scenec.english import vocabulary as v
from scenec.english.nominals import Nominal, Quality
from scenec.english.qualities import apply_quality, set_conditions
from scenec.english.reference import Memory
from scenec.english.syntax import Phrase
from scenec.english.words import Word
from scenec.english.world import Fact, Thing, World
from scenec.ir import Count
from scenec.lexicon.nouns import is_everyday

_PEOPLE = {"he": "man", "she": "woman", "someone": "person", "nobody": "person"}
_CONTENTS = ("food", "plant", "thing", "region", "animal", "person", "clothing", "vehicle")


@dataclass
class Mention:
    things: list[Thing] = field(default_factory=list)
    role: str = ""  # "side", "picture", "conditions", "each other", "dummy" or "colour" where it names no things
    side: list[Word] = field(
        default_factory=list
    )  # "far left" in "the far left of the road", whose things are the road
    is_new: bool = False
    is_each: bool = False


@dataclass(frozen=True)
class Situation:
    """What the rest of the sentence tells about a phrase."""

    partners: Collection[Thing] = ()  # it is related to these, so it is none of them
    is_topic: bool = False
    is_denied: bool = False  # after "without" or a negated verb
    is_shown: bool = False  # it is on something or has a colour, so it is visible whatever the lexicon says
    is_worn: bool = False  # after "in" or "wearing"
    is_located: bool = False  # after a preposition
    is_audience: bool = False  # after "posing for"
    count: Count | None = None


class Mentions:
    def __init__(self, world: World) -> None:
        self.world = world
        self.memory = Memory(world)
        self.found: dict[Phrase, Mention] = {}

    def resolve(self, phrase: Phrase, situation: Situation) -> Mention:
        nominal = nominals.read(phrase)
        if phrase.head.tag == "PRON":
            mention = self._pronoun(phrase, situation)
        elif phrase.head.tag == "NAME":
            mention = self._name(phrase)
        else:
            mention = self._stand_in(phrase, nominal, situation) or self._noun(phrase, nominal, situation)
        mention.is_each |= not nominal.determiners.isdisjoint({"each", "every"})
        self.found[phrase] = mention
        return mention

    def _all(self, phrases: list[Phrase], situation: Situation) -> Mention:
        found = [self.resolve(phrase, situation) for phrase in phrases]
        return replace(found[0], things=[thing for mention in found for thing in mention.things])

    def _new(self, noun: str, words: list[Word], count: Count = 1) -> Thing:
        self.world.use(*words)
        return self.memory.add(Thing(noun, self.world.span(words), count))

    def _pronoun(self, phrase: Phrase, situation: Situation) -> Mention:
        word = phrase.head
        pronoun = v.PRONOUNS.get(word.text, "this")
        if pronoun == "each other":
            return Mention(role=pronoun)
        if phrase.of:
            return self._all(phrase.of, replace(situation, is_denied=pronoun == "nothing"))
        if pronoun in ("speaker", "this", "nothing") or word.text.endswith(("self", "selves")):
            return Mention(role="dummy")
        if pronoun not in ("someone", "nobody") and (things := self.memory.pronoun(pronoun, situation.partners)):
            return Mention(things)
        if pronoun in _PEOPLE or word.text == "they":
            count: Count = "some" if word.text in ("they", "everyone", "everybody") else 1
            person = self._new(_PEOPLE.get(pronoun, "person"), [word], count)
            person.is_absent = pronoun == "nobody" or (situation.is_denied and word.text == "anyone")
            return Mention([person], is_new=True)
        if not situation.is_topic:
            self.world.warn([word], f"it is not clear what '{word.raw}' stands for", "name the thing")
        return Mention(role="dummy")

    def _name(self, phrase: Phrase) -> Mention:
        word = phrase.head
        self.world.use(word)
        if word.text in self.memory.by_name:
            return Mention([self.memory.by_name[word.text]])
        person = self._new(v.FIRST_NAMES.get(word.text, "person"), [word])
        self.christen(person, word)
        return Mention([person], is_new=True)

    def christen(self, thing: Thing, word: Word) -> None:
        thing.name = word.raw if word.raw[0].isupper() and not word.raw.isupper() else word.raw.title()
        self.memory.by_name[word.text] = thing
        self.world.use(word)

    def _stand_in(self, phrase: Phrase, nominal: Nominal, situation: Situation) -> Mention | None:
        """A phrase whose head is not the thing meant: a side, a picture, a group or a portion of it."""
        head = lexicon.singular(phrase.head.text)
        words = [word for word in phrase.words if word.is_content and word not in nominal.grammar_words]
        if head in v.SIDES and self._is_side(phrase, nominal, words):
            return self._side(phrase, nominal, situation, words)
        if set_conditions(self.world, nominal):
            return self._all(phrase.of, situation) if phrase.of else Mention(role="conditions")
        if head in v.PICTURES and self._is_framing(phrase, nominal, situation):
            self.world.use(phrase.head, *nominal.grammar_words)
            place = " ".join(word.text for word in nominal.noun_words[:-1])
            if place and lexicon.noun(place).kind in ("region", "setting"):  # "a beach scene"
                setting = self._noun(phrase, replace(nominal, noun=place), situation)
                return self._all(phrase.of, situation) if phrase.of else setting
            return self._all(phrase.of, situation) if phrase.of else Mention(role="picture")
        if not phrase.of:
            return None
        if not nominal.noun:
            return self._partitive(phrase, nominal, situation)
        if head in v.GROUPS and (phrase.of[0].entry.kind != "abstract" or phrase.of[0].of):
            return self._group(phrase, nominal, situation, head)
        inner = phrase.of[0].core
        is_bare = inner.words[0].tag != "DET" and not inner.is_animate
        if head in v.MEASURES or (head in v.PORTIONS and (is_bare or head in ("slice", "piece", "half"))):
            count = nominal.count or ("some" if nominal.is_plural else None)
            count = situation.count if head in v.MEASURES and not nominal.is_plural else count
            mention = self._all(phrase.of, replace(situation, count=count))
            portion = [Quality(head, [phrase.head])] if head in ("slice", "piece", "half") else []
            self.world.use(phrase.head, *nominal.grammar_words)
            self._describe(mention.things, nominal.qualities + portion)
            return mention
        return None

    def _is_side(self, phrase: Phrase, nominal: Nominal, words: list[Word]) -> bool:
        if all(word.text in v.SIDE_MODIFIERS or lexicon.singular(word.text) in v.SIDES for word in words):
            return True
        return len(nominal.noun_words) == 1 and (bool(phrase.of) or phrase.head.text.endswith("ground"))

    def _side(self, phrase: Phrase, nominal: Nominal, situation: Situation, words: list[Word]) -> Mention:
        self.world.use(*nominal.grammar_words)
        side = [word for word in words if word.text in v.SIDE_MODIFIERS or word is phrase.head]
        if phrase.of or phrase.owner:
            anchor = self._all(phrase.of or [phrase.owner or phrase], replace(situation, is_denied=False))
        else:
            anchor = Mention(self.memory.pronoun(nominal.possessor, situation.partners) if nominal.possessor else [])
            if nominal.possessor in ("it", "he", "she", "they") and not anchor.things:
                return Mention()  # "lying on its side"
        if anchor.things and not situation.is_located:  # "the side of a bus is red"
            self.world.use(*side)
        return replace(anchor, role="each other" if anchor.role == "each other" else "side", side=side)

    def _is_framing(self, phrase: Phrase, nominal: Nominal, situation: Situation) -> bool:
        if phrase.head.text in ("scene", "view", "close up", "closeup", "shot", "viewer") or situation.is_audience:
            return True
        if is_everyday(nominal.noun) and len(nominal.noun_words) > 1 or situation.is_shown or nominal.is_plural:
            return False
        if phrase.head.text in ("camera", "frame", "canvas"):
            return nominal.determiners == {"the"} and not situation.is_topic and not self.memory.by_noun[nominal.noun]
        if phrase.of:
            return situation.is_topic
        points = not nominal.determiners.isdisjoint({"the", "this"}) or not nominal.determiners
        first = situation.is_topic and not self.world.things and phrase.head.text not in ("painting", "drawing")
        return (points and not self.memory.by_noun[nominal.noun] and phrase.head.text != "painting") or first

    def _group(self, phrase: Phrase, nominal: Nominal, situation: Situation, head: str) -> Mention:
        self.world.use(phrase.head, *nominal.grammar_words)
        inner = nominals.read(phrase.of[0])
        if nominal.rank and (groups := self.memory.ranked_group(inner.noun, nominal.rank)):
            self.world.use(*inner.noun_words)
            return Mention(groups)
        count = v.GROUPS[head]
        if head == "pair" and not inner.is_plural and lexicon.plural(inner.noun) == inner.noun:
            count = 1 if inner.noun.endswith("s") else 2  # scissors, but sheep
        if "same" in nominal.determiners:
            count = next((thing.count for thing in reversed(self.world.things) if not thing.is_place), count)
        elif head == "number" and nominal.is_definite and (things := self.memory.definite(inner, ())):
            self.world.use(*inner.noun_words)
            return Mention(things)
        elif nominal.is_plural or nominal.count not in (None, 1):
            exact = isinstance(count, int) and isinstance(nominal.count, int)
            count = (
                int(count) * int(nominal.count or 1)
                if exact
                else "some"
                if count == 1 and nominal.count != "many"
                else "many"
            )
        elif count == "some" and any(lexicon.same_attribute(q.text) == "big" for q in nominal.qualities):
            count = "many"
        denied = situation.is_denied or nominal.is_denied
        mention = self._all(phrase.of, replace(situation, count=count, is_denied=denied))
        for thing in mention.things:
            thing.in_a_row |= head in ("row", "line")
        sizes = [quality for quality in nominal.qualities if lexicon.attribute_key(quality.text) == "size"]
        self.world.use(*(word for quality in sizes for word in quality.words))
        self._describe(mention.things, [quality for quality in nominal.qualities if quality not in sizes])
        return mention

    def _partitive(self, phrase: Phrase, nominal: Nominal, situation: Situation) -> Mention:
        """As in "one of the dogs" and "each of them"."""
        self.world.use(*nominal.grammar_words)
        mention = self._all(phrase.of, situation)
        count = 1 if nominal.count is None and (nominal.rank or nominal.is_other) else nominal.count
        if count is None or "both" in nominal.determiners:
            return mention
        if len(mention.things) != 1:
            return replace(mention, things=mention.things[:count] if isinstance(count, int) else mention.things)
        group = mention.things[0]
        if mention.is_new and not group.is_counted:
            group.count = count
            return mention
        ranked = self.memory.members_from(group, nominal.rank, count) if nominal.rank else []
        return Mention(ranked or self.memory.members(group, count) or [group])

    def _noun(self, phrase: Phrase, nominal: Nominal, situation: Situation) -> Mention:
        if lexicon.attribute_key(nominal.noun) == "color" and not phrase.of:
            if situation.is_worn and not nominal.determiners:
                colour = Quality(nominal.noun, nominal.noun_words)
                nominal = replace(nominal, noun="clothes", qualities=[*nominal.qualities, colour])
            elif not is_everyday(nominal.noun):  # "one cat is white and the other black"
                return Mention(role="colour")
        if nominal.noun in ("group", "herd", "flock", "pair", "trio", "bunch"):
            if nominal.is_definite and (things := self.memory.pronoun("they", situation.partners)):
                self.world.use(*nominal.noun_words)
                return Mention(things)
        if nominal.noun == "glasses" and (phrase.of or nominal.count not in (None, 1)):  # to drink from
            nominal = replace(nominal, noun="glass", is_plural=True)
        owners = self._owners(phrase, nominal)
        denied = situation.is_denied and not nominal.is_definite or nominal.is_denied
        known = [] if denied and not nominal.is_other else self._known(nominal, situation, owners)
        things = known or self._introduce(phrase, nominal, situation)
        if not things:
            if phrase.of:  # "a game of frisbee"
                return self._all(phrase.of, situation)
            return Mention()
        self.world.use(*nominal.noun_words, *nominal.grammar_words)
        for thing in things:
            thing.is_absent |= denied and not known
        self._describe(things, nominal.qualities)
        span = self.world.span(phrase.words)
        for owner in owners[:1] if len(owners) > 1 and things[0].count == 1 else owners:
            name = "wearing" if things[0].kind == "clothing" and owner.is_animate else "has"
            self.world.facts.append(Fact(owner, name, things[0], span, is_vague=bool(nominal.possessor)))
        if phrase.of:
            self._link_of(things[0], phrase, situation)
        return Mention(things, is_new=not known)

    def _owners(self, phrase: Phrase, nominal: Nominal) -> list[Thing]:
        if phrase.owner is None:
            return (
                self.memory.pronoun(nominal.possessor, ()) if nominal.possessor in ("he", "she", "it", "they") else []
            )
        owners = self.resolve(phrase.owner, Situation()).things
        self.memory.mention(owners, is_topic=True)
        return owners

    def _known(self, nominal: Nominal, situation: Situation, owners: list[Thing]) -> list[Thing]:
        memory, noun = self.memory, nominal.noun
        if owners:
            owned = (fact.object for fact in self.world.facts[:-24:-1] if fact.subject is owners[0])
            return [thing for thing in owned if thing.noun == noun][:1]
        if noun and lexicon.noun(noun).kind in ("region", "setting"):
            return memory.by_noun[noun][:1] or (memory.definite(nominal, ()) if nominal.is_definite else [])
        if not noun and not nominal.determiners.isdisjoint({"former", "latter"}):
            pair = sorted(memory.last_two(()), key=lambda thing: thing.span.start)
            return pair[:1] if "former" in nominal.determiners else pair[1:]
        group = memory.latest_group(noun)
        if nominal.rank and nominal.is_definite:
            noun = noun or (group.noun if group else memory.latest_noun())
            return memory.ranked(noun, nominal.rank, nominal.count)
        if nominal.is_definite and not nominal.is_other:
            return memory.definite(replace(nominal, noun=noun or memory.latest_noun()), situation.partners)
        count = nominal.count or (None if nominal.is_plural else 1)
        # "Another" and "one" pick from a group only while its members are being told apart.
        picks = nominal.is_definite or (not noun and nominal.determiners.isdisjoint({"a", "an", "another"}))
        if group and (picks or (group.parts and nominal.is_other) or (nominal.count == 1 and situation.is_topic)):
            return memory.members(group, count)
        if nominal.is_definite:
            spoken_of = memory.recent[-1][0] if memory.recent else []
            others = replace(nominal, noun=noun or memory.latest_noun())
            if len(memory.by_noun[others.noun]) > 1:
                topics = next((things for things, is_topic in reversed(memory.recent) if is_topic), spoken_of)
                return memory.definite(others, [*situation.partners, *topics[:24]])
        return []

    def _introduce(self, phrase: Phrase, nominal: Nominal, situation: Situation) -> list[Thing]:
        noun = nominal.noun or self.memory.latest_noun()
        if (
            len(noun) < 2
            or noun[0].isdigit()
            or (not nominal.noun and phrase.head.text in ("each", "all", "both", "either"))
        ):
            return []
        coloured = any(lexicon.attribute_key(quality.text) == "color" for quality in nominal.qualities)
        if lexicon.noun(noun).kind == "abstract" and not situation.is_shown and not coloured:
            return []
        count = nominal.count if nominal.count not in (None, 0) else situation.count
        if "mass" in lexicon.noun(noun).traits or nominal.count == "some":
            countless = not nominal.is_plural and not isinstance(count, int) and lexicon.plural(noun) != noun
            count = None if countless else count
        if noun in v.COLLECTIVES and not isinstance(count, str):
            each = v.COLLECTIVES[noun]
            count = each * (count or 1) if isinstance(each, int) else count if noun == "cattle" and count else each
        thing = self._new(noun, nominal.noun_words or [phrase.head], count or ("some" if nominal.is_plural else 1))
        thing.is_counted = count is not None and (isinstance(count, int) or nominal.count is not None)
        return [thing]

    def _describe(self, things: list[Thing], qualities: list[Quality]) -> None:
        for thing in things:
            for quality in qualities:
                apply_quality(self.memory, thing, quality)

    def _link_of(self, thing: Thing, phrase: Phrase, situation: Situation) -> None:
        """A vase of flowers holds them; the neck of a giraffe belongs to it; a statue of a horse is no horse."""
        inner = phrase.of[0]
        depicts = lexicon.singular(phrase.head.text) in v.PICTURES or phrase.head.text in (
            "statue",
            "sculpture",
            "model",
        )
        if depicts:
            return
        is_bare = inner.words[0].tag != "DET" and inner.owner is None
        if is_bare and len(inner.words) == 1 and lexicon.attribute_key(lexicon.singular(inner.head.text)) == "material":
            self._describe([thing], [Quality(lexicon.singular(inner.head.text), inner.words)])
            return
        if inner.head.text == "water" and (thing.entry.category in ("sea", "lake", "river") or thing.noun == "puddle"):
            self.world.use(inner.head)
            return
        span = self.world.span(phrase.words)
        traits = thing.entry.traits
        is_vessel = thing.is_place or thing.noun == "pitcher" or not traits.isdisjoint({"container", "surface"})
        holds = is_bare and not thing.is_attached and is_vessel
        others = self._all(phrase.of, Situation(partners=[thing], is_denied=situation.is_denied)).things
        self.memory.mention(others, is_topic=False)
        for other in others:
            if holds and other.kind in _CONTENTS:
                self.world.facts.append(Fact(other, "on" if "surface" in traits else "in", thing, span))
            else:
                name = "wearing" if thing.kind == "clothing" and other.is_animate else "has"
                self.world.facts.append(Fact(other, name, thing, span))
