import numpy as np

from scenec.stage.raster import rasterise


def brute_force(x, y, nearness, triangles, size):
    columns, rows = np.meshgrid(np.arange(size[0]) + 0.5, np.arange(size[1]) + 0.5)
    best, owner = np.full(rows.shape, -np.inf), np.full(rows.shape, -1)
    for number, corners in enumerate(triangles):
        weights = np.linalg.solve([x[corners], y[corners], [1, 1, 1]], [columns.ravel(), rows.ravel(), [1] * rows.size])
        here = np.where((weights > 0).all(axis=0), nearness[corners] @ weights, -np.inf).reshape(rows.shape)
        owner[here > best], best = number, np.maximum(best, here)
    return owner, best


def test_it_agrees_with_testing_every_pixel_against_every_triangle():
    rng = np.random.default_rng(0)
    x, y, nearness = rng.uniform(-20, 80, 90), rng.uniform(-20, 60, 90), rng.uniform(-3, 5, 90)
    triangles = np.arange(90).reshape(-1, 3)
    found, (owner, best) = (
        rasterise(x, y, nearness, triangles, (60, 40)),
        brute_force(x, y, nearness, triangles, (60, 40)),
    )
    assert (found.triangles == owner).all()
    assert np.abs(found.nearness - best)[owner >= 0].max() < 1e-4


def test_triangles_that_share_edges_leave_no_crack_in_a_large_picture():
    x, y = (axis.ravel() for axis in np.meshgrid(np.linspace(0, 900, 7), np.linspace(0, 700, 7)))
    corners = [7 * row + column for row in range(6) for column in range(6)]
    triangles = np.array([[i, i + side, i + 8] for i in corners for side in (1, 7)])
    assert (rasterise(x, y, x + y, triangles, (900, 700)).triangles >= 0).all()


def test_staggered_rows_are_sampled_where_they_say():
    rng, stagger = np.random.default_rng(1), (0.625, 0.125, 0.875, 0.375)
    x, y, nearness = rng.uniform(-20, 80, 90), rng.uniform(-20, 60, 90), rng.uniform(-3, 5, 90)
    triangles = np.arange(90).reshape(-1, 3)
    found = rasterise(x, y, nearness, triangles, (60, 40), stagger)
    for row, across in enumerate(stagger):
        owner, _ = brute_force(x + 0.5 - across, y, nearness, triangles, (60, 40))
        assert (found.triangles[row::4] == owner[row::4]).all()


def test_what_is_off_the_picture_draws_nothing():
    far = np.array([100.0, 120, 110])
    for x, y in ((far, far), (far, np.array([0.0, 1, 9]))):
        assert (rasterise(x, y, far, np.array([[0, 1, 2]]), (10, 10)).triangles == -1).all()
