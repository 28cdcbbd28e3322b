"""Make cut-outs of the solid flowers, which fan out wider in a vase: python -m tools.starter.cut_flowers"""

from __future__ import annotations

import cv2
from PIL import Image

from scenec.assets.library import STARTER, built_in
from scenec.assets.records import Anchors, Cutout
from scenec.assets.writer import add_cutout, write_index
from scenec.render.solids.portrait import portrait

_FLOWERS = ("flower-solid-1", "flower-solid-2", "flower-solid-3", "rose-solid-1", "tulip-solid-1", "daisy-solid-1")
_SIDE = 560
_QUALITY = 0.7


def main() -> None:
    pack = built_in(STARTER)
    for name in _FLOWERS:
        asset = pack.solid(name)
        assert asset is not None, name
        solid, image = asset.record, Image.fromarray(cv2.cvtColor(portrait(asset, _SIDE), cv2.COLOR_mRGBA2RGBA))
        image = image.crop(image.getchannel("A").getbbox())
        width, height = image.size
        left, _, right, _ = image.getchannel("A").crop((0, height - 6, width, height)).getbbox() or (0, 0, width, 0)
        anchors = Anchors((left, height - 6, right, height), grip=((left + right) / 2, 0.8 * height))
        words = (*solid.attributes, "cut", "single")
        record = Cutout(
            name.replace("solid", "cut"),
            solid.noun,
            image.size,
            solid.size[1],
            solid.credit,
            (),
            words,
            quality=_QUALITY,
            anchors=anchors,
        )
        add_cutout(pack.folder, record, image)
    write_index(pack.folder)


if __name__ == "__main__":
    main()
