"""Whether a relation fixes one thing to the other, and how, given what the two things are."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from msgspec import Struct

from scenec.ir import Relation
from scenec.knowledge import things
from scenec.knowledge.fittings import kept_on
from scenec.knowledge.relation_kinds import How
from scenec.knowledge.relations import kind_of
from scenec.knowledge.staged_verbs import lays_on, takes_in_hand
from scenec.knowledge.states import can_be_upturned, has_a_rim
from scenec.select.cast import Role
from scenec.select.catalogue import Catalogue

_PORTABLE = 0.3  # of its bearer's extent
_HOLDABLE = 0.4
_LARGEST_LOAD = 1.5  # of the extent of what has it
_TIGHTEST_SQUEEZE = 1.35  # how much higher than a clearance a thing may be, and still be put in it
_LEGS = 0.8  # of the height of a table or a seat, where no asset says
_ROOFED = frozenset({"canopy", "surface", "seat"})


class Plan(NamedTuple):
    how: How
    subject_rests: bool  # else it is the object that is fixed to the subject


class Planner(Struct, frozen=True):
    catalogue: Catalogue | None
    aloft: set[str]  # ids of objects that are said to be in the sky
    grounded: set[str]  # ids of objects that are said to be on a region

    def plan(self, fact: Relation, subject: Role, other: Role, carries_other: bool) -> Plan | None:
        """None where the two stay apart. `carries_other` says that the object already rests on the subject."""
        kind = kind_of(fact)
        if kind.lifts:  # a bridge above a boat does not fly
            stands_over = things.is_rooted(subject.noun) and self._has_room_beneath(other, subject)
            return Plan("under", False) if stands_over else None
        if kind.fixes == "under" and carries_other:
            return None
        if kind.fixes in self._plans:
            return self._plans[kind.fixes](subject, other)
        if kind.fixes:
            return Plan(kind.fixes, kind.fixes != "worn")
        if lays_on(fact) and not subject.is_alive and subject.extent < other.extent:
            return Plan("on", True) if "surface" in other.noun.traits and self._is_free(subject) else None
        if kind.owns:
            return self._owned(subject, other)
        return self._handled(subject, other) if takes_in_hand(fact) and self._is_free(other) else None

    @property
    def _plans(self) -> dict[How, Callable[[Role, Role], Plan | None]]:
        return {
            "on": _on,
            "in": lambda subject, other: Plan("worn" if _is_hat_on(subject, other) else "in", True),
            "riding": lambda subject, other: Plan("in" if _is_passenger(subject, other) else "riding", True),
            "under": self._under,
            "held": self._held,
            "around": lambda subject, other: self._gathered("around", subject, other),
            "along": lambda subject, other: self._gathered("along", subject, other),
            "against": lambda subject, other: self._gathered("against", subject, other),
        }

    def _is_free(self, role: Role) -> bool:
        return role.thing.id not in self.aloft | self.grounded and not role.thing.at

    def _gathered(self, how: How, subject: Role, other: Role) -> Plan | None:
        is_apart = subject.thing.id == other.thing.id or {subject.thing.id, other.thing.id} & self.aloft
        return None if is_apart or (how == "around" and subject.group_size == 1) else Plan(how, True)

    def _held(self, subject: Role, other: Role) -> Plan | None:
        is_light = "handheld" in other.noun.traits or things.is_clothing(other.noun)
        is_light |= other.extent <= _HOLDABLE * subject.extent
        return Plan("held", False) if is_light and other.thing.id not in self.aloft and not other.thing.at else None

    def _handled(self, subject: Role, other: Role) -> Plan | None:
        is_portable = "handheld" in other.noun.traits or other.extent <= _PORTABLE * subject.extent
        return Plan("held", False) if is_portable and things.has_hands(subject.noun) and not other.is_alive else None

    def _owned(self, owner: Role, other: Role) -> Plan | None:
        if not self._is_free(other):
            return None
        if usual := _usual_way(owner, other):
            return Plan(usual, False)
        if other.is_alive and owner.noun.kind == "structure" and other.noun.height > owner.noun.height / 2:
            return None  # a fence with a cow
        if things.needs_a_plot(owner.noun) and things.belongs_outdoors(other.noun):
            return None  # a house with a tree
        if owner.is_alive or other.extent > _LARGEST_LOAD * owner.extent:
            return self._handled(owner, other)
        if things.is_decorated_with(owner.noun, other.noun):
            return Plan("on", False)
        if things.is_set_beside(owner.noun, other.noun):
            return None
        if owner.noun.traits & {"surface", "seat", "container"} and other.noun.kind != "furniture":
            if "seat" in owner.noun.traits and kept_on(other.noun):  # a couch with a television
                return None
            return Plan("in" if "container" in owner.noun.traits else "on", False)
        return None

    def _under(self, subject: Role, other: Role) -> Plan | None:
        """Where there is no room beneath, the other thing rests on it."""
        if other.thing.id in self.aloft or ("flies" in other.noun.traits and other.thing.id not in self.grounded):
            return None
        if subject.noun.kind == "person" and things.is_an_umbrella(other.noun):
            return Plan("held", False)
        if self._has_room_beneath(subject, other) or things.is_rooted(other.noun) or things.is_planted(other.noun):
            return Plan("under", True)
        if things.is_plumbed_in(other.noun) or things.is_lifted_to_hide(other.noun, subject.noun):  # none lifts a sink
            return Plan("under", True)
        return Plan("on", False)

    def _has_room_beneath(self, lower: Role, upper: Role) -> bool:
        needed = things.crouched_height(lower.noun)
        headroom = self.catalogue.headroom_beneath(upper.noun.word) if self.catalogue else None
        if headroom is not None:
            return needed <= _TIGHTEST_SQUEEZE * headroom
        if (
            upper.noun.traits & _ROOFED and not upper.noun.traits & {"container", "handheld"}
        ) or "canopy" in upper.noun.traits:
            needed = lower.noun.height if "handheld" in upper.noun.traits else needed  # no one crawls under an umbrella
            return needed < _LEGS * upper.noun.height
        has_legs = upper.is_alive or upper.noun.kind in ("vehicle", "plant")
        return has_legs and lower.noun.height < upper.noun.height / 2


def _usual_way(owner: Role, other: Role) -> How | None:
    """How the owner has it, whatever their sizes: a flower is cut to fit its vase."""
    if other.noun.kind in ("clothing", "body part", "part"):
        return "worn"
    if things.is_a_flower(other.noun) and "container" in owner.noun.traits and owner.noun.kind == "thing":
        return "in"
    return "on" if things.is_flown_from(owner.noun, other.noun) else None


def _on(subject: Role, other: Role) -> Plan:
    if _is_served_in(subject, other):
        return Plan("in", True)
    return Plan("worn" if _is_hat_on(subject, other) else "in" if _is_passenger(subject, other) else "on", True)


def _is_served_in(subject: Role, other: Role) -> bool:
    """Whether it is a helping of food or flowers "on" a bowl. One apple on a bowl may really be on top."""
    is_a_helping = subject.group_size > 1 or "mass" in subject.noun.traits or subject.noun.kind == "plant"
    is_a_vessel = can_be_upturned(other.noun) or has_a_rim(other.noun)
    return is_a_vessel and is_a_helping and subject.noun.kind in ("food", "plant")


def _is_passenger(subject: Role, other: Role) -> bool:
    return subject.noun.kind == "person" and things.is_boarded(other.noun)


def _is_hat_on(subject: Role, other: Role) -> bool:
    return other.is_alive and things.is_headwear(subject.noun.word)
