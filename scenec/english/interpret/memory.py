"""Finding what "the car", "it", "the other" and "the second sheep" point back to.

Every search looks at a bounded number of recent mentions, which keeps the time linear in the text.
"""

from collections import defaultdict, deque
from collections.abc import Collection, Iterable
from functools import partial
from itertools import chain

from scenec.english.interpret.nominals import Nominal
from scenec.english.interpret.world import Thing, World
from scenec.english.parse.vocabulary import NOT_OF_GROUND
from scenec.english.parse.words import Word
from scenec.knowledge import adjectives, comparisons, idioms, kinship, lexicon
from scenec.knowledge.amounts import AS_ONE, COLLECTIVES, Count
from scenec.knowledge.first_names import FIRST_NAMES, TITLES
from scenec.knowledge.prepositions import PREPOSITIONS
from scenec.knowledge.relation_names import OF_SIDE as SIDE_RELATIONS
from scenec.knowledge.relations import kind_named

RECENT = 24  # mentions
_SAME_NOUN = 600  # more than a scene may hold
_LONGEST_NAME = 60  # characters
_JUST_NOW = 200  # characters
_LAST_FACTS = 3
VAGUE_SIZE = 2  # the members that "some" of a group take up

# What a pronoun's candidate gains or loses, in mentions: a subject counts as 3.5 mentions more recent.
_TOPIC_BONUS = 3.5
_UNSAID_SEX = -2.0  # "he" for a person
_UNLIKELY_KIND = -3.0  # "they" for clothes or parts; "it" for a place or a limb
_PLACE_AS_LANDMARK = -6.0
_ANIMAL_AS_PERSON = -6.0
_ONLY_SPOKEN_OF = -8.0  # "he" for the king of "I wish I were a king"
_ONE_AS_THEY = -8.0
_PERSON_AS_IT = -12.0
_MANY_AS_IT = -20.0
_NO_FIT = float("-inf")
# A candidate that the last facts point to wins outright, if it fits better than this.
_LEAST_FIT_OF_LANDMARK, _LEAST_FIT_OF_OWNER = -5, -10


def gender(thing: Thing) -> str:
    """The pronoun "he" or "she" if the thing's noun or attributes tell its sex; else ""."""
    said = {*thing.entry.implies, *thing.attributes, thing.sex}
    return next((pronoun for sex, pronoun in adjectives.PRONOUN_OF_SEX.items() if sex in said), "")


def size_of(count: Count) -> int:
    """How many members a count stands for, where members must be numbered."""
    return count if isinstance(count, int) else VAGUE_SIZE


class Memory:
    """The things of a text by noun, by name and by how lately they were mentioned."""

    def __init__(self, world: World) -> None:
        self.world = world
        self.recent: deque[tuple[list[Thing], bool]] = deque(maxlen=RECENT)  # with whether they were subjects
        self.by_noun: dict[str, list[Thing]] = defaultdict(list)
        self.by_name: dict[str, Thing] = {}
        self.speakers: dict[str, list[Thing]] = {}  # by "i", "we" and "you"
        self.nouns_of_names: dict[str, str] = {}  # known beforehand, from a story's title

    def add(self, thing: Thing) -> Thing:
        thing.is_supposed = self.world.mood != "told"
        self.world.things.append(thing)
        self.by_noun[thing.noun].append(thing)
        return thing

    def rename(self, thing: Thing, noun: str) -> None:
        thing.noun, thing.is_guessed = noun, False
        if thing.whole is None:
            self.by_noun[noun].append(thing)

    def give_name(self, thing: Thing, words: list[Word]) -> None:
        """Name the thing, so that the whole name or any word of it points back to it."""
        name = " ".join(word.raw if word.is_capitalised else word.raw.title() for word in words)
        thing.name = thing.name or name[:_LONGEST_NAME]
        for key in (" ".join(word.text for word in words), *(word.text for word in words if word.text not in TITLES)):
            self.by_name[key] = thing
        if thing.is_guessed and words[0].text in self.nouns_of_names:
            self.rename(thing, self.nouns_of_names[words[0].text])
        if thing.kind == "person" and not gender(thing):
            thing.sex = kinship.sex_of(lexicon.noun(FIRST_NAMES.get(words[0].text, idioms.PERSON)))
        self.world.use(*words)

    def mention(self, things: list[Thing], is_topic: bool) -> None:
        if things:
            self.recent.append((things, is_topic))

    def forget(self, things: Collection[Thing]) -> None:
        """Let no later pronoun stand for these."""
        kept = [mention for mention in self.recent if mention[0][0] not in things]
        self.recent = deque(kept, maxlen=RECENT)

    def _recent_things(self) -> Iterable[Thing]:
        return (thing for things, _ in reversed(self.recent) for thing in things[:-RECENT:-1])

    def pronoun(self, pronoun: str, excluded: Collection[Thing], direction: str = "") -> list[Thing]:
        """What a pronoun stands for, if anything. `direction` is the side of it that is spoken of."""
        if pointed := self.landmark(pronoun, excluded, direction) or self._owner(pronoun, excluded):
            return [pointed]
        if not direction and (handled := self._handled(pronoun, excluded)):
            return [handled]
        excluded = [*excluded, *(self.speakers[who][0] for who in ("i", "we", "you") if who in self.speakers)]
        best: list[Thing] = []
        best_score = _NO_FIT
        is_a_fable = pronoun in ("he", "she") and not any(things[0].kind == "person" for things, _ in self.recent)
        for age, (things, is_topic) in enumerate(reversed(self.recent)):
            fit = _pronoun_fit(pronoun, things)
            if is_a_fable and fit == _ANIMAL_AS_PERSON and self._is_newcomer(things[0]):
                fit = _UNSAID_SEX
            score = fit + _TOPIC_BONUS * is_topic - age
            score += _PLACE_AS_LANDMARK * (things[0].kind == "region" and direction in NOT_OF_GROUND)
            score += _ONLY_SPOKEN_OF * (things[0].is_supposed and things[0].is_animate and not things[0].is_granted)
            if score > best_score and not any(thing in excluded for thing in things[:RECENT]):
                best, best_score = things, score
        return best or (self.last_two(excluded) if pronoun == "they" else [])

    def _is_newcomer(self, thing: Thing) -> bool:
        """Whether it was first named just now, in this paragraph."""
        start, now = thing.span.start, self.world.sentence_start
        return now - start < _JUST_NOW and "\n\n" not in self.world.source.text[start:now]

    def _handled(self, pronoun: str, doers: Collection[Thing]) -> Thing | None:
        """What the same subject has just acted on: the apple in "takes an apple from the basket and eats it"."""
        facts = self.world.facts[-_LAST_FACTS:]
        for fact in (fact for fact in facts if fact.is_direct and fact.moment >= facts[-1].moment - 1):
            is_passed_on = fact.span.start >= self.world.sentence_start and not fact.object.is_animate
            is_passed_on &= fact.subject.is_animate and any(doer.is_animate for doer in doers)
            if (
                (fact.subject in doers or is_passed_on)
                and fact.object not in doers
                and _pronoun_fit(pronoun, [fact.object]) == 0
            ):
                is_latest = not any(later.is_direct and later.moment > fact.moment for later in facts)
                return fact.object if is_latest and not fact.kind.on_body else None
        return None

    def landmark(self, pronoun: str, excluded: Collection[Thing], direction: str) -> Thing | None:
        """The thing whose other side was just spoken of: the tree in "left of the tree is a bench; to its right"."""
        for fact in self.world.facts[-1:]:
            is_beneath = kind_named(PREPOSITIONS.get(direction, "")).shelters and fact.kind.rests_on_top
            is_beneath &= "canopy" in fact.object.entry.traits or (fact.subject.is_animate and not fact.object.is_place)
            is_beneath |= (
                fact.kind.lifts and fact.kind.converse == PREPOSITIONS.get(direction) and fact.kind.is_canonical
            )
            is_beneath |= fact.kind.encloses and not fact.object.is_place and direction in ("on top of", "outside")
            is_beneath |= fact.kind.shelters and direction == "on" and "surface" in fact.object.entry.traits
            if is_beneath and pronoun == "it" and fact.object not in excluded:
                return fact.object  # "a cup is on the table, and a ball under it"
            is_opposite = (
                fact.kind.is_opposite_of(SIDE_RELATIONS.get(direction, direction)) and fact.object not in excluded
            )
            if is_opposite and _pronoun_fit(pronoun, [fact.object]) > _LEAST_FIT_OF_LANDMARK:
                return fact.object
        return None

    def _owner(self, pronoun: str, excluded: Collection[Thing]) -> Thing | None:
        """What was just said to have one of the excluded things: the table in "a table with a box on it"."""
        for fact in reversed(self.world.facts[-_LAST_FACTS:]):
            has_it = fact.is_vague and fact.object in excluded and fact.subject not in excluded
            if has_it and _pronoun_fit(pronoun, [fact.subject]) > _LEAST_FIT_OF_OWNER:
                return fact.subject
        return None

    def rivals(self, of_a_being: bool) -> list[Thing]:
        """The things lately mentioned that cannot act, if there is also someone who can; or the other way round."""
        things = list(self._recent_things())
        is_there = any(thing.is_animate == of_a_being and not thing.is_place for thing in things)
        return [thing for thing in things if thing.is_animate != of_a_being] if is_there else []

    def last_two(self, excluded: Collection[Thing]) -> list[Thing]:
        """The last two free-standing things, in the order of mention, as "the former" and "the latter"."""
        things = (
            t for t in self._recent_things() if t not in excluded and not (t.is_place or t.is_attached or t.is_absent)
        )
        pair = list(dict.fromkeys(t for t in things if not t.is_supposed or self.world.mood != "told"))[1::-1]
        return pair if len(pair) == 2 else []

    def definite(self, nominal: Nominal, excluded: Collection[Thing]) -> list[Thing]:
        """What "the black cat" or "the animals" names, if it was mentioned before."""
        same = self._same_noun(nominal.noun)[-RECENT:]
        candidates = [thing for thing in self._recent_things() if self._can_name(nominal.noun, thing)] + same[::-1]
        candidates += [part for thing in same for part in thing.parts[:RECENT]]
        candidates = [t for t in dict.fromkeys(candidates) if t not in excluded and not clashes(nominal, t)]
        # The very noun before a broader one, and the asked attributes before none.
        candidates.sort(key=lambda thing: (-_shared_qualities(nominal, thing), thing.noun != nominal.noun))
        if not candidates:
            return []
        if nominal.is_plural or nominal.count not in (None, 1) or not nominal.determiners.isdisjoint({"each", "every"}):
            return self._several_of(candidates, nominal)
        return self._one_of(candidates, nominal)

    def _can_name(self, noun: str, thing: Thing) -> bool:
        """In a story, those who have only a name are among "the children"."""
        is_a_child = self.world.is_story and thing.is_guessed and thing.kind == "person" and not thing.is_absent
        return _can_name(noun, thing) or (is_a_child and kinship.is_any_child(noun))

    def _several_of(self, candidates: list[Thing], nominal: Nominal) -> list[Thing]:
        """The group, or the several single things, that a plural names among the candidates, which are best first."""
        shared = partial(_shared_qualities, nominal)
        alike = [thing for thing in candidates if thing.whole is None and shared(thing) == shared(candidates[0])]
        ranked = sorted(candidates, key=lambda t: (-shared(t), t.noun != nominal.noun, t.whole is not None))
        group = next((thing for thing in ranked if thing.count != 1 and nominal.count in (None, thing.count)), None)
        if group is None or (group.noun != nominal.noun and len(alike) > 1):
            return alike[::-1] if len(alike) > 1 and nominal.count in (None, len(alike)) else []
        if nominal.qualities and not shared(group) and group.parts:
            return self.members(group, nominal.count)
        return [group]

    def _one_of(self, candidates: list[Thing], nominal: Nominal) -> list[Thing]:
        """What a singular names among the candidates, which are best first."""
        may_be_plural = lexicon.plural(nominal.noun) == nominal.noun
        if may_be_plural and not nominal.qualities:  # "the sheep" means them all, even after "the first sheep"
            candidates = [thing for thing in candidates if thing.whole is None] or candidates
        best = candidates[0]
        single = next((thing for thing in candidates if thing.count == 1), None)
        if single is not None and _shared_qualities(nominal, single) == _shared_qualities(nominal, best):
            return [single]
        if may_be_plural or nominal.noun in COLLECTIVES:  # "the sheep", "the crowd"
            return [best]
        return self.members(best, 1) if best.noun == nominal.noun else []

    def _same_noun(self, noun: str) -> list[Thing]:
        return [thing for thing in self.by_noun[noun][-_SAME_NOUN:] if thing.noun == noun and not thing.is_absent]

    def latest_group(self, noun: str = "") -> Thing | None:
        """The group that "one" or "the other" picks from."""
        for thing in self._recent_things():
            group = thing.whole or thing
            if group.count == 1 or group.is_place or group.is_absent:
                continue
            is_free = (
                not group.is_attached or group.owner is None or group.kind == "clothing"
            )  # buttons on their own, but not a spider's legs
            is_in_focus = is_free and (group.parts or group.is_counted or self._was_topic(group))
            if _can_name(noun, group) if noun else is_in_focus:
                return group
        return None

    def last_handled(self, things: list[Thing]) -> Thing | None:
        """The other thing that was last made or moved: the sandcastle of "built a sandcastle and put a flag on top"."""
        deeds = (fact for fact in self.world.recent_facts() if fact.is_direct and not fact.object.is_animate)
        return next((fact.object for fact in deeds if fact.object not in things), None)

    def latest_things(self) -> Thing | None:
        """The last group of lifeless things."""
        groups = (thing.whole or thing for thing in self._recent_things())
        return next((g for g in groups if g.count != 1 and not (g.is_animate or g.is_place or g.is_absent)), None)

    def divided_group(self, noun: str) -> Thing | None:
        """The group whose members the latest subjects are telling apart: "one has four buns, and the other"."""
        wholes = (things[0].whole for things, is_topic in list(self.recent)[: -_LAST_FACTS - 1 : -1] if is_topic)
        return next((whole for whole in wholes if whole and (not noun or _can_name(noun, whole))), None)

    def _was_topic(self, thing: Thing) -> bool:
        return any(is_topic and things[0] is thing for things, is_topic in self.recent)

    def topic(self) -> list[Thing]:
        """The things of the latest subject."""
        return next((things[:RECENT] for things, is_topic in reversed(self.recent) if is_topic), [])

    def latest_noun(self, nominal: Nominal, is_topic: bool) -> str:
        """The noun that "another" or "a blue one" leaves out: that of something else with a colour, if any."""
        keys = {lexicon.attribute_key(quality.text) for quality in nominal.qualities} - {""}
        things = [t for t in self._recent_things() if not t.is_place]
        if nominal.qualities and not (is_topic or nominal.is_other):  # "she has a toy one" has no other woman
            things.sort(key=lambda thing: thing.kind == "person" and self._was_topic(thing))
        group = self.latest_group() or next((thing for thing in things if thing.count != 1), None)
        if nominal.count not in (None, 1) and not keys and group:
            return group.noun  # "two more"
        contrasted = (thing for thing in things if keys and not keys.isdisjoint(_attribute_keys(thing).values()))
        topics = (
            things[-1]
            for things, was_topic in reversed(self.recent)
            if was_topic
            and not (things[-1].is_place or (things[-1].name and nominal.is_definite and not nominal.is_other))
        )
        is_topic &= not (group and any(quality.text.endswith("est") for quality in nominal.qualities))
        one = [thing for thing in things[:_LAST_FACTS] if thing.is_counted and thing.count == 1]  # "in one hand"
        picked_from = (
            one
            if one and nominal.is_other and not is_topic
            else [group]
            if group and nominal.is_definite and not is_topic
            else []
        )
        return next((thing.noun for thing in chain(contrasted, picked_from, topics if is_topic else (), things)), "")

    def list_members(self, group: Thing, first_new: int) -> None:
        """Make the things since `first_new` members of the group: "three animals: a cat, a dog and a cow"."""
        new = self.world.things[first_new:]
        named = [thing for thing in new if _can_name(group.noun, thing)]
        vague = [thing for thing in named if isinstance(thing.count, str)]
        total = sum(int(thing.count) for thing in named if thing not in vague)
        if len(vague) == 1 and isinstance(group.count, int) and total < group.count:  # "and some dogs"
            vague[0].count = group.count - total
        members = [thing for thing in named if isinstance(thing.count, int)]
        if group.parts or group.whole or group.count == 1 or (isinstance(group.count, int) and total > group.count):
            return
        first = 1
        for thing in (thing for thing in members if not thing.parts):
            thing.whole, thing.first = group, first
            group.parts.append(thing)
            first += int(thing.count)
        self.world.things[first_new:] = [thing for thing in new if thing.whole is None]

    def ranked(self, noun: str, rank: int, count: Count | None) -> list[Thing]:
        """What "the second sheep" names, counting through every group of sheep in the order of the text."""
        things = self._same_noun(noun)
        if rank < 0:
            return self.members_from(things[-1], rank, count) if things else []
        if isinstance(count, int) and count > 1 and all(thing.count == 1 for thing in things):
            return things[rank - 1 : rank - 1 + count]
        for thing in things:
            if isinstance(thing.count, str) or rank <= thing.count:
                return self.members_from(thing, rank, count)
            rank -= thing.count
        return []

    def members_from(self, group: Thing, rank: int, count: Count | None) -> list[Thing]:
        """`count` members of the group from this rank on; the last ones if the rank is negative."""
        wanted = count if isinstance(count, int) and count > 0 else 1
        size = group.count if isinstance(group.count, int) else max(rank, VAGUE_SIZE) + wanted
        first = max(1, size - wanted + 2 + rank) if rank < 0 else rank
        if first > size or group.whole is not None:
            return []
        wanted = min(wanted, size - first + 1)
        return [group] if wanted == size else [self.member_range(group, first, wanted)]

    def ranked_group(self, noun: str, rank: int) -> list[Thing]:
        """What "the second group of sheep" names."""
        groups = [thing for thing in self._same_noun(noun) if thing.count != 1]
        return groups[rank - 1 : rank] if rank > 0 else groups[-1:]

    def members(self, group: Thing, count: Count | None) -> list[Thing]:
        """The next members that nothing has been said of; all the rest where no count is given."""
        if group.whole is not None:
            group = group.whole
        last = group.parts[-1] if group.parts else None
        first = last.first + size_of(last.count) if last else 1
        if not isinstance(group.count, int):
            return [self.member_range(group, first, count or "some")]
        if count is None and group.parts and all(part.is_ranked for part in group.parts[:RECENT]):
            return self._unranked(group, group.count)
        left = group.count - first + 1
        wanted = (
            count
            if isinstance(count, int)
            else left
            if count is None or (last and left <= VAGUE_SIZE)
            else max(1, left // 2)
        )
        return [self.member_range(group, first, wanted)] if 0 < wanted <= left else []

    def _unranked(self, group: Thing, size: int) -> list[Thing]:
        """The members before, between and after those that were picked by rank."""
        found, first = [], 1
        for start, length in [*sorted((part.first, size_of(part.count)) for part in group.parts), (size + 1, 0)]:
            found += [self.member_range(group, first, start - first)] if start > first else []
            first = max(first, start + length)
        return found

    def member_range(self, group: Thing, first: int, count: Count) -> Thing:
        """The one Thing that stands for these members of the group."""
        for part in group.parts[-_SAME_NOUN:]:
            if (part.first, part.count) == (first, count):
                return part
        if self.world.mood != "told":  # a question divides nothing
            return group
        group.parts.append(Thing(group.noun, group.span, count, is_counted=True, whole=group, first=first))
        return group.parts[-1]


def _can_name(noun: str, thing: Thing) -> bool:
    """Whether the noun is the thing's own, or a synonym, or a broader word for it."""
    entry = thing.entry
    if thing.is_absent:
        return False
    if kinship.may_be_called(thing.noun, noun):
        return True
    if thing.is_guessed and noun in kinship.PLAIN_PEOPLE and thing.kind == "person" and not gender(thing):
        return True  # "Thabo ... the boy"
    named_person = (
        thing.name is not None and noun in kinship.PLAIN_PEOPLE and thing.kind == "person" == lexicon.noun(noun).kind
    )
    if named_person and gender(thing) and gender(thing) == gender(Thing(noun, thing.span)):
        return True  # "Anna ... the girl"
    return noun == thing.noun or noun in entry.synonyms or noun in entry.broader or thing.noun.endswith(f" {noun}")


def _attribute_keys(thing: Thing) -> dict[str, str]:
    """The key of each attribute of the thing and of its group, by the attribute's usual form."""
    attributes = (thing.whole.attributes if thing.whole else {}) | thing.attributes
    return {lexicon.same_attribute(value): attribute.key for value, attribute in attributes.items()}


def _shared_qualities(nominal: Nominal, thing: Thing) -> int:
    """How many of the phrase's qualities the thing is known to have."""
    looks = {*_attribute_keys(thing), *thing.place} if nominal.qualities else ()
    return sum(lexicon.same_attribute(quality.text) in looks for quality in nominal.qualities)


def clashes(nominal: Nominal, thing: Thing) -> bool:
    """Whether the phrase gives another value for one of the thing's attributes: "the blue car" is not red."""
    if nominal.pointer and thing.pointer not in ("", nominal.pointer):  # this ball is not that ball
        return True
    for quality in nominal.qualities:
        looks, key = _attribute_keys(thing), lexicon.attribute_key(quality.text)
        if quality.text in ("left", "right") and thing.place and quality.text not in thing.place:
            return True
        is_grown = thing.name or kinship.is_elder(lexicon.noun(thing.noun.split()[0]))
        if nominal.is_a_name and is_grown and key in ("age", "size") and key not in looks.values():
            return True  # Little Bear is not Mr Bear, nor Mummy Bear
        is_outdone = quality.text.endswith("est") and not comparisons.OF_ADJECTIVE.keys().isdisjoint(thing.attributes)
        if is_outdone and quality.text not in thing.attributes:
            return True
        if key not in ("", "action") and key in looks.values() and lexicon.same_attribute(quality.text) not in looks:
            return True
    return False


def may_be_called(pronoun: str, things: list[Thing]) -> bool:
    return bool(things) and _pronoun_fit(pronoun, things) >= _ANIMAL_AS_PERSON


def _pronoun_fit(pronoun: str, things: list[Thing]) -> float:
    """How well the pronoun suits the things: 0 at best, and _NO_FIT if it cannot mean them."""
    thing = things[0]
    if thing.is_absent or (len(things) > 1 and pronoun != "they"):
        return _NO_FIT
    if pronoun == "they":
        if len(things) > 1 or thing.count != 1:
            return _UNLIKELY_KIND * thing.is_attached
        return (
            _ONE_AS_THEY if (thing.kind == "person" and not gender(thing)) or "pair" in thing.entry.traits else _NO_FIT
        )
    if pronoun == "it":
        return _fit_of_it(thing)
    if (
        thing.count != 1
        or not (thing.is_animate or idioms.is_a_character(thing.entry))
        or gender(thing) not in ("", pronoun)
    ):
        return _NO_FIT
    return 0.0 if gender(thing) else _UNSAID_SEX if thing.kind == "person" else _ANIMAL_AS_PERSON


def _fit_of_it(thing: Thing) -> float:
    if thing.kind == "person":
        return _PERSON_AS_IT if thing.count == 1 and not gender(thing) else _NO_FIT
    if thing.count != 1:
        return 0.0 if thing.arrange in AS_ONE else _MANY_AS_IT
    if thing.sex:  # an animal that has been called "he"
        return _ANIMAL_AS_PERSON
    return _UNLIKELY_KIND if thing.is_place or thing.kind == "body part" else 0.0
