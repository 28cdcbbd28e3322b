"""Where things are kept indoors, and how they rest there."""

import numpy as np
import pytest

import scenec


def staged(lines, style="photo"):
    """Return the result, and each thing that is placed by its name."""
    result = scenec.compile(text="scene 1\n" + lines.replace("; ", "\n"), style=style)
    return result, {each.actor.role.name: each for each in result.placement.placed}


def asset_of(placed):
    return placed.actor.figure.asset.record


def top_of(placed):
    return placed.pose.y + placed.actor.figure.height


@pytest.mark.parametrize("verb", ["holding", '"waving"'])
@pytest.mark.slow
def test_a_towel_in_hand_comes_without_its_rail(verb):
    _, placed = staged(f"object a: woman; object b: towel; a {verb} b")
    assert "mounted" not in asset_of(placed["b"]).attributes
    assert placed["b"].actor.role.support.parent == "a"


@pytest.mark.parametrize(("thing", "vessel"), [("pencil", "mug"), ("spoon", "cup"), ("book", "backpack")])
def test_what_cannot_lie_in_a_vessel_stands_in_it(thing, vessel):
    result, placed = staged(f"object a: {thing}; object b: {vessel}; a in b")
    figure, (hollow,) = placed["a"].actor.figure, placed["b"].actor.figure.spaces_for("in")
    assert figure.height > max(figure.width, figure.depth)
    assert placed["a"].pose.y < placed["b"].pose.y + hollow.high[1] < top_of(placed["a"])
    assert not result.warnings


@pytest.mark.parametrize("food", ["sausage (count: 3)", "egg (count: 2)"])
def test_food_lies_on_the_bottom_of_a_pan(food):
    _, placed = staged(f"object a: {food}; object b: frying pan; a in b")
    floor = placed["b"].pose.y + placed.pop("b").actor.figure.spaces_for("in")[0].low[1]
    assert np.allclose([each.pose.y for each in placed.values()], floor, atol=0.006)
    assert all(asset_of(each).noun != "egg" for each in placed.values())


@pytest.mark.parametrize("lines", ["dress; object b: wardrobe; a in b", "towel; object b: radiator; a on b"])
@pytest.mark.slow
def test_cloth_hangs_clear_of_the_floor(lines):
    _, placed = staged(f"object a: {lines}")
    assert "hanging" in asset_of(placed["a"]).attributes
    assert placed["a"].pose.y > 0.1 and top_of(placed["a"]) == pytest.approx(top_of(placed["b"]), rel=0.25)


@pytest.mark.slow
def test_what_is_by_a_bed_is_on_a_bedside_table():
    _, placed = staged("object a: alarm clock; object b: bed; a beside b")
    assert asset_of(placed[placed["a"].actor.role.support.parent]).noun == "nightstand"


@pytest.mark.slow
def test_the_camera_closes_in_on_a_small_thing_in_a_fridge():
    result, _ = staged("object a: cheese; object b: fridge; a in b")
    boxes = {each["id"]: each["box"] for each in result.layout["objects"]}
    assert boxes["a"][2] > 55


def test_goods_in_their_package_are_one_thing():
    _, placed = staged("object a: shampoo; object b: bottle; a in b")
    assert [asset_of(each).noun for each in placed.values()] == ["shampoo"]


@pytest.mark.slow
def test_counted_eggs_are_not_lost_in_an_egg_box():
    _, placed = staged("object a: egg (count: 2); object b: box; a in b")
    assert sorted(asset_of(each).noun for each in placed.values()) == ["box", "egg", "egg"]


@pytest.mark.slow
def test_what_comes_with_a_thing_shares_its_desk():
    _, placed = staged("object a: monitor; object b: keyboard; object c: desk; a has b; a on c")
    assert placed["b"].actor.role.support.parent == "c"


@pytest.mark.slow
def test_nothing_lifts_a_sink():
    _, placed = staged("object a: bin; object b: sink; a under b")
    assert placed["a"].pose.y == placed["b"].pose.y == 0
    assert top_of(placed["a"]) < top_of(placed["b"]) / 2


@pytest.mark.slow
def test_one_who_eats_in_bed_sits_up_and_has_no_table():
    result, placed = staged('object a: boy; object b: bed; object c: breakfast; a in b; a "eating" c')
    assert "sitting" in placed["a"].actor.role.looks and not result.warnings
    assert not any("table" in name for name in placed)


@pytest.mark.slow
def test_a_custom_keeps_the_tool():
    _, placed = staged('object a: boy; object b: spaghetti; object c: fork; a "eating" b with c')
    assert {asset_of(placed[name]).noun for name in placed if name != "a"} == {"spaghetti", "fork", "table", "chair"}


@pytest.mark.slow
def test_a_kitchen_table_puts_its_people_in_the_kitchen():
    result, _ = staged('object a: man; object b: kitchen table; object c: laptop; a "using" c; a near b')
    assert "kitchen" in result.layout["background"]


def test_a_key_shows_under_the_edge_of_a_mat():
    result, placed = staged("object a: key; object b: doormat; a under b")
    assert placed["a"].pose.y == placed["b"].pose.y == 0
    assert placed["a"].pose.z > placed["b"].pose.z - placed["b"].actor.figure.depth / 2
    assert not result.warnings


@pytest.mark.slow
def test_what_is_in_a_trolley_lies_on_its_wires():
    _, placed = staged("object a: apple; object b: shopping cart; a in b")
    assert placed["a"].pose.y == pytest.approx(placed["b"].actor.figure.spaces_for("in")[0].low[1], abs=0.01)


@pytest.mark.parametrize(("looks", "count"), [("count: some", 2), ("count: some, arrange: row", 6), ("count: 3", 3)])
def test_uncounted_boots_come_in_pairs(looks, count):
    assert len(scenec.compile(text=f"scene 1\nobject a: boot ({looks})").cast.actors) == count


@pytest.mark.parametrize("food", ["banana", "egg"])
def test_plain_food_is_not_peeled_or_cracked(food):
    actors = scenec.compile(text=f"scene 1\nobject a: {food} (count: 5)\nobject b: bowl\na in b").cast.actors
    assert {actor.figure.asset.record.noun for actor in actors} == {food, "bowl"}


@pytest.mark.parametrize(("word", "axis"), [("long", 0), ("tall", 1)])
def test_a_word_of_one_dimension_alters_only_that(word, axis):
    box = '"starter/box-solid-1"'
    plain, altered = (
        scenec.compile(text=f"scene 1\nobject a: box ({looks}, asset: {box})").cast.actors[0].figure.asset.record.size
        for looks in ("closed", f"closed, {word}")
    )
    ratios = np.divide(altered, plain)
    assert ratios[axis] > 1.4 and np.allclose(np.delete(ratios, axis), 1)


@pytest.mark.slow
def test_named_pillows_take_the_place_of_a_beds_own():
    _, placed = staged("object a: pillow (count: 2); object b: bed; a on b")
    bed = placed["b"].actor.figure.solid
    assert "pillow" not in {bed.asset.record.parts[number].name for number in np.unique(bed.mesh.parts)}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "noun"),
    [
        ("A man has a glass of water.", "glass"),
        ("A girl puts three books in her school bag.", "backpack"),
        ("A boy is putting his books in his backpack.", "backpack"),
    ],
)
def test_what_is_in_use_is_not_taken_for_a_garment(text, noun):
    drawn = {asset_of(each).noun: each.actor.role.stance for each in scenec.compile(text=text).placement.placed}
    assert drawn[noun] != "worn"


@pytest.mark.parametrize("noun", ["clock", "lamp"])
@pytest.mark.slow
def test_what_someone_is_under_is_not_on_their_head(noun):
    actors = scenec.compile(text=f"scene 1\nobject a: boy\nobject b: {noun}\na under b").cast.actors
    assert not any(actor.role.support for actor in actors)
