"""The usual shape of a category: from a table for COCO's classes, from the data set itself for others."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from scenec.knowledge import idioms, lexicon
from scenec.knowledge.usual_shapes import Usual, usual_shapes

_FEWEST_EXAMPLES = 12
_USUAL_PERCENTILES = 10, 90
_LEEWAY = 1.1


def usual_shape(noun: str, aspects: Sequence[float] = ()) -> Usual:
    """The tabled shape of the noun, or else one from the `aspects` of the data set's large, uncropped examples."""
    if noun in usual_shapes():
        return usual_shapes()[noun]
    if lexicon.noun(noun).kind == "person":
        return usual_shapes()[idioms.PERSON]
    traits = frozenset({"soft"} if lexicon.noun(noun).kind == "animal" else ())
    if len(aspects) < _FEWEST_EXAMPLES:
        return Usual(traits=traits)
    low, high = np.percentile(aspects, _USUAL_PERCENTILES)
    return Usual((float(low) / _LEEWAY, float(high) * _LEEWAY), traits=traits)
