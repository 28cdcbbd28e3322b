import pytest
from toys import compiled


def attributes(text, style="photo"):
    return compiled(f"style {style}; {text}").cast.actors[0].figure.asset.record.attributes


@pytest.mark.parametrize("style", ["photo", "clipart"])
@pytest.mark.parametrize(
    ("setting", "seasons"),
    [("seed 3", set()), ("season autumn", {"autumn"}), ("season winter", {"winter"}), ("weather snow", {"winter"})],
)
def test_a_tree_suits_the_season(style, setting, seasons):
    assert {"autumn", "winter"} & set(attributes(f"object a: tree; {setting}", style)) == seasons


def test_a_bare_tree_can_be_asked_for_in_summer():
    assert "bare" in attributes("object a: tree (bare)")


def test_food_brings_its_own_dish_unless_it_is_given_one():
    assert "served" in attributes("object a: spaghetti")
    cast = compiled("object a: spaghetti; object b: plate; a on b").cast
    assert "loose" in next(actor for actor in cast.actors if actor.role.name == "a").figure.asset.record.attributes


def test_the_moon_is_bright_at_night():
    result = compiled("object a: moon; time night", size=(240, 180))
    x, y, width, height = result.layout["objects"][0]["box"]
    assert result.pixels[y + height // 3 : y + 2 * height // 3, x + width // 3 : x + 2 * width // 3].mean() > 180
