"""Can a reader tell scenec's pictures from photographs?

    python -m benchmarks.realism draw COCO FOLDER [--split val2017] [--pack PACK] [--seed N]
    python -m benchmarks.realism mark FOLDER

`draw` shuffles 24 pictures among 24 COCO photos of like subjects, all at one size and JPEG quality.
Give FOLDER/show, and nothing else, to a reader who has seen neither kind; they write FOLDER/show/answers.txt.
The sheets hold COCO's photos, so do not publish them.
"""

from __future__ import annotations

import argparse
import io
import json
import random
import re
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from PIL import Image, ImageDraw, ImageOps

import scenec
from benchmarks.realism.subjects import SUBJECTS

SIZE, QUALITY = (600, 450), 85  # nearly every COCO photo covers this, so none is enlarged
_COLUMNS, _ROWS, _LABEL, _GAP = 2, 2, 22, 8
_USUAL_SHARE = 0.15  # of a photo's area that its subject fills, as in one of ours
_QUESTIONS = """Each numbered picture is either a photograph or made by a program. For each, write one line to
answers.txt: its number, then `photo` or `made`, then if you like the cue that told you, such as `7 made no shadow`.
"""


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    steps = parser.add_subparsers(dest="step", required=True)
    drawing = steps.add_parser("draw")
    drawing.add_argument("coco", type=Path)
    drawing.add_argument("folder", type=Path)
    drawing.add_argument("--split", default="val2017")
    drawing.add_argument("--pack", action="append", default=[], help="draw with this pack too")
    drawing.add_argument("--seed", type=int, default=0, help="of the shuffle")
    steps.add_parser("mark").add_argument("folder", type=Path)
    options = parser.parse_args(arguments)
    if options.step == "mark":
        print(marked(options.folder))
    elif options.folder.exists():
        parser.error(f"{options.folder} is there already, and may hold answers")
    else:
        draw(options.coco, options.split, options.folder, options.pack, options.seed)


def draw(coco: Path, split: str, folder: Path, packs: list[str], seed: int) -> None:
    pictures, used = [], set()
    for text, _ in SUBJECTS:
        result = scenec.compile(text=text, packs=packs)
        pictures.append((text, True, result.image))
        used |= {result.layout["background"], *(thing["asset"] for thing in result.layout["objects"])}
    instances = json.loads((coco / "annotations" / f"instances_{split}.json").read_bytes())
    for name in like_photos(_without_sources(instances, used)):
        pictures.append((name, False, Image.open(coco / split / name)))
    random.Random(seed).shuffle(pictures)
    (folder / "show").mkdir(parents=True)
    tiles = [_levelled(picture) for _, _, picture in pictures]
    for first in range(0, len(tiles), _COLUMNS * _ROWS):
        _sheet(tiles[first : first + _COLUMNS * _ROWS], first + 1).save(folder / "show" / f"from-{first + 1:02}.png")
    (folder / "show" / "questions.txt").write_text(f"{_QUESTIONS}\nThere are {len(tiles)} pictures.\n")
    key = [{"source": source, "is_ours": is_ours} for source, is_ours, _ in pictures]
    (folder / "key.json").write_text(json.dumps(key, indent=1))
    print(f"{len(tiles)} pictures; show {folder / 'show'}")


def _without_sources(instances: dict[str, Any], assets: set[str]) -> dict[str, Any]:
    """Return the data set without the photos that those assets were cut from. An imported id ends with its source's."""
    numbers = {str(name).rpartition("-")[2] for name in assets}
    sources = {note["image_id"] for note in instances["annotations"] if str(note["id"]) in numbers}
    images = [image for image in instances["images"] if image["id"] not in sources and str(image["id"]) not in numbers]
    return instances | {"images": images}


def like_photos(instances: dict[str, Any]) -> list[str]:
    """Return for each subject the file of a wide photo in which it is of about the usual size, among few others."""
    names = {category["id"]: category["name"] for category in instances["categories"]}
    things: dict[int, list[tuple[str, float]]] = defaultdict(list)
    for note in instances["annotations"]:
        things[note["image_id"]].append((names[note["category_id"]], note["area"]))
    photos = [image for image in instances["images"] if image["width"] >= SIZE[0] and image["width"] > image["height"]]

    def unlikeness(image: dict[str, Any], classes: tuple[str, ...]) -> float:
        seen = things[image["id"]]
        share = sum(area for name, area in seen if name == classes[0]) / (image["width"] * image["height"])
        lacking = len(set(classes) - {name for name, _ in seen})
        return float(100 * lacking + abs(share / _USUAL_SHARE - 1) + sum(name not in classes for name, _ in seen) / 4)

    chosen = []
    for _, classes in SUBJECTS:
        best = min(photos, key=lambda image: (unlikeness(image, classes), image["id"]))
        photos.remove(best)
        chosen.append(best["file_name"])
    return chosen


def _levelled(picture: Image.Image) -> Image.Image:
    """Return the picture at the one size, after the one compression."""
    encoded = io.BytesIO()
    ImageOps.fit(picture.convert("RGB"), SIZE, Image.Resampling.LANCZOS).save(encoded, "JPEG", quality=QUALITY)
    return Image.open(encoded)


def _sheet(tiles: Sequence[Image.Image], first: int) -> Image.Image:
    width, height = SIZE[0] + _GAP, SIZE[1] + _LABEL
    sheet = Image.new("RGB", (_COLUMNS * width, _ROWS * height), "white")
    for place, tile in enumerate(tiles):
        x, y = place % _COLUMNS * width, place // _COLUMNS * height
        sheet.paste(tile, (x, y + _LABEL))
        ImageDraw.Draw(sheet).text((x, y), str(first + place), "black", font_size=_LABEL - 3)
    return sheet


def marked(folder: Path) -> str:
    """Return the score, and the pictures that were misjudged. Raises SystemExit unless each has an answer."""
    key = json.loads((folder / "key.json").read_text())
    lines = (folder / "show" / "answers.txt").read_text("utf-8-sig").lower()
    said = {int(number): word == "made" for number, word in re.findall(r"(?m)^\s*(\d+)\W+(photo|made)", lines)}
    if missing := [number for number in range(1, len(key) + 1) if number not in said]:
        raise SystemExit(f"answers.txt says neither photo nor made for {', '.join(map(str, missing))}")
    report = []
    for is_ours, title in ((True, "ours spotted"), (False, "photos taken for made")):
        verdicts = {row["source"]: said[number] for number, row in enumerate(key, 1) if row["is_ours"] == is_ours}
        called = sum(verdicts.values())
        report.append(f"{title}: {called} of {len(verdicts)} ({called / len(verdicts):.0%})")
        report += [f"  misjudged: {source}" for source, is_made in verdicts.items() if is_made != is_ours]
    return "\n".join(report)


if __name__ == "__main__":
    main()
