import random

import pytest

from scenec.base.diagnostics import Source
from scenec.check import check
from scenec.ir import (
    FACINGS,
    FRAME_PLACES,
    Absence,
    Attribute,
    Between,
    Object,
    Option,
    Place,
    Ref,
    Relation,
    Scene,
    one_of,
)
from scenec.knowledge import lexicon
from scenec.knowledge.relations import RELATIONS
from scenec.syntax import format_source, parse, parse_leniently, print_scene, print_statement

NOUNS = ("cat", "teddy bear", "café table", "747", 'a "b" # c', "hot dog", "o'clock", "x-ray", "no", "back\\slash")
LOOKS = ("black", "lying", "fluffy", "light blue", "wooden", "3d")


def random_scene(rng):
    def maybe(value):
        return value if rng.random() < 0.3 else None

    def ref():
        low = rng.randint(1, 3)
        return Ref(rng.choice(objects).id, maybe((low, low + rng.randint(0, 2))))

    objects = [
        Object(
            f"{rng.choice(['a', 'é_', 'regional'])}{i}",
            one_of(rng.sample(NOUNS, rng.choice([1, 1, 2]))),
            tuple(Attribute(lexicon.attribute_key(word), word) for word in rng.sample(LOOKS, rng.randint(0, 3))),
            count=rng.choice([1, 7, "some", "many", Between(0, 4)]),
            name=maybe(rng.choice(NOUNS).title()),
            place=tuple(sorted(rng.sample(FRAME_PLACES, rng.randint(0, 2)))),
            facing=maybe(rng.choice(FACINGS)),
            at=maybe((round(rng.uniform(0, 100), 3), 0.0)),
            visible=maybe(float(rng.randint(0, 100))),
            asset=maybe("My Pack/cat-1"),
            optional=rng.random() < 0.2,
        )
        for i in range(rng.randint(1, 5))
    ]
    relations = []
    for name in rng.choices([*RELATIONS, "looking at"], k=rng.randint(0, 6)):
        other = maybe(Ref("playing field")) or ref()
        flags = name not in RELATIONS, rng.random() < 0.2, rng.random() < 0.2
        relations.append(Relation(ref(), name, other, ref() if name == "between" else None, *flags))
    extras = [
        Option("canvas", (640, 480)),
        Option("use", 'my "pack"'),
        Place("region", "grass", "lawn"),
        Absence("car"),
    ]
    return Scene((*objects, *relations, *rng.sample(extras, rng.randint(0, 4))))


@pytest.mark.parametrize("seed", range(4))
def test_print_and_parse_round_trip(seed):
    rng = random.Random(seed)
    for scene in (random_scene(rng) for _ in range(40)):
        assert parse(Source("a", print_scene(scene))) == scene


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.mostly_slow
def test_fmt_is_the_same_for_any_order_and_keeps_each_comment_with_its_line(seed):
    rng = random.Random(seed)
    for scene in (random_scene(rng) for _ in range(15)):
        blocks = [f"# above {i}\n  {print_statement(s)}   # after {i}\n" for i, s in enumerate(set(scene.statements))]
        texts = {format_source(Source("a", "\n".join(rng.sample(blocks, len(blocks))))) for _ in range(2)}
        (text,) = texts
        assert format_source(Source("a", text)) == text
        for i, statement in enumerate(set(scene.statements)):
            assert f"# above {i}\n{print_statement(statement)}  # after {i}\n" in text


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.mostly_slow
def test_damaged_text_gives_diagnostics_inside_the_file_and_never_an_exception(seed):
    rng, reported = random.Random(seed), 0
    for _ in range(60):
        text = list(print_scene(random_scene(rng)))
        for _ in range(6):
            text[rng.randrange(len(text))] = rng.choice(
                ["", "|", '"', "(", ")", ":", "[", "..", "%", " 9 ", "\n", "\t", "²"]
            )
        source = Source("a", "".join(text))
        scene, mistakes = parse_leniently(source)
        for diagnostic in (*mistakes, *check(scene)):
            reported += 1
            assert 0 <= diagnostic.span.start <= len(source.text)
    assert reported > 60


@pytest.mark.parametrize("name", ["İz", "ızgara", "straße", "οδός", "ǆak", "猫", "ſoo"])
def test_fmt_keeps_a_name_in_any_script(name):
    text = f'scene 1\n\nobject a: cat\nobject {name}: {name} ({name}, name: "{name}")\n\n{name} "{name}" a\n'
    assert format_source(Source("a", text.replace("object", "OBJECT"))) == text


@pytest.mark.parametrize("seed", range(2))
def test_any_statement_comes_back_from_its_record(seed):
    rng = random.Random(seed)
    for scene in (random_scene(rng) for _ in range(20)):
        text = print_scene(Scene((), record=scene.statements))
        assert set(parse(Source("a", text)).record) == set(scene.statements)


def test_a_keyword_typed_in_turkish_capitals_is_that_keyword():
    assert format_source(Source("a", "TİME dusk\nregıon grass")) == "scene 1\ntime dusk\n\nregion grass\n"
