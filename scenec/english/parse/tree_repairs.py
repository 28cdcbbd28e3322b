"""Mending the mistakes that a parser trained on running text makes most in descriptions, by what the lexicon knows."""

from itertools import pairwise

from scenec.english.parse import vocabulary as v
from scenec.english.parse.trees import Node
from scenec.knowledge import lexicon, verbs
from scenec.knowledge.lexicon.inflection import verb_form
from scenec.knowledge.lexicon.nouns import is_everyday


def repaired(nodes: list[Node]) -> list[Node]:
    for before, node in pairwise(nodes):
        _verb_taken_for_noun(before, node)
    for node in nodes:
        _side_taken_for_adverb(node)
        _subject_taken_for_object(node)
        _place_taken_for_clothes(node)
    return nodes


def _kind(node: Node) -> str:
    return lexicon.noun(lexicon.singular(node.word.text)).kind


def _verb_taken_for_noun(before: Node, node: Node) -> None:
    """ "A horse stands" is no kind of stand, and "a man walking" no kind of walking."""
    form = verb_form(node.word.text)
    if node.upos not in ("NOUN", "PROPN") or form is None or form[0] not in verbs.USUAL:
        return
    if before.parent is not node or before.relation != "compound" or is_everyday(f"{before.word.text} {form[0]}"):
        return
    one = any(child.word.text in v.SINGULAR_DETERMINERS for child in node.under("det"))
    if not (
        _kind(before) in ("person", "animal")
        or (one and form[1] == "s")
        or not is_everyday(lexicon.singular(node.word.text))
    ):
        return
    for child in list(node.children):
        if child is not before and child.word.start < before.word.start:
            child.hang_from(before, child.relation)
    node.upos = "VERB"
    if node.under("cop") or before.under("case") or node.relation in ("obj", "nsubj"):
        before.hang_from(node.parent, node.relation)
        node.hang_from(before, "acl")
    else:
        before.relation = "nsubj"


def _side_taken_for_adverb(node: Node) -> None:
    """In "to her right" the side is the noun, and the pronoun its owner."""
    owner = node.parent
    if node.word.text not in ("left", "right") or owner is None:
        return
    if owner.word.text not in v.POSSESSIVES or owner.word.end + 1 != node.word.start:
        return
    node.upos = "NOUN"
    node.hang_from(owner.parent, owner.relation)
    for child in list(owner.children):
        child.hang_from(node, child.relation)
    owner.hang_from(node, "nmod:poss")


def _subject_taken_for_object(node: Node) -> None:
    """In "a cat on a chair and a dog sitting on the floor", the dog is listed with the cat, not with the chair."""
    first = node.parent
    if (
        node.relation != "conj"
        or first is None
        or first.relation not in ("obl", "nmod", "obj")
        or not node.under("det")
    ):
        return
    if any(child.word.text in ("with", "between") for child in first.under("case")) and _kind(node) != "person":
        return
    living = _kind(node) in ("person", "animal") and _kind(first) not in ("person", "animal")
    placed = any(not child.under("case") or child.under("case")[-1].word.text != "of" for child in node.under("nmod"))
    if (
        node.under("acl")
        or (first.relation != "obj" and placed)
        or (living and _kind(first) in ("region", "furniture"))
    ):
        node.hang_from(None, "root")


def _place_taken_for_clothes(node: Node) -> None:
    """In "a man in a hat near a bus" it is the man who is near the bus."""
    worn = node.parent
    if worn is None or worn.parent is None or node.relation not in ("nmod", "acl") or _kind(worn) != "clothing":
        return
    wearer = worn.parent
    prepositions = [child.word.text for child in node.under("case")]
    is_wearer = _kind(wearer) == "person" or wearer.word.text == "wearing"
    places = (node.xpos == "VBG" or prepositions) and not {"with", "of"} & set(prepositions)
    if is_wearer and places and _kind(node) != "body part":
        node.hang_from(wearer, node.relation)
