"""Baking occlusion into pieces, and finding the spaces of the result."""

from functools import cache

import numpy as np
import pytest
import trimesh

from scenec.assets.records import SolidPart
from scenec.importers.models.assembly import Piece, assemble
from scenec.importers.models.soup import Soup, area_vectors, point_ids
from scenec.importers.models.spaces import find_spaces
from scenec.importers.models.splitting import split


def block(low, high, name="body", **part):
    return Piece(SolidPart(name, **part), trimesh.creation.box(bounds=[low, high]).triangles)


def openness_near(mesh, point, state=0):
    """Of the nearest vertex that faces up."""
    return mesh.openness[state, (np.linalg.norm(mesh.points - point, axis=1) + (mesh.normals[:, 1] < 0.9)).argmin()]


@cache
def chest():
    """Thin walls, wound inside out, with a lid, a pane over it, and a block buried in its thick floor."""
    walls = [block((x, 0, -0.5), (x + 0.004, 1, 0.5)) for x in (-0.5, 0.496)]
    walls += [block((-0.5, 0, z), (0.5, 1, z + 0.004)) for z in (-0.5, 0.496)]
    pieces = [Piece(wall.part, wall.points[:, ::-1]) for wall in walls]
    pieces += [block((-0.5, 0, -0.5), (0.5, 0.2, 0.5)), block((-0.1, 0.05, -0.1), (0.1, 0.15, 0.1), "buried")]
    pieces += [block((-0.5, 1, -0.5), (0.5, 1.01, 0.5), "lid", only_when="shut")]
    return assemble([*pieces, block((-0.5, 1.05, -0.5), (0.5, 1.06, 0.5), "pane", opacity=0.2)], 600)


@pytest.mark.slow
def test_the_floor_of_a_well_sees_the_share_of_sky_that_geometry_gives():
    # The form factor from the middle of the floor to a unit square 0.8 above it is 0.33.
    assert openness_near(chest().mesh, (0, 0.2, 0), state=1) == pytest.approx(0.33, abs=0.08)


def test_a_shut_lid_darkens_the_inside_and_glass_darkens_nothing():
    assert openness_near(chest().mesh, (0, 0.2, 0)) < 0.2
    assert openness_near(chest().mesh, (0, 1.01, 0)) > 0.95


def test_the_two_sides_of_a_thin_wall_are_shaded_apart_whatever_their_winding():
    mesh = chest().mesh
    wall = (mesh.points[:, 0] > 0.49) & (np.abs(mesh.points[:, 1:] - (0.5, 0)) < 0.3).all(axis=1)
    inner, outer = (mesh.openness[1, wall & (mesh.normals[:, 0] * side > 0.9)].mean() for side in (-1, 1))
    assert inner < 0.4 < 0.9 < outer


def test_buried_faces_are_dropped():
    assert {chest().parts[part].name for part in chest().mesh.parts} == {"body", "lid", "pane"}


@cache
def table():
    legs = [block((x, 0, z), (x + 0.06, 0.72, z + 0.06)) for x in (-0.6, 0.54) for z in (-0.4, 0.34)]
    return assemble([block((-0.6, 0.7, -0.4), (0.6, 0.75, 0.4)), *legs], 600).mesh


def test_a_leg_that_runs_into_the_top_has_no_black_end():
    assert table().openness[0, np.isclose(table().points[:, 1], 0.72) & (table().normals[:, 1] == 0)].min() > 0.1


def test_a_table_has_a_top_and_room_beneath_but_no_hollow():
    top, beneath = find_spaces(table())
    assert (top.kind, beneath.kind) == ("surface", "clearance")
    assert (*top.low, top.high[0]) == pytest.approx((-0.6, 0.75, -0.4, 0.6), abs=0.03)
    assert beneath.high == pytest.approx((0.54, 0.7, 0.4), abs=0.03)


def test_splitting_one_edge_leaves_no_crack():
    points = block((0, 0, 0), (1, 2, 3)).points
    marks = np.random.default_rng(1).random((12, 3)) < 0.3
    finer = split(Soup(np.dstack([points, np.zeros((12, 3, 5))]), np.zeros(12, int)), marks)
    ends = point_ids(finer.points)
    edges = np.sort(np.dstack([ends, np.roll(ends, 1, axis=1)]).reshape(-1, 2), axis=1)
    assert len(finer) > 12
    assert set(np.unique(edges, axis=0, return_counts=True)[1]) == {2}
    assert np.linalg.norm(area_vectors(finer.points), axis=1).sum() == pytest.approx(22)
