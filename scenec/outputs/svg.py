"""SVG with one named image for each object, shadow and reflection, to rearrange in Inkscape or a slide."""

from __future__ import annotations

import base64
import itertools
import re
from xml.etree.ElementTree import Element, SubElement, tostring

import cv2
import numpy as np

from scenec import english
from scenec.layout.display import display_list
from scenec.layout.placed import Layout
from scenec.outputs.openraster import png_of
from scenec.outputs.seal import Provenance, blank_seal, sealed
from scenec.render import darkest
from scenec.render.layers import Shade, shown_layers
from scenec.render.patch import Patch
from scenec.select.unshown import as_shown

_NAMESPACES = {"xmlns": "http://www.w3.org/2000/svg", "xmlns:xlink": "http://www.w3.org/1999/xlink"}
_NOT_IN_AN_ID = re.compile(r"[^A-Za-z0-9_À-ÖØ-öø-\u02ff\u0386-\u1fff\u3041-\ud7ff]+")  # all but XML's name letters


def encode_svg(layout: Layout, credits: str, provenance: Provenance | None = None) -> bytes:
    """Return a sealed SVG file of the layout, with its description as the title."""
    (width, height), seal = layout.view.canvas, blank_seal(provenance)
    svg = Element("svg", _NAMESPACES, width=str(width), height=str(height), viewBox=f"0 0 {width} {height}", role="img")
    shown = as_shown(layout.cast, layout.view.option.unshown)
    SubElement(svg, "title").text = _writable(english.to_text(shown, reads_back=False))
    SubElement(svg, "metadata").text = f"{_writable(credits)}\n{seal}"
    ids: set[str] = set()
    for layer in shown_layers(display_list(layout)):
        patch = _as_black_veil(layer) if isinstance(layer, Shade) else layer.patch
        if patch.pixels.size:
            place = dict(zip(("x", "y", "width", "height"), map(str, patch.box), strict=True))
            source = f"data:image/png;base64,{base64.b64encode(png_of(patch.pixels)).decode()}"
            names = {"id": _new_id(layer.name, ids), "aria-label": _writable(layer.name)}
            SubElement(svg, "image", {**names, **place, "xlink:href": source})
    # With no line end in the file, a checkout that turns LF into CRLF leaves it, and so its seal, as it is.
    return sealed(tostring(svg, "utf-8").replace(b"\n", b"&#10;"), seal)


def _new_id(name: str, taken: set[str]) -> str:
    """Return a valid XML id that resembles the name, and add it to those taken. Editors list layers by their ids."""
    stem = _NOT_IN_AN_ID.sub("-", name).strip("-")
    stem = stem if stem[:1].isalpha() else f"_{stem}"
    candidates = itertools.chain([stem], (f"{stem}.{number}" for number in itertools.count(2)))
    found = next(candidate for candidate in candidates if candidate not in taken)
    taken.add(found)
    return found


def _as_black_veil(shade: Shade) -> Patch:
    """Return the shadows as translucent black. They lose their tint, but not every viewer can multiply."""
    total = darkest(shade)
    x, y, width, height = cv2.boundingRect(total.pixels)
    veil = np.zeros((height, width, 4), np.uint8)
    veil[..., 3] = total.pixels[y : y + height, x : x + width] * np.mean(shade.blocked)
    return Patch(total.x + x, total.y + y, veil)


def _writable(text: str) -> str:
    """Return the text without the control characters that XML cannot hold."""
    return "".join(character for character in text if character.isprintable() or character == "\n")
