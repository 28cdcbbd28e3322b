"""From boxes to masks with Segment Anything (Kirillov et al. 2023)."""

from __future__ import annotations

import math
from collections.abc import Sequence

import cv2
import numpy as np
from PIL import Image

from scenec.importers.analysis.things import Array, Box
from scenec.importers.vision.models import as_input, load

MODEL = "facebook/sam-vit-base"
_SIDE = 1024
_SPECK = 0.02  # of the mask's area
_PINHOLE = 0.004


class Cutter:
    def __init__(self) -> None:
        self._model = load("SamModel", MODEL)

    def masks(self, photo: Array, boxes: Sequence[Box]) -> list[Array]:
        """One mask of the whole photo for each box."""
        import torch

        height, width = photo.shape[:2]
        side = max(width, height)
        size = math.ceil(width * _SIDE / side), math.ceil(height * _SIDE / side)
        pixels = as_input(np.asarray(Image.fromarray(photo).resize(size, Image.Resampling.BILINEAR)))
        padded = torch.nn.functional.pad(pixels, (0, _SIDE - size[0], 0, _SIDE - size[1]))
        prompts = torch.tensor([boxes], dtype=torch.float32) * _SIDE / side
        logits = self._model(pixel_values=padded, input_boxes=prompts, multimask_output=False).pred_masks[0, :, 0]
        enlarged = (cv2.resize(one, (side, side), interpolation=cv2.INTER_CUBIC) for one in logits.numpy())
        return [_without_specks(one[:height, :width] > 0) for one in enlarged]

    @staticmethod
    def hole_in(backdrop: Array) -> Array:
        """The largest piece of the rest that stays clear of the photo's top."""
        _, labels, stats, _ = cv2.connectedComponentsWithStats((~backdrop).astype(np.uint8))
        areas = stats[:, cv2.CC_STAT_AREA] * (stats[:, cv2.CC_STAT_TOP] > 0)
        areas[0] = 0
        return np.asarray((labels == areas.argmax()) & (areas.max() > 0))


def _without_specks(mask: Array) -> Array:
    """The mask without SAM's islands and pinholes, which curation would take for a split or hidden object."""
    area = mask.sum()
    for wanted, least in ((True, _SPECK * area), (False, _PINHOLE * area)):
        _, labels, stats, _ = cv2.connectedComponentsWithStats((mask == wanted).astype(np.uint8))
        large = stats[:, cv2.CC_STAT_AREA] >= least
        large[0] = False
        mask = large[labels.astype(np.intp)] == wanted
    return mask
