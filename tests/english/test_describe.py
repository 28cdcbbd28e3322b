import random
import re
from pathlib import Path

import pytest
from toys import scene_of

from scenec import english
from scenec.base.sources import text_source
from scenec.edits.diff import differences
from scenec.edits.renaming import renamed
from scenec.english.parse.vocabulary import ALL_PREPOSITIONS
from scenec.knowledge.actions.table import action_for, built_in
from scenec.knowledge.animals.table import built_in_table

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
@pytest.mark.mostly_slow
def test_a_description_compiles_back_to_the_same_meaning(seed):
    rng = random.Random(seed)
    for _ in range(50):
        scene = random_scene(rng)
        text = english.to_text(scene)
        again, warnings = english.to_scene(text_source("t.txt", text))
        assert not warnings, text
        assert [change.text for change in differences(scene, again) if change.kind != "renamed"] == [], text


STATES = {
    "lamp": ["lit", "unlit", "fallen"],
    "box": ["open", "closed", "empty", "wooden", "dirty", "striped", "overturned"],
    "glass": ["full", "half full"],
    "bicycle": ["lying", "rusty"],
    "cup": ["color: white, color: red, pattern: spotted", "metal"],
    "book": ["count: 3, arrange: stack", "count: 12, arrange: grid", "count: 5, arrange: pile"],
}
ACTORS = ["boy", "woman", "farmer", "girl (expression: happy)", 'man (name: "Omar")']
ALONE = ["waving", "dancing", "clapping", "kneeling", "sleeping", "running", "texting"]
ON_A_THING = ['"kicking"', '"lifting"', '"picking up"', '"pulling"', '"throwing"', '"knocking on"', "holding"]
WITH_A_THIRD = ['"giving" b to d', '"showing" b to d', '"throwing" b to d', '"hitting" b with e', '"painting" b with e']
PLACINGS = ["in", "under", "against", "behind", "longer than", "not on"]


def random_action(rng):
    noun, other = rng.sample(sorted(STATES), 2)
    lines = [f"object b: {noun} ({rng.choice(STATES[noun])})", f"object c: {other} ({rng.choice(STATES[other])})"]
    lines += [f"object a: {rng.choice(ACTORS)}", f"object d: baby ({rng.choice(ALONE)})", "object e: stick"]
    deed = rng.choice([*WITH_A_THIRD, *(f"{verb} b" for verb in ON_A_THING)])
    return scene_of("; ".join([*lines, f"a {deed}", f"e {rng.choice(PLACINGS)} c"]))


@pytest.mark.slow
def test_actions_and_states_compile_back():
    rng = random.Random(0)
    for _ in range(60):
        scene = random_action(rng)
        text = english.to_text(scene)
        again, warnings = english.to_scene(text_source("t.txt", text))
        assert not warnings, text
        assert [change.text for change in differences(scene, again) if change.kind != "renamed"] == [], text


def assert_compiles_back(source):
    text = english.to_text(scene_of(source))
    scene = scene_of(re.sub(r"(: \w+)-", r"\1 ", source))  # English writes a noun's hyphen as a space
    again, warnings = english.to_scene(text_source("t.txt", text))
    assert not warnings, text
    assert [change.text for change in differences(scene, again) if change.kind != "renamed"] == [], text


def scenes_of_action(words):
    """The action alone, with its row's own example, with someone, and with each third role."""
    row = action_for(words)
    example = (row.examples or [{}])[0]
    if (row.what is None or row.what.implied) and words.split()[-1] not in ALL_PREPOSITIONS:
        yield f'object a: girl ("{words}")'
    if row.what is None:
        return
    yield f'object a: girl; object b: man; a "{words}" b'
    deed = f'object a: girl; object b: {example.get("what", "box")}; a "{words}" b'
    yield deed
    for role, preposition, usual in (("to", "to", "boy"), ("tool", "with", "stick")):
        if getattr(row, role):
            yield f"object c: {example.get(role, usual)}; {deed} {preposition} c"


ACTION_WORDS = sorted(built_in().names_by_words)


@pytest.mark.parametrize("sample", [12, pytest.param(len(ACTION_WORDS), marks=pytest.mark.slow)])
def test_the_words_of_the_table_of_actions_compile_back(sample):
    for words in random.Random(0).sample(ACTION_WORDS, sample):
        for source in scenes_of_action(words):
            assert_compiles_back(source)


def scenes_of_an_animal(words):
    """The doing alone, to a thing and to another animal."""
    if words.split()[-1] not in ALL_PREPOSITIONS:
        yield f'object a: dog ("{words}")'
    if built_in_table().row_for(words).what or words.split()[-1] in ALL_PREPOSITIONS:
        yield f'object a: dog; object b: box; a "{words}" b'
        yield f'object a: goose; object b: cat; a "{words}" b'


ANIMALS_WORDS = sorted(built_in_table().names_by_words)


@pytest.mark.parametrize("sample", [12, pytest.param(len(ANIMALS_WORDS), marks=pytest.mark.slow)])
def test_the_words_of_the_table_of_animals_compile_back(sample):
    for words in random.Random(0).sample(ANIMALS_WORDS, sample):
        for source in scenes_of_an_animal(words):
            assert_compiles_back(source)


@pytest.mark.slow
def test_the_scene_of_every_case_compiles_back():
    lines = [line for line in Path(__file__).with_name("cases.txt").read_text().splitlines() if line[:1] not in "#"]
    for case in lines[::2]:
        scene, _ = english.to_scene(text_source("t.txt", case.replace("\\n", "\n")))
        again, _ = english.to_scene(text_source("t.txt", english.to_text(scene)))
        scene = renamed(scene, {thing.id: f"old_{thing.id}" for thing in scene.objects})  # the numbers may differ
        changes = {change.text for change in differences(scene, again) if change.kind != "renamed"}
        assert changes <= {"now computer mouse, was mouse"}, case  # two names for one thing


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ('object a: girl; object b: ball; a "kicking" b', "A girl is kicking a ball."),
        ('object a: boy ("washing hands")', "There is a boy. The boy is seen washing his hands."),
        ('object a: girl; object b: dog; a "pulling tail of" b', "A girl is seen pulling the tail of a dog."),
        ('object a: girl; object b: boy; a "chasing" b', "A girl is seen chasing a boy."),
        ('object a: girl; object b: chair; a "sitting on" b', "A girl is depicted sitting on a chair."),
        ("object a: man; object b: hat; a has b", "A man owns a hat."),
        ("object a: family (count: 4)", "There is a family of four."),
    ],
)
def test_the_exact_wording_is_used_only_where_the_plain_one_says_more(source, text):
    assert english.to_text(scene_of(source)) == text
    assert_compiles_back(source)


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
