import io

import numpy as np
from PIL import Image

import scenec


def test_a_compile_result_shows_its_picture_in_jupyter(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = scenec.compile(text="A dog on the grass.", size=(160, 120))
    shown = Image.open(io.BytesIO(result._repr_png_()))
    assert (shown.format, shown.size) == ("PNG", (160, 120))
    assert np.array_equal(np.asarray(shown), result.pixels)
    assert not list(tmp_path.iterdir())
