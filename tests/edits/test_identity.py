"""An edit stays on its own object when the English is reworded, or else the compile asks."""

import random
import re

import pytest

from scenec import english
from scenec.base.diagnostics import Source
from scenec.edits.facts import facts_of
from scenec.edits.renaming import named_as_before, renamed
from scenec.ir import Object, Ref, Relation, Scene


def reworded(cli, before, name, after):
    """Pin one object, reword the English, and compile again."""
    cli.write("a.txt", before)
    cli.ok("compile", "a.txt", "--emit", "scene")
    (line,) = re.findall(rf"^object {name}: .*", cli.text("a.scene"), re.MULTILINE)
    cli.edit("a.scene", f"{line}\n", (f"{line[:-1]}, " if line.endswith(")") else f"{line} (") + "height: 33%)\n")
    cli.write("a.txt", after)
    return cli("compile", "a.txt", "--emit", "scene")


def lines(cli):
    return [line for line in cli.text("a.scene").splitlines() if not line.startswith("#")]


@pytest.mark.parametrize(
    ("before", "name", "after", "expected"),
    [
        (
            "A boy has a dog. A girl has a dog.",
            "dog2",
            "A girl walks a dog. A boy walks a dog.",
            'girl1 "walking" dog2',
        ),
        ("A boy has a dog. A girl has a dog.", "dog2", "A girl has a puppy. A boy has a dog.", "girl1 has dog2"),
        ("A boy has a dog. A girl has a dog.", "dog2", "A girl has a dog.", "girl1 has dog2"),
        ("A boy has a dog. A girl has a dog.", "dog2", "A man has a dog. A boy has a dog.", "man1 has dog2"),
        ("Anna has a cat. Mary has a cat.", "cat2", "Mary holds a cat. Anna holds a cat.", "woman2 holding cat2"),
        (
            "A tall man has a dog. A short man has a dog.",
            "dog1",
            "A dog is behind a short man. Another dog is behind a tall man.",
            "dog1 behind man1",
        ),
        (
            "A cat is left of a tree. Another cat is right of the tree.",
            "cat1",
            "A cat is right of a tree. A black cat is left of the tree.",
            "object cat1: cat (color: black, height: 33%)",
        ),
        (
            "A table is near a bed. A cup is on the table. A table is near a sofa. A cup is on that table.",
            "cup2",
            "A table is beside a sofa. A cup is under the table. A table is beside a bed. A cup is under that table.",
            "cup2 under table2",
        ),
        (
            "A cow is on the grass. A cow is on the sand.",
            "cow2",
            "A cow walks on sand. A cow is on grass.",
            "cow2 on sand",
        ),
        ("A cat is on a sofa.", "sofa1", "A cat is on a couch.", "object sofa1: couch (height: 33%)"),
        ("A dog is near a cow.", "dog1", "A black dog is near a tree. Another dog is near a cow.", "dog1 near cow1"),
        ("There is a dog. There is another dog.", "dog2", "A cow, a dog and another dog.", "object dog1: dog"),
    ],
)
@pytest.mark.mostly_slow
def test_the_edit_follows_its_object(cli, before, name, after, expected):
    run = reworded(cli, before, name, after)
    assert run.status == 0, run.err
    assert expected in lines(cli)
    assert [line.split()[1] for line in lines(cli) if "33%" in line] == [f"{name}:"]


@pytest.mark.parametrize(
    ("before", "name", "after", "shown"),
    [
        ("A dog is on the grass.", "dog1", "A black dog and a white dog are on the grass.", ["black", "white"]),
        ("A dog and another dog.", "dog2", "A dog is near a cow. Another dog is near a tree.", ["cow", "tree"]),
        ("A dog and another dog.", "dog2", "A dog and a black dog.", ["black"]),
        ("A dog and another dog.", "dog2", "Two dogs.", ["count: 2"]),
        ("A boy has a dog. A girl has a dog.", "dog2", "A boy, a girl and a dog.", ["still has it"]),
        (
            "A boy has a dog. Another boy has a dog.",
            "dog2",
            "A tall boy has a dog. A short boy has a dog.",
            ["boy has it"],
        ),
        (
            "A black dog is near a cow. A white dog is near a tree.",
            "dog1",
            "A white dog is near a cow. A black dog is near a tree.",
            ["it near cow", "it near tree"],
        ),
    ],
)
def test_a_doubt_stops_the_compile_and_shows_the_candidates(cli, before, name, after, shown):
    run = reworded(cli, before, name, after)
    assert (run.status, "unclear" in run.err, "it may be the dog at a.txt:1:" in run.err) == (1, True, True), run.err
    assert [words for words in shown if words not in run.err] == []
    assert [line.split()[1] for line in lines(cli) if "33%" in line] == [f"{name}:"]


def test_saying_in_the_scene_which_it_is_settles_the_doubt(cli):
    assert reworded(cli, "A dog is on the grass.", "dog1", "A black dog and a white dog are on the grass.").status == 1
    cli.edit("a.scene", "height: 33%", "white, height: 33%")
    cli.ok("compile", "a.txt", "--emit", "scene")
    assert {"object dog1: dog (color: white, height: 33%)", "object dog2: dog (color: black)"} <= set(lines(cli))


def test_deleting_the_one_that_has_gone_settles_the_doubt(cli):
    assert reworded(cli, "A boy has a dog. A girl has a dog.", "dog2", "A boy, a girl and a dog.").status == 1
    cli.write("a.scene", re.sub(r"(?m)^.*dog1.*\n", "", cli.text("a.scene")))
    cli.ok("compile", "a.txt", "--emit", "scene")
    assert [line for line in lines(cli) if "dog" in line] == ["object dog2: dog (height: 33%)"]


def test_a_doubt_about_objects_without_edits_stops_nothing(cli):
    assert reworded(cli, "A dog is near a cow.", "cow1", "A black dog and a white dog are near a cow.").status == 0


def test_a_deleted_object_stays_deleted_when_the_sentences_are_swapped(cli):
    cli.write("a.txt", "A boy has a dog. A girl has a dog.")
    cli.ok("compile", "a.txt", "--emit", "scene")
    cli.write("a.scene", re.sub(r"(?m)^.*dog2.*\n", "", cli.text("a.scene")))
    cli.write("a.txt", "A girl has a dog. A boy has a dog.")
    cli.ok("compile", "a.txt", "--emit", "scene")
    assert [line for line in lines(cli) if "dog" in line] == ["object dog1: dog", "boy1 has dog1"]


@pytest.mark.parametrize(
    ("added", "cats"), [("object cat1: cat (height: 9%)\ncat1 near cow1", 1), ("object cat1: cat (size: big)", 2)]
)
def test_an_object_added_by_hand_is_the_englishs_only_if_it_says_the_same(cli, added, cats):
    cli.write("a.txt", "A cow.")
    cli.ok("compile", "a.txt", "--emit", "scene")
    cli.append("a.scene", added)
    cli.write("a.txt", "A cow. A cat is near the cow.")
    cli.ok("compile", "a.txt", "--emit", "scene")
    assert (sum(": cat" in line for line in lines(cli)), added.split("\n")[0] in lines(cli)) == (cats, True)


def test_names_follow_objects_that_have_no_edits_too():
    texts = "A boy has a dog. A girl has a dog.", "A cat. A girl walks a dog. A boy walks a dog."
    old, new = (english.to_scene(Source("a", text))[0] for text in texts)
    ties = {(r.subject.id, r.object.id) for r in named_as_before(old, new).relations}
    assert ties >= {("boy1", "dog1"), ("girl1", "dog2")} and not ties & {("boy1", "dog2"), ("girl1", "dog1")}


@pytest.mark.parametrize("seed", range(20))
def test_a_forest_of_like_objects_is_found_again_under_shuffled_names(seed):
    rng = random.Random(seed)
    names = [f"dog{number}" for number in range(1, rng.randint(3, 16))]
    ties = [
        Relation(Ref(name), rng.choice(["near", "left of"]), Ref(rng.choice(names[:place])))
        for place, name in enumerate(names)
        if place and rng.random() < 0.8
    ]
    scene = Scene((*(Object(name, "dog") for name in names), *ties))
    shuffled = renamed(scene, dict(zip(names, rng.sample(names, len(names)), strict=True)))
    assert facts_of(named_as_before(scene, shuffled)) == facts_of(scene)
