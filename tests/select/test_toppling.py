import pytest

import scenec


def _first(text):
    result = scenec.compile(text=text)
    return result.cast.actors[0].figure, result.warnings


@pytest.mark.parametrize(
    ("standing", "lying"),
    [
        ("A bicycle is on the grass.", "A bicycle is lying on the grass."),
        ("A chair.", "A chair has fallen over."),
        ("A ladder.", "An overturned ladder."),
    ],
)
def test_an_upright_thing_that_lies_is_on_its_side(standing, lying):
    (upright, _), (toppled, warnings) = _first(standing), _first(lying)
    assert toppled.height < 0.75 * upright.height
    assert not warnings


def test_a_spoon_that_lies_on_a_table_is_only_on_it():
    assert "lying" not in scenec.compile(text="A spoon is lying on a table.").scene_text
