import json
import shutil
from pathlib import Path

import pytest
from PIL import Image
from toys import add_toy

from scenec.assets import index
from scenec.assets.library import starter_pack
from scenec.assets.reader import Pack
from scenec.assets.writer import write_index
from scenec.base import files
from scenec.importers.vendor import vendor

MINE = b"the user's own work\n"
IMPORT = ("pack", "import-photos", "shop", "--out", "pack", "--replace")
ROBOT = "canvas 96 x 72\nobject a: robot\n"
STRAYS = ["NOTES.md", "cutouts/NOTES.md", "cutouts/notes.json", "cutouts/robot-a.xcf", "index/cutouts/mine.tsv"]
STRAYS += ["index/README", "cutouts/drafts/x.webp", "struck/why.txt", "solids/plan.blend"]


@pytest.fixture(params=[1, 2], ids=["format 1", "format 2"])
def shop(request, released, monkeypatch):
    """A workspace with the pack of a robot and a crate, and the photos that it was imported from."""
    monkeypatch.setattr("scenec.importers.own.importer.has_extra", lambda: False)
    if request.param == 2:
        shutil.rmtree("pack")
        released.ok(*IMPORT)
    assert released.json("pack/pack.json")["format"] == request.param
    released.write("robot.scene", ROBOT)
    return released


def pack_files(cli):
    return {name[5:]: content for name, content in cli.files().items() if name.startswith("pack/")}


def draw(cli):
    return cli("compile", "robot.scene", "--pack", "pack", "--fresh")


def halve(path):
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])


def test_a_pack_opens_without_being_changed(shop):
    before = pack_files(shop)
    assert (draw(shop).status, pack_files(shop)) == (0, before)


@pytest.mark.parametrize("command", [IMPORT, ("pack", "remove", "pack")], ids=["import", "remove"])
@pytest.mark.mostly_slow
def test_what_the_user_added_or_changed_stays(shop, command):
    add_toy(Path("pack"), "own", "robot", "blue")
    shop.edit("pack/cutouts/robot-a.json", '"height": ', '"height": 1')
    for name in STRAYS:
        shop.write(f"pack/{name}", MINE)
    shop.write(".pack.old/mine", MINE)
    before = pack_files(shop)
    shutil.rmtree("shop/crate")
    shop.ok(*command)
    kept = [*STRAYS, *(f"cutouts/{name}{end}" for name in ("own", "robot-a") for end in (".json", ".webp"))]
    assert {name: pack_files(shop).get(name) for name in kept} == {name: before[name] for name in kept}
    assert [name for name in pack_files(shop) if "crate" in name] == []
    assert [path.name for path in Path().glob(".pack*")] == [".pack.old"]
    if command == IMPORT:
        assert sorted(entry.id for entry in Pack(Path("pack")).entries("robot")) == ["own", "robot-a"]


def test_a_retouched_picture_outlives_an_import_and_an_untouched_one_is_updated(shop):
    for name in ("pack/cutouts/robot-a.webp", "shop/robot/a.png", "shop/crate/a.png"):
        red, green, blue, alpha = Image.open(name).split()
        Image.merge("RGBA", (green, blue, red, alpha) if name[0] == "p" else (blue, red, green, alpha)).save(name)
    before = pack_files(shop)
    assert "you changed this asset" in shop.ok(*IMPORT).err
    changed = [name for name in before if name.endswith(".webp") and pack_files(shop)[name] != before[name]]
    assert changed == ["cutouts/crate-a.webp"]


def test_struck_and_corrected_assets_are_still_scenecs_own(shop):
    shop.ok("pack", "correct", "pack/robot-a", "facing=left")
    shop.ok("pack", "strike", "pack/crate-a")
    assert "you changed" not in shop.ok(*IMPORT).err
    shop.ok("pack", "remove", "pack")
    assert not Path("pack").exists()


def test_restoring_replaces_no_file(shop):
    shop.ok("pack", "strike", "pack/crate-a")
    shop.write("pack/cutouts/crate-a.webp", MINE)
    before = shop.files()
    assert (shop("pack", "restore", "pack/crate-a").status, shop.files()) == (1, before)


@pytest.mark.parametrize("stops_at", [1, 2, 3])
@pytest.mark.mostly_slow
def test_ctrl_c_while_the_packs_are_exchanged_loses_nothing(shop, monkeypatch, stops_at):
    shop.write("pack/cutouts/NOTES.md", MINE)
    move, moves = files.move, []

    def stopping(path, place):
        moves.append(path)
        if len(moves) == stops_at:
            raise KeyboardInterrupt
        move(path, place)

    monkeypatch.setattr(files, "move", stopping)
    assert (shop(*IMPORT).status, Pack(Path("pack")).nouns) == (130, {"robot", "crate"})
    shop.ok(*IMPORT)
    assert (pack_files(shop)["cutouts/NOTES.md"], list(Path().glob(".pack*"))) == (MINE, [])


DAMAGE = {
    "emptied": lambda path: path.write_bytes(b""),
    "cut short": halve,
    "missing": Path.unlink,
}


@pytest.mark.parametrize("harm", [pytest.param("emptied", marks=pytest.mark.slow), "cut short", "missing"])
@pytest.mark.parametrize(
    "name", ["pack.json", "index/cutouts/robot.tsv", "cutouts/robot-a.json", "cutouts/robot-a.webp"]
)
@pytest.mark.mostly_slow
def test_damage_is_an_error_that_says_how_to_repair_it(shop, name, harm):
    DAMAGE[harm](Path("pack", name))
    run = draw(shop)
    assert (run.status, "pack repair" in run.err, Path("robot.png").exists()) == (1, True, False)
    repaired = shop.ok("pack", "repair", "pack")
    if name.startswith("cutouts"):
        assert Pack(Path("pack")).nouns == {"crate"}
        assert harm == "missing" or "left out cutouts/robot-a" in repaired.err
        shop.ok(*IMPORT)
    assert Pack(Path("pack")).cutout(Pack(Path("pack")).entries("robot")[0].id).digest


@pytest.mark.parametrize("command", ["check robot.scene", "generate robot.scene --out-dir more --workers 1"])
def test_a_lost_index_stops_other_commands_too(shop, command):
    shutil.rmtree("pack/index")
    run = shop(*command.split(), "--pack", "pack")
    assert (run.status, "pack repair" in run.err) == (1, True)


@pytest.mark.parametrize("harm", ["emptied", "missing"])
def test_a_pack_of_which_only_the_manifest_is_left_is_an_error(shop, harm):
    for path in Path("pack").glob("*/**/*.*"):
        DAMAGE[harm](path)
    assert "pack repair" in draw(shop).err


def test_an_index_cut_between_lines_is_noticed(shop):
    add_toy(Path("pack"), "own", "robot", "blue")
    write_index(Path("pack"))
    shop.write("pack/index/cutouts/robot.tsv", shop.text("pack/index/cutouts/robot.tsv").split("\n")[0] + "\n")
    assert "pack repair" in draw(shop).err


def test_a_large_pack_without_checksums_is_sampled_and_not_listed(toy_pack, monkeypatch):
    monkeypatch.setattr(index, "_MOST_LISTED", 7)
    assert "robot" in Pack(toy_pack).nouns
    (toy_pack / "index" / "cutouts" / "robot.tsv").unlink()
    with pytest.raises(Exception, match=r"robot\.tsv"):
        _ = Pack(toy_pack).nouns


def test_a_checkout_with_other_line_ends_is_neither_damaged_nor_edited(shop):
    shop.ok("pack", "repair", "pack")
    for name, content in pack_files(shop).items():
        shop.write(f"pack/{name}", content if name.endswith(".webp") else content.replace(b"\n", b"\r\n"))
    assert draw(shop).status == 0
    shop.ok("pack", "remove", "pack")
    assert not Path("pack").exists()


@pytest.mark.parametrize("number", ["NaN", "Infinity", "-Infinity", "1e999"])
@pytest.mark.parametrize("key", ["height", "view"])
def test_a_record_with_a_number_that_is_not_finite_is_refused(released, key, number):
    record = released.json("pack/cutouts/robot-a.json") | {key: "?"}
    released.write("pack/cutouts/robot-a.json", json.dumps(record).replace('"?"', number))
    released.write("robot.scene", ROBOT)
    assert "not a finite number" in draw(released).err


@pytest.mark.parametrize("line", ["horizon = nan", "horizon = inf", "[regions]\ngrass = [[0, 0], [nan, 9], [9, 9]]"])
def test_a_sidecar_with_a_number_that_is_not_finite_is_refused(yard, line):
    yard.write("yard.toml", line)
    assert "not a finite number" in yard("compile", "a.scene").err


def test_an_index_that_links_to_another_file_is_not_written_through(shop):
    notes = shop.write("pack/NOTES.md", MINE)
    Path("pack/index/cutouts/robot.tsv").unlink()
    Path("pack/index/cutouts/robot.tsv").symlink_to(notes)
    assert (shop("pack", "strike", "pack/crate-a").status, notes.read_bytes()) == (1, MINE)


@pytest.mark.mostly_slow
def test_vendoring_keeps_credits_notices_and_what_the_manifest_says(shop):
    shop.write("pack/LICENSE.txt", MINE)
    shop.write("robot.scene", ROBOT + 'use "pack"\n')
    for author in ("First", "Second"):
        shop.ok("pack", "correct", "pack/robot-a", f"author={author}")
        shop.ok("compile", "robot.scene", "--emit", "layout")
        shop.ok("pack", "vendor", "robot.scene")
    source = shop.json("pack/pack.json")["source"]
    shutil.move("pack", "../away")
    shop.ok("compile", "robot.scene", "--emit", "credits")
    assert "pack/robot-a: Second; " in shop.text("robot.credits.txt") and "robot/a.png" in shop.text(
        "robot.credits.txt"
    )
    assert shop.files()["scenec-packs/pack/LICENSE.txt"] == MINE
    assert shop.json("scenec-packs/pack/pack.json")["source"] == source


def test_vendoring_again_keeps_an_edit_and_refuses_to_replace_a_picture(shop):
    shop.write("robot.scene", ROBOT + 'use "pack"\n')
    shop.ok("compile", "robot.scene", "--emit", "layout")
    shop.ok("pack", "vendor", "robot.scene")
    shop.edit("scenec-packs/pack/cutouts/robot-a.json", '"author": "', '"author": "Me')
    before = shop.files()
    assert (shop("pack", "vendor", "robot.scene").status, shop.files()) == (0, before)
    shop.write("scenec-packs/pack/cutouts/robot-a.webp", MINE)
    before = shop.files()
    assert (shop("pack", "vendor", "robot.scene").status, shop.files()) == (1, before)


@pytest.mark.mostly_slow
def test_vendoring_leaves_a_pack_that_lives_in_the_project_as_it_is(shop):
    files.move(Path("pack"), Path("scenec-packs/pack"))
    shop.write("robot.scene", ROBOT + 'use "pack"\n')
    shop.ok("compile", "robot.scene", "--emit", "layout")
    before = shop.files()
    shop.ok("pack", "vendor", "robot.scene")
    assert {name: shop.files()[name] for name in before} == before


@pytest.mark.parametrize("end", [".npz", ".json"])
def test_a_solid_is_vendored_whole_and_its_damage_is_found(cli, end):
    solid = starter_pack().solid(starter_pack().solid_entries("chair")[0].id)
    (folder,) = vendor([solid], cli.folder)
    copy = Pack(folder).solid(Pack(folder).solid_entries("chair")[0].id)
    assert (copy.digest, copy.record) == (solid.digest, solid.record)
    halve(folder / "solids" / f"{solid.record.id}{end}")
    assert f"left out solids/{solid.record.id}{end}" in cli.ok("pack", "repair", folder).err
    assert not Pack(folder).solid_nouns
    vendor([solid], cli.folder)
    assert Pack(folder).solid(solid.record.id).digest == solid.digest
