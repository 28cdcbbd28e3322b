import pytest
from toys import compiled, messages

from scenec import SceneError


def staged(text):
    """Each drawn thing's noun, with how it is fixed to what."""
    cast = compiled(text).cast
    assert cast.warnings == ()
    return {a.role.name: a.role.support and (a.role.support.how, a.role.support.parent) for a in cast.actors}


@pytest.mark.parametrize(
    ("owner", "part"),
    [("hat", "brim"), ("house", "door"), ("car", "wheel (count: some)"), ("girl", "left hand"), ("tree", "branch")],
)
def test_a_part_is_no_object_of_its_own(owner, part):
    assert staged(f"object a: {owner}; object b: {part}; a has b") == {"a": None}


@pytest.mark.parametrize(("owner", "part"), [("house", "window (count: 9)"), ("cat", "wing"), ("man", "tattoo")])
def test_a_part_that_may_not_be_there_is_a_warning(owner, part):
    assert part.split()[0] in messages(compiled(f"object a: {owner}; object b: {part}; a has b").cast.warnings)


def test_a_part_takes_its_own_colour():
    cast = compiled('object a: house (asset: "starter/house-solid-1"); object b: roof (blue); a has b').cast
    colours = {part.name: part.color for part in cast.actors[0].figure.asset.record.parts}
    assert [name for name, (red, _, blue) in colours.items() if blue > 3 * red] == ["roof"]
    assert cast.warnings == ()


def test_an_open_door_opens_its_owner():
    cast = compiled("object a: refrigerator; object b: door (open); a has b").cast
    assert [actor.figure.solid.is_open for actor in cast.actors] == [True]
    assert cast.warnings == ()


def test_what_is_in_a_hand_is_held():
    assert staged("object a: girl; object b: hand; object c: apple; c in b")["c"][1] == "a"


def test_a_hand_on_a_dog_does_not_put_its_owner_there():
    scene = compiled("object a: girl; object b: hand; object c: dog; a has b; b on c").cast.scene
    assert {(line.subject.id, line.name, line.object.id) for line in scene.relations} == {
        ("a", "has", "b"),
        ("a", "touching", "c"),
    }


def test_a_part_brings_its_owner_unless_it_is_the_subject():
    text = "object a: cat; object b: roof; a on b"
    assert staged(text) == {"a": ("on", "b.house"), "b.house": None}
    assert {item["id"]: item.get("implied") for item in compiled(text).layout["objects"]} == {
        "a": None,
        "b.house": True,
    }
    with pytest.raises(SceneError, match="'elbow'"):
        staged("object a: elbow")


def test_what_marks_a_wall_is_a_look_of_the_wall():
    result = compiled("region wall; object a: chair; object b: graffiti; b on wall")
    assert [item["id"] for item in result.layout["objects"]] == ["a"]
    assert "wall is not known to be marked with graffiti" in messages(result.warnings)


def test_a_meal_is_food_on_a_laid_table():
    cast = compiled("object a: dinner").cast
    assert {thing.noun for thing in cast.scene.objects} == {"dinner", "table", "fork", "knife", "glass"}
    assert {line.subject.id for line in cast.scene.relations if (line.name, line.object.id) == ("on", "a.table")} == {
        "a",
        "a.fork",
        "a.knife",
        "a.glass",
    }
    assert set(staged("object a: dinner; object b: tray; a on b")) == {"a", "b"}


def test_only_those_who_eat_a_meal_bring_its_table():
    def nouns(verb):
        return {thing.noun for thing in compiled(f"object a: girl; object b: lunch; a {verb} b").cast.scene.objects}

    assert nouns("has") == nouns('"eating"') == {"girl", "lunch", "table"}
    assert nouns('"cooking"') == nouns("holding") == {"girl", "lunch"}


def test_sand_in_a_bucket_is_no_beach():
    cast = compiled("region sand; object a: bucket; sand in a").cast
    assert cast.scene.places == cast.warnings == ()
    assert cast.actors[0].figure.asset.record.parts[-1].name == "contents"
