import io
import json
import os
import sys
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import pytest
from git_repo import git
from toys import build_toy_pack

import scenec
from scenec.apps.cli.main import main


@dataclass
class Run:
    status: int
    out: str
    err: str


class Workspace:
    """An empty folder to run the command line in."""

    def __init__(self, folder, capsys, monkeypatch):
        self.folder, self._capsys, self._monkeypatch = folder, capsys, monkeypatch

    def __call__(self, *arguments, stdin=None):
        if stdin is not None:
            self._monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        self._capsys.readouterr()
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
        return Run(status, *self._capsys.readouterr())

    def ok(self, *arguments, **options):
        run = self(*arguments, **options)
        assert run.status == 0, run.err
        return run

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def text(self, name):
        return (self.folder / name).read_text(encoding="utf-8")

    def json(self, name):
        return json.loads(self.text(name))

    def edit(self, name, old, new):
        assert old in self.text(name)
        self.write(name, self.text(name).replace(old, new))

    def append(self, name, text):
        self.write(name, self.text(name).rstrip("\n") + "\n" + text + "\n")

    def files(self):
        found = (path for path in self.folder.rglob("*") if path.is_file())
        return {path.relative_to(self.folder).as_posix(): path.read_bytes() for path in found}


@pytest.fixture(scope="session", autouse=True)
def private_state_folder(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_STATE_HOME", str(tmp_path_factory.mktemp("state")))
        yield


@pytest.fixture(scope="session", autouse=True)
def no_embedding_at_import():
    """Loading DINOv2 takes seconds, and may need the network."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("scenec.importers.coco.importer.Embedder", lambda: None)
        yield


@pytest.fixture
def cli(tmp_path, capsys, monkeypatch):
    folder = tmp_path / "work"
    folder.mkdir()
    monkeypatch.chdir(folder)
    monkeypatch.setenv("SCENEC_PACKS", str(tmp_path / "installed"))
    return Workspace(folder, capsys, monkeypatch)


@pytest.fixture
def repo(cli, monkeypatch):
    for role in ("AUTHOR", "COMMITTER"):
        monkeypatch.setenv(f"GIT_{role}_NAME", "test")
        monkeypatch.setenv(f"GIT_{role}_EMAIL", "test@example.invalid")
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", os.devnull)
    monkeypatch.setenv("GIT_CONFIG_NOSYSTEM", "1")
    monkeypatch.setenv("PYTHONPATH", str(Path(scenec.__file__).parents[1]))
    git("init", "-b", "base")
    return cli


@pytest.fixture
def toy_pack(tmp_path):
    return build_toy_pack(tmp_path / "elsewhere" / "toys-folder")


@pytest.fixture(scope="session")
def shared_data():
    folder = Path(os.environ.get("SCENEC_DATA", "no such folder"))
    if not folder.is_dir():
        pytest.skip("SCENEC_DATA does not name the public data sets")
    return folder


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Of the cases of a `mostly_slow` test, every fourth runs by default and the rest are slow."""
    seen = Counter()
    for item in (item for item in items if item.get_closest_marker("mostly_slow")):
        if seen[item.function] % 4:
            item.add_marker(pytest.mark.slow)
        seen[item.function] += 1
