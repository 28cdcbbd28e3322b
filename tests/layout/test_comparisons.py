"""What a scene compares or lines up is so in the picture."""

from itertools import pairwise

import pytest
from toys import boxes, compiled


def drawn(text):
    compilation = compiled(f"style boxes; {text}")
    found = boxes(compilation.layout)
    assert not compilation.warnings
    return found


@pytest.mark.parametrize(
    ("relation", "least", "most"),
    [("taller than", 1.2, 9), ("as tall as", 0.92, 1.08), ("not as tall as", 0, 0.85)],
)
def test_heights_are_as_compared_whatever_the_real_sizes(relation, least, most):
    found = drawn(f"object a: cat; object b: cow; a {relation} b")
    assert least < found["a"].height / found["b"].height < most


def test_a_chain_of_comparisons_holds_at_every_step():
    found = drawn("object g: ball (count: 3, arrange: row); g[1] smaller than g[2]; g[2] smaller than g[3]")
    assert all(b.width > 1.2 * a.width for a, b in pairwise(found[f"g[{n}]"] for n in (1, 2, 3)))


@pytest.mark.parametrize("support", ["", "; object t: table; red on t; green on t"])
def test_objects_that_follow_one_another_make_one_even_row(support):
    apples = "object red: apple (count: 3, arrange: row); object green: apple (count: 2, arrange: row)"
    found = drawn(f"{apples}; red followed by green{support}")
    row = [found[name] for name in ("red[1]", "red[2]", "red[3]", "green[1]", "green[2]")]
    steps = [b.x - a.x for a, b in pairwise(row)]
    assert 0 < max(steps) < 1.15 * min(steps)
    assert max(box.foot for box in row) - min(box.foot for box in row) <= 2
