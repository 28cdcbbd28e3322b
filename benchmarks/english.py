"""Accuracy and speed of the English parsers on the public data.

python -m benchmarks.english DATA [--parser stanza] [--limit N]

DATA holds factual/, nsr1k/, scenes/, layouts/ and compbench/, and its scorer lies at DATA/../tools/score.py.
The baseline for speed is the same texts through Lark's own lexer, which only cuts them into words.
"""

from __future__ import annotations

import argparse
import json
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from lark import Lark

from scenec import SceneError, english
from scenec.base.sources import text_source

_SETS = {
    "scenes/everyday.json": "scenes",
    "factual/dev.csv": "english",
    "nsr1k/counting.json": "counting",
    "nsr1k/spatial.json": "spatial",
}
_GROWING: dict[str, Callable[[int], str]] = {
    "one sentence": lambda words: "a dog near the tree which is behind a cow and " * (words // 10) + "a hen",
    "list of nouns": lambda words: "a cat, a red ball, two hens, a cup, a man, " * (words // 11) + "and a bus",
}


def _texts(data: Path) -> list[str]:
    rows = (data / "layouts" / "captions-and-boxes.jsonl").read_text(encoding="utf-8").splitlines()
    prompts = (path.read_text(encoding="utf-8").splitlines() for path in sorted((data / "compbench").glob("*.txt")))
    return [text for row in rows for text in json.loads(row)["captions"]] + [
        line for lines in prompts for line in lines
    ]


def _seconds(work: Callable[[str], object], text: str) -> float:
    start = time.perf_counter()
    with suppress(SceneError):  # a clear error is an answer; anything else ends the benchmark
        work(text)
    return time.perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--parser", choices=english.PARSERS, default="builtin")
    parser.add_argument("--limit", type=int, help="an even sample of each set")
    options = parser.parse_args()
    for file, task in _SETS.items():
        scorer = [sys.executable, options.data.parent / "tools" / "score.py", task, options.data / file, "--show", "0"]
        sample = ["--limit", str(options.limit)] if options.limit else []
        subprocess.run([*scorer, *sample, "--", "--parser", options.parser], check=True)

    def parse(text: str) -> object:
        return english.to_scene(text_source("caption", text), options.parser)

    lexer = Lark("start: WORD*\nWORD: /\\S+/\n%ignore /\\s+/", parser="lalr")
    texts = _texts(options.data)
    texts = texts[:: max(1, len(texts) // (options.limit or len(texts)))]
    parse("a cat")
    floor, times = sum(_seconds(lexer.parse, text) for text in texts), [_seconds(parse, text) for text in texts]
    print(f"{len(texts):,} texts, {len(texts) / sum(times):.0f} a second ({sum(times) / floor:.0f} x the lexer's time)")
    print(f"slowest {max(times):.3f} s")
    for name, text_of in _GROWING.items():
        short, long = (min(_seconds(parse, text_of(words)) for _ in range(3)) for words in (500, 2000))
        print(f"{name}: 2,000 words take {long:.2f} s, {long / short:.1f} x the time of 500")


if __name__ == "__main__":
    main()
