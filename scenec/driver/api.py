"""`scenec.compile`."""

from __future__ import annotations

import os
from collections.abc import Sequence
from pathlib import Path

from scenec.base.inputs import Input, file_input, text_input
from scenec.driver.compiler import Compilation, Options
from scenec.ir import Scene
from scenec.outputs.names import default_path
from scenec.syntax import print_scene


def compile(
    source: str | os.PathLike[str] | Scene | None = None,
    *,
    text: str | None = None,
    packs: Sequence[str | Path] = (),
    style: str | None = None,
    seed: int | None = None,
    size: tuple[int, int] | None = None,
    blend: str | None = None,
    background: str | None = None,
    licence: str | None = None,
    allow_missing: bool = False,
    strict: bool = False,
    parser: str = "builtin",
    imagine: bool | None = None,
    model: str | os.PathLike[str] | None = None,
) -> Compilation:
    """Compile a file, a Scene, or text in English or the .scene language. Nothing is written until `save`.

    A string that ends in .txt or .scene is a path, and any other is text. A file's lock and edited .scene are honoured
    as on the command line. Mistakes in the source raise SceneError here; later stages run, and may raise, on first use.
    """
    if (source is None) == (text is None):
        raise TypeError("give either a source or text")
    given: Input
    if isinstance(source, Scene):
        given = text_input("<scene>", print_scene(source), english=False)
    elif source is None or (isinstance(source, str) and not source.lower().endswith((".txt", ".scene"))):
        given = text_input("<text>", source or text or "")
    else:
        given = file_input(Path(source))
    plain = tuple(packs), style, seed, size and (size[0], size[1]), allow_missing, strict, parser
    options = Options(
        *plain,
        blend=blend,
        background=background,
        licence=licence,
        imagine=imagine,
        model=Path(model) if model else None,
    )
    scene_file, lock_file = (
        given.path and default_path(given.path.parent, given.name, kind) for kind in ("scene", "lock")
    )
    compilation = Compilation(given, options, scene_file, lock_file)
    _ = compilation.scene  # runs the front end
    return compilation
