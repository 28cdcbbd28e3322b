"""What sits in a built-in cabin or crown, or lies under a car, can be seen from outside."""

import json

import numpy as np
import pytest
from probing import crossings

from scenec.assets.library import CLIPART, STARTER, built_in
from scenec.stage.solids import Pose, PosedSolid, SolidState, turning

LYING_DOG = {STARTER: 0.33, CLIPART: 0.5}  # metres high
SHELTERS = [
    (pack, path.stem)
    for pack in (STARTER, CLIPART)
    for path in sorted(built_in(pack).folder.glob("solids/*.json"))
    for record in [json.loads(path.read_bytes())]
    if record["size"][1] > 1 and any(space["seen"] in ("glass", "leaves") for space in record.get("spaces", ()))
]


@pytest.mark.parametrize(("pack", "name"), SHELTERS)
@pytest.mark.mostly_slow
def test_a_head_in_the_first_hollow_is_in_plain_view_at_either_turn(pack, name):
    asset = built_in(pack).solid(name)
    space = next(space for space in asset.record.spaces if space.seen in ("glass", "leaves"))
    shares = np.array([(0.5, up, along) for up in (0.55, 0.65, 0.75) for along in (0.3, 0.5, 0.7)])
    head = space.low + shares * np.subtract(space.high, space.low)
    for turn in {asset.record.turn, -asset.record.turn}:
        solid = PosedSolid(SolidState(asset), Pose(0, 0, 0, turn))
        opaque, seen = solid.points[solid.state.mesh.triangles[~solid.is_glass]], head @ turning(turn)
        depths = crossings(opaque[..., [0, 2, 1]], seen[:, :2])
        assert np.mean([(found > z).all() for found, z in zip(depths, seen[:, 2], strict=True)]) > 0.6


@pytest.mark.parametrize("pack", LYING_DOG)
def test_a_dog_can_lie_under_some_car(pack):
    cars = [built_in(pack).solid(entry.id).record for entry in built_in(pack).solid_entries("car")]
    assert max(space.high[1] for car in cars for space in car.spaces if space.kind == "clearance") >= LYING_DOG[pack]
