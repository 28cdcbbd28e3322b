"""Tuning the patch embedding on a pack's own cut-outs, and keeping the result only if it is better."""

from __future__ import annotations

import json
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from scenec.assets.damage import damage_in
from scenec.assets.reader import EMBEDDING_FILE, Pack
from scenec.assets.records import Cutout
from scenec.assets.shelves import record_files
from scenec.base.chance import chance
from scenec.base.guard import Guard, Output, Permit
from scenec.base.sources import file_error
from scenec.knowledge import lexicon
from scenec.select.embedding import Tuning
from scenec.training.triplets import Pairs, Weights, fit, held_out, ranks, wins

_LEAST_PLACES, _MOST_CUTOUTS = 20, 20_000


def tune_pack(pack: Pack) -> str:
    """Tune the embedding for the pack, keep that only if it wins on held-out photos, and return the report."""
    pairs = _pairs(pack)
    tuned, shipped = cross_validate(pairs) if pairs else ((), ())
    if pairs is None or len(tuned) < _LEAST_PLACES:
        message = f"tuning needs {_LEAST_PLACES} held-out places, and this pack's embedded cut-outs give {len(tuned)}"
        hint = "import COCO's photos or plain photos with the extra scenec[vision] installed, which embeds them"
        raise file_error(pack.folder, message, hint)
    is_better = wins(np.array(tuned), np.array(shipped))
    guard, ours = Guard(homes=[pack.folder]), Permit(_is_an_embedding, ("move it away",))
    if is_better:
        guard.write(
            Output(pack.folder / EMBEDDING_FILE, Tuning(fit(pairs, Weights.even(pairs)).gains).to_bytes(), ours)
        )
    else:
        guard.delete(pack.folder / EMBEDDING_FILE, ours)
    return (
        f"Rank of the true cut-out in its category, for {len(tuned)} held-out places (0 best, 0.5 chance)\n"
        f"  the embedding as shipped  {np.mean(shipped):.3f}\n  tuned for this pack       {np.mean(tuned):.3f}\n"
        f"{pack.name} is ranked by the embedding {'as tuned' if is_better else 'as shipped'}."
    )


def cross_validate(pairs: Pairs) -> tuple[list[float], list[float]]:
    """Return the ranks of held-out cut-outs with tuned weights, and with even ones."""
    even = Weights.even(pairs)
    tuned: list[float] = []
    shipped: list[float] = []
    for fold in held_out(pairs.photos):
        if (tested := pairs.only(fold)).rivals.any() and not fold.all():
            tuned += ranks(fit(pairs.only(~fold), even).distances(tested), tested).tolist()
            shipped += ranks(even.distances(tested), tested).tolist()
    return tuned, shipped


def _pairs(pack: Pack) -> Pairs | None:
    rows = [
        ([one.point], [one.home_point], lexicon.noun(one.noun).category, one.credit.source)
        for one in _cutouts(pack)
        if one.point and one.home_point
    ]
    with damage_in(pack.folder / "cutouts"):
        return Pairs(*map(np.array, zip(*rows, strict=True))) if rows else None


def _cutouts(pack: Pack) -> Iterator[Cutout]:
    for path in sorted(record_files(pack.folder / "cutouts"), key=lambda path: chance(path.name))[:_MOST_CUTOUTS]:
        with damage_in(path):
            cutout = Cutout.from_json(json.loads(pack.read(f"cutouts/{path.name}")))
        yield cutout


def _is_an_embedding(path: Path) -> bool:
    return any(key in path.read_bytes() for key in (b'"gains"', b'"patches"'))
