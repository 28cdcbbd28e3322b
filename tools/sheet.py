"""Draws the fixed sheet of scenes in tools/sheet.txt, to judge the renderer by eye.

    python -m tools.sheet FOLDER [--pack COCO_PACK] [--blend BLEND] [--only 3,17]

Each scene is written at full size, and again on pages of four. Without --pack the COCO half is left out.
"""

from __future__ import annotations

import argparse
from pathlib import Path

from PIL import Image

import scenec
from scenec.ir import BLENDS

_PAGE_TILE = 768, 576


def sentences() -> list[tuple[str, str]]:
    """Each with the half that it belongs to: starter or coco."""
    lines = Path(__file__).with_suffix(".txt").read_text(encoding="utf-8").splitlines()
    return [(half, text) for half, _, text in (line.partition(": ") for line in lines if line)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--pack", help="a pack imported from COCO")
    parser.add_argument("--blend", choices=BLENDS)
    parser.add_argument("--only", type=lambda text: {int(number) for number in text.split(",")})
    arguments = parser.parse_args()

    tiles = []
    for number, (half, text) in enumerate(sentences(), 1):
        if (half == "coco" and not arguments.pack) or (arguments.only and number not in arguments.only):
            continue
        try:
            compiled = scenec.compile(text=text, packs=[arguments.pack] * (half == "coco"), blend=arguments.blend)
            compiled.save(arguments.folder / f"{number:02}.png")
        except scenec.SceneError as problem:
            print(f"{number:2} {text}\n   error: {problem.diagnostics[-1].message}")
            continue
        assets = [compiled.layout["background"], *dict.fromkeys(item["asset"] for item in compiled.layout["objects"])]
        print(f"{number:2} {text}  [{' '.join(assets)}]", *(f"\n   {note.message}" for note in compiled.warnings))
        tiles.append(compiled.image.resize(_PAGE_TILE, Image.Resampling.LANCZOS))

    for first in range(0, len(tiles), 4):
        page = Image.new("RGB", (2 * _PAGE_TILE[0], 2 * _PAGE_TILE[1]))
        for place, tile in enumerate(tiles[first : first + 4]):
            page.paste(tile, (place % 2 * _PAGE_TILE[0], place // 2 * _PAGE_TILE[1]))
        page.save(arguments.folder / f"page-{first // 4 + 1}.jpg", quality=92)


if __name__ == "__main__":
    main()
