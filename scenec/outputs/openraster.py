"""OpenRaster, which Krita and GIMP open: one layer for each object, shadow and reflection."""

from __future__ import annotations

import io
import zipfile
from xml.etree.ElementTree import Element, SubElement, tostring

import cv2
import numpy as np

from scenec.assets.pixels import Pixels
from scenec.layout.display import display_list
from scenec.layout.placed import Layout
from scenec.outputs.picture import encode
from scenec.outputs.seal import Provenance, blank_seal, sealed
from scenec.render.layers import Shade, layers_of
from scenec.render.patch import Patch, fitted, resized, size_of
from scenec.render.shadows.darkening import light_left
from scenec.select.lock_records import Box
from scenec.stage.screen import overlap

_THUMBNAIL_SIDE = 256
_UNIX, _FILE_MODE = 3, 0o644 << 16  # as a zip entry states them


def encode_layers(layout: Layout, merged: Pixels, credits: str, provenance: Provenance | None = None) -> bytes:
    """Return a sealed .ora file of the layout. `merged` is the finished picture."""
    width, height = layout.view.canvas
    image = Element("image", version="0.0.5", w=str(width), h=str(height))
    stack, encoded, seal = SubElement(image, "stack"), io.BytesIO(), blank_seal(provenance)
    with zipfile.ZipFile(encoded, "w") as archive:

        def add(name: str, content: bytes | str) -> None:
            entry = zipfile.ZipInfo(name)  # dated 1980 and stored as it is, so the bytes are the same every time
            entry.create_system, entry.external_attr = _UNIX, _FILE_MODE
            archive.writestr(entry, content)

        def add_layer(
            parent: Element, name: str, patch: Patch, operation: str = "svg:src-over", beneath: bool = False
        ) -> None:
            source = f"data/{len(archive.filelist)}.png"
            add(source, png_of(patch.pixels))
            place = {"x": str(patch.x), "y": str(patch.y), "composite-op": operation}
            position = len(parent) if beneath else 0  # the top layer is listed first
            parent.insert(position, Element("layer", place, name=name, src=source))

        add("mimetype", "image/openraster")
        for layer in layers_of(display_list(layout)):
            if not isinstance(layer, Shade):
                add_layer(stack, layer.name, layer.patch)
                continue
            # Within the group the darkest shadow wins, and the group multiplies what is below: just as they are drawn.
            group = Element("stack", {"composite-op": "svg:multiply"}, name=layer.name, isolation="isolate")
            for shadow in layer.shadows:
                if overlap(shadow.patch.box, layer.box):
                    light = light_left(shadow.patch.pixels, layer.blocked)
                    add_layer(group, shadow.name, Patch(shadow.patch.x, shadow.patch.y, light), "svg:darken")
            if len(group):
                add_layer(group, f"white under {layer.name}", _white(layer.box), beneath=True)
                stack.insert(0, group)
        add("stack.xml", tostring(image, "utf-8", xml_declaration=True))
        add("mergedimage.png", encode(merged, ".png", credits))
        add("Thumbnails/thumbnail.png", png_of(resized(merged, fitted(size_of(merged), _THUMBNAIL_SIDE))))
        add("credits.txt", credits + "\n")
        archive.comment = seal.encode()
    return sealed(encoded.getvalue(), seal)


def _white(box: Box) -> Patch:
    """Return the base of a group of shadows: GIMP shows a darkening layer only where something opaque lies below."""
    x, y, width, height = box
    return Patch(x, y, np.full((height, width, 3), 255, np.uint8))


def png_of(pixels: np.ndarray) -> bytes:
    """Return RGB or premultiplied RGBA pixels as a PNG file."""
    if pixels.shape[2] == 4:
        ordered = cv2.cvtColor(cv2.cvtColor(pixels, cv2.COLOR_mRGBA2RGBA), cv2.COLOR_RGBA2BGRA)
    else:
        ordered = cv2.cvtColor(pixels, cv2.COLOR_RGB2BGR)
    return cv2.imencode(".png", ordered)[1].tobytes()
