"""A fitted model file: the network, its baselines, and which of them won. Running it needs only NumPy."""

from __future__ import annotations

import io
import json
import zipfile
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from functools import cached_property, lru_cache
from pathlib import Path

import numpy as np

from scenec.base.sources import file_error
from scenec.knowledge.learned.baselines import Counts, PairGaussians
from scenec.knowledge.learned.batches import batch_of
from scenec.knowledge.learned.examples import Item
from scenec.knowledge.learned.network import CELLS, END, GRID, Canvas, Network, Text, shapes
from scenec.knowledge.learned.words import Description

SHIPPED = Path(__file__).parents[2] / "data" / "model" / "layout.npz"
FORMAT_VERSION = 1
_LEAST_CHANCE_OF_MORE = 0.1  # below this, the network is asked for no further object


@dataclass(frozen=True)
class Defaults:
    """Chosen on the validation images."""

    network_imagines: bool = True
    threshold: float = 0.5  # the least score of an implied thing
    network_places: bool = True


@dataclass(frozen=True)
class Model:
    arrays: Mapping[str, np.ndarray]  # the network's weights, "counts" and "gaussians"
    vocabulary: Mapping[str, int]
    defaults: Defaults = Defaults()

    @cached_property
    def network(self) -> Network:
        return Network({name: self.arrays[name].astype(np.float32) for name in shapes(0)})

    @cached_property
    def counts(self) -> Counts:
        return Counts(self.arrays["counts"], self.vocabulary)

    @cached_property
    def gaussians(self) -> PairGaussians:
        return PairGaussians(self.arrays["gaussians"])

    def implied(self, said: Description) -> list[int]:
        """The classes that a description implies and does not name, likeliest first."""
        scores = self.network_scores(said) if self.defaults.network_imagines else self.counts.implied(said)
        likely = (int(kind) for kind in np.argsort(-scores, kind="stable") if scores[kind] >= self.defaults.threshold)
        return [kind for kind in likely if kind not in said.named]

    def network_scores(self, said: Description, most: int = 4) -> np.ndarray:
        """About the chance of each class being drawn, after the named things, in a greedy run of the network."""
        network, text, canvas = self.network, self.read(said), self.network.blank(1)
        for kind in said.named:
            canvas = self._with_likeliest_box(text, canvas, kind)
        scores, going = np.zeros(END), 1.0
        for _ in range(most):
            chances = np.exp(network.next_object(text, canvas)[0])
            scores += going * chances[:END] * (1 - scores)
            going *= 1 - chances[END]
            if going < _LEAST_CHANCE_OF_MORE:
                break
            canvas = self._with_likeliest_box(text, canvas, int(chances[:END].argmax()))
        return scores

    def read(self, said: Description) -> Text:
        return self.network.read(*batch_of([(said, ())], self.vocabulary)[:3])

    def place_map(self, text: Text, earlier: Sequence[Item], kind: int) -> np.ndarray:
        """Log-probabilities, up to a constant, of the cell in which the next thing's centre lies: [row, column]."""
        if not self.defaults.network_places:
            centres = np.stack(np.meshgrid(CELLS, CELLS), axis=-1).reshape(-1, 2)
            return self.gaussians.log_density(earlier, kind, centres).reshape(GRID, GRID)
        canvas = self.network.blank(1)
        for item in earlier:
            canvas = self.network.draw(canvas, np.array([item.kind]), np.array([item[1:]], np.float32))
        return np.asarray(self.network.next_place(text, canvas, np.array([kind]))[0].reshape(GRID, GRID))

    def to_bytes(self) -> bytes:
        about = {"version": FORMAT_VERSION, "words": list(self.vocabulary), "defaults": asdict(self.defaults)}
        with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:  # np.savez would date its members
            archive.writestr(zipfile.ZipInfo("about.json"), json.dumps(about), zipfile.ZIP_DEFLATED)
            for name, array in self.arrays.items():
                np.save(member := io.BytesIO(), array.astype(np.float16))
                packing = zipfile.ZIP_STORED if name in shapes(0) else zipfile.ZIP_DEFLATED
                archive.writestr(zipfile.ZipInfo(f"{name}.npy"), member.getvalue(), packing)
        return buffer.getvalue()

    def _with_likeliest_box(self, text: Text, canvas: Canvas, kind: int) -> Canvas:
        places, means, _ = self.network.next_place(text, canvas, np.array([kind]))
        cell = places[0].argmax()
        box = np.array([[CELLS[cell % GRID], CELLS[cell // GRID], *means[0, cell]]], np.float32)
        return self.network.draw(canvas, np.array([kind]), box)


@lru_cache(maxsize=2)
def load_model(path: Path | None = None) -> Model:
    path = path or SHIPPED
    try:
        stored = np.load(io.BytesIO(path.read_bytes()))
        about = json.loads(stored["about.json"])
        if about["version"] != FORMAT_VERSION:
            raise file_error(path, "this model is from a newer scenec", "upgrade scenec, or train it again")
        if path != SHIPPED and not all(np.isfinite(stored[name]).all() for name in stored if name != "about.json"):
            raise file_error(path, "this model holds a number that is not finite", "train it again")
        vocabulary = {word: number for number, word in enumerate(about["words"])}
        return Model(stored, vocabulary, Defaults(**about["defaults"]))
    except OSError as problem:
        raise file_error(path, f"cannot read this model: {problem.strerror}") from None
    except (ValueError, LookupError, TypeError, EOFError, zipfile.BadZipFile, zlib.error):
        raise file_error(path, "this is not a model that scenec train wrote") from None
