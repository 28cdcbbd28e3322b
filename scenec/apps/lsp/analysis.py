"""What is known about one version of one file."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from scenec.assets.library import Library, open_given, open_library, starter_pack
from scenec.base.diagnostics import Diagnostic, SceneError, Source, raise_on_error
from scenec.base.inputs import Input
from scenec.base.records import replace
from scenec.check.values import check_object_count
from scenec.driver.compiler import Compilation, Options
from scenec.driver.frontend import with_options
from scenec.ir import Option, Scene
from scenec.outputs.names import default_path
from scenec.select.catalogue import Catalogue, catalogue_of
from scenec.select.preview import preview
from scenec.syntax import parse_leniently
from scenec.syntax.editing.tokens import TokenLine, token_lines


@dataclass(frozen=True)
class Analysis:
    source: Source
    path: Path | None = None  # None until the file is saved
    packs: tuple[str, ...] = ()  # as --pack gives them

    @property
    def is_english(self) -> bool:
        return self.path is not None and self.path.suffix.lower() == ".txt"

    @property
    def folder(self) -> Path:
        return self.path.parent if self.path else Path()

    @cached_property
    def lines(self) -> list[TokenLine]:
        return list(token_lines(self.source))

    @cached_property
    def parsed(self) -> tuple[Scene, list[Diagnostic]]:
        return parse_leniently(self.source)

    @property
    def scene(self) -> Scene:
        """The lines that parse."""
        return self.parsed[0]

    @cached_property
    def diagnostics(self) -> Sequence[Diagnostic]:
        """The errors and warnings that `scenec check` would give."""
        name = self.path.stem if self.path else "scene"
        scene_file = default_path(self.folder, name, "scene") if self.is_english else self.path
        compilation = Compilation(Input(self.source, self.is_english, name, self.path), Options(self.packs), scene_file)
        try:
            raise_on_error(check_object_count(compilation.scene))
            try:
                library, notes = compilation.library, []
            except SceneError as problem:
                library, notes = None, [replace(d, severity="warning") for d in problem.diagnostics]
            return [*compilation.warnings, *notes, *preview(compilation.scene, library)]
        except SceneError as problem:
            return problem.diagnostics

    @cached_property
    def catalogue(self) -> Catalogue:
        """The catalogue of the packs in use, or of the starter pack alone if they will not open."""
        try:
            given = [open_given(pack) for pack in self.packs]
            uses = [Option("use", pack if isinstance(pack, str) else pack.name) for pack in given]
            folders = [pack for pack in given if not isinstance(pack, str)]
            return catalogue_of(open_library(with_options(self.scene, uses), self.folder, folders))
        except SceneError:
            return catalogue_of(Library((starter_pack(),)))
