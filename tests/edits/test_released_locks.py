"""The locks in released_locks/ were written by scenec 0.1.0, from the scenes beside them, with --allow-missing."""

import tomllib
from pathlib import Path

import pytest
from random_scenes import assert_is_settled, assert_is_the_same_at_twice_the_size, compiled_with

from scenec.layout.lock import read_lock

RELEASED = Path(__file__).with_name("released_locks")
STILL_TRUE = ("farm", "flying", "room", "crowded", "perched", "boxes", "scenery", "stand-in", "lakeside", "roadside")


def checked_out(cli, name):
    for suffix in (".scene", ".scene.lock"):
        cli.write(f"a{suffix}", (RELEASED / f"{name}{suffix}").read_text())
    return lines(cli)


def lines(cli):
    return tomllib.loads(cli.text("a.scene.lock"))["objects"]


def compile_layout(cli, *options):
    return cli("compile", "a.scene", "--emit", "layout", *options)


@pytest.mark.parametrize("name", STILL_TRUE)
def test_a_lock_whose_facts_hold_keeps_every_byte_and_every_box(cli, monkeypatch, name):
    before, text = checked_out(cli, name), cli.text("a.scene.lock")
    monkeypatch.setattr("numpy.random.default_rng", lambda seed: None)
    run = compile_layout(cli, "--locked")
    assert (run.status, cli.text("a.scene.lock")) == (0, text)
    assert run.err.count("warning") == run.err.count("stands in") == (name in ("stand-in", "lakeside"))
    drawn = {o["id"]: (o["asset"], o["box"], o["flip"]) for o in cli.json("a.layout.json")["objects"]}
    assert drawn == {key: (line.get("asset"), line["box"], line["flip"]) for key, line in before.items()}


@pytest.mark.parametrize("name", ["flying", "room", "crowded"])
def test_it_gives_the_same_picture_at_another_size_and_is_then_settled(name):
    text, lock = (RELEASED / f"{name}.scene").read_text(), read_lock(RELEASED / f"{name}.scene.lock")
    assert_is_the_same_at_twice_the_size(text, compiled_with(text, lock))
    larger = text.replace("canvas 320 x 240\n", "") + "canvas 2048 x 1536\n"
    assert_is_settled(larger, compiled_with(larger, lock))


@pytest.mark.parametrize(
    ("name", "relation", "may_move"),
    [
        ("above", "ball1 above box1", {"ball1"}),
        ("behind", "dog1 behind car1", {"dog1"}),
        ("in-car", "dog1 in car1", {"dog1", "car1"}),
        ("under-box", "ball1 under box1", {"ball1", "box1"}),
    ],
)
@pytest.mark.slow
def test_a_relation_that_means_more_is_solved_again_and_says_so(cli, name, relation, may_move):
    before, text = checked_out(cli, name), cli.text("a.scene.lock")
    why = f"placed anew, since the locked picture does not show this: {relation}"
    run = compile_layout(cli, "--locked")
    assert (run.status, why in run.err, "the background" in run.err, cli.text("a.scene.lock")) == (1, True, False, text)
    assert why in compile_layout(cli).err
    assert {key for key, line in lines(cli).items() if line != before[key]} == may_move
    run = compile_layout(cli, "--locked")
    assert (run.status, "anew" in run.err) == (0, False)


def test_an_edit_moves_only_its_own_object_and_blames_no_relation(cli):
    before = checked_out(cli, "room")
    cli.append("a.scene", "object ball1: ball")
    assert "warning" not in compile_layout(cli).err
    assert {key: line for key, line in lines(cli).items() if key != "ball1"} == before


def test_what_was_left_out_stays_out_until_it_is_asked_for(cli):
    checked_out(cli, "left-out")
    run = compile_layout(cli, "--allow-missing", "--locked")
    assert (run.status, "--reroll tractor1" in run.err) == (0, True)
    cli.append("a.scene", "object dog1: dog")
    assert [compile_layout(cli, "--allow-missing", *option).status for option in ((), ["--locked"])] == [0, 0]
    assert "tractor1" not in lines(cli)
    compile_layout(cli, "--allow-missing", "--reroll", "tractor1")
    assert "tractor1" in lines(cli)


def test_what_was_left_out_is_drawn_where_nothing_may_be_missing(cli):
    checked_out(cli, "left-out")
    assert (compile_layout(cli).status, "tractor1" in lines(cli)) == (0, True)
