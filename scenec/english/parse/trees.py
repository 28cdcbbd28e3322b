"""Universal Dependencies trees, laid over the words that the rest of the stage uses."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct, field

from scenec.base.records import replace
from scenec.english.parse.phrases import Phrase
from scenec.english.parse.words import Word

_LONGEST_GAP = 2000  # characters between two tokens


class Token(Struct, frozen=True):
    """One line of CoNLL-U. `head` counts from 1, and 0 is the root."""

    form: str
    upos: str
    head: int
    relation: str


class Tree(NamedTuple):
    tokens: list[Token]
    owners: list[Word | None]  # for each token


class Node(Struct, eq=False):
    word: Word
    upos: str
    relation: str  # without its subtype, except for "compound:prt"
    phrase: Phrase | None = None  # the noun phrase that the word is the head of
    parent: Node | None = None
    children: list[Node] = field(default_factory=list)

    def under(self, *relations: str) -> list[Node]:
        return [child for child in self.children if child.relation in relations]

    def hang_from(self, parent: Node | None, relation: str) -> None:
        if self.parent is not None:
            self.parent.children.remove(self)
        self.parent, self.relation = parent, relation
        if parent is not None:
            parent.children = sorted([*parent.children, self], key=lambda child: child.word.start)


def read_conllu(text: str) -> list[list[Token]]:
    """The tokens of each sentence of a CoNLL-U text."""
    sentences = []
    for block in text.strip().split("\n\n"):
        rows = (line.split("\t") for line in block.splitlines() if not line.startswith("#"))
        sentences.append([Token(row[1], row[3], int(row[6]), row[7]) for row in rows if row[0].isdigit()])
    return sentences


def spelt_out(words: list[Word]) -> tuple[str, list[int]]:
    """The words as running text, and where each starts in it. What was set aside between them is not there."""
    text: list[str] = []
    starts = []
    length = 0
    for word in words:
        is_joined = not text or word.text in (",", "n't") or word.text[0] == "'"
        text.append(("" if is_joined else " ") + ("," if word.text == "," else word.raw))
        starts.append(length + (not is_joined))
        length += len(text[-1])
    return "".join(text), starts


def aligned(sentences: list[list[Word]], trees: Sequence[Sequence[Token]]) -> list[Tree]:
    """One tree for each sentence, with the word that each token belongs to. Several may have been made of it."""
    words = [(word, index) for index, sentence in enumerate(sentences) for word in sentence]
    text, starts = spelt_out([word for word, _ in words])
    found, offset = [Tree([], []) for _ in sentences], 0
    for tokens in trees:
        owners: list[tuple[Word, int] | None] = []
        for token in tokens:
            start = _find(token.form, text, offset)
            owners.append(words[bisect_right(starts, start) - 1] if start >= 0 else None)
            offset = start + len(token.form) if start >= 0 else offset
        if first := next(filter(None, owners), None):
            tree = found[first[1]]
            before = len(tree.tokens)
            tree.tokens.extend(replace(token, head=token.head and token.head + before) for token in tokens)
            tree.owners.extend(owner[0] if owner and owner[1] == first[1] else None for owner in owners)
    return found


def _find(form: str, text: str, offset: int) -> int:
    """A token's offset in the text, or -1. Punctuation is not looked for: it may have been added."""
    if not any(character.isalnum() for character in form):
        return -1
    match = re.compile(re.escape(form), re.IGNORECASE).search(text, offset, offset + len(form) + _LONGEST_GAP)
    return match.start() if match else -1


def nodes_of(tree: Tree, phrases: dict[Word, Phrase]) -> list[Node] | None:
    """One node for each noun phrase and each other word; None if the tree tears a phrase apart.

    `phrases` gives the noun phrase that a word is in. Tokens that make one word here ("in front of") become one node.
    """
    tokens = tree.tokens
    owners = [word and (phrases[word].head if word in phrases else word) for word in tree.owners]
    heads = [token.head - 1 for token in tokens]
    relations = [t.relation if t.relation == "compound:prt" else t.relation.split(":")[0] for t in tokens]
    members: dict[Word, list[int]] = {}
    for index, word in enumerate(owners):
        if word is not None:
            members.setdefault(word, []).append(index)
    tops = {}
    for word, indices in members.items():
        outward = [i for i in indices if heads[i] not in indices] or indices[:1]
        if word in phrases and len(outward) > 1:
            return None
        is_preposition = len(indices) > 1 and word.tag == "PREP"
        tops[word] = _make_preposition(indices, outward[0], heads, relations) if is_preposition else outward[0]
    nodes = {word: Node(word, tokens[top].upos, relations[top], phrases.get(word)) for word, top in tops.items()}
    for word, node in nodes.items():
        if (parent := _owner_above(tops[word], heads, owners)) in nodes:
            node.parent = nodes[parent]
            node.parent.children.append(node)
    return list(nodes.values())


def _owner_above(index: int, heads: list[int], owners: list[Word | None]) -> Word | None:
    """The nearest other word above a token, past punctuation and whatever else is no word here."""
    above = heads[index]
    for _ in heads:
        if above < 0 or owners[above] not in (None, owners[index]):
            break
        above = heads[above]
    return owners[above] if above >= 0 and owners[above] is not owners[index] else None


def _make_preposition(indices: list[int], top: int, heads: list[int], relations: list[str]) -> int:
    """Make the tokens of "next to" one preposition on its noun, and return the token that stands for it.

    The tree hangs the noun from "next", so the noun takes that word's place.
    """
    last = indices[-1]
    noun = heads[last]
    if noun < 0 or noun in indices or relations[last] != "case":
        return top
    if heads[noun] in indices:
        inner = heads[noun]
        while heads[inner] in indices:
            inner = heads[inner]
        heads[noun] = heads[inner]
        relations[noun] = "obl" if relations[inner] in ("advmod", "amod", "xcomp", "acl") else relations[inner]
    for index, head in enumerate(heads):
        if head in indices and index not in indices:
            heads[index] = noun
    return last
