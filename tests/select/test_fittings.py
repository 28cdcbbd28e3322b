"""Doors, windows and the like are set in the wall, and things are kept where people keep them."""

import pytest

import scenec


def compiled(text):
    return scenec.compile(text=text, style="clipart", size=(400, 300))


def placed(result):
    return {item.name: item for item in result.placement.placed}


@pytest.mark.parametrize(
    ("text", "name", "piece"),
    [
        ("A girl opens the door.", "door1", "door"),
        ("A boy is opening the window.", "window1", "window"),
        pytest.param("A woman draws the curtains.", "curtain1", "window", marks=pytest.mark.slow),
        pytest.param("A teacher writes on the blackboard.", "blackboard1", None, marks=pytest.mark.slow),
        ("A fireplace.", "fireplace1", None),
    ],
)
def test_a_fitting_is_flush_with_the_wall_and_over_the_rooms_own(text, name, piece):
    result = compiled(text)
    item, view = placed(result)[name], result.placement.view
    assert item.pose.turn == pytest.approx(0, abs=0.5)
    assert 0 <= view.wall_distance - item.pose.z + 0.01 < 0.35
    if piece:
        own = next(each for each in view.furniture if each.noun == piece)
        assert item.pose.x == pytest.approx((own.low[0] + own.high[0]) / 2, abs=0.03)
    assert result.warnings == ()


def test_a_fitting_keeps_its_place_in_the_lock():
    first = compiled("A girl opens the door.")
    again = scenec.Compilation(first.input, first.options, lock=first.lock)
    assert again.lock == first.lock


def test_a_door_that_is_carried_is_off_its_wall():
    assert not any(actor.role.is_fitted for actor in compiled("A man is carrying a door.").cast.actors)


@pytest.mark.parametrize(
    ("text", "rest", "store"),
    [
        ("A woman is chopping carrots.", "carrot1[3]", "table"),
        ("A girl is picking apples.", "apple1[3]", "basket"),
        ("A man is hanging socks.", "sock1[3]", "washing line"),
        ("A baby is playing with blocks.", "block1[3]", None),
    ],
)
def test_the_rest_of_a_plural_is_put_by(text, rest, store):
    roles = {actor.role.name: actor.role for actor in compiled(text).cast.actors}
    assert (roles[rest].support and roles[roles[rest].support.parent].noun.word) == store


def test_what_is_on_a_hook_hangs_from_it():
    things = placed(compiled("A coat hangs on a hook."))
    coat, hook = things["coat1"], things["hook1"]
    assert coat.pose.y + coat.actor.figure.height == pytest.approx(hook.pose.y, abs=0.08)


@pytest.mark.parametrize("roof", ["table", "bed"])
def test_furniture_keeps_about_its_size_over_one_who_hides(roof):
    cast = compiled(f"A boy is hiding under the {roof}.").cast
    assert max(actor.figure.scale for actor in cast.actors) < 1.5
    assert cast.warnings == ()


def test_snow_lies_on_a_street():
    result = compiled("A dog is in the snow by the road.")
    assert "road" in result.placement.view.option.backdrop.record.regions
    assert result.cast.scene.value("season") == "winter"


def test_another_dog_stands_in_for_a_breed_with_a_warning():
    assert any("'pug'; 'dog' stands in" in note.message for note in compiled("A pug.").cast.warnings)


@pytest.mark.parametrize(
    ("text", "noun", "support"),
    [
        ("A girl sleeps in bed with her teddy bear.", "teddy bear", "bed"),
        ("A mother is bathing her baby.", "baby", "bathtub"),
        ("A woman is sitting at a computer.", "computer", "desk"),
        ("A boy is walking to the shop.", "shop building", "boy"),
    ],
)
@pytest.mark.mostly_slow
def test_a_doing_is_staged_with_what_it_needs(text, noun, support):
    roles = {actor.role.name: actor.role for actor in compiled(text).cast.actors}
    role = next(role for role in roles.values() if role.noun.word == noun)
    assert (role.support and roles[role.support.parent].noun.word) == support


def test_clouds_stay_in_the_sky_for_one_who_lies_on_the_grass():
    actors = compiled("A boy is lying on the grass looking at the clouds.").cast.actors
    assert {actor.role.medium for actor in actors if actor.role.noun.word == "cloud"} == {"air"}


def test_a_pile_of_towels_is_not_hung_on_the_wall():
    assert {actor.role.medium for actor in compiled("A cat is on a pile of towels.").cast.actors} == {"land"}


def test_what_is_drunk_from_a_bottle_brings_no_glass():
    nouns = {actor.role.noun.word for actor in compiled("A baby is drinking milk from a bottle.").cast.actors}
    assert nouns == {"baby", "baby bottle"}


def test_a_bakery_that_someone_is_outside_is_a_front_with_its_sign():
    outside, inside = (compiled(f"setting bakery\nobject a: cow\na {how} bakery").cast for how in ("in front of", "in"))
    assert [actor.role.thing.text for actor in outside.actors if actor.role.name == "bakery"] == ["BAKERY"]
    assert [actor.role.name for actor in inside.actors] == ["a"]


def test_a_plate_by_the_sink_is_not_on_the_floor():
    cast = compiled("object a: plate\nobject b: kitchen sink\na beside b").cast
    assert [actor.role.stance for actor in cast.actors if actor.role.name == "a"] == ["on"]
