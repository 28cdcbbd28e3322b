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
from scenec.knowledge.learned.examples import Example, Item
from scenec.knowledge.learned.network import Array, Network, shapes
from scenec.knowledge.learned.words import Description
from scenec.training.dataset import Parts

_BATCH, _RATE, _MOST_ITEMS, _MOST_WORDS, _RARE = 32, 3e-3, 8, 8000, 3
_Row = tuple[Description, list[Item]]
CHECKPOINT = Permit(lambda path: {"job", "epoch", "least"} <= _saved(path).keys(), ("choose another name with -o",))


def vocabulary_of(examples: list[Example]) -> dict[str, int]:
    counts = Counter(word for example in examples for said in example.descriptions for word in said.words)
    common = sorted(word for word, count in counts.most_common(_MOST_WORDS) if count >= _RARE and word)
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
    weights = {name: _initial(name, shape).requires_grad_() for name, shape in shapes(len(vocabulary)).items()}
    optimiser = torch.optim.AdamW(weights.values(), _RATE, weight_decay=0.15)
    job = lucky_number(epochs, repr(parts.training))
    state: dict[str, Any] = {"job": job, "epoch": 0, "least": math.inf}
    if (saved := _saved(checkpoint)).get("job") == job:
        state = saved
        optimiser.load_state_dict(state["optimiser"])
        for name, weight in weights.items():
            weight.data.copy_(state["weights"][name])

    checks = [(said, one.told(said)[:_MOST_ITEMS]) for one in parts.validation for said in one.descriptions[:2]]
    for epoch in range(state["epoch"], epochs):
        torch.manual_seed(epoch)
        luck = random.Random(epoch)
        optimiser.param_groups[0]["lr"] = _RATE * (0.03 + 0.97 * (1 - epoch / epochs))
        for batch in _batches([_varied(example, luck) for example in parts.training], vocabulary, luck):
            optimiser.zero_grad()
            _losses(torch_network(weights, 0.3), batch).mean().backward()
            torch.nn.utils.clip_grad_norm_(list(weights.values()), 5.0)
            optimiser.step()
        with torch.no_grad():
            batches = _batches(checks, vocabulary, luck)
            loss = sum(_losses(torch_network(weights), batch).sum().item() for batch in batches) / len(checks)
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


def _saved(checkpoint: Path) -> dict[str, Any]:
    try:
        return dict(torch.load(checkpoint, weights_only=True)) if checkpoint.exists() else {}
    except (pickle.UnpicklingError, RuntimeError, EOFError, IndexError, KeyError, TypeError, ValueError):
        raise file_error(checkpoint, "this checkpoint is damaged", "delete it to train from the start") from None


def _initial(name: str, shape: tuple[int, ...]) -> Array:
    if name.endswith("bias"):
        return torch.zeros(shape)
    spread = {"words": 0.1, "kinds": 0.4, "paints": 0.4}.get(name, 0.6 / math.prod(shape[:-1]) ** 0.5)
    return spread * torch.randn(shape)


def _varied(example: Example, luck: random.Random) -> _Row:
    """One of its captions, mirrored half of the time unless the caption takes sides."""
    said = luck.choice(example.descriptions)
    items = example.told(said)[:_MOST_ITEMS]
    if luck.random() < 0.5 and not {"left", "right"}.intersection(said.words):
        items = [item._replace(x=0.9999 - item.x) for item in items]
    return said, items


def _batches(rows: list[_Row], vocabulary: dict[str, int], luck: random.Random) -> Iterator[Batch]:
    """Rows of like length go together, which wastes least on padding."""
    rows = sorted(rows, key=lambda row: len(row[1]) + 2.5 * luck.random())
    for start in luck.sample(range(0, len(rows), _BATCH), math.ceil(len(rows) / _BATCH)):
        yield Batch(*map(torch.asarray, batch_of(rows[start : start + _BATCH], vocabulary)))
