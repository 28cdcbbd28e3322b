"""What a scene says of its people that their cards do not show, and a figure would."""

from __future__ import annotations

from collections.abc import Mapping

from scenec.ir import Attribute, Relation
from scenec.knowledge import lexicon
from scenec.knowledge.deeds import MIMED_BY_CARDS, OFF_THE_GROUND, is_no_action, is_plain_seat
from scenec.knowledge.poses import POSES
from scenec.knowledge.relations import is_holding
from scenec.select.cast import Actor, Cast
from scenec.select.catalogue import Catalogue
from scenec.select.troupe import deeds
from scenec.select.troupe.looks import character_of
from scenec.select.troupe.troupe import Troupe
from scenec.select.unshown import lacks_of


def cards_fall_short(cast: Cast, troupe: Troupe, catalogue: Catalogue) -> bool:
    actors = {actor.role.name: actor for actor in cast.actors}
    people = [actor for actor in cast.actors if actor.role.thing.id in troupe.ids]
    if not troupe.can_draw_the_gear(cast, catalogue):
        return False
    return any(not _is_in_a_photo(line, people) for line in troupe.verbs) or any(
        _lacks_a_look(actor, troupe) or _rests_falsely(actor, actors, troupe) for actor in people
    )


def _is_in_a_photo(line: Relation, people: list[Actor]) -> bool:
    """Whether each card has the thing in it, and shows the verb or is merely said to hold it."""
    if is_no_action(line.name.split()[0]):
        return True
    actors = [actor for actor in people if actor.role.thing.id == line.subject.id]
    return not line.second and all(
        any(extra.id == line.object.id for extra in actor.role.extras)
        and (is_holding(line) or (actor.figure.asset and line.name in actor.figure.asset.record.attributes))
        for actor in actors
    )


def _lacks_a_look(actor: Actor, troupe: Troupe) -> bool:
    words = actor.figure.asset.record.attributes if actor.figure.asset else ()
    own = set(words) - set([word for word in words if word in POSES][1:])  # its other poses are only near enough
    mimed = {look for look in actor.role.thing.attributes if look.value not in own and _is_mimed(look.value, troupe)}
    if actor.role.stance == "land" and not actor.role.lifted:  # a card's foot is on the ground
        mimed |= {look for look in actor.role.thing.attributes if look.value in OFF_THE_GROUND}
    missing = lacks_of(actor) | mimed
    if not missing and not actor.stands_in:
        return False
    role = actor.role
    character = character_of(role, troupe.asset.record, 0, ())
    doable = [look.value for look in missing if isinstance(look, Attribute) and not is_no_action(look.value)]
    return (
        (actor.stands_in and character.shows_noun)
        or not character.worn.isdisjoint(missing)
        or any(w in character.shown or deeds.first_row(troupe.table, [w, lexicon.same_attribute(w)]) for w in doable)
    )


def _is_mimed(word: str, troupe: Troupe) -> bool:
    """Whether a card passes for it by showing something plainer, as one who lies does for one who sleeps."""
    own, plainer = (deeds.first_row(troupe.table, [each]) for each in (word, lexicon.same_attribute(word)))
    return word in MIMED_BY_CARDS or (own is not None and own != plainer and not is_no_action(word))


def _rests_falsely(actor: Actor, actors: Mapping[str, Actor], troupe: Troupe) -> bool:
    """A photo of a sitter does for a chair, but not for a swing, a horse or a bath."""
    deed = deeds.resting_deed(actor.role, {name: each.role for name, each in actors.items()}, troupe.table)
    if deed is None:
        return False
    seat = actors[deed.players["what"]].role.noun
    return not (actor.figure.anchors.seat and actor.role.stance == "on" and is_plain_seat(seat))
