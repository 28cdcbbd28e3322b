"""Finding an object in a whole photograph with Segment Anything (Kirillov et al. 2023)."""

from __future__ import annotations

import hashlib
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from PIL import Image

from tools.starter.stamps.pixels import Array, from_image

MODEL = "facebook/sam-vit-base"
_SIDE = 1024  # of the model's input
_MARGIN = 0.08
_MEAN = np.array([0.485, 0.456, 0.406], np.float32)
_DEVIATION = np.array([0.229, 0.224, 0.225], np.float32)

Points = Sequence[Sequence[float]]


def segment(photo: Image.Image, box: Sequence[float], inside: Points, outside: Points, cache_folder: Path) -> Array:
    """A rough mask of the object in `box`. Prompts are in percent of the photograph."""
    percent = np.array(photo.size) / 100
    corners = np.reshape(box, (2, 2)) * percent
    margin = _MARGIN * (corners[1] - corners[0]).max()
    origin = np.maximum(corners[0] - margin, 0).astype(int)
    end = np.minimum(corners[1] + margin, photo.size).astype(int)
    crop = from_image(photo.crop((*origin, *end)))
    scale = _SIDE / max(crop.shape[:2])
    points = (np.reshape([*inside, *outside], (-1, 2)) * percent - origin) * scale
    labels = [1] * len(inside) + [0] * len(outside)

    picture_key = hashlib.sha256(crop.tobytes()).hexdigest()[:16]
    prompt_key = hashlib.sha256(repr((box, inside, outside)).encode()).hexdigest()[:8]
    features, answer = cache_folder / f"{picture_key}.npy", cache_folder / f"{picture_key}-{prompt_key}.npy"
    if not answer.exists():
        cache_folder.mkdir(parents=True, exist_ok=True)
        if not features.exists():
            np.save(features, _encode(crop[..., :3], scale))
        np.save(answer, _decode(np.load(features), (corners - origin).ravel() * scale, points, labels))
    side = max(crop.shape[:2])
    logits = cv2.resize(np.load(answer), (side, side), interpolation=cv2.INTER_CUBIC)
    mask = np.zeros(photo.size[::-1], np.float32)
    mask[origin[1] : end[1], origin[0] : end[0]] = logits[: crop.shape[0], : crop.shape[1]] > 0
    return mask


@cache
def _model() -> Any:
    from transformers import SamModel

    return SamModel.from_pretrained(MODEL).eval().requires_grad_(False)


def _encode(colour: Array, scale: float) -> Array:
    import torch

    resized = cv2.resize(colour, None, fx=scale, fy=scale, interpolation=cv2.INTER_CUBIC)
    square = np.zeros((_SIDE, _SIDE, 3), np.float32)
    square[: resized.shape[0], : resized.shape[1]] = (resized - _MEAN) / _DEVIATION
    return np.asarray(_model().get_image_embeddings(torch.from_numpy(square).permute(2, 0, 1)[None]))


def _decode(features: Array, box: Array, points: Array, labels: list[int]) -> Array:
    import torch

    prompts = {"image_embeddings": torch.from_numpy(features), "input_boxes": torch.tensor(box).float()[None, None]}
    if labels:
        prompts["input_points"] = torch.tensor(points).float()[None, None]
        prompts["input_labels"] = torch.tensor(labels)[None, None]
    first = _model()(**prompts, multimask_output=False).pred_masks[0]
    # Shown its own answer, the model closes holes and firms up thin legs.
    return np.asarray(_model()(**prompts, input_masks=first, multimask_output=False).pred_masks[0, 0, 0])
