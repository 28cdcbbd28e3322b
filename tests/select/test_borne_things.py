"""A thing that is said to be at some part of a body is drawn there."""

import pytest
from toys import boxes

import scenec

NOSE, RIGHT_EAR, RIGHT_WRIST, RIGHT_KNEE, RIGHT_ANKLE = 0, 4, 10, 14, 16


@pytest.mark.parametrize(
    ("text", "thing", "joint"),
    [
        ("A boy has a bandage on his knee.", "bandage1", RIGHT_KNEE),
        pytest.param("A girl has a butterfly on her nose.", "butterfly1", NOSE, marks=pytest.mark.slow),
        pytest.param("A man has a pencil behind his ear.", "pencil1", RIGHT_EAR, marks=pytest.mark.slow),
        pytest.param("A ladybird is on a girl's finger.", "ladybird1", RIGHT_WRIST, marks=pytest.mark.slow),
        pytest.param("A ball is on a boy's foot.", "ball1", RIGHT_ANKLE, marks=pytest.mark.slow),
        pytest.param("A boy has a lollipop in his mouth.", "lollipop1", NOSE, marks=pytest.mark.slow),
    ],
)
def test_it_is_at_that_part_of_a_person(text, thing, joint):
    result = scenec.compile(text=text)
    (person,) = (entry for entry in result.layout["objects"] if "keypoints" in entry)
    box, (x, y, _), reach = boxes(result.layout)[thing], person["keypoints"][joint], 0.06 * person["box"][3]
    assert box.left - reach < x < box.right + reach and box.top - reach < y < box.foot + reach
    assert result.warnings == ()


def test_a_butterfly_on_a_dogs_nose_is_at_its_very_front():
    result = scenec.compile(text="A butterfly is on a dog's nose.")
    dog, butterfly = (boxes(result.layout)[name] for name in ("dog1", "butterfly1"))
    assert abs(butterfly.x - dog.x) > 0.38 * dog.width and result.warnings == ()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "count"), [("A mouse sits on the cat's tail.", 1), ("A dog has a hat on its head.", 0)]
)
def test_only_a_part_that_cannot_bear_it_is_a_warning(text, count):
    result = scenec.compile(text=text)
    _ = result.placement
    assert len(result.warnings) == count
