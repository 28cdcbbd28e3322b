import numpy as np
import pytest

from scenec.assets.mesh import Mesh, mesh_bytes, mesh_of, packed, unpacked
from scenec.assets.reader import Pack
from scenec.assets.records import Credit, Solid, SolidPart
from scenec.assets.writer import add_solid, create_pack
from scenec.base.diagnostics import SceneError

RECORD = Solid("lump", "rock", (1, 1, 1), Credit("", "CC0-1.0", ""), (SolidPart("all"),))


def lump(metres):
    rng = np.random.default_rng(0)
    points, normals = rng.uniform(-0.5, 0.5, (2, 500, 3))
    uvs, triangles = rng.uniform(-900, 900, (500, 2)), rng.integers(500, size=(300, 3))
    return Mesh(points * metres, normals, uvs, rng.random((2, 500)), triangles, np.zeros(300))


def stored(folder, mesh):
    create_pack(folder, "mine")
    add_solid(folder, RECORD, mesh)
    return Pack(folder).solid("lump")


@pytest.mark.parametrize(("metres", "error"), [(0.01, 1e-6), (2, 1.1e-4), (100, 8e-4)])
def test_a_mesh_comes_back_as_it_was_stored(tmp_path, metres, error):
    mesh = lump(metres)
    back = mesh_of(stored(tmp_path, mesh))
    assert np.abs(back.points - mesh.points).max() < error
    assert back.points.max(axis=0) == pytest.approx(mesh.points.max(axis=0), rel=1e-5)
    assert np.abs(back.normals - mesh.normals).max() < 0.004
    assert np.abs(back.uvs - mesh.uvs).max() < 2e-4
    assert np.abs(back.openness - mesh.openness).max() < 0.008
    assert (back.triangles == mesh.triangles).all()


def test_an_array_of_the_wrong_kind_is_reported_as_damage(tmp_path):
    asset = stored(tmp_path, lump(1))
    arrays = unpacked(mesh_bytes(lump(1))) | {"points": np.zeros((2, 3, 500))}
    (tmp_path / "solids/lump.npz").write_bytes(packed(arrays))
    with pytest.raises(SceneError, match="differences"):
        mesh_of(asset)
