import io

import numpy as np
import pytest
from PIL import Image

import scenec
from scenec.apps.cli.main import main

SIZE = (240, 180)


def test_a_white_background_is_white_at_its_edges_and_keeps_the_shadow():
    result = scenec.compile(text="object box1: box\nbackground white", size=SIZE)
    pixels, (x, y, width, height) = result.pixels, result.layout["objects"][0]["box"]
    assert (pixels[[0, -1]] == 255).all() and (pixels[:, [0, -1]] == 255).all()
    assert max(width / SIZE[0], height / SIZE[1]) > 0.75
    assert pixels[y + height + 1, x : x + width].min() < 240
    assert b"white" not in result.emit("credits")


def test_no_background_laid_on_white_is_the_white_picture():
    result = scenec.compile(text="A cat is under a table.", background="none", size=SIZE)
    picture = Image.open(io.BytesIO(result.emit("image")))
    alpha = np.asarray(picture)[..., 3]
    assert alpha[0].max() == 0 and alpha.max() == 255
    on_white = Image.alpha_composite(Image.new("RGBA", SIZE, "white"), picture).convert("RGB")
    assert np.abs(np.asarray(on_white, int) - result.pixels).max() < 10
    assert b'id="background"' not in result.emit("svg")


def test_what_only_a_background_could_show_is_a_warning():
    result = scenec.compile(text="A duck swims on a lake at night.", background="white", size=SIZE)
    assert [thing["noun"] for thing in result.layout["objects"]] == ["duck"]
    assert sum("the background is plain" in warning.message for warning in result.warnings) == 2


def test_the_option_is_written_into_the_scene_and_the_lock_holds(tmp_path):
    english, scene = tmp_path / "a.txt", tmp_path / "a.scene"
    english.write_text("Three apples.")
    assert main(["compile", str(english), "--background", "white", "--size", "240x180"]) == 0
    assert "\nbackground white\n" in scene.read_text()
    assert main(["compile", str(english), "--locked"]) == 0
    scene.write_text(scene.read_text().replace("\nbackground white\n", "\n"))
    assert scenec.compile(scene).layout["background"].startswith("starter/")


def test_an_unknown_background_word_is_an_error():
    with pytest.raises(scenec.SceneError, match="unknown background 'pink'"):
        scenec.compile(text="object cat1: cat\nbackground pink")
