"""A small detector in the manner of FCOS (Tian et al. 2019): a head on a frozen ResNet-18."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import cv2
import numpy as np
import torch
from PIL import Image
from torch.nn import functional

from scenec.importers.vision.models import as_input

BACKBONE = "timm/resnet18.a1_in1k"
SIDE, _STRIDE = 320, 16
_CELLS = SIDE // _STRIDE
_WIDTH, _STEPS, _BATCH, _RATE, _DECAY, _DROPOUT = 64, 160, 16, 4e-3, 0.05, 0.2
_RARE = -4.0  # the logit that every class starts from
_LEAST_SCORE, _SAME_OBJECT, _MOST_BOXES = 0.02, 0.5, 300
_CENTRES = (np.stack(np.meshgrid(np.arange(_CELLS), np.arange(_CELLS))) + 0.5) * _STRIDE

Box = tuple[int, float, float, float, float]  # class, left, top, right, bottom


@dataclass(frozen=True)
class Example:
    fine: Any  # features at stride 16
    coarse: Any  # and at 32
    zoom: float  # from the picture to the backbone's input
    labels: Any  # for each cell: the class + 1, or 0
    sides: Any  # and the logarithms of the distances to its box's sides


@cache
def _weights() -> dict[str, Any]:
    from huggingface_hub import hf_hub_download
    from safetensors.torch import load_file

    return dict(load_file(hf_hub_download(BACKBONE, "model.safetensors")))


def _convolved(x: Any, convolution: str, norm: str, stride: int = 1) -> Any:
    kernel = _weights()[f"{convolution}.weight"]
    statistics = (_weights()[f"{norm}.{key}"] for key in ("running_mean", "running_var", "weight", "bias"))
    return functional.batch_norm(functional.conv2d(x, kernel, None, stride, kernel.shape[-1] // 2), *statistics)


def _stages(x: Any) -> list[Any]:
    x, outputs = functional.max_pool2d(_convolved(x, "conv1", "bn1", 2).relu(), 3, 2, 1), []
    for block in (f"layer{stage}.{n}" for stage in range(1, 5) for n in range(2)):
        halves = f"{block}.downsample.0.weight" in _weights()
        y = _convolved(x, f"{block}.conv1", f"{block}.bn1", 1 + halves).relu()
        skip = _convolved(x, f"{block}.downsample.0", f"{block}.downsample.1", 2) if halves else x
        outputs.append(x := (_convolved(y, f"{block}.conv2", f"{block}.bn2") + skip).relu())
    return outputs[1::2]


def example_of(picture: Image.Image, boxes: Sequence[Box]) -> Example:
    zoom = SIDE / max(picture.size)
    small = picture.convert("RGB").resize((round(picture.width * zoom), round(picture.height * zoom)))
    with torch.no_grad():
        maps = [
            functional.normalize(stage[0], dim=0) * len(stage[0]) ** 0.5
            for stage in _stages(as_input(np.asarray(small)))[2:]
        ]
    fine, coarse = (
        functional.pad(one, (0, cells - one.shape[2], 0, cells - one.shape[1])).half()
        for one, cells in zip(maps, (_CELLS, _CELLS // 2), strict=True)
    )
    labels, sides = np.zeros((_CELLS, _CELLS), np.int64), np.zeros((4, _CELLS, _CELLS), np.float32)
    for label, *corners in sorted(boxes, key=lambda box: (box[1] - box[3]) * (box[4] - box[2])):  # the smallest wins
        low, high = np.reshape(corners, (2, 2, 1, 1)) * zoom
        central = (np.abs(_CENTRES - (low + high) / 2) <= np.maximum((high - low) / 4, _STRIDE / 2)).all(axis=0)
        distances = np.maximum(np.concatenate([_CENTRES - low, high - _CENTRES]), 2)
        labels[central], sides[:, central] = int(label) + 1, np.log(distances / (2 * _STRIDE))[:, central]
    return Example(fine, coarse, zoom, torch.from_numpy(labels), torch.from_numpy(sides))


class Head:
    def __init__(self, classes: int, seed: int) -> None:
        torch.manual_seed(seed)
        self._classes, self._random = classes, np.random.default_rng(seed)
        shapes = (256, _WIDTH, 1), (512, _WIDTH, 1), (_WIDTH, classes + 4, 3)
        self._layers = torch.nn.ModuleList(torch.nn.Conv2d(*shape, padding="same") for shape in shapes)
        self._layers[2].bias.data[:classes] = _RARE

    def _outputs(self, batch: Sequence[Example], training: bool) -> tuple[Any, Any]:
        fine = self._layers[0](torch.stack([one.fine for one in batch]).float())
        coarse = self._layers[1](torch.stack([one.coarse for one in batch]).float())
        mixed = (fine + functional.interpolate(coarse, scale_factor=2, mode="bilinear")).relu()
        outputs = self._layers[2](functional.dropout2d(mixed, _DROPOUT, training))
        return outputs[:, : self._classes], outputs[:, self._classes :]

    def fit(self, *sources: Sequence[Example]) -> Head:
        """Each source fills an equal share of every batch."""
        optimiser = torch.optim.AdamW(self._layers.parameters(), _RATE, weight_decay=_DECAY)
        schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, _RATE, total_steps=_STEPS)
        for _ in range(_STEPS):
            batch = [some[i] for some in sources for i in self._random.integers(len(some), size=_BATCH // len(sources))]
            logits, sides = self._outputs(batch, training=True)
            labels, true_sides = torch.stack([one.labels for one in batch]), torch.stack([one.sides for one in batch])
            wanted = functional.one_hot(labels, self._classes + 1)[..., 1:].permute(0, 3, 1, 2).float()
            surprise = functional.binary_cross_entropy_with_logits(logits, wanted, reduction="none")
            focal = (surprise * (logits.sigmoid() - wanted) ** 2).sum()
            misplaced = ((sides - true_sides).abs().mean(dim=1) * (labels > 0)).sum()
            optimiser.zero_grad()
            ((focal + 2 * misplaced) / (labels > 0).sum().clamp(min=1)).backward()
            optimiser.step()
            schedule.step()
        return self

    def detect(self, example: Example) -> list[tuple[int, float, list[float]]]:
        """Return the class, score, and x, y, width and height of each find, in the picture's pixels."""
        with torch.no_grad():
            logits, sides = (output[0] for output in self._outputs([example], training=False))
        scores, reach = logits.sigmoid().numpy(), np.exp(sides.numpy()) * 2 * _STRIDE
        boxes = np.concatenate([_CENTRES - reach[:2], reach[:2] + reach[2:]]) / example.zoom
        labels, rows, columns = np.unravel_index(np.argsort(-scores, axis=None)[:_MOST_BOXES], scores.shape)
        found = boxes[:, rows, columns].T.tolist(), scores[labels, rows, columns].tolist(), labels.tolist()
        kept = cv2.dnn.NMSBoxesBatched(*found, _LEAST_SCORE, _SAME_OBJECT)
        return [(found[2][i], found[1][i], found[0][i]) for i in kept]
