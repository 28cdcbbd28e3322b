"""A fact that is deleted together with its record stays deleted, and one that git dropped comes back."""

import re
import shutil

import pytest
from git_repo import commit, git, recompiled, statements

import scenec

STORY = "A black dog is left of a cow. A white dog is near a tree."
GONE = "dog2 near tree1"


@pytest.fixture
def story(cli):
    cli.write("a.txt", STORY)
    recompiled(cli)
    return cli


def delete(cli, words, name="a.scene"):
    """Delete every paragraph that has these words."""
    paragraphs = cli.text(name).split("\n\n")
    cli.write(name, "\n\n".join(kept := [paragraph for paragraph in paragraphs if words not in paragraph]))
    assert len(kept) < len(paragraphs)


def forget(tmp_path, monkeypatch):
    """Go on as on another machine."""
    shutil.rmtree(tmp_path / "state", ignore_errors=True)
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))


def notes(cli, *options):
    return cli.ok("compile", "a.txt", "--emit", "scene", *options).err


def test_a_deleted_paragraph_gets_its_record_back_alone_and_so_stays_deleted_anywhere(story, tmp_path, monkeypatch):
    expected = story.text("a.scene").replace(f"{GONE}\n", "")
    delete(story, GONE)
    assert f"left out: {GONE}" in notes(story)
    assert story.text("a.scene") == expected
    forget(tmp_path, monkeypatch)
    assert ("left out" in notes(story), story.text("a.scene")) == (False, expected)


def test_a_deleted_object_stays_deleted_when_the_english_changes_too(story):
    delete(story, "dog1")
    story.ok("fmt", "a.scene")
    story.write("a.scene", b"\xef\xbb\xbf" + story.text("a.scene").replace("\n", "\r\n").encode())
    story.write("a.txt", "A white dog is near a tree. A black dog is left of a cow. A brown dog is behind the tree.")
    dogs = {line for line in recompiled(story) if "dog" in line}
    assert dogs == {"object dog2: dog (color: white)", "object dog3: dog (color: brown)", GONE, "dog3 behind tree1"}


@pytest.mark.parametrize("stripped", ["#=", "#"])
def test_edits_merge_after_all_records_were_stripped(story, stripped):
    story.write("a.scene", re.sub(rf"(?m)^({stripped}.*|{GONE})\n", "", story.text("a.scene")).replace("black", "gray"))
    story.edit("a.txt", "a cow", "a big cow")
    story.ok("compile", "a.txt", "-o", "export.scene", "--emit", "scene")
    assert "color: gray" in story.text("export.scene")
    found = recompiled(story)
    assert ({"object dog1: dog (color: gray)", "object cow1: cow (size: big)"} <= found, len(found)) == (True, 6)
    assert (story.text("a.scene").count("# Compiled"), story.text("a.scene").count("\n#= ")) == (1, 6)


def test_a_line_that_lost_its_record_is_not_doubled(story):
    story.write("a.scene", re.sub(r"(?m)^#= DOG1.*\n", "", story.text("a.scene")).replace("black", "gray"))
    assert [line for line in recompiled(story) if "black" in line or "dog3" in line] == []


def test_a_file_without_any_sign_of_its_english_stays_as_it_is(story):
    story.write("a.scene", "object dog1: dog\n")
    run = story("compile", "a.txt", "--emit", "scene")
    assert (run.status, "--force" in run.err, story.text("a.scene")) == (1, True, "object dog1: dog\n")


def test_a_sentence_that_was_taken_out_and_put_back_is_new(story):
    story.edit("a.txt", " is near", " and")
    assert GONE not in recompiled(story)
    story.write("a.txt", STORY)
    assert (notes(story), GONE in statements(story)) == ("", True)


def test_both_files_put_back_from_a_copy_are_no_deletion(story):
    copy = story.text("a.scene")
    story.append("a.txt", "A white cat.")
    recompiled(story)
    story.write("a.scene", copy)
    story.write("a.txt", f"{STORY} A gray cat.")
    assert "object cat1: cat (color: gray)" in recompiled(story)


def test_a_deletion_reaches_exports_and_the_api_and_makes_a_copy_somebodys_work(story):
    story.ok("compile", "a.txt", "-o", "b.scene", "--emit", "scene")
    delete(story, "dog1 left", "b.scene")
    delete(story, GONE)
    for name in "bc":
        story.ok("compile", "a.txt", "-o", f"{name}.graph.json")
    graphs = story.json("b.graph.json"), story.json("c.graph.json"), scenec.compile("a.txt").graph
    assert [[tie["subject"] for tie in graph["relations"]] for graph in graphs] == [["dog2"], ["dog1"], ["dog1"]]


@pytest.mark.parametrize("edited", ["before", "after"])
def test_on_another_machine_the_picture_tells(story, tmp_path, monkeypatch, edited):
    if edited == "before":
        story.append("a.scene", "no car")
    story.ok("compile", "a.txt", "--style", "boxes", "--size", "160x120")
    if edited == "after":
        story.append("a.scene", "no car")
    delete(story, GONE)
    forget(tmp_path, monkeypatch)
    assert recompiled(story) & {GONE, "no car"} == {"no car"}


def test_with_no_evidence_the_added_facts_are_named(story, tmp_path, monkeypatch):
    delete(story, GONE)
    forget(tmp_path, monkeypatch)
    (note,) = notes(story).splitlines()
    assert (f"from the English: {GONE} (" in note, GONE in statements(story)) == (True, True)


def test_a_state_folder_that_cannot_be_written_stops_nothing(story, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(story.write("file", "")))
    story.append("a.txt", "A hen.")
    assert "object hen1: hen" in recompiled(story)


@pytest.mark.parametrize("committed", [False, True])
def test_in_a_fresh_clone_git_tells(repo, tmp_path, monkeypatch, committed):
    commit(repo, "base")
    delete(repo, "cow1 near")
    repo.append("a.txt", "A hen.")
    if committed:
        git("commit", "-am", "not compiled")
    forget(tmp_path, monkeypatch)
    assert "added" not in notes(repo)
    assert statements(repo) & {"cow1 near tree1", "object hen1: hen"} == {"object hen1: hen"}


def test_a_shallow_clone_cannot_tell_and_says_so(repo):
    commit(repo, "base")
    delete(repo, "cow1 near")
    git("commit", "-am", "not compiled")
    git("clone", "--depth", "1", repo.folder.as_uri(), "clone")
    assert "from the English: cow1 near tree1" in repo.ok("compile", "clone/a.txt", "--emit", "scene").err


@pytest.mark.parametrize("join", ["merge", "rebase", "cherry-pick"])
@pytest.mark.parametrize("drivers", [False, pytest.param(True, marks=pytest.mark.slow)])
@pytest.mark.mostly_slow
def test_a_deletion_that_was_committed_without_a_compile_outlives_a_join(repo, join, drivers):
    if drivers:
        repo.ok("git", "setup")
    commit(repo, "base")
    git("checkout", "-b", "one")
    delete(repo, "cow1 near")
    git("commit", "-am", "not compiled")
    commit(repo, "two", english=("black", "brown"))
    git(join, "one")
    found = recompiled(repo)
    assert ("cow1 near tree1" in found, "object dog1: dog (color: brown)" in found) == (False, True)


@pytest.mark.parametrize("side", ["ours", "theirs"])
@pytest.mark.parametrize(
    "join",
    [
        "merge",
        "merge --no-commit",
        *(pytest.param(join, marks=pytest.mark.slow) for join in ("merge --squash", "rebase", "cherry-pick")),
    ],
)
@pytest.mark.mostly_slow
def test_what_git_dropped_comes_back(repo, join, side):
    commit(repo, "base")
    commit(repo, "one", english=("grass.", "grass. A cat."))
    commit(repo, "two", english=("sky.", "sky. A camel."))
    git(*join.split(), "-X", side, "one")
    both = {"object cat1: cat", "object camel1: camel"}
    assert (len(statements(repo) & both), recompiled(repo) & both) == (1, both)


def test_taking_the_whole_file_from_one_side_of_a_merge_deletes_nothing(repo):
    commit(repo, "base")
    commit(repo, "one", scene=("cow1: cow", "cow1: cow (size: big)"))
    commit(repo, "two", english=("sky.", "sky. A camel."))
    git("merge", "--no-commit", "one")
    git("checkout", "one", "--", "a.scene")
    assert "object camel1: camel" in recompiled(repo)


def test_a_scene_that_git_restored_is_told_from_the_same_bytes_made_by_hand(repo):
    commit(repo, "base")
    repo.append("a.txt", "A hen.")
    recompiled(repo)
    git("restore", "a.scene")
    assert "from the English: object hen1: hen" in notes(repo)
    delete(repo, "hen1")
    assert "object hen1: hen" not in recompiled(repo)


def test_a_sentence_that_a_commit_took_out_can_be_put_back(repo, tmp_path, monkeypatch):
    commit(repo, "base")
    commit(repo, "one", english=(" is near the tree", ""))
    git("checkout", "base", "--", "a.txt")
    git("commit", "-am", "not compiled")
    forget(tmp_path, monkeypatch)
    assert (notes(repo), "cow1 near tree1" in statements(repo)) == ("", True)
