"""Looking round from a rule that is half read: its nouns, its verb, and the chunks that come next."""

from __future__ import annotations

from scenec.english.parse import attachment_rules
from scenec.english.parse.attachment_rules import DIRECT_OBJECT, Context
from scenec.english.parse.chunker import Chunk
from scenec.english.parse.phrases import Phrase
from scenec.english.parse.search import Node
from scenec.knowledge import verbs

LINKS = ("AND", "COMMA", "SUB")
SUBJECTS = ("subjects", "next_subject", "share")
OBJECTS = ("objects", "next_object")
NOUNS = SUBJECTS + OBJECTS
VERBS = ("predicate", "next_predicate", "participle", "infinitive", "bare_infinitive")
WITH_A_GAP = ("object_relative", "contact_relative")
VERB_FORMS = ("FINITE", "PAST", "ING", "INFINITIVE", "NOT")
_END = Chunk("END", [])
_LOOK_AHEAD = 4  # chunks
LOOK_BEHIND = 4  # parts of a rule


def rule_of(child: Node | Chunk | None) -> str:
    return child.rule if isinstance(child, Node) else ""


def parent_of(node: Node) -> Node:
    assert node.parent is not None
    return node.parent


class Surroundings:
    """What a rule would start with, and what it would hang from."""

    def __init__(self, chunks: list[Chunk]) -> None:
        self.chunks = [*chunks, *[_END] * (_LOOK_AHEAD + 1)]  # so an index just before the start finds one too
        self.heads = list(range(len(self.chunks)))  # from each chunk, the next that is no link or adverb
        for index in reversed(range(len(chunks))):
            if chunks[index].kind in (*LINKS, "ADV"):
                self.heads[index] = self.heads[index + 1]

    def head(self, index: int, offset: int = 0) -> Chunk:
        return self.chunks[self.heads[index] + offset]

    def link(self, index: int) -> str:
        """The kind of the last link that starts here; "" if none does."""
        first, second = self.chunks[index].kind, self.chunks[index + 1].kind
        return "" if first not in LINKS else second if second in LINKS else first

    def noun(self, node: Node) -> Phrase:
        """The last member so far of a list of noun phrases."""
        is_longer = isinstance(node.last, Node) and node.last.rule in ("next_subject", "next_object")
        phrase = self.head(node.last.start if is_longer and isinstance(node.last, Node) else node.start).phrase
        assert phrase is not None
        return phrase

    def object_after(self, index: int) -> Phrase | None:
        """The noun phrase after the coming verbs, prepositions and adverbs, if one is near."""
        ahead = self.chunks[index + 1 : index + 1 + _LOOK_AHEAD]
        return next((chunk.phrase for chunk in ahead if chunk.kind not in (*VERB_FORMS, "PREP", "ADV")), None)

    def subject(self, site: Node | None) -> Phrase | None:
        """The noun that the next part of this rule would be said of."""
        while site is not None:
            if site.rule in NOUNS:
                return self.noun(site)
            if site.rule == "gapped" and isinstance(site.first, Chunk):
                return site.first.phrase
            for child in (site.first, site.last) if site.rule in ("statement", *WITH_A_GAP) else ():
                if isinstance(child, Node) and child.rule == "subjects":
                    return self.noun(child)
            site = site.parent
        return None

    def holder(self, site: Node) -> Node:
        """The verb or preposition whose objects these are."""
        while site.rule in (*OBJECTS, "receiver", "more_objects"):
            site = parent_of(site)
        return site

    def context(self, site: Node) -> Context:
        """How an object hangs from its subject."""
        holder, last = self.holder(site), self.noun(site)
        subject, word = self.subject(holder) or last, self.head(holder.start)
        if holder.rule == "preposition":
            first = self.head(holder.start, 1).phrase or last
            return Context(subject, last, attachment_rules.link_of(word.text, first), "")
        return Context(subject, last, DIRECT_OBJECT, word.lemma)

    def clause_context(self, site: Node) -> Context:
        """The same, with the subject of the whole clause."""
        node, has_verb = site, False
        while node.parent is not None and node.rule not in ("statement", *SUBJECTS):
            node, has_verb = node.parent, has_verb or node.rule in VERBS
        context = self.context(site)
        return context._replace(subject=self.subject(node) or context.subject, has_acted=has_verb)

    def is_in_opener(self, site: Node) -> bool:
        while site.parent is not None and site.rule not in ("statement", "order", "gapped"):
            site = site.parent
        return site.parent is None

    def is_adjacent(self, site: Node) -> bool:
        """Whether nothing but a name or an adverb has come since the site's own noun or verb."""
        if rule_of(site.last) == "adverb" and site.before:
            return isinstance(site.before.last, Chunk)
        return isinstance(site.last, Chunk) or rule_of(site.last) in ("apposition", "rest_of_verb")

    def has_only_clothes(self, site: Node) -> bool:
        """Whether the noun is followed by what it wears, and no more."""
        if not (isinstance(site.last, Node) and site.before and isinstance(site.before.last, Chunk)):
            return False
        worn = self.head(site.last.start, 1).phrase
        return worn is not None and attachment_rules.is_worn(worn)

    def is_before_link(self, site: Node, index: int) -> bool:
        """Whether a link here would be the clause's own, and no part of its first opener."""
        return site.rule == "clause" and bool(self.link(index)) and not isinstance(site.last, Node)

    def is_under_a_verb(self, site: Node) -> bool:
        """Whether an object is that of a verb, or of a preposition after one."""
        node = site
        while node.rule in (*OBJECTS, "preposition"):
            node = parent_of(node)
        return node.rule not in (*SUBJECTS, "clause")

    def is_command(self, index: int) -> bool:
        verb = self.head(index)
        return not self.heads[index] and verb.words[-1].tag == "VBASE" and verb.lemma not in verbs.PROMPTS | verbs.LINKS
