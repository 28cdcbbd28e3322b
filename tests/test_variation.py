from collections import Counter

import pytest
from toys import compiled

TEMPLATE = (
    "time day | night; region grass | sand; object pet: dog | cat (black | fluffy); object herd: sheep (count: 2..4); "
    "optional object cow1: cow; pet left of | right of herd; pet on grass | sand; cow1 behind pet"
)


def samples(text, count=120):
    return [compiled(text, seed=seed).scene for seed in range(count)]


def test_every_choice_is_taken_about_equally_often():
    scenes = samples(TEMPLATE)
    for read, expected in [
        (lambda scene: scene.value("time"), {"day", "night"}),
        (lambda scene: scene.by_id["pet"].noun, {"dog", "cat"}),
        (lambda scene: scene.by_id["pet"].attributes[0].key, {"color", ""}),
        (lambda scene: scene.by_id["herd"].count, {2, 3, 4}),
        (lambda scene: "cow1" in scene.by_id, {True, False}),
        (lambda scene: scene.relations[0].name, {"left of", "right of"}),
    ]:
        counts = Counter(map(read, scenes))
        assert counts.keys() == expected
        assert min(counts.values()) > 0.65 * len(scenes) / len(expected)


def test_a_sample_hangs_together():
    for scene in samples(TEMPLATE, 20):
        (region,) = scene.places
        assert scene.relations[1].object.id == region.id == region.noun
        assert len(scene.relations) == 2 + ("cow1" in scene.by_id)


def test_an_edit_elsewhere_leaves_a_choice_alone():
    before, after = samples(TEMPLATE, 20), samples(f"object pig1: pig | goat; {TEMPLATE}", 20)
    assert [scene.by_id["pet"] for scene in before] == [scene.by_id["pet"] for scene in after]


def test_something_is_always_left_to_draw():
    assert all(scene.objects for scene in samples("optional object a: cow; object b: dog (count: 0..1)", 20))


@pytest.mark.slow
def test_a_general_noun_gives_many_kinds():
    nouns = {compiled("object a: animal", seed=seed).cast.actors[0].figure.asset.record.noun for seed in range(1, 16)}
    assert len(nouns) >= 8
