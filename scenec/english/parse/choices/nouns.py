"""The costs of the rules for lists of nouns, and for what follows a noun: appositions and relative clauses."""

from __future__ import annotations

from scenec.english.parse import attachment_rules
from scenec.english.parse.attachment_rules import DIRECT_OBJECT
from scenec.english.parse.choices.costs import A_LITTLE, LIKELY, NEVER, ODD, RARE, SURE, UNUSUAL, USUAL
from scenec.english.parse.choices.surroundings import LOOK_BEHIND, OBJECTS, VERB_FORMS, Surroundings, rule_of
from scenec.english.parse.chunker import Chunk
from scenec.english.parse.phrases import Phrase
from scenec.english.parse.quantities import ordinal
from scenec.english.parse.search import Node
from scenec.knowledge import idioms, verb_roles, verbs
from scenec.knowledge.lexicon import attribute_key


def is_contrast(first: Phrase, second: Phrase) -> bool:
    """Whether the second only gives another look for the noun of the first: "two red apples and one green"."""
    is_colour = second.head.tag == "ONE" and attribute_key(second.head.text) == "color"
    described = first.words if first.head.tag == "ONE" else first.words[:-1]
    if second.head.text == "ones" and len(second.words) > 2 and any(word.tag == "MOD" for word in first.words):
        return True  # "four big fish and six small ones"
    return is_colour and any(attribute_key(word.text) == "color" for word in described)


class NounChoices(Surroundings):
    def next_subject(self, site: Node, index: int) -> float:
        phrase = self.head(index).phrase
        if phrase is None:
            return NEVER
        if self.chunks[index].kind == "COMMA" and phrase.head.text in ("he", "she", "they", "we"):  # "said Dad, and he"
            return RARE
        if self.chunks[index - 1].phrase is self.noun(site):
            return A_LITTLE
        return USUAL if phrase.is_animate == self.noun(site).is_animate else UNUSUAL

    def next_object(self, site: Node, index: int) -> float:
        phrase, context, after = self.head(index).phrase, self.context(site), self.head(index, 1)
        if phrase is None:
            return NEVER
        if is_contrast(context.last, phrase) and after.kind not in VERB_FORMS:
            return SURE
        is_list, is_after_comma = rule_of(site.last) == "next_object", self.link(index) == "COMMA"
        goes_on = after.kind in ("AND", "COMMA") and self.head(index, 2).kind in ("NP", "AND")
        if is_after_comma and not (is_list or goes_on) and context.link not in ("with", DIRECT_OBJECT):
            return RARE
        if (is_after_comma and not goes_on and self.is_in_opener(site)) or (context.kind.takes_two and is_list):
            return RARE
        following = "participle" if after.kind in VERB_FORMS[1:] else after.text * (after.kind == "PREP")
        if not attachment_rules.continues_objects(context, phrase, following, self.object_after(self.heads[index])):
            return ODD
        return SURE if self.chunks[index - 1].phrase is context.last else USUAL + 2 * A_LITTLE

    def more_objects(self, site: Node, index: int) -> float:
        phrase = self.head(index).phrase
        parts = [child for child in site.latest(LOOK_BEHIND) if isinstance(child, Node)]
        earlier = [child for child in parts if child.rule == "objects"]
        if phrase is None or not earlier or rule_of(site.last) == "next_object":
            return NEVER
        after, last = self.head(index, 1), site.last
        if after.phrase:
            return SURE if parts[0].rule == "receiver" else NEVER
        is_parallel = isinstance(last, Node) and last.rule == "preposition" and self.head(last.start).text == after.text
        return 2 * A_LITTLE if is_parallel and (not phrase.is_animate or self.noun(earlier[0]).is_animate) else NEVER

    def receiver(self, site: Node, index: int) -> float:
        verb, phrase = self.head(self.holder(site).start).lemma, self.chunks[index].phrase
        if not (phrase and verb and verb_roles.takes_two_objects(verb)):
            return NEVER
        return SURE if verb in verbs.GIVING or phrase.is_animate or phrase.head.tag == "PRON" else NEVER

    def objects(self, site: Node, index: int) -> float:
        phrase = self.chunks[index].phrase
        if rule_of(site.last) == "receiver":  # not "feeds her dog Rex"
            return ODD * bool(phrase and phrase.name)
        is_participle = site.rule == "participle" and self.head(site.start).kind in ("PAST", "NOT")
        is_passive = is_participle and self.head(site.start).lemma not in verbs.NAMING | verbs.GIVING
        return ODD * is_passive + A_LITTLE

    def apposition(self, site: Node, index: int) -> float:
        host, phrase = self.noun(site), self.head(index).phrase
        is_titled = (
            rule_of(site.last) == "apposition" and phrase is not None and bool(phrase.name) and not self.link(index)
        )
        if phrase is None or not (isinstance(site.last, Chunk) or is_titled):
            return NEVER
        names, after = (host.head.tag == "NAME", phrase.head.tag == "NAME"), self.head(index, 1)
        if not self.link(index):
            can_be_named = host.is_animate or idioms.is_a_character(host.entry)
            is_same = any(names) and phrase.is_animate and can_be_named and phrase.is_definite
            return A_LITTLE if is_same else NEVER
        is_set_off = after.kind == "COMMA" and self.head(index, 2).kind in (*VERB_FORMS, "PREP")
        is_last = after.kind == "END" and phrase.is_animate and host.is_animate and site.rule == "objects"
        if after.phrase and after.phrase.name and self.head(index, 2).kind == "COMMA":  # "her sister, Aunt Jo,"
            return SURE if host.is_animate and not names[0] and phrase.head.is_capitalised else NEVER
        if names[0] != names[1]:
            return -A_LITTLE if is_set_off or is_last else NEVER
        is_alike = host.entry.kind == phrase.entry.kind == "person" or host.head.text in phrase.entry.broader
        is_one = host.is_definite and host.head.tag == "NOUN" and phrase.words[0].text in ("a", "an")
        return LIKELY if is_alike and is_one and site.rule == "subjects" else NEVER

    def share(self, site: Node, index: int) -> float:
        phrase = self.head(index).phrase
        picks = phrase and phrase.head.tag == "ONE" and phrase.words[0].text not in ("a", "an", "another")
        picks = picks and phrase and not is_contrast(self.noun(site), phrase)
        is_whole = site.rule in ("subjects", "next_subject") and not ordinal(self.noun(site).head.text)
        return SURE if picks and is_whole and self.noun(site).head.tag != "ONE" else NEVER

    def subject_relative(self, site: Node, index: int) -> float:
        noun, verb = self.noun(site), self.head(self.heads[index] + 1)
        if self.head(index).text == "who" and not noun.is_animate:
            return ODD
        if site.rule in OBJECTS and not noun.is_animate and verb.words[-1:] and verb.words[-1].tag == "VING":
            context = self.context(site)
            return ODD * (context.link == "with" and context.subject.is_animate)
        return self.relative(site, index)

    def relative(self, site: Node, index: int) -> float:
        if self.link(index) in ("AND", "SUB"):  # "who sings and who dances"
            return SURE if rule_of(site.last).endswith("relative") else RARE
        return SURE if self.is_adjacent(site) else USUAL

    object_relative = owner_relative = place_relative = relative

    def contact_relative(self, site: Node, index: int) -> float:
        is_bare = isinstance(site.last, Chunk) and self.noun(site).head.tag != "NAME"
        is_subject = self.chunks[index].words[0].tag != "ONE" and self.chunks[index + 1].kind in (
            "FINITE",
            "PAST",
            "AND",
        )
        return SURE if is_bare and is_subject else NEVER
