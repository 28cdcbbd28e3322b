import os
import shutil
from pathlib import Path

import pytest
from PIL import Image

SCENE = "canvas 96 x 72\nobject cow1: cow\n"


@pytest.fixture
def small(cli):
    """A workspace with a.scene, which is quick to draw."""
    cli.write("a.scene", SCENE)
    return cli


@pytest.fixture
def yard(cli):
    """A workspace with a.scene on the photo yard.jpg, whose sidecar outlines its regions."""
    photo = Image.new("RGB", (320, 240), (70, 130, 50))
    photo.paste((130, 175, 235), (0, 0, 320, 90))
    photo.save("yard.jpg")
    cli.write("yard.toml", "horizon = 90\n[regions]\ngrass = [[0, 95], [320, 95], [320, 240], [0, 240]]\n")
    cli.write("a.scene", SCENE + 'background "yard.jpg"\n')
    return cli


@pytest.fixture
def released(cli):
    """A workspace with what scenec 0.1.0 wrote: every output of a.scene, a data set (its sheet shrunk) and a pack."""
    shutil.copytree(Path(__file__).parent / "released", cli.folder, dirs_exist_ok=True)
    for path in cli.folder.rglob("*"):
        os.utime(path, (1e9, 1e9 + (path.name == "pack.json")))  # an import writes that last
    return cli
