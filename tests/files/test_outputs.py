import io
import json
import re
import shutil
from importlib.util import find_spec
from pathlib import Path

import pytest
from PIL import Image, PngImagePlugin

import scenec
from scenec.driver import compiler
from scenec.outputs.names import EMIT_KINDS, SUFFIXES
from scenec.outputs.ownership import is_own_output

MINE = b"the user's own work\n"
KINDS = [kind for kind in EMIT_KINDS if kind != "scene"]
TINY = ("--size", "96x72")


def edits_of(content):
    """Yield an output as it might be after a person has changed it."""
    yield content + MINE
    if content.startswith((b"\x89PNG", b"\xff\xd8", b"RIFF")):
        picture, saved = Image.open(io.BytesIO(content)), io.BytesIO()
        notes = PngImagePlugin.PngInfo()  # editors carry the metadata over
        for key, text in getattr(picture, "text", {}).items():
            notes.add_text(key, text)
        picture.paste(picture.crop((20, 30, 70, 70)), (0, 0))
        picture.save(saved, picture.format, pnginfo=notes, exif=picture.getexif())
        yield saved.getvalue()
    elif content.startswith(b"{"):
        yield json.dumps(json.loads(content), indent=2).encode()
        yield content.replace(b'"cow"', b'"calf"')
    elif b"\0" not in content:
        yield content.replace(b"starter/", b"mine/", 1)


def test_every_kind_of_output_is_known_as_scenecs_own_until_it_is_edited(small):
    small.ok("compile", "a.scene", "--emit", ",".join(KINDS), "--explain")
    for path in (Path(f"a{SUFFIXES[kind]}") for kind in (*KINDS, "explanation")):
        assert is_own_output(path), path
        for edited in edits_of(path.read_bytes()):
            assert not is_own_output(small.write("edited", edited)), path


def test_line_ends_from_a_checkout_are_no_edit(small):
    small.ok("compile", "a.scene", "--emit", "graph,layout,coco,credits")
    for name in ("a.graph.json", "a.layout.json", "a.coco.json", "a.credits.txt"):
        small.edit(name, "\n", "\r\n")
    small.edit("a.scene", "cow", "dog")
    small.ok("compile", "a.scene", "--emit", "graph,layout,coco,credits")


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.mostly_slow
def test_a_foreign_file_stays_unless_forced(small, kind):
    name = small.write(f"a{SUFFIXES[kind]}", MINE).name
    before = small.files()
    for options in (("--emit", kind), ("-o", name)):
        assert "--force" in small("compile", "a.scene", *options).err
    assert small.files() == before
    small.ok("compile", "a.scene", "--emit", kind, "--force")
    assert small.files()[name] != MINE


def test_the_outputs_of_the_first_release_are_updated_without_fuss(released):
    before = released.files()
    released.append("a.scene", "object sheep1: sheep")
    released.ok("compile", "a.scene", "--emit", "graph,layout,image,jpg,credits,coco,masks")
    released.ok("pack", "sheet", "pack", "robot")
    outputs = [name for name in before if name.startswith(("a.", "pack.sheet"))]
    assert [name for name in outputs if released.files()[name] == before[name]] == []


@pytest.mark.parametrize(
    ("name", "edit"),
    [
        ("a.credits.txt", lambda old: old + b"Photo of the farm: me\n"),
        ("a.credits.txt", lambda old: old.replace(b": ", b": Retouched by me and ", 1)),
        ("a.coco.json", lambda old: json.dumps(json.loads(old)).encode()),
        ("a.layout.json", lambda old: old.replace(b'{\n "', b'{\n "note": 1,\n "')),
        ("a.masks.png", lambda old: old + MINE),
        ("a.png", lambda old: old + MINE),
    ],
)
def test_an_edited_output_of_the_first_release_is_not_scenecs_own(released, name, edit):
    assert not is_own_output(released.write(name, edit(released.files()[name])))


@pytest.mark.parametrize(
    "command",
    [
        "compile a.scene -o yard.jpg --force",
        "compile a.scene -o same.jpg --force",
        "compile a.scene -o yard.toml --emit credits --force",
        "compile a.scene -o a.scene.lock --emit credits --force",
        "compile a.scene -o b.scene.lock --emit graph --force",
        "compile a.scene -o model.npz --model model.npz --emit graph --force",
        "compile yard.scene a.scene --emit jpg --force",
        "compile b.scene --pack toys -o toys/backgrounds/yard.jpg --force",
        "compile b.scene --pack toys -o toys/cutouts/new.png",
        "diff b.scene a.scene --image yard.jpg",
        "pack sheet toys -o toys/cutouts/crate.webp",
        "pack sheet toys -o yard.jpg",
        "pack sheet toys -o a.scene",
    ],
)
@pytest.mark.mostly_slow
def test_no_option_lets_an_output_replace_an_input_or_a_source(yard, toy_pack, command):
    shutil.copytree(toy_pack, "toys")
    Path("same.jpg").hardlink_to("yard.jpg")
    for name in ("b.scene", "yard.scene"):
        yard.write(name, "canvas 96 x 72\nobject dog1: dog\n")
    yard.write("model.npz", MINE)
    yard.ok("compile", "b.scene", "--emit", "layout")
    before = yard.files()
    run = yard(*command.split())
    assert run.status and re.search("left as it is|never overwritten|source's own|same file", run.err), run.err
    assert {name: yard.files()[name] for name in before} == before


@pytest.mark.parametrize("force", [pytest.param((), marks=pytest.mark.slow), ("--force", "--fresh")])
@pytest.mark.parametrize("source", ["a.scene", "c.txt", "--text=A sheep."])
@pytest.mark.parametrize("owner", ["b.txt", "b.scene"])
@pytest.mark.mostly_slow
def test_another_sources_scene_and_lock_stay(small, owner, source, force):
    small.write(owner, "A dog." if owner == "b.txt" else "object dog1: dog\n")
    small.write("c.txt", "A horse.")
    small.ok("compile", owner, "--emit", "scene,layout")
    before = small.files()
    small("compile", source, "-o", "b.layout.json", *force)
    small("compile", source, "-o", "b.scene", "--emit", "scene,layout", *force)
    assert [small.files()[name] for name in ("b.scene", "b.scene.lock")] == [before["b.scene"], before["b.scene.lock"]]


def test_text_that_came_from_the_file_beside_the_output_is_no_other_source(cli):
    for text in ("A dog.", "A cow."):
        cli.write("b.txt", text + "\n")
        cli.ok("compile", "--text", text, "-o", "b.scene", "--emit", "scene")
    assert "cow1" in cli.text("b.scene")


def test_fresh_keeps_a_backup_of_what_was_no_lock(small):
    small.write("a.scene.lock", MINE)
    small.ok("compile", "a.scene", "--fresh", "--emit", "layout")
    assert small.files()["a.scene.lock.bak"] == MINE


def test_links_stay_and_their_files_are_written(cli):
    names = ["a.png", "a.scene", "a.scene.lock"]
    Path("site").mkdir()
    for name in names:
        Path(name).symlink_to(f"site/{name}")
    for noun in ("dog", "cow"):
        cli.write("a.txt", f"A {noun}.")
        cli.ok("compile", "a.txt", *TINY)
    cli.edit("a.scene", "object ", "object    ")
    cli.ok("fmt", "a.scene")
    assert all(Path(name).is_symlink() and b"cow" in cli.files()[f"site/{name}"] for name in names)


@pytest.mark.parametrize("target", ["../outside", "../missing", ".git/config", "loop"])
@pytest.mark.parametrize("name", ["a.graph.json", "a.scene", "a.scene.lock"])
def test_a_link_in_a_default_place_may_not_lead_out_of_the_project(cli, name, target):
    cli.write("a.txt", "A cow.")
    cli.write(".git/config", "")
    outside = cli.write("../outside", "")
    Path(name).symlink_to(name if target == "loop" else target)
    run = cli("compile", "a.txt", "--emit", "scene,graph,layout", "--force", "--fresh")
    assert (run.status, "internal error" in run.err) == (1, False)
    assert (outside.read_bytes(), cli.text(".git/config"), Path("../missing").exists()) == (b"", "", False)


def test_a_link_that_the_user_names_may_lead_anywhere(small):
    Path("out.graph.json").symlink_to("../elsewhere.json")
    small.ok("compile", "a.scene", "-o", "out.graph.json")
    assert "cow" in small.text("../elsewhere.json")


@pytest.mark.parametrize("name", ["yard.jpg", "yard.toml"])
def test_a_photo_or_its_sidecar_may_not_link_out_of_the_project(yard, name):
    Path(name).symlink_to(Path(shutil.move(name, "..")).resolve())
    assert "project" in yard("compile", "a.scene").err


@pytest.mark.parametrize("options", [(), ("--force",)])
@pytest.mark.parametrize("exists", [False, True])
def test_a_scene_saved_while_its_english_compiles_is_not_overwritten(cli, monkeypatch, exists, options):
    cli.write("a.txt", "A dog.")
    if exists:
        cli.ok("compile", "a.txt", "--emit", "scene")
    cli.write("a.txt", "A dog and a cow.")
    draft = compiler.draft_of_english
    monkeypatch.setattr(compiler, "draft_of_english", lambda *given: (draft(*given), cli.write("a.scene", MINE))[0])
    assert "saved just now" in cli("compile", "a.txt", *options).err
    assert cli.files() == {"a.txt": b"A dog and a cow.", "a.scene": MINE}


def test_save_goes_through_the_guard(yard):
    result = scenec.compile("a.scene")
    yard.write("mine.png", MINE)
    yard.write("b.scene", "object dog1: dog\n")
    before = yard.files()
    for name, force in (("yard.jpg", True), ("mine.png", False), ("b.scene", False)):
        with pytest.raises(scenec.SceneError):
            result.save(name, force=force)
    result.save("a.scene")
    assert yard.files() == before
    result.save("mine.png", force=True)
    result.save("mine.png")


def test_save_replaces_its_own_scene_until_that_is_edited(cli):
    scenec.compile(text="A dog.", seed=1).save("a.scene")
    scenec.compile(text="A cow.", seed=2).save("a.scene")
    cli.append("a.scene", "# my note")
    with pytest.raises(scenec.SceneError, match="by hand"):
        scenec.compile(text="A sheep.").save("a.scene")
    scenec.compile(text="A sheep.").save("a.scene", force=True)
    assert ("cow1" in cli.text("a.scene.bak"), "sheep1" in cli.text("a.scene")) == (True, True)


def test_a_diff_and_a_sheet_replace_only_their_own_pictures(small, toy_pack):
    small.write("b.scene", small.text("a.scene").replace("cow", "dog"))
    commands = {"d.png": "diff a.scene b.scene --image d.png", "toys.sheet.png": f"pack sheet {toy_pack}"}
    for name, command in commands.items():
        small(*command.split())
        assert is_own_output(Path(name))
        small.write(name, MINE)
        assert ("did not make" in small(*command.split()).err, small.files()[name]) == (True, MINE)


@pytest.mark.skipif(not find_spec("torch"), reason="train needs PyTorch")
def test_a_model_never_replaces_its_data(cli):
    cli.write("data/a.jsonl", MINE)
    for data in ("data", "data/a.jsonl"):
        assert "an input" in cli("train", data, "-o", "data/a.jsonl", "--force").err
    assert cli.files() == {"data/a.jsonl": MINE}


def test_clip_art_is_drawn_on_ones_own_photo(yard):
    yard.append("a.scene", "style clipart")
    result = scenec.compile("a.scene")
    assert (result.layout["background"], result.layout["objects"][0]["asset"][:8]) == ("yard.jpg", "clipart/")
    assert abs(result.pixels[-1, 0].astype(int) - (70, 130, 50)).max() < 25


@pytest.mark.parametrize(
    "change",
    [
        lambda cli: Image.open("yard.jpg").point(lambda value: value - 9).save("yard.jpg"),
        lambda cli: cli.edit("yard.toml", "horizon = 90", "horizon = 80"),
        lambda cli: Path("yard.toml").unlink(),
        lambda cli: Path("yard.jpg").unlink(),
    ],
)
def test_up_to_date_sees_the_photo_and_its_sidecar(yard, change):
    yard.ok("compile", "a.scene")
    yard.edit("yard.toml", "\n", "\r\n")
    yard.ok("check", "--up-to-date", "a.scene")
    change(yard)
    run = yard("check", "--up-to-date", "a.scene")
    assert (run.status, "yard.jpg" in run.err) == (1, True)


@pytest.mark.parametrize("change", ["height=2", "author=Another"])
def test_up_to_date_sees_a_pack_that_is_at_hand(small, toy_pack, change):
    small.append("a.scene", 'use "toys"\nobject r: robot (color: red)')
    small.ok("compile", "a.scene", "--pack", toy_pack)
    small.ok("check", "--up-to-date", "a.scene", "--pack", toy_pack)
    small.ok("pack", "correct", f"{toy_pack}/robot-red", change)
    small.ok("check", "--up-to-date", "a.scene")
    assert "toys/robot-red has changed" in small("check", "--up-to-date", "a.scene", "--pack", toy_pack).err


@pytest.mark.parametrize("force", [(), ("--force",)])
@pytest.mark.parametrize("emit", ["scene,layout", "layout"])
def test_a_later_run_leaves_the_scene_and_lock_of_a_source_with_the_same_name(cli, force, emit):
    cli.write("a/s.txt", "A cup.")
    cli.write("b/s.txt", "A banana.")
    cli.ok("compile", "a/s.txt", "--out-dir", "o", "--emit", emit)
    before = cli.files()
    run = cli("compile", "b/s.txt", "--out-dir", "o", "--emit", emit, *force)
    assert run.status == 1
    assert "another source" in run.err
    assert cli.files() == before


def test_a_scene_away_from_its_source_follows_it_and_is_freed_when_it_goes(cli):
    first = cli.write("a/s.txt", "A cup.")
    cli.ok("compile", "a/s.txt", "--out-dir", "o", "--emit", "scene,layout")
    cli.ok("compile", "o/s.scene", "--emit", "layout", "--locked")
    cli.write("a/s.txt", "A cup and a banana.")
    cli.ok("compile", "a/s.txt", "--out-dir", "o", "--emit", "scene,layout")
    assert "banana1" in cli.text("o/s.scene.lock")
    first.rename(cli.folder / "s.txt")
    cli.ok("compile", "s.txt", "--out-dir", "o", "--emit", "scene,layout", "--locked")


def test_two_scenes_with_one_name_do_not_share_a_lock(cli):
    cli.write("a/s.scene", "object cup1: cup\n")
    cli.write("b/s.scene", "object banana1: banana\n")
    cli.ok("compile", "a/s.scene", "--out-dir", "o", "--emit", "layout")
    lock = cli.text("o/s.scene.lock")
    cli.ok("compile", "b/s.scene", "--out-dir", "o", "--emit", "layout")
    assert cli.text("o/s.scene.lock") == lock
