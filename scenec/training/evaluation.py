"""The network against its baselines, on images that neither was fitted on."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from scenec.base.records import replace
from scenec.knowledge.learned.batches import batch_of, log_likelihoods
from scenec.knowledge.learned.examples import Example
from scenec.knowledge.learned.model import Defaults, Model
from scenec.knowledge.learned.words import NO_CLASS, Description
from scenec.training.dataset import Parts

_THRESHOLDS = np.arange(0.1, 0.95, 0.025)
_BATCH = 64
_Scorer = Callable[[Description], np.ndarray]


class Accuracy(NamedTuple):
    precision: float
    recall: float

    @property
    def f1(self) -> float:
        return 2 * self.precision * self.recall / (self.precision + self.recall or 1)


@dataclass(frozen=True)
class Outcome:
    model: Model  # with the winners as its defaults
    images: int
    objects: dict[str, Accuracy]
    boxes: dict[str, float]  # mean log-density of a true box

    def table(self) -> str:
        defaults = self.model.defaults
        lines = [f"On {self.images} test images", f"{'objects':<28}precision  recall     F1"]
        lines += [f"  {name:<26}{f.precision:9.3f}{f.recall:8.3f}{f.f1:7.3f}" for name, f in self.objects.items()]
        lines += [f"{'boxes':<28}log-density", *(f"  {name:<26}{value:9.3f}" for name, value in self.boxes.items())]
        imagines = "the network" if defaults.network_imagines else "the counts"
        places = "the network" if defaults.network_places else "the Gaussians"
        return "\n".join([*lines, f"By the validation images, --imagine uses {imagines} and placement {places}."])


def evaluate(model: Model, parts: Parts) -> Outcome:
    """The test scores of the network and its baselines, and the model with the validation winners as defaults."""
    scorers: dict[str, _Scorer] = {
        "named nouns alone": lambda _: np.zeros(NO_CLASS),
        "named and co-occurrence": model.counts.implied,
        "network": model.network_scores,
    }
    best, objects = [], {}
    for name, scorer in scorers.items():
        scores, truth = _scored(scorer, parts.validation)
        best.append(max((_accuracy(scores >= least, truth).f1, round(float(least), 3)) for least in _THRESHOLDS))
        scores, truth = _scored(scorer, parts.test)
        objects[name] = _accuracy(scores >= best[-1][1], truth)
    _, counts, network = best
    gaussians_fit, network_fit = _box_densities(model, parts.validation).values()
    defaults = Defaults(network[0] > counts[0], max(counts, network)[1], network_fit > gaussians_fit)
    return Outcome(replace(model, defaults=defaults), len(parts.test), objects, _box_densities(model, parts.test))


def _scored(scorer: _Scorer, examples: Sequence[Example]) -> tuple[np.ndarray, np.ndarray]:
    """Each class's score and its truth, with a row for each caption. What a caption names scores 1."""
    rows = [(said, example) for example in examples for said in example.descriptions]
    scores, truth = np.array([scorer(said) for said, _ in rows], float), np.zeros((len(rows), NO_CLASS), bool)
    for row, (said, example) in enumerate(rows):
        scores[row, said.named] = 1
        truth[row, [item.kind for item in example.items]] = True
    return scores, truth


def _accuracy(chosen: np.ndarray, truth: np.ndarray) -> Accuracy:
    right = int((chosen & truth).sum())
    return Accuracy(right / max(1, int(chosen.sum())), right / int(truth.sum()))


def _box_densities(model: Model, examples: Sequence[Example]) -> dict[str, float]:
    """Each method's mean log-density of a true box, given the true boxes before it."""
    rows = sorted(
        ((said, one.in_drawing_order(said)) for one in examples for said in one.descriptions), key=lambda r: len(r[1])
    )
    batches = (batch_of(rows[start : start + _BATCH], model.vocabulary) for start in range(0, len(rows), _BATCH))
    network = sum(float(log_likelihoods(model.network, batch)[1].sum()) for batch in batches)
    steps = [(items[:i], item) for _, items in rows for i, item in enumerate(items)]
    pairs = sum(model.gaussians.log_density(earlier, item.kind, np.array([item[1:]]))[0] for earlier, item in steps)
    return {"class-pair Gaussians": float(pairs) / len(steps), "network": network / len(steps)}
