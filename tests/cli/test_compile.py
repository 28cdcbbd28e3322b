import subprocess
import sys

import pytest
from PIL import Image

COW = "A cow on the grass."


def test_english_gives_a_scene_a_lock_and_a_picture_with_credits(cli):
    cli.write("a.txt", COW)
    cli.ok("compile", "a.txt")
    assert sorted(cli.files()) == ["a.png", "a.scene", "a.scene.lock", "a.txt"]
    assert "cow1 on grass" in cli.text("a.scene")
    with Image.open("a.png") as picture:
        assert picture.size == (1024, 768)
        assert [line[:8] for line in picture.text["Copyright"].splitlines()] == ["starter/"] * 2


@pytest.mark.slow
def test_the_same_input_gives_the_same_bytes_in_another_process(cli, monkeypatch):
    cli.write("a.txt", "Three sheep are left of a cow. A dog is near the cow.")
    cli.ok("compile", "a.txt", "--out-dir", "one", "--emit", "scene,graph,layout,image")
    monkeypatch.setenv("PYTHONHASHSEED", "123")
    command = [
        sys.executable,
        "-m",
        "scenec",
        "compile",
        "a.txt",
        "--out-dir",
        "two",
        "--emit",
        "scene,graph,layout,image",
    ]
    subprocess.run(command, check=True, capture_output=True)
    files = cli.files()
    assert [files[f"two/{name[4:]}"] == files[name] for name in files if name.startswith("one/")] == [True] * 5


def test_the_scene_gives_the_same_picture_as_its_english_and_is_not_rewritten(cli):
    cli.ok("compile", "--text", COW, "-o", "a.png", "--seed", 7, "--size", "640x480")
    assert {"seed 7", "canvas 640 x 480"} <= set(cli.text("a.scene").splitlines())
    before = cli.files()
    for name in ("a.png", "a.scene.lock"):
        (cli.folder / name).unlink()
        cli.ok("compile", "a.scene")
        assert cli.files() == before


def test_text_is_named_after_its_first_words(cli):
    cli.ok("compile", "--text", "A cow / on the ../grass, near a sheep", "--emit", "scene")
    assert list(cli.files()) == ["a-cow-on-the-grass.scene"]


@pytest.mark.parametrize("text", [COW, "object cow1: cow\n"])
def test_standard_input_takes_either_language(cli, text):
    cli.ok("compile", "-", "-o", "out.graph.json", stdin=text)
    assert cli.json("out.graph.json")["objects"][0]["noun"] == "cow"


def test_the_graph_follows_the_contract(cli):
    lines = "setting park; region grass: lawn; object k: kitten (count: 3, black); object s: sofa; object z: zxqv"
    cli.write("a.scene", (lines + "; k[1..2] between s and z; z not on grass; no car").replace("; ", "\n"))
    cli.ok("compile", "a.scene", "--emit", "graph")
    graph = cli.json("a.graph.json")
    assert graph["objects"][0] == {"id": "k", "noun": "kitten", "category": "cat", "count": 3, "attributes": ["black"]}
    assert [item["category"] for item in graph["objects"] + graph["regions"]] == [
        "cat",
        "couch",
        "zxqv",
        "park",
        "grass",
    ]
    assert graph["relations"] == [
        {"subject": "k", "relation": "between", "object": "s", "subject_members": [1, 2], "second": "z"},
        {"subject": "z", "relation": "on", "object": "grass", "negated": True},
    ]
    assert graph["absent"] == ["car"]
    assert sorted(cli.files()) == ["a.graph.json", "a.scene"]


@pytest.mark.parametrize(
    "command",
    [
        "compile a.scene --emit graph",
        "compile b.txt --emit graph",
        "check a.scene",
        "fmt a.scene",
        "diff a.scene a.scene",
    ],
)
def test_light_commands_load_nothing_heavy(cli, command):
    cli.write("a.scene", "object cow1: cow\n")
    cli.write("b.txt", COW)
    heavy = "{'numpy', 'cv2', 'PIL', 'rich', 'pygls', 'nltk'} & set(sys.modules)"
    script = f"import sys; from scenec.apps.cli.main import main; print(main({command.split()}), {heavy})"
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout.endswith("0 set()\n")


@pytest.mark.slow
def test_a_plain_compile_loads_neither_the_describer_nor_xml(cli):
    cli.write("a.txt", COW)
    unused = "{'scenec.english.describe.sentences', 'xml.etree.ElementTree'} & set(sys.modules)"
    script = f"import sys; from scenec.apps.cli.main import main; print(main(['compile', 'a.txt']), {unused})"
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout.endswith("0 set()\n")


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: b"\xfe\xff" + text.encode("utf-16-be"),
        lambda text: text.encode("utf-16-le"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: text.replace("'s", "’s").replace(' "', " “").replace('" ', "” ").encode(),
        lambda text: text.replace(" ", "\xa0").encode(),
        lambda text: text.replace("é", "e\u0301").encode(),
    ],
)
@pytest.mark.parametrize(
    ("suffix", "text"),
    [
        (".txt", "The girl's dog is in a café.\nA cat is near it.\n"),
        (".scene", 'object é: dog\nobject b: cat\né "sees" b\n'),
    ],
)
@pytest.mark.mostly_slow
def test_text_saved_by_any_editor_reads_the_same(cli, save, suffix, text):
    cli.write(f"clean{suffix}", text)
    cli.write(f"saved{suffix}", save(text))
    cli.ok("compile", f"clean{suffix}", f"saved{suffix}", "--emit", "graph")
    assert cli.json("saved.graph.json") == cli.json("clean.graph.json")


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("a.txt", b"", "nothing"),
        ("a.scene", b"# nothing\n", "empty"),
        ("a.txt", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "binary"),
        ("a.scene", b"object a: caf\xe9", "UTF-8"),
        ("a.txt", b"a cat. " * 150_000, "1 MB"),
        ("a.scene", b"object a: cow (count: 501)", "limit is 500"),
        ("a.scene", b"object a: cow (count: 99999999999999999999)", "limit is 500"),
        ("a.scene", b"canvas 8193 x 100\nobject a: cow", "8192"),
        ("a.scene", b"no cat", "nothing to draw"),
        ("a.scene", b"object a: aardvark", "no pack has"),
        ("a.scene", b'use "farmyard"\nobject a: cow', "not installed"),
        ("a.scene", b'use "../.."\nobject a: cow', "inside the project"),
        ("a.scene", b"<<<<<<< HEAD\nobject a: cow\n=======\n>>>>>>> b\n", "merge-conflict"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_bad_input_gets_a_clear_error_and_writes_nothing(cli, name, content, words):
    cli.write(name, content)
    run = cli("compile", name)
    assert run.status == 1
    assert run.err.startswith(f"{name}:")
    assert words in run.err
    assert list(cli.files()) == [name]


def test_one_bad_input_does_not_stop_the_others(cli):
    cli.write("good.txt", COW)
    run = cli("compile", "missing.txt", "good.txt", "--emit", "graph")
    assert (run.status, "missing.txt:1:1: error: cannot read" in run.err) == (1, True)
    assert "good.graph.json" in cli.files()


def test_an_unwritable_folder_is_an_error(cli):
    cli.write("file", "")
    run = cli("compile", "--text", COW, "--out-dir", "file/sub")
    assert (run.status, "cannot write" in run.err, list(cli.files())) == (1, True, ["file"])


def test_an_error_points_into_the_english_and_the_scene_is_still_written(cli):
    cli.write("a.txt", "A cow.\nA aardvark is near it.")
    run = cli("compile", "a.txt")
    first, line, carets = run.err.splitlines()[:3]
    assert first.startswith("a.txt:2:")
    assert "aardvark" in line[carets.index("^") : len(carets)]
    assert (run.status, sorted(cli.files())) == (1, ["a.scene", "a.txt"])


def test_strict_makes_a_warning_an_error(cli):
    cli.write("a.scene", "object a: cow (pattern: checkered)")
    assert cli("compile", "a.scene", "--strict").status == 1
    assert list(cli.files()) == ["a.scene"]
    assert "warning" in cli.ok("compile", "a.scene").err


def test_two_inputs_with_one_output_name_are_refused(cli):
    cli.write("one/a.txt", COW)
    cli.write("two/a.txt", COW)
    assert cli("compile", "one/a.txt", "two/a.txt", "--out-dir", "out").status == 1
    assert not (cli.folder / "out").exists()
    cli.ok("compile", "one/a.txt", "two/a.txt", "--emit", "graph")


def test_a_picture_that_scenec_did_not_make_is_not_overwritten(cli):
    cli.write("a.scene", "object a: cow")
    Image.new("RGB", (8, 8)).save("a.png")
    photo = cli.files()["a.png"]
    assert "--force" in cli("compile", "a.scene").err
    assert cli.files()["a.png"] == photo
    cli.ok("compile", "a.scene", "--force")
    assert cli.files()["a.png"] != photo
    cli.ok("compile", "a.scene")


@pytest.mark.parametrize(
    "arguments",
    [
        "",
        "paint",
        "compile",
        "compile a b -o c.png",
        "compile a --emit gif",
        "compile a --size big",
        "compile a -o b.gif",
    ],
)
def test_wrong_usage_exits_2(cli, arguments):
    assert cli(*arguments.split()).status == 2


@pytest.mark.slow
def test_explain_shows_assets_energy_and_a_picture(cli):
    run = cli.ok("compile", "--text", "A cat on a chair.", "-o", "a.png", "--explain")
    for words in ("background: starter/", "cat1: starter/cat-", "on chair1", "occlusion", "relation"):
        assert words in run.out
    assert cli.files()["a.explain.png"] != cli.files()["a.png"]


def test_a_lock_that_links_out_of_the_project_is_not_read(cli, tmp_path):
    (tmp_path / "secret").write_text("hunter2")
    cli.write("a.scene", "object a: cow")
    (cli.folder / "a.scene.lock").symlink_to(tmp_path / "secret")
    run = cli("compile", "a.scene")
    assert (run.status, "out of the project" in run.err, "hunter2" in run.err) == (1, True, False)
