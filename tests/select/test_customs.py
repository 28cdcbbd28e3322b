import pytest
from toys import compiled

import scenec


def cast_of(text):
    cast = (compiled(text) if ";" in text else scenec.compile(text=text, style="clipart")).cast
    assert cast.warnings == ()
    return cast


def resting(text):
    """Each drawn thing's noun, with the noun of what it rests on."""
    roles = {actor.role.name: actor.role for actor in cast_of(text).actors}
    return {role.noun.word: role.support and roles[role.support.parent].noun.word for role in roles.values()}


@pytest.mark.parametrize(
    ("text", "piece", "where"),
    [
        ("A cat is looking out of the window.", "window", "within"),
        ("A girl is looking out of the window.", "window", "nearer"),
        ("A man knocks on the door.", "door", "nearer"),
    ],
)
def test_the_window_or_door_is_the_rooms_own(text, piece, where):
    (role,) = (actor.role for actor in cast_of(text).actors)
    assert (role.by_furniture.piece.noun, role.by_furniture.where, role.thing.facing) == (piece, where, "back")


def test_television_is_watched_from_a_sofa_unless_the_watcher_has_a_seat():
    assert resting("A boy is watching television.")["boy"] == "sofa"
    own = resting("A man in an armchair is watching television.")
    assert (own["man"], own["television"], "sofa" in own) == ("armchair", "coffee table", False)


def test_a_custom_leaves_alone_what_is_placed_otherwise():
    assert resting('object a: boy; object b: tv; object c: desk; a "watching" b; b on c').keys() == {
        "boy",
        "tv",
        "desk",
    }


def test_a_family_has_a_child_and_its_picnic_a_blanket():
    actors = cast_of("A family is having a picnic.").actors
    years = sorted(actor.figure.solid.look.age for actor in actors if actor.role.noun.word == "family")
    assert years[0] < 13 < 20 < years[1]
    assert {"basket", "sandwich", "picnic blanket"} <= {actor.role.thing.noun for actor in actors}


def test_one_who_fills_a_vase_stands_at_its_table():
    assert resting("A woman is putting flowers in a vase.")["woman"] == "table"


def test_a_mirror_stays_on_the_wall_for_one_who_is_before_it():
    cast = cast_of("object a: man; object b: mirror; a in front of b")
    mirror = next(actor for actor in cast.actors if actor.role.name == "b")
    assert mirror.role.is_fitted and mirror.blocking.offset[1] > 1


def test_laying_the_table_is_not_lying_on_it():
    assert resting("A woman is laying the table.").keys() == {"woman", "table", "plate", "glass", "fork"}


def test_leaves_are_a_heap_unless_they_are_counted():
    assert resting("A wheelbarrow full of leaves.") == {"wheelbarrow": None}
    assert resting("Three leaves in a wheelbarrow.")["leaf"] == "wheelbarrow"


@pytest.mark.parametrize(
    ("text", "noun"),
    [
        ("Three children are waiting for the school bus.", "bus stop"),
        ("A postman puts a letter in the mailbox.", "envelope"),
        ("A goldfish swims in a bowl.", "fishbowl"),
        ("A boy gives his mother some flowers.", "bouquet"),
        ("A boy gives his mother a flower.", "flower"),
        ("Three fish are swimming in a tank.", "aquarium"),
        ("A boy kicks a football.", "soccer ball"),
    ],
)
def test_the_thing_that_is_meant(text, noun):
    assert noun in {each.noun for each in scenec.compile(text=text).scene.by_id.values()}


def test_a_building_with_a_clock_is_drawn_as_a_clock_tower():
    assert [actor.role.thing.noun for actor in cast_of("A building with a large clock.").actors] == ["clock tower"]


def test_a_pen_gets_a_background_with_a_fence():
    assert "fence" in cast_of("Three giraffes in a pen.").backdrop_options[0].backdrop.record.shows
