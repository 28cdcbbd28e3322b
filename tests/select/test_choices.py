import json

import pytest
from toys import add_toy, compiled, messages

from scenec import SceneError
from scenec.assets.writer import write_index


def assets(result):
    return [item["asset"] for item in result.layout["objects"]]


def test_the_cutout_that_matches_most_is_chosen(toy_pack):
    assert assets(compiled("object a: robot (color: blue)", packs=[toy_pack])) == ["toys/robot-blue"]


def test_repeated_objects_get_different_cutouts(toy_pack):
    assert len(set(assets(compiled("object a: robot (count: 3); object b: robot", packs=[toy_pack])))) == 4


def test_variety_never_costs_an_asked_attribute(toy_pack):
    assert set(assets(compiled("object a: robot (count: 5, color: red)", packs=[toy_pack]))) == {"toys/robot-red"}


def test_an_earlier_pack_wins_unless_its_cutout_is_poor(toy_pack):
    add_toy(toy_pack, "good-cow", "cow", "red")
    add_toy(toy_pack, "poor-sheep", "sheep", "red")
    record = toy_pack / "cutouts" / "poor-sheep.json"
    record.write_text(record.read_text().replace('"quality": 0.9', '"quality": 0.3'))
    write_index(toy_pack)
    cow, sheep = assets(compiled("object a: cow; object b: sheep", packs=[toy_pack]))
    assert (cow, sheep.partition("/")[0]) == ("toys/good-cow", "starter")


def test_an_asset_pin_is_obeyed_and_a_wrong_one_gets_a_hint(toy_pack):
    assert assets(compiled('object a: robot (asset: "toys/robot-yellow")', packs=[toy_pack])) == ["toys/robot-yellow"]
    with pytest.raises(SceneError) as raised:
        assets(compiled('object a: robot (asset: "toys/robot-yelow")', packs=[toy_pack]))
    assert "did you mean 'toys/robot-yellow'?" in raised.value.diagnostics[0].hints


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("object a: cow (pattern: floral)", "is floral"),
        ("object a: seafood pizza", "stands in for it"),
        ("object a: man; object b: poncho; a wearing b", "show the poncho"),
        ('object a: cow; object b: sheep; a "painting" b', "painting"),
        ("setting monastery; object a: man", "nearest kind"),
    ],
)
def test_nothing_is_dropped_or_swapped_silently(text, warning):
    result = compiled(text)
    assert len(assets(result)) >= 1
    assert warning in messages(result.warnings)


def test_what_cannot_be_drawn_is_an_error_that_names_the_nearest_things():
    with pytest.raises(SceneError) as raised:
        assets(compiled("object a: cow; object b: skunk; b near a"))
    (found,) = raised.value.diagnostics
    assert "skunk" in found.message
    assert any("monkey" in hint or "beagle" in hint for hint in found.hints)
    assert "--allow-missing" in found.hints[-1]

    result = compiled("object a: cow; object b: skunk; b near a", allow_missing=True)
    assert [item["id"] for item in result.layout["objects"]] == ["a"]
    assert "skunk" in messages(result.warnings)


def test_a_puppy_is_a_small_dog():
    puppy, dog = (
        compiled(f'object a: {noun} (asset: "starter/dog-1")').cast.actors[0].figure for noun in ("puppy", "dog")
    )
    assert puppy.height < 0.8 * dog.height


def test_the_setting_picks_the_background(toy_pack):
    for setting in ("yard", "paddock"):
        assert (
            compiled(f"setting {setting}; object a: robot", packs=[toy_pack]).layout["background"] == f"toys/{setting}"
        )


@pytest.mark.parametrize("text", ["no sheep; object a: robot", "object a: sheep (count: 2)"])
def test_a_background_never_makes_the_text_false(toy_pack, text):
    assert compiled(f"setting paddock; {text}", packs=[toy_pack]).layout["background"] != "toys/paddock"


def test_small_things_on_a_table_get_a_close_view_and_large_ones_the_table_itself():
    close = compiled("object a: cup; object b: apple; object t: table; a on t; b on t").layout
    assert [item["id"] for item in close["objects"]] == ["a", "b"]
    assert {"id": "t", "category": "dining table"}.items() <= close["regions"][0].items()
    wide = compiled("object a: cup; object c: chair; object t: table; a on t; c beside t").layout
    assert [item["id"] for item in wide["objects"]] == ["a", "c", "t"]


def test_a_neighbour_of_something_on_a_table_is_on_it_too():
    text = "object a: laptop; object b: cup; object c: chair; object t: table; a on t; b beside a; c near t"
    assert {p.name: p.parent and p.parent.name for p in compiled(text).placement.placed} == {
        "a": "t",
        "b": "t",
        "c": None,
        "t": None,
    }


def test_a_compound_lists_each_of_its_parts():
    layout = compiled("object m: man (count: 25); object s: skis (count: 25); m riding s; m on snow").layout
    first = [item for item in layout["objects"] if item["id"].endswith("[1]")]
    assert [(item["id"], item["category"]) for item in first] == [("m[1]", "person"), ("s[1]", "skis")]
    assert len({item["asset"] for item in first}) == 1


def test_a_place_alone_is_a_picture():
    assert "sand" in [region["category"] for region in compiled("region sand").layout["regions"]]


@pytest.mark.slow
def test_in_a_large_pack_the_one_match_is_found_and_seeds_reach_past_the_best(toy_pack):
    for number in range(130):
        add_toy(toy_pack, f"crate-{number:03}", "crate", "red")
    add_toy(toy_pack, "crate-last", "crate", "blue")
    write_index(toy_pack)
    assert assets(compiled("object a: crate (color: blue)", packs=[toy_pack])) == ["toys/crate-last"]
    drawn = {assets(compiled("object a: crate", packs=[toy_pack], seed=seed))[0] for seed in range(1, 9)}
    assert len(drawn) >= 6
    assert max(drawn) > "toys/crate-040"


def test_in_a_large_pack_a_pinned_or_locked_background_is_found(cli, toy_pack):
    index = toy_pack / "index" / "backgrounds.jsonl"
    record = json.loads(index.read_text().splitlines()[0])
    cli.write("a.scene", f'use "toys"\nbackground "toys/{record["id"]}"\nobject a: robot\n')
    cli.ok("compile", "a.scene", "--pack", toy_pack)
    for name in (f"a{number}" for number in range(150)):
        (toy_pack / "backgrounds" / f"{name}.json").write_text(json.dumps(record | {"id": name}))
    write_index(toy_pack)
    cli.ok("compile", "a.scene", "--pack", toy_pack, "--locked")
    cli.write("a.scene", 'use "toys"\nobject a: robot\n')
    cli.ok("compile", "a.scene", "--pack", toy_pack, "--locked")


@pytest.mark.parametrize(
    ("source", "rests"),
    [
        ("object a: vase; object b: fire hydrant; a above b", False),
        ("object a: dog; object b: cow; a above b", False),
        ('object a: book; object b: bed; a "covering" b', True),
    ],
)
def test_what_covers_a_thing_rests_on_it_and_what_is_above_it_does_not(source, rests):
    placed = {item.name: item for item in compiled(source).placement.placed}
    assert (placed["a"].parent is placed["b"]) == rests
    assert placed["a"].box[1] + placed["a"].box[3] / 2 < placed["b"].box[1] + placed["b"].box[3] * 0.6


def test_a_tie_that_nobody_wears_is_on_a_stand_or_lies_down():
    assert "dressed" in compiled("object a: tie").cast.actors[0].figure.asset.record.attributes
    _, laid = compiled("object a: tie; object b: bed; a on b").cast.actors
    assert laid.figure.width > laid.figure.height


def test_a_boat_near_the_water_may_be_in_it():
    (boat,) = compiled("region water; object a: boat; a near water").placement.placed
    assert boat.actor.role.stance == "water"


def test_the_gear_in_a_compound_chooses_the_background():
    assert "snow" in compiled("object a: man; object b: skis; a on b").placement.view.option.backdrop.record.regions


def test_a_cup_stands_on_the_cover_of_a_book_and_not_on_its_far_edge():
    book, cup = (item.box for item in compiled("object a: cup; object b: book; a on b").placement.placed)
    assert 0.35 < (cup[1] + cup[3] - book[1]) / book[3] < 0.8


def test_a_card_that_can_be_painted_beats_a_solid_that_cannot():
    assert compiled("object a: pizza (color: purple)").cast.warnings == ()
