"""scenec pack import-models."""

import base64
import io
import json
from pathlib import Path

import numpy as np
import pytest
import trimesh
from PIL import Image

from scenec.assets.mesh import mesh_of
from scenec.assets.reader import Pack
from scenec.assets.records import SolidPart
from scenec.base import limits
from scenec.importers.models import sky, tidying
from scenec.importers.models.assembly import Piece
from scenec.importers.models.soup import area_vectors

QUAD = "v 0 0 0\nv 4 0 0\nv 4 2 0\nv 0 2 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nusemtl paper\nf 1/1 2/2 3/3 4/4\n"


@pytest.fixture(autouse=True)
def coarse(monkeypatch):
    monkeypatch.setattr(sky, "_DIRECTIONS", 12)
    monkeypatch.setattr("scenec.importers.models.scan._SAMPLES", 40_000)


def save(name, content):
    path = Path("mine", name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)


def png(top, bottom):
    image, file = Image.new("RGBA", (32, 32), top), io.BytesIO()
    image.paste(bottom, (0, 16, 32, 32))
    image.save(file, "PNG")
    return file.getvalue()


def gltf(material=None, **changes):
    """A square 1 m high, upright, whose texture's top is at its top."""
    points = np.array([(0, 0, 0), (1, 0, 0), (1, 1, 0), (0, 0, 0), (1, 1, 0), (0, 1, 0)], "<f4")
    data = points.tobytes() + (points[:, :2] * (1, -1) + (0, 1)).astype("<f4").tobytes()
    header = {
        "asset": {"version": "2.0"},
        "scenes": [{"nodes": [0]}],
        "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1}, "material": 0}]}],
        "materials": [material or {}],
        "buffers": [{"uri": "data:application/octet-stream;base64," + base64.b64encode(data).decode()}],
        "bufferViews": [{"buffer": 0, "byteLength": 72}, {"buffer": 0, "byteOffset": 72, "byteLength": 48}],
        "accessors": [{"bufferView": n, "componentType": 5126, "count": 6, "type": f"VEC{3 - n}"} for n in (0, 1)],
        "textures": [{"source": 0}],
    }
    return json.dumps(header | changes)


TEXTURED = {"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}


def imported(cli):
    result = cli.ok("pack", "import-models", "mine", "--out", "pack")
    return Pack(cli.folder / "pack"), result.out + result.err


def colour_at_top(solid):
    mesh = mesh_of(solid)
    texture = Image.open(solid.pack.folder / solid.texture_file(0))
    return texture.getpixel((3, int((0.1 + 0.8 * mesh.uvs[mesh.points[:, 1].argmax(), 1]) * texture.height)))


def test_a_glb_keeps_its_metres_and_vertex_colours_and_its_hollow_is_found(cli):
    bowl = trimesh.creation.revolve([(0, 0), (0.1, 0), (0.12, 0.1), (0.11, 0.1), (0.09, 0.01), (0, 0.01)], sections=24)
    bowl.visual.vertex_colors = (10, 30, 200, 255)
    scene = trimesh.Scene()
    scene.add_geometry(bowl, transform=trimesh.transformations.rotation_matrix(-np.pi / 2, (1, 0, 0), (5, 5, 5)))
    save("kitchen/Bowl_02.glb", scene.export(file_type="glb"))
    pack, said = imported(cli)
    solid = pack.solid("kitchen-bowl-02")
    record, (hollow,) = solid.record, solid.record.spaces
    assert (record.noun, record.attributes, record.size) == ("bowl", ("blue",), (0.24, 0.1, 0.24))
    assert mesh_of(solid).points.min(axis=0) == pytest.approx((-0.12, 0, -0.12), abs=0.001)
    assert (hollow.kind, hollow.seen, hollow.round) == ("hollow", "top", True)
    assert (hollow.low[1], *hollow.high[:2]) == pytest.approx((0.01, 0.1, 0.1), abs=0.012)
    assert "1 solid in pack" in said


def test_an_obj_as_windows_saves_it_takes_its_texture_and_the_size_of_its_noun(cli):
    text = f"# caf\xe9\nmtllib my sign.mtl  \n{QUAD}".replace("\n", "\r\n").replace("v 4", "v\t4")
    save("doors/a.obj", b"\xef\xbb\xbf" + text.encode("latin-1"))
    save("doors/my sign.mtl", "\ufeffnewmtl paper\r\n\tKd 0 0 0\r\n\tmap_Kd -s 1 1 1 ..\\maps\\two tone.png\r\n")
    save("maps/two tone.png", png("red", "blue"))
    door = imported(cli)[0].solid("doors-a")
    assert (door.record.noun, door.record.parts[0].color) == ("door", (1, 1, 1))
    assert door.record.size[1] == pytest.approx(2, abs=0.2)
    assert colour_at_top(door) == pytest.approx((255, 0, 0), abs=8)


def test_gltf_materials_and_nested_nodes(cli):
    nodes = [{"children": [1], "scale": [2, 2, 2]}, {"mesh": 0, "scale": [0.5, 0.25, 1]}]
    save("picture.gltf", gltf(TEXTURED, images=[{"uri": "two%20tone.png"}], nodes=nodes))
    save("two tone.png", png("red", "blue"))
    tinted = {"alphaMode": "BLEND", "pbrMetallicRoughness": {"baseColorFactor": [0.214, 0, 1, 0.3]}}
    save("window.gltf", gltf(tinted))
    save("sign.gltf", gltf(TEXTURED | {"alphaMode": "MASK"}, images=[{"uri": "half.png"}]))
    save("half.png", png((0, 0, 0, 0), "green"))
    pack = imported(cli)[0]
    assert pack.solid("picture").record.size[:2] == (1, 0.5)
    assert colour_at_top(pack.solid("picture")) == pytest.approx((255, 0, 0), abs=8)
    (glass,) = pack.solid("window").record.parts
    assert (*glass.color, glass.opacity) == pytest.approx((0.5, 0, 1, 0.3), abs=0.002)
    assert pack.solid("sign").record.size[:2] == pytest.approx((1, 0.5), abs=0.02)


def test_a_gltf_in_the_wrong_unit_is_given_its_usual_size_with_a_note(cli):
    save("red_chair/scene.gltf", gltf(nodes=[{"mesh": 0, "scale": [50, 90, 1]}]))
    pack, said = imported(cli)
    assert pack.solid("red-chair-scene").record.size[1] == 0.9
    assert [entry.id for entry in pack.solid_entries("chair")] == ["red-chair-scene"]
    assert "at 90 m high" in said


def test_a_sidecar_is_obeyed(cli):
    save("x.obj", "v 0 0 0\nv 4 0 0\nv 0 2 0\nv 0 0 1\nf 1 2 3\nf 1 2 4\nf 1 3 4\n")
    save("x.toml", 'category = "wedge"\nheight = "10 cm"\nup = "z"\nfront = "x"\nauthor = "Us"\nrecolour = false\n')
    wedge = imported(cli)[0].solid("x")
    record, points = wedge.record, mesh_of(wedge).points
    assert (record.noun, record.size, record.credit.author) == ("wedge", (0.2, 0.1, 0.4), "Us")
    assert points[points[:, 2].argmax()] == pytest.approx((-0.1, 0, 0.2), abs=0.001)
    assert not any(part.recolor for part in record.parts)


def test_a_mistake_in_a_sidecar_is_named_and_no_pack_is_made(cli):
    save("box.obj", QUAD)
    save("box.toml", 'front = "forward"')
    assert "'front' must be an axis" in cli("pack", "import-models", "mine", "--out", "pack").err
    assert not Path("pack").exists()


HUGE = [{"componentType": 5126, "count": 10**10, "type": "VEC3"}] * 2
BAD = {
    "empty": ("a.glb", b"", "damaged model"),
    "cut short": ("a.glb", trimesh.creation.box().export(file_type="glb")[:-90], "damaged model"),
    "not a model": ("a.gltf", "[1, 2]", "damaged model"),
    "no faces": ("a.obj", "v 0 0 0\n", "no faces"),
    "missing vertex": ("a.obj", "v 0 0 0\nf 1 2 9\n", "damaged model"),
    "not a number": ("a.obj", QUAD.replace("v 4 2", "v nan 2"), "damaged model"),
    "one point": ("a.obj", "v 1 1 1\nv 1 1 1\nv 1 1 1\nf 1 2 3\n", "damaged model"),
    "no buffer": ("a.gltf", gltf(buffers=[{"uri": "gone.bin"}]), ".bin file is missing"),
    "compressed": ("a.gltf", gltf(extensionsRequired=["KHR_draco_mesh_compression"]), "without Draco"),
    "huge": ("a.gltf", gltf(accessors=HUGE), "over 1,000,000 triangles"),
    "buffer outside": ("a.gltf", gltf(buffers=[{"uri": "../../secret.png"}]), "outside the imported folder"),
    "texture outside": ("a.gltf", gltf(TEXTURED, images=[{"uri": "..%2F../secret.png"}]), "outside the imported"),
    "materials outside": ("a.obj", f"mtllib ..\\..\\secret.png\n{QUAD}", "outside the imported folder"),
    "other format": ("a.fbx", "", "must be exported as glTF or OBJ"),
}


@pytest.mark.parametrize(("name", "content", "reason"), BAD.values(), ids=BAD)
def test_a_bad_model_is_left_out_with_its_reason(cli, name, content, reason):
    Path("secret.png").write_bytes(png("red", "red"))
    save(f"box/{name}", content)
    result = cli("pack", "import-models", "mine", "--out", "pack")
    assert reason in result.out + result.err
    assert "nothing could be imported" in result.err


def test_links_and_full_paths_bring_in_nothing_from_outside(cli):
    Path("secret.png").write_bytes(png("red", "red"))
    save("box.gltf", gltf(TEXTURED, images=[{"uri": str(Path("secret.png").resolve())}]))
    save("sign.gltf", gltf(TEXTURED, images=[{"uri": "link.png"}]))
    Path("mine/link.png").symlink_to(Path("secret.png").resolve())
    pack, said = imported(cli)
    assert (pack.solid("box").pictures, pack.solid("sign")) == (("solids/box.npz",), None)
    assert "is left out (no such file)" in said
    assert "sign.gltf: left out: model that needs a file outside" in said


def test_limits_count_every_copy_of_a_mesh_and_every_file(cli, monkeypatch):
    monkeypatch.setattr(limits, "MODEL_TRIANGLES", 5)
    monkeypatch.setattr(limits, "MODEL_BYTES", 1 << 20)
    save("box.gltf", gltf(nodes=[{"mesh": 0}] * 3, scenes=[{"nodes": [0, 1, 2]}]))
    save("sign.gltf", gltf(buffers=[{"uri": "big.bin"}]))
    save("big.bin", bytes(1 << 20))
    said = cli("pack", "import-models", "mine", "--out", "pack").err
    assert "over 5 triangles" in said
    assert "over 1 MB" in said


def test_a_heavy_mesh_is_thinned_with_its_shape_and_mapping_kept(monkeypatch):
    monkeypatch.setattr(tidying, "WANTED_TRIANGLES", 500)
    points = trimesh.creation.icosphere(4).triangles
    (thin,) = tidying.tidied([Piece(SolidPart("ball"), points, None, points[..., :2], Image.new("RGB", (4, 4)))])
    assert len(thin.points) <= 520
    assert np.linalg.norm(area_vectors(thin.points), axis=1).sum() == pytest.approx(4 * np.pi, rel=0.03)
    assert np.abs(thin.uvs - thin.points[..., :2]).mean() < 0.02


def test_solids_are_listed_drawn_struck_and_corrected_and_that_outlasts_an_import(cli):
    save("box.gltf", gltf({"pbrMetallicRoughness": {"baseColorFactor": [1, 0, 0, 1]}}))
    save("sign.gltf", gltf())
    imported(cli)
    assert "2 solids of 2 nouns" in cli.ok("pack", "list", "pack").out
    assert cli.ok("pack", "search", "red box", "--pack", "pack").out.split() == ["pack/box", "0.80", "box,", "red"]
    cli.ok("pack", "sheet", "pack", "-o", "sheet.png")
    red, green, _ = Image.open("sheet.png").convert("RGB").getpixel((88, 85))
    assert red > 2 * green
    cli.ok("pack", "strike", "pack/sign")
    cli.ok("pack", "correct", "pack/box", "noun=crate", "turn=40")
    assert "sidecar" in cli("pack", "correct", "pack/box", "height=2").err
    cli.write("pack/solids/notes.txt", "mine")
    pack = imported(cli)[0]
    assert (pack.solid_nouns, pack.solid("box").record.turn) == ({"crate"}, 40)
    assert Path("pack/solids/notes.txt").read_text() == "mine"


def test_a_scene_is_drawn_with_an_imported_solid(cli):
    save("gizmo.glb", trimesh.creation.box((0.8, 0.5, 0.6)).export(file_type="glb"))
    imported(cli)
    cli.write("a.scene", "object a: gizmo\n")
    cli.ok("compile", "a.scene", "--pack", "pack", "--emit", "layout")
    assert [item["asset"] for item in cli.json("a.layout.json")["objects"]] == ["pack/gizmo"]
