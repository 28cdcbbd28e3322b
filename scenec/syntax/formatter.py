"""The formatter, which proves its own output before anyone writes it."""

from __future__ import annotations

from scenec.base.diagnostics import SceneError, Source, error
from scenec.ir import Scene
from scenec.syntax.parser import parse, parse_leniently
from scenec.syntax.printer import print_scene


def format_source(source: Source) -> str:
    scene = parse(source)
    text = print_scene(scene)
    if text != source.text:
        again, mistakes = parse_leniently(Source(source.name, text))
        if mistakes or again != scene or _comments(again) != _comments(scene) or print_scene(again) != text:
            message = "formatting would change this file's meaning or comments, so it was left as it is"
            raise SceneError(error(source.span(), message, "this is a fault in scenec; please report it"))
    return text


def _comments(scene: Scene) -> list[str]:
    owned = (comment for s in scene.statements for comment in (*s.comments, s.remark) if comment)
    return sorted((*scene.header, *owned, *scene.footer))
