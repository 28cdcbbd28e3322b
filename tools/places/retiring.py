"""The earlier backgrounds that the places have replaced. They stay in the packs, for the locks that name them."""

from __future__ import annotations

from pathlib import Path

from scenec.assets import writer
from scenec.assets.library import CLIPART, STARTER
from scenec.assets.records import Background
from scenec.assets.shelves import read_record
from scenec.base.records import replace

_RETIRED = {
    STARTER: """
        ballpark bathroom beach bedroom country-road dining-table farm field forest high-street kitchen kitchen-table
        kitchen-units lawn living-room low-floor park pavement pond river savanna sea sky snowfield street surf
    """,
    CLIPART: """
        ballpark bathroom beach bedroom forest hall kitchen lake lakeside living-room meadow road savanna snow street
        table-top
    """,
}
_PHOTOGRAPHS = {STARTER: "beach field forest pond river sea sky snowfield surf", CLIPART: ""}
_TRUE_SETTINGS = 2  # and one more for a photograph; the rest were stand-ins, for want of the place itself


def retire(folder: Path, pack: str) -> None:
    for asset_id in _RETIRED[pack].split():
        path = folder / "backgrounds" / f"{asset_id}.json"
        record = read_record(path)
        assert isinstance(record, Background)
        is_photograph = asset_id in _PHOTOGRAPHS[pack].split()
        settings = record.settings[: _TRUE_SETTINGS + is_photograph]
        writer.write_record(path, replace(record, retired=True, settings=settings, photograph=is_photograph))
