"""Telling which object in one version of a scene is which in another, by what is said of them and not by order."""

from __future__ import annotations

from collections import Counter, deque
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import lru_cache

from scenec.edits.traits import Trait, compared, partner_traits, weight
from scenec.ir import Scene
from scenec.knowledge import lexicon
from scenec.knowledge.rereadings import may_be_reread

_CLEAR_LEAD = 2  # what speaks for a pair alone must weigh more than this many times what speaks for its rival alone


class Matching:
    """Pairs are made in two rounds: those that clearly beat every rival, and then the best guesses for the rest.

    Each pair is evidence for the partners of its objects, so a dog is known by its owner, and he by his hat.
    """

    def __init__(
        self,
        old: Scene,
        new: Scene,
        known: Mapping[str, str] | None = None,
        order: Sequence[str] = (),
        favour_unchanged: bool = True,
    ) -> None:
        """`known` pairs are given. `order` lists old ids, and in a tie the earlier gets the new object."""
        self._old, self._new = compared(old, new, favour_unchanged)
        self._fewer = Counter(thing.noun for thing in old.objects)  # how many of each noun have gone
        self._fewer.subtract(thing.noun for thing in new.objects)
        self.pairs: dict[str, str] = {}  # old id to new id
        self._free_old = dict.fromkeys(name for name in (*order, *self._old.objects) if name in self._old.objects)
        self._free_new = dict.fromkeys(self._new.objects)
        for old_id, new_id in (known or {}).items():
            self._pair(old_id, new_id)
        self._pair_all(self._clear_choice)
        self.sure_pairs = dict(self.pairs)
        # A guess is no evidence that another guess is right, so doubts are judged on what is known now.
        self._open_old = {name: set(self._old.traits[name]) for name in self._free_old}
        self._open_new = {name: set(self._new.traits[name]) for name in self._free_new}
        self._pair_all(self._best_guess)

    def candidates(self, old_id: str, deleted: Collection[str] = ()) -> list[str]:
        """Return the new objects that an old one may be, if its pair was a guess that could be wrong; otherwise none.

        A guess cannot be wrong among objects that nothing tells apart. Nobody misses the old objects in `deleted`.
        """
        if old_id not in self._open_old or old_id not in self.pairs:
            return []
        new_id, own = self.pairs[old_id], self._open_old[old_id]
        shared = own & self._open_new[new_id]
        others = [
            name
            for name, traits in self._open_new.items()
            if self._may_be(old_id, name) and not _beats(shared, own & traits)
        ]
        rivals = [
            name
            for name, traits in self._open_old.items()
            if self._may_be(name, new_id) and not _beats(shared, traits & self._open_new[new_id])
        ]
        others += [self.pairs[name] for name in rivals if name in self.pairs]
        unlike = {name for name in others if self._new.shapes[name] != self._new.shapes[new_id]}
        losers = [name for name in rivals if name not in self.pairs and name not in deleted]
        if unlike or any(not self._is_spare_twin(name, old_id) for name in losers):
            return [name for name in self._open_new if name == new_id or name in unlike]
        return []

    def _is_spare_twin(self, loser: str, winner: str) -> bool:
        """Return whether one of two like objects has simply gone, and has not joined the other in a group."""
        same_count = self._old.objects[winner].count == self._new.objects[self.pairs[winner]].count
        return same_count and self._old.shapes[loser] == self._old.shapes[winner]

    def _pair_all(self, choose: Callable[[str], str | None]) -> None:
        """Pair objects until `choose` has no more to offer. The partners of a new pair are tried first."""
        before = -1
        while before != len(self.pairs):
            before = len(self.pairs)
            waiting = deque(self._free_old)
            while waiting:
                old_id = waiting.popleft()
                if old_id in self._free_old and (new_id := choose(old_id)):
                    self._pair(old_id, new_id)
                    partners = {link.partner for link in self._old.links[old_id]}
                    waiting.extendleft(name for name in reversed(self._free_old) if name in partners)

    def _clear_choice(self, old_id: str) -> str | None:
        options = {name: self._shared(old_id, name) for name in self._free_new if self._may_be(old_id, name)}
        if not options:
            return None
        new_id = max(options, key=lambda name: weight(options[name]))
        shared = options.pop(new_id)
        if not all(_beats(shared, other) for other in options.values()):
            return None
        rivals = (name for name in self._free_old if name != old_id and self._may_be(name, new_id))
        return new_id if all(_beats(shared, self._shared(name, new_id)) for name in rivals) else None

    def _best_guess(self, old_id: str) -> str | None:
        """Return the most alike new object, unless another old one is more like it."""
        likeness = {name: weight(self._shared(old_id, name)) for name in self._free_new if self._may_be(old_id, name)}
        if not likeness:
            return None
        most, own = max(likeness.values()), self._old.traits[old_id]
        best = (name for name in likeness if likeness[name] == most)
        new_id = min(best, key=lambda name: (len(own ^ self._new.traits[name]), name != old_id))
        rivals = (name for name in self._free_old if self._may_be(name, new_id))
        return new_id if all(weight(self._shared(name, new_id)) <= most for name in rivals) else None

    def _pair(self, old_id: str, new_id: str) -> None:
        self.pairs[old_id] = new_id
        del self._free_old[old_id], self._free_new[new_id]
        for side, name in ((self._old, old_id), (self._new, new_id)):
            for role, partner in side.links[name]:
                side.traits.get(partner, set()).update(partner_traits(role, old_id))

    def _shared(self, old_id: str, new_id: str) -> set[Trait]:
        return self._old.traits[old_id] & self._new.traits[new_id]

    def _may_be(self, old_id: str, new_id: str) -> bool:
        old, new = self._old.objects[old_id], self._new.objects[new_id]
        if _can_name_one_thing(old.noun, new.noun) or (old.name is not None and old.name == new.name):
            return True
        return self._fewer[new.noun] < 0 < self._fewer[old.noun] and may_be_reread(old.noun, new.noun)


def _beats(evidence: set[Trait], rival: set[Trait]) -> bool:
    return evidence != rival and weight(evidence - rival) > _CLEAR_LEAD * weight(rival - evidence)


@lru_cache(maxsize=65536)
def _can_name_one_thing(first: str, second: str) -> bool:
    """Return whether two nouns are the same, are synonyms, or one is a kind of the other."""
    return first == second or first in _other_names(second) or second in _other_names(first)


def _other_names(word: str) -> tuple[str, ...]:
    noun = lexicon.noun(word)
    return (*noun.synonyms, *noun.broader)
