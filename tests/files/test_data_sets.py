import shutil
from pathlib import Path

import pytest
from PIL import Image

MINE = b"the user's own work\n"
AS_RELEASED = ("--val", 0.4, "--yolo", "--image-format", "jpg")


def generate(cli, *options, count=2):
    return cli("generate", "a.scene", "--out-dir", "set", "--count", count, "--workers", 1, *options)


def flipped(content):
    return content[:-200] + bytes([content[-200] ^ 1]) + content[-199:]


@pytest.mark.parametrize("name", ["train.txt", "val.txt", "credits.txt"])
def test_an_input_in_the_folder_is_refused_before_anything_is_drawn(cli, name):
    cli.write(name, "A dog.\n")
    run = cli("generate", name, "--out-dir", ".", "--val", 0.5, "--yolo")
    assert (run.status, "an input" in run.err, cli.files()) == (1, True, {name: b"A dog.\n"})


def test_what_the_user_added_or_edited_stays_and_the_rest_is_brought_up_to_date(small):
    generate(small)
    added = ["data.yaml", "labels/000001.txt", "images/000003.png", "scenes/000004.scene", "images/NOTES.md"]
    for name in (*added, "captions.json", "sheet.jpg", "scenes/000001.scene"):
        small.write(f"set/{name}", MINE)
    Image.new("RGB", (96, 72)).save("set/images/000002.png")
    small.append("set/credits.txt", "And thanks to my sister.")
    before = small.files()
    run = generate(small, "--yolo", count=4)
    kept = (*added, "captions.json", "sheet.jpg", "scenes/000001.scene", "images/000002.png", "credits.txt")
    assert [name for name in kept if small.files()[f"set/{name}"] != before[f"set/{name}"]] == []
    assert [image["id"] for image in small.json("set/annotations.json")["images"]] == [1, 2, 4]
    assert (run.status, "data.yaml:1:1: error" in run.err, "000002.png:1:1: warning" in run.err) == (1, True, True)


def test_an_edit_to_a_file_that_is_not_out_of_date_is_no_error(small):
    generate(small, "--yolo")
    small.append("set/data.yaml", "path: /data")
    assert generate(small, "--yolo", count=3).status == 0
    assert "path: /data" in small.text("set/data.yaml")


@pytest.mark.parametrize("form", [pytest.param("png", marks=pytest.mark.slow), "jpg"])
@pytest.mark.slow
def test_resuming_makes_each_damaged_file_again(small, form):
    options = "--yolo", "--image-format", form
    generate(small, *options, count=7)
    whole = small.files()
    harms = [
        lambda old: b"",
        lambda old: old[: len(old) // 2],
        lambda old: bytes(len(old)),
        flipped,
        lambda old: b"garbage",
        lambda old: whole[f"set/images/000007.{form}"],
    ]
    harmed = {f"images/{number:06}.{form}": harm for number, harm in enumerate(harms, 1)}
    harmed |= {f"labels/{number:06}.txt": harm for number, harm in enumerate(harms[:3], 1)}
    harmed |= dict.fromkeys(("annotations.json", "sheet.jpg", ".records/000007.json"), harms[1])
    harmed |= {"scenes/000001.scene.lock": harms[0]}
    for name, harm in harmed.items():
        small.write(f"set/{name}", harm(whole[f"set/{name}"]))
    assert generate(small, *options, count=7).status == 0
    assert {name: content for name, content in small.files().items() if "damaged/" not in name} == whole
    assert small.files()[f"set/damaged/images/000005.{form}"] == b"garbage"


def test_a_picture_compiled_from_its_edited_scene_stays(small):
    generate(small)
    small.append("set/scenes/000001.scene", "time night")
    small.ok("compile", "set/scenes/000001.scene", "--out-dir", "set/images")
    night = small.files()["set/images/000001.png"]
    assert (generate(small).status, small.files()["set/images/000001.png"]) == (0, night)


def test_a_record_with_nan_is_drawn_again(small):
    generate(small)
    whole = small.files()
    small.edit("set/.records/000001.json", '"area": ', '"area": NaN, "was": ')
    assert (generate(small).status, small.files()) == (0, whole)


@pytest.mark.parametrize("name", ["images", "annotations.json", ".records"])
def test_no_link_leads_a_data_set_out_of_the_project(small, name):
    generate(small)
    Path("set", name).symlink_to(Path(shutil.move(f"set/{name}", "..")).resolve())
    before = small.files()
    assert ("out of the project" in generate(small, count=3).err, small.files()) == (True, before)


def test_a_link_within_the_project_is_written_through(small):
    generate(small)
    Path("set/annotations.json").symlink_to(Path(shutil.move("set/annotations.json", ".")).resolve())
    assert generate(small, count=3).status == 0
    assert Path("set/annotations.json").is_symlink() and len(small.json("annotations.json")["images"]) == 3


@pytest.mark.slow
def test_a_data_set_of_the_first_release_grows_without_fuss(released):
    first = released.files()["set/images/000001.jpg"]
    released.write("set/images/000002.jpg", b"")
    run = generate(released, *AS_RELEASED, count=5)
    assert (run.status, "error" in run.err or "warning" in run.err) == (0, False)
    assert released.files()["set/images/000001.jpg"] == first and released.files()["set/images/000002.jpg"]
    assert len(released.json("set/captions.json")["images"]) == 5
    released.ok("compile", "set/scenes/000002.scene", "-o", "again.jpg", "--locked")
    assert released.files()["again.jpg"] == released.files()["set/images/000002.jpg"]


def test_edits_to_a_data_set_of_the_first_release_stay(released):
    released.edit("set/annotations.json", '"iscrowd": 0', '"iscrowd": 1')
    released.write("set/labels/000001.txt", "0 0.5 0.5 0.1 0.1\n")
    before = released.files()
    run = generate(released, *AS_RELEASED, count=4)
    assert (run.status, run.err.count("error")) == (1, 1)  # the label is not out of date
    assert all(released.files()[name] == before[name] for name in ("set/annotations.json", "set/labels/000001.txt"))
