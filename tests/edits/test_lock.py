import shutil
import tomllib

import numpy as np
import pytest
from PIL import Image
from toys import add_toy

from scenec.base.inputs import text_input
from scenec.base.records import replace
from scenec.driver.compiler import Compilation
from scenec.select.backgrounds import rank_backgrounds

FARM = "object cow1: cow\nobject sheep1: sheep (count: 2)\nobject horse1: horse\ncow1 left of horse1\n"


@pytest.fixture(scope="module")
def farm_files():
    """Filled by the first test that compiles the farm."""
    return {}


@pytest.fixture
def farm(cli, farm_files):
    if not farm_files:
        cli.write("a.scene", FARM)
        cli.ok("compile", "a.scene")
        farm_files.update(cli.files())
    for name, content in farm_files.items():
        cli.write(name, content)
    return cli


@pytest.fixture
def robots(cli, toy_pack):
    cli.write("a.scene", 'use "toys"\nsetting yard\nobject a: robot (color: red)\nobject b: robot (color: blue)\n')
    cli.ok("compile", "a.scene", "--pack", toy_pack)
    return cli


def lock(cli):
    return tomllib.loads(cli.text("a.scene.lock"))


def changed_by(cli, *arguments):
    """The objects whose lock lines differ after compiling again, and 'view' if the background or camera does."""
    before = lock(cli)
    cli.ok("compile", "a.scene", *arguments)
    after = lock(cli)
    names = {
        name
        for name in {*before["objects"], *after["objects"]}
        if before["objects"].get(name) != after["objects"].get(name)
    }
    return names | (
        {"view"} if (before["background"], before["camera"]) != (after["background"], after["camera"]) else set()
    )


def test_the_lock_is_sorted_and_holds_no_path(robots, tmp_path):
    assert list(lock(robots)["objects"]) == ["a", "b"]
    assert lock(robots)["objects"]["a"].keys() >= {"asset", "hash", "box", "depth", "flip"}
    assert lock(robots)["version"] == 2
    assert str(tmp_path) not in robots.text("a.scene.lock")


@pytest.mark.parametrize(
    "text",
    [
        FARM,
        pytest.param(
            "object c: cat (count: 2)\nobject s: sofa\nc on s\nobject d: dog\nobject t: table\nd under t",
            marks=pytest.mark.slow,
        ),
        "object f: flower (count: some)\nobject v: vase\nf in v\nobject a: apple (count: 3, arrange: row)",
        pytest.param(
            "object m: man (count: 2)\nobject u: cup (count: 2)\nm holding u\nobject b: bird\nb above m[1]",
            marks=pytest.mark.slow,
        ),
        pytest.param("object c: cow (at: 50% 20%)\nobject d: duck\nd in lake", marks=pytest.mark.slow),
        "style boxes\nobject a: spaceship\nobject b: cat (height: 10%)\nb on a",
    ],
)
@pytest.mark.slow
def test_a_valid_lock_gives_the_layout_without_the_random_generator(cli, monkeypatch, text):
    cli.write("a.scene", text)
    cli.ok("compile", "a.scene")
    before = cli.files()
    monkeypatch.setattr(np.random, "default_rng", lambda seed: None)
    cli.ok("compile", "a.scene", "--locked")
    assert cli.files() == before


@pytest.mark.parametrize(
    ("old", "new", "changed"),
    [
        ("\n", "\n", set()),
        ("cow1 left of horse1", "horse1 right of cow1", set()),
        ("cow1 left of horse1", "", set()),
        ("object horse1: horse", "object horse1: horse\nobject pig1: pig", {"pig1"}),
        ("count: 2", "count: 3", {"sheep1[3]"}),
        ("object sheep1: sheep (count: 2)", "", {"sheep1[1]", "sheep1[2]"}),
        ("cow1: cow", "cow1: donkey", {"cow1"}),
        ("cow1: cow", "cow1: cow (size: small)", {"cow1"}),
    ],
)
@pytest.mark.mostly_slow
def test_only_what_was_edited_changes(farm, old, new, changed):
    farm.edit("a.scene", old, new)
    assert changed_by(farm) == changed


@pytest.mark.slow
def test_a_reversed_relation_moves_one_object(cli):
    cli.write("a.scene", "object goat1: goat\nobject dog1: dog\nobject tree1: tree\ngoat1 left of dog1\n")
    cli.ok("compile", "a.scene")
    cli.edit("a.scene", "left of", "right of")
    assert changed_by(cli) in ({"goat1"}, {"dog1"})


def test_a_renamed_object_stays_put(farm):
    before = lock(farm)["objects"]["cow1"]
    farm.edit("a.scene", "cow1", "daisy")
    assert changed_by(farm) == {"cow1", "daisy"}
    assert lock(farm)["objects"]["daisy"] == before


@pytest.mark.slow
def test_pixels_away_from_a_changed_object_stay_identical(robots, toy_pack):
    before = np.asarray(Image.open("a.png"))
    foot = [lock(robots)["objects"]["a"]["box"]]
    robots.edit("a.scene", "red", "yellow")
    assert changed_by(robots, "--pack", toy_pack) == {"a"}
    assert [lock(robots)["objects"]["a"]["box"]] == foot
    x, y, width, height = foot[0]
    differs = (np.asarray(Image.open("a.png")) != before).any(axis=2)
    assert differs[y : y + height, x : x + width].mean() > 0.5
    differs[max(0, y - 8) : y + height + height // 2, max(0, x - width) : x + 2 * width] = False
    assert not differs.any()


@pytest.mark.slow
def test_english_that_gains_a_sentence_keeps_its_picture(cli):
    cli.write("a.txt", "A sheep and a cow are on the grass.")
    cli.ok("compile", "a.txt")
    before = lock(cli)
    cli.write("a.txt", "There is a goat. A sheep and a cow are on the grass.")
    cli.ok("compile", "a.txt")
    after = lock(cli)
    del after["objects"]["goat1"]
    assert after == before


@pytest.mark.slow
def test_a_newcomer_that_cannot_fit_gets_a_new_view(cli):
    cli.write("a.scene", "object a: apple")
    cli.ok("compile", "a.scene")
    cli.append("a.scene", "object e: elephant")
    assert "view" in changed_by(cli)
    assert lock(cli)["objects"]["e"]["box"][3] > 200


def test_locked_fails_when_the_lock_would_change_and_touches_nothing(farm):
    farm.append("a.scene", "object pig1: pig")
    before = farm.files()
    run = farm("compile", "a.scene", "--locked")
    assert (run.status, "would change for pig1" in run.err, farm.files()) == (1, True, before)


@pytest.mark.slow
def test_reroll_chooses_one_thing_afresh_and_differently_each_time(farm):
    assert changed_by(farm, "--reroll", "sheep1[2]") == {"sheep1[2]"}
    assert changed_by(farm, "--reroll", "sheep1[2]") == {"sheep1[2]"}
    assert changed_by(farm) == set()
    assert "did you mean 'cow1'" in farm("compile", "a.scene", "--reroll", "cow").err


@pytest.mark.slow
def test_reroll_background_keeps_the_cutouts_and_fresh_starts_over(farm):
    before, files = lock(farm), farm.files()
    farm.ok("compile", "a.scene", "--reroll", "background")
    assert lock(farm)["background"]["asset"] != before["background"]["asset"]
    assert [o["asset"] for o in lock(farm)["objects"].values()] == [o["asset"] for o in before["objects"].values()]
    assert changed_by(farm) == set()
    farm.ok("compile", "a.scene", "--fresh")
    assert farm.files() == files


@pytest.mark.parametrize("option", [("--seed", 5), ("--size", "400x300"), ("--style", "boxes")])
@pytest.mark.slow
def test_an_option_beats_the_statement_for_one_run_and_leaves_the_lock(farm, option):
    before = farm.files()
    assert changed_by(farm, *option) == set()
    assert farm.files()["a.png"] != before["a.png"]
    farm.ok("compile", "a.scene")
    assert farm.files() == before


@pytest.mark.slow
def test_a_new_canvas_keeps_the_assets(farm):
    before = lock(farm)
    farm.append("a.scene", "canvas 800 x 800")
    farm.ok("compile", "a.scene")
    assert lock(farm)["background"]["asset"] == before["background"]["asset"]
    assert [o["asset"] for o in lock(farm)["objects"].values()] == [o["asset"] for o in before["objects"].values()]


@pytest.mark.slow
def test_the_lock_beside_a_scene_is_used_wherever_the_picture_goes(farm):
    farm.ok("compile", "a.scene", "--reroll", "cow1")
    farm.ok("compile", "a.scene", "--out-dir", "out")
    assert farm.files()["out/a.png"] == farm.files()["a.png"]


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (lambda cli, pack: cli.write("a.scene.lock", cli.text("a.scene.lock")[:-30]), "damaged"),
        (lambda cli, pack: cli.write("a.scene.lock", ""), "damaged"),
        (lambda cli, pack: cli.edit("a.scene.lock", "flip = ", "flip = 3, x = "), "damaged"),
        (lambda cli, pack: cli.edit("a.scene.lock", "scale = ", "x = "), "damaged"),
        (lambda cli, pack: cli.edit("a.scene.lock", "version = 2", "version = 3"), "format 3"),
        (lambda cli, pack: cli.append("a.scene.lock", "<<<<<<< HEAD\n=======\n>>>>>>> theirs"), "merge-conflict"),
        (lambda cli, pack: add_toy(pack, "robot-red", "robot", "yellow"), "has changed"),
        (lambda cli, pack: add_toy(pack, "robot-red", "robot", "red", height=2.0), "has changed"),
        (lambda cli, pack: cli.ok("pack", "strike", f"{pack}/robot-red"), "no longer in its pack"),
    ],
)
@pytest.mark.slow
def test_trouble_with_lock_or_pack_says_what_to_do_and_touches_nothing(robots, toy_pack, damage, words):
    damage(robots, toy_pack)
    before = robots.files()
    run = robots("compile", "a.scene", "--pack", toy_pack)
    assert (run.status, words in run.err, "--fresh" in run.err, robots.files()) == (1, True, True, before)
    robots.ok("compile", "a.scene", "--pack", toy_pack, "--fresh")


@pytest.mark.slow
def test_vendoring_copies_just_the_locked_assets_and_frees_from_the_pack(robots, toy_pack):
    picture = robots.files()["a.png"]
    assert "pack vendor" in robots("compile", "a.scene").err
    robots.ok("pack", "vendor", "--pack", toy_pack)
    shutil.rmtree(toy_pack)
    copied = {name for name in robots.files() if name.endswith((".webp", ".jpg"))}
    assert copied == {
        f"scenec-packs/toys/{n}" for n in ("cutouts/robot-red.webp", "cutouts/robot-blue.webp", "backgrounds/yard.jpg")
    }
    (robots.folder / "a.png").unlink()
    robots.ok("compile", "a.scene", "--locked")
    assert robots.files()["a.png"] == picture


def test_a_background_chosen_for_want_of_a_better_one_stays_locked(monkeypatch):
    def with_an_unusable_favourite(*arguments):
        best, other, *_ = rank_backgrounds(*arguments)
        return [replace(best, shortfall=2), replace(other, shortfall=0, penalty=99)]

    monkeypatch.setattr("scenec.select.selection.rank_backgrounds", with_an_unusable_favourite)
    given = text_input("<text>", "a desk, a book, a laptop and a cat")
    lock = Compilation(given).lock
    assert Compilation(given, lock=lock).lock == lock
