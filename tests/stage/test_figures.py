import json
import shutil

import numpy as np
import pytest

from scenec.assets.damage import DamagedPack
from scenec.assets.figures.arrays import piece_of
from scenec.assets.library import CLIPART, STARTER, built_in
from scenec.assets.reader import Pack
from scenec.base.records import replace
from scenec.stage.figures.body import skeleton_of
from scenec.stage.figures.look import Look
from scenec.stage.figures.outfit import pieces_for
from scenec.stage.figures.skeleton import at_rest
from scenec.stage.figures.skinning import dressed
from scenec.stage.figures.state import FigureState
from scenec.stage.figures.variety import garment_words, varied_look, work_clothes

RED, GREEN = (220, 30, 30), (30, 160, 60)
QUARTER_TURN_ABOUT_X = np.array([[1, 0, 0], [0, 0, 1], [0, -1, 0]])  # what hangs down comes to point forward


@pytest.fixture(params=[STARTER, CLIPART])
def figure(request):
    return built_in(request.param).figure()


def standing(figure, look, **changes):
    return FigureState(figure, look, replace(at_rest(skeleton_of(figure, look)), **changes))


def points_of(state, **fields):
    parts = state.asset.record.parts
    chosen = np.array([all(getattr(part, key) == value for key, value in fields.items()) for part in parts])
    return state.mesh.points[np.unique(state.mesh.triangles[chosen[state.mesh.parts]])]


@pytest.mark.parametrize(("age", "sex", "height"), [(0.5, 0, 0.67), (3, 1, 0.96), (10, 0, 1.38), (30, 1, 1.77)])
def test_people_stand_on_the_ground_and_are_as_tall_as_their_age(figure, age, sex, height):
    heights = standing(figure, Look(age, sex, hair="bald")).mesh.points[:, 1]
    assert heights.min() == pytest.approx(0, abs=0.012)
    assert heights.max() == pytest.approx(height, rel=0.02)


def test_build_and_stature_show(figure):
    thin, fat = (skeleton_of(figure, Look(build=build)).marks for build in (0, 1))
    assert fat["belly"][1][2] - thin["belly"][1][2] > 0.06
    short, tall = (standing(figure, Look(stature=stature)).asset.record.size[1] for stature in (0, 1))
    assert tall / short > 1.2


def test_no_skin_of_the_trunk_or_hips_is_shipped(figure):
    look = Look()
    skeleton, skin = skeleton_of(figure, look), piece_of(figure, "skin").vertices
    heaviest = {skeleton.names[bone] for bone in skin["bones"][:, 0]}
    assert "hand_l" in heaviest
    assert not heaviest & {"pelvis", "spine_01", "spine_02"}


def test_every_garment_leaves_a_person_clothed_and_within_the_budget(figure):
    record = figure.record
    trunk = np.all([piece_of(figure, piece).covers for piece in ("bodice", "shirt", "sleeveless")], axis=0)
    always = trunk | (piece_of(figure, "skirt").covers & piece_of(figure, "shorts").covers)
    assert always.sum() > 1600
    for name in record.garments:
        look = Look(hair="long", garments=((name, None),))
        covered = np.any([piece_of(figure, piece).covers for piece in pieces_for(record, look, "")], axis=0)
        assert covered[always].mean() > 0.95, name
        if len(record.garments[name].pieces) + len(record.garments[name].brings) > 3:
            assert len(dressed(figure, look, "").triangles) < 22_000, name


def test_a_garment_takes_its_colour_and_changes_nothing_else(figure):
    red, green = (standing(figure, Look(garments=(("jumper", paint),))) for paint in (RED, GREEN))
    assert np.array_equal(red.mesh.points, green.mesh.points)
    changed = [a for a, b in zip(red.asset.record.parts, green.asset.record.parts, strict=True) if a != b]
    assert changed[0].color == pytest.approx(np.array(RED) / 255)
    assert {part.tint for part in changed} == {"paint"}


def test_the_mesh_and_keypoints_follow_a_bone(figure):
    look = Look()
    skeleton = skeleton_of(figure, look)
    turns = at_rest(skeleton).turns.copy()
    turns[[skeleton.names.index(f"{bone}_l") for bone in ("thigh", "calf", "foot", "ball")]] = QUARTER_TURN_ABOUT_X
    state = standing(figure, look, turns=turns)
    hip, left_ankle, right_ankle = state.keypoints[[11, 15, 16]]
    assert left_ankle[1] == pytest.approx(hip[1], abs=0.05)
    assert left_ankle[2] > 0.6 > right_ankle[2]
    assert np.linalg.norm(points_of(state, name="leather") - left_ankle, axis=1).min() < 0.07


def test_a_skirt_falls_onto_level_thighs(figure):
    look = Look(garments=(("dress", None),))
    skeleton = skeleton_of(figure, look)
    turns = at_rest(skeleton).turns.copy()
    turns[[skeleton.names.index(name) for name in ("thigh_l", "thigh_r")]] = QUARTER_TURN_ABOUT_X
    state = standing(figure, look, turns=turns)
    cloth, knee = points_of(state, name="cloth"), state.keypoints[13]
    between_the_knees = cloth[(np.abs(cloth[:, 0]) < 0.04) & (cloth[:, 2] > knee[2])]
    assert between_the_knees[:, 1].min() < knee[1]


def test_the_eyes_follow_the_gaze(figure):
    left, right = (points_of(standing(figure, Look(), gaze=(x, 1.5, 1)), name="pupil") for x in (1, -1))
    assert 0.005 < (left - right)[:, 0].mean() < 0.03


def test_each_expression_is_a_face_of_its_own(figure):
    faces = {standing(figure, Look(), expression=name).mesh.points.tobytes() for name in figure.record.expressions}
    assert len(faces) == len(figure.record.expressions) >= 13


def test_the_styles_show_the_same_words():
    photo, clip_art = (built_in(name).figure().record for name in (STARTER, CLIPART))
    assert garment_words(photo) == garment_words(clip_art)
    assert (photo.bones, photo.marks, photo.hairs) == (clip_art.bones, clip_art.marks, clip_art.hairs)


def test_naming_clothes_or_a_job_changes_nothing_else_about_a_person():
    record = built_in(STARTER).figure().record
    for seed in range(20):
        plain = varied_look(record, seed, 30, 1)
        for name in ("coat", *work_clothes(record).values()):
            assert replace(varied_look(record, seed, 30, 1, [(name, None)]), garments=plain.garments) == plain
        assert set(plain.garments) < set(varied_look(record, seed, 30, 1, [("coat", RED)]).garments)


def test_a_crowd_varies_and_keeps_clear_of_a_telling_colour():
    record = built_in(STARTER).figure().record
    crowd = [varied_look(record, seed, 30, seed % 2, unlike=[RED]) for seed in range(40)]
    assert np.ptp([look.skin for look in crowd]) > 0.8
    assert len({look.hair for look in crowd}) > 4
    paints = {paint for look in crowd for _, paint in look.garments}
    assert len(paints) > 8
    assert not any(red > 180 and green < 90 for red, green, _ in paints)


@pytest.fixture
def folder(tmp_path):
    shutil.copytree(built_in(CLIPART).folder / "figures", tmp_path / "figures")
    (tmp_path / "pack.json").write_text('{"format": 2, "name": "mine"}')
    return tmp_path


def rewrite(folder, **fields):
    path = folder / "figures/person.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | fields))


@pytest.mark.parametrize(
    ("fields", "reason"), [({"version": 2}, "version 2"), ({"body": ["tail"]}, "a piece that is not there")]
)
def test_a_record_that_cannot_be_used_is_refused(folder, fields, reason):
    rewrite(folder, **fields)
    with pytest.raises(DamagedPack, match=reason):
        Pack(folder).figure()


def test_arrays_that_are_cut_short_are_refused(folder):
    path = folder / "figures/person.npz"
    path.write_bytes(path.read_bytes()[:100_000])
    with pytest.raises(DamagedPack, match=r"person\.npz|damaged"):
        standing(Pack(folder).figure(), Look())


def test_the_digest_follows_the_looks_and_not_the_credit(folder):
    digest = Pack(folder).figure().digest
    rewrite(folder, credit={"author": "another", "licence": "CC0-1.0", "source": "elsewhere"})
    assert Pack(folder).figure().digest == digest
    rewrite(folder, skins=[[0, 0, 255]])
    assert Pack(folder).figure().digest != digest
