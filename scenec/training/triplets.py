"""Fitting the patch embedding with Text2Scene's triplet loss, and ranking held-out cut-outs with it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch

from scenec.base.chance import lucky_number

FOLDS = 5
_STEPS, _BATCH, _MARGIN, _RATE = 40, 256, 0.2, 0.03


class Pairs(NamedTuple):
    """Cut-outs, each with the place that it was cut from."""

    patches: np.ndarray  # [pair, block, axis]
    places: np.ndarray  # the same, with blocks of its own
    categories: np.ndarray
    photos: np.ndarray

    def only(self, some: np.ndarray) -> Pairs:
        return Pairs(*(column[some] for column in self))

    @property
    def rivals(self) -> np.ndarray:
        """For each place, which cut-outs are of its own one's category, and from other photos."""
        return np.asarray((self.categories[:, None] == self.categories) & (self.photos[:, None] != self.photos))


class Weights(NamedTuple):
    """A point is a mix of its blocks, stretched along each axis. Freer maps learn a thousand pairs by heart."""

    patch_mix: np.ndarray
    place_mix: np.ndarray
    gains: np.ndarray

    @classmethod
    def even(cls, pairs: Pairs) -> Weights:
        return cls(np.ones(pairs.patches.shape[1]), np.ones(pairs.places.shape[1]), np.ones(pairs.patches.shape[2]))

    def distances(self, pairs: Pairs) -> np.ndarray:
        """Return the distance from each place to each cut-out."""
        return np.asarray(_distances([torch.asarray(one).float() for one in self], pairs).numpy())


def _distances(weights: Sequence[torch.Tensor], pairs: Pairs) -> torch.Tensor:
    patches, places = (
        torch.nn.functional.normalize(mix @ torch.asarray(blocks).float() * weights[2])
        for mix, blocks in zip(weights, (pairs.patches, pairs.places), strict=False)
    )
    return (2 - 2 * places @ patches.T).clamp(min=1e-6).sqrt()


def fit(pairs: Pairs, start: Weights) -> Weights:
    """Return weights with which a place is nearer to its own cut-out than to that one's rivals, by a margin."""
    rng = np.random.default_rng(0)
    free = [torch.tensor(one).float().requires_grad_() for one in (*start[:2], np.log(start.gains))]
    optimiser = torch.optim.Adam(free, _RATE)
    for _ in range(_STEPS):
        batch = pairs.only(rng.permutation(len(pairs.photos))[:_BATCH])
        distances, rivals = _distances([*free[:2], free[2].exp()], batch), torch.asarray(batch.rivals)
        losses = (distances.diag()[:, None] - distances + _MARGIN).relu() * rivals
        optimiser.zero_grad()
        (losses.sum(dim=1) / rivals.sum(dim=1).clamp(min=1)).mean().backward()
        optimiser.step()
    return Weights(free[0].detach().numpy(), free[1].detach().numpy(), free[2].detach().exp().numpy())


def held_out(photos: np.ndarray) -> list[np.ndarray]:
    """Return for each fold which pairs it holds out. Those of one photo stay together."""
    folds = np.array([lucky_number(str(photo)) % FOLDS for photo in photos])
    return [folds == fold for fold in range(FOLDS)]


def ranks(costs: np.ndarray, pairs: Pairs) -> np.ndarray:
    """Return for each place with rivals the share of them that cost less than its own cut-out; a tie counts half."""
    rivals, own = pairs.rivals, costs.diagonal()[:, None]
    ahead, counts = (((costs < own) + 0.5 * (costs == own)) * rivals).sum(axis=1), rivals.sum(axis=1)
    return np.asarray(ahead[counts > 0] / counts[counts > 0])


def wins(challenger: np.ndarray, holder: np.ndarray) -> bool:
    """Whether the first ranks are better, by more than twice the standard error of the difference."""
    gain = holder - challenger
    return bool(gain.mean() > 2 * gain.std() / len(gain) ** 0.5)
