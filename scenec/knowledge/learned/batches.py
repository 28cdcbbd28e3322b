"""Descriptions and items as padded arrays, and the network's likelihood of them."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from scenec.knowledge.learned.examples import Item
from scenec.knowledge.learned.network import END, GRID, Array, Network
from scenec.knowledge.learned.words import NO_CLASS, Description


class Batch(NamedTuple):
    words: Array  # 0 is any word outside the vocabulary
    classes: Array
    present: Array
    kinds: Array  # [batch, step]; END after the last item
    boxes: Array
    cells: Array


def batch_of(rows: Sequence[tuple[Description, Sequence[Item]]], vocabulary: Mapping[str, int]) -> Batch:
    length, steps = max(len(said.words) for said, _ in rows), max(len(items) for _, items in rows) + 1
    words, classes = np.zeros((len(rows), length), np.int64), np.full((len(rows), length), NO_CLASS, np.int64)
    present = np.zeros((len(rows), length), np.float32)
    kinds, boxes = np.full((len(rows), steps), END, np.int64), np.zeros((len(rows), steps, 4), np.float32)
    for row, (said, items) in enumerate(rows):
        words[row, : len(said.words)] = [vocabulary.get(word, 0) for word in said.words]
        classes[row, : len(said.words)], present[row, : len(said.words)] = said.classes, 1
        for step, item in enumerate(items):
            kinds[row, step], boxes[row, step] = item.kind, item[1:]
    column, line = np.moveaxis((boxes[..., :2] * GRID).astype(np.int64), -1, 0)
    return Batch(words, classes, present, kinds, boxes, line * GRID + column)


def log_likelihoods(network: Network, batch: Batch) -> tuple[Array, Array]:
    """For each row, the log-likelihood of its objects and its end, and the log-density of its boxes."""
    xp, steps = network.xp, batch.kinds.shape[1]
    text, canvas = network.read(batch.words, batch.classes, batch.present), network.blank(len(batch.kinds))
    rows, objects, boxes = xp.arange(len(batch.kinds)), 0.0, 0.0
    for step in range(steps):
        kind, box, cell = batch.kinds[:, step], batch.boxes[:, step], batch.cells[:, step]
        is_due = (canvas.last_kind != END) | (step == 0)
        objects += network.next_object(text, canvas)[rows, kind] * is_due
        if step < steps - 1:
            place, mean, deviation = (part[rows, cell] for part in network.next_place(text, canvas, kind))
            shape = -0.5 * ((box[:, 2:] - mean) / xp.exp(deviation)) ** 2 - deviation
            boxes += (place + shape.sum(axis=1) + math.log(GRID**2 / math.tau)) * (kind != END)
            canvas = network.draw(canvas, kind, box)
    return objects, boxes
