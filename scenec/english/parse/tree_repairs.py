"""Mending the mistakes that a parser trained on running text makes most in descriptions, and finding the hopeless."""

from itertools import pairwise

from scenec.english.parse.trees import Node
from scenec.english.parse.vocabulary import BE, RELATIVES
from scenec.knowledge import verbs

_ROLES_OF_A_PHRASE = frozenset({"nsubj", "obj", "iobj", "obl", "nmod", "conj", "root", "acl", "xcomp", "advcl"})
_ROLES_OF_A_VERB = frozenset({"root", "conj", "acl", "advcl", "xcomp", "ccomp", "parataxis"})


def repaired(nodes: list[Node]) -> list[Node]:
    """The same nodes, with the usual mistakes mended in place."""
    for node in nodes:
        _mend_subject_taken_for_object(node)
        _mend_place_hung_on_clothes(node)
    return nodes


def is_sound(nodes: list[Node]) -> bool:
    """Whether the tree gives each phrase, verb and preposition of the grammar a part that it can play."""
    tagged = [node for node in nodes if node.word.tag]
    if any(_may_open_a_clause(node, following) for node, following in pairwise(tagged)):
        return False
    pairs = pairwise(tagged)
    return all(_are_tied(first, second) for first, second in pairs if second.phrase) and all(
        map(_can_play_its_part, nodes)
    )


def _may_open_a_clause(node: Node, following: Node) -> bool:
    """Whether a phrase listed as one more object is likelier a subject: "on the chair and Anna on the floor"."""
    first = node.parent
    if not (node.phrase and node.relation == "conj" and first and first.phrase):
        return False
    is_object = first.relation == "obj" or bool(first.under("case"))
    is_unlike = node.phrase.is_animate != first.phrase.is_animate or node.phrase.head.tag == "ONE"
    return is_object and is_unlike and (following.word.tag == "PREP" or following.word.tag.startswith("V"))


def _are_tied(first: Node, phrase: Node) -> bool:
    """Whether a noun phrase hangs together with the preposition, verb or other phrase just before it."""
    if first.word.tag == "PREP":
        return first.parent is phrase
    if first.word.tag.startswith("V"):
        return phrase.parent is first and phrase.relation in ("obj", "iobj")
    return first.phrase is None or first.relation == "iobj"


def _can_play_its_part(node: Node) -> bool:
    subjects, objects = node.under("nsubj"), node.under("obj")
    if len(subjects) > 1 or len(objects) > 1 or node.word.text in RELATIVES - {"that", "which", "who"}:
        return False
    if node.phrase:
        is_predicate = bool(node.under("cop")) or not subjects
        has_place = node.relation not in ("obl", "nmod") or bool(node.under("case"))
        return node.relation in _ROLES_OF_A_PHRASE and is_predicate and has_place and not objects
    if node.word.tag.startswith("V"):
        lacks_subject = node.relation == "root" and not subjects
        is_fronted = any(subject.word.start > node.word.start for subject in subjects)
        return node.upos == "VERB" and node.relation in _ROLES_OF_A_VERB and not (lacks_subject or is_fronted)
    if node.word.tag == "ADJ":
        return bool(node.under("cop")) or node.relation in ("conj", "xcomp", "amod", "advmod")
    return not node.children or node.word.text in BE


def _mend_subject_taken_for_object(node: Node) -> None:
    """Start a clause at "a dog" in "a cat on a chair and a dog sitting on the floor", or list it with the cat."""
    first = node.parent
    if not (node.phrase and first and first.phrase and node.relation == "conj" and node.phrase.words[0].tag == "DET"):
        return
    entry, earlier = node.phrase.entry, first.phrase.entry
    is_listed = any(child.word.text in ("with", "between") for child in first.under("case")) and entry.kind != "person"
    if first.relation not in ("obl", "nmod", "obj") or is_listed:
        return
    is_living = entry.is_animate and earlier.kind in ("region", "furniture")
    if node.under("acl") or (first.relation != "obj" and node.under("nmod")) or is_living:
        host = first.parent if first.parent and first.parent.relation == "nsubj" else None
        node.hang_from(host, "conj" if host else "root")


def _mend_place_hung_on_clothes(node: Node) -> None:
    """Hang "near a bus" from the man, not the hat, in "a man in a hat near a bus"."""
    worn = node.parent
    if not (worn and worn.parent and worn.phrase and worn.phrase.entry.kind == "clothing"):
        return
    wearer, prepositions = worn.parent, {child.word.text for child in node.under("case")}
    is_wearer = (wearer.phrase and wearer.phrase.entry.kind == "person") or wearer.word.text in verbs.FORMS_OF_WEAR
    places = (
        node.relation in ("nmod", "acl") and (node.word.tag == "VING" or prepositions) and "with" not in prepositions
    )
    if is_wearer and places and not (node.phrase and node.phrase.entry.kind == "body part"):
        node.hang_from(wearer, node.relation)
