"""The patch embedding: ranking by it, tuning it for a pack, and computing it at import."""

import json

import numpy as np
import pytest
from PIL import Image
from toys import add_toy, compiled

from scenec.assets.library import starter_pack
from scenec.assets.pixels import background_pixels
from scenec.assets.reader import EMBEDDING_FILE, Pack
from scenec.assets.records import Credit
from scenec.assets.writer import write_index
from scenec.base.records import replace
from scenec.select.embedding import BUILT_IN_PLACES, Tuning, cosines, embedding_of


def give(pack, pattern, **fields):
    for path in pack.glob(f"{pattern}.json"):
        path.write_text(json.dumps(json.loads(path.read_text()) | fields))
    write_index(pack)


def chosen(pack, more=""):
    return compiled(f"object a: robot; {more}", packs=[pack]).cast.actors[0].figure.asset.record.id


def built_in_points():
    rows = map(str.split, BUILT_IN_PLACES.read_text().splitlines())
    return {name: np.array(point, float) for name, *point in rows}


@pytest.mark.parametrize("favourite", ["robot-red", "robot-yellow"])
def test_the_cutout_nearest_to_a_built_in_place_is_chosen_for_it(toy_pack, favourite):
    name, point = next(pair for pair in built_in_points().items() if "meadow" in pair[0])
    give(toy_pack, "cutouts/robot-*", point=list(np.roll(point, 1)))
    give(toy_pack, f"cutouts/{favourite}", point=list(point))
    assert chosen(toy_pack, f'background "{name}"') == favourite


@pytest.mark.parametrize(("gains", "favourite"), [((1, 0.1), "robot-red"), ((0.1, 1), "robot-yellow")])
def test_a_packs_tuning_weighs_the_axes(toy_pack, gains, favourite):
    give(toy_pack, "backgrounds/*", point=[1, 1])
    give(toy_pack, "cutouts/robot-*", point=[-1, -1])
    give(toy_pack, "cutouts/robot-red", point=[1, -1])
    give(toy_pack, "cutouts/robot-yellow", point=[-1, 1])
    (toy_pack / EMBEDDING_FILE).write_bytes(Tuning(np.array(gains)).to_bytes())
    assert chosen(toy_pack) == favourite


@pytest.mark.parametrize("favourite", ["robot-red", "robot-yellow"])
def test_an_embedding_of_format_1_still_ranks_its_pack(toy_pack, favourite):
    give(toy_pack, "cutouts/robot-*", patch=[-1])
    give(toy_pack, f"cutouts/{favourite}", patch=[1])
    maps = {"format": 1, "patches": [[1.0], [0.0]], "places": [[0.0]] * 19 + [[1.0]]}
    (toy_pack / EMBEDDING_FILE).write_text(json.dumps(maps))
    assert chosen(toy_pack) == favourite


def test_nearly_every_built_in_background_has_a_point():
    """If not, run `python -m tools.embedding`."""
    names = {asset.name for asset in starter_pack().backgrounds.values()}
    assert len(names & built_in_points().keys()) > 0.8 * len(names)


@pytest.mark.slow
@pytest.mark.parametrize("noise", [(0.3, 0.3, 6, 6), (3, 3, 3, 3)])
def test_tuning_is_kept_only_where_it_wins(cli, toy_pack, noise):
    pytest.importorskip("torch")
    assert "scenec[vision]" in cli("train", "--pack", toy_pack).err
    luck = np.random.default_rng(0)
    add_toy(toy_pack, "gear", "gear", "red")
    record = json.loads((toy_pack / "cutouts/gear.json").read_text())
    for number in range(150):
        shared = luck.normal(size=4)
        point, home = ((shared + luck.normal(size=4) * noise).tolist() for _ in range(2))
        credit = record["credit"] | {"source": str(number)}
        fields = {"id": f"gear-{number}", "point": point, "home_point": home, "credit": credit}
        (toy_pack / f"cutouts/gear-{number}.json").write_text(json.dumps(record | fields))
    has_clear_axes = min(noise) < 1
    assert cli.ok("train", "--pack", toy_pack).out.endswith("as tuned.\n") == has_clear_axes
    assert Pack(toy_pack).has_embedding == has_clear_axes
    if has_clear_axes:
        gains = embedding_of(Pack(toy_pack)).gains
        assert gains[:2].min() > 2 * gains[2:].max()


@pytest.mark.slow
def test_a_thing_cut_from_a_place_lies_nearer_to_it_than_to_most_others():
    pytest.importorskip("transformers")
    from scenec.assets.records import Cutout
    from scenec.importers.analysis.matte import cut_out
    from scenec.importers.analysis.things import Thing
    from scenec.importers.vision.embedder import Embedder

    points = built_in_points()
    asset = next(one for one in starter_pack().backgrounds.values() if one.name in points and "beach" in one.name)
    photo = np.array(Image.fromarray(background_pixels(asset)).resize((640, 480)))
    photo[300:400, 100:160] = 200, 30, 30
    thing, embedder = Thing("a", "box", (100, 300, 160, 400), np.ones((100, 60), bool)), Embedder()
    cutout = Cutout("a", "box", (60, 100), 1, Credit("", "", ""))
    cutout = embedder.with_cutout(cutout, photo, cut_out(photo, thing), [thing])
    nearness = dict(zip(points, cosines(np.array(list(points.values())), np.array(cutout.point)), strict=True))
    assert np.mean([other > nearness[asset.name] for other in nearness.values()]) < 0.1
    afresh = embedder.with_background(replace(asset.record, point=()), background_pixels(asset))
    assert cosines(points[asset.name], np.array(afresh.point)) > 0.9
