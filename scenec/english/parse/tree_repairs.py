"""Mending the mistakes that a parser trained on running text makes most in descriptions, by what the lexicon knows."""

from itertools import pairwise

from scenec.english.parse.trees import Node
from scenec.english.parse.vocabulary import POSSESSIVES, SINGULAR_DETERMINERS
from scenec.knowledge import lexicon, verbs
from scenec.knowledge.lexicon.inflection import verb_form
from scenec.knowledge.lexicon.nouns import is_everyday


def repaired(nodes: list[Node]) -> list[Node]:
    """The same nodes, with the usual mistakes mended in place."""
    for before, node in pairwise(nodes):
        _mend_verb_taken_for_noun(before, node)
    for node in nodes:
        _mend_side_taken_for_adverb(node)
        _mend_subject_taken_for_object(node)
        _mend_place_hung_on_clothes(node)
    return nodes


def _entry(node: Node) -> lexicon.Noun:
    return lexicon.noun(lexicon.singular(node.word.text))


def _mend_verb_taken_for_noun(before: Node, node: Node) -> None:
    """Make "a horse stands" and "a man walking" a noun and a verb, not a compound."""
    form = verb_form(node.word.text)
    if node.upos not in ("NOUN", "PROPN") or form is None or form[0] not in verbs.USUAL:
        return
    if before.parent is not node or before.relation != "compound" or is_everyday(f"{before.word.text} {form[0]}"):
        return
    one = any(child.word.text in SINGULAR_DETERMINERS for child in node.under("det"))
    if not (_entry(before).is_animate or (one and form[1] == "s") or not is_everyday(lexicon.singular(node.word.text))):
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


def _mend_side_taken_for_adverb(node: Node) -> None:
    """Make the side in "to her right" a noun, and the pronoun its owner."""
    owner = node.parent
    if node.word.text not in ("left", "right") or owner is None:
        return
    if owner.word.text not in POSSESSIVES or owner.word.end + 1 != node.word.start:
        return
    node.upos = "NOUN"
    node.hang_from(owner.parent, owner.relation)
    for child in list(owner.children):
        child.hang_from(node, child.relation)
    owner.hang_from(node, "nmod:poss")


def _mend_subject_taken_for_object(node: Node) -> None:
    """Start a clause at "a dog" in "a cat on a chair and a dog sitting on the floor"."""
    first = node.parent
    if (
        node.relation != "conj"
        or first is None
        or first.relation not in ("obl", "nmod", "obj")
        or not node.under("det")
    ):
        return
    if any(child.word.text in ("with", "between") for child in first.under("case")) and _entry(node).kind != "person":
        return
    living = _entry(node).is_animate and not _entry(first).is_animate
    placed = any(not child.under("case") or child.under("case")[-1].word.text != "of" for child in node.under("nmod"))
    if (
        node.under("acl")
        or (first.relation != "obj" and placed)
        or (living and _entry(first).kind in ("region", "furniture"))
    ):
        node.hang_from(None, "root")


def _mend_place_hung_on_clothes(node: Node) -> None:
    """Hang "near a bus" from the man, not the hat, in "a man in a hat near a bus"."""
    worn = node.parent
    if worn is None or worn.parent is None or node.relation not in ("nmod", "acl") or _entry(worn).kind != "clothing":
        return
    wearer = worn.parent
    prepositions = [child.word.text for child in node.under("case")]
    is_wearer = _entry(wearer).kind == "person" or wearer.word.text in verbs.FORMS_OF_WEAR
    places = (node.xpos == "VBG" or prepositions) and not {"with", "of"} & set(prepositions)
    if is_wearer and places and _entry(node).kind != "body part":
        node.hang_from(wearer, node.relation)
