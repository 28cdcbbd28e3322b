"""The built-in places: which is chosen, what is left out of it, and what they all keep to."""

import numpy as np
import pytest
from toys import compiled

import scenec
from scenec.assets.library import built_in_packs, starter_pack
from scenec.assets.pixels import background_pixels
from scenec.assets.reader import Pack
from scenec.assets.records import SHADE_OF, Background
from scenec.assets.uncovering import uncovered
from scenec.assets.undressing import without
from scenec.assets.writer import record_fields
from scenec.importers.vendor import vendor
from scenec.select.backgrounds import rank_backgrounds

NAMED_BY_EVERYONE = """
    classroom playground bedroom bathroom garden shop supermarket restaurant office hospital library station farmyard
    village market pool zoo
"""


def chosen(text, style="photo"):
    """The best background for a scene, before any is framed."""
    result = compiled(text, style=style) if ";" in text else scenec.compile(text=text, style=style)
    return result.cast.backdrop_options[0]


def shows(text):
    return chosen(text).backdrop.record.shows


@pytest.mark.parametrize("pack", built_in_packs(), ids=lambda pack: pack.name)
def test_there_are_over_sixty_kinds_of_place_that_ask_only_for_credit(pack):
    records = [asset.record for asset in pack.backgrounds.values() if not asset.record.retired]
    assert len({record.settings[0] for record in records}) > 60
    assert {*NAMED_BY_EVERYONE.split(), "bus stop"} <= {kind for record in records for kind in record.settings}
    licences = {name for record in records for name in record.credit.licence.split(" AND ")}
    assert licences <= {"CC0-1.0", "CC-BY-3.0", "CC-BY-3.0-US", "CC-BY-4.0", "MIT"}


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("A dog in a store.", "shop"),
        ("A dog at school.", "classroom"),
        ("A woman stands in a garden holding an umbrella.", "garden"),
        ("A waitress brings a cake to the table.", "restaurant"),
        ("A dog in the woods.", "forest"),
        ("A dog in the park.", "park"),
        ("A duck in a swimming pool.", "pool"),
        ("A duck on a pond.", "pond"),
        ("A dog on a dirt path.", "path"),
        ("A dog in the mud.", "mud"),
        ("A dog on a tennis court.", "tennis-court"),
        ("A dog on a hill.", "hilltop"),
        ("A dog on a cliff.", "cliff"),
        ("A cow is in a barn.", "barn-inside"),
        ("A stove.", "kitchen"),
        ("A swing.", "playground"),
        ("A camel.", "desert"),
        ("A fish.", "seabed"),
        ("A snowman.", "snowfield"),
        ("A surfer on a wave.", "surf"),
        ("A dog is on a stage.", "stage"),
    ],
)
@pytest.mark.mostly_slow
def test_the_words_or_else_the_things_choose_the_place(text, place):
    option = chosen(text)
    assert option.backdrop.record.id.startswith(f"{place}-view-")
    assert not option.notes


def test_the_named_place_is_kept_though_another_would_frame_better():
    result = scenec.compile(text="A man is waiting at the station with a suitcase.")
    assert "station" in result.placement.view.option.backdrop.record.settings and result.warnings == ()


def test_nobody_stands_on_the_close_view_of_a_table():
    assert "dining table" not in chosen("A woman is writing at the kitchen table.").backdrop.record.regions


def test_a_bulky_outdoor_thing_stays_outdoors_whatever_is_done_at_it():
    assert "outdoor" in chosen("A woman is buying apples at a market stall.").backdrop.record.attributes


@pytest.mark.parametrize("text", ["A cat.", "A chair.", "A boat.", "Two sheep."])
def test_a_special_place_is_not_chosen_unasked(text):
    record = chosen(text).backdrop.record
    assert not record.retired
    assert not record.special or record.settings[0] == "harbor"


def test_a_barn_that_something_is_outside_of_is_drawn_whole():
    cast = scenec.compile(text="A cow is in a barn. A horse is beside the barn.").cast
    assert "barn" in {actor.role.noun.word for actor in cast.actors}


def test_a_place_loses_its_own_of_what_the_scene_has_and_what_is_on_that():
    assert {"sofa", "cushion"} <= set(shows("setting living room; object a: dog"))
    shown = shows("setting living room; object a: couch")
    assert not {"sofa", "cushion"} & set(shown)
    assert "curtain" in shown


@pytest.mark.parametrize(
    ("about_books", "stay"),
    [("object a: book", True), ("object a: book (count: 3)", False), ("object a: dog; no book", False)],
)
def test_what_comes_in_plenty_goes_only_if_it_is_counted_or_denied(about_books, stay):
    option = chosen(f"setting library; {about_books}")
    assert option.backdrop.record.settings[0] == "library"
    assert ("book" in option.backdrop.record.shows) == stay
    assert not option.notes


def test_a_labelled_picture_has_nothing_that_a_detector_would_find_unlabelled():
    result = compiled("setting living room; object a: dog")
    roles = [actor.role for actor in result.cast.actors]
    best = rank_backgrounds(result.scene, roles, (), result.library, labelled={"couch", "book", "potted plant"})[0]
    assert best.backdrop.record.settings[0] == "living room"
    assert not {"sofa", "book", "potted plant"} & set(best.backdrop.record.shows)


def test_leaving_a_piece_out_changes_its_pixels_and_not_the_hash():
    room = starter_pack().background("living-room-view-1")
    (number,) = (n for n, piece in enumerate(room.record.dressing, 1) if "sofa" in piece.shows)
    emptier = without(room, [number])
    before, after = (background_pixels(asset).astype(int) for asset in (room, emptier))
    is_blue = before[..., 2] > before[..., 0] + 20
    sofa = np.s_[480:600, 700:950]
    assert is_blue[sofa].mean() > 0.5
    assert (after[..., 2] < after[..., 0])[sofa].all()
    assert np.array_equal(before[:, :300], after[:, :300])
    assert (emptier.name, emptier.digest) == (room.name, room.digest)
    assert "sofa" not in [piece.noun for piece in emptier.record.furniture]


@pytest.mark.parametrize(("left_out", "front", "back"), [({1}, 150, 10), ({2}, 10, 250), ({1, 2}, 250, 250)])
def test_what_a_piece_hid_shows_unless_that_has_gone_too(left_out, front, back):
    full, peeled, bare = (np.full((120, 160, 3), level, np.uint8) for level in (10, 150, 250))
    dressing = np.zeros((60, 80, 3), np.uint8)
    dressing[10:50, 10:70], dressing[20:40, 10:40] = (2, 0, 0), (1, 2, 0)
    picture = uncovered(full, bare, peeled, dressing, left_out)
    assert (picture[60, 50, 0], picture[60, 120, 0], picture[5, 5, 0]) == (front, back, 10)


def test_the_bare_picture_is_matched_to_the_light_round_it():
    full, bare = (np.full((240, 320, 3), level, np.uint8) for level in (100, 130))
    dressing = np.zeros((120, 160, 3), np.uint8)
    dressing[40:80, 60:100, 0] = 1 + SHADE_OF
    dressing[56:64, 76:84, 0], full[112:128, 152:168] = 1, 0
    picture = uncovered(full, bare, bare, dressing, {1})
    assert picture.min() >= 100
    assert np.abs(np.diff(picture[120, :, 0].astype(int))).max() < 4


def test_dressing_that_takes_a_missing_piece_is_refused():
    fields = record_fields(starter_pack().background("living-room-view-1").record)
    with pytest.raises(ValueError, match="not there"):
        Background.from_json(fields | {"dressing": [{"shows": ["sofa"], "takes": [2]}]})


def test_a_vendored_place_keeps_its_dressing(tmp_path):
    room = starter_pack().background("living-room-view-2")
    (folder,) = vendor([room], tmp_path)
    copy = Pack(folder).background(room.record.id)
    assert np.array_equal(background_pixels(without(copy, [1])), background_pixels(without(room, [1])))


def test_people_at_a_station_stand_on_its_platform():
    record = compiled("object p: person (count: 3); setting station").placement.view.option.backdrop.record
    assert "pavement" in record.regions
