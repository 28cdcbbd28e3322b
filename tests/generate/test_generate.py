import errno
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval
from toys import COLOURS

from scenec.apps.cli.reporting import Reporter
from scenec.apps.generate import store
from scenec.knowledge.lexicon import COCO_CLASSES

TEMPLATE = """canvas 240 x 180
region grass
object pet: dog | cat
object herd: sheep | cow (count: 1..2)
pet left of | right of herd
"""
SCENEC = [sys.executable, "-m", "scenec"]


def generate(cli, folder, *options, count=6):
    if not (cli.folder / "a.scene").exists():
        cli.write("a.scene", TEMPLATE)
    return cli("generate", "a.scene", "--count", count, "--out-dir", folder, *(options or ("--workers", 1)))


def contents(cli, folder):
    return {name.partition("/")[2]: content for name, content in cli.files().items() if name.startswith(f"{folder}/")}


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def pictures_in(folder):
    return len(list(Path(folder, "images").glob("*.png")))


@pytest.mark.slow
def test_pycocotools_scores_the_labels_against_themselves_at_1(cli):
    assert "6 pictures" in generate(cli, "d").out
    truth = COCO("d/annotations.json")
    assert sorted(truth.imgs) == list(range(1, 7))
    assert sorted(truth.anns) == list(range(1, len(truth.anns) + 1))
    assert (truth.cats[18]["name"], truth.dataset["licenses"][0]["id"], "info" in truth.dataset) == ("dog", 1, True)
    for kind in ("segm", "bbox"):
        evaluation = COCOeval(truth, truth.loadRes([a | {"score": 1} for a in truth.dataset["annotations"]]), kind)
        evaluation.evaluate()
        evaluation.accumulate()
        evaluation.summarize()
        assert evaluation.stats[0] == pytest.approx(1)


def test_masks_are_the_pixels_drawn_after_occlusion_and_boxes_are_theirs(cli, toy_pack):
    lines = "canvas 320 x 240; blend alpha; setting yard; object a: robot (red); object b: robot (blue); a behind b"
    cli.write("a.scene", lines.replace("; ", "\n"))
    generate(cli, "d", "--workers", 1, "--pack", toy_pack, count=3)
    truth, hidden = COCO("d/annotations.json"), []
    for number, image in truth.imgs.items():
        pixels = np.asarray(Image.open(f"d/images/{image['file_name']}")).astype(float)
        masks = {a["name"]: (a, truth.annToMask(a) > 0) for a in truth.imgToAnns[number]}
        assert not (masks["a"][1] & masks["b"][1]).any()
        for (annotation, mask), colour in ((masks["a"], "red"), (masks["b"], "blue")):
            channel = np.argmax(COLOURS[colour])
            drawn = pixels[..., channel] > 0.6 * pixels.sum(axis=2)
            assert (drawn & mask).sum() / (drawn | mask).sum() > 0.93
            rows, columns = np.nonzero(mask)
            assert annotation["bbox"] == [columns.min(), rows.min(), np.ptp(columns) + 1, np.ptp(rows) + 1]
            assert annotation["area"] == mask.sum()
        hidden.append(masks["a"][0]["visible"])
    assert min(hidden) < 1


@pytest.mark.slow
def test_triplets_captions_and_yolo_labels_agree_with_the_boxes(cli):
    generate(cli, "d", "--workers", 1, "--yolo")
    truth = COCO("d/annotations.json")
    relations = cli.json("d/relations.json")["relations"]
    assert {triplet["image_id"] for triplet in relations} == set(truth.imgs)
    for triplet in relations:
        subject, other = (truth.anns[triplet[end]] for end in ("subject", "object"))
        assert subject["image_id"] == other["image_id"] == triplet["image_id"]
        assert (subject["bbox"][0] < other["bbox"][0]) == (triplet["relation"] == "left of")
    for caption in cli.json("d/captions.json")["annotations"]:
        assert all(annotation["noun"] in caption["caption"] for annotation in truth.imgToAnns[caption["image_id"]])
    first = truth.anns[1]
    x, y, width, height = first["bbox"]
    number = COCO_CLASSES.index(truth.cats[first["category_id"]]["name"])
    expected = [number, (x + width / 2) / 240, (y + height / 2) / 180, width / 240, height / 180]
    assert list(map(float, cli.text("d/labels/000001.txt").split()[:5])) == pytest.approx(expected, abs=1e-5)
    assert "starter/" in cli.text("d/credits.txt")


@pytest.mark.parametrize("options", [(), ("--val", 0.4)])
@pytest.mark.slow
def test_any_picture_can_be_rebuilt_from_its_scene_and_lock(cli, options):
    generate(cli, "d", "--workers", 1, *options, count=4)
    cli.ok("compile", *sorted(Path("d/scenes").glob("*.scene")), "--locked", "--out-dir", "again")
    again = {name: content for name, content in contents(cli, "again").items() if name.endswith(".png")}
    assert again == {name[7:]: content for name, content in contents(cli, "d").items() if name.startswith("images/")}
    assert len(set(again.values())) == 4


@pytest.mark.slow
def test_the_same_bytes_with_any_number_of_workers_and_after_a_kill(cli):
    generate(cli, "whole", count=16)
    run = subprocess.Popen([*SCENEC, "generate", "a.scene", "--count", "16", "--out-dir", "cut", "--workers", "2"])
    wait_until(lambda: pictures_in("cut") >= 2)
    run.kill()
    run.wait()
    assert generate(cli, "cut", "--workers", 2, count=16).status == 0
    assert contents(cli, "cut") == contents(cli, "whole")


@pytest.mark.slow
def test_a_full_disk_stops_the_run_and_it_resumes_and_grows(cli, monkeypatch):
    generate(cli, "whole")
    save, calls = store.Store.save, []

    def filling(self, made):
        calls.append(made)
        if len(calls) == 3:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC), "full/images")
        save(self, made)

    monkeypatch.setattr(store.Store, "save", filling)
    run = generate(cli, "full", count=4)
    assert (run.status, "No space left" in run.err, "resume" in run.err) == (1, True, True)
    assert generate(cli, "full").status == 0
    assert len(calls) == 7  # the two that were done were not made again
    assert contents(cli, "full") == contents(cli, "whole")


def test_captions_are_an_input_and_a_failed_one_is_reported_but_stops_nothing(cli):
    cli.write("captions.txt", "A cow on the grass.\n\nA unicorn.\nA transparent sheep.\n")
    run = cli("generate", "captions.txt", "--out-dir", "d", "--size", "160x120")
    assert (run.status, "captions.txt:3: no pack has a cut-out or solid of 'unicorn'" in run.out) == (1, True)
    first, last = (caption["caption"] for caption in cli.json("d/captions.json")["annotations"])
    assert (first, "sheep" in last, "transparent" in last) == ("A cow on the grass.", True, False)
    assert [failure["id"] for failure in cli.json("d/failures.json")["failures"]] == [2]


@pytest.mark.slow
def test_splits_share_no_background_and_no_cutout_of_a_large_class(cli):
    cli.write("a.scene", "canvas 160 x 120\nobject a: sheep")
    generate(cli, "d", "--workers", 1, "--val", 0.3, count=20)
    used = {"train": set(), "val": set()}
    for split, assets in used.items():
        for image in cli.json(f"d/annotations_{split}.json")["images"]:
            lock = cli.text(f"d/scenes/{image['id']:06}.scene.lock")
            assets |= {word for word in lock.split('"') if word.startswith("starter/")}
    assert 4 <= len(cli.json("d/annotations_val.json")["images"]) <= 8
    assert used["val"] and not used["train"] & used["val"]


def test_another_data_set_or_other_files_are_never_overwritten(cli):
    generate(cli, "d", count=2)
    cli.write("mine/annotations.json", "{}")
    before = cli.files()
    assert "other inputs or options" in generate(cli, "d", "--seed", 1, count=2).err
    assert "more than 1" in generate(cli, "d", count=1).err
    assert "did not make" in generate(cli, "mine", count=2).err
    assert cli.files() == before


def test_a_mistake_in_the_scene_stops_the_run_before_it_starts(cli):
    cli.write("a.scene", TEMPLATE + "pet on hrd")
    assert ("did you mean 'herd'" in generate(cli, "d").err, list(cli.files())) == (True, ["a.scene"])


@pytest.mark.slow
def test_a_cluster_gives_the_same_bytes_though_a_worker_is_killed(cli, tmp_path):
    distributed = pytest.importorskip("distributed")
    generate(cli, "local", count=40)
    dask, loopback = (
        [sys.executable, "-m", "dask"],
        ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"],
    )
    contact = tmp_path / "scheduler.json"
    started = [
        subprocess.Popen([*dask, "scheduler", *loopback, "--port", "0", "--scheduler-file", contact], cwd=tmp_path)
    ]
    try:
        worker = [*dask, "worker", *loopback, "--scheduler-file", contact, "--nthreads", "1", "--no-nanny"]
        started += [subprocess.Popen(worker, cwd=tmp_path) for _ in range(2)]
        with distributed.Client(scheduler_file=str(contact), timeout=120) as client:
            client.wait_for_workers(2, timeout=120)
            command = [
                "generate",
                "a.scene",
                "--count",
                "40",
                "--out-dir",
                "far",
                "--scheduler",
                client.scheduler.address,
            ]
        started.append(run := subprocess.Popen([*SCENEC, *command]))
        wait_until(lambda: pictures_in("far") >= 4)
        started[1].send_signal(signal.SIGKILL)
        assert pictures_in("far") < 40
        assert run.wait(timeout=240) == 0
    finally:
        for process in started:
            process.kill()
            process.wait()
    assert contents(cli, "far") == contents(cli, "local")


@pytest.mark.slow
def test_a_cluster_with_no_worker_is_said_to_have_none_and_is_waited_for(cli, monkeypatch):
    distributed = pytest.importorskip("distributed")
    loopback = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with distributed.LocalCluster(
        n_workers=0, processes=False, protocol="tcp", threads_per_worker=1, **loopback
    ) as cluster:
        notes = []
        monkeypatch.setattr(Reporter, "note", lambda _, text: (notes.append(text), cluster.scale(1)))
        assert generate(cli, "d", "--scheduler", cluster.scheduler_address, count=1).status == 0
    assert [note.partition(";")[0] for note in notes] == ["no worker has joined the cluster"]
