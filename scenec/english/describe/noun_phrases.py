"""The noun phrases of a description: "a black cat" at first, and "the cat" or "the second cat" after that."""

from collections import defaultdict
from collections.abc import Collection
from itertools import accumulate, pairwise

from scenec.base.records import replace
from scenec.english.describe.words import adjectives_of, count_words, ordinal_words, with_article
from scenec.english.parse.tag_costs import is_known
from scenec.ir import Object, Ref, Scene
from scenec.knowledge import amounts, lexicon
from scenec.knowledge.amounts import COLLECTIVES
from scenec.knowledge.first_names import FIRST_NAMES
from scenec.knowledge.lexicon.inflection import is_plural_only
from scenec.knowledge.senses import PLAIN_NAMES


class NounPhrases:
    def __init__(self, scene: Scene, exact: Collection[str]) -> None:
        self.scene = scene
        self.plain_names = {noun: name for noun, name in PLAIN_NAMES.items() if noun not in exact}
        self.same_noun: dict[str, list[Object]] = defaultdict(list)
        # "The third cat" counts through the groups before it, so those with no exact count come last.
        for thing in sorted(scene.objects, key=lambda thing: not isinstance(thing.count, int)):
            self.same_noun[thing.noun].append(thing)
        self.ranks: dict[str, int] = {}
        self.before: dict[str, Object] = {}
        for things in self.same_noun.values():
            members = accumulate(thing.count if isinstance(thing.count, int) else 0 for thing in things)
            groups = accumulate(int(thing.count != 1) for thing in things)
            self.ranks |= {t.id: m if t.count == 1 else g for t, m, g in zip(things, members, groups, strict=True)}
            self.before |= {later.id: earlier for earlier, later in pairwise(things)}
        self.named: dict[str | None, int] = defaultdict(int)
        for thing in scene.objects:
            self.named[thing.name] += 1
        self.introduced: set[str] = set()

    def indefinite(self, thing: Object) -> str:
        """The phrase that introduces the thing, with its count, attributes and name."""
        self.introduced.add(thing.id)
        count, noun = thing.count, self.plain_names.get(thing.noun, thing.noun)
        if noun in COLLECTIVES and COLLECTIVES[noun] == count:
            count = 1
        number = count_words(count)
        words = " ".join([*adjectives_of(thing), noun if count == 1 else lexicon.plural(noun)])
        traits = lexicon.noun(noun).traits
        if portion := next((a.value for a in thing.attributes if a.value in amounts.COUNTED_PORTIONS), None):
            words = " ".join([*adjectives_of(thing), portion if count == 1 else f"{portion}s", "of", noun])
            traits = frozenset()
        if is_plural_only(noun) and "pair" in traits:
            words = f"a pair of {words}" if count == 1 else f"{number} pairs of {words}"
        elif isinstance(count, int) and count != 1 and noun in COLLECTIVES:
            words = f"{with_article(' '.join([*adjectives_of(thing), noun]))} of {number}"
        elif count != 1:
            words = f"{number} {words}"
        elif "mass" not in traits and not is_plural_only(noun) and noun not in amounts.BARE_COLLECTIVES:
            words = f"another {words}" if self.is_like_the_last(thing) else with_article(words)
        return f"{words} named {thing.name}" if thing.name else words

    def is_like_the_last(self, thing: Object) -> bool:
        """Whether it looks the same as the one before it with its noun, and so is "another"."""
        last = self.before.get(thing.id)
        return last is not None and thing.count == last.count == 1 and last.attributes == thing.attributes

    def mention(self, ref: Ref) -> str:
        """The phrase for a reference: indefinite the first time, and then the shortest that picks it out."""
        item = self.scene.by_id.get(ref.id)
        if not isinstance(item, Object):
            return f"the {item.noun if item else ref.id}"
        if item.id not in self.introduced:
            return self.indefinite(item)
        item = replace(item, noun=self.plain_names.get(item.noun, item.noun))
        shared = len(self.same_noun[self.scene.by_id[ref.id].noun]) > 1
        rank, plural = ordinal_words(self.ranks[item.id]), lexicon.plural(item.noun)
        if item.count == 1:
            is_plain_name = item.name and item.name.isalpha() and item.name.istitle() and self.named[item.name] == 1
            if item.name and is_plain_name and (item.name.lower() in FIRST_NAMES or not is_known(item.name.lower())):
                return item.name
            return f"the {rank} {item.noun}" if shared else f"the {item.noun}"
        whole = (
            f"the {rank} group of {plural}" if shared else f"the {item.noun if item.noun in COLLECTIVES else plural}"
        )
        if ref.members is None:
            return whole
        first, last = map(ordinal_words, ref.members)
        which, noun = (first, item.noun) if first == last else (f"{first} to {last}", plural)
        return f"the {which} of {whole}" if shared else f"the {which} {noun}"

    def is_plural(self, ref: Ref) -> bool:
        """Whether the next mention of it takes a plural verb."""
        item = self.scene.by_id.get(ref.id)
        if ref.members:
            return ref.members[0] != ref.members[1]
        return isinstance(item, Object) and (
            item.count != 1 or (item.id in self.introduced and is_plural_only(item.noun))
        )
