import io
import re
import zipfile
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image
from pycocotools.coco import COCO

TEXT = "A cat on a chair and a dog."


@pytest.mark.parametrize(("suffix", "kind"), [(".png", "PNG"), (".jpg", "JPEG"), (".webp", "WEBP")])
@pytest.mark.mostly_slow
def test_each_picture_format_carries_the_credits(cli, suffix, kind):
    cli.ok("compile", "--text", TEXT, "-o", f"a{suffix}")
    assert Image.open(f"a{suffix}").format == kind
    assert b"starter/chair-" in cli.files()[f"a{suffix}"]


def test_credits_list_each_asset_with_its_licence(cli):
    cli.ok("compile", "--text", TEXT, "-o", "a.png", "--emit", "image,layout,credits")
    layout, lines = cli.json("a.layout.json"), cli.text("a.credits.txt").splitlines()
    assert {line.split(": ")[0] for line in lines} == {layout["background"], *(o["asset"] for o in layout["objects"])}
    assert all(re.search("CC0|CC-BY|GPL|ublic.domain", line) for line in lines)


def flattened(archive, stack):
    """Colour and alpha as GIMP shows them: a group starts empty, and only a normal layer adds to what is opaque."""
    picture, opaque = np.zeros((768, 1024, 3)), np.zeros((768, 1024, 1))
    for layer in reversed(stack):
        if layer.tag == "stack":
            colour, alpha = flattened(archive, layer)
        else:
            sheet, place = Image.new("RGBA", (1024, 768)), (int(layer.get("x")), int(layer.get("y")))
            sheet.paste(Image.open(io.BytesIO(archive.read(layer.get("src")))), place)
            colour, alpha = np.split(np.asarray(sheet) / 255, [3], axis=2)
        if blend := {"svg:darken": np.minimum, "svg:multiply": np.multiply}.get(layer.get("composite-op")):
            colour = blend(colour, picture)
        else:
            opaque = alpha + (1 - alpha) * opaque
        picture = alpha * colour + (1 - alpha) * picture
    return picture, opaque


@pytest.mark.slow
def test_openraster_has_a_layer_for_each_object_and_shadow_and_they_add_up_to_the_picture(cli):
    cli.ok("compile", "--text", TEXT, "-o", "a.png", "--emit", "image,ora")
    with zipfile.ZipFile("a.ora") as archive:
        assert archive.namelist()[0] == "mimetype"
        stack = ElementTree.fromstring(archive.read("stack.xml"))[0]
        names = {layer.get("name") for layer in stack.iter("layer") if "white" not in layer.get("name")}
        assert names == {"background", *(f"{n}1{end}" for n in ("cat", "chair", "dog") for end in ("", " shadow"))}
        flat = 255 * flattened(archive, stack)[0]
    assert np.abs(flat - np.asarray(Image.open("a.png"))).max() < 4


@pytest.mark.slow
def test_every_svg_layer_has_its_own_valid_id_whatever_the_line_ends(cli):
    source = 'scene 1\n# a note\nobject sheep1: sheep (count: 2)\nobject shadows: dog (name: "Rex & <Co>")\n'
    cli.write("lf/a.scene", source)
    cli.write("crlf/a.scene", source.replace("\n", "\r\n"))
    drawn = []
    for folder in ("lf", "crlf"):
        cli.ok("compile", f"{folder}/a.scene", "--emit", "svg", "--size", "320x240")
        svg = cli.files()[f"{folder}/a.svg"]
        assert not re.search(rb"[\r\n]", svg)
        drawn.append([image.attrib for image in ElementTree.fromstring(svg).findall("{*}image")])
    ids = [image["id"] for image in drawn[0]]
    assert drawn[0] == drawn[1]
    assert {"background", "sheep1-1", "sheep1-2", "shadows", "shadows.2"} <= set(ids)
    assert len(set(ids)) == len(ids)
    assert all(re.fullmatch(r"[a-z][\w.-]*", name) for name in ids)


@pytest.mark.slow
def test_one_picture_has_coco_labels_and_a_mask_that_agree(cli):
    cli.ok("compile", "--text", TEXT, "-o", "a.jpg", "--emit", "image,coco,masks")
    coco, ids = COCO("a.coco.json"), np.asarray(Image.open("a.masks.png"))
    assert coco.imgs[1]["file_name"] == "a.jpg"
    assert sorted(coco.cats[a["category_id"]]["name"] for a in coco.anns.values()) == ["cat", "chair", "dog"]
    for number, annotation in coco.anns.items():
        assert (coco.annToMask(annotation) == (ids == number)).all()
