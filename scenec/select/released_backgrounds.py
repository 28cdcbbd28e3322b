"""The built-in backgrounds that a lock of format 1 chose among.

That format does not say what was asked of its background, so a better one shows that the scene has changed only if it
could have been chosen then.
"""

from __future__ import annotations

from scenec.select.cast import BackdropOption

_RELEASED = {
    "starter": """
        ballpark bathroom beach bedroom country-road dining-table farm field forest high-street kitchen kitchen-table
        kitchen-units lake lawn living-room low-floor mountain-meadow park pavement pond river savanna sea sky
        snowfield street surf
    """,
    "clipart": """
        ballpark bathroom beach bedroom forest kitchen lake lakeside living-room meadow river road savanna sea sky
        snow street table-top
    """,
}


def is_newer_than_format_1(option: BackdropOption) -> bool:
    asset = option.backdrop.asset
    return bool(asset and asset.pack.name in _RELEASED and asset.record.id not in _RELEASED[asset.pack.name].split())
