"""The formatter, which proves its own output before anyone writes it."""

from __future__ import annotations

from scenec.base.diagnostics import SceneError, Source, error
from scenec.ir import Scene, Statement
from scenec.syntax.parser import parse, parse_leniently
from scenec.syntax.printer import print_scene


def format_source(source: Source) -> str:
    """Return the canonical text of a file. Raises SceneError if the file has mistakes."""
    scene = parse(source)
    text = print_scene(scene)
    if text != source.text:
        again, mistakes = parse_leniently(Source(source.name, text))
        if mistakes or _contents(again) != _contents(scene) or print_scene(again) != text:
            message = "formatting would change this file's meaning or comments, so it was left as it is"
            raise SceneError(error(source.span(), message, "this is a fault in scenec; please report it"))
    return text


def _contents(scene: Scene) -> tuple[Scene, list[str], set[Statement]]:
    """Return all that formatting must keep: the meaning, the comments and the record."""
    owned = (comment for s in scene.statements for comment in (*s.comments, s.remark) if comment)
    return scene, sorted((*scene.header, *owned, *scene.footer)), set(scene.record)
