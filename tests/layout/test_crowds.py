import pytest

import scenec


@pytest.mark.slow
def test_two_crowds_keep_to_their_sides_though_a_move_scores_few_of_their_ties():
    text = "style boxes\nobject a: sheep (count: 70)\nobject b: cow (count: 20)\na left of b"
    objects = scenec.compile(text=text).layout["objects"]
    sheep, cows = ([o["box"][0] + o["box"][2] / 2 for o in objects if o["noun"] == noun] for noun in ("sheep", "cow"))
    assert (len(sheep), len(cows)) == (70, 20) and max(sheep) < min(cows)
