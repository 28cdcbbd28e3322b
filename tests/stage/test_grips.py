import numpy as np
import pytest

from scenec.knowledge.actions import built_in
from scenec.stage.acting.rotations import rotation
from scenec.stage.figures.skeleton import joints, posed_marks
from tools.actions.examples import staged

FINGERS = ("index", "middle", "ring", "pinky")


def hand_and_thing(row, thing, side="r", style="starter", who="woman"):
    """The palm and the fingertips in the thing's frame, and the thing."""
    tableau, members = staged(built_in()[row], {"who": who, "what": thing}, style)
    skeleton, posture, place = members["who"].participant.skeleton, tableau.postures["who"], tableau.placements["what"]
    bones = [skeleton.names.index(f"{finger}_03_{side}") for finger in FINGERS]
    tips = joints(skeleton, posture)[bones] + np.einsum(
        "bij,bj->bi", posture.turns[bones], (skeleton.tails - skeleton.heads)[bones]
    )
    points = np.vstack([posed_marks(skeleton, posture)[f"palm_{side}"], tips])
    points = (points - place[:3]) @ rotation(place.turn) @ place.tilt
    return points[0], points[1:], members["what"].participant


@pytest.mark.parametrize("thing", ["tennis racket", "umbrella", "bottle"])
def test_a_handle_lies_between_the_palm_and_the_fingertips(thing):
    palm, tips, prop = hand_and_thing("hold", thing)
    middle = prop.surface.about(palm, 0.06).points.mean(axis=0)
    assert np.abs(prop.surface.distances(np.vstack([palm, tips[1]]))).max() < 0.025
    assert (palm - middle) @ (tips[1] - middle) < 0.5 * np.linalg.norm(palm - middle) * np.linalg.norm(tips[1] - middle)


@pytest.mark.parametrize(("thing", "who"), [("box", "woman"), ("basketball", "girl")])
def test_the_palm_and_fingers_lie_on_what_is_carried(thing, who):
    palm, tips, prop = hand_and_thing("carry", thing, who=who)
    distances = prop.surface.distances(np.vstack([palm, tips]))
    assert distances.min() > -0.005
    assert np.median(distances) < 0.02


def test_a_hand_finds_a_handle_that_is_not_over_the_middle():
    palm, _, bucket = hand_and_thing("hold", "bucket")
    assert abs(bucket.surface.distances(palm[None])[0]) < 0.025


@pytest.mark.parametrize("side", "lr")
def test_both_hands_are_in_front_of_a_hugged_card(side):
    tableau, members = staged(built_in()["cuddle"], {"who": "girl", "what": "teddy bear"}, "clipart")
    assert members["what"].participant.is_flat
    palm = posed_marks(members["who"].participant.skeleton, tableau.postures["who"])[f"palm_{side}"]
    assert (rotation(tableau.view) @ (palm - tableau.placements["what"][:3]))[2] > 0.01


def test_a_shirt_lies_flat_on_the_board_to_be_ironed():
    tableau, members = staged(built_in()["iron"], {"who": "woman", "what": "shirt"})
    shirt, place = members["what"].participant, tableau.placements["what"]
    heights = shirt.surface.points @ place.tilt[1] + place.y
    assert np.ptp(heights) < 0.1 < shirt.height
    assert heights.min() == pytest.approx(members["site"].participant.spaces[0].low[1], abs=0.01)


def test_a_rider_stays_on_the_saddle_of_a_bicycle_in_the_air():
    tableau, _ = staged(built_in()["cycle-jump"], {"who": "boy", "what": "motorcycle"})
    assert abs(tableau.placements["what"].x) < 0.03
