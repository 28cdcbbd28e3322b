"""A background's own furniture: things are put on and by it, and keep out of it."""

import numpy as np
import pytest
from toys import boxes, compiled

from scenec.base.records import replace
from scenec.layout.display import display_list
from scenec.render import render

STYLES = ["photo", "clipart"]
ON_FURNITURE = [
    "setting kitchen; object p: counter; object a: teapot; a on p",
    "object p: windowsill; object a: cat; a on p",
    "setting bedroom; object p: shelf; object a: vase; a on p",
]


def pieces(result, noun):
    return [piece for piece in result.placement.view.furniture if piece.noun == noun]


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("text", ON_FURNITURE)
def test_a_thing_rests_on_the_rooms_own_surface_and_is_large_enough_to_see(style, text):
    result = compiled(text, style=style)
    (placed,), (supplied,) = result.placement.placed, result.placement.cast.supplied
    (x, y, _), surfaces = placed.pose[:3], [piece.surface for piece in pieces(result, supplied.noun) if piece.surface]
    assert any(abs(y - low[1]) < 0.002 and low[0] < x < high[0] for low, high in surfaces)
    assert max(placed.box[2:]) > 90
    assert "p" in boxes(result.layout, "regions")
    assert not result.warnings


@pytest.mark.parametrize("text", ON_FURNITURE[:2])
def test_it_casts_a_shadow_on_that_surface(text):
    result = compiled(text)
    x, y, width, height = result.placement.placed[0].box
    display = display_list(result.placement)
    unshadowed = replace(display, items=tuple(replace(item, on_backdrop=None) for item in display.items))
    darkening = (render(unshadowed).astype(int) - render(display)).mean(axis=2)
    assert darkening[y + height - 8 : y + height + 4, x : x + width].max() > 20
    assert darkening[y + height + 120 :].max() < 3


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize(
    ("text", "upper", "lower"),
    [
        ("object p: door; object a: clock; a above p", "a", "p"),
        ("object p: window; object a: chair; a under p", "p", "a"),
    ],
)
def test_things_are_over_and_under_the_rooms_own_pieces(style, text, upper, lower):
    layout = compiled(text, style=style).layout
    assert [item["id"] for item in layout["objects"]] == ["a"]
    found = {item["id"]: item["box"] for item in (*layout["objects"], *layout["regions"])}
    (left, top, width, height), (x, y, across, down) = found[upper], found[lower]
    assert abs(left + width / 2 - x - across / 2) < 0.2 * max(width, across)
    assert top + height < y + 0.3 * down


@pytest.mark.parametrize(
    "text",
    [
        "object p: counter (color: red); object a: cat; a on p",
        "object p: counter; object a: cat; a behind p",
        "object p: bookcase; object a: cat; a on p",
        "object p: ticket counter; object a: cat; a on p",
    ],
)
def test_a_solid_is_drawn_where_the_rooms_piece_would_not_do(text):
    assert "p" in boxes(compiled(text).layout)


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("room", ["kitchen", "living room"])
def test_what_hangs_keeps_off_windows_and_cabinets_and_a_solid_out_of_them(style, room):
    text = f"setting {room}; region wall; object a: clock; object b: refrigerator; a on wall; b against wall"
    result = compiled(text, style=style)
    view, placed = result.placement.view, {item.name: item for item in result.placement.placed}
    x, y, width, height = placed["a"].box
    for left, top, across, down in view.furniture_boxes:
        assert min(x + width - left, left + across - x, y + height - top, top + down - y) <= 1
    for piece in view.furniture:
        points = placed["b"].solid.points
        assert not ((points > np.add(piece.low, 0.05)) & (points < np.subtract(piece.high, 0.05))).all(axis=1).any()


@pytest.mark.parametrize(
    "text",
    [
        *ON_FURNITURE,
        "object p: door; object a: clock; a above p",
        "style clipart; object p: door; object a: chair; object b: sofa; a left of p; b right of p",
        "region lake; object t: tent (count: 3); t around lake",
    ],
)
@pytest.mark.mostly_slow
def test_the_lock_gives_it_back_and_lets_another_thing_in(cli, text):
    cli.write("a.scene", text.replace("; ", "\n") + "\n")
    cli.ok("compile", "a.scene", "--emit", "layout")
    first = cli.json("a.layout.json")
    cli.ok("compile", "a.scene", "--emit", "layout", "--locked")
    assert cli.json("a.layout.json") == first
    cli.append("a.scene", "object d: dog\n")
    cli.ok("compile", "a.scene", "--emit", "layout")
    cli.ok("compile", "a.scene", "--emit", "layout", "--locked")


@pytest.mark.slow
def test_a_solid_takes_over_when_the_rooms_door_has_no_room_beside_it():
    text = "object p: door; object a: chair; object b: sofa; a left of p; b right of p"
    assert set(boxes(compiled(text, style="clipart").layout)) == {"p", "a", "b"}
