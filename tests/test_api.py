import pytest

import scenec
from scenec import Object, Ref, Relation, Scene


@pytest.mark.slow
def test_text_a_file_and_ir_give_one_picture(cli):
    cli.write("a.scene", "object cow1: cow\ncow1 on grass")
    scene = Scene((Object("cow1", "cow"), Relation(Ref("cow1"), "on", Ref("grass"))))
    results = [scenec.compile(source) for source in ("A cow on the grass.", "a.scene", cli.folder / "a.scene", scene)]
    assert len({result.emit("image") for result in results}) == 1
    assert list(cli.files()) == ["a.scene"]


def test_save_writes_what_the_command_line_writes(cli):
    cli.ok("compile", "--text", "A cow.", "-o", "cli.png", "--emit", "scene,image,layout", "--seed", 2)
    result = scenec.compile(text="A cow.", seed=2)
    for suffix in (".png", ".scene", ".layout.json"):
        result.save(f"api{suffix}")
        assert cli.files()[f"api{suffix}"] == cli.files()[f"cli{suffix}"]


def test_mistakes_raise_with_their_diagnostics():
    with pytest.raises(scenec.SceneError) as raised:
        scenec.compile("object a: cow\na on b\nc on a")
    assert [(d.span.line, d.span.column) for d in raised.value.diagnostics] == [(2, 6), (3, 1)]
