"""What a caption leaves to common sense."""

import pytest

import scenec


def cast_of(text):
    return scenec.compile(text=text.replace("; ", "\n")).cast


def resting(text):
    roles = {actor.role.name: actor.role for actor in cast_of(text).actors}
    return {role.noun.word: role.support and roles[role.support.parent].noun.word for role in roles.values()}


def supplied(text):
    return {thing.noun for thing in cast_of(text).supplied}


def test_vague_things_suit_where_they_are():
    assert resting("A desk with several items.") == {"desk": None} | dict.fromkeys(
        ("book", "mug", "pencil holder"), "desk"
    )


def test_counted_things_stay_alike():
    assert len({actor.role.noun.word for actor in cast_of("Four items.").actors}) == 1


@pytest.mark.parametrize(
    ("text", "nouns"),
    [
        ("A kitchen with a stove and a refrigerator.", {"stove", "refrigerator"}),
        ("A kitchen with a stove and a bicycle.", set()),
        ("A taxi on a street beside some buildings.", {"building"}),
        ("A taxi on a street beside two buildings.", set()),
        ("A goat in a field with trees in the background.", {"tree"}),
        ("A goat under some trees.", set()),
    ],
)
def test_the_background_shows_what_is_only_the_place(text, nouns):
    assert supplied(text) == nouns


def test_whoever_is_busy_in_a_house_is_in_a_room():
    assert resting("A cat sleeps in the house.") == {"cat": None}
    assert resting("A cat is in the house.") == {"house": None, "cat": "house"}


def test_food_in_a_basket_is_off_the_floor():
    assert supplied("A basket of muffins.") == {"table"}
    assert supplied("A basket of muffins on the grass.") == set()


def test_a_sign_has_one_pole():
    assert resting("A stop sign on a pole.") == {"stop sign": None}


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("scene 1; setting park; object a: table; park on a", "cannot show this: park on a"),
        ("A goat in a banana warehouse.", "does not show the 'banana'"),
        ("scene 1; object a: cup (action: melting)", "is melting"),
    ],
)
def test_what_nothing_shows_is_a_warning(text, said):
    assert any(said in note.message for note in cast_of(text).warnings)


def test_a_grown_up_who_sits_indoors_has_a_chair():
    assert resting("A woman sits in a library.")["woman"] == "chair"
    assert resting("A woman sits on the floor in a library.") == {"woman": None}


def test_a_plane_at_an_airport_stands_unless_it_flies():
    media = [cast_of(f"A jet {doing} at an airport.").actors[0].role.medium for doing in ("parked", "flying")]
    assert media == ["land", "air"]


def test_diners_in_a_restaurant_have_a_table():
    assert resting("A man eats in a restaurant.").keys() >= {"table", "chair"}


def test_a_phone_that_is_looked_at_is_not_put_on_a_table():
    assert "table" not in resting("A man looks at a phone.")
    assert resting("A man looks at a cake.")["cake"] == "table"


def test_a_surfer_is_at_sea_unless_on_the_sand():
    texts = "A girl on a surfboard near the beach.", "A girl on a surfboard on the sand."
    assert [{actor.role.medium for actor in cast_of(text).actors} for text in texts] == [{"water"}, {"land"}]


def test_an_old_truck_is_rusty_but_an_old_apple_is_a_warning():
    assert [bool(cast_of(f"An old {noun}.").warnings) for noun in ("truck", "apple")] == [False, True]


@pytest.mark.parametrize(
    ("text", "thing", "bearer"),
    [
        ("A man sitting at a bench.", "man", "bench"),
        ("A surfer walking on the beach.", "surfboard", "surfer"),
        ("A plate holding food that includes shrimp and rice.", "shrimp", "plate"),
        ("A man on skies in the snow.", "man", "skis"),
        ("A horse and rider.", "rider", "horse"),
        ("A motorcycle driving down a road.", "man", "motorcycle"),
        ("A kite flying over a field.", "kite", "person"),
        ("A castle with a flag.", "flag", "castle"),
        ("A vase with a flower in it on a wooden rail.", "vase", "rail"),
    ],
)
@pytest.mark.mostly_slow
def test_what_goes_together_is_drawn_together(text, thing, bearer):
    bearers = resting(text)
    assert bearer == bearers[thing] or thing == bearers[bearer]


def test_a_tennis_player_who_plays_has_a_racket():
    assert "tennis racket" in resting("A tennis player playing on a court.")


def test_street_names_share_the_pole_of_a_stop_sign():
    cast = cast_of("A street sign above a stop sign.")
    assert ["signposted" in actor.figure.asset.record.attributes for actor in cast.actors] == [True]
    assert not cast.warnings


@pytest.mark.parametrize(("text", "is_upright"), [("A row of surfboards.", True), ("A surfboard.", False)])
def test_boards_in_a_row_stand_on_end(text, is_upright):
    figure = cast_of(text).actors[0].figure
    assert (figure.height > figure.width) == is_upright


def test_what_only_a_bicycles_own_picture_could_show_is_a_warning():
    assert "basket" in cast_of("A bicycle with a basket.").warnings[0].message


@pytest.mark.parametrize("text", ["An apple falls from a tree.", "A cup falls off the table."])
def test_what_falls_is_in_the_air_below_where_it_was(text):
    result = scenec.compile(text=text)
    source, faller = sorted(result.placement.placed, key=lambda item: item.parent is not None)
    assert 0.2 < faller.pose.y < source.actor.figure.height
    assert not result.warnings


def test_a_hot_dog_lies_in_the_well_of_its_plate():
    plate, hot_dog = sorted(scenec.compile(text="A hot dog on a plate.").placement.placed, key=lambda item: item.pose.y)
    assert hot_dog.pose.y - plate.pose.y < plate.actor.figure.height / 2


def test_two_who_wear_one_group_of_garments_do_not_wear_each_other():
    cast = cast_of(
        "scene 1; object a: woman; object b: woman; object c: headscarf (count: 2); a wearing c; b wearing c"
    )
    assert [(actor.role.support, len(actor.role.extras)) for actor in cast.actors] == [(None, 1), (None, 1)]


def test_a_bunch_of_bananas_is_joined_at_the_stalk():
    assert [actor.figure.asset.record.noun for actor in cast_of("A bunch of bananas.").actors] == ["banana bunch"]


def test_a_toilet_with_its_seat_up_is_open():
    assert cast_of("A toilet with the seat up.").actors[0].figure.solid.is_open
