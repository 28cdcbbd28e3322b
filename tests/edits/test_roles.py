"""Who does what to whom, for people and for animals, in describe, diff, a merge and the lock."""

import pytest

import scenec
from scenec import english
from scenec.driver.compiler import Compilation
from scenec.edits.diff import differences

CAST = "scene 1\nstyle clipart\nobject dog1: dog\nobject cat1: cat\nobject man1: man\nobject bone1: bone\n"


def scene(line):
    return scenec.compile(text=f"{CAST}{line}\n")


def verbs(compilation):
    return {(r.name, *(ref.id for ref in r.refs)) for r in compilation.scene.relations if r.quoted}


@pytest.mark.parametrize(
    "line",
    ['dog1 "biting" cat1', 'cat1 "scratching" man1', 'cat1 "running from" dog1', 'man1 "giving" bone1 to dog1'],
)
def test_a_description_reads_back_with_the_same_roles(line):
    said = scene(line)
    assert verbs(scenec.compile(text=english.to_text(said.scene))) == verbs(said) != set()


@pytest.mark.parametrize(
    ("old", "new", "change"),
    [
        ('dog1 "biting" cat1', 'cat1 "biting" dog1', 'cat1: now "biting" dog1, before, dog1 was "biting" cat1'),
        ('dog1 "biting" cat1', 'dog1 "licking" cat1', 'dog1: now "licking" cat1, was "biting"'),
        ('man1 "giving" bone1 to dog1', 'man1 "giving" bone1 to cat1', 'now "giving" bone1 to cat1, was'),
    ],
)
def test_a_changed_role_is_one_change(old, new, change):
    (found,) = differences(scene(old).scene, scene(new).scene)
    assert change in str(found)


def test_swapped_roles_merge_with_an_edit_by_hand(cli):
    cli.write("a.txt", "A dog is chasing a cat.")
    cli.ok("compile", "a.txt", "--emit", "scene")
    cli.edit("a.scene", "object cat1: cat", "object cat1: cat (color: black)")
    cli.write("a.txt", "A cat is chasing a dog.")
    cli.ok("compile", "a.txt", "--emit", "scene")
    lines = [line for line in cli.text("a.scene").splitlines() if not line.startswith("#")]
    assert [line for line in lines if "chasing" in line] == ['cat1 "chasing" dog1']
    assert "object cat1: cat (color: black)" in lines


@pytest.mark.slow
def test_the_lock_holds_each_part_and_swapped_roles_keep_the_looks():
    def tags(compilation):
        return {name: old.state.split() for name, old in compilation.lock.objects.items() if name != "bone1"}

    before = scene('dog1 "biting" cat1')
    after = Compilation(scene('cat1 "biting" dog1').input, lock=before.lock)
    assert Compilation(before.input, lock=before.lock).layout == before.layout
    assert "bite-another" in tags(before)["dog1"] and "be-hurt" in tags(before)["cat1"]
    assert "bite-another" in tags(after)["cat1"] and "be-hurt" in tags(after)["dog1"]
    looks = [
        {name: [t for t in tag if t.startswith(("coat:", "look:"))] for name, tag in tags(each).items()}
        for each in (before, after)
    ]
    assert looks[0] == looks[1]
