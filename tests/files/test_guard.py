import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from scenec.base import files
from scenec.base.guard import FORCED, NEW_ONLY, Guard, Output, Refusal, snapshot, unchanged


@pytest.mark.parametrize("spelling", ["in.txt", "./sub/../in.txt", "soft.txt", "hard.txt", "linked/in.txt", "IN.TXT"])
def test_an_input_is_never_replaced_under_any_spelling(cli, spelling):
    given = cli.write("in.txt", "mine")
    Path("sub").mkdir()
    Path("soft.txt").symlink_to("in.txt")
    Path("hard.txt").hardlink_to("in.txt")
    Path("linked").symlink_to(".")
    if not Path(spelling).exists():
        pytest.skip("this disk tells letter cases apart")
    with pytest.raises(Refusal, match="an input"):
        Guard([given]).write(Output(Path(spelling), b"new", FORCED, named=True))
    assert not Guard([given]).delete(Path(spelling), FORCED)
    assert cli.text(spelling) == "mine"


def test_one_refusal_stops_every_output_and_leaves_nothing(cli):
    cli.write("b", "mine")
    with pytest.raises(Refusal):
        Guard().write(Output(Path("new/deep/a"), b"a", NEW_ONLY), Output(Path("b"), b"b", NEW_ONLY))
    assert os.listdir() == ["b"]  # noqa: PTH208


@pytest.mark.parametrize("stop", [KeyboardInterrupt, OSError, ValueError])
def test_a_stop_in_the_middle_of_a_file_leaves_the_old_one_and_no_draft(cli, stop):
    def content():
        yield b"half"
        raise stop

    cli.write("b", "old")
    with pytest.raises(stop):
        Guard().write(Output(Path("a"), b"a", FORCED), Output(Path("b"), content(), FORCED))
    assert cli.files() == {"b": b"old"}


def test_a_command_that_is_told_to_end_leaves_no_draft(cli):
    cli.write("a.scene", "object   a: cow")
    script = (
        "import os, signal, sys; from scenec.base import guard; from scenec.apps.cli.main import main;"
        "guard._check_loss = lambda *_: os.kill(os.getpid(), signal.SIGTERM); sys.exit(main(['fmt', 'a.scene']))"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 128 + signal.SIGTERM
    assert cli.files() == {"a.scene": b"object   a: cow"}


def test_the_draft_of_a_killed_run_is_swept_up_but_not_that_of_a_running_one(cli):
    old, _, _ = (cli.write(f".scenec-{name}.tmp", "x") for name in ("0" * 12, "1" * 12, "mine"))
    os.utime(old, (0, 0))
    files.write_whole(Path("a"), b"a")
    assert sorted(cli.files()) == [".scenec-111111111111.tmp", ".scenec-mine.tmp", "a"]


@pytest.mark.parametrize(
    "save", [lambda path: path.write_bytes(b"saved"), lambda path: path.write_bytes(b""), Path.unlink]
)
def test_an_edit_gives_way_to_a_save_at_any_stage(cli, save):
    path = cli.write("a.scene", "old")
    permit = unchanged(snapshot(path))
    save(path)
    before = cli.files()
    with pytest.raises(Refusal, match="saved just now"):
        Guard().write(Output(path, b"new", permit))
    assert cli.files() == before


def test_two_outputs_that_are_one_file_are_refused(cli):
    Path("b").symlink_to("a")
    with pytest.raises(Refusal, match="same file"):
        Guard().write(Output(Path("a"), b"a", FORCED), Output(Path("b"), b"b", FORCED))


def test_an_empty_or_identical_file_is_no_loss(cli):
    Guard().write(Output(cli.write("a", ""), b"a", NEW_ONLY), Output(cli.write("b", "b"), b"b", NEW_ONLY))
    assert cli.files() == {"a": b"a", "b": b"b"}


def test_a_device_is_written_to_and_stays(cli):
    Guard().write(Output(Path(os.devnull), b"a", NEW_ONLY, named=True))
    assert Path(os.devnull).is_char_device()
