"""Fitting the head on DINOv2, then the small network, which also learns from the head's labels of unlabelled photos."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import cv2
import numpy as np
import torch

from scenec.importers.analysis.guess import GRID, WEIGHTS, cell_features
from scenec.importers.analysis.regions import LabelMap
from scenec.importers.analysis.things import Array
from scenec.importers.vision.labeller import HEAD, Labeller
from tools.vision.examples import CLASSES, OTHER, Example


def fit_head(examples: list[Example], cache: Path) -> None:
    labelled = [(example.features(cache), example.labels) for example in examples if example.labels]
    torch.manual_seed(0)
    head = torch.nn.Linear(labelled[0][0].shape[2], len(CLASSES))
    _train(torch.nn.Sequential(torch.nn.Dropout(0.3), head), labelled, epochs=12, rate=1e-3, decay=1.0, other=0.3)
    np.savez_compressed(HEAD, weights=_array(head.weight).T, biases=_array(head.bias), names=CLASSES)


def fit_guess(examples: list[Example], cache: Path) -> None:
    teacher, labelled = Labeller(), []
    for example in examples:
        pixels = example.pixels
        labels = example.labels or teacher.label_features(example.features(cache), pixels.shape)
        # Empty scenes are what it will be asked about, so they count thrice, at three exposures.
        for gain in (1.0,) if example.labels else (0.8, 1.0, 1.15):
            labelled.append((cell_features(cv2.convertScaleAbs(pixels, alpha=gain)), labels))
    torch.manual_seed(0)
    first, second = torch.nn.Linear(labelled[0][0].shape[2], 64), torch.nn.Linear(64, len(CLASSES))
    assert labelled[0][0].shape[:2] == GRID[::-1]
    network = torch.nn.Sequential(first, torch.nn.ReLU(), torch.nn.Dropout(0.25), second)
    _train(network, labelled, epochs=20, rate=6e-3, decay=0.15, other=0.1)
    np.savez_compressed(
        WEIGHTS,
        weights1=_array(first.weight).T,
        biases1=_array(first.bias),
        weights2=_array(second.weight).T,
        biases2=_array(second.bias),
        names=CLASSES,
    )


def _train(
    network: Any, labelled: list[tuple[Array, LabelMap]], epochs: int, rate: float, decay: float, other: float
) -> None:
    """`other` weighs the class of all that is no region: most of COCO's pixels, but few of a background's."""
    inputs = torch.from_numpy(np.concatenate([grid.reshape(-1, grid.shape[2]) for grid, _ in labelled])).float()
    cells = (cv2.resize(m.values, grid.shape[1::-1], interpolation=cv2.INTER_NEAREST_EXACT) for grid, m in labelled)
    targets = torch.from_numpy(np.concatenate([values.ravel() for values in cells])).long() - 1
    weights = (torch.bincount(targets[targets >= 0], minlength=len(CLASSES)) + 100.0) ** -0.3
    weights[CLASSES.index(OTHER)] *= other
    optimiser = torch.optim.AdamW(network.parameters(), rate, weight_decay=decay)
    schedule = torch.optim.lr_scheduler.CosineAnnealingLR(optimiser, epochs)
    for _ in range(epochs):
        for batch in torch.randperm(len(inputs)).split(1024):
            optimiser.zero_grad()
            scores = network(inputs[batch])
            torch.nn.functional.cross_entropy(scores, targets[batch], weights, ignore_index=-1).backward()
            optimiser.step()
        schedule.step()


def _array(parameter: Any) -> Array:
    return np.asarray(parameter.detach().numpy(), np.float32)
