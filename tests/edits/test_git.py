"""With real git."""

import re

import pytest
from git_repo import commit, git, recompiled, statements


def test_plain_git_merges_changes_to_neighbouring_facts(repo):
    commit(repo, "base")
    commit(repo, "one", english=("black", "brown"))
    commit(repo, "two", english=("sky.", "sky. A horse is there."), scene=("cow1: cow", "cow1: cow (size: big)"))
    git("merge", "one")
    merged = repo.text("a.scene")
    assert {"object dog1: dog (color: brown)", "object cow1: cow (size: big)"} <= recompiled(repo)
    assert repo.text("a.scene") == merged


@pytest.mark.parametrize("side", ["ours", "theirs", "union"])
@pytest.mark.slow
def test_any_way_out_of_a_conflict_gives_each_object_once(repo, side):
    repo.write(".gitattributes", "*.scene merge=union\n" * (side == "union"))
    commit(repo, "base")
    commit(
        repo, "one", english=("grass.", "grass. A white cat is near the dog."), scene=("cow1: cow", "cow1: cow (big)")
    )
    commit(repo, "two", english=("sky.", "sky. A gray cat is behind the cow."))
    git("merge", *(["-X", side] * (side != "union")), "one")
    objects = sorted(line.partition(": ")[2] for line in recompiled(repo) if line.startswith("object"))
    assert objects == [
        "bird",
        "cat (color: gray)",
        "cat (color: white)",
        "cow (size: big)",
        "dog (color: black)",
        "tree",
    ]


def test_the_english_still_counts_when_our_edit_wins_its_line(repo):
    commit(repo, "base")
    commit(repo, "one", english=("black", "brown"))
    commit(repo, "two", scene=("black)", "black, height: 20%)"))
    git("merge", "-X", "ours", "one")
    assert "object dog1: dog (color: brown, height: 20%)" in recompiled(repo)


def test_setup_adds_what_is_missing_once_and_from_any_folder(repo):
    repo.write(".gitattributes", b"*.png binary\r\n*.scene diff=scenec")
    repo.write("sub/x", "")
    assert "merge.scenec.driver" in repo.ok("git", "setup", "sub").out
    lines = b"*.png binary", b"*.scene diff=scenec", b"*.scene merge=scenec", b"*.scene.lock merge=scenec-lock", b""
    before = repo.files()
    assert before[".gitattributes"] == b"\r\n".join(lines)
    assert (repo.ok("git", "setup").out, repo.files()) == ("git is set up already\n", before)


def test_setup_outside_a_work_tree_is_an_error(cli, monkeypatch):
    monkeypatch.setenv("GIT_CEILING_DIRECTORIES", str(cli.folder.parent))
    run = cli("git", "setup")
    assert (run.status, "git work tree" in run.err, cli.files()) == (1, True, {})


@pytest.mark.slow
def test_after_setup_git_diff_tells_meaning_and_difftool_still_starts_any_tool(repo):
    repo.ok("git", "setup")
    repo.write("scenec.py", "raise SystemExit('the work tree was imported')")
    commit(repo, "base")
    repo.edit("a.scene", "tree1 behind", "tree1 beside")
    change = "tree1: now beside dog1, was behind"
    assert change in git("diff").stdout
    assert git("difftool", "-y", "-t", "scenec").stdout == f"{change}\n"
    assert git("difftool", "-y", "-x", "cat").stdout.endswith(repo.text("a.scene"))


@pytest.mark.slow
def test_the_drivers_merge_one_line_two_newcomers_of_one_name_and_the_lock(repo):
    repo.ok("git", "setup")
    commit(repo, "base", emit="scene,layout")
    cats = ("grass.", "grass. A white cat is near the dog."), ("sky.", "sky. A gray cat is near the cow.")
    commit(
        repo,
        "one",
        cats[0],
        ("object dog1: dog (color: black", "# ours\nobject dog1: dog (color: black, visible: 9%"),
        "scene,layout",
    )
    commit(repo, "two", cats[1], ("black)", "black, blend: alpha)"), "scene,layout")
    theirs = git("show", "one:a.scene.lock").stdout
    git("merge", "one")
    merged = repo.text("a.scene")
    assert "# ours\nobject dog1: dog (color: black, visible: 9%, blend: alpha)\n" in merged
    assert {"object cat1: cat (color: gray)", "object cat2: cat (color: white)", "cat2 near dog1"} <= statements(repo)
    assert re.search(r'"cat1"(.*)', theirs)[1] == re.search(r'"cat2"(.*)', repo.text("a.scene.lock"))[1]
    repo.ok("compile", "a.txt", "--emit", "scene,layout")
    assert repo.text("a.scene") == merged


def merged_by_driver(cli, base, ours, theirs):
    for name, text in (("base", base), ("ours", ours), ("theirs", theirs)):
        cli.write(name, text)
    run = cli("git", "merge-scene", "base", "ours", "theirs", "a.scene")
    return run, cli.files()["ours"].decode()


BASE = "object dog1: dog (color: black)\nobject cow1: cow\nobject bed1: bed\nobject box1: box\ndog1 on bed1\n"


@pytest.mark.parametrize(
    ("ours", "theirs", "words", "sides"),
    [
        (("black", "white"), ("black", "brown"), "both branches changed dog1's color", ("white", "brown")),
        (("object cow1: cow\n", ""), (": cow", ": cow (size: big)"), "removed cow1", ("", "big")),
        (("on bed1", "on cow1"), ("on bed1", "in box1"), "one branch says", ("on cow1", "in box1")),
    ],
)
def test_a_real_clash_has_markers_around_that_fact_alone(cli, ours, theirs, words, sides):
    run, text = merged_by_driver(cli, BASE, BASE.replace(*ours) + "no car\n", BASE.replace(*theirs) + "no bus\n")
    assert (run.status, run.err.startswith("a.scene:"), words in run.err) == (1, True, True)
    ((mine, yours),) = re.findall(r"(?s)<{7} ours\n(.*?)={7}\n(.*?)>{7} theirs\n", text)
    assert (sides[0] in mine, sides[1] in yours, mine.count("\n") <= 1, yours.count("\n")) == (True, True, True, 1)
    assert text.endswith("no bus\nno car\n")


def test_a_contradiction_between_the_branches_is_a_conflict(cli):
    run, text = merged_by_driver(cli, BASE, BASE + "cow1 left of bed1\n", BASE + "bed1 left of cow1\n")
    assert (run.status, "contradict" in run.err, text.count("left of")) == (1, True, 2)


def test_a_rename_on_one_branch_takes_the_other_branchs_edits_along(cli):
    run, text = merged_by_driver(cli, BASE, BASE + "dog1 facing cow1  # why not\n", BASE.replace("dog1", "rex"))
    assert (run.status, "rex facing cow1  # why not" in text, "dog1" in text) == (0, True, False)


def test_order_spacing_and_line_ends_stay_where_git_alone_would_do(cli):
    base = BASE.replace(": cow", ":   cow").replace("\n", "\r\n")
    run, text = merged_by_driver(cli, base, base.replace("black", "white"), base.replace("on bed1", "in box1"))
    assert (run.status, text) == (0, base.replace("black", "white").replace("on bed1", "in box1"))


def test_a_version_with_a_mistake_is_merged_line_by_line(cli):
    run, text = merged_by_driver(cli, BASE, BASE.replace("(color: black)", "(color:"), BASE.replace("black", "red"))
    assert (run.status, "line by line" in run.err, "(color:\n=======\n" in text) == (1, True, True)


def test_files_that_both_branches_added_merge(cli):
    run, text = merged_by_driver(cli, "", BASE + "no car\n", BASE + 'use "farm"\n')
    assert (run.status, text.count("object"), "no car" in text, 'use "farm"' in text) == (0, 4, True, True)


GIFT = 'object man1: man\nobject girl1: girl\nobject boy1: boy\nobject book1: book\nman1 "giving" book1 to girl1\n'


def test_a_renamed_receiver_is_renamed_in_the_other_branchs_action(cli):
    ours = GIFT + 'boy1 "showing" book1 to girl1\n'
    run, text = merged_by_driver(cli, GIFT, ours, GIFT.replace("girl1", "ana"))
    assert (run.status, text.count("book1 to ana"), "girl1" in text) == (0, 2, False)


def test_a_new_receiver_on_one_branch_stands(cli):
    run, text = merged_by_driver(cli, GIFT, GIFT.replace("to girl1", "to boy1"), GIFT + "no car\n")
    assert (run.status, "book1 to boy1" in text, "to girl1" in text, "no car" in text) == (0, True, False, True)
