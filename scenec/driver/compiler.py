"""The stages wired together. Each runs when its result is first asked for, and loads its libraries only then."""

from __future__ import annotations

import os
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from scenec.base.diagnostics import Diagnostic, SceneError, error, raise_on_error
from scenec.base.guard import snapshot
from scenec.base.inputs import Input
from scenec.base.records import replace
from scenec.check import check, with_implied_regions
from scenec.check.values import check_object_count, check_values
from scenec.check.variation import sample
from scenec.driver.bases import with_bases
from scenec.driver.emitters import EMITTERS
from scenec.driver.frontend import Draft, draft_of_english, draft_of_scene, with_options
from scenec.ir import BLENDS, LICENCES, NO_BACKGROUND, PLAIN_BACKGROUNDS, STYLES, Option, Scene
from scenec.outputs.graph import graph_json
from scenec.outputs.names import PAPERS, PRINT_DPI
from scenec.select.own_classes import with_class_nouns, with_plain_nouns

if TYPE_CHECKING:
    from PIL.Image import Image

    from scenec.assets.library import Library
    from scenec.assets.pixels import Pixels
    from scenec.assets.reader import Pack
    from scenec.layout.placed import Layout
    from scenec.select.cast import Cast
    from scenec.select.lock_records import Lock
    from scenec.select.memory import Memory
    from scenec.select.withholding import Withheld


@dataclass(frozen=True)
class Options:
    packs: tuple[str | Path, ...] = ()
    style: str | None = None
    seed: int | None = None
    size: tuple[int, int] | None = None
    allow_missing: bool = False
    strict: bool = False  # warnings are errors
    parser: str = "builtin"
    reroll: tuple[str, ...] = ()
    blend: str | None = None
    background: str | None = None  # one of PLAIN_BACKGROUNDS
    imagine: bool | None = None  # None: as when the .scene was last written
    model: Path | None = None  # written by `scenec train`
    withheld: Withheld | None = None  # limits the assets, for a data set
    dpi: int = PRINT_DPI  # of a PDF's pictures, and in the metadata of the others
    paper: str = "a4"  # one of PAPERS
    unsaved: tuple[str, ...] = ()  # settings, such as "canvas", that hold for this run and stay out of the .scene
    licence: str | None = None

    def __post_init__(self) -> None:
        listed = {
            "style": STYLES,
            "blend": BLENDS,
            "licence": LICENCES,
            "background": PLAIN_BACKGROUNDS,
            "paper": PAPERS,
        }
        for name, choices in listed.items():
            if getattr(self, name) not in (None, *choices):
                raise ValueError(f"{name} must be one of {', '.join(choices)}")

    @property
    def for_training(self) -> bool:
        """Whether this is a picture of a data set. The library and the cast take their word for it from here."""
        return self.withheld is not None


class Compilation:
    """One input on its way to a picture. Reading a property may raise SceneError."""

    def __init__(
        self,
        given: Input,
        options: Options | None = None,
        scene_file: Path | None = None,
        lock: Lock | Path | None = None,
        merges: bool = True,
    ) -> None:
        """`scene_file` is where the .scene is, or will be: packs are found from there, and edits to it are merged."""
        self.input, self.options, self.scene_file = given, options or Options(), scene_file
        self._previous, self._merges = lock, merges
        self.scene_seen = snapshot(scene_file) if scene_file else None  # before any stage reads it
        self.lock_file = lock if isinstance(lock, Path) else None
        self._warnings: list[Diagnostic] = []
        self.notes: list[str] = []  # of the picture, once it is laid out. They are no warnings, even under `strict`
        self.picture_name = f"{given.name}.png"  # what COCO labels call the picture

    @property
    def warnings(self) -> tuple[Diagnostic, ...]:
        """From the stages that have run so far."""
        return tuple(dict.fromkeys(self._warnings))

    def at_size(self, size: tuple[int, int]) -> Compilation:
        """The same picture on a canvas of the same shape."""
        other = Compilation(self.input, replace(self.options, size=size, reroll=()), self.scene_file, self.lock)
        other.draft = self.draft
        return other

    def variant(self, options: Options) -> Compilation:
        """The same source under other options, without parsing it again."""
        other = Compilation(self.input, options, self.scene_file, self._previous, self._merges)
        other.draft = self.draft
        return other

    @cached_property
    def draft(self) -> Draft:
        if not self.input.is_english:
            if self.options.imagine:
                raise SceneError(error(self.input.source.span(), "--imagine needs English, and this is a .scene"))
            return draft_of_scene(self.input)
        raise_on_error(check_values(Scene(tuple(self.settings))))  # a bad option must not get into the .scene
        options, scene_file = self.options, self.scene_file if self._merges else None
        saved = [setting for setting in self.settings if setting.key not in options.unsaved]
        return draft_of_english(
            self.input, options.parser, saved, scene_file, options.imagine, options.model, self._own_nouns
        )

    def _own_nouns(self, edited: Scene) -> set[str]:
        library = self.library_of(with_options(edited, self.settings))
        packs = library.own_packs if library else ()
        named = {noun for pack in packs for noun in pack.nouns | pack.solid_nouns}
        return named | {known.noun for pack in packs for known in pack.classes}

    @cached_property
    def written(self) -> Scene:
        """What the .scene says, together with any that it is based on."""
        return with_bases(self.draft.scene, self.folder)

    @property
    def unsampled(self) -> Scene:
        """With the options applied, but not yet checked."""
        return with_options(self.written, self.settings)

    @cached_property
    def scene(self) -> Scene:
        """Checked, with the options applied, and with one sample taken of whatever varies."""
        scene = self.unsampled
        if not scene.statements and not self.draft.diagnostics:
            raise SceneError(
                error(scene.span, "the scene is empty", "declare something, for example: object cat1: cat")
            )
        self._note([*self.draft.diagnostics, *check(scene)])

        def class_names() -> set[str]:
            library = self.library_of(scene)
            return {known.name for known in library.classes} if library else set()

        return with_implied_regions(with_plain_nouns(sample(scene), class_names))

    @property
    def scene_text(self) -> str:
        return self.draft.text

    @cached_property
    def graph(self) -> dict[str, Any]:
        return graph_json(self.scene)

    @cached_property
    def library(self) -> Library | None:
        """None in the boxes style, which needs no pack."""
        return self.library_of(self.scene)

    def library_of(self, scene: Scene) -> Library | None:
        from scenec.assets.library import open_library

        style = scene.option("style")
        if style and style.value == "boxes":
            return None
        library = open_library(scene, self.folder, [pack for pack in self._given_packs if not isinstance(pack, str)])
        return replace(library, for_training=self.options.for_training)

    @cached_property
    def _library_with_photo(self) -> Library | None:
        """Apart from `library`, because `check` decodes no picture."""
        from scenec.assets.library import names_a_photo

        background = self.scene.option("background")
        if self.library and self._is_plain:
            from scenec.assets.plain import plain_background

            return replace(self.library, photo=plain_background(self.scene.value("background"), self.library.packs[-1]))
        if not (self.library and background and names_a_photo(str(background.value))):
            return self.library
        from scenec.importers.own.named_photo import photo_background

        return replace(self.library, photo=photo_background(background, self.folder, self.library.packs[-1]))

    @property
    def _is_plain(self) -> bool:
        return self.scene.value("background") in PLAIN_BACKGROUNDS

    @property
    def folder(self) -> Path:
        """Where the scene's paths start from."""
        return self.scene_file.parent if self.scene_file else Path()

    @cached_property
    def previous_lock(self) -> Lock | None:
        from scenec.layout.lock import read_lock

        return read_lock(self._previous) if isinstance(self._previous, Path) else self._previous

    @cached_property
    def _base_lock(self) -> Lock | None:
        if not self.draft.scene.option("based on"):
            return None
        from scenec.driver.base_lock import base_lock

        return base_lock(self)

    def _memory(self) -> Memory:
        from scenec.select.memory import remember

        if self._base_lock is None:
            return remember(self.previous_lock, self.scene, self.options.reroll)
        from scenec.driver.base_lock import memory_from_base

        return memory_from_base(self._base_lock, self.previous_lock, self.scene, self.options.reroll)

    @cached_property
    def _resolved(self) -> tuple[Cast, Memory]:
        return self._resolve(own_furniture=True)

    def _resolve(self, own_furniture: bool) -> tuple[Cast, Memory]:
        raise_on_error(check_object_count(self.scene))
        from scenec.select.berths import with_berths
        from scenec.select.plain_ground import without_scenery
        from scenec.select.troupe.choice import resolve_people
        from scenec.select.turned import with_turned_tableaux

        memory, library, options = self._memory(), self._library_with_photo, self.options
        scene, unshown = without_scenery(self.scene) if library and self._is_plain else (self.scene, [])
        self._note(unshown)
        scene = with_class_nouns(scene, library)
        cast, memory = resolve_people(scene, library, memory, options.allow_missing, options.withheld, own_furniture)
        self._note(cast.warnings)
        if options.model:
            from scenec.knowledge.learned.model import load_model

            load_model(options.model)  # a bad file is an error whether or not this scene consults it
        cast = with_turned_tableaux(cast)
        cast = cast if options.for_training else with_berths(cast, memory)
        return replace(cast, model=options.model, for_training=options.for_training), memory

    @property
    def cast(self) -> Cast:
        return self._resolved[0]

    @cached_property
    def placement(self) -> Layout:
        """The solved layout as objects. `layout` is the same as JSON."""
        cast, memory = self._resolved
        try:
            layout = self._laid_out(cast, memory)
        except SceneError:
            if not any(actor.role.by_furniture for actor in cast.actors):
                raise
            # A room's own furniture cannot be moved to make room, as a solid can.
            self._warnings = [note for note in self._warnings if note not in cast.warnings]
            self._resolved = self._resolve(own_furniture=False)
            layout = self._laid_out(*self._resolved)
        if self._base_lock:
            from scenec.driver.base_lock import with_base_noted

            layout = with_base_noted(layout, self._base_lock, self.draft.scene, self.options.reroll)
        if self.scene.letterings:
            from scenec.layout.lettering.placing import with_lettering

            layout = with_lettering(layout, self.scene.letterings)
        self._note(layout.warnings)
        from scenec.outputs.drawn import assets_used
        from scenec.select.licensing import licence_notes

        self.notes = licence_notes(self.scene, assets_used(layout))
        return layout

    def _laid_out(self, cast: Cast, memory: Memory) -> Layout:
        from scenec.layout.search import lay_out
        from scenec.select.locked import locked_option

        return lay_out(cast, memory, locked_option(cast, memory, self._library_with_photo))

    @cached_property
    def layout(self) -> dict[str, Any]:
        placement = self.placement
        from scenec.outputs.drawn import layout_json

        return layout_json(placement)

    @cached_property
    def lock(self) -> Lock:
        return self.placement.lock

    @cached_property
    def pixels(self) -> Pixels:
        """The picture as an RGB array. With no background it is on white."""
        if "placement" not in vars(self) and not self.options.for_training:
            self._lay_out_while_decoding()
        placement = self.placement
        from scenec.layout.display import display_list
        from scenec.render import render

        return self._through_sensor(render(display_list(placement)))

    def _through_sensor(self, picture: Pixels) -> Pixels:
        if any(faults := [self.scene.value(key, 0.0) for key in ("blur", "exposure", "noise", "greyscale")]):
            from scenec.render.sensor import Sensor, through_sensor

            picture = through_sensor(picture, Sensor(*faults), self.scene.value("seed", 0))
        return picture

    def _lay_out_while_decoding(self) -> None:
        """Decoding the likeliest background and the textures takes about as long as the layout does."""
        cast, locked = self.cast, self._resolved[1].view
        from scenec.render.ahead import decoding_ahead

        assets = [option.backdrop.asset for option in cast.backdrop_options if option.backdrop.asset]
        likeliest = next(iter([asset for asset in assets if locked and asset.name == locked.asset] or assets), None)
        with decoding_ahead(likeliest, [actor.figure.solid.asset for actor in cast.actors if actor.figure.solid]):
            _ = self.placement

    @cached_property
    def pixels_with_alpha(self) -> Pixels:
        """The picture as an RGBA array if it has no background, and otherwise `pixels`."""
        if not (self.library and self.scene.value("background") == NO_BACKGROUND):
            return self.pixels
        placement = self.placement
        from scenec.layout.display import display_list
        from scenec.render import render_transparent

        return self._through_sensor(render_transparent(display_list(placement)))

    @property
    def image(self) -> Image:
        from PIL import Image

        return Image.fromarray(self.pixels_with_alpha)

    def emit(self, kind: str, suffix: str = ".png") -> bytes:
        """The bytes of one output. `suffix` chooses the picture's format."""
        return EMITTERS[kind](self, suffix)

    def save(self, path: str | os.PathLike[str], *, force: bool = False) -> None:
        """Write the output that the file's suffix names: .png, .jpg, .webp, .scene, .graph.json or .layout.json.

        Raises SceneError rather than replace an input or, without `force`, a file that scenec did not make.
        """
        from scenec.driver.saving import save

        save(self, Path(path), force)

    def _repr_png_(self) -> bytes:
        return self.emit("image")

    @cached_property
    def _given_packs(self) -> list[Pack | str]:
        if not self.options.packs:
            return []
        from scenec.assets.library import open_given

        return [open_given(pack) for pack in self.options.packs]

    @cached_property
    def settings(self) -> list[Option]:
        """The options, as statements."""
        options, span = self.options, self.input.source.span()
        names = dict.fromkeys(pack if isinstance(pack, str) else pack.name for pack in self._given_packs)
        values: list[tuple[Any, Any]] = [("canvas", options.size), ("style", options.style), ("seed", options.seed)]
        values += [
            ("blend", options.blend),
            ("licence", options.licence),
            ("background", options.background),
            *(("use", name) for name in names),
        ]
        return [Option(key, value, span=span) for key, value in values if value is not None]

    def _note(self, diagnostics: Iterable[Diagnostic]) -> None:
        if self.options.strict:
            diagnostics = [replace(diagnostic, severity="error") for diagnostic in diagnostics]
        self._warnings += raise_on_error(diagnostics)
