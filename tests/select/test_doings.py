"""A doing is drawn with what tells it: its suds, its own bat, its half-done work. Only the cast is made."""

import math
from itertools import combinations

import numpy as np
import pytest

import scenec
from scenec.knowledge.actions.lines import LINE_LOOKS
from scenec.knowledge.actions.rows import LineKind
from scenec.stage.acting.effects import drawing_of


def cast_of(text, style="photo"):
    cast = scenec.compile(text=text, style=style).cast
    return {actor.role.thing.noun: actor for actor in cast.actors}, [each.message for each in cast.warnings]


def slow(*case):
    return pytest.param(*case, marks=pytest.mark.slow)


@pytest.mark.parametrize(
    ("text", "shown", "absent"),
    [
        ("A girl washes a dog.", "suds, puddle, sponge", ""),
        ("A boy plays cricket.", "cricket ball, wicket", "baseball"),
        slow("Two children paint at a table.", "paint box, drawing", "easel"),
        slow("Two girls play badminton.", "badminton racket", "tennis racket"),
        slow("Two boys play table tennis.", "table tennis bat, ping pong ball", "tennis racket, golf ball"),
        slow("A girl is kayaking.", "kayak, kayak paddle", ""),
        slow("A farmer ploughs a field.", "tractor, plough, soil", ""),
        slow("A girl sings a song.", "notes", ""),
        slow("A girl snores.", "bed, snores", ""),
        slow("A woman cooks soup.", "pot, stove, steam", "frying pan"),
        slow("A boy digs in the sand.", "sand", "soil"),
        slow("A boy tears a piece of paper.", "torn paper", "paper"),
        slow("A boy presses a button.", "push button", "button"),
        slow("A man fixes a bike.", "wrench", "hammer"),
        slow("A boy shoots an arrow.", "longbow, target", ""),
        slow("A builder is laying bricks.", "brick wall, brick, trowel", ""),
        slow("A boy is juggling three oranges.", "orange", "tennis ball"),
        slow("A girl is stacking cups.", "cup", "hammer"),
        slow("A boy is polishing his shoes.", "sponge", "bucket, suds"),
        slow("A girl is blowing a dandelion.", "fluff", "table"),
        slow("A boy is dragging a bag.", "bag", "rope"),
        slow("A woman is eating a donut at a table.", "plate", "spoon"),
        slow("A man and a woman drink wine at a table.", "chair", ""),
        slow("A mother kisses a boy in bed.", "bed", ""),
        slow("A father is teaching his son to ride a bike.", "bike", "book"),
        slow("A boy is writing in the sand with a stick.", "stick, drawing", "pencil"),
        slow("A girl dries her hands.", "hand towel", "towel"),
        slow("A girl is painting a picture at the table.", "paint box", "easel"),
        slow("A girl is feeding the ducks at the pond.", "specks, bread", ""),
        slow("A mother is drying her son with a towel.", "hand towel", ""),
        slow("A man is hammering a nail into a fence.", "hammer, fence", "plank"),
        slow("A farmer is carrying a sack of potatoes.", "sack, potato", ""),
        slow("A man is interviewing a woman.", "microphone", ""),
        slow("A knight.", "sword, shield", ""),
    ],
)
def test_a_doing_brings_what_tells_it(text, shown, absent):
    actors, warnings = cast_of(text)
    assert set(shown.split(", ")) <= actors.keys()
    assert actors.keys().isdisjoint(absent.split(", "))
    assert warnings == []


@pytest.mark.slow
@pytest.mark.parametrize("things", ["an apple and a banana", "five balloons", "three apples"])
def test_things_that_are_held_together_are_apart(things):
    actors = scenec.compile(text=f"A girl holds {things}.").cast.actors
    held = [actor for actor in actors if actor.role.support]
    assert len(held) > 1
    for first, second in combinations(held, 2):
        assert math.dist(first.blocking.offset, second.blocking.offset) > 0.6 * first.figure.width


def test_a_sack_is_no_shopping_bag():
    actors, _ = cast_of("A man carries a sack.")
    assert actors["sack"].figure.asset.record.noun == "sack"


@pytest.mark.slow
def test_the_scraps_of_a_balloon_have_its_colour():
    actors, _ = cast_of("A girl pops a blue balloon.")
    red, _, blue = actors["scraps"].figure.solid.asset.record.parts[0].color
    assert blue > 2 * red


@pytest.mark.slow
@pytest.mark.parametrize(("vessel", "fits"), [("bucket", False), ("bathtub", True)])
def test_a_body_that_cannot_be_taken_out_of_a_thing_is_a_warning(vessel, fits):
    _, warnings = cast_of(f"A man sits in a {vessel}.", "clipart")
    assert (f"man1 does not fit {vessel}1, so the two overlap" in warnings) != fits


def test_every_kind_of_line_has_a_look():
    assert set(LineKind.__args__) == LINE_LOOKS.keys()


@pytest.mark.parametrize("kind", [kind for kind, look in LINE_LOOKS.items() if look.form != "strands"])
@pytest.mark.parametrize("reach", [0.0, 0.3])
def test_an_effect_stays_by_its_line_however_short(kind, reach):
    start = np.array([1.0, 1.0, 1.0])
    balls = drawing_of(LINE_LOOKS[kind], start, start + np.array([0, reach, 0]), np.array([0.0, 0.0, 1.0])).balls
    assert (balls[:, 1] > 0).all()
    assert np.abs(balls[:, 0] - start).max() < 0.6
