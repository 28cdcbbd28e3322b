import numpy as np
import pytest
from toys import compiled, messages

from scenec.knowledge.contents import contents_called
from scenec.select.coats import coat_of
from scenec.stage.states import faces

SIZE = (240, 180)


def drawn(text, style="photo"):
    """The pixels in the first object's box, as floats. The scene must give no warning."""
    result = compiled(f'background "white"; style {style}; {text}', size=SIZE)
    x, y, width, height = result.layout["objects"][0]["box"]
    assert result.warnings == ()
    return result.pixels[y : y + height, x : x + width].astype(float)


def share_near(pixels, hue):
    """The share of pixels in which that channel is far above the others."""
    others = np.delete(pixels, hue, axis=2).max(axis=2)
    return (pixels[..., hue] > others + 70).mean()


def parts(text, style="photo"):
    cast = compiled(f"style {style}; {text}").cast
    assert cast.warnings == ()
    return cast.actors[0].figure.solid


@pytest.mark.parametrize("style", ["photo", "clipart"])
def test_a_traffic_lights_colour_is_its_lamps(style):
    green = drawn("object a: traffic light (green)", style)
    assert share_near(green[: len(green) // 2], 1) > 0.02
    assert share_near(green, 0) == share_near(green[len(green) * 6 // 10 :], 1) == 0


@pytest.mark.parametrize(("noun", "usually"), [("lamp", False), ("candle", True), ("tv", True)])
def test_lit_and_unlit(noun, usually):
    def glows(looks):
        solid = parts(f'object a: {noun} (asset: "starter/{noun}-solid-1"{looks})')
        return any(solid.asset.record.parts[number].glow for number in np.unique(solid.mesh.parts))

    assert (glows(", lit"), glows(", unlit"), glows("")) == (True, False, usually)


@pytest.mark.slow
def test_a_drink_fills_its_glass_to_the_level_that_is_said():
    full, half, empty = (
        share_near(drawn(text), 0)
        for text in (
            "object a: glass; object b: juice (red); b in a",
            "object a: glass (half full); object b: juice (red); b in a",
            "object a: glass (empty)",
        )
    )
    assert full > 1.4 * half > 0.2
    assert empty == 0


@pytest.mark.parametrize(("noun", "vessel"), [("milk", "glass"), ("soup", "bowl"), ("tea", "cup")])
def test_a_drink_alone_brings_its_vessel(noun, vessel):
    record = parts(f"object a: {noun}").asset.record
    assert vessel in (record.noun, *record.also)
    assert record.parts[-1].name == "contents"


@pytest.mark.parametrize("vessel", ["bowl", "wine glass", "bucket", "bathtub"])
def test_a_filling_stays_within_its_vessel(vessel):
    solid = parts(f"object a: {vessel} (full)")
    is_filling = solid.mesh.parts == len(solid.asset.record.parts) - 1
    inside, walls = (solid.mesh.points[solid.mesh.triangles[some]].reshape(-1, 3) for some in (is_filling, ~is_filling))
    assert (inside.min(axis=0) > walls.min(axis=0)).all()
    assert (inside.max(axis=0) < walls.max(axis=0)).all()
    assert np.ptp(inside[:, 0]) > 0.55 * np.ptp(walls[:, 0])


def test_ice_cream_is_not_poured():
    assert contents_called("ice cream") is contents_called("chocolate") is None


@pytest.mark.parametrize(("time", "hour", "minute"), [("3:00", 90, 0), ("16:30", 135, 180), ("8:45", 262.5, 270)])
def test_the_hands_point_at_the_time(time, hour, minute):
    dial = faces.dial(time, (255, 255, 255))[..., 0]

    def is_inked(degrees, out):
        x, y = (1 + out * f(np.radians(degrees)) for f in (np.sin, lambda angle: -np.cos(angle)))
        return dial[int(y * len(dial) / 2), int(x * len(dial) / 2)] < 100

    assert is_inked(hour, 0.35)
    assert [angle for angle in range(0, 360, 15) if is_inked(angle, 0.55)] == [minute]


@pytest.mark.parametrize("text", ["I", "Keep off the grass", "W" * 80, "<b>{0}%s\\n"])
def test_any_text_fits_its_panel(text):
    ink = faces.writing(text, 1.4, (255, 255, 255))[..., 0] < 128
    assert ink.any()
    assert not (ink[:10].any() or ink[-10:].any() or ink[:, :10].any() or ink[:, -10:].any())


@pytest.mark.slow
def test_the_text_and_the_time_reach_the_picture():
    for noun, first, second in (("blackboard", 'text: "I"', 'text: "WWW"'), ("clock", 'time: "3:00"', 'time: "7:45"')):
        one, other = (drawn(f"object a: {noun} ({pin})") for pin in (first, second))
        assert (np.abs(one - other).max(axis=2) > 100).mean() > 0.01


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ('object a: cow (text: "moo")', "can be written on"),
        ('object a: apple (time: "4:30")', "can show the time"),
        ('object a: sign (text: "止")', "the font has no 止"),
        ("object a: apple (lit)", "is lit"),
    ],
)
def test_a_state_that_cannot_be_shown_is_a_warning(text, warning):
    assert warning in messages(compiled(text).cast.warnings)


def test_a_solid_is_made_over_in_an_asked_material():
    body = [part for part in parts("object a: bowl (metal)").asset.record.parts if part.recolor]
    assert {part.metallic for part in body} == {0.9}
    assert "is brick" in messages(compiled("object a: bowl (brick)").cast.warnings)


def test_the_books_of_a_stack_differ_unless_their_colour_is_said():
    def coats(look):
        actors = compiled(f"object a: book (count: 4, arrange: stack{look})").cast.actors
        return {coat_of(actor.role, actor.figure.asset.record) for actor in actors}

    assert (len(coats("")), len(coats(", blue"))) == (4, 1)


def test_candles_on_a_cake_are_small_ones_on_a_cake_that_has_none():
    cast = compiled("object a: birthday cake; object b: candle (count: 5); a has b").cast
    assert {actor.figure.asset.record.id for actor in cast.actors} == {"birthday-cake-solid-1", "candle-solid-2"}
    assert [actor.role.stance for actor in cast.actors].count("on") == 5


def test_a_pattern_does_not_pass_for_a_number_of_spots():
    assert "spot" in messages(compiled("object a: cup; object b: spot (count: 3); a has b").cast.warnings)


def test_rust_is_painted_in_blotches():
    clean, rusty = (drawn(f'object a: vase (asset: "starter/vase-solid-1"{look})') for look in ("", ", rusty"))
    assert share_near(clean, 0) < 0.01 < 0.03 < (rusty[..., 0] > rusty[..., 2] + 30).mean() < 0.5


def test_only_a_look_that_all_such_things_have_goes_without_showing():
    assert compiled("object a: cat (furry); object b: pizza (cooked)").cast.warnings == ()
    assert "is furry" in messages(compiled("object a: frog (furry)").cast.warnings)


@pytest.mark.parametrize("pattern", ["striped", "spotted", "checkered"])
def test_a_pattern_has_both_colours_in_many_pieces(pattern):
    pixels = drawn(f'object a: vase (blue, red, {pattern}, asset: "starter/vase-solid-2")')
    assert min(share_near(pixels, 0), share_near(pixels, 2)) > 0.02
    is_red = pixels[..., 0] > pixels[..., 2] + 30
    assert np.abs(np.diff(is_red.astype(int), axis=0)).sum(axis=0).max() >= 4
