"""Where packs are installed. The platform's own folder is stood in for, as if it were macOS's."""

import platformdirs
import pytest
from toys import build_toy_pack

from scenec.assets.library import installed_folder


@pytest.fixture
def home(cli, tmp_path, monkeypatch):
    for name in ("SCENEC_PACKS", "XDG_DATA_HOME", "LOCALAPPDATA"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr("pathlib.Path.home", lambda: tmp_path)
    monkeypatch.setattr(platformdirs, "user_data_path", lambda name, **_: tmp_path / "Library" / name)
    return tmp_path


def test_packs_go_in_the_platforms_folder_unless_scenec_packs_names_another(home, monkeypatch):
    assert installed_folder() == home / "Library/scenec/packs"
    (home / ".local/share/scenec/packs").mkdir(parents=True)
    monkeypatch.setenv("SCENEC_PACKS", str(home / "mine"))
    assert installed_folder() == home / "mine"


@pytest.mark.parametrize("variable", [None, "XDG_DATA_HOME", "LOCALAPPDATA"])
@pytest.mark.slow
def test_packs_that_the_first_release_installed_are_found(cli, home, monkeypatch, variable):
    data = home / ("data" if variable else ".local/share")
    if variable:
        monkeypatch.setenv(variable, str(data))
    build_toy_pack(data / "scenec/packs/toys")
    assert "toys" in cli.ok("pack", "list").out
