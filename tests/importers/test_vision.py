"""The real networks, on pictures that scenec draws, so that the true masks and regions are known."""

import numpy as np
import pytest

import scenec
from scenec.assets.library import starter_pack
from scenec.assets.pixels import cutout_pixels, region_labels
from scenec.assets.reader import Pack

pytestmark = pytest.mark.slow


def test_plain_photos_give_a_cut_out_and_a_labelled_background(cli):
    photo = scenec.compile(text="A zebra on the grass.", size=(640, 480))
    photo.save(cli.folder / "shots/photos/one.jpg")
    scenec.compile(text="A meadow under the sky.", size=(640, 480)).save(cli.folder / "shots/backgrounds/two.jpg")
    cli.ok("pack", "import-photos", "shots", "--out", "mine")

    pack, (zebra,) = Pack(cli.folder / "mine"), photo.placement.placed
    found = pack.cutout(pack.entries("zebra")[0].id)
    assert found.record.size == pytest.approx(zebra.box[2:], rel=0.08)
    assert cutout_pixels(found)[..., 3].mean() == pytest.approx(zebra.actor.figure.pixels[..., 3].mean(), rel=0.15)
    (meadow,) = pack.backgrounds.values()
    labels = region_labels(meadow)
    top, bottom = (meadow.record.regions[np.bincount(row).argmax() - 1] for row in labels[[2, -3]])
    assert (top, bottom) == ("sky", "grass")


def test_the_detector_doubts_a_fragment_and_not_the_whole():
    from scenec.importers.vision.detector import Detector

    pack = starter_pack()
    whole = np.array(cutout_pixels(pack.cutout(pack.entries("horse")[0].id)))
    height, width = whole.shape[:2]
    flank = whole[height // 4 : height // 2, width // 2 : 3 * width // 4]
    assert Detector().doubt(whole, "horse") < 0.1 < 0.5 < Detector().doubt(np.ascontiguousarray(flank), "horse")
