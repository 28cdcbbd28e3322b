"""From the name of an output to its bytes. Each emitter loads its libraries only when it runs."""

from __future__ import annotations

import json
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from scenec.edits.facts import meaning_digest
from scenec.outputs.seal import Provenance, blank_seal, sealed, sealed_text

if TYPE_CHECKING:
    from scenec.driver.compiler import Compilation


def _json(value: dict[str, Any]) -> bytes:
    """One item a line, which reads and diffs well."""

    def entry(key: str, item: Any) -> str:
        if isinstance(item, list) and item and isinstance(item[0], dict):
            return f' "{key}": [\n' + ",\n".join(f"  {json.dumps(row, ensure_ascii=False)}" for row in item) + "\n ]"
        return f' "{key}": {json.dumps(item, ensure_ascii=False)}'

    seal = blank_seal(None)
    entries = ",\n".join(entry(*pair) for pair in (value | {"seal": seal}).items())
    return sealed(f"{{\n{entries}\n}}\n".encode(), seal)


def provenance_for(compilation: Compilation) -> Provenance:
    """Return what the compilation's picture is made from."""
    from scenec.layout.lock import lock_digest

    return Provenance(meaning_digest(compilation.scene), lock_digest(compilation.lock))


def _picture(compilation: Compilation, suffix: str) -> bytes:
    pixels = compilation.pixels if suffix.lower() in (".jpg", ".jpeg") else compilation.pixels_with_alpha
    from scenec.outputs.picture import credits_of, encode

    return encode(
        pixels, suffix, credits_of(compilation.placement), provenance_for(compilation), compilation.options.dpi
    )


def _pdf(compilation: Compilation, _: str) -> bytes:
    from scenec.driver.printing import printed
    from scenec.outputs.pdf.picture import PicturePage

    page = PicturePage(compilation.options.paper, compilation.placement.view.canvas)
    return page.document(compilation.input.name, printed(compilation, page.frame))


def _layers(compilation: Compilation, _: str) -> bytes:
    layout, pixels = compilation.placement, compilation.pixels
    from scenec.outputs.openraster import encode_layers
    from scenec.outputs.picture import credits_of

    return encode_layers(layout, pixels, credits_of(layout), provenance_for(compilation))


def _svg(compilation: Compilation, _: str) -> bytes:
    layout = compilation.placement
    from scenec.outputs.picture import credits_of
    from scenec.outputs.svg import encode_svg

    return encode_svg(layout, credits_of(layout), provenance_for(compilation))


def _explanation(compilation: Compilation, suffix: str) -> bytes:
    from scenec.outputs.explanation import explanation_picture
    from scenec.outputs.picture import credits_of, encode

    return encode(
        explanation_picture(compilation.placement, compilation.pixels), suffix, credits_of(compilation.placement)
    )


def _credits(compilation: Compilation, _: str) -> bytes:
    from scenec.outputs.picture import credits_of

    return sealed_text(credits_of(compilation.placement))


def _coco(compilation: Compilation, _: str) -> bytes:
    from scenec.outputs.labels import coco_json

    classes = compilation.library.classes if compilation.library else ()
    return _json(coco_json(compilation.placement, compilation.picture_name, classes))


def _masks(compilation: Compilation, _: str) -> bytes:
    from scenec.outputs.labels import mask_png
    from scenec.outputs.png import with_metadata

    return with_metadata(mask_png(compilation.placement), None, "")


def _depth(compilation: Compilation, _: str) -> bytes:
    from scenec.outputs.depth import depth_png
    from scenec.outputs.png import with_metadata

    return with_metadata(depth_png(compilation.placement), None, "")


def _pose(compilation: Compilation, _: str) -> bytes:
    from scenec.outputs.png import with_metadata
    from scenec.outputs.pose import pose_png

    return with_metadata(pose_png(compilation.placement), None, "")


def _lock(compilation: Compilation, _: str) -> bytes:
    from scenec.layout.lock import print_lock

    return print_lock(compilation.lock).encode()


EMITTERS: dict[str, Callable[[Compilation, str], bytes]] = {
    "scene": lambda compilation, _: compilation.scene_text.encode(),
    "graph": lambda compilation, _: _json(compilation.graph),
    "layout": lambda compilation, _: _json(compilation.layout),
    "image": _picture,
    "jpg": lambda compilation, _: _picture(compilation, ".jpg"),
    "webp": lambda compilation, _: _picture(compilation, ".webp"),
    "ora": _layers,
    "svg": _svg,
    "pdf": _pdf,
    "credits": _credits,
    "coco": _coco,
    "masks": _masks,
    "depth": _depth,
    "pose": _pose,
    "lock": _lock,
    "explanation": _explanation,
}
