"""Keeping to assets that ask only for credit: by preference, or with `licence permissive` as a rule."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from scenec.assets.damage import BUILT_IN_FOLDER
from scenec.assets.licences import asks_only_credit, beyond_credit
from scenec.assets.reader import Asset
from scenec.base.diagnostics import SceneError, error
from scenec.ir import PERMISSIVE, Scene

_MOST_NAMED = 3
_THE_SAME_NOUN = 0.3  # the most distance of a synonym's shelf


def is_passed_over(asset: Asset) -> bool:
    """Return whether its licence counts against it. Whoever names a pack has accepted that pack's licences."""
    return not asks_only_credit(asset.record.credit.licence) and _is_built_in(asset)


def passed_over_among(rivals: Sequence[tuple[Asset, float]]) -> set[str]:
    """Return the names of those that count as worse, given each one's distance from the asked noun.

    The untypical go with them, since a licence is no reason to draw a polar bear for a bear.
    """
    distances = {asset.name: distance for asset, distance in reversed(rivals)}
    asking = {asset.name for asset, _ in rivals if is_passed_over(asset)}
    if all(distances[name] > _THE_SAME_NOUN for name in asking):
        return asking
    return asking | {
        asset.name for asset, _ in rivals if distances[asset.name] > _THE_SAME_NOUN and _is_built_in(asset)
    }


def _is_built_in(asset: Asset) -> bool:
    return asset.pack.folder.is_relative_to(BUILT_IN_FOLDER)


def licence_notes(scene: Scene, used: Iterable[Asset]) -> list[str]:
    """Return one line if any of the assets asks for more than credit. Raises SceneError if the scene forbids that."""
    asking = [asset for asset in used if not asks_only_credit(asset.record.credit.licence)]
    if not asking:
        return []
    named = [f"{asset.name} ({', '.join(beyond_credit(asset.record.credit.licence))})" for asset in asking]
    more = f" and {len(named) - _MOST_NAMED} more" * (len(named) > _MOST_NAMED)
    message = f"{', '.join(named[:_MOST_NAMED])}{more} {'ask' if named[1:] else 'asks'} for more than credit"
    if (rule := scene.option("licence")) and rule.value == PERMISSIVE:
        raise SceneError(error(rule.span, message, "remove the pin that names it, or the licence setting"))
    return [f"{message}; see --emit credits, or use --licence permissive"]
