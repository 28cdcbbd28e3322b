import random

import pytest
from toys import scene_of

from scenec import english
from scenec.base.sources import text_source
from scenec.edits.diff import differences

NOUNS = [
    "cat",
    "dog",
    "sheep",
    "teddy bear",
    "car",
    "woman",
    "bench",
    "apple",
    "hot dog",
    "man",
    "clock",
    "sign",
    "girl",
]
LOOKS = ["", "color: red", "color: black", "size: small", "count: 2", "count: 3, color: white", "count: many"]
LOOKS += [
    "count: 4, arrange: row",
    "count: 5, arrange: ring",
    "count: 3, arrange: queue",
    "place: left",
    "facing: right",
]
OWN_LOOKS = {
    "clock": ['time: "4:30"', 'time: "12:05"'],
    "sign": ['text: "STOP"', 'text: "No dogs on the grass"'],
    "girl": ['name: "Rose"', 'name: "Zuri", pose: sitting', "expression: sad", "action: waving"],
    "dog": ['name: "Biscuit"', "pose: lying"],
}
RELATIONS = ["left of", "right of", "behind", "in front of", "near", "beside", "above", "on", "under", "not near"]
RELATIONS += ["taller than", "smaller than", "as big as", "not bigger than", "followed by", "facing"]
DEEDS = ["holding", '"pushing"', '"pointing at"', '"kicking"', "has", '"hugging"']
OTHERS = ["region grass; o0 on grass", "setting park", "no bus", "time night", "weather rain", "background white"]
OTHERS += ["greyscale 100%"]
DEEDS += ['"painting"', '"washing"']


def random_scene(rng):
    nouns = rng.choices(NOUNS, k=rng.randint(1, 5))
    looks = [rng.choice(LOOKS + 3 * OWN_LOOKS.get(noun, [])) for noun in nouns]
    looks = [look if "name" not in look or look not in looks[:i] else "" for i, look in enumerate(looks)]
    lines = [f"object o{i}: {noun} ({looks[i]})".replace(" ()", "") for i, noun in enumerate(nouns)]
    for i in (i for i in range(1, len(nouns)) if rng.random() < 0.8):
        acts = nouns[i] in ("woman", "man", "girl") and "count" not in looks[i] and rng.random() < 0.5
        lines.append(f"o{i} {rng.choice(DEEDS if acts else RELATIONS)} o{rng.randrange(i)}")
    return scene_of("; ".join(lines + rng.sample(OTHERS, 2)))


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
