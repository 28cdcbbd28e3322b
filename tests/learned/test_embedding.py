import json

import numpy as np
import pytest
from toys import compiled

from scenec.assets.reader import EMBEDDING_FILE
from scenec.assets.records import Credit, Cutout, Light
from scenec.select.embedding import Embedding


def cutouts(related):
    """Their lights are all alike, so the hand-made score can tell nothing."""
    luck = np.random.default_rng(0)
    for number in range(150):
        place = luck.normal(size=19)
        patch = luck.normal(size=12) * 0.3 + related * place[4:16]
        features = {"patch": tuple(patch), "surroundings": (0.3, 0.9, 0.9, 0.9, *place[4:])}
        yield Cutout(f"cat-{number}", "cat", (9, 9), 1, Credit("", "", str(number)), light=Light(), **features)


@pytest.mark.slow
def test_the_embedding_wins_only_where_there_is_something_to_learn():
    from scenec.training.triplets import cross_validate

    telling, random = cross_validate(list(cutouts(True))), cross_validate(list(cutouts(False)))
    assert telling.learned.mean() < 0.1
    assert (telling.learned_wins, random.learned_wins) == (True, False)


@pytest.mark.parametrize("favourite", ["robot-red", "robot-yellow"])
def test_a_pack_with_an_embedding_is_ranked_by_it(toy_pack, favourite):
    for path in toy_pack.glob("cutouts/robot-*.json"):
        path.write_text(json.dumps(json.loads(path.read_text()) | {"patch": [1 if path.stem == favourite else -1]}))
    places = np.zeros((20, 1))
    places[-1] = 1
    (toy_pack / EMBEDDING_FILE).write_bytes(Embedding(np.array([[1.0], [0.0]]), places).to_bytes())
    assert compiled("object a: robot", packs=[toy_pack]).layout["objects"][0]["asset"] == f"toys/{favourite}"
