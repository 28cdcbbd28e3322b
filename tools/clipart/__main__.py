"""python -m tools.clipart ASSETS [--only PART...]

ASSETS is the `assets` folder of the npm package @lobehub/fluent-emoji-3d, version 1.1.0.
"""

from __future__ import annotations

import argparse
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from pathlib import Path

from scenec.assets.writer import add_background, create_pack, write_index
from scenec.importers.names import slug
from tools.clipart.animals import animals
from tools.clipart.backgrounds import backgrounds
from tools.clipart.emoji import emoji
from tools.clipart.faces import faces
from tools.clipart.furniture import furniture
from tools.clipart.outdoors import outdoors
from tools.clipart.people import people
from tools.clipart.piece import Piece, publish
from tools.clipart.sundries import food, hats, rainbow

PACK = Path(__file__).parents[2] / "scenec" / "data" / "clipart"


def _numbered(pieces: Iterable[Piece]) -> Iterator[tuple[str, Piece]]:
    numbers: Counter[str] = Counter()
    for piece in pieces:
        noun = piece.nouns.split(", ")[0]
        numbers[noun] += 1
        yield slug(noun, numbers[noun]), piece


def main() -> None:
    parts: dict[str, Callable[[Path], Iterable[tuple[str, Piece]]]] = {
        "emoji": emoji,
        "animals": animals,
        "people": lambda _: chain(people(), faces()),
        "things": lambda _: _numbered(chain(furniture(), outdoors(), hats(), food(), rainbow())),
    }
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("assets", type=Path)
    parser.add_argument("--only", nargs="+", choices=[*parts, "backgrounds"], default=[*parts, "backgrounds"])
    options = parser.parse_args()
    create_pack(PACK, "clipart")
    for part in (parts[name] for name in options.only if name in parts):
        for name, piece in part(options.assets):
            publish(PACK, name, piece)
    for record, pixels, labels in backgrounds() if "backgrounds" in options.only else ():
        add_background(PACK, record, pixels, labels, quality=90)
    write_index(PACK)


if __name__ == "__main__":
    main()
