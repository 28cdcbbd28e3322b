import os
import re
import signal
import subprocess
import sys
import time

import pytest

from scenec.apps.cli.main import main
from scenec.apps.watch import compiling, watcher
from scenec.driver.compiler import Options


def lines_about(state, owner, file=-1):
    lines = state["listings"][file]["lines"]
    return ["".join(p["text"] for p in line) for line in lines if any(owner in p["owners"] for p in line)]


def test_it_writes_what_compile_writes_and_serves_that_picture(shared_farm, tmp_path):
    (tmp_path / "farm.scene").write_bytes(shared_farm.path.read_bytes())
    assert main(["compile", str(tmp_path / "farm.scene")]) == 0
    assert shared_farm.files() == {path.name: path.read_bytes() for path in tmp_path.iterdir()}
    served = shared_farm.request(f"{shared_farm.state['picture']['digest']}/picture")[2]
    assert served == (tmp_path / "farm.png").read_bytes()


def test_lines_know_their_objects(shared_farm):
    assert lines_about(shared_farm.state, "dog1") == ["object dog1: dog  # the old one", "dog1 on grass"]
    assert lines_about(shared_farm.state, "background") == ["region grass"]


def test_the_last_good_picture_stays_while_the_file_is_broken(farm):
    text, good, files = farm.path.read_text(), farm.state["picture"], farm.files()
    state = farm.save(text + "dog1 near shep1\n")
    assert state["failed"] and state["picture"] == good
    assert farm.request(f"{good['digest']}/picture")[2] == files["farm.png"] == farm.files()["farm.png"]
    assert state["diagnostics"] == [
        {
            "severity": "error",
            "message": "nothing is called 'shep1'",
            "hints": ["did you mean 'sheep1'?"],
            "places": [{"file": "farm.scene", "line": 13}],
        }
    ]
    assert [p["text"] for p in state["listings"][0]["lines"][12] if "error" in p["styles"]] == ["shep1"]

    state = farm.save(text.replace("count: 2", "count: 1"))
    assert not state["failed"] and list(farm.members()) == ["dog1", "sheep1"]


def test_a_file_may_start_broken_vanish_and_come_back_by_a_rename(start, tmp_path):
    preview = start("<<<<<<< ours\n")
    assert preview.state["picture"] is None
    assert preview.shown(preview.state, preview.path) == "<<<<<<< ours\n"
    preview.path.unlink()
    preview.state_when(lambda state: "cannot read" in state["diagnostics"][0]["message"])
    (tmp_path / "new").write_text("canvas 160 x 120\nobject dog1: dog\n")
    (tmp_path / "new").replace(preview.path)
    assert preview.state_when(lambda state: state["picture"])["picture"]["canvas"] == [160, 120]


@pytest.mark.slow
def test_a_save_during_a_compile_is_not_missed(farm, monkeypatch):
    text, build = farm.path.read_text(), compiling.build

    def build_while_the_user_saves(given, request):
        monkeypatch.setattr(compiling, "build", build)
        farm.path.write_text(text + "# second\n")
        return build(given, request)

    monkeypatch.setattr(compiling, "build", build_while_the_user_saves)
    farm.path.write_text(text + "# first\n")
    farm.state_when(lambda state: farm.shown(state, farm.path).endswith("# second\n"))


def test_a_fault_in_the_compiler_does_not_end_the_watch(farm, monkeypatch):
    text = farm.path.read_text()
    with monkeypatch.context() as patch:
        patch.setattr(compiling, "build", lambda *_: 1 / 0)
        assert "ZeroDivisionError" in farm.save(text + "# one\n")["diagnostics"][0]["message"]
    assert not farm.save(text + "# two\n")["failed"]


def test_english_keeps_the_pins_of_the_page_and_force_acts_only_at_the_start(start):
    preview = start("A dog is on the grass.\n", "a.txt", options=Options(size=(320, 240)), force=True)
    assert preview.server.watcher.compiled == preview.server.watcher.read()  # its own writes are no change
    assert preview.pin("dog1", at=[30, 85])[0] == 200
    assert preview.path.read_text() == "A dog is on the grass.\n"
    state = preview.save("A dog is on the grass. A sheep is on the grass.\n")
    assert lines_about(state, "dog1") == ["object dog1: dog (at: 30% 85%)", "dog1 on grass"]
    assert "dog" in [piece["text"] for piece in state["listings"][0]["lines"][0] if "dog1" in piece["owners"]]
    assert preview.act("undo") == (200, "Undone: move dog.")
    assert {"object dog1: dog", "object sheep1: sheep"} <= set(preview.scene.read_text().splitlines())


def test_a_foreign_picture_is_neither_replaced_nor_served(start, tmp_path):
    (tmp_path / "farm.png").write_bytes(b"a holiday photo")
    state = start().state
    assert state["picture"] is None and "did not make this" in state["diagnostics"][0]["message"]
    assert (tmp_path / "farm.png").read_bytes() == b"a holiday photo"


def test_a_linked_scene_outside_the_project_is_not_shown(start, tmp_path, tmp_path_factory):
    outside = tmp_path_factory.mktemp("outside") / "notes"
    outside.write_text("# private\n")
    (tmp_path / "a.scene").symlink_to(outside)
    preview = start("A dog.\n", "a.txt")
    assert preview.state["failed"] and b"private" not in preview.request("state")[2]


@pytest.mark.skipif(os.name == "nt", reason="sends a signal")
@pytest.mark.slow
def test_the_command_prints_its_address_and_ends_cleanly(tmp_path):
    (tmp_path / "a.scene").write_text("object\n")
    command = [sys.executable, "-m", "scenec", "watch", "a.scene"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        line = process.stdout.readline()
        process.send_signal(signal.SIGTERM)
        assert process.stderr.read().startswith("a.scene:1:7: error: expected a word")
    assert re.fullmatch(r"watching at http://127\.0\.0\.1:\d+/[\w-]{16}/ \(Ctrl-C stops\)\n", line)
    assert process.returncode == 0


@pytest.mark.slow
@pytest.mark.skipif(os.name == "nt", reason="sends a signal")
def test_the_command_starts_a_new_book(tmp_path):
    command = [sys.executable, "-m", "scenec", "watch", "new.md", "--pages"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as process:
        assert any(line.startswith("watching at") for line in process.stdout)
        process.send_signal(signal.SIGTERM)
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"new.md": ""}


@pytest.mark.slow
def test_a_missing_file_and_a_taken_port_are_errors(shared_farm, tmp_path, capsys):
    assert main(["watch", str(tmp_path / "none" / "a.scene")]) == 1
    assert "cannot read this file" in capsys.readouterr().err
    (tmp_path / "a.scene").write_text("object\n")
    with pytest.raises(SystemExit, match="1"):
        main(["watch", str(tmp_path / "a.scene"), "--port", str(shared_farm.server.server_address[1])])
    assert "cannot listen on port" in capsys.readouterr().err


@pytest.mark.slow
def test_a_save_is_noticed_by_its_event_even_behind_a_link(start, tmp_path, monkeypatch):
    monkeypatch.setattr(watcher, "_QUIET_MS", 3_600_000)
    (tmp_path / "drafts").mkdir()
    (tmp_path / "farm.scene").symlink_to(tmp_path / "drafts" / "farm.scene")
    preview = start("object\n")
    deadline = time.monotonic() + 30
    while "# saved" not in preview.shown(preview.state, preview.path):  # the watch may only just be starting
        assert time.monotonic() < deadline
        (tmp_path / "drafts" / "farm.scene").write_text("object\n# saved\n")
        time.sleep(0.05)
