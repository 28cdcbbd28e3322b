"""Numbers are within their limits, and each option is set once."""

from __future__ import annotations

from scenec.base import limits
from scenec.base.diagnostics import Diagnostic, SceneError, Source, Span, error
from scenec.ir import AMOUNTS, PIN_AMOUNTS, Amount, Object, Option, Scene, ends_of
from scenec.knowledge.group_sizes import group_sizes


def check_values(scene: Scene) -> list[Diagnostic]:
    """Errors for numbers out of range and for options that are set twice."""
    found: list[Diagnostic] = []
    first_of: dict[str, Option] = {}
    for option in scene.options:
        first = first_of.setdefault(option.key, option)
        if first != option and option.key != "use":
            found.append(error(option.span, f"{option.key} is set twice", "keep one", related=[first.span]))
        found += _check_option(option)
    for thing in scene.objects:
        found += _check_object(thing)
    for lettering in (lettering for lettering in scene.letterings if len(lettering.words) > limits.LETTERING):
        message = f"this {lettering.kind} has {len(lettering.words)} characters; the limit is {limits.LETTERING}"
        found.append(error(lettering.span, message))
    return found


def check_object_count(scene: Scene) -> list[Diagnostic]:
    """An error if there are too many objects to draw. A graph may describe any number."""
    sizes = group_sizes(scene)
    total = sum(sizes.values())
    if total <= limits.DRAWN_OBJECTS:
        return []
    largest = max(scene.objects, key=lambda thing: sizes[thing.id])
    return [error(largest.span, f"the scene has {total} objects; the limit is {limits.DRAWN_OBJECTS}")]


def too_many_objects(source: Source) -> SceneError:
    """The error for a source that is refused before all its objects are counted."""
    message = f"this source has too many objects; the limit is {limits.DRAWN_OBJECTS}"
    return SceneError(error(source.span(), message, "split it into several scenes"))


def _check_option(option: Option) -> list[Diagnostic]:
    value = option.value
    if isinstance(value, tuple) and not limits.LEAST_CANVAS_SIDE <= min(value) <= max(value) <= limits.CANVAS_SIDE:
        limit = f"each side must be from {limits.LEAST_CANVAS_SIDE} to the limit of {limits.CANVAS_SIDE} pixels"
        return [error(option.span, f"the canvas is {value[0]} x {value[1]}, but {limit}")]
    if isinstance(value, float):
        return _outside(option.span, option.key, value, AMOUNTS[option.key])
    if isinstance(value, int) and not 0 <= value <= limits.SEED:
        return [error(option.span, f"the seed must be from 0 to {limits.SEED}")]
    return []


def _check_object(thing: Object) -> list[Diagnostic]:
    found = []
    if isinstance(thing.count, int) and thing.count < 1:
        found.append(error(thing.span, "count must be at least 1", f"to keep it out, write: no {thing.noun}"))
    if any(member < 1 for member, _ in thing.members_at):
        found.append(error(thing.span, "the members of a group are numbered from 1"))
    if not all(0 <= percent <= 100 for at in (thing.at or (), *dict(thing.members_at).values()) for percent in at):
        found.append(error(thing.span, "'at' is outside the canvas", "both numbers are from 0% to 100%"))
    if thing.height is not None and not 0 < thing.height <= ends_of(thing.height)[1] <= 100:
        found.append(error(thing.span, "'height' must be above 0% and at most 100%"))
    elif thing.at and thing.height and thing.height > thing.at[1] >= 0:
        message = f"{thing.id} is taller than the room above its foot point"
        found.append(error(thing.span, message, "'at' is the foot point, measured from the top left corner"))
    for key, limit in PIN_AMOUNTS.items():
        if key != "height" and (amount := getattr(thing, key)) is not None:
            found += _outside(thing.span, key, amount, limit)
    return found


def _outside(span: Span, key: str, amount: float, limit: Amount) -> list[Diagnostic]:
    if all(limit.least <= end <= limit.most for end in ends_of(amount)):
        return []
    return [error(span, f"'{key}' must be from {limit.least:g}{limit.unit} to {limit.most:g}{limit.unit}")]
