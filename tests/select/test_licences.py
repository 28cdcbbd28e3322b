import json

import pytest
from toys import add_toy, compiled

from scenec import SceneError
from scenec.assets.licences import asks_only_credit
from scenec.assets.writer import write_index
from scenec.outputs.drawn import assets_used

GPL_DOG = 'background "white"; object a: dog (asset: "starter/dog-52")'


def licences(result):
    return {asset.record.credit.licence for asset in assets_used(result.placement)}


@pytest.mark.parametrize("name", ["CC0-1.0", "CC BY 4.0", "CC-BY-3.0-US AND MIT", "public domain", "own photo"])
def test_these_ask_only_for_credit(name):
    assert asks_only_credit(name)


@pytest.mark.parametrize("name", ["CC-BY-SA-4.0", "CC-BY-NC-2.0", "MIT AND GPL-2.0-or-later", "unknown licence"])
def test_these_ask_for_more(name):
    assert not asks_only_credit(name)


def test_by_default_even_variety_is_no_reason_for_copyleft():
    text = 'background "white"; object a: dog (count: 6)'
    assert all(map(asks_only_credit, licences(compiled(text))))
    assert compiled(text).notes == []


@pytest.mark.parametrize(("noun", "kind"), [("bear", "bear"), ("tie", "tie"), ("ball", "ball")])
def test_a_licence_is_no_reason_to_draw_another_kind(noun, kind):
    assert compiled(f"object a: {noun}").cast.actors[0].figure.asset.record.noun == kind


def test_a_picture_that_asks_for_more_says_so_in_a_note_that_strict_lets_pass():
    result = compiled(GPL_DOG, strict=True)
    assert licences(result) == {"GPL-2.0-or-later"}
    assert result.notes == [
        "starter/dog-52 (GPL-2.0-or-later) asks for more than credit; see --emit credits, or use --licence permissive"
    ]


def test_a_pin_does_not_get_past_the_rule():
    with pytest.raises(SceneError, match="dog-52"):
        licences(compiled(GPL_DOG, licence="permissive"))


def test_the_rule_holds_for_backgrounds():
    options = compiled("licence permissive; setting park; object a: box").cast.backdrop_options
    assert {asks_only_credit(option.backdrop.record.credit.licence) for option in options} == {True}


def test_a_named_pack_is_used_until_the_rule_forbids_it(toy_pack):
    add_toy(toy_pack, "gizmo-1", "gizmo", "red")
    path = toy_pack / "cutouts" / "gizmo-1.json"
    record = json.loads(path.read_text())
    path.write_text(json.dumps(record | {"credit": record["credit"] | {"licence": "CC-BY-NC-2.0"}}))
    write_index(toy_pack)
    assert "CC-BY-NC-2.0" in licences(compiled("object a: gizmo", packs=[toy_pack]))
    with pytest.raises(SceneError, match="every asset of 'gizmo' asks for more than credit"):
        licences(compiled("object a: gizmo", packs=[toy_pack], licence="permissive"))


def test_a_lock_keeps_its_asset_until_the_rule_forbids_it(cli, tmp_path):
    source = tmp_path / "a.scene"
    source.write_text(GPL_DOG.replace("; ", "\n"))
    cli("compile", source, "--emit", "layout")
    source.write_text('background "white"\nobject a: dog')
    assert "note: " in cli("compile", source, "--emit", "layout", "--strict").err
    assert "dog-52" in (tmp_path / "a.layout.json").read_text()
    assert "note: " not in cli("compile", source, "--emit", "layout", "--licence", "permissive").err
    assert "dog-52" not in (tmp_path / "a.layout.json").read_text()
