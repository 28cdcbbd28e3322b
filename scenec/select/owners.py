"""Which objects are shown by their owner's asset: clothes, body parts, drinks, and the gear of a compound."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection

from scenec.ir import Object, Relation, Scene
from scenec.knowledge import lexicon, parts, things
from scenec.knowledge.contents import can_fill, is_counted
from scenec.knowledge.group_sizes import group_sizes
from scenec.knowledge.poses import STANDING
from scenec.knowledge.relations import kind_of
from scenec.knowledge.staged_verbs import lays_on
from scenec.knowledge.toppings import placard_on, topping_on
from scenec.knowledge.wraps import DRAPED, WRAPPED
from scenec.select.catalogue import Catalogue


def owners_of(
    scene: Scene, catalogue: Catalogue, drawn_before: Collection[tuple[str, str]], compounds: bool
) -> dict[str, str]:
    """For the id of each such object, the id of the one that is drawn. What the lock draws apart stays apart."""
    sizes = group_sizes(scene)
    owners: dict[str, str] = {}
    uses = Counter(ref.id for r in scene.relations if all(ref.id in sizes for ref in r.refs) for ref in r.refs)
    for relation in sorted(scene.relations, key=repr):
        owner, extra = _owner_and_extra(relation, scene)
        if owner and extra and extra.id not in owners and _last_owner(owner.id, owners) != extra.id:
            is_whole = uses[extra.id] == 1 and not any(ref.members for ref in relation.refs)
            was_apart = (extra.noun, "held") in drawn_before or (owner.noun, "on") in drawn_before
            may_join = compounds and is_whole and not was_apart and sizes[owner.id] == sizes[extra.id]
            is_gear = may_join and _comes_as_compound(owner, extra, catalogue)
            is_gear |= kind_of(relation).owns and _is_fitted_to(extra, owner, drawn_before)
            is_drawn = any(noun == extra.noun for noun, _ in drawn_before)
            if (
                is_gear
                or _is_part_of_owner(extra, owner, relation, catalogue)
                or (not is_drawn and _is_a_feature(extra, owner, catalogue))
            ):
                owners[extra.id] = owner.id
    return {name: _last_owner(name, owners) for name in owners}


def _is_fitted_to(extra: Object, owner: Object, drawn_before: Collection[tuple[str, str]]) -> bool:
    """Whether only a picture of the owner could show it, as with a bicycle's basket."""
    is_free = not (extra.asset or extra.is_pinned) and all(noun != extra.noun for noun, _ in drawn_before)
    return is_free and parts.is_fitted_outside(extra.noun, lexicon.noun(owner.noun))


def _last_owner(name: str, owners: dict[str, str]) -> str:
    while name in owners:
        name = owners[name]
    return name


def _owner_and_extra(relation: Relation, scene: Scene) -> tuple[Object | None, Object | None]:
    """The two ends, the owner first, if the relation makes one belong to the other."""
    subject, other = scene.by_id[relation.subject.id], scene.by_id[relation.object.id]
    if relation.negated or not isinstance(subject, Object) or not isinstance(other, Object):
        return None, None
    kind, first, second = kind_of(relation), lexicon.noun(subject.noun), lexicon.noun(other.noun)
    if kind.pairs_off or (things.is_person(first) and things.is_clothing(second)):
        return subject, other
    if kind.rests and parts.stands_on_its_own(first, other.noun):
        return subject, other
    is_posed = any(look.key == "pose" and look.value != STANDING for look in subject.attributes)
    if kind.fixes == "on" and things.is_person(first) and things.is_board(second) and not is_posed:
        return subject, other
    if kind.fixes == "on" and ((things.is_clothing(first) and things.is_person(second)) or things.is_part(first)):
        return other, subject
    if kind.rests and (
        parts.is_a_detail(first, second)
        or _is_spread_on(subject, second)
        or (kind.rests_on_top and parts.is_natural_part(subject.noun, second))
    ):
        return other, subject
    if lays_on(relation) and _is_spread_on(subject, second):
        return other, subject
    if is_counted(subject.noun, subject.count):
        return None, None
    if kind.fixes == "in" and (
        can_fill(second, subject.noun) or (things.is_poured(subject.noun) and "container" in second.traits)
    ):
        return other, subject
    return None, None


def _is_part_of_owner(extra: Object, owner: Object, relation: Relation, catalogue: Catalogue) -> bool:
    noun, how = lexicon.noun(extra.noun), kind_of(relation).fixes
    is_drawable = bool(extra.asset or catalogue.can_draw(extra.noun))
    if can_fill(lexicon.noun(owner.noun), extra.noun) and not is_counted(extra.noun, extra.count):
        return how != "on"
    if things.is_part(noun):
        return how != "held" or not is_drawable
    if things.is_poured(extra.noun):  # the picture of "wine" is a bottle, which is not what a glass holds
        return how == "in"
    is_garment = things.is_clothing(noun) or (things.may_be_worn(noun) and catalogue.withholds(extra.noun))
    is_worn = how == "worn" or (is_garment and how != "held")
    can_attach = things.is_headwear(extra.noun) or things.is_accessory(noun)
    can_attach |= things.is_eyewear(extra.noun) and any(catalogue.shows(owner.noun, "face"))
    can_attach |= any(look.value in (DRAPED, WRAPPED) for look in extra.attributes)
    return is_worn and not (is_drawable and can_attach)


def _is_a_feature(extra: Object, owner: Object, catalogue: Catalogue) -> bool:
    """Whether it is a house's door, or a pizza's topping."""
    whole, is_drawable = lexicon.noun(owner.noun), bool(extra.asset or catalogue.can_draw(extra.noun))
    if _is_spread_on(extra, whole):
        return True
    if parts.is_natural_part(extra.noun, whole):
        return not (extra.asset or extra.at or (is_drawable and parts.is_loose(extra.noun, whole)))
    return not is_drawable and parts.is_a_detail(lexicon.noun(extra.noun), whole)


def _is_spread_on(thing: Object, base: lexicon.Noun) -> bool:
    """Whether it is a topping or a placard there. What is counted or pinned is drawn whole."""
    is_free = not (thing.asset or thing.is_pinned) and (thing.count == 1 or isinstance(thing.count, str))
    return is_free and bool(topping_on(base, thing.noun) or placard_on(base, thing.noun))


def _comes_as_compound(owner: Object, extra: Object, catalogue: Catalogue) -> bool:
    noun = lexicon.noun(extra.noun)
    is_particular = extra.attributes or extra.asset or extra.at or extra.height or owner.asset
    if is_particular and catalogue.can_draw(extra.noun):
        return False
    return any(any(catalogue.shows(owner.noun, word)) for word in {noun.word, noun.category, *noun.synonyms})
