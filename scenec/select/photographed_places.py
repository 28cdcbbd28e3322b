"""A cast of photographs looks most real in a photographed place.

The built-in ones are retired, since their licences ask for more than credit. So do the cards of many animals.
"""

from __future__ import annotations

from collections.abc import Sequence

from scenec.assets.licences import asks_only_credit
from scenec.assets.reader import CutoutAsset
from scenec.base.records import replace
from scenec.select.cast import Actor, BackdropOption

_LEAD = 1.5  # in penalty, which framing seldom makes up
_MOST_BEHIND = 7.0  # the penalty of being retired and of its licence, and a little more


def with_photograph_first(options: Sequence[BackdropOption], actors: Sequence[Actor]) -> list[BackdropOption]:
    """Return the options, led by a photograph of the best one's place if the cast suits it and it shows as much."""
    best, assets = options[0], [actor.figure.asset for actor in actors]
    cards = [asset.record for asset in assets if isinstance(asset, CutoutAsset) and not asset.record.rendered]
    if len(cards) < len(assets) or all(asks_only_credit(card.credit.licence) for card in cards):
        return list(options)
    photograph = next((option for option in options[1:] if _can_stand_for(option, best)), None)
    if photograph is None:
        return list(options)
    return [replace(photograph, penalty=best.penalty - _LEAD), *(other for other in options if other is not photograph)]


def _can_stand_for(option: BackdropOption, best: BackdropOption) -> bool:
    record, usual = option.backdrop.record, best.backdrop.record
    is_beside_it = (
        option.backdrop.asset and best.backdrop.asset and option.backdrop.asset.pack is best.backdrop.asset.pack
    )
    shows_as_much = option.shortfall <= best.shortfall and set(option.notes) <= set(best.notes)
    is_alike = not set(record.settings).isdisjoint(usual.settings[:1]) and option.penalty < best.penalty + _MOST_BEHIND
    return bool(record.photograph and not usual.photograph and is_beside_it and shows_as_much and is_alike)
