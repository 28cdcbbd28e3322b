"""From dependency trees to the phrases and predicates that the built-in parser also makes."""

from collections import deque
from collections.abc import Sequence

from scenec.english.parse.phrases import DEEPEST_NESTING, Complement, Phrase, Predicate, Sentence
from scenec.english.parse.quantities import is_quantity, ordinal
from scenec.english.parse.tag_costs import VERB_TAGS, is_known
from scenec.english.parse.tree_repairs import repaired
from scenec.english.parse.trees import Node, Token, forests
from scenec.english.parse.vocabulary import (
    ALL_PREPOSITIONS,
    BE,
    CONJUNCTIONS,
    DETERMINERS,
    ELIDED_HEADS,
    NEGATIONS,
    PLACE_ADVERBS,
    POSSESSIVES,
    PRONOUNS,
    RELATIVES,
    SOFTENERS,
)
from scenec.english.parse.words import Text, Word
from scenec.knowledge import lexicon, verbs
from scenec.knowledge.amounts import GROUPS
from scenec.knowledge.first_names import FIRST_NAMES
from scenec.knowledge.lexicon.attributes import is_attribute
from scenec.knowledge.lexicon.inflection import verb_form
from scenec.knowledge.lexicon.nouns import is_everyday

_BEFORE_NOUN = ("det", "nummod", "amod", "compound", "flat")
_NOUNS = ("NOUN", "PROPN", "PRON", "NUM", "DET", "X")
_ADVERBS = PLACE_ADVERBS | SOFTENERS | {"each", "apiece", "away", "forward", "on", "off"}
_CLAUSES = ("conj", "parataxis", "advcl", "xcomp", "ccomp", "list", "dep", "appos", "csubj", "vocative", "discourse")


def from_trees(text: Text, trees: Sequence[Sequence[Token]]) -> list[Sentence]:
    """The sentences that the dependency trees of a text stand for."""
    return [_Converter(repaired(nodes)).run() for nodes in forests(text.words, trees)]


def _is_verb(node: Node) -> bool:
    """Whether the node is a verb. A word with an article is not, whatever the tagger took it for."""
    has_article = any(child.word.text in ("a", "an", "the") for child in node.under("det"))
    return (
        node.upos in ("VERB", "AUX")
        and not (has_article or node.word.is_name)
        and (verb_form(node.word.text) is not None or node.word.text in BE)
    )


def _is_noun(node: Node) -> bool:
    text = node.word.text
    if _is_verb(node) or text == "there":
        return False
    if node.under("det", "nummod", "nmod:poss") or text in ELIDED_HEADS or node.word.is_name:
        return True
    return (node.upos in _NOUNS and not (is_attribute(text) and node.under("cop"))) or (
        is_everyday(lexicon.singular(text)) and not is_attribute(text)
    )


def _preposition(node: Node) -> Word | None:
    cases = [child.word for child in node.under("case") if child.word.text in ALL_PREPOSITIONS]
    return cases[-1] if cases else None


def _head_tag(node: Node) -> str:
    word = node.word
    bare = not node.under("det")
    if word.is_name:
        return "NAME"
    if word.text in PRONOUNS or word.text in POSSESSIVES:
        return "PRON"
    if word.text in ELIDED_HEADS or (is_quantity(word.text) and word.text not in GROUPS) or ordinal(word.text):
        return "ONE"
    is_name = word.text in FIRST_NAMES or (word.raw.istitle() and not is_known(word.text))
    if bare and is_name and (node.upos == "PROPN" or not is_everyday(word.text)):
        return "NAME"
    return "NOUNS" if node.xpos in ("NNS", "NNPS") or lexicon.singular(word.text) != word.text else "NOUN"


def _verb_tag(node: Node) -> str:
    form = verb_form(node.word.text)
    if form and form[1] == "base" and node.xpos in ("VBD", "VBN"):  # "put", "set"
        return "VPAST"
    return VERB_TAGS[form[1] if form else "base"]


class _Converter:
    def __init__(self, nodes: list[Node]) -> None:
        self.nodes = nodes
        self.sentence = Sentence()
        self.seen: set[Node] = set()
        # Clauses still to convert, each with the subjects that it has if it names none.
        self.waiting: deque[tuple[Node, list[Phrase]]] = deque((node, []) for node in nodes if node.parent is None)

    def run(self) -> Sentence:
        # A noun that hangs from something odd is still a thing in the picture.
        strays = (node for node in self.nodes if node.upos in ("NOUN", "PROPN") and node.relation != "compound")
        while self.waiting or (stray := next((node for node in strays if node not in self.seen), None)):
            node, subjects = self.waiting.popleft() if self.waiting else (stray or self.nodes[0], [])
            if node not in self.seen:
                self.clause(node, subjects)
        self.sentence.phrases.sort(key=lambda phrase: phrase.head.start)
        return self.sentence

    def clause(self, node: Node, inherited: list[Phrase]) -> None:
        is_predicate = bool(node.under("cop", "nsubj")) or _is_verb(node) or not _is_noun(node)
        if not is_predicate and not (_preposition(node) and inherited):
            phrases = self.phrases(node)
            if node.relation == "appos" and inherited and "NAME" in (phrases[0].head.tag, inherited[-1].head.tag):
                self.sentence.predicates.append(Predicate(inherited[-1:], objects=phrases))
            return
        self.seen.add(node)
        predicate = self.predicate(node, inherited)
        if _is_noun(node):
            self.attach(predicate, node, inherited)
        elif not _is_verb(node):
            self.qualify(predicate, node)
        if not _is_noun(node):
            self.arguments(predicate, node, inherited)
        for child in node.under(*_CLAUSES):
            if not _is_noun(node) or child.under("cop", "nsubj") or not _is_noun(child) or _preposition(child):
                controls = child.relation == "xcomp" and predicate.objects and _is_verb(child)
                self.waiting.append((child, predicate.objects if controls else predicate.subjects))

    def predicate(self, node: Node, inherited: list[Phrase]) -> Predicate:
        """A new predicate for the node, with its subjects, verb, negation and adverbs."""
        own = [child for child in node.under("nsubj") if child.word.text not in RELATIVES or node.relation != "acl"]
        subjects = [phrase for child in own for phrase in self.phrases(child)] or inherited
        helpers = [child.word for child in node.under("aux", "cop")]
        for helper in helpers:
            helper.tag = "AUX"
        verb = node.word if _is_verb(node) and node.word.text not in BE else None
        if verb is not None:
            verb.tag = _verb_tag(node)
        predicate = Predicate(subjects, verb, is_finite=node.xpos == "VBD", after_be=any(h.text in BE for h in helpers))
        predicate.opens_sentence = node is self.nodes[0]
        floating = [child for subject in own for child in subject.under("det", "advmod")]
        for child in node.under("advmod", "compound:prt", "dep", "det") + floating:
            if child.word.text in NEGATIONS:
                predicate.negation = child.word
            elif child.word.text in _ADVERBS and child.relation != "det":
                predicate.adverbs.append(child.word)
                self.waiting.extend((grandchild, subjects) for grandchild in child.under("obl", "nmod"))
        self.sentence.predicates.append(predicate)
        return predicate

    def qualify(self, predicate: Predicate, node: Node) -> None:
        modifiers = [child.word for child in node.under("amod", "compound", "advmod") if is_attribute(child.word.text)]
        if node.word.is_content and node.word.text not in PLACE_ADVERBS:
            predicate.qualities += [*modifiers, node.word]
        elif node.word.text in PLACE_ADVERBS:
            predicate.adverbs.append(node.word)

    def arguments(self, predicate: Predicate, node: Node, inherited: list[Phrase]) -> None:
        """Give the predicate the node's objects and complements."""
        objects = [child for child in node.under("obj") if child.word.text not in RELATIVES]
        predicate.objects = [phrase for child in objects for phrase in self.phrases(child)]
        is_prompt = not predicate.subjects and predicate.lemma in verbs.PROMPTS
        if (is_prompt or predicate.is_request) and predicate.objects:  # "draw a cat on a mat"
            predicate = Predicate(predicate.objects)
            self.sentence.predicates.append(predicate)
        for child in node.under("iobj") if predicate.verb else ():
            recipients = self.phrases(child)
            predicate.complements.append(Complement(Word("to", "to", child.word.start, child.word.start), recipients))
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
        if node.word.text in RELATIVES and preposition:  # "on which"
            predicate.complements.append(Complement(preposition, antecedent))
        elif not _is_noun(node):
            self.waiting.append((node, predicate.subjects))
        elif preposition:
            predicate.complements.append(Complement(preposition, self.phrases(node, subjects=predicate.subjects)))
        else:
            phrases = self.phrases(node)
            if not predicate.objects and (predicate.verb is None or phrases[0].entry.kind != "abstract"):
                predicate.objects = phrases

    def phrases(self, node: Node, depth: int = 0, subjects: list[Phrase] | None = None) -> list[Phrase]:
        """The noun and those listed with it. Nested ones, whose depth is above 0, are left to their phrase."""
        listed = [node]
        for member in listed:
            for child in member.under("conj"):
                if _is_noun(child) and not child.under("cop", "nsubj") and not _preposition(child):
                    listed.append(child)
                else:
                    self.waiting.append((child, subjects or []))
        listed.sort(key=lambda member: member.word.start)
        phrases = [self.phrase(member, depth) for member in listed]
        for member, phrase in zip(listed[1:], phrases[1:], strict=True):
            phrase.first_conjunct = phrases[0]
            phrase.conjunction = next((child.word.text for child in member.under("cc")), ",")
        if depth == 0:
            self.sentence.phrases += phrases
        # What follows the last of a list describes them all, unless each has its own: "a cat and a dog on a sofa".
        modifiers = [self.modifiers(member) for member in listed]
        for member, phrase, own in zip(listed, phrases, modifiers, strict=True):
            for child in own:
                shared = (
                    child.word.start > listed[-1].word.start
                    and not any(modifiers[1:-1])
                    and (member is listed[0] or not modifiers[0])
                )
                self.waiting.append((child, phrases if shared else [phrase]))
        return phrases

    def modifiers(self, node: Node) -> list[Node]:
        """The nodes not yet converted that say more of a noun."""
        after = [child for child in node.under("amod", "advmod") if child.word.start > node.word.start]
        clauses = [] if node.under("cop", "nsubj") else node.under(*(c for c in _CLAUSES if c != "conj"))
        found = [*node.under("nmod", "acl", "obl"), *after, *clauses]
        return [child for child in found if child not in self.seen]

    def phrase(self, node: Node, depth: int) -> Phrase:
        """The noun with the words before it, its owner and its "of" phrases."""
        self.seen.add(node)
        node.word.tag = _head_tag(node)
        words, owner = [], None
        stack = [child for child in node.under(*_BEFORE_NOUN, "nmod:poss") if child.word.start < node.word.start]
        while stack:
            child = stack.pop()
            if child.relation == "nmod:poss" and child.word.text not in POSSESSIVES and depth < DEEPEST_NESTING:
                owner = self.phrase(child, depth + 1)
                continue
            self.seen.add(child)
            text = child.word.text
            is_noun = child.upos in ("NOUN", "PROPN") or (child.relation == "compound" and child.upos != "ADJ")
            child.word.tag = (
                "DET" if text in DETERMINERS else "NUM" if is_quantity(text) else "NMOD" if is_noun else "MOD"
            )
            words.append(child.word)
            stack += [
                c for c in child.under(*_BEFORE_NOUN, "conj", "cc", "nmod", "obl") if c.word.start < node.word.start
            ]
        words = [word for word in words if word.is_content or word.tag == "DET" or word.text in CONJUNCTIONS]
        phrase = Phrase([*sorted(words, key=lambda word: word.start), node.word], owner)
        for child in node.under("nmod", "obl"):
            preposition = _preposition(child)
            if (
                preposition
                and preposition.text == "of"
                and depth < DEEPEST_NESTING
                and not phrase.of
                and _is_noun(child)
            ):
                phrase.of = self.phrases(child, depth + 1)
        return phrase
