import shutil
import subprocess
import sys

import pytest

from scenec.apps.cli.main import COMMANDS, main

_PRESS_TAB = """
source "$1"; shift
COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
$(complete -p scenec | sed 's/.*-F \\([^ ]*\\).*/\\1/')
printf '%s\\n' "${COMPREPLY[@]}"
"""


@pytest.mark.parametrize("shell", ["bash", "zsh", "fish", "tcsh"])
def test_each_script_covers_every_command(shell, capsys):
    assert main(["completion", shell]) == 0
    script = capsys.readouterr().out
    assert [word for word in (*COMMANDS, "vendor", "reroll", "port") if word not in script] == []


@pytest.mark.skipif(not shutil.which("bash"), reason="needs bash")
@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("scenec ", list(COMMANDS)),
        ("scenec wa", ["watch"]),
        ("scenec watch --po", ["--port"]),
        ("scenec compile --style b", ["boxes"]),
        ("scenec pack ven", ["vendor"]),
        ("scenec watch fa", ["farm.scene", "fancy"]),
        ("scenec compile farm.scene --out-dir fa", ["fancy"]),
    ],
)
def test_pressing_tab_in_bash(tmp_path, capsys, typed, offered):
    main(["completion", "bash"])
    (tmp_path / "script").write_text(capsys.readouterr().out)
    (tmp_path / "farm.scene").touch()
    (tmp_path / "fancy").mkdir()
    command = ["bash", "-c", _PRESS_TAB, "bash", "./script", *typed.split(" ")]
    output = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True).stdout
    assert sorted(output.split()) == sorted(offered)


def test_no_command_loads_the_editor_tools_or_the_pixel_libraries_to_start():
    program = (
        "import importlib, sys; from scenec.apps.cli.main import COMMANDS\n"
        "for name in COMMANDS: importlib.import_module(f'scenec.apps.cli.{name}')\n"
        "print(*sys.modules)"
    )
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout.split()
    heavy = {
        "pygls",
        "lsprotocol",
        "shtab",
        "http.server",
        "scenec.apps.watch",
        "scenec.apps.lsp",
        "numpy",
        "cv2",
        "PIL",
    }
    assert "scenec.apps.cli.watch" in loaded and not heavy.intersection(loaded)
