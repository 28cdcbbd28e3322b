"""What hides what."""

import numpy as np
import pytest
from staging import Staging, block, sphere

from scenec.assets.records import SolidPart

GREEN = (0.1, 0.8, 0.1)


def is_red(pixel):
    return pixel[0] > 100 and pixel[0] > 2 * pixel[1]


def open_box(lab, near=None):
    walls = block((-0.6, 0, -0.5), (0.6, 0.4, -0.48)), block((-0.6, 0, 0.48), (0.6, 0.4, 0.5))
    return lab.solid(*walls, parts=[SolidPart("far", GREEN), near or SolidPart("near", GREEN)])


def with_ball(lab, floor, kind, box, **facts):
    staging = Staging(floor)
    staging.solid(box, 0, 0, 5, turn=10, **facts)
    if kind == "card":
        staging.card(lab.disc(), 0, 0, 5, 0.8)
    else:
        staging.solid(lab.solid(sphere(0.4), color=(0.8, 0.08, 0.08), roughness=1), 0, 0, 5)
    return staging


@pytest.mark.parametrize("kind", ["card", "solid"])
def test_a_ball_in_a_box_is_behind_its_near_wall_and_before_its_far_one(lab, floor, kind):
    staging = with_ball(lab, floor, kind, open_box(lab))
    picture, ball = staging.picture(), staging.layers()["thing1"]
    assert is_red(picture[staging.spot(0, 0.35, 5.48)])
    row, column = staging.spot(0, 0.36, 4.5)
    assert picture[row, column].argmax() == 1
    assert ball.pixels[row - ball.y, column - ball.x, 3] == 0
    cut = ball.pixels[row - ball.y - 8 : row - ball.y, 20:-20, 3]
    assert len(np.unique(cut)) >= 5


@pytest.mark.parametrize("kind", ["card", "solid"])
def test_glass_tints_what_is_behind_it_and_nothing_else(lab, floor, kind):
    pane = SolidPart("pane", (0, 0, 1), opacity=0.3)
    staging, bare = (
        with_ball(lab, floor, kind, box) for box in (open_box(lab, pane), open_box(lab, SolidPart("none", opacity=0)))
    )
    change = staging.picture() - bare.picture()
    assert change[staging.spot(0, 0.36, 4.5)][2] > 25
    assert staging.picture()[staging.spot(0, 0.36, 4.5)][0] > 70
    assert not change[staging.spot(0, 0.7, 5)].any()


def test_a_solid_counts_as_being_at_its_distance(lab, floor):
    staging = with_ball(lab, floor, "card", open_box(lab), distance=6)
    assert is_red(staging.picture()[staging.spot(0, 0.36, 4.5)])


def test_an_earlier_card_hides_a_farther_thing_within_its_outline_alone(lab, floor):
    staging = Staging(floor)
    staging.card(lab.disc(), 0, 0, 5, 0.8)
    staging.solid(lab.solid(block((-1, 0, 0), (1, 1, 0.1)), color=GREEN), 0, 0, 5.5)
    picture = staging.picture()
    assert is_red(picture[staging.spot(0, 0.6, 5)])
    assert picture[staging.spot(0.37, 0.77, 5)].argmax() == 1


@pytest.mark.parametrize("kind", ["card", "solid"])
def test_a_thing_is_cut_off_below_its_row_and_by_what_covers_it(lab, floor, kind):
    def left_half(box):
        return np.broadcast_to(np.arange(box[2]) + box[0] < 160, box[:1:-1]).astype(np.float32)

    staging = Staging(floor)
    add, asset = (staging.card, lab.disc()) if kind == "card" else (staging.solid, lab.solid(sphere(), color=(1, 0, 0)))
    add(asset, 0, 0, 5, hidden_below=170, cover=left_half)
    picture = staging.picture()
    assert is_red(picture[169, 165])
    assert not is_red(picture[170, 165])
    assert not is_red(picture[150, 155])


def test_changing_one_thing_alters_only_pixels_near_it_and_nothing_is_left_to_chance(lab, floor):
    box, ball = open_box(lab), lab.solid(sphere(0.15))

    def drawn(x):
        staging = Staging(floor)
        staging.solid(box, -1.2, 0, 5)
        staging.card(lab.disc(), -1.2, 0, 5, 0.6)
        staging.solid(ball, x, 0, 5)
        return staging.picture()

    assert (drawn(1.0) == drawn(1.0)).all()
    rows, columns = np.nonzero((drawn(1.0) != drawn(1.1)).any(axis=2))
    assert columns.min() > 200
    assert rows.min() > 165
