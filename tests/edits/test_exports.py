"""Outputs of English that go to another name or folder show the picture that the user has."""

import pytest

OWN = ("a.txt", "a.scene", "a.scene.lock", "a.png")


@pytest.fixture
def story(cli):
    """A picture with an edit, and with a choice that only its lock knows."""
    cli.write("a.txt", "A dog is on the grass.")
    cli.ok("compile", "a.txt", "--emit", "scene", "--style", "boxes", "--size", "320x240")
    cli.append("a.scene", "object cow1: cow  # mine")
    cli.ok("compile", "a.txt", "--emit", "scene,layout")
    cli.ok("compile", "a.txt", "--reroll", "cow1", "--emit", "scene,image,layout")
    return cli


def own_files(cli):
    return [cli.files()[name] for name in OWN]


def ids(cli, name):
    return sorted(thing["id"] for thing in cli.json(f"{name}.layout.json")["objects"])


@pytest.mark.parametrize(
    ("where", "picture"),
    [("-o big.png", "big.png"), ("--out-dir out", "out/a.png"), ("-o x/y.png --force --locked", "x/y.png")],
)
@pytest.mark.mostly_slow
def test_an_export_is_the_same_picture_and_disturbs_nothing(story, where, picture):
    before = own_files(story)
    for _ in range(2):
        assert story.ok("compile", "a.txt", *where.split()).err == ""
        assert (story.files()[picture], own_files(story)) == (before[-1], before)


@pytest.mark.parametrize("where", ["-o big.jpg", "-o a.jpg", "--emit jpg", "--out-dir out"])
@pytest.mark.mostly_slow
def test_the_size_of_an_export_stays_out_of_the_scene_and_the_lock(story, where):
    before = own_files(story)
    story.ok("compile", "a.txt", *where.split(), "--size", "640x480")
    assert own_files(story) == before


def test_the_size_of_the_picture_itself_stays_in_the_scene(story):
    story.ok("compile", "a.txt", "--size", "640x480")
    assert {"canvas 640 x 480", "object cow1: cow  # mine"} <= set(story.text("a.scene").splitlines())


def test_each_export_follows_later_edits_and_keeps_its_own_options(story):
    story.ok("compile", "a.txt", "-o", "big.png", "--size", "640x480")
    story.edit("a.scene", "object cow1: cow", "object pig1: pig")
    story.append("a.txt", "A cat is near the dog.")
    before = own_files(story)
    story.ok("compile", "a.txt", "-o", "big.png", "--emit", "scene,image,layout")
    assert (ids(story, "big"), own_files(story)) == (["cat1", "dog1", "pig1"], before)
    assert {"canvas 640 x 480", "object pig1: pig  # mine"} <= set(story.text("big.scene").splitlines())


@pytest.mark.slow
def test_an_export_with_another_seed_keeps_its_own_lock(story):
    story.ok("compile", "a.txt", "-o", "other.png", "--seed", 5)
    story.ok("compile", "a.txt", "-o", "other.png", "--reroll", "dog1")
    before = story.files()
    story.ok("compile", "a.txt", "-o", "other.png")
    assert story.files() == before


@pytest.mark.slow
def test_an_edited_copy_is_a_picture_of_its_own_until_it_is_forced(story):
    story.ok("compile", "a.txt", "--out-dir", "out")
    story.append("out/a.scene", "object hen1: hen")
    edited = story.text("out/a.scene")
    story.ok("compile", "a.txt", "--out-dir", "out", "--emit", "scene,layout")
    assert ids(story, "out/a") == ["cow1", "dog1", "hen1"]
    story.ok("compile", "a.txt", "--out-dir", "out", "--emit", "scene,layout", "--force")
    assert (ids(story, "out/a"), story.text("out/a.scene.bak")) == (["cow1", "dog1"], edited)


def test_a_copy_from_before_there_was_a_scene_beside_the_english_follows_too(cli):
    cli.write("a.txt", "A dog.")
    cli.ok("compile", "a.txt", "-o", "big.scene", "--emit", "scene", "--seed", 5)
    cli.ok("compile", "a.txt", "--emit", "scene")
    cli.append("a.scene", "no car")
    cli.ok("compile", "a.txt", "-o", "big.scene", "--emit", "scene")
    assert {"seed 5", "no car"} <= set(cli.text("big.scene").splitlines())


def test_a_scene_of_the_same_name_that_is_not_from_the_english_is_left_out(cli):
    cli.write("a.txt", "A dog.")
    cli.write("a.scene", "object cow1: cow\n")
    cli.ok("compile", "a.txt", "-o", "b.graph.json")
    assert [thing["id"] for thing in cli.json("b.graph.json")["objects"]] == ["dog1"]


def test_an_export_to_another_sources_name_has_the_edits_and_leaves_that_source(story):
    story.write("b.txt", "A horse.")
    story.ok("compile", "b.txt", "--emit", "scene")
    other = story.text("b.scene")
    story.ok("compile", "a.txt", "-o", "b.layout.json")
    assert (ids(story, "b"), story.text("b.scene")) == (["cow1", "dog1"], other)


@pytest.mark.slow
def test_an_export_is_out_of_date_once_the_scene_that_it_follows_is_edited(story):
    story.ok("compile", "a.txt", "--out-dir", "out", "--size", "640x480")
    story.ok("check", "--up-to-date", "a.txt", "--out-dir", "out")
    story.append("a.scene", "no car")
    run = story("check", "--up-to-date", "a.txt", "--out-dir", "out")
    assert (run.status, "a.scene has changed" in run.err) == (1, True)


@pytest.mark.slow
def test_locked_holds_a_larger_export_to_the_lock_of_the_picture_itself(story):
    command = "compile", "a.txt", "-o", "big.jpg", "--size", "640x480", "--locked"
    story.ok(*command)
    story.append("a.scene", "object hen1: hen")
    run = story(*command)
    assert (run.status, run.err.startswith("a.scene.lock:"), "change for hen1" in run.err) == (1, True, True)
