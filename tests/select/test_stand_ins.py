import pytest
from toys import compiled, messages

import scenec
from scenec import SceneError
from scenec.assets.library import Library, built_in
from scenec.select.catalogue import Catalogue


class Only(Catalogue):
    """The built-in pack with only some of its nouns, so that what it gains later changes nothing here."""

    def __init__(self, nouns, pack="starter"):
        super().__init__(Library((built_in(pack),)))
        self.nouns = nouns.split(", ")


@pytest.mark.parametrize(
    ("word", "has"),
    [
        ("barn", "house, building"),
        ("branch", "potted plant, plant"),
        ("albatross", "crow, duck"),
        ("high chair", "chair"),
        ("calf", "cow"),
        ("kitten", "cat"),
        ("toy dog", "dog"),
        ("bowling ball", "ball, soccer ball"),
        ("paper airplane", "airplane"),
        ("toy horse", "horse"),
        ("glasses", "sunglasses"),
        ("ball", "bowling ball"),
        ("fence", "stone wall"),
        ("moose", "elk, deer"),
        ("bishop", "man, woman"),
    ],
)
def test_nothing_stands_in_that_a_person_would_not_call_so(word, has):
    assert Only(has).shelves(word) == ()


@pytest.mark.parametrize(
    ("word", "drawn"),
    [
        ("mother", "person"),
        ("tourist", None),
        ("kitty", "cat"),
        ("fruit", None),
        ("city bus", "bus"),
        ("passenger train", "train"),
        ("pasta bowl", "bowl"),
        ("bathroom sink", "sink"),
        ("mare", "horse"),
    ],
)
def test_a_true_stand_in_gives_no_warning(word, drawn):
    cast = compiled(f"object a: {word}").cast
    record = cast.actors[0].figure.asset.record
    assert drawn in (None, record.noun, *record.also)
    assert cast.warnings == ()


def test_a_drawing_of_a_cow_does_for_a_calf():
    assert {shelf.noun for shelf in Only("cow", "clipart").shelves("calf")} == {"cow"}


def test_a_toy_vehicle_is_of_a_toys_size():
    (actor,) = compiled("object a: toy tractor").cast.actors
    assert 0.1 < max(actor.figure.width, actor.figure.depth) < 0.5


def test_the_error_names_what_is_nearest():
    with pytest.raises(SceneError) as raised:
        compiled("object a: sloop").cast  # noqa: B018
    assert "no pack has" in messages(raised.value.diagnostics)
    assert any("boat" in hint for hint in raised.value.diagnostics[0].hints)


@pytest.mark.parametrize(
    ("text", "noun", "asset"),
    [
        ("A shoe.", "shoe", "shoe-"),
        ("A square.", "square shape", "square-shape-solid"),
        ("A dog on a red square.", "square shape", "square-shape-solid"),
        ("A star and a circle.", "star shape", "star-shape-solid"),
        ("A cube and a cone.", "cone", "cone-solid"),
        ("A car behind a cone.", "traffic cone", "traffic-cone"),
        ("A dog stands on the steps.", "step", "step-solid"),
        ("A shirt.", "shirt", "shirt-solid-1"),
        ("A shirt on a bed.", "shirt", "shirt-solid-2"),
        ("A window with curtains.", "window", "window-solid-2"),
    ],
)
@pytest.mark.mostly_slow
def test_an_everyday_thing_is_drawn_once_and_in_the_sense_that_is_meant(text, noun, asset):
    (drawn,) = (each["asset"] for each in scenec.compile(text=text).layout["objects"] if each["noun"] == noun)
    assert drawn.startswith(f"starter/{asset}")
