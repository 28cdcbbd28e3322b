"""What it costs to use each of the grammar's sentence rules at a place, by the verbs' roles and the nouns' classes.

Only differences matter. A phrase's usual site costs USUAL, so a site that the words speak for beats it and one that
they speak against does not. A reading that is ODD survives in the search, and wins if the others break later.
"""

from __future__ import annotations

from collections.abc import Callable
from math import inf

from scenec.english.parse import attachment_rules
from scenec.english.parse.attachment_rules import DIRECT_OBJECT, Context
from scenec.english.parse.chunker import Chunk
from scenec.english.parse.phrases import Phrase
from scenec.english.parse.quantities import ordinal
from scenec.english.parse.search import Node
from scenec.english.parse.vocabulary import (
    FLOATING_QUANTIFIERS,
    NOT_OF_GROUND,
    NUMBERS,
    PARTICLES,
    PRONOUNS,
    SOFTENERS,
    SPEAKERS,
)
from scenec.knowledge import verb_roles, verbs
from scenec.knowledge.lexicon import attribute_key, classes

SURE, LIKELY, USUAL, LESS_USUAL, UNUSUAL = 0.0, 0.8, 1.0, 1.2, 1.6
ODD, RARE, BROKEN, NEVER = 2.5, 4.0, 5.5, inf
_A_LITTLE = 0.2
_MOST_FOR_DISTANCE, _HALF_WAY = 0.15, 10  # of two equal sites the nearer wins; the second is in chunks

LINKS = ("AND", "COMMA", "SUB")
SUBJECTS = ("subjects", "next_subject", "share")
OBJECTS = ("objects", "next_object")
NOUNS = SUBJECTS + OBJECTS
VERBS = ("predicate", "next_predicate", "participle", "infinitive", "bare_infinitive")
WITH_A_GAP = ("object_relative", "contact_relative")
_VERB_FORMS = ("FINITE", "PAST", "ING", "INFINITIVE", "NOT")
_BODIES = ("statement", "presentation", "order", "gapped")
SHARING_OUT = ("each", "apiece")  # after an object, these tell of its verb: "have two apples each"
_BEFORE_A_TIME = ("one", "that", "this", "every", "each", "last", "next", "all", "the")
_END = Chunk("END", [])
_LOOK_AHEAD = 4  # chunks
_LOOK_BEHIND = 4  # parts of a rule


def _rule(child: Node | Chunk | None) -> str:
    return child.rule if isinstance(child, Node) else ""


def _has_opener(clause: Node) -> bool:
    return bool(_rule(clause.last) or _rule(clause.before and clause.before.last))  # a comma may come between


def _is_contrast(first: Phrase, second: Phrase) -> bool:
    """Whether the second only gives another colour for the noun of the first: "two red apples and one green"."""
    is_colour = second.head.tag == "ONE" and attribute_key(second.head.text) == "color"
    return is_colour and any(attribute_key(word.text) == "color" for word in first.words[:-1])


def _above(node: Node) -> Node:
    assert node.parent is not None
    return node.parent


class _Surroundings:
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
        return next((chunk.phrase for chunk in ahead if chunk.kind not in (*_VERB_FORMS, "PREP", "ADV")), None)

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
            site = _above(site)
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
        if _rule(site.last) == "adverb" and site.before:
            return isinstance(site.before.last, Chunk)
        return isinstance(site.last, Chunk) or _rule(site.last) in ("apposition", "rest_of_verb")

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
            node = _above(node)
        return node.rule not in (*SUBJECTS, "clause")


class Choices(_Surroundings):
    """The judge of one sentence. Each method gives the cost of the rule of its name."""

    def cost_to_open(self, rule: str, site: Node, index: int) -> float:
        judge: Callable[[Node, int], float] | None = getattr(self, rule, None)
        cost, distance = judge(site, index) if judge else SURE, index - site.start
        return cost + _MOST_FOR_DISTANCE * distance / (distance + _HALF_WAY) if distance and site.parent else cost

    def cost_to_close(self, node: Node) -> float:
        if node.rule == "clause":  # it has only what could open one
            return (RARE if node.start else ODD) * (_rule(node.last) not in _BODIES)
        if node.rule == "receiver" and isinstance(node.last, Node):
            return ODD * (_rule(node.last.last) not in ("", "next_object", "apposition", "preposition"))
        if node.rule == "predicate" and _above(node).rule in WITH_A_GAP:
            return self.gap(node)
        if node.rule == "more_objects":  # with nothing of their own, they are only more of a list
            return RARE * (_rule(node.last) == "objects" and _rule(node.before and node.before.last) != "receiver")
        return SURE

    def gap(self, predicate: Node) -> float:
        """The cost of a relative clause's verb, by whether it leaves a place for the noun before the clause."""
        verb, rules = self.head(predicate.start), [_rule(child) for child in predicate.latest(_LOOK_BEHIND)]
        if "adverb" in rules or "infinitive" in rules:
            return SURE
        if "objects" in rules:
            return USUAL if verb_roles.takes_two_objects(verb.lemma) and "receiver" not in rules else BROKEN
        is_alone = not verb.lemma or verb.lemma in verbs.POSTURES or classes.verb(verb.lemma).is_intransitive
        return ODD * (is_alone and "preposition" in rules) + USUAL * is_alone

    # Clauses

    def clause(self, site: Node, index: int) -> float:
        if not index:
            return SURE
        if self.link(index) or self.chunks[index].kind == "THERE":
            return LESS_USUAL
        if self.chunks[index].kind in ("REL", "WHERE") and not self.chunks[index - 1].phrase:  # "sees that"
            return ODD
        return RARE if self.chunks[index].phrase else BROKEN

    def statement(self, site: Node, index: int) -> float:
        return ODD * (_rule(site.last) in VERBS)  # a comma sets off a verb that comes before its subject

    def order(self, site: Node, index: int) -> float:
        return SURE if self.is_command(index) else ODD

    def is_command(self, index: int) -> bool:
        verb = self.head(index)
        return not self.heads[index] and verb.words[-1].tag == "VBASE" and verb.lemma not in verbs.PROMPTS | verbs.LINKS

    def presentation(self, site: Node, index: int) -> float:
        first = self.head(index)
        if first.kind == "THERE":
            return SURE
        if first.phrase:
            verb, pronoun = self.head(self.heads[index] + 1), PRONOUNS.get(first.text)
            asking = verbs.PROMPTS if pronoun in ("you", "this") else verbs.REQUESTING if pronoun in SPEAKERS else ()
            return SURE if verb.lemma in asking or (pronoun == "this" and not verb.lemma) else NEVER
        if first.kind == "ING":
            return SURE if first.lemma in verbs.PROMPTS and site.first is None else NEVER
        if first.kind == "NOT" or not site.start:
            return USUAL * self.is_command(index)
        is_inverted = _has_opener(site) or self.chunks[index].text in PARTICLES
        return SURE if is_inverted and (not first.lemma or first.lemma in verbs.ARRIVING | verbs.AT_REST) else ODD

    def hearer(self, site: Node, index: int) -> float:
        return SURE if self.chunks[index].text in ("me", "us") and self.chunks[index + 1].phrase else NEVER

    def gapped(self, site: Node, index: int) -> float:
        subject, other = self.chunks[index].phrase, self.chunks[index + 1]
        if not (subject and other.phrase and other.words[0].tag in ("DET", "NUM")):
            return NEVER
        if site.rule == "presentation":  # "give each dog a bone"
            return SURE if self.head(site.start).lemma in verbs.GIVING else NEVER
        return NEVER if not site.start else SURE if other.words[0].text in ("a", "an", *NUMBERS) else USUAL

    # Lists

    def next_subject(self, site: Node, index: int) -> float:
        phrase = self.head(index).phrase
        if phrase is None:
            return NEVER
        if self.chunks[index].kind == "COMMA" and phrase.head.text in ("he", "she", "they", "we"):  # "said Dad, and he"
            return RARE
        if self.chunks[index - 1].phrase is self.noun(site):
            return _A_LITTLE
        return USUAL if phrase.is_animate == self.noun(site).is_animate else UNUSUAL

    def next_object(self, site: Node, index: int) -> float:
        phrase, context, after = self.head(index).phrase, self.context(site), self.head(index, 1)
        if phrase is None:
            return NEVER
        if _is_contrast(context.last, phrase) and after.kind not in _VERB_FORMS:
            return SURE
        is_list, is_after_comma = _rule(site.last) == "next_object", self.link(index) == "COMMA"
        goes_on = after.kind in ("AND", "COMMA") and self.head(index, 2).kind in ("NP", "AND")
        if is_after_comma and not (is_list or goes_on) and context.link not in ("with", DIRECT_OBJECT):
            return RARE
        if (is_after_comma and not goes_on and self.is_in_opener(site)) or (context.kind.takes_two and is_list):
            return RARE
        following = "participle" if after.kind in _VERB_FORMS[1:] else after.text * (after.kind == "PREP")
        if not attachment_rules.continues_objects(context, phrase, following, self.object_after(self.heads[index])):
            return ODD
        return SURE if self.chunks[index - 1].phrase is context.last else USUAL + 2 * _A_LITTLE

    def more_objects(self, site: Node, index: int) -> float:
        phrase = self.head(index).phrase
        parts = [child for child in site.latest(_LOOK_BEHIND) if isinstance(child, Node)]
        earlier = [child for child in parts if child.rule == "objects"]
        if phrase is None or not earlier or _rule(site.last) == "next_object":
            return NEVER
        after, last = self.head(index, 1), site.last
        if after.phrase:
            return SURE if parts[0].rule == "receiver" else NEVER
        is_parallel = isinstance(last, Node) and last.rule == "preposition" and self.head(last.start).text == after.text
        return 2 * _A_LITTLE if is_parallel and (not phrase.is_animate or self.noun(earlier[0]).is_animate) else NEVER

    def receiver(self, site: Node, index: int) -> float:
        verb, phrase = self.head(self.holder(site).start).lemma, self.chunks[index].phrase
        if not (phrase and verb and verb_roles.takes_two_objects(verb)):
            return NEVER
        return SURE if verb in verbs.GIVING or phrase.is_animate or phrase.head.tag == "PRON" else NEVER

    def objects(self, site: Node, index: int) -> float:
        phrase = self.chunks[index].phrase
        if _rule(site.last) == "receiver":  # not "feeds her dog Rex"
            return ODD * bool(phrase and phrase.name)
        is_participle = site.rule == "participle" and self.head(site.start).kind in ("PAST", "NOT")
        is_passive = is_participle and self.head(site.start).lemma not in verbs.NAMING | verbs.GIVING
        return ODD * is_passive + _A_LITTLE

    # What follows a noun

    def apposition(self, site: Node, index: int) -> float:
        host, phrase = self.noun(site), self.head(index).phrase
        is_titled = (
            _rule(site.last) == "apposition" and phrase is not None and bool(phrase.name) and not self.link(index)
        )
        if phrase is None or not (isinstance(site.last, Chunk) or is_titled):
            return NEVER
        names, after = (host.head.tag == "NAME", phrase.head.tag == "NAME"), self.head(index, 1)
        if not self.link(index):
            is_same = any(names) and phrase.is_animate and host.is_animate and phrase.is_definite
            return _A_LITTLE if is_same else NEVER
        is_set_off = after.kind == "COMMA" and self.head(index, 2).kind in (*_VERB_FORMS, "PREP")
        is_last = after.kind == "END" and phrase.is_animate and host.is_animate and site.rule == "objects"
        if after.phrase and after.phrase.name and self.head(index, 2).kind == "COMMA":  # "her sister, Aunt Jo,"
            return SURE if host.is_animate and not names[0] and phrase.head.is_capitalised else NEVER
        if names[0] != names[1]:
            return -_A_LITTLE if is_set_off or is_last else NEVER
        is_alike = host.entry.kind == phrase.entry.kind == "person" or host.head.text in phrase.entry.broader
        is_one = host.is_definite and host.head.tag == "NOUN" and phrase.words[0].text in ("a", "an")
        return LIKELY if is_alike and is_one and site.rule == "subjects" else NEVER

    def share(self, site: Node, index: int) -> float:
        phrase = self.head(index).phrase
        picks = phrase and phrase.head.tag == "ONE" and phrase.words[0].text not in ("a", "an", "another")
        picks = picks and phrase and not _is_contrast(self.noun(site), phrase)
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
            return SURE if _rule(site.last).endswith("relative") else RARE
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

    # Verbs

    def predicate(self, site: Node, index: int) -> float:
        if site.rule == "order":
            return NEVER if self.link(index) else SURE
        if self.head(index).kind not in ("FINITE", "PAST"):
            return NEVER
        cost = {"": SURE, "COMMA": _A_LITTLE, "AND": ODD, "SUB": ODD}[self.link(index)] + self.lead(index)
        if site.rule == "share":
            return cost + LESS_USUAL
        if site.rule != "statement":
            return cost
        if _above(site).rule == "presentation" and self.is_complete(_above(site)):
            cost += USUAL
        return cost + self.tense(site, index) + self.disagreement(site, index)

    def is_complete(self, presentation: Node) -> bool:
        """Whether it has a verb that leaves no room for another, as in "there is a cat"."""
        return self.head(presentation.start).kind == "THERE" or bool(_above(presentation).first)

    def disagreement(self, statement: Node, index: int) -> float:
        """The cost of the verb's number not being that of its subjects."""
        subjects, verb = statement.first, self.head(index)
        assert isinstance(subjects, Node)
        last, is_plural = self.noun(subjects), verb.is_plural
        if not isinstance(subjects.last, Node) or subjects.last.rule != "next_subject" or subjects.before is None:
            return LESS_USUAL * (is_plural and last.head.tag == "NOUN" and not last.of and bool(last.words[1:]))
        is_apart = self.chunks[subjects.last.start - 1].phrase is not self.noun(subjects.before)
        if (is_apart and not is_plural and verb.kind != "PAST") or last.words[0].text in ("each", "every"):
            return ODD
        lacks_and = self.link(subjects.last.start) == "COMMA"
        return LESS_USUAL * (lacks_and and not (self.link(index) and last.head.tag == "NOUNS"))

    def next_predicate(self, site: Node, index: int) -> float:
        if (
            self.chunks[self.heads[index] - 1].text in PARTICLES and self.head(index, 1).phrase
        ):  # "and out jumped a frog"
            return RARE
        subject, verb = self.subject(site), self.head(index)
        if verb.kind not in ("FINITE", "PAST"):
            return NEVER
        is_inner = site.rule not in ("statement", "order") or _above(site).rule.endswith("relative")
        if is_inner and self.link(index) == "COMMA":
            return ODD
        is_unfit = is_inner and verb.lemma and not (subject and subject.is_animate)
        return USUAL * (1 + bool(is_unfit)) + self.tense(site, index) - _A_LITTLE

    def tense(self, site: Node, index: int) -> float:
        """The cost of reading a past form as the verb of a clause."""
        is_past = self.head(index).kind == "PAST"
        return UNUSUAL * (is_past and not self.is_past_tense(self.subject(site), index))

    def is_past_tense(self, subject: Phrase | None, index: int) -> bool:
        """Whether a past form is likelier a clause's verb, as in "a dog barked", than a participle."""
        verb, after = self.head(index).lemma, self.head(index, 1)
        if after.kind == "NP" or self.head(index).text in verbs.ONLY_PAST:
            return verb not in verbs.NAMING
        if subject is None or not (subject.is_animate or subject.is_definite or subject.head.tag == "ONE"):
            return False
        is_passive = after.text == "by" and not classes.verb(verb).is_intransitive
        is_someone = subject.is_animate and (subject.is_definite or subject.head.is_capitalised)
        ends_clause = is_someone and verb not in verbs.MOSTLY_PASSIVE and after.kind in ("END", "AND")
        has_particle = is_someone and verb in verbs.PHRASAL.get(after.text, ()) and self.head(index, 2).kind == "NP"
        return not is_passive and (ends_clause or has_particle or verb_roles.stands_alone(verb))

    def participle(self, site: Node, index: int) -> float:
        verb, subject = self.head(index), self.subject(site)
        if verb.kind not in ("ING", "PAST", "NOT") or self.is_before_link(site, index):
            return NEVER
        is_tense = verb.kind == "PAST" and (self.is_past_tense(subject, index) or verb_roles.has_no_passive(verb.lemma))
        cost = LESS_USUAL * is_tense + self.lead(index)
        if site.rule == "clause":
            return cost + (LESS_USUAL if site.start else _A_LITTLE)
        if site.rule not in OBJECTS:
            is_apart = not self.is_adjacent(site) and _above(site).rule in OBJECTS
            is_unfit = is_apart and not (subject and subject.is_animate)
            return cost + (ODD if is_unfit or (site.rule == "share" and self.link(index)) else USUAL)
        if self.link(index):
            return cost + ODD + _A_LITTLE
        context, target = self.clause_context(site), self.object_after(self.heads[index])
        if not attachment_rules.participle_goes_with_last(context, verb.lemma, verb.kind == "PAST", target):
            return cost + ODD + _A_LITTLE
        return cost + (SURE if self.is_adjacent(site) else LESS_USUAL)

    def infinitive(self, site: Node, index: int) -> float:
        if site.rule not in OBJECTS:
            return USUAL + self.lead(index)
        context = self.context(site)
        return SURE if context.verb in verbs.CAUSING and context.last.is_animate else RARE

    def bare_infinitive(self, site: Node, index: int) -> float:
        verb = self.chunks[index].words[-1]
        if site.rule in SUBJECTS or not isinstance(site.last, Chunk):
            return NEVER
        if site.rule not in OBJECTS:  # "go play"
            return ODD if verb.tag == "VBASE" else NEVER
        context, is_bare = self.context(site), verb.tag == "VBASE" or verb.text in verbs.PAST_LIKE_BASE
        is_caused = bool(context.verb) and (context.verb in verbs.CAUSING or verb_roles.is_from_afar(context.verb))
        return _A_LITTLE if is_bare and is_caused else RARE if context.verb else BROKEN

    def rest_of_verb(self, site: Node, index: int) -> float:
        verb = self.head(index)
        is_whole = self.head(site.start).lemma or (verb.kind == "FINITE" and verb.words[0].tag == "BE")
        return NEVER if is_whole else SURE

    # Prepositions, qualities and adverbs

    def preposition(self, site: Node, index: int) -> float:
        word, target = self.head(index), self.head(index, 1).phrase
        if word.kind != "PREP" or target is None or self.is_before_link(site, index):
            return NEVER
        return self.lead(index) + self.place(site, index, word.text, target)

    def place(self, site: Node, index: int, word: str, target: Phrase) -> float:
        """The cost of a prepositional phrase being said of this site's noun or verb."""
        if site.rule == "clause":
            return LESS_USUAL if isinstance(site.last, Node) else _A_LITTLE
        if site.rule in VERBS:
            is_agent = word == "by" and target.is_animate and self.head(site.start).words[-1].tag == "VPAST"
            return -_A_LITTLE if is_agent or self.is_command(site.start) else USUAL
        if site.rule not in OBJECTS:
            return ODD if site.rule == "share" and self.link(index) else USUAL
        if self.link(index):
            return USUAL if self.link(index) == "AND" and _rule(site.last) == "preposition" else ODD
        context = self.context(site)
        if self.has_only_clothes(site) and attachment_rules.place_goes_with_last(context, word, target):
            return LIKELY
        if context.link == "with" and self.head(self.holder(site).start).text == "in" and word != "with":
            return ODD  # what is "in a hat" is placed, and not the hat
        if not self.is_adjacent(site):
            is_free = not self.is_under_a_verb(site) and context.last.entry.kind != "clothing"
            return USUAL if is_free or _rule(site.last) == "state" else ODD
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
        is_more = _rule(site.last) == "state"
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
        if self.chunks[at].text in FLOATING_QUANTIFIERS and self.chunks[at + 1].kind in _VERB_FORMS:
            return ODD
        return SURE if at == index and (is_owned or self.chunks[at].text in SHARING_OUT) else ODD

    def time(self, site: Node, index: int) -> float:
        phrase = self.chunks[index].phrase
        is_when = phrase is not None and phrase.words[0].text in _BEFORE_A_TIME and attachment_rules.is_a_time(phrase)
        is_last = site.rule != "clause" and isinstance(site.last, Chunk) and not self.head(site.start).lemma
        return _A_LITTLE / 2 if is_when and not is_last and self.chunks[index + 1].kind != "FINITE" else NEVER

    def lead(self, index: int) -> float:
        """The cost of the adverbs before a verb or preposition being its own: "each holding a kite"."""
        at = self.heads[index] - 1
        if at < index or self.chunks[at].kind != "ADV":
            return SURE
        before = self.chunks[at - 1].kind
        if before in (*_VERB_FORMS, "QUALITIES"):
            return ODD
        return _A_LITTLE if before != "NP" or self.chunks[at].text in ("each", *SOFTENERS) else LESS_USUAL
