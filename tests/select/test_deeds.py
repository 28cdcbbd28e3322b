"""Deeds that are done at a table, two at once, or by several people. Only the cast is made, which is quick."""

import math
from itertools import combinations

import numpy as np
import pytest

import scenec
from scenec.select.troupe.floor_plan import on_stage
from scenec.stage.figures.body import skeleton_of
from scenec.stage.figures.skeleton import posed_marks

TOUCHING = 0.09  # metres


class Staged:
    def __init__(self, lines, style="photo"):
        statements = (f"object {each}" if ": " in each.partition("(")[0] else each for each in lines.split("; "))
        cast = scenec.compile(text="\n".join(["scene 1", *statements]), style=style).cast
        self.actors = {actor.role.name: actor for actor in cast.actors}
        self.warnings = [each.message for each in cast.warnings]

    def row(self, name):
        return self.actors[name].figure.part.split()[-1].partition(":")[0]

    def origin(self, name):
        """From the bearer of its tableau."""
        actor = self.actors[name]
        offset = actor.blocking.offset
        return np.zeros(3) if offset is None else offset + self.origin(actor.role.support.parent)

    def mark(self, name, mark):
        actor = self.actors[name]
        state = actor.figure.solid
        point = posed_marks(skeleton_of(state.figure, state.look), state.posture)[mark]
        return self.origin(name) + on_stage(point, actor.blocking.turns[0])

    def palms(self, name):
        return [self.mark(name, f"palm_{side}") for side in "lr"]

    def garments(self, name):
        return {garment for garment, _ in self.actors[name].figure.solid.look.garments}


@pytest.mark.parametrize(
    ("lines", "row"),
    [
        ("a: man (action: carrying); b: box; a holding b", "carry"),
        ("a: man (pose: leaning); b: tree; a against b", "lean-on"),
        ("a: man (action: writing); b: blackboard; a on b", "write-on-board"),
        ('a: man; b: sofa; a "talking on" b', "talk+sit-on"),
        ('a: girl; b: paper; a near t; t: table; a "writing" b', "write-at-table"),
        ('a: girl; b: banana; a "eating" b', "eat-long"),
        ('a: man; b: house; c: door; b has c; a "knocking at" c', "knock-at-house"),
        ('a: man; b: fridge door; a "opening" b', "open-fridge"),
        ('a: man; b: girl; c: hat; a "putting" c; c on b', "put-hat-on"),
        ('a: boy (pose: lying); b: book; a "reading" b', "read-prone"),
        ('a: boy; b: ball; c: fence; a "throwing" b; b above c', "throw-over"),
        ('a: boy; b: flag; a "waving" b', "wave-flag"),
        ('a: boy; b: goal; a "scoring" b', "score"),
        ('a: boy; b: cat; a "feeding" b', "feed-from-bowl"),
        ('a: man; b: dog; c: shoe; b "bringing" c to a', "welcome"),
        ('a: man; b: girl; c: wheelchair; a "pushing" b; b in c', "push-passenger"),
        ('a: man; b: girl; c: hair; b has c; a "brushing" c', "brush-others-hair"),
        ('a: girl; b: book; c: shelf; a "taking" b; a "taking from" c', "take-from"),
        ('a: girl; b: man; a "feeding" b', "spoon-feed"),
        ("a: girl (action: hugging); b: boy (action: hugging)", "hug-each-other"),
        ('a: man; b: boat; a "fishing from" b', "fish+sit-inside"),
        ("a: girl (action: skipping); b: rope; a has b", "skip-rope"),
        ("a: boy (pose: walking); b: hat; a has b", "walk"),
        ("a: boy (pose: walking); b: tunnel; a in b", "walk"),
        ("a: skier", "ski"),
    ],
)
@pytest.mark.mostly_slow
def test_the_row_fits_all_that_is_said(lines, row):
    staged = Staged(lines)
    assert (staged.row("a"), staged.warnings) == (row, [])


@pytest.mark.parametrize("style", ["photo", "clipart"])
def test_the_one_in_the_middle_holds_a_hand_on_each_side(style):
    staged = Staged('a: girl; b: man; c: woman; a "holding hands with" b; a "holding hands with" c', style)
    gaps = [[min(math.dist(own, other) for other in staged.palms(name)) for own in staged.palms("a")] for name in "bc"]
    assert np.min(gaps, axis=1).max() < TOUCHING
    assert sorted(np.argmin(gaps, axis=1)) == [0, 1]


def test_a_second_deed_takes_the_free_hand_and_a_third_is_a_warning():
    lines = 'a: woman; b: dog; c: cell phone; a "walking" b; a "talking on" c'
    staged = Staged(lines)
    assert staged.warnings == []
    assert min(math.dist(palm, staged.mark("a", "nose")) for palm in staged.palms("a")) < 0.25
    assert "a.leash" in staged.actors
    assert Staged(f'{lines}; d: book; a "reading" d').warnings != []


def test_a_ball_is_kicked_toward_its_receiver():
    staged = Staged('a: girl; b: ball; c: boy; a "kicking" b to c')
    assert staged.warnings == []
    assert 0 == staged.origin("a")[0] < staged.origin("b")[0] < staged.origin("c")[0]


def test_a_ball_that_is_thrown_into_a_basket_is_in_the_hand_and_the_basket_stands_ahead():
    staged = Staged('a: girl; b: ball; c: basket; a "throwing" b; b in c')
    assert (staged.actors["b"].role.support.parent, staged.origin("c")[1], staged.warnings) == ("a", 0, [])
    assert staged.origin("c")[0] > 1


def test_a_thing_that_is_acted_on_stays_on_its_table():
    staged = Staged('a: girl; b: teddy bear; c: table; b on c; a "touching" b')
    assert (staged.actors["b"].role.support.parent, staged.warnings) == ("c", [])
    assert staged.origin("b")[1] == pytest.approx(staged.actors["c"].figure.height, abs=0.02)
    assert min(math.dist(palm, staged.origin("b")) for palm in staged.palms("a")) < staged.actors["b"].figure.height


@pytest.mark.parametrize("style", ["photo", "clipart"])
@pytest.mark.mostly_slow
def test_diners_have_matching_chairs_and_nobody_has_their_back_to_the_camera(style):
    staged = Staged("a: person (count: 3, action: eating); b: table; a near b", style)
    people = [f"a[{number}]" for number in (1, 2, 3)]
    assert len({staged.actors[f"{name}.chair"].figure.asset.name for name in people}) == 1
    assert max(abs(staged.actors[name].blocking.turns[0]) for name in people) < 90
    assert min(math.dist(staged.origin(a), staged.origin(b)) for a, b in combinations(people, 2)) > 0.5


def test_passengers_stay_inside_the_car():
    staged = Staged("a: person (count: 3); b: car; a in b")
    car = staged.actors["b"]
    places = [on_stage(staged.origin(f"a[{number}]"), car.blocking.turns[0]) for number in (1, 2, 3)]
    assert max(abs(x) for x, _, _ in places) < car.figure.width / 2 - 0.4
    assert min(math.dist(a, b) for a, b in combinations(places, 2)) > 0.3


def test_the_members_of_a_group_differ_in_pose_and_turn():
    dancers = Staged("a: child (count: 4, action: dancing)").actors.values()
    assert len({actor.blocking.turns for actor in dancers}) == 4
    assert all(np.abs(a - b).max() > 0.1 for a, b in combinations((d.figure.solid.posture.turns for d in dancers), 2))


def test_a_stream_has_the_colour_of_what_is_poured():
    def stream(drink):
        staged = Staged(f'a: man; b: {drink}; c: cup; a "pouring" b; b in c')
        return staged.actors["a.drink"].figure.asset.record.parts[0].color

    assert max(stream("coffee")) < 0.5 < min(stream("milk"))


def test_only_clip_art_has_motion_lines():
    lines = 'a: man; b: apple; a "dropping" b'
    assert [("a.motion_lines" in Staged(lines, style).actors) for style in ("photo", "clipart")] == [False, True]


def test_a_verb_whose_object_only_the_background_shows_is_a_warning():
    assert "cannot be shown eating" in Staged('a: man; b: mountain; a "eating" b').warnings[0]


@pytest.mark.parametrize(
    ("lines", "garment"),
    [
        ("a: clown", "clown suit"),
        ("a: boy (action: carrying); b: backpack; a holding b", "backpack"),
        ("a: man; b: shirt (striped, red); a wearing b", "striped t-shirt"),
        ("a: nurse; b: uniform; a wearing b", "scrubs"),
        ("region snow; a: woman; a on snow", "snowsuit"),
    ],
)
def test_clothes_follow_the_noun_the_words_and_the_place(lines, garment):
    staged = Staged(lines)
    assert (garment in staged.garments("a"), staged.warnings) == (True, [])


def test_a_coat_for_the_snow_does_not_hide_a_shirt_that_is_named():
    assert "snowsuit" not in Staged("region snow; a: man; b: t-shirt; a wearing b; a on snow").garments("a")


@pytest.mark.parametrize("lines", ["a under c; b under c", 'a "sharing" c to b'])
def test_two_under_one_umbrella_are_both_under_its_canopy(lines):
    staged = Staged(f"a: girl; b: man; c: umbrella; {lines}")
    umbrella = staged.actors["c"].figure
    assert (staged.actors["b"].figure.part.split()[-1], staged.warnings) == ("shelter-together:who", [])
    for name in "ab":
        x, y, z = staged.mark(name, "crown") - staged.origin("c")
        assert math.hypot(x, z) < umbrella.width / 2
        assert y < umbrella.height


@pytest.mark.parametrize(("verb", "crawls"), [("chasing", True), ("following", True), ("walking to", False)])
def test_a_baby_crawls_unless_it_is_said_to_walk(verb, crawls):
    staged = Staged(f'a: baby; b: woman; a "{verb}" b')
    heights = [palm[1] for palm in staged.palms("a")]
    assert (max(heights) < 0.05, staged.warnings) == (crawls, [])


def test_a_cars_door_swings_out_on_the_side_of_whoever_opens_it():
    staged = Staged('a: woman; b: car door; a "opening" b')
    car = staged.actors["b"].figure.solid
    x = car.mesh.points[:, 0]
    assert x.min() < -x.max() - 0.4
    assert on_stage(staged.origin("a") - staged.origin("b"), staged.actors["b"].blocking.turns[0])[0] < -x.max()


@pytest.mark.parametrize("lines", ['b: kitten; a "lifting" b; a "lifting out of" c', 'b: apple; a "putting" b; b in c'])
def test_what_goes_into_or_out_of_a_basket_is_over_its_rim(lines):
    staged = Staged(f"a: girl; c: basket; {lines}")
    (hollow,) = staged.actors["c"].figure.spaces_for("in")
    assert 0 < staged.origin("b")[1] - hollow.high[1] < 0.25
    assert staged.warnings == []


@pytest.mark.parametrize(("said", "shown"), [("", "A B C"), (' (text: "Hello")', "Hello")])
def test_a_board_that_is_written_on_has_writing(said, shown):
    assert Staged(f'a: man; b: blackboard{said}; a "writing on" b').actors["b"].role.thing.text == shown


@pytest.mark.parametrize(("verb", "is_bitten"), [("eating", True), ("smelling", False)])
def test_only_what_is_eaten_has_a_bite_out_of_it(verb, is_bitten):
    parts = Staged(f'a: girl; b: apple; a "{verb}" b').actors["b"].figure.solid.asset.record.parts
    assert any(part.name == "bite" for part in parts) == is_bitten


def test_a_juggler_is_brought_no_more_balls_than_were_said():
    assert len(Staged('a: man; b: ball (count: 3); a "juggling" b').actors) == 4


def test_nobody_hangs_in_the_ground_from_a_thing_that_lies_on_it():
    assert "cannot be shown" in Staged('a: girl; b: log (size: huge); a "hanging from" b').warnings[0]


def test_those_who_board_after_the_first_queue_on_the_side_of_the_door():
    staged = Staged('a: man (count: 3); b: bus; a "getting on" b')
    turn = staged.actors["b"].blocking.turns[0]
    sides = [on_stage(staged.origin(f"a[{n}]") - staged.origin("b"), turn)[0] for n in (1, 2, 3)]
    assert (max(sides) < -1, staged.warnings) == (True, [])


def test_the_rest_of_a_group_run_if_chased_and_are_a_warning_if_hugged():
    assert Staged('a: boy; b: girl (count: 2); a "chasing" b').row("b[2]") == "be-chased"
    assert Staged('a: woman; b: girl (count: 2); a "hugging" b').warnings == ["a cannot be shown hugging b[2] as well"]
