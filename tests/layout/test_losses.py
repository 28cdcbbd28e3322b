"""The warnings for what a finished picture does not show."""

import scenec
from scenec.base.records import replace
from scenec.layout.losses import scenery_lost, things_lost
from scenec.layout.visibility import Sight


def messages(diagnostics):
    return [diagnostic.message for diagnostic in diagnostics]


def test_a_thing_that_is_nearly_all_hidden_is_reported_with_what_hides_it():
    (ball,) = scenec.compile(text="A ball.", style="clipart").placement.placed
    hidden, plain = (Sight(share, 1.0, 1.0, (), {"box1": 9}, 100) for share in (0.1, 0.6))
    assert messages(things_lost([ball], {"ball1": hidden}, 768)) == ["ball1 is 90% hidden by box1"]
    assert messages(things_lost([ball], {"ball1": plain}, 768)) == []
    speck = replace(ball, box=(0, 0, 8, 8))
    assert "too small" in messages(things_lost([speck], {"ball1": plain}, 768))[0]


def test_scenery_that_the_crop_leaves_out_is_reported():
    layout = scenec.compile(text="A boy is standing at the kerb.", style="clipart").placement
    assert messages(scenery_lost(layout.cast, layout.view)) == []
    assert layout.view.region_at(layout.placed[0].box[0], layout.placed[0].depth - 1) != "road"
    upward = replace(layout.view, crop=(0, 0, 200, 150))
    assert any("kerb is out of the frame" in message for message in messages(scenery_lost(layout.cast, upward)))
