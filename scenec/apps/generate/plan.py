"""What a data set is made from. Picture i depends on this and on i, and on nothing else."""

from __future__ import annotations

import hashlib
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import astuple, dataclass
from functools import cached_property
from pathlib import Path

from scenec import english
from scenec.assets.classes import PackClass
from scenec.base.diagnostics import Diagnostic, SceneError, Source, raise_on_error
from scenec.base.guard import Guard
from scenec.base.inputs import Input, text_input
from scenec.base.records import replace
from scenec.base.sources import file_error
from scenec.driver.compiler import Compilation, Options
from scenec.driver.inputs import files_read, packs_read
from scenec.ir import DISTRACTOR, options_of
from scenec.knowledge import lexicon
from scenec.syntax import parse
from scenec.syntax.nouns import plain_noun

_MOST_READ = 5000  # inputs, to learn the classes of the set
_NO_CAPTION = "scene 1\nregion sky"  # stands for captions where only their packs matter
_FIRST_OPTIONS = (
    *("packs", "style", "seed", "size", "allow_missing", "strict", "parser"),
    *("reroll", "blend", "imagine", "model", "withheld"),
)


@dataclass(frozen=True)
class Template:
    """A .scene file, or one line of a file of captions."""

    origin: str  # file, and line of a caption
    text: str
    is_english: bool
    folder: Path  # where its packs are looked for


@dataclass(frozen=True)
class Recipe:
    options: Options
    seed: int | None = None  # None takes each scene's own
    validation: float = 0.0  # the share of pictures held out
    suffix: str = ".png"
    maps: tuple[str, ...] = ()  # of outputs.names.MAPS


@dataclass(frozen=True)
class Task:
    number: int  # from 1
    template: Template
    recipe: Recipe
    labelled: frozenset[str]  # the classes that the inputs name


@dataclass(frozen=True)
class Plan:
    templates: tuple[Template, ...]
    recipe: Recipe
    count: int

    def task(self, number: int) -> Task:
        return Task(number, self.templates[(number - 1) % len(self.templates)], self.recipe, self._labelled)

    @cached_property
    def _labelled(self) -> frozenset[str]:
        nouns = {noun for template in self.templates[:_MOST_READ] for noun in _nouns_of(template)}
        return frozenset(lexicon.noun(noun).category for noun in nouns)

    @cached_property
    def classes(self) -> tuple[PackClass, ...]:
        """Those of the user's packs."""
        found: list[PackClass] = []
        for folder, text in dict.fromkeys((t.folder, _NO_CAPTION if t.is_english else t.text) for t in self.templates):
            given, options = text_input("<packs>", text, english=False), replace(self.recipe.options, imagine=None)
            compilation = Compilation(given, options, folder / "any.scene")
            with suppress(SceneError):  # the pictures have failed for the same reason
                library = compilation.library_of(compilation.unsampled)
                found += library.classes if library else ()
        return tuple(dict.fromkeys(found))

    @property
    def fingerprint(self) -> str:
        """Return a digest of the plan without its count, since a longer run begins with a shorter one's pictures."""
        texts = [(template.text, template.is_english) for template in self.templates]
        options, *rest, maps = astuple(self.recipe)
        named = dict(zip(vars(self.recipe.options), options, strict=True))
        # Any other option counts only when it is given, so that a new one leaves the sets that there are valid.
        others = [(key, value) for key, value in named.items() if key not in _FIRST_OPTIONS]
        given = [(key, value) for key, value in others if value != getattr(Options(), key)]
        recipe = ((*(named[key] for key in _FIRST_OPTIONS), *given), *rest, *maps)
        return hashlib.sha256(repr((texts, recipe)).encode()).hexdigest()[:16]


def _nouns_of(template: Template) -> set[str]:
    source = Source(template.origin, template.text)
    try:
        scene = english.to_scene(source, "builtin")[0] if template.is_english else parse(source)
    except SceneError:  # its picture will say why
        return set()
    labelled = (thing for thing in scene.objects if thing.role != DISTRACTOR)
    return {plain_noun(noun)[0] for thing in labelled for noun in options_of(thing.noun)}


def templates_of(inputs: Sequence[Input], options: Options) -> tuple[Template, ...]:
    """Return the inputs as templates. A mistake in a .scene is raised now, since it would spoil every picture."""
    templates: list[Template] = []
    mistakes: list[Diagnostic] = []
    for given in inputs:
        name, folder = given.source.name, (given.path.parent if given.path else Path()).resolve()
        lines = [
            (f"{name}:{number}", line.strip()) for number, line in enumerate(given.source.lines, 1) if line.strip()
        ]
        try:
            if not lines:
                raise file_error(name, "this file is empty")
            if given.is_english:
                templates += [Template(origin, line, True, folder) for origin, line in lines]
            else:
                _check_scene(Compilation(given, options, folder / "any.scene"))
                templates.append(Template(name, given.source.text, False, folder))
        except SceneError as problem:
            mistakes += problem.diagnostics
    raise_on_error(mistakes)
    return tuple(templates)


def guard_of(inputs: Sequence[Input], options: Options) -> Guard:
    """Return the guard of a run: it knows the inputs, and the photos, packs and model that they use."""
    read = [given.path for given in inputs if given.path] + [Path("/dev/stdin")]
    folders = [given.path.parent if given.path else Path() for given in inputs]
    for given, folder in zip(inputs, folders, strict=True):
        scene = text_input("<captions>", _NO_CAPTION, english=False) if given.is_english else given
        compilation = Compilation(scene, replace(options, imagine=None), folder / "any.scene")
        read += [*files_read(compilation), *packs_read(compilation)]
    return Guard(read, folders)


def _check_scene(compilation: Compilation) -> None:
    from scenec.check import check_names, check_values, with_implied_regions
    from scenec.check.variation import varies

    draft = compilation.draft
    if varies(draft.scene):  # a contradiction in one sample says nothing of the others
        raise_on_error(
            [*draft.diagnostics, *check_names(with_implied_regions(draft.scene)), *check_values(draft.scene)]
        )
    else:
        _ = compilation.library
