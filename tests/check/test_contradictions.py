import pytest
from toys import scene_of

from scenec.check import check, with_implied_regions
from scenec.select.preview import preview

CAST = "object a: cat; object b: dog; object c: cow; object g: sheep (count: 3)"


def clashing_lines(text):
    scene = scene_of(text)
    found = check(scene) or preview(with_implied_regions(scene), None)
    return [sorted(span.text for span in (d.span, *d.related)) for d in found if d.severity == "error"]


@pytest.mark.parametrize(
    ("clash", "innocent"),
    [
        ("a left of b; b left of c; c left of a", "a near b; g left of a"),
        ("a left of b; a right of b", "b left of c; c left of a"),  # the longer cycle is not the one shown
        ("a taller than b; a shorter than b", "b bigger than a"),
        ("a on b; b on a", "c behind a"),
        ("a on b; a under b", "c near b"),
        ("a above b; a below b", "a left of c"),
        ("a behind b; b behind c; a in front of c", "g behind a"),
        ("a near b; b not near a", "a left of b"),
        ("a beside b; a not near b", "c near b"),
        ("a left of b; b left of c; a not left of c", "g near a"),
        ("g left of a; a left of g[2]", "g[1] near b"),
        ("a on grass; a in sea", "b on grass"),
    ],
)
def test_shows_just_the_lines_that_clash(clash, innocent):
    assert clashing_lines(f"{CAST}; {innocent}; {clash}") == [sorted(clash.split("; "))]


@pytest.mark.parametrize(
    "clash",
    [
        "object p: cat (at: 80% 80%); object q: dog (at: 20% 80%); p left of q",
        "object p: cat (at: 50% 90%); object q: chair (at: 50% 60%); p on q",
        "object p: cat (at: 50% 90%); object q: dog (at: 50% 60%); p behind q",
        "object p: cat (place: right); object q: dog (place: left); p left of q",
        "object p: cat (facing: left); p left of a; p facing a",
        "object p: puppy; no puppy",
        "object p: woman; no person",
    ],
)
def test_pins_and_absences_take_part(clash):
    assert clashing_lines(f"{CAST}; {clash}") == [sorted(clash.split("; "))]


def test_one_thing_cannot_rest_on_two_pieces_of_furniture():
    assert clashing_lines("object a: cat; object s: sofa; object t: table; a on s; a on t") == [["a on s", "a on t"]]


@pytest.mark.parametrize(
    "text",
    [
        "a left of b; prefer a right of b",
        "g[1] left of a; a left of g[2]",
        "g[1] left of g[2]; g[2] left of g[3]",
        "a not left of b; b not left of a",
        "a on b; a above b; a on grass; a on ground",
        "g near g",
        "object u: cup; object p: plate; object t: table; u on p; u on t",
    ],
)
def test_satisfiable_scenes_pass(text):
    assert clashing_lines(f"{CAST}; {text}") == []


@pytest.mark.slow
def test_a_long_cycle_is_found_without_recursion():
    lines = [f"object s{i}: sheep; s{i} left of s{(i + 1) % 1500}" for i in range(1500)]
    (found,) = check(scene_of("; ".join(lines)))
    assert len(found.related) == 1499
