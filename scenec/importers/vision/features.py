"""DINOv2's features of a picture (Oquab et al. 2023)."""

from __future__ import annotations

from typing import Any

import numpy as np
from PIL import Image

from scenec.importers.analysis.things import Array
from scenec.importers.vision.models import as_input, load

_MODEL = "facebook/dinov2-small"
_PATCH = 14  # pixels


def backbone() -> Any:
    """Return the network. Raises SceneError if it cannot be had."""
    return load("Dinov2Model", _MODEL)


def features_of(photo: Array, rows: int, columns: int) -> tuple[Array, Array]:
    """Return 384 features of the whole photo, and as many of each patch when it is stretched to that many patches."""
    resized = Image.fromarray(photo).resize((columns * _PATCH, rows * _PATCH), Image.Resampling.BICUBIC)
    tokens = backbone()(pixel_values=as_input(np.asarray(resized))).last_hidden_state[0].numpy()
    return tokens[0], tokens[1:].reshape(rows, columns, -1)
