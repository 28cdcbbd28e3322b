"""Shadows, which tell where a thing is."""

import numpy as np
import pytest
from staging import Staging, block, sphere
from toys import compiled

from scenec.assets.records import Light
from scenec.layout.display import display_list
from scenec.render.layers import Shade, layers_of
from scenec.stage.display import DropShadow

NOON = Light(0, 90, 0.0)  # under cloud


def table(lab):
    legs = [block((x, 0, z), (x + 0.05, 0.75, z + 0.05)) for x in (-0.9, 0.85) for z in (-0.7, 0.65)]
    return lab.solid(block((-0.9, 0.75, -0.7), (0.9, 0.8, 0.7)), *legs, roughness=1)


def add_ball(lab, staging, kind, x, y, z, size=0.4, **facts):
    if kind == "card":
        return staging.card(lab.disc(), x, y, z, size, **facts)
    return staging.solid(lab.solid(sphere(size / 2), color=(0.8, 0.08, 0.08), roughness=1), x, y, z, **facts)


def darkness(staging, name="shadows"):
    """From 0 to 1 over the canvas, on one surface."""
    total = np.zeros(staging.camera.canvas[::-1])
    for shade in layers_of(staging.display):
        for shadow in shade.shadows if isinstance(shade, Shade) and shade.name == name else ():
            x, y, width, height = shadow.patch.box
            part = total[y : y + height, x : x + width]
            np.maximum(part, shadow.patch.pixels / 255, out=part)
    return total


@pytest.mark.parametrize("side", [-1, 1])
def test_a_solids_shadow_lands_where_the_light_throws_it(lab, side):
    staging = Staging(lab.background(light=Light(-90 * side, 45, 1.0)))
    add_ball(lab, staging, "solid", 0, 0.8, 5)
    rows, columns = np.nonzero(darkness(staging) > 0.5)
    assert (rows.mean(), columns.mean()) == pytest.approx(staging.spot(side, 0, 5), abs=2)
    assert np.ptp(columns) == pytest.approx(80 * 0.4 * 2**0.5, abs=5)


def test_the_penumbra_grows_with_distance_and_with_the_softness_of_the_light(lab):
    pole = lab.solid(block((-0.05, 0, -0.6), (0.05, 1.5, 0.6)))

    def steepest_edge(hardness, x):
        staging = Staging(lab.background(light=Light(-90, 30, hardness)))
        staging.solid(pole, -1.6, 0, 5)
        down = darkness(staging)[:, staging.spot(x, 0, 5)[1]]
        return np.abs(np.diff(down)).max() / down.max()

    assert steepest_edge(0.4, -1.0) > 1.5 * steepest_edge(0.4, 0.4)
    assert steepest_edge(1.0, 0.4) > 2 * steepest_edge(0.2, 0.4)


def test_the_ground_is_dark_under_a_table_and_darker_at_its_feet_with_the_sun_elsewhere(lab):
    staging = Staging(lab.background(light=Light(-90, 21, 0.0)))
    staging.solid(table(lab), 0, 0, 5.5)
    dark = darkness(staging)
    assert dark[staging.spot(0, 0, 5.5)] > 0.35
    assert dark[staging.spot(-0.875, 0, 4.81)] > dark[staging.spot(-0.6, 0, 4.81)] + 0.2


@pytest.mark.parametrize("kind", ["card", "solid"])
def test_what_is_on_a_table_touches_its_shadow_and_what_hovers_does_not(lab, floor, kind):
    def under_the_ball(y, **facts):
        staging = Staging(floor)
        staging.solid(table(lab), 0, 0, 4)
        add_ball(lab, staging, kind, 0, y, 4, **facts)
        (foot, column), (top, _) = staging.spot(0, y, 4), staging.spot(0, 0.8, 4)
        dark = darkness(staging, "shadows on thing0")[:, column]
        return dark[foot + 1], dark[top], np.abs(dark[top + 14 :]).max()

    assert under_the_ball(0.8, support="thing0")[0] > 0.45
    at_its_foot, straight_below, in_front = under_the_ball(1.0, hovers=True)
    assert at_its_foot < 0.05 < 0.35 < straight_below
    assert in_front < 0.05


@pytest.mark.parametrize("kind", ["card", "solid"])
def test_what_is_under_a_table_is_in_its_shade_and_easy_to_see(lab, kind):
    def brightness(is_covered):
        staging = Staging(lab.background(light=Light(-20, 75, 0.8)))
        staging.solid(table(lab), 0 if is_covered else 8, 0, 5.5)
        add_ball(lab, staging, kind, 0, 0, 5.5)
        return staging.picture()[staging.spot(0, 0.25, 5.35)][0]

    assert 0.55 < brightness(True) / brightness(False) < 0.85


@pytest.mark.parametrize("kind", ["card", "solid"])
def test_a_card_takes_the_shadow_of_what_rests_on_it(lab, floor, kind):
    staging = Staging(floor)
    staging.card(lab.cutout(np.full((50, 100, 4), 255, np.uint8)), 0, 0, 5, 1)
    add_ball(lab, staging, kind, 0, 0.7, 5, support="thing0", distance=4.5)
    dark = darkness(staging, "shadows on thing0")
    assert dark[staging.spot(0.1, 0.71, 5)] > 0.3
    assert not dark[: staging.spot(0, 1, 5)[0] - 1].any()


def rooms(lab):
    """Each tells in its own way of a wall 6 m off."""
    light, foot = Light(-40, 25, 1.0), 173
    depths = np.minimum(6, 800 / np.maximum(np.arange(240) - 39.5, 1))[:, None].repeat(320, axis=1)
    return {
        "labels": lab.background(regions=("floor", "wall"), split=foot, light=light),
        "record": lab.background(regions=("floor", "forest"), split=foot, light=light, wall=6),
        "depth": lab.background(regions=("floor", "forest"), split=foot, light=light, depths=depths),
    }


@pytest.mark.parametrize("kind", ["card", "solid"])
@pytest.mark.parametrize("told_by", ["labels", "record", "depth"])
@pytest.mark.mostly_slow
def test_a_shadow_climbs_a_wall_and_does_not_run_through_it(lab, kind, told_by):
    staging = Staging(rooms(lab)[told_by])
    add_ball(lab, staging, kind, -1, 0, 5.4, size=1.2)
    dark = darkness(staging)
    assert dark[staging.spot(-0.3, 0.55, 6)] > 0.35
    assert dark[staging.spot(0.55, 0, 6.7)] < 0.03


@pytest.mark.parametrize("kind", ["card", "solid"])
def test_what_hangs_on_a_wall_has_a_shadow_below_it_and_away_from_the_light(lab, floor, kind):
    staging = Staging(floor)
    add_ball(lab, staging, kind, 0, 1, 5, size=0.8, on_backdrop=DropShadow(0.1, 0.3))
    rows, columns = np.nonzero(darkness(staging) > 0.2)
    row, column = staging.spot(0, 1.4, 5)
    assert 2 < rows.mean() - row < 9
    assert 2 < columns.mean() - column < 9


@pytest.mark.parametrize("kind", ["card", "solid"])
def test_no_shadow_lies_on_the_sky(lab, kind):
    staging = Staging(lab.background(regions=("road", "sky"), split=185, light=Light(-30, 25, 1.0)))
    add_ball(lab, staging, kind, 0, 0, 5, size=1)
    dark = darkness(staging)
    assert dark[188:].max() > 0.4
    assert not dark[:182].any()


def test_a_card_has_a_dark_line_at_its_foot_under_an_even_light(lab):
    staging = Staging(lab.background(light=NOON))
    staging.card(lab.cutout(np.full((100, 100, 4), 255, np.uint8)), 0, 0, 5, 1)
    down = darkness(staging)[:, 160]
    assert down[199] > 0.68
    assert down[203] > 0.03
    assert down[225] == 0


def test_a_cards_baked_shadow_is_used_while_it_stands_as_it_did(lab):
    cutout = lab.cutout(
        np.full((100, 100, 4), 255, np.uint8), np.full((20, 60), 255, np.uint8), shadow=(-100, 90, 200, 110)
    )

    def far_to_its_left(fits):
        staging = Staging(lab.background(light=NOON))
        staging.card(cutout, 0, 0, 5, 1, card={"fits_baked_shadow": fits})
        return darkness(staging)[200, 60]

    assert far_to_its_left(True) > 0.5 > 0.05 > far_to_its_left(False)


def test_a_plate_casts_no_shadow_on_the_thin_thing_that_lies_on_it():
    display = display_list(compiled("object a: fried egg\nobject b: plate\na on b\n").placement)
    shades = {layer.name for layer in layers_of(display)}
    assert "shadows on b" in shades
    assert "shadows on a" not in shades
