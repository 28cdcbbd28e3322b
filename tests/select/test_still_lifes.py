"""A few things shown for their own sake: truly of their colours, from their telling side, and clear of clutter."""

import colorsys

import numpy as np
import pytest
from toys import compiled

from scenec.layout.display import display_list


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
    result = compiled("object a: clock (green)")
    assert result.placement and result.warnings == ()


def test_a_board_is_propped_up_only_when_nothing_is_on_it():
    def looks(text):
        return compiled(text).cast.actors[0].figure.asset.record.attributes

    assert "propped" in looks("object a: snowboard")
    assert "propped" not in looks("object a: snowboard; object b: cat; b on a")


def test_a_small_thing_is_large_beside_a_much_larger_one_in_a_bare_place():
    layout = compiled("object a: spoon\nobject b: refrigerator\n").layout
    assert min(thing["box"][2] for thing in layout["objects"] if thing["noun"] == "spoon") > 0.25 * layout["canvas"][0]
    assert "bare" in layout["background"]


@pytest.mark.parametrize("text", ["object a: sofa\n", "object a: spoon\nobject b: refrigerator\nsetting kitchen\n"])
def test_what_has_a_place_is_not_put_in_a_bare_one(text):
    assert "bare" not in compiled(text).cast.backdrop_options[0].backdrop.record.attributes


@pytest.mark.parametrize(("more", "is_displayed"), [("", True), ("object b: cat\nb under a\n", False)])
def test_an_umbrella_lies_on_its_side_only_when_nothing_needs_it_upright(more, is_displayed):
    actors = compiled(f"object a: umbrella\n{more}").cast.actors
    assert ("displayed" in actors[0].figure.asset.record.attributes) == is_displayed


def test_a_painted_flower_keeps_its_green_leaves():
    result = compiled('canvas 320 x 240; background white; object a: rose (blue, asset: "starter/rose-cut-1")')
    x, y, width, height = result.layout["objects"][0]["box"]
    red, green, blue = np.asarray(result.image.convert("RGB"), int)[y : y + height, x : x + width].T
    assert (blue > red + 50)[:, : height // 5].mean() > 0.2
    assert (green > blue + 30)[:, height // 3 :].mean() > 0.1


@pytest.mark.parametrize(("noun", "is_a_solid"), [("sink", False), ("ball", True)])
def test_what_has_a_top_is_not_seen_from_below_when_it_hovers(noun, is_a_solid):
    actors = compiled(f"object a: {noun}; object b: box; a above b").cast.actors
    assert bool(next(actor for actor in actors if actor.role.thing.id == "a").figure.solid) == is_a_solid


def test_the_letters_of_a_sign_outlast_white_paint():
    result = compiled('canvas 320 x 240; background white; object a: stop sign (white, asset: "starter/stop-sign-1")')
    x, y, width, _ = result.layout["objects"][0]["box"]
    assert (result.pixels[y + width // 3 : y + 2 * width // 3, x : x + width, 1] < 110).mean() > 0.15


@pytest.mark.parametrize(
    ("more", "has_toast"), [("", True), ("no toast", False), ("object b: toast", False), ("setting kitchen", False)]
)
def test_a_prop_comes_only_where_it_makes_nothing_false(more, has_toast):
    asset = compiled(f"object a: toaster\n{more}\n").layout["objects"][0]["asset"]
    assert (asset == "starter/toaster-solid-2") == has_toast


@pytest.mark.parametrize(
    ("style", "thing", "is_painted"),
    [
        ("photo", "suitcase (turquoise)", True),
        ("clipart", "kite (blue)", True),
        ("photo", "kite (red)", True),
        ("clipart", "snowman (white)", False),
    ],
)
def test_a_thing_of_several_bright_colours_is_painted_the_asked_one(style, thing, is_painted):
    (item,) = display_list(compiled(f"style {style}\nobject a: {thing}\n").placement).items
    assert bool(item.paints) == is_painted


@pytest.mark.parametrize(
    ("thing", "asset"),
    [
        ("dining table", "dining-table-solid-1"),
        ("table", "table-solid-1"),
        ("sports ball (red)", "soccer-ball-solid-1"),
    ],
)
def test_the_very_word_chooses_among_things_of_one_class(thing, asset):
    assert compiled(f"object a: {thing}\n").layout["objects"][0]["asset"] == f"starter/{asset}"


@pytest.mark.parametrize(("small", "large"), [("wine glass", "toilet"), ("skateboard", "train")])
def test_a_small_thing_keeps_its_place_near_the_lens(small, large):
    layout = compiled(f"object a: {small}\nobject b: {large}\na right of b\n").layout
    (box,) = (thing["box"] for thing in layout["objects"] if thing["id"] == "a")
    assert max(box[2:]) > 0.25 * layout["canvas"][0]
