import re

import pytest

STORY = "A black dog is left of a cow. A white dog is near a tree."


@pytest.fixture
def story(cli):
    cli.write("a.txt", STORY)
    recompile(cli)
    return cli


def recompile(cli, *options):
    return cli("compile", "a.txt", "--emit", "scene", *options)


def facts(cli):
    return {line for line in cli.text("a.scene").splitlines() if line and not line.startswith("#")}


def test_a_one_word_change_is_a_one_fact_change(story):
    before = facts(story)
    story.edit("a.txt", "black", "brown")
    assert recompile(story).err == ""
    assert facts(story) ^ before == {"object dog1: dog (color: black)", "object dog1: dog (color: brown)"}


def test_an_edited_scene_is_left_byte_for_byte_in_a_fresh_clone_and_scenec_says_so(story):
    story.append("a.scene", "cow1   behind tree1 # mine")
    story.write("clone/a.txt", STORY)
    story.write("clone/a.scene", story.text("a.scene").replace("\n", "\r\n"))
    before = story.files()
    assert "edited by hand" in story.ok("compile", "clone/a.txt", "--emit", "scene").err
    assert story.files() == before


def test_edits_on_both_sides_merge_fact_by_fact(story):
    story.edit(
        "a.scene", "object dog1: dog (color: black)", "# Rex\nobject dog1: dog (color: black, at: 20% 80%)  # pinned"
    )
    story.edit("a.scene", "dog2 near tree1", "no person")
    story.write("a.txt", STORY.replace("black", "brown") + " A horse is behind the cow.")
    assert recompile(story).status == 0
    assert "# Rex\nobject dog1: dog (color: brown, at: 20% 80%)  # pinned\n" in story.text("a.scene")
    assert {"no person", "horse1 behind cow1"} <= facts(story)
    assert "dog2 near tree1" not in facts(story)
    before = story.files()
    recompile(story)
    assert story.files() == before


@pytest.mark.parametrize(
    "english",
    [
        "A white dog is near a tree. A black dog is left of a cow.",
        f"A brown dog sits. {STORY}",
        "A white dog is near a tree.",
    ],
)
def test_objects_keep_their_names_so_pins_stay_on_the_right_dog(story, english):
    story.edit("a.scene", "(color: white)", "(color: white, facing: left)")
    story.write("a.txt", english)
    assert recompile(story).status == 0
    assert {"object dog2: dog (color: white, facing: left)", "dog2 near tree1"} <= facts(story)


def test_identical_objects_are_told_apart_by_their_relations(cli):
    cli.write("a.txt", "A dog is near a cow. Another dog is behind a tree.")
    recompile(cli)
    before = cli.text("a.scene")
    cli.write("a.txt", "A dog is behind a tree. Another dog is near a cow.")
    recompile(cli)
    assert cli.text("a.scene") == before


def test_a_name_given_by_hand_stays(story):
    story.edit("a.scene", "dog1", "rex")
    story.edit("a.txt", "black", "brown")
    assert recompile(story).status == 0
    assert {"object rex: dog (color: brown)", "rex left of cow1"} <= facts(story)


@pytest.mark.parametrize(
    ("edit", "english", "words"),
    [
        (("black", "gray"), STORY.replace("black", "brown"), "both changed dog1's color"),
        (("cow1: cow", "cow1: cow (size: big)"), "A black dog. A white dog is near a tree.", "no longer has cow1"),
        (
            ("dog2 near tree1", "dog2 near tree1\ntree1 left of cow1"),
            f"{STORY} The cow is left of the tree.",
            "contradict",
        ),
    ],
)
def test_a_real_clash_fails_and_loses_nothing_and_force_keeps_a_backup(story, edit, english, words):
    story.edit("a.scene", *edit)
    story.write("a.txt", english)
    before = story.files()
    run = recompile(story)
    assert (run.status, words in run.err, story.files()) == (1, True, before)
    assert recompile(story, "--force").status == 0
    assert story.files()["a.scene.bak"] == before["a.scene"] != story.files()["a.scene"]


def test_two_new_supports_for_one_thing_clash(cli):
    cli.write("a.txt", "A cat is on a chair. There is a sofa and a table.")
    recompile(cli)
    cli.edit("a.scene", "cat1 on chair1", "cat1 on sofa1")
    cli.write("a.txt", "A cat is on a table. There is a sofa and a chair.")
    assert "edited to say 'cat1 on sofa1'" in recompile(cli).err


def test_the_same_change_on_both_sides_is_no_clash(story):
    story.edit("a.scene", "black", "brown")
    story.edit("a.txt", "black", "brown")
    assert (recompile(story).status, recompile(story).err) == (0, "")


def test_a_comment_outlives_its_line(story):
    story.edit("a.scene", "dog1 left of cow1", "dog1 left of cow1  # ask Maria")
    story.edit("a.txt", "left of", "behind")
    recompile(story)
    assert "# ask Maria" in story.text("a.scene")


@pytest.mark.parametrize(
    "scene", ["object horse1: horse\n", "object horse1 horse\n", "# origin1:AAAA\nobject a: cow\n"]
)
def test_a_scene_that_did_not_come_from_the_english_is_never_overwritten(cli, scene):
    cli.write("a.txt", STORY)
    cli.write("a.scene", scene)
    run = recompile(cli)
    assert (run.status, "--force" in run.err, cli.text("a.scene")) == (1, True, scene)


def test_backups_are_never_overwritten(story):
    for word in ("one", "two"):
        story.append("a.scene", f"# {word}")
        recompile(story, "--force")
    assert ("# one" in story.text("a.scene.bak"), "# two" in story.text("a.scene.bak1")) == (True, True)


def test_options_stay_in_the_scene_until_they_are_changed(story):
    recompile(story, "--seed", 7)
    story.edit("a.txt", "black", "brown")
    assert recompile(story).err == ""
    assert "seed 7" in facts(story)
    recompile(story, "--seed", 8)
    assert {fact for fact in facts(story) if "seed" in fact} == {"seed 8"}


@pytest.mark.parametrize(
    ("english", "line", "edit", "change"),
    [
        ("A dog is left of a cow.", "dog1 left of cow1", "dog1 behind cow1", ("left", "right")),
        ("A dog is on the grass.", "dog1 on grass", "dog1 on sand", ("grass", "road")),
    ],
)
def test_two_replacements_of_one_relation_clash_until_the_scene_has_the_englishs(cli, english, line, edit, change):
    cli.write("a.txt", english)
    recompile(cli)
    cli.edit("a.scene", line, edit)
    cli.edit("a.txt", *change)
    run = recompile(cli)
    assert (run.status, f"edited to say '{edit}'" in run.err) == (1, True)
    cli.append("a.scene", line.replace(*change))
    assert (recompile(cli).status, {edit, line.replace(*change)} <= facts(cli)) == (0, True)


@pytest.mark.parametrize("names", [{"dog1": "dog2", "dog2": "dog1"}, {"dog1": "dog2", "dog2": "dog3"}])
def test_names_that_were_swapped_or_shifted_by_hand_are_no_change_of_looks(story, names):
    story.write("a.scene", re.sub(r"dog\d", lambda name: names[name[0]], story.text("a.scene")))
    story.edit("a.txt", "black", "big black")
    assert (recompile(story).err, "object dog2: dog (color: black, size: big)" in facts(story)) == ("", True)


def test_colours_that_were_swapped_by_hand_are_no_change_of_names(story):
    for old, new in (("black", "blue"), ("white", "black"), ("blue", "white")):
        story.edit("a.scene", old, new)
    story.edit("a.txt", "black", "big black")
    recompile(story)
    assert {"object dog1: dog (color: white, size: big)", "dog1 left of cow1"} <= facts(story)


def test_lines_that_are_commented_out_stay_under_their_records(story):
    story.edit("a.scene", "object dog2: dog (color: white", "#object dog2: dog (color: white, height: 9%")
    story.edit("a.scene", "dog2 near", "# dog2 near")
    before = story.text("a.scene")
    story.edit("a.txt", "cow", "big cow")
    recompile(story)
    story.ok("fmt", "--check", "a.scene")
    assert story.text("a.scene").partition("#= DOG1")[2] == before.partition("#= DOG1")[2]
