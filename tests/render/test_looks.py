"""Colours, contact, time and weather, on the starter pack."""

import numpy as np
import pytest
from toys import boxes, compiled

import scenec
from scenec.importers.analysis.colours import colour_shares
from scenec.layout.display import display_list
from scenec.layout.visibility import owner_map
from scenec.outputs.labels import labels_of
from scenec.render.layers import Layer, layers_of
from scenec.stage.screen import overlap


def own_pixels(picture):
    return picture.pixels[labels_of(picture.placement).ids == 1]


def layers(picture):
    return {layer.name: layer.patch for layer in layers_of(display_list(picture.placement)) if isinstance(layer, Layer)}


@pytest.mark.parametrize(
    ("noun", "colour"), [("bus", "purple"), ("cow", "pink"), ("bench", "blue"), ("vase", "yellow")]
)
@pytest.mark.mostly_slow
def test_an_asked_colour_is_the_main_one(noun, colour):
    shares = colour_shares(own_pixels(compiled(f"object a: {noun} (color: {colour})")))
    assert shares[colour] > 0.35


def test_a_repainted_bus_keeps_black_tyres_and_windows():
    plain, purple = (own_pixels(compiled(f'object a: bus (asset: "starter/bus-1"{look})')) for look in ("", ", purple"))
    black = plain.max(axis=1) < 45
    assert black.mean() > 0.1
    assert np.abs(purple[black].astype(int) - plain[black]).mean() < 8


@pytest.mark.parametrize("text", ["The cat is under the chair.", "The ball is in the box."])
@pytest.mark.mostly_slow
def test_the_layers_show_each_thing_where_its_mask_says(text):
    picture = scenec.compile(text=text, size=(400, 300))
    shows = np.zeros((300, 400), int)
    for number, placed in enumerate(picture.placement.placed, 1):
        patch = layers(picture)[placed.name]
        own, on_canvas = overlap(patch.box, (0, 0, 400, 300))
        shows[on_canvas][patch.pixels[own][..., 3] > 127] = number
    counted = owner_map(picture.placement.placed, picture.placement.view.camera) + 1
    assert any(placed.solid for placed in picture.placement.placed)
    for number in (1, 2):
        assert ((shows == number) & (counted == number)).sum() > 0.9 * ((shows == number) | (counted == number)).sum()


def test_sizes_show():
    found = boxes(compiled("object a: pumpkin (size: huge); object b: pumpkin (size: tiny); a left of b").layout)
    assert found["a"].height > 2 * found["b"].height


def test_what_floats_has_a_reflection_below_it():
    drawn = layers(compiled("region lake; object a: swan; a in lake"))
    swan, mirrored = drawn["a"], drawn["a reflection"]
    assert mirrored.y + len(mirrored.pixels) > swan.y + 1.5 * len(swan.pixels)
    assert mirrored.pixels[..., 3].max() > 60


def test_a_bowl_hides_the_bottom_of_what_is_in_it():
    layout = compiled("object a: apple; object b: bowl; a in b").layout
    assert 0.5 < layout["objects"][0]["visible"] < 0.97


def test_grass_hides_a_little_of_the_feet_and_a_road_none():
    def cover(region):
        sheep = 'object a: sheep (asset: "starter/sheep-50", height: 50%, facing: left)'
        return layers(compiled(f"region {region}; {sheep}; a on {region}"))["a"].pixels[-12:, :, 3].sum()

    assert cover("grass") < 0.9 * cover("road")


@pytest.mark.slow
def test_time_and_weather_grade_background_and_objects_alike():
    def farm(condition):
        picture = compiled(f'background "starter/farm"; object a: sheep; {condition}')
        return picture.pixels.astype(float), own_pixels(picture).mean(axis=0)

    (day, sheep), (night, sheep_at_night), (dusk, sheep_at_dusk) = map(farm, ("time day", "time night", "time dusk"))
    assert night.mean() < 0.45 * day.mean()
    assert sheep_at_night.mean() < 0.7 * sheep.mean()
    assert (dusk[:150, :, 0] - dusk[:150, :, 2]).mean() > (day[:150, :, 0] - day[:150, :, 2]).mean() + 40
    assert sheep_at_dusk[0] / sheep_at_dusk[2] > 1.15 * sheep[0] / sheep[2]
    assert farm("weather fog")[0].std() < 0.8 * day.std()
    assert farm("season winter")[0][-100:].mean() > 1.4 * day[-100:].mean()


def test_a_real_snowfield_beats_a_graded_lawn():
    assert compiled("season winter; object a: deer").layout["background"] == "starter/snowfield-view-1"


def test_at_night_a_window_is_darker_than_the_lamplit_room():
    result = compiled('background "starter/living-room"; time night; object a: sofa (at: 70% 85%)')
    view = result.placement.view
    corners = (np.reshape(view.option.backdrop.record.window, (2, 2)) - view.crop[:2]) * view.zoom
    left, top, right, bottom = corners.clip(0).astype(int).ravel()
    assert np.median(result.pixels[top:bottom, left:right]) < 0.4 * np.median(result.pixels)


def test_no_strip_of_the_day_sky_is_left_where_the_land_dips_below_the_horizon():
    result = compiled('background "starter/country-road"; time night; object a: goat; object b: tricycle; a beside b')
    horizon, brightness = round(result.placement.view.horizon), result.pixels.mean(axis=2)
    assert np.percentile(brightness[horizon : horizon + 8, :250], 90) < np.median(brightness[horizon - 40]) + 12
