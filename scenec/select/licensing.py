"""Keeping to assets that ask only for credit: by preference, or with `licence permissive` as a rule."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from scenec.assets.damage import BUILT_IN_FOLDER
from scenec.assets.licences import asks_only_credit, beyond_credit
from scenec.assets.reader import Asset, CutoutAsset, SolidAsset
from scenec.assets.records import Cutout
from scenec.base.diagnostics import SceneError, error
from scenec.ir import PERMISSIVE, Scene

_MOST_NAMED = 3
_FINE, _ABOUT_AS_GOOD = 0.82, 0.75  # in quality


def is_passed_over(asset: Asset) -> bool:
    """Return whether its licence counts against it. Whoever names a pack has accepted that pack's licences."""
    return not asks_only_credit(asset.record.credit.licence) and _is_built_in(asset)


def passed_over_among(rivals: Sequence[CutoutAsset | SolidAsset], noun: str) -> set[str]:
    """Return the names of those that count as worse. The first rival is the best, if licences are left aside.

    Where that one is passed over, so are other kinds, since a licence is no reason to draw a polar bear for a bear.
    """
    names = {asset.name for asset in rivals if is_passed_over(asset)}
    if not rivals or rivals[0].name not in names:
        return names
    alike = {noun, rivals[0].record.noun}
    others = (asset.record.quality for asset in rivals if asset.name not in names and asset.record.noun in alike)
    if is_a_fine_photograph(rivals[0], noun) and max(others, default=0.0) < _ABOUT_AS_GOOD:
        return names - {rivals[0].name}
    return names | {asset.name for asset in rivals if asset.record.noun not in alike and _is_built_in(asset)}


def is_a_fine_photograph(asset: CutoutAsset | SolidAsset, noun: str) -> bool:
    """Return whether it shows the very noun, so much better than an ordinary model that it is worth its licence."""
    record = asset.record
    return isinstance(record, Cutout) and not record.rendered and record.quality >= _FINE and record.noun == noun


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
