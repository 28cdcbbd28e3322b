"""Finding assets by a few words, such as "lying black cat"."""

from __future__ import annotations

from collections.abc import Sequence

from scenec.assets.library import CLIPART, Library
from scenec.assets.reader import Asset, Pack
from scenec.base.diagnostics import did_you_mean
from scenec.base.sources import file_error
from scenec.knowledge import lexicon
from scenec.knowledge.idioms import QUERY_FILLERS
from scenec.select.catalogue import Catalogue

Hit = tuple[Asset, list[str]]  # an asset, and the words that it lacks

_LONGEST_NOUN = 3  # words


def search(packs: Sequence[Pack], query: str, most: int) -> list[Hit]:
    """Return the assets of the query's last noun that has any, or else backgrounds, the best matches first."""
    words = [word for word in query.lower().replace(",", " ").split() if word not in QUERY_FILLERS]
    catalogue = Catalogue(Library(tuple(packs)))
    spans = [(start, end) for end in range(len(words), 0, -1) for start in range(max(0, end - _LONGEST_NOUN), end)]
    for start, end in sorted(spans, key=lambda span: span[1] - span[0] == 1 and _is_look(words[span[0]])):
        noun = " ".join(words[start:end])
        noun = noun if noun in catalogue.nouns else lexicon.singular(noun)
        looks = words[:start] + words[end:]
        is_one_noun = end - start == 1 or noun in catalogue.nouns
        if is_one_noun and any(not shelf.general for shelf in catalogue.shelves(noun)):
            return _things(catalogue, noun, looks, most)
    hits = _backgrounds(packs, words)
    if not hits:
        raise file_error(query, "no asset matches these words", *did_you_mean(" ".join(words[-1:]), catalogue.nouns))
    return hits[:most]


def _is_look(word: str) -> bool:
    return bool(lexicon.attribute_key(word))


def _lacking(wanted: list[str], shown: Sequence[str]) -> list[str]:
    plain = {lexicon.same_attribute(word) for phrase in shown for word in (phrase, *phrase.split())}
    return [word for word in wanted if not {lexicon.same_attribute(word), lexicon.singular(word)} & plain]


def _has_main_look(wanted: list[str], shown: Sequence[str]) -> bool:
    """Return whether a wanted word is the asset's first attribute, which is its main colour."""
    return len(_lacking(wanted, shown[:1])) < len(wanted)


def _things(catalogue: Catalogue, noun: str, looks: list[str], most: int) -> list[Hit]:
    rows = {
        (shelf.pack, entry.id): (
            _lacking(looks, entry.words),
            entry.quality - shelf.distance / 4 - (shelf.pack.name == CLIPART) + _has_main_look(looks, entry.words),
        )
        for shelf in catalogue.shelves(noun)
        for entry in shelf.entries
    }
    ranked = sorted(rows.items(), key=lambda row: (len(row[1][0]), -row[1][1]))[:most]
    return [
        (asset, lacking) for (pack, name), (lacking, _) in ranked if (asset := pack.cutout(name) or pack.solid(name))
    ]


def _backgrounds(packs: Sequence[Pack], words: list[str]) -> list[Hit]:
    wanted, hits = [word for word in words if word not in ("background", "backgrounds")], []
    for asset in (asset for pack in packs for asset in pack.backgrounds.values()):
        record = asset.record
        lacking = _lacking(wanted, (*record.settings, *record.regions, *record.attributes, *record.shows))
        if words and (not wanted or len(lacking) < len(wanted)):
            hits.append((asset, lacking))
    return sorted(hits, key=lambda hit: (len(hit[1]), -hit[0].record.quality))
