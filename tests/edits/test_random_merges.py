"""Random edits to the English and to the .scene, on two branches, against a model of what must come out."""

import random
import re
import subprocess
from dataclasses import dataclass

import pytest

from scenec.base.diagnostics import Source
from scenec.base.inputs import text_input
from scenec.base.records import replace
from scenec.driver.frontend import draft_of_english
from scenec.edits.branches import merge_branches
from scenec.edits.comments import all_comments
from scenec.syntax import parse, print_scene
from scenec.syntax.editing.pins import pin_edits
from scenec.syntax.editing.saved import SavedText

LANDMARKS = ("tree", "bench", "car", "boat", "chair", "table", "fence", "barn", "bus", "vase", "bed", "lamp")
COLOURS = ("black", "white", "brown", "gray", "red")
RELATIONS = ("near", "behind", "beside", "in front of")
EDITS = ("add", "remove", "recolour", "reword", "pin", "comment", "delete", "own line")
SEEDS = (0, 1, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(2, 16)))


@dataclass(frozen=True)
class Animal:
    """Many are alike. Each is known by its landmark, which no other has."""

    noun: str
    colour: str
    relation: str
    pin: int | None = None
    deleted: bool = False


def random_animal(rng):
    return Animal(rng.choice(["dog", "dog", "cat"]), rng.choice(COLOURS), rng.choice(RELATIONS))


class Branch:
    def __init__(self, folder, animals, text=""):
        self.file, self.animals, self.text = folder / "a.scene", dict(animals), text
        self.comments, self.absent = [], set()

    def compile(self, rng):
        sentences = [f"A {a.colour} {a.noun} is {a.relation} a {mark}." for mark, a in self.animals.items()]
        self.file.write_text(self.text, encoding="utf-8")
        given = text_input("a.txt", " ".join(rng.sample(sentences, len(sentences))), english=True)
        self.text = draft_of_english(given, "builtin", [], self.file).text

    def name_at(self, mark):
        return re.search(rf"^(\w+) [a-z ]+ {mark}1$", self.text, re.MULTILINE)[1]

    def edit(self, rng, kind, mark):
        animal = self.animals.get(mark)
        if kind == "add":
            self.animals[mark] = random_animal(rng)
        elif kind == "remove":
            del self.animals[mark]
        elif kind == "recolour":
            self.animals[mark] = replace(animal, colour="yellow")
        elif kind == "reword":
            self.animals[mark] = replace(animal, relation="left of")
        else:
            self.edit_by_hand(rng, kind, mark, self.name_at(mark))

    def edit_by_hand(self, rng, kind, mark, name):
        if kind == "pin":
            self.animals[mark] = replace(self.animals[mark], pin=(pin := rng.randint(5, 60)))
            saved = SavedText.decode("a", self.text.encode())
            self.text = saved.edited(pin_edits(saved.source, name, "height", f"{pin}%")).decode()
        elif kind == "comment":
            self.comments.append(f"# about the {mark}")
            self.text = self.text.replace(f"\nobject {name}:", f"\n{self.comments[-1]}\nobject {name}:")
        elif kind == "delete":
            self.animals[mark] = replace(self.animals[mark], deleted=True)
            self.text = re.sub(rf"(?m)^.*\b{name}\b.*\n", "", self.text)
        else:
            self.absent.add(f"toy {mark}")
            self.text += f"no toy {mark}\n"

    def assert_scene_is_right(self):
        scene = parse(Source("a", self.text))
        found = {}
        for relation in scene.relations:
            thing, mark = scene.by_id[relation.subject.id], scene.by_id[relation.object.id].noun
            found[mark] = Animal(thing.noun, *(look.value for look in thing.attributes), relation.name, thing.height)
        expected = {mark: animal for mark, animal in self.animals.items() if not animal.deleted}
        assert (found, len(scene.relations)) == (expected, len(expected))
        assert len(scene.objects) == len(self.animals) + len(expected)
        assert (all_comments(scene), {no.noun for no in scene.absences}) == (sorted(self.comments), self.absent)


def history(rng, folder, kinds_of_second=EDITS):
    """Return a base, two branches that each change other animals, and a branch with the model of their merge."""
    marks = rng.sample(LANDMARKS, len(LANDMARKS))
    base = Branch(folder, {mark: random_animal(rng) for mark in marks[:7]})
    base.compile(rng)
    old, new = marks[:6], marks[7:]
    merged = Branch(folder, base.animals)
    branches = Branch(folder, base.animals, base.text), Branch(folder, base.animals, base.text)
    for branch, kinds in zip(branches, (EDITS, kinds_of_second), strict=True):
        chosen = rng.sample(kinds, rng.randint(1, 3))
        for kind in chosen:
            mark = (new if kind == "add" else old).pop()
            branch.edit(rng, kind, mark)
            merged.animals.pop(mark, None)
            merged.animals |= {mark: branch.animals[mark]} if mark in branch.animals else {}
        if set(chosen) & set(EDITS[:4]) or rng.random() < 0.5:  # hand edits may be committed without a compile
            branch.compile(rng)
        branch.assert_scene_is_right()
        merged.comments += branch.comments
        merged.absent |= branch.absent
    return base, *branches, merged


@pytest.mark.parametrize("seed", SEEDS)
def test_the_driver_merges_every_change_without_a_conflict(tmp_path, seed):
    rng = random.Random(seed)
    *versions, merged = history(rng, tmp_path)
    result = merge_branches(*(parse(Source("a", version.text)) for version in versions))
    merged.text = print_scene(result.ours)
    assert result.clashes == []
    merged.assert_scene_is_right()
    before = merged.text
    merged.compile(rng)
    assert merged.text == before


@pytest.mark.parametrize("seed", SEEDS)
def test_either_side_of_gits_own_conflicts_loses_and_duplicates_nothing(tmp_path, seed):
    rng = random.Random(seed)
    # Git drops one of two lines that both branches put at the end, and nothing in the file can bring it back.
    base, ours, theirs, merged = history(rng, tmp_path, kinds_of_second=EDITS[:-1])
    for name, version in (("ours", ours), ("base", base), ("theirs", theirs)):
        (tmp_path / name).write_text(version.text, encoding="utf-8")
    for side in ("--ours", "--theirs"):
        command = ["git", "merge-file", "--stdout", side, "ours", "base", "theirs"]
        merged.text = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8", check=True).stdout
        merged.compile(rng)
        merged.assert_scene_is_right()
