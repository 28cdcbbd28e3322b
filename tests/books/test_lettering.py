import numpy as np
import pytest

import scenec
from scenec.base.sources import text_source
from scenec.edits.diff import differences
from scenec.syntax import parse, print_scene


def scene(text):
    return parse(text_source("a.scene", text))


@pytest.mark.slow
def test_a_bubble_points_at_its_speaker_and_no_words_cover_a_face():
    people = "object man1: man\nobject girl1: girl\nobject boy1: boy\ncanvas 400 x 300\n"
    words = 'bubble girl1 "Where are you two going?"\nbubble boy1 "Home."\ncaption "Late"\nlabel man1 "Dad"\n'
    layout = scenec.compile(text=people + words).layout
    faces = {thing["id"]: np.array(thing["keypoints"])[:5, :2] for thing in layout["objects"]}
    assert len(layout["lettering"]) == 4
    for lettering in layout["lettering"]:
        corner, size = np.reshape(lettering["box"], (2, 2))
        assert not any(((corner <= face) & (face <= corner + size)).all(axis=1).any() for face in faces.values())
        if lettering["kind"] == "bubble":
            assert min(faces, key=lambda name: np.linalg.norm(faces[name][0] - lettering["tip"])) == lettering["object"]


@pytest.mark.slow
def test_a_child_beside_a_cows_head_has_room_to_speak():
    text = 'object boy1: boy\nobject cow1: cow (name: "Bo")\nboy1 "petting" cow1\nbubble boy1 "Thank you, Bo!"\n'
    assert [each["object"] for each in scenec.compile(text=text).layout["lettering"]] == ["boy1"]


def test_words_change_only_their_own_pixels():
    plain, lettered = (
        scenec.compile(text="object cat1: cat\n" + more, style="boxes", size=(200, 150))
        for more in ("", 'caption "Tom"')
    )
    x, y, width, height = lettered.layout["lettering"][0]["box"]
    rows, columns = np.nonzero((plain.pixels != lettered.pixels).any(axis=2))
    assert np.allclose([columns.min(), rows.min(), columns.max(), rows.max()], [x, y, x + width, y + height], atol=3)


def test_they_are_printed_as_written_and_their_words_are_still_names():
    text = 'scene 1\n\nobject bubble: ball\nobject label: cat\n\nlabel on bubble\nbubble label "Say \\"Hi\\" # Now"\n'
    assert print_scene(scene(text)) == text
    (change,) = differences(scene(text), scene(text.replace("Now", "Later")))
    assert change.subject == "label" and change.text.startswith("bubble now")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('bubble "Hi"', "needs the name of one object"),
        ('caption cat1 "Hi"', "belongs to no object"),
        ('label dog1 "Hi"', "nothing is called 'dog1'"),
        ('bubble cat1 " "', "is empty"),
        ('bubble cat1 "a"\nbubble cat1 "b"', "has two bubbles"),
        (f'caption "{"a" * 501}"', "the limit is 500"),
    ],
)
def test_mistakes_are_named(line, message):
    with pytest.raises(scenec.SceneError, match=message):
        scenec.compile(text=f"object cat1: cat\n{line}")
