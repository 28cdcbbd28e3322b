import pytest
from toys import compiled


@pytest.mark.parametrize(("game", "ball"), [("soccer", "soccer ball"), ("basketball", "basketball")])
def test_a_team_shares_one_ball(game, ball):
    cast = compiled(f"object c: child (count: 3, action: playing {game})").cast
    assert [actor.role.noun.word for actor in cast.actors].count(ball) == 1
    assert not cast.warnings
