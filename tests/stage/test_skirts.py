import numpy as np
import pytest

from scenec.assets.library import built_in as pack
from scenec.base.records import replace
from scenec.knowledge.actions import built_in
from scenec.stage.acting.enact import enact
from scenec.stage.acting.records import Performer
from scenec.stage.figures.body import skeleton_of
from scenec.stage.figures.look import Look
from scenec.stage.figures.skeleton import joints
from scenec.stage.figures.skinning import dressed
from scenec.stage.figures.state import FigureState


def posed(row, garment="dress", style="starter", **changes):
    figure, look = pack(style).figure(), Look(garments=((garment, (200, 40, 40)),))
    posture = enact(built_in()[row], Performer(skeleton_of(figure, look))).postures["who"]
    return FigureState(figure, look, replace(posture, expression="", **changes))


def middle_of_the_hem(state):
    """How far it is from the point between the knees, in thighs."""
    skeleton, figure = skeleton_of(state.figure, state.look), dressed(state.figure, state.look, "")
    x, y, z = figure.points.T
    hem = np.where(figure.vertices["slack"].any(axis=1) & (z > 0.05), y + 3 * np.abs(x), 9).argmin()
    heads = dict(zip(skeleton.names, joints(skeleton, state.posture), strict=True))
    knees = (heads["calf_l"] + heads["calf_r"]) / 2
    return (state.mesh.points[hem] - knees) / np.linalg.norm(heads["calf_l"] - heads["thigh_l"])


@pytest.mark.parametrize("style", ["starter", pytest.param("clipart", marks=pytest.mark.slow)])
def test_no_pose_changes_a_garment(style):
    upright = posed("stand", style=style)
    for row in ("squat", "sit-cross-legged", "sit-knees-up", "handstand"):
        state = posed(row, style=style)
        assert state.asset.record.parts == upright.asset.record.parts
        assert np.array_equal(state.mesh.triangles, upright.mesh.triangles)


def test_a_skirt_hangs_below_knees_that_are_apart_or_drawn_up():
    assert middle_of_the_hem(posed("squat"))[1] < -0.3
    assert middle_of_the_hem(posed("sit-knees-up"))[1] < -0.2


def test_a_skirt_is_gathered_back_from_someone_between_the_knees():
    assert middle_of_the_hem(posed("squat", is_astride=True))[2] < -0.3 < middle_of_the_hem(posed("squat"))[2]
