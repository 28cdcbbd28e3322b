"""Fitting a pack's patch embedding with the triplet loss, and judging it against the hand-made score."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch

from scenec.assets.damage import damage_in
from scenec.assets.place_features import light_in
from scenec.assets.reader import EMBEDDING_FILE, Pack
from scenec.assets.records import Cutout
from scenec.assets.shelves import record_files
from scenec.base.chance import lucky_number
from scenec.base.guard import Guard, Output, Permit
from scenec.base.sources import file_error
from scenec.knowledge import lexicon
from scenec.select.backdrop_fit import light_misfit
from scenec.select.embedding import Embedding

_DIMENSIONS, _STEPS, _BATCH, _MARGIN = 8, 300, 256, 0.5
_RATE, _INITIAL_SPREAD = 0.01, 0.05
_NOISE = 8  # over the root of the number of cut-outs; a small pack would otherwise be learned by heart
_FOLDS, _LEAST_QUERIES, _MOST_RIVALS = 5, 20, 50


@dataclass(frozen=True)
class Ranks:
    """For each held-out cut-out, the share of its rivals that were ranked above it: 0 is best, 0.5 is chance."""

    learned: np.ndarray
    hand_made: np.ndarray

    @property
    def learned_wins(self) -> bool:
        """Whether the embedding ranks better, by more than twice the standard error of the difference."""
        gain = self.hand_made - self.learned
        return bool(gain.mean() > 2 * gain.std() / len(gain) ** 0.5)


def fit_pack(pack: Pack) -> str:
    """Fit the pack's embedding, keep it only if it wins, and return the report."""
    cutouts = []
    for path in record_files(pack.folder / "cutouts"):
        with damage_in(path):
            cutouts.append(Cutout.from_json(json.loads(pack.read(f"cutouts/{path.name}"))))
    cutouts = [cutout for cutout in cutouts if cutout.patch and cutout.surroundings]
    if sum(map(bool, _rivals(cutouts))) < _LEAST_QUERIES:
        message = f"fitting needs {_LEAST_QUERIES} cut-outs taken from photos, each with another of its category"
        raise file_error(pack.folder, message)
    ranks = cross_validate(cutouts)
    guard, ours = Guard(homes=[pack.folder]), Permit(lambda path: b'"patches"' in path.read_bytes(), ("move it away",))
    if ranks.learned_wins:
        guard.write(Output(pack.folder / EMBEDDING_FILE, fit(cutouts).to_bytes(), ours))
    else:
        guard.delete(pack.folder / EMBEDDING_FILE, ours)
    return (
        f"Rank of the true cut-out in its category, for {len(ranks.learned)} held-out places (0 best, 0.5 chance)\n"
        f"  hand-made score  {ranks.hand_made.mean():.3f}\n  patch embedding  {ranks.learned.mean():.3f}\n"
        f"{pack.name} is ranked by {'the embedding' if ranks.learned_wins else 'the hand-made score'}."
    )


def cross_validate(cutouts: Sequence[Cutout]) -> Ranks:
    """The ranks that each method gives to cut-outs whose photos were held out of the fit."""
    folds = [lucky_number(_photo_key(cutout)) % _FOLDS for cutout in cutouts]
    patches, rivals = np.array([cutout.patch for cutout in cutouts]), _rivals(cutouts)
    learned, hand_made = [], []
    for held_out in range(_FOLDS):
        embedding = fit([cutout for cutout, fold in zip(cutouts, folds, strict=True) if fold != held_out])
        for i in (i for i, fold in enumerate(folds) if fold == held_out and rivals[i]):
            field, place = [i, *rivals[i]], cutouts[i].surroundings
            learned.append(_rank(embedding.distances(patches[field], np.array(place))))
            hand_made.append(_rank(np.array([light_misfit(cutouts[j].light, light_in(place)) for j in field])))
    return Ranks(np.array(learned), np.array(hand_made))


def fit(cutouts: Sequence[Cutout]) -> Embedding:
    """The fitted embedding. A triplet's negative is another cut-out of the category, or any where there is none."""
    rng, rivals = np.random.default_rng(0), _rivals(cutouts)
    sides = np.array([cutout.patch for cutout in cutouts]), np.array([cutout.surroundings for cutout in cutouts])
    scales = [(side.mean(axis=0), side.std(axis=0) + 1e-3) for side in sides]
    patches, places = (
        torch.asarray((side - mean) / spread) for side, (mean, spread) in zip(sides, scales, strict=True)
    )
    maps = [
        torch.asarray(rng.normal(0, _INITIAL_SPREAD, (side.shape[1], _DIMENSIONS))).requires_grad_() for side in sides
    ]
    optimiser = torch.optim.Adam(maps, _RATE)
    noise = min(1.0, _NOISE / len(cutouts) ** 0.5)

    def mapped(features: torch.Tensor, matrix: torch.Tensor) -> torch.Tensor:
        return torch.nn.functional.normalize((features + torch.asarray(rng.normal(0, noise, features.shape))) @ matrix)

    for _ in range(_STEPS):
        true = rng.integers(len(cutouts), size=_BATCH)
        false = [rivals[i][n % len(rivals[i])] if rivals[i] else n for i, n in zip(true, np.roll(true, 1), strict=True)]
        triplet = mapped(places[true], maps[1]), mapped(patches[true], maps[0]), mapped(patches[false], maps[0])
        optimiser.zero_grad()
        torch.nn.functional.triplet_margin_loss(*triplet, margin=_MARGIN).backward()
        optimiser.step()
    linear = (matrix.detach().numpy() / spread[:, None] for matrix, (_, spread) in zip(maps, scales, strict=True))
    return Embedding(*(np.vstack([m, -mean @ m]) for m, (mean, _) in zip(linear, scales, strict=True)))


def _rivals(cutouts: Sequence[Cutout]) -> list[list[int]]:
    """For each cut-out, the indices of some others of its category that are from other photos."""
    categories = defaultdict(list)
    for i, cutout in enumerate(cutouts):
        categories[lexicon.noun(cutout.noun).category].append(i)
    rivals: list[list[int]] = [[] for _ in cutouts]
    for members in categories.values():
        for place, i in enumerate(members):
            next_ones = (members[(place + n) % len(members)] for n in range(1, min(len(members), _MOST_RIVALS + 1)))
            rivals[i] = [j for j in next_ones if _photo_key(cutouts[j]) != _photo_key(cutouts[i])]
    return rivals


def _photo_key(cutout: Cutout) -> object:
    """What the cut-outs of one photo share."""
    return cutout.credit.source, cutout.light and cutout.light.color


def _rank(costs: np.ndarray) -> float:
    """The share of the other costs that are below the first; a tie counts half."""
    return float(((costs[1:] < costs[0]) + 0.5 * (costs[1:] == costs[0])).mean())
