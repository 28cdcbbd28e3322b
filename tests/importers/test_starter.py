"""What the starter pack promises."""

import pytest
from msgspec import structs

import scenec
from scenec.assets.library import starter_pack
from scenec.assets.pixels import cutout_pixels, region_labels
from scenec.assets.writer import write_index
from scenec.knowledge import lexicon

PACK = starter_pack()
CUTOUTS = [PACK.cutout(path.stem) for path in sorted(PACK.folder.glob("cutouts/*.json"))]


def test_its_size_and_its_nouns():
    assert sum(path.stat().st_size for path in PACK.folder.rglob("*")) < 65_000_000
    categories = {lexicon.noun(asset.record.noun).category for asset in CUTOUTS}
    assert set(lexicon.COCO_CLASSES) - categories == set()
    assert len(categories) >= 80 + 50
    assert all(len(PACK.entries(noun)) >= 2 for noun in ("cat", "dog", "car", "chair", "sheep", "cow", "horse"))
    assert {"skier", "surfer", "tree"} <= PACK.nouns


@pytest.mark.parametrize("noun", ["man", "woman", "boy", "girl"])
def test_people_stand_sit_lie_and_ride(noun):
    assert {word for entry in PACK.entries(noun) for word in entry.words} >= {"standing", "sitting", "lying", "riding"}


def test_backgrounds_have_every_region_and_their_labels_agree_with_their_records():
    backgrounds = PACK.backgrounds.values()
    assert len(backgrounds) >= 16
    assert {region for asset in backgrounds for region in asset.record.regions} >= set(lexicon.REGIONS) - {"ground"}
    assert all(region_labels(asset).max() == len(asset.record.regions) for asset in backgrounds)


@pytest.mark.slow
def test_every_asset_is_credited_and_every_cut_out_decodes_to_a_shape():
    for asset in (*CUTOUTS, *PACK.backgrounds.values()):
        assert all(structs.astuple(asset.record.credit)), asset.name
    for asset in CUTOUTS:
        assert 0.03 < cutout_pixels(asset)[..., 3].mean() / 255 < 1, asset.name


@pytest.mark.slow
def test_the_index_is_that_of_the_records(tmp_path):
    for kind in ("cutouts", "solids", "backgrounds"):
        (tmp_path / kind).symlink_to(PACK.folder / kind)
    write_index(tmp_path)
    fresh, shipped = (
        {p.relative_to(f): p.read_bytes() for p in (f / "index").rglob("*.*")} for f in (tmp_path, PACK.folder)
    )
    assert fresh == shipped


def test_a_mended_cut_out_takes_the_place_of_the_released_one_which_a_pin_still_finds():
    def drawn(text):
        return {actor.figure.asset.record.id for actor in scenec.compile(text=text).cast.actors}

    retired = {asset.record.id for asset in CUTOUTS if asset.record.retired}
    assert "cow-50" in retired
    assert retired.isdisjoint(drawn("Three otters, two hedgehogs, a cow and a dog."))
    assert drawn('scene 1\nobject a: cow (asset: "starter/cow-50")') == {"cow-50"}
