"""What a data set is made from. Picture i depends on this and on i, and on nothing else."""

from __future__ import annotations

import hashlib
from collections.abc import Sequence
from dataclasses import astuple, dataclass
from pathlib import Path

from scenec.base.diagnostics import Diagnostic, SceneError, raise_on_error
from scenec.base.inputs import Input
from scenec.base.sources import file_error
from scenec.driver.compiler import Compilation, Options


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


@dataclass(frozen=True)
class Task:
    number: int  # from 1
    template: Template
    recipe: Recipe


@dataclass(frozen=True)
class Plan:
    templates: tuple[Template, ...]
    recipe: Recipe
    count: int

    def task(self, number: int) -> Task:
        return Task(number, self.templates[(number - 1) % len(self.templates)], self.recipe)

    @property
    def fingerprint(self) -> str:
        """All but the count, since a longer run begins with the pictures of a shorter one."""
        texts = [(template.text, template.is_english) for template in self.templates]
        return hashlib.sha256(repr((texts, astuple(self.recipe))).encode()).hexdigest()[:16]


def templates_of(inputs: Sequence[Input], options: Options) -> tuple[Template, ...]:
    """A mistake in a .scene would spoil every picture of it, so that stops the run before it starts."""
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
