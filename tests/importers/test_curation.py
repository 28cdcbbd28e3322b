import cv2
import numpy as np
import pytest

from scenec.importers.analysis.curation import mask_faults
from scenec.importers.analysis.things import Thing
from scenec.importers.analysis.usual import usual_shape


def faults(noun, corners):
    mask = cv2.fillPoly(np.zeros((480, 640), np.uint8), [np.array(corners, np.int32)], (1,)) > 0
    return mask_faults(Thing.of("thing", noun, mask), (), (), (640, 480), usual_shape(noun))


@pytest.mark.parametrize(
    ("noun", "fault", "slanted"),
    [
        ("cake", "would topple", [(100, 100), (220, 90), (420, 330), (390, 340)]),
        ("car", "seen from above", [(100, 100), (400, 120), (420, 330), (250, 320), (100, 210)]),
    ],
)
def test_what_could_not_stand_on_level_ground_is_ranked_down(noun, fault, slanted):
    assert faults(noun, slanted)[fault] > 0.4
    assert faults(noun, [(100, 150), (420, 150), (420, 300), (100, 300)])[fault] == 0
