"""From a row and its participants to a tableau."""

from __future__ import annotations

from scenec.knowledge.actions import Action, Table
from scenec.stage.acting.records import Participant, Performer, Tableau
from scenec.stage.figures.skeleton import Posture, Skeleton


def suited(
    action: Action,
    who: Performer,
    what: Participant | None = None,
    to: Participant | None = None,
    tool: Participant | None = None,
    table: Table | None = None,
) -> Action | None:
    """The row, or the variant of it, that fits these participants. None if they cannot do it.

    Its `implied` names the props to find before `enact`. A participant whose role is not in its `parts` is not shown.
    """
    raise NotImplementedError


def enact(
    action: Action,
    who: Performer,
    what: Participant | None = None,
    to: Participant | None = None,
    tool: Participant | None = None,
    seat: Participant | None = None,
    mirrored: bool = False,
) -> Tableau:
    """The tableau of a row that `suited` gave. It reads best facing the camera's right, or its left if mirrored."""
    raise NotImplementedError


def while_resting(action: Action, resting: Action) -> Action | None:
    """One row for doing something while sitting or lying, in which the resting row's `what` is `seat`.

    None if the action needs the legs.
    """
    raise NotImplementedError


def rest(skeleton: Skeleton, pose: str = "standing", expression: str = "") -> Posture:
    """The posture of someone with no action. A pose that has no row is standing."""
    raise NotImplementedError
