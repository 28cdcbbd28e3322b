"""The simple methods that the network has to beat: co-occurrence counts, and a Gaussian for each pair of classes."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import permutations

import numpy as np
from msgspec import Struct

from scenec.knowledge import lexicon
from scenec.knowledge.learned.examples import Example, Item
from scenec.knowledge.learned.words import CLASSES, NO_CLASS, Description

_PSEUDO_CAPTIONS = 4  # keep a rare noun from implying whatever it was once seen with
_PSEUDO_BOXES, _PSEUDO_BOXES_ALONE = 25, 3  # for a pair of classes, and for one


class Counts(Struct, frozen=True):
    shares: np.ndarray  # [word, class]: of the captions with that noun, the share whose image has that class
    vocabulary: Mapping[str, int]

    @classmethod
    def fit(cls, examples: Sequence[Example], vocabulary: Mapping[str, int]) -> Counts:
        together, alone = np.zeros((len(vocabulary), NO_CLASS)), np.zeros((len(vocabulary), 1))
        for example in examples:
            for said in example.descriptions:
                rows = list({vocabulary.get(word, 0) for word in said.words if lexicon.noun(word).kind != "abstract"})
                alone[rows] += 1
                together[np.ix_(rows, [item.kind for item in example.items])] += 1
        together[0] = 0
        return cls(together / (alone + _PSEUDO_CAPTIONS), vocabulary)

    def implied(self, said: Description) -> np.ndarray:
        """For each class, the largest share that any word of the description gives it."""
        return np.asarray(self.shares[[self.vocabulary.get(word, 0) for word in said.words]].max(axis=0))


class PairGaussians(Struct, frozen=True):
    """A box given an earlier one is linear and Gaussian. Given several, it is the mixture over them."""

    # [earlier class, class, 9, 4]: five rows map (the earlier box, 1) to the mean, and four are the covariance.
    # NO_CLASS as the earlier class is the class alone.
    table: np.ndarray

    @classmethod
    def fit(cls, examples: Sequence[Example]) -> PairGaussians:
        alone, pairs = defaultdict(list), defaultdict(list)
        for example in examples:
            for item in example.items:
                alone[item.kind].append(item[1:])
            for other, item in permutations(example.items, 2):
                pairs[other.kind, item.kind].append(other[1:] + item[1:])
        every = np.array([box for boxes in alone.values() for box in boxes])
        pooled = every.mean(axis=0), np.cov(every.T) + 1e-3 * np.eye(4)
        own = [_shrunk(alone[kind], *pooled, _PSEUDO_BOXES_ALONE) for kind in range(NO_CLASS)]
        table = np.zeros((NO_CLASS + 1, NO_CLASS, 9, 4))
        table[:, :, 4], table[:, :, 5:] = [mean for mean, _ in own], [spread for _, spread in own]
        for (a, b), rows in pairs.items():
            apart = np.block([[own[a][1], np.zeros((4, 4))], [np.zeros((4, 4)), own[b][1]]])
            mean, spread = _shrunk(rows, np.concatenate([own[a][0], own[b][0]]), apart, _PSEUDO_BOXES)
            slope = np.linalg.solve(spread[:4, :4], spread[:4, 4:])
            table[a, b] = [*slope, mean[4:] - mean[:4] @ slope, *(spread[4:, 4:] - spread[4:, :4] @ slope)]
        return cls(table)

    def log_density(self, earlier: Sequence[Item], kind: int, boxes: np.ndarray) -> np.ndarray:
        """The log-density of each row of `boxes`: an Item's four numbers, or its first two for the centre alone."""
        known, logs = boxes.shape[1], []
        for other in earlier or [Item(len(CLASSES), 0, 0, 0, 0)]:
            rows = self.table[other.kind, kind].astype(float)
            offsets, spread = boxes - (np.array([*other[1:], 1]) @ rows[:5])[:known], rows[5 : 5 + known, :known]
            distances = (offsets @ np.linalg.inv(spread) * offsets).sum(axis=1)
            logs.append(-0.5 * (distances + np.linalg.slogdet(math.tau * spread)[1]))
        return np.asarray(np.logaddexp.reduce(logs) - math.log(len(logs)))


def _shrunk(
    rows: Sequence[Sequence[float]], mean: np.ndarray, spread: np.ndarray, weight: float
) -> tuple[np.ndarray, np.ndarray]:
    """Mean and covariance, as if `weight` more rows had come from the given Gaussian."""
    data = np.array(rows).reshape(-1, len(mean))
    centre = (data.sum(axis=0) + weight * mean) / (len(data) + weight)
    return centre, ((data - centre).T @ (data - centre) + weight * spread) / (len(data) + weight)
