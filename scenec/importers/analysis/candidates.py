"""What is known of one object in a photo before it is cut out."""

from __future__ import annotations

from dataclasses import dataclass

from scenec.assets.records import Point, Side
from scenec.base.records import replace
from scenec.importers.analysis import curation
from scenec.importers.analysis.gear import Gear
from scenec.importers.analysis.things import Box, Thing
from scenec.knowledge.usual_shapes import Usual


@dataclass(frozen=True, eq=False)
class Candidate:
    thing: Thing
    gear: tuple[Gear, ...]
    usual: Usual
    faults: curation.Faults
    cut: tuple[Side, ...] = ()  # by the frame
    hidden: tuple[Point, ...] = ()  # in the photo
    frame: Box | None = None  # to which it is trimmed, so that a ragged end becomes a cut

    @property
    def whole(self) -> Thing:
        return self.thing.joined([item.thing for item in self.gear])

    @property
    def quality(self) -> float:
        return curation.quality_of(self.faults)

    def with_fault(self, name: str, severity: float) -> Candidate:
        return replace(self, faults=self.faults | {name: severity})


@dataclass(frozen=True)
class Said:
    """What captions say of one object."""

    noun: str | None = None
    also: tuple[str, ...] = ()
    colours: tuple[str, ...] = ()
    pose: str | None = None
    words: tuple[str, ...] = ()
    wears: tuple[str, ...] = ()
