import numpy as np
import pytest

from scenec.knowledge.actions import built_in
from scenec.knowledge.actions.contacts import hands_of
from scenec.stage.acting import solver
from scenec.stage.acting.anatomy import anatomy_of
from scenec.stage.acting.flesh import flesh_of
from scenec.stage.acting.untangling import Faults
from scenec.stage.figures.skeleton import at_rest
from scenec.stage.figures.state import FigureState
from tools.actions.examples import examples_of, member, staged
from tools.actions.overlaps import casts, loose_hands, overlaps

STYLES = ["starter", "clipart"]
SLIGHT, PLAIN = 0.01, 0.03  # metres, beyond what flesh and cloth give
IN_A_DOORSTEP = 0.02  # metres more for a foot, since the solver has few points on a house's step


def deepest(row, cast, style):
    scene = staged(row, cast, style)
    found = overlaps(*scene) if scene else []
    return max((each.excess - IN_A_DOORSTEP * each.member.startswith("foot") for each in found), default=0)


@pytest.mark.slow
@pytest.mark.parametrize("style", STYLES)
def test_no_body_passes_through_anything_in_any_row(style):
    found = {(row.name, *cast.values()): deepest(row, cast, style) for row, cast in casts(built_in().added)}
    assert len(found) > 1500
    assert [cast for cast, metres in found.items() if metres > PLAIN] == []
    assert sum(metres > SLIGHT for metres in found.values()) < len(found) / 100


# These hold feed, a lead or a tape, touch one who is not in the row, or stop short of a second hand's work.
TOUCH_NOTHING = {
    "sprinkle", "bandage-leg", "sprinkle-into",
    "bandage", "measure", "feed-bird", "feed-tall", "be-pulled", "motorcycle-pillion", "wash-bather", "open-car-door",
    "close-car-door", "hang-washing", "build-with-sand", "open-lid",
}  # fmt: skip


@pytest.mark.slow
@pytest.mark.parametrize("style", STYLES)
def test_a_hand_that_need_not_reach_its_spot_still_lands(style):
    rows = (built_in()[name] for name in built_in().added if name not in TOUCH_NOTHING)
    rows = (row for row in rows if any(hand.toward for part in row.parts.values() for hand in hands_of(part).values()))
    scenes = (staged(row, cast, style) for row in rows if row.examples for cast in examples_of(row))
    scenes = (scene for scene in scenes if scene and scene[0].action not in TOUCH_NOTHING)
    gaps = [metres for scene in scenes for metres in loose_hands(*scene).values()]
    assert len(gaps) > 150
    assert np.mean(np.greater(gaps, 0.045)) < 0.08


@pytest.mark.parametrize(
    ("row", "cast"),
    [
        ("wash-large-animal", {"who": "girl", "what": "cow"}),
        ("close", {"who": "girl", "what": "refrigerator"}),
        ("hug-seated", {"who": "girl", "what": "boy", "seat": "bench"}),
    ],
)
@pytest.mark.mostly_slow
def test_a_body_is_taken_out_of_an_animal_a_thing_and_a_person(row, cast, monkeypatch):
    assert deepest(built_in()[row], cast, "clipart") < SLIGHT
    monkeypatch.setattr(solver, "untangle", lambda *_: Faults(0))
    assert deepest(built_in()[row], cast, "clipart") > PLAIN


def test_the_air_in_a_tent_is_not_solid():
    tent = member("tent", "clipart").participant
    (hollow,) = (space for space in tent.spaces if space.kind == "hollow")
    assert tent.surface.depths(np.add([hollow.low], hollow.high) / 2, 0.05)[0] < 0


@pytest.mark.parametrize(("style", "body"), [("starter", "man"), ("clipart", "toddler")])
def test_the_balls_fill_a_body_and_stay_within_it(style, body):
    person = member(body, style)
    skeleton, rest = person.participant.skeleton, at_rest(person.participant.skeleton)
    flesh, stature = flesh_of(anatomy_of(skeleton)), anatomy_of(skeleton).stature
    skin = FigureState(person.figure, person.source, rest).mesh.points[::7]
    outside = (np.linalg.norm(skin[:, None] - flesh.centres(skeleton.heads, rest.turns), axis=2) - flesh.radii).min(1)
    assert np.median(outside) < 0.025 * stature
    assert np.quantile(outside, 0.02) > -0.015 * stature
