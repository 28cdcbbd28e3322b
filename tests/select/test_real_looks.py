"""Choices that are made for the sake of looks: at print size, for a cast of photographs, and within a herd."""

import scenec

PRINT = (3000, 2250)


def cast_of(text, **options):
    return scenec.compile(text=text, **options).cast


def assets_of(cast):
    return [actor.figure.asset.record for actor in cast.actors]


def place_of(cast):
    return cast.backdrop_options[0].backdrop.record


def test_print_takes_a_figure_for_a_small_photograph_and_keeps_a_large_one():
    [usual], [large], [printed] = (assets_of(cast_of("A zebra.", size=size)) for size in (None, (1600, 1200), PRINT))
    assert usual == large
    assert max(usual.size) < 500
    assert printed.id == "zebra-figure-1"
    assert max(assets_of(cast_of("A dog.", size=PRINT))[0].size) > 600


def test_print_holds_few_pixels_against_a_background():
    def penalties(size):
        options = cast_of("A man is in a kitchen.", size=size).backdrop_options
        return {option.backdrop.record.id: option.penalty for option in options}

    usual, printed = penalties(None), penalties(PRINT)
    assert printed["kitchen-view-1"] == usual["kitchen-view-1"]
    assert printed["kitchen-view-2"] > usual["kitchen-view-2"] + 1


def test_a_locked_picture_is_the_same_at_print_size():
    small = scenec.compile(text="A zebra.")
    assert assets_of(small.at_size(PRINT).cast) == assets_of(small.cast)


def test_photographs_stand_in_a_photographed_place_unless_that_would_add_to_what_their_licences_ask():
    assert place_of(cast_of("A bear is in a forest.")).photograph
    assert not place_of(cast_of("A bear and a man are in a forest.")).retired
    assert not place_of(cast_of("A bear is in a forest.", licence="permissive")).retired
    assert not place_of(cast_of("A sheep is in a forest.")).retired


def test_the_members_of_a_herd_stand_differently():
    meshes = [actor.figure.solid.mesh.points for actor in cast_of("Three zebras.").actors]
    heads = {round(float(points[:, 1].max() / points[:, 2].max()), 2) for points in meshes}
    assert len(heads) == 3
