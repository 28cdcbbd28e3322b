"""Draws actions with different bodies and things, to judge them by eye.

    python -m tools.actions NAME... -o out.png [--file alone] [--turn 90] [--with who=girl,what=bucket]

A NAME is a row's, and may hold wildcards. Each row is drawn once for each of its examples, from its best view.
"""

from __future__ import annotations

import argparse
import fnmatch
import tomllib
from pathlib import Path

import cv2
import numpy as np

from scenec.assets.library import CLIPART, STARTER
from scenec.knowledge import actions
from tools.actions.drawing import drawn
from tools.actions.examples import examples_of, staged


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("names", nargs="*")
    parser.add_argument("-o", "--output", required=True)
    parser.add_argument("--file", help="every row of this built-in file")
    parser.add_argument("--turn", type=float, help="degrees; by default the row's view")
    parser.add_argument("--with", dest="casts", action="append", help="a cast to use in place of the examples")
    parser.add_argument("--style", choices=(STARTER, CLIPART), default=STARTER)
    parser.add_argument("--size", type=int, default=300, help="pixels a side of each cell")
    parser.add_argument("--columns", type=int, default=6)
    options = parser.parse_args()
    table = actions.built_in()
    names = [name for pattern in options.names for name in fnmatch.filter(table.added, pattern)]
    if options.file:
        names += tomllib.loads(Path(actions.__file__).with_name(f"{options.file}.toml").read_text("utf-8"))
    casts = [dict(pair.split("=") for pair in cast.split(",")) for cast in options.casts or ()]
    cells = [_cell(table[name], cast, options) for name in names for cast in casts or examples_of(table[name])]
    if not cells:
        parser.error("no row has such a name")
    columns = min(options.columns, len(cells))
    cells += [np.full_like(cells[0], 255)] * (-len(cells) % columns)
    sheet = np.vstack([np.hstack(cells[start : start + columns]) for start in range(0, len(cells), columns)])
    cv2.imwrite(options.output, cv2.cvtColor(sheet, cv2.COLOR_RGB2BGR))


def _cell(action: actions.Action, cast: dict[actions.Role, str], options: argparse.Namespace) -> np.ndarray:
    if not (scene := staged(action, cast, options.style)):
        cell, label = np.full((options.size, options.size, 3), 230, np.uint8), f"{action.name}: not suited"
    else:
        tableau, members = scene
        cell = drawn(tableau, members, tableau.view if options.turn is None else options.turn, options.size)
        label = tableau.action + f"  GAP {tableau.gap * 100:.0f} cm" * (tableau.gap > 0.02)
    return cv2.putText(cell, label, (4, 14), cv2.FONT_HERSHEY_SIMPLEX, 0.45, (150, 0, 0), 1, cv2.LINE_AA)


if __name__ == "__main__":
    main()
