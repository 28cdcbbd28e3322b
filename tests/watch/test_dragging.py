"""An edit changes what was asked and nothing else, or it is refused with a reason and a way on."""

import io

import numpy as np
import pytest
from PIL import Image

from scenec.apps.cli.main import main
from scenec.layout.lock import read_lock

pytestmark = pytest.mark.slow

SHEEPDOG = "Three sheep graze in a meadow. A dog sits to their left and watches them.\n"
BENCH = "zoom 60%\nobject cat1: cat\nobject bench1: bench\nsetting park\ncat1 on bench1\n"
CAMERA = "camera view"


def moved(before, after):
    return {name for name in before if before[name] != after[name]}


@pytest.fixture
def meadow(start):
    return start(SHEEPDOG, "meadow.txt")


def test_only_what_is_dragged_moves_and_a_compile_agrees(meadow):
    view = read_lock(meadow.lock).view
    for name, right, down in [("dog1", -3, 0), ("dog1", -2, 14), ("sheep1[2]", 2, 9), ("sheep1[1]", 0, 5)]:
        before, (x, y) = meadow.boxes(), meadow.foot(name)
        assert meadow.drag(name, right, down)[0] == 200
        assert moved(before, meadow.boxes()) == {name}
        assert meadow.foot(name) == pytest.approx((x + right, y + down), abs=0.7)
    assert read_lock(meadow.lock).view == view
    assert {"at[1]", "at[2]"} == meadow.state["pins"]["sheep1"].keys() - {"count", "action"}
    assert main(["compile", str(meadow.path), "--locked"]) == 0
    assert not meadow.save(SHEEPDOG + "The sheep are white.\n")["failed"] and "at[2]" in meadow.scene.read_text()


def test_a_drop_that_breaks_a_relation_is_refused_and_the_relation_may_be_dropped(meadow):
    files, (_, y) = meadow.files(), meadow.foot("dog1")
    status, message = meadow.pin("dog1", at=[85, y + 16])
    assert status == 409 and "“dog left of sheep”" in message and meadow.files() == files
    before = meadow.boxes()
    assert meadow.accept("drop")[0] == 200 and moved(before, meadow.boxes()) == {"dog1"}
    assert "\ndog1 left of sheep1" not in meadow.scene.read_text() and not meadow.state["failed"]
    assert meadow.act("accept", offer=1)[0] == 409
    meadow.act("undo")
    assert meadow.files() == files


def test_a_row_moves_as_one(start):
    row = start("zoom 70%\nregion grass\nobject duck1: duck (count: 4, arrange: row)\n")
    feet, (x, y) = {name: row.foot(name) for name in row.members()}, row.state["picture"]["objects"][0]["foot"]
    assert row.pin("duck1", "duck1[3]", at=[x + 4, y])[0] == 200
    assert [row.foot(name)[0] - foot[0] for name, foot in feet.items()] == pytest.approx([4] * 4, abs=1.5)


def test_the_others_make_way_if_the_user_says_so(start):
    row = start("zoom 50%\nregion grass\nobject dog1: dog\nobject cat1: cat\ndog1 left of cat1\n")
    assert row.pin("dog1", at=list(row.foot("cat1")))[0] == 409
    assert row.accept("others")[0] == 200 and row.foot("dog1")[0] < row.foot("cat1")[0]


def test_a_cat_slides_along_its_bench_and_leaves_it_only_when_asked(start):
    park = start(BENCH)
    before, (x, _) = park.boxes(), park.foot("cat1")
    left, top, width, height = before["bench1"]
    assert park.drag("cat1", 6 if x < left + width / 2 else -6, -4)[0] == 200
    assert moved(before, park.boxes()) == {"cat1"} and abs(park.foot("cat1")[0] - x) == pytest.approx(6, abs=2)
    assert park.boxes()["cat1"][3] == pytest.approx(before["cat1"][3], rel=0.15)
    status, message = park.pin("cat1", at=[x, min(top + height + 10, 99)])
    assert status == 409 and "“cat on bench”" in message
    assert park.accept("drop")[0] == 200 and read_lock(park.lock).objects["cat1"].footing == "land"
    assert park.boxes()["bench1"] == before["bench1"]


@pytest.mark.parametrize("text", [SHEEPDOG, "A cat is on a chair in the living room.\n"])
def test_things_keep_their_place_and_size_on_another_background(start, text):
    preview = start(text, "a.txt")
    before = preview.boxes()
    others = [choice for choice in preview.choices("background")["strip"] if not choice["drawn"]][:2]
    assert others
    for choice in others:
        assert preview.pin("background", **choice["pins"])[0] == 200
        assert preview.state["picture"]["background"] == choice["name"]
        for name, box in preview.boxes().items():
            # Another lens and height change a box by a little of its size.
            assert box == pytest.approx(before[name], abs=max(2.5, 0.12 * before[name][3])), choice["name"]


def test_the_camera_takes_pins_along(meadow):
    meadow.drag("dog1", 0, 5)
    files, before = meadow.files(), meadow.boxes()
    assert meadow.pin(CAMERA, zoom=64)[0] == 200 and "\nzoom 64%\n" in meadow.scene.read_text()
    for name, box in meadow.boxes().items():
        assert box[3] / before[name][3] == pytest.approx(0.64, abs=0.03)
    meadow.act("undo")
    assert meadow.files() == files


def test_a_persons_look_action_face_and_turn_are_one_attribute_each(start):
    girl = start("A girl waves.\n", "girl.txt")
    files, words = girl.files(), girl.choices("girl1")["words"]
    assert "clapping" in words["action"] and "sad" in words["expression"]
    digests = {girl.state["picture"]["digest"]}
    for pins in ({"look": 3}, {"action": "clapping"}, {"expression": "sad"}, {"turn": -40}):
        assert girl.pin("girl1", **pins)[0] == 200
        digests.add(girl.state["picture"]["digest"])
    line = "object girl1: girl (action: clapping, expression: sad, turn: -40, look: 3)"
    assert set(girl.scene.read_text().splitlines()) - set(files["girl.scene"].decode().splitlines()) == {line}
    assert len(digests) == 5 and [c["name"] for c in girl.choices("girl1")["strip"] if c["drawn"]] == ["look 3"]
    for _ in range(4):
        girl.act("undo")
    assert girl.files() == files


def test_those_who_share_an_action_turn_together(start):
    reader = start("A man reads a book on a chair.\n", "a.txt")
    before = read_lock(reader.lock).objects
    assert reader.pin("man1", turn=round(before["man1"].turn) - 60)[0] == 200
    after = read_lock(reader.lock).objects
    assert [(before[name].turn - after[name].turn) % 360 for name in after] == pytest.approx([60] * 3, abs=1)


def test_the_strip_for_a_red_car_shows_red_cars(start):
    street = start("object car1: car (color: red)\n")
    for choice in street.choices("car1")["strip"][-3:]:
        image = Image.open(io.BytesIO(street.of_picture("thumbnail", owner="car1", name=choice["name"])[2]))
        red, green, blue, alpha = np.moveaxis(np.asarray(image, dtype=int), 2, 0)
        assert (red > 1.6 * np.maximum(green, blue))[alpha == 255].mean() > 0.2, choice["name"]


def test_a_warning_stays_on_its_words_after_a_drag(start):
    dog = start("A dog is zorbling on the grass.\n", "a.txt")
    assert dog.drag("dog1", 2, 0)[0] == 200 and dog.state["diagnostics"]
    assert {place["file"] for found in dog.state["diagnostics"] for place in found["places"]} == {"a.txt"}


def test_a_bad_pin_found_at_the_start_has_a_way_back(start):
    broken = start("object a: dog (at: 90% 80%)\nobject b: cat (at: 10% 80%)\na left of b\n")
    assert broken.state["picture"] is None
    assert broken.act(**broken.state["remedies"][0]["action"])[0] == 200 and broken.state["picture"]


def test_deleting_the_sentence_about_a_changed_thing_has_a_way_on(start):
    two = start("A dog is on the grass. A girl waves.\n", "a.txt")
    two.pin("girl1", expression="sad", look=2)
    (remedy,) = two.save("A dog is on the grass.\n")["remedies"]
    assert two.act(**remedy["action"])[0] == 200 and list(two.members()) == ["dog1"]
