import pytest

import scenec
from scenec.apps.cli.main import main
from scenec.layout.lock import read_lock
from scenec.syntax.printer import print_statement

BASE = "canvas 200 x 150\nobject table1: table\nobject cat1: cat\nobject cup1: cup\ncat1 on table1\ncup1 on table1\n"


def said(folder, text):
    (folder / "a.scene").write_text(BASE)
    (folder / "b.scene").write_text(f'based on "a.scene"\n{text}')
    return set(map(print_statement, scenec.compile(folder / "b.scene").scene.statements))


@pytest.mark.parametrize(
    ("text", "gone"),
    [
        ("cat1 under table1", {"cat1 on table1"}),
        ("cat1 not on table1", {"cat1 on table1"}),
        ("object box1: box\ncat1 in box1", {"cat1 on table1"}),
        ("object cat1: dog", {"object cat1: cat"}),
        ("no cup", {"object cup1: cup", "cup1 on table1"}),
        ("canvas 300 x 200", {"canvas 200 x 150"}),
        ("cat1 left of cup1", set()),
    ],
)
def test_a_line_replaces_what_the_base_says_on_the_same_matter(tmp_path, text, gone):
    assert said(tmp_path, text) == set(BASE.splitlines()) - gone | set(text.splitlines())


@pytest.mark.slow
def test_it_keeps_and_follows_the_lock_of_its_base(tmp_path):
    said(tmp_path, "cat1 under table1")
    for options in ([], ["--reroll", "background"]):
        assert main(["compile", str(tmp_path / "a.scene"), "--emit", "layout", *options]) == 0
        assert main(["compile", str(tmp_path / "b.scene"), "--emit", "layout"]) == 0
        base, own = (read_lock(tmp_path / f"{name}.scene.lock") for name in "ab")
        assert own.view == base.view and own.objects["cup1"] == base.objects["cup1"]
        assert own.objects["cat1"].asset == base.objects["cat1"].asset
        assert own.objects["cat1"].box != base.objects["cat1"].box
    assert main(["compile", str(tmp_path / "b.scene"), "--emit", "layout", "--locked"]) == 0


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("../outside.scene", "stay inside the project"),
        ("link.scene", "stay inside the project"),
        ("b.scene", "based on itself"),
        ("gone.scene", "there is no file"),
        ("notes.txt", "only on a .scene"),
    ],
)
def test_a_bad_base_is_refused(tmp_path, name, message):
    project = tmp_path / "project"
    project.mkdir()
    (tmp_path / "outside.scene").write_text(BASE)
    (project / "link.scene").symlink_to(tmp_path / "outside.scene")
    (project / "b.scene").write_text(f'based on "{name}"\n')
    with pytest.raises(scenec.SceneError, match=message):
        scenec.compile(project / "b.scene")


def test_the_paths_in_a_base_start_from_its_own_folder(tmp_path):
    (tmp_path / "sets").mkdir()
    (tmp_path / "sets" / "yard.scene").write_text('background "yard.jpg"\nuse "./toys"\nuse "farm"\nobject cat1: cat\n')
    (tmp_path / "b.scene").write_text('based on "sets/yard.scene"\n')
    scene = scenec.compile(tmp_path / "b.scene").scene
    assert (scene.value("background"), scene.packs) == ("sets/yard.jpg", ("sets/toys", "farm"))
