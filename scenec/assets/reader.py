"""Reading a pack on demand. A pack may come from a pull request, so nothing in it is trusted."""

from __future__ import annotations

import hashlib
import json
import math
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct, structs

from scenec.assets.classes import CLASSES, PackClass
from scenec.assets.damage import damage_in
from scenec.assets.figures.records import Figure
from scenec.assets.folders import CHECKSUMS, FIGURES, MANIFEST
from scenec.assets.index import BACKGROUND_INDEX, Index, index_file
from scenec.assets.records import ASSET_ID, FORMAT_VERSION, Background, Cutout, Solid
from scenec.assets.skimming import skimmed
from scenec.base.sources import file_error

EMBEDDING_FILE = "index/embedding.json"
PERSON = "person"  # the id of the figure from which a pack's people are built


class Entry(NamedTuple):
    """A line of the index: enough to rank a cut-out without opening it."""

    id: str
    quality: float
    words: tuple[str, ...]


def is_pack_name(name: str) -> bool:
    return name.isprintable() and name.strip(". ") != "" and not set(name) & set('/\\:"')


class Pack:
    def __init__(self, folder: Path, name: str | None = None) -> None:
        """With a `name`, the manifest is not read, since it may be what is damaged."""
        self.folder = folder.resolve()
        self._entries: dict[str, tuple[Entry, ...]] = {}
        self._cutouts: dict[str, CutoutAsset] = {}
        self._solids: dict[str, SolidAsset] = {}
        self._figures: dict[str, FigureAsset] = {}
        self._backgrounds: dict[str, BackgroundAsset] = {}
        self._listed: set[str] = set()  # the record files of the entries given out so far
        with damage_in(folder / MANIFEST):
            manifest = {"format": FORMAT_VERSION, "name": name} if name else json.loads(self.read(MANIFEST))
            if (version := manifest["format"]) not in range(1, FORMAT_VERSION + 1):
                message = f"this pack is in format {version}, but this scenec reads formats up to {FORMAT_VERSION}"
                raise file_error(folder / MANIFEST, message, "a newer format needs a newer scenec")
            self.name = str(manifest["name"])
            if not is_pack_name(self.name):
                raise ValueError("a pack's name is plain text with no slash, colon or quote")
            self._index = Index(self.folder, self.read, msgspec.convert(manifest.get(CHECKSUMS), dict[str, str] | None))
            self.classes = msgspec.convert(manifest.get(CLASSES, ()), tuple[PackClass, ...])

    def read(self, relative: str) -> bytes:
        path = self.folder / relative
        with damage_in(path):
            if not path.resolve().is_relative_to(self.folder):
                raise ValueError("it is a link that leads out of the pack")
            return path.read_bytes()

    @cached_property
    def nouns(self) -> frozenset[str]:
        return self._index.nouns("cutouts")

    @cached_property
    def solid_nouns(self) -> frozenset[str]:
        return self._index.nouns("solids")

    def solid_entries(self, noun: str) -> tuple[Entry, ...]:
        relative = index_file(noun, "solids")
        return self._parsed_entries(relative, self._index.lines(relative))

    def solid(self, asset_id: str) -> SolidAsset | None:
        relative = f"solids/{asset_id}.json"
        if asset_id not in self._solids and self._has_record(asset_id, relative):
            with damage_in(self.folder / relative):
                self._solids[asset_id] = SolidAsset(self, Solid.from_json(json.loads(self.read(relative))))
        return self._solids.get(asset_id)

    def figure(self, asset_id: str = PERSON) -> FigureAsset | None:
        relative = f"{FIGURES}/{asset_id}.json"
        if asset_id not in self._figures and self._has_record(asset_id, relative):
            with damage_in(self.folder / relative):
                self._figures[asset_id] = FigureAsset(self, Figure.from_json(json.loads(self.read(relative))))
        return self._figures.get(asset_id)

    @cached_property
    def has_embedding(self) -> bool:
        return (self.folder / EMBEDDING_FILE).is_file()

    def entries(self, noun: str) -> tuple[Entry, ...]:
        if noun not in self._entries:
            self._entries[noun] = self._parsed_entries(index_file(noun), self._index.lines(index_file(noun)))
        return self._entries[noun]

    def likely_entries(
        self, noun: str, words: Sequence[str], seed: int = 0, among_all: bool = False
    ) -> tuple[Entry, ...]:
        """All of them in a small pack, and in a large one the best and those with these words."""
        lines = skimmed(self._index.lines(index_file(noun)), words, (), seed, among_all)
        return self._parsed_entries(index_file(noun), lines)

    def can_show(self, noun: str) -> bool:
        """Whether it has a cut-out of the noun for any place. Of a user's own class, a scarred one has to do."""
        if not any(known.is_coco for known in self.classes):
            return True
        assets = (self.cutout(entry.id) for entry in self.likely_entries(noun, ()))
        return any(asset and asset.record.is_whole for asset in assets)

    def cutout(self, asset_id: str) -> CutoutAsset | None:
        relative = f"cutouts/{asset_id}.json"
        if asset_id not in self._cutouts and self._has_record(asset_id, relative):
            with damage_in(self.folder / relative):
                self._cutouts[asset_id] = CutoutAsset(self, Cutout.from_json(json.loads(self.read(relative))))
        return self._cutouts.get(asset_id)

    @cached_property
    def backgrounds(self) -> dict[str, BackgroundAsset]:
        return {asset.record.id: asset for asset in map(self._background, self._index.lines(BACKGROUND_INDEX))}

    def likely_backgrounds(
        self, words: Sequence[str], unwanted: Sequence[str] = (), seed: int = 0, among_all: bool = False
    ) -> list[BackgroundAsset]:
        """As `likely_entries`. The words are matched whole against every text in a record."""
        wanted, unwanted = ([json.dumps(word) for word in some] for some in (words, unwanted))
        wanted += [f'"settings": [{word}' for word in wanted]  # many have a common word, and few as their first name
        lines = self._index.lines(BACKGROUND_INDEX)
        # One that holds an unwanted word may hold it in dressing that can be left out.
        likely = skimmed(lines, wanted, unwanted, seed, among_all)
        likely = likely + (skimmed(lines, wanted, (), seed, among_all) if unwanted else [])
        return list(map(self._background, dict.fromkeys(likely)))

    def background(self, asset_id: str) -> BackgroundAsset | None:
        quoted = json.dumps(asset_id)
        found = (self._background(line) for line in self._index.lines(BACKGROUND_INDEX) if quoted in line)
        return next((asset for asset in found if asset.record.id == asset_id), None)

    def _has_record(self, asset_id: str, relative: str) -> bool:
        """One that the index names must be there, so its absence is left for the reading to report."""
        return relative in self._listed or bool(ASSET_ID.fullmatch(asset_id) and (self.folder / relative).is_file())

    def _parsed_entries(self, relative: str, lines: list[str]) -> tuple[Entry, ...]:
        with damage_in(self.folder / relative):
            rows = (line.split("\t") for line in lines)
            entries = tuple(Entry(name, float(quality), tuple(words.split(","))) for name, quality, words in rows)
            if not all(math.isfinite(entry.quality) and ASSET_ID.fullmatch(entry.id) for entry in entries):
                raise ValueError("a line does not begin with an id and a finite number")
        shelf = relative.split("/")[1]
        self._listed.update(f"{shelf}/{entry.id}.json" for entry in entries)
        return entries

    def _background(self, line: str) -> BackgroundAsset:
        if line not in self._backgrounds:
            with damage_in(self.folder / BACKGROUND_INDEX):
                self._backgrounds[line] = BackgroundAsset(self, Background.from_json(json.loads(line)))
        return self._backgrounds[line]


class _Asset(Struct, frozen=True, eq=False, dict=True):
    pack: Pack
    record: Cutout | Solid | Figure | Background

    @property
    def name(self) -> str:
        return f"{self.pack.name}/{self.record.id}"

    @property
    def pictures(self) -> tuple[str, ...]:
        raise NotImplementedError

    @property
    def record_file(self) -> str:
        return f"{self.pictures[0].rpartition('.')[0]}.json"

    @property
    def pack_files(self) -> tuple[str, ...]:
        """All that a copy of it needs."""
        return self.record_file, *self.pictures

    @property
    def geometry(self) -> tuple[object, ...]:
        raise NotImplementedError

    @cached_property
    def digest(self) -> str:
        """Covers the pixels and the numbers that place them; a mended credit or attribute leaves locks valid."""
        digest = hashlib.sha256(json.dumps(_plain(self.geometry)).encode())
        for relative in self.pictures:
            digest.update(self.pack.read(relative))
        return digest.hexdigest()[:16]


class CutoutAsset(_Asset, frozen=True, eq=False):
    record: Cutout

    @property
    def pictures(self) -> tuple[str, ...]:
        stem = f"cutouts/{self.record.id}"
        return (f"{stem}.webp", f"{stem}.shadow.webp") if self.record.shadow else (f"{stem}.webp",)

    @property
    def geometry(self) -> tuple[object, ...]:
        record = self.record
        anchors = sorted((name, place) for name, place in structs.asdict(record.anchors).items() if place is not None)
        return record.size, record.height, record.facing, anchors, [p.box for p in record.parts], record.shadow


class SolidAsset(_Asset, frozen=True, eq=False):
    record: Solid

    @property
    def pictures(self) -> tuple[str, ...]:
        """The mesh, then the textures, then an animal's skin weights."""
        rig, textures = self.record.rig, {part.texture for part in self.record.parts if part.texture is not None}
        textures |= rig.textures if rig else set()
        return f"solids/{self.record.id}.npz", *map(self.texture_file, sorted(textures)), *[self.rig_file] * bool(rig)

    @property
    def rig_file(self) -> str:
        return f"solids/{self.record.id}.rig.npz"

    def texture_file(self, number: int) -> str:
        return f"solids/{self.record.id}.{number}.webp"

    @property
    def geometry(self) -> tuple[object, ...]:
        record = self.record
        parts, spaces = ([list(structs.astuple(item)) for item in items] for items in (record.parts, record.spaces))
        rig = [msgspec.to_builtins(record.rig)] if record.rig else []
        return record.size, parts, spaces, record.grips, record.waterline, *rig


class FigureAsset(_Asset, frozen=True, eq=False):
    record: Figure

    @property
    def pictures(self) -> tuple[str, ...]:
        """The arrays, then the textures."""
        parts = (part for piece in self.record.pieces.values() for part in piece.parts)
        textures = sorted({part.texture for part in parts if part.texture is not None})
        return f"{FIGURES}/{self.record.id}.npz", *map(self.texture_file, textures)

    def texture_file(self, number: int) -> str:
        return f"{FIGURES}/{self.record.id}.{number}.webp"

    @property
    def geometry(self) -> tuple[object, ...]:
        record = self.record
        garments = {name: (g.slots, g.pieces, g.colours[0], g.brings) for name, g in record.garments.items()}
        hairs = {name: (hair.piece, hair.under_hat) for name, hair in record.hairs.items()}
        body = record.bones, record.marks, record.ages, record.features, record.skins, record.gaze, record.body
        return body, record.basics, record.expressions, garments, hairs, msgspec.to_builtins(record.pieces)


class BackgroundAsset(_Asset, frozen=True, eq=False):
    record: Background
    decoded: tuple[Any, Any] | None = None  # the pixels and labels of a photo that is in no pack
    left_out: frozenset[int] = frozenset()  # the numbers of the pieces of dressing that its pixels lack

    @property
    def pictures(self) -> tuple[str, ...]:
        """The pixels and the labels; then, if it has dressing, the two pictures of what that hides, and its map."""
        stem, encoding = f"backgrounds/{self.record.id}", self.record.encoding
        undressed = (f"{stem}.bare.{encoding}", f"{stem}.peeled.{encoding}", f"{stem}.dressing.webp")
        return f"{stem}.{encoding}", f"{stem}.regions.png", *undressed * bool(self.record.dressing)

    @property
    def depth_file(self) -> str:
        return f"backgrounds/{self.record.id}.depth.png"

    @property
    def pack_files(self) -> tuple[str, ...]:
        return (*super().pack_files, self.depth_file) if self.record.depth else super().pack_files

    @property
    def geometry(self) -> tuple[object, ...]:
        record, light = self.record, self.record.light
        lighting = light.azimuth, light.elevation, light.hardness, light.color
        return record.size, record.regions, record.horizon, record.focal, lighting


Asset = CutoutAsset | SolidAsset | BackgroundAsset


def asset_of(pack: Pack, record: Cutout | Solid | Background) -> Asset:
    if isinstance(record, Cutout):
        return CutoutAsset(pack, record)
    return SolidAsset(pack, record) if isinstance(record, Solid) else BackgroundAsset(pack, record)


def _plain(value: object) -> object:
    """Numbers as floats, so that 3 and 3.0 hash alike."""
    if isinstance(value, tuple | list):
        return [_plain(item) for item in value]
    return float(value) if isinstance(value, int) else value
