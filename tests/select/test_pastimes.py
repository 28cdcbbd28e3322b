import pytest

import scenec
from scenec.knowledge import lexicon
from scenec.knowledge.pastimes import meant_by
from scenec.knowledge.people import callings_of


def cast_of(text):
    cast = scenec.compile(text=text, style="clipart").cast
    assert cast.warnings == ()
    return cast


def nouns(text):
    return {actor.role.thing.noun for actor in cast_of(text).actors}


def rows(text):
    return [actor.figure.part.split()[-1] for actor in cast_of(text).actors if actor.role.noun.kind == "person"]


@pytest.mark.parametrize(
    ("text", "brought"),
    [
        ("A girl is skating.", {"ice skate"}),
        ("A boy is roller skating.", {"roller skate"}),
        ("A girl is camping.", {"tent", "campfire"}),
        pytest.param("A boy is waking up.", {"bed"}, marks=pytest.mark.slow),
        pytest.param("A woman is cleaning.", {"table", "sponge"}, marks=pytest.mark.slow),
        pytest.param("A girl is playing badminton.", {"shuttlecock"}, marks=pytest.mark.slow),
        pytest.param("A boy is playing cricket.", {"cricket bat"}, marks=pytest.mark.slow),
        pytest.param("A boy plays table tennis.", {"ping pong table"}, marks=pytest.mark.slow),
        pytest.param("A postman is delivering letters.", {"mailbox"}, marks=pytest.mark.slow),
        pytest.param("A girl is packing her school bag.", {"book"}, marks=pytest.mark.slow),
    ],
)
def test_a_doing_brings_its_gear(text, brought):
    assert brought <= nouns(text)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "row"),
    [
        ("A girl climbs into bed.", "climb-into-bed:who"),
        ("A girl is playing volleyball.", "volley:who"),
        ("A girl holds a shell to her ear.", "hold-to-ear:who"),
        ("A boy is playing with a yo-yo.", "dangle:who"),
        ("A boy is cleaning his shoes.", "polish:who"),
        ("A boy gets dressed.", "get-dressed:who"),
        ("A girl is taking a shower.", "shower:who"),
        ("A girl is washing her face.", "wash-face:who"),
        ("A boy is catching the bus.", "step-aboard:who"),
    ],
)
def test_the_row_that_shows_it(text, row):
    assert rows(text) == [row]


def test_a_camper_with_a_tent_gets_no_second():
    actors = cast_of("A girl is camping beside a tent.").actors
    assert [actor.role.thing.noun for actor in actors].count("tent") == 1


def test_all_of_a_family_hold_hands():
    relations = scenec.compile(text="A family holds hands.").scene.relations
    assert {ref.members[0] for line in relations for ref in line.refs} == {1, 2, 3}


@pytest.mark.parametrize(("job", "has_a_hard_hat"), [("hairdresser", False), ("cleaner", False), ("plumber", True)])
def test_only_the_building_trades_dress_as_builders(job, has_a_hard_hat):
    assert ("builder" in callings_of(lexicon.noun(job))) == has_a_hard_hat


@pytest.mark.parametrize(
    ("places", "things", "meant"),
    [(["frozen lake"], [], "ice skating"), (["park"], [], "roller skating"), ([], ["skateboard"], "skating")],
)
def test_skates_suit_the_ground(places, things, meant):
    assert meant_by("skating", places, things) == meant


def test_a_diver_has_water():
    (diver,) = cast_of("A girl is diving.").actors
    assert diver.role.medium == "water"


@pytest.mark.slow
def test_a_sleeper_has_a_bed_unless_they_are_somewhere_else():
    assert "bed" in nouns("A girl in pyjamas is sleeping.")
    assert "bed" not in nouns("A man is sleeping under a tree.")
