import numpy as np
import pytest

from scenec.layout.sampler import choose, propose

LOW, HIGH = np.array([0.0, 0.0]), np.array([1.0, 2.0])


def energy(points):
    """Two wells of unequal depth in x, one against a wall, and a slope in y."""
    x, y = points
    return -np.log(np.exp(-((x / 0.15) ** 2)) + 0.5 * np.exp(-(((x - 0.7) / 0.1) ** 2)) + 0.02) + 1.5 * y


@pytest.mark.parametrize(
    ("spread", "temperature"), [(None, 1.0), (np.array([0.25, 0.6]), 1.0), (np.array([0.4, 0.5]), 2.0)]
)
@pytest.mark.mostly_slow
def test_the_kernel_samples_the_density_of_its_energy(spread, temperature):
    rng, point, samples = np.random.default_rng(1), np.array([0.5, 1.0]), []
    for _ in range(12_000):
        candidates = propose(point, LOW, HIGH, spread, 8, rng)
        point = candidates[:, choose(energy(candidates), temperature, rng)]
        samples.append(point)

    grid = np.meshgrid((np.arange(400) + 0.5) / 400, (np.arange(400) + 0.5) / 200, indexing="ij")
    density = np.exp(-energy(grid) / temperature).reshape(5, 80, 4, 100).sum(axis=(1, 3))
    seen, *_ = np.histogram2d(*np.transpose(samples), bins=(5, 4), range=((0, 1), (0, 2)))
    assert np.abs(seen / seen.sum() - density / density.sum()).sum() / 2 < 0.03
