"""Credits name each licence's URL, and each format holds them as its own rules allow."""

import io
import json
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import ExifTags, Image

from scenec.assets.library import built_in_packs, starter_pack
from scenec.assets.licences import credit_text, licence_of, licence_urls
from scenec.assets.records import Credit
from scenec.outputs.labels import coco_head
from scenec.outputs.picture import encode

CC_BY = "https://creativecommons.org/licenses/by/3.0/"
GPL = "https://www.gnu.org/licenses/gpl-2.0.html"


def encoded(suffix, credits):
    return Image.open(io.BytesIO(encode(np.zeros((8, 8, 3), np.uint8), suffix, credits)))


def rights(image):
    return ElementTree.fromstring(image.info["xmp"]).findtext(".//{http://purl.org/dc/elements/1.1/}rights/*/*")


@pytest.mark.parametrize(
    ("name", "urls"),
    [
        ("CC-BY-3.0 AND GPL-2.0-or-later AND GPL-2.0", [CC_BY, GPL]),
        ("CC-BY-3.0-US", [f"{CC_BY}us/"]),
        ("CC BY-NC-SA 2.0", ["https://creativecommons.org/licenses/by-nc-sa/2.0/"]),
        ("Shop licence (https://example.org/terms)", ["https://example.org/terms"]),
        ("all rights reserved", []),
    ],
)
def test_licence_urls(name, urls):
    assert licence_urls(name) == urls


def test_every_built_in_licence_has_a_url():
    records = (path for pack in built_in_packs() for path in pack.folder.glob("*/*.json"))
    credits = filter(None, (json.loads(path.read_bytes()).get("credit") for path in records))
    names = {name for credit in credits for name in credit["licence"].split(" AND ")}
    assert len(names) > 5
    assert [name for name in names if not licence_urls(name)] == []


def test_tux_paints_stamps_may_be_used_under_later_versions_of_the_gpl():
    credits = [json.loads(path.read_bytes())["credit"] for path in starter_pack().folder.glob("cutouts/*.json")]
    assert {credit["licence"] for credit in credits if "Tux Paint" in credit["author"]} == {"GPL-2.0-or-later"}


def test_every_output_with_credits_gives_the_urls(cli):
    cli.write("a.scene", 'canvas 160 x 120\nobject cat1: cat (asset: "starter/cat-1")\n')
    cli.ok("compile", "a.scene", "--emit", "image,jpg,webp,ora,svg,credits,coco")
    cli.ok("generate", "a.scene", "--out-dir", "set", "--workers", 1)
    files = cli.files()
    for name in ("a.png", "a.jpg", "a.webp", "a.ora", "a.svg", "a.credits.txt", "set/credits.txt"):
        assert CC_BY.encode() in files[name], name
    for name in ("a.coco.json", "set/annotations.json"):
        (licence,) = cli.json(name)["licenses"]
        assert CC_BY in licence["urls"]
        assert licence["url"] == licence["urls"][0]


@pytest.mark.parametrize("name", ["CC-BY-3.0-US", "CC-BY-2.0 AND CC-BY-NC-2.0", "MIT", "Ours (https://example.org/t)"])
def test_importing_our_own_coco_file_keeps_every_licence(name):
    assert licence_of(coco_head({}, [name])["licenses"][0]).name == name


def test_an_unknown_licence_keeps_the_url_that_it_was_imported_with():
    licence = licence_of({"name": "Ours", "url": "https://example.org/t"}).name
    assert credit_text(Credit("A\nB\x00", licence, "a.jpg")) == "A B ; Ours (https://example.org/t); a.jpg"


@pytest.mark.parametrize("suffix", [".jpg", ".webp"])
def test_exif_holds_only_ascii_and_xmp_holds_any_credits(suffix):
    plain, accented = "a: Tom & <Co>\nb: Anna", "a: Fabien Chéreau; 写真"
    assert encoded(suffix, plain).getexif()[ExifTags.Base.Copyright] == rights(encoded(suffix, plain)) == plain
    assert ExifTags.Base.Copyright not in encoded(suffix, accented).getexif()
    assert rights(encoded(suffix, accented)) == accented


def test_credits_too_long_for_a_jpeg_segment_are_kept_whole():
    credits = "é & a long line\n" * 9000
    comments = [content for marker, content in encoded(".jpg", credits).applist if marker == "COM"]
    assert b"".join(comments).decode() == credits == rights(encoded(".webp", credits))
