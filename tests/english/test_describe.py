import random

import pytest
from toys import scene_of

from scenec import english
from scenec.base.sources import text_source
from scenec.edits.diff import differences

NOUNS = ["cat", "dog", "sheep", "teddy bear", "car", "woman", "bench", "apple", "hot dog", "man"]
LOOKS = ["", "color: red", "color: black", "size: small", "count: 2", "count: 3, color: white", "count: many"]
RELATIONS = ["left of", "right of", "behind", "in front of", "near", "beside", "above", "on", "under", "not near"]


def random_scene(rng):
    nouns = rng.choices(NOUNS, k=rng.randint(1, 5))
    lines = [f"object o{i}: {noun} ({rng.choice(LOOKS)})".replace(" ()", "") for i, noun in enumerate(nouns)]
    lines += [f"o{i} {rng.choice(RELATIONS)} o{rng.randrange(i)}" for i in range(1, len(nouns)) if rng.random() < 0.8]
    lines += rng.sample(["region grass; o0 on grass", "setting park", "no bus", "time night", "weather rain"], 2)
    return scene_of("; ".join(lines))


@pytest.mark.parametrize("seed", range(6))
def test_a_description_compiles_back_to_the_same_meaning(seed):
    rng = random.Random(seed)
    for _ in range(50):
        scene = random_scene(rng)
        text = english.to_text(scene)
        again, warnings = english.to_scene(text_source("t.txt", text))
        assert not warnings, text
        assert [change.text for change in differences(scene, again) if change.kind != "renamed"] == [], text


def test_the_command_prints_plain_english(cli):
    cli.write("a.scene", "object c: cat (color: black, pose: lying)\nobject s: sofa\nc on s\nno dog\n")
    assert cli.ok("describe", "a.scene").out == "A black cat is lying on a sofa. There are no dogs.\n"


@pytest.mark.parametrize(
    "source",
    [
        "object a: chair (count: 4); object b: table; a around b",
        "object a: child (count: 3, pose: sitting); object b: fire; a around b",
        "object a: ladder; region wall; a against wall",
        "object a: train; object b: tunnel; a through b",
        "object a: log; region road; a across road",
        "object a: plank; object b: box; a across b",
        "object a: duck; region road; a across road",
        "object a: duck (pose: walking); region road; a across road",
        "object a: tree (count: 5); region road; a along road",
        "object a: car (count: 3); region road; a along road",
        "object a: flower (count: 5); object b: fence; a along b",
    ],
)
def test_paths_and_rings_compile_back(source):
    scene = scene_of(source)
    text = english.to_text(scene)
    again, _ = english.to_scene(text_source("t.txt", text))
    assert [change.text for change in differences(scene, again) if change.kind != "renamed"] == [], text
