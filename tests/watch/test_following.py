"""Everything that a picture is made from is watched."""

import os
import shutil

import pytest
from PIL import Image

from scenec.apps.cli.main import main
from scenec.apps.watch.watcher import Watcher
from scenec.driver.build import Request
from scenec.driver.compiler import Options

pytestmark = pytest.mark.slow

DOG = "canvas 320 x 240\nobject dog1: dog\n"


def redrawn(preview, old):
    return preview.state_when(lambda state: not state["failed"] and state["picture"]["digest"] != old)


def yard(path, grass):
    image = Image.new("RGB", (640, 480), (120, 170, 240))
    image.paste(grass, (0, 200, 640, 480))
    image.save(path)


def test_the_background_photo(start, tmp_path):
    preview = start(DOG + 'background "yard.png"\n')
    assert preview.state["failed"]
    yard(tmp_path / "yard.png", (70, 140, 50))
    first, before = redrawn(preview, None)["picture"]["digest"], preview.boxes()
    yard(tmp_path / "yard.png", (90, 160, 40))
    redrawn(preview, first)
    assert preview.boxes()["dog1"] == pytest.approx(before["dog1"], abs=3)


def test_the_lock(start):
    preview = start(DOG)
    lock, first = preview.lock.read_bytes(), preview.state["picture"]["digest"]
    preview.act("reroll", owner="background")
    second = preview.state["picture"]["digest"]
    preview.lock.write_bytes(lock)
    assert redrawn(preview, second)["picture"]["digest"] == first


def test_a_pack(start, tmp_path):
    preview = start('canvas 320 x 240\nuse "./mine"\nobject ball1: ball\n')
    assert preview.state["failed"]
    (tmp_path / "photos" / "ball").mkdir(parents=True)
    ball = Image.new("RGBA", (220, 220))
    ball.paste((200, 30, 30, 255), (10, 10, 210, 210))
    ball.save(tmp_path / "photos" / "ball" / "red.png")
    assert (
        main(["pack", "import-photos", str(tmp_path / "photos"), "--out", str(tmp_path / "mine"), "--name", "mine"])
        == 0
    )
    redrawn(preview, None)
    assert preview.members()["ball1"]["asset"].startswith("mine/")


def test_a_base_and_what_it_declares_can_be_dragged(start, tmp_path):
    base = tmp_path / "base.scene"
    base.write_text(DOG + "region grass\n")
    preview = start('based on "base.scene"\n')
    first = preview.state["picture"]["digest"]
    base.write_text(DOG + "region grass\nobject cat1: cat\n")
    redrawn(preview, first)
    files, before = preview.files(), preview.boxes()
    assert preview.drag("cat1", 0, 4)[0] == 200 and "object cat1: cat (at: " in preview.path.read_text()
    assert preview.boxes()["dog1"] == before["dog1"] and preview.boxes()["cat1"] != before["cat1"]
    preview.act("undo")
    assert preview.files() == files


@pytest.mark.skipif(os.name == "nt", reason="a working folder cannot be removed there")
def test_a_working_folder_that_is_removed_and_made_anew(serve, tmp_path, monkeypatch):
    folder = tmp_path / "scenes"
    folder.mkdir()
    (folder / "a.scene").write_text(DOG)
    monkeypatch.chdir(folder)
    preview = serve(folder.joinpath("a.scene").relative_to(folder))
    shutil.rmtree(folder)
    preview.state_when(lambda state: state["failed"])
    assert not folder.exists()
    folder.mkdir()
    for noun in ("cat", "pig"):
        (folder / "a.scene").write_text(DOG.replace("dog", noun))
        preview.state_when(lambda state, noun=noun: state["picture"]["objects"][0]["label"] == noun)


def test_a_style_option_acts_once_as_for_compile_and_says_so(tmp_path):
    path, scene = tmp_path / "a.txt", tmp_path / "a.scene"
    path.write_text("A dog.\n")
    assert main(["compile", str(path), "--style", "boxes", "--size", "160x120"]) == 0
    watcher = Watcher(path, Request(Options(style="clipart")))
    assert any("changed 'style boxes'" in note for note in watcher.outcome.notes)
    edited = scene.read_text().replace("style clipart", "style lines")
    scene.write_text(edited)
    watcher.catch_up()
    assert scene.read_text() == edited and watcher.sheet.picture.compilation.scene.value("style") == "lines"
