from scenec.assets.library import built_in_packs
from scenec.assets.mesh import mesh_of
from scenec.stage.acting.surfaces import girth


def test_a_low_branch_is_no_part_of_a_trunk():
    for pack in built_in_packs():
        assert max(girth(mesh_of(pack.solid("tree-solid-1")))) < 1
