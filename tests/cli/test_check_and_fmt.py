import json
import shutil

import pytest


def test_check_reports_each_file_of_a_folder_and_writes_nothing(cli):
    cli.write("scenes/good.scene", "object a: cow")
    cli.write("scenes/deep/bad.scene", "object a: cow\nobject b: cow\na left of b\nb left of a")
    run = cli("check", "scenes")
    assert run.status == 1
    assert "bad.scene:4:1: error: these facts contradict" in run.err
    assert "bad.scene:3:1: note" in run.err
    assert "good.scene" not in run.err
    assert len(cli.files()) == 2


def test_check_warns_of_what_cannot_be_drawn(cli):
    cli.write("a.scene", "object a: aardvark")
    assert "warning: no pack has" in cli.ok("check", "a.scene").err
    assert cli("check", "a.scene", "--strict").status == 1


@pytest.mark.parametrize("command", ["check", "compile"])
def test_json_diagnostics(cli, command):
    cli.write("a.scene", "object cow1: cow\ncow2 on grass")
    (found,) = json.loads(cli(command, "a.scene", "--format", "json").out)
    assert (found["file"], found["line"], found["column"], found["end_column"]) == ("a.scene", 2, 1, 5)
    assert (found["severity"], found["hints"]) == ("error", ["did you mean 'cow1'?"])


def test_users_text_stays_text_in_github_annotations(cli):
    cli.write("a,b::c%.scene", "object cow1: cow\ncow2 on grass")
    (line,) = cli("check", "a,b::c%.scene", "--format", "github").out.splitlines()
    assert line == "::error file=a%2Cb%3A%3Ac%25.scene,line=2,col=1::nothing is called 'cow2'%0Adid you mean 'cow1'?"


def test_users_text_cannot_steer_the_terminal(cli):
    cli.write("a.scene", "object a: cow \x9b31m \u202e")
    run = cli("check", "a.scene")
    assert run.status == 1
    assert not {"\x9b", "\u202e"} & set(run.err)


def test_fmt_check_then_fmt(cli):
    cli.write("a.scene", "object  a:cow # moo")
    assert cli("fmt", "--check", "a.scene").status == 1
    assert cli.text("a.scene") == "object  a:cow # moo"
    cli.ok("fmt", "a.scene")
    assert cli.text("a.scene") == "scene 1\n\nobject a: cow  # moo\n"
    cli.ok("fmt", "--check", "a.scene")


@pytest.mark.parametrize(("name", "text"), [("a.scene", "object a cow"), ("a.txt", "cat on chair")])
def test_fmt_leaves_what_it_cannot_read(cli, name, text):
    cli.write(name, text)
    assert (cli("fmt", name).status, cli.text(name)) == (1, text)


def test_what_compile_writes_is_formatted(cli):
    cli.ok(
        "compile",
        "--text",
        "Two black cats are on a sofa, near a dog.",
        "-o",
        "a.scene",
        "--emit",
        "scene",
        "--seed",
        3,
    )
    cli.ok("fmt", "--check", "a.scene")


@pytest.mark.parametrize(
    ("change", "stale"),
    [
        (lambda cli: None, None),
        (lambda cli: cli.append("a.scene", "# only a comment"), None),
        (lambda cli: cli.edit("a.txt", "A red", "One   red"), None),
        (lambda cli: cli.edit("a.txt", "red", "blue"), "a.scene"),
        (lambda cli: cli.append("a.scene", "cow1 behind robot1"), "a.png"),
        (lambda cli: cli.append("a.scene", "seed 2"), "a.scene.lock"),
        (lambda cli: cli.edit("a.scene.lock", "depth = ", "depth = 1"), "a.png"),
        (lambda cli: (cli.folder / "a.png").unlink(), "a.png"),
    ],
)
@pytest.mark.parametrize("given", ["a.txt", "a.scene"])
@pytest.mark.mostly_slow
def test_up_to_date_needs_no_pack(cli, toy_pack, change, stale, given):
    cli.write("a.txt", "A red robot and a cow.")
    cli.ok("compile", "a.txt", "--pack", toy_pack, "--size", "160x120")
    shutil.rmtree(toy_pack)
    change(cli)
    run = cli("check", "--up-to-date", given)
    assert (run.status, run.err.partition(":")[0]) == ((1, stale) if stale else (0, ""))
