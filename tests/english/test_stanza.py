import os
import subprocess
import sys
from pathlib import Path

import pytest

from scenec import english
from scenec.base.sources import text_source
from scenec.english.parse.tree_converter import from_trees
from scenec.english.parse.trees import read_conllu
from scenec.english.reader import read_with

TREES = Path(__file__).with_name("trees.conllu").read_text().strip().split("\n\n")
# Fails at the first attempt to open a connection.
OFFLINE = """
import socket, sys
def refuse(*_): raise SystemExit("tried the network")
socket.socket.connect = socket.getaddrinfo = refuse
from scenec.apps.cli.main import main
sys.exit(main())
"""


@pytest.mark.parametrize("tree", TREES, ids=lambda tree: tree.splitlines()[0][9:])
def test_a_dependency_tree_means_what_the_built_in_parser_reads(tree):
    source = text_source("t.txt", tree.splitlines()[0].removeprefix("# text = "))
    scene, _ = read_with(lambda source, text: from_trees(text, read_conllu(tree)), source)
    assert scene.relations
    assert scene == english.to_scene(source)[0]


def test_without_the_extra_the_message_says_how_to_get_it(cli, monkeypatch):
    monkeypatch.setitem(sys.modules, "stanza", None)
    run = cli("compile", "--text", "a cat", "--parser", "stanza")
    assert run.status == 1
    assert "the stanza parser is not installed" in run.err


def offline_compile(models):
    arguments = "compile", "--text", "Two dogs are on a sofa.", "--parser", "stanza", "--emit", "graph", "-o", "a"
    environment = os.environ | {"STANZA_RESOURCES_DIR": str(models)}
    return subprocess.run([sys.executable, "-c", OFFLINE, *arguments], env=environment, capture_output=True, text=True)


@pytest.mark.shared
def test_a_real_pipeline_parses_with_no_network(cli, shared_data):
    run = offline_compile(shared_data / "stanza-small")
    assert run.returncode == 0, run.stderr
    assert cli.json("a")["relations"] == [{"subject": "dog1", "relation": "on", "object": "sofa1"}]


@pytest.mark.slow
def test_a_missing_model_names_the_command_that_gets_it(cli):
    run = offline_compile(cli.folder / "no models")
    assert run.returncode == 1
    assert "scenec model download" in run.stderr
