"""Loading the networks. They come from the Hugging Face hub on first use, as safetensors, and are cached there."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from importlib.util import find_spec
from typing import Any

import numpy as np

from scenec.base.sources import file_error
from scenec.importers.analysis.things import Array

INSTALL_HINT = "in scenec's source folder, run: pip install '.[vision]'"
_MEAN, _DEVIATION = np.array([0.485, 0.456, 0.406]), np.array([0.229, 0.224, 0.225])  # ImageNet's, for all three


def has_extra() -> bool:
    return all(map(find_spec, ("torch", "transformers")))


@cache
def load(kind: str, name: str, options: Callable[[], dict[str, Any]] = dict) -> Any:
    """The pretrained model. `kind` is a class of transformers, and `options` adds to `from_pretrained`."""
    if not has_extra():
        raise file_error(name, "this model needs the extra scenec[vision], which is not installed", INSTALL_HINT)
    import transformers

    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    try:
        model = getattr(transformers, kind).from_pretrained(name, use_safetensors=True, **options())
        return model.eval().requires_grad_(False)
    except Exception as problem:  # the hub's client, safetensors and torch each have their own
        reason = str(problem).strip().partition("\n")[0]
        raise file_error(name, f"cannot load this model: {reason}", "its first use needs the network") from None


def as_input(pixels: Array) -> Any:
    """A batch of one from RGB bytes."""
    import torch

    return torch.from_numpy(((pixels / 255 - _MEAN) / _DEVIATION).astype(np.float32)).permute(2, 0, 1)[None]
