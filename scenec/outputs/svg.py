"""SVG with one named image for each object, shadow and reflection, to rearrange in Inkscape or a slide."""

from __future__ import annotations

import base64
from xml.etree.ElementTree import Element, SubElement, indent, tostring

import cv2
import numpy as np

from scenec import english
from scenec.layout.placed import Layout
from scenec.outputs.openraster import png_of
from scenec.outputs.seal import Provenance, blank_seal, sealed
from scenec.render import darkest
from scenec.render.layers import Shade, layers_of
from scenec.render.patch import Patch
from scenec.select.unshown import as_shown

_NAMESPACES = {"xmlns": "http://www.w3.org/2000/svg", "xmlns:xlink": "http://www.w3.org/1999/xlink"}


def encode_svg(layout: Layout, credits: str, provenance: Provenance | None = None) -> bytes:
    (width, height), seal = layout.view.canvas, blank_seal(provenance)
    svg = Element("svg", _NAMESPACES, width=str(width), height=str(height), viewBox=f"0 0 {width} {height}", role="img")
    SubElement(svg, "title").text = _writable(english.describe(as_shown(layout.cast)))
    SubElement(svg, "metadata").text = f"{_writable(credits)}\n{seal}"
    for layer in layers_of(layout):
        patch = _as_black_veil(layer) if isinstance(layer, Shade) else layer.patch
        if patch.pixels.size:
            place = dict(zip(("x", "y", "width", "height"), map(str, patch.box), strict=True))
            source = f"data:image/png;base64,{base64.b64encode(png_of(patch.pixels)).decode()}"
            SubElement(svg, "image", {"aria-label": _writable(layer.name), **place, "xlink:href": source})
    indent(svg, " ")
    return sealed(tostring(svg, "utf-8", xml_declaration=True) + b"\n", seal)


def _as_black_veil(shade: Shade) -> Patch:
    """Not every viewer can multiply, so shadows lose their slight tint."""
    total = darkest(shade)
    x, y, width, height = cv2.boundingRect(total.pixels)
    veil = np.zeros((height, width, 4), np.uint8)
    veil[..., 3] = total.pixels[y : y + height, x : x + width] * np.mean(shade.blocked)
    return Patch(total.x + x, total.y + y, veil)


def _writable(text: str) -> str:
    """XML has no way to hold most control characters."""
    return "".join(character for character in text if character.isprintable() or character == "\n")
