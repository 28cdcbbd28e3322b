from xml.etree import ElementTree

import numpy as np
import pytest

import scenec
from scenec import SceneError
from scenec.assets.library import CLIPART, built_in_packs
from scenec.ir import SEASONS, TIMES, WEATHERS
from scenec.knowledge import lexicon

PACK = next(pack for pack in built_in_packs() if pack.name == CLIPART)


def clip(text, **options):
    return scenec.compile(text=text, style="clipart", size=(512, 384), **options)


def test_its_nouns_and_its_regions():
    assert len({PACK.cutout(path.stem).record.noun for path in PACK.folder.glob("cutouts/*.json")}) >= 250
    regions = {region for asset in PACK.backgrounds.values() for region in asset.record.regions}
    assert regions >= set(lexicon.REGIONS) - {"ground"}


@pytest.mark.slow
def test_every_time_weather_and_season_looks_different():
    lines = [f"time {time}" for time in TIMES] + [f"weather {name}" for name in WEATHERS if name != "clear"]
    lines += [f"season {season}" for season in SEASONS if season in ("autumn", "winter")]
    pictures = [clip(f"object a: dog\nregion grass\n{line}").pixels.astype(int) for line in lines]
    assert min(np.abs(a - b).mean() for i, a in enumerate(pictures) for b in pictures[:i]) > 2


def test_a_name_keeps_its_look_in_every_pose():
    texts = "Mike is in the park.", "Mike is running.", "Anna is in the park. Mike is sitting on a bench."
    states = [next(a for a in clip(text).cast.actors if a.role.thing.name == "Mike").figure.solid for text in texts]
    assert states[0].look == states[1].look == states[2].look


def test_a_cards_expression_changes_only_the_face():
    calm, surprised = (clip(f'object a: boy (asset: "clipart/boy-1-standing"{look})') for look in ("", ", surprised"))
    rows, _ = np.nonzero((calm.pixels != surprised.pixels).any(axis=2))
    _, top, _, height = calm.placement.placed[0].box
    assert len(rows) > 30
    assert top < rows.min() < rows.max() < top + 0.4 * height


def test_a_hat_is_on_a_cards_head_and_glasses_are_below_it():
    girl = 'object girl1: girl (asset: "clipart/girl-1-standing")'
    worn = "object hat1: hat\nobject glasses1: glasses\ngirl1 wearing hat1\ngirl1 wearing glasses1"
    boxes = {p.name: p.box for p in clip(f"{girl}\n{worn}").placement.placed}
    girl, hat, glasses = boxes["girl1"], boxes["hat1"], boxes["glasses1"]
    assert hat[1] < girl[1] < hat[1] + hat[3] < glasses[1] + glasses[3] < girl[1] + 0.35 * girl[3]


def test_a_denied_verb_is_no_demand_on_the_layout():
    assert len(clip("The bear cannot scare Mike.").placement.placed) == 2


def test_svg_keeps_users_text_as_text():
    drawing = ElementTree.fromstring(clip('object a: boy (name: "</title><script>x</script>")').emit("svg"))
    tags = [element.tag.rpartition("}")[2] for element in drawing.iter()]
    assert "script" not in tags
    assert tags.count("image") >= 2


def test_the_photo_style_says_when_clip_art_has_the_noun():
    with pytest.raises(SceneError) as raised:
        scenec.compile(text="a dragon").emit("image")
    assert "--style clipart" in " ".join(raised.value.diagnostics[0].hints)


def test_vendored_people_keep_their_faces(cli):
    cli.write("a.scene", "style clipart\nobject a: boy (expression: sad)\n")
    cli.ok("compile", "a.scene")
    before = cli.files()["a.png"]
    cli.ok("pack", "vendor", "a.scene")
    cli.ok("compile", "a.scene")
    assert cli.files()["a.png"] == before
