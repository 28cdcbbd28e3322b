"""The people and things with which a row is tried."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

from scenec.assets.library import CLIPART, STARTER, built_in
from scenec.assets.pixels import cutout_pixels
from scenec.assets.reader import CutoutAsset, FigureAsset, SolidAsset
from scenec.base.records import replace
from scenec.knowledge import lexicon
from scenec.knowledge.actions import Action, Role
from scenec.knowledge.animals.table import built_in_table
from scenec.knowledge.things import DISPLAYED
from scenec.select.troupe.props import furniture_scale, solid_prop
from scenec.stage.acting.anatomy import anatomy_of
from scenec.stage.acting.enact import enact, suited
from scenec.stage.acting.records import Participant, Performer, Prop, Tableau
from scenec.stage.acting.surfaces import sheet_of
from scenec.stage.animals.state import AnimalState, Looks
from scenec.stage.figures.body import skeleton_of
from scenec.stage.figures.look import Look
from scenec.stage.solids import SolidState

PEOPLE = {
    "baby": Look(age=1, sex=1),
    "toddler": Look(age=3, skin=0.6, garments=(("t-shirt", (235, 190, 50)),)),
    "girl": Look(age=7, skin=0.15, hair="pigtails", garments=(("t-shirt", (205, 60, 70)),)),
    "boy": Look(age=10, sex=1, skin=0.8),
    "woman": Look(age=35, build=0.65, stature=0.4, skin=0.5, hair="bun", garments=(("t-shirt", (70, 160, 100)),)),
    "man": Look(age=30, sex=1, stature=0.7, skin=0.2),
}
_USUAL_ACTORS = ("man", "girl")
_MISSING = Prop(0.15, 0.15, 0.15)


class Member(NamedTuple):
    participant: Participant
    source: Look | SolidAsset | CutoutAsset | None
    figure: FigureAsset | None = None  # from which a person is built
    scale: float = 1.0  # of a solid
    state: SolidState | None = None  # of a solid: open, shut or posed


def examples_of(action: Action) -> list[dict[Role, str]]:
    """The row's examples, of which there are at least two, each with an actor."""
    listed = list(action.examples) or [{}]
    listed *= 2 if len(listed) == 1 else 1
    return [{"who": _USUAL_ACTORS[number % 2], **cast} for number, cast in enumerate(listed)]


def staged(action: Action, cast: dict[Role, str], style: str = STARTER) -> tuple[Tableau, dict[Role, Member]] | None:
    members = {role: member(noun, style) for role, noun in cast.items()}
    who = members["who"].participant
    assert isinstance(who, Performer)

    def others() -> dict[str, Participant]:
        return {role: each.participant for role, each in members.items() if role != "who"}

    if not (row := suited(action, who, table=None, **others())):
        return None
    share = furniture_scale(anatomy_of(who.skeleton).stature) if "site" in row.implied and "site" not in cast else 1
    sizes = {role: part.size * (share if role in ("site", "seat") else 1) for role, part in row.parts.items()}
    members = {
        role: member(noun, style, 1.0 if role in cast else sizes[role], role in row.parts and row.parts[role].opened)
        for role, noun in (row.implied | cast).items()
    }
    return enact(row, who, mirrored=False, fixed=None, **others()), members


def _standing(solid: SolidAsset) -> AnimalState | None:
    """A rigged animal as a scene has it, with its marks."""
    table, rig = built_in_table(), solid.record.rig
    row = rig and table.suited(table["stand"], (solid.record.noun, rig.kind))
    return AnimalState(solid, Looks(rig.coats[0].texture), row) if rig and row else None


@cache
def member(noun: str, style: str = STARTER, scale: float = 1.0, is_open: bool = False) -> Member:
    """A person, a built-in solid, a built-in card, or else a small box."""
    packs = built_in(style), built_in(CLIPART if style == STARTER else STARTER)
    if noun in PEOPLE and (figure := packs[0].figure()):
        return Member(Performer(skeleton_of(figure, PEOPLE[noun])), PEOPLE[noun], figure)
    known = lexicon.noun(noun)
    nouns, is_animal = (noun, *known.synonyms, known.category, *known.broader), known.kind == "animal"
    for entry in packs[0].solid_entries(noun):
        if DISPLAYED not in entry.words and (solid := packs[0].solid(entry.id)):
            state = _standing(solid) or SolidState(solid, is_open or solid.record.usually_open)
            prop = solid_prop(state, scale, (*nouns, *solid.record.also))
            spaces = solid.record.spaces if scale == 1 and not solid.record.rig else prop.spaces
            return Member(replace(prop, spaces=spaces, is_animal=is_animal), solid, scale=scale, state=state)
    cards = [card for pack in packs for entry in pack.entries(noun) if (card := pack.cutout(entry.id))]
    if not cards:
        return Member(_MISSING, None)
    card = max(cards, key=lambda each: each.record.facing in ("left", "right"))
    height = card.record.height
    across = height * card.record.size[0] / card.record.size[1]
    thickness = min(across, 0.4 * height) if is_animal else min(across, height) * 0.99
    sheet = sheet_of(cutout_pixels(card)[..., 3], -across if card.record.facing == "left" else across, height)
    return Member(Prop(thickness, height, across, is_flat=True, nouns=nouns, is_animal=is_animal, surface=sheet), card)
