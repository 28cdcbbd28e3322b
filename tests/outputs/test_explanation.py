import numpy as np
from toys import compiled

from scenec.outputs.explanation import explain, explanation_picture

ANCHOR = (255, 210, 0)


def test_a_solids_spaces_are_drawn_where_the_solid_is():
    layout = compiled('canvas 400 x 300; object table1: table (asset: "starter/table-solid-1")').placement
    marked = explanation_picture(layout, np.zeros((300, 400, 3), dtype=np.uint8))
    rows, columns = np.nonzero((marked == ANCHOR).all(axis=2))
    x, y, width, height = layout.placed[0].box
    drawn = columns.min(), rows.min(), columns.max(), rows.max()
    assert np.abs(np.subtract(drawn, (x, y, x + width, y + height))).max() < 0.1 * height
    assert "a solid turned" in explain(layout)
