"""Time, weather and season: what a background shows already, what grading can add, and what stays unshown."""

from __future__ import annotations

from msgspec import Struct

from scenec.assets.records import Background
from scenec.base.diagnostics import Diagnostic, warning
from scenec.ir import SEASONS, TIMES, WEATHERS, OptionKey, Scene
from scenec.knowledge.conditions import (
    ALSO_SAID,
    CAN_BECOME,
    NIGHT,
    PASSES_FOR,
    UNREMARKABLE,
    UNSTATED,
    WINTER,
    is_snowy,
)
from scenec.knowledge.places import GREENERY, LAND, SNOW, WINDOWS
from scenec.stage.display import Conditions

_CHOICES: dict[OptionKey, tuple[str, ...]] = {"time": TIMES, "weather": WEATHERS, "season": SEASONS}
_FAKE_SNOW = 1.8  # grading can only paint it on
_GRADED, _UNSEEN, _UNASKED, _CONTRADICTED = 0.6, 0.9, 0.7, 2.0


class ConditionsFit(Struct, frozen=True):
    conditions: Conditions
    taste: float  # a real dusk beats a graded one, but not by enough to move a locked background
    shortfall: float
    notes: tuple[Diagnostic, ...]


def fit_conditions(record: Background, scene: Scene) -> ConditionsFit:
    """The conditions that the picture will have on this background, and how far they are from those asked."""
    shown, graded, notes = {}, set(), []
    taste = shortfall = 0.0
    for key in _CHOICES:
        own = shown[key] = _own(record, key)
        option = scene.option(key)
        if option is None:
            taste += _UNASKED * (own not in UNREMARKABLE)
            continue
        asked = str(option.value)
        if asked in (own, PASSES_FOR.get(own)):
            continue
        if asked not in CAN_BECOME.get(own, (asked,)):
            shortfall += _CONTRADICTED
            notes.append(warning(option.span, f"the {key} '{asked}' is not shown: the background that fits has {own}"))
        elif reason := _why_unseen(record, key, asked):
            is_moved_out = key == "weather" and not scene.places  # whoever is in the rain is not in a room
            taste += _UNSEEN + _FAKE_SNOW * (is_snowy(asked) or is_moved_out)
            notes.append(warning(option.span, f"the {key} '{asked}' is not shown: {reason}"))
        else:
            shown[key] = asked
            graded.add(asked)
            taste += _GRADED + _FAKE_SNOW * (is_snowy(asked) and SNOW not in record.regions)
            if asked == NIGHT and is_indoors(record) and not record.window and WINDOWS & set(record.shows):
                taste += _UNSEEN
                notes.append(warning(option.span, "the room is lit for the night, but its window may show daylight"))
    conditions = Conditions(shown["time"], shown["weather"], shown["season"], frozenset(graded))
    return ConditionsFit(conditions, taste, shortfall, tuple(notes))


def is_indoors(record: Background) -> bool:
    return "indoor" in record.attributes


def _own(record: Background, key: OptionKey) -> str:
    if key == "season" and SNOW in record.regions:
        return WINTER
    words = (ALSO_SAID.get(word, word) for word in record.attributes)
    return next((word for word in words if word in _CHOICES[key]), UNSTATED[key])


def _why_unseen(record: Background, key: str, asked: str) -> str:
    if key != "time" and is_indoors(record):
        return "the scene is indoors"
    if key == "season":
        changes = GREENERY | set(LAND) if asked == WINTER else GREENERY
        if not changes & {*record.regions, *record.shows}:
            return "nothing in the background changes with the seasons"
    return ""
