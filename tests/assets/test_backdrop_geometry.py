"""The built-in rooms' depth maps, walls and furniture agree with their labels, their cameras and each other."""

import numpy as np
import pytest
from PIL import Image

from scenec.assets.library import built_in_packs, starter_pack
from scenec.assets.pixels import depth_map, region_labels
from scenec.assets.reader import Pack
from scenec.importers.vendor import vendor
from scenec.stage.camera import Camera

BACKGROUNDS = [asset for pack in built_in_packs() for asset in pack.backgrounds.values()]
# One tracer surveys every place, so a few stand for the rest.
SAMPLES = ("kitchen-view-1", "bedroom-view-1", "living-room-view-2")
SURVEYED = [asset for asset in BACKGROUNDS if "-view-" not in asset.name or asset.record.id in SAMPLES]
WITH_DEPTH = [asset for asset in SURVEYED if asset.record.depth]
GROUND = ("floor", "road", "pavement", "dining table")


def each(assets):
    return pytest.mark.parametrize("asset", assets, ids=lambda asset: asset.name)


def camera_of(asset, width):
    record = asset.record
    whole = Camera(record.size, record.focal, record.size[0] / 2, record.horizon, record.camera_height)
    return whole.scaled(width / record.size[0])


def mask_of(asset, regions, shape):
    labels = Image.fromarray(region_labels(asset)).resize(shape[::-1], Image.Resampling.NEAREST)
    return np.isin(labels, [number for number, name in enumerate(asset.record.regions, 1) if name in regions])


def points_of(asset):
    """The x, y and z of each pixel of the depth map; NaN where it shows something far off."""
    depth = np.where(np.isfinite(depth_map(asset)), depth_map(asset), np.nan)
    rows, columns = np.indices(depth.shape) + 0.5
    return np.dstack([*camera_of(asset, depth.shape[1]).point_at(columns, rows, depth), depth])


def count_within(points, low, high, margin):
    return ((points > np.add(low, margin)) & (points < np.subtract(high, margin))).all(axis=2).sum()


def test_every_room_has_a_wall_and_every_rendered_one_has_depth():
    rooms = [asset for asset in BACKGROUNDS if {"floor", "dining table"} & set(asset.record.regions)]
    rooms = [asset for asset in rooms if asset.record.settings[0] != "stage"]  # curtains hide its wall
    assert all(asset.record.wall for asset in rooms)
    assert all(asset.record.depth for asset in rooms if asset.pack.name == "starter")
    assert {"starter/street", "starter/high-street", "starter/pavement"} < {asset.name for asset in WITH_DEPTH}


@each(WITH_DEPTH)
@pytest.mark.mostly_slow
def test_the_ground_lies_on_the_plane_and_the_sky_is_far_off(asset):
    points = points_of(asset)
    assert points.shape[1] / points.shape[0] == asset.record.size[0] / asset.record.size[1]
    heights = points[mask_of(asset, GROUND, points.shape[:2]), 1]
    assert (np.abs(heights) < 0.005).mean() > 0.98
    sky = points[mask_of(asset, ("sky",), points.shape[:2]), 2]
    assert np.isnan(sky).sum() >= 0.98 * len(sky)


@each([asset for asset in WITH_DEPTH if "wall" in asset.record.regions])
def test_the_wall_is_at_the_nearest_of_its_pixels(asset):
    depth = depth_map(asset)
    wall = depth[mask_of(asset, ("wall",), depth.shape)]
    assert np.percentile(wall, 12) == pytest.approx(asset.record.wall, rel=0.06)  # the nearer ones are a side wall


@each([asset for asset in WITH_DEPTH if asset.record.furniture])
@pytest.mark.mostly_slow
def test_furniture_is_where_the_depth_map_shows_something_and_its_surfaces_are_clear(asset):
    points = points_of(asset)[::2, ::2]
    slack = 0.06 * bool(asset.record.dressing)  # a place's depths go in steps
    for piece in asset.record.furniture:
        assert piece.dressing or count_within(points, piece.low, piece.high, -0.005 - slack), piece
        if piece.surface:
            assert count_within(points, *piece.surface, 0.012 + slack) == 0, piece


@each([asset for asset in BACKGROUNDS if asset.record.wall and not asset.record.depth])
def test_a_drawn_wall_stands_where_the_ground_ends(asset):
    ground = mask_of(asset, GROUND, region_labels(asset).shape)
    foot = camera_of(asset, ground.shape[1]).ground_row(asset.record.wall)
    assert ground.any(axis=1).argmax() == pytest.approx(foot, abs=3)


def test_a_vendored_background_keeps_its_depth(tmp_path):
    kitchen = starter_pack().backgrounds["kitchen"]
    (folder,) = vendor([kitchen], tmp_path)
    assert np.array_equal(depth_map(Pack(folder).backgrounds["kitchen"]), depth_map(kitchen))
