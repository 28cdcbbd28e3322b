"""People are cut at the thigh where something small in their hands is what the picture is about."""

import pytest
from toys import boxes, compiled

from scenec.driver.compiler import Compilation

EGG = "object boy1: boy; object egg1: egg; boy1 holding egg1"


def cut(result):
    return {entry["id"] for entry in result.layout["objects"] if "in_frame" in entry}


def test_a_small_thing_is_shown_larger_with_the_face_and_hands_and_the_lock_keeps_that():
    close, whole = compiled(EGG), compiled(EGG.replace(": boy", ": boy (visible: 50%)"))
    assert (cut(close), cut(whole), close.warnings) == ({"boy1"}, set(), ())
    assert boxes(close.layout)["egg1"].height > 1.5 * boxes(whole.layout)["egg1"].height
    (keypoints,) = (entry["keypoints"] for entry in close.layout["objects"] if "keypoints" in entry)
    assert all(seen for _, _, seen in keypoints[:13]) and not any(seen for _, _, seen in keypoints[15:])
    assert Compilation(close.input, lock=close.lock).lock == close.lock


@pytest.mark.parametrize(
    "text",
    [
        EGG + "; object boot1: boot (color: red); boy1 wearing boot1",
        EGG.replace(": boy", ": boy (pose: walking)"),
        EGG + "; object dog1: dog",
        EGG + "; background white",
        EGG.replace(": egg", ": suitcase"),
    ],
)
@pytest.mark.slow
def test_people_are_whole_where_their_legs_or_the_ground_tell_something(text):
    assert not cut(compiled(text))


@pytest.mark.slow
def test_the_legs_come_back_once_something_is_said_of_them():
    walking = compiled(EGG.replace(": boy", ": boy (pose: walking)")).input
    assert not cut(Compilation(walking, lock=compiled(EGG).lock))


@pytest.mark.slow
def test_for_a_newcomer_the_camera_draws_back_and_nothing_moves_on_the_stage():
    close = compiled(EGG).lock
    result = Compilation(compiled(EGG + "; object dog1: dog; dog1 near boy1").input, lock=close)
    assert not cut(result) and result.lock.view.asset == close.view.asset
    assert all(result.lock.objects[name].at == old.at for name, old in close.objects.items())
    assert Compilation(result.input, lock=result.lock).lock == result.lock
