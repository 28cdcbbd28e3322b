import ast
import re
from pathlib import Path

import pytest

import scenec
from scenec.knowledge import lexicon, relation_names
from scenec.knowledge.relations import RELATIONS

PACKAGE = Path(scenec.__file__).parent
FOLDERS = ["english", "check", "training", "importers/analysis", "importers/coco", "importers/vision", "apps/lsp"]
CONSTANTS = {name for name, value in vars(relation_names).items() if name.isupper() and isinstance(value, str)}
SUSPECT = re.compile(r"relation_names|(name|relation) (==|!=|in|not in) [({\[]?\"")  # spares parsing the other files
WORD_CONSTANT = re.compile(r"\b(?:noun|lemma|verb) (?:==|!=) (?:idioms|verbs|kinship|amounts|framing)\.[A-Z_]+")
WRITTEN_WORD = re.compile(r"""\b(?:noun|lemma|verb|category|noun\.word) (?:==|!=|in|not in) [({\[]?(?:"", )?"\w.*""")


def test_each_relation_has_a_named_constant():
    assert {vars(relation_names)[name] for name in CONSTANTS} == set(RELATIONS)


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


def names_a_relation(node, constants):
    """Whether the expression is a relation's constant, or a tuple or set with one."""
    if isinstance(node, ast.Tuple | ast.Set | ast.List):
        return any(names_a_relation(member, constants) for member in node.elts)
    module, _, name = ast.unparse(node).rpartition(".")
    return name in CONSTANTS and (module in ("rel", "relation_names") if module else name in constants)


def comparisons_of_relations(source):
    """The comparisons with a relation's constant, or of a name with a written relation."""
    nodes = list(ast.walk(ast.parse(source)))
    imports = (node for node in nodes if isinstance(node, ast.ImportFrom) and node.module == relation_names.__name__)
    constants = {alias.name for node in imports for alias in node.names}
    found = [node for node in nodes if isinstance(node, ast.MatchValue) and names_a_relation(node.value, constants)]
    for node in (node for node in nodes if isinstance(node, ast.Compare)):
        is_written = ast.unparse(node.left).endswith(("name", "relation")) and strings_in(node) & RELATIONS.keys()
        if is_written or any(names_a_relation(side, constants) for side in (node.left, *node.comparators)):
            found.append(node)
    return [ast.unparse(node) for node in found]


@pytest.mark.parametrize(
    "source",
    [
        "fact.name == rel.ON",
        "link not in (rel.NEAR, other)",
        "line.name != 'left of'",
        "from scenec.knowledge.relation_names import HAS\nHAS == word",
        "match word:\n case rel.IN: pass",
    ],
)
def test_a_comparison_of_relation_names_is_found(source):
    assert comparisons_of_relations(source)


def sources_outside(excluded):
    paths = (path for path in PACKAGE.rglob("*.py") if not path.is_relative_to(PACKAGE / excluded))
    return {str(path.relative_to(PACKAGE)): path.read_text(encoding="utf-8") for path in paths}


def test_only_the_table_of_relations_compares_their_names():
    suspects = {name: text for name, text in sources_outside("knowledge/relations.py").items() if SUSPECT.search(text)}
    assert suspects
    suspects = {name: text for name, text in suspects.items() if not name.startswith("stage")}  # "between" is an anchor
    assert {name: found for name, text in suspects.items() if (found := comparisons_of_relations(text))} == {}


def test_only_knowledge_compares_a_noun_or_verb_with_a_written_one():
    assert WRITTEN_WORD.search('if predicate.lemma in ("kick", "throw"):')
    assert WORD_CONSTANT.search("if thing.noun == idioms.WALL:")
    sources = sources_outside("knowledge").items()
    found = {name: WRITTEN_WORD.findall(text) + WORD_CONSTANT.findall(text) for name, text in sources}
    assert {name: words for name, words in found.items() if words} == {}
