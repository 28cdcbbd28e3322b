import pytest

import scenec

OFFICE = "A monitor on a desk in an office."


def imagined_lines(text):
    return [line for line in text.splitlines() if line.endswith("# imagined")]


def test_it_is_off_by_default():
    assert {thing.noun for thing in scenec.compile(text=OFFICE).scene.objects} == {"monitor", "desk"}


def test_implied_things_are_marked_and_drawn():
    result = scenec.compile(text=OFFICE, imagine=True)
    assert any(": keyboard" in line for line in imagined_lines(result.scene_text))
    assert "keyboard" in {item["noun"] for item in result.layout["objects"]}


def test_what_the_text_denies_is_not_imagined():
    result = scenec.compile(text=f"{OFFICE} There is no keyboard.", imagine=True)
    assert "keyboard" not in {thing.noun for thing in result.scene.objects}


def test_imagined_gear_goes_to_the_person():
    text = scenec.compile(text="A woman on a tennis court.", imagine=True).scene_text
    assert any(line.startswith("woman1 holding tennis_racket1") for line in imagined_lines(text))


@pytest.mark.slow
def test_imagined_lines_stay_can_be_deleted_and_can_be_turned_off(cli):
    cli.write("a.txt", OFFICE)
    cli.ok("compile", "a.txt", "--imagine")
    first = cli.files()
    cli.ok("compile", "a.txt")
    cli.ok("check", "--up-to-date", "a.txt")
    assert cli.files() == first

    lines = cli.text("a.scene").splitlines(keepends=True)
    cli.write("a.scene", "".join(line for line in lines if "keyboard1" not in line))
    cli.ok("compile", "a.txt", "--imagine")
    assert "keyboard1" not in cli.text("a.scene")

    cli.ok("compile", "a.txt", "--no-imagine")
    assert "imagined" not in cli.text("a.scene")


def test_saying_an_imagined_thing_makes_it_a_plain_line(cli):
    cli.write("a.txt", OFFICE)
    cli.ok("compile", "a.txt", "--imagine", "--emit", "scene")
    cli.write("a.txt", f"{OFFICE} There is a keyboard.")
    cli.ok("compile", "a.txt", "--emit", "scene")
    assert [line for line in cli.text("a.scene").splitlines() if ": keyboard" in line] == ["object keyboard1: keyboard"]


def test_a_scene_file_cannot_be_imagined_on(cli):
    cli.write("a.scene", "object cat1: cat\n")
    assert "--imagine needs English" in cli("compile", "a.scene", "--imagine").err
