"""What each animal looks like: all that the scene says, and the rest as the lock has it, or by lot."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection

from msgspec import Struct, field

from scenec.assets.reader import SolidAsset
from scenec.assets.records import Coat, Rig, Triple
from scenec.base.chance import chance
from scenec.knowledge import lexicon
from scenec.knowledge.animals import habits
from scenec.knowledge.colours import PAINTS
from scenec.select.cast import Role
from scenec.select.memory import Memory
from scenec.select.paints import paint_of
from scenec.stage.animals.state import Looks

_TAG = re.compile(r"\bcoat:([a-z0-9-]+):([1-9]\d{1,2})\b")
_SIZES = (100, 110)  # percent of its kind's, for the members of a group
_OF_ANOTHER_KIND = 0.01  # a coat's `usual`, at most
_BRIGHTENED = 1.08  # a dye, since the coat beneath is not pure white


class Appearance(Struct, frozen=True):
    coat: Coat
    looks: Looks
    size: int  # percent
    shown: frozenset[str]  # the values of the attributes that it shows

    @property
    def tag(self) -> str:
        """What the lock holds of it."""
        return f"coat:{self.coat.name}:{self.size}"


class Groomer(Struct):
    memory: Memory
    seed: int
    _worn: Counter[tuple[str, str, bool]] = field(default_factory=Counter)

    def __post_init__(self) -> None:
        olds = self.memory.objects.values()  # a newcomer differs from those that are kept
        tagged = ((old, found[1]) for old in olds if (found := _TAG.search(old.state)))
        self._worn.update((old.asset, coat, habits.is_young(lexicon.noun(old.noun), ())) for old, coat in tagged)

    def appearance(self, role: Role, asset: SolidAsset, before: Collection[str]) -> Appearance:
        """`before` are the looks of the card that it was."""
        rig, old = asset.record.rig, self.memory.objects.get(role.name)
        assert rig is not None
        kept = (
            _TAG.search(old.state)
            if old and old.asset == asset.name and role.name not in self.memory.rerolled
            else None
        )
        is_young = habits.is_young(role.noun, role.looks)
        said = [look.value for look in role.thing.attributes if look.key in ("color", "pattern")]
        said += [word for word in (role.noun.word, *role.noun.implies) if any(word in coat.words for coat in rig.coats)]

        def appeal(coat: Coat) -> tuple[float, ...]:
            is_kept = kept is not None and kept[1] == coat.name
            is_too_much = coat.is_pied and any(_shows(other, said) == _shows(coat, said) != [] for other in plain)
            exact = len(set(said) & set(coat.words))
            return (
                len(_shows(coat, said)),
                not is_too_much,
                exact,
                -len(set(coat.words) & PAINTS.keys()) * (coat.is_pied and bool(exact)),  # a calico is also black
                role.thing.look is not None and coat is coats[(int(role.thing.look) + role.member - 1) % len(coats)],
                is_kept,
                _first_is(coat, before),
                self._lot(role, asset, coat),
            )

        coats = wearable(rig, is_young, said)
        plain = [coat for coat in coats if not coat.is_pied]
        coat = max(coats, key=appeal)
        self._worn[asset.name, coat.name, is_young] += kept is None
        looks, shown = Looks(coat.texture, is_young=is_young), _shows(coat, said)
        dyes = [word for word in said if lexicon.same_attribute(word) in PAINTS]
        if dyes and rig.dyed is not None and (not shown or " " in dyes[0] == said[-1] == said[0]):
            looks, shown = Looks(rig.dyed, dye_of(dyes[0]), is_young), dyes[:1]
        return Appearance(coat, looks, int(kept[2]) if kept else self._size(role), frozenset(shown))

    def _lot(self, role: Role, asset: SolidAsset, coat: Coat) -> float:
        """A name gives the same coat in every picture. Others are shared out by D'Hondt's method."""
        if role.thing.name:
            return float(chance(role.thing.name, role.member, coat.name) ** (1 / max(coat.usual, 1e-3)))
        is_shuffled = self.seed or role.name in self.memory.rerolled
        luck = chance(self.seed, self.memory.salt, role.name, coat.name) if is_shuffled else 1.0
        worn = self._worn[asset.name, coat.name, habits.is_young(role.noun, role.looks)]  # the young take after the old
        return luck * coat.usual / (1 + 4 * worn)

    def _size(self, role: Role) -> int:
        least, most = _SIZES
        return 100 if role.member == 1 else round(least + (most - least) * chance(self.seed, role.name, "size"))


def dye_of(colour: str) -> Triple:
    red, green, blue = (min(_BRIGHTENED * level / 255, 1.0) for level in paint_of(colour))
    return red, green, blue


def wearable(rig: Rig, is_young: bool, said: Collection[str] = ()) -> list[Coat]:
    """A coat that makes it another animal, as a panda's does a bear, is worn only when it is asked for."""
    coats = [coat for coat in rig.coats if coat.usual > _OF_ANOTHER_KIND or _shows(coat, said)]
    return [coat for coat in coats if coat.young == is_young] or [coat for coat in coats if not coat.young]


def _shows(coat: Coat, said: Collection[str]) -> list[str]:
    return [word for word in said if word in coat.words or lexicon.same_attribute(word) in coat.words]


def _first_is(coat: Coat, looks: Collection[str]) -> int:
    """How like a card with these looks it is."""
    return len(set(coat.words) & set(looks)) - coat.is_pied if looks else 0
