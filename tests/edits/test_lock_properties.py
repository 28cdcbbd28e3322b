"""An unchanged source never changes its lock, whatever edits led to it."""

import copy

import pytest
from random_scenes import (
    RandomScene,
    assert_is_settled,
    assert_is_the_same_at_twice_the_size,
    assert_nothing_floats,
    compiled_with,
)

from scenec.base.diagnostics import SceneError


def compiles_of_edits(seed, edits):
    """Each starts from the lock of the one before. An edit that cannot be drawn is taken back."""
    scene, drawable, lock, reroll = RandomScene.of(seed), None, None, ()
    for _ in range(1 + edits):
        try:
            compilation = compiled_with(scene.text, lock, reroll=reroll)
        except SceneError:
            scene = drawable or RandomScene.of(scene.chance.random())
            scene.chance.random()  # so that the same edit is not tried again
        else:
            yield scene.text, compilation
            lock = compilation.lock
        drawable = copy.deepcopy(scene) if lock else None
        reroll = scene.edit() if lock else ()


@pytest.mark.parametrize("seeds", [range(1), pytest.param(range(1, 60), marks=pytest.mark.slow)])
@pytest.mark.slow
def test_every_compile_leaves_a_lock_that_the_next_one_keeps(seeds):
    compiles = [each for seed in seeds for each in compiles_of_edits(seed, 3)]
    assert len(compiles) > 2 * len(seeds)
    for text, compilation in compiles:
        assert_nothing_floats(compilation)
        assert_is_settled(text, compilation)
    for text, compilation in compiles[::3]:
        assert_is_the_same_at_twice_the_size(text, compilation)
