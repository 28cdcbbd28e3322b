import ast
from pathlib import Path

import pytest

import scenec
from scenec.knowledge import lexicon, relation_names
from scenec.knowledge.relations import RELATIONS

PACKAGE = Path(scenec.__file__).parent
FOLDERS = ["english", "check", "training", "importers/analysis", "importers/coco", "importers/vision", "apps/lsp"]


def test_each_relation_has_a_named_constant():
    constants = {value for name, value in vars(relation_names).items() if name.isupper() and isinstance(value, str)}
    assert constants == set(RELATIONS)


def strings_in(node):
    return {n.value for n in ast.walk(node) if isinstance(n, ast.Constant) and isinstance(n.value, str)}


def modules_of(folder):
    return {path.name: ast.parse(path.read_text(encoding="utf-8")) for path in (PACKAGE / folder).rglob("*.py")}


@pytest.mark.parametrize("folder", FOLDERS)
def test_code_names_no_class_or_region(folder):
    nouns = {*lexicon.COCO_CLASSES, *lexicon.REGIONS} - {"person", "orange"}  # these are also a kind and a colour
    named = {name: strings_in(module) & nouns for name, module in modules_of(folder).items()}
    assert named
    assert {name: found for name, found in named.items() if found} == {}


@pytest.mark.parametrize("folder", FOLDERS)
def test_code_compares_no_name_with_a_written_relation(folder):
    compared = [
        f"{name}: {ast.unparse(node)}"
        for name, module in modules_of(folder).items()
        for node in ast.walk(module)
        if isinstance(node, ast.Compare)
        and ast.unparse(node.left).endswith(("name", "relation"))
        and strings_in(node) & RELATIONS.keys()
    ]
    assert compared == []
