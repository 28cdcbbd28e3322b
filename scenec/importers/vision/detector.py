"""Finding COCO's 80 classes with DETR (Carion et al. 2020)."""

from __future__ import annotations

from typing import Any, NamedTuple

import numpy as np
from PIL import Image

from scenec.importers.analysis.things import Array, Box, Ramp, overlap
from scenec.importers.vision.models import as_input, load
from scenec.knowledge import lexicon

MODEL = "facebook/detr-resnet-50"
_LONGEST = 800
_SHORTEST = 32
_SAME_OBJECT = 0.8  # intersection over union
# The check of a cut-out: its picture's side in pixels and in the cut-out's, its ground, and the fault for each score.
_CHECK_SIDE, _CHECK_MARGIN, _CHECK_GROUND = 384, 1.4, (150, 150, 150)
_LEAST_CHECK_SCORE, _UNRECOGNISED = 0.3, Ramp(0.97, 0.5, 0.75)


class Detection(NamedTuple):
    noun: str
    score: float
    box: Box


class Detector:
    def __init__(self) -> None:
        self._model = load("DetrForObjectDetection", MODEL, _with_own_resnet)

    def detect(self, photo: Array, least: float, longest: int = _LONGEST) -> list[Detection]:
        """The objects that score at least `least`, the surest first."""
        height, width = photo.shape[:2]
        size = [max(_SHORTEST, round(side * longest / max(width, height))) for side in (width, height)]
        resized = Image.fromarray(photo).resize((size[0], size[1]), Image.Resampling.BILINEAR)
        answer = self._model(pixel_values=as_input(np.asarray(resized)))
        chances, boxes = answer.logits[0].softmax(-1)[:, :-1].numpy(), answer.pred_boxes[0].numpy()
        corners = np.hstack([boxes[:, :2] - boxes[:, 2:] / 2, boxes[:, :2] + boxes[:, 2:] / 2]).clip(0, 1)
        found: list[Detection] = []
        for query in np.argsort(-chances.max(axis=1)):
            noun, score = self._model.config.id2label[int(chances[query].argmax())], float(chances[query].max())
            left, top, right, bottom = (corners[query] * (width, height, width, height)).round().astype(int).tolist()
            box = left, top, right, bottom
            real = score >= least and noun in lexicon.COCO_CLASSES and left < right and top < bottom
            if real and all(box_overlap(box, other.box) < _SAME_OBJECT for other in found):
                found.append(Detection(noun, score, box))
        return found

    def doubt(self, cutout: Array, noun: str) -> float:
        """A fault from 0 to 1. Alone on a plain ground, a whole thing is still recognised and a fragment is not."""
        category = lexicon.noun(noun).category
        if category not in lexicon.COCO_CLASSES:
            return 0.0
        picture = Image.fromarray(cutout)
        side = round(_CHECK_MARGIN * max(picture.size))
        left, top = (side - picture.width) // 2, (side - picture.height) // 2
        plain = Image.new("RGB", (side, side), _CHECK_GROUND)
        plain.paste(picture, (left, top), picture)
        place = left, top, left + picture.width, top + picture.height
        found = self.detect(np.asarray(plain), _LEAST_CHECK_SCORE, _CHECK_SIDE)
        score = max((d.score for d in found if d.noun == category and overlap(d.box, place)), default=0.0)
        return _UNRECOGNISED(score)


def _with_own_resnet() -> dict[str, Any]:
    """Options that load the weights, named for timm's ResNet, into that of transformers. It needs no torchvision."""
    import transformers

    settings = {
        key: value for key, value in transformers.DetrConfig.get_config_dict(MODEL)[0].items() if "backbone" not in key
    }
    settings["backbone_config"] = transformers.ResNetConfig(out_features=["stage4"])
    kinds = {"conv": "convolution", "bn": "normalization"}
    parts = {f"{old}{n + 1}": f"layer.{n}.{new}" for n in range(3) for old, new in kinds.items()}
    parts |= {rf"downsample\.{n}": f"shortcut.{new}" for n, new in enumerate(kinds.values())}
    names = {rf"model\.{old}1\.": f"model.embedder.embedder.{new}." for old, new in kinds.items()}
    for stage in range(4):
        names |= {
            rf"layer{stage + 1}\.(\d)\.{old}\.": rf"encoder.stages.{stage}.layers.\1.{new}."
            for old, new in parts.items()
        }
    return {"config": transformers.DetrConfig.from_dict(settings), "key_mapping": names}


def box_overlap(a: Box, b: Box) -> float:
    """Intersection over union."""

    def area(box: Box | None) -> int:
        return (box[2] - box[0]) * (box[3] - box[1]) if box else 0

    shared = area(overlap(a, b))
    return shared / max(1, area(a) + area(b) - shared)
