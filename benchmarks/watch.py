"""Seconds from a save or a drop to the new picture, beside a cold `scenec compile` of the same change.

python -m benchmarks.watch [--browser] [--rounds N]
"""

from __future__ import annotations

import argparse
import json
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from http.client import HTTPConnection
from importlib import import_module
from pathlib import Path
from urllib.parse import urlsplit

_SCENEC = (sys.executable, "-m", "scenec")
_SCENE = """\
region grass
object cat1: cat
object chair1: chair
object dog1: {dog}
object sheep1: sheep (count: 2)
cat1 on chair1
dog1 {side} of sheep1
sheep1 on grass
"""
_ENGLISH = "Two sheep are on the grass. A cat is on a chair. A {dog} is to the {side} of the sheep.\n"
# Each case goes to and fro between two texts that give different pictures.
_CASES = {
    "a pin": ("a.scene", [_SCENE.format(dog=f"dog (height: {height}%)", side="left") for height in (15, 20)]),
    "a noun": ("a.scene", [_SCENE.format(dog=noun, side="left") for noun in ("dog", "pig")]),
    "a relation": ("a.scene", [_SCENE.format(dog="dog", side=side) for side in ("left", "right")]),
    "English": ("a.txt", [_ENGLISH.format(dog=noun, side="left") for noun in ("dog", "pig")]),
}
_FLOCK = "Three sheep graze in a meadow. A dog sits to their left and watches them.\n"
_PEOPLE = "A girl waves. A man reads a book on a chair.\n"
# Each has a text, and the thing that is dragged to and fro. The baseline compiles the pin that the drag wrote.
_DRAGS = {"drag a dog": (_FLOCK, "dog1"), "drag a girl": (_PEOPLE, "girl1")}
_DRAGGED_BY = 2.0  # percent of the canvas

AwaitPicture = Callable[[], None]  # returns once there is another picture than at the last call


def _ask(url: str, route: str, action: object = None) -> bytes:
    address, body = urlsplit(url), None if action is None else json.dumps(action)
    connection = HTTPConnection(address.netloc)
    connection.request("POST" if body else "GET", address.path + route, body, {"Content-Type": "application/json"})
    with connection.getresponse() as response:
        return response.read()


@contextmanager
def _watching(path: Path) -> Iterator[str]:
    with subprocess.Popen([*_SCENEC, "watch", path], stdout=subprocess.PIPE, text=True) as process:
        try:
            yield next(found[0] for line in process.stdout or () if (found := re.search(r"http://\S+", line)))
        finally:
            process.terminate()


@contextmanager
def _over_http(url: str) -> Iterator[AwaitPicture]:
    seen = {"version": 0, "digest": ""}

    def await_picture() -> None:
        old = seen["digest"]
        while seen["digest"] == old:
            state = json.loads(_ask(url, f"state?after={seen['version']}"))
            if state["failed"] or state["version"] == seen["version"]:
                raise SystemExit(f"no new picture: {state['diagnostics']}")
            seen.update(version=state["version"], digest=state["picture"]["digest"])
        _ask(url, f"{seen['digest']}/picture")

    yield await_picture


@contextmanager
def _in_chromium(url: str) -> Iterator[AwaitPicture]:
    shown = "old => { const p = document.getElementById('picture'); return p.complete && p.src !== old && p.src }"
    with import_module("playwright.sync_api").sync_playwright() as playwright:
        is_root = hasattr(os, "geteuid") and os.geteuid() == 0
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), chromium_sandbox=not is_root)
        page, sources = browser.new_page(bypass_csp=True), [""]  # the page's policy would forbid running `shown`
        page.goto(url)
        yield lambda: sources.append(page.wait_for_function(shown, arg=sources[-1]).json_value())
        browser.close()


def _measure(name: str, texts: list[str], rounds: int, in_browser: bool) -> tuple[list[float], list[float]]:
    watching, compiling = [], []
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryDirectory() as other_folder:
        watched, compiled = Path(folder, name), Path(other_folder, name)
        watched.write_text(texts[0])
        compiled.write_text(texts[0])
        subprocess.run([*_SCENEC, "compile", compiled], check=True, capture_output=True)
        with _watching(watched) as url, (_in_chromium if in_browser else _over_http)(url) as await_picture:
            await_picture()
            for turn in range(1, rounds + 1):
                start = time.perf_counter()
                compiled.write_text(texts[turn % 2])
                subprocess.run([*_SCENEC, "compile", compiled], check=True, capture_output=True)
                middle = time.perf_counter()
                watched.write_text(texts[turn % 2])
                await_picture()
                compiling.append(middle - start)
                watching.append(time.perf_counter() - middle)
    return watching, compiling


def _measure_drags(text: str, owner: str, rounds: int) -> tuple[list[float], list[float]]:
    watching, compiling = [], []
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryDirectory() as other_folder:
        watched, compiled = Path(folder, "a.txt"), Path(other_folder, "a.txt")
        watched.write_text(text)
        with _watching(watched) as url, _over_http(url) as await_picture:
            await_picture()
            for turn in range(rounds):
                shutil.copytree(folder, other_folder, dirs_exist_ok=True)
                state = json.loads(_ask(url, "state"))
                x, y = next(thing["foot"] for thing in state["picture"]["objects"] if thing["id"] == owner)
                pins = {"at": [x - _DRAGGED_BY * (-1) ** turn, y + 0.1]}
                start = time.perf_counter()
                _ask(url, "action", {"action": "pin", "owner": owner, "pins": pins, "seen": state["pins"][owner]})
                await_picture()
                watching.append(time.perf_counter() - start)
                shutil.copy(watched.with_suffix(".scene"), other_folder)
                start = time.perf_counter()
                subprocess.run([*_SCENEC, "compile", compiled], check=True, capture_output=True)
                compiling.append(time.perf_counter() - start)
    return watching, compiling


def _report(case: str, watching: list[float], compiling: list[float]) -> None:
    median, baseline = statistics.median(watching), statistics.median(compiling)
    print(f"{case:12}{median:9.3f}{max(watching):9.3f}{baseline:9.3f}{median / baseline:9.2f}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--browser", action="store_true", help="until Chromium shows it, not until it is downloaded")
    parser.add_argument("--rounds", type=int, default=12)
    arguments = parser.parse_args()
    print(f"{'edit':12}{'median':>9}{'worst':>9}{'compile':>9}{'ratio':>9}")
    for case, (text, owner) in _DRAGS.items():
        _report(case, *_measure_drags(text, owner, arguments.rounds))
    for case, (name, texts) in _CASES.items():
        _report(case, *_measure(name, texts, arguments.rounds, arguments.browser))


if __name__ == "__main__":
    main()
