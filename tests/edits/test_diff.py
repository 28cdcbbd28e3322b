import json
import shlex
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image

OLD = "object dog1: dog (color: black)\nobject sheep1: sheep (count: 3)\nobject cow1: cow\ndog1 left of sheep1\n"
SCENEC = f"{shlex.quote(sys.executable)} -m scenec"


def diff(cli, new, *options):
    cli.write("old.scene", OLD)
    cli.write("new.scene", new)
    return cli("diff", "old.scene", "new.scene", *options)


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("left of", "right of", ["dog1: now right of sheep1, was left of"]),
        ("dog1 left of sheep1", "sheep1 left of dog1", ["sheep1: now left of dog1, was right of"]),
        ("of sheep1", "of cow1", ["dog1: now left of cow1, was left of sheep1"]),
        ("dog1 left", "prefer dog1 left", ["dog1: now preferably left of sheep1, was left of"]),
        ("dog1 left of sheep1", "", ["dog1: no longer left of sheep1"]),
        ("black", "white", ["dog1: color now white, was black"]),
        (" (count: 3)", "", ["sheep1: count now 1, was 3"]),
        ("cow1: cow", "cow1: horse (at: 10% 80%)", ["cow1: now horse, was cow", "cow1: at now 10% 80%"]),
        ("dog1", "rex", ["rex: renamed, was dog1"]),
        ("object cow1: cow", "object cat1: cat (lying)", ["cat1: added, cat (pose: lying)", "cow1: removed, was cow"]),
        ("cow1: cow", "cow1: cow\nseed 4\nno car", ["car: now kept out of the picture", "seed: now 4, was 0"]),
    ],
)
def test_differences_in_plain_words(cli, old, new, said):
    run = diff(cli, OLD.replace(old, new))
    assert (run.status, run.out.splitlines()) == (1, said)


def test_order_spacing_comments_defaults_and_inverse_wordings_are_no_difference(cli):
    new = "# hi\nsheep1[1..3]  right of dog1\ncanvas 1024 x 768\n" + "\n".join(
        OLD.replace("color: ", "").splitlines()[2::-1]
    )
    run = diff(cli, new)
    assert (run.status, run.out) == (0, "")


def test_trouble_exits_2(cli):
    assert diff(cli, "object dog1 dog").status == 2
    assert cli("diff", "old.scene", "missing.scene").status == 2


def test_json_and_markdown(cli):
    (change,) = json.loads(diff(cli, OLD.replace("black", "white"), "--format", "json").out)["changes"]
    assert (change["kind"], change["subject"], change["old"], change["new"]) == ("changed", "dog1", "black", "white")
    markdown = diff(cli, OLD + 'cow1 "<img src=x> [a](b) *c*" dog1', "--format", "markdown").out
    assert markdown == '- **cow1**: now "\\<img src=x\\> \\[a\\](b) \\*c\\*" dog1\n'


@pytest.mark.slow
def test_the_image_shows_both_sides_and_only_the_change_differs(cli):
    assert diff(cli, OLD + "object pig1: pig", "--image", "d.png").status == 1
    sheet = np.asarray(Image.open("d.png"))
    before, after = sheet[:, :1024], sheet[:, -1024:]
    rows, columns = (before != after)[40:].any(axis=2).nonzero()  # below the titles
    assert np.ptp(rows) * np.ptp(columns) < 0.3 * 1024 * 768
    assert ((after == (20, 160, 70)).all(axis=2).any(), (before == (214, 40, 40)).all(axis=2).any()) == (True, False)
    assert sorted(cli.files()) == ["d.png", "new.scene", "old.scene"]


@pytest.mark.slow
def test_as_a_git_diff_driver_and_difftool(cli):
    def git(*arguments):
        identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
        return subprocess.run(["git", *identity, *arguments], check=True, capture_output=True, text=True).stdout

    git("init")
    git("config", "diff.scene.command", f"{SCENEC} diff --")
    git("config", "difftool.scenec.cmd", f'{SCENEC} diff -- "$LOCAL" "$REMOTE"')
    cli.write(".gitattributes", "*.scene diff=scene\n")
    cli.write("-kept.scene", OLD)
    cli.write("gone.scene", "object bus1: bus\n")
    git("add", ".")
    git("commit", "-m", "first")
    cli.edit("-kept.scene", "left of", "right of")
    (cli.folder / "gone.scene").unlink()
    cli.write("new file.scene", "setting kitchen\nobject cat1: cat\n")
    git("add", "-A")
    for output in (git("diff", "--cached"), git("difftool", "--cached", "-y", "-t", "scenec")):
        for line in ("dog1: now right of sheep1, was left of", "bus1: removed, was bus", "cat1: added, cat"):
            assert line in output.splitlines()


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ('man1 "giving" book1 to boy1', ['man1: now "giving" book1 to boy1, was "giving" book1 to girl1']),
        ('man1 "reading" book1 to girl1', ['man1: now "reading" book1 to girl1, was "giving" book1 to girl1']),
        (
            'girl1 "giving" book1 to man1',
            ['girl1: now "giving" book1 to man1, before, man1 was "giving" book1 to girl1'],
        ),
    ],
)
def test_a_change_of_role_is_told(cli, line, said):
    people = "object man1: man\nobject girl1: girl\nobject boy1: boy\nobject book1: book\n"
    cli.write("old.scene", people + 'man1 "giving" book1 to girl1')
    cli.write("new.scene", people + line)
    assert cli("diff", "old.scene", "new.scene").out.splitlines() == said
