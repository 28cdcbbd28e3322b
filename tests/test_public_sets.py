"""The figures that the docs give for the public data, by the scorer that comes with it."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

import scenec
from scenec.apps.cli.main import main

pytestmark = pytest.mark.shared


def score(data, task, file, least, *options):
    command = [sys.executable, data.parent / "tools/score.py", task, data / file, "--min", str(least), "--", *options]
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    run = subprocess.run(command, env=os.environ | {"PATH": path}, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr


@pytest.fixture(scope="module")
def coco_pack(shared_data, tmp_path_factory):
    folder = tmp_path_factory.mktemp("packs") / "coco"
    assert main(["pack", "import-coco", str(shared_data / "coco"), "--out", str(folder)]) == 0
    return folder


@pytest.mark.parametrize("style", ["photo", "clipart"])
@pytest.mark.parametrize("file", ["figures.json", "everyday.json"])
def test_scenes(shared_data, file, style):
    score(shared_data, "scenes", f"scenes/{file}", 1, "--style", style)


@pytest.mark.parametrize(
    ("task", "file", "least"),
    [
        ("english", "factual/dev.csv", 0.85),
        ("counting", "nsr1k/counting.json", 0.93),
        ("spatial", "nsr1k/spatial.json", 0.89),
    ],
)
def test_english(shared_data, task, file, least):
    score(shared_data, task, file, least)


def test_scenes_from_coco(shared_data, coco_pack):
    score(shared_data, "scenes", "scenes/figures.json", 1, "--pack", coco_pack)
    drawn = scenec.compile(text="a person, a cat, a dog and a zebra", packs=[coco_pack]).layout["objects"]
    assert [item["asset"].partition("/")[0] for item in drawn] == ["coco"] * 4


def test_a_rider_and_a_horse_from_coco_stay_one_cut_out(coco_pack):
    horse, rider = sorted(
        scenec.compile(text="a person riding a horse", packs=[coco_pack]).layout["objects"], key=lambda o: o["noun"]
    )
    assert horse["asset"] == rider["asset"]
    assert horse["asset"].startswith("coco/")
