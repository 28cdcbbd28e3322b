"""From dependency trees to the predicates that the built-in parser also makes.

The grammar still decides the phrases, with the tree's word classes as evidence. The tree then says what hangs from
what. A sentence whose tree tears a phrase apart, or makes no sense of one, is left to the grammar's sentence rules.
"""

from collections import deque
from collections.abc import Iterator, Sequence

from scenec.english.parse.attachment_rules import continues_of
from scenec.english.parse.chunker import chunks
from scenec.english.parse.clauses import parse
from scenec.english.parse.phrases import Complement, Phrase, Predicate, Sentence
from scenec.english.parse.tagger import tag_words
from scenec.english.parse.tree_repairs import is_sound, repaired
from scenec.english.parse.trees import Node, Token, Tree, aligned, nodes_of
from scenec.english.parse.vocabulary import BE, NEGATIONS, PLURAL_HELPERS
from scenec.english.parse.words import Text, Word

_CLAUSES = ("conj", "parataxis", "advcl", "xcomp", "ccomp")
_TAGS_OF_CLASS = {
    "NOUN": ("NOUN", "NOUNS", "NMOD"), "PROPN": ("NAME", "NOUN", "NOUNS", "NMOD"), "ADJ": ("MOD", "ADJ"),
    "VERB": ("VBASE", "VS", "VING", "VPAST", "MOD", "NAMED"), "ADP": ("PREP", "OF", "ADV"), "SCONJ": ("SUB",),
}  # fmt: skip


def from_trees(text: Text, trees: Sequence[Sequence[Token]]) -> list[Sentence]:
    """The sentences that the dependency trees of a text stand for."""
    return [_sentence(words, tree) for words, tree in zip(text.sentences, aligned(text.sentences, trees), strict=True)]


def _sentence(words: list[Word], tree: Tree) -> Sentence:
    likely = {word: _TAGS_OF_CLASS.get(token.upos, ()) for token, word in zip(*tree, strict=True) if word}
    tag_words(words, likely)
    found = chunks(words)
    phrases = {word: chunk.phrase for chunk in found if chunk.phrase for word in _words_of(chunk.phrase)}
    for earlier, word, later in zip(words, words[1:], words[2:], strict=False):
        if word not in phrases and word.tag in ("OF", "POSS", "") and phrases.get(earlier, word) is phrases.get(later):
            phrases[word] = phrases[later]
    nodes = nodes_of(tree, phrases)
    return _Converter(nodes).run() if nodes and is_sound(repaired(nodes)) else parse(found)


def _words_of(phrase: Phrase) -> Iterator[Word]:
    yield from (*phrase.words, *phrase.naming)
    for inner in (*phrase.of, *filter(None, [phrase.owner])):
        yield from _words_of(inner)


def _preposition(node: Node) -> Word | None:
    return next((child.word for child in reversed(node.under("case")) if child.word.tag == "PREP"), None)


class _Converter:
    def __init__(self, nodes: list[Node]) -> None:
        self.nodes = nodes
        self.sentence = Sentence()
        self.seen: set[Node] = set()
        # Clauses still to convert, each with the subjects that it has if it names none.
        self.waiting: deque[tuple[Node, list[Phrase]]] = deque((node, []) for node in nodes if node.parent is None)

    def run(self) -> Sentence:
        strays = (node for node in self.nodes if node.phrase)  # wherever it hangs, it is still a thing in the picture
        while self.waiting or (stray := next((node for node in strays if node not in self.seen), None)):
            node, subjects = self.waiting.popleft() if self.waiting else (stray or self.nodes[0], [])
            if node not in self.seen:
                self.clause(node, subjects)
        self.sentence.phrases.sort(key=lambda phrase: phrase.head.start)
        return self.sentence

    def clause(self, node: Node, inherited: list[Phrase]) -> None:
        if node.phrase and not node.under("cop") and not (_preposition(node) and inherited):
            self.phrases(node)
            return
        self.seen.add(node)
        predicate = self.predicate(node, inherited)
        if node.phrase:
            self.attach(predicate, node, inherited)
        else:
            adjectives = [child.word for child in node.under("amod", "compound", "advmod") if child.word.tag == "ADJ"]
            predicate.qualities += [*adjectives, node.word] if node.word.tag == "ADJ" else adjectives
            predicate.adverbs += [node.word] * (node.word.tag == "ADV")
            self.arguments(predicate, node, inherited)
        for child in node.under(*_CLAUSES):
            if not (node.phrase and child.phrase) or child.under("cop") or _preposition(child):
                controls = child.relation == "xcomp" and predicate.objects and child.word.tag.startswith("V")
                self.waiting.append((child, predicate.objects if controls else predicate.subjects))

    def predicate(self, node: Node, inherited: list[Phrase]) -> Predicate:
        """A new predicate for the node, with its subjects, verb, negation and adverbs."""
        own = [child for child in node.under("nsubj") if child.phrase]
        subjects = [phrase for child in own for phrase in self.phrases(child)] or inherited
        helpers = [child.word for child in node.under("aux", "cop")]
        verb = node.word if node.word.tag.startswith("V") else None
        is_finite = bool(node.under("nsubj")) or node.relation == "conj"
        predicate = Predicate(subjects, verb, is_finite=is_finite, after_be=any(word.text in BE for word in helpers))
        predicate.is_ongoing = any(word.text == "being" for word in helpers)
        predicate.has_plural_verb = any(word.text in PLURAL_HELPERS for word in helpers)
        floating = [child for other in (*own, *node.under("obj")) for child in other.children]
        for child in (*node.children, *floating):
            if child.word.text in NEGATIONS:
                predicate.negation = child.word
            elif child.word.tag == "ADV":
                predicate.adverbs.append(child.word)
        self.sentence.predicates.append(predicate)
        return predicate

    def arguments(self, predicate: Predicate, node: Node, inherited: list[Phrase]) -> None:
        """Give the predicate the node's objects and complements."""
        predicate.objects = [phrase for child in node.under("obj") if child.phrase for phrase in self.phrases(child)]
        if predicate.is_request and predicate.objects:  # "I want a cat on a mat"
            predicate = Predicate(predicate.objects)
            self.sentence.predicates.append(predicate)
        for child in (child for child in node.under("iobj") if child.phrase and predicate.verb):
            to = Word("to", "to", child.word.start, child.word.start)
            predicate.complements.append(Complement(to, self.phrases(child)))
        for child in node.under("obl", "nmod"):
            self.attach(predicate, child, inherited)
        has_gap = node.relation == "acl" and predicate.subjects is not inherited
        stranded = [child.word for child in node.children if child.upos == "ADP" and child.word.start > node.word.start]
        if has_gap and not predicate.objects and not predicate.complements:  # "the ball that he holds"
            if stranded:
                predicate.complements.append(Complement(stranded[-1], inherited))
            else:
                predicate.objects = inherited

    def attach(self, predicate: Predicate, node: Node, antecedent: list[Phrase]) -> None:
        """Add a noun to a predicate: after its preposition, or else as the object."""
        preposition = _preposition(node)
        if node.word.tag == "REL" and preposition:  # "on which"
            predicate.complements.append(Complement(preposition, antecedent))
        elif node.phrase and preposition:
            predicate.complements.append(Complement(preposition, self.phrases(node, predicate.subjects)))
        elif node.phrase:
            predicate.objects = self.phrases(node)

    def phrases(self, node: Node, subjects: list[Phrase] | None = None) -> list[Phrase]:
        """The noun phrase and those listed with it."""
        listed = [node]
        for member in listed:
            for child in member.under("conj"):
                if child.phrase and not child.under("cop") and not _preposition(child):
                    listed.append(child)
                else:
                    self.waiting.append((child, subjects or []))
        listed.sort(key=lambda member: member.word.start)
        self.seen.update(listed)
        phrases = self.joined(listed)
        # What follows the last of a list describes them all, unless each has its own: "a cat and a dog on a sofa".
        modifiers = [self.modifiers(member) for member in listed]
        for member, own in zip(listed, modifiers, strict=True):
            for child in own:
                is_after_all = child.word.start > listed[-1].word.start and not any(modifiers[1:-1])
                is_shared = (is_after_all and (member is listed[0] or not modifiers[0])) or member.phrase not in phrases
                self.waiting.append((child, phrases if is_shared or member.phrase is None else [member.phrase]))
        return phrases

    def joined(self, listed: list[Node]) -> list[Phrase]:
        """The phrases of a list. One that goes on an "of", as in "a bowl of apples and pears", joins that."""
        phrases: list[Phrase] = []
        for member in listed:
            assert member.phrase is not None
            if phrases:
                member.phrase.first_conjunct = phrases[0]
                member.phrase.conjunction = next((child.word.text for child in member.under("cc")), ",")
            (phrases[-1].of if phrases and continues_of(phrases[-1], member.phrase) else phrases).append(member.phrase)
        self.sentence.phrases += phrases
        return phrases

    def modifiers(self, node: Node) -> list[Node]:
        """The nodes not yet converted that say more of a noun."""
        clauses = [] if node.under("cop") else node.under(*(clause for clause in _CLAUSES if clause != "conj"))
        found = [*node.under("nmod", "acl", "obl", "amod", "advmod"), *clauses]
        return [
            child for child in found if child not in self.seen and child.word.tag and child.word.text not in NEGATIONS
        ]
