"""From what the user did in the page to the pins that say it. Only numbers and offered words get into a file."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from scenec.apps.watch.carrying import carried, guests_of
from scenec.apps.watch.history import PinChange
from scenec.apps.watch.picture import Picture, foot_of, is_arranged
from scenec.apps.watch.rehanging import rehung
from scenec.base.records import replace
from scenec.ir import AMOUNTS, PIN_AMOUNTS, PLAIN_BACKGROUNDS, USUAL_ZOOM, Amount
from scenec.knowledge import lexicon
from scenec.layout.placed import Layout, Placed
from scenec.layout.zoom import zoomed
from scenec.select.lock_records import Lock
from scenec.stage.camera import Camera
from scenec.syntax.editing.pins import BACKGROUND, CAMERA, CannotEdit
from scenec.syntax.printer import quoted

Pins = Mapping[str, Mapping[str, str]]  # as they are written, by owner and key

_VERBS = {"at": "move", "height": "resize", "turn": "turn", "zoom": "move"}
_SHARE = Amount(0, 100, "%")
_OVER_THE_EDGE = 0.25  # of a support's size: a thing that is dropped farther off has left it


class MalformedAction(Exception):
    pass


@dataclass(frozen=True)
class Proposal:
    label: str
    subject: str  # as the user would call it
    pins: tuple[PinChange, ...]
    starts: tuple[Lock, ...] = ()  # to lay it out from, best first
    movers: frozenset[str] = frozenset()
    # Pins that are left out of a first layout and then set to where that put things, as for a cup on a moved table.
    following: tuple[PinChange, ...] = ()
    is_exact: bool = False  # nothing but the movers may move, unless the user says so
    sliders: tuple[str, ...] = ()  # those whose pin tells their place only roughly: on a support, or in a row
    slides_to: float = 0.0  # the column, in percent
    leaves: Placed | None = None  # dropped off its support


def proposal(picture: Picture, written: Pins, owner: str, member: str | None, pins: Mapping[str, Any]) -> Proposal:
    """Return what setting these pins comes to. `member` is the one of a group that was dragged alone."""
    if owner in (BACKGROUND, CAMERA):
        return _of_setting(picture, written, owner, pins)
    if owner not in picture.groups:
        raise CannotEdit(f"{owner} is no longer in the picture")
    group, own = picture.groups[owner], written.get(owner, {})
    values = {
        k: v for key in pins if key != "at" or pins[key] is None for k, v in _values(picture, owner, key, pins[key])
    }
    changes = tuple(PinChange(owner, key, own.get(key), value) for key, value in values.items())
    movers = [placed for placed in group if placed.name == member and not is_arranged(group)] or group
    names = frozenset(placed.name for placed in (movers if pins.keys() == {"at"} else group))
    guests = guests_of(picture.layout, names)
    subject = picture.label(movers[0].name if len(names) == 1 else owner)
    made = Proposal(
        f"{verb_of(pins)} {subject}",
        subject,
        changes,
        (picture.layout.lock,),
        names | {guest.name for guest in guests},
        tuple(dict.fromkeys(change for guest in guests for change in _places_of(guest, written))),
        is_exact=any(pins.get(key) is not None for key in _VERBS),
    )
    if "turn" in values:
        made = replace(made, pins=(*made.pins, *_rival_turns(picture.layout, group[0], written)))
    if "height" in values and values["height"] and pins.get("at") is None and movers[0].parent:
        made = replace(made, following=(*made.following, *_places_of(movers[0], written)))
    return made if pins.get("at") is None else _moved(made, picture, own, movers, _point(pins["at"]))


def verb_of(pins: Mapping[str, Any]) -> str:
    verbs = ("reset" if value is None else _VERBS.get(key, "change") for key, value in pins.items())
    return " and ".join(dict.fromkeys(verbs))


def place_pin(layout: Layout, owner: str, key: str) -> str | None:
    """Return the `at` or `at[N]` that would hold it where it is."""
    name = owner + key.removeprefix("at")
    members = [placed for placed in layout.placed if name in (placed.name, placed.actor.role.thing.id)]
    return _place(foot_of(layout, members)) if members else None


def _moved(
    made: Proposal, picture: Picture, own: Mapping[str, str], movers: list[Placed], to: Sequence[float]
) -> Proposal:
    layout, role = picture.layout, movers[0].actor.role
    owner, is_whole = role.thing.id, len(movers) == role.group_size
    key, by = (
        "at" if is_whole else f"at[{role.member}]",
        [a - b for a, b in zip(to, foot_of(layout, movers), strict=True)],
    )
    others = (other for other in own if other.startswith("at[") and is_whole)
    changes = [PinChange(owner, key, own.get(key), _place(to))]
    changes += [PinChange(owner, other, own[other], shifted_pin(own[other], by)) for other in others]
    made = replace(made, starts=(carried(layout, [placed.name for placed in movers], by),))
    support = movers[0].parent
    if support is None or support in movers:
        row = tuple(placed.name for placed in movers) if is_arranged(movers) else ()
        return replace(made, pins=(*made.pins, *changes), sliders=row, slides_to=to[0])
    if not _is_over(layout, movers[0], support, by):
        return replace(made, pins=(*made.pins, *changes), starts=(layout.lock,), leaves=movers[0])
    sliders = tuple(placed.name for placed in movers)  # as far as their support lets them
    return replace(made, following=(*made.following, *changes), sliders=sliders, slides_to=to[0])


def _is_over(layout: Layout, placed: Placed, support: Placed, by: Sequence[float]) -> bool:
    foot = (placed.box[0] + placed.box[2] / 2, placed.box[1] + placed.box[3])
    for axis in (0, 1):
        start, size = support.box[axis], support.box[axis + 2]
        low, high = min(start, foot[axis]), max(start + size, foot[axis])
        reach = _OVER_THE_EDGE * min(support.box[2:])
        high = (foot[axis] + high) / 2 if axis else high  # lower down is the ground beneath it
        if not low - reach <= foot[axis] + by[axis] * layout.view.canvas[axis] / 100 <= high + reach / (1 + 4 * axis):
            return False
    return True


def _of_setting(picture: Picture, written: Pins, owner: str, pins: Mapping[str, Any]) -> Proposal:
    layout, key = picture.layout, "asset" if owner == BACKGROUND else "zoom"
    if pins.keys() != {key}:
        raise MalformedAction("unknown pin")
    old = written[owner].get(key)
    if owner == BACKGROUND:
        value = dict(_values(picture, owner, key, pins[key]))[key]
        option = picture.choices.backdrops().get(pins[key])
        starts = rehung(layout, option) if option and pins[key] != layout.lock.view.asset else [layout.lock]
        return Proposal("change the background", "the background", (PinChange(owner, key, old, value),), tuple(starts))
    percent = USUAL_ZOOM if pins[key] is None else round(_number(pins[key], AMOUNTS[key]))
    lock = zoomed(layout, float(percent))
    change = PinChange(owner, key, old, None if percent == USUAL_ZOOM else f"{percent:g}%")
    return Proposal("move the camera", "the camera", (change, *_zoomed_pins(picture, written, lock)), (lock,))


def _zoomed_pins(picture: Picture, written: Pins, lock: Lock) -> Iterator[PinChange]:
    """Yield the pins, which are shares of the canvas, as they must be to hold the same stage in the lock's view."""
    old = picture.layout.view
    new = replace(old, crop=lock.view.crop, lens=lock.view.lens or 1.0, camera_height=lock.view.camera_height)
    growth = new.focal / old.focal
    for owner, members in picture.groups.items():
        for key, value in written.get(owner, {}).items():
            if key == "height" and (height := members[0].actor.role.thing.height):
                yield PinChange(owner, key, value, f"{min(round(height * growth, 1), 100):g}%")
            elif key.partition("[")[0] == "at":
                placed = next((each for each in members if each.name == owner + key[2:]), members[0])
                foot = [share * side / 100 for share, side in zip(_numbers(value), old.canvas, strict=True)]
                x, y = old.camera.point_at(foot[0], foot[1], z := _distance_of_foot(placed, old.camera, foot[1]))
                seen = new.camera.project(x, y, z)
                yield PinChange(
                    owner, key, value, _place([100 * n / side for n, side in zip(seen, old.canvas, strict=True)])
                )


def _distance_of_foot(placed: Placed, camera: Camera, row: float) -> float:
    is_grounded = placed.pose.y == 0 and row > camera.horizon + 1
    return float(camera.ground_distance(row)) if is_grounded else placed.pose.z


def _values(picture: Picture, owner: str, key: str, value: Any) -> Iterator[tuple[str, str | None]]:
    """Yield each pin that is to change, with its value as it is written."""
    if key in ("action", "expression"):
        yield from _words(picture, owner, key, value)
    elif key not in ("at", "height", "turn", "look", "asset"):
        raise MalformedAction("unknown pin")
    elif value is None:
        yield key, None
    elif key == "asset":
        if not any(choice.pins == {key: value} for choice in picture.choices.offered_for(owner).values()):
            raise CannotEdit(f"that is not among the choices for {owner}")
        yield key, value if value in PLAIN_BACKGROUNDS else quoted(value)
    elif key in PIN_AMOUNTS:
        yield key, f"{round(_number(value, PIN_AMOUNTS[key]), 1) + 0:g}{PIN_AMOUNTS[key].unit}"
    else:
        raise MalformedAction("unknown pin")


def _words(picture: Picture, owner: str, key: str, word: Any) -> Iterator[tuple[str, str | None]]:
    if word is not None and word not in picture.choices.words_for(owner).get(key, ()):
        raise CannotEdit(f"that is not among the choices for {owner}")
    own_key = "pose" if key == "action" and word and lexicon.attribute_key(word) == "pose" else key
    # A new action ends the old one. What someone does on a seat leaves them sitting.
    ended = ["action"] + ["pose"] * (picture.groups[owner][0].parent is None) if key == "action" else []
    yield from ((other, None) for other in ended if other != own_key)
    yield own_key, word


def _rival_turns(layout: Layout, turned: Placed, written: Pins) -> Iterator[PinChange]:
    """Yield the removal of the turns of those who share its action, since they all turn as one."""
    own = turned.actor.blocking
    partners = (p.actor for p in layout.placed if own and p.actor.blocking and p.actor.blocking.tableau == own.tableau)
    for owner in sorted({actor.role.thing.id for actor in partners} - {turned.actor.role.thing.id}):
        if turn := written.get(owner, {}).get("turn"):
            yield PinChange(owner, "turn", turn, None)


def _places_of(placed: Placed, written: Pins) -> Iterator[PinChange]:
    role = placed.actor.role
    own = written.get(role.thing.id, {})
    return (PinChange(role.thing.id, key, own[key], None) for key in ("at", f"at[{role.member}]") if key in own)


def _number(value: object, limits: Amount) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float) or not limits.least <= value <= limits.most:
        raise MalformedAction(f"this pin's numbers are from {limits.least:g} to {limits.most:g}")
    return value


def _point(value: object) -> list[float]:
    if not (isinstance(value, list) and len(value) == 2):
        raise MalformedAction("a place is two numbers")
    return [_number(share, _SHARE) for share in value]


def _numbers(written: str) -> list[float]:
    return [float(share) for share in written.replace("%", " ").split()]


def shifted_pin(written: str, by: Sequence[float]) -> str:
    return _place([share + step for share, step in zip(_numbers(written), by, strict=True)])


def _place(shares: Sequence[float]) -> str:
    return " ".join(f"{abs(round(min(max(share, 0), 100), 1)):g}%" for share in shares)
