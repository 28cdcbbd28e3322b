import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from scenec.knowledge import lexicon

ROOT = Path(__file__).parents[1]
EXAMPLES = sorted(path for path in (ROOT / "examples").iterdir() if path.suffix in (".txt", ".scene"))
# What compiling an example has left beside it is no example.
EXAMPLES = [path for path in EXAMPLES if path.suffix == ".txt" or not path.with_suffix(".txt").exists()]


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda path: path.name)
@pytest.mark.mostly_slow
def test_an_example_compiles_with_no_warning_and_draws_each_thing(cli, example):
    shutil.copy(example, cli.folder)
    style = ("--style", "clipart") * (example.stem == "birthday")
    cli.ok("compile", example.name, "--strict", "--emit", "scene,graph,layout,image", *style)
    cli.ok("fmt", "--check", f"{example.stem}.scene")
    cli.ok("check", "--up-to-date", example.name)
    said, layout = cli.json(f"{example.stem}.graph.json")["objects"], cli.json(f"{example.stem}.layout.json")
    apart = (thing for thing in said if lexicon.noun(thing["noun"]).kind != "clothing")  # a figure has its clothes on
    assert {thing["noun"] for thing in apart} <= {item["noun"] for item in layout["objects"] + layout["regions"]}


PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize(
    "text", [text for page in PAGES for text in re.findall(r"```scene\n(.*?)```", page.read_text("utf-8"), re.DOTALL)]
)
@pytest.mark.mostly_slow
def test_the_scenes_in_the_docs_compile(cli, text):
    cli.write("a.scene", text)
    cli.ok("compile", "a.scene", "--emit", "layout")
    assert cli.json("a.layout.json")["objects"]


def test_the_links_in_the_docs_lead_to_files():
    links = [(page, link) for page in PAGES for link in re.findall(r"\]\((?!http)([^)#]+)", page.read_text("utf-8"))]
    assert links
    assert [link for page, link in links if not (page.parent / link).exists()] == []


@pytest.mark.slow
@pytest.mark.parametrize("way", ["wheel", "git"])
def test_an_installed_copy_works_from_any_folder(tmp_path, way):
    def run(*command):
        subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)

    source = f"git+{ROOT.as_uri()}"
    if way == "wheel":
        run(sys.executable, "-m", "build", "--wheel", "--outdir", tmp_path, ROOT)
        (source,) = tmp_path.glob("*.whl")
    run(sys.executable, "-m", "venv", "env")
    run(tmp_path / "env/bin/pip", "install", source)
    for style in ("photo", "clipart"):
        run(
            tmp_path / "env/bin/scenec",
            "compile",
            "--text",
            "A cat on a chair.",
            "--style",
            style,
            "-o",
            f"{style}.png",
        )
        assert (tmp_path / f"{style}.png").stat().st_size > 10_000


@pytest.mark.slow
def test_the_readmes_books_compile_with_no_warning(cli):
    shutil.copytree(ROOT / "examples" / "books", cli.folder / "examples" / "books")
    commands = re.findall(r"scenec (compile examples/books/(\S+)\.\w+ .*)", PAGES[0].read_text("utf-8"))
    assert len(commands) == 3
    for command, name in commands:
        cli.ok(*command.split(), "--strict", "--dpi", "50")
        assert (cli.folder / "examples" / "books" / f"{name}.pdf").read_bytes().startswith(b"%PDF")
