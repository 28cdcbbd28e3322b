"""A few things shown for their own sake: truly of their colours, from their telling side, and clear of clutter."""

import colorsys

import numpy as np
import pytest
from toys import compiled


def share_of_box(text, hue):
    """The share of the thing's box whose hue is within 25 degrees of that one."""
    result = compiled(f"canvas 200 x 150; background white; object a: {text}")
    x, y, width, height = result.layout["objects"][0]["box"]
    pixels = result.pixels[y : y + height, x : x + width, :3].reshape(-1, 3) / 255
    hues, saturations, _ = np.array([colorsys.rgb_to_hsv(*pixel) for pixel in pixels]).T
    return ((np.abs((360 * hues - hue + 180) % 360 - 180) < 25) & (saturations > 0.3)).mean()


@pytest.mark.parametrize(
    "text",
    [
        'clock (purple, asset: "starter/clock-solid-1")',
        'potted plant (purple, asset: "starter/potted-plant-solid-1")',
        "bed (purple)",
        "carrot (purple)",
        "bottle (purple)",
    ],
)
@pytest.mark.slow
def test_a_colour_is_not_only_on_a_rim_or_a_pot(text):
    assert share_of_box(text, 273) > 0.25


def test_a_painted_hot_dog_keeps_its_sausage():
    assert share_of_box("hot dog (blue)", 218) > 0.3
    assert share_of_box("hot dog (blue)", 0) > 0.04


@pytest.mark.parametrize(
    ("noun", "colour"), [("tie", "brown"), ("train", "yellow"), ("motorcycle", "orange"), ("motorcycle", "red")]
)
def test_a_colour_is_no_reason_to_draw_another_kind(noun, colour):
    assert compiled(f"object a: {noun} ({colour})").cast.actors[0].figure.asset.record.noun == noun


def test_a_still_life_has_no_furniture_behind_it_unless_it_names_the_room():
    def shown(text):
        return compiled(text).placement.view.option.backdrop.record.shows

    assert "sofa" not in shown("object a: chair")
    assert "sofa" in shown("setting living room; object a: chair")


def test_a_lone_clock_has_a_clear_wall():
    assert compiled("object a: clock (green)").warnings == ()


def test_a_board_is_propped_up_only_when_nothing_is_on_it():
    def looks(text):
        return compiled(text).cast.actors[0].figure.asset.record.attributes

    assert "propped" in looks("object a: snowboard")
    assert "propped" not in looks("object a: snowboard; object b: cat; b on a")
