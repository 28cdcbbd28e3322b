"""A lone animal through a long lens."""

import numpy as np
import pytest
from staging import Staging
from toys import compiled

from scenec.base.records import replace
from scenec.layout.display import display_list
from scenec.layout.lens import focus_of
from scenec.render.focus import in_focus
from scenec.render.patch import Patch
from scenec.render.presets import PRESETS
from scenec.render.scenery import Scenery
from scenec.render.tufts import hide_among_tufts, paint_tufts, tufts_of
from scenec.stage.display import Focus


@pytest.mark.parametrize(
    ("more", "is_a_portrait"),
    [("", True), ("setting meadow", True), ("setting farm", False), ("object b: cow", False), ("zoom 90%", False)],
)
def test_only_a_lone_animal_in_no_telling_place_is_a_portrait(more, is_a_portrait):
    focus = focus_of(compiled(f"object a: cow\n{more}\n").placement)
    assert (focus.nearest_row is not None) == is_a_portrait


@pytest.fixture
def meadow(lab):
    return lab.background((90, 140, 60), ("grass",))


def through_a_long_lens(background):
    plate = Staging(background, 640).display.plate
    return replace(plate, focus=Focus(plate.horizon + 120, plate.horizon, 9.0, plate.horizon + 160))


def test_a_point_of_light_spreads_to_a_disc_and_the_near_ground_goes_soft(meadow):
    plate = through_a_long_lens(meadow)
    picture = np.zeros((*plate.canvas[::-1], 3), np.uint8)
    picture[46:54, 316:324] = picture[round(plate.horizon) :, 100] = 255
    soft = in_focus(picture, plate)[..., 0]
    assert soft[50, 330] > 0.8 * soft[50, 320] > 8 * soft[50, 350]
    assert soft[round(plate.horizon) + 140, 100] == 255 > 2 * int(soft[-1, 100])


def test_tufts_hide_only_the_feet_of_what_stands_among_them(meadow, floor):
    plate = through_a_long_lens(meadow)
    tufts, foot = tufts_of(plate), round(plate.horizon) + 140
    thing = Patch(200, foot - 120, np.full((120, 200, 4), 255, np.uint8))
    hide_among_tufts(thing, tufts, foot)
    assert thing.pixels[:70].min() == 255
    assert 60 < thing.pixels[-10:, :, 3].mean() < 235
    lawn = np.full((*plate.canvas[::-1], 3), 100, np.uint8)
    paint_tufts(lawn, tufts)
    assert lawn[: round(plate.horizon)].std() == 0
    assert lawn[foot].std() > 5
    assert tufts_of(through_a_long_lens(floor)) is None


def test_a_long_lens_veils_black_with_a_little_of_the_hue_around_it(meadow):
    staging = Staging(meadow, 640)
    plate, black = through_a_long_lens(meadow), np.zeros((1, 1, 3), np.uint8)
    item = display_list(compiled("object a: cow\n").placement).items[0]
    near, far = (
        Scenery(each, staging.display.conditions, PRESETS["photo"]).seen(black, item)[0, 0].astype(int)
        for each in (staging.display.plate, plate)
    )
    assert 5 < far[1] - near[1] < 25
