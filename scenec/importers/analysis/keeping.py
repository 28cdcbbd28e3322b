"""Which labelled objects of a photo become cut-outs: the good-looking ones, or for training all that can serve."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import chain

from scenec.base.records import replace
from scenec.importers.analysis import curation
from scenec.importers.analysis.candidates import Candidate
from scenec.importers.analysis.gear import gear_by_owner
from scenec.importers.analysis.occlusion import hiders_of, occlusion
from scenec.importers.analysis.scars import cut_sides, hidden_stretch, remnant_faults
from scenec.importers.analysis.shape_faults import shape_faults
from scenec.importers.analysis.things import Box, Thing, overlap, padded
from scenec.knowledge import lexicon
from scenec.knowledge.usual_shapes import Usual

_SCARRED = 0.08  # so that a whole one is ranked first
_PLAINLY_HIDDEN = 0.35  # of the fault; less than this is a nick, which can be left in sight
_TRIMMED_AWAY = "truncated", "occluded", "partly hidden"  # the faults that may lie at one end
_LASTING = "tiny", "coarse outline", "old background shows through"  # and those that no trimming mends
_TRIMS = 0.06, 0.15, 0.25, 0.37, 0.5  # of its width or height
_WORTH_JUDGING = 0.55  # the quality that a remnant's shape must leave, before its neighbours are looked at
_NEAR = 20  # pixels
_LEAST_SIDE, _LEAST_AREA = 12, 60  # pixels; a smaller mask has no shape
_MOST_FOR_TRAINING = 0.35  # of any one fault

Size = tuple[int, int]


def good_looking(
    things: Sequence[Thing], size: Size, skipped: Counter[str], usual: Callable[[str], Usual], least: float
) -> list[Candidate]:
    """Return the objects whose masks promise the `least` quality, whole or but for a scar. Counts the others."""
    owned = gear_by_owner(things)
    taken = {item.thing for gear in owned.values() for item in gear}
    candidates = []
    for thing in things:
        if thing.crowd or thing in taken:
            skipped["crowd region" if thing.crowd else "ridden, held or worn by someone"] += 1
            continue
        gear = [item.thing for item in owned.get(thing, ())]
        others = [other for other in things if other is not thing and other not in gear]
        faults = curation.mask_faults(thing, gear, others, size, usual(thing.noun))
        whole = Candidate(thing, tuple(owned.get(thing, ())), usual(thing.noun), faults)
        can_mend = curation.quality_of({name: faults.get(name, 0) for name in _LASTING}) * (1 - _SCARRED) >= least
        ways = chain([whole], _scarred(whole, others, size) if can_mend and "packed" not in whole.usual.traits else ())
        if best := next((way for way in ways if way.quality >= least), None):
            candidates.append(best)
        else:
            skipped[curation.worst_of(faults)] += 1
    return candidates


def for_training(
    things: Sequence[Thing], size: Size, skipped: Counter[str], usual: Callable[[str], Usual]
) -> list[Candidate]:
    """Return every object that has a shape, each by itself. Their faults only rank them."""
    candidates = []
    for thing in things:
        if thing.crowd or max(thing.width, thing.height) < _LEAST_SIDE or thing.area < _LEAST_AREA:
            skipped["crowd region" if thing.crowd else "tiny"] += 1
            continue
        others, cuts = [other for other in things if other is not thing], cut_sides(thing, (0, 0, *size))
        faults = curation.outline_faults(thing, (), others, usual(thing.noun))
        faults |= {"truncated": _SCARRED} if cuts else shape_faults(thing, usual(thing.noun))
        hiders = hiders_of(thing, others) if faults["occluded"] > _PLAINLY_HIDDEN and not cuts else []
        hidden = hidden_stretch(thing, hiders) if hiders else ()
        candidates.append(Candidate(thing, (), usual(thing.noun), faults, tuple(cuts), hidden))
    return candidates


def forgiven(candidate: Candidate) -> Candidate:
    """Return the candidate with no fault ruinous: what looks poor still teaches a detector."""
    return replace(candidate, faults={name: min(fault, _MOST_FOR_TRAINING) for name, fault in candidate.faults.items()})


def _scarred(candidate: Candidate, others: Sequence[Thing], size: Size) -> Iterator[Candidate]:
    """Yield the ways in which the candidate could have a scar out of sight, those that leave most of it first."""
    thing, (left, top, right, bottom) = candidate.thing, candidate.whole.box
    yield from _cut_off(candidate, others, (0, 0, *size))
    if candidate.faults.get("occluded", 0) > _PLAINLY_HIDDEN and not candidate.gear:
        hiders = hiders_of(thing, others)
        if hiders and (hidden := hidden_stretch(thing, hiders)):
            faults = {"occluded": occlusion(thing, [other for other in others if other not in hiders])}
            yield replace(candidate, faults=candidate.faults | faults | {"scarred": _SCARRED}, hidden=hidden)
    if max(candidate.faults.get(name, 0) for name in _TRIMMED_AWAY) > _PLAINLY_HIDDEN:
        for share in _TRIMS:
            across, down = round(share * (right - left)), round(share * (bottom - top))
            frames = [(0, 0, size[0], bottom - down), (left + across, 0, *size), (0, 0, right - across, size[1])]
            for frame in frames[:1] if lexicon.noun(thing.noun).is_animate else frames:  # a side may have the head
                yield from _cut_off(replace(candidate, frame=frame), others, frame)


def _cut_off(candidate: Candidate, others: Sequence[Thing], frame: Box) -> Iterator[Candidate]:
    """Yield the candidate as it would be judged at the edge of that frame, if the frame cuts it."""
    thing, whole = candidate.thing.cropped(frame), candidate.whole.cropped(frame)
    if thing and whole and (cuts := cut_sides(whole, frame)):
        faults = remnant_faults(whole, cuts, candidate.usual) | {"scarred": _SCARRED}
        if curation.quality_of(faults) >= _WORTH_JUDGING:
            gear, others = (
                [part for one in some if overlap(one.box, padded(whole.box, _NEAR)) and (part := one.cropped(frame))]
                for some in ([item.thing for item in candidate.gear], others)
            )
            faults |= curation.outline_faults(thing, gear, others, candidate.usual)
            yield replace(candidate, faults=faults, cut=tuple(cuts))
