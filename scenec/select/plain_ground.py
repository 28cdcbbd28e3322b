"""What becomes of a scene on a plain background, which shows no place, weather or water."""

from __future__ import annotations

from collections.abc import Sequence

from scenec.assets.plain import FAR_DIGEST, PlainAsset, plain_background
from scenec.base.diagnostics import Diagnostic, warning
from scenec.base.records import replace
from scenec.ir import Option, Place, Relation, Scene, Statement
from scenec.knowledge.arrangements import arrangement_of
from scenec.knowledge.places import ANY_GROUND, FLOOR, SKY, WALL, region_name
from scenec.select.backdrop import Backdrop
from scenec.select.cast import BackdropOption, Role
from scenec.select.lock_records import LockedView

_CONDITIONS = ("time", "weather", "season")


def without_scenery(scene: Scene) -> tuple[Scene, list[Diagnostic]]:
    """Return the scene without what only a background could show, and a warning for each such thing."""
    gone = [place for place in scene.places if not _is_region(place, SKY, WALL)]
    conditions = [option for option in scene.options if option.key in _CONDITIONS]
    ids = {place.id for place in gone}

    def stays(statement: Statement) -> bool:
        if isinstance(statement, Relation):
            return ids.isdisjoint(ref.id for ref in statement.refs)
        return not (isinstance(statement, Place | Option) and statement in (*gone, *conditions))

    unshown = [(place.span, place.noun) for place in gone if not _is_region(place, ANY_GROUND, FLOOR)]
    unshown += [(option.span, f"{option.key} '{option.value}'") for option in conditions]
    notes = [warning(span, f"the {what} is not shown: the background is plain") for span, what in unshown]
    return replace(scene, statements=tuple(filter(stays, scene.statements))), notes


def on_dry_land(roles: Sequence[Role]) -> list[Role]:
    """Return the roles, with whatever would float set on the ground, and a grid too, which is even only there."""

    def comes_down(role: Role) -> bool:
        kind = arrangement_of(role.thing)
        return role.medium == "water" or bool(kind and kind.has_rows and not (role.zones or role.lifted))

    return [replace(role, medium="land") if comes_down(role) else role for role in roles]


def plain_option(asset: PlainAsset, roles: Sequence[Role], locked: LockedView | None) -> BackdropOption:
    """Return the one option of a plain background, with an unseen wall if anything hangs on one or stands by it."""
    has_wall = any(role.medium == "wall" or WALL in (zone.region for zone in role.zones) for role in roles)
    is_counted = any((kind := arrangement_of(role.thing)) and kind.is_even and not role.support for role in roles)
    was_far = locked is not None and locked.hash == FAR_DIGEST
    is_far = (
        (is_counted or was_far) and not has_wall and all(role.medium == "land" and not role.lifted for role in roles)
    )
    asset = plain_background(asset.name, asset.pack, has_wall, is_far)
    return BackdropOption(Backdrop(asset.record, asset), 0, 0, {SKY: WALL} if has_wall else {}, ())


def _is_region(place: Place, *names: str) -> bool:
    return place.kind == "region" and region_name(place) in names
