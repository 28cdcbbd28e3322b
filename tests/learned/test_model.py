import json
import random

import numpy as np
import pytest
from toys import compiled

import scenec
from scenec.knowledge.learned.baselines import Counts, PairGaussians
from scenec.knowledge.learned.batches import batch_of, log_likelihoods
from scenec.knowledge.learned.examples import Example, Item
from scenec.knowledge.learned.model import SHIPPED, load_model
from scenec.knowledge.learned.words import CLASSES, Description, class_of
from scenec.training.dataset import read_examples

TV, KEYBOARD, OVEN = map(class_of, ("tv", "keyboard", "oven"))


def desk_records(count):
    """The keyboard is always straight below the screen, and only a kitchen has an oven."""
    luck = random.Random(0)
    for number in range(count):
        x, y = luck.uniform(0.05, 0.65), luck.uniform(0.05, 0.35)
        boxes = [["tv", [x, y, 0.3, 0.3]], ["keyboard", [x + luck.gauss(0, 0.01), y + 0.4, 0.3, 0.1]]]
        room = luck.choice(["kitchen", "office"])
        boxes += [["oven", [0.1, 0.8, 0.1, 0.1]]] * (room == "kitchen")
        yield {"id": number, "captions": [f"A monitor in the {room}."], "boxes": boxes}


@pytest.fixture
def desks(tmp_path):
    path = tmp_path / "desks.jsonl"
    path.write_text("".join(json.dumps(record) + "\n" for record in desk_records(300)))
    return path


def test_words_name_their_classes():
    said = Description.of("Two puppies and a hot dog on a sofa")
    assert [CLASSES[kind] for kind in said.named] == ["dog", "hot dog", "couch"]


def test_no_image_is_in_two_parts(desks):
    names = [example.id for part in read_examples(desks) for example in part]
    assert sorted(names) == sorted(map(str, range(300)))


def test_the_baselines_find_what_is_in_the_data(desks):
    examples = read_examples(desks).training
    counts = Counts.fit(examples, {"": 0, "kitchen": 1, "office": 2})
    assert counts.implied(Description.of("a kitchen"))[OVEN] > 0.9
    assert counts.implied(Description.of("an office"))[OVEN] == 0
    screen = Item.of(TV, 0.6, 0.2, 0.3, 0.3)
    below, aside = PairGaussians.fit(examples).log_density([screen], KEYBOARD, np.array([[0.75, 0.65], [0.3, 0.65]]))
    assert below > aside + 5


def test_the_gaussian_density_sums_to_one():
    luck = np.random.default_rng(0)
    items = [(Item(TV, *luck.normal(0.5, 0.05, 4)), Item(KEYBOARD, *luck.normal(0.5, 0.05, 4))) for _ in range(99)]
    gaussians = PairGaussians.fit([Example("", (), pair) for pair in items])
    grid = np.stack(np.meshgrid(*[np.linspace(0, 1, 101)] * 2), axis=-1).reshape(-1, 2)
    assert np.exp(gaussians.log_density(items[0][:1], KEYBOARD, grid)).sum() / 100**2 == pytest.approx(1, abs=0.01)


def test_the_shipped_model_is_small_and_puts_skis_below_a_person():
    assert SHIPPED.stat().st_size < 5_000_000
    model = load_model()
    for x, columns in ((0.1, range(6)), (0.6, range(6, 12))):
        text = model.read(Description.of("a person and skis"))
        chances = np.exp(model.place_map(text, [Item.of(class_of("person"), x, 0.2, 0.3, 0.4)], class_of("skis")))
        assert chances.sum() == pytest.approx(1, abs=1e-4)
        assert chances[6:].sum() > 0.75
        assert chances[:, columns].sum() > 0.65


def test_padding_changes_no_likelihood():
    model, screen = load_model(), Item.of(TV, 0.2, 0.2, 0.3, 0.3)
    short = Description.of("a screen"), [screen]
    long = Description.of("a screen on a desk in an office"), [screen, Item.of(KEYBOARD, 0.2, 0.6, 0.3, 0.1)]
    alone, padded = (
        log_likelihoods(model.network, batch_of(rows, model.vocabulary)) for rows in ([short], [short, long])
    )
    assert np.array(padded)[:, 0] == pytest.approx(np.array(alone)[:, 0], abs=1e-3)


def boxes(source, seed):
    return {placed.name: placed.box for placed in compiled(source, seed=seed).placement.placed}


@pytest.mark.slow
def test_an_unplaced_keyboard_goes_in_front_of_the_monitor():
    in_front = 0
    for seed in range(6):
        found = boxes("object keys: keyboard; object screen: monitor", seed)
        (x, y, width, _), (left, top, across, down) = found["keys"], found["screen"]
        in_front += left < x + width / 2 < left + across and y > top + 0.8 * down
    assert in_front >= 5


@pytest.mark.slow
def test_a_stated_relation_beats_the_prior():
    found = boxes("object keys: keyboard; object screen: monitor; keys behind screen", 0)
    assert found["keys"][1] + found["keys"][3] < found["screen"][1] + found["screen"][3]


def test_a_file_that_is_no_model_is_refused(cli):
    cli.write("model.npz", "hello")
    run = cli("compile", "--text", "a cat", "--model", "model.npz")
    assert (run.status, "not a model that scenec train wrote" in run.err) == (1, True)


@pytest.mark.slow
def test_numpy_and_torch_run_the_same_network():
    import torch

    from scenec.training.fitting import torch_network

    model = load_model()
    items = [Item.of(TV, 0.2, 0.2, 0.3, 0.3), Item.of(KEYBOARD, 0.2, 0.6, 0.3, 0.1)]
    batch = batch_of([(Description.of("a screen on a desk"), items)], model.vocabulary)
    twin = torch_network({name: torch.asarray(array) for name, array in model.network.weights.items()})
    expected = torch.cat(log_likelihoods(twin, type(batch)(*map(torch.asarray, batch)))).numpy()
    assert np.concatenate(log_likelihoods(model.network, batch)) == pytest.approx(expected, abs=1e-3)


@pytest.mark.slow
def test_training_learns_and_an_interrupted_run_goes_on(cli, desks):
    from scenec.training.fitting import fit

    def interrupt(epoch, loss):
        if epoch == 2:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        fit(read_examples(desks), 25, cli.folder / "layout.npz.checkpoint", interrupt)
    run = cli.ok("train", desks, "--epochs", 25)
    assert ("epoch 2:" in run.err, "epoch 3:" in run.err, "class-pair Gaussians" in run.out) == (False, True, True)
    assert list(cli.files()) == ["layout.npz"]
    scores = [
        load_model(cli.folder / "layout.npz").network_scores(Description.of(f"A monitor in the {room}"))
        for room in ("kitchen", "office")
    ]
    assert scores[0][OVEN] > 0.6 > 0.3 > scores[1][OVEN]
    assert "keyboard" in scenec.compile(text="a monitor", imagine=True, model="layout.npz").scene_text
    assert "--force" in cli("train", desks).err


@pytest.mark.slow
@pytest.mark.parametrize(("content", "message"), [("{", "line 1 is not"), ("", "too few")])
def test_bad_training_data_is_an_error(cli, content, message):
    run = cli("train", cli.write("data.jsonl", content))
    assert (run.status, message in run.err) == (1, True)


def test_a_coco_folder_with_no_photos_gives_the_same_examples(desks, tmp_path):
    records, names = list(desk_records(300)), ["tv", "keyboard", "oven"]
    images = [{"id": r["id"], "file_name": f"{r['id']}.jpg", "width": 200, "height": 100} for r in records]
    found = [
        {
            "image_id": r["id"],
            "category_id": names.index(noun),
            "bbox": [str(v * s) for v, s in zip(box, (200, 100) * 2, strict=True)],
        }
        for r in records
        for noun, box in r["boxes"]
    ]
    folder = tmp_path / "coco"
    folder.mkdir()
    categories = [{"id": number, "name": name} for number, name in enumerate(names)]
    (folder / "instances_train.json").write_text(
        json.dumps({"images": images, "annotations": found, "categories": categories})
    )
    captions = [{"image_id": r["id"], "caption": r["captions"][0]} for r in records]
    (folder / "captions_train.json").write_text(json.dumps({"annotations": captions}))
    ours, theirs = (
        sorted(item for part in read_examples(path) for one in part for item in one.items) for path in (folder, desks)
    )
    assert np.array(ours).sum(axis=0) == pytest.approx(np.array(theirs).sum(axis=0), rel=1e-4)
