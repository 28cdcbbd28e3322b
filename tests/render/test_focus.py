"""Depth of field."""

import numpy as np
import pytest
from staging import Staging
from toys import compiled

from scenec.base.records import replace
from scenec.layout.lens import focus_of
from scenec.render.focus import in_focus
from scenec.stage.display import Focus


def test_each_row_is_as_soft_as_a_thin_lens_makes_the_ground_there(lab):
    plate = Staging(lab.background(), 640).display.plate
    sharp_row = plate.horizon + 200
    picture = np.zeros((*plate.canvas[::-1], 3), np.uint8)
    picture[:, 320:] = 255
    soft = in_focus(picture, replace(plate, focus=Focus(sharp_row, plate.horizon, 6.0)))

    def deviation(row):
        slope = np.diff(soft[round(row), :, 0].astype(float))
        return np.sqrt(np.cov(np.arange(len(slope)), aweights=slope.clip(0), bias=True))

    assert deviation(5) == pytest.approx(6, rel=0.15)
    assert deviation(plate.horizon + 100) == pytest.approx(3, rel=0.15)
    assert deviation(sharp_row + 5) == 0


def test_a_place_is_softer_when_nobody_asked_for_it_and_sharp_when_it_is_pinned_or_drawn():
    def focus(more):
        return focus_of(compiled(f"object a: cow\n{more}\n").placement)

    assert focus("").blur > 1.5 * focus("setting farm").blur > 0
    assert focus('background "starter/farm-view-1"') is None
    assert focus("style clipart") is None
