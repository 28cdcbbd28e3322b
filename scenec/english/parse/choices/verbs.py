"""The costs of the rules for verbs: finite ones, participles and infinitives."""

from __future__ import annotations

from scenec.english.parse import attachment_rules
from scenec.english.parse.choices.costs import A_LITTLE, BROKEN, LESS_USUAL, NEVER, ODD, RARE, SURE, UNUSUAL, USUAL
from scenec.english.parse.choices.modifiers import ModifierChoices
from scenec.english.parse.choices.surroundings import LOOK_BEHIND, OBJECTS, SUBJECTS, parent_of, rule_of
from scenec.english.parse.chunker import Chunk
from scenec.english.parse.phrases import Phrase
from scenec.english.parse.search import Node
from scenec.english.parse.vocabulary import GOALS, PARTICLES, SOURCES
from scenec.knowledge import verb_roles, verbs
from scenec.knowledge.lexicon import classes


class VerbChoices(ModifierChoices):
    def predicate(self, site: Node, index: int) -> float:
        if site.rule == "order":
            return NEVER if self.link(index) else SURE
        if self.head(index).kind not in ("FINITE", "PAST"):
            return NEVER
        cost = {"": SURE, "COMMA": A_LITTLE, "AND": ODD, "SUB": ODD}[self.link(index)] + self.lead(index)
        if site.rule == "share":
            return cost + LESS_USUAL
        if site.rule != "statement":
            return cost
        if parent_of(site).rule == "presentation" and self.is_complete(parent_of(site)):
            cost += USUAL
        return cost + self.tense(site, index) + self.disagreement(site, index)

    def is_complete(self, presentation: Node) -> bool:
        """Whether it has a verb that leaves no room for another, as in "there is a cat"."""
        return self.head(presentation.start).kind == "THERE" or bool(parent_of(presentation).first)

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
        is_inner = site.rule not in ("statement", "order") or parent_of(site).rule.endswith("relative")
        if is_inner and self.link(index) == "COMMA":
            return ODD
        is_unfit = is_inner and verb.lemma and not (subject and subject.is_animate)
        return USUAL * (1 + bool(is_unfit)) + self.tense(site, index) - A_LITTLE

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
        is_on_the_way = subject.is_animate and after.text in SOURCES | GOALS and verb not in verbs.SELDOM_ALONE
        has_particle = has_particle or (is_on_the_way and verb not in verbs.MOSTLY_PASSIVE)  # "hatched out of"
        return not is_passive and (ends_clause or has_particle or verb_roles.stands_alone(verb))

    def participle(self, site: Node, index: int) -> float:
        verb, subject = self.head(index), self.subject(site)
        if verb.kind not in ("ING", "PAST", "NOT") or self.is_before_link(site, index):
            return NEVER
        is_tense = verb.kind == "PAST" and (self.is_past_tense(subject, index) or verb_roles.has_no_passive(verb.lemma))
        cost = LESS_USUAL * is_tense + self.lead(index)
        if site.rule == "clause":
            return cost + (LESS_USUAL if site.start else A_LITTLE)
        if site.rule not in OBJECTS:
            is_apart = not self.is_adjacent(site) and parent_of(site).rule in OBJECTS
            is_unfit = is_apart and not (subject and subject.is_animate)
            return cost + (ODD if is_unfit or (site.rule == "share" and self.link(index)) else USUAL)
        if self.link(index):
            return cost + ODD + A_LITTLE
        context, target = self.clause_context(site), self.object_after(self.heads[index])
        if not attachment_rules.participle_goes_with_last(context, verb.lemma, verb.kind == "PAST", target):
            return cost + ODD + A_LITTLE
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
        return A_LITTLE if is_bare and is_caused else RARE if context.verb else BROKEN

    def rest_of_verb(self, site: Node, index: int) -> float:
        verb = self.head(index)
        is_whole = self.head(site.start).lemma or (verb.kind == "FINITE" and verb.words[0].tag == "BE")
        return NEVER if is_whole else SURE

    def gap(self, predicate: Node) -> float:
        """The cost of a relative clause's verb, by whether it leaves a place for the noun before the clause."""
        verb, rules = self.head(predicate.start), [rule_of(child) for child in predicate.latest(LOOK_BEHIND)]
        if "adverb" in rules or "infinitive" in rules:
            return SURE
        if "objects" in rules:
            return USUAL if verb_roles.takes_two_objects(verb.lemma) and "receiver" not in rules else BROKEN
        is_alone = not verb.lemma or verb.lemma in verbs.POSTURES or classes.verb(verb.lemma).is_intransitive
        return ODD * (is_alone and "preposition" in rules) + USUAL * is_alone
