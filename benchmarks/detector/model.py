"""A small detector in the manner of FCOS (Tian et al. 2019): a head on each patch of a frozen DINOv2."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

import cv2
import numpy as np
import torch
from PIL import Image
from torch.nn import functional

from scenec.importers.vision.features import features_of

STEPS = 500  # more scored no better on the tuning photos
_CELLS = 300  # of a picture: 20 x 15 at 4:3
_REACHES = 1, 2, 3, 5, 8  # in cells, at which a cell is compared with others
_DIRECTIONS = [(down, across) for down in (-1, 0, 1) for across in (-1, 0, 1) if down or across]
_LIKENESS_SCALE = 4.0  # to about the spread of the features
_LIKENESSES = len(_REACHES) * len(_DIRECTIONS)
_WIDTH, _RATE, _DECAY = 64, 3e-3, 0.1
_NOISE, _NOISE_ROWS = 1.5, 8192  # added to the backbone's features, or 36 photos are learned by heart
_ON_OBJECTS, _ELSEWHERE = 96, 288  # cells in a batch
_RARE = -4.0  # the logit that every class starts from
_USUAL_REACH = 2.0  # cells from a cell to its box's side
_LEAST_SCORE, _SAME_OBJECT, _MOST_BOXES = 0.02, 0.35, 200

Box = tuple[int, float, float, float, float]  # class, left, top, right, bottom


class Cells(NamedTuple):
    """What the backbone makes of a picture, with a row for each cell."""

    features: Any
    centres: Any  # x and y, in cells
    size: Any  # of a cell, in the picture's pixels
    labels: Any  # the class + 1 of the box whose middle half the cell is in, or 0
    sides: Any  # and the distances to that box's left, top, right and bottom


def cells_of(picture: Image.Image, boxes: Sequence[Box]) -> Cells:
    columns, rows = (round(side * (_CELLS / (picture.width * picture.height)) ** 0.5) for side in picture.size)
    grid = torch.from_numpy(features_of(np.asarray(picture.convert("RGB")), rows, columns)[1])
    features = torch.cat([functional.layer_norm(grid, grid.shape[2:]), _likeness(grid)], dim=2).flatten(0, 1).half()
    size = torch.tensor([picture.width / columns, picture.height / rows])
    centres = torch.cartesian_prod(torch.arange(rows), torch.arange(columns)).flip(1) + 0.5
    labels, sides = torch.zeros(len(centres), dtype=torch.int64), torch.ones(len(centres), 4)
    for label, *corners in sorted(boxes, key=lambda box: (box[1] - box[3]) * (box[4] - box[2])):  # the smallest wins
        low, high = torch.tensor(corners, dtype=torch.float32).reshape(2, 2) / size
        central = ((centres - (low + high) / 2).abs() <= ((high - low) / 4).clamp(min=0.5)).all(dim=1)
        labels[central] = int(label) + 1
        sides[central] = torch.cat([centres - low, high - centres], dim=1).clamp(min=0.1)[central]
    return Cells(features, centres, size, labels, sides)


def _likeness(grid: Any) -> Any:
    """Return how like each cell is to those around it, which tells how far its object reaches."""
    far, (rows, columns) = max(_REACHES), grid.shape[:2]
    unit = functional.normalize(grid, dim=2)
    padded = functional.pad(unit, (0, 0, far, far, far, far))
    corners = [(far + reach * down, far + reach * across) for reach in _REACHES for down, across in _DIRECTIONS]
    cosines = [(unit * padded[top : top + rows, left : left + columns]).sum(dim=2) for top, left in corners]
    return _LIKENESS_SCALE * (torch.stack(cosines, dim=2) - 0.5)


class _Pool:
    """The cells of many pictures, to draw batches from."""

    def __init__(self, pictures: Sequence[Cells]) -> None:
        self._columns = [torch.cat([getattr(one, key) for one in pictures]) for key in ("features", "labels", "sides")]
        labels, sides = self._columns[1:]
        self._elsewhere, self._on_objects = (labels == 0).nonzero()[:, 0], labels.nonzero()[:, 0]
        self._chances = _area(sides[self._on_objects]).clamp(min=4) ** -0.5  # or large things would fill the batch

    def batch(self, share: float) -> list[Any]:
        on_objects = self._on_objects[torch.multinomial(self._chances, round(share * _ON_OBJECTS), replacement=True)]
        elsewhere = self._elsewhere[torch.randint(len(self._elsewhere), (round(share * _ELSEWHERE),))]
        return [column[torch.cat([on_objects, elsewhere])] for column in self._columns]


def _area(sides: Any) -> Any:
    return (sides[:, :2] + sides[:, 2:]).prod(dim=1)


class Head:
    def __init__(self, classes: int, sources: Sequence[Sequence[Cells]], seed: int, steps: int = STEPS) -> None:
        """Train it. Each source of pictures fills an equal share of every batch."""
        torch.manual_seed(seed)
        self._classes, pools = classes, [_Pool(pictures) for pictures in sources]
        inputs = sources[0][0].features.shape[1]
        self._network = torch.nn.ModuleList([_perceptron(inputs, classes), _perceptron(inputs, 4)])
        self._network[0][-1].bias.data[:] = _RARE
        self._noise = torch.randn(_NOISE_ROWS, inputs) * (torch.arange(inputs) < inputs - _LIKENESSES)
        optimiser = torch.optim.AdamW(self._network.parameters(), _RATE, weight_decay=_DECAY, fused=True)
        schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, _RATE, total_steps=steps)
        for _ in range(steps):
            optimiser.zero_grad()
            self._loss(*map(torch.cat, zip(*(pool.batch(1 / len(pools)) for pool in pools), strict=True))).backward()
            optimiser.step()
            schedule.step()
        self._network.eval().requires_grad_(False)

    def _sides(self, features: Any) -> Any:
        return _USUAL_REACH * self._network[1](features).clamp(max=4).exp()

    def _loss(self, features: Any, labels: Any, true_sides: Any) -> Any:
        """Return the focal loss of the classes, and the overlap loss of the boxes."""
        noisy = features + _NOISE * self._noise[torch.randint(_NOISE_ROWS, (len(features),))]
        logits, sides = self._network[0](noisy), self._sides(noisy[labels > 0])
        wanted = functional.one_hot(labels, self._classes + 1)[:, 1:].float()
        surprise = functional.binary_cross_entropy_with_logits(logits, wanted, reduction="none")
        true_sides = true_sides[labels > 0]
        shared = _area(torch.minimum(sides, true_sides))
        overlap = shared / (_area(sides) + _area(true_sides) - shared)
        return (surprise * (logits.sigmoid() - wanted) ** 2).sum() / len(sides) - overlap.log().mean()

    def detect(self, cells: Cells) -> list[tuple[int, float, list[float]]]:
        """Return the class, score, and x, y, width and height of each find, in the picture's pixels."""
        logits, sides = self._network[0](cells.features.float()), self._sides(cells.features.float())
        boxes = torch.cat([cells.centres - sides[:, :2], sides[:, :2] + sides[:, 2:]], dim=1) * cells.size.repeat(2)
        scores, best = logits.sigmoid().flatten().topk(_MOST_BOXES)
        found = boxes[best // self._classes].tolist(), scores.tolist(), (best % self._classes).tolist()
        kept = cv2.dnn.NMSBoxesBatched(*found, _LEAST_SCORE, _SAME_OBJECT)
        return list(zip(*(_voted(list(kept), *map(np.array, found))), strict=True))


def _perceptron(inputs: int, outputs: int) -> Any:
    return torch.nn.Sequential(torch.nn.Linear(inputs, _WIDTH), torch.nn.GELU(), torch.nn.Linear(_WIDTH, outputs))


def _voted(kept: list[int], boxes: Any, scores: Any, labels: Any) -> list[list[Any]]:
    """Return the labels, scores and boxes of those kept, each box the mean of the like ones that it suppressed."""
    low, high, areas = boxes[:, :2], boxes[:, :2] + boxes[:, 2:], boxes[:, 2:].prod(axis=1)
    shared = (np.minimum(high[kept, None], high) - np.maximum(low[kept, None], low)).clip(0).prod(axis=2)
    is_alike = (shared > _SAME_OBJECT * (areas[kept, None] + areas - shared)) & (labels[kept, None] == labels)
    votes = is_alike * scores**2
    return [labels[kept].tolist(), scores[kept].tolist(), (votes @ boxes / votes.sum(axis=1, keepdims=True)).tolist()]
