import numpy as np
import pytest

import scenec
from scenec.assets.mesh import mesh_of


def only_solid(text):
    result = scenec.compile(text=text)
    (actor,) = result.cast.actors
    assert not result.cast.warnings
    return actor.figure.solid


def added_points(solid, name):
    mesh, names = mesh_of(solid.asset), np.array([part.name for part in solid.asset.record.parts])
    return mesh.points[mesh.triangles[names[mesh.parts] == name]].reshape(-1, 3)


@pytest.mark.parametrize(
    "text", ["A pizza with olives.", "A mushroom pizza.", "A hot dog with ketchup on it.", "A donut with sprinkles."]
)
def test_a_topping_lies_on_its_food_and_is_no_object(text):
    solid = only_solid(text)
    topping, (width, height, _) = added_points(solid, "topping"), solid.asset.record.size
    assert 0.4 * width < np.ptp(topping[:, 0]) < 1.1 * width
    assert 0.4 * height < np.median(topping[:, 1]) < 1.3 * height


def test_a_counted_topping_is_drawn_whole():
    assert len(scenec.compile(text="Three olives are on a pizza.").cast.actors) == 4


@pytest.mark.parametrize(
    ("text", "part"), [("A bus with an advertisement on it.", "label"), ("A bus covered in graffiti.", "topping")]
)
def test_what_is_pasted_or_sprayed_on_a_bus_is_on_both_flanks(text, part):
    solid = only_solid(text)
    across = added_points(solid, part)[:, 0]
    assert np.median(across[across > 0]) > 1 > -1 > np.median(across[across < 0])
