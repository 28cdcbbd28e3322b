"""Text2Scene's network (Tan, Feng and Ordonez 2019), made small.

It is written once, in the operations that NumPy and PyTorch share: PyTorch fits it, and NumPy runs it. Arrays have the
batch first and the channels last.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import numpy as np
from msgspec import Struct

from scenec.knowledge.learned.words import NO_CLASS

Array = Any  # of NumPy or of PyTorch
GRID = 12
END = NO_CLASS  # as the next object: there is none; as the previous one: there was none
# The widths of the layers.
_WORD, _TEXT, _KIND, _PAINT, _CANVAS, _HIDDEN, _SPOT = 64, 64, 32, 12, 24, 128, 48
_MEMORY = 2 * _TEXT + _WORD + _KIND
_EDGE_SHARPNESS = 6  # of a painted box
_NAMED_BONUS, _RULED_OUT = 4, 30  # logits
_ATTENTION_TEMPERATURE = 4
_USUAL_SHAPE = [-1.5, 0.0]  # size and aspect
_DEVIATION_MIDDLE, _DEVIATION_RANGE, _DEVIATION_SOFTNESS = -0.6, 1.5, 3  # of the logarithm
CELLS = (np.arange(GRID, dtype=np.float32) + 0.5) / GRID


def shapes(vocabulary: int) -> dict[str, tuple[int, ...]]:
    """The shape of each weight, by name."""
    layers = {
        "forward.input": (_WORD + _KIND, 3 * _TEXT),
        "forward.state": (_TEXT, 3 * _TEXT),
        "backward.input": (_WORD + _KIND, 3 * _TEXT),
        "backward.state": (_TEXT, 3 * _TEXT),
        "see": (3, 3, _PAINT + 3, _CANVAS),
        "canvas.input": (_CANVAS, 3 * _CANVAS),
        "canvas.state": (3, 3, _CANVAS, 3 * _CANVAS),
        "glance": (_CANVAS, 1),
        "object.query": (_CANVAS + _KIND, _MEMORY),
        "object.hidden": (_CANVAS + _KIND + 2 * _MEMORY + NO_CLASS, _HIDDEN),
        "object.out": (_HIDDEN, NO_CLASS + 1),
        "place.query": (_KIND, _MEMORY),
        "place.context": (_MEMORY + 2 * _KIND + _CANVAS + 4, 2 * _SPOT),
        "place.canvas": (_CANVAS + 6, _SPOT),
        "place.near": (3, 3, _SPOT, _SPOT),
        "place.out": (_SPOT, 5),
    }
    tables = {"words": (vocabulary, _WORD), "kinds": (NO_CLASS + 1, _KIND), "paints": (NO_CLASS + 1, _PAINT)}
    biases = {f"{name}.bias": shape[-1:] for name, shape in layers.items()}
    return layers | tables | biases | {"named.bias": (NO_CLASS + 1,)}


def convolve_numpy(image: np.ndarray, kernel: np.ndarray) -> np.ndarray:
    padded = np.pad(image, ((0, 0), (1, 1), (1, 1), (0, 0)))
    return np.asarray(sum(padded[:, i : i + GRID, j : j + GRID] @ kernel[i, j] for i in range(3) for j in range(3)))


class Text(NamedTuple):
    memory: Array  # [batch, word, feature]
    present: Array  # [batch, word]: 0 for padding
    named: Array  # [batch, class + 1]


class Canvas(NamedTuple):
    paint: Array
    state: Array
    drawn: Array  # [batch, class + 1]
    last_kind: Array
    last_box: Array  # [batch, 4], as in an Item


class Network(Struct, frozen=True):
    weights: Mapping[str, Array]
    xp: Any = np
    convolve: Callable[[Array, Array], Array] = convolve_numpy
    dropout: Callable[[Array], Array] = lambda array: array

    def read(self, words: Array, classes: Array, present: Array) -> Text:
        """The words as the bidirectional GRU encodes them."""
        xp, length = self.xp, words.shape[1]
        embedded = self.dropout(self._join(self.weights["words"][words], self.weights["kinds"][classes]))
        passes = []
        for name, order in (("forward", range(length)), ("backward", range(length - 1, -1, -1))):
            inputs, state, states = self._layer(f"{name}.input", embedded), self._zeros(len(words), _TEXT), {}
            for i in order:
                change = self._gated(inputs[:, i], self._layer(f"{name}.state", state), state) - state
                state = states[i] = state + present[:, i, None] * change
            passes.append(xp.stack([states[i] for i in range(length)], axis=1))
        named = xp.amax(self._one_hot(classes), axis=1) * (1 - self._one_hot(END))
        return Text(self.dropout(self._join(*passes, embedded)), present, named)

    def blank(self, batch: int) -> Canvas:
        paint, state = self._zeros(batch, GRID, GRID, _PAINT + 1), self._zeros(batch, GRID, GRID, _CANVAS)
        nothing = self.xp.asarray([END] * batch)
        return Canvas(paint, state, self._zeros(batch, NO_CLASS + 1), nothing, self._zeros(batch, 4))

    def draw(self, canvas: Canvas, kind: Array, box: Array) -> Canvas:
        """The canvas with one more box painted, after a step of the convolutional GRU."""
        across, down = self._offsets(box)
        cover = self._sigmoid(_EDGE_SHARPNESS * (1 - abs(across))) * self._sigmoid(_EDGE_SHARPNESS * (1 - abs(down)))
        paint = canvas.paint + self._join(cover * self.weights["paints"][kind][:, None, None], cover)
        seen = self._relu(self._layer("see", self._join(paint, self._coordinates(len(kind)))))
        state = self._gated(self._layer("canvas.input", seen), self._layer("canvas.state", canvas.state), canvas.state)
        return Canvas(paint, state, canvas.drawn + self._one_hot(kind) * (1 - self._one_hot(END)), kind, box)

    def next_object(self, text: Text, canvas: Canvas) -> Array:
        """Log-probabilities of the classes, and last of END."""
        scene = self._join(self._glance(canvas), self.weights["kinds"][canvas.last_kind])
        gist = (text.memory * text.present[..., None]).sum(axis=1) / text.present.sum(axis=1)[:, None]
        features = self._join(scene, self._attend(text, self._layer("object.query", scene)), gist, canvas.drawn[:, :-1])
        scores = self._layer("object.out", self.dropout(self._relu(self._layer("object.hidden", features))))
        bonus = (_NAMED_BONUS + self.weights["named.bias"]) * text.named
        return self._log_softmax(scores + bonus - _RULED_OUT * canvas.drawn)

    def next_place(self, text: Text, canvas: Canvas, kind: Array) -> tuple[Array, Array, Array]:
        """For each cell: its log-probability, and the means and log-deviations of size and aspect there."""
        kinds, batch = self.weights["kinds"], len(kind)
        told = self._attend(text, self._layer("place.query", kinds[kind]))
        context = self._join(told, kinds[kind], kinds[canvas.last_kind], self._glance(canvas), canvas.last_box)
        context = self._layer("place.context", context)[:, None, None]
        offsets = self.xp.tanh(self._join(*self._offsets(canvas.last_box)) / 2)
        offsets = offsets * (1 - self._one_hot(canvas.last_kind)[:, END, None, None, None])
        spot = self._layer("place.canvas", self._join(canvas.state, self._coordinates(batch), offsets, abs(offsets)))
        spot = self._relu(spot * (1 + context[..., :_SPOT]) + context[..., _SPOT:])
        out = self._layer("place.out", spot + self._relu(self._layer("place.near", spot))).reshape(batch, -1, 5)
        means = out[..., 1:3] + self.xp.asarray(_USUAL_SHAPE)
        deviations = _DEVIATION_RANGE * self.xp.tanh(out[..., 3:] / _DEVIATION_SOFTNESS) + _DEVIATION_MIDDLE
        return self._log_softmax(out[..., 0]), means, deviations

    def _glance(self, canvas: Canvas) -> Array:
        cells = canvas.state.reshape(len(canvas.state), GRID * GRID, _CANVAS)
        attention = self.xp.exp(self._log_softmax(self._layer("glance", cells)[..., 0]))
        return (attention[..., None] * cells).sum(axis=1)

    def _attend(self, text: Text, query: Array) -> Array:
        scores = (text.memory @ query[..., None])[..., 0] / _ATTENTION_TEMPERATURE - _RULED_OUT * (1 - text.present)
        return (self.xp.exp(self._log_softmax(scores))[:, None] @ text.memory)[:, 0]

    def _gated(self, inputs: Array, recurrent: Array, state: Array) -> Array:
        size = state.shape[-1]
        gates = self._sigmoid(inputs[..., size:] + recurrent[..., size:])
        proposed = self.xp.tanh(inputs[..., :size] + gates[..., :size] * recurrent[..., :size])
        return state + gates[..., size:] * (proposed - state)

    def _offsets(self, box: Array) -> tuple[Array, Array]:
        """How far each cell is from a box's centre, across and down, in half-widths and half-heights."""
        x, y, size, aspect = (box[:, i, None, None, None] for i in range(4))
        cells, least = self._coordinates(len(box)) / 4 + 0.5, 0.5 / GRID
        across = (cells[..., :1] - x) / (self.xp.exp(size + aspect / 2) / 2 + least)
        return across, (cells[..., 1:] - y) / (self.xp.exp(size - aspect / 2) / 2 + least)

    def _coordinates(self, batch: int) -> Array:
        grid = self.xp.asarray(4 * np.stack(np.meshgrid(CELLS, CELLS), axis=-1) - 2)
        return self.xp.broadcast_to(grid, (batch, GRID, GRID, 2))

    def _layer(self, name: str, array: Array) -> Array:
        weight = self.weights[name]
        return (self.convolve(array, weight) if weight.ndim == 4 else array @ weight) + self.weights[f"{name}.bias"]

    def _log_softmax(self, scores: Array) -> Array:
        scores = scores - self.xp.amax(scores, axis=-1, keepdims=True)
        return scores - self.xp.log(self.xp.exp(scores).sum(axis=-1, keepdims=True))

    def _one_hot(self, classes: Array) -> Array:
        return self.xp.eye(NO_CLASS + 1, dtype=self.xp.float32)[classes]

    def _zeros(self, *shape: int) -> Array:
        return self.xp.zeros(shape, dtype=self.xp.float32)

    def _join(self, *arrays: Array) -> Array:
        return self.xp.concatenate(arrays, axis=-1)

    def _relu(self, array: Array) -> Array:
        return self.xp.clip(array, 0, None)

    def _sigmoid(self, array: Array) -> Array:
        return 0.5 + 0.5 * self.xp.tanh(array / 2)
