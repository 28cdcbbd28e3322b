"""Finding what "the car", "it", "the other" and "the second sheep" point back to.

Every search looks at a bounded number of recent mentions, which keeps the time linear in the text.
"""

from collections import defaultdict, deque
from collections.abc import Collection, Iterable
from itertools import chain

from scenec.english.interpret.nominals import Nominal
from scenec.english.interpret.world import Thing, World
from scenec.english.parse.vocabulary import COLLECTIVES, Count
from scenec.english.parse.words import Word
from scenec.knowledge import lexicon

_RECENT = 24
_SAME_NOUN = 600  # more than a scene may hold
_OPPOSITES = {"left": "right of", "right": "left of", "left of": "right of", "right of": "left of",
              "behind": "in front of", "in front of": "behind"}  # fmt: skip
_TOPIC_BONUS = 3.5  # a subject counts as this many mentions more recent


def gender(thing: Thing) -> str:
    said = {*thing.entry.implies, *thing.attributes}
    return "she" if "female" in said else "he" if "male" in said else ""


class Memory:
    def __init__(self, world: World) -> None:
        self.world = world
        self.recent: deque[tuple[list[Thing], bool]] = deque(maxlen=_RECENT)  # with whether they were subjects
        self.by_noun: dict[str, list[Thing]] = defaultdict(list)
        self.by_name: dict[str, Thing] = {}

    def add(self, thing: Thing) -> Thing:
        self.world.things.append(thing)
        self.by_noun[thing.noun].append(thing)
        return thing

    def rename(self, thing: Thing, noun: str) -> None:
        thing.noun = noun
        if thing.whole is None:
            self.by_noun[noun].append(thing)

    def christen(self, thing: Thing, word: Word) -> None:
        """A second name is a surname."""
        name = word.raw if word.raw[0].isupper() and not word.raw.isupper() else word.raw.title()
        thing.name = (
            f"{thing.name} {name}"
            if thing.name and word.text not in self.by_name and len(thing.name) < 60
            else thing.name or name
        )
        self.by_name[word.text] = thing
        self.world.use(word)

    def mention(self, things: list[Thing], is_topic: bool) -> None:
        if things:
            self.recent.append((things, is_topic))

    def _recent_things(self) -> Iterable[Thing]:
        return (thing for things, _ in reversed(self.recent) for thing in things[:-_RECENT:-1])

    def pronoun(self, pronoun: str, excluded: Collection[Thing], direction: str = "") -> list[Thing]:
        """`direction` is the side of it that is spoken of."""
        # After "left of the tree is a bench", "to its right" is the tree's right.
        for fact in self.world.facts[-1:] if direction in _OPPOSITES else ():
            fit = _fit(pronoun, [fact.object])
            if fact.name == _OPPOSITES[direction] and fact.object not in excluded and fit is not None and fit > -5:
                return [fact.object]
        # In "a table with a box on it", it is what has the box.
        for fact in self.world.facts[:-4:-1]:
            fit = _fit(pronoun, [fact.subject])
            if (
                fact.is_vague
                and fact.object in excluded
                and fact.subject not in excluded
                and fit is not None
                and fit > -10
            ):
                return [fact.subject]
        best: list[Thing] = []
        best_score = float("-inf")
        for age, (things, is_topic) in enumerate(reversed(self.recent)):
            if any(thing in excluded for thing in things[:_RECENT]):
                continue
            fit = _fit(pronoun, things)
            if fit is not None and (score := fit + _TOPIC_BONUS * is_topic - age) > best_score:
                best, best_score = things, score
        return best or (self.last_two(excluded) if pronoun == "they" else [])

    def last_two(self, excluded: Collection[Thing]) -> list[Thing]:
        """Two things that were brought up one after the other, as "the former" and "the latter"."""
        things = (
            t for t in self._recent_things() if t not in excluded and not (t.is_place or t.is_attached or t.is_absent)
        )
        pair = list(dict.fromkeys(things))[1::-1]
        return pair if len(pair) == 2 else []

    def definite(self, nominal: Nominal, excluded: Collection[Thing]) -> list[Thing]:
        """What "the black cat" or "the animals" names, if it was mentioned before."""
        same = self._same_noun(nominal.noun)[-_RECENT:]
        candidates = [thing for thing in self._recent_things() if _covers(nominal.noun, thing)] + same[::-1]
        candidates += [part for thing in same for part in thing.parts[:_RECENT]]
        candidates = [t for t in dict.fromkeys(candidates) if t not in excluded and not _clashes(nominal, t)]
        # The very noun before a broader one, and the asked attributes before none.
        candidates.sort(key=lambda thing: (-_shared(nominal, thing), thing.noun != nominal.noun))
        if not candidates:
            return []
        best = candidates[0]
        if nominal.is_plural or nominal.count not in (None, 1) or not nominal.determiners.isdisjoint({"each", "every"}):
            alike = [t for t in candidates if t.whole is None and _shared(nominal, t) == _shared(nominal, best)]
            candidates.sort(key=lambda t: (-_shared(nominal, t), t.noun != nominal.noun, t.whole is not None))
            group = next((t for t in candidates if t.count != 1 and nominal.count in (None, t.count)), None)
            if group is not None and (group.noun == nominal.noun or len(alike) < 2):
                if nominal.qualities and not _shared(nominal, group) and group.parts:
                    return self.members(group, nominal.count)
                return [group]
            return alike[::-1] if len(alike) > 1 and nominal.count in (None, len(alike)) else []
        # "The sheep" means them all, even after "the first sheep".
        if lexicon.plural(nominal.noun) == nominal.noun and not nominal.qualities:
            candidates = [t for t in candidates if t.whole is None] or candidates
        best = candidates[0]
        single = next((t for t in candidates if t.count == 1), None)
        if single is not None and (_shared(nominal, single) == _shared(nominal, best)):
            return [single]
        if lexicon.plural(nominal.noun) == nominal.noun or nominal.noun in COLLECTIVES:  # "the sheep", "the crowd"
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
            is_in_focus = not group.is_attached and (group.parts or group.is_counted or self._was_topic(group))
            if _covers(noun, group) if noun else is_in_focus:
                return group
        return None

    def _was_topic(self, thing: Thing) -> bool:
        return any(is_topic and things[0] is thing for things, is_topic in self.recent)

    def topic(self) -> list[Thing]:
        return next((things[:_RECENT] for things, is_topic in reversed(self.recent) if is_topic), [])

    def latest_noun(self, nominal: Nominal, is_topic: bool) -> str:
        """The noun that "another" or "a blue one" leaves out: that of something else with a colour, if any."""
        keys = {lexicon.attribute_key(quality.text) for quality in nominal.qualities} - {""}
        things = [t for t in self._recent_things() if not t.is_place]
        contrasted = (thing for thing in things if keys and not keys.isdisjoint(_looks(thing).values()))
        topics = (things[-1] for things, was_topic in reversed(self.recent) if was_topic and not things[-1].is_place)
        return next((thing.noun for thing in chain(contrasted, topics if is_topic else (), things)), "")

    def list_members(self, group: Thing, first_new: int) -> None:
        """After "three animals:", the cat, the dog and the cow are those three."""
        new = self.world.things[first_new:]
        members = [thing for thing in new if _covers(group.noun, thing) and isinstance(thing.count, int)]
        total = sum(int(thing.count) for thing in members)
        if group.parts or group.whole or group.count == 1 or (isinstance(group.count, int) and total > group.count):
            return
        first = 1
        for thing in (thing for thing in members if not thing.parts):
            thing.whole, thing.first = group, first
            group.parts.append(thing)
            first += int(thing.count)
        self.world.things[first_new:] = [thing for thing in new if thing.whole is None]

    def ranked(self, noun: str, rank: int, count: Count | None) -> list[Thing]:
        """The second sheep, counting through every group of sheep in the order of the text."""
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
        wanted = count if isinstance(count, int) and count > 0 else 1
        size = group.count if isinstance(group.count, int) else max(rank, 2) + wanted
        first = max(1, size - wanted + 1) if rank < 0 else rank
        if first > size or group.whole is not None:
            return []
        wanted = min(wanted, size - first + 1)
        return [group] if wanted == size else [self.member_range(group, first, wanted)]

    def ranked_group(self, noun: str, rank: int) -> list[Thing]:
        groups = [thing for thing in self._same_noun(noun) if thing.count != 1]
        return groups[rank - 1 : rank] if rank > 0 else groups[-1:]

    def members(self, group: Thing, count: Count | None) -> list[Thing]:
        """The next members that nothing has been said of; all the rest where no count is given."""
        if group.whole is not None:
            group = group.whole
        last = group.parts[-1] if group.parts else None
        first = last.first + (last.count if isinstance(last.count, int) else 2) if last else 1
        if not isinstance(group.count, int):
            return [self.member_range(group, first, count or "some")]
        left = group.count - first + 1
        wanted = count if isinstance(count, int) else left if count is None else max(1, left // 2)
        return [self.member_range(group, first, wanted)] if 0 < wanted <= left else []

    def member_range(self, group: Thing, first: int, count: Count) -> Thing:
        for part in group.parts[-_SAME_NOUN:]:
            if (part.first, part.count) == (first, count):
                return part
        group.parts.append(Thing(group.noun, group.span, count, is_counted=True, whole=group, first=first))
        return group.parts[-1]


def _covers(noun: str, thing: Thing) -> bool:
    entry = thing.entry
    if thing.is_absent:
        return False
    named_person = thing.name is not None and thing.kind == "person" == lexicon.noun(noun).kind
    if named_person and gender(thing) and gender(thing) == gender(Thing(noun, thing.span)):
        return True  # "Anna ... the girl"
    return noun == thing.noun or noun in entry.synonyms or noun in entry.broader or thing.noun.endswith(f" {noun}")


def _looks(thing: Thing) -> dict[str, str]:
    attributes = (thing.whole.attributes if thing.whole else {}) | thing.attributes
    return {lexicon.same_attribute(value): attribute.key for value, attribute in attributes.items()}


def _shared(nominal: Nominal, thing: Thing) -> int:
    looks = {*_looks(thing), *thing.place} if nominal.qualities else ()
    return sum(lexicon.same_attribute(quality.text) in looks for quality in nominal.qualities)


def _clashes(nominal: Nominal, thing: Thing) -> bool:
    """ "The blue car" is not the red car."""
    for quality in nominal.qualities:
        looks, key = _looks(thing), lexicon.attribute_key(quality.text)
        if key not in ("", "action") and key in looks.values() and lexicon.same_attribute(quality.text) not in looks:
            return True
    return False


def _fit(pronoun: str, things: list[Thing]) -> float | None:
    """How well the pronoun suits the things, or None if it cannot mean them."""
    thing = things[0]
    is_many = len(things) > 1 or thing.count != 1
    if thing.is_absent:
        return None
    if pronoun == "they":
        return (
            -3.0 * thing.is_attached
            if is_many
            else -8.0
            if thing.kind == "person" or "pair" in thing.entry.traits
            else None
        )
    if len(things) > 1:
        return None
    if pronoun == "it":
        if thing.kind == "person":
            return -12.0 if thing.count == 1 and not gender(thing) else None
        return -20.0 if is_many else -3.0 if thing.is_place or thing.kind == "body part" else 0.0
    if is_many or not thing.is_animate or gender(thing) not in ("", pronoun):
        return None
    return 0.0 if gender(thing) else -2.0 if thing.kind == "person" else -6.0
