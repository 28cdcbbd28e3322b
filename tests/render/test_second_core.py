import cv2
import numpy as np

import scenec
from scenec.layout.display import display_list
from scenec.render import render


def test_the_picture_is_the_same_on_one_core_and_on_two(monkeypatch):
    display = display_list(scenec.compile(text="A box is on a table.", size=(240, 180)).placement)
    pictures = []
    for cores in (2, 1):
        monkeypatch.setattr(cv2, "getNumThreads", lambda cores=cores: cores)
        pictures.append(render(display))
    assert np.array_equal(*pictures)
