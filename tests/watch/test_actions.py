import io

import pytest
from PIL import Image

from scenec.apps.watch import files
from scenec.driver.compiler import Options
from scenec.layout.lock import read_lock
from scenec.syntax.editing.pins import CannotEdit


def other_choice(preview, owner, drawn):
    return next(c["name"] for c in preview.choices(owner)["strip"] if "asset" in c["pins"] and c["name"] != drawn)


@pytest.mark.slow
def test_moving_and_resizing_pin_one_line_and_undo_restores_every_byte(farm):
    before, text = farm.files(), farm.path.read_text()
    assert farm.pin("dog1", at=[20.04, 95]) == (200, "Done: move dog.")
    assert farm.foot("dog1") == pytest.approx((20, 95), abs=0.5)
    farm.pin("dog1", height=17.5)
    assert farm.members()["dog1"]["box"][3] == pytest.approx(17.5, abs=0.5)
    assert farm.path.read_text() == text.replace("dog  #", "dog (at: 20% 95%, height: 17.5%)  #")
    after = farm.files()

    assert [farm.act("undo")[1] for _ in range(3)] == [
        "Undone: resize dog.",
        "Undone: move dog.",
        "there is nothing to undo",
    ]
    assert farm.files() == before
    assert [farm.act("redo")[0] for _ in range(3)] == [200, 200, 409]
    assert farm.files() == after


@pytest.mark.slow
def test_a_group_follows_even_a_short_drag(start):
    farm = start("canvas 480 x 360\nobject sheep1: sheep (count: 2, height: 15%, at: 50% 80%)\nsheep1 on grass\n")
    before = [farm.foot(name) for name in ("sheep1[1]", "sheep1[2]")]
    x, y = farm.state["picture"]["objects"][0]["foot"]
    farm.pin("sheep1", at=[x + 2, y + 1])
    for (x, y), name in zip(before, ("sheep1[1]", "sheep1[2]"), strict=True):
        assert farm.foot(name) == pytest.approx((x + 2, y + 1), abs=0.5)


@pytest.mark.slow
def test_choosing_from_the_strips(farm):
    text = farm.path.read_text()
    dog = other_choice(farm, "dog1", farm.members()["dog1"]["asset"])
    background = other_choice(farm, "background", farm.state["picture"]["background"])
    assert Image.open(io.BytesIO(farm.of_picture("thumbnail", owner="dog1", name=dog)[2])).mode == "RGBA"
    farm.pin("dog1", asset=dog)
    farm.pin("background", asset=background)
    assert (farm.members()["dog1"]["asset"], farm.state["picture"]["background"]) == (dog, background)
    expected = text.replace("dog  #", f'dog (asset: "{dog}")  #').replace("360\n", f'360\nbackground "{background}"\n')
    assert farm.path.read_text() == expected
    assert len(farm.choices("background")["strip"]) > 1  # a pin does not narrow the strip

    farm.act("reset", owner="dog1")
    farm.act("reset", owner="background")
    assert farm.path.read_text() == text


@pytest.mark.parametrize("owner", ["dog1", "background", pytest.param(None, marks=pytest.mark.slow)])
@pytest.mark.slow
def test_a_reroll_changes_only_the_lock_and_the_picture(farm, owner):
    before, lock = farm.files(), read_lock(farm.lock)
    assert farm.act("reroll", owner=owner) == (200, f"Done: reroll {(owner or 'everything').rstrip('1')}.")
    assert {name for name, content in farm.files().items() if content != before[name]} == {
        "farm.scene.lock",
        "farm.png",
    }
    new = read_lock(farm.lock)
    assert (new.view.asset != lock.view.asset) == (owner != "dog1")
    assert (new.objects["dog1"].asset != lock.objects["dog1"].asset) == (owner != "background")
    farm.act("undo")
    assert farm.files() == before


def test_a_reroll_that_fails_leaves_the_page_as_it_was(farm):
    assert farm.act("reroll", owner="cow1")[0] == 409
    assert not farm.state["failed"] and farm.state["undo"] is None


@pytest.mark.slow
def test_things_stay_put_while_an_option_keeps_the_lock_from_being_written(start):
    farm = start(options=Options(style="boxes"))
    before = farm.boxes()
    assert farm.drag("sheep1[1]", 0, 3)[0] == 200 and farm.boxes()["sheep1[1]"] != before["sheep1[1]"]
    assert farm.boxes()["dog1"] == before["dog1"] and not farm.lock.exists()
    assert farm.act("undo")[0] == 200 and farm.boxes() == before


@pytest.mark.slow
def test_actions_and_undo_keep_what_the_editor_saved_meanwhile(farm):
    text, home = farm.path.read_text(), farm.foot("dog1")
    farm.path.write_text(text + "# one\n")  # the page has not heard of this
    assert farm.act("pin", owner="dog1", pins={"at": [20, 95]}, seen={})[0] == 200
    pinned = text.replace("dog  #", "dog (at: 20% 95%)  #")
    assert farm.path.read_text() == pinned + "# one\n"

    farm.path.write_text(pinned.replace("the old one", "the good one") + "object ball1: ball\n")
    assert farm.act("undo")[0] == 200
    assert farm.path.read_text() == text.replace("the old one", "the good one") + "object ball1: ball\n"
    assert farm.foot("dog1") == home and "ball1" in farm.members()


@pytest.mark.slow
def test_a_pin_changed_in_the_editor_beats_the_page_and_its_undo(farm):
    farm.pin("dog1", at=[20, 95])
    edited = farm.path.read_text().replace("20% 95%", "25% 95%")
    farm.path.write_text(edited)
    reason = "the 'at' of dog1 was changed in the file meanwhile, so it is left as it is"
    assert farm.act("pin", owner="dog1", pins={"at": [30, 95]}, seen={"at": "20% 95%"}) == (409, reason)
    assert farm.act("undo") == (409, f"cannot undo 'move dog': {reason}")
    assert farm.path.read_text() == edited and farm.state["undo"] is None


def test_a_pin_that_breaks_the_scene_is_not_written(farm):
    before = farm.files()
    status, message = farm.pin("dog1", at=[50, 10], height=50)
    assert status == 409 and "taller than the room" in message
    assert farm.files() == before and not farm.state["failed"]


@pytest.mark.slow
def test_outputs_in_another_folder(start, tmp_path):
    farm = start(out_dir=tmp_path / "out")
    picture = (tmp_path / "out" / "farm.png").read_bytes()
    assert (farm.act("reroll", owner="dog1")[0], farm.act("undo")[0]) == (200, 200)
    assert (tmp_path / "out" / "farm.png").read_bytes() == picture and list(farm.files()) == ["farm.scene"]


def test_a_save_while_the_new_file_is_being_written_wins(tmp_path):
    path = tmp_path / "a.scene"
    path.write_bytes(b"old")

    def slowly():
        yield b"pinned"
        path.write_bytes(b"saved")

    with pytest.raises(CannotEdit, match="saved just now"):
        files.replace_unchanged(path, b"old", slowly())
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"saved"]


def test_links_and_permissions_are_respected(tmp_path):
    target, link = tmp_path / "a.scene", tmp_path / "link.scene"
    target.write_bytes(b"old")
    target.chmod(0o640)
    link.symlink_to(target)
    files.replace_unchanged(link, b"old", b"new")
    assert link.is_symlink() and (target.read_bytes(), target.stat().st_mode & 0o777) == (b"new", 0o640)
    target.chmod(0o440)
    with pytest.raises(CannotEdit, match="read-only"):
        files.replace_unchanged(link, b"new", b"newer")
