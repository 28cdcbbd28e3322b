"""Finding the packs that a scene uses, in the order in which they are tried."""

from __future__ import annotations

import os
from collections.abc import Sequence
from functools import cache, cached_property
from pathlib import Path

import platformdirs
from msgspec import Struct

from scenec.assets.classes import PackClass
from scenec.assets.damage import BUILT_IN_FOLDER
from scenec.assets.licences import asks_only_credit
from scenec.assets.reader import Asset, BackgroundAsset, CutoutAsset, FigureAsset, Pack, SolidAsset
from scenec.base.diagnostics import Diagnostic, SceneError, did_you_mean, error, raise_on_error
from scenec.base.project import project_root, within_project
from scenec.base.sources import file_error
from scenec.ir import DRAWN_STYLES, PERMISSIVE, Option, Scene

VENDOR_FOLDER = "scenec-packs"
STARTER, CLIPART = "starter", "clipart"


class Library(Struct, frozen=True, dict=True):
    """One name may be there twice: the assets vendored into the project, then the whole pack."""

    packs: tuple[Pack, ...]
    photo: BackgroundAsset | None = None  # that the scene names as its background
    is_permissive: bool = False  # only assets that ask no more than credit may be chosen
    mixes: bool = False  # a `use` line asks for the built-in pack beside the user's
    for_training: bool = False  # a data set is made for the sake of the user's own pictures

    @cached_property
    def classes(self) -> tuple[PackClass, ...]:
        return tuple(known for pack in self.packs for known in pack.classes)

    @cached_property
    def own_packs(self) -> tuple[Pack, ...]:
        return tuple(pack for pack in self.packs if pack.name not in (STARTER, CLIPART))

    def is_own_class(self, noun: str) -> bool:
        return any(known.noun == noun and not known.is_coco for known in self.classes)

    def allows(self, asset: Asset) -> bool:
        return not self.is_permissive or asks_only_credit(asset.record.credit.licence)

    def likely_backgrounds(
        self, words: Sequence[str], unwanted: Sequence[str] = (), seed: int = 0
    ) -> list[BackgroundAsset]:
        evenly = self.own_packs if self.for_training else ()
        found = (
            asset for pack in self.packs for asset in pack.likely_backgrounds(words, unwanted, seed, pack in evenly)
        )
        return [self.photo] if self.photo else list(filter(self.allows, found))

    def has_pack(self, name: str) -> bool:
        return any(pack.name == name for pack in self.packs)

    def things_named(self, name: str) -> list[CutoutAsset | SolidAsset]:
        pack_name, _, asset_id = name.rpartition("/")
        packs = (pack for pack in self.packs if pack.name == pack_name)
        return [asset for pack in packs if (asset := pack.cutout(asset_id) or pack.solid(asset_id))]

    def figures_named(self, name: str) -> list[FigureAsset]:
        pack_name, _, asset_id = name.rpartition("/")
        return [asset for pack in self.packs if pack.name == pack_name and (asset := pack.figure(asset_id))]

    def backgrounds_named(self, name: str) -> list[BackgroundAsset]:
        if self.photo and self.photo.name == name:
            return [self.photo]
        pack_name, _, asset_id = name.rpartition("/")
        return [asset for pack in self.packs if pack.name == pack_name and (asset := pack.background(asset_id))]

    def rank(self, pack: Pack) -> int:
        return list(dict.fromkeys(other.name for other in self.packs)).index(pack.name)


def installed_folder() -> Path:
    """Return the folder of the installed packs, which may not exist yet."""
    if chosen := os.environ.get("SCENEC_PACKS"):
        return Path(chosen)
    # Where version 0.1 installed packs. On macOS that is not the platform's own folder.
    data = os.environ.get("XDG_DATA_HOME") or os.environ.get("LOCALAPPDATA") or Path.home() / ".local" / "share"
    earlier = Path(data, "scenec", "packs")
    return earlier if os.path.isdir(earlier) else platformdirs.user_data_path("scenec", appauthor=False) / "packs"


@cache
def built_in(name: str) -> Pack:
    return Pack(BUILT_IN_FOLDER / name)


def starter_pack() -> Pack:
    return built_in(STARTER)


def built_in_packs() -> list[Pack]:
    return [built_in(STARTER), built_in(CLIPART)]


def names_a_photo(background: str) -> bool:
    """An asset's id has no dot."""
    return "." in background.replace("\\", "/").rpartition("/")[2]


def open_given(name_or_folder: str | Path) -> Pack | str:
    """What `--pack` names: a pack in a folder, or a name that is looked up like that of a `use` line."""
    folder = Path(name_or_folder)
    if (folder / "pack.json").is_file():
        return Pack(folder)
    if isinstance(name_or_folder, Path) or (folder / "index" / "cutouts").is_dir() or is_path(name_or_folder):
        hint = "if it has lost that file, `scenec pack repair` writes it again"
        raise file_error(folder, "this is not a pack: it holds no pack.json", hint)
    return name_or_folder


def open_library(scene: Scene, folder: Path, given: Sequence[Pack] = ()) -> Library:
    """`folder` holds the source. `given` are packs that the user pointed at, wherever they are."""
    uses = [option for option in scene.options if option.key == "use"]
    own = Option("use", CLIPART if scene.value("style") in DRAWN_STYLES else STARTER)
    found = [_copies_of(use, folder, given) for use in (*uses, own)]
    raise_on_error(_missing(use) for use, packs in zip(uses, found, strict=False) if not packs)
    packs = tuple({pack.folder: pack for copies in found for pack in copies}.values())
    return Library(
        packs, is_permissive=scene.value("licence") == PERMISSIVE, mixes=any(use.value == own.value for use in uses)
    )


def is_path(name: str) -> bool:
    return "/" in name or "\\" in name or ":" in name or name in (".", "..")


def _copies_of(use: Option, folder: Path, given: Sequence[Pack]) -> list[Pack]:
    name = str(use.value)
    if is_path(name):
        path = folder / name.replace("\\", "/")
        if Path(name).is_absolute() or not within_project(path, folder):
            hint = "name the pack, and give its folder with --pack"
            raise SceneError(error(use.span, "a pack's path must be relative and stay inside the project", hint))
        return [Pack(path)] if os.path.isfile(path / "pack.json") else []
    here, root = folder.resolve(), project_root(folder)
    local = [parent / VENDOR_FOLDER / name for parent in (here, *here.parents) if parent.is_relative_to(root)]
    local = [path for path in (*local, here / name) if os.path.isfile(path / "pack.json")]
    packs = [Pack(path) for path in local if within_project(path, folder)] + list(given)
    if os.path.isfile(installed_folder() / name / "pack.json"):
        packs.append(Pack(installed_folder() / name))
    return [pack for pack in (*packs, *built_in_packs()) if pack.name == name]


def _missing(use: Option) -> Diagnostic:
    installed = [path.parent.name for path in installed_folder().glob("*/pack.json")]
    return error(
        use.span,
        f"the pack '{use.value}' is not installed",
        *did_you_mean(str(use.value), [*installed, STARTER]),
        f"give its folder with --pack, or put that folder in {installed_folder()}",
        "or have someone who has the pack run `scenec pack vendor` on this scene and commit the result",
    )
