"""How importing and compiling scale with the size of a pack.

python -m benchmarks.packs COCO_SAMPLE

The larger inputs are the sample repeated under new ids.
"""

from __future__ import annotations

import argparse
import json
import os
import shutil
import sys
import tempfile
from functools import partial
from pathlib import Path

from benchmarks.commands import FIVE_OBJECTS
from benchmarks.measure import SCENEC, Cost, cost_of, in_turns
from scenec.assets.reader import Pack
from scenec.assets.writer import write_index
from scenec.importers.coco.splits import find_splits

_TRAIN_BYTES = 450e6
_CUTOUTS, _BACKGROUNDS = 100_000, 2_000
_STRIDE = 10**13
_LOAD = (
    "import sys, collections, pathlib; from scenec.importers.coco import annotations, splits; "
    "annotations.load_split(splits.find_splits(pathlib.Path(sys.argv[1]))[0], collections.Counter())"
)


def _repeated(source: Path, target: Path, times: int) -> None:
    document = json.loads(source.read_bytes())
    for key in ("images", "annotations"):
        document[key] = [
            record | {name: record[name] + copy * _STRIDE for name in ("id", "image_id") if name in record}
            for copy in range(times)
            for record in document.get(key, [])
        ]
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_text(json.dumps(document, separators=(",", ":")))


def _grown(pack: Path, target: Path) -> None:
    """Each noun keeps its share of the index. The copies rank below the originals, as most of a large pack does."""
    shutil.copytree(pack, target)
    opened = Pack(pack)
    times = -(-_CUTOUTS // len(list(pack.glob("cutouts/*.json"))))
    for noun in opened.nouns:
        rows = [
            (entry.quality * (1 - 0.5 * copy / times), f"{entry.id}{f'-{copy}' * bool(copy)}", entry)
            for entry in opened.entries(noun)
            for copy in range(times)
        ]
        for quality, name, entry in rows:
            if not (record := target / "cutouts" / f"{name}.json").exists():
                original = pack / "cutouts" / f"{entry.id}.json"
                record.write_text(json.dumps(json.loads(original.read_text()) | {"id": name, "quality": quality}))
                os.link(original.with_suffix(".webp"), record.with_suffix(".webp"))
    records = [json.loads(line) for line in (pack / "index" / "backgrounds.jsonl").read_text().splitlines()]
    for number in range(_BACKGROUNDS - len(records)):
        original, copy = records[number % len(records)], target / "backgrounds" / f"copy-{number}"
        lower = {"id": copy.name, "quality": original["quality"] / 2}
        copy.with_suffix(".json").write_text(json.dumps(original | lower))
        for end in (".jpg", ".regions.png"):
            os.link(pack / "backgrounds" / f"{original['id']}{end}", copy.with_suffix(end))
    write_index(target)


def _row(name: str, cost: Cost, base: Cost) -> None:
    print(f"{name:<44}{cost.seconds:8.2f} s{cost.seconds / base.seconds:7.2f} x{cost.megabytes:7.0f} MB", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("sample", type=Path)
    parser.add_argument("--only-compile", action="store_true")
    options = parser.parse_args()
    sample = options.sample.resolve()
    (split,) = find_splits(sample)
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        once = cost_of([*SCENEC, "pack", "import-coco", str(sample), "--out", "small", "--name", "coco"], folder)
        _row("import the sample", once, once)
        _grown(folder / "small", folder / "large")

        def compile_with(pack: str) -> Cost:
            shutil.rmtree(folder / "out", ignore_errors=True)
            return cost_of([*SCENEC, "compile", "--text", FIVE_OBJECTS, "--pack", pack, "--out-dir", "out"], folder)

        small, large = in_turns(15, partial(compile_with, "small"), partial(compile_with, "large"))
        _row("compile with the sample's pack", small, small)
        _row(f"with {_CUTOUTS:,} cut-outs, {_BACKGROUNDS:,} backgrounds", large, small)

        # Last, since a process that is started later inherits this one's peak memory.
        if not options.only_compile:
            for file in filter(None, (split.instances, split.captions, split.keypoints, split.stuff)):
                _repeated(file, folder / "tenfold" / "annotations" / file.name, 10)
            (folder / "tenfold" / split.name).symlink_to(split.photo_folders()[0])
            _row(
                "import ten times as much",
                cost_of([*SCENEC, "pack", "import-coco", "tenfold", "--out", "p"], folder),
                once,
            )

            huge = folder / "huge" / "instances_train.json"
            _repeated(split.instances, huge, 1)
            _repeated(split.instances, huge, round(_TRAIN_BYTES / huge.stat().st_size))
            plain = cost_of([sys.executable, "-c", f"import json; json.load(open({str(huge)!r}))"], folder)
            _row(f"json.load of {huge.stat().st_size / 1e6:.0f} MB", plain, plain)
            _row("our load of the same", cost_of([sys.executable, "-c", _LOAD, str(huge)], folder), plain)


if __name__ == "__main__":
    main()
