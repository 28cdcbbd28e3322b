"""Labels in YOLO's text format."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from functools import reduce

from scenec.outputs.graph import Json
from scenec.outputs.polygons import joined, polygons_of


def yolo_lines(instances: Sequence[Json], size: tuple[int, int], numbers: Mapping[str, int], segments: bool) -> str:
    """Return a line for each instance: its class, and its box or with `segments` its outline."""
    lines = []
    for instance in instances:
        x, y, w, h = instance["bbox"]
        shares = [(x + w / 2) / size[0], (y + h / 2) / size[1], w / size[0], h / size[1]]
        if segments:  # the format has room for one ring
            shares = (reduce(joined, polygons_of(instance["segmentation"], instance["bbox"])) / size).ravel().tolist()
        lines.append(f"{numbers[instance['category']]} {' '.join(f'{share:.6f}' for share in shares)}\n")
    return "".join(lines)


def data_yaml(names: Sequence[str], train: str, val: str) -> str:
    rows = "".join(f"  {number}: {json.dumps(name, ensure_ascii=False)}\n" for number, name in enumerate(names))
    return f"train: {train}\nval: {val}\nnames:\n{rows}"
