import io

import pytest
from PIL import Image

from scenec.layout.lock import read_lock

ROOM = """\
canvas 320 x 240
object table1: table
object cup1: cup (count: 2)
object chair1: chair (count: 2)
object cat1: cat
cup1 on table1
cat1 on chair1[1]
"""


@pytest.fixture
def room(start):
    return start(ROOM)


def drag(preview, owner, right, down):
    x, y = next(thing["foot"] for thing in preview.state["picture"]["objects"] if thing["id"] == owner)
    assert preview.pin(owner, at=[x + right, y + down])[0] == 200


@pytest.mark.slow
def test_the_strip_shows_solids_and_swaps_them(room):
    drawn = room.members()["table1"]["asset"]
    other = next(c["name"] for c in room.choices("table1")["strip"] if "solid" in c["name"] and c["name"] != drawn)
    thumbnail = Image.open(io.BytesIO(room.of_picture("thumbnail", owner="table1", name=other)[2]))
    assert (thumbnail.mode, thumbnail.getchannel("A").getextrema()) == ("RGBA", (0, 255))
    room.pin("table1", asset=other)
    assert room.members()["table1"]["asset"] == other


@pytest.mark.parametrize(
    ("owner", "down", "carried"),
    [
        ("table1", 1, ["table1", "cup1[1]", "cup1[2]"]),
        ("chair1", 1, ["chair1[1]", "chair1[2]", "cat1"]),
        ("cup1", 0, ["cup1[1]", "cup1[2]"]),
    ],
)
@pytest.mark.slow
def test_a_drag_moves_a_thing_with_all_that_is_on_it(room, owner, down, carried):
    drag(room, owner, 0, 0)  # a group's first pin gathers it
    before, files = {name: room.foot(name) for name in room.members()}, room.files()
    drag(room, owner, 1.5, down)
    for name in carried:
        assert room.foot(name)[0] - before[name][0] == pytest.approx(1.5, abs=1), name
    room.act("undo")
    assert room.files() == files


@pytest.mark.slow
def test_a_resized_table_keeps_its_cups_on_top(room):
    def cup_over_top():
        lines = read_lock(room.lock).objects
        return lines["cup1[1]"].at[1] / lines["table1"].scale

    before, height = cup_over_top(), round(0.85 * room.members()["table1"]["box"][3])
    room.pin("table1", height=height)
    assert room.members()["table1"]["box"][3] == pytest.approx(height, abs=1)
    assert cup_over_top() == pytest.approx(before, abs=0.005)


@pytest.mark.slow
@pytest.mark.parametrize("change", ["move", "resize"])
def test_the_pins_of_what_is_on_a_thing_follow_it(start, change):
    room = start("canvas 320 x 240\nobject table1: table\nobject cat1: cat\ncat1 on table1\n")
    drag(room, "cat1", 1, 0)
    files, foot = room.files(), room.foot("cat1")
    if change == "move":
        drag(room, "table1", 4, -3)
    else:
        room.pin("table1", height=round(0.8 * room.members()["table1"]["box"][3]))
    assert not room.server.watcher.outcome.failed
    pin = [float(share.strip("%")) for share in room.state["pins"]["cat1"]["at"].split()]
    assert room.foot("cat1") == pytest.approx(pin, abs=0.7)
    assert room.foot("cat1") != pytest.approx(foot, abs=1)
    room.act("undo")
    assert room.files() == files
