"""Universal Dependencies trees, laid over the words that the rest of the stage uses."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from scenec.english.parse.vocabulary import ALL_PREPOSITIONS
from scenec.english.parse.words import Word

_LONGEST_GAP = 2000  # characters between two tokens


@dataclass(frozen=True)
class Token:
    """One line of CoNLL-U. `head` counts from 1, and 0 is the root."""

    form: str
    upos: str
    xpos: str
    head: int
    relation: str


@dataclass(eq=False)
class Node:
    word: Word
    upos: str
    xpos: str
    relation: str  # without its subtype, except for "nmod:poss" and "compound:prt"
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
        sentences.append([Token(row[1], row[3], row[4], int(row[6]), row[7]) for row in rows if row[0].isdigit()])
    return sentences


def spelt_out(words: list[Word]) -> tuple[str, list[int]]:
    """The words as running text, and where each starts in it. What was set aside between them is not there."""
    text, starts = [], []
    length = 0
    for word in words:
        is_joined = not text or word.text in (",", "n't") or word.text[0] == "'"
        text.append(("" if is_joined else " ") + ("," if word.text == "," else word.raw))
        starts.append(length + (not is_joined))
        length += len(text[-1])
    return "".join(text), starts


def forests(words: list[Word], sentences: Sequence[Sequence[Token]]) -> Iterator[list[Node]]:
    """The nodes of each sentence, in order. Tokens that make one word here ("in front of") become one node."""
    text, starts = spelt_out(words)
    taken: set[Word] = set()
    offset = 0
    for tokens in sentences:
        owners: list[Word | None] = []
        for token in tokens:
            start = _find(token.form, text, offset)
            word = words[bisect_right(starts, start) - 1] if start >= 0 and words else None
            owners.append(word if word and word not in taken else None)
            offset = start + len(token.form) if start >= 0 else offset
        taken.update(word for word in owners if word)
        yield _merged(list(tokens), owners)


def _find(form: str, text: str, offset: int) -> int:
    """A token's offset in the text, or -1. Punctuation is not looked for: it may have been added."""
    if not any(character.isalnum() for character in form):
        return -1
    match = re.compile(re.escape(form), re.IGNORECASE).search(text, offset, offset + len(form) + _LONGEST_GAP)
    return match.start() if match else -1


def _merged(tokens: list[Token], owners: list[Word | None]) -> list[Node]:
    """One node for each word, from the tokens and the word that each belongs to."""
    heads = [token.head - 1 for token in tokens]
    relations = [
        t.relation if t.relation in ("nmod:poss", "compound:prt") else t.relation.split(":")[0] for t in tokens
    ]
    members: dict[Word, list[int]] = {}
    for index, word in enumerate(owners):
        if word is not None:
            members.setdefault(word, []).append(index)
    tops = {}
    for word, indices in members.items():
        tops[word] = next((i for i in indices if heads[i] not in indices), indices[0])
        if word.text in ("each other", "one another"):
            tokens[tops[word]] = replace(tokens[tops[word]], upos="PRON")
        elif len(indices) > 1 and word.text in ALL_PREPOSITIONS:
            tops[word] = _make_preposition(indices, tops[word], heads, relations)
    nodes = {word: Node(word, tokens[top].upos, tokens[top].xpos, relations[top]) for word, top in tops.items()}
    for word, node in nodes.items():
        above = heads[tops[word]]
        for _ in tokens:  # past punctuation and other tokens that are no words here
            if above < 0 or owners[above] not in (None, word):
                break
            above = heads[above]
        parent = owners[above] if above >= 0 else None
        if parent is not None and parent is not word:
            node.parent = nodes[parent]
            node.parent.children.append(node)
    return list(nodes.values())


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
