"""What a photo's licence allows, and where its text is."""

from __future__ import annotations

import re
from functools import lru_cache

from msgspec import Struct

from scenec.assets.records import Credit, Json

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
OWN_LICENCE = "own photo"
ALL_APPLY = " AND "  # joins the licences of something made from several works, as in SPDX

_CREATIVE_COMMONS = re.compile(r"cc-(by(?:-nc)?(?:-nd|-sa)?)-(\d\.\d)(?:-([a-z]{2,3}))?")
_CREATIVE_COMMONS_URL = re.compile(r"creativecommons\.org/licenses/([a-z-]+)/(\d\.\d)(?:/([a-z]{2,3})(?:/|$))?")
_GNU = re.compile(r"(l?gpl-\d\.\d)(?:-or-later|-only|\+)?")
_ONLY_CREDIT = re.compile(
    r"cc0(-1\.0)?|cc-by(-\d\.\d(-[a-z]{2,3})?)?|mit(-0)?|apache-2\.0|bsd-[23]-clause|isc|zlib|unlicense|public-domain"
    r"|no-known-copyright-restrictions|united-states-government-work|own-photo"
)
_WRITTEN_URL = re.compile(r"https?://[^\s<>()]+")
_CC0_URL = "https://creativecommons.org/publicdomain/zero/1.0/"
_URLS = {
    "cc0": _CC0_URL,
    "cc0-1.0": _CC0_URL,
    "public-domain": "https://creativecommons.org/publicdomain/mark/1.0/",
    "mit": "https://opensource.org/license/mit",
    "apache-2.0": "https://www.apache.org/licenses/LICENSE-2.0",
    "no-known-copyright-restrictions": "https://www.flickr.com/commons/usage/",
    "united-states-government-work": "https://www.usa.gov/government-works",
}


class Licence(Struct, frozen=True):
    name: str = UNKNOWN

    @property
    def forbids_changes(self) -> bool:
        return bool(re.search(r"\bnd\b|no[- ]?deriv", self.name.lower()))

    @property
    def forbids_commerce(self) -> bool:
        return bool(re.search(r"\bnc\b|non[- ]?commercial", self.name.lower()))


class Terms(Struct, frozen=True):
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
    """Return the licence in an entry of a COCO file's `licenses`. One that is not known here keeps its URL."""
    if "name" not in record and "url" not in record:
        return Licence(_COCO.get(str(record.get("id")), UNKNOWN))
    name, url = (" ".join(str(record.get(key) or "").split()) for key in ("name", "url"))
    if ALL_APPLY not in name and (match := _CREATIVE_COMMONS_URL.search(url)):
        return Licence("-".join(filter(None, ("cc", *match.groups()))).upper())
    if name and _WRITTEN_URL.fullmatch(url) and not licence_urls(name):
        return Licence(f"{name} ({url})")
    return Licence(name or url or UNKNOWN)


def licence_urls(licences: str) -> list[str]:
    """Return the address of each licence in a name such as `CC-BY-4.0 AND MIT`, where it is known or written there."""
    return list(dict.fromkeys(filter(None, map(_url, licences.split(ALL_APPLY)))))


def asks_only_credit(licences: str) -> bool:
    return not beyond_credit(licences)


@lru_cache(maxsize=256)
def beyond_credit(licences: str) -> tuple[str, ...]:
    """Return those of the licences in such a name that ask for more than credit, or that are not known here."""
    names = licences.split(ALL_APPLY) if licences else ()  # a plain ground has none
    return tuple(name for name in names if not _ONLY_CREDIT.fullmatch("-".join(name.lower().split())))


def credit_text(credit: Credit) -> str:
    """Return the author, licence, source and the licence's URLs, as one line of printable text."""
    urls = " ".join(url for url in licence_urls(credit.licence) if url not in credit.licence)
    text = "; ".join((credit.author, credit.licence, credit.source, *([urls] if urls else [])))
    return "".join(character if character.isprintable() else " " for character in text)


def _url(name: str) -> str | None:
    if written := _WRITTEN_URL.search(name):
        return written[0]
    key = "-".join(name.lower().split())  # people write "CC BY 4.0"
    if match := _CREATIVE_COMMONS.fullmatch(key):
        return f"https://creativecommons.org/licenses/{'/'.join(filter(None, match.groups()))}/"
    if match := _GNU.fullmatch(key):
        return f"https://www.gnu.org/licenses/{match[1]}.html"
    return _URLS.get(key)
