"""Clip-art people: which look each has, and which expression goes on its blank face."""

from __future__ import annotations

from collections.abc import Iterable

from scenec.assets.reader import CutoutAsset
from scenec.base.chance import lucky_number
from scenec.knowledge import lexicon
from scenec.knowledge.poses import CALM
from scenec.knowledge.things import is_person
from scenec.select.cast import Role

EXPRESSION = "expression"  # the noun under which a pack files its faces
LOOKS = 5


def look_word(look: int) -> str:
    """The attribute shared by the cut-outs that show one character."""
    return f"look {look + 1}"


def looks_of(roles: Iterable[Role]) -> dict[str, str]:
    """Each person's look. A name always gives the same, unless two of one kind in a scene would share it."""
    taken: set[tuple[str, int]] = set()
    looks = {}
    for role in sorted(roles, key=lambda role: (role.thing.name is None, role.thing.name or role.name)):
        if is_person(role.noun):
            first = lucky_number(role.thing.name or role.name)
            choices = [(role.noun.word, (first + step) % LOOKS) for step in range(LOOKS)]
            choice = next((choice for choice in choices if choice not in taken), choices[0])
            taken.add(choice)
            looks[role.name] = look_word(choice[1])
    return looks


def face_for(role: Role, asset: CutoutAsset) -> CutoutAsset | None:
    """The face for a blank one: of the very word (crying), else of its plain form (sad), else a calm one."""
    if not asset.record.anchors.face or not is_person(lexicon.noun(asset.record.noun)):
        return None
    said = [look.value for look in role.thing.attributes]
    for word in (*said, *map(lexicon.same_attribute, said), CALM):
        for entry in asset.pack.entries(EXPRESSION):
            if word in entry.words:
                return asset.pack.cutout(entry.id)
    return None
