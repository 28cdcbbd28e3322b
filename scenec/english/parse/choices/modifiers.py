"""The costs of the rules for prepositional phrases, qualities and adverbs."""

from __future__ import annotations

from scenec.english.parse import attachment_rules
from scenec.english.parse.choices.costs import A_LITTLE, LESS_USUAL, LIKELY, NEVER, ODD, SURE, USUAL
from scenec.english.parse.choices.surroundings import (
    LINKS,
    NOUNS,
    OBJECTS,
    SUBJECTS,
    VERB_FORMS,
    VERBS,
    Surroundings,
    rule_of,
)
from scenec.english.parse.chunker import Chunk
from scenec.english.parse.phrases import Phrase
from scenec.english.parse.search import Node
from scenec.english.parse.vocabulary import FLOATING_QUANTIFIERS, NOT_OF_GROUND, SOFTENERS

SHARING_OUT = ("each", "apiece", "respectively")  # after an object, these tell of its verb: "have two apples each"
_BEFORE_A_TIME = ("one", "that", "this", "every", "each", "last", "next", "all", "the")


class ModifierChoices(Surroundings):
    def preposition(self, site: Node, index: int) -> float:
        word, target = self.head(index), self.head(index, 1).phrase
        if word.kind != "PREP" or target is None or self.is_before_link(site, index):
            return NEVER
        return self.lead(index) + self.place(site, index, word.text, target)

    def place(self, site: Node, index: int, word: str, target: Phrase) -> float:
        """The cost of a prepositional phrase being said of this site's noun or verb."""
        if site.rule == "clause":
            return LESS_USUAL if isinstance(site.last, Node) else A_LITTLE
        if site.rule in VERBS:
            is_agent = word == "by" and target.is_animate and self.head(site.start).words[-1].tag == "VPAST"
            return -A_LITTLE if is_agent or self.is_command(site.start) else USUAL
        if site.rule not in OBJECTS:
            return ODD if site.rule == "share" and self.link(index) else USUAL
        if self.link(index):
            return USUAL if self.link(index) == "AND" and rule_of(site.last) == "preposition" else ODD
        context = self.context(site)
        if self.has_only_clothes(site) and attachment_rules.place_goes_with_last(context, word, target):
            return LIKELY
        if context.link == "with" and self.head(self.holder(site).start).text == "in" and word != "with":
            return ODD  # what is "in a hat" is placed, and not the hat
        if not self.is_adjacent(site):
            is_free = not self.is_under_a_verb(site) and context.last.entry.kind != "clothing"
            return USUAL if is_free or rule_of(site.last) == "state" else ODD
        is_last = word == "full of" or attachment_rules.place_goes_with_last(context, word, target)
        return SURE if is_last and not (word == "with" and self.leads_past(context.last, index)) else ODD

    def leads_past(self, last: Phrase, index: int) -> bool:
        """Whether a "with" phrase ends in a pronoun that is not the last noun: "on a bench with a dog beside him"."""
        later = self.object_after(self.heads[index] + 1)
        word = later.core.words[0].text if later else ""
        if word == "it":
            return last.entry.kind == "region" and self.head(index, 2).text in NOT_OF_GROUND
        return word in ("him", "her", "his") and not last.is_animate

    def state(self, site: Node, index: int) -> float:
        if self.head(index).kind != "QUALITIES" or self.is_before_link(site, index):
            return NEVER
        is_in_brackets = self.chunks[index].words[0].raw == "("
        if site.rule in NOUNS and self.is_adjacent(site) and (is_in_brackets or not self.link(index)):
            return SURE
        is_more = rule_of(site.last) == "state"
        return self.lead(index) + (SURE if is_more else ODD if site.rule in OBJECTS else USUAL)

    def adverb(self, site: Node, index: int) -> float:
        at = index + (self.chunks[index].kind in LINKS)
        at += self.chunks[at].kind in LINKS
        if self.chunks[at].kind == "PREP" and self.chunks[at + 1].kind in ("NP", "REL"):
            return NEVER
        if site.rule == "clause":
            return NEVER if self.is_before_link(site, index) else USUAL
        if site.rule not in OBJECTS:
            return USUAL * (not self.is_adjacent(site) or at > index or site.rule in SUBJECTS)
        is_owned = self.context(site).link == "with" and not self.is_under_a_verb(site)
        if self.chunks[at].text in FLOATING_QUANTIFIERS and self.chunks[at + 1].kind in VERB_FORMS:
            return ODD
        return SURE if at == index and (is_owned or self.chunks[at].text in SHARING_OUT) else ODD

    def time(self, site: Node, index: int) -> float:
        phrase = self.chunks[index].phrase
        is_when = phrase is not None and phrase.words[0].text in _BEFORE_A_TIME and attachment_rules.is_a_time(phrase)
        is_last = site.rule != "clause" and isinstance(site.last, Chunk) and not self.head(site.start).lemma
        return A_LITTLE / 2 if is_when and not is_last and self.chunks[index + 1].kind != "FINITE" else NEVER

    def lead(self, index: int) -> float:
        """The cost of the adverbs before a verb or preposition being its own: "each holding a kite"."""
        at = self.heads[index] - 1
        if at < index or self.chunks[at].kind != "ADV":
            return SURE
        before = self.chunks[at - 1].kind
        if before in (*VERB_FORMS, "QUALITIES"):
            return ODD
        return A_LITTLE if before != "NP" or self.chunks[at].text in ("each", *SOFTENERS) else LESS_USUAL
