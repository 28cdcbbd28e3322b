"""The record of the English, and people's comments around it."""

import difflib
import re

import pytest

STORY = "Anna has a black dog. The dog is left of 3 cows. A cat is near a tree at dusk."


@pytest.fixture
def story(cli):
    cli.write("a.txt", STORY)
    recompile(cli)
    return cli


def recompile(cli, *options):
    return cli.ok("compile", "a.txt", "--emit", "scene", *options)


def test_a_one_word_change_reads_as_one_fact_in_a_pull_request(story):
    before = story.text("a.scene").splitlines()
    story.edit("a.txt", "black", "brown")
    recompile(story)
    changed = [line for line in difflib.ndiff(before, story.text("a.scene").splitlines()) if line[0] in "+-"]
    assert sorted(re.sub(" ~....$", "", line) for line in changed) == [
        "+ #= DOG1 (BROWN)",
        "+ object dog1: dog (color: brown)",
        "- #= DOG1 (BLACK)",
        "- object dog1: dog (color: black)",
    ]


def test_the_same_fact_told_from_the_other_side_changes_no_line(story):
    before = story.files()["a.scene"]
    story.edit("a.txt", "The dog is left of 3 cows", "3 cows are right of the dog")
    recompile(story)
    assert story.files()["a.scene"] == before


def test_a_compiled_scene_is_in_canonical_form_and_fmt_puts_shuffled_records_back(story):
    story.edit("a.scene", "dog1 left of cow1", "dog1 behind cow1")
    story.append("a.scene", "no car")
    story.ok("fmt", "a.scene")
    tidy = story.text("a.scene")
    assert re.search(r"#= DOG1 LEFT OF COW1 ~....\ndog1 behind cow1\n", tidy)
    story.write("a.scene", "\n".join(sorted(tidy.splitlines())))
    story.ok("fmt", "a.scene")
    recompile(story)
    assert story.text("a.scene") == tidy


@pytest.mark.parametrize(("old", "new"), [("black", "white"), ("Anna", "Berta"), (": 3", ": 4"), ("dog1", "rex")])
def test_a_replace_that_ignores_case_is_an_edit_and_not_something_that_the_english_said(story, old, new):
    story.write("a.scene", re.sub(old, new, story.text("a.scene"), flags=re.IGNORECASE))
    written = {line for line in story.text("a.scene").splitlines() if not line.startswith("#")}
    story.append("a.txt", "A horse is behind the tree.")
    recompile(story)
    assert written | {"horse1 behind tree1"} <= set(story.text("a.scene").splitlines())
    assert len(re.findall(r"\n#= \w+[ :][(~ ]", story.text("a.scene"))) == story.text("a.scene").count("\nobject") == 6


def test_a_changed_record_is_restored_from_what_was_last_written(story):
    story.write("a.scene", re.sub("black", "white", story.text("a.scene"), flags=re.IGNORECASE))
    story.edit("a.txt", "black", "big black")
    recompile(story)
    assert "object dog1: dog (color: white, size: big)" in story.text("a.scene")
    assert story.text("a.scene").count("#= DOG1 (") == 1


def test_a_changed_record_that_nothing_can_restore_stops_the_compile(story, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "another machine"))
    story.write("a.scene", re.sub("black", "white", story.text("a.scene"), flags=re.IGNORECASE))
    story.edit("a.txt", "black", "brown")
    before = story.files()
    run = story("compile", "a.txt", "--emit", "scene")
    assert (run.status, "record of the English was changed" in run.err, story.files()) == (1, True, before)


def test_a_record_from_a_newer_scenec_is_refused(story):
    story.edit("a.scene", "(record 2)", "(record 3)")
    run = story("compile", "a.txt", "--emit", "scene")
    assert (run.status, "newer scenec" in run.err) == (1, True)


@pytest.mark.parametrize(
    "comment",
    [
        "# the photo is from origin2:farm",
        "# origin1:AAAA",
        "# Compiled from English. Edit freely, but keep this line, which lets edits merge: origin1:x",
        "# imagined",
        "#= NO WAY",
        "#= COW1 ~0000",
        "#= NO CAR ~0000",
        "#",
        '# "unclosed <<<<<<< İz \\',
    ],
)
@pytest.mark.parametrize("english", [STORY.replace("near", "behind"), "Anna has a black dog."])
@pytest.mark.mostly_slow
def test_every_comment_outlives_its_line(story, comment, english):
    kept = [line for line in story.text("a.scene").splitlines() if line]
    commented = [line if line[0] == "#" else f"{comment}\n{line}  {comment}" for line in kept]
    story.write("a.scene", "\n".join([comment, *commented, comment]) + "\n")
    count = 2 + 2 * sum(line[0] != "#" for line in kept)
    story.write("a.txt", english)
    for options in (("--seed", 3), ("--seed", 4)):
        recompile(story, *options)
        assert (
            sum(line == comment or line.endswith(f"  {comment}") for line in story.text("a.scene").split("\n")) == count
        )


def test_a_comment_moves_to_the_relation_that_replaces_its_own(story):
    story.edit("a.scene", "cat1 near tree1", "# Maria's idea\ncat1 near tree1  # close!")
    story.edit("a.txt", "near", "behind")
    recompile(story)
    assert "# Maria's idea\ncat1 behind tree1  # close!\n" in story.text("a.scene")


def test_two_declarations_of_one_name_are_an_error_and_neither_is_lost(story):
    story.append("a.scene", "object cat1: cat (height: 9%)")
    before = story.files()
    run = story("compile", "a.txt", "--emit", "scene")
    assert (run.status, "declared twice" in run.err, story.files()) == (1, True, before)


@pytest.mark.parametrize(("old", "new"), [(" ", "\xa0"), ("\n", "  \r\n"), ("\n", "\n\t")])
def test_a_record_is_read_however_an_editor_spaced_it(story, old, new):
    tidy = story.text("a.scene")
    story.edit("a.scene", old, new)
    story.ok("fmt", "a.scene")
    assert story.text("a.scene") == tidy
