"""Fitting the network with PyTorch. A checkpoint is written after every epoch, and a later run goes on from it."""

from __future__ import annotations

import io
import math
import pickle
import random
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
import torch

from scenec.base.chance import lucky_number
from scenec.base.guard import Guard, Output, Permit
from scenec.base.sources import file_error
from scenec.knowledge.learned.batches import Batch, batch_of, log_likelihoods
from scenec.knowledge.learned.examples import LAST_CENTRE, Example, Item
from scenec.knowledge.learned.network import Array, Network, shapes
from scenec.knowledge.learned.words import Description
from scenec.training.dataset import Parts

_BATCH = 32
_RATE, _LAST_RATE_SHARE = 3e-3, 0.03  # it falls in a straight line
_WEIGHT_DECAY, _DROPOUT, _MOST_GRADIENT = 0.15, 0.3, 5.0
_EMBEDDING_SPREADS, _INITIAL_GAIN = {"words": 0.1, "kinds": 0.4, "paints": 0.4}, 0.6
_MOST_ITEMS = 8  # of one image
_MOST_WORDS, _LEAST_USES = 8000, 3  # for the vocabulary
_VALIDATION_CAPTIONS = 2  # of each image
_LENGTH_JITTER = 2.5  # items; it varies which rows share a batch
_Row = tuple[Description, list[Item]]
CHECKPOINT = Permit(
    lambda path: {"job", "epoch", "least"} <= _read_checkpoint(path).keys(), ("choose another name with -o",)
)


def vocabulary_of(examples: list[Example]) -> dict[str, int]:
    """A number for each common word; 0 stands for any other."""
    counts = Counter(word for example in examples for said in example.descriptions for word in said.words)
    common = sorted(word for word, count in counts.most_common(_MOST_WORDS) if count >= _LEAST_USES and word)
    return {word: number for number, word in enumerate(["", *common])}


def torch_network(weights: dict[str, Array], dropout: float = 0.0) -> Network:
    def convolve(image: Array, kernel: Array) -> Array:
        planes = torch.nn.functional.conv2d(image.permute(0, 3, 1, 2), kernel.permute(3, 2, 0, 1), padding=1)
        return planes.permute(0, 2, 3, 1)

    return Network(weights, torch, convolve, lambda array: torch.nn.functional.dropout(array, dropout))


def fit(parts: Parts, epochs: int, checkpoint: Path, on_epoch: Callable[[int, float], None]) -> dict[str, np.ndarray]:
    """The weights of the epoch with the least loss on the validation images."""
    vocabulary = vocabulary_of(parts.training)
    torch.manual_seed(0)
    weights = {name: _initial_weight(name, shape).requires_grad_() for name, shape in shapes(len(vocabulary)).items()}
    optimiser = torch.optim.AdamW(weights.values(), _RATE, weight_decay=_WEIGHT_DECAY)
    job = lucky_number(epochs, repr(parts.training))
    state: dict[str, Any] = {"job": job, "epoch": 0, "least": math.inf}
    if (saved := _read_checkpoint(checkpoint)).get("job") == job:
        state = saved
        optimiser.load_state_dict(state["optimiser"])
        for name, weight in weights.items():
            weight.data.copy_(state["weights"][name])

    validation = [
        (said, one.in_drawing_order(said)[:_MOST_ITEMS])
        for one in parts.validation
        for said in one.descriptions[:_VALIDATION_CAPTIONS]
    ]
    for epoch in range(state["epoch"], epochs):
        torch.manual_seed(epoch)
        rng = random.Random(epoch)
        optimiser.param_groups[0]["lr"] = _RATE * (_LAST_RATE_SHARE + (1 - _LAST_RATE_SHARE) * (1 - epoch / epochs))
        for batch in _batches([_augmented(example, rng) for example in parts.training], vocabulary, rng):
            optimiser.zero_grad()
            _losses(torch_network(weights, _DROPOUT), batch).mean().backward()
            torch.nn.utils.clip_grad_norm_(list(weights.values()), _MOST_GRADIENT)
            optimiser.step()
        with torch.no_grad():
            batches = _batches(validation, vocabulary, rng)
            loss = sum(_losses(torch_network(weights), batch).sum().item() for batch in batches) / len(validation)
        now = {name: weight.detach().clone() for name, weight in weights.items()}
        if loss < state["least"]:
            state |= {"least": loss, "best": now}
        state |= {"epoch": epoch + 1, "weights": now, "optimiser": optimiser.state_dict()}
        torch.save(state, buffer := io.BytesIO())
        Guard().write(Output(checkpoint, buffer.getvalue(), CHECKPOINT))
        on_epoch(epoch + 1, loss)
    return {name: weight.numpy() for name, weight in state["best"].items()}


def _losses(network: Network, batch: Batch) -> Array:
    objects, boxes = log_likelihoods(network, batch)
    return -objects - boxes


def _read_checkpoint(checkpoint: Path) -> dict[str, Any]:
    try:
        return dict(torch.load(checkpoint, weights_only=True)) if checkpoint.exists() else {}
    except (pickle.UnpicklingError, RuntimeError, EOFError, IndexError, KeyError, TypeError, ValueError):
        raise file_error(checkpoint, "this checkpoint is damaged", "delete it to train from the start") from None


def _initial_weight(name: str, shape: tuple[int, ...]) -> Array:
    if name.endswith("bias"):
        return torch.zeros(shape)
    spread = _EMBEDDING_SPREADS.get(name, _INITIAL_GAIN / math.prod(shape[:-1]) ** 0.5)
    return spread * torch.randn(shape)


def _augmented(example: Example, rng: random.Random) -> _Row:
    """One of its captions with its items, mirrored half of the time unless the caption names a side."""
    said = rng.choice(example.descriptions)
    items = example.in_drawing_order(said)[:_MOST_ITEMS]
    if rng.random() < 0.5 and not {"left", "right"}.intersection(said.words):
        items = [item._replace(x=LAST_CENTRE - item.x) for item in items]
    return said, items


def _batches(rows: list[_Row], vocabulary: dict[str, int], rng: random.Random) -> Iterator[Batch]:
    """The rows in shuffled batches of like length, which wastes least on padding."""
    rows = sorted(rows, key=lambda row: len(row[1]) + _LENGTH_JITTER * rng.random())
    for start in rng.sample(range(0, len(rows), _BATCH), math.ceil(len(rows) / _BATCH)):
        yield Batch(*map(torch.asarray, batch_of(rows[start : start + _BATCH], vocabulary)))
