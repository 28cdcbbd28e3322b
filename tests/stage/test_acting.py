import random
import tomllib
from collections import Counter
from pathlib import Path

import numpy as np
import pytest

from scenec.knowledge import actions
from scenec.knowledge.actions import action_for, built_in, with_rows
from scenec.knowledge.actions.anchors import OF_A_BODY, OF_A_BOX, OF_A_THING, SIDED
from scenec.knowledge.actions.combining import while_resting
from scenec.stage.acting import solver, untangling
from scenec.stage.acting.enact import enact, suited
from scenec.stage.acting.records import Placement, Prop
from scenec.stage.acting.rotations import angles_of, rotation
from scenec.stage.acting.surfaces import Surface
from scenec.stage.acting.untangling import Faults
from scenec.stage.figures.skeleton import joints, posed_marks
from tools.actions.examples import examples_of, member, staged

TOUCHING = 0.04  # metres
BODIES = ["toddler", "man"]


def cast(*nouns):
    return [member(noun).participant for noun in nouns]


def marks_of(tableau, performer, role="who"):
    place = tableau.placements[role]
    marks = posed_marks(performer.skeleton, tableau.postures[role])
    return {name: rotation(place.turn) @ point + place[:3] for name, point in marks.items()}


def on_stage(tableau, role, point):
    place = tableau.placements[role]
    return rotation(place.turn) @ place.tilt @ point + place[:3]


def faults_of(action, nouns, style):
    if not (scene := staged(action, nouns, style)):
        yield "it is not suited"
        return
    tableau, members = scene
    if tableau.gap > TOUCHING:
        yield f"a contact is missed by {tableau.gap:.2f} m"
    for role, posture in tableau.postures.items():
        if not np.allclose(np.linalg.det(posture.turns), 1):
            yield f"a bone of {role} is stretched"
        if joints(members[role].participant.skeleton, posture)[:, 1].min() + tableau.placements[role].y < -TOUCHING:
            yield f"{role} is in the ground"


@pytest.mark.parametrize("style", ["starter", "clipart"])
@pytest.mark.parametrize("step", [7, pytest.param(1, marks=pytest.mark.slow)])
@pytest.mark.slow
def test_rows_meet_their_contacts_above_the_ground_with_each_example(style, step):
    rows = [built_in()[name] for name in built_in().added]
    tried = [(row, nouns) for row in rows if row.examples or len(row.parts) == 1 for nouns in examples_of(row)]
    assert len(tried) > 400
    assert [
        (row.name, *nouns.values(), fault) for row, nouns in tried[::step] for fault in faults_of(row, nouns, style)
    ] == []


def test_skimming_finds_the_rows_and_words_that_parsing_does():
    texts = (path.read_text("utf-8") for path in sorted(Path(actions.__file__).parent.glob("*.toml")))
    rows = {name: row for text in texts for name, row in tomllib.loads(text).items()}
    assert built_in().added == list(rows)
    assert built_in().names_by_words == {words: name for name, row in rows.items() for words in row.get("words", ())}


def test_no_two_rows_have_the_same_words():
    words = [each for name in built_in().added for each in built_in()[name].words]
    assert [each for each, count in Counter(words).items() if count > 1] == []


@pytest.mark.parametrize("body", BODIES)
def test_someone_standing_has_both_soles_flat_on_the_ground(body):
    (who,) = cast(body)
    marks = posed_marks(who.skeleton, enact(built_in()["stand"], who).postures["who"])
    assert [marks[f"{mark}_{side}"][1] for mark in ("heel", "toe") for side in "lr"] == pytest.approx(
        [0] * 4, abs=0.005
    )


@pytest.mark.parametrize("body", BODIES)
def test_one_stoops_to_a_thing_on_the_ground(body):
    (who,), pebble = cast(body), Prop(0.08, 0.08, 0.08)
    tableau = enact(built_in()["pick-up"], who, pebble)
    marks = marks_of(tableau, who)
    assert tableau.placements["what"].y == 0
    assert np.linalg.norm(marks["palm_r"] - on_stage(tableau, "what", (0, 0.08, 0))) < TOUCHING
    assert marks["toe_l"][1] == pytest.approx(0, abs=0.01)


@pytest.mark.parametrize("mirrored", [False, True])
def test_a_riders_palms_are_on_the_handlebars_either_way_round(mirrored):
    who, bicycle = cast("man", "bicycle")
    tableau = enact(suited(action_for("riding"), who, bicycle), who, bicycle, mirrored=mirrored)
    marks = marks_of(tableau, who)
    assert (tableau.action, tableau.bearer, tableau.view < 0) == ("cycle", "what", mirrored)
    for side, grip in zip("lr", bicycle.grips, strict=True):
        assert np.linalg.norm(marks[f"palm_{side}"] - on_stage(tableau, "what", grip)) < TOUCHING


def test_mirroring_swaps_left_and_right():
    (who,) = cast("girl")
    plain, mirrored = (marks_of(enact(action_for("waving"), who, mirrored=flag), who) for flag in (False, True))
    assert mirrored["palm_l"] == pytest.approx(plain["palm_r"] * (-1, 1, 1), abs=0.005)


def test_a_toddler_and_a_tall_man_shake_hands():
    who, other = cast(*BODIES)
    tableau = enact(built_in()["shake-hands"], who, other)
    assert np.linalg.norm(marks_of(tableau, who)["palm_r"] - marks_of(tableau, other, "what")["palm_r"]) < 2 * TOUCHING


def test_one_drinks_on_a_chair_but_does_not_run_there():
    who, mug, chair = cast("woman", "mug", "chair")
    tableau = enact(while_resting(built_in()["drink"], action_for("sitting on")), who, mug, seat=chair)
    assert tableau.bearer == "seat"
    assert tableau.postures["who"].pelvis[1] == pytest.approx(chair.spaces[0].low[1] + 0.1, abs=0.06)
    assert np.linalg.norm(marks_of(tableau, who)["mouth"] - on_stage(tableau, "what", (0, mug.height, 0))) < 0.08
    assert while_resting(action_for("running"), action_for("sitting on")) is None


@pytest.mark.parametrize(
    ("words", "noun", "row"),
    [
        ("sitting on", "box", "sit-on"),
        ("sitting in", "box", "sit-inside"),
        ("sitting on", "car", "sit-flat-on"),
        ("riding", "car", "sit-in-vehicle"),
        ("riding", "horse", "ride-animal"),
        ("sleeping in", "bed", "sleep-in-bed"),
        ("hugging", "toddler", "hug-child"),
        ("hugging", "teddy bear", "cuddle"),
        ("sitting in", "tent", "sit-in-opening"),
        ("sitting in", "giraffe", None),
    ],
)
def test_the_row_fits_the_thing(words, noun, row):
    found = suited(action_for(words), *cast("man", noun))
    assert (found and found.name) == row


def test_feet_stay_inside_a_box():
    who, box = cast("toddler", "box")
    tableau = enact(built_in()["sit-inside"], who, box)
    assert marks_of(tableau, who)["toe_l"][2] < tableau.placements["what"].z + box.width / 2 + 0.01


def test_a_thing_does_not_pass_through_the_actor():
    (who,), crate = cast("man"), Prop(1, 1.5, 1)
    table = with_rows({Path("a.toml"): "[a.what]\nplace = { by = [0, 0, 0.1], grounded = true }"})
    tableau = enact(table["a"], who, crate)
    foremost = max(marks_of(tableau, who)[mark][2] for mark in ("belly", "chest", "knee_l", "toe_l"))
    assert tableau.placements["what"].z - crate.depth / 2 == pytest.approx(foremost, abs=TOUCHING)


def test_a_row_is_not_suited_to_the_wrong_kind_or_to_nobody():
    who, chair = cast("man", "chair")
    assert suited(built_in()["shake-hands"], who, chair) is None
    assert suited(action_for("sitting on"), who) is None


@pytest.mark.parametrize("angles", [(10, 20, 30), (-150, -80, 100), (40, 90, 0), (0, 120, 0)])
def test_angles_give_back_their_rotation(angles):
    assert rotation(*angles_of(rotation(*angles))) == pytest.approx(rotation(*angles))


@pytest.mark.slow
def test_any_row_that_is_accepted_can_be_solved():
    chance, solved = random.Random(1), 0
    names = sorted(OF_A_BODY | OF_A_BOX | OF_A_THING | {f"{name}_r" for name in SIDED})

    def spot(more=""):
        at = chance.choice(["", "who.", "what."]) + chance.choice(names)
        return f'{{ at = "{at}", by = {[chance.choice([0, 0, -10, 0.3]) for _ in range(3)]}{more} }}'

    for _ in range(12):
        fields = ("hands", "left_foot", "look", "rests", "touch")
        pose = "\n".join(f"{field} = {spot()}" for field in chance.sample(fields, 3))
        place = spot(f', put = "{chance.choice(names)}", level = "{chance.choice(names)}"')
        table = with_rows({Path("a.toml"): f"[a.who]\n{pose}\n[a.what]\nplace = {place}\n{pose}"})
        tableau = enact(table["a"], *cast("girl", chance.choice(["man", "chair", "dog"])))
        solved += all(np.isfinite(each).all() for each in (tableau.postures["who"].turns, tableau.placements["what"]))
    assert solved == 12


def test_an_elbow_swings_out_of_the_trunk(monkeypatch):
    (who,) = cast("man")
    table = with_rows(
        {Path("a.toml"): '[a.who]\nright_hand = { at = "waist", by = [0.1, 0, 0.1], elbow = [-1, 0, 0] }'}
    )

    def from_the_middle():
        tableau = enact(table["a"], who)
        elbow, marks = (
            joints(who.skeleton, tableau.postures["who"])[who.skeleton.names.index("lowerarm_r")],
            marks_of(tableau, who),
        )
        return np.linalg.norm((elbow - (marks["chest"] + marks["back"]) / 2)[[0, 2]])

    cleared = from_the_middle()
    monkeypatch.setattr(untangling, "clear_arm", lambda *_: 0)
    assert from_the_middle() < 0.09 < 0.115 < cleared


def test_a_hand_lands_on_a_bicycle_and_not_on_its_box():
    who, bicycle = cast("man", "bicycle")
    tableau = enact(built_in()["touch"], who, bicycle)
    frame = np.array([on_stage(tableau, "what", point) for point in bicycle.surface.points])
    assert np.linalg.norm(frame - marks_of(tableau, who)["palm_r"], axis=1).min() < 2 * TOUCHING


def test_a_tree_is_as_wide_as_its_trunk():
    tree, wardrobe = cast("tree", "wardrobe")
    assert tree.width < 1.2 < tree.height / 2
    assert wardrobe.width == pytest.approx(member("wardrobe").source.record.size[0], abs=0.01)


def test_a_guitar_rests_on_a_sitters_thigh_and_not_in_it():
    who, guitar, chair = cast("man", "guitar", "chair")
    tableau = enact(while_resting(built_in()["play-guitar"], action_for("sitting on")), who, guitar, seat=chair)
    wood = np.array([on_stage(tableau, "what", point) for point in guitar.surface.points])
    heads = dict(zip(who.skeleton.names, joints(who.skeleton, tableau.postures["who"]), strict=True))
    thigh = np.linspace(heads["thigh_r"], heads["calf_r"], 9)[2:]
    assert 0.06 < np.linalg.norm(wood[:, None] - thigh, axis=2).min() < 0.13


def test_a_childs_legs_go_round_a_stout_horse(monkeypatch):
    who, horse = (member(noun, "clipart").participant for noun in ("toddler", "horse"))

    def heel_under_the_skin():
        tableau = enact(built_in()["ride-animal"], who, horse)
        return horse.surface.depths(np.array([marks_of(tableau, who)["heel_r"] - tableau.placements["what"][:3]]), 0)[0]

    assert heel_under_the_skin() <= 0.01
    monkeypatch.setattr(solver, "untangle", lambda *_: Faults(0))
    assert heel_under_the_skin() > 0.03


@pytest.mark.parametrize("is_a_card", [False, True])
def test_an_elbow_swings_out_of_a_seat_or_a_card(is_a_card):
    (who,) = cast("man")
    y, z = np.mgrid[0.8:1.6:0.04, -0.5:0.5:0.04].reshape(2, -1)
    side = Surface(np.c_[0 * y, y, z], 0.04, np.tile([1.0, 0, 0], (len(y), 1)), is_a_card)
    hand = 'right_hand = { at = "waist", by = [0.1, 0, 0.1], elbow = [1, 0, -0.1] }'
    row = with_rows({Path("a.toml"): f"[a.who]\n{hand}\n[a.seat]\nplace = {{}}"})["a"]

    def elbow(x):
        tableau = enact(row, who, seat=Prop(0.1, 1.6, 1, surface=side), fixed={"seat": Placement(x)})
        return joints(who.skeleton, tableau.postures["who"])[who.skeleton.names.index("lowerarm_r")][0]

    free = elbow(-2)
    assert elbow(free + 0.01) > free + 0.03


@pytest.mark.parametrize("plant", ["flower", "bush"])
def test_a_cans_water_falls_from_the_spout_to_the_plant(plant):
    tableau, _ = staged(built_in()["water"], {"who": "man", "what": plant})
    (stream,) = tableau.lines
    assert stream.end[1] < stream.start[1] - 0.1
    assert np.hypot(stream.end[0] - tableau.placements["what"].x, stream.end[2] - tableau.placements["what"].z) < 0.05
    assert np.linalg.norm(np.subtract(stream.start, tableau.placements["tool"][:3])) < 0.5


@pytest.mark.parametrize(
    ("row", "nouns", "role"),
    [("give", {"what": "banana", "to": "girl"}, "what"), ("feed", {"what": "cow", "tool": "carrot"}, "tool")],
)
def test_a_long_thing_that_is_held_out_lies_across_the_view(row, nouns, role):
    tableau, members = staged(built_in()[row], {"who": "man", **nouns})
    thing = members[role].participant
    seen = np.array([rotation(tableau.view) @ on_stage(tableau, role, point) for point in thing.surface.points])
    assert np.ptp(seen[:, 0]) > 0.9 * max(thing.width, thing.depth)
