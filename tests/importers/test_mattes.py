"""The faults that drawn outlines bring into a cut-out."""

import numpy as np
import pytest

from scenec.importers.analysis.matte import cut_out
from scenec.importers.analysis.shape_faults import person_faults, shape_faults
from scenec.importers.analysis.things import Thing
from scenec.importers.analysis.usual import usual_shape

SAND, COAT = (210, 195, 160), (60, 40, 30)


@pytest.mark.parametrize(
    ("patch", "colour", "is_kept"),
    [
        (np.s_[130:175, 62:78], SAND, False),  # between two legs
        (np.s_[130:175, 62:78], (240, 240, 250), True),  # a marking
        (np.s_[50:75, 70:95], SAND, True),  # on the back
        (np.s_[170:190, 50:90], SAND, True),  # a sock
    ],
)
def test_ground_that_two_legs_enclose_is_taken_out(patch, colour, is_kept):
    mask = np.zeros((220, 240), bool)
    mask[30:120, 50:200] = mask[120:190, 50:90] = mask[120:190, 170:195] = True
    photo = np.where(mask[..., None], COAT, SAND).astype(np.uint8)
    photo[patch] = colour
    matte = cut_out(photo, Thing.of("a", "horse", mask), has_legs=True)
    row, column = ((side.start + side.stop) // 2 for side in patch)
    assert matte.solid[row - matte.box[1], column - matte.box[0]] == is_kept


@pytest.mark.parametrize(("behind", "stays_blue"), [((70, 120, 220), False), (SAND, True)])
def test_sky_in_a_mane_takes_the_colour_of_the_coat_and_a_blue_collar_does_not(behind, stays_blue):
    mask = np.zeros((200, 240), bool)
    mask[30:170, 30:210] = True
    photo = np.where(mask[..., None], COAT, behind).astype(np.uint8)
    photo[42:48, 100:130] = 70, 120, 220
    matte = cut_out(photo, Thing.of("a", "horse", mask), has_fur=True)
    red, _, blue, _ = matte.pixels[45 - matte.box[1], 115 - matte.box[0]]
    assert (blue > red) == stays_blue


@pytest.mark.parametrize(("noun", "gap"), [("bus", np.s_[78:, 60:76]), ("dog", np.s_[55:67, :150])])
def test_an_outline_with_a_wheel_or_a_rail_left_out_is_faulty(noun, gap):
    whole = np.ones((110, 240), bool)
    notched = whole.copy()
    notched[gap] = False
    faults = [shape_faults(Thing.of("a", noun, mask), usual_shape(noun))["part left out"] for mask in (whole, notched)]
    assert faults[0] == 0 < 0.5 < faults[1]


def test_a_person_who_ends_at_the_ankles_is_faulty():
    rows = [10, 8, 8, 9, 9, 40, 40, 70, 70, 95, 95, 100, 100, 145, 145, 188, 188]
    points = np.array([(20 + 8 * (number % 2), row, 2) for number, row in enumerate(rows)], float)
    shod, footless = (Thing.of("a", "person", np.ones((height, 50), bool), keypoints=points) for height in (200, 190))
    assert person_faults(shod, (), ())["no feet"] == 0 < 0.3 < person_faults(footless, (), ())["no feet"]
