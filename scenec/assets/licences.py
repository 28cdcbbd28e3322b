"""What a photo's licence allows."""

from __future__ import annotations

import re
from dataclasses import dataclass

from scenec.assets.records import Json

# COCO's own numbering, for copies of its files that have lost the list.
_COCO = {
    "1": "CC-BY-NC-SA-2.0",
    "2": "CC-BY-NC-2.0",
    "3": "CC-BY-NC-ND-2.0",
    "4": "CC-BY-2.0",
    "5": "CC-BY-SA-2.0",
    "6": "CC-BY-ND-2.0",
    "7": "No known copyright restrictions",
    "8": "United States Government Work",
}
UNKNOWN = "unknown licence"


@dataclass(frozen=True)
class Licence:
    name: str = UNKNOWN

    @property
    def forbids_changes(self) -> bool:
        return bool(re.search(r"\bnd\b|no[- ]?deriv", self.name.lower()))

    @property
    def forbids_commerce(self) -> bool:
        return bool(re.search(r"\bnc\b|non[- ]?commercial", self.name.lower()))


@dataclass(frozen=True)
class Terms:
    """Which photos an import may use."""

    commercial: bool = False
    no_derivs: bool = False  # use them although cutting them up is a derivative

    def objection(self, licence: Licence) -> str | None:
        if licence.forbids_changes and not self.no_derivs:
            return "NoDerivs licence"
        if self.commercial and licence.forbids_commerce:
            return "NonCommercial licence"
        return None


def licence_of(record: Json) -> Licence:
    """From an entry of a COCO file's `licenses`."""
    if match := re.search(r"creativecommons\.org/licenses/([a-z-]+)/(\d\.\d)", str(record.get("url"))):
        return Licence(f"CC-{match[1].upper()}-{match[2]}")
    if "name" not in record and "url" not in record:
        return Licence(_COCO.get(str(record.get("id")), UNKNOWN))
    return Licence(" ".join(str(record.get("name") or record.get("url") or UNKNOWN).split()))
