"""The files in released/ were written by scenec 0.1.0. edited.scene and reread.scene were also edited by hand."""

from pathlib import Path

import pytest

RELEASED = Path(__file__).with_name("released")


def checked_out(cli, name):
    for suffix in (".txt", ".scene"):
        cli.write(f"a{suffix}", (RELEASED / f"{name}{suffix}").read_bytes())
    assert "origin1:" in cli.text("a.scene")


def recompile(cli):
    return cli.ok("compile", "a.txt", "--emit", "scene")


def statements(cli):
    return sorted(line for line in cli.text("a.scene").splitlines() if line and not line.startswith("#"))


@pytest.mark.parametrize("name", ["plain", "edited", "imagined"])
def test_the_packed_line_becomes_records_and_no_statement_changes(cli, name):
    checked_out(cli, name)
    before = statements(cli)
    assert ("edited by hand" in recompile(cli).err) == (name == "edited")
    assert (statements(cli), "origin1" in cli.text("a.scene")) == (before, False)
    migrated = cli.files()
    recompile(cli)
    assert cli.files() == migrated


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_edits_survive_when_the_english_changes_in_the_same_compile(cli, line_end):
    checked_out(cli, "edited")
    cli.edit("a.scene", "\n", line_end)
    cli.write("a.txt", "A white dog is near a tree at dusk. A brown dog is left of a cow.")
    recompile(cli)
    assert "# from the farm\nobject dog2: dog (color: white, at: 20% 80%)  # pinned\n" in cli.text("a.scene")
    assert {"object rex: dog (color: brown)", "object horse1: horse", "seed 7"} <= set(statements(cli))
    assert "rex left of cow1" not in statements(cli)


def test_a_packed_line_from_one_side_of_a_merge_duplicates_nothing(cli):
    checked_out(cli, "merged")
    recompile(cli)
    nouns = [line.partition(": ")[2] for line in statements(cli) if line.startswith("object")]
    assert nouns == ["bird", "cat", "cow", "dog", "horse", "tree"]


def test_edits_survive_where_the_same_english_is_now_read_better(cli):
    checked_out(cli, "reread")
    recompile(cli)
    kept = {
        'object woman1: girl (place: left, name: "Mia")',
        "object brother1: boy (age: young, facing: left)",
        "object mouse1: field mouse (color: white)",
        "woman1 near tree1",
        "ball1 bigger than ball2",
    }
    assert kept <= set(statements(cli))
    assert not any("Oh" in line or "biscuit1" in line for line in statements(cli))


def test_fmt_and_check_take_a_released_file_as_it_is(cli):
    checked_out(cli, "edited")
    before = cli.files()
    cli.ok("fmt", "a.scene")
    cli.ok("compile", "a.scene", "-o", "a.graph.json")
    assert cli.files()["a.scene"] == before["a.scene"]


def test_a_damaged_packed_line_stops_the_compile(cli):
    checked_out(cli, "edited")
    cli.edit("a.scene", "origin1:eN", "origin1:XX")
    before = cli.files()
    run = cli("compile", "a.txt", "--emit", "scene")
    assert (run.status, "damaged" in run.err, cli.files()) == (1, True, before)
