"""Rigged animals in their poses."""

import shutil

import numpy as np
import pytest

from scenec.assets.library import CLIPART, STARTER, built_in
from scenec.assets.reader import Pack
from scenec.assets.rigs import skin_of
from scenec.base.diagnostics import SceneError
from scenec.knowledge import lexicon
from scenec.knowledge.animals.habits import names_of
from scenec.knowledge.animals.table import built_in_table, with_rows
from scenec.stage.animals.anatomy import anatomy_of
from scenec.stage.animals.posing import posture_for
from scenec.stage.animals.state import AnimalState, Looks
from scenec.stage.figures.skeleton import joints, posed_marks

TABLE = built_in_table()
RIGGED = [
    (p, path.stem) for p in (STARTER, CLIPART) for path in sorted(built_in(p).folder.glob("solids/*-figure-*.json"))
]
SOME = [(STARTER, "dog"), (CLIPART, "cat"), (STARTER, "horse"), (CLIPART, "chicken")]


def rigged(pack, noun):
    return built_in(pack).solid(f"{noun}-figure-1")


def row_for(asset, name):
    return TABLE.suited(TABLE[name], (*names_of(lexicon.noun(asset.record.noun)), asset.record.rig.kind))


def posed(asset, name, **looks):
    return AnimalState(asset, Looks(0, **looks), row_for(asset, name))


@pytest.mark.slow
@pytest.mark.parametrize(("pack", "name"), RIGGED)
def test_every_species_takes_every_pose_whole(pack, name):
    asset = built_in(pack).solid(name)
    for row in filter(None, (row_for(asset, each) for each in TABLE.names)):
        points = AnimalState(asset, Looks(0, fur=0), row).mesh.points
        assert 0.3 < np.ptp(points, axis=0).max() / max(asset.record.size) < 3, row.name


@pytest.mark.parametrize(("pack", "noun"), SOME)
def test_what_stands_or_walks_has_feet_on_the_ground(pack, noun):
    asset = rigged(pack, noun)
    anatomy = anatomy_of(asset, False)
    feet = [bone for name, bone in anatomy.bones.items() if name.startswith(("toes", "fingers"))]
    for name, lifted in (("stand", 0), ("graze", 0), ("walk", 1)):
        heights = joints(anatomy.skeleton, posture_for(anatomy, row_for(asset, name).body)) - anatomy.skeleton.heads
        assert (np.abs(heights[feet, 1]) > 0.04 * anatomy.height).sum() <= lifted, name


@pytest.mark.parametrize(("pack", "noun"), SOME)
@pytest.mark.parametrize("share", [0.1, 0.5, 0.9])
def test_the_mouth_reaches_the_height_that_is_asked(pack, noun, share):
    anatomy = anatomy_of(rigged(pack, noun), False)
    posture = posture_for(anatomy, TABLE["eat"].body, share * anatomy.height)
    assert posed_marks(anatomy.skeleton, posture)["mouth"][1] / anatomy.height == pytest.approx(share, abs=0.03)


def test_the_poses_that_a_reader_must_tell_apart_differ_plainly():
    dog = rigged(CLIPART, "dog")
    stand, sit, sleep, run, jump = (posed(dog, name) for name in ("stand", "sit", "sleep", "run", "jump"))
    assert sit.marks["hip_l"][1] < 0.4 * stand.marks["hip_l"][1] < 0.5 * sit.marks["head"][1]
    assert sleep.marks["head"][1] < 0.35 * stand.marks["head"][1]
    strides = [np.ptp(state.mesh.points[state.mesh.points[:, 1] < 0.2, 2]) for state in (run, stand)]
    assert strides[0] > 1.4 * strides[1]
    assert jump.mesh.points[:, 1].min() > 0.15 > stand.mesh.points[:, 1].min()


def test_parts_come_and_go_with_sleep_flight_and_youth():
    def parts(state):
        return {state.asset.record.parts[number].name for number in np.unique(state.mesh.parts)}

    hen = rigged(CLIPART, "chicken")
    standing = parts(posed(hen, "stand"))
    assert {"eye iris", "wing", "comb"} <= standing
    assert parts(posed(hen, "sleep")) - standing == {"eyelid"}
    assert parts(posed(hen, "fly")) - standing == {"spread wing"}
    assert standing - parts(posed(hen, "stand", is_young=True)) == {"comb"}


def test_the_young_have_larger_heads():
    young, grown = (posed(rigged(CLIPART, "dog"), "stand", is_young=age).marks for age in (True, False))
    assert np.linalg.norm(young["nose"] - young["head"]) > 1.2 * np.linalg.norm(grown["nose"] - grown["head"])


def test_every_row_reads_and_no_word_has_two():
    rows = [TABLE[name] for name in TABLE.names]
    for words in ([w for row in rows for w in row.words], [w for row in rows for w in row.undergoes]):
        assert len(words) == len(set(words))
    assert {name for row in rows for name in row.shows} <= set(TABLE.names)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('[a]\nlike = "b"\n[b]\nlike = "a"', "circle"),
        ("[a.body]\nneck = 900", "neck"),
        ("[a.body]\nhips = nan", "hips"),
        ('[a]\ninstead = [{ use = "nothing" }]', "no action is named"),
        ('[a]\nwhat = { at = "elbow" }', "elbow"),
        ("[sit]", "already"),
    ],
)
def test_a_wrong_row_is_an_error_that_says_why(tmp_path, text, message):
    with pytest.raises(SceneError, match=message):
        with_rows({tmp_path / "own.toml": text})


def test_skin_weights_of_another_mesh_are_damage(tmp_path):
    solids = built_in(CLIPART).folder / "solids"
    (tmp_path / "solids").mkdir()
    for path in solids.glob("dog-figure-1.*"):
        shutil.copy(path, tmp_path / "solids")
    shutil.copy(solids / "cat-figure-1.rig.npz", tmp_path / "solids/dog-figure-1.rig.npz")
    with pytest.raises(SceneError, match="do not agree"):
        skin_of(Pack(tmp_path, "own").solid("dog-figure-1"))
