"""Relations are judged here on the output's boxes, independently of the margins that the solver uses."""

import random

import numpy as np
import pytest
from toys import boxes, compiled, messages

from scenec import SceneError
from scenec.stage.solids import turning


def gap(a, b):
    return max(abs(a.x - b.x) - (a.width + b.width) / 2, abs(a.y - b.y) - (a.height + b.height) / 2)


def in_line(a, b):
    return abs(a.x - b.x) <= (a.width + b.width) / 2


TRUTH = {
    "left of": lambda a, b: a.right <= b.left + 0.2 * min(a.width, b.width),
    "right of": lambda a, b: TRUTH["left of"](b, a),
    "above": lambda a, b: a.foot <= b.y and in_line(a, b),
    "below": lambda a, b: TRUTH["above"](b, a),
    "near": lambda a, b: gap(a, b) <= (a.width + b.width) / 2,
    "beside": lambda a, b: TRUTH["near"](a, b) and abs(a.x - b.x) > 0.3 * (a.width + b.width),
    "behind": lambda a, b: a.foot < b.foot and in_line(a, b),
    "in front of": lambda a, b: TRUTH["behind"](b, a),
    "not near": lambda a, b: not TRUTH["near"](a, b),
    "not left of": lambda a, b: a.x >= b.x,
}


@pytest.mark.parametrize("style", ["photo", "boxes"])
@pytest.mark.parametrize("relation", TRUTH)
@pytest.mark.mostly_slow
def test_each_relation_holds(relation, style):
    box = boxes(compiled(f"object a: sheep; object b: cow; a {relation} b", style=style).layout)
    assert TRUTH[relation](box["a"], box["b"])


@pytest.mark.parametrize("seed", range(20))
@pytest.mark.mostly_slow
def test_whatever_the_solver_returns_satisfies_every_hard_relation(seed):
    rng = random.Random(seed)
    nouns = rng.choices(["sheep", "cow", "man", "dog", "bench", "horse"], k=rng.randint(2, 7))
    # Each object is tied to one earlier one, so there is no cycle to contradict.
    facts = [(i, rng.choice(list(TRUTH)), rng.randrange(i)) for i in range(1, len(nouns))]
    lines = [f"object o{i}: {noun}" for i, noun in enumerate(nouns)] + [f"o{a} {name} o{b}" for a, name, b in facts]
    layout = compiled("; ".join(lines), style=rng.choice(["photo", "boxes"]), seed=seed).layout
    box = boxes(layout)
    assert len(box) == len(nouns)
    assert [fact for fact in facts if not TRUTH[fact[1]](box[f"o{fact[0]}"], box[f"o{fact[2]}"])] == []
    assert all(b.left >= 0 and b.top >= 0 and b.right <= 1024 and b.foot <= 768 for b in box.values())
    assert min(item["visible"] for item in layout["objects"]) >= 0.5


@pytest.mark.slow
def test_statement_order_changes_nothing():
    lines = ["object a: sheep (count: 2)", "object b: cow", "object c: dog", "a left of b", "c near b", "region grass"]
    results = {compiled("; ".join(random.Random(seed).sample(lines, len(lines)))).emit("image") for seed in range(3)}
    assert len(results) == 1


def test_a_relation_holds_for_every_member_and_members_can_be_singled_out():
    box = boxes(compiled("object g: sheep (count: 4); object d: dog; g[1..3] left of d; g[4] right of d").layout)
    assert [TRUTH["left of"](box[f"g[{i}]"], box["d"]) for i in range(1, 5)] == [True, True, True, False]


def test_between():
    box = boxes(compiled("object a: man; object b: horse; object c: cow; a between b and c").layout)
    assert min(box["b"].x, box["c"].x) < box["a"].x < max(box["b"].x, box["c"].x)


@pytest.mark.parametrize(("side", "facing"), [("left of", "right"), ("right of", "left")])
@pytest.mark.parametrize("verb", ["facing", '"watching"'])
def test_the_subject_turns_to_its_object(side, facing, verb):
    layout = compiled(f"object a: horse; object b: sheep; a {side} b; a {verb} b").layout
    assert layout["objects"][0]["facing"] == facing


@pytest.mark.parametrize("support", ["chair", "sofa", "table", "bench"])
def test_a_cat_rests_on_the_surface_not_on_the_backrest(support):
    below, cat = compiled(f"object a: cat; object b: {support}; a on b").placement.placed
    surface = below.actor.figure.spaces_for("on")[0]
    x, y, z = turning(below.pose.turn) @ (np.array(cat.pose[:3]) - below.pose[:3])
    assert y == pytest.approx(surface.low[1], abs=0.002)
    assert surface.low[0] < x < surface.high[0]
    assert surface.low[2] < z < surface.high[2]


def test_a_cat_rests_on_the_surface_of_a_card():
    chair, cat = compiled('object a: cat; object b: chair (asset: "starter/chair-1"); a on b').placement.placed
    left, top, right, bottom = chair.on_canvas(chair.actor.figure.anchors.surface)
    x, y, width, height = cat.box
    assert left < x + width / 2 < right
    assert top - 2 <= y + height <= bottom + 2


def test_under_shares_the_ground():
    box = boxes(compiled("object a: cat; object b: table; a under b").layout)
    assert box["b"].left < box["a"].left < box["a"].right < box["b"].right
    assert box["b"].foot - 0.2 * box["b"].height < box["a"].foot <= box["b"].foot


def test_a_thing_in_a_bowl_is_partly_hidden_by_it():
    layout = compiled("object a: apple; object b: bowl; a in b").layout
    box = boxes(layout)
    assert box["b"].top < box["a"].foot < box["b"].foot
    assert 0.5 < layout["objects"][0]["visible"] < 0.97


def test_holding_pairs_two_groups_off():
    placed = compiled("object m: man (count: 3); object u: cup (count: 3); m holding u").placement.placed
    assert {p.name: p.parent.name for p in placed if p.parent} == {f"u[{i}]": f"m[{i}]" for i in (1, 2, 3)}


def test_a_free_standing_thing_is_drawn_near_its_owner():
    result = compiled("object m: man; object d: dog; m has d")
    box = boxes(result.layout)
    assert TRUTH["near"](box["m"], box["d"])
    assert all(placed.parent is None for placed in result.placement.placed)


def test_what_cannot_fly_is_lifted_when_it_is_above_and_warned_of_when_it_must_float_otherwise():
    result = compiled("object a: cow; object b: airplane; b in sky; a above b")
    box = boxes(result.layout)
    assert TRUTH["above"](box["a"], box["b"])
    result = compiled('background "starter/field"; object a: cow (at: 50% 20%)')
    assert result.placement.placed[0].floating
    assert "a floats" in messages(result.warnings)


def test_a_preference_is_followed_when_it_can_be_and_gives_way_when_not():
    box = boxes(compiled("object a: cow; object b: sheep; prefer a right of b").layout)
    assert TRUTH["right of"](box["a"], box["b"])
    result = compiled("object a: cow; object b: sheep; a left of b; prefer a right of b")
    box = boxes(result.layout)
    assert TRUTH["left of"](box["a"], box["b"])
    assert "could not be kept" in messages(result.warnings)


@pytest.mark.slow
def test_no_layout_found_names_what_stayed_broken_and_what_would_help():
    text = "object a: cat (at: 5% 90%, height: 5%); object b: cat (at: 95% 90%, height: 5%); a near b"
    with pytest.raises(SceneError) as raised:
        _ = compiled(text, style="boxes").layout
    (found,) = raised.value.diagnostics
    assert found.message == "no layout found; what stayed broken: a near b"
    assert (found.span.line, "prefer" in found.hints[0]) == (4, True)
