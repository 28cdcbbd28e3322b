import os
import subprocess
import sys
from pathlib import Path

import pytest

from scenec import english
from scenec.base.sources import text_source
from scenec.english.parse.tree_converter import from_trees
from scenec.english.parse.trees import Token, read_conllu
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


def read_with_tree(*rows):
    """The scene of a sentence whose tree is given as "form class head relation" for each word."""
    tokens = [Token(form, upos, int(head), relation) for form, upos, head, relation in map(str.split, rows)]
    source = text_source("t.txt", " ".join(token.form for token in tokens))
    return read_with(lambda source, text: from_trees(text, [tokens]), source)[0]


def test_a_tree_that_tears_a_phrase_apart_is_not_used():
    scene = read_with_tree("A DET 2 det", "teddy NOUN 3 nsubj", "bear VERB 0 root", "sits NOUN 3 obj")
    assert [thing.noun for thing in scene.objects] == ["teddy bear"]


@pytest.mark.parametrize(("link", "subject"), [("3 obl", "cat1"), ("6 nmod", "box1")])
def test_a_sound_tree_decides_where_a_phrase_hangs(link, subject):
    start = "A DET 2 det", "cat NOUN 3 nsubj", "sleeps VERB 0 root", "near ADP 6 case", "a DET 6 det", "box NOUN 3 obl"
    scene = read_with_tree(*start, "on ADP 9 case", "a DET 9 det", f"bed NOUN {link}")
    assert [relation.subject.id for relation in scene.relations if relation.object.id == "bed1"] == [subject]


def test_the_verbs_roles_overrule_the_tree():
    start = "Joy NOUN 2 nsubj", "pushes VERB 0 root", "a DET 4 det", "baby NOUN 2 obj"
    scene = read_with_tree(*start, "in ADP 7 case", "a DET 7 det", "pram NOUN 2 obl")
    assert {(r.subject.id, r.object.id) for r in scene.relations} == {("woman1", "baby1"), ("baby1", "pram1")}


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
