import io

import numpy as np
import pytest
from PIL import Image, ImageCms

from scenec.importers.analysis.decoding import open_upright


def profile_with_red_and_blue_swapped():
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    return srgb.replace(b"rXYZ", b"????").replace(b"bXYZ", b"rXYZ").replace(b"????", b"bXYZ")


def saved(image, **options):
    image.save(content := io.BytesIO(), "PNG", **options)
    return content.getvalue()


@pytest.mark.parametrize("mode", ["RGB", "P", "RGBA"])
def test_a_png_keeps_both_its_transparency_and_its_profile(mode):
    image = Image.new("P", (2, 1))
    image.putpalette([10, 200, 30, 200, 0, 0])
    image.putpixel((1, 0), 1)
    image.info["transparency"] = 0
    pixels = np.asarray(open_upright(saved(image.convert(mode), icc_profile=profile_with_red_and_blue_swapped())))
    assert pixels[0, 0, 3] == 0
    assert pixels[0, 1].tolist() == pytest.approx([0, 0, 200, 255], abs=3)


@pytest.mark.parametrize(("kind", "scale"), [(np.uint8, 1), (np.uint16, 257)])
def test_a_grey_png_keeps_its_colour_key(kind, scale):
    image = Image.fromarray(np.array([[100, 200]], kind) * scale)
    pixels = np.asarray(open_upright(saved(image, transparency=100 * scale)))
    assert pixels.tolist() == [[[100, 100, 100, 0], [200, 200, 200, 255]]]
