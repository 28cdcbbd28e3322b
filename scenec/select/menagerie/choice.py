"""Card or figure? A photograph stays while it shows what the animal does, and so does a card in a released lock."""

from __future__ import annotations

from scenec.assets.library import CLIPART
from scenec.assets.reader import CutoutAsset, SolidAsset
from scenec.assets.records import Rig
from scenec.ir import Attribute
from scenec.knowledge import lexicon
from scenec.knowledge.animals import habits
from scenec.knowledge.animals.table import AnimalTable
from scenec.knowledge.poses import POSES, STANDING, UPRIGHT
from scenec.select.cast import Role
from scenec.select.casting import Candidate, Casting
from scenec.select.licensing import is_a_fine_photograph, is_passed_over
from scenec.select.locked import locked_asset
from scenec.select.matching import shown_words
from scenec.select.menagerie.deeds import Deed
from scenec.select.print_size import is_too_soft

_AS_NEAR = 0.2  # in a shelf's distance: the noun itself, or a synonym


def rigged_for(role: Role, choice: Candidate, casting: Casting) -> SolidAsset | None:
    """The rigged solid that could play the role: the pinned one, the lock's, the chosen one, or the nearest."""
    if role.thing.asset:
        return _if_rigged(choice.asset)
    if kept := kept_rig(role, casting):
        return kept
    shelves = casting.catalogue.shelves(role.noun.word)
    nearest = min((shelf.distance for shelf in shelves), default=0.0) + _AS_NEAR
    near = [shelf for shelf in shelves if shelf.holds_solids and not shelf.general]
    near = [s for s in near if s.distance <= nearest or s.noun == choice.asset.record.noun]
    solids = [shelf.asset(entry.id) for shelf in near for entry in shelf.entries]
    rigged = filter(None, map(_if_rigged, [choice.asset, *solids]))
    return min(
        rigged,
        key=lambda rig: (rig.record.noun != role.noun.word, rig.record.noun != choice.asset.record.noun),
        default=None,
    )


def kept_rig(role: Role, casting: Casting) -> SolidAsset | None:
    memory, library = casting.memory, casting.catalogue.library
    old = memory.objects.get(role.name)
    if not old or not memory.keeps_assets or role.name in memory.rerolled or old.noun != role.noun.word:
        return None
    copies = library.things_named(old.asset)
    return _if_rigged(locked_asset(copies, old, role.name, library)) if any(map(_if_rigged, copies)) else None


def card_will_do(
    role: Role, card: CutoutAsset | SolidAsset, deed: Deed, casting: Casting, table: AnimalTable, may_surpass: bool
) -> bool:
    """Without `may_surpass`, a figure is cast only for what the card does not show."""
    old = casting.memory.objects.get(role.name)
    is_kept = bool(old and old.asset == card.name and role.name not in casting.memory.rerolled)
    if is_own := card.pack in casting.catalogue.library.own_packs:
        if casting.catalogue.library.for_training or not deed.said:
            return True
    elif not is_kept and may_surpass and _is_surpassed(role, card, casting):
        return False
    if is_kept and old and old.is_from_format_1 and old.asked == role.asked:
        return True
    is_youth_lost = habits.is_young(role.noun, role.looks) and habits.YOUNG not in shown_words(card.record)
    return is_in_the_picture(deed, card, table) and (is_own or not is_youth_lost)


def is_in_the_picture(deed: Deed, card: CutoutAsset | SolidAsset, table: AnimalTable) -> bool:
    """Whether the card shows all of the deed. One that lies does not show sleep."""
    words = card.record.attributes
    rows = {row.name for word in words if (row := table.row_for(word))}
    if POSES.intersection(shown_words(card.record)) <= set(UPRIGHT):
        rows |= {row.name for row in [table.row_for(STANDING)] if row}
    if not deed.said:
        return deed.is_idle or deed.row.name in rows
    wishes = [said.value if isinstance(said, Attribute) else said.name for said in deed.said]
    asked = (table.row_for(word, lexicon.same_attribute(word)) for word in wishes)
    return not (deed.other and deed.row.what) and all(row and row.name in rows for row in asked)


def has_the_pattern(role: Role, rig: Rig) -> bool:
    """Whether a coat has each pattern that is asked for. A card can be painted with one."""
    patterns = [lexicon.same_attribute(look.value) for look in role.thing.attributes if look.key == "pattern"]
    return all(any(word in coat.words for coat in rig.coats) for word in patterns)


def _is_surpassed(role: Role, card: CutoutAsset | SolidAsset, casting: Casting) -> bool:
    """A figure keeps one look whatever it does, as a name asks, and differs from its fellows, as a group does."""
    is_photograph = isinstance(card, CutoutAsset) and not card.record.rendered and card.pack.name != CLIPART
    asks_too_much = casting.prefers_credit and is_passed_over(card) and not is_a_fine_photograph(card, role.noun.word)
    is_photograph &= not (isinstance(card, CutoutAsset) and is_too_soft(card.record, casting.subject_pixels))
    is_photograph &= role.thing.facing not in ("front", "back") or (
        isinstance(card, CutoutAsset) and card.record.facing == role.thing.facing
    )
    return not is_photograph or asks_too_much or bool(role.thing.name) or role.group_size > 1


def _if_rigged(asset: CutoutAsset | SolidAsset | None) -> SolidAsset | None:
    return asset if isinstance(asset, SolidAsset) and asset.record.rig else None
