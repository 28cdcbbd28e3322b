"""Measures how far bodies pass through things, each other and themselves, in every row with each of its examples.

    python -m tools.actions.overlaps [NAME...] [--style clipart]

A solid is taken from its mesh, far more finely than the solver takes it.
"""

from __future__ import annotations

import argparse
import fnmatch
from collections.abc import Iterator
from itertools import compress
from typing import NamedTuple

import numpy as np

from scenec.assets.library import CLIPART, STARTER
from scenec.knowledge.actions import Action, Role, built_in
from scenec.knowledge.actions.anchors import split
from scenec.knowledge.actions.contacts import hands_of, is_aimed
from scenec.select.troupe.props import solid_surface
from scenec.stage.acting.anatomy import anatomy_of
from scenec.stage.acting.flesh import ARMS, Flesh, flesh_of
from scenec.stage.acting.records import Performer, Prop, Tableau
from scenec.stage.acting.rotations import length, rotation
from scenec.stage.figures.skeleton import joints
from tools.actions.examples import Member, examples_of, staged

_OTHER_BODIES = ("boy", "woman")
_SPACING = 0.009  # metres


class Overlap(NamedTuple):
    role: Role
    member: str
    other: str  # a role, or the ground
    excess: float  # metres, beyond what flesh and cloth give

    def __str__(self) -> str:
        return f"{self.role}.{self.member} in {self.other} by {100 * self.excess:.1f} cm"


def overlaps(tableau: Tableau, members: dict[Role, Member]) -> list[Overlap]:
    """For each member of each body, the deepest that it is in each of the others, the worst first."""
    bodies = {role: _balls(tableau, role, members[role]) for role in tableau.postures}
    found = []
    for role, (flesh, centres) in bodies.items():
        stretches = flesh.stretched(tableau.postures[role].turns) @ rotation(tableau.placements[role].turn).T
        for other in tableau.placements:
            if other in bodies:
                excess = _in_a_body(flesh, centres, *bodies[other], role == other)
            else:
                excess = _in_a_solid(flesh, centres, stretches, tableau, other, members[other])
            if role == "who" and other == tableau.bearer and _has_a_cabin(members[other]):
                excess[~flesh.of("head")] = 0
            for member in dict.fromkeys(compress(flesh.members, excess > 0)):
                found.append(Overlap(role, member, other, float(excess[flesh.of(member)].max())))
        sunk = flesh.radii - flesh.gives - centres[:, 1]
        found += [Overlap(role, flesh.members[sunk.argmax()], "ground", float(sunk.max()))] * bool(sunk.max() > 0)
    return sorted(found, key=lambda overlap: -overlap.excess)


def loose_hands(tableau: Tableau, members: dict[Role, Member]) -> dict[tuple[Role, str], float]:
    """The metres from each hand that is sent toward a solid or a person, and does not only aim, to their skin."""
    found = {}
    for role in tableau.postures:
        flesh, centres = _balls(tableau, role, members[role])
        for side, hand in hands_of(built_in()[tableau.action].parts[role]).items():
            other, own = split(hand.at)[0], centres[flesh.of(f"hand_{side}")]
            if hand.toward and not is_aimed(hand) and other and other in tableau.placements and other != role:
                found[role, side] = _from_the_skin(own, tableau, other, members[other])
    return found


def _from_the_skin(points: np.ndarray, tableau: Tableau, role: Role, member: Member) -> float:
    if isinstance(member.participant, Performer):
        flesh, centres = _balls(tableau, role, member)
        return float((np.linalg.norm(points[:, None] - centres, axis=2) - flesh.radii).min())
    if not member.state:
        return 0.0
    place, surface = tableau.placements[role], solid_surface(member.state, member.scale, _SPACING)
    own = (points - place[:3]) @ rotation(place.turn) @ place.tilt
    return min(length(surface.closest(point) - point) for point in own)


def casts(names: list[str]) -> Iterator[tuple[Action, dict[Role, str]]]:
    """Each of these rows that can be tried, with each of its examples, and again with another body if any will do."""
    for row in (built_in()[name] for name in names):
        examples = examples_of(row) if row.examples or len(row.parts) == 1 else []
        for number, cast in enumerate(examples):
            yield row, cast
            if not any("who" in each for each in row.examples):
                yield row, cast | {"who": _OTHER_BODIES[number % len(_OTHER_BODIES)]}


def _has_a_cabin(member: Member) -> bool:
    """Whether its bodywork hides whoever sits in it from the chest down."""
    return isinstance(member.participant, Prop) and any(space.seen == "glass" for space in member.participant.spaces)


def _balls(tableau: Tableau, role: Role, member: Member) -> tuple[Flesh, np.ndarray]:
    assert isinstance(member.participant, Performer)
    skeleton, posture, place = member.participant.skeleton, tableau.postures[role], tableau.placements[role]
    flesh = flesh_of(anatomy_of(skeleton))
    return flesh, flesh.centres(joints(skeleton, posture), posture.turns) @ rotation(place.turn).T + place[:3]


def _in_a_body(flesh: Flesh, centres: np.ndarray, other: Flesh, others: np.ndarray, is_own: bool) -> np.ndarray:
    """Of one's own body, only the forearms and hands are measured, against the trunk, head and legs."""
    depths = flesh.radii[:, None] + other.radii - np.linalg.norm(centres[:, None] - others, axis=2)
    if is_own:
        depths *= flesh.below_the_elbows[:, None] & ~flesh.of(*ARMS)
    return np.asarray((depths - np.maximum(flesh.gives[:, None], other.gives)).max(axis=1))


def _in_a_solid(
    flesh: Flesh, centres: np.ndarray, stretches: np.ndarray, tableau: Tableau, role: Role, member: Member
) -> np.ndarray:
    if not member.state:
        return np.zeros(len(centres))
    place, surface = tableau.placements[role], solid_surface(member.state, member.scale, _SPACING)
    turn = rotation(place.turn) @ place.tilt
    depths = surface.depths((centres - place[:3]) @ turn, flesh.radii, stretches @ turn)
    return np.asarray(depths - flesh.gives)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("names", nargs="*", default=["*"])
    parser.add_argument("--style", choices=(STARTER, CLIPART), default=STARTER)
    options = parser.parse_args()
    worst = []
    for row, cast in casts([name for each in options.names for name in fnmatch.filter(built_in().added, each)]):
        if scene := staged(row, cast, options.style):
            found = overlaps(*scene)
            worst.append(found[0].excess if found else 0)
            if found:
                print(row.name, *cast.values(), "-", ", ".join(map(str, found[:3])))
    print(
        f"Of {len(worst)} casts:",
        ", ".join(f"{np.greater(worst, cm / 100).sum()} over {cm} cm" for cm in (0, 1, 2, 5)),
    )


if __name__ == "__main__":
    main()
